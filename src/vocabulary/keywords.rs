//! The keywords, by the parts that they play. Tests tie these lists to the grammar.

use super::{FIELDS, PUZZLE_FIELDS, statements};
use crate::text::RESERVED;

/// The words that mean something after a command, each with a command that explains it.
pub const OPTIONS: &[(&str, &str)] = &[
    ("onto", "move"),
    ("over", "move"),
    ("to", "move"),
    ("shuffled", "blocks"),
    ("classic", "blocks"),
    ("from", "balls"),
    ("by", "balls"),
    ("matching", "balls"),
    ("pouring", "balls"),
    ("spare", "balls"),
    ("seed", "balls"),
    ("holds", "stacks"),
    ("using", "solve"),
    ("effort", "solve"),
    ("best", "solve"),
    ("shortest", "solve"),
    ("halving", "solve"),
    ("ref", "def"),
];

/// The words that start a move, and then those that stand between its numbers.
pub const MOVE_VERBS: &[&str] = &["move", "pile"];
pub const MOVE_PLACES: &[&str] = &["onto", "over", "to"];

/// The words that ask for a plan, and then those that may follow them.
pub const PLAN_COMMANDS: &[&str] = &["solve", "plan"];
pub const PLAN_OPTIONS: &[&str] = &["balls", "blocks", "discs", "using", "effort"];

/// What `show` can show beside a picture.
pub const SHOW_OPTIONS: &[&str] = &["rows", "moves", "plan"];

/// A file's name follows these.
pub const FILE_COMMANDS: &[&str] = &["save", "load"];

/// After these, `{` starts a layout rather than a block.
pub const LAYOUT_COMMANDS: &[&str] =
    &["blocks", "balls", "discs", "stacks", "goal", "expect", "start"];

/// The words that open a block of statements.
pub const BLOCK_WORDS: &[&str] = &["if", "else", "while", "repeat", "for", "def"];

/// The words that open a block which stands only at the top level, and is no part of the script's run.
pub const SECTION_WORDS: &[&str] = &["exercise", "answer"];

/// A condition follows these.
pub const CONDITION_WORDS: &[&str] = &["if", "else", "while", "expect", "goal", "rule"];

/// Words that only start statements, so a bracket still open before one was left open by mistake.
pub const STATEMENT_WORDS: &[&str] = &["let", "def", "if", "while", "repeat", "for", "return"];

/// The words that start the parts of a comprehension.
pub const QUALIFIER_WORDS: &[&str] = &["for", "if"];

/// The other reserved words that start a statement.
pub const FLOW_WORDS: &[&str] = &["else", "break", "continue"];

/// What stands between two values.
pub const INFIX_OPERATORS: &[&str] =
    &["+", "-", "*", "/", "%", "==", "!=", "<", "<=", ">", ">=", "and", "or", "in"];

/// The operators that are words, but for `in`, which loops share.
pub const LOGIC_WORDS: &[&str] = &["and", "or", "not"];

/// The reserved words that may stand in an expression.
pub const EXPRESSION_WORDS: &[&str] = &["and", "or", "not", "in", "true", "false"];

/// Every word that means something somewhere, other than as a function. Some come twice.
pub fn all_keywords() -> impl Iterator<Item = &'static str> {
    let heads = statements().chain(FIELDS).chain(PUZZLE_FIELDS).map(|entry| entry.name);
    let options = OPTIONS.iter().map(|(option, _)| *option);
    let others =
        RESERVED.iter().chain(SHOW_OPTIONS).chain(&["times", "cases", "each", "off"]).copied();
    heads.chain(options).chain(others)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use strum::VariantNames;

    use super::*;
    use crate::vocabulary::Method;

    const GRAMMAR: &str = include_str!("../../grammar/piles.pest");
    const TEXTMATE: &str = include_str!("../../editors/vscode/syntaxes/piles.tmLanguage.json");

    fn keywords_in(rules: &'static str) -> BTreeSet<&'static str> {
        let words = rules.split(|character: char| !character.is_alphanumeric() && character != '_');
        words.filter_map(|word| word.strip_prefix("word_")).collect()
    }

    #[test]
    fn the_grammar_reserves_the_same_words() {
        let rule = GRAMMAR.split_once("\nreserved ").unwrap().1.split_once('}').unwrap().0;
        assert_eq!(keywords_in(rule), RESERVED.iter().copied().collect());
    }

    #[test]
    fn the_grammar_and_the_vocabulary_know_the_same_words() {
        let lists = [
            MOVE_VERBS,
            MOVE_PLACES,
            PLAN_COMMANDS,
            PLAN_OPTIONS,
            SHOW_OPTIONS,
            FILE_COMMANDS,
            LAYOUT_COMMANDS,
            BLOCK_WORDS,
            SECTION_WORDS,
            CONDITION_WORDS,
            STATEMENT_WORDS,
            QUALIFIER_WORDS,
            FLOW_WORDS,
            LOGIC_WORDS,
            EXPRESSION_WORDS,
        ];
        let mut known: BTreeSet<&str> = all_keywords().collect();
        assert!(lists.concat().iter().all(|word| known.contains(word)));
        known.retain(|word| !Method::VARIANTS.contains(word));
        assert_eq!(keywords_in(GRAMMAR), known);
    }

    #[test]
    fn the_textmate_grammar_colours_the_same_words() {
        let grammar: serde_json::Value = serde_json::from_str(TEXTMATE).unwrap();
        let choices = |rule: &str, opening: &str| -> BTreeSet<String> {
            let patterns = grammar["repository"][rule].to_string();
            let lists = patterns.split(opening).skip(1).filter_map(|rest| rest.split(')').next());
            lists.flat_map(|list| list.split('|')).map(str::to_owned).collect()
        };
        assert_eq!(choices("keywords", "(?i:"), all_keywords().map(str::to_owned).collect());
    }
}
