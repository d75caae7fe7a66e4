//! The Rust API. What it exports is promised for good, so it exports little.

use std::fmt::{self, Display};
use std::io::{self, Write};

use miette::{Diagnostic, LabeledSpan, SourceCode};

use crate::compile::Echo;
use crate::diagnostic::{Report, Stop};
use crate::eval::{Scope, Session};
use crate::host::{Event, Host};
use crate::limits::Allowance;
use crate::source::{FileError, Source};
use crate::supervision::Supervisor;
use crate::text::Voice;
use crate::view::{self, Screen, WordedReport};

/// Runs scripts, keeping the board and the names from one to the next.
///
/// Its scripts cannot touch files: `import`, `load` and `save` fail. Warnings are dropped.
pub struct Interpreter {
    session: Session,
    scope: Scope,
}

impl Interpreter {
    /// An interpreter with no board, whose random stream has seed 0.
    pub fn new() -> Self {
        Self::with_seed(0)
    }

    /// An interpreter whose random stream has this seed, like `piles --seed`.
    pub fn with_seed(seed: i64) -> Self {
        Self {
            session: Session::new(seed, Allowance::SCRIPT, Supervisor::default()),
            scope: Scope::default(),
        }
    }

    /// Runs `script`, which diagnostics call `name`, and writes what it prints to `output`.
    ///
    /// # Errors
    ///
    /// If the script is wrong or `output` fails. What it had completed is kept.
    pub fn run(&mut self, name: &str, script: &str, output: &mut dyn Write) -> Result<(), Error> {
        self.session.renew();
        let source = self.session.add_source(Source::new(name, script));
        let mut reports =
            match self.session.with(&mut Writer(output)).run(&self.scope, source, Echo::Off) {
                Ok(_) | Err(Stop::Interrupted) => Vec::new(),
                Err(Stop::Failed(problems)) => {
                    problems.into_iter().map(|problem| self.session.report(problem)).collect()
                }
                Err(Stop::Output(error)) => {
                    vec![Report::plain(FileError::Output { reason: (&error).into() })]
                }
            }
            .into_iter()
            .map(|report| WordedReport::new(&report, Voice::WRITTEN));
        reports.next().map_or(Ok(()), |first| {
            Err(Error { first: Box::new(first), others: reports.collect() })
        })
    }

    /// Each pile or peg from bottom to top, as block numbers or colours. Empty without a board.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let Some(board) = self.session.table().map(|table| table.game.board()) else {
            return Vec::new();
        };
        board
            .rows()
            .iter()
            .map(|row| row.iter().map(|&piece| board.label(piece).text()).collect())
            .collect()
    }

    /// How many moves have been played on the board.
    pub fn moves(&self) -> usize {
        self.session.table().map_or(0, |table| table.game.history().len())
    }
}

impl Default for Interpreter {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Interpreter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Interpreter").field("moves", &self.moves()).finish_non_exhaustive()
    }
}

struct Writer<'a>(&'a mut dyn Write);

impl Host for Writer<'_> {
    fn emit(&mut self, event: Event) -> io::Result<usize> {
        let text = view::result(event, Screen::PIPE);
        self.0.write_all(text.as_bytes()).map(|()| text.len())
    }
}

/// A script's first mistake, as a [`miette`] diagnostic. Any others are [`Diagnostic::related`].
#[derive(Debug)]
pub struct Error {
    first: Box<WordedReport>,
    others: Vec<WordedReport>,
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.first.fmt(formatter)
    }
}

impl std::error::Error for Error {}

impl Diagnostic for Error {
    fn code<'a>(&'a self) -> Option<Box<dyn Display + 'a>> {
        self.first.code()
    }

    fn help<'a>(&'a self) -> Option<Box<dyn Display + 'a>> {
        self.first.help()
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        self.first.source_code()
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        self.first.labels()
    }

    fn related<'a>(&'a self) -> Option<Box<dyn Iterator<Item = &'a dyn Diagnostic> + 'a>> {
        Some(Box::new(self.others.iter().map(|report| report as &dyn Diagnostic)))
    }
}
