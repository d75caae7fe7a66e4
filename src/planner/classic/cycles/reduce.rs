//! Shrinks a graph in ways that keep some smallest cut. A cut of what is left, with the vertices
//! that were taken, is a cut of the whole.

use fixedbitset::FixedBitSet;

use super::Graph;
use crate::engine::Piece;

/// Applies the rules until none fits, and adds the vertices that they cut to `taken`. Returns the work.
pub fn reduce(graph: &mut Graph, taken: &mut Vec<Piece>) -> u64 {
    let mut work = 0;
    loop {
        work += (graph.size() as u64).pow(2);
        if !(settle_vertices(graph, taken) || take_dominant(graph, taken) || drop_edges(graph)) {
            return work;
        }
    }
}

/// A vertex with a loop must be cut. One need not be if its neighbours on one side are all partners
/// of one another: a cut spares at most one of those, and may as well take that one instead.
pub fn settle_vertices(graph: &mut Graph, taken: &mut Vec<Piece>) -> bool {
    let before = graph.size();
    for vertex in graph.vertices().clone().ones() {
        if graph.successors(vertex).contains(vertex) {
            taken.push(graph.name(vertex));
            graph.remove(vertex);
        } else if is_clique(graph, graph.successors(vertex))
            || is_clique(graph, graph.predecessors(vertex))
        {
            graph.bypass(vertex);
        }
    }
    graph.size() < before
}

fn is_clique(graph: &Graph, vertices: &FixedBitSet) -> bool {
    vertices.ones().all(|vertex| is_within(vertices, graph.successors(vertex), vertex))
}

/// Whether `some` are all among `others`, but perhaps for `except`.
fn is_within(some: &FixedBitSet, others: &FixedBitSet, except: usize) -> bool {
    let is_excepted = some.contains(except) && !others.contains(except);
    some.difference_count(others) == usize::from(is_excepted)
}

/// One of two partners must be cut. If one has all the other's edges, it breaks all the other's cycles
/// too, or stands in for it in them. No vertex may have a loop.
fn take_dominant(graph: &mut Graph, taken: &mut Vec<Piece>) -> bool {
    let before = graph.size();
    for vertex in graph.vertices().clone().ones() {
        let is_dominated = |partner| {
            is_within(graph.successors(partner), graph.successors(vertex), vertex)
                && is_within(graph.predecessors(partner), graph.predecessors(vertex), vertex)
        };
        if graph.partners(vertex).ones().any(is_dominated) {
            taken.push(graph.name(vertex));
            graph.remove(vertex);
        }
    }
    graph.size() < before
}

/// A cycle with a two-way edge is broken with that edge's own. So a one-way edge is idle if every
/// one-way path through it has a shortcut, which skips its start or its end.
fn drop_edges(graph: &mut Graph) -> bool {
    let mut has_dropped = false;
    for vertex in graph.vertices().clone().ones() {
        let mut only_before = graph.predecessors(vertex).clone();
        only_before.difference_with(graph.successors(vertex));
        let mut only_after = graph.successors(vertex).clone();
        only_after.difference_with(graph.predecessors(vertex));
        for after in only_after.clone().ones() {
            if only_before.is_subset(graph.predecessors(after)) {
                graph.disconnect(vertex, after);
                only_after.remove(after);
                has_dropped = true;
            }
        }
        for before in only_before.ones() {
            if only_after.is_subset(graph.successors(before)) {
                graph.disconnect(before, vertex);
                has_dropped = true;
            }
        }
    }
    has_dropped
}
