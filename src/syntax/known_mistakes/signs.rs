//! Signs that mean something in other languages.

use super::methods::method;
use super::{KnownMistake, layout_commas};
use crate::engine::quoted;
use crate::syntax::failed_clause::{Diagnosis, FailedClause, closing};
use crate::syntax::token::{Token, TokenKind};
use crate::vocabulary::keywords::{BLOCK_WORDS, CONDITION_WORDS, FILE_COMMANDS};

/// A foreign operator at or just before where parsing stopped, or our own sign out of place there.
pub fn sign(clause: &FailedClause) -> Option<Diagnosis> {
    operator(clause, clause.stop)
        .or_else(|| punctuation(clause))
        .or_else(|| operator(clause, clause.stop.checked_sub(1)?))
}

fn operator(clause: &FailedClause, index: usize) -> Option<Diagnosis> {
    let token = clause.tokens.get(index)?;
    let written = token.text;
    let spelt = |own| {
        let known_mistake = KnownMistake::Spelling { written: written.to_owned(), own };
        Diagnosis::new(known_mistake, index)
            .fixed(clause.replacing(index..index + 1, &format!(" {own} ")))
    };
    let paired = |written: &str, own| {
        let known_mistake = KnownMistake::Spelling { written: written.to_owned(), own };
        let rewrite = index.checked_sub(1).map(|first| clause.splicing(first..index + 1, own));
        Diagnosis::new(known_mistake, index).fixed(rewrite)
    };
    let known_mistake = match written {
        "&&" => return Some(spelt("and")),
        "||" => return Some(spelt("or")),
        "!" if is_whole_condition(&clause.tokens[index + 1..]) => return Some(spelt("not")),
        "!" => KnownMistake::Negation,
        "&" | "|" | "~" => KnownMistake::Bits { sign: written.to_owned() },
        "<" | "<=" if clause.text[..token.start].ends_with(['<', '＜']) => {
            KnownMistake::Shift { sign: format!("<{written}") }
        }
        ">" | ">=" if clause.text[..token.start].ends_with(['>', '＞']) => {
            KnownMistake::Shift { sign: format!(">{written}") }
        }
        "++" => {
            return Some(
                Diagnosis::new(KnownMistake::Increment, index).fixed(counted(clause, index, "+=")),
            );
        }
        "--" => {
            return Some(
                Diagnosis::new(KnownMistake::Decrement, index).fixed(counted(clause, index, "-=")),
            );
        }
        "**" => {
            return Some(Diagnosis::new(KnownMistake::Power, index).fixed(powered(clause, index)));
        }
        ">" if clause.text[..token.start].ends_with('<') => return Some(paired("<>", "!=")),
        "=" if clause.text[..token.start].ends_with("==") => return Some(paired("===", "==")),
        "^" => KnownMistake::Caret,
        // After a value, it may be Python's division.
        "//" if index == 0 => {
            let known_mistake = KnownMistake::Comment { sign: written.to_owned() };
            return Some(Diagnosis::new(known_mistake, index).retyped(&[*token], "#"));
        }
        "//" | "/*" => KnownMistake::Comment { sign: written.to_owned() },
        "'" => {
            return Some(
                Diagnosis::new(KnownMistake::SingleQuotes, index).fixed(requoted(clause, index)),
            );
        }
        _ => return None,
    };
    Some(Diagnosis::new(known_mistake, index))
}

/// Whether `not` would take just the operand that starts `tokens`, as `!` does.
fn is_whole_condition(tokens: &[Token]) -> bool {
    let mut index = 0;
    while let Some(token) = tokens.get(index) {
        match closing(tokens, index, "(").or_else(|| closing(tokens, index, "[")) {
            Some(close) => index = close + 1,
            None if token.is_any(&["&&", "||", "and", "or", ")", "]", ",", "{", ":"]) => {
                return true;
            }
            None if token.is_any(&["(", "[", "in"])
                || (token.kind == TokenKind::Sign && !token.is("!")) =>
            {
                return false;
            }
            None => index += 1,
        }
    }
    true
}

/// A statement that is only `x++` or `++x`, with `operator`.
fn counted(clause: &FailedClause, index: usize, operator: &str) -> Option<String> {
    let variable = match clause.tokens.split_at(index) {
        (variable, [_]) | ([], [_, variable @ ..]) => variable,
        _ => return None,
    };
    Some(format!("{} {operator} 1", clause.stretch(variable)))
}

