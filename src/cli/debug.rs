//! The debugger at a prompt.

use super::repl::{Prompt, Venue};
use super::terminal::{Console, Outcome};
use crate::debugger::{DebugPage, DebugReply, Debugger};
use crate::eval::Session;
use crate::view;

/// Shows the first stop, and obeys entries until the user leaves.
pub fn attend(
    mut debugger: Debugger,
    session: &mut Session,
    prompt: &mut Prompt,
    console: &mut Console,
) -> Outcome {
    console.say(&DebugReply::Welcome)?;
    let first = debugger.stop(session, console);
    show(&console.written(first)?, console)?;
    while let Some(entry) = prompt.read(Venue::Debugger, debugger.scope(), console)? {
        let page = debugger.enter(&entry, session, console);
        let Some(page) = console.written(page)? else { break };
        show(&page, console)?;
    }
    debugger.finish(session);
    Ok(())
}

fn show(page: &DebugPage, console: &mut Console) -> Outcome {
    console.print(&view::debugger::page(page, console.screen()))
}
