//! Boards, moves, goals, history and deals: the only code that changes a board.

mod allowed;
mod balls;
mod blocks;
mod board;
mod classic;
mod colour_counts;
pub mod deal;
mod discs;
mod error;
mod game;
mod goal;
mod goal_tracker;
mod holds;
mod label;
mod layout;
mod moves;
mod puzzle;
mod random;
mod rules;
mod splay_piles;
mod stacks;
mod tubes;
mod water;

pub use allowed::Allowed;
pub use balls::{Balls, Rule};
pub use blocks::Blocks;
pub use board::Board;
pub use classic::{
    ANYTHING, Classic, Fact, LiftError, Stacking, TowerError, operand, stands_for_itself,
};
pub use discs::Discs;
pub use error::{BoardError, MoveError, RowName};
pub use game::{Carried, Carry, Game, Played};
pub use goal::{Ends, RowGoal};
pub use goal_tracker::GoalTracker;
pub use holds::Holds;
pub use label::{Label, escaped, quoted};
pub use layout::{Layout, LayoutError, Spot};
pub use moves::{Form, Move, MoveForms, Place, Verb, WrittenMove};
pub use puzzle::{Description, Look, Puzzle, RowKind};
pub use random::Random;
pub use rules::BlockWorld;
pub use splay_piles::SplayPiles;
pub use stacks::{
    ActionHead, Definition, Draft, Outline, Refusal, Rewrite, StackMoveError, Stacks,
};
pub use water::poured;

/// The index of a block, of a disc, of a ball's colour or of a piece's label, among those of its board.
pub type Piece = u32;

/// A pile or a peg, bottom to top.
pub type Row = Vec<Piece>;
