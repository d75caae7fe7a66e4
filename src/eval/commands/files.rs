//! `load` and `save`.

use std::path::{Path, PathBuf};

use super::Arguments;
use crate::engine::{Board, Puzzle};
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::{Echo, Evaluator, RunError, Scope};
use crate::formats::{self, FormatError, noip, saved, uva};
use crate::limits;
use crate::source::SourceId;
use crate::view;
use crate::wording::{clip, reason};

impl Evaluator<'_> {
    fn path(&self, arguments: Arguments) -> Fallible<PathBuf> {
        Ok(self.path_from(arguments.span.source, arguments.values[0].text().in_operand(0)?))
    }

    fn read_argument(&mut self, arguments: Arguments) -> Fallible<SourceId> {
        let source =
            self.read_source(&self.path(arguments)?, limits::JUDGE_FILE_BYTES).in_operand(0)?;
        self.session.budget.spend(self.session.sources.get(source).text.len())?;
        Ok(source)
    }

    pub(super) fn load(&mut self, arguments: Arguments) -> Fallible {
        let source = self.read_argument(arguments)?;
        let sources = &self.session.sources;
        if sources
            .get(source)
            .path
            .as_ref()
            .and_then(|path| path.extension())
            .is_some_and(|ending| ending.eq_ignore_ascii_case("out"))
        {
            return Err(FormatError::Output).in_operand(0);
        }
        match formats::judge_of(&sources.get(source).text) {
            None => Ok(self.run(&Scope::default(), source, Echo::Off).map(drop)?),
            Some(Puzzle::Balls) => self.set_up(Board::Balls(noip::read(sources, source)?)),
            Some(Puzzle::Blocks) => {
                let uva::Case { start, commands } = uva::read(sources, source)?;
                self.set_up(Board::Blocks(start))?;
                let count = commands.len();
                self.table()?.game.enqueue(commands);
                self.step(count)
            }
        }
    }

    pub(super) fn load_moves(&mut self, arguments: Arguments) -> Fallible {
        let source = self.read_argument(arguments)?;
        let board = self.table_with_budget(Some(Puzzle::Balls))?.0.game.board().clone();
        let moves = noip::read_moves(&self.session.sources, source, &board)?;
        self.table()?.game.enqueue(moves);
        Ok(())
    }

    pub(super) fn save(&mut self, arguments: Arguments) -> Fallible {
        let path = self.path(arguments)?;
        let contents = self.contents_for(&path)?;
        self.session.budget.spend(contents.len())?;
        let failed = |error| RunError::File {
            verb: "save",
            path: clip(&path.to_string_lossy()),
            reason: reason(&error),
        };
        self.host.save(&path, contents.as_bytes()).map_err(failed).in_operand(0)
    }

    fn contents_for(&mut self, path: &Path) -> Fallible<String> {
        let (table, budget) = self.table_with_budget(None)?;
        let game = &table.game;
        budget.reserve(game.board().text_bytes())?;
        let title = path.file_stem().unwrap_or_default().to_string_lossy();
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let (contents, limit) = match ending.as_str() {
            "piles" => (saved::script(game), limits::SOURCE_BYTES),
            "in" => (saved::judge_input(game)?, limits::JUDGE_FILE_BYTES),
            "out" => (saved::judge_output(game), limits::JUDGE_FILE_BYTES),
            "svg" => (view::svg(game), usize::MAX),
            "html" => (view::replay_page(game, &title, &table.chapters()), usize::MAX),
            _ => {
                return Err(RunError::UnknownEnding { path: clip(&path.to_string_lossy()) })
                    .in_operand(0);
            }
        };
        if contents.len() > limit {
            return Err(RunError::TooLargeToSave(limit).into());
        }
        if ending == "piles" && table.condition.is_some() {
            self.host.note("the goal is a condition, which is not saved");
        }
        Ok(contents)
    }
}
