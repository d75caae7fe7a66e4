//! The exercises that a learner has passed, and the format that keeps them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

const VERSION: u64 = 1;

/// How an exercise was passed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pass {
    /// Whether it was within par.
    pub star: bool,
}

/// A learner's passes on one sheet, by title.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Passes(BTreeMap<String, Pass>);

impl Passes {
    /// How an exercise was passed, if it was.
    pub fn of(&self, title: &str) -> Option<Pass> {
        self.0.get(title).copied()
    }

    /// Notes a pass. A star, once won, is kept.
    pub fn record(&mut self, title: &str, pass: Pass) {
        self.0.entry(title.to_owned()).or_insert(pass).star |= pass.star;
    }
}

/// A learner's passes on every sheet, as they are stored.
#[derive(Debug, Serialize, Deserialize)]
pub struct Progress {
    version: u64,
    sheets: BTreeMap<String, Passes>,
}

/// Why stored progress cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegible {
    /// It is not in the format.
    Damaged,
    /// A later release wrote it, so it must be left alone.
    Later,
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: VERSION, sheets: BTreeMap::new() }
    }
}

impl Progress {
    /// Reads what [`Self::to_json`] wrote.
    pub fn from_json(bytes: &[u8]) -> Result<Self, Illegible> {
        let json: serde_json::Value = serde_json::from_slice(bytes).unwrap_or_default();
        if json["version"].as_u64().is_some_and(|version| version > VERSION) {
            return Err(Illegible::Later);
        }
        serde_json::from_value(json).map_err(|_| Illegible::Damaged)
    }

    /// The text to store.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// The passes on the sheet called `key`.
    pub fn sheet(&mut self, key: &str) -> &mut Passes {
        self.sheets.entry(key.to_owned()).or_default()
    }
}
