//! Draws a pour at random: how deep it goes, and which colours go to which peg.
//!
//! The numbers here only steer what is drawn. The estimate judges the result.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::bands::Bands;
use super::bulk_move::{ScratchBoard, Transfer};
use super::tree::{ColourSet, MOST_COLOURS};
use crate::engine::Random;
use crate::planner::balls::pegs::{Colour, float};
use crate::planner::hashing::chain;

/// The chances that a pour takes all the loose bands, and else that it may take more than the fewest.
const WHOLE_CHANCE: f32 = 0.14;
const DEEPER_CHANCE: f32 = 0.33;
/// The chance that a pour stops at the first full peg, instead of digging for room beforehand.
const STOPPING_CHANCE: f32 = 0.2;
/// The chance that a peg claims the class that it shows.
const CLAIM_CHANCE: f32 = 0.75;
/// A room below this share of the pour may be passed over.
const SMALL_ROOM: f32 = 0.15;
/// How many more shares than rooms are made, each as likely. A stopping pour has no more.
const SURPLUSES: [isize; 8] = [-1, 0, 0, 0, 0, 0, 1, 2];
const STOPPING_SURPLUSES: usize = 6;
/// The most shares that are added when nearly all the room is on one peg.
const LONE_ROOM_SURPLUS: usize = 3;
/// The most full pegs that are weighed for a share.
const FULL_PEGS_WEIGHED: usize = 4;
/// The chance that a share too large for its room overflows onto a second peg.
const OVERFLOW_CHANCE: f32 = 0.35;
/// A pour that digs more than this share of its balls is tried only with this chance.
const MOST_DIGGING: f32 = 0.33;
const WASTEFUL_CHANCE: f32 = 0.125;

/// In choosing a peg for a share, costs for each ball. One that must be dug out costs 1.
const OPEN_HOME_DUG: f32 = 0.3;
const ROOM_LEFT_OVER: f32 = -0.45;
const CLASS_MATCHED: f32 = -0.05;
const BURIED: f32 = 0.3;
const NOISE: f32 = 0.2;

/// The balls of a source, down to the foot of one of its loose bands.
#[derive(Clone, Copy, Default)]
struct Portion {
    colours: ColourSet,
    depth: usize,
    counts: [u16; MOST_COLOURS],
}

impl Portion {
    fn count(&self, colours: ColourSet) -> usize {
        colours.colours().map(|colour| usize::from(self.counts[colour])).sum()
    }
}

/// A peg to pour from.
pub struct PourSource<'a> {
    peg: usize,
    balls: &'a [Colour],
    /// The portions of more than one colour, shallowest first.
    portions: SmallVec<[Portion; 2]>,
    /// Hashes of the pours drawn so far.
    drawn: SmallVec<[u64; 12]>,
}

impl<'a> PourSource<'a> {
    /// There is none if the peg has no mixed balls to pour.
    pub fn new(peg: usize, balls: &'a [Colour], bands: &Bands) -> Option<Self> {
        let mut portion = Portion::default();
        let mut portions = SmallVec::new();
        for band in bands.loose().iter().rev() {
            let above = &balls[..balls.len() - portion.depth];
            if band.class.is_colour() {
                portion.counts[band.class.index()] += band.length() as u16;
            } else {
                above[above.len() - band.length()..]
                    .iter()
                    .for_each(|&ball| portion.counts[usize::from(ball)] += 1);
            }
            portion.colours = portion.colours | band.colours;
            portion.depth += band.length();
            portions.extend(portion.colours.is_mixed().then_some(portion));
        }
        let pour_source = Self { peg, balls, portions, drawn: SmallVec::new() };
        (!pour_source.portions.is_empty()).then_some(pour_source)
    }

    /// Makes a pour on the scratch board, unless the one drawn is impossible, wasteful or a repeat.
    /// `shares` is only room to work in.
    pub fn draw(
        &mut self,
        scratch: &mut ScratchBoard,
        shares: &mut Vec<Transfer>,
        random: &mut Random,
    ) -> Option<()> {
        let deepest = self.portions.len() - 1;
        let portion = if random.chance(WHOLE_CHANCE) {
            deepest
        } else if random.chance(DEEPER_CHANCE) {
            random.roughly_below(deepest + 1)
        } else {
            0
        };
        shares.clear();
        let mut sharing = PourBuilder {
            is_stopping: random.chance(STOPPING_CHANCE),
            source: self.peg,
            portion: &self.portions[portion],
            shares,
            taken: 1 << self.peg,
            scratch,
            random,
        };
        sharing.share_out()?;
        let hash = sharing.hash();
        if self.drawn.contains(&hash) {
            return None;
        }
        self.drawn.push(hash);
        sharing.pour(self.balls)
    }
}

/// One pour, while it is drawn.
struct PourBuilder<'s, 'd> {
    source: usize,
    portion: &'s Portion,
    is_stopping: bool,
    shares: &'s mut Vec<Transfer>,
    /// A bit for the source and for each peg that has a share.
    taken: u64,
    scratch: &'s mut ScratchBoard<'d>,
    random: &'s mut Random,
}

