//! Plays a round: bank, level, pour.

use super::classes::{Class, RAW};
use super::room_sources::RoundStart;
use super::round::{Round, Slot};
use super::state::{Choice, PlayedRound, State};

/// Plays `choice`. It fails, leaving `state` unfit for more, if the rooms do not add up.
pub fn play(state: &mut State, choice: Choice, round: &mut Round) -> Option<()> {
    state.take_class_counts();
    round.lay_out(state, &RoundStart::new(state).room_sources(state, choice.bank), choice)?;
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
    /// Swaps loads between slots for as long as that saves moves, now or later.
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
        let price = |place: Slot, load: Slot| {
            let later =
                load.class.map_or(0, |class| later_cost(state, place.peg, class, next, &is_held));
            2 * load.take.saturating_sub(place.room) + later * load.take
        };
        let slots = &mut self.round.slots[usize::from(self.choice.direct)..];
        let mut has_improved = true;
        while std::mem::take(&mut has_improved) {
            for (first, second) in
                (0..slots.len()).flat_map(|first| (0..first).map(move |second| (first, second)))
            {
                let one = slots[first];
                let other = slots[second];
                if price(one, other) + price(other, one) < price(one, one) + price(other, other) {
                    slots[first] = Slot { class: other.class, take: other.take, ..one };
                    slots[second] = Slot { class: one.class, take: one.take, ..other };
                    has_improved = true;
                }
            }
        }
    }

    /// Moves the runs to the empty peg, but for balls whose room that peg needs more than theirs.
    fn bank(&mut self) {
        let Some(empty) = self.state.empty else { return };
        let slots = &mut self.round.slots;
        for &peg in &self.round.banked {
            let mut length = self.state.roles[peg].run_length;
            if let [Some(target), Some(origin)] =
                [empty, peg].map(|peg| slots.iter().position(|slot| slot.peg == peg))
            {
                let left = slots[target]
                    .shortfall()
                    .min(slots[origin].room.saturating_sub(slots[origin].take));
                slots[target].room += left;
                slots[origin].room -= left;
                length -= left;
            }
            self.state.pegs.pour(peg, empty, length);
        }
    }

    /// Digs each room that is too small into those that are too large, the banked class's pegs first.
    fn level(&mut self) -> Option<()> {
        for only_banked_class in [true, false] {
            for index in 0..self.round.slots.len() {
                let slot = self.round.slots[index];
                if !only_banked_class || Some(self.state.roles[slot.peg].label) == self.choice.bank
                {
                    (0..slot.shortfall()).try_for_each(|_| self.discard(slot.peg))?;
                    self.round.slots[index].room += slot.shortfall();
                }
            }
        }
        Some(())
    }

    /// Puts the top ball of a peg in room that no class needs.
    fn discard(&mut self, peg: usize) -> Option<()> {
        let State { pegs, roles, classes, .. } = &mut *self.state;
        let rank = |slot: &Slot| {
            let label = roles[slot.peg].label;
            let stays_pure = classes.holds(label, pegs.top(peg))
                && pegs[slot.peg].last().is_none_or(|&top| classes.holds(label, top));
            // Dirt does least harm under the carried run, and most on top of it.
            let order = match self.carried.is_some() && slot.class == self.carried {
                true if Some(peg) == self.choice.source => 0,
                true => 2,
                false => 1,
            };
            (stays_pure, order)
        };
        let open_pegs = self.round.slots.iter_mut().filter(|slot| slot.room > slot.take);
        let slot = open_pegs.min_by_key(|slot| std::cmp::Reverse(rank(slot)))?;
        slot.room -= 1;
        pegs.shift(peg, slot.peg);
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

    /// Puts the top ball of a peg in a slot of its class. `cursors` skip the slots that are full.
    #[inline]
    fn deliver(&mut self, peg: usize, class: Class, cursors: &mut [usize]) -> Option<()> {
        let cursor = &mut cursors[class];
        loop {
            let slot = self.round.slots.get_mut(*cursor)?;
            if slot.class == Some(class) && slot.take > 0 {
                slot.take -= 1;
                slot.room -= 1;
                self.state.pegs.shift(peg, slot.peg);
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
        for slot in &self.round.slots {
            self.state.refresh(slot.peg, slot.class);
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
