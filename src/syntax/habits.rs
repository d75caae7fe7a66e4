//! Habits from Python and C++, and beginners' slips, each with its own advice.

use super::SyntaxError;
use super::mistake::{Failure, Finding};
use super::token::{Token, TokenKind};
use crate::wording::clip;

const BLOCK_WORDS: [&str; 6] = ["if", "else", "while", "repeat", "for", "def"];
const TYPE_WORDS: [&str; 8] = ["int", "var", "const", "auto", "long", "bool", "string", "local"];
const DEF_WORDS: [&str; 6] = ["function", "fn", "func", "void", "procedure", "proc"];

/// The first known habit that explains the failure.
pub fn find(failure: &Failure) -> Finding {
    [first_word, run_on_number, loop_head, sign, move_words, missing_sign]
        .into_iter()
        .find_map(|habit| habit(failure))
}

fn foreign(habit: impl Into<String>, fix: impl Into<String>, index: usize) -> Finding {
    Some((SyntaxError::OtherLanguage { habit: habit.into(), fix: fix.into() }, index))
}

fn slip(slip: impl Into<String>, fix: impl Into<String>, index: usize) -> Finding {
    Some((SyntaxError::Slip { slip: slip.into(), fix: fix.into() }, index))
}

fn first_word(failure: &Failure) -> Finding {
    let [first, second, rest @ ..] = failure.tokens.as_slice() else { return None };
    let is_named = second.kind == TokenKind::Word;
    let is_typed = is_named && first.is_any(&TYPE_WORDS);
    if first.is_any(&["elif", "elsif", "elseif"]) {
        foreign(
            format!("piles spells `{}` as `else if`", first.text),
            failure.rewrite(0..1, "else if "),
            0,
        )
    } else if is_named
        && (first.is_any(&DEF_WORDS) || is_typed && rest.first().is_some_and(|next| next.is("(")))
    {
        foreign("a procedure starts with `def`", failure.rewrite(0..1, "def "), 0)
    } else if is_typed {
        foreign(
            "a variable is declared with `let`, whatever it holds",
            failure.rewrite(0..1, "let "),
            0,
        )
    } else if first.is("cout") {
        foreign("piles prints with `print`", "write `print a, b`", 0)
    } else if first.is_any(&["import", "from"]) && is_named {
        foreign(
            "`import` takes a file's name in quotes",
            "write `import \"helpers.piles\"`; the built-in functions need no import",
            1,
        )
    } else {
        None
    }
}

fn run_on_number(failure: &Failure) -> Finding {
    let [digits, letters, ..] = failure.tokens.get(failure.stop..)? else { return None };
    if digits.kind != TokenKind::Number
        || letters.kind != TokenKind::Word
        || letters.start != digits.end()
    {
        return None;
    }
    let fix = match failure.tokens[0].is("balls") {
        true => "write a size as in `balls 4 by 4`",
        false => {
            "write a number in digits alone, and a product with `*`; a name starts with a letter"
        }
    };
    slip(
        format!(
            "`{}` is neither a number nor a name",
            clip(&failure.text[digits.start..letters.end()])
        ),
        fix,
        failure.stop,
    )
}

fn loop_head(failure: &Failure) -> Finding {
    let [first, second, ..] = failure.tokens.as_slice() else { return None };
    let range = failure.tokens.iter().position(|token| token.is("range"));
    if first.is("for") && (second.is("(") || range.is_some()) {
        let fix = "write `for i in 0 to n - 1 { … }`; both ends are included";
        foreign("a counting loop names its first and last values", fix, range.unwrap_or(1))
    } else if first.is("repeat") && failure.found()?.is("times") {
        slip(
            "`repeat` takes just the number",
            failure.rewrite(failure.stop..failure.stop + 1, " "),
            failure.stop,
        )
    } else {
        None
    }
}