impl PourBuilder<'_, '_> {
    fn share_out(&mut self) -> Option<()> {
        let (rest, rooms) = self.claim();
        let claims = self.shares.len();
        let wanted = self.wanted(rooms).max(if claims > 0 { 1 } else { 2 });
        self.shares.push(self.share_of(rest));
        while self.shares.len() - claims < wanted && self.halve_one(claims).is_some() {}
        self.shares[claims..].sort_unstable_by_key(|share| Reverse((share.balls, share.colours)));
        (claims..self.shares.len()).try_for_each(|index| self.place(index))?;
        if self.is_stopping {
            return Some(());
        }
        (0..self.shares.len()).for_each(|index| self.overflow(index));
        (!self.is_wasteful() || self.random.chance(WASTEFUL_CHANCE)).then_some(())
    }

    /// A share that has no peg yet.
    fn share_of(&self, colours: ColourSet) -> Transfer {
        Transfer { from: self.source, to: self.source, balls: self.portion.count(colours), colours }
    }

    fn is_taken(&self, peg: usize) -> bool {
        self.taken >> peg & 1 == 1
    }

    fn give(&mut self, index: usize, peg: usize) {
        self.shares[index].to = peg;
        self.taken |= 1 << peg;
    }

    fn shortfall(&self, share: &Transfer) -> usize {
        share.balls.saturating_sub(self.scratch.room(share.to))
    }

    /// Lets pegs claim the class that they show. Returns the colours and the rooms that are left.
    fn claim(&mut self) -> (ColourSet, usize) {
        let mut rest = self.portion.colours;
        let least_room = (self.portion.depth as f32 * SMALL_ROOM * self.random.share()) as usize;
        let mut rooms = 0;
        let count = self.scratch.open_pegs.len();
        let first = self.random.roughly_below(count);
        for index in (first..count).chain(0..first) {
            let peg = self.scratch.open_pegs[index];
            if peg == self.source {
                continue;
            }
            match self.claim_of(peg, rest) {
                Some(share) => {
                    rest = rest.without(share.colours);
                    self.shares.push(share);
                    self.give(self.shares.len() - 1, peg);
                }
                None => rooms += usize::from(self.scratch.room(peg) >= least_room),
            }
        }
        (rest, rooms)
    }

    fn claim_of(&mut self, peg: usize, rest: ColourSet) -> Option<Transfer> {
        let tree = &self.scratch.scale.tree;
        let class = self.scratch.before[peg].top()?.class;
        let claim = tree.node(class).colours & rest;
        let is_apt = !claim.is_empty() && claim != rest && tree.class_of(claim) == class;
        let share = (is_apt && self.random.chance(CLAIM_CHANCE)).then(|| self.share_of(claim))?;
        (self.is_stopping || 2 * self.scratch.room(peg) > share.balls).then_some(share)
    }

    /// How many shares to make for so many rooms.
    fn wanted(&mut self, rooms: usize) -> usize {
        let choices = if self.is_stopping { STOPPING_SURPLUSES } else { SURPLUSES.len() };
        let wanted = rooms.saturating_add_signed(SURPLUSES[self.random.roughly_below(choices)]);
        let is_lone = rooms <= 1 && 2 * self.widest_room() > self.scratch.scale.capacity;
        if is_lone && !self.is_stopping {
            wanted + self.random.roughly_below(LONE_ROOM_SURPLUS + 1)
        } else {
            wanted
        }
    }

    fn widest_room(&self) -> usize {
        self.scratch.open_pegs.iter().map(|&peg| self.scratch.room(peg)).max().unwrap_or(0)
    }

    /// Splits one of the shares from `first` on down the tree, most likely the largest.
    fn halve_one(&mut self, first: usize) -> Option<()> {
        let mixed = self.shares.iter().enumerate().skip(first);
        let (index, &Transfer { colours, .. }) = mixed
            .filter(|(_, share)| share.colours.is_mixed())
            .max_by_key(|(_, share)| share.balls * (60 + self.random.roughly_below(100)))?;
        let tree = &self.scratch.scale.tree;
        let lower = self.share_of(colours & tree.node(tree.class_of(colours)).lower_half);
        self.shares[index].colours = colours.without(lower.colours);
        self.shares[index].balls -= lower.balls;
        self.shares.push(lower);
        Some(())
    }

    /// Gives a share the peg that suits it best. If no room suits, a few full pegs compete.
    fn place(&mut self, index: usize) -> Option<()> {
        let share = self.shares[index];
        let mut best = (f32::MAX, None);
        for room in 0..self.scratch.open_pegs.len() {
            self.weigh(share, self.scratch.open_pegs[room], &mut best);
        }
        let may_dig = !self.is_stopping && !self.scratch.full.is_empty();
        for _ in 0..FULL_PEGS_WEIGHED {
            if may_dig && best.0 > share.balls as f32 / 2.0 {
                let peg = self.scratch.full[self.random.roughly_below(self.scratch.full.len())];
                self.weigh(share, peg, &mut best);
            }
        }
        best.1.map(|peg| self.give(index, peg))
    }

