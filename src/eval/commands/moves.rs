//! Plays and takes back moves.

use crate::compile::NameError;
use crate::diagnostic::{Locate, Picture, Problem};
use crate::engine::{Game, Label, Move, MoveError, Played};
use crate::eval::fault::{Blame, Fallible, Fault, InOperand};
use crate::eval::machine::MoveOrder;
use crate::eval::table::Regime;
use crate::eval::words::{Effect, RunNote};
use crate::eval::{Evaluator, RunError, Table};
use crate::host::Remark;
use crate::limits;
use crate::source::Span;
use crate::text::clip;

impl Evaluator<'_> {
    pub(in crate::eval) fn play_move(&mut self, order: &MoveOrder) -> Fallible {
        let &MoveOrder { form, span, .. } = order;
        self.session.permissions.check(Effect::Move)?;
        let next = self.read_move(order)?;
        let table = self.unfrozen()?;
        if !table.allowed.permit(next.form) {
            return Err(RunError::NotAllowed { form, allowed: table.allowed }.into());
        }
        let is_spent = table.limit == Some(table.game.history().len());
        if is_spent && table.regime != Regime::Tentative && !table.game.board().ignores(next) {
            return Err(RunError::TooManyMoves { limit: table.game.history().len() }.into());
        }
        match table.game.play(next) {
            Ok(Played::Moved(pieces)) => self.moved(pieces),
            Ok(Played::Ignored) => self.warn_ignored(next, span),
            Err(error) => Err(self.illegal(&error, next)),
        }
    }

    /// The move that is meant, on a practice board if need be.
    fn read_move(&mut self, order: &MoveOrder) -> Fallible<Move> {
        let refuse = |error: MoveError, operands| blamed(error.clone().into(), &error, operands);
        let board = self.session.game().map(Game::board);
        if let Some(board) = board.filter(|board| !board.puzzle().numbers_rows()) {
            let source = order.operands[0].label().in_operand(0)?;
            let target = order.operands[1].label().in_operand(1)?;
            return board
                .read_named_move(order.form, &source, &target)
                .map_err(|error| refuse(error, [source, target]));
        }
        let source = number(order, 0)?;
        let target = number(order, 1)?;
        self.practise_for(order.form)?;
        let next = self.table()?.game.board().read_move(order.form, source, target);
        next.map_err(|error| refuse(error, [source, target].map(Label::Number)))
    }

    /// The table, if its pieces may move.
    fn unfrozen(&mut self) -> Fallible<&mut Table> {
        let table = self.table()?;
        if table.regime == Regime::Frozen { Err(RunError::Frozen.into()) } else { Ok(table) }
    }

    fn moved(&mut self, pieces: usize) -> Fallible {
        self.keep_rules()?;
        self.moves_made += 1;
        self.session.tally.unseen_change = true;
        self.session.count_memory();
        let (table, budget) = self.table_with_budget(None)?;
        budget.keep_history(table.game.history_bytes())?;
        budget.spend(pieces)
    }

    /// The fault of a move against the rules, with its culprit marked and its rows drawn.
    #[cold]
    fn illegal(&self, error: &MoveError, next: Move) -> Fault {
        let mut problem = Problem::new(error.clone());
        let Some(board) = self.session.game().map(Game::board) else { return problem.into() };
        if error.shows_on_board() {
            let rows = <[usize; 2]>::from(board.rows_of(next));
            problem = problem.with_picture(Picture::CloseUp(board.clone(), rows.into()));
        }
        blamed(problem, error, board.written(next).operands)
    }

    #[cold]
    fn warn_ignored(&mut self, ignored: Move, span: Span) -> Fallible {
        self.session.budget.spend(1)?;
        if self.is_muted
            || self.session.tally.warned.len() >= limits::REPORTED_WARNINGS
            || !self.session.tally.warned.insert(span)
        {
            return Ok(());
        }

        let board = self.table()?.game.board();
        let Move { source, target, .. } = ignored;
        let cause = if source == target {
            RunError::SameBlock { block: source }
        } else {
            RunError::SamePile { source, target }
        };
        let picture = Picture::CloseUp(board.clone(), vec![board.rows_of(ignored).0]);
        self.host
            .remark(Remark::Report(&self.session.report(cause.at(span).with_picture(picture))));
        if self.session.tally.warned.len() == limits::REPORTED_WARNINGS {
            self.host.note(&RunNote::LastWarning);
        }
        Ok(())
    }

    /// Takes back some moves, or all.
    pub(super) fn undo(&mut self, times: Option<usize>) -> Fallible {
        self.unfrozen()?;
        self.session.tally.unseen_change = true;
        let (table, budget) = self.table_with_budget(None)?;
        let times = times.unwrap_or(table.game.history().len());
        table.game.require_played(times)?;
        (0..times).try_for_each(|_| budget.spend(table.game.undo()?))
    }

    /// `step`, which an empty entry may then repeat.
    pub fn step_as_typed(&mut self, times: usize) -> Fallible {
        self.step(times)?;
        self.last_step = times;
        Ok(())
    }

    pub(super) fn step(&mut self, times: usize) -> Fallible {
        self.unfrozen()?.game.require_queued(times)?;
        for _ in 0..times {
            let game = &mut self.table()?.game;
            match (game.next_queued(), game.step()) {
                (_, Ok(Played::Moved(pieces))) => self.moved(pieces)?,
                (Some(next), Err(error)) => {
                    return Err(self.illegal(&error, next).blaming(Blame::Whole));
                }
                (_, played) => drop(played?),
            }
        }
        Ok(())
    }
}

/// An operand of a move, on a board where nothing has a name.
fn number(order: &MoveOrder, place: usize) -> Fallible<i64> {
    let operand = &order.operands[place];
    if order.are_words[place] {
        return Err(NameError::BareName { name: clip(operand.text()?) }).in_operand(place);
    }
    operand.integer().in_operand(place)
}

/// Marks the operand that `error` is about.
#[cold]
fn blamed(problem: Problem, error: &MoveError, operands: [Label; 2]) -> Fault {
    let culprit = error.culprit();
    let place = operands.iter().position(|operand| Some(operand) == culprit.as_ref());
    Fault::from(problem).blaming(place.map_or(Blame::Whole, Blame::Operand))
}
