//! The blocks world for a judge, who needs only the last position. A command takes logarithmic
//! time, amortised, however many blocks it carries.
//!
//! Each pile is a splay tree of its blocks from bottom to top, so carrying is a split and a join. A
//! pile stands at its bottom block's position, so no position is kept. Sending blocks home takes
//! time for each, but each was stacked by an earlier command, and a command stacks only once.

use super::{Blocks, Piece, Place, Row, Verb};

const NONE: Piece = Piece::MAX;
const BELOW: usize = 0;
const ABOVE: usize = 1;

/// Piles of blocks.
pub struct SplayPiles(Vec<Link>);

/// A block's place in its tree.
#[derive(Clone, Copy)]
struct Link {
    parent: Piece,
    children: [Piece; 2],
}

const ALONE: Link = Link { parent: NONE, children: [NONE; 2] };

impl SplayPiles {
    /// So many blocks, each at its own position.
    pub fn at_home(size: usize) -> Self {
        Self(vec![ALONE; size])
    }

    /// Plays a command, unless both blocks are in one pile.
    pub fn play(&mut self, verb: Verb, source: Piece, place: Place, target: Piece) {
        self.splay(source);
        self.splay(target);
        // If splaying `target` has given `source` a parent, they are in one tree.
        if source == target || self.link(source).parent != NONE {
            return;
        }
        if verb == Verb::Move {
            self.uncover(source);
        }
        if place == Place::Onto {
            self.uncover(target);
        }
        self.detach(source, BELOW);
        let top = self.top(target);
        self.attach(top, ABOVE, source);
    }

    /// The piles as a plain board.
    pub fn blocks(&self) -> Blocks {
        let mut rows = vec![Row::new(); self.0.len()];
        for root in (0..self.0.len() as Piece).filter(|&block| self.link(block).parent == NONE) {
            let pile = self.pile(root);
            let position = pile[0] as usize;
            rows[position] = pile;
        }
        Blocks::from_rows(rows)
    }

    fn link(&self, block: Piece) -> Link {
        self.0[block as usize]
    }

    /// The blocks of a tree, from the bottom up.
    fn pile(&self, root: Piece) -> Row {
        let mut pile = Row::new();
        let mut waiting = Vec::new();
        let mut next = root;
        loop {
            while next != NONE {
                waiting.push(next);
                next = self.link(next).children[BELOW];
            }
            let Some(block) = waiting.pop() else { return pile };
            pile.push(block);
            next = self.link(block).children[ABOVE];
        }
    }

    /// Sends home the blocks above a root.
    fn uncover(&mut self, root: Piece) {
        let above = self.detach(root, ABOVE);
        for block in self.pile(above) {
            self.0[block as usize] = ALONE;
        }
    }

    /// Makes the top block of a root's pile the root.
    fn top(&mut self, root: Piece) -> Piece {
        let mut top = root;
        while self.link(top).children[ABOVE] != NONE {
            top = self.link(top).children[ABOVE];
        }
        self.splay(top);
        top
    }

    fn attach(&mut self, parent: Piece, side: usize, child: Piece) {
        if parent != NONE {
            self.0[parent as usize].children[side] = child;
        }
        if child != NONE {
            self.0[child as usize].parent = parent;
        }
    }

    /// Makes one side of a block a tree of its own, and returns its root.
    fn detach(&mut self, block: Piece, side: usize) -> Piece {
        let child = std::mem::replace(&mut self.0[block as usize].children[side], NONE);
        self.attach(NONE, side, child);
        child
    }

    /// Which child of its parent a block is. For a root, either will do.
    fn side(&self, block: Piece) -> usize {
        let parent = self.link(block).parent;
        usize::from(parent != NONE && self.link(parent).children[ABOVE] == block)
    }

    /// Puts a block in its parent's place.
    fn rotate(&mut self, block: Piece) {
        let parent = self.link(block).parent;
        let side = self.side(block);
        self.attach(self.link(parent).parent, self.side(parent), block);
        self.attach(parent, side, self.link(block).children[1 - side]);
        self.attach(block, 1 - side, parent);
    }

    /// Makes a block the root of its tree.
    fn splay(&mut self, block: Piece) {
        while let parent = self.link(block).parent
            && parent != NONE
        {
            if self.link(parent).parent != NONE {
                self.rotate(if self.side(block) == self.side(parent) { parent } else { block });
            }
            self.rotate(block);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Random;

    #[test]
    fn piles_agree_with_the_board() {
        let mut random = Random::new(1);
        for size in (1..40).cycle().take(200) {
            let mut piles = SplayPiles::at_home(size);
            let mut blocks = Blocks::at_home(size as i64).unwrap();
            for _ in 0..100 {
                let verb = if random.below(4) == 0 { Verb::Move } else { Verb::Pile };
                let place = if random.below(4) == 0 { Place::Onto } else { Place::Over };
                let source = random.below(size) as Piece;
                let target = random.below(size) as Piece;
                piles.play(verb, source, place, target);
                blocks.play(verb, source, place, target);
                assert_eq!(piles.blocks(), blocks);
            }
        }
    }
}
