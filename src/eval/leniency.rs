//! Which of a goal's errors only mean that the board is not there yet.

use super::RunError;
use crate::diagnostic::Problem;
use crate::engine::{LiftError, MoveError, StackMoveError};

/// What a goal may run into on a board that misses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leniency {
    /// A value that is not there: an empty row's top, an index out of range, a division by zero.
    Values,
    /// A value, a block or a row that is not there. The last two are as likely a slip in the goal itself,
    /// so this is for a goal that something else shows to work.
    Places,
}

impl Leniency {
    pub(super) fn excuses_all(self, problems: &[Problem]) -> bool {
        problems.iter().all(|problem| self.excuses(problem))
    }

    fn excuses(self, problem: &Problem) -> bool {
        use MoveError::{NoSuchBlock, NoSuchPeg, NoSuchPosition, NoSuchTube};
        use RunError::{
            DivisionByZero, EmptyRange, Index, MissingKey, NoExtreme, NoTop, NoValue, NothingToPop,
            ZeroStep,
        };
        let lacks_value = matches!(
            problem.cause(),
            Some(
                NoTop { .. }
                    | Index { .. }
                    | MissingKey { .. }
                    | NoExtreme
                    | NothingToPop
                    | NoValue
                    | DivisionByZero
                    | EmptyRange { .. }
                    | ZeroStep
            )
        );
        let lacks_place = matches!(
            problem.cause(),
            Some(
                NoSuchBlock { .. }
                    | NoSuchPosition { .. }
                    | NoSuchPeg { .. }
                    | NoSuchTube { .. }
                    | MoveError::Stack(StackMoveError::NoSuchStack { .. })
                    | MoveError::Lift(LiftError::NoSuchName { .. })
            )
        );
        !problem.is_puzzle_fault() && (lacks_value || (lacks_place && self == Self::Places))
    }
}

/// Whether code has asked a row, or a list, for an item that it does not have.
pub(super) fn is_absent_piece(problem: &Problem) -> bool {
    !problem.is_puzzle_fault()
        && matches!(
            problem.cause(),
            Some(RunError::NoTop { .. } | RunError::Index { .. } | RunError::NoExtreme)
        )
}
