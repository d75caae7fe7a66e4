//! What the course shows, and where.

use std::io;

use super::Pass;
use crate::debugger::DebugPage;
use crate::engine::Game;
use crate::exercise::Failure;
use crate::host::Host;
use crate::text::{Message, Phrase, Sentence};

/// A host that can also show the course's pages and keep a learner's passes.
pub trait Desk: Host {
    /// Shows a page.
    fn present(&mut self, page: Page) -> io::Result<()>;

    /// Keeps a pass for another day.
    fn keep(&mut self, title: &str, pass: Pass, work: Work);
}

/// What earned a pass.
#[derive(Clone, Copy, Debug)]
pub enum Work<'a> {
    /// Moves that were made at the prompt.
    Moves(&'a Game),
    /// The text of a program.
    Program(&'a str),
}

/// Something that the course shows.
#[derive(Debug)]
pub enum Page<'a> {
    /// A reply to a command.
    Reply(&'a dyn Phrase),
    /// What to do, and any board to do it on.
    Task { heading: Message, paragraphs: Vec<Message>, game: Option<&'a Game> },
    /// Every exercise's title and pass, and the index of the one in hand.
    List { exercises: Vec<(&'a Sentence<String>, Option<Pass>)>, current: usize },
    /// What has been achieved, whether that wins a star, and what follows from it.
    Success { result: Message, star: bool, paragraphs: Vec<Message> },
    /// The author's code, after some words.
    Code { heading: Message, code: String },
    /// What the debugger shows.
    Debugger(DebugPage<'a>),
    /// Why a program failed.
    Failure(&'a Failure),
}
