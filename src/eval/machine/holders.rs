//! Finds the other holders of a value that is about to change, and gives them an old version of it, so
//! that it need not be [copied](crate::eval::copying) yet.

use super::frame::Frame;
use crate::eval::Value;
use crate::eval::copying::Partial;
use crate::eval::fault::Fallible;

/// How many rounds of the search take the time of one step.
const ROUNDS_PER_STEP: usize = 8;

impl Frame<'_> {
    /// Gets a value that is off the stack ready to be changed in place.
    #[inline(always)]
    pub fn claim(&mut self, value: &mut Value) -> Fallible {
        value.restore(self.budget)?;
        if value.is_worth_deferring() { self.defer_holders(value) } else { Ok(()) }
    }

    /// A holder is most likely in this frame, in a near caller's, or among the globals. So each round looks
    /// at three slots: upwards from this frame's base, downwards from it, and upwards from the stack's
    /// bottom. It gives up before the search has cost as much as the copy.
    #[inline(never)]
    fn defer_holders(&mut self, value: &Value) -> Fallible {
        let (Some(length), Some(sharing)) = (value.length(), value.sharing()) else {
            return Ok(());
        };
        let (route, version) = (sharing.route(), value.version());
        if !version.is_deferred() {
            return Ok(());
        }
        let (rounds_above, rounds_below) = (self.stack.len() - self.base, self.base.div_ceil(2));
        for round in 0..rounds_above.max(rounds_below).min(length / 2) {
            if round < rounds_above {
                self.defer_slot(self.base + round, value, &route, &version)?;
            }
            if round < rounds_below {
                self.defer_slot(self.base - 1 - round, value, &route, &version)?;
                self.defer_slot(round, value, &route, &version)?;
            }
            if !value.has_other_holders() {
                return self.budget.spend(round / ROUNDS_PER_STEP);
            }
        }
        Ok(())
    }

    /// Puts `version` in place of `value`, if a slot holds that itself, or as the item that the last
    /// one or more places of `route` lead to.
    #[inline]
    fn defer_slot(
        &mut self,
        address: usize,
        value: &Value,
        route: &[usize],
        version: &Value,
    ) -> Fallible {
        if !self.stack[address].is_shared() {
            return Ok(());
        }
        for places in (0..=route.len()).rev().map(|start| &route[start..]) {
            if leads_to(&self.stack[address], places, value) {
                let mut holder = std::mem::take(&mut self.stack[address]);
                let outcome = self.defer_item(&mut holder, places, version);
                self.stack[address] = holder;
                return outcome;
            }
        }
        Ok(())
    }

    fn defer_item(&mut self, holder: &mut Value, places: &[usize], version: &Value) -> Fallible {
        let Some((&place, inner)) = places.split_first() else {
            *holder = version.clone();
            return Ok(());
        };
        if !holder.is_deferred() {
            self.claim(holder)?;
        }
        Partial::defer(holder, place, |container| {
            container
                .edit_items(self.budget)?
                .change(place, |item| self.defer_item(item, inner, version))
        })
    }
}

/// Whether `value` is at `places` within `holder`, and can be replaced there for less than a copy of it.
fn leads_to(holder: &Value, places: &[usize], value: &Value) -> bool {
    let Some((&place, inner)) = places.split_first() else { return holder.is_identical(value) };
    let container = match holder.partial() {
        Some(partial) if partial.has_room() => &partial.container,
        _ => holder,
    };
    container.at_place(place).is_some_and(|item| leads_to(item, inner, value))
        && (!container.has_other_holders() || container.length() <= value.length())
}
