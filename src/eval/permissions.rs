//! Who may run which commands. The one check serves graded answers and read-only goals.

use super::RunError;
use super::messages::{Actor, Alternative, Effect};
use crate::compile::program::Operation;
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
    Inspector,
}

impl Permissions {
    /// Whether its code may change nothing at all.
    pub(super) fn is_read_only(self) -> bool {
        matches!(self, Self::Goal | Self::Inspector)
    }

    pub(super) fn check(self, effect: Effect) -> Result<(), RunError> {
        let (actor, alternative) = match (self, effect) {
            (_, Effect::Look) => return Ok(()),
            (Self::Goal, _) => (Actor::Goal, Alternative::Look),
            (Self::Inspector, _) => (Actor::Inspector, Alternative::Look),
            (Self::Script, _)
            | (_, Effect::Move | Effect::Assign | Effect::Program | Effect::Quit)
            | (Self::Solution | Self::Test | Self::Player, Effect::History)
            | (Self::Solution | Self::Test, Effect::Plan) => return Ok(()),
            (Self::Answer | Self::Player, Effect::Files) => (Actor::Answer, Alternative::CopyIn),
            (Self::Solution, _) => (Actor::Solution, Alternative::Setup),
            (Self::Test, _) => (Actor::Test, Alternative::Setup),
            (Self::Player, _) => (Actor::Player, Alternative::Play),
            (Self::Answer, _) => (Actor::Answer, Alternative::Answer),
        };
        Err(RunError::Forbidden { actor, effect, alternative })
    }
}

impl Effect {
    /// What `operation` can do.
    pub fn of(operation: &Operation) -> Self {
        use Action::*;
        match operation {
            Operation::Unmet { .. } | Operation::Echo => Effect::Look,
            Operation::Condition(_) => Effect::SetUp,
            Operation::Command(action, _) => match action {
                SetUp(_) | Goal(_) => Effect::SetUp,
                Do(_) | DoFrom => Effect::Move,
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
