//! Branch and bound for a smallest cut.

use super::Graph;
use super::reduce::{reduce, settle_vertices};
use crate::engine::Piece;
use crate::planner::Request;
use crate::supervision::Interrupted;

/// A search with only so much work to spend.
pub struct Prover<'a> {
    pub work_left: u64,
    request: Request<'a>,
}

impl<'a> Prover<'a> {
    pub fn new(work: u64, request: Request<'a>) -> Self {
        Self { work_left: work, request }
    }

    /// Whether it has had the work to look everywhere, so that its answers are exact.
    pub fn is_thorough(&self) -> bool {
        self.work_left > 0
    }

    /// The smallest cut that it finds with fewer than `limit` vertices.
    pub fn smallest(
        &mut self,
        mut graph: Graph,
        limit: usize,
    ) -> Result<Option<Vec<Piece>>, Interrupted> {
        self.request.poll()?;
        if !self.is_thorough() {
            return Ok(None);
        }
        let mut cut = Vec::new();
        self.work_left = self.work_left.saturating_sub(reduce(&mut graph, &mut cut));
        let parts = graph.parts();
        let bounds: Vec<usize> = parts.iter().map(bound).collect();
        let Some(mut slack) = limit.checked_sub(1 + cut.len() + bounds.iter().sum::<usize>())
        else {
            return Ok(None);
        };
        for (part, bound) in parts.into_iter().zip(bounds) {
            let Some(found) = self.branch(part, bound, bound + slack + 1)? else { return Ok(None) };
            slack -= found.len() - bound;
            cut.extend(found);
        }
        Ok(Some(cut))
    }

    /// The busiest vertex is in the cut, or it is not.
    fn branch(
        &mut self,
        mut graph: Graph,
        bound: usize,
        limit: usize,
    ) -> Result<Option<Vec<Piece>>, Interrupted> {
        let Some(vertex) = graph.busiest().filter(|_| graph.size() > 1) else {
            return Ok(Some(Vec::new()));
        };
        let mut without = graph.clone();
        without.remove(vertex);
        let mut best = self.smallest(without, limit - 1)?;
        best.iter_mut().for_each(|cut| cut.push(graph.name(vertex)));
        let limit = best.as_ref().map_or(limit, Vec::len);
        if limit <= bound {
            return Ok(best);
        }
        graph.bypass(vertex);
        Ok(self.smallest(graph, limit)?.or(best))
    }
}

/// Taking a vertex away never makes a cut larger. So the least busy one goes, again and again, and
/// what the reductions then have to cut is counted.
pub fn bound(graph: &Graph) -> usize {
    let mut graph = graph.clone();
    let mut taken = Vec::new();
    let mut cliques = 0;
    while let Some(quietest) = graph.vertices().ones().min_by_key(|&vertex| graph.traffic(vertex)) {
        cliques += remove_clique(&mut graph, quietest);
        while settle_vertices(&mut graph, &mut taken) {}
    }
    cliques + taken.len()
}

/// Removes a vertex with some partners that are all partners of one another, and returns how many of
/// them a cut must take: all but one.
fn remove_clique(graph: &mut Graph, first: usize) -> usize {
    let mut candidates = graph.partners(first);
    let mut others = 0;
    graph.remove(first);
    while let Some(next) = candidates.ones().min_by_key(|&vertex| graph.traffic(vertex)) {
        candidates.intersect_with(&graph.partners(next));
        graph.remove(next);
        others += 1;
    }
    others
}
