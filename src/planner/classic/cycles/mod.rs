//! Finds a small cut: vertices without which a graph has no cycle.
//!
//! Reductions leave a few hard parts. Each gets a greedy cut, which a search then tries to prove
//! smallest. Where that is too much, the same search redoes a few vertices of the cut at a time.

mod exact;
mod graph;
mod reduce;

use exact::Prover;
pub use graph::Graph;
use reduce::reduce;

use crate::engine::{Piece, Random};
use crate::planner::{Activity, Request};
use crate::supervision::Interrupted;
use crate::vocabulary::Method;

/// The work of the default effort, for proofs and again for improvements. A wanted proof gets more.
const WORK: u64 = 30_000_000;
const PROOF_FACTOR: u64 = 16;
/// A cut that is further than this from its bound takes far too long to prove in passing.
const WIDEST_GAP: usize = 20;
/// How many vertices of a cut are redone at once, and the work that this may take.
const REDONE: usize = 30;
const REDOING_WORK: u64 = 2_000_000;

/// A cut, and what is known of the smallest.
pub struct Cut {
    pub vertices: Vec<Piece>,
    pub bound: usize,
}

pub fn cut(mut graph: Graph, request: Request) -> Result<Cut, Interrupted> {
    let mut vertices = Vec::new();
    reduce(&mut graph, &mut vertices);
    let parts = graph.parts().into_iter().map(|part| Component::new(part, request));
    let mut components = parts.collect::<Result<Vec<_>, _>>()?;
    for (level, request) in request.ladder(request.effort) {
        request.report(Activity::Searching, 0.0)?;
        let work = level.scale(WORK) / open(&mut components).count().max(1) as u64;
        for component in open(&mut components) {
            if component.gap() <= WIDEST_GAP {
                component.prove(work, request)?;
            }
            component.improve(work, request)?;
        }
    }
    if request.method == Method::Shortest {
        let work = request.effort.scale(WORK) * PROOF_FACTOR;
        open(&mut components).try_for_each(|component| component.prove(work, request))?;
    }
    let bound =
        vertices.len() + components.iter().map(|component| component.cut.bound).sum::<usize>();
    vertices.extend(components.into_iter().flat_map(|component| component.cut.vertices));
    Ok(Cut { vertices, bound })
}

fn open(components: &mut [Component]) -> impl Iterator<Item = &mut Component> {
    components.iter_mut().filter(|component| !component.is_proven())
}

/// A part that the reductions leave, with its best cut so far.
struct Component {
    graph: Graph,
    cut: Cut,
    random: Random,
}

impl Component {
    fn new(graph: Graph, request: Request) -> Result<Self, Interrupted> {
        let mut left = graph.clone();
        let mut vertices = Vec::new();
        while let Some(busiest) = left.busiest().filter(|_| left.size() > 1) {
            request.poll()?;
            vertices.push(left.name(busiest));
            left.remove(busiest);
            reduce(&mut left, &mut vertices);
        }
        let cut = Cut { vertices, bound: exact::bound(&graph) };
        Ok(Self { graph, cut, random: Random::new(0) })
    }

    fn gap(&self) -> usize {
        self.cut.vertices.len() - self.cut.bound
    }

    fn is_proven(&self) -> bool {
        self.gap() == 0
    }

    fn prove(&mut self, work: u64, request: Request) -> Result<(), Interrupted> {
        let mut prover = Prover::new(work, request);
        if let Some(smaller) = prover.smallest(self.graph.clone(), self.cut.vertices.len())? {
            self.cut.vertices = smaller;
        }
        if prover.is_thorough() {
            self.cut.bound = self.cut.vertices.len();
        }
        Ok(())
    }

    /// A cut of the same size is taken too, since another may improve on that one.
    fn improve(&mut self, mut work: u64, request: Request) -> Result<(), Interrupted> {
        while work > 0 && !self.is_proven() {
            self.random.shuffle(&mut self.cut.vertices);
            let kept = self.cut.vertices.len().saturating_sub(REDONE);
            let (fixed, redone) = self.cut.vertices.split_at(kept);
            let mut rest = self.graph.clone();
            let is_fixed = |&vertex: &usize| fixed.contains(&self.graph.name(vertex));
            self.graph.vertices().ones().filter(is_fixed).for_each(|vertex| rest.remove(vertex));
            let mut prover = Prover::new(REDOING_WORK, request);
            if let Some(other) = prover.smallest(rest, redone.len() + 1)? {
                self.cut.vertices.splice(kept.., other);
            }
            work = work.saturating_sub(
                REDOING_WORK - prover.work_left + (self.graph.size() as u64).pow(2),
            );
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::planner::Effort;
    use crate::supervision::Supervisor;

    /// Whether the vertices outside the mask `cut` can be peeled off, those without a successor first.
    fn is_cut(successors: &[u32], mut cut: u32) -> bool {
        while let Some(sink) = (0..successors.len())
            .find(|&vertex| cut >> vertex & 1 == 0 && successors[vertex] & !cut == 0)
        {
            cut |= 1 << sink;
        }
        cut.count_ones() as usize == successors.len()
    }

    #[test]
    fn cuts_of_random_graphs_are_the_smallest() {
        let supervisor = &Supervisor::default();
        let request = Request {
            method: Method::Best,
            effort: Effort::DEFAULT,
            supervisor,
            share: (0.0, 1.0),
        };
        let mut random = Random::new(1);
        for size in (1..=14).cycle().take(700) {
            let density = 1 + random.below(7);
            let mut graph = Graph::new((0..size as Piece).collect());
            let mut successors = vec![0; size];
            for (from, to) in (0..size * size).map(|pair| (pair / size, pair % size)) {
                if from != to && random.below(10) < density {
                    graph.connect(from, to);
                    successors[from] |= 1 << to;
                }
            }
            let fewest = (0..1 << size)
                .filter(|&mask| is_cut(&successors, mask))
                .map(u32::count_ones)
                .min()
                .unwrap();
            assert!(exact::bound(&graph) <= fewest as usize);
            let found = cut(graph, request).unwrap();
            assert!(is_cut(&successors, found.vertices.iter().map(|vertex| 1 << vertex).sum()));
            assert_eq!([found.vertices.len(), found.bound], [fewest as usize; 2]);
        }
    }
}
