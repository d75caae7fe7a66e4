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

const VERSION: &str = env!("CARGO_PKG_VERSION");

messages! {
    enum Greeting {
        Banner =>
            en("piles {}. Try `move 3 onto 5`, then `solve balls`, then `show`.\n\
                `help` lists the commands, Tab completes, and `quit` or Ctrl-D leaves.", VERSION)
            zh("piles {}。先试试 `move 3 onto 5`，再试试 `solve balls` 和 `show`。\n\
                `help` 列出所有命令，Tab 键补全，`quit` 或 Ctrl-D 退出。", VERSION);
        EndOfInput =>
            en("that ends the pasted input; another `quit` leaves")
            zh("粘贴的输入数据到这里结束；再输入一次 `quit` 才会退出");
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
