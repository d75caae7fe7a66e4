//! Completion, highlighting, usage hints, and knowing when an entry is whole.

use std::borrow::Cow;

use anstyle::{AnsiColor, Style};
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{Context, Result};

use crate::screen::Screen;
use crate::syntax::{Token, TokenKind, is_unfinished, tokens};
use crate::vocabulary::{self, Function, OPTIONS, RESERVED};

#[derive(rustyline::Helper)]
pub struct Helper {
    /// The session's own variables and procedures.
    pub names: Vec<String>,
    extra_words: &'static [&'static str],
    screen: Screen,
}

impl Helper {
    pub fn new(extra_words: &'static [&'static str], screen: Screen) -> Self {
        Self { names: Vec::new(), extra_words, screen }
    }

    /// The words that may follow the tokens `before` in a statement.
    fn words_after(&self, before: &[Token]) -> Vec<String> {
        let owned = |words: &[&str]| words.iter().map(ToString::to_string).collect::<Vec<_>>();
        let commands = vocabulary::statements()
            .map(|entry| entry.name.to_owned())
            .chain(owned(self.extra_words));
        let values = Function::ALL
            .iter()
            .map(|function| format!("{}(", function.name()))
            .chain(self.names.clone());
        match before {
            [] => commands.chain(values).collect(),
            [help] if help.is("help") => commands
                .chain(Function::ALL.iter().map(|function| function.name().to_owned()))
                .collect(),
            [.., using] if using.is("using") => {
                owned(<vocabulary::Method as strum::VariantNames>::VARIANTS)
            }
            [verb, .., last]
                if verb.is_any(&["move", "pile"]) && last.kind == TokenKind::Number =>
            {
                owned(&["onto", "over", "to"])
            }
            [show] if show.is("show") => owned(&["rows", "moves"]),
            [solve, ..] if solve.is_any(&["solve", "plan"]) => {
                owned(&["balls", "blocks", "using", "effort"])
            }
            [command, ..] => {
                let options = OPTIONS.iter().map(|(word, _)| *word).filter(|word| {
                    vocabulary::statement(command.text).is_some_and(|entry| entry.mentions(word))
                });
                values
                    .chain(
                        options
                            .chain(["and", "or", "not", "in", "true", "false"])
                            .map(str::to_owned),
                    )
                    .collect()
            }
        }
    }

    fn style(&self, token: &Token, is_first: bool) -> Style {
        let is_command = is_first
            && (vocabulary::statement(token.text).is_some() || token.is_any(self.extra_words));
        match token.kind {
            TokenKind::Comment => Style::new().dimmed(),
            TokenKind::Number => AnsiColor::Yellow.on_default(),
            TokenKind::Text | TokenKind::OpenText => AnsiColor::Green.on_default(),
            TokenKind::Word if is_command => AnsiColor::Cyan.on_default().bold(),
            TokenKind::Word if token.is_any(&RESERVED) => AnsiColor::Cyan.on_default(),
            TokenKind::Word if Function::named(token.text).is_some() => {
                AnsiColor::Magenta.on_default()
            }
            _ => Style::new(),
        }
    }
}

fn ends_statement(token: &Token) -> bool {
    token.is_any(&["\n", ";", "{", "}"])
}

/// The tokens of the statement that `text` ends in.
fn last_statement(text: &str) -> Vec<Token<'_>> {
    let mut all: Vec<Token> = tokens(text, 0).collect();
    all.split_off(all.iter().rposition(ends_statement).map_or(0, |end| end + 1))
}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(&self, line: &str, position: usize, _: &Context) -> Result<(usize, Vec<Pair>)> {
        let mut before = last_statement(&line[..position]);
        let is_path = |token: &Token| {
            token.kind == TokenKind::OpenText || token.is("submit") && token.end() < position
        };
        if before.iter().any(is_path) {
            return FilenameCompleter::new().complete_path(line, position);
        }
        let typed = before
            .pop_if(|token| token.kind == TokenKind::Word && token.end() == position)
            .map_or("", |token| token.text);
        let mut words = self.words_after(&before);
        words.retain(|word| word.starts_with(typed) || word.starts_with(&typed.to_lowercase()));
        words.sort();
        words.dedup();
        Ok((
            position - typed.len(),
            words
                .into_iter()
                .map(|word| Pair { display: word.clone(), replacement: word })
                .collect(),
        ))
    }
}

/// A reminder after the cursor, which the arrow key does not insert.
pub struct Usage(String);

impl Hint for Usage {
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
        let usage = match last_statement(line).as_slice() {
            [] if line.ends_with('\n') => {
                "# the entry runs once everything is closed; Ctrl-C drops it".to_owned()
            }
            [.., name, open] if open.is("(") => {
                format!("  # {}", Function::named(name.text)?.usage())
            }
            [command] if line.ends_with(' ') => {
                let forms = vocabulary::statement(command.text)?.forms.iter();
                let rests: Vec<&str> =
                    forms.filter_map(|(usage, _)| Some(usage.split_once(' ')?.1)).collect();
                rests.join("  or  ")
            }
            _ => return None,
        };
        let room = self.screen.width.saturating_sub(line.lines().last().map_or(0, str::len) + 10);
        Some(Usage(self.screen.printable(crate::wording::clip_to(&usage, room.max(1)))))
    }
}

impl Highlighter for Helper {
    fn highlight<'line>(&self, line: &'line str, _: usize) -> Cow<'line, str> {
        let (mut painted, mut end, mut is_first) = (String::new(), 0, true);
        for token in tokens(line, 0) {
            painted = painted
                + &line[end..token.start]
                + &self.screen.paint(self.style(&token, is_first), token.text);
            (end, is_first) = (token.end(), ends_statement(&token));
        }
        (painted + &line[end..]).into()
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
        Ok(if is_unfinished(context.input()) {
            ValidationResult::Incomplete
        } else {
            ValidationResult::Valid(None)
        })
    }
}
