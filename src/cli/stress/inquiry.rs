//! Looks into a failure for its cause.

use super::abort::Tested;
use super::causes::causes;
use super::finding::Finding;
use super::mishap::Mishap;
use super::scratch::{Channel, NamedFiles};
use super::subject::Subject;
use super::words::StressTip;
use crate::contest::{Input, InputSchedule};
use crate::text::clip;

/// The failure to show, and what can be said of its cause.
pub struct Inquiry {
    pub finding: Finding,
    pub tips: Vec<StressTip>,
}

impl Inquiry {
    /// Of a failure that came after `passes` good runs.
    pub fn of(
        finding: Finding,
        passes: usize,
        schedule: &InputSchedule,
        subject: &Subject,
    ) -> Tested<Self> {
        if let Mishap::TooLong(_) = finding.mishap {
            return Self::of_length(finding, schedule.largest(), subject);
        }
        // Only then has the search gone through every run.
        let has_right_piles = finding.is_only_layout();
        let finding = finding.shrunk(subject)?;
        // A program that has its files wrong fails at once, unless it prints 0 for a sorted board.
        let is_early = passes == 0 || (passes == 1 && finding.trial.output.trim() == "0");
        let misdirection = match subject.channel.files() {
            Some(files) => {
                wrong_file(&finding, files, is_early.then(|| schedule.largest()), subject)?
            }
            None => (is_early && may_use_files(&finding)).then_some(StressTip::TryFiles),
        };
        let mut tips = Vec::from_iter(misdirection);
        let has_right_piles = has_right_piles && finding.is_only_layout();
        tips.extend(has_right_piles.then_some(StressTip::RightPiles { runs: schedule.runs }));
        tips.extend(causes(&finding, subject)?);
        Ok(Self { finding, tips })
    }

    /// A smaller board would only just miss the limit, and so hide how far off the method is.
    fn of_length(mut finding: Finding, largest: Input, subject: &Subject) -> Tested<Self> {
        let size = largest.size();
        let mut tips = Vec::new();
        if size != finding.input.size() {
            let trial = subject.run(&largest)?;
            match trial.result.clone() {
                Err(mishap @ Mishap::TooLong(_)) => {
                    finding = Finding { input: largest, mishap, trial, ..finding }
                }
                Err(other) => {
                    tips.push(StressTip::LargestFails { size, verdict: other.verdict(size) })
                }
                Ok(moves) => {
                    tips.push(StressTip::LargestPasses { size, moves: moves.unwrap_or(0) })
                }
            }
        }
        tips.push(StressTip::Method);
        Ok(Self { finding, tips })
    }
}

/// Whether it printed nothing, and complained of nothing but perhaps an input file.
fn may_use_files(Finding { trial, .. }: &Finding) -> bool {
    let blames_file = [".in'", ".in ", ".txt"].iter().any(|ending| trial.errors.contains(ending));
    trial.output.trim().is_empty() && (trial.errors.is_empty() || blames_file)
}

/// Whether a program that must use `files` answers elsewhere, reads elsewhere, or cannot tell
/// `another` input from this one.
fn wrong_file(
    finding: &Finding,
    files: &NamedFiles,
    another: Option<Input>,
    subject: &Subject,
) -> Tested<Option<StressTip>> {
    if finding.trial.misplaced.is_some() {
        return Ok(finding.trial.misplaced.clone());
    }
    let wanted = clip(&files.input);
    let fed = subject.run_through(&Channel::FilesAndStream(files.clone()), &finding.input)?;
    if fed.result.is_ok() {
        return Ok(Some(StressTip::ReadsStream { wanted }));
    }
    // Two empty outputs are alike for any reason.
    let has_output = !finding.trial.output.trim().is_empty();
    let Some(another) = another.filter(|input| has_output && *input != finding.input) else {
        return Ok(None);
    };
    let is_deaf = subject.run_hastily(&another)?.output == finding.trial.output;
    Ok(is_deaf.then_some(StressTip::ReadsNothing { wanted }))
}
