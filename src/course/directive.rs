//! The commands that only the course has.

use std::ops::Range;
use std::path::Path;

use crate::compile::Names;
use crate::syntax::{Token, TokenKind, plain, tokens};

/// The words that start the course's own commands, and no statement.
pub const COMMANDS: &[&str] =
    &["next", "skip", "list", "submit", "run", "debug", "case", "solution", "task"];

/// What may stand around a title or a file's name.
const QUOTES: [char; 8] = ['"', '\'', '“', '”', '‘', '’', '《', '》'];

/// What a learner asks of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Directive<'a> {
    /// With a title or a number, or nothing.
    Next(&'a str),
    /// With a file's name, or nothing.
    Submit(&'a str),
    RunFile(&'a str),
    Debug(&'a str),
    Save(&'a str),
    /// With a number.
    Case(&'a str),
    Solution,
    List,
    Task,
    Hint,
    Reset,
    Help,
    /// The Chinese for this command.
    Untranslated(&'static str),
    /// Statements of the language.
    Run(&'a str),
}

impl<'a> Directive<'a> {
    /// The entry as `next` or `submit` with a bare name that holds signs of the language, such as
    /// `next Level #2`. That is what it means only if there is such an exercise or file.
    pub fn with_odd_name(entry: &'a str) -> Option<Self> {
        let (word, name) = entry.trim().split_once(char::is_whitespace)?;
        let directive = Self::named(word, name.trim().trim_matches(QUOTES))?;
        plain(name).contains([';', '#', '(']).then_some(directive)
    }

    /// What an entry asks, in order. A procedure, among `names` or in the entry, hides a command.
    pub fn all_in(entry: &'a str, names: &Names) -> Vec<Self> {
        let mut directives = Vec::new();
        // Neighbouring statements run as one script, so that they are checked together.
        let mut code: Option<Range<usize>> = None;
        let statements = statements(entry);
        let defined = statements
            .iter()
            .filter(|statement| statement[0].is("def"))
            .filter_map(|statement| statement.get(1));
        let procedures: Vec<&str> =
            names.procedures().chain(defined.map(|name| name.text)).collect();
        for statement in &statements {
            let is_variable = names.variables().any(|name| name == statement[0].text);
            match Self::of(entry, statement, &procedures) {
                Some(directive) if is_variable && directive.yields_to_variable() => {
                    Self::extend(&mut code, statement)
                }
                Some(directive) => {
                    directives.extend(code.take().map(|code| Self::Run(&entry[code])));
                    directives.push(directive);
                }
                None => Self::extend(&mut code, statement),
            }
        }
        directives.extend(code.map(|code| Self::Run(&entry[code])));
        directives
    }

    /// Whether a variable of the same name comes first, as it did before there was such a command.
    fn yields_to_variable(self) -> bool {
        !matches!(
            self,
            Self::Next(_)
                | Self::Submit(_)
                | Self::List
                | Self::Task
                | Self::Hint
                | Self::Reset
                | Self::Help
        )
    }

    fn extend(code: &mut Option<Range<usize>>, statement: &[Token]) {
        let end = statement[statement.len() - 1].end();
        code.get_or_insert(statement[0].range()).end = end;
    }

    fn of(entry: &'a str, statement: &[Token], procedures: &[&str]) -> Option<Self> {
        let (word, rest) = statement.split_first()?;
        let rest = match rest {
            [open, ..] if open.is("(") && procedures.contains(&word.text) => {
                return None;
            }
            [open, inner @ .., close] if open.is("(") && close.is(")") => inner,
            [sign, ..] if sign.is_any(&["=", "+=", "-=", "*="]) => return None,
            [adjacent, ..] if adjacent.start == word.end() && adjacent.kind != TokenKind::Text => {
                return None;
            }
            _ => rest,
        };
        let argument = rest
            .first()
            .zip(rest.last())
            .map_or("", |(first, last)| &entry[first.start..last.end()]);
        Self::named(word.text, argument.trim_matches(QUOTES))
    }

    fn named(word: &str, argument: &'a str) -> Option<Self> {
        Some(match (word.to_lowercase().as_str(), argument) {
            ("run", _) => Self::RunFile(argument),
            ("debug", _) => Self::Debug(argument),
            ("save", _) if is_script_name(argument) => Self::Save(argument),
            ("case", _) => Self::Case(argument),
            ("solution", "") => Self::Solution,
            ("next" | "skip", _) => Self::Next(argument),
            ("submit", _) => Self::Submit(argument),
            ("list", "") => Self::List,
            ("task", "") => Self::Task,
            ("hint", "") => Self::Hint,
            ("reset", "") => Self::Reset,
            ("help", "") => Self::Help,
            ("下一题" | "继续", _) => Self::Untranslated("next"),
            ("提交", _) => Self::Untranslated("submit FILE"),
            ("运行", _) => Self::Untranslated("run FILE"),
            ("调试", _) => Self::Untranslated("debug"),
            ("目录", "") => Self::Untranslated("list"),
            ("题目", "") => Self::Untranslated("task"),
            _ => return None,
        })
    }
}

/// Any other ending asks for the language's own `save`.
fn is_script_name(name: &str) -> bool {
    Path::new(name).extension().is_none_or(|ending| ending.eq_ignore_ascii_case("piles"))
}

/// The tokens of each statement outside any block. None is empty.
fn statements(entry: &str) -> Vec<Vec<Token<'_>>> {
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
    use super::Directive::{self, *};

    #[test]
    fn commands_are_typed_as_statements_are() {
        let cases: [(&str, &[Directive]); 11] = [
            ("hint;", &[Hint]),
            (" HINT() # please", &[Hint]),
            ("move 1 to 3; show; hint; list", &[Run("move 1 to 3; show"), Hint, List]),
            ("if true { hint; reset }", &[Run("if true { hint; reset }")]),
            ("next; next(2); next Sent home", &[Next(""), Next("2"), Next("Sent home")]),
            ("submit my answers/a.piles;", &[Submit("my answers/a.piles")]),
            ("submit \"a;b.piles\"  # mine", &[Submit("a;b.piles")]),
            ("next = 1\nnext[0] += 2", &[Run("next = 1\nnext[0] += 2")]),
            ("hint（）；next “两段”＃ 注", &[Hint, Next("两段")]),
            ("help move", &[Run("help move")]),
            ("# nothing", &[]),
        ];
        for (entry, expected) in cases {
            assert_eq!(Directive::all_in(entry, &Default::default()), expected, "{entry}");
        }
    }
}
