//! Which names in a script and its imports stand for the same thing.

use std::collections::{BTreeMap, BTreeSet};

use crate::compile::{NameKind, References};
use crate::source::{SourceId, Span};

/// A place where one of the user's own names is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occurrence {
    pub span: Span,
    pub kind: NameKind,
    /// Where the name is declared, which may be here.
    pub declaration: Span,
}

impl Occurrence {
    pub fn is_declaration(&self) -> bool {
        self.span == self.declaration
    }
}

/// Every occurrence of the user's names. It is built from what the compiler noted, so that no rule of
/// scope is written twice.
#[derive(Default)]
pub struct NameIndex {
    occurrences: BTreeMap<Span, Occurrence>,
    /// Pairs of occurrences that stand for one thing, each both ways round.
    links: BTreeSet<(Span, Span)>,
    /// The occurrences in faulty code.
    pub guesses: Vec<Span>,
}

impl NameIndex {
    pub fn of(parts: &[References]) -> Self {
        let mut index = Self::default();
        parts.iter().for_each(|references| index.add(references));
        index
    }

    fn add(&mut self, references: &References) {
        self.guesses.extend(&references.guesses);
        for declared in &references.declarations {
            let span = declared.span;
            self.occurrences
                .insert(span, Occurrence { span, kind: declared.kind, declaration: span });
            self.link(span, declared.repeats.unwrap_or(span));
        }
        for (&span, &declaration) in &references.uses {
            let Some(&Occurrence { kind, .. }) = self.occurrences.get(&declaration) else {
                continue;
            };
            self.occurrences.entry(span).or_insert(Occurrence { span, kind, declaration });
            self.link(span, declaration);
        }
    }

    fn link(&mut self, one: Span, other: Span) {
        if one != other {
            self.links.extend([(one, other), (other, one)]);
        }
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = &Occurrence> {
        self.occurrences.values()
    }

    /// The name that holds the byte at `offset`, or ends just before it.
    pub fn at(&self, source: SourceId, offset: usize) -> Option<Occurrence> {
        let next = Span::new(source, offset + 1..offset + 1);
        let (span, occurrence) = self.occurrences.range(..next).next_back()?;
        span.contains(Span::new(source, offset..offset)).then_some(*occurrence)
    }

    /// Some occurrences, and all the others that stand for the same things, in order.
    pub fn related(&self, start: impl IntoIterator<Item = Span>) -> Vec<Occurrence> {
        let mut waiting = Vec::from_iter(start);
        let mut found = BTreeSet::new();
        while let Some(span) = waiting.pop() {
            if found.insert(span) {
                let later = self.links.range((span, Span::default())..);
                waiting.extend(later.take_while(|link| link.0 == span).map(|link| link.1));
            }
        }
        found.iter().filter_map(|span| self.occurrences.get(span)).copied().collect()
    }
}
