//! The NOIP 2020 ball game, and the phone games that are played on its boards.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::colour_counts::{are_run_together, count_colours, is_padding, shared_height};
use super::deal::{self, BallSize};
use super::error::{Quantity, sized};
use super::puzzle::{Description, Look, OwnGoal, Practice, RowKind};
use super::rules::{Rules, UndoLog, moves_between};
use super::tubes::Tubes;
use super::{
    Board, BoardError, Holds, Label, Layout, LayoutError, Move, MoveError, Piece, Puzzle, Row,
    water,
};
use crate::limits;
use crate::text::{Bilingual, Glossary, Message, clip};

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

/// Coloured balls on pegs. Without `tubes`, each colour has exactly enough balls to fill a peg.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Balls {
    rows: Vec<Row>,
    colours: Arc<[Label]>,
    capacity: usize,
    rule: Rule,
    tubes: Option<Arc<Tubes>>,
    pub(super) glossary: Glossary,
}

impl Balls {
    /// A board with the layout's pegs. A peg that it skips is empty.
    pub fn from_layout(layout: &Layout, rule: Rule) -> Result<Self, LayoutError> {
        let pegs = sized(Quantity::Pegs, layout.last_row(), 1..=limits::PEGS)?;
        sized(Quantity::Balls, layout.items().count() as i64, 1..=limits::BALLS)?;
        let (colours, capacity) = count_colours(layout).map_err(|error| {
            let keywords = rule.description().keywords;
            let height = shared_height(layout).filter(|_| rule != Rule::Free);
            height.map_or(error, |height| BoardError::SeveralTubes { keywords, height }.into())
        })?;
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
        Ok(Self { rows, colours, capacity, rule, tubes: None, glossary: &[] })
    }

    /// A phone level whose tubes have stated sizes. It may have any number of each colour.
    pub fn holding(layout: &Layout, rule: Rule, holds: &Holds) -> Result<Self, LayoutError> {
        let pegs = holds.rows().map_or(layout.last_row(), |listed| listed as i64);
        let pegs = sized(Quantity::Pegs, pegs, 1..=limits::PEGS)?;
        sized(Quantity::Balls, layout.items().count() as i64, 1..=limits::BALLS)?;
        let colours: BTreeSet<&Label> = layout.items().map(|(_, label)| label).collect();
        sized(Quantity::Colours, colours.len() as i64, 1..=limits::PEGS)?;
        let colours: Arc<[Label]> = colours.into_iter().cloned().collect();
        let named =
            layout.arrange(rule.puzzle(), pegs, |label| labelled_colour(label, &colours))?;
        let rows: Vec<Row> = named.into_iter().map(Option::unwrap_or_default).collect();
        let limits = holds.fitted(&rows, layout, rule.puzzle())?;
        let capacity = limits.iter().copied().fold(1, usize::max);
        let tubes = Tubes::new(limits, &rows, colours.len()).map(Arc::new);
        Ok(Self { rows, colours, capacity, rule, tubes, glossary: &[] })
    }

    /// Fails for a phone level whose tubes may as well be full as half full. Without `holds`, a colour
    /// that fills two tubes would be taken to fill one of twice the size.
    pub fn require_unambiguous(&self) -> Result<(), BoardError> {
        let mut heights = self.rows.iter().map(Vec::len).filter(|&height| height > 0);
        let height = heights.next().unwrap_or(self.capacity);
        let divides = height < self.capacity && self.capacity.is_multiple_of(height);
        if self.rule != Rule::Free && divides && heights.all(|other| other == height) {
            let keywords = self.rule.description().keywords;
            return Err(BoardError::AmbiguousLevel { keywords, height, count: self.capacity });
        }
        Ok(())
    }

    /// The `holds` that a statement needs in order to set up this board.
    pub fn holds(&self) -> Option<Holds> {
        match &self.tubes {
            Some(tubes) => Some(Holds::of(&tubes.limits)),
            None => self.require_unambiguous().err().map(|_| Holds::Each(self.capacity)),
        }
    }

    /// This level with one more empty peg, as large as the largest.
    pub fn with_spare_peg(&self) -> Self {
        let rows = [&self.rows[..], &[Row::new()]].concat();
        let limits = (0..self.rows.len()).map(|peg| self.limit(peg)).chain([self.capacity]);
        let tubes = Tubes::new(limits.collect(), &rows, self.colours.len()).map(Arc::new);
        Self { rows, tubes, ..self.clone() }
    }

    /// Full pegs of colours `1..`, cut from `balls` in order, then `spare` empty ones.
    pub(super) fn from_balls(balls: &[Piece], capacity: usize, spare: usize, rule: Rule) -> Self {
        let mut rows: Vec<Row> = balls.chunks(capacity).map(<[Piece]>::to_vec).collect();
        let colours = (1..=rows.len() as i64).map(Label::Number).collect();
        rows.resize(rows.len() + spare, Row::new());
        Self { rows, colours, capacity, rule, tubes: None, glossary: &[] }
    }

