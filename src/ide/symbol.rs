//! A variable or a procedure, wherever it is written in files that import each other.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::{Analysis, Occurrence};
use crate::compile::NameKind;
use crate::source::{Source, Span};

/// The occurrences of one thing.
pub struct Symbol {
    pub(super) spelling: String,
    /// The files in which it occurs, by their identities.
    pub files: BTreeMap<PathBuf, FileUses>,
    /// The readings that it occurs in. The first is where it was asked about.
    pub(super) analyses: Vec<Rc<Analysis>>,
}

/// A file in which a symbol occurs.
pub struct FileUses {
    pub source: Arc<Source>,
    /// By their first bytes. Each span belongs to the analysis that found it, so only its bytes count.
    occurrences: BTreeMap<usize, Occurrence>,
}

impl FileUses {
    pub fn occurrences(&self) -> impl Iterator<Item = &Occurrence> {
        self.occurrences.values()
    }

    pub fn ranges(&self) -> impl Iterator<Item = Range<usize>> {
        self.occurrences().map(|occurrence| occurrence.span.range())
    }
}

impl Symbol {
    /// What a `name` of `own` stands for, where `others` are files that may import it.
    pub fn of(name: Occurrence, own: Rc<Analysis>, others: impl Iterator<Item = Analysis>) -> Self {
        let spelling = own.sources.text(name.span).to_owned();
        let has_name = |other: &Analysis| {
            other.names().all().any(|occurrence| other.sources.text(occurrence.span) == spelling)
        };
        let mut analyses = vec![Rc::clone(&own)];
        analyses.extend(others.filter(has_name).map(Rc::new));
        let mut symbol = Self { spelling, files: BTreeMap::new(), analyses: Vec::new() };
        symbol.add(&own, vec![name.span]);
        // What one reading adds may tie in another that has had its turn.
        let mut has_grown = analyses.len() > 1;
        while std::mem::take(&mut has_grown) {
            for analysis in &analyses {
                has_grown |= symbol.add(analysis, symbol.spans_in(analysis));
            }
        }
        analyses.retain(|analysis| !symbol.spans_in(analysis).is_empty());
        Self { analyses, ..symbol }
    }

    /// Adds all that is related to some spans, and returns whether any of it is new.
    fn add(&mut self, analysis: &Analysis, spans: Vec<Span>) -> bool {
        let mut has_grown = false;
        for occurrence in analysis.names().related(spans) {
            let Span { source, .. } = occurrence.span;
            let uses =
                self.files.entry(analysis.identity(source).to_owned()).or_insert_with(|| {
                    FileUses {
                        source: Arc::clone(analysis.sources.get(source)),
                        occurrences: BTreeMap::new(),
                    }
                });
            has_grown |=
                uses.occurrences.insert(occurrence.span.range().start, occurrence).is_none();
        }
        has_grown
    }

    /// Its known occurrences, as the spans of an analysis.
    pub(super) fn spans_in(&self, analysis: &Analysis) -> Vec<Span> {
        let ranges = |file: &Path| self.files.get(file).into_iter().flat_map(FileUses::ranges);
        let spans_of =
            |(id, _)| ranges(analysis.identity(id)).map(move |bytes| Span::new(id, bytes));
        analysis.sources.iter().flat_map(spans_of).collect()
    }
}

impl Analysis {
    /// Whether the file is within the limits, so that all of its names are known.
    pub fn is_whole(&self) -> bool {
        self.script.is_whole
    }

    /// All the occurrences of what `name` stands for, here and in the imports.
    pub fn namesakes(&self, name: Occurrence) -> Vec<Occurrence> {
        self.names().related([name.span])
    }

    /// Whether a file that imports these could use what `name` stands for.
    pub fn is_shared(&self, name: Occurrence) -> bool {
        let is_top = |kind| matches!(kind, NameKind::Global | NameKind::Procedure);
        self.namesakes(name).iter().any(|occurrence| is_top(occurrence.kind))
    }

    /// Where the name at a place is declared, or the start of what the `import` there reads.
    pub fn definition(&self, offset: usize) -> Option<Span> {
        let here = Span::new(self.own, offset..offset);
        let imported = self.imports.iter().find(|(statement, _)| statement.contains(here));
        let start = imported.map(|(_, source)| Span::new(*source, 0..0));
        start.or_else(|| Some(self.name_at(offset)?.declaration))
    }

    /// The place in the file that answers for `span`: itself, or the `import` that leads to it.
    pub fn in_own_file(&self, mut span: Span) -> Option<Span> {
        // A file's first importer was read before it, so this ends.
        while span.source != self.own {
            let mut earlier = self.imports.iter().take_while(|(at, _)| at.source < span.source);
            span = *earlier.find(|(_, source)| **source == span.source)?.0;
        }
        Some(span)
    }
}
