//! Free stacks of any pieces, and the board of every puzzle that is written in piles.

mod definition;
mod draft;
mod error;
mod labels;

use std::sync::Arc;

pub use definition::{ActionHead, Definition, Outline};
pub(super) use draft::EditLog;
pub use draft::{Draft, Refusal, Rewrite};
pub use error::{StackLayoutError, StackMoveError};
use labels::Labels;

use super::error::{Quantity, sized};
use super::puzzle::{Description, Look, Practice, RowKind};
use super::rules::{Rules, UndoLog};
use super::{
    Board, BoardError, Form, Holds, Label, Layout, LayoutError, Move, MoveError, Piece, Puzzle,
    Row, WrittenMove,
};
use crate::limits;
use crate::text::{Bilingual, Glossary};

pub(super) const DESCRIPTION: Description = Description {
    puzzle: Puzzle::Stacks,
    family: Puzzle::Stacks,
    noun: Bilingual { en: "stacks", zh: "栈" },
    rule: Bilingual {
        en: "A top piece may go to any stack that has room.",
        zh: "栈顶的物品可以移到任何还有空位的栈上。",
    },
    keywords: "stacks",
    sample: "stacks { 1: a b; 2: }",
    rows: RowKind::Stacks,
    look: Look::Blocks,
    own_goal: None,
    practice: Practice {
        statement: "stacks { 1: 1; 2: }",
        board: || {
            let layout = Layout::of_rows(Puzzle::Stacks, [vec![Label::Number(1)], Vec::new()]);
            Stacks::new(&layout, None, None).map(Board::Stacks).map_err(|error| *error.cause)
        },
    },
};

/// Numbered stacks, whose pieces may repeat.
#[derive(Clone, Debug)]
pub struct Stacks {
    rows: Vec<Row>,
    pieces: usize,
    labels: Arc<Labels>,
    /// How many pieces each stack holds, unless there is no limit.
    limits: Option<Arc<[usize]>>,
    definition: Option<Arc<dyn Definition>>,
    pub(super) glossary: Glossary,
}

impl Stacks {
    /// A board of the puzzle that `definition` gives, or else of free stacks. A stack that the layout
    /// skips is empty.
    pub fn new(
        layout: &Layout,
        holds: Option<&Holds>,
        definition: Option<Arc<dyn Definition>>,
    ) -> Result<Self, LayoutError> {
        let captions = definition.as_ref().map_or(0, |own| own.outline().captions.len());
        Ok(Self { definition, ..Self::free(layout, holds, captions)? })
    }

    /// A board without a puzzle. If there are `captions`, it has a stack for each.
    pub fn free(
        layout: &Layout,
        holds: Option<&Holds>,
        captions: usize,
    ) -> Result<Self, LayoutError> {
        let count = match (holds.and_then(Holds::rows), captions) {
            (None, 0) => layout.last_row(),
            (Some(listed), 1..) if listed != captions => {
                return Err(BoardError::from(StackLayoutError::Unlike { listed, captions }).into());
            }
            (listed, _) => listed.unwrap_or(captions) as i64,
        };
        let count = sized(Quantity::Stacks, count, 1..=limits::PEGS)?;
        let pieces = sized(Quantity::Pieces, layout.items().count() as i64, 0..=limits::BALLS)?;
        let labels = Labels::sorted(layout.items().map(|(_, label)| label));
        let named = layout.arrange(Puzzle::Stacks, count, |label| labels.piece(label))?;
        let rows: Vec<Row> = named.into_iter().map(Option::unwrap_or_default).collect();
        let limits = holds.map(|holds| holds.fitted(&rows, layout, Puzzle::Stacks)).transpose()?;
        Ok(Self { rows, pieces, labels: Arc::new(labels), limits, definition: None, glossary: &[] })
    }

    /// The puzzle that is played on it, unless the stacks are free.
    pub fn definition(&self) -> Option<&Arc<dyn Definition>> {
        self.definition.as_ref()
    }

    fn outline(&self) -> Option<&Outline> {
        self.definition.as_deref().map(Definition::outline)
    }

    /// Whether its moves are a puzzle's actions, rather than the plain move.
    pub(super) fn has_actions(&self) -> bool {
        self.outline().is_some_and(|outline| !outline.actions.is_empty())
    }

    /// Lets a goal name the pieces of `layout`, if an action could make them.
    pub(super) fn introduce(&mut self, layout: &Layout) {
        if self.has_actions() {
            for (_, label) in layout.items() {
                self.intern(label);
            }
        }
    }

