//! The controller's commands, and what a typed line means at each kind of prompt.

use std::ops::Range;
use std::path::Path;

use crate::compile::Names;
use crate::debugger::{DebugCommand, StepCommand};
use crate::syntax::{Token, TokenKind, plain, tokens};
use crate::vocabulary::keywords::INFIX_OPERATORS;

/// What may stand around a title or a file's name.
const QUOTES: [char; 8] = ['"', '\'', '“', '”', '‘', '’', '《', '》'];

/// Something that a user asks for, by typing or with a button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Runs statements of the language.
    Code(String),
    /// Takes the last move back.
    #[cfg(feature = "web")]
    Undo,
    /// Starts the board again.
    Reset,
    Hint,
    Help,
    /// Goes to the exercise with this title or number. If that is empty, it goes to the next.
    Next(String),
    /// Goes to the case with this number.
    Case(String),
    /// Grades the program in this file. If no file is named, it grades what has been typed.
    Submit(String),
    /// Plays the program in this file on the current case.
    RunFile(String),
    /// Saves the moves in this file, as an answer to hand in.
    Save(String),
    Solution,
    List,
    Task,
    /// Opens this file in the debugger. In a course, no file means the last submission that failed.
    Debug(String),
    /// Goes to the debugger, which is stepping through a run.
    Debugger(DebugCommand),
    StopDebugging,
}

/// Where an entry is typed, which decides the commands that it may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptKind {
    /// The REPL or the Playground.
    Free,
    /// A course or a worksheet.
    Course,
    /// A stop of the debugger.
    Debugger,
}

impl PromptKind {
    /// The words that start its commands, other than those of the language's statements.
    pub fn command_words(self) -> &'static [&'static str] {
        match self {
            Self::Free => &["debug"],
            Self::Course => {
                &["next", "skip", "list", "submit", "run", "debug", "case", "solution", "task"]
            }
            Self::Debugger => &["step", "next", "out", "back", "go", "vars", "where"],
        }
    }
}

impl Command {
    /// The commands in an entry, in order. A procedure, among `names` or in the entry, hides the
    /// command of its name where it is called.
    pub fn parse(entry: &str, kind: PromptKind, names: &Names) -> Vec<Self> {
        if kind == PromptKind::Debugger {
            return vec![Self::at_stop(entry)];
        }
        let statements = statements(entry);
        let defined = statements.iter().filter(|statement| statement[0].is("def"));
        let defined = defined.filter_map(|statement| Some(statement.get(1)?.text));
        let procedures: Vec<&str> = names.procedures().chain(defined).collect();
        let mut commands = Vec::new();
        // Neighbouring statements run as one script, so that they are checked together.
        let mut code: Option<Range<usize>> = None;
        let as_code = |bytes: Range<usize>| Self::Code(entry[bytes].to_owned());
        for statement in &statements {
            match Self::of_statement(entry, statement, kind, &procedures) {
                Some(command) => {
                    commands.extend(code.take().map(as_code).into_iter().chain([command]))
                }
                None => {
                    code.get_or_insert(statement[0].range()).end =
                        statement[statement.len() - 1].end()
                }
            }
        }
        if commands.is_empty() && kind == PromptKind::Free {
            // It may be empty, or a judge's input, and so is kept whole.
            code = Some(0..entry.len());
        }
        commands.extend(code.map(as_code));
        commands
    }

    /// The whole entry as one command with a bare name that holds signs of the language, such as
    /// `next Level #2`. That is what it means only if there is such an exercise or file.
    pub fn with_odd_name(entry: &str, kind: PromptKind) -> Option<Self> {
        let (word, name) = entry.trim().split_once(char::is_whitespace)?;
        let command = Self::named(word, name.trim().trim_matches(QUOTES), kind)?;
        plain(name).contains([';', '#', '(']).then_some(command)
    }

    /// The statements of the language that do what it asks, if there are any.
    pub fn statements(&self) -> Option<&str> {
        match self {
            Self::Code(code) => Some(code),
            #[cfg(feature = "web")]
            Self::Undo => Some("undo"),
            Self::Reset => Some("reset"),
            Self::Hint => Some("hint"),
            _ => None,
        }
    }

    /// The command that a statement is, unless it is one of the language's.
    fn of_statement(
        entry: &str,
        statement: &[Token],
        kind: PromptKind,
        procedures: &[&str],
    ) -> Option<Self> {
        let (word, rest) = statement.split_first()?;
        let rest = match rest {
            [open, ..] if open.is("(") && procedures.contains(&word.text) => return None,
            [open, inner @ .., close] if open.is("(") && close.is(")") => inner,
            [next, ..] if continues_expression(word, next) => return None,
            _ => rest,
        };
        let ends = rest.first().zip(rest.last());
        let argument = ends.map_or("", |(first, last)| &entry[first.start..last.end()]);
        Self::named(word.text, argument.trim_matches(QUOTES), kind)
    }

