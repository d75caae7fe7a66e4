//! piles is a small scripting language for stack puzzles: blocks, ball sorting, Water Sort and the
//! Tower of Hanoi. This crate is its command, and an [`Interpreter`] to run scripts from Rust.
//!
//! ```
//! let mut interpreter = piles::Interpreter::new();
//! let mut output = Vec::new();
//! interpreter.run("example", "blocks 3; move 0 onto 1; print height(1)", &mut output)?;
//! assert_eq!(output, b"2\n");
//! assert_eq!(interpreter.rows()[1], ["1", "0"]);
//! assert_eq!(interpreter.moves(), 1);
//! # Ok::<(), piles::Error>(())
//! ```
//!
//! [`Limits`] and a [`Canceller`] keep a stranger's script in bounds. Without the default feature
//! `cli`, the crate holds no code for terminals, files or processes.

#![deny(clippy::disallowed_methods)]
// Without the command, only a part of the core is reachable: the Rust API, or what the page uses.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod cause;
mod classroom;
// This alone touches files, streams, processes and the clock.
#[cfg(feature = "cli")]
#[expect(clippy::disallowed_methods)]
mod cli;
#[cfg(all(test, feature = "web"))]
#[expect(clippy::disallowed_methods)]
mod codegen;
mod compile;
mod contest;
mod controller;
mod course;
mod debugger;
mod diagnostic;
mod engine;
mod eval;
mod exercise;
mod formats;
mod host;
mod ide;
#[doc(hidden)]
pub mod internal;
mod interpreter;
mod limits;
mod planner;
mod source;
mod supervision;
mod syntax;
mod text;
mod view;
mod vocabulary;
#[cfg(feature = "web")]
mod web;

pub use interpreter::{Canceller, Error, Interpreter, Limits};
/// The release of miette whose `Diagnostic` an [`Error`] is.
pub use miette;

/// Runs the guide's example.
#[cfg(doctest)]
#[doc = include_str!("../docs/embedding.md")]
struct EmbeddingGuide;
