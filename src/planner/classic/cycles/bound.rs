//! How many vertices a cut needs at least.

use super::Graph;
use super::reduce::settle_vertices;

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
