//! Who may run which commands. The one check serves graded answers and read-only goals.

use super::RunError;
use super::program::Order;
use crate::syntax::tree::Action;

/// What a command can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Look,
    Move,
    /// Changes a top-level variable.
    Assign,
    Quit,
    History,
    Plan,
    SetUp,
    Files,
}

/// Whose code is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permissions {
    /// An ordinary script, which may do anything.
    Script,
    /// An exercise's solution, which may plan.
    Solution,
    /// Someone playing an exercise, who may undo.
    Player,
    /// A graded answer.
    Answer,
    /// A goal, a limit or a par, which may change nothing.
    Goal,
}

impl Permissions {
    pub(super) fn check(self, effect: Effect) -> Result<(), RunError> {
        use Effect::*;
        let (who, instead) = match (self, effect) {
            (Self::Script, _) | (_, Look) => return Ok(()),
            (Self::Goal, _) => {
                ("a goal, limit or par", "it may only look at the board and compute")
            }
            (_, Move | Assign | Quit)
            | (Self::Solution | Self::Player, History)
            | (Self::Solution, Plan) => return Ok(()),
            (Self::Answer | Self::Player, Files) => {
                ("an answer", "it must stand by itself, so copy in any procedures that it needs")
            }
            (Self::Solution, _) => ("a solution", "boards and goals belong in `setup`"),
            (Self::Player, _) => (
                "a player",
                "make the moves yourself; `hint` helps, and `submit FILE` grades a program",
            ),
            (Self::Answer, _) => (
                "an answer",
                "an answer may move, look, print and compute; the exercise sets up the board",
            ),
        };
        let what = match effect {
            Look | Move => "move",
            Assign => "change a top-level variable",
            Quit => "quit",
            History => "undo, redo or replay moves",
            Plan => "use the planner",
            SetUp => "set up a board or a goal",
            Files => "use files",
        };
        Err(RunError::Forbidden { who, what, instead })
    }
}

impl Order {
    pub fn effect(&self) -> Effect {
        use Action::*;
        match self {
            Self::Unmet { .. } | Self::Echo => Effect::Look,
            Self::Condition { .. } => Effect::SetUp,
            Self::Command(action, _) => match action {
                Blocks(_) | BlocksAtHome | ShuffleBlocks | Balls(..) | DealBalls(_) | Goal(_) => {
                    Effect::SetUp
                }
                Plan { .. } | Hint | Explain => Effect::Plan,
                Undo | Step | Reset | Animate => Effect::History,
                Expect(_) | Show | ShowRows | ShowMoves | Print | Help(_) => Effect::Look,
                Load | LoadMoves | Save => Effect::Files,
                Quit => Effect::Quit,
            },
        }
    }
}
