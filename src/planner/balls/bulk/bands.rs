//! A peg as a few *bands*, each known only by its length and its set of colours. A move is tried
//! on bands alone, so a trial takes no longer on a tall peg than on a short one.

use super::scale::Scale;
use super::tree::{ClassId, ColourSet};
use crate::planner::balls::pegs::Colour;
use crate::planner::hashing::chain;

/// Past this many, the top band takes in whatever comes.
const MOST_BANDS: usize = 20;
/// A run of one colour is a band of its own if its odds by chance are below e to minus this power.
const SURPRISE: f32 = 11.0;

#[derive(Clone, Copy, Default)]
pub struct Band {
    pub colours: ColourSet,
    length: u16,
    /// The least class that holds the colours.
    pub class: ClassId,
    variety: u8,
}

impl Band {
    pub fn length(self) -> usize {
        self.length.into()
    }

    /// How many colours it has.
    pub fn variety(self) -> usize {
        self.variety.into()
    }
}

/// A bottom band of one colour is the peg's *base*. All other bands are *loose*.
#[derive(Clone, Copy, Default)]
pub struct Bands {
    count: usize,
    pub height: usize,
    bands: [Band; MOST_BANDS],
}

impl Bands {
    /// From the bottom up.
    pub fn all(&self) -> &[Band] {
        &self.bands[..self.count]
    }

    pub fn top(&self) -> Option<Band> {
        self.all().last().copied()
    }

    pub fn base(&self) -> Option<Band> {
        self.all().first().copied().filter(|band| band.class.is_colour())
    }

    pub fn loose(&self) -> &[Band] {
        &self.all()[usize::from(self.base().is_some())..]
    }

    /// Whether it holds a base and nothing else.
    pub fn is_open(&self) -> bool {
        self.count == 1 && self.base().is_some()
    }

    /// Whether its top band is of `class`.
    pub fn shows(&self, class: ClassId) -> bool {
        self.top().is_some_and(|top| top.class == class)
    }

    pub fn hash(&self) -> u64 {
        let exact = |band: &Band| u64::from(band.colours.0) << 32 | u64::from(band.length);
        self.all().iter().map(exact).fold(0, chain)
    }

    /// A hash that ignores small differences.
    pub fn outline(&self, scale: &Scale) -> u64 {
        let rough = |band: &Band| {
            let grains = scale.measure(band.length()).grains;
            (grains > 0).then(|| (band.class.index() as u64) << 32 | u64::from(grains))
        };
        self.all().iter().filter_map(rough).fold(0, chain)
    }

    /// Neighbours of one class merge.
    pub fn push(&mut self, mut colours: ColourSet, mut length: usize, scale: &Scale) {
        self.height += length;
        if self.count == MOST_BANDS || self.shows(scale.tree.class_of(colours)) {
            self.count -= 1;
            colours = colours | self.bands[self.count].colours;
            length += self.bands[self.count].length();
        }
        let class = scale.tree.class_of(colours);
        self.bands[self.count] =
            Band { colours, length: length as u16, class, variety: colours.len() as u8 };
        self.count += 1;
    }

    pub fn pop(&mut self, mut balls: usize) {
        self.height -= balls;
        while balls > 0 {
            let top = &mut self.bands[self.count - 1];
            let taken = balls.min(top.length());
            top.length -= taken as u16;
            balls -= taken;
            self.count -= usize::from(top.length == 0);
        }
    }

    /// Pushes real balls, and cuts out any run that is too long to be chance.
    pub fn push_balls(&mut self, balls: &[Colour], scale: &Scale) {
        let variety = ColourSet::of(balls).len().max(2);
        let shortest_run = 2 + (SURPRISE / scale.mix(variety)) as usize;
        let mut push = |stretch: &[Colour]| {
            if !stretch.is_empty() {
                self.push(ColourSet::of(stretch), stretch.len(), scale);
            }
        };
        let mut pushed = 0;
        let mut level = 0;
        for run in balls.chunk_by(Colour::eq) {
            if run.len() >= shortest_run {
                push(&balls[pushed..level]);
                push(run);
                pushed = level + run.len();
            }
            level += run.len();
        }
        push(&balls[pushed..]);
    }

    /// These bands, with the colours that they really hold among `balls`.
    pub fn checked(&self, mut balls: &[Colour], scale: &Scale) -> Self {
        let mut checked = Self::default();
        for band in self.all() {
            let stretch = balls.split_off(..band.length()).unwrap_or_default();
            if band.class.is_colour() {
                checked.push(band.colours, band.length(), scale);
            } else {
                checked.push_balls(stretch, scale);
            }
        }
        checked
    }
}
