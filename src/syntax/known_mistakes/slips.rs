//! Beginners' slips, which come from no other language.

use super::KnownMistake;
use crate::diagnostic::{Edit, Locate, Problem};
use crate::source::{SourceId, Span};
use crate::syntax::failed_clause::{Diagnosis, FailedClause};
use crate::syntax::token::{Token, TokenKind};
use crate::text::{clip, is_reserved};
use crate::vocabulary::keywords::{BLOCK_WORDS, MOVE_PLACES, MOVE_VERBS};
use crate::vocabulary::{self, Builtin};

pub fn run_on_number(clause: &FailedClause) -> Option<Diagnosis> {
    let pair @ [digits, letters] = clause.tokens.get(clause.stop..)?.first_chunk()?;
    let is_run_on = digits.kind == TokenKind::Number
        && letters.kind == TokenKind::Word
        && letters.start == digits.end();
    if !is_run_on {
        return None;
    }
    let written = clip(clause.stretch(pair));
    if !clause.first().is("balls") {
        let rewrite = in_digits(digits.text, letters.text)
            .map(|number| clause.splicing(clause.stop..clause.stop + 2, &number));
        return Some(
            Diagnosis::new(KnownMistake::RunOnNumber { written }, clause.stop).fixed(rewrite),
        );
    }
    let size = letters.text.strip_prefix(['x', 'X']).map(|height| {
        clause.replacing(clause.stop..clause.stop + 2, &format!(" {} by {height} ", digits.text))
    });
    Some(Diagnosis::new(KnownMistake::RunOnSize { written }, clause.stop).fixed(size))
}

/// The number that `1e9`, `1_000` or `1LL` stands for.
fn in_digits(digits: &str, letters: &str) -> Option<String> {
    let rest = match letters.strip_prefix(['e', 'E']) {
        Some(exponent) => "0".repeat(exponent.parse::<u8>().ok()?.into()),
        None => letters.trim_end_matches(['l', 'L']).replace('_', ""),
    };
    format!("{digits}{rest}").parse::<i64>().ok().map(|number| number.to_string())
}

pub fn move_words(clause: &FailedClause) -> Option<Diagnosis> {
    if !clause.first().is_any(MOVE_VERBS) {
        return None;
    }
    let found = clause.found()?;
    let stop = clause.stop;
    let before = clause.tokens[stop.checked_sub(1)?];
    if before.is_any(&["block", "peg", "ball", "from"]) {
        // A ball's number is its colour, where the move wants its peg.
        let rewrite = (!before.is("ball")).then(|| clause.replacing(stop - 1..stop, " "));
        return Some(Diagnosis::new(KnownMistake::MoveNoun, stop - 1).fixed(rewrite));
    }
    let known_mistake = if clause.first().is("pile") && found.is("to") {
        KnownMistake::PileTo
    } else if found.is_any(&["on", "into", "upon", "above"]) {
        KnownMistake::MovePlace { written: found.text.to_owned() }
    } else {
        return None;
    };
    let place = if found.is("above") { " over " } else { " onto " };
    Some(Diagnosis::new(known_mistake, stop).fixed(clause.replacing(stop..stop + 1, place)))
}

/// `to`, `onto` or `over`, in a statement that is neither a move nor a loop.
pub fn lone_place(clause: &FailedClause) -> Option<Diagnosis> {
    let found = clause.found().filter(|found| found.is_any(MOVE_PLACES))?;
    let stop = clause.stop;
    if stop == 0
        || clause.tokens[stop - 1].kind == TokenKind::Sign
            && !clause.tokens[stop - 1].is_any(&[")", "]"])
    {
        return None;
    }
    if clause.has_before(stop, "=") || clause.first().is_any(&["print", "return"]) {
        return found.is("to").then(|| Diagnosis::new(KnownMistake::LoneRange, stop));
    }
    if clause.first().is("allow") {
        return found.is("to").then(|| Diagnosis::new(KnownMistake::AllowPegs, stop));
    }
    let is_statement = vocabulary::statement(clause.first().text).is_some()
        || vocabulary::likely_command(clause.first().text).is_some();
    (!is_statement).then(|| {
        Diagnosis::new(KnownMistake::MissingMove, 0).fixed(clause.replacing(0..0, "move "))
    })
}

