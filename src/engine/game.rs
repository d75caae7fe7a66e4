//! A board with its history, its queue and its row goal.

use std::sync::Arc;

use super::rules::UndoLog;
use super::{
    Board, Draft, Form, Layout, LayoutError, Move, MoveError, Piece, Rewrite, Row, RowGoal,
    WrittenMove,
};
use crate::limits;
use crate::text::Glossary;

/// A game in progress. The history holds changes, not boards.
#[derive(Clone, Debug)]
pub struct Game {
    boards: Boards,
    /// The history is `moves[..played]` and the queue `moves[queued..]`, so that a move passes from one
    /// to the other without taking more room. Ignored commands leave a gap between them.
    moves: Vec<Move>,
    played: usize,
    queued: usize,
    plan_status: PlanStatus,
    undo_log: UndoLog,
    goal: Option<Arc<RowGoal>>,
    /// Whether something that it cannot see, such as a condition, takes the place of the puzzle's goal.
    has_outside_goal: bool,
}

/// A board is copied only when it first changes, since a large case is handed on many times before an
/// answer plays on it.
#[derive(Clone, Debug)]
struct Boards {
    start: Arc<Board>,
    changed: Option<Board>,
}

impl Boards {
    /// The board now, to change.
    #[inline]
    fn edit(&mut self) -> &mut Board {
        self.changed.get_or_insert_with(|| Board::clone(&self.start))
    }
}

/// How a game's moves stand to its last plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PlanStatus {
    /// They were made one by one.
    Unplanned,
    /// The history and the queue together end as the plan does.
    Followed,
    /// Another move was made where the plan had one waiting.
    Left,
}

/// What came of a legal command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    /// It moved this many pieces, or its action took this many steps.
    Moved(usize),
    /// Its blocks were in one pile, so it was no move.
    Ignored,
}

impl Game {
    /// A game that starts from `board`.
    pub fn new(board: Board) -> Self {
        Self::from_start(Arc::new(board))
    }

    fn from_start(start: Arc<Board>) -> Self {
        Self {
            boards: Boards { start, changed: None },
            moves: Vec::new(),
            played: 0,
            queued: 0,
            plan_status: PlanStatus::Unplanned,
            undo_log: UndoLog::default(),
            goal: None,
            has_outside_goal: false,
        }
    }

    /// A game with the same goal that starts where this one stands.
    pub fn continued(&self) -> Self {
        let Boards { start, changed } = &self.boards;
        self.with_start(changed.clone().map_or_else(|| Arc::clone(start), Arc::new))
    }

    /// Has its pieces shown as `glossary` translates them.
    pub fn translate_labels(&mut self, glossary: Glossary) {
        let Boards { start, changed } = &mut self.boards;
        for board in changed.iter_mut().chain([Arc::make_mut(start)]) {
            board.translate_labels(glossary);
        }
    }

    fn with_start(&self, start: Arc<Board>) -> Self {
        Self {
            goal: self.goal.clone(),
            has_outside_goal: self.has_outside_goal,
            ..Self::from_start(start)
        }
    }

    /// The game as it stood after so many moves.
    pub fn opening(&self, moves: usize) -> Self {
        let mut game = self.with_start(self.start().with_labels_of(self.board()).into());
        game.replay(&self.moves[..moves.min(self.played)]);
        game
    }

    /// Plays moves that have been played from this position before.
    pub fn replay(&mut self, moves: &[Move]) {
        moves.iter().map_while(|&next| self.play(next).ok()).for_each(drop);
    }

    /// Goes back to the start, and forgets the moves.
    pub fn restart(&mut self) {
        if self.played > 0 {
            self.boards.changed = Some(self.start().with_labels_of(self.board()));
        }
        self.played = 0;
        self.undo_log.clear();
        self.clear_queue();
    }

    /// The board before any move. It lacks the labels of pieces that have appeared since.
    pub fn start(&self) -> &Board {
        &self.boards.start
    }

    /// The board now.
    #[inline]
    pub fn board(&self) -> &Board {
        self.boards.changed.as_ref().unwrap_or(&self.boards.start)
    }

