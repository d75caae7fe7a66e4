//! Checks an output of UVa 101 against the right one.

use std::io::{self, BufRead, Read};

use super::verdict::{Flaw, LineText, Rejection, Verdict, strict_number};
use crate::text::clip;

/// How far an output is read: this many times the right one's length, and this many bytes more.
const SLACK: (u64, u64) = (4, 1 << 16);

pub fn verify(expected: &str, output: impl BufRead) -> io::Result<Verdict> {
    let mut bytes = Vec::new();
    output.take(SLACK.0 * expected.len() as u64 + SLACK.1).read_to_end(&mut bytes)?;
    Ok(rejection(expected, &bytes).map_or(Verdict::Accepted(None), Verdict::Rejected))
}

fn rejection(expected: &str, output: &[u8]) -> Option<Rejection> {
    if let Some(flaw) = Flaw::of_encoding(output) {
        return Some(Rejection::malformed(flaw));
    }
    let actual = String::from_utf8_lossy(output).replace("\r\n", "\n").replace('\r', "\n");
    let exact @ (line, wanted, found) = first_difference(expected, &actual, str::eq)?;
    if actual.trim().is_empty() {
        return Some(Rejection::malformed(Flaw::Empty));
    }
    if tokens(expected).eq(tokens(&actual)) {
        let visible = |line: Option<&str>| {
            shown(line.map(|line| line.replace(' ', "_").replace('\t', "\\t")).as_deref())
        };
        return Some(Rejection::malformed(Flaw::Spacing {
            line,
            wanted: visible(wanted),
            found: visible(found),
        }));
    }
    let alike = |wanted: &str, found: &str| tokens(wanted).eq(tokens(found));
    let (line, wanted, found) = first_difference(expected, &actual, alike).unwrap_or(exact);
    let flaw = Flaw::Line { line, wanted: shown(wanted), found: shown(found) };
    let is_well_formed = tokens(found.unwrap_or_default())
        .all(|token| token == ":" || strict_number(token.as_bytes()).is_some());
    Some(if is_well_formed { Rejection::wrong(flaw) } else { Rejection::malformed(flaw) })
}

/// The number of the first line that is not `alike`, with its two versions.
fn first_difference<'a>(
    expected: &'a str,
    actual: &'a str,
    alike: fn(&str, &str) -> bool,
) -> Option<(usize, Option<&'a str>, Option<&'a str>)> {
    let mut wanted = expected.lines();
    let mut found = actual.lines();
    let pairs = (1..)
        .map(|line| (line, wanted.next(), found.next()))
        .take_while(|(_, wanted, found)| wanted.or(*found).is_some());
    pairs.into_iter().find(|(_, wanted, found)| {
        !wanted.zip(*found).is_some_and(|(wanted, found)| alike(wanted, found))
    })
}

/// Numbers and colons, however they are spaced.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split_ascii_whitespace().flat_map(|word| word.split_inclusive(':'));
    parts
        .flat_map(|part| part.strip_suffix(':').map_or([part, ""], |number| [number, ":"]))
        .filter(|token| !token.is_empty())
}

fn shown(line: Option<&str>) -> LineText {
    match line {
        None => LineText::End,
        Some("") => LineText::Empty,
        Some(line) => LineText::Text { text: clip(line) },
    }
}