    fn intern(&mut self, label: &Label) -> Piece {
        self.labels.find(label).unwrap_or_else(|| Arc::make_mut(&mut self.labels).add(label))
    }

    /// Takes over the labels of a later position of the same game, which has met more pieces.
    pub(super) fn adopt_labels(&mut self, later: &Self) {
        self.labels = Arc::clone(&later.labels);
    }

    /// The bytes that its labels hold.
    pub(super) fn label_bytes(&self) -> usize {
        self.labels.bytes()
    }

    fn shift(&mut self, source: usize, target: usize) -> usize {
        let piece = self.rows[source].pop();
        self.rows[target].extend(piece);
        1
    }
}

impl PartialEq for Stacks {
    fn eq(&self, other: &Self) -> bool {
        let are_alike = |(one, two): (&Row, &Row)| {
            one.iter().map(|&own| self.label(own)).eq(two.iter().map(|&own| other.label(own)))
        };
        self.saved_form() == other.saved_form()
            && self.rows.len() == other.rows.len()
            && self.rows.iter().zip(&other.rows).all(are_alike)
    }
}

impl Eq for Stacks {}

impl Rules for Stacks {
    fn description(&self) -> &'static Description {
        &DESCRIPTION
    }

    fn look(&self) -> Look {
        self.outline().map_or(DESCRIPTION.look, |outline| outline.look)
    }

    fn rows(&self) -> &[Row] {
        &self.rows
    }

    fn pieces(&self) -> usize {
        self.pieces
    }

    fn kinds(&self) -> usize {
        self.labels.count()
    }

    fn row_height(&self) -> Option<usize> {
        self.limits.as_ref()?.iter().copied().max()
    }

    fn row_limit(&self, index: usize) -> Option<usize> {
        Some(self.limits.as_ref()?[index])
    }

    fn saved_form(&self) -> (String, usize) {
        let name = self.outline().map(|outline| outline.name.to_string());
        let holds = self.limits.as_deref().map(|limits| Holds::of(limits).to_string());
        let words = [Some(DESCRIPTION.keywords.to_owned()), name, holds];
        (words.into_iter().flatten().collect::<Vec<_>>().join(" "), 0)
    }

    fn glossary(&self) -> Glossary {
        self.glossary
    }

    fn label(&self, piece: Piece) -> Label {
        self.labels.label(piece).clone()
    }

    fn piece(&self, label: &Label) -> Result<Piece, BoardError> {
        self.labels.piece(label)
    }

    fn text_bytes(&self) -> usize {
        self.rows.iter().flatten().map(|&piece| self.labels.text_bytes(piece) + 1).sum()
    }

    fn read_move(&self, form: Form, source: i64, target: i64) -> Result<Move, MoveError> {
        match self.outline() {
            Some(outline) if !outline.has_move() => {
                Err(StackMoveError::NoMove { usages: outline.usages() }.into())
            }
            _ => self.puzzle().move_between_rows(form, [source, target], self.rows.len()),
        }
    }

    fn written(&self, played: Move) -> WrittenMove {
        match (played.form, self.outline()) {
            (Form::Action(index), Some(outline)) => {
                let ActionHead { name, parameters } = &outline.actions[usize::from(index)];
                let arguments = played.arguments(parameters.len()).collect();
                WrittenMove::Action { name: Arc::clone(name), arguments }
            }
            _ => played.numbered(),
        }
    }

    /// The plain move. [`Board`] hands an action to its puzzle's code.
    fn make(&mut self, next: Move, _: &mut UndoLog) -> Result<usize, MoveError> {
        let (source, target) = self.rows_of(next);
        let error = match self.row_limit(target) {
            _ if source == target => StackMoveError::Same { stack: source + 1 },
            _ if self.rows[source].is_empty() => StackMoveError::Empty { stack: source + 1 },
            Some(limit) if self.rows[target].len() == limit => {
                StackMoveError::Full { stack: target + 1, limit }
            }
            _ => return Ok(self.shift(source, target)),
        };
        Err(error.into())
    }

    fn take_back(&mut self, last: Move, undo_log: &mut UndoLog) -> usize {
        if self.has_actions() {
            return undo_log.edits.take_back(self);
        }
        let (source, target) = self.rows_of(last);
        self.shift(target, source)
    }

    fn rearrange(&mut self, fill: &mut dyn FnMut(&mut [Row])) {
        fill(&mut self.rows);
        self.pieces = self.rows.iter().map(Vec::len).sum();
    }
}
