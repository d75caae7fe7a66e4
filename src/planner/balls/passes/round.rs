//! Lays out one round: which runs are banked on the empty peg, and which room each part of the
//! source is poured into.

use std::cmp::Reverse;

use super::classes::{Class, RAW};
use super::room_sources::RoomSources;
use super::state::{Choice, Need, State, sort_needs};

/// Room on a peg, and the balls that it is to take.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub peg: usize,
    pub room: usize,
    pub class: Option<Class>,
    pub take: usize,
}

impl Slot {
    fn free(peg: usize, room: usize) -> Self {
        Self { peg, room, class: None, take: 0 }
    }

    /// How many balls must be dug out for it to take its share.
    pub fn shortfall(self) -> usize {
        self.take.saturating_sub(self.room)
    }
}

/// A round, laid out. One is reused for the many that are only considered.
#[derive(Default)]
pub struct Round {
    /// The pegs whose runs go to the empty peg.
    pub banked: Vec<usize>,
    pub slots: Vec<Slot>,
    /// The pegs to pour, each with the height that it is poured down to.
    pub poured: Vec<(usize, usize)>,
    needs: Vec<Need>,
    rooms: Vec<Slot>,
    /// Balls dug and runs displaced, less balls that need no banking.
    waste: isize,
}

impl Round {
    /// Lays out `choice`, and returns the moves that it wastes, unless it cannot be played.
    pub fn lay_out(
        &mut self,
        state: &State,
        room_sources: &RoomSources,
        choice: Choice,
    ) -> Option<isize> {
        self.banked.clear();
        self.slots.clear();
        self.poured.clear();
        self.rooms.clear();
        self.rooms.extend(
            room_sources
                .round_start
                .unfilled
                .iter()
                .map(|&peg| Slot::free(peg, state.pegs.room(peg))),
        );
        self.waste = 0;
        match choice.source {
            Some(source) => self.pour_whole(state, source, choice.bank)?,
            None => self.skim(state, room_sources)?,
        }
        if let Some(empty) = state.empty {
            self.bank(state, room_sources, choice, empty)?;
        }
        self.add_rooms(state, room_sources)?;
        self.match_needs();
        // The empty peg is never dug: balls are left unbanked instead.
        let dug = self
            .slots
            .iter()
            .filter(|slot| Some(slot.peg) != state.empty)
            .map(|slot| slot.shortfall());
        Some(self.waste + dug.sum::<usize>() as isize)
    }

    fn pour_whole(&mut self, state: &State, source: usize, bank: Option<Class>) -> Option<()> {
        if state.pegs.room(source) > 0 {
            return None;
        }
        let role = &state.roles[source];
        self.poured.push((source, 0));
        self.needs.clone_from(&role.needs);
        if let Some(class) = role.run_other_than(bank) {
            self.waste += role.run_length as isize;
            match self.needs.iter_mut().find(|need| need.class == class) {
                Some(need) => need.count += role.run_length,
                None => self.needs.push(Need { count: role.run_length, class }),
            }
            sort_needs(&mut self.needs);
        } else if role.run.is_some() {
            self.banked.push(source);
        }
        Some(())
    }

    /// Pours a pegful off the tops of untouched pegs, so that opening rooms wastes only one peg.
    fn skim(&mut self, state: &State, room_sources: &RoomSources) -> Option<()> {
        let groups = state.classes.groups;
        let capacity = state.pegs.capacity;
        self.needs.clear();
        self.needs.extend((1..=groups).map(|class| Need { count: 0, class }));
        for (index, &peg) in room_sources.diggable.get(..groups)?.iter().enumerate() {
            if state.roles[peg].run.is_some() || state.roles[peg].label != RAW {
                return None;
            }
            let floor = capacity - (capacity * (index + 1) / groups - capacity * index / groups);
            self.poured.push((peg, floor));
            for &ball in &state.pegs[peg][floor..] {
                self.needs[state.classes.group(ball) - 1].count += 1;
            }
        }
        sort_needs(&mut self.needs);
        Some(())
    }

    /// Banks whole runs, since half a run frees no top for another class. For a group it leaves about
    /// one run's room on the empty peg, whose top must take a part of the source like any other.
    fn bank(
        &mut self,
        state: &State,
        room_sources: &RoomSources,
        choice: Choice,
        empty: usize,
    ) -> Option<()> {
        let direct = if choice.direct {
            Some(self.needs.iter().position(|need| Some(need.class) == choice.bank)?)
        } else {
            None
        };
        let is_group = choice.bank.is_some_and(|class| !state.classes.is_colour(class));
        let usual = self.needs.get(direct.unwrap_or(self.needs.len() / 2));
        let kept = if is_group { usual.map_or(0, |need| need.count) } else { 0 };
        let mut room = state.pegs.capacity
            - self.banked.first().map_or(0, |&source| state.roles[source].run_length);
        for &peg in &room_sources.runs {
            let length = state.roles[peg].run_length;
            // A run may take some of that room, if that leaves it nearer to the size wanted.
            if Some(peg) != choice.source && length <= room && length / 2 + kept <= room {
                room -= length;
                self.banked.push(peg);
                self.rooms.push(Slot::free(peg, length));
            }
        }
        if let Some(direct) = direct {
            let take = self.needs[direct].count.min(room);
            self.slots.push(Slot { peg: empty, room, class: choice.bank, take });
            self.waste -= take as isize;
            self.needs[direct].count -= take;
            sort_needs(&mut self.needs);
        } else if room > 0 {
            self.rooms.push(Slot::free(empty, room));
        }
        Some(())
    }

    /// Adds pegs with no room yet, until there is one for each need.
    fn add_rooms(&mut self, state: &State, room_sources: &RoomSources) -> Option<()> {
        self.rooms.sort_by_key(|slot| Reverse(slot.room));
        let is_free = |peg: &&usize| {
            !self.banked.contains(peg) && !self.poured.iter().any(|(poured, _)| poured == *peg)
        };
        let mut diggable = room_sources.diggable.iter().filter(is_free);
        while self.rooms.len() < self.needs.len() {
            let &peg = diggable.next()?;
            self.rooms.push(Slot::free(peg, 0));
            self.waste += state.roles[peg].run_length as isize;
        }
        Some(())
    }

    /// The largest need gets the largest room. Each room left over shares the worst shortfall.
    fn match_needs(&mut self) {
        let first = self.slots.len();
        let pairs = self.rooms.iter().zip(&self.needs);
        self.slots.extend(pairs.map(|(&room, need)| Slot {
            class: Some(need.class),
            take: need.count,
            ..room
        }));
        for mut slot in self.rooms[self.needs.len()..].iter().copied() {
            let worst =
                self.slots[first..].iter_mut().min_by_key(|other| Reverse(other.shortfall()));
            if let Some(worst) = worst.filter(|worst| worst.shortfall() > 0) {
                slot.class = worst.class;
                slot.take = worst.shortfall().min(slot.room);
                worst.take -= slot.take;
            }
            self.slots.push(slot);
        }
    }
}
