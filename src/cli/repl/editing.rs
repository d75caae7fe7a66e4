//! Hands the core's completion, highlighting and reminders to the line editor.

use std::borrow::Cow;
use std::path::Path;

use anstyle::{AnsiColor, Style};
use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{Context, Result};
use unicode_width::UnicodeWidthStr;

use crate::cli::terminal::path_completion::{self, FileChoice};
use crate::controller::PromptKind;
use crate::eval::Scope;
use crate::formats;
use crate::host::NullHost;
use crate::ide::{self, Analysis, Candidate, Completion, Highlight};
use crate::source::Source;
use crate::syntax::is_unfinished;
use crate::text::spliced;
use crate::view::Screen;

/// Columns kept for the prompt and a margin, beside a reminder.
const PROMPT_WIDTH: usize = 10;

#[derive(rustyline::Helper)]
pub struct Helper {
    /// The session's own variables and procedures.
    pub scope: Scope,
    pub kind: PromptKind,
    screen: Screen,
}

impl Helper {
    pub fn new(screen: Screen) -> Self {
        Self { scope: Scope::default(), kind: PromptKind::Free, screen }
    }
}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(&self, line: &str, position: usize, _: &Context) -> Result<(usize, Vec<Pair>)> {
        let typed = Source::new(Source::TYPED, &line[..position]);
        // Reading a text drops a pasted line end's `\r`, and places in it would then be off.
        let is_unchanged = typed.text.len() == position;
        let analysis = Analysis::of(typed.into(), self.scope.outline(), &mut NullHost);
        match is_unchanged.then(|| analysis.complete(position, self.kind.command_words())).flatten()
        {
            None => Ok((position, Vec::new())),
            Some(Completion::Path { start, is_quoted }) => {
                let choices =
                    path_completion::complete(&line[start..position], Path::new("."), is_quoted);
                let pair = |FileChoice { display, replacement }| Pair { display, replacement };
                Ok((start, choices.into_iter().map(pair).collect()))
            }
            Some(Completion::Words { start, words }) => {
                let pair =
                    |Candidate { text, .. }| Pair { display: text.clone(), replacement: text };
                Ok((start, words.into_iter().map(pair).collect()))
            }
        }
    }
}

/// A reminder after the cursor, which the arrow key does not insert.
pub struct Usage(String);

impl rustyline::hint::Hint for Usage {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Helper {
    type Hint = Usage;

    fn hint(&self, line: &str, position: usize, _: &Context) -> Option<Usage> {
        if position < line.len() {
            return None;
        }
        let usage = self.screen.say(&ide::usage(line)?);
        let room = self
            .screen
            .width
            .saturating_sub(line.lines().last().map_or(0, str::width) + PROMPT_WIDTH);
        Some(Usage(self.screen.clip(&usage, room.max(1))))
    }
}

fn style(highlight: Highlight) -> Style {
    match highlight {
        Highlight::Comment => Style::new().dimmed(),
        Highlight::Number => AnsiColor::Yellow.on_default(),
        Highlight::Text => AnsiColor::Green.on_default(),
        Highlight::Command => AnsiColor::Cyan.on_default().bold(),
        Highlight::Keyword => AnsiColor::Cyan.on_default(),
        Highlight::Function => AnsiColor::Magenta.on_default(),
    }
}

impl Highlighter for Helper {
    fn highlight<'line>(&self, line: &'line str, _: usize) -> Cow<'line, str> {
        let stretches = ide::highlight(line, self.kind.command_words()).into_iter();
        let painted = stretches.map(|(range, highlight)| {
            (range.clone(), self.screen.paint(style(highlight), &line[range]))
        });
        spliced(line, painted).into()
    }

    fn highlight_hint<'hint>(&self, hint: &'hint str) -> Cow<'hint, str> {
        self.screen.paint(Style::new().dimmed(), hint).into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        self.screen.colour && kind != CmdKind::MoveCursor
    }
}

impl Validator for Helper {
    fn validate(&self, context: &mut ValidationContext) -> Result<ValidationResult> {
        let entry = context.input();
        // A terminal may hand over a pasted input line by line.
        let awaits_pegs = self.kind == PromptKind::Free && formats::awaits_pegs(entry);
        Ok(if is_unfinished(entry) || awaits_pegs {
            ValidationResult::Incomplete
        } else {
            ValidationResult::Valid(None)
        })
    }
}
