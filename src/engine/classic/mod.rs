//! The blocks world of AI courses: named blocks, moved one at a time, on a table with room for all.

mod error;
mod names;
mod stacking;

use std::sync::Arc;

use error::Support;
pub use error::{LiftError, TowerError};
use indexmap::IndexSet;
pub use names::{ANYTHING, TABLE, operand, stands_for_itself};
pub use stacking::{Fact, Stacking};

use super::error::{Quantity, sized};
use super::puzzle::{Description, Look, RowKind};
use super::rules::{BlockWorld, Lift, Rules, UndoLog};
use super::{
    BoardError, Form, Label, Layout, LayoutError, Move, MoveError, Piece, Puzzle, Row, RowGoal,
    WrittenMove,
};
use crate::limits;
use crate::text::{Bilingual, Excerpt};

pub(super) const DESCRIPTION: Description = Description {
    puzzle: Puzzle::Classic,
    noun: Bilingual { en: "classic blocks", zh: "经典积木" },
    rule: Bilingual {
        en: "A block with nothing on it may go onto another such block, or onto the table.",
        zh: "上面没有东西的积木才能移动，可以放到另一块这样的积木上，或者放到桌面上。",
    },
    keywords: "blocks classic",
    sample: "blocks classic { A C; B }",
    rows: RowKind::Towers,
    look: Look::Blocks,
    ..super::blocks::DESCRIPTION
};

/// Towers of named blocks. A tower is the row of its bottom block, so a block that goes onto the
/// table goes to its own row, and such a move has the block as its own target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Classic {
    rows: Vec<Row>,
    /// Each block's row and level.
    places: Vec<(u32, u32)>,
    /// In the order in which people sort them.
    names: Arc<IndexSet<Label>>,
}

impl Classic {
    /// Blocks `B1` to `BN`, all on the table.
    pub fn numbered(size: i64) -> Result<Self, BoardError> {
        let size = sized(Quantity::Blocks, size, 1..=limits::BLOCKS)?;
        Ok(Self::on_table(
            (1..=size).map(|number| Label::Name(format!("B{number}").into())).collect(),
        ))
    }

    pub fn from_layout(layout: &Layout) -> Result<Self, LayoutError> {
        sized(Quantity::Blocks, layout.items().count() as i64, 1..=limits::BLOCKS)?;
        let blocks = Self::on_table(names::collect(layout)?);
        let tower = |(_, labels): &(i64, Vec<Label>)| {
            labels.iter().filter_map(|label| blocks.find(label)).collect()
        };
        Ok(blocks.stacked(layout.0.iter().map(tower)))
    }

    fn on_table(names: IndexSet<Label>) -> Self {
        let blocks = 0..names.len() as Piece;
        Self {
            rows: blocks.clone().map(|block| vec![block]).collect(),
            places: blocks.map(|block| (block, 0)).collect(),
            names: Arc::new(names),
        }
    }

    /// This board's blocks, arranged in towers that hold each of them once.
    pub(super) fn stacked(&self, towers: impl IntoIterator<Item = Row>) -> Self {
        let mut blocks = Self {
            rows: vec![Row::new(); self.size()],
            places: self.places.clone(),
            names: Arc::clone(&self.names),
        };
        for tower in towers {
            tower.iter().for_each(|&block| blocks.put(block, tower[0] as usize));
        }
        blocks
    }

    pub fn size(&self) -> usize {
        self.places.len()
    }

    /// The towers, each at the index of its bottom block. The other rows are empty.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// What users call a block.
    pub fn name(&self, block: Piece) -> &Label {
        &self.names[block as usize]
    }

    fn quote(&self, block: Piece) -> Excerpt {
        self.name(block).clipped()
    }

    /// The block called `name`, if there is one.
    pub fn find(&self, name: &Label) -> Option<Piece> {
        self.names.get_index_of(name).map(|block| block as Piece)
    }

    /// The block that users call `name`.
    pub fn block(&self, name: &Label) -> Result<Piece, MoveError> {
        self.find(name).ok_or_else(|| names::unknown(name, &self.names).into())
    }

    /// The row of a block, and its level there.
    pub fn place(&self, block: Piece) -> (usize, usize) {
        let (row, level) = self.places[block as usize];
        (row as usize, level as usize)
    }

    /// The blocks below `block` and those above it.
    pub fn around(&self, block: Piece) -> (&[Piece], &[Piece]) {
        let (row, level) = self.place(block);
        (&self.rows[row][..level], &self.rows[row][level + 1..])
    }

    /// The block that `block` rests on, unless it is on the table.
    pub fn support(&self, block: Piece) -> Option<Piece> {
        self.around(block).0.last().copied()
    }

    /// The block that rests on `block`.
    pub fn cover(&self, block: Piece) -> Option<Piece> {
        self.around(block).1.first().copied()
    }