    pub fn history(&self) -> &[Move] {
        &self.moves[..self.played]
    }

    /// The moves that wait to be played.
    pub fn queue(&self) -> &[Move] {
        &self.moves[self.queued..]
    }

    /// Roughly the bytes that its two boards and its goal hold.
    pub fn bytes(&self) -> usize {
        // A row has its header and the allocator's smallest block.
        3 * (64 * self.board().rows().len() + size_of::<Piece>() * self.board().pieces())
    }

    /// The bytes that its history holds.
    pub fn history_bytes(&self) -> usize {
        size_of_val(self.history()) + self.undo_log.bytes()
    }

    /// The bytes that its history and its queue have taken.
    pub fn move_bytes(&self) -> usize {
        size_of::<Move>() * self.moves.capacity()
            + self.undo_log.bytes()
            + self.board().label_bytes()
    }

    pub fn goal(&self) -> Option<&RowGoal> {
        self.goal.as_deref()
    }

    /// The goal that `layout` describes for this game.
    pub fn read_goal(&mut self, layout: &Layout) -> Result<RowGoal, LayoutError> {
        if self.board().has_actions() {
            self.boards.edit().introduce(layout);
        }
        RowGoal::new(layout, self.board())
    }

    /// Replaces the row goal and empties the queue.
    pub fn set_goal(&mut self, goal: Option<RowGoal>) {
        self.goal = goal.map(Arc::new);
        self.has_outside_goal = false;
        self.clear_queue();
    }

    /// Notes that the puzzle's own goal is not what is wanted, if there is no row goal either.
    pub fn set_outside_goal(&mut self) {
        self.has_outside_goal = self.goal.is_none();
    }

    /// Whether [`Self::is_solved`] tells of the goal that is wanted.
    pub fn knows_goal(&self) -> bool {
        !self.has_outside_goal
    }

    /// Whether the row goal holds, or else the puzzle's own, if it has one.
    pub fn is_solved(&self) -> Option<bool> {
        self.board().meets(self.goal())
    }

    /// The moves so far, as users write them.
    pub fn written(&self) -> impl DoubleEndedIterator<Item = WrittenMove> {
        self.history().iter().map(|&played| self.board().written(played))
    }

    /// The moves so far as statements, a line each.
    pub fn moves_as_script(&self) -> String {
        self.written().map(|played| format!("{played}\n")).collect()
    }

    /// The rows that the last move left and reached, unless it was played with `do`.
    pub fn last_rows(&self) -> Option<(usize, usize)> {
        let last = self.history().last().filter(|last| !matches!(last.form, Form::Action(_)))?;
        let (source, target) = self.board().rows_of(*last);
        // A block that has moved is no longer in the row that it left.
        Some((self.undo_log.lifts.last().map_or(source, |lift| lift.origin as usize), target))
    }

    /// What the last move did, in order, unless it was an action.
    pub fn last_carries(&self) -> Vec<Carry> {
        let rows = self.last_rows().filter(|_| !self.board().has_actions());
        rows.map_or_else(Vec::new, |rows| self.board().carries(rows, &self.undo_log))
    }

    /// What the last move did to each stack, if it was an action.
    pub fn last_rewrites(&self) -> Vec<Rewrite> {
        self.undo_log.edits.last_rewrites(self.board().rows())
    }

    /// Goes to another position, whose rows `fill` writes. This is for a search, so the game must have no
    /// history, and must not go back to its start.
    pub fn rearrange(&mut self, fill: &mut dyn FnMut(&mut [Row])) {
        self.boards.edit().rearrange(fill);
    }

    /// Plays a move. Any but the next one queued empties the queue.
    pub fn play(&mut self, next: Move) -> Result<Played, MoveError> {
        if self.next_queued() == Some(next) {
            return self.step();
        }
        let played = self.make(next)?;
        if played != Played::Ignored {
            self.record(next);
        }
        Ok(played)
    }

