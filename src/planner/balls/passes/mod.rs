//! Large boards in about four moves a ball.
//!
//! Pass 1 splits the colours into about √n groups, and pass 2 splits each group into colours. In a
//! pass a ball moves twice: it is poured onto a run of its class on top of some peg, and later
//! banked with that run on the empty peg. The [`finisher`](super::finisher) sorts what is left.
//! This file searches among such plans. `docs/methods.md` has the terms, and draws a round.

pub mod classes;
mod phase_names;
mod play;
mod room_finder;
mod round;
mod schedule;
mod state;

use round::Round;
use state::{FEW_COLOURS, PlayedRound, Settings, State};

use super::finisher::Finisher;
use super::pegs::Pegs;
use crate::engine::{Label, Random};
use crate::planner::{Activity, Plan, PlanError, PlanFailure, Request};

/// The work of a search at the default effort: this much for each ball, up to the most.
const WORK_PER_BALL: u64 = 20_000;
const MOST_WORK: u64 = 25_000_000;
/// The work of starting a rollout, beside copying the moves so far.
const ROLLOUT_WORK: u64 = 200;
/// The most noise on a round's waste, in units of a peg's height over the square of the groups.
const NOISE: f64 = 4.0;
/// With few colours the finisher often beats the last rounds. So a round is the last with this chance
/// over the number of colours, and the sweeps are left out with the same chance.
const SHORT_CUT_CHANCE: f64 = 0.3;
/// A sweep parks balls on homes that it has passed, and a second takes those home. It gains nothing
/// measurable over repairing them, but any other number would lengthen some boards' released plans.
const SWEEPS: usize = 2;
/// The finisher gives up past this many moves a ball, by when even halving would be done.
const MOST_MOVES_PER_BALL: usize = 64;

/// The work that the default effort spends on a board.
pub fn budget(pegs: &Pegs) -> u64 {
    MOST_WORK.min(WORK_PER_BALL * pegs.balls() as u64)
}

/// A finished plan: the state after its rounds, with the finisher's moves added.
#[derive(Clone)]
struct Rollout {
    state: State,
    /// The moves up to the end of the finisher's sweeps.
    swept: usize,
}

/// A search that keeps its shortest plan.
#[derive(Clone)]
pub struct PassSearch {
    /// The start, with its pegs all full or empty.
    packed: Pegs,
    best: Option<Rollout>,
    random: Random,
    draws: usize,
    work: u64,
}

impl PassSearch {
    /// A search, to be run only on a board of at least two colours.
    pub fn new(start: &Pegs, random: Random) -> Self {
        let mut packed = start.clone();
        packed.pack();
        Self { packed, best: None, random, draws: 0, work: 0 }
    }

    /// A search that starts from this one's best plan, with another random stream.
    pub fn fork(&self, random: Random) -> Self {
        Self { random, ..self.clone() }
    }

    /// The length of the best plan, or a length beyond any worth having.
    pub fn length(&self) -> usize {
        self.best
            .as_ref()
            .map_or(MOST_MOVES_PER_BALL * self.packed.balls(), |best| best.state.pegs.shifts.len())
    }

    /// The best plan, from the `start` that this search was made with.
    pub fn plan(&self, start: &Pegs, labels: &[Label]) -> Option<Plan> {
        let Rollout { state, swept } = self.best.as_ref()?;
        Some(phase_names::name_phases(start, state, self.packed.shifts.len(), *swept, labels))
    }

    /// Tries settings for `work`. The first two are mid-range, and are tried whatever the work.
    pub fn draw_settings(&mut self, work: u64, request: Request) -> Result<(), PlanFailure> {
        let end = self.work + work;
        while self.draws < 2 || self.work < end {
            let is_first_pair = self.draws < 2;
            let random = &mut self.random;
            let fraction = || if is_first_pair { 0.5 } else { random.fraction() };
            // Order at the start may be real or chance, so the draws trust it by turns.
            let settings = Settings::draw(self.packed.colours, self.draws % 2 == 1, fraction);
            let share = if is_first_pair {
                self.draws as f64 / 2.0
            } else {
                1.0 - (end - self.work) as f64 / work as f64
            };
            let part = request.part(share, if is_first_pair { share + 0.5 } else { share });
            self.roll_out(State::new(self.packed.clone(), settings), self.draws > 0, part)?;
            self.draws += 1;
        }
        Ok(())
    }

    /// For `work`, keeps ever more of the best plan's rounds and rolls out what follows afresh.
    pub fn refine(&mut self, work: u64, request: Request) -> Result<(), PlanFailure> {
        let Some(best) = &self.best else { return Ok(()) };
        let mut kept = State::new(self.packed.clone(), best.state.settings);
        let mut round = Round::default();
        let start = self.work;
        while self.work < start + work
            && let Some(best) = &self.best
        {
            let share = (self.work - start) as f64 / work as f64;
            // Early rounds matter most, so they are given up slowly.
            let wanted = (share * share.sqrt() * best.state.rounds.len() as f64) as usize;
            for &PlayedRound { choice, .. } in
                best.state.rounds.iter().take(wanted).skip(kept.rounds.len())
            {
                play::play(&mut kept, choice, &mut round).ok_or(PlanError::Faulty)?;
            }
            self.roll_out(State { work: 0, ..kept.clone() }, true, request.part(share, share))?;
        }
        Ok(())
    }

    /// Plays a state to its end, and keeps the plan if it is the shortest so far.
    fn roll_out(
        &mut self,
        mut state: State,
        is_noisy: bool,
        request: Request,
    ) -> Result<(), PlanFailure> {
        // The level is squared, so that most rollouts stay near the greedy one.
        let level = if is_noisy { self.random.fraction() } else { 0.0 };
        let noise =
            level * level * NOISE * state.pegs.capacity as f64 / state.classes.groups.pow(2) as f64;
        self.work += ROLLOUT_WORK + (state.pegs.balls() + state.pegs.shifts.len()) as u64 / 16;
        let is_varied = self.draws >= 2 && state.pegs.colours <= FEW_COLOURS;
        let mut round = Round::default();
        while !(is_varied
            && self.random.fraction() * (state.pegs.colours as f64) < SHORT_CUT_CHANCE)
            && let Some(choice) = schedule::choose(&mut state, noise, &mut self.random, &mut round)
        {
            request.report(
                Activity::Planning,
                state.rounds.len() as f64 / (2 * state.pegs.colours) as f64,
            )?;
            if play::play(&mut state, choice, &mut round).is_none() {
                return Ok(());
            }
        }
        let mut finisher = Finisher::new(&mut state.pegs);
        if is_varied {
            finisher.vary(&mut self.random);
        }
        let is_swept = !is_varied || self.random.fraction() >= SHORT_CUT_CHANCE;
        // Sweeps take home the runs that closing has dealt, and without a reserve it deals none.
        if is_swept && state.settings.reserve > 0 && !state.rounds.is_empty() {
            (0..SWEEPS).for_each(|_| finisher.sweep(&state.classes));
        }
        let swept = finisher.moves();
        let is_shorter = finisher.repair(self.length(), request)?;
        self.work += state.work + finisher.work();
        if is_shorter {
            self.best = Some(Rollout { state, swept });
        }
        Ok(())
    }
}
