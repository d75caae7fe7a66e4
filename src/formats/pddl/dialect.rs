//! The planning contests' two spellings of the blocks world.

use std::fmt::Write;

use crate::engine::{Classic, Move};

/// The words in which the two differ.
pub struct Dialect {
    pub empty_hand: &'static str,
    pub on_table: &'static str,
    pick_up: &'static str,
    put_down: &'static str,
}

/// Those of the contests of 2000 and of 2023.
pub static DIALECTS: [Dialect; 2] = [
    Dialect {
        empty_hand: "handempty",
        on_table: "ontable",
        pick_up: "pick-up",
        put_down: "put-down",
    },
    Dialect {
        empty_hand: "arm-empty",
        on_table: "on-table",
        pick_up: "pickup",
        put_down: "putdown",
    },
];

impl Dialect {
    /// All that a start or a goal may say.
    pub fn predicates(&self) -> [&'static str; 4] {
        ["on", "clear", self.on_table, self.empty_hand]
    }

    /// Legal moves as a planner prints them: for each, a line to lift the block and one to drop it.
    pub fn actions(&self, start: &Classic, moves: &[Move]) -> String {
        let name = |block| start.name(block).text().to_ascii_lowercase();
        let mut supports: Vec<_> =
            (0..start.size() as u32).map(|block| start.support(block)).collect();
        let mut text = String::new();
        for next in moves {
            let block = name(next.source);
            let left = std::mem::replace(&mut supports[next.source as usize], next.landing());
            for (support, at_block, at_table) in
                [(left, "unstack", self.pick_up), (next.landing(), "stack", self.put_down)]
            {
                let _ = match support {
                    Some(support) => writeln!(text, "({at_block} {block} {})", name(support)),
                    None => writeln!(text, "({at_table} {block})"),
                };
            }
        }
        text
    }
}
