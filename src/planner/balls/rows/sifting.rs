//! Brings the balls that a goal demands to the tops of pegs, in about one move for each ball dug.
//!
//! When a goal wants most of a colour, its balls lie ever deeper, and fetching each by itself would
//! move the same blockers again and again. So each peg is dug once. Its wanted balls go to a *shelf*,
//! a peg on which just enough room has been made, so that nothing can cover them afterwards.

use super::workspace::Workspace;
use crate::planner::{PlanFailure, Request};

/// Making a shelf can move wanted balls to a peg that has been dug, so the pegs are visited twice.
const VISITS: usize = 2;

/// Returns whether it moved anything.
pub fn sift(site: &mut Workspace, request: Request) -> Result<bool, PlanFailure> {
    // Named pegs come last, so that the room ends up on one of them.
    let mut order: Vec<usize> = site.pegs.all().collect();
    order.sort_by_key(|&peg| !site.is_free(peg));
    let mut sifter = Sifter { unmet: site.demand.clone(), shelved: vec![0; order.len()], site };
    for peg in order.repeat(VISITS) {
        request.poll()?;
        sifter.sift_peg(peg);
    }
    Ok(!sifter.site.pegs.shifts.is_empty())
}

struct Sifter<'s, 'a> {
    site: &'s mut Workspace<'a>,
    /// By colour, the demand that no shelf holds.
    unmet: Vec<usize>,
    /// By peg, the wanted balls on its top.
    shelved: Vec<usize>,
}

impl Sifter<'_, '_> {
    /// Digs a peg down to its last wanted ball, if that is covered and a shelf can be found.
    fn sift_peg(&mut self, source: usize) {
        let (is_wanted, unmet) = self.wanted_on(source);
        let wanted = is_wanted.iter().filter(|&&is_wanted| is_wanted).count();
        self.site.work += (self.site.loose(source).len() + self.site.pegs.count()) as u64;
        if wanted == is_wanted.len() {
            return;
        }
        let Some(shelf) = self.shelf(source, wanted) else { return };
        (self.site.pegs.room(shelf)..wanted).for_each(|_| self.discard(shelf, [source, shelf]));
        for is_wanted in is_wanted {
            if is_wanted {
                self.site.shift(source, shelf)
            } else {
                self.discard(source, [source, shelf])
            }
        }
        self.unmet = unmet;
        self.shelved[source] = 0;
        // On a named peg, some of them may have arrived for good.
        self.shelved[shelf] = wanted.min(self.site.loose(shelf).len());
    }

    /// Which balls of a peg are wanted, from its top to the last that is; and the demand that they
    /// leave unmet.
    fn wanted_on(&self, peg: usize) -> (Vec<bool>, Vec<usize>) {
        let mut unmet = self.unmet.clone();
        let mut is_wanted = vec![true; self.shelved[peg]];
        for &ball in self.site.loose(peg).iter().rev().skip(self.shelved[peg]) {
            let unmet = &mut unmet[usize::from(ball)];
            is_wanted.push(*unmet > 0);
            *unmet = unmet.saturating_sub(1);
        }
        while is_wanted.pop_if(|is_wanted| !*is_wanted).is_some() {}
        (is_wanted, unmet)
    }

    /// A peg that can be given just so much room, at best by moving no wanted ball.
    fn shelf(&self, source: usize, room: usize) -> Option<usize> {
        let site = &*self.site;
        let unused = site.pegs.all().filter(|&peg| peg != source && self.shelved[peg] == 0);
        let costs = unused.filter_map(|peg| {
            let dug = room.checked_sub(site.pegs.room(peg))?;
            let loose = site.loose(peg);
            let dug = &loose[loose.len().checked_sub(dug)?..];
            let wanted = dug.iter().filter(|&&ball| self.unmet[usize::from(ball)] > 0);
            Some((!site.is_free(peg), wanted.count(), peg))
        });
        costs.min().map(|(.., peg)| peg)
    }

    /// Moves the top ball of a peg to any other than the `barred`, at best to a free one. There is
    /// room, since the source's balls fit elsewhere and the shelf keeps only what its share needs.
    fn discard(&mut self, from: usize, barred: [usize; 2]) {
        let others = self.site.open_pegs.iter().copied().filter(|peg| !barred.contains(peg));
        let best = others.min_by_key(|&peg| (!self.site.is_free(peg), self.site.pegs.room(peg)));
        if let Some(to) = best {
            self.site.shift(from, to);
        }
    }
}
