//! Puts together a UVa 101 input that a terminal hands over line by line.
//!
//! Its first line alone is a number, which is an entry in its own right. Only the speed at which a
//! command follows shows that the two were pasted together.

use std::time::Duration;

use crate::formats::{self, Judge};

/// Nobody types a command as quickly as this.
const PASTE_TIME: Duration = Duration::from_millis(200);

/// What the lines so far may be the start of.
#[derive(Default)]
pub enum Paste {
    #[default]
    Nothing,
    /// The last line, which may be the number of blocks.
    After(String),
    /// An input whose board has been set up.
    Commands,
}

impl Paste {
    /// The entry to run for a line that took so long to come. An input's own `quit` is none.
    pub fn entry(&mut self, line: String, waited: Duration) -> Option<String> {
        let is_quick = waited < PASTE_TIME;
        let is_end = formats::ends_block_input(&line);
        let is_input = |text: &str| formats::judge_of_entry(text) == Some(Judge::Blocks);
        match std::mem::take(self) {
            Self::After(first) if is_quick && !is_end && is_input(&format!("{first}\n{line}")) => {
                *self = Self::Commands;
                Some(format!("{first}\n{line}"))
            }
            Self::Commands if is_end => None,
            Self::Commands if is_quick => {
                *self = Self::Commands;
                Some(line)
            }
            _ => {
                if !line.contains('\n') {
                    *self = Self::After(line.clone());
                }
                Some(line)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entries(milliseconds: u64) -> Vec<String> {
        let mut paste = Paste::default();
        let lines = ["12", "move 11 onto 2", "pile 2 over 3", "quit", "quit"];
        lines
            .into_iter()
            .filter_map(|line| paste.entry(line.to_owned(), Duration::from_millis(milliseconds)))
            .collect()
    }

    #[test]
    fn pasted_lines_are_an_input_and_typed_ones_are_not() {
        assert_eq!(entries(1), ["12", "12\nmove 11 onto 2", "pile 2 over 3", "quit"]);
        assert_eq!(entries(900), ["12", "move 11 onto 2", "pile 2 over 3", "quit", "quit"]);
    }
}