    /// The move with these words and names.
    pub fn read_named(
        &self,
        form: Form,
        source: &Label,
        target: &Label,
    ) -> Result<Move, MoveError> {
        if form != Form::ONTO {
            return Err(LiftError::OtherForm { form }.into());
        }
        let block = self.block(source)?;
        match self.find(target) {
            Some(same) if same == block => {
                Err(LiftError::OntoItself { block: self.quote(block) }.into())
            }
            None if !target.text().eq_ignore_ascii_case(TABLE) => {
                Err(names::unknown(target, &self.names).into())
            }
            support => Ok(Move::lift(block, support)),
        }
    }

    /// Plays a move, if both its blocks are uncovered.
    pub fn play(&mut self, next: Move) -> Result<(), LiftError> {
        let block = next.source;
        let obstacle =
            |block| self.cover(block).map(|cover| (self.label(block), self.quote(cover)));
        if self.support(block) == next.landing() {
            return Err(LiftError::AlreadyThere {
                block: self.quote(block),
                place: self.footing(next.landing()),
            });
        }
        if let Some((block, cover)) = obstacle(block) {
            return Err(LiftError::Covered { block, cover });
        }
        if let Some((block, cover)) = next.landing().and_then(obstacle) {
            return Err(LiftError::Occupied { block, cover });
        }
        self.shift(block, self.rows_of(next).1);
        Ok(())
    }

    fn footing(&self, support: Option<Piece>) -> Support {
        support.map_or(Support::Table, |block| Support::Block { block: self.quote(block) })
    }

    /// Moves an uncovered block to the top of a row.
    fn shift(&mut self, block: Piece, row: usize) {
        let (origin, _) = self.place(block);
        self.rows[origin].pop();
        self.put(block, row);
    }

    fn put(&mut self, block: Piece, row: usize) {
        self.places[block as usize] = (row as u32, self.rows[row].len() as u32);
        self.rows[row].push(block);
    }
}

impl BlockWorld for Classic {
    fn block_called(&self, label: &Label) -> Result<Piece, MoveError> {
        self.block(label)
    }

    fn row_of(&self, block: Piece) -> usize {
        self.place(block).0
    }

    fn neighbours(&self, block: Piece) -> (&[Piece], &[Piece]) {
        self.around(block)
    }
}

impl Rules for Classic {
    fn description(&self) -> &'static Description {
        &DESCRIPTION
    }

    fn as_block_world(&self) -> Option<&dyn BlockWorld> {
        Some(self)
    }

    fn rows(&self) -> &[Row] {
        &self.rows
    }

    fn pieces(&self) -> usize {
        self.size()
    }

    fn label(&self, piece: Piece) -> Label {
        self.name(piece).clone()
    }

    fn piece(&self, label: &Label) -> Result<Piece, BoardError> {
        Ok(self.block(label)?)
    }

    fn text_bytes(&self) -> usize {
        self.names.iter().map(|name| name.text().len() + 1).sum()
    }

    fn anchor(&self, index: usize) -> (usize, usize) {
        self.place(index as Piece)
    }

    fn read_named_move(
        &self,
        form: Form,
        source: &Label,
        target: &Label,
    ) -> Result<Move, MoveError> {
        self.read_named(form, source, target)
    }

    fn read_move(&self, form: Form, source: i64, target: i64) -> Result<Move, MoveError> {
        self.read_named(form, &Label::Number(source), &Label::Number(target))
    }

    fn written(&self, played: Move) -> WrittenMove {
        let target =
            played.landing().map_or_else(|| Label::Name(TABLE.into()), |block| self.label(block));
        WrittenMove::Move { form: played.form, operands: [self.label(played.source), target] }
    }

    fn make(&mut self, next: Move, undo_log: &mut UndoLog) -> Result<usize, MoveError> {
        let (origin, _) = self.places[next.source as usize];
        self.play(next)?;
        undo_log.push_lift(Lift { block: next.source, origin });
        Ok(1)
    }

    fn take_back(&mut self, _: Move, undo_log: &mut UndoLog) -> usize {
        let Some(Lift { block, origin }) = undo_log.lifts.pop() else { return 0 };
        self.shift(block, origin as usize);
        1
    }

    fn candidates(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        let tops = || self.rows.iter().filter_map(|tower| tower.last().copied());
        let lifts = move |block| {
            let others = tops().filter(move |&other| other != block).map(Some);
            let table = self.support(block).map(|_| None);
            table.into_iter().chain(others).map(move |support| Move::lift(block, support))
        };
        Box::new(tops().flat_map(lifts))
    }

    fn rearrange(&mut self, fill: &mut dyn FnMut(&mut [Row])) {
        fill(&mut self.rows);
        for (row, tower) in (0..).zip(&self.rows) {
            for (level, &block) in (0..).zip(tower) {
                self.places[block as usize] = (row, level);
            }
        }
    }

    fn rows_of(&self, next: Move) -> (usize, usize) {
        let reached = next.landing().map_or(next.source as usize, |support| self.place(support).0);
        (self.place(next.source).0, reached)
    }

    fn read_goal(&self, layout: &Layout) -> Result<RowGoal, LayoutError> {
        Ok(Stacking::of_layout(layout, self)?.goal())
    }
}
