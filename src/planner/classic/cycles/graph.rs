//! A directed graph that only shrinks.

use fixedbitset::FixedBitSet;

use crate::engine::Piece;

#[derive(Clone)]
pub struct Graph {
    /// The block of each vertex.
    names: Vec<Piece>,
    alive: FixedBitSet,
    successors: Vec<FixedBitSet>,
    predecessors: Vec<FixedBitSet>,
}

impl Graph {
    /// A vertex for each name, and no edge.
    pub fn new(names: Vec<Piece>) -> Self {
        let size = names.len();
        let mut alive = FixedBitSet::with_capacity(size);
        let none = vec![alive.clone(); size];
        alive.insert_range(..);
        Self { names, alive, successors: none.clone(), predecessors: none }
    }

    pub fn name(&self, vertex: usize) -> Piece {
        self.names[vertex]
    }

    pub fn vertices(&self) -> &FixedBitSet {
        &self.alive
    }

    pub fn size(&self) -> usize {
        self.alive.count_ones(..)
    }

    pub fn successors(&self, vertex: usize) -> &FixedBitSet {
        &self.successors[vertex]
    }

    pub fn predecessors(&self, vertex: usize) -> &FixedBitSet {
        &self.predecessors[vertex]
    }

    /// The vertices with an edge both to and from this one.
    pub fn partners(&self, vertex: usize) -> FixedBitSet {
        &self.successors[vertex] & &self.predecessors[vertex]
    }

    /// A guess at how many cycles pass through a vertex.
    pub fn traffic(&self, vertex: usize) -> usize {
        let (after, before) = (self.successors(vertex), self.predecessors(vertex));
        let partners = after.intersection_count(before);
        (after.count_ones(..) + 3 * partners) * (before.count_ones(..) + 3 * partners)
    }

    /// The vertex with the most traffic.
    pub fn busiest(&self) -> Option<usize> {
        self.alive.ones().max_by_key(|&vertex| self.traffic(vertex))
    }

    pub fn connect(&mut self, from: usize, to: usize) {
        self.successors[from].insert(to);
        self.predecessors[to].insert(from);
    }

    pub fn disconnect(&mut self, from: usize, to: usize) {
        self.successors[from].remove(to);
        self.predecessors[to].remove(from);
    }

    /// Takes a vertex out, which breaks every cycle through it.
    pub fn remove(&mut self, vertex: usize) {
        self.successors[vertex].ones().for_each(|after| self.predecessors[after].remove(vertex));
        self.predecessors[vertex].ones().for_each(|before| self.successors[before].remove(vertex));
        self.successors[vertex].clear();
        self.predecessors[vertex].clear();
        self.alive.remove(vertex);
    }

    /// Takes out a vertex that has no loop, but keeps the cycles through it, for others to break.
    pub fn bypass(&mut self, vertex: usize) {
        for before in self.predecessors[vertex].ones() {
            if let Ok([own, shortcut]) = self.successors.get_disjoint_mut([vertex, before]) {
                shortcut.union_with(own);
            }
        }
        for after in self.successors[vertex].ones() {
            if let Ok([own, shortcut]) = self.predecessors.get_disjoint_mut([vertex, after]) {
                shortcut.union_with(own);
            }
        }
        self.remove(vertex);
    }

    /// The strongly connected parts, each as a graph of its own. Every cycle lies in one.
    pub fn parts(&self) -> Vec<Self> {
        let mut left = self.alive.clone();
        let mut parts = Vec::new();
        while let Some(vertex) = left.minimum() {
            let part =
                &reach(&self.successors, vertex, &left) & &reach(&self.predecessors, vertex, &left);
            left.difference_with(&part);
            parts.push(self.only(&part));
        }
        parts
    }

    /// The graph of some of the vertices, numbered afresh.
    fn only(&self, kept: &FixedBitSet) -> Self {
        let mut numbers = vec![None; self.names.len()];
        kept.ones().enumerate().for_each(|(new, old)| numbers[old] = Some(new));
        let mut graph = Self::new(kept.ones().map(|vertex| self.names[vertex]).collect());
        for (from, old) in kept.ones().enumerate() {
            self.successors[old]
                .ones()
                .filter_map(|after| numbers[after])
                .for_each(|to| graph.connect(from, to));
        }
        graph
    }
}

/// The vertices among `within` that `edges` lead to from `start`.
fn reach(edges: &[FixedBitSet], start: usize, within: &FixedBitSet) -> FixedBitSet {
    let mut unreached = within.clone();
    unreached.remove(start);
    let mut waiting = vec![start];
    while let Some(vertex) = waiting.pop() {
        let mut found = edges[vertex].clone();
        found.intersect_with(&unreached);
        unreached.difference_with(&found);
        waiting.extend(found.ones());
    }
    within ^ &unreached
}
