//! Scores a board in full. Lower is closer to sorted.
//!
//! A colour's *home* is the peg where it is meant to end. Its bottom run there is *settled*, and
//! the balls above that run are *dirt*.

use super::board::{MOST_PEGS, Shape};
use super::weights::Weights;
use crate::planner::balls::pegs::float;
use crate::planner::hashing::chain;

/// A level beyond any colour's: nothing below is urgent.
const RELAXED: f32 = 1e3;

/// What is known of a colour.
#[derive(Clone, Copy, Default)]
pub struct ColourScore {
    pub work: f32,
    /// `ln(offset + work)`. Low means urgent.
    pub level: f32,
    home: Option<u8>,
    home_rank: f32,
    longest_run: u8,
    /// While a peg is scanned: the colour's balls seen, and the cover over the last.
    seen: u8,
    last_cover: u8,
    /// The heights that its balls have claimed under the room rule.
    claimed: u64,
}

/// What is known of a peg.
#[derive(Clone, Copy, Default)]
pub struct PegScore {
    pub owner: Option<u8>,
    pub settled: usize,
    pub dirt: usize,
    /// The most urgent level on it, and the same below its top run.
    pub lowest: f32,
    pub lowest_under: f32,
    /// What its top ball adds to the score.
    pub top_cost: f32,
}

/// A board's score and its parts. One is reused for board after board.
pub struct Score {
    pub shape: Shape,
    pub weights: Weights,
    /// A colour being pressed to get out of a stall, and the extra cost of its work.
    pub urged: Option<(u8, f32)>,
    pub total: f32,
    /// A lower bound on the moves left.
    pub unsettled: usize,
    /// Indexed by a byte, which spares a bounds check for every ball.
    pub colours: Box<[ColourScore; MOST_PEGS]>,
    pub pegs: Vec<PegScore>,
    homeless: Vec<u8>,
    vacant: Vec<u8>,
}

impl Score {
    pub fn new(shape: Shape, weights: Weights) -> Self {
        Self {
            shape,
            weights,
            urged: None,
            total: 0.0,
            unsettled: 0,
            colours: Box::new([ColourScore::default(); MOST_PEGS]),
            pegs: vec![PegScore::default(); shape.pegs],
            homeless: Vec::new(),
            vacant: Vec::new(),
        }
    }

    pub fn colour(&self, colour: u8) -> &ColourScore {
        &self.colours[usize::from(colour)]
    }

    /// A hash that is equal for boards on which each colour has as many balls settled.
    pub fn settled_hash(&self) -> u64 {
        let homes = self.pegs.iter().filter(|peg| peg.settled > 0);
        let hashes = homes.map(|peg| chain(peg.settled as u64, peg.owner.unwrap_or(0).into()));
        hashes.fold(0, u64::wrapping_add)
    }

    /// The plain cost of a unit of a colour's work.
    pub fn linear(&self, colour: u8) -> f32 {
        self.weights.linear
            + self.urged.filter(|&(urged, _)| urged == colour).map_or(0.0, |(_, urge)| urge)
    }

    /// The cost of a ball of one level above a ball of another.
    pub fn blocking(&self, ball: f32, below: f32) -> f32 {
        self.weights.block
            * (self.weights.tie + self.weights.steep * (ball - below)).clamp(0.0, 1.0)
    }

    /// The plain cost of `dirt` on a home with `settled` balls.
    pub fn soil(&self, settled: usize, dirt: usize) -> f32 {
        let Weights { soiled, closed, half, .. } = self.weights;
        if dirt == 0 {
            0.0
        } else {
            soiled * float(settled) / float(self.shape.capacity)
                + closed * float(dirt) / (float(dirt) + half)
        }
    }

    pub fn evaluate(&mut self, board: &[u8]) {
        self.choose_homes(board);
        (0..self.shape.pegs).for_each(|peg| self.add_digging(peg, self.shape.peg(board, peg)));
        self.house_the_rest(board);
        self.add_homes_and_room();
        self.add_work();
        (0..self.shape.pegs).for_each(|peg| self.add_blocking(peg, self.shape.peg(board, peg)));
    }

    /// Each colour lives on the peg with its best bottom run.
    fn choose_homes(&mut self, board: &[u8]) {
        self.colours[..self.shape.colours].fill(ColourScore::default());
        for (peg, score) in self.pegs.iter_mut().enumerate() {
            let balls = self.shape.peg(board, peg);
            let run = balls.iter().take_while(|&&ball| ball == balls[0]).count();
            *score = PegScore { settled: run, ..PegScore::default() };
            let Some(&bottom) = balls.first() else { continue };
            let colour = &mut self.colours[usize::from(bottom)];
            let rank = float(run) - self.weights.home_dirt * float(balls.len() - run);
            colour.longest_run = colour.longest_run.max(run as u8);
            if colour.home.is_none() || rank > colour.home_rank {
                colour.home = Some(peg as u8);
                colour.home_rank = rank;
            }
        }
        self.unsettled = self.shape.balls();
        for (index, colour) in self.colours[..self.shape.colours].iter().enumerate() {
            self.unsettled -= usize::from(colour.longest_run);
            if let Some(home) = colour.home {
                self.pegs[usize::from(home)].owner = Some(index as u8);
            }
        }
        for (score, &height) in self.pegs.iter_mut().zip(board) {
            score.settled *= usize::from(score.owner.is_some());
            score.dirt = usize::from(height) - score.settled;
        }
        self.total = float(self.pegs.iter().map(|score| score.dirt).sum());
    }

