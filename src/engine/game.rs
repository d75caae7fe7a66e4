//! A board with its history, its queue and its row goal.

use std::collections::VecDeque;
use std::sync::Arc;

use super::rules::Trail;
use super::{Board, Cargo, Carry, Move, MoveError, Piece, RowGoal, WrittenMove, carry};
use crate::limits;

/// A game in progress. The history holds changes, not boards.
#[derive(Clone, Debug)]
pub struct Game {
    /// Shared, since every answer to a case plays on a copy of its game.
    start: Arc<Board>,
    board: Board,
    history: Vec<Move>,
    trail: Trail,
    queue: VecDeque<Move>,
    goal: Option<RowGoal>,
}

/// What came of a legal command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    /// It moved this many pieces.
    Moved(usize),
    /// Its blocks were in one pile, so it was no move.
    Ignored,
}

impl Game {
    /// A game that starts from `board`.
    pub fn new(board: Board) -> Self {
        Self {
            start: Arc::new(board.clone()),
            board,
            history: Vec::new(),
            trail: Trail::default(),
            queue: VecDeque::new(),
            goal: None,
        }
    }

    /// A game with the same goal that starts where this one stands.
    pub fn continued(&self) -> Self {
        Self { goal: self.goal.clone(), ..Self::new(self.board.clone()) }
    }

    /// The same game as it stood after so many moves.
    pub fn opening(&self, moves: usize) -> Self {
        let mut game = Self { goal: self.goal.clone(), ..Self::new(self.start().clone()) };
        game.replay(&self.history[..moves.min(self.history.len())]);
        game
    }

    /// Plays moves that have been played from this position before.
    pub fn replay(&mut self, moves: &[Move]) {
        moves.iter().map_while(|&next| self.play(next).ok()).for_each(drop);
    }

    /// Goes back to the start, and forgets the moves.
    pub fn restart(&mut self) {
        if !self.history.is_empty() {
            self.board.clone_from(&self.start);
        }
        self.history.clear();
        self.trail.clear();
        self.queue.clear();
    }

    /// The board before any move.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves so far.
    pub fn history(&self) -> &[Move] {
        &self.history
    }

    /// The moves that wait to be played.
    pub fn queue(&self) -> &VecDeque<Move> {
        &self.queue
    }

    /// Roughly the bytes that its two boards and its goal hold.
    pub fn bytes(&self) -> usize {
        // A row has its header and the allocator's smallest block.
        3 * (64 * self.board.rows().len() + size_of::<Piece>() * self.board.pieces())
    }

    /// The bytes that its history holds.
    pub fn history_bytes(&self) -> usize {
        size_of_val(self.history.as_slice()) + self.trail.bytes()
    }

    /// The row goal.
    pub fn goal(&self) -> Option<&RowGoal> {
        self.goal.as_ref()
    }

    /// Replaces the row goal and empties the queue.
    pub fn set_goal(&mut self, goal: Option<RowGoal>) {
        self.goal = goal;
        self.queue.clear();
    }

    /// Whether the row goal holds, or else the puzzle's own, if it has one.
    pub fn is_solved(&self) -> Option<bool> {
        self.board.meets(self.goal())
    }

    /// The moves so far, as users write them.
    pub fn written(&self) -> impl DoubleEndedIterator<Item = WrittenMove> {
        self.history.iter().map(|&played| self.board.written(played))
    }

    /// The rows that the last move left and reached.
    pub fn last_rows(&self) -> Option<(usize, usize)> {
        let (source, target) = self.board.rows_of(*self.history.last()?);
        // A block that has moved is no longer in the row that it left.
        Some((self.trail.lifts.last().map_or(source, |lift| lift.origin as usize), target))
    }

    /// What the last move did, in order.
    pub fn last_carries(&self) -> Vec<Carry> {
        if let Board::Blocks(blocks) = &self.board {
            return carry::of_last_command(blocks, &self.trail.lifts);
        }
        let cargo = Cargo::Pieces(self.trail.pours.last().map_or(1, |&units| units as usize));
        self.last_rows().map(|(from, to)| Carry { from, to, cargo }).into_iter().collect()
    }

    /// Plays a new move, which empties the queue.
    pub fn play(&mut self, next: Move) -> Result<Played, MoveError> {
        let played = self.advance(next)?;
        if played != Played::Ignored {
            self.queue.clear();
        }
        Ok(played)
    }

    /// Replaces the queue.
    pub fn enqueue(&mut self, moves: Vec<Move>) {
        self.queue = moves.into();
    }

    /// Fails unless the queue holds `wanted` moves.
    pub fn require_queued(&self, wanted: usize) -> Result<(), MoveError> {
        let held = self.queue.len();
        if wanted > held { Err(MoveError::NothingQueued { wanted, held }) } else { Ok(()) }
    }

    /// Fails unless the history holds `wanted` moves.
    pub fn require_played(&self, wanted: usize) -> Result<(), MoveError> {
        match self.history.len() {
            held if wanted <= held => Ok(()),
            0 => Err(MoveError::NoMoveYet),
            held => Err(MoveError::NothingToUndo { wanted, held }),
        }
    }

    /// The move that [`Self::step`] would play.
    pub fn next_queued(&self) -> Option<Move> {
        self.queue.front().copied()
    }

    /// Plays the first move of the queue. One that fails stays there.
    pub fn step(&mut self) -> Result<Played, MoveError> {
        let next = self.next_queued().ok_or(MoveError::NothingQueued { wanted: 1, held: 0 })?;
        let played = self.advance(next)?;
        self.queue.pop_front();
        Ok(played)
    }

    /// Takes the last move back to the front of the queue. Returns how many pieces moved.
    pub fn undo(&mut self) -> Result<usize, MoveError> {
        let last = self.history.pop().ok_or(MoveError::NoMoveYet)?;
        self.queue.push_front(last);
        Ok(self.board.take_back(last, &mut self.trail))
    }

    fn advance(&mut self, next: Move) -> Result<Played, MoveError> {
        if self.history.len() == limits::HISTORY {
            return Err(MoveError::HistoryFull);
        }
        let moved = self.board.make(next, &mut self.trail)?;
        if moved == 0 {
            return Ok(Played::Ignored);
        }
        self.history.push(next);
        Ok(Played::Moved(moved))
    }
}
