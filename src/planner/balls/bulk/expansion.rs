//! The bulk moves that are tried from one board: pours, shifts and gathers.

use std::cmp::Reverse;
use std::sync::Arc;

use super::bulk_move::{BulkMove, ScratchBoard, Transfer};
use super::layers::{Layers, Rank};
use super::pour::PourSource;
use super::state::{Evaluation, SearchState};
use super::tree::{ClassId, ColourSet};
use crate::engine::Random;
use crate::planner::balls::pegs::float;

/// Pours drawn from every peg, and how many more from how many of the best.
const POURS: usize = 3;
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

/// A move that may win a place in its layer.
pub struct Trial {
    pub made: BulkMove,
    /// The moves of one ball from the start.
    pub moves: usize,
    pub rank: Rank,
    pub outline: u64,
    pub left: f32,
    pub is_sorted: bool,
}

/// The moves that were tried from one board.
pub struct Trials {
    pub count: u64,
    pub least_left: f32,
    pub most_settled: usize,
    pub promising: Vec<Trial>,
}

impl Trials {
    fn add(&mut self, more: Self) {
        self.count += more.count;
        self.least_left = self.least_left.min(more.least_left);
        self.most_settled = self.most_settled.max(more.most_settled);
        self.promising.extend(more.promising);
    }
}

/// A board and the moves from it.
pub struct Expanded<'a> {
    pub board: Arc<SearchState<'a>>,
    pub trials: Trials,
    /// A gather pays only in the next pour, so it could not win a place in a layer by itself. The best
    /// one is poured after at once.
    pub after_gather: Option<(BulkMove, Box<Self>)>,
}

impl<'a> Expanded<'a> {
    /// `key` decides what is drawn at random. The work is in two parts, so that cores stay evenly busy.
    pub fn new(board: SearchState<'a>, layers: &Layers<impl Sync>, key: [u64; 2]) -> Self {
        let has_room = &|moves, rank| layers.has_room(moves, rank);
        let random = |part| Random::keyed([key[0], key[1], part, 0]);
        let pours = |board: &SearchState, part| {
            let mut expansion = Expansion::new(board, has_room, random(part));
            expansion.try_pours();
            expansion.trials
        };
        let others = || {
            let mut expansion = Expansion::new(&board, has_room, random(1));
            expansion.try_shifts();
            let after_gather = expansion.try_gathers().map(|made| {
                let board = Arc::new(board.after(&made));
                (made, Box::new(Self { trials: pours(&board, 2), board, after_gather: None }))
            });
            (expansion.trials, after_gather)
        };
        let (mut trials, (more, after_gather)) = rayon::join(|| pours(&board, 0), others);
        trials.add(more);
        Self { board: Arc::new(board), trials, after_gather }
    }
}

/// Whether a board of this rank, reached in so many moves, may be admitted.
type HasRoom<'a> = &'a (dyn Fn(usize, Rank) -> bool + Sync);

struct Expansion<'a> {
    board: &'a SearchState<'a>,
    scratch: ScratchBoard<'a>,
    has_room: HasRoom<'a>,
    shares: Vec<Transfer>,
    random: Random,
    trials: Trials,
}

impl<'a> Expansion<'a> {
    fn new(board: &'a SearchState, has_room: HasRoom<'a>, random: Random) -> Self {
        let trials =
            Trials { count: 0, least_left: f32::MAX, most_settled: 0, promising: Vec::new() };
        Self { board, scratch: board.scratch(), shares: Vec::new(), has_room, random, trials }
    }

    /// Notes the move in the scratch board, and takes it back.
    fn offer(&mut self) -> Priority {
        let Self { board, scratch, trials, .. } = self;
        let Evaluation { left, settled, hash, outline } = board.evaluate_move(scratch);
        let moves = board.moves + scratch.made.moves();
        let priority = 16 * moves as Priority + (16.0 * left) as Priority;
        let (rank, is_sorted) = ((priority, hash), settled == board.pegs.balls());
        trials.count += 1;
        trials.least_left = trials.least_left.min(left);
        trials.most_settled = trials.most_settled.max(settled);
        if is_sorted || (self.has_room)(moves, rank) {
            let made = scratch.made.clone();
            trials.promising.push(Trial { made, moves, rank, outline, left, is_sorted });
        }
        scratch.take_back();
        priority
    }

    /// A *pour* deals the top of a peg onto several others, by class.
    fn try_pours(&mut self) {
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
            match pour_source.draw(&mut self.scratch, &mut self.shares, &mut self.random) {
                Some(()) => best = best.min(self.offer()),
                None => self.scratch.take_back(),
            }
        }
        best
    }

    /// A *shift* takes a top band to a peg that shows its class, an empty one, or a few others.
    fn try_shifts(&mut self) {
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
                let class = self.scratch.scale.tree.class_of(colours);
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
    fn try_gathers(&mut self) -> Option<BulkMove> {
        let SearchState { pegs, bands, .. } = self.board;
        let scale = self.scratch.scale;
        let lowest = pegs.all().min_by_key(|&peg| pegs.height(peg))?;
        let onto_lowest = scale.tree.parts.iter().map(|&class| (class, lowest));
        let others = pegs.all().filter(|&peg| peg != lowest && pegs.room(peg) > 0);
        let onto_others = others.filter_map(|peg| Some((bands[peg].top()?.class, peg)));
        let tops = self.loose_tops();
        let gathers = onto_lowest.chain(onto_others).filter(|&(class, _)| class != ClassId::RAW);
        let tried = gathers.filter_map(|(class, to)| {
            self.gather(&tops, class, to)?;
            Some((self.offer(), class, to))
        });
        let best = tried.min_by_key(|&(priority, ..)| priority);
        let (_, class, to) =
            best.filter(|_| float(pegs.room(lowest)) > BANKING_ROOM * float(pegs.capacity))?;
        self.gather(&tops, class, to).map(|()| self.scratch.made.clone())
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
        let within = self.scratch.scale.tree.node(class).colours;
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
