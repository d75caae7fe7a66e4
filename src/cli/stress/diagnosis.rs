//! Makes a failure as small and plain as it can be, and looks for its cause.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use super::messages::{StressLine, StressTip};
use super::run_failure::RunFailure;
use super::scratch::{Channel, NamedFiles};
use super::subject::{Subject, SubjectRun, Tested};
use crate::contest::generate::{self, BlockShape};
use crate::contest::misreading::{self, IgnoringTest, Misreading, Misspacing};
use crate::contest::{Input, InputSchedule, shrink};
use crate::engine::{Balls, Piece};
use crate::formats::uva::UvaCase;
use crate::text::clip;

/// How long shrinking may go on.
const SHRINK_TIME: Duration = Duration::from_secs(15);

pub struct Finding {
    pub input: Input,
    pub run_failure: RunFailure,
    pub trial: SubjectRun,
    /// Whether a smaller input may fail too, since there was no time to find out.
    pub is_cut_short: bool,
}

impl Finding {
    /// The finding of a trial that failed.
    pub fn of(input: Input, trial: SubjectRun) -> Option<Self> {
        let run_failure = trial.result.clone().err()?;
        Some(Self { input, run_failure, trial, is_cut_short: false })
    }

    /// Whether the program got every pile right, and only spaced them wrongly or printed more.
    pub fn is_only_layout(&self) -> bool {
        match (&self.input, &self.run_failure) {
            (Input::Blocks(case), RunFailure::Rejected(_)) => {
                misreading::has_right_piles(case, &self.trial.output)
            }
            _ => false,
        }
    }

    /// Unless this is cut short, a block input then fails only with its last command.
    pub fn shrunk(self, subject: &Subject) -> Tested<Self> {
        let started = Instant::now();
        let mut smallest: Option<Self> = None;
        while let Some(smaller) = smallest.as_ref().unwrap_or(&self).smaller(subject, started)? {
            smallest = Some(smaller);
        }
        let is_cut_short = started.elapsed() > SHRINK_TIME;
        let Some(smallest) = smallest else { return Ok(Self { is_cut_short, ..self }) };
        Ok(match smallest.confirmed(subject)? {
            Some(smallest) => Self { is_cut_short, ..smallest },
            None => Self { is_cut_short: true, ..self },
        })
    }

    /// The finding of a hasty run, unless the program was only slow.
    fn confirmed(self, subject: &Subject) -> Tested<Option<Self>> {
        let RunFailure::Timeout(_) = self.run_failure else { return Ok(Some(self)) };
        let trial = subject.run(&self.input)?;
        Ok(Self::of(self.input, trial)
            .filter(|again| matches!(again.run_failure, RunFailure::Timeout(_))))
    }

    fn smaller(&self, subject: &Subject, started: Instant) -> Tested<Option<Self>> {
        let activity = StressLine::Shrinking { size: self.input.size() };
        for input in
            shrink::candidates(&self.input).take_while(|_| started.elapsed() <= SHRINK_TIME)
        {
            subject.report(&activity, started.elapsed().div_duration_f64(SHRINK_TIME))?;
            let trial = subject.run_hastily(&input)?;
            if let Some(smaller) =
                Self::of(input, trial).filter(|smaller| !smaller.would_hide(self))
            {
                return Ok(Some(smaller));
            }
        }
        Ok(None)
    }

    /// Sliding into a lesser fault would lose the one that teaches more.
    fn would_hide(&self, other: &Self) -> bool {
        match self.run_failure {
            RunFailure::Timeout(_) | RunFailure::TooLong(_) => {
                discriminant(&self.run_failure) != discriminant(&other.run_failure)
            }
            _ => self.is_only_layout() && !other.is_only_layout(),
        }
    }
}

/// The failure to show, and what can be said of its cause.
pub struct Diagnosis {
    pub finding: Finding,
    pub tips: Vec<StressTip>,
}

