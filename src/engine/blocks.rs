//! UVa 101's blocks world.

use rustc_hash::FxHashSet;

use super::error::{Quantity, sized};
use super::puzzle::{Description, Look, Practice, RowKind};
use super::rules::{BlockWorld, Lift, Rules, UndoLog};
use super::{
    Board, BoardError, Carried, Carry, Form, Label, Layout, LayoutError, Move, MoveError, Piece,
    Place, Puzzle, Row, Verb,
};
use crate::limits;
use crate::text::Bilingual;

pub(super) const DESCRIPTION: Description = Description {
    puzzle: Puzzle::Blocks,
    family: Puzzle::Blocks,
    noun: Bilingual { en: "blocks", zh: "方块" },
    rule: Bilingual {
        en: "`move` and `onto` send the blocks above home; `pile` and `over` do not.",
        zh: "`move` 和 `onto` 会把上面的方块放回原位，`pile` 和 `over` 不会。",
    },
    keywords: "blocks",
    sample: "blocks 10",
    rows: RowKind::Positions,
    look: Look::Blocks,
    own_goal: None,
    practice: Practice { statement: "blocks 10", board: || Blocks::at_home(10).map(Board::Blocks) },
};

/// Numbered blocks in piles. A position is empty or has its own block at the bottom.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blocks {
    rows: Vec<Row>,
    positions: Vec<u32>,
}

impl Blocks {
    /// Blocks `0..size`, each at its own position.
    pub fn at_home(size: i64) -> Result<Self, BoardError> {
        let size = sized(Quantity::Blocks, size, 1..=limits::BLOCKS)? as Piece;
        Ok(Self {
            rows: (0..size).map(|block| vec![block]).collect(),
            positions: (0..size).collect(),
        })
    }

    /// A board with the layout's piles, and the other blocks at home. Without a size, the highest number decides.
    pub fn from_layout(size: Option<i64>, layout: &Layout) -> Result<Self, LayoutError> {
        let size = size.map_or_else(|| highest_number(layout) + 1, i128::from);
        let size = sized(Quantity::Blocks, size, 1..=limits::BLOCKS)?;
        let mut placed = vec![false; size];
        let named = layout.arrange(Puzzle::Blocks, size, |label| {
            let block = labelled_block(label, size)?;
            if std::mem::replace(&mut placed[block as usize], true) {
                Err(BoardError::RepeatedBlock { block })
            } else {
                Ok(block)
            }
        })?;
        let rows = named.into_iter().enumerate().map(|(position, row)| {
            complete_row(position, row, placed[position])
                .map_err(|error| layout.spot_of_row(position).blame(error))
        });
        Ok(Self::from_rows(rows.collect::<Result<_, _>>()?))
    }

    /// The board of rows that are known to be legal.
    pub(super) fn from_rows(rows: Vec<Row>) -> Self {
        let mut positions = vec![0; rows.len()];
        for (position, row) in rows.iter().enumerate() {
            for &block in row {
                positions[block as usize] = position as u32;
            }
        }
        Self { rows, positions }
    }

    /// The piles, by position.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn size(&self) -> usize {
        self.rows.len()
    }

    /// The block that a user calls `number`.
    pub fn block(&self, number: i64) -> Result<Piece, MoveError> {
        numbered_block(number, self.size())
    }

    /// The position whose pile holds `block`.
    pub fn position(&self, block: Piece) -> usize {
        self.positions[block as usize] as usize
    }

    /// The blocks below `block` and those above it.
    pub fn around(&self, block: Piece) -> (&[Piece], &[Piece]) {
        let row = &self.rows[self.position(block)];
        let level = row.iter().rposition(|&other| other == block).unwrap_or(0);
        (&row[..level], &row[level + 1..])
    }

    /// Plays a command and returns how many blocks it moved: none if both are in one pile.
    pub fn play(&mut self, verb: Verb, source: Piece, place: Place, target: Piece) -> usize {
        self.play_recording(verb, source, place, target, |_| ())
    }

    fn play_recording(
        &mut self,
        verb: Verb,
        source: Piece,
        place: Place,
        target: Piece,
        mut record: impl FnMut(Lift),
    ) -> usize {
        let origin = self.position(source);
        let destination = self.position(target);
        if origin == destination {
            return 0;
        }
        let mut moved = 0;
        if verb == Verb::Move {
            moved += self.uncover(source, &mut record);
        }
        if place == Place::Onto {
            moved += self.uncover(target, &mut record);
        }
        record(Lift { block: source, origin: origin as u32 });
        moved + self.carry(source, destination)
    }

    /// Sends home the blocks above `block`.
    fn uncover(&mut self, block: Piece, record: &mut impl FnMut(Lift)) -> usize {
        let origin = self.position(block);
        let mut moved = 0;
        while let Some(top) = self.rows[origin].pop_if(|top| *top != block) {
            self.rows[top as usize].push(top);
            self.positions[top as usize] = top;
            record(Lift { block: top, origin: origin as u32 });
            moved += 1;
        }
        moved
    }

    /// Puts `block` and all above it on the pile at `destination`.
    fn carry(&mut self, block: Piece, destination: usize) -> usize {
        let origin = self.position(block);
        let Ok([from, to]) = self.rows.get_disjoint_mut([origin, destination]) else { return 0 };
        let level = from.iter().rposition(|&other| other == block).unwrap_or(0);
        let moved = from.len() - level;
        for &carried in &from[level..] {
            self.positions[carried as usize] = destination as u32;
            to.push(carried);
        }
        from.truncate(level);
        // A tall pile that visits every position would otherwise leave its size behind in each.
        if from.capacity() > 64 + 4 * level {
            from.shrink_to(2 * level);
        }
        moved
    }
}

