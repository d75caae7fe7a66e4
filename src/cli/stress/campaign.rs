//! Tries a program on each input of a schedule.

use super::abort::Tested;
use super::finding::Finding;
use super::inquiry::Inquiry;
use super::subject::Subject;
use super::words::StressLine;
use crate::contest::{Input, InputSchedule};

/// How a series of runs ended.
pub enum Campaign {
    /// With the longest ball plan and its input.
    Passed(Option<(usize, Input)>),
    /// At a run, counted from 1.
    Failed(usize, Box<Inquiry>),
}

impl Campaign {
    /// Wrong spacing or an extra line does not end it, since that would hide a wrong pile.
    pub fn run(schedule: &InputSchedule, subject: &Subject) -> Tested<Self> {
        let mut longest: Option<(usize, Input)> = None;
        let mut failure = None;
        for index in 0..schedule.runs {
            subject.report(&StressLine::Testing, index as f64 / schedule.runs as f64)?;
            let input = schedule.input(index);
            let trial = subject.run(&input)?;
            if let Ok(Some(moves)) = trial.result {
                if longest.as_ref().is_none_or(|(most, _)| moves > *most) {
                    longest = Some((moves, input));
                }
            } else if let Some(finding) = Finding::of(input, trial) {
                if !finding.is_only_layout() {
                    failure = Some((index, finding));
                    break;
                }
                failure.get_or_insert((index, finding));
            }
        }
        let Some((index, finding)) = failure else { return Ok(Self::Passed(longest)) };
        Ok(Self::Failed(index + 1, Box::new(Inquiry::of(finding, index, schedule, subject)?)))
    }
}
