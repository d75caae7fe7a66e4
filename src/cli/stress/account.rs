//! Tells the user what was found.

use unicode_width::UnicodeWidthStr;

use super::inquiry::Finding;
use super::subject::{MOST_OUTPUT, Mishap};
use super::words::StressLine;
use crate::contest::{Input, shrink};
use crate::engine::Game;
use crate::formats::uva::UvaCase;
use crate::text::{Sign, padded};
use crate::view::{self, Screen};

/// The most lines shown of an input, an output and an error stream.
const INPUT_LINES: usize = 30;
const OUTPUT_LINES: usize = 26;
const ERROR_LINES: usize = 8;
/// The widest that a line of output is shown beside the right one.
const COMPARED_WIDTH: usize = 70;

pub fn account(finding: &Finding, screen: Screen) -> String {
    let Finding { input, trial, mishap, is_cut_short, misreading } = finding;
    let size = input.size();
    let opening = if *is_cut_short {
        StressLine::SmallestInTime { size }
    } else {
        StressLine::Smallest { size }
    };
    let mut text = format!("\n{}\n", screen.say(&opening));
    text += &listing(&input.text(), INPUT_LINES, screen);
    text += &format!("\n{}\n", screen.bold(screen.paragraph(&verdict(mishap)).trim_end()));
    text += &evidence(finding, screen);
    let errors: Vec<&str> = trial.errors.lines().collect();
    if !errors.is_empty() {
        let last = errors[errors.len().saturating_sub(ERROR_LINES)..].join("\n");
        text += &format!(
            "\n{}\n{}",
            screen.say(&StressLine::Errors),
            listing(&last, ERROR_LINES, screen)
        );
    }
    if let (Input::Blocks(case), false) = (input, is_cut_short) {
        text += &first_bad_command(case, screen);
    }
    if let &Some(misreading) = misreading {
        text += &format!("\n{}", screen.wrap(&screen.say(&StressLine::Known { misreading }), ""));
    }
    text
}

fn verdict(mishap: &Mishap) -> StressLine {
    match mishap {
        Mishap::Rejected(rejection) => {
            let heading = rejection.heading();
            let flaw = rejection.flaw.clone();
            if rejection.is_malformed {
                StressLine::Malformed { heading, flaw }
            } else {
                StressLine::Wrong { heading, flaw }
            }
        }
        Mishap::Crash(status) => match status.code() {
            // Windows tells of a fault by a negative code, which is known by its hexadecimal form.
            Some(code @ 0..) => StressLine::Crash { code: code.into() },
            _ => StressLine::Killed { status: status.to_string() },
        },
        Mishap::Timeout(after) => StressLine::Timeout { after: format!("{after:?}") },
        Mishap::Flood => StressLine::Flood { limit: MOST_OUTPUT },
        Mishap::StrayChild => StressLine::StrayChild,
    }
}

/// What a rejected program printed, and what shows that to be wrong.
fn evidence(Finding { input, trial, mishap, .. }: &Finding, screen: Screen) -> String {
    let Mishap::Rejected(rejection) = mishap else { return String::new() };
    if let Input::Blocks(case) = input {
        return beside(&case.outcome().to_string(), &trial.output, screen);
    }
    let picture = rejection.picture.as_ref().map(|picture| view::inset(picture, screen));
    let picture = textwrap::indent(&picture.unwrap_or_default(), "  ");
    format!(
        "{picture}\n{}\n{}",
        screen.say(&StressLine::Printed),
        listing(&trial.output, OUTPUT_LINES, screen)
    )
}

fn listing(text: &str, most: usize, screen: Screen) -> String {
    let width = screen.width.saturating_sub(2).max(20);
    let shown = text.lines().take(most).map(|line| screen.clip(line, width));
    let lines = text.lines().count().saturating_sub(most);
    let more = (lines > 0).then(|| screen.say(&StressLine::More { lines }));
    shown.chain(more).map(|line| format!("  {line}\n")).collect()
}

fn beside(expected: &str, actual: &str, screen: Screen) -> String {
    let heading = screen.say(&StressLine::Expected);
    let width = expected.lines().map(str::len).fold(heading.width(), usize::max);
    let heading = padded(&heading, width);
    let mut text = format!("  {heading}    {}\n", screen.say(&StressLine::Actual));
    let mut wanted_lines = expected.lines();
    let mut found_lines = actual.lines();
    for _ in 0..expected.lines().count().max(actual.lines().count()).min(OUTPUT_LINES) {
        let wanted = wanted_lines.next();
        let found = found_lines.next();
        let mark = if wanted == found { " " } else { Sign::Cross.drawn(screen.voice) };
        let found = screen.clip(found.unwrap_or_default(), COMPARED_WIDTH);
        text += &format!("{mark} {:width$}    {found}\n", wanted.unwrap_or_default());
    }
    text
}

/// Shrinking has tried the input without its last command, and that did not fail.
fn first_bad_command(case: &UvaCase, screen: Screen) -> String {
    let Some(&command) = case.commands.last() else {
        return format!("\n{}\n", screen.say(&StressLine::NoCommands));
    };
    let number = case.commands.len();
    let before = Game::new(shrink::prefix(case, number - 1).outcome());
    let picture = textwrap::indent(&view::picture(&before, screen), "  ");
    format!(
        "\n{}\n{picture}",
        screen.say(&StressLine::FirstBad { number, command: command.numbered() })
    )
}
