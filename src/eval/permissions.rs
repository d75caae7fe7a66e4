//! Who may run which commands. The one check serves graded answers and read-only goals.

use super::RunError;
use super::words::{Actor, Effect, Recourse};
use crate::compile::program::Order;
use crate::syntax::tree::Action;

/// Whose code is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permissions {
    /// An ordinary script, which may do anything.
    Script,
    /// An exercise's solution, which may plan.
    Solution,
    /// An exercise's test, which may do as much.
    Test,
    /// Someone playing an exercise, who may undo.
    Player,
    /// A graded answer.
    Answer,
    /// A goal, a rule, a limit or a par, which may change nothing.
    Goal,
    /// What is typed at a stop of the debugger, which may change nothing either.
    Onlooker,
}

impl Permissions {
    /// Whether its code may change nothing at all.
    pub(super) fn is_read_only(self) -> bool {
        matches!(self, Self::Goal | Self::Onlooker)
    }

    pub(super) fn check(self, effect: Effect) -> Result<(), RunError> {
        let (actor, recourse) = match (self, effect) {
            (_, Effect::Look) => return Ok(()),
            (Self::Goal, _) => (Actor::Goal, Recourse::Look),
            (Self::Onlooker, _) => (Actor::Onlooker, Recourse::Look),
            (Self::Script, _)
            | (_, Effect::Move | Effect::Assign | Effect::Program | Effect::Quit)
            | (Self::Solution | Self::Test | Self::Player, Effect::History)
            | (Self::Solution | Self::Test, Effect::Plan) => return Ok(()),
            (Self::Answer | Self::Player, Effect::Files) => (Actor::Answer, Recourse::CopyIn),
            (Self::Solution, _) => (Actor::Solution, Recourse::Setup),
            (Self::Test, _) => (Actor::Test, Recourse::Setup),
            (Self::Player, _) => (Actor::Player, Recourse::Play),
            (Self::Answer, _) => (Actor::Answer, Recourse::Answer),
        };
        Err(RunError::Forbidden { actor, effect, recourse })
    }
}

impl Effect {
    /// What `order` can do.
    pub fn of(order: &Order) -> Self {
        use Action::*;
        match order {
            Order::Unmet { .. } | Order::Echo => Effect::Look,
            Order::Condition(_) => Effect::SetUp,
            Order::Command(action, _) => match action {
                SetUp(_) | Goal(_) => Effect::SetUp,
                Plan { .. } | Hint | Explain => Effect::Plan,
                Undo | Step | Reset | Animate => Effect::History,
                Expect(_) | Show | ShowRows | ShowMoves | ShowPlan | Print | Help(_) => {
                    Effect::Look
                }
                Load | LoadMoves | Save => Effect::Files,
                Quit => Effect::Quit,
            },
        }
    }
}
