//! `save`: the moves on the board or a typed program, as an answer to hand in.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::messages::Reply;
use super::{Course, CourseHost};
use crate::diagnostic::{Problem, Stop};
use crate::engine::{Game, quoted};
use crate::exercise::{gather, is_shared};
use crate::host::{Document, NullHost, read_script};
use crate::limits;
use crate::source::{FileError, IoReason, Source, shown};
use crate::syntax::tree::{Statement, StatementKind};
use crate::text::Excerpt;

/// The file that `save` alone writes.
const USUAL_NAME: &str = "answer";

impl Course {
    /// Writes the moves on the board into a file, as the answer to the current exercise. If there are none,
    /// it writes the typed program that passed. A file may gather the answers to several exercises, but a program
    /// in it is never replaced.
    pub fn save(&mut self, name: &str, host: &mut dyn CourseHost) -> Result<(), Stop> {
        let moves = self.session().moves().len();
        let asks_for_procedures = self.current.case.exercise.asks_for_procedures();
        match self.current.passed_program.clone() {
            Some(program) if moves == 0 || asks_for_procedures => {
                let block = gather(&[(self.current.suite.title.en.clone(), program)]);
                let Some(path) = self.write_block(name, block.trim_end(), true, host)? else {
                    return Ok(());
                };
                host.reply(&Reply::SavedProgram { path })
            }
            _ if asks_for_procedures => host.reply(&Reply::SaveProcedure),
            _ if moves == 0 => host.reply(&Reply::NothingToSave),
            _ => self.save_moves(name, moves, host),
        }
    }

    fn save_moves(
        &mut self,
        name: &str,
        moves: usize,
        host: &mut dyn CourseHost,
    ) -> Result<(), Stop> {
        let is_finished = !self.current.case.has_goal() || self.is_at_goal();
        let Some(path) = self.write_block(name, &self.moves_block(), is_finished, host)? else {
            return Ok(());
        };
        host.reply(&Reply::Saved { moves, path })?;
        if !is_finished {
            host.reply(&Reply::SavedUnfinished)
        } else if self.current.needs_program() {
            host.reply(&Reply::SavedWithoutProgram)
        } else if self.current.suite.cases.len() > 1
            || self.current.case.exercise.has_withheld_cases
        {
            host.reply(&Reply::SavedOneCase)
        } else {
            Ok(())
        }
    }

    /// Puts an `answer` block in a file, and returns its name. If that would lose work, it says so instead.
    fn write_block(
        &mut self,
        name: &str,
        block: &str,
        is_finished: bool,
        host: &mut dyn CourseHost,
    ) -> Result<Option<Excerpt>, Stop> {
        let file = file_to_save_in(name, host).map_err(Problem::new)?;
        let path = file.path.clone().unwrap_or_default();
        let text = match self.with_block(file, &path, block, is_finished) {
            Ok(text) => text,
            Err(refusal) => return host.reply(&refusal).map(|()| None),
        };
        let failed =
            |error: std::io::Error| FileError::Save { path: shown(&path), reason: (&error).into() };
        host.save(&path, Document::Answers(&text)).map_err(failed).map_err(Problem::new)?;
        Ok(Some(shown(&path)))
    }

    /// The file's text with `block` as its answer to the current exercise.
    fn with_block(
        &mut self,
        file: Source,
        path: &Path,
        block: &str,
        is_finished: bool,
    ) -> Result<String, Reply> {
        let spoilt = || Reply::WouldLoseProgram { path: shown(path) };
        let mut text = Some(file.text.clone()).filter(|_| !file.damaged).ok_or_else(spoilt)?;
        let source = self.session().add_source(file);
        let script = self.session().with(&mut NullHost).parse(source).map_err(|_| spoilt())?;
        if script.iter().any(|statement| text[statement.span.range()] == *block) {
            return Ok(text);
        }
        let is_current =
            |title: &str| self.sheet.answered_by(title) == Some(self.current.suite.index);
        match place_for(is_current, &script).ok_or_else(spoilt)? {
            Some(_) if !is_finished => return Err(Reply::WouldLoseAnswer { path: shown(path) }),
            Some(old) => text.replace_range(old, block),
            None if text.is_empty() => text = format!("{block}\n"),
            None => text = format!("{}\n\n{block}\n", text.trim_end()),
        }
        if text.len() > limits::ANSWER_BYTES { Err(Reply::TooManyToSave) } else { Ok(text) }
    }

    fn moves_block(&self) -> String {
        let Self { sheet, current, .. } = self;
        let played = sheet.session.game().into_iter().flat_map(Game::written);
        let moves: String = played.map(|played| format!("  {played}\n")).collect();
        format!("answer {} {{\n{moves}}}", quoted(&current.suite.title.en))
    }
}

/// The file that `submit` would find under this name, so that no new one hides it.
fn file_to_save_in(name: &str, host: &mut dyn CourseHost) -> Result<Source, FileError> {
    let mut path = PathBuf::from(if name.is_empty() { USUAL_NAME } else { name });
    if path.extension().is_none() {
        path.set_extension("piles");
    }
    match read_script(&path, limits::ANSWER_BYTES, host) {
        Err(FileError::Read { reason: IoReason::NotFound, .. }) => {
            Ok(Source::file(path, Vec::new()))
        }
        found => found,
    }
}

/// The block of plain moves that the answer replaces, if there is one. There is no place at all in a
/// script, or beside a program for the same exercise.
fn place_for(
    is_current: impl Fn(&str) -> bool,
    script: &[Statement],
) -> Option<Option<Range<usize>>> {
    let mut place = None;
    for statement in script {
        match &statement.kind {
            StatementKind::Answer(answer) if is_current(&answer.0.text) => {
                place = Some(answer.1.iter().all(is_plain).then(|| statement.span.range())?);
            }
            _ if statement.is_worksheet_part() || statement.is_broken() || is_shared(statement) => {
                return None;
            }
            _ => {}
        }
    }
    Some(place)
}

/// Whether it is a plain move, or a `given`, which moves do not need.
fn is_plain(statement: &Statement) -> bool {
    statement.is_plain_move() || !statement.given().is_empty()
}
