//! The commands that print.

use crate::diagnostic::Locate;
use crate::eval::fault::Fallible;
use crate::eval::{Evaluator, RunError, Stop, Value};
use crate::syntax::tree::Name;
use crate::view::{self, Animation};
use crate::vocabulary;
use crate::wording::{clip, did_you_mean};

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
        let screen = self.host.screen();
        let (table, budget) = self.table_with_budget(None)?;
        budget.spend(table.game.board().pieces())?;
        let picture = view::picture(&table.game, screen);
        self.session.unseen_change = false;
        self.write(&picture)
    }

    pub(super) fn show_rows(&mut self) -> Fallible {
        let (table, budget) = self.table_with_budget(None)?;
        let board = table.game.board();
        budget.reserve(board.text_bytes())?;
        budget.spend(board.pieces())?;
        let rows = board.to_string();
        self.session.unseen_change = false;
        self.write(&rows)
    }

    pub(super) fn show_moves(&mut self) -> Fallible {
        for start in (0..self.table()?.game.history().len()).step_by(BATCH) {
            let (table, budget) = self.table_with_budget(None)?;
            let batch = table.game.history()[start..].iter().take(BATCH);
            budget.spend(batch.len())?;
            let lines: String = batch.map(|played| format!("{played}\n")).collect();
            self.write(&lines)?;
        }
        Ok(())
    }

    pub(super) fn animate(&mut self) -> Fallible {
        let screen = self.host.screen();
        if !screen.live {
            return self.show();
        }
        self.table()?;
        self.session.unseen_change = false;
        let Some(table) = &self.session.table else { return Ok(()) };
        for (frame, pause) in Animation::new(&table.game, screen) {
            self.host.write(&frame).map_err(Stop::Output)?;
            self.host.pause(pause);
            self.session.budget.check()?;
        }
        Ok(())
    }

    pub(super) fn help(&mut self, word: Option<&Name>) -> Fallible {
        let screen = self.host.screen();
        let Some(word) = word else { return self.write(&vocabulary::overview(screen)) };
        let page = vocabulary::help(&word.text, screen).map_err(|spelling| {
            let fix =
                spelling.map_or_else(|| "`help` alone lists the words".to_owned(), did_you_mean);
            RunError::NoHelp { word: clip(&word.text), fix }.at(word.span)
        })?;
        self.write(&page)
    }
}
