//! Makes one worksheet of a folder of them.

use std::path::{Path, PathBuf};

use alphanumeric_sort::compare_str;
use rustc_hash::{FxHashMap, FxHashSet};

use super::ExerciseError;
use super::answer::declared;
use super::error::WorksheetNote;
use super::stamp::has_stamp;
use crate::diagnostic::Problem;
use crate::engine::quoted;
use crate::eval::Session;
use crate::host::{Host, ReadOnlyHost};
use crate::limits::{self, Quota};
use crate::source::{FileError, IoReason, Source, SourceId, path_text, shown};
use crate::supervision::Supervisor;
use crate::syntax::tree::{Block, Statement};
use crate::syntax::{Mention, Token, TokenKind, tokens};
use crate::text::clip;
use crate::vocabulary::Builtin;

/// A script that imports the worksheets among the `files` of a folder, in the order of their names.
/// Answers and scripts are left out, and so are handouts unless there is nothing else.
pub fn folder_worksheet(
    folder: &Path,
    files: &[PathBuf],
    host: &mut dyn Host,
) -> Result<Source, Problem> {
    let mut found = Vec::new();
    for path in files {
        let name = path_text(path.file_name().unwrap_or_default());
        let has_ending = |ending| name.to_lowercase().ends_with(ending);
        if has_ending(".piles") || has_ending(".piles.txt") {
            let text = read(path, host)?.text;
            if has_exercise(&text) || only_imports(&text) {
                found.push((name, has_stamp(&text)));
            }
        } else if has_ending(".txt") && read(path, host).is_ok_and(|file| has_exercise(&file.text))
        {
            host.note(&WorksheetNote::FileLeftOut { file: clip(&name) });
        }
    }
    let has_masters = found.iter().any(|(_, is_handout)| !is_handout);
    found.retain(|(_, is_handout)| !(has_masters && *is_handout));
    found.sort_by(|(one, _), (other, _)| compare_str(one, other));
    if found.is_empty() {
        return Err(FileError::Read { path: shown(folder), reason: IoReason::NoWorksheet }.into());
    }
    let imports: Vec<_> =
        found.iter().map(|(name, _)| format!("import {}\n", quoted(name))).collect();
    require_apart(folder, &imports, host)?;
    Ok(script_in(folder, imports.concat()))
}

fn read(path: &Path, host: &mut dyn Host) -> Result<Source, FileError> {
    let limit = limits::SOURCE_BYTES;
    let bytes = host.read(path, limit).map_err(|error| FileError::reading(path, limit, &error))?;
    Ok(Source::new("", bytes))
}

/// A script that is named after a folder, and whose imports are found there.
fn script_in(folder: &Path, text: String) -> Source {
    Source { path: Some(folder.join("<folder>")), ..Source::new(&path_text(folder), text) }
}

fn code(text: &str) -> impl Iterator<Item = Token<'_>> {
    tokens(text, 0).filter(|token| token.is_in_statement())
}

/// It goes by tokens, so that a worksheet with a mistake is found, and reported later.
fn has_exercise(text: &str) -> bool {
    let is_title = |token: Token| matches!(token.kind, TokenKind::Text | TokenKind::OpenText);
    code(text).zip(code(text).skip(1)).any(|(word, next)| word.is("exercise") && is_title(next))
}

/// Whether a file only imports others and starts chapters, which is how a teacher gives them an order.
fn only_imports(text: &str) -> bool {
    code(text).next().is_some()
        && code(text)
            .all(|token| token.is_any(&["import", "chapter", ","]) || token.kind == TokenKind::Text)
}

/// Fails if one worksheet would silently change another, or repeat one of its exercises. Any other
/// clash is an error of the whole.
fn require_apart(folder: &Path, imports: &[String], host: &mut dyn Host) -> Result<(), Problem> {
    let mut session = Session::new(0, Quota::AUTHOR, Supervisor::default());
    let mut parse = |import: &String| {
        let id = session.add_source(script_in(folder, import.clone()));
        session.with(&mut ReadOnlyHost(host)).parse_with_imports(id).unwrap_or_default()
    };
    let scripts: Vec<Block> = imports.iter().map(&mut parse).collect();
    let names = |files: [SourceId; 2]| files.map(|id| clip(&session.sources().get(id).name));
    if let Some((title, files)) = shared_title(&scripts) {
        let [file, other] = names(files);
        return Err(ExerciseError::SharedTitle { title: clip(title), file, other }.into());
    }
    let Some((name, files)) = shared_name(&scripts) else { return Ok(()) };
    let [file, other] = names(files);
    Err(ExerciseError::SharedName { name: clip(name), file, other }.into())
}

/// A title that two files have, and those files.
fn shared_title(scripts: &[Block]) -> Option<(&str, [SourceId; 2])> {
    let mut owners = FxHashMap::default();
    scripts.iter().flatten().filter_map(Statement::exercise).find_map(|exercise| {
        let (title, file) = (&*exercise.title.text, exercise.title.span.source);
        let owner = *owners.entry(title).or_insert(file);
        (owner != file).then_some((title, [owner, file]))
    })
}

/// A name that one file declares or calls as a built-in function, and that another declares which it
/// does not import; and those files.
fn shared_name(scripts: &[Block]) -> Option<(&str, [SourceId; 2])> {
    let mut owners: FxHashMap<(&str, bool), FxHashSet<SourceId>> = FxHashMap::default();
    for statement in scripts.iter().flatten() {
        for name in declared(statement) {
            owners.entry(name).or_default().insert(statement.span.source);
        }
    }
    scripts.iter().find_map(|script| {
        let own: FxHashSet<_> = script.iter().map(|statement| statement.span.source).collect();
        script.iter().find_map(|statement| {
            exposed(statement).find_map(|name| {
                let other = owners.get(&name)?.difference(&own).min()?;
                Some((name.0, [statement.span.source, *other]))
            })
        })
    })
}

/// The names to which another file could give a new meaning.
fn exposed(statement: &Statement) -> impl Iterator<Item = (&str, bool)> {
    let mut built_in = Vec::new();
    statement.visit(&mut |mention| match mention {
        Mention::Function(name) if Builtin::named(name).is_some() => built_in.push((name, true)),
        _ => {}
    });
    declared(statement).chain(built_in)
}
