//! Random boards. A seed's board is promised for good, so the order of draws must not change.

use super::error::{Quantity, sized};
use super::{Balls, Blocks, BoardError, Classic, Discs, Piece, Random, Row, Rule};
use crate::limits;

/// The checked size of a ball board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BallSize {
    colours: usize,
    height: usize,
    spare: usize,
}

impl BallSize {
    /// `colours` full pegs of `height` balls, and `spare` empty ones.
    pub fn new(colours: i64, height: i64, spare: i64) -> Result<Self, BoardError> {
        let size = Self {
            colours: sized(Quantity::Colours, colours, 1..=limits::PEGS)?,
            height: sized(Quantity::BallsOnPeg, height, 1..=limits::BALLS)?,
            spare: sized(Quantity::SparePegs, spare, 0..=limits::PEGS)?,
        };
        sized(Quantity::Pegs, colours + spare, 1..=limits::PEGS)?;
        sized(Quantity::Balls, colours * height, 1..=limits::BALLS)?;
        Ok(size)
    }

    pub fn colours(self) -> usize {
        self.colours
    }

    /// The number of balls of each colour.
    pub fn height(self) -> usize {
        self.height
    }

    /// The board whose balls start sorted and are then put in another order by `reorder`.
    pub fn arranged(self, rule: Rule, reorder: impl FnOnce(&mut [Piece])) -> Balls {
        let mut balls: Vec<Piece> =
            (0..self.colours * self.height).map(|index| (index / self.height) as Piece).collect();
        reorder(&mut balls);
        Balls::from_balls(&balls, self.height, self.spare, rule)
    }
}

/// A random ball board, unsorted unless its size has no such board.
pub fn balls(size: BallSize, rule: Rule, seed: i64) -> Balls {
    let mut random = Random::new(seed);
    loop {
        let board = size.arranged(rule, |balls| random.shuffle(balls));
        if size.colours == 1 || size.height == 1 || !board.is_sorted() {
            return board;
        }
    }
}

/// The discs of `tower`, each on a random peg, but not all on the last.
pub fn discs(tower: &Discs, seed: i64) -> Discs {
    let mut random = Random::new(seed);
    loop {
        let board = tower.scattered(|| random.below(tower.pegs()));
        if !board.is_moved() {
            return board;
        }
    }
}

/// Blocks `B1` to `BN`, in the piles that [`blocks`] deals.
pub fn classic(size: i64, seed: i64) -> Result<Classic, BoardError> {
    let piles = blocks(size, seed)?;
    Ok(Classic::numbered(size)?.stacked(piles.rows().iter().cloned()))
}

/// A random arrangement of two piles or more. From three blocks up, some are stacked.
pub fn blocks(size: i64, seed: i64) -> Result<Blocks, BoardError> {
    let size = sized(Quantity::ShuffledBlocks, size, 2..=limits::BLOCKS)?;
    let mut random = Random::new(seed);
    let mut order: Vec<Piece> = (0..size as Piece).collect();
    random.shuffle(&mut order);
    let most_piles = (2 * size.isqrt()).min(size - 1).max(2);
    let piles = random.between(2, most_piles as i64) as usize;

    let mut cuts: Vec<usize> = (1..size).collect();
    random.shuffle(&mut cuts);
    cuts.truncate(piles - 1);
    cuts.extend([0, size]);
    cuts.sort_unstable();
    let mut rows = vec![Row::new(); size];
    for cut in cuts.windows(2) {
        rows[order[cut[0]] as usize] = order[cut[0]..cut[1]].to_vec();
    }
    Ok(Blocks::from_rows(rows))
}
