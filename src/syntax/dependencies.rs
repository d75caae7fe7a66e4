//! Which top-level statements of a script depend on which others.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Callees;
use super::tree::Statement;
use super::uses::Uses;

/// Places among a script's top-level statements.
pub type Places = BTreeSet<usize>;

type PlacesByName<'a> = FxHashMap<&'a str, Vec<usize>>;

/// The calls and the variables that tie a script's top-level statements together.
pub struct Dependencies<'a> {
    script: &'a [Statement],
    pub callees: Callees<'a>,
    /// What each statement uses itself, without the `def`s that it calls.
    uses: Vec<Uses<'a>>,
    definitions: PlacesByName<'a>,
    callers: PlacesByName<'a>,
    readers: PlacesByName<'a>,
    writers: PlacesByName<'a>,
}

impl<'a> Dependencies<'a> {
    pub fn of(script: &'a [Statement]) -> Self {
        let callees = Callees::of(script);
        let uses: Vec<_> = script.iter().map(|own| Uses::of_statement(own, &callees)).collect();
        let [mut definitions, mut callers, mut readers, mut writers] =
            <[PlacesByName; 4]>::default();
        for (place, (statement, uses)) in script.iter().zip(&uses).enumerate() {
            if let Some(definition) = statement.definition() {
                definitions.entry(&definition.name.text).or_default().push(place);
            }
            uses.calls.iter().for_each(|name| callers.entry(name).or_default().push(place));
            uses.reads.iter().for_each(|name| readers.entry(name).or_default().push(place));
            uses.writes.iter().for_each(|name| writers.entry(name).or_default().push(place));
        }
        Self { script, callees, uses, definitions, callers, readers, writers }
    }

    /// The statement at a place.
    pub fn statement(&self, place: usize) -> &'a Statement {
        &self.script[place]
    }

    /// What the statement at a place uses itself.
    pub fn uses(&self, place: usize) -> &Uses<'a> {
        &self.uses[place]
    }

    /// The `def`s of a name.
    pub fn definitions(&self, name: &str) -> impl Iterator<Item = usize> + use<'_> {
        listed(&self.definitions, name)
    }

    /// The statements that use something in a way that `is_wanted`, themselves or through calls.
    pub fn leading_to(&self, is_wanted: impl Fn(&Uses<'a>) -> bool) -> Places {
        self.with_callers((0..self.uses.len()).filter(|&place| is_wanted(&self.uses[place])))
    }

    /// Some statements, and all that call a `def` among them, directly or not.
    pub fn with_callers(&self, places: impl IntoIterator<Item = usize>) -> Places {
        let mut found = Places::new();
        self.add_with_callers(places, &mut found);
        found
    }

    /// Some statements, and all the `def`s that they call, directly or not.
    pub fn with_callees(&self, places: impl IntoIterator<Item = usize>) -> Places {
        let mut found = Places::new();
        self.add_with_callees(places, &mut found);
        found
    }

    /// The statements that must run for some code to work: the `def`s that it calls, whatever gives
    /// its variables their values, and all that those need in turn. Each piece of that code comes with
    /// its place, if it is a statement. An `optional` statement is needed only for a write that `counts`.
    pub fn needed_by<'u>(
        &'u self,
        roots: impl IntoIterator<Item = (Option<usize>, &'u Uses<'a>)>,
        optional: &Places,
        counts: impl Fn(usize, &str) -> bool,
    ) -> Places {
        let (places, mut waiting): (Vec<_>, Vec<_>) = roots.into_iter().unzip();
        let mut needed: Places = places.into_iter().flatten().collect();
        let mut variables = FxHashSet::default();
        let [mut writing, mut counting] = <[Places; 2]>::default();
        while let Some(uses) = waiting.pop() {
            let mut found = Vec::new();
            for name in uses.variables().filter(|name| variables.insert(*name)) {
                let writers = || listed(&self.writers, name);
                let any = self.add_with_callers(writers(), &mut writing);
                found.extend(any.into_iter().filter(|place| !optional.contains(place)));
                let counted = writers().filter(|&place| counts(place, name));
                found.extend(self.add_with_callers(counted, &mut counting));
            }
            // A `def` is needed only once something needed calls it.
            found.retain(|&place| self.defined_at(place).is_none());
            found.extend(self.called_by(uses));
            found.retain(|&place| needed.insert(place));
            waiting.extend(found.into_iter().map(|place| self.uses(place)));
        }
        needed
    }

    /// Some statements, and those others that read what they write, directly or not, but for `exempt`.
    pub fn affected_by(&self, places: Places, exempt: &Places) -> Places {
        let mut waiting = Vec::from_iter(places.iter().copied());
        let mut affected = places;
        let mut variables = FxHashSet::default();
        let [mut running, mut reading] = <[Places; 2]>::default();
        while let Some(place) = waiting.pop() {
            let code = self.add_with_callees([place], &mut running);
            let written = code.into_iter().flat_map(|place| &self.uses[place].writes);
            let written = written.filter(|name| variables.insert(**name));
            // `n += 1` reads `n` too, and cannot run without its `let`.
            let users = written.flat_map(|name| {
                let is_declared =
                    self.script[place].declared().iter().any(|own| *own.text == **name);
                listed(&self.readers, name)
                    .chain(listed(&self.writers, name).filter(move |_| is_declared))
            });
            let mut found = self.add_with_callers(users, &mut reading);
            found.retain(|found| self.defined_at(*found).is_none() && !exempt.contains(found));
            waiting.extend(found.into_iter().filter(|&found| affected.insert(found)));
        }
        affected
    }

    /// The `def`s that some code calls itself.
    pub fn called_by(&self, uses: &Uses) -> impl Iterator<Item = usize> {
        uses.calls.iter().flat_map(|name| self.definitions(name))
    }

    /// Returns those that were not in `known` yet.
    fn add_with_callees(
        &self,
        places: impl IntoIterator<Item = usize>,
        known: &mut Places,
    ) -> Vec<usize> {
        add_reachable(places, known, |place| self.called_by(&self.uses[place]))
    }

    /// Returns those that were not in `known` yet.
    fn add_with_callers(
        &self,
        places: impl IntoIterator<Item = usize>,
        known: &mut Places,
    ) -> Vec<usize> {
        add_reachable(places, known, |place| {
            self.defined_at(place).into_iter().flat_map(|name| listed(&self.callers, name))
        })
    }

    fn defined_at(&self, place: usize) -> Option<&'a str> {
        self.script[place].definition().map(|definition| &*definition.name.text)
    }
}

fn listed<'m>(map: &'m PlacesByName, name: &str) -> impl Iterator<Item = usize> + use<'m> {
    map.get(name).into_iter().flatten().copied()
}

fn add_reachable<Next: Iterator<Item = usize>>(
    places: impl IntoIterator<Item = usize>,
    known: &mut Places,
    next: impl Fn(usize) -> Next,
) -> Vec<usize> {
    let mut waiting = Vec::from_iter(places);
    let mut added = Vec::new();
    while let Some(place) = waiting.pop() {
        if known.insert(place) {
            added.push(place);
            waiting.extend(next(place));
        }
    }
    added
}
