//! Text to a typed tree. A mistake becomes a [`tree::Broken`] node, and reading goes on.

mod clause;
mod command;
mod error;
mod exercise;
mod expected;
mod expression;
mod grammar;
mod habits;
mod literal;
mod misread;
mod mistake;
mod parser;
mod rewrite;
mod token;
pub mod tree;
mod visit;

pub use clause::is_unfinished;
pub use error::SyntaxError;
pub use parser::parse;
pub use token::{Token, TokenKind, tokens};
pub use visit::{Mention, mistakes, reached};
