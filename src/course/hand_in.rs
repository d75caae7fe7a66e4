//! `save`: the moves on the board, as an answer to hand in.

use std::io;
use std::ops::Range;
use std::path::Path;

use super::Sitting;
use super::words::Reply;
use crate::diagnostic::Problem;
use crate::engine::quoted;
use crate::exercise::is_shared;
use crate::host::Document;
use crate::limits;
use crate::source::{FileError, Source, shown};
use crate::syntax::tree::{ExpressionKind, Statement, StatementKind};
use crate::text::Sentence;

/// The file that `save` alone writes.
const USUAL_NAME: &str = "answer";

impl Sitting<'_> {
    /// A file may gather the answers to several exercises, but none loses a program.
    pub(super) fn save(&mut self, name: &str) -> io::Result<()> {
        let path = Path::new(if name.is_empty() { USUAL_NAME } else { name });
        let path = if path.extension().is_none() { &path.with_extension("piles") } else { path };
        if self.course.sheet.session.moves().is_empty() {
            return self.reply(Reply::NothingToSave);
        }
        let old = match self.desk.read(path, limits::ANSWER_BYTES) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            Err(error) => {
                return self.complain(Problem::new(FileError::reading(
                    path,
                    limits::ANSWER_BYTES,
                    &error,
                )));
            }
            Ok(bytes) => bytes,
        };
        let Some(text) = self.with_moves(Source::file(path.to_owned(), old)) else {
            return self.reply(Reply::WouldLoseProgram { path: shown(path) });
        };
        if text.len() > limits::ANSWER_BYTES {
            return self.reply(Reply::TooManyToSave);
        }
        if let Err(error) = self.desk.save(path, Document::Text(&text)) {
            return self.complain(Problem::new(FileError::Save {
                path: shown(path),
                reason: (&error).into(),
            }));
        }
        let moves = self.course.sheet.session.moves().len();
        self.reply(Reply::Saved { moves, path: shown(path) })?;
        if self.course.turn.lesson.cases.len() > 1 {
            self.reply(Reply::SavedOneCase)
        } else {
            Ok(())
        }
    }

    /// The file's text with the moves as its answer to the exercise in hand.
    fn with_moves(&mut self, file: Source) -> Option<String> {
        let mut text = Some(file.text.clone()).filter(|_| !file.damaged)?;
        let script = self.parse(file)?;
        let title = &self.course.turn.lesson.title;
        let moves: String = self
            .course
            .sheet
            .session
            .moves()
            .iter()
            .map(|played| format!("  {played}\n"))
            .collect();
        let block = format!("answer {} {{\n{moves}}}", quoted(&title.en));
        match place_for(title, &script)? {
            Some(old) => text.replace_range(old, &block),
            None if text.is_empty() => text = block + "\n",
            None => text = format!("{}\n\n{block}\n", text.trim_end()),
        }
        Some(text)
    }
}

/// The block of plain moves that the answer replaces, if there is one. There is no place at all in a
/// script, or beside a program for the same exercise.
fn place_for(title: &Sentence<String>, script: &[Statement]) -> Option<Option<Range<usize>>> {
    let mut place = None;
    for statement in script {
        match &statement.kind {
            StatementKind::Answer(answer)
                if [&title.en, &title.zh].iter().any(|title| **title == *answer.0.text) =>
            {
                place = Some(answer.1.iter().all(is_plain_move).then(|| statement.span.range())?);
            }
            StatementKind::Exercise(_) | StatementKind::Broken(_) => return None,
            _ if is_shared(statement) => return None,
            _ => {}
        }
    }
    Some(place)
}

fn is_plain_move(statement: &Statement) -> bool {
    let StatementKind::Move(_, operands) = &statement.kind else { return false };
    operands.iter().all(|operand| matches!(operand.kind, ExpressionKind::Integer(_)))
}