    fn named(word: &str, argument: &str, kind: PromptKind) -> Option<Self> {
        let owned = || argument.to_owned();
        Some(match (word.to_lowercase().as_str(), argument) {
            ("debug", _) if kind != PromptKind::Debugger => Self::Debug(owned()),
            _ if kind != PromptKind::Course => return None,
            ("run", _) => Self::RunFile(owned()),
            ("save", _) if is_script_name(argument) => Self::Save(owned()),
            ("case", _) => Self::Case(owned()),
            ("next" | "skip", _) => Self::Next(owned()),
            ("submit", _) => Self::Submit(owned()),
            ("solution", "") => Self::Solution,
            ("list", "") => Self::List,
            ("task", "") => Self::Task,
            ("hint", "") => Self::Hint,
            ("reset", "") => Self::Reset,
            ("help", "") => Self::Help,
            _ => return None,
        })
    }

    /// What an entry means at a stop of the debugger. Anything but a command is code to inspect.
    fn at_stop(entry: &str) -> Self {
        let go = |step| Self::Debugger(DebugCommand::Go(step));
        let inspect = || Self::Debugger(DebugCommand::Inspect(entry.to_owned()));
        let words: Vec<Token> = tokens(entry, 0).filter(|token| token.is_in_statement()).collect();
        let (word, number) = match words.as_slice() {
            [] => return go(StepCommand::Step(1)),
            [word] => (word, None),
            [word, topic]
                if word.is("help") && topic.is_any(PromptKind::Debugger.command_words()) =>
            {
                (word, None)
            }
            [word, number] if number.kind == TokenKind::Number => {
                (word, Some(plain(number.text).parse().unwrap_or(usize::MAX)))
            }
            _ => return inspect(),
        };
        let times = number.unwrap_or(1) as u64;
        match (word.text.to_lowercase().as_str(), number) {
            ("step", _) => go(StepCommand::Step(times)),
            ("back", _) => go(StepCommand::Back(times)),
            ("next", None) => go(StepCommand::Next),
            ("out", None) => go(StepCommand::Out),
            ("go", _) => go(number.map_or(StepCommand::End, StepCommand::Line)),
            ("move", _) => go(StepCommand::Move(number)),
            ("vars", None) => Self::Debugger(DebugCommand::Variables),
            ("where", None) => Self::Debugger(DebugCommand::Calls),
            ("help", None) => Self::Debugger(DebugCommand::Help),
            ("quit" | "exit", None) => Self::StopDebugging,
            _ => inspect(),
        }
    }
}

/// Whether the token after a command's word shows that the word is a variable, as in `next = 1`,
/// `list[0]` or `debug == true`. A `/` or a `-` may start a file's name or a number.
fn continues_expression(word: &Token, next: &Token) -> bool {
    let is_operator = next.kind == TokenKind::Sign && next.is_any(INFIX_OPERATORS);
    next.is_any(&["=", "+=", "-=", "*="])
        || (is_operator && !next.is_any(&["/", "-"]))
        || (next.start == word.end() && next.kind != TokenKind::Text)
}

/// Whether `save` with this name writes an answer. Any other ending asks for the language's own `save`.
fn is_script_name(name: &str) -> bool {
    Path::new(name).extension().is_none_or(|ending| ending.eq_ignore_ascii_case("piles"))
}

/// The tokens of each statement outside any block. None is empty.
pub(super) fn statements(entry: &str) -> Vec<Vec<Token<'_>>> {
    let mut statements = vec![Vec::<Token>::new()];
    let mut depth = 0_usize;
    for token in tokens(entry, 0) {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        let last = statements.len() - 1;
        if depth == 0 && token.is_any(&[";", "\n"]) {
            statements.push(Vec::new());
        } else if token.is_code() {
            statements[last].push(token);
        }
    }
    statements.retain(|statement| !statement.is_empty());
    statements
}

#[cfg(test)]
mod tests {
    use super::Command::{self, *};
    use super::PromptKind;

    #[test]
    fn commands_are_typed_as_statements_are() {
        let code = |text: &str| Code(text.into());
        let cases: [(&str, &[Command]); 12] = [
            ("hint;", &[Hint]),
            (" HINT() # please", &[Hint]),
            ("move 1 to 3; show; hint; list", &[code("move 1 to 3; show"), Hint, List]),
            ("if true { hint; reset }", &[code("if true { hint; reset }")]),
            (
                "next; next(2); next Sent home",
                &["", "2", "Sent home"].map(|name| Next(name.into())),
            ),
            ("submit my answers/a.piles;", &[Submit("my answers/a.piles".into())]),
            ("submit \"a;b.piles\"  # mine", &[Submit("a;b.piles".into())]),
            ("next = 1\nnext[0] += 2", &[code("next = 1\nnext[0] += 2")]),
            ("case + 1; debug /a", &[code("case + 1"), Debug("/a".into())]),
            ("hint（）；next “两段”＃ 注", &[Hint, Next("两段".into())]),
            ("help move", &[code("help move")]),
            ("# nothing", &[]),
        ];
        for (entry, expected) in cases {
            let parsed = Command::parse(entry, PromptKind::Course, &Default::default());
            assert_eq!(parsed, expected, "{entry}");
        }
    }

    #[test]
    fn only_a_course_has_the_courses_commands() {
        let parse = |entry| Command::parse(entry, PromptKind::Free, &Default::default());
        assert_eq!(parse(" list # mine"), [Code(" list # mine".into())]);
        assert_eq!(parse("hint; debug a"), [Code("hint".into()), Debug("a".into())]);
    }
}
