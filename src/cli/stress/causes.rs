//! Recognises the slips that contestants usually make.

use super::abort::Tested;
use super::finding::Finding;
use super::mishap::Mishap;
use super::subject::Subject;
use super::words::StressTip;
use crate::contest::Input;
use crate::contest::generate::{self, BlockShape};
use crate::contest::misreading::{self, IgnoringTest, Misreading, Misspacing};
use crate::engine::{Balls, Piece};
use crate::formats::uva::UvaCase;
use crate::text::clip;

/// Extra inputs that tell apart misreadings which agree on the small one.
const PROBES: i64 = 6;

/// Each is borne out by the very input and output that are shown.
pub fn causes(finding: &Finding, subject: &Subject) -> Tested<Vec<StressTip>> {
    let mut causes = match &finding.input {
        Input::Blocks(case) => block_causes(case, finding, subject)?,
        Input::Balls(balls) => Vec::from_iter(plan_slip(balls, finding)),
    };
    causes.extend(finding.mishap.crash_cause().map(|cause| StressTip::Crash { cause }));
    causes.extend(matches!(finding.mishap, Mishap::Timeout(_)).then_some(StressTip::Slow));
    Ok(causes)
}

fn block_causes(case: &UvaCase, finding: &Finding, subject: &Subject) -> Tested<Vec<StressTip>> {
    let output = &finding.trial.output;
    let is_rejected = matches!(finding.mishap, Mishap::Rejected(_));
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
    let Mishap::Rejected(_) = finding.mishap else { return None };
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
    let is_rejected = matches!(finding.mishap, Mishap::Rejected(_));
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
