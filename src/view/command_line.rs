//! Commands for a user to paste into a shell. A student's text stays text in them.

use crate::text::sanitized;

/// PowerShell also takes Chinese quotation marks for `"`.
const ACTIVE_IN_QUOTES: &str = "\"“”„$`%";
/// No file's name on Windows holds a `<`.
const ESCAPE: &str = "<U+";

/// Which shells will read a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quoting {
    /// `sh` and its kin.
    Posix,
    /// Both cmd and PowerShell, since we cannot know which.
    Windows,
}

impl Quoting {
    /// One word of a command. Chinese needs no quotes.
    pub fn word(self, text: &str) -> String {
        let text = sanitized(text);
        match self {
            Self::Posix => posix_word(text),
            Self::Windows => windows_word(text),
        }
    }

    /// The text of such a word, from what the shell hands on.
    pub fn text_of(self, word: &str) -> String {
        match self {
            Self::Posix => word.to_owned(),
            Self::Windows => unescaped(word),
        }
    }
}

/// The start of a command.
pub struct CommandLine {
    /// The program and its first arguments.
    pub words: Vec<String>,
    pub quoting: Quoting,
}

impl CommandLine {
    /// The whole line, with these words at its end.
    pub fn ending_in(&self, last: &[&str]) -> String {
        let words = self.words.iter().map(String::as_str).chain(last.iter().copied());
        words.map(|word| self.quoting.word(word)).collect::<Vec<_>>().join(" ")
    }
}

fn posix_word(text: String) -> String {
    let is_bare = |text: &str| shlex::try_quote(text).is_ok_and(|quoted| quoted == text);
    if is_bare(&text.replace(char::is_alphanumeric, "a")) {
        return text;
    }
    shlex::try_quote(&text).unwrap_or_default().into_owned()
}

/// The two shells share no escape, so what either would act on is written in one that piles reads.
fn windows_word(text: String) -> String {
    // PowerShell cuts a word that starts with a dash at its first dot or colon.
    let signs = if text.starts_with('-') { "-_" } else { r"-_./\:" };
    if !text.is_empty() && text.chars().all(|each| each.is_alphanumeric() || signs.contains(each)) {
        return text;
    }
    let written = text.char_indices().map(|(index, character)| {
        let rest = &text[index..];
        let is_active =
            ACTIVE_IN_QUOTES.contains(character) || rest == r"\" || rest.starts_with(ESCAPE);
        if is_active { format!("{ESCAPE}{:04X}>", u32::from(character)) } else { character.into() }
    });
    format!("\"{}\"", written.collect::<String>())
}

fn unescaped(word: &str) -> String {
    let decoded = |part: &str| {
        let (digits, rest) = part.split_once('>')?;
        let character = char::from_u32(u32::from_str_radix(digits, 16).ok()?)?;
        Some(format!("{character}{rest}"))
    };
    let mut parts = word.split(ESCAPE);
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| {
        text + &decoded(part).unwrap_or_else(|| format!("{ESCAPE}{part}"))
    })
}

#[cfg(test)]
mod tests {
    use super::Quoting::Windows;

    #[test]
    fn a_word_for_windows_holds_nothing_that_either_shell_acts_on() {
        for (text, word) in [
            (r"作业\张三.piles", r"作业\张三.piles"),
            ("--seed", "--seed"),
            ("-a.b", r#""-a.b""#),
            ("it's a&b, (1)", r#""it's a&b, (1)""#),
            ("$(calc)%OS%", r#""<U+0024>(calc)<U+0025>OS<U+0025>""#),
            ("“倒”`\"", r#""<U+201C>倒<U+201D><U+0060><U+0022>""#),
            (r"a b\", r#""a b<U+005C>""#),
            ("a < b <U+0041>", r#""a < b <U+003C>U+0041>""#),
        ] {
            assert_eq!(Windows.word(text), word);
            assert_eq!(Windows.text_of(word.trim_matches('"')), text);
        }
        assert_eq!(Windows.text_of("<U+D800> <U+"), "<U+D800> <U+");
    }
}
