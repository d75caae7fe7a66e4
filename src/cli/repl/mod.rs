//! The interactive prompt.

mod editing;
mod prompt;

pub use prompt::Prompt;

use super::terminal::{Console, Outcome};
use crate::eval::{Ending, Scope, Session};
use crate::text::messages;

messages! {
    enum Greeting {
        Banner => en("piles {}. Try `move 3 onto 5`, then `solve balls`, then `show`.\n\
            `help` lists the commands, Tab completes, and `quit` or Ctrl-D leaves.", env!("CARGO_PKG_VERSION"));
    }
}

/// Reads and runs entries until the user leaves.
pub fn run(session: &mut Session, scope: &Scope, console: &mut Console) -> Outcome {
    console.say(&Greeting::Banner)?;
    let mut prompt = Prompt::new(&[], console);
    while let Some(entry) = prompt.read("piles> ", scope, console)? {
        let ending = session.with(console).enter(scope, &entry);
        if ending.map_err(|error| console.unwritable(&error))? == Ending::Quit {
            break;
        }
    }
    Ok(())
}
