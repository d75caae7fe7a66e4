//! Picks out of an answer file the statements that answer one exercise.

use super::ExerciseError;
use crate::diagnostic::{Locate, Problem};
use crate::syntax::tree::{Block, Name, Statement, StatementKind};
use crate::syntax::{mistakes, reached};
use crate::text::{clip, closest};

/// The script that answers `title`, one of `titles`: a whole ordinary script, or the shared
/// statements, the answer's block and the `def`s that they reach. So a mistake elsewhere in the
/// file does it no harm.
pub fn select(file: &[Statement], title: &str, titles: &[&str]) -> Result<Block, Problem> {
    let answers: Vec<&(Name, Block)> = file.iter().filter_map(as_answer).collect();
    if answers.is_empty() && (titles.len() == 1 || file.iter().any(is_shared)) {
        return Ok(file.to_vec());
    }
    let mut matching = answers.iter().filter(|(name, _)| *name.text == *title);
    let (_, body) = matching.next().ok_or_else(|| missing(file, &answers, title, titles))?;
    if let Some((second, _)) = matching.next() {
        return Err(ExerciseError::AnsweredTwice { title: clip(title) }.at(second.span));
    }
    let own = || file.iter().filter(|statement| is_shared(statement)).chain(body);
    let needed = reached(file, |visitor| own().for_each(|statement| statement.visit(visitor)));
    Ok(needed.into_iter().map(|index| &file[index]).chain(own()).cloned().collect())
}

/// The broken statements outside any block, and the titles that no exercise has.
pub fn overlooked(file: &[Statement], titles: &[&str]) -> Vec<Problem> {
    let unknown = file
        .iter()
        .filter_map(as_answer)
        .map(|(name, _)| name)
        .filter(|name| !titles.contains(&&*name.text));
    let unknown =
        unknown.map(|name| ExerciseError::unknown_title(&name.text, titles).at(name.span));
    let broken = file
        .iter()
        .filter(|statement| statement.is_broken())
        .flat_map(|statement| mistakes(std::slice::from_ref(statement)));
    unknown.chain(broken).collect()
}

fn as_answer(statement: &Statement) -> Option<&(Name, Block)> {
    if let StatementKind::Answer(answer) = &statement.kind { Some(answer) } else { None }
}

/// Whether a top-level statement runs before every answer.
fn is_shared(statement: &Statement) -> bool {
    use StatementKind::*;
    !matches!(statement.kind, Answer(_) | Definition(_) | Exercise(_) | Broken(_))
}

/// The likeliest reason that no block has this title.
fn missing(
    file: &[Statement],
    answers: &[&(Name, Block)],
    title: &str,
    titles: &[&str],
) -> Problem {
    let mut unknown =
        answers.iter().map(|(name, _)| name).filter(|name| !titles.contains(&&*name.text));
    if let Some(name) =
        unknown.find(|name| closest(&name.text, titles.iter().copied()) == Some(title))
    {
        return ExerciseError::unknown_title(&name.text, titles).at(name.span);
    }
    let is_bad_head = |statement: &&Statement| match &statement.kind {
        StatementKind::Broken(broken) => broken.words.first().is_some_and(|word| {
            word.eq_ignore_ascii_case("answer") || closest(word, ["answer"]).is_some()
        }),
        _ => false,
    };
    let head = file
        .iter()
        .find(is_bad_head)
        .and_then(|head| mistakes(std::slice::from_ref(head)).into_iter().next());
    head.unwrap_or_else(|| Problem::new(ExerciseError::MissingAnswer { title: clip(title) }))
}
