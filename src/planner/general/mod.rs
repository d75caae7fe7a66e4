//! The exact planner for what has no planner of its own: stacks, puzzles that are written in piles, goals
//! that are conditions, and an exercise's rules. It knows the moves only by trying them.

mod distance;
mod phases;
mod positions;
mod search;

use super::error::{Obstacle, Remedy};
use super::feasibility::require_possible;
use super::plan::Origin;
use super::{Effort, Plan, PlanError, PlanFailure, Request, Task};
use crate::diagnostic::Problem;
use crate::engine::{Board, Game, Move, Row};
use crate::limits::MEGABYTE;
use crate::source::Span;
use crate::supervision::Supervisor;
use crate::vocabulary::Method;
use distance::Distance;
use phases::Changes;
pub use phases::purpose;
use search::{Allowance, End, Order, Search};

/// The work of the default effort, in steps of code and bytes of positions. A proof gets more.
const WORK: u64 = 1_000_000_000;
const PROOF_FACTOR: u64 = 16;
/// The memory of the default effort, and the most for any.
const BYTES: u64 = 128 * MEGABYTE as u64;
const MOST_BYTES: u64 = 950 * MEGABYTE as u64;
/// What the guess at the moves left is multiplied by, in each search for a plan that need not be shortest.
const HASTY_WEIGHTS: [u32; 2] = [2, 20];

/// A game that a search may play in, under all that restricts its moves.
pub trait Space {
    /// The game, in the position that the search has reached.
    fn game(&self) -> &Game;

    /// Goes to another position, whose rows `fill` writes. Every move has been taken back.
    fn rearrange(&mut self, fill: &mut dyn FnMut(&mut [Row]));

    /// Replaces `moves` with those to try here, always in the same order.
    fn list_candidates(&mut self, moves: &mut Vec<Move>) -> Result<(), PlanFailure>;

    /// Plays a candidate, unless it is refused. Returns whether it was played.
    fn try_move(&mut self, next: Move) -> Result<bool, PlanFailure>;

    fn take_back(&mut self);

    fn assess(&mut self) -> Result<Assessment, PlanFailure>;

    /// Where the puzzle's `bound` is written, if it applies to the goal.
    fn bound(&self) -> Option<Span>;

    /// The steps of code that all this has taken.
    fn steps(&self) -> u64;
}

/// What a position's goal and bound say of it.
#[derive(Clone, Copy)]
pub struct Assessment {
    pub is_goal: bool,
    /// 0 if no bound applies.
    pub bound: i64,
}

/// A plan that has been played in `space`. `relaxed` is the same task without its rules, if a tuned
/// planner can take that.
pub fn plan(
    space: &mut impl Space,
    relaxed: Option<Task>,
    method: Method,
    effort: Effort,
    supervisor: &Supervisor,
) -> Result<Plan, PlanFailure> {
    let request = Request { method, effort, supervisor, share: (0.0, 1.0) };
    let outcome = choose(space, relaxed, request);
    supervisor.finish();
    outcome?.proven_if_asked(method)
}

fn choose(
    space: &mut impl Space,
    relaxed: Option<Task>,
    request: Request,
) -> Result<Plan, PlanFailure> {
    let game = space.game();
    if let Some(goal) = game.goal().filter(|_| game.board().puzzle().has_pegs())
        && !game.board().has_actions()
    {
        require_possible(game.board(), goal)?;
    }
    let (known, at_least) = match relaxed.map(|task| super::choose(task, request)) {
        Some(Ok(plan)) => {
            let at_least = plan.bound;
            (is_done_by(space, &plan.moves, request)?.then_some(plan), at_least)
        }
        Some(Err(PlanFailure::Failed(
            PlanError::NoneFound { at_least } | PlanError::NotProven { at_least, .. },
        ))) => (None, at_least),
        // The rules may forbid that plan, so its length is only a bound.
        Some(Err(PlanFailure::Failed(PlanError::TooLong { moves }))) => {
            (None, moves.min(u32::MAX.into()) as usize)
        }
        Some(Err(failure)) => return Err(failure),
        None => (None, 0),
    };
    match known {
        Some(plan) if plan.is_shortest() || request.method == Method::Halving => Ok(plan),
        None if request.method == Method::Halving => Err(PlanError::WrongMethod.into()),
        known => by_search(space, known, at_least, request),
    }
}

