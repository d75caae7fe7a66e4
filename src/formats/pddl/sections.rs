//! Finds a problem in a file, and takes it apart into its sections.

use super::PddlError;
use super::lists::SExpression;
use crate::diagnostic::{Locate, Problem};
use crate::source::Span;
use crate::text::clip;

/// The sections that say nothing about a shortest plan.
const IGNORED: &[&str] = &["problem", ":requirements", ":metric", ":length"];

/// What a problem says.
pub struct Sections<'a> {
    pub domain: &'a SExpression<'a>,
    /// Each with its type, which is empty if it has none.
    pub objects: Vec<(&'a SExpression<'a>, &'a str)>,
    /// The facts of the start, and those of the goal.
    pub start: Vec<&'a SExpression<'a>>,
    pub goal: Vec<&'a SExpression<'a>>,
}

impl<'a> Sections<'a> {
    /// The one problem among all that a file holds. `beginning` is where the file starts.
    pub fn of(file: &'a [SExpression<'a>], beginning: Span) -> Result<Self, Problem> {
        let parts = problem(file, beginning)?;
        let known = [":domain", ":objects", ":init", ":goal"];
        let is_known = |part: &&SExpression| {
            known.iter().chain(IGNORED).any(|word| part.after(word).is_some())
        };
        if let Some(other) = parts.iter().find(|part| !is_known(part)) {
            let head = other.items.first().unwrap_or(other);
            let is_section = head.word.starts_with(':');
            let error = if is_section {
                PddlError::Unsupported { word: clip(head.word) }
            } else {
                PddlError::Stray
            };
            return Err(error.at(head.span));
        }
        let section = |section: &'static str| {
            let mut bodies = parts.iter().filter_map(|part| part.after(section)).peekable();
            bodies.peek().ok_or_else(|| PddlError::NoSection { section }.at(parts[0].span))?;
            Ok::<_, Problem>(bodies.flatten())
        };
        let unnamed = || PddlError::NoSection { section: ":domain" }.at(parts[0].span);
        Ok(Self {
            domain: section(":domain")?.next().ok_or_else(unnamed)?,
            objects: typed(section(":objects")?),
            start: section(":init")?.flat_map(conjuncts).collect(),
            goal: section(":goal")?.flat_map(conjuncts).collect(),
        })
    }
}

/// What follows the problem's `define`. Its domain may stand beside it.
fn problem<'a>(
    file: &'a [SExpression<'a>],
    beginning: Span,
) -> Result<&'a [SExpression<'a>], Problem> {
    let mut others = file.iter().filter(|item| defined(item, "domain").is_none());
    let parts = match (others.next(), file.first()) {
        (Some(first), _) => {
            defined(first, "problem").ok_or_else(|| PddlError::NoProblem.at(opening(first)))?
        }
        (None, Some(domain)) => return Err(PddlError::OnlyDomain.at(domain.items[1].span)),
        (None, None) => return Err(PddlError::NoProblem.at(beginning)),
    };
    others.next().map_or(Ok(parts), |more| Err(PddlError::Stray.at(opening(more))))
}

/// What follows the `define` of a domain or of a problem, whichever `kind` says.
pub fn defined<'a>(item: &'a SExpression<'a>, kind: &str) -> Option<&'a [SExpression<'a>]> {
    item.after("define")
        .filter(|parts| parts.first().is_some_and(|head| head.after(kind).is_some()))
}

/// The first word of a list, which is as much as needs marking.
fn opening(item: &SExpression) -> Span {
    item.items.first().unwrap_or(item).span
}

/// The names in `a b - block`, each with its type.
pub fn typed<'a>(
    mut items: impl Iterator<Item = &'a SExpression<'a>>,
) -> Vec<(&'a SExpression<'a>, &'a str)> {
    let mut names = Vec::new();
    let mut untyped = Vec::new();
    while let Some(item) = items.next() {
        let kind = match item.word.strip_prefix('-') {
            Some("") => items.next().map_or("", |kind| kind.word),
            Some(kind) => kind,
            None => {
                untyped.push(item);
                continue;
            }
        };
        names.extend(untyped.drain(..).map(|name| (name, kind)));
    }
    names.into_iter().chain(untyped.into_iter().map(|name| (name, ""))).collect()
}

/// The facts of a formula, with any `and` taken apart.
pub fn conjuncts<'a>(formula: &'a SExpression<'a>) -> Vec<&'a SExpression<'a>> {
    match formula.after("and") {
        Some(parts) => parts.iter().flat_map(conjuncts).collect(),
        None if formula.word.is_empty() && formula.items.is_empty() => Vec::new(),
        None => vec![formula],
    }
}
