//! Looks into a failure: shrinks it, finds its first bad command, and names a known misreading.

use std::io;
use std::time::{Duration, Instant};

use super::subject::{Mishap, Subject, SubjectRun};
use super::words::StressLine;
use crate::contest::generate::{self, BlockShape};
use crate::contest::misreading::Misreading;
use crate::contest::{Input, shrink};
use crate::formats::uva::UvaCase;

/// How long shrinking may go on.
const SHRINK_TIME: Duration = Duration::from_secs(15);
/// Extra inputs that tell apart misreadings which agree on the small one.
const PROBES: i64 = 6;

/// A failure, as small as it could be made.
pub struct Finding {
    pub input: Input,
    pub mishap: Mishap,
    pub trial: SubjectRun,
    /// Whether the time ran out before every smaller input had been tried.
    pub is_cut_short: bool,
    pub misreading: Option<Misreading>,
}

impl Finding {
    /// The finding of a trial that failed.
    pub fn of(input: Input, trial: SubjectRun) -> Option<Self> {
        let mishap = trial.result.clone().err()?;
        Some(Self { input, mishap, trial, is_cut_short: false, misreading: None })
    }

    /// Shrinks the failure. Unless that is cut short, a block input fails only with its last command.
    pub fn investigate(mut self, subject: &Subject) -> io::Result<Self> {
        let started = Instant::now();
        while let Some(smaller) = self.smaller(subject, started)? {
            self = smaller;
        }
        self.is_cut_short = started.elapsed() > SHRINK_TIME;
        if let (Input::Blocks(case), Mishap::Rejected(_)) = (&self.input, &self.mishap) {
            self.misreading = misreading(case, &self.trial.output, subject)?;
        }
        Ok(self)
    }

    fn smaller(&self, subject: &Subject, started: Instant) -> io::Result<Option<Self>> {
        let activity = StressLine::Shrinking { size: self.input.size() };
        for input in
            shrink::candidates(&self.input).take_while(|_| started.elapsed() <= SHRINK_TIME)
        {
            subject.report(&activity, started.elapsed().div_duration_f64(SHRINK_TIME))?;
            let trial = subject.run(&input)?;
            // Sliding into a time-out would hide the plainer fault, and make each try slow.
            let is_kept = |smaller: &Self| {
                !matches!(smaller.mishap, Mishap::Timeout(_))
                    || matches!(self.mishap, Mishap::Timeout(_))
            };
            if let Some(smaller) = Self::of(input, trial).filter(is_kept) {
                return Ok(Some(smaller));
            }
        }
        Ok(None)
    }
}

/// Of the misreadings that explain this output, the one that explains the most others.
fn misreading(case: &UvaCase, output: &str, subject: &Subject) -> io::Result<Option<Misreading>> {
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