pub fn missing_sign(clause: &FailedClause) -> Option<Diagnosis> {
    let value = clause.found().filter(|found| found.kind != TokenKind::Sign || found.is("["))?;
    let stop = clause.stop;
    if clause.first().is("let") && stop == 2 {
        Some(
            Diagnosis::new(KnownMistake::MissingEquals, stop)
                .fixed(clause.replacing(stop..stop, " = ")),
        )
    } else if clause.first().is("print") && stop > 1 && !is_reserved(value.text) {
        let before = clause.tokens[stop - 1];
        // Two words may be a sentence without its quotes, and a letter before a string is no value.
        let is_beside_string = before.kind == TokenKind::Text
            || (value.kind == TokenKind::Text && before.end() < value.start);
        let rewrite = is_beside_string.then(|| clause.replacing(stop..stop, ", "));
        Some(Diagnosis::new(KnownMistake::MissingComma, stop).fixed(rewrite))
    } else {
        None
    }
}

/// `def pour(1, 3, 2)`.
pub fn value_in_head(clause: &FailedClause) -> Option<Diagnosis> {
    clause.found().filter(|found| found.kind == TokenKind::Number)?;
    let is_parameter =
        clause.first().is("def") && clause.tokens[clause.stop - 1].is_any(&["(", ","]);
    is_parameter.then(|| Diagnosis::new(KnownMistake::ValueInHead, clause.stop))
}

/// `repeat 8 [move 1 to 2]`, in round or square brackets.
pub fn bracketed_block(clause: &FailedClause) -> Option<Diagnosis> {
    let open = clause.tokens.windows(3).position(|three| {
        let is_operand = three[2].kind != TokenKind::Sign && !is_reserved(three[2].text);
        three[0].is_any(&["(", "["]) && starts_statement(&three[1]) && is_operand
    })?;
    // Right after the first word, it is C++'s `for (let i = 0; …)`.
    let follows_head =
        clause.first().is_any(BLOCK_WORDS) && (open > 1 || clause.first().is("else"));
    follows_head.then(|| Diagnosis::new(KnownMistake::BracketedBlock, open))
}

/// `x >= 3 and <= 6`.
pub fn half_comparison(clause: &FailedClause) -> Option<Diagnosis> {
    clause.found().filter(|found| found.is_any(&["==", "!=", "<", "<=", ">", ">="]))?;
    let follows_logic = clause.tokens[..clause.stop].last()?.is_any(&["and", "or"]);
    follows_logic.then(|| Diagnosis::new(KnownMistake::HalfComparison, clause.stop))
}

/// `height 1`, within a statement.
pub fn bare_argument(clause: &FailedClause) -> Option<Diagnosis> {
    let stop = clause.stop;
    clause.found().filter(|found| found.kind == TokenKind::Number && stop > 1)?;
    // In `move count 2`, it is a variable, and `to` is missing.
    let lacks_place = clause.first().is_any(MOVE_VERBS)
        && !clause.tokens.iter().any(|token| token.is_any(MOVE_PLACES));
    let usage = Builtin::named(clause.tokens[stop - 1].text).filter(|_| !lacks_place)?;
    Some(Diagnosis::new(KnownMistake::BareArgument { usage }, stop))
}

/// `move 1 to 2 move 1 to 3`, with or without a comma between them.
pub fn run_together(clause: &FailedClause) -> Option<Diagnosis> {
    let second = clause.stop + usize::from(clause.found()?.is(","));
    clause.tokens.get(second).filter(|next| starts_statement(next))?;
    let before = clause.tokens[..clause.stop].last()?;
    let has_ended = before.kind == TokenKind::Number || before.is_any(&[")", "]"]);
    let is_simple = !clause.first().is_any(BLOCK_WORDS) && clause.open_bracket().is_none();
    (has_ended && is_simple).then(|| Diagnosis::new(KnownMistake::RunTogether, second))
}

fn starts_statement(token: &Token) -> bool {
    token.is_any(MOVE_VERBS) || token.is_any(&["print", "let", "return", "repeat", "while"])
}

/// A prompt that has been copied with the statement after it, which starts at `start`. As `piles > show`,
/// that might even parse.
pub fn pasted_prompt(text: &str, start: usize, source: SourceId) -> Option<Problem> {
    let prompt = ["piles> ", "play> ", "debug> "]
        .into_iter()
        .find(|prompt| text[start..].starts_with(prompt))?;
    let word = prompt.trim_end();
    let fix =
        Edit { span: Span::new(source, start..start + prompt.len()), replacement: String::new() };
    Some(
        KnownMistake::Prompt { prompt: clip(word) }
            .at(Span::new(source, start..start + word.len()))
            .fixed_by(fix),
    )
}
