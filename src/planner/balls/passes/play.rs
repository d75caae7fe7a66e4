//! Plays a round: bank, level, pour.

use super::classes::{Class, RAW};
use super::room_finder::RoundStart;
use super::round::{Destination, Round};
use super::state::{Choice, PlayedRound, State};

/// Plays `choice`. It fails, leaving `state` unfit for more, if the rooms do not add up.
pub fn play(state: &mut State, choice: Choice, round: &mut Round) -> Option<()> {
    state.take_class_counts();
    round.lay_out(state, &RoundStart::new(state).room_finder(state, choice.bank), choice)?;
    if let (Some(empty), Some(class)) = (state.empty, choice.bank) {
        state.roles[empty].label = class;
    }
    let carried = choice.source.and_then(|source| state.roles[source].run_other_than(choice.bank));
    let moves = state.pegs.shifts.len();
    let mut player = Player { state, round, choice, carried };
    player.rearrange();
    player.bank();
    player.level()?;
    player.pour()?;
    player.settle();
    state.work += (state.pegs.shifts.len() - moves + state.pegs.count()) as u64;
    state.rounds.push(PlayedRound { choice, stage: state.stage, end: state.pegs.shifts.len() });
    Some(())
}

struct Player<'a> {
    state: &'a mut State,
    round: &'a mut Round,
    choice: Choice,
    /// The class of a run on the source that must change pegs.
    carried: Option<Class>,
}