impl BlockWorld for Blocks {
    fn block_called(&self, label: &Label) -> Result<Piece, MoveError> {
        self.block(if let Label::Number(number) = label { *number } else { -1 })
    }

    fn row_of(&self, block: Piece) -> usize {
        self.position(block)
    }

    fn neighbours(&self, block: Piece) -> (&[Piece], &[Piece]) {
        self.around(block)
    }
}

impl Rules for Blocks {
    fn description(&self) -> &'static Description {
        &DESCRIPTION
    }

    fn as_block_world(&self) -> Option<&dyn BlockWorld> {
        Some(self)
    }

    /// A block is at home unless a row says otherwise, so only piles are written.
    fn saved_form(&self) -> (String, usize) {
        (format!("blocks {}", self.size()), 2)
    }

    fn rows(&self) -> &[Row] {
        &self.rows
    }

    fn pieces(&self) -> usize {
        self.size()
    }

    fn label(&self, piece: Piece) -> Label {
        Label::Number(piece.into())
    }

    fn piece(&self, label: &Label) -> Result<Piece, BoardError> {
        labelled_block(label, self.size())
    }

    fn read_move(&self, form: Form, source: i64, target: i64) -> Result<Move, MoveError> {
        if form == Form::Peg {
            return Err(MoveError::BallMoveOnBlocks);
        }
        Ok(Move { form, source: self.block(source)?, target: self.block(target)? })
    }

    fn make(&mut self, next: Move, undo_log: &mut UndoLog) -> Result<usize, MoveError> {
        let Form::Block(verb, place) = next.form else { return Err(MoveError::BallMoveOnBlocks) };
        Ok(self
            .play_recording(verb, next.source, place, next.target, |lift| undo_log.push_lift(lift)))
    }

    fn take_back(&mut self, _: Move, undo_log: &mut UndoLog) -> usize {
        let Some(carried) = undo_log.lifts.pop() else { return 0 };
        let mut moved = self.carry(carried.block, carried.origin as usize);
        // The command before this one carried its block onto another, so it is never at home.
        while let Some(sent) =
            undo_log.lifts.pop_if(|lift| self.position(lift.block) == lift.block as usize)
        {
            moved += self.carry(sent.block, sent.origin as usize);
        }
        moved
    }

    fn candidates(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        let blocks = || 0..self.rows.len() as Piece;
        let pairs = move || blocks().flat_map(move |one| blocks().map(move |other| (one, other)));
        let moves = move |form| pairs().map(move |(source, target)| Move { form, source, target });
        Box::new(Form::BLOCKS.into_iter().flat_map(moves))
    }

    fn rearrange(&mut self, fill: &mut dyn FnMut(&mut [Row])) {
        fill(&mut self.rows);
        *self = Self::from_rows(std::mem::take(&mut self.rows));
    }

    fn rows_of(&self, next: Move) -> (usize, usize) {
        (self.position(next.source), self.position(next.target))
    }

    fn ignores(&self, command: Move) -> bool {
        self.position(command.source) == self.position(command.target)
    }

    fn carries(&self, _: (usize, usize), undo_log: &UndoLog) -> Vec<Carry> {
        let Some((carried, earlier)) = undo_log.lifts.split_last() else { return Vec::new() };
        let carry = |lift: &Lift, carried| Carry {
            from: lift.origin as usize,
            to: self.position(lift.block),
            carried,
        };
        // The block of the command before is at home only if this one has sent it there.
        let mut sent = FxHashSet::default();
        let was_sent = |lift: &&Lift| {
            self.position(lift.block) == lift.block as usize && sent.insert(lift.block)
        };
        let obstacles = earlier.iter().rev().take_while(was_sent);
        let mut carries: Vec<_> = obstacles.map(|lift| carry(lift, Carried::Obstacle)).collect();
        carries.reverse();
        let (_, above) = self.around(carried.block);
        carries.push(carry(carried, Carried::Pieces(1 + above.len())));
        carries
    }
}

fn complete_row(position: usize, row: Option<Row>, placed: bool) -> Result<Row, BoardError> {
    match row.as_deref() {
        None if !placed => Ok(vec![position as Piece]),
        Some([]) if !placed => Err(BoardError::MissingBlock { block: position }),
        Some(&[bottom, ..]) if bottom as usize != position => {
            Err(BoardError::ForeignBottom { position, bottom })
        }
        _ => Ok(row.unwrap_or_default()),
    }
}

fn highest_number(layout: &Layout) -> i128 {
    let blocks = layout.items().filter_map(|(_, label)| match label {
        Label::Number(number) => Some(*number),
        Label::Name(_) => None,
    });
    blocks.chain(layout.0.iter().map(|(row, _)| *row)).max().unwrap_or(-1).into()
}

fn numbered_block(block: i64, size: usize) -> Result<Piece, MoveError> {
    if (0..size as i64).contains(&block) {
        Ok(block as Piece)
    } else {
        Err(MoveError::NoSuchBlock { block, size })
    }
}

fn labelled_block(label: &Label, size: usize) -> Result<Piece, BoardError> {
    match label {
        Label::Number(number) => Ok(numbered_block(*number, size)?),
        Label::Name(_) => Err(BoardError::NamedBlock { label: label.clipped() }),
    }
}
