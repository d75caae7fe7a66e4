//! Checks an output of UVa 101 against the right one.

use std::io::{self, BufRead, Read};

use super::verdict::{Rejection, Verdict, strict_number};
use crate::wording::clip;

/// How far an output is read: this many times the right one's length, and this many bytes more.
const SLACK: (u64, u64) = (4, 1 << 16);

pub fn verify(expected: &str, output: impl BufRead) -> io::Result<Verdict> {
    let mut bytes = Vec::new();
    output.take(SLACK.0 * expected.len() as u64 + SLACK.1).read_to_end(&mut bytes)?;
    if let Some(rejection) = Rejection::of_encoding(&bytes) {
        return Ok(Verdict::Malformed(rejection));
    }
    let actual = String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    let Some((line, wanted, found)) = first_difference(expected, &actual, str::eq) else {
        return Ok(Verdict::Accepted(None));
    };
    Ok(if actual.trim().is_empty() {
        Verdict::Malformed(Rejection::new("the output is empty"))
    } else if tokens(expected).eq(tokens(&actual)) {
        let visible =
            |line: Option<&str>| line.map(|line| line.replace(' ', "_").replace('\t', "\\t"));
        let rejection = compared(line, visible(wanted).as_deref(), visible(found).as_deref());
        Verdict::Malformed(Rejection {
            reason: format!("only the spacing differs (`_` is a space); {}", rejection.reason),
            ..rejection
        })
    } else {
        let (line, wanted, found) =
            first_difference(expected, &actual, |wanted, found| tokens(wanted).eq(tokens(found)))
                .unwrap_or((line, wanted, found));
        let is_well_formed = tokens(found.unwrap_or_default())
            .all(|token| token == ":" || strict_number(token.as_bytes()).is_some());
        (if is_well_formed { Verdict::Wrong } else { Verdict::Malformed })(compared(
            line, wanted, found,
        ))
    })
}

/// The number of the first line that is not `alike`, with its two versions.
fn first_difference<'a>(
    expected: &'a str,
    actual: &'a str,
    alike: fn(&str, &str) -> bool,
) -> Option<(usize, Option<&'a str>, Option<&'a str>)> {
    let (mut wanted, mut found) = (expected.lines(), actual.lines());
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

fn compared(line: usize, wanted: Option<&str>, found: Option<&str>) -> Rejection {
    let shown = |line: Option<&str>| match line {
        None => "the end of the output".to_owned(),
        Some("") => "an empty line".to_owned(),
        Some(line) => format!("`{}`", clip(line)),
    };
    Rejection::new(format!("line {line} should be {}, but is {}", shown(wanted), shown(found)))
}
