//! Puts the editor's questions to an analysis, with places counted as the editor counts them.

use serde::Serialize;

use super::log::Log;
use super::notice::TextRange;
use crate::eval::{Scope, Value};
use crate::ide::{self, Analysis, Completion, Highlight, Hover};
use crate::source::{Source, Sources};
use crate::text::Utf16Index;
use crate::view::Article;

/// What could stand in a range that ends at the cursor.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Completions {
    range: TextRange,
    words: Vec<String>,
}

/// What there is to say of a word.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HoverText {
    range: TextRange,
    /// The help on a keyword or a built-in function.
    articles: Vec<Article>,
    /// The code that declares one of the user's own names.
    declaration: Option<String>,
}

pub fn highlight(text: &str) -> Vec<(TextRange, Highlight)> {
    let index = Utf16Index::new(text);
    let in_units = |(bytes, kind): (std::ops::Range<usize>, _)| {
        (
            TextRange { from: index.units_before(bytes.start), to: index.units_before(bytes.end) },
            kind,
        )
    };
    ide::highlight(text, &[]).into_iter().map(in_units).collect()
}

/// The analysis of a text in which `given` are variables.
fn analyse(source: Source, given: &[String], log: &mut Log) -> Analysis {
    let scope = Scope::default();
    given.iter().for_each(|name| scope.set(name, Value::default()));
    Analysis::of(source.into(), scope, log)
}

/// Logs a file's mistakes.
pub fn review(file: &str, given: &[String], log: &mut Log) {
    let Some(source) = log.open(file) else { return };
    analyse(source, given, log).reports.iter().for_each(|report| log.report(report));
}

pub fn complete(
    file: &str,
    text: String,
    offset: usize,
    given: &[String],
    log: &mut Log,
) -> Option<Completions> {
    let analysis = analyse(Source::file(file.into(), text.into_bytes()), given, log);
    let text = analysis.text();
    let end = Utf16Index::new(text).byte_at(offset);
    let (start, words) = match analysis.complete(end, &[])? {
        Completion::Words { start, words } => {
            (start, words.into_iter().map(|word| word.text).collect())
        }
        Completion::Path { start, .. } => {
            let names =
                log.virtual_files.names().filter(|name| name.starts_with(&text[start..end]));
            (start, names.cloned().collect())
        }
    };
    Some(Completions { range: TextRange::of(start..end, text.as_bytes()), words })
}

pub fn hover(file: &str, offset: usize, given: &[String], log: &mut Log) -> Option<HoverText> {
    let analysis = analyse(log.open(file)?, given, log);
    let (word, hover) =
        analysis.hover(Utf16Index::new(analysis.text()).byte_at(offset), log.locale())?;
    let (articles, declaration) = match hover {
        Hover::Help(topic) => (Article::all_on(topic, log.locale()), None),
        Hover::Declaration(code) => (Vec::new(), Some(code)),
    };
    Some(HoverText {
        range: TextRange::of(word, analysis.text().as_bytes()),
        articles,
        declaration,
    })
}

/// A file laid out, unless it has mistakes, which are told.
pub fn format(file: &str, log: &mut Log) -> Option<String> {
    let mut sources = Sources::default();
    let source = sources.add(log.open(file)?);
    log.ok_or_report(ide::format(&sources, source), &sources)
}
