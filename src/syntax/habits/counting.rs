//! Loops that count as Python and C++ do.

use super::Habit;
use crate::syntax::misread::{Diagnosis, Misread, closing, split_at_commas};

pub fn loop_head(clause: &Misread) -> Option<Diagnosis> {
    let [first, second, ..] = clause.tokens.as_slice() else { return None };
    let stop = clause.stop;
    if first.is("repeat") && clause.found()?.is("times") {
        return Some(
            Diagnosis::new(Habit::Times, stop).mended(clause.replacing(stop..stop + 1, " ")),
        );
    }
    if !first.is("for") {
        return None;
    }
    match clause.tokens.iter().position(|token| token.is("range")) {
        Some(range) => {
            Some(Diagnosis::new(Habit::CountingLoop, range).mended(without_range(clause, range)))
        }
        None => second.is("(").then(|| Diagnosis::new(Habit::CountingLoop, 1)),
    }
}

/// The clause with `to` for the call of `range` at `index`, if the loop walks just that.
fn without_range(clause: &Misread, index: usize) -> Option<String> {
    let close = closing(&clause.tokens, index + 1, "(")?;
    let is_whole =
        clause.tokens[index - 1].is("in") && clause.tokens.get(close + 1)?.is_any(&[":", "{"]);
    let arguments = split_at_commas(&clause.tokens[index + 2..close]);
    let arguments: Vec<&str> =
        arguments.into_iter().map(|argument| clause.stretch(argument)).collect();
    let counting = counting(&arguments)?;
    is_whole.then(|| clause.replacing(index..close + 1, &format!(" {counting} ")))
}

/// What counts as Python's `range` does with these arguments. That depends on the step's sign, so
/// the step must be a number.
pub fn counting(arguments: &[&str]) -> Option<String> {
    let (first, end, step) = match *arguments {
        [end] => ("0", end, 1),
        [first, end] => (first, end, 1),
        [first, end, step] => (first, end, step.parse::<i64>().ok().filter(|&step| step != 0)?),
        _ => return None,
    };
    let last = if step > 0 { beside(end, "+", "-", -1) } else { beside(end, "-", "+", 1) }?;
    Some(if step == 1 {
        format!("{first} to {last}")
    } else {
        format!("{first} to {last} by {step}")
    })
}

/// The value one short of `end`, which lies `change` away from it.
fn beside(end: &str, onward: &str, back: &str, change: i64) -> Option<String> {
    if let Ok(number) = end.parse::<i64>() {
        return number.checked_add(change).map(|last| last.to_string());
    }
    let without_one = end
        .strip_suffix('1')
        .and_then(|rest| rest.trim_end().strip_suffix(onward))
        .map(str::trim_end);
    // After another sign, as in `n * -1`, that was no sum.
    let is_operand =
        |rest: &&str| rest.ends_with(|last: char| last.is_alphanumeric() || "_)]".contains(last));
    Some(without_one.filter(is_operand).map_or_else(|| format!("{end} {back} 1"), str::to_owned))
}
