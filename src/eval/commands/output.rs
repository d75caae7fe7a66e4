//! The commands that print.

use crate::diagnostic::{Advice, Locate};
use crate::engine::{Board, Move};
use crate::eval::fault::Fallible;
use crate::eval::puzzle::code_of;
use crate::eval::scope::Scope;
use crate::eval::{Evaluator, GameState, RunError, Value};
use crate::host::Event;
use crate::limits;
use crate::syntax::tree::Name;
use crate::text::clip;
use crate::vocabulary::Topic;

/// Moves written at a time.
const BATCH: usize = 4096;
/// A plan's moves written at a time. Each batch takes a copy of the board, so these are larger.
const PLAN_BATCH: usize = 1 << 16;

impl Evaluator<'_> {
    pub(super) fn print(&mut self, values: &[Value]) -> Fallible {
        let mut line = String::new();
        for (index, value) in values.iter().enumerate() {
            line.push_str(if index > 0 { " " } else { "" });
            value.print_to(&mut line, &mut self.session.budget)?;
        }
        self.write_line(line)
    }

    fn write_line(&mut self, mut line: String) -> Fallible {
        limits::grow_text(&mut line, 1);
        self.write(&(line + "\n"))
    }

    pub(super) fn echo(&mut self, value: &Value) -> Fallible {
        let mut line = String::new();
        value.echo_to(&mut line, &mut self.session.budget)?;
        if line.is_empty() { Ok(()) } else { self.write_line(line) }
    }

    pub(super) fn show(&mut self) -> Fallible {
        let (state, budget) = self.state_with_budget(None)?;
        budget.spend(state.game.board().pieces())?;
        self.emit_game(|game| Event::Board(game))
    }

    pub(super) fn show_rows(&mut self) -> Fallible {
        let (state, budget) = self.state_with_budget(None)?;
        let board = state.game.board();
        budget.reserve(board.text_bytes())?;
        budget.spend(board.pieces())?;
        let rows = board.to_string();
        self.session.counters.unseen_change = false;
        self.write(&rows)
    }

    pub(super) fn show_moves(&mut self) -> Fallible {
        for start in (0..self.state()?.game.history().len()).step_by(BATCH) {
            let (state, budget) = self.state_with_budget(None)?;
            let board = state.game.board();
            let batch = state.game.history()[start..].iter().take(BATCH);
            budget.spend(batch.len())?;
            let lines: String =
                batch.map(|&played| format!("{}\n", board.written(played))).collect();
            self.write(&lines)?;
        }
        Ok(())
    }

    pub(super) fn show_plan(&mut self) -> Fallible {
        let (state, budget) = self.state_with_budget(None)?;
        let (board, moves, mut first) = steps_to_follow(state)?;
        budget.require_free(size_of_val(moves))?;
        let (mut board, moves) = (board.clone(), moves.to_vec());
        for batch in moves.chunks(PLAN_BATCH) {
            self.session.budget.spend(board.pieces() + batch.len())?;
            self.emit(Event::Steps { board: &board, moves: batch, first })?;
            // Moves that were loaded may be illegal. The list ends before that one, with its error.
            batch.iter().try_for_each(|&next| self.session.budget.spend(board.play(next)?))?;
            first += batch.len();
        }
        Ok(())
    }

    pub(super) fn animate(&mut self) -> Fallible {
        let (state, budget) = self.state_with_budget(None)?;
        budget.spend(state.game.board().pieces())?;
        budget.require_free(state.game.history_bytes())?;
        self.emit_game(|game| Event::Replay(game))?;
        // The host ends a replay early when it is interrupted.
        self.session.budget.check()
    }

    pub(super) fn help(&mut self, word: Option<&Name>, scope: &Scope) -> Fallible {
        if let Some(word) = word {
            let on_board = self.session.game().and_then(|game| code_of(game.board()));
            let on_board = on_board.filter(|puzzle| *puzzle.outline.name == *word.text);
            let known = scope.puzzle(&word.text).or(on_board);
            if let Some(puzzle) = known.or(self.session.puzzle(&word.text, scope)?) {
                return self.emit(Event::Puzzle(&puzzle.outline));
            }
        }
        let topic = |word: &Name| {
            Topic::of(&word.text).map_err(|spelling| {
                RunError::NoHelp { word: clip(&word.text) }
                    .at(word.span)
                    .advised(spelling.map(Advice::spelling))
            })
        };
        self.emit(Event::Help(word.map(topic).transpose()?))
    }
}

/// The queue or else the last plan, with the board before it and the number of its first move. What
/// is left of a plan keeps the plan's numbers.
fn steps_to_follow(state: &GameState) -> Result<(&Board, &[Move], usize), RunError> {
    let queue = state.game.queue();
    if queue.is_empty() {
        let last = state.plan.as_ref().ok_or(RunError::NoPlan)?;
        return Ok((&last.board, &last.plan.moves, 1));
    }
    let played = state.plan.as_ref().and_then(|last| last.plan.moves.strip_suffix(queue));
    Ok((state.game.board(), queue, played.map_or(0, <[Move]>::len) + 1))
}
