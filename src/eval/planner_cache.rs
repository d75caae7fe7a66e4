//! Results that a debugged run keeps, so that replaying it does not plan again.

use std::rc::Rc;

use crate::planner::{Hinter, Plan, PlanError};

/// The results of one kind of request, in order. By default it keeps none.
#[derive(Debug)]
pub struct Recording<Item> {
    items: Option<Vec<Item>>,
    /// How many of them this pass has had.
    position: usize,
}

impl<Item> Default for Recording<Item> {
    fn default() -> Self {
        Self { items: None, position: 0 }
    }
}

impl<Item: Clone> Recording<Item> {
    pub fn started() -> Self {
        Self { items: Some(Vec::new()), position: 0 }
    }

    /// The next result, if an earlier pass came this far.
    pub fn recall(&mut self) -> Option<Item> {
        let item = self.items.as_ref()?.get(self.position)?.clone();
        self.position += 1;
        Some(item)
    }

    /// Keeps a result that could not be recalled.
    pub fn note(&mut self, item: &Item) {
        if let Some(items) = &mut self.items {
            items.push(item.clone());
            self.position += 1;
        }
    }

    pub fn rewind(&mut self) {
        self.position = 0;
    }
}

/// What the planner has answered.
#[derive(Debug, Default)]
pub struct PlannerCache {
    pub plans: Recording<Result<Rc<Plan>, PlanError>>,
    /// Each holds the plan behind its hint.
    pub hinters: Recording<Hinter>,
}
