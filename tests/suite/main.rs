//! Tests of the command and the library from outside. One binary, so that it links once.

mod advice;
mod answers;
mod chapters;
mod chinese;
mod classic;
mod classroom;
mod command_line;
mod comprehensions;
mod contest;
mod copying;
mod course;
mod debugger;
mod discs;
mod docs;
mod embedding;
mod encodings;
mod endless;
mod errors;
mod examples;
mod exercises;
mod explanations;
mod exports;
mod folders;
mod formatting;
mod full_width;
mod generate;
mod hints;
mod install;
#[cfg(unix)]
mod interrupts;
mod language;
mod levels;
mod limits;
mod lists;
mod lsp;
mod maps;
mod marks;
mod model;
mod oracle;
mod output;
mod pddl;
mod phases;
mod pictures;
mod plans;
mod play;
mod procedures;
mod properties;
mod references;
mod released;
#[cfg(unix)]
mod repl;
mod replacing;
mod rosters;
mod row_goals;
#[cfg(unix)]
mod saving;
mod scoring;
mod search;
mod secrets;
mod similar;
mod spreadsheets;
mod stacks;
mod standard_input;
mod steps;
#[cfg(unix)]
mod stress;
mod structure;
mod support;
mod warnings;
mod water;
mod week;
#[cfg(unix)]
mod wine;
mod wrapping;
