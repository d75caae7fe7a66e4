//! Runs a puzzle's code. A search does that millions of times, so one machine serves every run, and a
//! refusal builds no error until one is asked for.

use std::sync::Arc;

use super::{ActionError, Occasion, code_of};
use crate::compile::instruction::ProcedureId;
use crate::compile::{CompiledPuzzle, PuzzleTip, RangeEnd};
use crate::diagnostic::{Advice, Locate, Picture, Problem, Stop};
use crate::engine::{ActionHead, Board, Draft, Form, Move, Refusal, StackMoveError};
use crate::eval::RunError;
use crate::eval::access::{Access, PieceValues, Target};
use crate::eval::budget::Budget;
use crate::eval::fault::{Fallible, Fault, InOperand};
use crate::eval::leniency::is_absent_piece;
use crate::eval::machine::Machine;
use crate::eval::messages::{Described, Kind};
use crate::eval::scope::Contents;
use crate::eval::value::{Truth, Value};
use crate::limits::{self, Quota};
use crate::source::Span;
use crate::supervision::Supervisor;
use crate::text::{Bilingual, Excerpt, MESSAGE_WIDTH, Message, clip, clip_to};
use crate::vocabulary::library;

/// What one run costs beside its own steps.
const STEPS_PER_RUN: u64 = 4;

pub struct Runner {
    puzzle: Arc<CompiledPuzzle>,
    contents: Contents,
    machine: Machine,
    budget: Budget,
    values: PieceValues,
    /// Why the last run was refused, unless an `expect` did that.
    refusal: Option<Refusal>,
    /// The steps of all its runs.
    steps: u64,
}

impl Runner {
    /// The runner for the puzzle on a board, if that is written in piles.
    pub fn for_board(board: &Board, supervisor: Supervisor) -> Option<Self> {
        let puzzle = code_of(board)?;
        let stack: Vec<Value> = puzzle.constants.iter().cloned().map(Value::from).collect();
        let steps = stack.iter().map(|value| 1 + value.length().unwrap_or(0) as u64 / 64).sum();
        let contents = Contents { unit: Arc::clone(&puzzle.unit), stack };
        Some(Self {
            machine: Machine::idle(&contents),
            contents,
            budget: Budget::new(Quota::for_puzzle(board.pieces()), supervisor),
            values: PieceValues::default(),
            refusal: None,
            steps,
            puzzle,
        })
    }

