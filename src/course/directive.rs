//! The commands that only the course has.

/// The words that start the course's own commands, and no statement.
pub const COMMANDS: &[&str] = &["next", "list", "submit", "task"];

/// What a learner asks of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Directive<'a> {
    /// With a title or a number, or nothing.
    Next(&'a str),
    /// With a file's name, or nothing.
    Submit(&'a str),
    List,
    Task,
    Hint,
    Reset,
    Help,
    /// Statements of the language.
    Run(&'a str),
}

impl<'a> Directive<'a> {
    pub fn of(entry: &'a str) -> Self {
        let (word, rest) =
            entry.trim().split_once(char::is_whitespace).unwrap_or((entry.trim(), ""));
        let rest = rest.trim().trim_matches(['"', '\'']);
        let is_assignment = ["=", "+=", "-=", "*="].iter().any(|sign| rest.starts_with(sign));
        match (word.to_lowercase().as_str(), rest) {
            ("next", _) if !is_assignment => Self::Next(rest),
            ("submit", _) if !is_assignment => Self::Submit(rest),
            ("list", "") => Self::List,
            ("task", "") => Self::Task,
            ("hint", "") => Self::Hint,
            ("reset", "") => Self::Reset,
            ("help", "") => Self::Help,
            _ => Self::Run(entry),
        }
    }
}