impl Player<'_> {
    /// Swaps loads between destinations for as long as that saves moves, now or later.
    fn rearrange(&mut self) {
        let state = &*self.state;
        // In pass 1 no run has a later cost, and largest to largest already digs least.
        if state.stage == RAW {
            return;
        }
        let next = if state.stage == state.classes.groups { RAW } else { state.stage + 1 };
        let mut is_held = vec![false; state.classes.count()];
        state
            .holders()
            .filter(|(_, role)| role.label == next)
            .filter_map(|(_, role)| role.run)
            .for_each(|run| is_held[run] = true);
        let price = |place: Destination, load: Destination| {
            let later =
                load.class.map_or(0, |class| later_cost(state, place.peg, class, next, &is_held));
            2 * load.take.saturating_sub(place.room) + later * load.take
        };
        let destinations = &mut self.round.destinations[usize::from(self.choice.direct)..];
        let mut has_improved = true;
        while std::mem::take(&mut has_improved) {
            for (first, second) in (0..destinations.len())
                .flat_map(|first| (0..first).map(move |second| (first, second)))
            {
                let one = destinations[first];
                let other = destinations[second];
                if price(one, other) + price(other, one) < price(one, one) + price(other, other) {
                    destinations[first] =
                        Destination { class: other.class, take: other.take, ..one };
                    destinations[second] =
                        Destination { class: one.class, take: one.take, ..other };
                    has_improved = true;
                }
            }
        }
    }

    /// Moves the runs to the empty peg, but for balls whose room that peg needs more than theirs.
    fn bank(&mut self) {
        let Some(empty) = self.state.empty else { return };
        let destinations = &mut self.round.destinations;
        for &peg in &self.round.banked {
            let mut length = self.state.roles[peg].run_length;
            if let [Some(target), Some(origin)] = [empty, peg]
                .map(|peg| destinations.iter().position(|destination| destination.peg == peg))
            {
                let left = destinations[target]
                    .shortfall()
                    .min(destinations[origin].room.saturating_sub(destinations[origin].take));
                destinations[target].room += left;
                destinations[origin].room -= left;
                length -= left;
            }
            self.state.pegs.pour(peg, empty, length);
        }
    }

    /// Digs each room that is too small into those that are too large, the banked class's pegs first.
    fn level(&mut self) -> Option<()> {
        for only_banked_class in [true, false] {
            for index in 0..self.round.destinations.len() {
                let destination = self.round.destinations[index];
                if !only_banked_class
                    || Some(self.state.roles[destination.peg].label) == self.choice.bank
                {
                    (0..destination.shortfall()).try_for_each(|_| self.discard(destination.peg))?;
                    self.round.destinations[index].room += destination.shortfall();
                }
            }
        }
        Some(())
    }

    /// Puts the top ball of a peg in room that no class needs.
    fn discard(&mut self, peg: usize) -> Option<()> {
        let State { pegs, roles, classes, .. } = &mut *self.state;
        let rank = |destination: &Destination| {
            let label = roles[destination.peg].label;
            let stays_pure = classes.holds(label, pegs.top(peg))
                && pegs[destination.peg].last().is_none_or(|&top| classes.holds(label, top));
            // Dirt does least harm under the carried run, and most on top of it.
            let order = match self.carried.is_some() && destination.class == self.carried {
                true if Some(peg) == self.choice.source => 0,
                true => 2,
                false => 1,
            };
            (stays_pure, order)
        };
        let open_pegs = self
            .round
            .destinations
            .iter_mut()
            .filter(|destination| destination.room > destination.take);
        let destination =
            open_pegs.min_by_key(|destination| std::cmp::Reverse(rank(destination)))?;
        destination.room -= 1;
        pegs.shift(peg, destination.peg);
        Some(())
    }

    /// Takes the run and the dirt off the source, then deals its base out by class.
    fn pour(&mut self) -> Option<()> {
        let mut cursors = vec![0; self.state.classes.count()];
        if let Some(source) = self.choice.source {
            if let Some(class) = self.carried {
                (0..self.state.roles[source].run_length)
                    .try_for_each(|_| self.deliver(source, class, &mut cursors))?;
            }
            (self.state.roles[source].base..self.state.pegs.height(source))
                .try_for_each(|_| self.discard(source))?;
        }
        for index in 0..self.round.poured.len() {
            let (peg, floor) = self.round.poured[index];
            let label = self.state.roles[peg].label;
            while self.state.pegs.height(peg) > floor {
                self.deliver(
                    peg,
                    self.state.classes.part(label, self.state.pegs.top(peg)),
                    &mut cursors,
                )?;
            }
            self.state.refresh(peg, None);
        }
        Some(())
    }

    /// Puts the top ball of a peg in a destination of its class. `cursors` skip the destinations that are full.
    #[inline]
    fn deliver(&mut self, peg: usize, class: Class, cursors: &mut [usize]) -> Option<()> {
        let cursor = &mut cursors[class];
        loop {
            let destination = self.round.destinations.get_mut(*cursor)?;
            if destination.class == Some(class) && destination.take > 0 {
                destination.take -= 1;
                destination.room -= 1;
                self.state.pegs.shift(peg, destination.peg);
                return Some(());
            }
            *cursor += 1;
        }
    }

    /// Notes the new runs. The source is now the empty peg.
    fn settle(&mut self) {
        if let Some(empty) = std::mem::replace(&mut self.state.empty, self.choice.source) {
            self.state.refresh(empty, None);
        }
        for destination in &self.round.destinations {
            self.state.refresh(destination.peg, destination.class);
        }
    }
}

/// What each ball of a run of `class` on `peg` will cost later, in half moves.
fn later_cost(
    state: &State,
    peg: usize,
    class: Class,
    next_stage: Class,
    is_held: &[bool],
) -> usize {
    let label = state.roles[peg].label;
    if !state.is_closing() {
        // The next stage's sources should hold different classes, so that each bank frees one.
        return usize::from(state.empty != Some(peg) && label == next_stage && is_held[class]);
    }
    // A group's run should lie on a home of that group or the next, so that pouring one group's
    // runs home uncovers the next group's homes.
    let group = state.classes.group(state.classes.colours(label).start);
    let is_well_placed = label != RAW && (group == class || group == class + 1);
    2 * usize::from((1..=state.classes.groups).contains(&class) && !is_well_placed)
}
