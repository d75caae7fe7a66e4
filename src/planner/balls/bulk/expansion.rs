//! The bulk moves that are tried from one board: pours, shifts and gathers.

use std::cmp::Reverse;

use super::bulk_move::{BulkMove, ScratchBoard, Transfer};
use super::pour::PourSource;
use super::state::{Evaluation, SearchState};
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
pub type Priority = i64;

/// Takes each move that is tried, with the evaluation of its result.
pub type Sink<'a> = &'a mut dyn FnMut(&BulkMove, Priority, &Evaluation);

pub struct Expansion<'a> {
    board: &'a SearchState<'a>,
    scratch: ScratchBoard<'a>,
    random: &'a mut Random,
    sink: Sink<'a>,
}

impl<'a> Expansion<'a> {
    pub fn new(board: &'a SearchState, random: &'a mut Random, sink: Sink<'a>) -> Self {
        Self { board, scratch: board.scratch(), random, sink }
    }

    /// Passes on the move in the scratch board, and takes it back.
    fn offer(&mut self) -> Priority {
        let evaluation = self.board.evaluate_move(&self.scratch);
        let moves = self.board.moves + self.scratch.made.moves();
        let priority = 16 * moves as Priority + (16.0 * evaluation.left) as Priority;
        (self.sink)(&self.scratch.made, priority, &evaluation);
        self.scratch.take_back();
        priority
    }

    /// A *pour* deals the top of a peg onto several others, by class.
    pub fn try_pours(&mut self) {
        let SearchState { pegs, bands, .. } = self.board;
        let pour_sources =
            pegs.all().filter_map(|peg| PourSource::new(peg, &pegs[peg], &bands[peg]));
        let mut pour_sources: Vec<(Priority, PourSource)> = pour_sources
            .map(|mut pour_source| (self.draw_pours(&mut pour_source, POURS), pour_source))
            .collect();
        pour_sources.sort_by_key(|&(best, _)| best);
        for (_, pour_source) in pour_sources.iter_mut().take(FAVOURITES) {
            self.draw_pours(pour_source, FURTHER_POURS);
        }
    }

    /// Returns the best priority among them.
    fn draw_pours(&mut self, pour_source: &mut PourSource, draws: usize) -> Priority {
        let mut best = Priority::MAX;
        for _ in 0..draws {
            match pour_source.draw(&mut self.scratch, self.random) {
                Some(()) => best = best.min(self.offer()),
                None => self.scratch.take_back(),
            }
        }
        best
    }

    /// A *shift* takes a top band to a peg that shows its class, an empty one, or a few others.
    pub fn try_shifts(&mut self) {
        let SearchState { pegs, bands, .. } = self.board;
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
                let class = self.board.scale.tree.class_of(colours);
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
        let rooms = self.scratch.open_pegs.len();
        for index in 0..rooms {
            let to = self.scratch.open_pegs[index];
            let is_match = self.board.bands[to].top().is_none_or(|top| Some(top.class) == class);
            if to != from && (is_match || self.random.chance(strays / float(rooms))) {
                self.scratch.transfer(Transfer {
                    from,
                    to,
                    balls: balls.min(self.scratch.room(to)),
                    colours,
                });
                self.offer();
            }
        }
    }

    /// A *gather* takes the top bands within a class to one peg: the lowest, or one that shows the
    /// class. Returns the best, if it is worth pouring after.
    pub fn try_gathers(&mut self) -> Option<BulkMove> {
        let SearchState { pegs, bands, scale, .. } = self.board;
        let lowest = pegs.all().min_by_key(|&peg| pegs.height(peg))?;
        let onto_lowest = scale.tree.parts.iter().map(|&class| (class, lowest));
        let others = pegs.all().filter(|&peg| peg != lowest && pegs.room(peg) > 0);
        let onto_others = others.filter_map(|peg| Some((bands[peg].top()?.class, peg)));
        let tops = self.loose_tops();
        let gathers = onto_lowest.chain(onto_others).filter(|&(class, _)| class != ClassId::RAW);
        let tried = gathers.filter_map(|(class, to)| {
            self.gather(&tops, class, to)?;
            let made = self.scratch.made.clone();
            Some((self.offer(), made))
        });
        let (_, best) = tried.min_by_key(|&(priority, _)| priority)?;
        (float(pegs.room(lowest)) > BANKING_ROOM * float(pegs.capacity)).then_some(best)
    }

    /// Each loose top band, as a transfer to nowhere yet: by class, and then longest first.
    fn loose_tops(&self) -> Vec<(ClassId, Transfer)> {
        let pegs = self.board.bands.iter().enumerate();
        let mut tops: Vec<(ClassId, Transfer)> = pegs
            .filter_map(|(from, bands)| {
                let top = bands.loose().last()?;
                Some((
                    top.class,
                    Transfer { from, to: from, balls: top.length(), colours: top.colours },
                ))
            })
            .collect();
        tops.sort_by_key(|&(class, transfer)| (class, Reverse(transfer.balls)));
        tops
    }

    /// Makes the gather, if it takes two bands or more, and one is of that very class.
    fn gather(&mut self, tops: &[(ClassId, Transfer)], class: ClassId, to: usize) -> Option<()> {
        tops.iter().find(|&&(own, _)| own == class)?;
        let within = self.board.scale.tree.node(class).colours;
        let transfers = tops.iter().map(|&(_, transfer)| transfer);
        let transfers = transfers
            .filter(|transfer| transfer.from != to && transfer.colours.without(within).is_empty());
        transfers.clone().nth(1)?;
        for transfer in transfers {
            if let balls @ 1.. = transfer.balls.min(self.scratch.room(to)) {
                self.scratch.transfer(Transfer { to, balls, ..transfer });
            }
        }
        Some(())
    }
}
