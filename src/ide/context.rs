//! Follows the braces of a text that may be half typed, and reminds the user of what may come next.

use crate::formats;
use crate::syntax::{Token, tokens};
use crate::text::{Series, messages};
use crate::vocabulary::{self, Builtin, Entry};

/// Where a token stands.
#[derive(Default)]
pub struct CursorContext<'a> {
    /// The first token of the statement so far.
    head: Option<Token<'a>>,
    /// The head of the last line, for a `{` that has a line of its own.
    head_above: Option<Token<'a>>,
    /// For each open brace, the first token of the statement that it belongs to.
    open: Vec<Option<Token<'a>>>,
}

impl<'a> CursorContext<'a> {
    /// The place after some tokens.
    pub fn after(tokens: &[Token<'a>]) -> Self {
        let mut place = Self::default();
        tokens.iter().for_each(|token| place.pass(*token));
        place
    }

    pub fn pass(&mut self, token: Token<'a>) {
        match token.text {
            "{" => self.open.push(self.head.take().or(self.head_above)),
            "}" => {
                self.open.pop();
                self.head = None;
            }
            "\n" | ";" => self.head_above = self.head.take().or(self.head_above),
            _ if token.is_code() => self.head = self.head.or(Some(token)),
            _ => {}
        }
    }

    pub fn starts_statement(&self) -> bool {
        self.head.is_none()
    }

    /// Whether the innermost brace is that of a statement which starts with one of `words`.
    pub fn is_inside(&self, words: &[&str]) -> bool {
        self.open.last().copied().flatten().is_some_and(|head| head.is_any(words))
    }

    /// Whether the statement so far names a procedure and its parameters.
    pub fn is_in_heading(&self) -> bool {
        self.head.is_some_and(|head| head.is_any(&["def", "asks"]))
    }

    /// The fields that may come next, in an exercise or a puzzle.
    pub fn fields(&self) -> Option<&'static [Entry]> {
        let head = self.open.last().copied().flatten().filter(|_| self.starts_statement())?;
        Some(vocabulary::statement(head.text)?.fields()).filter(|fields| !fields.is_empty())
    }

    /// The field that `word` would start here.
    pub fn field(&self, word: &Token) -> Option<&'static Entry> {
        self.fields()?.iter().find(|field| word.is(field.name))
    }

    /// Whether it is anywhere within a puzzle's braces.
    pub fn is_in_puzzle(&self) -> bool {
        self.open.first().copied().flatten().is_some_and(|head| head.is("puzzle"))
    }
}

/// Takes the tokens of the last statement off some tokens.
pub fn split_last_statement<'a>(all: &mut Vec<Token<'a>>) -> Vec<Token<'a>> {
    let last_end = all.iter().rposition(|token| token.is_any(&["\n", ";", "{", "}"]));
    all.split_off(last_end.map_or(0, |end| end + 1))
}

messages! {
    /// What to show after the end of an unfinished text.
    pub enum UsageHint {
        Unclosed =>
            en("# the entry runs once everything is closed; Ctrl-C drops it")
            zh("# 括号全部配上对才会运行；按 Ctrl-C 放弃");
        Pegs =>
            en("# the pegs of a judge's input come next; an empty line ends it")
            zh("# 接着输入每根柱子上的球；输入空行结束");
        Call { usage: &'static Builtin } => en("  # {usage}") zh("  # {usage}");
        Forms { rests: Series } => en("{rests}") zh("{rests}");
    }
}

/// The reminder for the end of `text`, if there is one.
pub fn usage(text: &str) -> Option<UsageHint> {
    match split_last_statement(&mut tokens(text, 0).collect()).as_slice() {
        [] if text.ends_with('\n') && formats::awaits_pegs(text.trim_end()) => {
            Some(UsageHint::Pegs)
        }
        [] if text.ends_with('\n') => Some(UsageHint::Unclosed),
        [.., name, open] if open.is("(") => {
            Some(UsageHint::Call { usage: Builtin::named(name.text)? })
        }
        [command] if text.ends_with(' ') => {
            let forms = vocabulary::statement(command.text)?.forms.iter();
            let rests = forms.filter_map(|&(usage, _)| Some(usage.split_once(' ')?.1));
            Some(UsageHint::Forms { rests: Series::alternatives(rests) })
        }
        _ => None,
    }
}
