//! The commands that print.

use crate::diagnostic::{Advice, Locate};
use crate::eval::fault::Fallible;
use crate::eval::{Evaluator, RunError, Value};
use crate::host::Event;
use crate::syntax::tree::Name;
use crate::text::clip;
use crate::vocabulary::Topic;

/// Moves written at a time.
const BATCH: usize = 4096;

impl Evaluator<'_> {
    pub(super) fn print(&mut self, values: &[Value]) -> Fallible {
        let mut line = String::new();
        for (index, value) in values.iter().enumerate() {
            line.push_str(if index > 0 { " " } else { "" });
            value.print_to(&mut line, &mut self.session.budget)?;
        }
        self.write(&(line + "\n"))
    }

    pub(super) fn echo(&mut self, value: &Value) -> Fallible {
        let mut line = String::new();
        value.echo_to(&mut line, &mut self.session.budget)?;
        if line.is_empty() { Ok(()) } else { self.write(&(line + "\n")) }
    }

    pub(super) fn show(&mut self) -> Fallible {
        let (table, budget) = self.table_with_budget(None)?;
        budget.spend(table.game.board().pieces())?;
        self.emit_game(|game| Event::Board(game))
    }

    pub(super) fn show_rows(&mut self) -> Fallible {
        let (table, budget) = self.table_with_budget(None)?;
        let board = table.game.board();
        budget.reserve(board.text_bytes())?;
        budget.spend(board.pieces())?;
        let rows = board.to_string();
        self.session.tally.unseen_change = false;
        self.write(&rows)
    }

    pub(super) fn show_moves(&mut self) -> Fallible {
        for start in (0..self.table()?.game.history().len()).step_by(BATCH) {
            let (table, budget) = self.table_with_budget(None)?;
            let board = table.game.board();
            let batch = table.game.history()[start..].iter().take(BATCH);
            budget.spend(batch.len())?;
            let lines: String =
                batch.map(|&played| format!("{}\n", board.written(played))).collect();
            self.write(&lines)?;
        }
        Ok(())
    }

    pub(super) fn animate(&mut self) -> Fallible {
        let (table, budget) = self.table_with_budget(None)?;
        budget.spend(table.game.board().pieces())?;
        self.emit_game(|game| Event::Replay(game))?;
        // The host ends a replay early when it is interrupted.
        self.session.budget.check()
    }

    pub(super) fn help(&mut self, word: Option<&Name>) -> Fallible {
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