/// A sign that means something elsewhere, at or just before where parsing stopped.
fn sign(failure: &Failure) -> Finding {
    let stop = failure.stop;
    [stop, stop.saturating_sub(1)].into_iter().find_map(|index| {
        let token = failure.tokens.get(index)?;
        let instead = |replacement| failure.rewrite(index..index + 1, replacement);
        let first = failure.tokens[0];
        match token.text {
            "&&" | "&" => {
                foreign(format!("piles spells `{}` as `and`", token.text), instead(" and "), index)
            }
            "||" | "|" => {
                foreign(format!("piles spells `{}` as `or`", token.text), instead(" or "), index)
            }
            "!" => foreign("piles spells `!` as `not`", instead(" not "), index),
            "++" => foreign("piles has no `++`", "add one with `count += 1`", index),
            "--" => foreign("piles has no `--`", "take one away with `count -= 1`", index),
            "**" | "^" => foreign("piles has no powers", "multiply, as in `x * x`", index),
            "/=" | "%=" => foreign(
                format!("piles has no `{}`", token.text),
                format!("write `x = x {} 2`", &token.text[..1]),
                index,
            ),
            "//" | "/*" => foreign(
                format!("piles has no `{}`", token.text),
                "a comment starts with `#`, and `/` already rounds down",
                index,
            ),
            "'" => foreign("a string stands in double quotes", "write `\"red\"`", index),
            _ if index != stop => None,
            "." => dot(failure),
            ":" if first.is_any(&BLOCK_WORDS) => foreign(
                "a block stands in braces, not after a colon",
                failure.rewrite(index..failure.tokens.len(), " { … }"),
                index,
            ),
            ":" if failure.tokens[..index].iter().any(|token| token.is("[")) => {
                foreign("piles has no `[from:until]`", "write `slice(xs, from, until)`", index)
            }
            "=" if first.is_any(&["if", "else", "while", "expect", "goal"]) => {
                slip("`=` assigns; `==` compares", instead(" == "), index)
            }
            "," if failure.tokens[..index].iter().any(|token| token.is("{")) => slip(
                "a layout has no commas",
                "put spaces between items and `;` between rows, as in `{ 1: 1 2; 2: 2 1; 3: }`",
                index,
            ),
            _ => None,
        }
    })
}

fn dot(failure: &Failure) -> Finding {
    let stop = failure.stop;
    let next = failure.tokens.get(stop + 1)?;
    if next.is(".") {
        foreign("a range is written with `to`", failure.rewrite(stop..stop + 2, " to "), stop)
    } else if next.kind == TokenKind::Number {
        foreign("piles has whole numbers only", "scale up, as in `x * 3 / 2`", stop)
    } else if failure.tokens[0].is_any(&["save", "load"]) {
        slip("a file's name stands in quotes", "write it like `\"game.piles\"`", stop)
    } else if next.is_any(&["append", "push", "push_back", "add"]) {
        foreign("a list grows with `+=`", "write `xs += [item]`", stop)
    } else {
        foreign(
            "values have no methods",
            "call a function instead, as in `len(xs)` or `pop(xs)`",
            stop,
        )
    }
}

fn move_words(failure: &Failure) -> Finding {
    let (first, stop) = (failure.tokens[0], failure.stop);
    let found = failure.found().filter(|_| first.is_any(&["move", "pile"]))?;
    let is_noun = |token: &Token| token.is_any(&["block", "peg", "ball", "from"]);
    if is_noun(&failure.tokens[stop.checked_sub(1)?]) {
        slip(
            "a move names things by number alone",
            "write `move 3 onto 5` for blocks, or `move 1 to 3` for balls",
            stop - 1,
        )
    } else if first.is("pile") && found.is("to") {
        slip(
            "`pile` is for blocks, which go `onto` or `over` a block",
            failure.rewrite(stop..stop + 1, " onto "),
            stop,
        )
    } else if found.is_any(&["on", "into", "upon", "above"]) {
        slip(
            format!("a block moves `onto` or `over` another, not `{}`", found.text),
            failure.rewrite(stop..stop + 1, " onto "),
            stop,
        )
    } else {
        None
    }
}

fn missing_sign(failure: &Failure) -> Finding {
    let (first, stop) = (failure.tokens[0], failure.stop);
    let starts_value =
        failure.found().is_some_and(|found| found.kind != TokenKind::Sign || found.is("["));
    if first.is("let") && stop == 2 && starts_value {
        slip("`=` is missing between the name and its value", failure.rewrite(2..2, " = "), 2)
    } else if first.is("print")
        && starts_value
        && !failure.found()?.is_any(&crate::vocabulary::RESERVED)
    {
        slip("a comma is missing between two values", failure.rewrite(stop..stop, ", "), stop)
    } else {
        None
    }
}