    /// The pegs.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The colours in order, which pieces index.
    pub fn colours(&self) -> &[Label] {
        &self.colours
    }

    /// How many balls the largest peg holds.
    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// How many balls the peg at `index` holds.
    #[inline]
    pub fn limit(&self, index: usize) -> usize {
        self.tubes.as_ref().map_or(self.capacity, |tubes| tubes.limits[index])
    }

    /// How many balls there are of a colour.
    pub fn count(&self, colour: usize) -> usize {
        self.tubes.as_ref().map_or(self.capacity, |tubes| tubes.counts[colour])
    }

    /// The fewest pegs that can hold a colour.
    pub fn fewest_pegs(&self, colour: usize) -> usize {
        self.tubes.as_ref().map_or(1, |tubes| tubes.fewest[colour])
    }

    /// Whether each colour fills exactly one peg, and any peg will do.
    pub fn is_regular(&self) -> bool {
        self.tubes.is_none()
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

    /// Two colours that may be one, typed in two ways: they alone leave a tube part full, the first has
    /// a single unit, and together they would not.
    pub fn split_colour(&self) -> Option<[&Label; 2]> {
        let tubes = self.tubes.as_ref()?;
        let is_even = tubes.limits.iter().all(|&limit| limit == self.capacity);
        let mut odd: Vec<_> = tubes.counts.iter().zip(&*self.colours).collect();
        odd.retain(|(count, _)| !count.is_multiple_of(self.capacity));
        odd.sort();
        let [(1, few), (count, short)] = odd[..] else { return None };
        (is_even && *count > 1 && (count + 1).is_multiple_of(self.capacity)).then_some([few, short])
    }

    /// Why it is not sorted, if the usual words would not suit its tubes.
    pub fn miss(&self) -> Option<Bilingual<&'static str>> {
        self.tubes.as_ref().map(|_| Bilingual {
            en: "some tube holds several colours, or some colour would fit in fewer tubes",
            zh: "还有试管装着不止一种颜色，或者有的颜色用更少的试管就装得下",
        })
    }

    /// Whether no peg is mixed, and each colour is on as few pegs as can hold it.
    pub fn is_sorted(&self) -> bool {
        let fewest = self.tubes.as_ref().map_or(self.colours.len(), |tubes| tubes.in_use());
        self.rows.iter().filter(|row| !row.is_empty()).count() == fewest
            && self.rows.iter().all(|row| row.iter().all(|&ball| ball == row[0]))
    }

    /// Moves the top ball of peg `source` to peg `target`, both counted from 0.
    pub fn play(&mut self, source: usize, target: usize) -> Result<(), MoveError> {
        if source == target {
            return Err(MoveError::SamePeg { peg: source + 1 });
        }
        let &ball = self.rows[source].last().ok_or(MoveError::EmptyPeg { peg: source + 1 })?;
        let peg = target + 1;
        if self.rows[target].len() == self.limit(target) {
            return Err(MoveError::FullPeg { peg, capacity: self.limit(target) });
        }
        if let (Rule::Matching, Some(&top)) = (self.rule, self.rows[target].last())
            && top != ball
        {
            let [ball, top] = [ball, top].map(|piece| Message::new(self.quoted_label(piece)));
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

    fn row_limit(&self, index: usize) -> Option<usize> {
        Some(self.limit(index))
    }

    fn saved_form(&self) -> (String, usize) {
        let holds = self.holds().map(|holds| format!(" {holds}")).unwrap_or_default();
        (format!("{}{holds}", self.description().keywords), 0)
    }

    fn kinds(&self) -> usize {
        self.colours.len()
    }

    fn rows(&self) -> &[Row] {
        &self.rows
    }

    fn pieces(&self) -> usize {
        let regular = self.colours.len() * self.capacity;
        self.tubes.as_ref().map_or(regular, |tubes| tubes.counts.iter().sum())
    }

    fn glossary(&self) -> Glossary {
        self.glossary
    }

    fn label(&self, piece: Piece) -> Label {
        self.colours[piece as usize].clone()
    }

    fn piece(&self, label: &Label) -> Result<Piece, BoardError> {
        labelled_colour(label, &self.colours)
    }

    fn text_bytes(&self) -> usize {
        let colours = self.colours.iter().enumerate();
        colours.map(|(index, colour)| (colour.text().len() + 1) * self.count(index)).sum()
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

    fn candidates(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        Box::new(moves_between(&self.rows).filter(|next| {
            let [from, onto] = [next.source, next.target].map(|peg| self.rows[peg as usize].last());
            self.rule == Rule::Free || onto.is_none() || onto == from
        }))
    }

    fn rearrange(&mut self, fill: &mut dyn FnMut(&mut [Row])) {
        fill(&mut self.rows);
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