/// The clause with `pow` for the `**` at `index`. A chain of them groups from the right, and is left alone.
fn powered(clause: &FailedClause, index: usize) -> Option<String> {
    let (start, end) = (clause.operand_start(index)?, clause.operand_end(index + 1)?);
    let [base, exponent] =
        [start..index, index + 1..end].map(|part| clause.stretch(&clause.tokens[part]));
    let is_chain = clause.tokens.get(end).is_some_and(|next| next.is("**"));
    (!is_chain).then(|| clause.splicing(start..end, &format!("pow({base}, {exponent})")))
}

/// The clause with double quotes for the pair of single ones that opens at `index`.
fn requoted(clause: &FailedClause, index: usize) -> Option<String> {
    let (written, string) = clause.quotation(index, &["'"])?;
    let before = &clause.text[clause.first().start..written.first()?.start];
    Some(format!("{before}{string}{}", &clause.text[written.last()?.end()..]))
}

fn punctuation(clause: &FailedClause) -> Option<Diagnosis> {
    let stop = clause.stop;
    Some(match clause.found()?.text {
        "." => dot(clause)?,
        ":" if clause.first().is_any(BLOCK_WORDS) => Diagnosis::new(KnownMistake::Colon, stop)
            .fixed(clause.replacing(stop..clause.tokens.len(), " {")),
        ":" if is_in_index(&clause.tokens[..stop]) => {
            Diagnosis::new(KnownMistake::Slice, stop).fixed(sliced(clause))
        }
        "=" if clause.first().is_any(CONDITION_WORDS) => {
            Diagnosis::new(KnownMistake::Assignment, stop)
                .fixed(clause.replacing(stop..stop + 1, " == "))
        }
        "," if clause.has_before(stop, "{") => layout_commas(clause),
        _ => return None,
    })
}

/// Whether the last `[` of some tokens follows a value.
fn is_in_index(tokens: &[Token]) -> bool {
    let open = tokens.iter().rposition(|token| token.is("["));
    open.is_some_and(|open| open > 0 && tokens[open - 1].end() == tokens[open].start)
}

/// The clause with a call in place of the slice at which it has stopped.
fn sliced(clause: &FailedClause) -> Option<String> {
    let open = clause.open_bracket()?;
    let (start, close) = (clause.operand_start(open)?, closing(&clause.tokens, open, "[")?);
    let whole = clause.stretch(&clause.tokens[start..open]);
    let ends = clause.tokens[open + 1..close].split(|token| token.is(":"));
    let call = match ends.map(|end| clause.stretch(end)).collect::<Vec<_>>()[..] {
        ["", "", "-1"] => format!("reversed({whole})"),
        ["", ""] => whole.to_owned(),
        ["", until] => format!("slice({whole}, 0, {until})"),
        // A call in it would be made twice.
        [from, ""] if !whole.contains('(') => format!("slice({whole}, {from}, len({whole}))"),
        [from, until] if !until.is_empty() => format!("slice({whole}, {from}, {until})"),
        _ => return None,
    };
    Some(clause.splicing(start..close + 1, &call))
}

fn dot(clause: &FailedClause) -> Option<Diagnosis> {
    let stop = clause.stop;
    let next = clause.tokens.get(stop + 1)?;
    Some(if next.is(".") {
        Diagnosis::new(KnownMistake::Dots, stop)
    } else if next.kind == TokenKind::Number {
        Diagnosis::new(KnownMistake::Fraction, stop)
    } else if clause.first().is_any(FILE_COMMANDS) {
        Diagnosis::new(KnownMistake::BareFileName, stop).fixed(with_quoted_file(clause))
    } else {
        method(clause)
    })
}

/// A command with quotes around its last words, if they are one name.
fn with_quoted_file(clause: &FailedClause) -> Option<String> {
    let mut words = clause.tokens.chunk_by(|left, right| left.end() == right.start);
    let name =
        words.next_back().filter(|name| name.iter().all(|part| part.kind != TokenKind::Text))?;
    let start = clause.tokens.len() - name.len();
    let string = quoted(clause.stretch(name));
    (start < clause.stop)
        .then(|| clause.replacing(start..clause.tokens.len(), &format!(" {string}")))
}
