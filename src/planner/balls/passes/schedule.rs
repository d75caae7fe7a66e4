//! Picks each round: the one that wastes least, among those for the most pressing classes.

use super::classes::{Class, RAW};
use super::room_finder::{RoomFinder, RoundStart};
use super::round::Round;
use super::state::{Choice, ClassCounts, State};
use crate::engine::Random;

/// The share of a peg that is worth banking for a group after pass 1.
const FLUSH_SHARE: f64 = 0.35;

/// Rounds allowed for each peg. A board that needs more is left to the finisher.
const ROUNDS_PER_PEG: usize = 4;

/// The most sources that are weighed for a class. On boards of hundreds of colours, weighing all of
/// them takes far longer and shortens nothing.
const MOST_SOURCES: usize = 64;

/// The work of laying out a round: a fixed part, and a part for each group.
const LAYOUT_WORK: (usize, usize) = (8, 2);

/// The next round, or none when the rounds are over. `noise` blurs the waste, to vary the plans.
pub fn choose(
    state: &mut State,
    noise: f64,
    random: &mut Random,
    round: &mut Round,
) -> Option<Choice> {
    let class_counts = state.take_class_counts();
    if state.rounds.len() >= ROUNDS_PER_PEG * (state.pegs.colours + 1) {
        return None;
    }
    let label = if state.is_closing() { RAW } else { state.stage };
    let sources = state.holders().filter(|(_, role)| role.label == label).map(|(peg, _)| peg);
    let sources = &sources.collect::<Vec<_>>();
    let round_start = &RoundStart::new(state);
    let mut schedule = Schedule {
        state,
        round_start,
        sources,
        class_counts,
        noise,
        random,
        round,
        best: None,
        work: 0,
    };
    schedule.weigh_tiers();
    let Schedule { best, work, .. } = schedule;
    state.work += work;
    best.map(|(_, choice)| choice)
}

struct Schedule<'a> {
    state: &'a State,
    round_start: &'a RoundStart,
    /// The pegs that this stage may pour.
    sources: &'a [usize],
    class_counts: ClassCounts,
    noise: f64,
    random: &'a mut Random,
    round: &'a mut Round,
    best: Option<(f64, Choice)>,
    work: u64,
}

impl Schedule<'_> {
    /// The first tier of classes that yields a round decides.
    fn weigh_tiers(&mut self) {
        if self.state.empty.is_none() {
            return self.weigh_bank(None);
        }
        for tier in [Self::is_current, Self::is_ripe, Self::opens_rooms, Self::is_waiting] {
            let classes: Vec<Class> =
                (0..self.state.classes.count()).filter(|&class| tier(self, class)).collect();
            classes.into_iter().for_each(|class| self.weigh_bank(Some(class)));
            if self.best.is_some() {
                return;
            }
        }
    }

    fn waits_over(&self, class: Class, share: f64) -> bool {
        self.class_counts.waiting[class] as f64 > share * self.state.pegs.capacity as f64
    }

    fn is_homeless(&self, class: Class) -> bool {
        self.state.classes.is_colour(class)
            && self.class_counts.waiting[class] > 0
            && self.class_counts.pegs[class] == 0
    }

    fn is_later_group(&self, class: Class) -> bool {
        class > self.state.stage && !self.state.classes.is_colour(class)
    }

    /// The group being split, if enough of it still waits.
    fn is_current(&self, class: Class) -> bool {
        class == self.state.stage && !self.state.is_closing() && self.waits_over(class, FLUSH_SHARE)
    }

    /// A group with enough waiting, or a colour whose group is down to its last source.
    fn is_ripe(&self, class: Class) -> bool {
        let State { stage, settings, classes, .. } = self.state;
        if !self.is_homeless(class) {
            return self.is_later_group(class)
                && self.waits_over(class, if *stage == RAW { settings.ripe } else { FLUSH_SHARE });
        }
        let parent = classes.parent(class);
        let last_sources = 1 + if parent == RAW { settings.reserve } else { 0 };
        parent < *stage || (parent == *stage && self.class_counts.pegs[parent] <= last_sources)
    }

    /// With nothing ripe, the empty peg takes what is dug to open more rooms.
    fn opens_rooms(&self, class: Class) -> bool {
        if self.state.stage == RAW {
            class == RAW
        } else {
            self.is_later_group(class) && self.class_counts.pegs[class] > 0
        }
    }

    fn is_waiting(&self, class: Class) -> bool {
        self.is_homeless(class)
            || (self.is_later_group(class) && self.class_counts.waiting[class] > 0)
    }

    /// Weighs a skim while it is early, else each source of the stage.
    fn weigh_bank(&mut self, bank: Option<Class>) {
        let state = self.state;
        let room_finder = self.round_start.room_finder(state, bank);
        let number = state.rounds.len();
        self.work += state.pegs.count() as u64;
        // A skim adds a `groups`-th of a peg to each group's runs, so they are ripe after this many.
        let is_early = ((number + 1) as f64) < state.settings.ripe * state.classes.groups as f64;
        if is_early && state.stage == RAW && (number == 0 || state.empty.is_none()) {
            self.weigh(&room_finder, bank, None);
        }
        if self.best.is_some_and(|(_, best)| best.source.is_none()) {
            return;
        }
        for is_busy in [false, true] {
            // In pass 1, a source that holds another class's run is a last resort.
            if is_busy && state.stage == RAW && self.best.is_some() {
                return;
            }
            let sources = self
                .sources
                .iter()
                .filter(|&&peg| state.roles[peg].run_other_than(bank).is_some() == is_busy);
            sources
                .take(MOST_SOURCES)
                .for_each(|&source| self.weigh(&room_finder, bank, Some(source)));
        }
    }

    fn weigh(&mut self, room_finder: &RoomFinder, bank: Option<Class>, source: Option<usize>) {
        let state = self.state;
        // A direct ball saves a move, but takes the place of a banked one, whose top stays covered.
        // For a colour that does no harm; for a group it pays only while rooms are still plentiful.
        let in_time = state.rounds.len() <= state.settings.last_direct_round;
        let may_be_direct =
            bank.is_some_and(|class| class != RAW && (in_time || state.classes.is_colour(class)));
        for direct in [false, true].into_iter().filter(|&direct| may_be_direct || !direct) {
            let choice = Choice { bank, source, direct };
            self.work += (LAYOUT_WORK.0 + LAYOUT_WORK.1 * state.classes.groups) as u64;
            let Some(waste) = self.round.lay_out(state, room_finder, choice) else { continue };
            let cost = waste as f64 + self.noise * self.random.fraction();
            if self.best.is_none_or(|(least, _)| cost < least) {
                self.best = Some((cost, choice));
            }
        }
    }
}
