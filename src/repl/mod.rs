//! The interactive prompt.

mod helper;
mod prompt;

pub use prompt::Prompt;

use crate::eval::{Echo, Host, Scope, Session, Stop};
use crate::source::Source;
use crate::terminal::{Console, Exit, Monitor, Outcome};
use crate::view;
use crate::wording::count;

const BANNER: &str = concat!(
    "piles ",
    env!("CARGO_PKG_VERSION"),
    ". Try `move 3 onto 5`, then `solve balls`, then `show`.\n",
    "`help` lists the commands, Tab completes, and `quit` or Ctrl-D leaves.\n"
);

/// Reads and runs entries until the user leaves.
pub fn run(session: &mut Session, scope: &Scope, console: &mut Console) -> Outcome {
    console.print(BANNER)?;
    session.echoes_deals = true;
    let mut prompt = Prompt::new(&[], console);
    while let Some(entry) = prompt.read("piles> ", scope, console) {
        if run_entry(&entry, session, scope, console)? == Entry::Quit {
            break;
        }
    }
    Ok(())
}

/// How an entry ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// It ran, or failed and said why.
    Done,
    /// It said `quit`.
    Quit,
}

/// Runs one entry, and draws the board if that has changed. A failure keeps what was completed.
pub fn run_entry(
    entry: &str,
    session: &mut Session,
    scope: &Scope,
    console: &mut Console,
) -> Outcome<Entry> {
    Monitor::resume();
    session.renew();
    let source = session.sources.add(Source::new("<typed>", entry));
    match session.with(console).run(scope, source, Echo::Source(source)) {
        Ok(compiled) => compiled.idle_parts().into_iter().for_each(|note| console.note(note)),
        Err(Stop::Quit) => return Ok(Entry::Quit),
        Err(stop @ Stop::Output(_)) => {
            return console.conclude(stop, &session.sources).and(Err(Exit::Wrong));
        }
        Err(stop) => {
            let _ = console.conclude(stop, &session.sources);
            if session.moves_made() > 0 {
                console.note(&format!(
                    "kept the {} made before this",
                    count(session.moves_made(), "move")
                ));
            }
        }
    }
    if let Some(table) =
        session.table.as_ref().filter(|_| std::mem::take(&mut session.unseen_change))
    {
        console.print(&view::picture(&table.game, console.screen()))?;
    }
    Ok(Entry::Done)
}
