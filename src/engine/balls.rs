//! The NOIP 2020 ball game, and the phone games that are played on its boards.

use std::sync::Arc;

use super::board::{Rules, UndoLog};
use super::colour_counts::{are_run_together, count_colours, is_padding};
use super::deal::{self, BallSize};
use super::error::{Quantity, sized};
use super::puzzle::{Description, Look, OwnGoal, Practice, RowKind};
use super::{
    Board, BoardError, Label, Layout, LayoutError, Move, MoveError, Piece, Puzzle, Row, water,
};
use crate::limits;
use crate::text::{Bilingual, clip};

pub(super) const DESCRIPTION: Description = Description {
    puzzle: Puzzle::Balls,
    family: Puzzle::Balls,
    noun: Bilingual { en: "balls", zh: "球" },
    rule: Bilingual {
        en: "A top ball may go to any peg that has room.",
        zh: "柱顶的球可以移到任何还有空位的柱子上。",
    },
    keywords: "balls",
    sample: "balls 4 by 4",
    rows: RowKind::Pegs,
    look: Look::Balls,
    own_goal: Some(OwnGoal {
        task: Bilingual {
            en: "Sort the balls, one colour to a peg.",
            zh: "把球排好，让每种颜色各占一根柱子。",
        },
        miss: Bilingual { en: "the balls are not sorted", zh: "球还没排好" },
        is_sorting: true,
    }),
    practice: Practice {
        statement: "balls 4 by 4 seed 1",
        board: || Ok(Board::Balls(deal::balls(BallSize::new(4, 4, 1)?, Rule::Free, 1))),
    },
};

const MATCHING: Description = Description {
    rule: Bilingual {
        en: "A top ball may go only onto its own colour or an empty peg.",
        zh: "柱顶的球只能放到同色的球上，或者空柱子上。",
    },
    keywords: "balls matching",
    ..DESCRIPTION
};

/// Where a ball may land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// On any peg with room, as in the contest.
    Free,
    /// Only on its own colour or an empty peg, as in the phone game.
    Matching,
    /// Only on its own colour or in an empty tube, and the whole top run goes, as in Water Sort.
    Pouring,
}

impl Rule {
    /// The description of the game that is played under it.
    pub fn description(self) -> &'static Description {
        match self {
            Self::Free => &DESCRIPTION,
            Self::Matching => &MATCHING,
            Self::Pouring => &super::water::DESCRIPTION,
        }
    }

    /// The puzzle that is played under it.
    pub fn puzzle(self) -> Puzzle {
        self.description().puzzle
    }
}

/// Coloured balls on pegs. Each colour has exactly enough balls to fill a peg.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Balls {
    rows: Vec<Row>,
    colours: Arc<[Label]>,
    capacity: usize,
    rule: Rule,
}

impl Balls {
    /// A board with the layout's pegs. A peg that it skips is empty.
    pub fn from_layout(layout: &Layout, rule: Rule) -> Result<Self, LayoutError> {
        let pegs = layout.0.iter().map(|(peg, _)| *peg).max().unwrap_or(1).max(1);
        let pegs = sized(Quantity::Pegs, pegs, 1..=limits::PEGS)?;
        sized(Quantity::Balls, layout.items().count() as i64, 1..=limits::BALLS)?;
        let (colours, capacity) = count_colours(layout)?;
        let named =
            layout.arrange(rule.puzzle(), pegs, |label| labelled_colour(label, &colours))?;
        let rows: Vec<Row> = named.into_iter().map(Option::unwrap_or_default).collect();
        if let Some(index) = rows.iter().position(|row| row.len() > capacity) {
            let peg = index + 1;
            let height = rows[index].len();
            let row = rule.puzzle().row_name(peg as i64);
            return Err(layout.spot_of_row(peg).blame(BoardError::Overfull {
                row,
                height,
                capacity,
            }));
        }
        Ok(Self { rows, colours, capacity, rule })
    }

    /// Full pegs of colours `1..`, cut from `balls` in order, then `spare` empty ones.
    pub(super) fn from_balls(balls: &[Piece], capacity: usize, spare: usize, rule: Rule) -> Self {
        let mut rows: Vec<Row> = balls.chunks(capacity).map(<[Piece]>::to_vec).collect();
        let colours = (1..=rows.len() as i64).map(Label::Number).collect();
        rows.resize(rows.len() + spare, Row::new());
        Self { rows, colours, capacity, rule }
    }

