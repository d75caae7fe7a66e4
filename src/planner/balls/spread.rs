//! With k spare pegs, one move a ball splits the colours k ways.
//!
//! Each part has one peg that is being filled. By the time that one is full, a source has been
//! emptied to take its place, so k spare pegs always suffice.

use std::ops::Range;

use super::pegs::{self, Colour, Pegs};
use super::tighten::tighten;
use crate::planner::Plan;
use crate::planner::messages::{MethodText, PhaseGoal, PhaseMethod};

/// Full pegs that hold exactly the balls of some colours.
type Portion = (Range<Colour>, Vec<usize>);

/// Sorts any position with at least two spare pegs.
pub fn sort(start: &Pegs) -> Plan {
    let mut pegs = start.clone();
    let mut empty = pegs.pack();
    let mut phases = vec![(PhaseGoal::MakeRoom, PhaseMethod::Pack)];
    let mut ends = vec![pegs.shifts.len()];
    let mut groups =
        vec![(0..pegs.colours as Colour, pegs.all().filter(|&peg| pegs.height(peg) > 0).collect())];
    while groups.len() < pegs.colours {
        groups = groups.into_iter().flat_map(|group| split(&mut pegs, &mut empty, group)).collect();
        phases.push((PhaseGoal::Split { groups: groups.len() }, PhaseMethod::Spread));
        ends.push(pegs.shifts.len());
    }
    let moves = pegs::moves(&tighten(&pegs.shifts, pegs.count(), &mut ends));
    let mut plan = Plan { moves, idea: MethodText::Spread.into(), ..Plan::default() };
    ends.into_iter().zip(phases).for_each(|(end, (aim, way))| plan.end_phase(end, aim, way));
    plan
}

fn split(pegs: &mut Pegs, empty: &mut Vec<usize>, (colours, sources): Portion) -> Vec<Portion> {
    let ways = pegs.spare().min(colours.len());
    let cut = |part: usize| colours.start + (colours.len() * part / ways) as Colour;
    let mut parts: Vec<Portion> =
        (0..ways).map(|part| (cut(part)..cut(part + 1), Vec::new())).collect();
    let part_of =
        |parts: &[Portion], ball: Colour| parts.partition_point(|(colours, _)| colours.end <= ball);
    for source in sources {
        let bottom = part_of(&parts, pegs[source][0]);
        if pegs.top_run(source, |ball| parts[bottom].0.contains(&ball)) == pegs.capacity {
            parts[bottom].1.insert(0, source);
            continue;
        }
        while let Some(&ball) = pegs[source].last() {
            let part = part_of(&parts, ball);
            let targets = &mut parts[part].1;
            if targets.last().is_none_or(|&target| pegs.room(target) == 0) {
                targets.extend(empty.pop());
            }
            pegs.shift(source, targets[targets.len() - 1]);
        }
        empty.push(source);
    }
    parts
}