    /// Plays a move of a puzzle with actions, and empties the queue. `action` runs its code, which lets
    /// the caller keep what it needs for that from one move to the next, and learn why one fails.
    #[inline]
    pub fn play_action<Failure>(
        &mut self,
        next: Move,
        action: impl FnOnce(Draft) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.boards.edit().edit(&mut self.undo_log.edits, action).map(|()| self.record(next))
    }

    #[inline]
    fn record(&mut self, next: Move) {
        if self.plan_status == PlanStatus::Followed {
            let is_over = self.queue().is_empty();
            self.plan_status = if is_over { PlanStatus::Unplanned } else { PlanStatus::Left };
        }
        self.moves.truncate(self.played);
        limits::grow(&mut self.moves, 1);
        self.moves.push(next);
        self.played += 1;
        self.queued = self.played;
    }

    pub fn enqueue(&mut self, moves: &[Move]) {
        self.moves.truncate(self.played);
        self.queued = self.played;
        limits::grow(&mut self.moves, moves.len());
        self.moves.extend_from_slice(moves);
        self.plan_status = PlanStatus::Unplanned;
    }

    /// Replaces the queue with a plan.
    pub fn enqueue_plan(&mut self, moves: &[Move]) {
        self.enqueue(moves);
        if !moves.is_empty() {
            self.plan_status = PlanStatus::Followed;
        }
    }

    /// Whether the queue is the rest of a plan.
    pub fn is_within_plan(&self) -> bool {
        self.plan_status == PlanStatus::Followed && !self.queue().is_empty()
    }

    /// Whether the rest of a plan has been dropped for another move, and the goal is still to be reached.
    pub fn has_left_plan(&self) -> bool {
        self.plan_status == PlanStatus::Left
            && !(self.knows_goal() && self.is_solved() == Some(true))
    }

    /// Empties the queue, and gives its room back.
    pub fn clear_queue(&mut self) {
        self.enqueue(&[]);
        self.moves.shrink_to_fit();
    }

    /// Fails unless the queue holds `wanted` moves.
    pub fn require_queued(&self, wanted: usize) -> Result<(), MoveError> {
        let held = self.queue().len();
        if wanted > held { Err(MoveError::NothingQueued { wanted, held }) } else { Ok(()) }
    }

    /// Fails unless the history holds `wanted` moves.
    pub fn require_played(&self, wanted: usize) -> Result<(), MoveError> {
        match self.played {
            held if wanted <= held => Ok(()),
            0 => Err(MoveError::NoMoveYet),
            held => Err(MoveError::NothingToUndo { wanted, held }),
        }
    }

    /// The move that [`Self::step`] would play.
    pub fn next_queued(&self) -> Option<Move> {
        self.queue().first().copied()
    }

    /// Plays the first move of the queue. One that fails stays there.
    pub fn step(&mut self) -> Result<Played, MoveError> {
        let next = self.next_queued().ok_or(MoveError::NothingQueued { wanted: 1, held: 0 })?;
        let played = self.make(next)?;
        self.queued += 1;
        if played != Played::Ignored {
            self.moves[self.played] = next;
            self.played += 1;
        }
        Ok(played)
    }

    /// Takes the last move back to the front of the queue. Returns how many pieces moved.
    pub fn undo(&mut self) -> Result<usize, MoveError> {
        let &last = self.history().last().ok_or(MoveError::NoMoveYet)?;
        self.played -= 1;
        self.queued -= 1;
        self.moves[self.queued] = last;
        Ok(self.boards.edit().take_back(last, &mut self.undo_log))
    }

    fn make(&mut self, next: Move) -> Result<Played, MoveError> {
        if self.played == limits::HISTORY {
            return Err(MoveError::HistoryFull);
        }
        Ok(match self.boards.edit().make(next, &mut self.undo_log)? {
            0 => Played::Ignored,
            moved => Played::Moved(moved),
        })
    }
}

/// The top pieces of one row go to the top of another, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Carry {
    /// The index of the row that they leave.
    pub from: usize,
    /// The index of the row that they reach.
    pub to: usize,
    pub carried: Carried,
}

/// What is carried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carried {
    /// A block that is in the way, and goes home before the move proper.
    Obstacle,
    /// So many pieces, which the move is about.
    Pieces(usize),
}