/// Whether `moves` are seen to be legal and to reach the goal, within a search's work. They are taken back.
fn is_done_by(
    space: &mut impl Space,
    moves: &[Move],
    request: Request,
) -> Result<bool, PlanFailure> {
    let most_steps = space.steps() + exact_allowance(request).work;
    let mut played = 0;
    while played < moves.len() && space.steps() < most_steps && space.try_move(moves[played])? {
        request.poll()?;
        played += 1;
    }
    let is_done = played == moves.len() && space.assess()?.is_goal;
    (0..played).for_each(|_| space.take_back());
    Ok(is_done)
}

/// The best of what the searches find and of a `known` plan. No plan has fewer moves than `at_least`.
fn by_search(
    space: &mut impl Space,
    known: Option<Plan>,
    at_least: usize,
    request: Request,
) -> Result<Plan, PlanFailure> {
    let distance = Distance::of(space);
    let limit = known.as_ref().map_or(usize::MAX, |plan| plan.moves.len());
    let search = |space: &mut _, order, allowance| {
        Search::new(space, distance, order, limit).run(allowance, request)
    };
    let end = search(space, Order::Exact, exact_allowance(request));
    let is_too_large = matches!(&end, Err(PlanFailure::Fault(faults)) if faults.iter().all(Problem::is_past_limit));
    if is_too_large && let Some(plan) = known {
        return Ok(plan);
    }
    let bound = match end? {
        End::Found(path) => return followed(space, &path, path.choices.len(), request),
        End::Exhausted { positions } if known.is_none() => {
            return Err(unreachable(space.game().board(), positions));
        }
        End::Exhausted { .. } => limit,
        End::GaveUp { at_least: reached } => reached.max(at_least),
    };
    // These get the same work at every effort, so more effort never lengthens a plan.
    let allowance = Allowance { work: WORK / 8, bytes: BYTES / 4 };
    for weight in HASTY_WEIGHTS.into_iter().filter(|_| distance.guides() && bound < limit) {
        if let End::Found(path) = search(space, Order::Hasty { weight }, allowance)? {
            return followed(space, &path, bound, request);
        }
    }
    let known = known.map(|plan| Plan { bound, ..plan });
    known.ok_or(PlanError::SearchGaveUp { at_least: bound }.into())
}

/// The failure of a search that has tried all of so many `positions`. In a new puzzle, the cause is
/// mostly a rule that forbids more than its author meant.
fn unreachable(board: &Board, positions: usize) -> PlanFailure {
    let obstacle =
        if positions == 1 { Obstacle::Stuck } else { Obstacle::AllReached { positions } };
    let is_own = board.outline().is_some_and(|outline| !outline.is_built_in);
    PlanError::Unreachable { obstacle, remedy: is_own.then_some(Remedy::TryMoves) }.into()
}

fn exact_allowance(Request { method, effort, .. }: Request) -> Allowance {
    if method == Method::Shortest {
        return Allowance { work: effort.scale(WORK) * PROOF_FACTOR, bytes: MOST_BYTES };
    }
    Allowance { work: effort.scale(WORK), bytes: effort.scale(BYTES).min(MOST_BYTES) }
}

/// The plan that a path of the search stands for. Playing it also checks it.
fn followed(
    space: &mut impl Space,
    path: &search::Path,
    bound: usize,
    request: Request,
) -> Result<Plan, PlanFailure> {
    let mut changes = Changes::new(space.game().board());
    let (mut moves, mut candidates) = (Vec::new(), Vec::new());
    for &choice in &path.choices {
        request.poll()?;
        space.list_candidates(&mut candidates)?;
        let next = *candidates.get(choice as usize).ok_or(PlanError::Faulty)?;
        if !space.try_move(next)? {
            return Err(PlanError::Faulty.into());
        }
        moves.push(next);
        changes.note(space.game().board());
    }
    if !space.assess()?.is_goal {
        return Err(PlanError::Faulty.into());
    }
    let origin = if space.bound().is_some() { Origin::BoundedSearch } else { Origin::Search };
    let mut plan = Plan { moves, bound, origin, ..Plan::default() };
    changes.explain(&mut plan, space.game(), path.positions);
    Ok(plan)
}
