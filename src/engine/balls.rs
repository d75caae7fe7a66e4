//! The NOIP 2020 ball game, and the phone games that are played on its boards.

use std::sync::Arc;

use super::census::{are_run_together, census, is_padding};
use super::error::{Quantity, sized};
use super::rules::{Rules, Trail};
use super::{BoardError, Label, Layout, LayoutError, Move, MoveError, Piece, Puzzle, Row, water};
use crate::limits;
use crate::text::clip;

/// Where a ball may land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// On any peg with room, as in the contest.
    Free,
    /// Only on its own colour or an empty peg, as in the phone game.
    Matching,
    /// The same, but the whole top run goes, as in Water Sort.
    Pouring,
}

impl Rule {
    /// The words that start a board under it.
    pub fn statement(self) -> &'static str {
        match self {
            Self::Free => "balls",
            Self::Matching => "balls matching",
            Self::Pouring => "balls pouring",
        }
    }

    /// The puzzle that is played under it.
    pub fn puzzle(self) -> Puzzle {
        if self == Self::Pouring { Puzzle::Water } else { Puzzle::Balls }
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
    /// These pegs. One that is skipped is empty.
    pub fn from_layout(layout: &Layout, rule: Rule) -> Result<Self, LayoutError> {
        let pegs = layout.0.iter().map(|(peg, _)| *peg).max().unwrap_or(1).max(1);
        let pegs = sized(Quantity::Pegs, pegs, 1..=limits::PEGS)?;
        sized(Quantity::Balls, layout.items().count() as i64, 1..=limits::BALLS)?;
        let (colours, capacity) = census(layout)?;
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
    fn puzzle(&self) -> Puzzle {
        self.rule.puzzle()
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

    fn make(&mut self, next: Move, trail: &mut Trail) -> Result<usize, MoveError> {
        let (source, target) = self.rows_of(next);
        if self.rule != Rule::Pouring {
            return self.play(source, target).map(|()| 1);
        }
        let units = water::measure(self, source, target)?;
        (0..units).for_each(|_| self.shift(source, target));
        trail.push_pour(units as u32);
        Ok(units)
    }

    fn take_back(&mut self, last: Move, trail: &mut Trail) -> usize {
        let (source, target) = self.rows_of(last);
        let balls = trail.pours.pop().unwrap_or(1);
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