    /// The pegs.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The colours in order, which pieces index.
    pub fn colours(&self) -> &[Label] {
        &self.colours
    }

    /// How many balls a peg holds.
    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// Where a ball may land.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// A colour that may only have been meant to mark the free places.
    pub fn padding(&self) -> Option<&Label> {
        let labels = |row: &Row| {
            row.iter().map(|&ball| self.colours[ball as usize].clone()).collect::<Vec<_>>()
        };
        let rows: Vec<Vec<Label>> = self.rows.iter().map(labels).collect();
        self.colours.iter().find(|colour| is_padding(colour, rows.iter()))
    }

    /// A colour that may be a whole peg, written without its spaces.
    pub fn run_together(&self) -> Option<&Label> {
        self.colours.first().filter(|_| self.capacity == 1 && are_run_together(&self.colours))
    }

    /// Whether every peg is empty or full of one colour.
    pub fn is_sorted(&self) -> bool {
        self.rows.iter().all(|row| row.is_empty() || row.len() == self.capacity)
            && self.rows.iter().all(|row| row.iter().all(|&ball| ball == row[0]))
    }

    /// Moves the top ball of peg `source` to peg `target`, both counted from 0.
    pub fn play(&mut self, source: usize, target: usize) -> Result<(), MoveError> {
        if source == target {
            return Err(MoveError::SamePeg { peg: source + 1 });
        }
        let &ball = self.rows[source].last().ok_or(MoveError::EmptyPeg { peg: source + 1 })?;
        let peg = target + 1;
        if self.rows[target].len() == self.capacity {
            return Err(MoveError::FullPeg { peg, capacity: self.capacity });
        }
        if let (Rule::Matching, Some(&top)) = (self.rule, self.rows[target].last())
            && top != ball
        {
            let [ball, top] = [ball, top].map(|piece| self.colours[piece as usize].clipped());
            return Err(MoveError::ColoursDiffer { peg, ball, top });
        }
        self.shift(source, target);
        Ok(())
    }

    /// Moves a ball whatever the rule, as undoing must.
    fn shift(&mut self, source: usize, target: usize) {
        if let Some(ball) = self.rows[source].pop() {
            self.rows[target].push(ball);
        }
    }
}

impl Rules for Balls {
    fn description(&self) -> &'static Description {
        self.rule.description()
    }

    fn row_height(&self) -> Option<usize> {
        Some(self.capacity)
    }

    fn kinds(&self) -> usize {
        self.colours.len()
    }

    fn rows(&self) -> &[Row] {
        &self.rows
    }

    fn pieces(&self) -> usize {
        self.colours.len() * self.capacity
    }

    fn label(&self, piece: Piece) -> Label {
        self.colours[piece as usize].clone()
    }

    fn piece(&self, label: &Label) -> Result<Piece, BoardError> {
        labelled_colour(label, &self.colours)
    }

    fn text_bytes(&self) -> usize {
        self.colours.iter().map(|colour| colour.text().len() + 1).sum::<usize>() * self.capacity
    }

    fn is_finished(&self) -> Option<bool> {
        Some(self.is_sorted())
    }

    fn make(&mut self, next: Move, undo_log: &mut UndoLog) -> Result<usize, MoveError> {
        let (source, target) = self.rows_of(next);
        if self.rule != Rule::Pouring {
            return self.play(source, target).map(|()| 1);
        }
        let units = water::measure(self, source, target)?;
        (0..units).for_each(|_| self.shift(source, target));
        undo_log.push_pour(units as u32);
        Ok(units)
    }

    fn take_back(&mut self, last: Move, undo_log: &mut UndoLog) -> usize {
        let (source, target) = self.rows_of(last);
        let balls = undo_log.pours.pop().unwrap_or(1);
        (0..balls).for_each(|_| self.shift(target, source));
        balls as usize
    }
}

fn labelled_colour(label: &Label, colours: &[Label]) -> Result<Piece, BoardError> {
    colours.binary_search(label).map(|index| index as Piece).map_err(|_| {
        let known: Vec<String> = colours.iter().take(30).map(Label::to_string).collect();
        BoardError::NoSuchColour { label: label.clipped(), known: clip(&known.join(", ")) }
    })
}
