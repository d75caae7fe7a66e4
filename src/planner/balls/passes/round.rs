//! Lays out one round: which runs are banked on the empty peg, and which room each part of the
//! source is poured into. `docs/methods.md` defines the terms.

use std::cmp::Reverse;

use super::classes::{Class, RAW};
use super::room_finder::RoomFinder;
use super::state::{Choice, Need, State, sort_needs};

/// Room on a peg, and the balls that it is to take.
#[derive(Clone, Copy, Debug)]
pub struct Destination {
    pub peg: usize,
    pub room: usize,
    pub class: Option<Class>,
    pub take: usize,
}

impl Destination {
    fn free(peg: usize, room: usize) -> Self {
        Self { peg, room, class: None, take: 0 }
    }

    /// How many balls must be dug out for it to take its share.
    pub fn shortfall(self) -> usize {
        self.take.saturating_sub(self.room)
    }
}

/// A round, laid out. The same one is reused for each candidate, to avoid allocating.
#[derive(Default)]
pub struct Round {
    /// The pegs whose runs go to the empty peg.
    pub banked: Vec<usize>,
    pub destinations: Vec<Destination>,
    /// The pegs to pour, each with the height that it is poured down to.
    pub poured: Vec<(usize, usize)>,
    needs: Vec<Need>,
    available: Vec<Destination>,
    /// Balls dug and runs displaced, less balls that need no banking.
    waste: isize,
}

impl Round {
    /// Lays out `choice`, and returns the moves that it wastes, unless it cannot be played.
    pub fn lay_out(
        &mut self,
        state: &State,
        room_finder: &RoomFinder,
        choice: Choice,
    ) -> Option<isize> {
        self.banked.clear();
        self.destinations.clear();
        self.poured.clear();
        self.available.clear();
        self.available.extend(
            room_finder
                .round_start
                .unfilled
                .iter()
                .map(|&peg| Destination::free(peg, state.pegs.room(peg))),
        );
        self.waste = 0;
        match choice.source {
            Some(source) => self.pour_whole(state, source, choice.bank)?,
            None => self.skim(state, room_finder)?,
        }
        if let Some(empty) = state.empty {
            self.bank(state, room_finder, choice, empty)?;
        }
        self.add_rooms(state, room_finder)?;
        self.match_needs();
        // The empty peg is never dug: balls are left unbanked instead.
        let dug = self
            .destinations
            .iter()
            .filter(|destination| Some(destination.peg) != state.empty)
            .map(|destination| destination.shortfall());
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
    fn skim(&mut self, state: &State, room_finder: &RoomFinder) -> Option<()> {
        let groups = state.classes.groups;
        let capacity = state.pegs.capacity;
        self.needs.clear();
        self.needs.extend((1..=groups).map(|class| Need { count: 0, class }));
        for (index, &peg) in room_finder.diggable.get(..groups)?.iter().enumerate() {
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
        room_finder: &RoomFinder,
        choice: Choice,
        empty: usize,
    ) -> Option<()> {
        let direct = if choice.direct {
            Some(self.needs.iter().position(|need| Some(need.class) == choice.bank)?)
        } else {
            None
        };
        let is_group = choice.bank.is_some_and(|class| !state.classes.is_colour(class));
        let typical_need = self.needs.get(direct.unwrap_or(self.needs.len() / 2));
        let reserved = if is_group { typical_need.map_or(0, |need| need.count) } else { 0 };
        let mut room = state.pegs.capacity
            - self.banked.first().map_or(0, |&source| state.roles[source].run_length);
        for &peg in &room_finder.runs {
            let length = state.roles[peg].run_length;
            // A run is banked if at most half of it would fall in the reserved room.
            if Some(peg) != choice.source && length <= room && length / 2 + reserved <= room {
                room -= length;
                self.banked.push(peg);
                self.available.push(Destination::free(peg, length));
            }
        }
        if let Some(direct) = direct {
            let take = self.needs[direct].count.min(room);
            self.destinations.push(Destination { peg: empty, room, class: choice.bank, take });
            self.waste -= take as isize;
            self.needs[direct].count -= take;
            sort_needs(&mut self.needs);
        } else if room > 0 {
            self.available.push(Destination::free(empty, room));
        }
        Some(())
    }

    /// Adds pegs with no room yet, until there is one for each need.
    fn add_rooms(&mut self, state: &State, room_finder: &RoomFinder) -> Option<()> {
        self.available.sort_by_key(|destination| Reverse(destination.room));
        let is_free = |peg: &&usize| {
            !self.banked.contains(peg) && !self.poured.iter().any(|(poured, _)| poured == *peg)
        };
        let mut diggable = room_finder.diggable.iter().filter(is_free);
        while self.available.len() < self.needs.len() {
            let &peg = diggable.next()?;
            self.available.push(Destination::free(peg, 0));
            self.waste += state.roles[peg].run_length as isize;
        }
        Some(())
    }

    /// The largest need gets the largest room. Each room left over shares the worst shortfall.
    fn match_needs(&mut self) {
        let first = self.destinations.len();
        let pairs = self.available.iter().zip(&self.needs);
        self.destinations.extend(pairs.map(|(&room, need)| Destination {
            class: Some(need.class),
            take: need.count,
            ..room
        }));
        for mut destination in self.available[self.needs.len()..].iter().copied() {
            let worst = self.destinations[first..]
                .iter_mut()
                .min_by_key(|other| Reverse(other.shortfall()));
            if let Some(worst) = worst.filter(|worst| worst.shortfall() > 0) {
                destination.class = worst.class;
                destination.take = worst.shortfall().min(destination.room);
                worst.take -= destination.take;
            }
            self.destinations.push(destination);
        }
    }
}
