//! The names that a user has declared.

use super::whereabouts::Whereabouts;
use crate::syntax::{Token, TokenKind, tokens};

/// Variables and procedures that are in scope.
#[derive(Clone, Debug, Default)]
pub struct KnownNames {
    pub(super) variables: Vec<String>,
    pub(super) procedures: Vec<String>,
}

impl KnownNames {
    /// The names that the blocks of `text` around `offset` declare. The text may be half typed, so this
    /// follows its braces and does not parse it.
    pub fn around(offset: usize, text: &str) -> Self {
        let all: Vec<Token> = tokens(text, 0).collect();
        let mut place = Whereabouts::default();
        let mut reach = Reach::default();
        for (index, token) in all.iter().enumerate() {
            match token.text {
                "{" => reach.open(token.start),
                // A setup's variables serve the rest of its exercise.
                "}" => reach.close(token.start, offset, place.is_inside(&["setup", "hidden"])),
                _ => reach.declare(token, &all[index + 1..]),
            }
            place.pass(*token);
        }
        let mut names = Self::default();
        let open = reach.blocks.into_iter().filter(|(start, _)| *start < offset);
        open.for_each(|(_, own)| names.append(own));
        names.append(reach.top_level);
        names
    }

    fn append(&mut self, others: Self) {
        self.variables.extend(others.variables);
        self.procedures.extend(others.procedures);
    }
}

/// The names that are declared so far, by how far they reach.
#[derive(Default)]
struct Reach {
    /// With those of any closed block that holds the place.
    top_level: KnownNames,
    /// Each open block's, with where it starts.
    blocks: Vec<(usize, KnownNames)>,
    /// Parameters and loop variables, which belong to the block that comes next.
    awaiting: Vec<String>,
}

impl Reach {
    fn open(&mut self, start: usize) {
        let variables = std::mem::take(&mut self.awaiting);
        self.blocks.push((start, KnownNames { variables, procedures: Vec::new() }));
    }

    fn close(&mut self, end: usize, offset: usize, outlives: bool) {
        match self.blocks.pop() {
            Some((_, own)) if outlives => self.innermost().append(own),
            Some((start, own)) if start < offset && offset <= end => self.top_level.append(own),
            _ => {}
        }
    }

    fn declare(&mut self, word: &Token, rest: &[Token]) {
        match rest {
            [name, _, parameters @ ..] if word.is("def") && name.kind == TokenKind::Word => {
                self.innermost().procedures.push(name.text.to_owned());
                self.awaiting = listed(parameters);
            }
            [name, ..] if word.is("asks") && name.kind == TokenKind::Word => {
                self.innermost().procedures.push(name.text.to_owned());
            }
            _ if word.is("for") => self.awaiting = listed(rest),
            _ if word.is_any(&["let", "given"]) => self.innermost().variables.extend(listed(rest)),
            _ => {}
        }
    }

    fn innermost(&mut self) -> &mut KnownNames {
        self.blocks.last_mut().map_or(&mut self.top_level, |(_, names)| names)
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

    /// The variables and the procedures in reach of the `|`.
    fn known(text: &str) -> [String; 2] {
        let offset = text.find('|').unwrap();
        let names = KnownNames::around(offset, &text.replace('|', ""));
        [names.variables, names.procedures].map(|mut names| {
            names.sort();
            names.join(" ")
        })
    }

    #[test]
    fn names_are_found_in_text_that_does_not_parse() {
        let text = "let a, b = c\ndef pour(from, times) { for i in d {|";
        assert_eq!(known(text), ["a b from i times", "pour"]);
    }

    #[test]
    fn the_names_of_other_blocks_are_out_of_reach() {
        let text = "def f(a) { let b = 1 }\ndef g(c) { if c { let d = 1 }; | }\ndef h(e) {";
        assert_eq!(known(text), ["c", "f g h"]);
        let text = "exercise \"A\" { asks f(p); hidden setup { let a = 1 }; test { | } }";
        assert_eq!(known(text), ["a", "f"]);
    }
}
