//! Text to a typed tree. A mistake becomes a [`tree::Broken`] node, and reading goes on.

mod answer_head;
mod callees;
mod clause;
mod command;
mod dependencies;
mod encoding;
mod error;
mod expression;
mod failed_clause;
mod full_width;
mod grammar;
mod known_mistakes;
mod literal;
mod lookalike;
mod mistake;
mod parser;
mod parts;
pub mod puzzle;
mod token;
pub mod tree;
mod uses;
mod visit;

pub use answer_head::resembles_answer;
pub use callees::Callees;
pub use clause::is_unfinished;
pub use dependencies::{Dependencies, Places};
pub use encoding::{encoding_warning, with_likely_cause};
pub use error::SyntaxError;
pub use full_width::{full_width_warning, plain_token};
pub use known_mistakes::counting;
pub use lookalike::lookalike_word;
pub use parser::{parse, parse_more};
pub use token::{Token, TokenKind, plain, tokens};
pub use uses::Uses;
pub use visit::{Mention, mistakes, reached};
