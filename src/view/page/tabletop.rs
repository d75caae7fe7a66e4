//! Gives classic towers places on the table, so that a replay can treat them as pegs.

use std::collections::BTreeSet;

use crate::engine::{Classic, Move, Row};

/// A game in which each new tower takes the first free place.
pub struct Tabletop {
    /// The start, with an empty row for each place that is needed later.
    pub rows: Vec<Row>,
    /// Three numbers a move: 1, the place left and the place reached.
    pub moves: Vec<u32>,
    /// The tallest that a tower gets.
    pub levels: usize,
}

impl Tabletop {
    pub fn of(start: &Classic, history: &[Move]) -> Self {
        let mut rows: Vec<Row> =
            start.rows().iter().filter(|row| !row.is_empty()).cloned().collect();
        let mut heights: Vec<usize> = rows.iter().map(Vec::len).collect();
        let mut places = vec![0; start.size()];
        for (place, row) in rows.iter().enumerate() {
            row.iter().for_each(|&block| places[block as usize] = place);
        }
        let mut levels = heights.iter().copied().fold(1, usize::max);
        let mut free = BTreeSet::new();
        let mut moves = Vec::new();
        for played in history {
            let from = places[played.source as usize];
            let to = match played.landing() {
                Some(support) => places[support as usize],
                None => free.pop_first().unwrap_or(heights.len()),
            };
            heights.resize(heights.len().max(to + 1), 0);
            heights[from] -= 1;
            heights[to] += 1;
            free.extend((heights[from] == 0).then_some(from));
            places[played.source as usize] = to;
            levels = levels.max(heights[to]);
            moves.extend([1, from as u32, to as u32]);
        }
        rows.resize(heights.len(), Row::new());
        Self { rows, moves, levels }
    }
}
