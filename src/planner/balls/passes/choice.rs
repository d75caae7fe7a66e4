//! What the schedule decides for a round.

use super::classes::Class;

/// What a round does.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// The class that the empty peg collects, if there is an empty peg.
    pub bank: Option<Class>,
    /// The peg that is poured out. Without one the round is a skim, which pours the tops of several.
    pub source: Option<usize>,
    /// Whether the source's balls of the banked class go straight onto the empty peg.
    pub direct: bool,
}
