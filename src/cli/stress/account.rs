//! Tells the user what was found.

use super::inquiry::Finding;
use super::subject::{Fault, MOST_OUTPUT, Subject};
use crate::contest::{Input, shrink};
use crate::engine::{Board, Game};
use crate::formats::uva::Case;
use crate::screen::Screen;
use crate::view;
use crate::wording::{bytes, clip_to, count};

/// The most lines shown of an input, an output and an error stream.
const INPUT_LINES: usize = 30;
const OUTPUT_LINES: usize = 26;
const ERROR_LINES: usize = 8;

pub fn account(finding: &Finding, subject: &Subject) -> String {
    let (screen, Finding { input, trial, fault, .. }) = (subject.screen, finding);
    let how = if finding.is_cut_short {
        "The smallest failing input found in time"
    } else {
        "The smallest failing input found"
    };
    let mut text =
        format!("\n{how} has {}:\n{}\n", input.size(), listing(&input.text(), INPUT_LINES, screen));
    text += &format!("{}\n", screen.bold(&verdict(fault, subject)));
    match (input, fault) {
        (Input::Blocks(case), Fault::Wrong(_) | Fault::Malformed(_)) => {
            text += &beside(&case.outcome().to_string(), &trial.output)
        }
        (Input::Balls(_), Fault::Wrong(why) | Fault::Malformed(why)) => {
            text += &format!(
                "{}\nIt printed:\n{}",
                textwrap::indent(&why.picture, "  "),
                listing(&trial.output, OUTPUT_LINES, screen)
            );
        }
        _ => {}
    }
    let errors: Vec<&str> = trial.errors.lines().collect();
    if !errors.is_empty() {
        let last = errors[errors.len().saturating_sub(ERROR_LINES)..].join("\n");
        text += &format!("\nIts error stream ends with:\n{}", listing(&last, ERROR_LINES, screen));
    }
    if let (Input::Blocks(case), false) = (input, finding.is_cut_short) {
        text += &first_bad_command(case, screen);
    }
    text.extend(finding.misreading.map(|misreading| {
        format!("\n{}", screen.wrap(&format!("This matches a known misreading: {misreading}."), ""))
    }));
    screen.printable(text)
}

fn verdict(fault: &Fault, subject: &Subject) -> String {
    match fault {
        Fault::Wrong(why) => format!("wrong answer: {}", why.reason),
        Fault::Malformed(why) => format!("wrong output format: {}", why.reason),
        Fault::Crash(status) => format!("crash: it ended with {status}"),
        Fault::Timeout => format!("time-out: it was still running after {:?}", subject.timeout),
        Fault::Flood => format!("flood: it wrote more than {}", bytes(MOST_OUTPUT)),
        Fault::StrayChild => "stray child: it left a process running".to_owned(),
    }
}

fn listing(text: &str, most: usize, screen: Screen) -> String {
    let lines = text
        .lines()
        .take(most)
        .map(|line| format!("  {}\n", clip_to(line, screen.width.saturating_sub(2).max(20))));
    let hidden = text.lines().count().saturating_sub(most);
    lines
        .chain((hidden > 0).then(|| format!("  … at least {} more\n", count(hidden, "line"))))
        .collect()
}

fn beside(expected: &str, actual: &str) -> String {
    let width = expected.lines().map(str::len).max().unwrap_or(0).max("expected".len());
    let (mut wanted, mut found) = (expected.lines(), actual.lines());
    let pairs = std::iter::from_fn(|| {
        Some((wanted.next(), found.next())).filter(|pair| *pair != (None, None))
    });
    let line = |(wanted, found): (Option<&str>, Option<&str>)| {
        let mark = if wanted == found { ' ' } else { '✗' };
        format!(
            "{mark} {:width$}    {}\n",
            wanted.unwrap_or_default(),
            clip_to(found.unwrap_or_default(), 70)
        )
    };
    format!(
        "  {:width$}    actual\n{}",
        "expected",
        pairs.take(OUTPUT_LINES).map(line).collect::<String>()
    )
}

/// Shrinking has tried the input without its last command, and that did not fail.
fn first_bad_command(case: &Case, screen: Screen) -> String {
    let Some(last) = case.commands.last() else {
        return "\nIt fails even with no commands.\n".to_owned();
    };
    let before: Board = shrink::prefix(case, case.commands.len() - 1).outcome();
    let picture = textwrap::indent(&view::picture(&Game::new(before), screen), "  ");
    format!(
        "\nIt first goes wrong at command {}, `{last}`, on this board:\n{picture}",
        case.commands.len()
    )
}
