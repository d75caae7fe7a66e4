//! The reserved words. Whatever writes a script must quote a name that is one.

/// The words that cannot be names.
pub const RESERVED: &[&str] = &[
    "let", "def", "return", "if", "else", "while", "repeat", "for", "in", "break", "continue",
    "and", "or", "not", "true", "false", "to", "onto", "over", "by",
];

/// Whether `word` is reserved, in any letter case.
pub fn is_reserved(word: &str) -> bool {
    RESERVED.iter().any(|reserved| reserved.eq_ignore_ascii_case(word))
}
