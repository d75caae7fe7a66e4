//! Puts facts about blocks together into towers, and finds the first that cannot hold.

use super::{ANYTHING, Classic, TowerError};
use crate::engine::{Ends, Label, Layout, LayoutError, Piece, Row, RowGoal, Spot};

/// Something that holds of a position, or that a goal wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// The first block rests on the second.
    On(Piece, Piece),
    /// It stands on the table.
    OnTable(Piece),
    /// Nothing rests on it.
    Clear(Piece),
}

/// What is known to be next to a block, on one side.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Neighbour {
    Unknown,
    /// The table below, or the air above.
    Edge,
    Block(Piece),
}

impl Neighbour {
    fn block(self) -> Option<Piece> {
        if let Self::Block(block) = self { Some(block) } else { None }
    }
}

/// Facts that agree with one another.
pub struct Stacking<'a> {
    blocks: &'a Classic,
    below: Vec<Neighbour>,
    above: Vec<Neighbour>,
    /// For each end of a stretch, its other end.
    far_ends: Vec<Piece>,
}

impl<'a> Stacking<'a> {
    /// Nothing known yet of a board's blocks.
    pub fn new(blocks: &'a Classic) -> Self {
        let unknown = vec![Neighbour::Unknown; blocks.size()];
        Self {
            blocks,
            below: unknown.clone(),
            above: unknown,
            far_ends: (0..blocks.size() as Piece).collect(),
        }
    }

    /// What the towers of a goal say.
    pub(in crate::engine) fn of_layout(
        layout: &Layout,
        blocks: &'a Classic,
    ) -> Result<Self, LayoutError> {
        let mut stacking = Self::new(blocks);
        for (row, (_, labels)) in layout.0.iter().enumerate() {
            stacking.read_tower(row, labels)?;
        }
        Ok(stacking)
    }

    fn read_tower(&mut self, row: usize, labels: &[Label]) -> Result<(), LayoutError> {
        let mut support = None;
        for (level, label) in labels.iter().enumerate() {
            let spot = Spot::Item(row, level);
            let is_last = level + 1 == labels.len();
            if matches!(label, Label::Name(name) if &**name == ANYTHING) {
                if level > 0 && !is_last {
                    return Err(spot.blame(TowerError::MisplacedAnything));
                }
                continue;
            }
            let block = self.blocks.block(label).map_err(|error| spot.blame(error))?;
            let facts = [
                (level == 0).then_some(Fact::OnTable(block)),
                support.replace(block).map(|support| Fact::On(block, support)),
                is_last.then_some(Fact::Clear(block)),
            ];
            facts
                .into_iter()
                .flatten()
                .try_for_each(|fact| self.state(fact))
                .map_err(|error| spot.blame(error))?;
        }
        Ok(())
    }

    /// Adds a fact, unless it contradicts those before it.
    pub fn state(&mut self, fact: Fact) -> Result<(), TowerError> {
        match fact {
            Fact::OnTable(block) => self.rest(block, Neighbour::Edge),
            Fact::Clear(block) => self.cover(block, Neighbour::Edge),
            Fact::On(block, support) if self.below[block as usize] == Neighbour::Block(support) => {
                Ok(())
            }
            Fact::On(block, support) => {
                self.rest(block, Neighbour::Block(support))?;
                self.cover(support, Neighbour::Block(block))?;
                self.join(block, support)
            }
        }
    }

    fn rest(&mut self, block: Piece, new: Neighbour) -> Result<(), TowerError> {
        let old = std::mem::replace(&mut self.below[block as usize], new);
        if old == Neighbour::Unknown || old == new {
            return Ok(());
        }
        let [first, second] = [old, new].map(|support| self.blocks.footing(support.block()));
        Err(TowerError::TwoSupports { block: self.blocks.quote(block), first, second })
    }

    fn cover(&mut self, block: Piece, new: Neighbour) -> Result<(), TowerError> {
        let old = std::mem::replace(&mut self.above[block as usize], new);
        let quote = |block| self.blocks.quote(block);
        match (old, new) {
            (Neighbour::Block(first), Neighbour::Block(second)) => Err(TowerError::TwoCovers {
                block: quote(block),
                first: quote(first),
                second: quote(second),
            }),
            (Neighbour::Block(cover), Neighbour::Edge)
            | (Neighbour::Edge, Neighbour::Block(cover)) => {
                Err(TowerError::CoveredTop { block: quote(block), cover: quote(cover) })
            }
            _ => Ok(()),
        }
    }

    /// Makes one stretch of that which starts with `block` and that which ends with `support`.
    fn join(&mut self, block: Piece, support: Piece) -> Result<(), TowerError> {
        let top = self.far_ends[block as usize];
        let bottom = self.far_ends[support as usize];
        if top == support {
            return Err(TowerError::Ring {
                block: self.blocks.quote(block),
                support: self.blocks.quote(support),
            });
        }
        self.far_ends[top as usize] = bottom;
        self.far_ends[bottom as usize] = top;
        Ok(())
    }

    /// The longest stretches of blocks on blocks, by their lowest. Each block is in one.
    fn stretches(&self) -> impl Iterator<Item = (Row, Ends)> {
        let is_lowest = |&block: &Piece| self.below[block as usize].block().is_none();
        (0..self.blocks.size() as Piece).filter(is_lowest).map(|lowest| {
            let blocks =
                std::iter::successors(Some(lowest), |&block| self.above[block as usize].block());
            let highest = self.far_ends[lowest as usize];
            let ends = Ends {
                is_open_below: self.below[lowest as usize] == Neighbour::Unknown,
                is_open_above: self.above[highest as usize] == Neighbour::Unknown,
            };
            (blocks.collect(), ends)
        })
    }

    /// The goal that wants just these facts.
    pub fn goal(&self) -> RowGoal {
        let says_something = |(blocks, ends): &(Row, Ends)| {
            blocks.len() > 1 || !(ends.is_open_below && ends.is_open_above)
        };
        RowGoal::of_towers(self.blocks.size(), self.stretches().filter(says_something))
    }

    /// The position that these facts describe in full, or else one that would help to complete them.
    pub fn position(&self) -> Result<Classic, Fact> {
        let towers = self.stretches().map(|(tower, ends)| match ends {
            Ends { is_open_below: true, .. } => Err(Fact::OnTable(tower[0])),
            Ends { is_open_above: true, .. } => Err(Fact::Clear(tower[tower.len() - 1])),
            _ => Ok(tower),
        });
        Ok(self.blocks.stacked(towers.collect::<Result<Vec<_>, _>>()?))
    }
}
