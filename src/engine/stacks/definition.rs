//! What the engine knows of a puzzle that is written in piles. The evaluator runs its code.

use std::any::Any;
use std::fmt::{self, Debug};
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{Draft, StackMoveError};
use crate::engine::{Board, Look, Move};
use crate::text::{Backticked, Bilingual, Excerpt, Series, clip, closest};

/// A `puzzle` block. Its code sees only the board, so a move that was once legal can be played again.
pub trait Definition: Any + Debug + Send + Sync + RefUnwindSafe {
    fn outline(&self) -> &Outline;

    /// Runs the action of a move. Returns the steps that it took, unless it refuses the move or fails.
    fn perform(&self, next: Move, draft: Draft) -> Option<usize>;

    /// Whether its own goal can be worked out on `board`, and holds.
    fn is_solved(&self, board: &Board) -> bool;
}

/// All of a puzzle but its code.
#[derive(Clone, Debug)]
pub struct Outline {
    pub name: Arc<str>,
    /// Its rules in words.
    pub about: Option<Bilingual<String>>,
    pub look: Look,
    /// One for each stack, or none.
    pub captions: Vec<Bilingual<String>>,
    /// Without any, the puzzle has the plain move.
    pub actions: Vec<ActionHead>,
    pub has_goal: bool,
    /// The whole block.
    pub source: Bilingual<String>,
    /// Whether it is one of the library's, which a saved game only names.
    pub is_built_in: bool,
}

/// The name of an action, and those of its parameters.
#[derive(Clone, Debug)]
pub struct ActionHead {
    pub name: Arc<str>,
    pub parameters: Vec<Box<str>>,
}

impl ActionHead {
    /// The name of the action that is played as `move A to B`.
    pub const MOVE: &str = "move";

    pub fn is_move(&self) -> bool {
        *self.name == *Self::MOVE
    }
}

/// The statement that plays it: `do flip(k)`.
impl fmt::Display for ActionHead {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.parameters[..] {
            _ if self.is_move() => formatter.write_str("move A to B"),
            [] => write!(formatter, "do {}", self.name),
            parameters => write!(formatter, "do {}({})", self.name, parameters.join(", ")),
        }
    }
}

impl Outline {
    /// Whether `move A to B` is one of its moves.
    pub fn has_move(&self) -> bool {
        self.actions.is_empty() || self.actions.iter().any(ActionHead::is_move)
    }

    /// The statements that play its moves.
    pub fn usages(&self) -> Series {
        const MOST: usize = 16;
        let plain = self.actions.is_empty().then(|| clip("move A to B"));
        let actions = self.actions.iter().take(MOST).map(|action| clip(&action.to_string()));
        Series::any(plain.into_iter().chain(actions).map(Backticked::<Excerpt>))
    }

    /// The move that `do NAME(ARGUMENTS)` plays.
    pub fn read_action(&self, name: &str, arguments: &[i64]) -> Result<Move, StackMoveError> {
        let played_by_name = || self.actions.iter().enumerate().filter(|(_, own)| !own.is_move());
        let Some((index, action)) = played_by_name().find(|(_, own)| *own.name == *name) else {
            let usages = match closest(name, played_by_name().map(|(_, own)| &*own.name)) {
                Some(near) => {
                    let meant = self.actions.iter().filter(|own| *own.name == *near);
                    Series::any(meant.map(|own| Backticked(clip(&own.to_string()))))
                }
                None => self.usages(),
            };
            return Err(StackMoveError::NoSuchAction { name: clip(name), usages });
        };
        let wanted = action.parameters.len();
        if arguments.len() != wanted {
            let usage = clip(&action.to_string());
            return Err(StackMoveError::Arguments { usage, wanted, given: arguments.len() });
        }
        Move::action(index, arguments)
    }
}