    fn weigh(&mut self, share: Transfer, peg: usize, best: &mut (f32, Option<usize>)) {
        if self.is_taken(peg) {
            return;
        }
        let bands = &self.scratch.before[peg];
        let room = self.scratch.room(peg);
        let dug = share.balls.saturating_sub(room);
        let digging = if bands.is_open() { 1.0 + OPEN_HOME_DUG } else { 1.0 };
        let covering = match bands.all() {
            [.., top] if top.class == self.scratch.scale.tree.class_of(share.colours) => {
                CLASS_MATCHED * float(share.balls)
            }
            [] => CLASS_MATCHED * float(share.balls),
            [_] => 0.0,
            [.., top] => BURIED * float(share.balls.min(top.length().saturating_sub(dug))),
        };
        let cost = digging * float(dug)
            + ROOM_LEFT_OVER * float(room.saturating_sub(share.balls))
            + covering
            + NOISE * float(share.balls) * self.random.share();
        if cost < best.0 {
            *best = (cost, Some(peg));
        }
    }

    /// May send what does not fit of a share to the roomiest peg that has none.
    fn overflow(&mut self, index: usize) {
        let share = self.shares[index];
        let shortfall = self.shortfall(&share);
        if shortfall == 0 || shortfall == share.balls || !self.random.chance(OVERFLOW_CHANCE) {
            return;
        }
        let free = self.scratch.open_pegs.iter().copied().filter(|&peg| !self.is_taken(peg));
        if let Some(peg) = free.max_by_key(|&peg| self.scratch.room(peg)) {
            let balls = shortfall.min(self.scratch.room(peg));
            self.shares[index].balls -= balls;
            self.shares.push(Transfer { balls, ..share });
            self.give(self.shares.len() - 1, peg);
        }
    }

    /// Digging is no waste while a peg is nearly empty, since that is how rooms are first opened.
    fn is_wasteful(&self) -> bool {
        let dug: usize = self.shares.iter().map(|share| self.shortfall(share)).sum();
        let is_open_pegs =
            |share: &Transfer| 4 * self.scratch.room(share.to) >= 3 * self.scratch.scale.capacity;
        float(dug) > MOST_DIGGING * float(self.portion.depth) + 2.0
            && !self.shares.iter().any(is_open_pegs)
    }

    /// A hash of the shares, whatever their order.
    fn hash(&self) -> u64 {
        let whole = chain(self.portion.depth as u64, self.is_stopping.into());
        let shares = self.shares.iter().map(|share| chain(share.colours.0.into(), share.to as u64));
        shares.fold(whole, u64::wrapping_add)
    }

    fn pour(&mut self, balls: &[Colour]) -> Option<()> {
        if self.shares.iter().any(|share| self.shortfall(share) > 0) {
            if self.is_stopping { self.stop_early(balls) } else { self.level()? }
        }
        let shares = self.shares.iter().filter(|share| share.balls > 0);
        shares.for_each(|&share| self.scratch.pour(share));
        Some(())
    }

    /// Cuts the shares down to the balls that come before the first that finds its peg full.
    fn stop_early(&mut self, balls: &[Colour]) {
        let mut share_of = [0; MOST_COLOURS];
        for (index, share) in self.shares.iter_mut().enumerate() {
            share.colours.colours().for_each(|colour| share_of[colour] = index as u8);
            *share = Transfer { balls: 0, colours: ColourSet::default(), ..*share };
        }
        for &ball in balls.iter().rev().take(self.portion.depth) {
            let share = &mut self.shares[usize::from(share_of[usize::from(ball)])];
            if share.balls == self.scratch.room(share.to) {
                return;
            }
            share.balls += 1;
            share.colours = share.colours | ColourSet::only(ball);
        }
    }

    /// Digs the rooms that are too small into those that are too large.
    fn level(&mut self) -> Option<()> {
        let mut promised = [0; u64::BITS as usize];
        promised[self.source] = self.scratch.scale.capacity;
        self.shares.iter().for_each(|share| promised[share.to] = share.balls);
        for index in 0..self.shares.len() {
            let share = self.shares[index];
            while let shortfall @ 1.. = self.shortfall(&share) {
                let transfer = self.dig(share.to, shortfall, &promised)?;
                self.scratch.transfer(transfer);
            }
        }
        Some(())
    }

    /// Where up to `balls` of a peg's top band do least harm, in room that is not `promised`.
    fn dig(&mut self, from: usize, balls: usize, promised: &[usize]) -> Option<Transfer> {
        let top = self.scratch.after[from].top()?;
        let wanted = balls.min(top.length());
        let transfers = self.scratch.open_pegs.iter().filter_map(|&to| {
            let balls = wanted.min(self.scratch.room(to).saturating_sub(promised[to]));
            (balls > 0).then_some(Transfer { from, to, balls, colours: top.colours })
        });
        transfers.max_by_key(|transfer| {
            let bands = &self.scratch.after[transfer.to];
            let spoils_home = bands.is_open() && promised[transfer.to] > 0;
            let aptness = if bands.shows(top.class) { 3 } else { usize::from(!spoils_home) };
            aptness * wanted + transfer.balls + self.random.roughly_below(wanted / 2 + 1)
        })
    }
}
