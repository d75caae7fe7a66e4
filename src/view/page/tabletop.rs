//! Gives classic towers places on the table, so that a replay can treat them as pegs.

use std::collections::BTreeSet;

use crate::engine::{Board, Cargo, Carry, Move, Row};

/// A table on which each new tower takes the first free place.
pub struct Tabletop {
    /// The towers, among the places that have been used.
    pub rows: Vec<Row>,
    /// Each block's place.
    places: Vec<usize>,
    free: BTreeSet<usize>,
}

impl Tabletop {
    pub fn new(start: &Board) -> Self {
        let rows: Vec<Row> = start.rows().iter().filter(|row| !row.is_empty()).cloned().collect();
        let mut places = vec![0; start.pieces()];
        for (place, row) in rows.iter().enumerate() {
            row.iter().for_each(|&block| places[block as usize] = place);
        }
        Self { rows, places, free: BTreeSet::new() }
    }

    /// Follows a legal move.
    pub fn play(&mut self, played: Move) -> Carry {
        let from = self.places[played.source as usize];
        let to = match played.landing() {
            Some(support) => self.places[support as usize],
            None => self.take_free_place(),
        };
        self.rows[from].pop();
        self.rows[to].push(played.source);
        self.places[played.source as usize] = to;
        if self.rows[from].is_empty() {
            self.free.insert(from);
        }
        Carry { from, to, cargo: Cargo::Pieces(1) }
    }

    /// The rows, of which at least one is empty, so that a player can point at the table.
    pub fn with_room(mut self) -> Vec<Row> {
        self.take_free_place();
        self.rows
    }

    fn take_free_place(&mut self) -> usize {
        self.free.pop_first().unwrap_or_else(|| {
            self.rows.push(Row::new());
            self.rows.len() - 1
        })
    }
}
