//! The methods of Python's and C++'s containers, and what piles has for each.

use super::KnownMistake;
use crate::diagnostic::{Advice, Locate};
use crate::syntax::failed_clause::{Diagnosis, FailedClause, closing, split_at_commas};
use crate::vocabulary;

/// A method's names, how many arguments it has, and code that means the same. In that, `$` is the value
/// before the dot and `#` the arguments. Code that assigns can replace only a whole statement.
const METHODS: &[(&[&str], usize, &str)] = &[
    (&["append", "push", "push_back", "emplace_back", "add"], 1, "$ += [#]"),
    (&["extend"], 1, "$ += #"),
    (&["appendleft", "push_front"], 1, "insert($, 0, #)"),
    (&["insert"], 2, "insert($, #)"),
    (&["pop", "pop_back"], 0, "pop($)"),
    (&["pop"], 1, "pop($, #)"),
    (&["popleft", "pop_front"], 0, "pop($, 0)"),
    (&["size", "length"], 0, "len($)"),
    (&["empty"], 0, "(len($) == 0)"),
    (&["front", "first"], 0, "$[0]"),
    (&["second"], 0, "$[1]"),
    (&["back"], 0, "$[-1]"),
    (&["copy"], 0, "$"),
    (&["sort"], 0, "$ = sorted($)"),
    (&["reverse"], 0, "$ = reversed($)"),
    (&["index"], 1, "find($, #)"),
    (&["keys"], 0, "keys($)"),
    (&["values"], 0, "values($)"),
    (&["items"], 0, "items($)"),
    (&["get"], 2, "get($, #)"),
    (&["split"], 1, "split($, #)"),
    (&["join"], 1, "join(#, $)"),
    (&["heappush"], 2, "heap_push(#)"),
    (&["heappop"], 1, "heap_pop(#)"),
];

/// For a clause that has stopped at the dot before a method's name.
pub fn method(clause: &FailedClause) -> Diagnosis {
    let name = clause.tokens[clause.stop + 1].text;
    let is_append = METHODS[0].0.contains(&name);
    let cause = if is_append { KnownMistake::Append } else { KnownMistake::Method };
    let advice = vocabulary::instead_of_function(name).filter(|_| !is_append).map(Advice::tip);
    Diagnosis::new(cause.advised(advice), clause.stop).fixed(rewrite(clause, name))
}

fn rewrite(clause: &FailedClause, name: &str) -> Option<String> {
    let start = clause.operand_start(clause.stop)?;
    let open = clause.stop + 2;
    let (arguments, end) = match closing(&clause.tokens, open, "(") {
        Some(close) => (&clause.tokens[open + 1..close], close + 1),
        None => (&[][..], open),
    };
    let count = split_at_commas(arguments).len();
    let (.., code) =
        METHODS.iter().find(|(names, wanted, _)| names.contains(&name) && *wanted == count)?;
    let is_statement = start == 0 && end == clause.tokens.len();
    let assigns = code.contains("= ") && !code.contains("==");
    // By itself, this may be C++'s, which takes from the front of a queue.
    let is_ambiguous = is_statement && name == "pop" && count == 0;
    if is_ambiguous || (assigns && !is_statement) {
        return None;
    }
    let part = |letter| match letter {
        '$' => clause.stretch(&clause.tokens[start..clause.stop]).to_owned(),
        '#' => clause.stretch(arguments).to_owned(),
        _ => letter.to_string(),
    };
    Some(clause.splicing(start..end, &code.chars().map(part).collect::<String>()))
}
