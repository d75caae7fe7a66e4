//! Tells the user what was found.

use unicode_width::UnicodeWidthStr;

use super::diagnosis::{Diagnosis, Finding};
use super::messages::StressLine;
use super::run_failure::RunFailure;
use crate::contest::{Input, misreading, shrink};
use crate::engine::Game;
use crate::formats::uva::UvaCase;
use crate::text::{Sign, padded};
use crate::view::{self, Screen};

/// The most lines shown of an input, a plan, the piles of an output, and an error stream.
const INPUT_LINES: usize = 20;
const PLAN_LINES: usize = 12;
const PILE_LINES: usize = 26;
const ERROR_LINES: usize = 8;
/// The widest that a line of output is shown beside the right one.
const COMPARED_WIDTH: usize = 70;
const ERROR_WIDTH: usize = 300;

/// The verdict and its cause, and then what shows them.
pub fn account(Diagnosis { finding, tips }: &Diagnosis, screen: Screen) -> String {
    let verdict = screen.paragraph(&finding.run_failure.verdict(finding.input.size()));
    let mut text = format!("\n{}\n", screen.bold(verdict.trim_end()));
    text.extend(tips.iter().map(|tip| screen.paragraph(tip)));
    if let RunFailure::TooLong(_) = finding.run_failure {
        return text;
    }
    let parts = [
        Some(example(finding, screen)),
        evidence(finding, screen),
        error_stream(&finding.trial.errors, screen),
        first_bad_command(finding, screen),
    ];
    parts.into_iter().flatten().fold(text, |text, part| format!("{text}\n{part}"))
}

/// Whether an input can be taken in at a glance. Part of one would tell nothing.
fn fits(input: &Input, screen: Screen) -> bool {
    let text = input.text();
    text.lines().count() <= INPUT_LINES
        && text.lines().all(|line| line.len() <= listed_width(screen))
}

fn example(Finding { input, is_cut_short, .. }: &Finding, screen: Screen) -> String {
    let size = input.size();
    if !fits(input, screen) {
        return screen.paragraph(&StressLine::TooLarge { size });
    }
    let opening = if *is_cut_short {
        StressLine::SmallestInTime { size }
    } else {
        StressLine::Smallest { size }
    };
    screen.paragraph(&opening) + &listing(&input.text(), INPUT_LINES, screen)
}

/// What a rejected program printed, and what shows that to be wrong.
fn evidence(
    finding @ Finding { input, trial, run_failure, .. }: &Finding,
    screen: Screen,
) -> Option<String> {
    let RunFailure::Rejected(rejection) = run_failure else { return None };
    if trial.output.trim().is_empty() {
        return None;
    }
    if let Input::Blocks(case) = input {
        return Some(beside(case, finding, screen));
    }
    let picture = rejection.picture.as_ref().map(|picture| {
        screen.paragraph(&StressLine::Pegs) + &textwrap::indent(&view::inset(picture, screen), "  ")
    });
    let plan = fits(input, screen).then(|| {
        screen.paragraph(&StressLine::Printed) + &listing(&trial.output, PLAN_LINES, screen)
    });
    picture.into_iter().chain(plan).reduce(|picture, plan| format!("{picture}\n{plan}"))
}

fn error_stream(errors: &str, screen: Screen) -> Option<String> {
    let lines: Vec<&str> = errors.lines().collect();
    let last = lines[lines.len().saturating_sub(ERROR_LINES)..].iter();
    // The cause often stands at the end of a long line.
    let shown: String =
        last.map(|line| screen.wrap(&screen.clip(line, ERROR_WIDTH), "  ")).collect();
    (!shown.is_empty()).then(|| screen.paragraph(&StressLine::Errors) + &shown)
}

fn listed_width(screen: Screen) -> usize {
    screen.width.saturating_sub(2).max(20)
}

fn listing(text: &str, most: usize, screen: Screen) -> String {
    let shown = text.lines().take(most).map(|line| screen.clip(line, listed_width(screen)));
    let lines = text.lines().count().saturating_sub(most);
    let more = (lines > 0).then(|| screen.say(&StressLine::More { lines }));
    shown.chain(more).map(|line| format!("  {line}\n")).collect()
}

/// Wrong spacing marks a line only if nothing else is wrong, so that a wrong pile stands out.
fn beside(case: &UvaCase, finding: &Finding, screen: Screen) -> String {
    let expected = case.outcome().to_string();
    let actual = &finding.trial.output;
    let is_only_layout = finding.is_only_layout();
    let heading = screen.say(&StressLine::Expected);
    let width = expected.lines().map(str::len).fold(heading.width(), usize::max);
    let heading = padded(&heading, width);
    let mut text = format!("  {heading}    {}\n", screen.say(&StressLine::Actual));
    let mut wanted_lines = expected.lines();
    let mut found_lines = actual.lines();
    for _ in 0..expected.lines().count().max(actual.lines().count()).min(PILE_LINES) {
        let wanted = wanted_lines.next();
        let found = found_lines.next();
        let has_right_pile = wanted.map(misreading::numbers) == found.map(misreading::numbers);
        let is_right = wanted == found || (has_right_pile && !is_only_layout);
        let mark = if is_right { " " } else { Sign::Cross.drawn(screen.locale) };
        let found = screen.clip(found.unwrap_or_default(), COMPARED_WIDTH);
        text += &format!("{mark} {:width$}    {found}\n", wanted.unwrap_or_default());
    }
    text
}

/// Shrinking has tried the input without its last command, and that did not fail.
fn first_bad_command(finding: &Finding, screen: Screen) -> Option<String> {
    let (Input::Blocks(case), false) = (&finding.input, finding.is_cut_short) else { return None };
    let Some(&command) = case.commands.last() else {
        return Some(screen.paragraph(&StressLine::NoCommands));
    };
    let number = case.commands.len();
    let before = Game::new(shrink::prefix(case, number - 1).outcome());
    let heading = screen.paragraph(&StressLine::FirstBad { number, command: command.numbered() });
    Some(heading + &textwrap::indent(&view::picture(&before, screen), "  "))
}
