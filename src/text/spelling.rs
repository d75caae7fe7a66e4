//! Matches words: the reserved ones, the one that was meant, or a pattern of our own.

use regex_lite::Regex;

/// Bounds on the characters and words compared in a search, which no step limit pays for.
const LONGEST_SPELLING: usize = 48;
const MOST_SPELLINGS: usize = 500;

/// The candidate that `word` is most likely a misspelling of.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let is_short = |word: &str| word.chars().nth(LONGEST_SPELLING).is_none();
    if !is_short(word) {
        return None;
    }
    let typed = word.to_lowercase();
    let tolerance = (typed.chars().count() + 1) / 3;
    candidates
        .into_iter()
        .filter(|candidate| *candidate != word && is_short(candidate))
        .take(MOST_SPELLINGS)
        .map(|candidate| (strsim::osa_distance(&typed, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance == 0 || (distance <= tolerance && typed.len() > 2))
        .min()
        .map(|(_, candidate)| candidate)
}

/// Compiles a regular expression that we wrote, and so know to be sound.
pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("our own patterns are tested")
}

/// The words that cannot be names.
pub const RESERVED: &[&str] = &[
    "let", "def", "return", "if", "else", "while", "repeat", "for", "in", "break", "continue",
    "and", "or", "not", "true", "false", "to", "onto", "over", "by",
];

/// Whether `word` is reserved, in any letter case.
pub fn is_reserved(word: &str) -> bool {
    RESERVED.iter().any(|reserved| reserved.eq_ignore_ascii_case(word))
}

#[cfg(test)]
mod tests {
    use super::closest;

    #[test]
    fn only_close_spellings_are_offered() {
        assert_eq!(closest("mvoe", ["pile", "move"]), Some("move"));
        assert_eq!(closest("x", ["y"]), None);
        assert_eq!(closest("X", ["x"]), Some("x"));
    }
}
