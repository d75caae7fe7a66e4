//! The Tower of Hanoi.

use super::error::{Quantity, sized};
use super::puzzle::{Description, Look, OwnGoal, Practice, RowKind};
use super::rules::{Rules, UndoLog};
use super::{
    Board, BoardError, Label, Layout, LayoutError, Move, MoveError, Piece, Puzzle, Row, RowGoal,
    Spot,
};
use crate::cause::errors;
use crate::limits;
use crate::text::{Bilingual, Excerpt};

/// On fewer, no disc but the smallest could ever move.
const LEAST_PEGS: usize = 3;

errors! {
    /// A move that a disc may not make.
    pub enum DiscMoveError {
        Empty { peg: usize } => Error(Board::empty_peg),
            en("peg {peg} is empty, so it has no disc to move")
            zh("{peg} 号柱子是空的，没有圆盘可以移")
            en_help("both numbers in `move A to B` are pegs, not discs: it takes whichever disc is on top of peg A")
            zh_help("`move A to B` 里的两个数都是柱子的编号，不是圆盘的编号：它拿的是 A 柱最上面的圆盘");
        Same { peg: usize } => Error(Board::same_peg),
            en("a disc cannot move from peg {peg} to the same peg")
            zh("不能把 {peg} 号柱子的圆盘移到它自己上面")
            en_help("name two different pegs")
            zh_help("两个编号要不一样");
        OntoSmaller { disc: u32, top: u32, peg: usize } => Error(Board::larger_disc),
            en("disc {disc} cannot land on the smaller disc {top} of peg {peg}")
            zh("{peg} 号柱子最上面是更小的 {top} 号圆盘，{disc} 号圆盘不能放上去")
            en_help("a disc lands only on a larger one or an empty peg, so first move all that are smaller than {disc} to a third peg")
            zh_help("大盘不能压在小盘上，所以要先把比 {disc} 号小的圆盘都挪到剩下的那根柱子上");
    }
}

errors! {
    /// Discs that cannot stand so.
    pub enum DiscLayoutError {
        NotDisc { label: Excerpt, discs: usize } => Error(Board::no_such_disc),
            en("there is no disc `{label}`")
            zh("没有 `{label}` 这个圆盘")
            en_help("a disc is called by its size, and these are 1 to {discs}, with none left out")
            zh_help("圆盘的编号就是它的大小，这里应该是 1 到 {discs}，一个也不能少");
        Repeated { disc: u32 } => Error(Board::repeated_disc),
            en("disc {disc} is in two places")
            zh("{disc} 号圆盘出现在了两个地方")
            en_help("there is one disc of each size")
            zh_help("每种大小的圆盘只有一个");
        OnSmaller { disc: u32, under: u32 } => Error(Board::larger_disc),
            en("disc {disc} lies on the smaller disc {under}")
            zh("{disc} 号圆盘压在了更小的 {under} 号圆盘上")
            en_help("write each peg from bottom to top, so the largest comes first, as in `1: 3 2 1`")
            zh_help("每根柱子要从下往上写，大的在前，比如 `1: 3 2 1`");
    }
}

impl DiscMoveError {
    pub(super) fn culprit(&self) -> Option<Label> {
        match *self {
            Self::Empty { peg } | Self::OntoSmaller { peg, .. } => Some(Label::Number(peg as i64)),
            Self::Same { .. } => None,
        }
    }
}

pub(super) const DESCRIPTION: Description = Description {
    puzzle: Puzzle::Discs,
    family: Puzzle::Discs,
    noun: Bilingual { en: "discs", zh: "圆盘" },
    rule: Bilingual {
        en: "No disc may land on a smaller one.", zh: "大圆盘不能放在小圆盘上。"
    },
    keywords: "discs",
    sample: "discs 3",
    rows: RowKind::Pegs,
    look: Look::Discs,
    own_goal: Some(OwnGoal {
        task: Bilingual {
            en: "Bring all the discs to the last peg.",
            zh: "把所有圆盘都移到最后一根柱子上。",
        },
        miss: Bilingual {
            en: "not all the discs are on the last peg",
            zh: "还有圆盘没移到最后一根柱子上",
        },
        is_sorting: false,
    }),
    practice: Practice { statement: "discs 3", board: || Discs::tower(3, 2).map(Board::Discs) },
};

/// Discs on pegs, each on a larger one. A piece is a disc's size less one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Discs {
    rows: Vec<Row>,
    count: usize,
}

impl Discs {
    /// `count` discs on the first peg, and `spare` empty pegs.
    pub fn tower(count: i64, spare: i64) -> Result<Self, BoardError> {
        let count = sized(Quantity::Discs, count, 1..=limits::DISCS)?;
        let spare = sized(Quantity::SparePegs, spare, LEAST_PEGS - 1..=limits::PEGS - 1)?;
        Ok(Self { rows: vec![Row::new(); 1 + spare], count }.scattered(|| 0))
    }

