//! The interactive prompt.

mod editing;
mod paste;
mod paths;
mod prompt;
mod venue;

use std::time::Instant;

use paste::Paste;
pub use prompt::Prompt;
pub use venue::Venue;

use super::terminal::{Console, Outcome};
use crate::eval::{Ending, Scope, Session};
use crate::host::Host;
use crate::text::messages;

messages! {
    enum Greeting {
        Banner => en("piles {}. Try `move 3 onto 5`, then `solve balls`, then `show`.\n\
            `help` lists the commands, Tab completes, and `quit` or Ctrl-D leaves.", env!("CARGO_PKG_VERSION"));
        EndOfInput => en("that ends the pasted input; another `quit` leaves");
    }
}

/// Reads and runs entries until the user leaves.
pub fn run(session: &mut Session, scope: &Scope, console: &mut Console) -> Outcome {
    console.say(&Greeting::Banner)?;
    let mut prompt = Prompt::new(Venue::Repl, console);
    let mut paste = Paste::default();
    loop {
        let asked = Instant::now();
        let Some(line) = prompt.read(scope, console)? else { return Ok(()) };
        let Some(entry) = paste.entry(line, asked.elapsed()) else {
            console.note(&Greeting::EndOfInput);
            continue;
        };
        let ending = session.with(console).enter(scope, &entry);
        if ending.map_err(|error| console.unwritable(&error))? == Ending::Quit {
            return Ok(());
        }
    }
}
