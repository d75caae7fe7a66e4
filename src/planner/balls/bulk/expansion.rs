//! The bulk moves that are tried from one board: pours, shifts and gathers.

use std::cmp::Reverse;

use super::motion::{BulkMove, Draft, Haul};
use super::pour::Spout;
use super::tableau::{Appraisal, Tableau};
use super::tree::{ClassId, ColourSet};
use crate::engine::Random;
use crate::planner::balls::pegs::float;

/// Pours drawn from every peg, and how many more from how many of the best.
const POURS: usize = 5;
const FURTHER_POURS: usize = 8;
const FAVOURITES: usize = 3;
/// How many times a top band is tried on a peg that does not match it, on average. That is less
/// for a base or a long raw band, which seldom gains by moving.
const STRAYS: f32 = 0.9;
const UNLIKELY_STRAYS: f32 = 0.27;
/// The top run of a mixed band this short may move by itself.
const SHORT_BAND: usize = 12;
/// A gather is followed at once by pours if it found more than this share of a peg free.
const BANKING_ROOM: f32 = 0.6;

/// Moves made plus moves left, in sixteenths.
pub type Prospect = i64;

/// Takes each move that is tried, with the appraisal of its result.
pub type Outlet<'a> = &'a mut dyn FnMut(&BulkMove, Prospect, &Appraisal);

pub struct Expansion<'a> {
    board: &'a Tableau<'a>,
    draft: Draft<'a>,
    random: &'a mut Random,
    outlet: Outlet<'a>,
}

impl<'a> Expansion<'a> {
    pub fn new(board: &'a Tableau, random: &'a mut Random, outlet: Outlet<'a>) -> Self {
        Self { board, draft: board.draft(), random, outlet }
    }

    /// Passes on the move in the draft, and takes it back.
    fn offer(&mut self) -> Prospect {
        let appraisal = self.board.appraise(&self.draft);
        let moves = self.board.moves + self.draft.made.moves();
        let prospect = 16 * moves as Prospect + (16.0 * appraisal.left) as Prospect;
        (self.outlet)(&self.draft.made, prospect, &appraisal);
        self.draft.take_back();
        prospect
    }

    /// A *pour* deals the top of a peg onto several others, by class.
    pub fn try_pours(&mut self) {
        let Tableau { pegs, bands, .. } = self.board;
        let spouts = pegs.all().filter_map(|peg| Spout::new(peg, &pegs[peg], &bands[peg]));
        let mut spouts: Vec<(Prospect, Spout)> =
            spouts.map(|mut spout| (self.draw_pours(&mut spout, POURS), spout)).collect();
        spouts.sort_by_key(|&(best, _)| best);
        for (_, spout) in spouts.iter_mut().take(FAVOURITES) {
            self.draw_pours(spout, FURTHER_POURS);
        }
    }

    /// Returns the best prospect among them.
    fn draw_pours(&mut self, spout: &mut Spout, draws: usize) -> Prospect {
        let mut best = Prospect::MAX;
        for _ in 0..draws {
            match spout.draw(&mut self.draft, self.random) {
                Some(()) => best = best.min(self.offer()),
                None => self.draft.take_back(),
            }
        }
        best
    }

    /// A *shift* takes a top band to a peg that shows its class, an empty one, or a few others.
    pub fn try_shifts(&mut self) {
        let Tableau { pegs, bands, .. } = self.board;
        for (peg, bands) in bands.iter().enumerate() {
            let is_complete = bands.is_open() && pegs.room(peg) == 0;
            let Some(top) = bands.top().filter(|_| !is_complete) else { continue };
            let is_unwieldy = top.class == ClassId::RAW && 2 * top.length() > pegs.capacity;
            let strays = if bands.is_open() || is_unwieldy { UNLIKELY_STRAYS } else { STRAYS };
            let class = (!is_unwieldy).then_some(top.class);
            self.try_shifts_of(peg, top.length(), top.colours, class, strays);
            if !top.class.is_colour() && top.length() <= SHORT_BAND {
                let colours = ColourSet::only(pegs.top(peg));
                let run = pegs.top_run(peg, |ball| colours.contains(ball)).min(top.length());
                let class = self.board.yardstick.tree.class_of(colours);
                self.try_shifts_of(peg, run, colours, Some(class), strays);
            }
        }
    }

    fn try_shifts_of(
        &mut self,
        from: usize,
        balls: usize,
        colours: ColourSet,
        class: Option<ClassId>,
        strays: f32,
    ) {
        let rooms = self.draft.roomy.len();
        for index in 0..rooms {
            let to = self.draft.roomy[index];
            let is_match = self.board.bands[to].top().is_none_or(|top| Some(top.class) == class);
            if to != from && (is_match || self.random.chance(strays / float(rooms))) {
                self.draft.haul(Haul { from, to, balls: balls.min(self.draft.room(to)), colours });
                self.offer();
            }
        }
    }

    /// A *gather* takes the top bands within a class to one peg: the lowest, or one that shows the
    /// class. Returns the best, if it is worth pouring after.
    pub fn try_gathers(&mut self) -> Option<BulkMove> {
        let Tableau { pegs, bands, yardstick, .. } = self.board;
        let lowest = pegs.all().min_by_key(|&peg| pegs.height(peg))?;
        let onto_lowest = yardstick.tree.parts.iter().map(|&class| (class, lowest));
        let others = pegs.all().filter(|&peg| peg != lowest && pegs.room(peg) > 0);
        let onto_others = others.filter_map(|peg| Some((bands[peg].top()?.class, peg)));
        let tops = self.loose_tops();
        let gathers = onto_lowest.chain(onto_others).filter(|&(class, _)| class != ClassId::RAW);
        let tried = gathers.filter_map(|(class, to)| {
            self.gather(&tops, class, to)?;
            let made = self.draft.made.clone();
            Some((self.offer(), made))
        });
        let (_, best) = tried.min_by_key(|&(prospect, _)| prospect)?;
        (float(pegs.room(lowest)) > BANKING_ROOM * float(pegs.capacity)).then_some(best)
    }

    /// Each loose top band, as a haul to nowhere yet: by class, and then longest first.
    fn loose_tops(&self) -> Vec<(ClassId, Haul)> {
        let pegs = self.board.bands.iter().enumerate();
        let mut tops: Vec<(ClassId, Haul)> = pegs
            .filter_map(|(from, bands)| {
                let top = bands.loose().last()?;
                Some((
                    top.class,
                    Haul { from, to: from, balls: top.length(), colours: top.colours },
                ))
            })
            .collect();
        tops.sort_by_key(|&(class, haul)| (class, Reverse(haul.balls)));
        tops
    }

    /// Makes the gather, if it takes two bands or more, and one is of that very class.
    fn gather(&mut self, tops: &[(ClassId, Haul)], class: ClassId, to: usize) -> Option<()> {
        tops.iter().find(|&&(own, _)| own == class)?;
        let within = self.board.yardstick.tree.node(class).colours;
        let hauls = tops.iter().map(|&(_, haul)| haul);
        let hauls = hauls.filter(|haul| haul.from != to && haul.colours.without(within).is_empty());
        hauls.clone().nth(1)?;
        for haul in hauls {
            if let balls @ 1.. = haul.balls.min(self.draft.room(to)) {
                self.draft.haul(Haul { to, balls, ..haul });
            }
        }
        Some(())
    }
}
