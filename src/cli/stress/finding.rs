//! A failure, made as plain as it can be.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use super::abort::Tested;
use super::mishap::Mishap;
use super::subject::{Subject, SubjectRun};
use super::words::StressLine;
use crate::contest::{Input, misreading, shrink};

/// How long shrinking may go on.
const SHRINK_TIME: Duration = Duration::from_secs(15);

pub struct Finding {
    pub input: Input,
    pub mishap: Mishap,
    pub trial: SubjectRun,
    /// Whether a smaller input may fail too, since there was no time to find out.
    pub is_cut_short: bool,
}

impl Finding {
    /// The finding of a trial that failed.
    pub fn of(input: Input, trial: SubjectRun) -> Option<Self> {
        let mishap = trial.result.clone().err()?;
        Some(Self { input, mishap, trial, is_cut_short: false })
    }

    /// Whether the program got every pile right, and only spaced them wrongly or printed more.
    pub fn is_only_layout(&self) -> bool {
        match (&self.input, &self.mishap) {
            (Input::Blocks(case), Mishap::Rejected(_)) => {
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
        let Mishap::Timeout(_) = self.mishap else { return Ok(Some(self)) };
        let trial = subject.run(&self.input)?;
        Ok(Self::of(self.input, trial).filter(|again| matches!(again.mishap, Mishap::Timeout(_))))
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
        match self.mishap {
            Mishap::Timeout(_) | Mishap::TooLong(_) => {
                discriminant(&self.mishap) != discriminant(&other.mishap)
            }
            _ => self.is_only_layout() && !other.is_only_layout(),
        }
    }
}
