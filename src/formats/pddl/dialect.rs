//! The words in which a domain spells the blocks world.

use std::fmt::Write;

use crate::engine::{Classic, Move};

/// The predicates that a start or a goal may use, and the actions of a plan.
#[derive(Clone)]
pub struct Dialect {
    pub on: String,
    pub clear: String,
    pub on_table: String,
    pub empty_hand: String,
    pub actions: ArmActions,
}

/// The four actions of the blocks world.
#[derive(Clone)]
pub struct ArmActions {
    pub pick_up: ActionName,
    pub put_down: ActionName,
    pub stack: ActionName,
    pub unstack: ActionName,
}

/// How an action is written.
#[derive(Clone)]
pub struct ActionName {
    pub name: String,
    /// Whether the lower block is its first argument.
    pub is_reversed: bool,
}

impl Dialect {
    /// Those of the planning contests of 2000 and of 2023, for a problem that comes without its domain.
    pub fn of_contests() -> [Self; 2] {
        let action = |name: &str| ActionName { name: name.to_owned(), is_reversed: false };
        [
            ["handempty", "ontable", "pick-up", "put-down"],
            ["arm-empty", "on-table", "pickup", "putdown"],
        ]
        .map(|[empty_hand, on_table, pick_up, put_down]| Self {
            on: "on".to_owned(),
            clear: "clear".to_owned(),
            on_table: on_table.to_owned(),
            empty_hand: empty_hand.to_owned(),
            actions: ArmActions {
                pick_up: action(pick_up),
                put_down: action(put_down),
                stack: action("stack"),
                unstack: action("unstack"),
            },
        })
    }

    /// All that a start or a goal may say.
    pub fn predicates(&self) -> [&str; 4] {
        [&self.on, &self.clear, &self.on_table, &self.empty_hand]
    }

    /// Legal moves as a planner prints them: for each, a line to lift the block and one to drop it.
    pub fn plan(&self, start: &Classic, moves: &[Move]) -> String {
        let ArmActions { pick_up, put_down, stack, unstack } = &self.actions;
        let name = |block| start.name(block).text().to_ascii_lowercase();
        let mut supports: Vec<_> =
            (0..start.size() as u32).map(|block| start.support(block)).collect();
        let mut text = String::new();
        for next in moves {
            let block = name(next.source);
            let left = std::mem::replace(&mut supports[next.source as usize], next.landing());
            for (support, at_block, at_table) in
                [(left, unstack, pick_up), (next.landing(), stack, put_down)]
            {
                let _ = match support.map(name) {
                    Some(lower) if at_block.is_reversed => {
                        writeln!(text, "({} {lower} {block})", at_block.name)
                    }
                    Some(lower) => writeln!(text, "({} {block} {lower})", at_block.name),
                    None => writeln!(text, "({} {block})", at_table.name),
                };
            }
        }
        text
    }
}