    /// A board with the layout's pegs, and at least three. A peg that it skips is empty.
    pub fn from_layout(layout: &Layout) -> Result<Self, LayoutError> {
        let pegs = layout.last_row().max(LEAST_PEGS as i64);
        let pegs = sized(Quantity::Pegs, pegs, 1..=limits::PEGS)?;
        let count = sized(Quantity::Discs, layout.items().count() as i64, 1..=limits::DISCS)?;
        let named = layout.arrange(Puzzle::Discs, pegs, |label| labelled_disc(label, count))?;
        require_order(layout, count)?;
        Ok(Self { rows: named.into_iter().map(Option::unwrap_or_default).collect(), count })
    }

    /// This board's discs, each on the peg that `choose` gives. It is asked for the largest first.
    pub(super) fn scattered(&self, mut choose: impl FnMut() -> usize) -> Self {
        let mut rows = vec![Row::new(); self.rows.len()];
        (0..self.count as Piece).rev().for_each(|disc| rows[choose()].push(disc));
        Self { rows, ..*self }
    }

    pub fn pegs(&self) -> usize {
        self.rows.len()
    }

    /// The peg of each disc, from the smallest up.
    pub fn places(&self) -> Vec<usize> {
        let mut places = vec![0; self.count];
        for (peg, row) in self.rows.iter().enumerate() {
            row.iter().for_each(|&disc| places[disc as usize] = peg);
        }
        places
    }

    /// Whether all are on the last peg.
    pub fn is_moved(&self) -> bool {
        self.rows[self.pegs() - 1].len() == self.count
    }

    fn shift(&mut self, source: usize, target: usize) -> usize {
        let disc = self.rows[source].pop();
        self.rows[target].extend(disc);
        1
    }
}

impl Rules for Discs {
    fn description(&self) -> &'static Description {
        &DESCRIPTION
    }

    fn row_height(&self) -> Option<usize> {
        Some(self.pieces())
    }

    fn rows(&self) -> &[Row] {
        &self.rows
    }

    fn pieces(&self) -> usize {
        self.count
    }

    fn label(&self, piece: Piece) -> Label {
        Label::Number(i64::from(piece) + 1)
    }

    fn piece(&self, label: &Label) -> Result<Piece, BoardError> {
        labelled_disc(label, self.count)
    }

    fn is_finished(&self) -> Option<bool> {
        Some(self.is_moved())
    }

    fn make(&mut self, next: Move, _: &mut UndoLog) -> Result<usize, MoveError> {
        let (source, target) = self.rows_of(next);
        let peg = target + 1;
        let error = match (self.rows[source].last(), self.rows[target].last()) {
            _ if source == target => DiscMoveError::Same { peg },
            (None, _) => DiscMoveError::Empty { peg: source + 1 },
            (Some(disc), Some(top)) if top < disc => {
                DiscMoveError::OntoSmaller { disc: disc + 1, top: top + 1, peg }
            }
            _ => return Ok(self.shift(source, target)),
        };
        Err(error.into())
    }

    fn take_back(&mut self, last: Move, _: &mut UndoLog) -> usize {
        let (source, target) = self.rows_of(last);
        self.shift(target, source)
    }

    fn rearrange(&mut self, fill: &mut dyn FnMut(&mut [Row])) {
        fill(&mut self.rows);
    }

    fn read_goal(&self, layout: &Layout) -> Result<RowGoal, LayoutError> {
        require_order(layout, self.pieces())?;
        RowGoal::of_numbered_rows(layout, self)
    }
}

fn labelled_disc(label: &Label, count: usize) -> Result<Piece, BoardError> {
    match *label {
        Label::Number(size) if (1..=count as i64).contains(&size) => Ok(size as Piece - 1),
        _ => Err(DiscLayoutError::NotDisc { label: label.clipped(), discs: count }.into()),
    }
}

/// Fails unless a layout has each of `count` discs once at most, and only on a larger one.
fn require_order(layout: &Layout, count: usize) -> Result<(), LayoutError> {
    let mut is_placed = vec![false; count];
    let mut under = 0;
    for (spot, label) in layout.items() {
        let piece = labelled_disc(label, count).map_err(|error| spot.blame(error))?;
        let disc = piece + 1;
        if std::mem::replace(&mut is_placed[piece as usize], true) {
            return Err(spot.blame(DiscLayoutError::Repeated { disc }));
        }
        if matches!(spot, Spot::Item(_, 1..)) && disc > under {
            return Err(spot.blame(DiscLayoutError::OnSmaller { disc, under }));
        }
        under = disc;
    }
    Ok(())
}
