//! What an editor or a prompt needs, as plain functions of text.

mod check;
mod complete;
mod format;
mod highlight;
mod hover;
mod lint;
mod names;
mod usage;

pub use check::{check, check_script, review};
pub use complete::{Completion, complete};
pub use format::format;
pub use highlight::{Highlight, highlight};
pub use hover::{Meaning, hover};
pub use names::KnownNames;
pub use usage::usage;

use crate::syntax::{Token, tokens};

fn ends_statement(token: &Token) -> bool {
    token.is_any(&["\n", ";", "{", "}"])
}

/// The tokens of the statement that `text` ends in.
fn last_statement(text: &str) -> Vec<Token<'_>> {
    let mut all: Vec<Token> = tokens(text, 0).collect();
    all.split_off(all.iter().rposition(ends_statement).map_or(0, |end| end + 1))
}