    /// Makes the values of a board's pieces once, for many runs on its positions.
    pub fn knowing_pieces(self, board: &Board) -> Self {
        Self { values: PieceValues::of(board), ..self }
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Where the bound is written, if there is one.
    pub fn bound_span(&self) -> Option<Span> {
        self.puzzle.bound.map(|bound| bound.span)
    }

    /// What a procedure returns, unless it refuses.
    #[inline]
    fn run(
        &mut self,
        code: ProcedureId,
        arguments: impl Iterator<Item = i64>,
        target: Target,
    ) -> Fallible<Option<Value>> {
        self.budget.reset_counters();
        self.machine.restart(&mut self.contents, code, arguments.map(Value::Integer));
        let mut access = Access::new(target, &self.values);
        let outcome = self.machine.run_puzzle(&mut self.contents, &mut access, &mut self.budget);
        self.refusal = access.refusal;
        self.steps += STEPS_PER_RUN + self.budget.steps();
        outcome
    }

    /// The stop for a fault of the last run, at its author's line.
    #[cold]
    fn located(&mut self, fault: impl Into<Fault>, occasion: Occasion, board: &Board) -> Stop {
        self.machine.locate(fault.into(), &self.contents, &mut self.budget).map_problems(
            |problem| {
                let problem = with_stack_advice(problem)
                    .in_puzzle()
                    .with_picture(Picture::Whole(board.clone()));
                if problem.label().is_some() { problem } else { problem.labelled(occasion.clone()) }
            },
        )
    }

    /// Runs the action of a move whose arguments are in their ranges. Returns whether it allows the move.
    #[inline]
    pub fn perform(&mut self, next: Move, draft: Draft) -> Fallible<bool> {
        let action = &self.puzzle.actions[self.puzzle.action_of(next)];
        let arguments = next.arguments(action.ranges.len());
        Ok(self.run(action.body, arguments, Target::Draft(draft))?.is_some())
    }

    /// The stop for a fault that [`Self::perform`] has just met. `board` is the one before the move.
    pub fn fault_of(&mut self, fault: Fault, next: Move, board: &Board) -> Stop {
        self.located(fault, Occasion::Playing { played: board.written(next) }, board)
    }

    /// Why [`Self::perform`] has just refused a move. `draft` is as that left it.
    pub fn refusal_of(&mut self, next: Move, draft: Draft) -> Fallible<Problem> {
        let unexplained = ActionError::Unexplained {
            played: draft.board().written(next),
            rule: draft.board().rule(),
        };
        if let Some(refusal) = self.refusal {
            return Ok(StackMoveError::from(refusal).into());
        }
        let mut access = Access::new(Target::Draft(draft), &self.values);
        let message =
            self.machine.refusal_message(&mut self.contents, &mut access, &mut self.budget);
        let Some(message) = message? else { return Ok(unexplained.into()) };
        let message = self.worded(&message)?;
        let own = Message::new(message.clone());
        Ok(Problem::new(ActionError::Refused { message }).with_authors_message(Some(own)))
    }

    /// An author's message, in each language if the puzzle is the library's.
    fn worded(&mut self, message: &Value) -> Fallible<Bilingual<Excerpt>> {
        let mut text = String::new();
        message.print_to(&mut text, &mut self.budget)?;
        let outline = &self.puzzle.outline;
        let built_in = library::puzzle(&outline.name).filter(|_| outline.is_built_in);
        let texts =
            built_in.map_or_else(|| Bilingual::of(|_| text.clone()), |own| own.translated(&text));
        Ok(texts.map(|text| clip_to(text, MESSAGE_WIDTH)))
    }

    /// The first and the last value of an action's next parameter. A range that needs a piece which is
    /// not there is empty.
    #[inline]
    fn range(&mut self, action: usize, earlier: &[i64], board: &Board) -> Result<[i64; 2], Stop> {
        let Some(ends) = self.puzzle.actions[action].ranges[earlier.len()] else {
            return Ok([1, board.rows().len() as i64]);
        };
        let mut values = [1, 0];
        for (end, value) in ends.into_iter().zip(&mut values) {
            *value = match end {
                RangeEnd::Fixed(number) => number,
                RangeEnd::Computed(end) => match self.number(end.code, earlier, board)? {
                    Some(number) => number,
                    None => return Ok([1, 0]),
                },
            };
        }
        Ok(values)
    }

    /// The number that a procedure gives, unless it refuses.
    #[inline]
    fn number(
        &mut self,
        code: ProcedureId,
        arguments: &[i64],
        board: &Board,
    ) -> Result<Option<i64>, Stop> {
        let value = self.run(code, arguments.iter().copied(), Target::Position(board));
        let number = value.and_then(|value| Ok(value.map(|own| own.integer()).transpose()?));
        number.map_err(|fault| self.located(fault, Occasion::Looking, board))
    }

    /// Fails unless each argument of a move is in its range.
    pub fn check_arguments(&mut self, next: Move, board: &Board) -> Fallible {
        if next.form == Form::Peg && next.source == next.target {
            return Err(StackMoveError::Same { stack: next.source as usize + 1 }.into());
        }
        let (puzzle, action) = (Arc::clone(&self.puzzle), self.puzzle.action_of(next));
        let parameters = &puzzle.outline.actions[action].parameters;
        let arguments: Vec<i64> = next.arguments(parameters.len()).collect();
        for (place, (name, &found)) in parameters.iter().zip(&arguments).enumerate() {
            let [first, last] = self.range(action, &arguments[..place], board)?;
            let name = || clip(name);
            if puzzle.actions[action].ranges[place].is_none() {
                board.row_index(found).in_operand(place)?;
            } else if first > last {
                return Err(ActionError::EmptyRange { name: name() }).in_operand(place);
            } else if !(first..=last).contains(&found) {
                let cause = ActionError::OutOfRange { name: name(), found, first, last };
                return Err(cause).in_operand(place);
            }
        }
        Ok(())
    }

    /// Whether every position of a board has the same moves to try, since no range is worked out.
    pub fn has_fixed_moves(&self) -> bool {
        let ranges = self.puzzle.actions.iter().flat_map(|action| &action.ranges);
        ranges.flatten().flatten().all(|end| matches!(end, RangeEnd::Fixed(_)))
    }

    /// Adds each move whose arguments are in their ranges.
    pub fn list_moves(&mut self, board: &Board, moves: &mut Vec<Move>) -> Result<(), Stop> {
        let most_steps = self.steps + Quota::AUTHOR.steps;
        let mut listing = MoveListing { board, moves, left: limits::CANDIDATES, most_steps };
        for action in 0..self.puzzle.actions.len() {
            self.list_from(action, &mut [0; limits::ACTION_PARAMETERS], 0, &mut listing)?;
        }
        Ok(())
    }

    /// Adds the moves of an action whose first arguments, up to `chosen`, are these.
    fn list_from(
        &mut self,
        action: usize,
        arguments: &mut [i64; limits::ACTION_PARAMETERS],
        chosen: usize,
        listing: &mut MoveListing,
    ) -> Result<(), Stop> {
        let compiled = &self.puzzle.actions[action];
        let (span, count) = (compiled.span, compiled.ranges.len());
        let fault = |problem: Problem| Stop::from(problem.at(span).in_puzzle());
        if chosen == count {
            let head = &self.puzzle.outline.actions[action];
            return listing
                .add(head, action, &arguments[..count])
                .map_err(|error| fault(error.into()));
        }
        let [first, last] = self.range(action, &arguments[..chosen], listing.board)?;
        for argument in first..=last {
            if listing.left == 0 || self.steps > listing.most_steps {
                return Err(ActionError::ManyMoves.at(span).into());
            }
            // Choices that lead to no move count too, or a wide range could take for ever.
            let before = listing.moves.len();
            arguments[chosen] = argument;
            self.list_from(action, arguments, chosen + 1, listing)?;
            let is_counted = chosen + 1 == count || listing.moves.len() == before;
            listing.left = listing.left.saturating_sub(is_counted.into());
            self.steps += 1;
        }
        Ok(())
    }

    /// Whether the puzzle's own goal holds. One that asks for a piece which is not there does not.
    #[inline]
    pub fn is_solved(&mut self, board: &Board) -> Result<bool, Stop> {
        let Some(goal) = self.puzzle.goal else { return Ok(false) };
        match self.run(goal.test, std::iter::empty(), Target::Position(board)) {
            Ok(truth) => Ok(matches!(truth, Some(Value::Boolean(Truth::True)))),
            Err(fault) if fault.is_all(is_absent_piece) => Ok(false),
            Err(fault) => Err(self.located(fault, Occasion::Looking, board)),
        }
    }

    /// Whether the puzzle's own goal holds, and its bound, which is 0 if it has none.
    #[inline]
    pub fn assess(&mut self, board: &Board) -> Result<(bool, i64), Stop> {
        let Some(bound) = self.puzzle.bound else { return Ok((self.is_solved(board)?, 0)) };
        let Some(value) = self.number(bound.code, &[], board)? else {
            return Err(self.located(ActionError::NoBound, Occasion::Looking, board));
        };
        let is_zero_bound = self.puzzle.goal.is_some_and(|goal| goal.is_zero_bound);
        Ok((if is_zero_bound { value == 0 } else { self.is_solved(board)? }, value))
    }

    /// What the author says of a board that misses the puzzle's own goal.
    pub fn miss_message(&mut self, board: &Board) -> Result<Option<Bilingual<Excerpt>>, Stop> {
        let Some(code) = self.puzzle.goal.and_then(|goal| goal.message) else { return Ok(None) };
        let message = self.run(code, std::iter::empty(), Target::Position(board));
        let worded = message.and_then(|message| message.map(|own| self.worded(&own)).transpose());
        worded.map_err(|fault| self.located(fault, Occasion::Looking, board))
    }
}

/// An author who takes a stack's number for a list is told how stacks are handled.
fn with_stack_advice(problem: Problem) -> Problem {
    let is_number = |found| matches!(found, &Described::Number { .. });
    match problem.cause() {
        Some(RunError::WrongType { expected: Kind::List, found, .. }) if is_number(found) => {
            problem.advised(Advice::tip(PuzzleTip::Stacks))
        }
        _ => problem,
    }
}

/// The moves of a position, while they are being listed.
struct MoveListing<'a> {
    board: &'a Board,
    moves: &'a mut Vec<Move>,
    /// How many more choices of arguments may be tried.
    left: usize,
    /// The runner's steps at which its ranges have taken too long.
    most_steps: u64,
}

impl MoveListing<'_> {
    /// A `move` is left out unless it is between two different stacks.
    #[inline]
    fn add(
        &mut self,
        head: &ActionHead,
        action: usize,
        arguments: &[i64],
    ) -> Result<(), StackMoveError> {
        let stacks = 1..=self.board.rows().len() as i64;
        match *arguments {
            [source, target] if head.is_move() => {
                if source != target && stacks.contains(&source) && stacks.contains(&target) {
                    self.moves.push(Move::between(source as usize - 1, target as usize - 1));
                }
            }
            _ => self.moves.push(Move::action(action, arguments)?),
        }
        Ok(())
    }
}