impl Diagnosis {
    /// Of a failure that came after `passes` good runs.
    pub fn of(
        finding: Finding,
        passes: usize,
        schedule: &InputSchedule,
        subject: &Subject,
    ) -> Tested<Self> {
        if let RunFailure::TooLong(_) = finding.run_failure {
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
                Err(run_failure @ RunFailure::TooLong(_)) => {
                    finding = Finding { input: largest, run_failure, trial, ..finding }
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

/// Extra inputs that tell apart misreadings which agree on the small one.
const PROBES: i64 = 6;

/// Each is borne out by the very input and output that are shown.
pub fn causes(finding: &Finding, subject: &Subject) -> Tested<Vec<StressTip>> {
    let mut causes = match &finding.input {
        Input::Blocks(case) => block_causes(case, finding, subject)?,
        Input::Balls(balls) => Vec::from_iter(plan_slip(balls, finding)),
    };
    causes.extend(finding.run_failure.crash_cause().map(|cause| StressTip::Crash { cause }));
    causes.extend(matches!(finding.run_failure, RunFailure::Timeout(_)).then_some(StressTip::Slow));
    Ok(causes)
}

fn block_causes(case: &UvaCase, finding: &Finding, subject: &Subject) -> Tested<Vec<StressTip>> {
    let output = &finding.trial.output;
    let is_rejected = matches!(finding.run_failure, RunFailure::Rejected(_));
    let mut causes = Vec::new();
    if !finding.is_only_layout() {
        let rule = misread_rule(case, finding, subject)?;
        causes.extend(rule.map(|rule| StressTip::Known { misreading: rule.into() }));
    }
    if is_rejected {
        causes.extend(misreading::miscounted_block(case, output).map(
            |(block, times)| match times {
                0 => StressTip::Lost { block },
                _ => StressTip::Repeated { block, times },
            },
        ));
        causes.extend(
            misreading::extra_line(output).map(|line| StressTip::ExtraLine { line: clip(line) }),
        );
        causes.extend(
            Misspacing::shown_in(output).map(|slip| StressTip::Known { misreading: slip.into() }),
        );
    }
    Ok(causes)
}

/// A slip in how a ball plan is written, which a checker can only take for a wrong move.
fn plan_slip(balls: &Balls, finding: &Finding) -> Option<StressTip> {
    let RunFailure::Rejected(_) = finding.run_failure else { return None };
    let lines: Vec<_> = finding.trial.output.lines().filter_map(misreading::numbers).collect();
    let is_move = |line: &&Vec<Piece>| line.len() == 2;
    if lines.first().is_some_and(|first| is_move(&first)) {
        return Some(StressTip::NoCount);
    }
    let pegs = || lines.iter().filter(is_move).flatten().map(|peg| *peg as usize);
    (pegs().min() == Some(0) && pegs().max() == Some(balls.rows().len() - 1))
        .then_some(StressTip::FromZero)
}

fn misread_rule(
    case: &UvaCase,
    finding: &Finding,
    subject: &Subject,
) -> Tested<Option<Misreading>> {
    let is_rejected = matches!(finding.run_failure, RunFailure::Rejected(_));
    if !finding.is_cut_short
        && obeys_ignored(case, subject)?
        && (is_rejected || ends_on_legal_commands(subject)?)
    {
        return Ok(Some(Misreading::SamePile));
    }
    if is_rejected { likeliest(case, &finding.trial.output, subject) } else { Ok(None) }
}

/// Otherwise a crash or a hang is not the fault of the commands that must be ignored.
fn ends_on_legal_commands(subject: &Subject) -> Tested<bool> {
    let sizes = (0..PROBES).flat_map(|seed| [(4, 20, seed), (24, 200, seed)]);
    for probe in sizes.flat_map(|(blocks, commands, seed)| {
        generate::blocks(blocks, commands, BlockShape::Random, seed)
    }) {
        let legal = UvaCase { commands: probe.game().history().to_vec(), ..probe };
        if !subject.run(&Input::Blocks(legal))?.has_ended() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// What comes of such a command may be anything, a crash too, so no output can be foretold.
fn obeys_ignored(case: &UvaCase, subject: &Subject) -> Tested<bool> {
    let Some(IgnoringTest { ignored, obeyed }) = IgnoringTest::of(case) else { return Ok(false) };
    let passes = |case: UvaCase| -> Tested<bool> {
        let trial = subject.run(&Input::Blocks(case.clone()))?;
        Ok(trial.has_ended() && misreading::has_right_piles(&case, &trial.output))
    };
    let [built, plain] = obeyed;
    Ok(passes(built)? && passes(plain)? && !passes(ignored)?)
}

/// Of the misreadings that explain this output, the one that explains the most others.
fn likeliest(case: &UvaCase, output: &str, subject: &Subject) -> Tested<Option<Misreading>> {
    let suspects: Vec<Misreading> =
        Misreading::ALL.iter().copied().filter(|suspect| suspect.explains(case, output)).collect();
    let mut evidence = Vec::new();
    let probes = if suspects.len() > 1 { PROBES } else { 0 };
    for probe in (0..probes).flat_map(|seed| generate::blocks(6, 8, BlockShape::Random, seed)) {
        evidence.push((subject.run(&Input::Blocks(probe.clone()))?.output, probe));
    }
    Ok(suspects.into_iter().min_by_key(|suspect| {
        evidence.iter().filter(|(output, probe)| !suspect.explains(probe, output)).count()
    }))
}
