//! Which blocks wait for which. One waits for another that now lies above any block which is to end
//! below it, since it cannot reach its place until that other has moved.

use super::TargetPosition;
use super::cycles::Graph;
use crate::engine::{Classic, Piece};

/// With more blocks that could be in a cycle, the graph is too large to be worth building.
const MOST_VERTICES: usize = 1_500;

pub struct Deadlocks<'a> {
    blocks: &'a Classic,
    target_position: &'a TargetPosition,
    /// The blocks that wait for themselves, and so must move twice.
    pub lone: Vec<Piece>,
    /// The others that could both wait and be waited for.
    suspects: Vec<Piece>,
}

/// For each tower of the target position, the lowest level of a block of it that lies below some block now.
struct Buried<'a> {
    target_position: &'a TargetPosition,
    lowest: Vec<usize>,
}

impl Buried<'_> {
    /// Whether one of the buried blocks is to end below `block`.
    fn holds_up(&self, block: Piece) -> bool {
        let (tower, level) = self.target_position.places[block as usize];
        self.lowest[tower as usize] < level
    }
}

impl<'a> Deadlocks<'a> {
    pub fn new(blocks: &'a Classic, target_position: &'a TargetPosition) -> Self {
        let mut lone = Vec::new();
        let mut suspects = Vec::new();
        visit_stacked(blocks, target_position, |block, buried| {
            if !target_position.stays[block as usize]
                && target_position.supports[block as usize].is_some()
            {
                if buried.holds_up(block) { lone.push(block) } else { suspects.push(block) }
            }
        });
        Self { blocks, target_position, lone, suspects }
    }

    /// The suspects, each with an edge to those that it waits for.
    pub fn graph(&self) -> Option<Graph> {
        if self.suspects.len() > MOST_VERTICES {
            return None;
        }
        let mut graph = Graph::new(self.suspects.clone());
        // The suspects are listed in the order of this same visit.
        let mut awaited = 0;
        visit_stacked(self.blocks, self.target_position, |block, buried| {
            if self.suspects.get(awaited) == Some(&block) {
                let waiting = (0..self.suspects.len())
                    .filter(|&vertex| buried.holds_up(self.suspects[vertex]));
                waiting.for_each(|vertex| graph.connect(vertex, awaited));
                awaited += 1;
            }
        });
        Some(graph)
    }
}

/// Visits each block that rests on another, with what lies below it.
fn visit_stacked(
    blocks: &Classic,
    target_position: &TargetPosition,
    mut visit: impl FnMut(Piece, &Buried),
) {
    let mut buried = Buried { target_position, lowest: vec![usize::MAX; blocks.size()] };
    for tower in blocks.rows() {
        for &[support, block] in tower.array_windows() {
            let (home, level) = target_position.places[support as usize];
            let lowest = &mut buried.lowest[home as usize];
            *lowest = level.min(*lowest);
            visit(block, &buried);
        }
        for &block in tower {
            buried.lowest[target_position.places[block as usize].0 as usize] = usize::MAX;
        }
    }
}
