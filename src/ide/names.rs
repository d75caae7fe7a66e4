//! The names that a user has declared.

use crate::compile::Names;
use crate::syntax::{Token, TokenKind, tokens};

/// Variables and procedures, wherever they are in scope.
#[derive(Clone, Debug, Default)]
pub struct KnownNames {
    pub(super) variables: Vec<String>,
    pub(super) procedures: Vec<String>,
}

impl From<&Names> for KnownNames {
    fn from(names: &Names) -> Self {
        Self {
            variables: names.variables().map(str::to_owned).collect(),
            procedures: names.procedures().map(str::to_owned).collect(),
        }
    }
}

impl KnownNames {
    /// Those that are `given`, and all that `text` declares. It may be half typed.
    pub fn in_text(text: &str, given: &[String]) -> Self {
        let mut names = Self { variables: given.to_vec(), procedures: Vec::new() };
        let all: Vec<Token> = tokens(text, 0).collect();
        for (index, token) in all.iter().enumerate() {
            match &all[index + 1..] {
                [name, _, parameters @ ..] if token.is("def") && name.kind == TokenKind::Word => {
                    names.procedures.push(name.text.to_owned());
                    names.variables.extend(listed(parameters));
                }
                rest if token.is_any(&["let", "for", "given"]) => {
                    names.variables.extend(listed(rest));
                }
                _ => {}
            }
        }
        names
    }
}

/// The words of `a, b, c` at the start of some tokens.
fn listed(tokens: &[Token]) -> Vec<String> {
    let mut words = Vec::new();
    for pair in tokens.chunks(2).take_while(|pair| pair[0].kind == TokenKind::Word) {
        words.push(pair[0].text.to_owned());
        if !pair.get(1).is_some_and(|next| next.is(",")) {
            break;
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_found_in_text_that_does_not_parse() {
        let text = "let a, b = c\ndef pour(from, times) { for i in d {";
        let names = KnownNames::in_text(text, &["n".to_owned()]);
        assert_eq!(names.variables, ["n", "a", "b", "from", "times", "i"]);
        assert_eq!(names.procedures, ["pour"]);
    }
}
