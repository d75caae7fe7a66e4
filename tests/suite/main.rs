//! Tests of the command and the library from outside. One binary, so that it links once.

mod command_line;
mod errors;
mod examples;
mod language;
mod model;
mod properties;
#[cfg(unix)]
mod repl;
mod support;
