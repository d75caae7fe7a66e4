//! The labels that the pieces of some stacks have had. An action may add to them.

use std::collections::BTreeSet;
use std::sync::Arc;

use foldhash::HashMap;

use super::StackLayoutError;
use crate::engine::{BoardError, Label, Piece};
use crate::limits;
use crate::text::clip;

/// Each label once. A piece is an index into them.
#[derive(Clone, Debug, Default)]
pub struct Labels {
    all: Vec<Label>,
    numbers: HashMap<i64, Piece>,
    names: HashMap<Arc<str>, Piece>,
    name_bytes: usize,
}

impl Labels {
    pub fn sorted<'a>(labels: impl Iterator<Item = &'a Label>) -> Self {
        let mut sorted = Self::default();
        for label in labels.collect::<BTreeSet<_>>() {
            sorted.add(label);
        }
        sorted
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn label(&self, piece: Piece) -> &Label {
        &self.all[piece as usize]
    }

    /// The most bytes that a piece takes as text.
    pub fn text_bytes(&self, piece: Piece) -> usize {
        match self.label(piece) {
            Label::Number(_) => 20,
            Label::Name(name) => name.len() + 2,
        }
    }

    pub fn bytes(&self) -> usize {
        const BYTES_PER_LABEL: usize = 100;
        BYTES_PER_LABEL * self.count() + self.name_bytes
    }

    pub fn find(&self, label: &Label) -> Option<Piece> {
        match label {
            Label::Number(number) => self.find_number(*number),
            Label::Name(name) => self.find_name(name),
        }
    }

    /// Pieces are mostly numbered in a row, and are then found without hashing.
    #[inline]
    pub fn find_number(&self, number: i64) -> Option<Piece> {
        if let Some(&Label::Number(first)) = self.all.first()
            && let Ok(guess) = Piece::try_from(number.wrapping_sub(first))
            && matches!(self.all.get(guess as usize), Some(&Label::Number(own)) if own == number)
        {
            return Some(guess);
        }
        self.numbers.get(&number).copied()
    }

    pub fn find_name(&self, name: &str) -> Option<Piece> {
        self.names.get(name).copied()
    }

    pub fn piece(&self, label: &Label) -> Result<Piece, BoardError> {
        self.find(label).ok_or_else(|| {
            let known: Vec<String> = self.all.iter().take(30).map(Label::to_string).collect();
            let known = clip(&known.join(", "));
            StackLayoutError::NoSuchPiece { label: label.clipped(), known }.into()
        })
    }

    /// Adds a label that is not there yet.
    pub fn add(&mut self, label: &Label) -> Piece {
        let piece = self.all.len() as Piece;
        limits::grow(&mut self.all, 1);
        self.all.push(label.clone());
        match label {
            Label::Number(number) => self.numbers.insert(*number, piece),
            Label::Name(name) => {
                self.name_bytes += name.len();
                self.names.insert(Arc::clone(name), piece)
            }
        };
        piece
    }

    /// Forgets all but the first `count`.
    pub fn truncate(&mut self, count: usize) {
        for label in self.all.drain(count..) {
            match label {
                Label::Number(number) => self.numbers.remove(&number),
                Label::Name(name) => {
                    self.name_bytes -= name.len();
                    self.names.remove(&name)
                }
            };
        }
    }
}