    /// A colour's work counts its unsettled balls, the foreign balls that cover them, and those
    /// that lie too low: with one spare peg, a ball at height h can go straight home only as one of
    /// its colour's last h.
    fn add_digging(&mut self, peg: usize, balls: &[u8]) {
        let PegScore { owner, settled, .. } = self.pegs[peg];
        let weights = &self.weights;
        let is_room_scarce = self.shape.pegs == self.shape.colours + 1;
        for (above, &ball) in balls[settled..].iter().rev().enumerate() {
            let colour = &mut self.colours[usize::from(ball)];
            let cover = above as u8 - colour.seen;
            colour.work += weights.fetch + f32::from(cover)
                - (1.0 - weights.shallow) * f32::from(colour.last_cover);
            colour.seen += 1;
            colour.last_cover = cover;
            let free = !colour.claimed & (u64::MAX >> (64 - (balls.len() - above)));
            if let Some(height) = free.checked_ilog2() {
                colour.claimed |= 1 << height;
            } else if is_room_scarce {
                colour.work += weights.late;
                self.total += weights.late_flat;
            }
        }
        self.total += owner
            .map_or(0.0, |owner| weights.own * f32::from(self.colours[usize::from(owner)].seen));
        for &ball in &balls[settled..] {
            let colour = &mut self.colours[usize::from(ball)];
            colour.seen = 0;
            colour.last_cover = 0;
        }
    }

    /// Colours without a bottom run take the other pegs: the least work gets the lowest peg.
    fn house_the_rest(&mut self, board: &[u8]) {
        let Self { homeless, vacant, colours, pegs, shape, .. } = self;
        homeless.clear();
        homeless.extend(
            (0..shape.colours)
                .filter(|&colour| colours[colour].home.is_none())
                .map(|colour| colour as u8),
        );
        homeless.sort_by(|&one, &other| {
            colours[usize::from(one)].work.total_cmp(&colours[usize::from(other)].work)
        });
        vacant.clear();
        vacant
            .extend((0..shape.pegs).filter(|&peg| pegs[peg].owner.is_none()).map(|peg| peg as u8));
        vacant.sort_by_key(|&peg| board[usize::from(peg)]);
        for (&peg, &colour) in vacant.iter().zip(&*homeless) {
            pegs[usize::from(peg)].owner = Some(colour);
        }
    }

    fn add_homes_and_room(&mut self) {
        let mut squared_room = 0;
        for &PegScore { owner, settled, dirt, .. } in &self.pegs {
            squared_room += (self.shape.capacity - settled - dirt).pow(2);
            if let Some(owner) = owner
                && dirt > 0
            {
                self.colours[usize::from(owner)].work +=
                    self.weights.dirt * float(dirt) + self.weights.dirty;
                self.total += self.soil(settled, dirt);
            }
        }
        self.total -= self.weights.room * float(squared_room) / float(self.shape.capacity);
    }

    fn add_work(&mut self) {
        let Weights { offset, focus, linear, .. } = self.weights;
        for colour in &mut self.colours[..self.shape.colours] {
            colour.level = logarithm(offset + colour.work);
            self.total += focus * colour.level + linear * colour.work;
        }
        self.total += self.urged.map_or(0.0, |(colour, urge)| urge * self.colour(colour).work);
    }

    /// A ball above a more urgent colour will probably move once more.
    fn add_blocking(&mut self, peg: usize, balls: &[u8]) {
        let score = self.pegs[peg];
        let mut lowest = score.owner.map_or(RELAXED, |owner| self.colour(owner).level);
        let mut lowest_under = lowest;
        let mut top_cost = 0.0;
        let mut below = None;
        let mut sum = 0.0;
        for &ball in &balls[score.settled..] {
            let level = self.colour(ball).level;
            let is_grouped = below.replace(ball) == Some(ball);
            lowest_under = if is_grouped { lowest_under } else { lowest };
            let blocking = self.blocking(level, lowest_under);
            top_cost = if is_grouped {
                self.weights.grouped * blocking
            } else {
                self.weights.change + blocking
            };
            sum += top_cost;
            lowest = if level < lowest { level } else { lowest };
        }
        self.total += sum;
        self.pegs[peg] = PegScore { lowest, lowest_under, top_cost, ..score };
    }
}

/// The natural logarithm to about 0.005: the exponent, and a parabola through the mantissa.
pub fn logarithm(value: f32) -> f32 {
    const BULGE: f32 = 0.346_607;
    let bits = value.to_bits() as i32;
    let fraction = (bits & 0x7F_FFFF) as f32 / (1 << 23) as f32;
    std::f32::consts::LN_2
        * (((bits >> 23) - 127) as f32 + fraction + BULGE * fraction * (1.0 - fraction))
}
