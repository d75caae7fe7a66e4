//! Leaves out the top-level statements with which a student tries out a procedure that is asked for,
//! so that adding or removing one changes no mark.

use rustc_hash::FxHashSet;

use crate::diagnostic::{Locate, Problem};
use crate::exercise::ExerciseError;
use crate::exercise::candidate::AskedNames;
use crate::syntax::tree::{Block, Statement, StatementKind};
use crate::syntax::{Dependencies, Places, Uses};
use crate::text::clip;

/// What in a script answers the current exercise.
#[derive(Clone, Copy)]
pub enum AnswerParts<'a> {
    /// The `def`s with these names.
    Procedures(&'a [&'a str]),
    /// The statements from this place on, and the moves that all blocks share.
    Block(usize),
    /// Any statement that can move.
    Moves,
}

/// How a script's statements stand to the procedures that any exercise asks for.
pub struct TrialCalls<'a> {
    script: &'a [Statement],
    answering: AnswerParts<'a>,
    dependencies: Dependencies<'a>,
    /// The procedures that are asked for, and the `def`s that they call.
    procedures: Places,
    /// The variables that they change.
    state: FxHashSet<&'a str>,
    /// The statements and the `def`s that can reach an asked procedure.
    callers: Places,
    /// The statements and the `def`s that can change the board.
    moving: Places,
    /// The statements that can reach a procedure or a helper.
    helper_callers: Places,
    /// The statements that are there to try a procedure out, unless they turn out to build a table.
    trials: Places,
}

impl<'a> TrialCalls<'a> {
    /// `helpers` are what the asked procedures call in the whole file, of which `script` may be a part.
    pub fn new(
        script: &'a [Statement],
        asked: &AskedNames,
        helpers: &[&str],
        answering: AnswerParts<'a>,
    ) -> Self {
        let dependencies = Dependencies::of(script);
        let asked: Vec<_> = asked.iter().flat_map(|name| dependencies.definitions(name)).collect();
        let helpers = helpers.iter().flat_map(|name| dependencies.definitions(name));
        let procedures = dependencies.with_callees(helpers.chain(asked.iter().copied()));
        let writes = procedures.iter().flat_map(|&place| &dependencies.uses(place).writes);
        let mut analysis = Self {
            script,
            answering,
            state: writes.copied().collect(),
            callers: dependencies.with_callers(asked),
            moving: dependencies.leading_to(|uses| uses.changes_board),
            helper_callers: Places::new(),
            trials: Places::new(),
            procedures,
            dependencies,
        };
        let reaching = analysis.dependencies.with_callers(analysis.procedures.iter().copied());
        analysis.helper_callers = analysis.statements(reaching).collect();
        analysis.trials = analysis.find_trials();
        analysis
    }

    /// The script without its trial calls, unless it has none.
    pub fn rest(&self) -> Option<Block> {
        if self.trials.is_empty() && self.helper_callers.is_empty() {
            return None;
        }
        let needed = self.needed();
        let skipped = self.skipped(&needed);
        let builders = self.table_builders(&needed);
        let running =
            self.statements(0..self.script.len()).filter(|place| !skipped.contains(place));
        let kept = self.dependencies.with_callees(running.chain(needed.iter().copied()));
        let copy = |&place: &usize| {
            let mut statement = self.script[place].clone();
            if builders.contains(&place) {
                self.remove_inner_trials(&mut statement, &builders);
            }
            statement
        };
        Some(kept.iter().map(copy).collect())
    }

    /// A warning if skipped code changes a variable of the procedures. That may have been for a trial's
    /// sake, or the procedures may need it.
    pub fn skipped_change(&self) -> Option<Problem> {
        let needed = self.needed();
        let skipped = &self.dependencies.with_callees(self.skipped(&needed)) - &needed;
        skipped.difference(&self.procedures).find_map(|&place| {
            let name = self
                .dependencies
                .uses(place)
                .writes
                .iter()
                .find(|name| self.state.contains(*name))?;
            let statement = &self.script[place];
            let span = statement.definition().map_or(statement.span, |own| own.name.span);
            Some(ExerciseError::SkippedChange { name: clip(name) }.at(span))
        })
    }

    /// A warning if a skipped call moves. It reads just like one that is meant to prepare for a block.
    pub fn skipped_move(&self) -> Option<Problem> {
        let calls = &(&self.trials & &self.callers) & &self.moving;
        let first = *calls.difference(&self.needed()).next()?;
        Some(ExerciseError::SkippedMove.at(self.script[first].span))
    }

    /// Before a block, a board is set up or taken back only for the sake of a trial.
    fn find_trials(&self) -> Places {
        let own = self.callers_of_own_procedures();
        let is_trial = |place: &usize| {
            let statement = &self.script[*place];
            // What only another exercise asks for may be a mere helper here, which prepares a variable.
            let may_prepare =
                !(own.contains(place) || self.moving.contains(place) || only_looks(statement));
            !may_prepare && self.is_trial(statement, self.dependencies.uses(*place))
        };
        let mut trials: Places = self.statements(0..self.script.len()).filter(is_trial).collect();
        if let AnswerParts::Block(_) = self.answering {
            trials.extend(self.statements(self.dependencies.leading_to(|uses| uses.resets_board)));
        }
        trials
    }

    /// All that can reach a procedure which the answer's block or its own procedures use.
    fn callers_of_own_procedures(&self) -> Places {
        let answer: Vec<usize> = match self.answering {
            AnswerParts::Procedures(names) => {
                names.iter().flat_map(|name| self.dependencies.definitions(name)).collect()
            }
            AnswerParts::Block(start) => (start..self.script.len()).collect(),
            AnswerParts::Moves => Vec::new(),
        };
        self.dependencies.with_callers(&self.dependencies.with_callees(answer) & &self.procedures)
    }

    /// Showing the result of a helper is a trial too.
    fn is_trial(&self, statement: &Statement, uses: &Uses) -> bool {
        self.calls_any(uses, &self.callers)
            || (only_looks(statement) && self.calls_any(uses, &self.procedures))
    }

    fn calls_any(&self, uses: &Uses, definitions: &Places) -> bool {
        self.dependencies.called_by(uses).any(|place| definitions.contains(&place))
    }

    /// The places, among some, whose statements are not `def`s.
    fn statements(&self, places: impl IntoIterator<Item = usize>) -> impl Iterator<Item = usize> {
        places.into_iter().filter(|&place| self.script[place].definition().is_none())
    }

    /// The answer itself, and all that it depends on.
    fn needed(&self) -> Places {
        let moving = || self.statements(self.moving.iter().copied());
        let (roots, block): (Vec<_>, _) = match self.answering {
            AnswerParts::Procedures(names) => {
                (names.iter().flat_map(|name| self.dependencies.definitions(name)).collect(), 0..0)
            }
            AnswerParts::Block(start) => {
                let is_shared = |place: &usize| *place < start && !self.trials.contains(place);
                (moving().filter(is_shared).collect(), start..self.script.len())
            }
            AnswerParts::Moves => (moving().collect(), 0..0),
        };
        // A block's own variables hide those of the top level.
        let in_block = Uses::of_block(&self.script[block.clone()], &self.dependencies.callees);
        let nothing = Uses::default();
        let roots = roots.into_iter().map(|place| (Some(place), self.dependencies.uses(place)));
        let roots =
            roots.chain(block.map(|place| (Some(place), &nothing))).chain([(None, &in_block)]);
        self.dependencies.needed_by(roots, &self.trials, |place, name| self.builds(place, name))
    }

    /// Whether a write builds a table, and is no mere effect of a trial or a value set for one.
    fn builds(&self, place: usize, variable: &str) -> bool {
        let fills = || self.dependencies.uses(place).fills.contains(variable);
        !self.state.contains(variable)
            || !self.script[place].declared().is_empty()
            || (fills() && !self.procedures.contains(&place))
    }

    /// The statements that try code out, and those that look at what they leave.
    fn skipped(&self, needed: &Places) -> Places {
        let mut skipped = &(&self.trials | &self.helper_callers) - needed;
        if let Some(&first) = skipped.intersection(&self.moving).next() {
            let looking = self.dependencies.leading_to(Uses::reads_board).split_off(&first);
            skipped.extend(self.statements(&looking - needed));
        }
        self.dependencies.affected_by(skipped, needed)
    }

    /// The needed statements and `def`s that change a variable, but for the answer itself.
    fn table_builders(&self, needed: &Places) -> Places {
        let answer = match self.answering {
            AnswerParts::Procedures(_) => Places::new(),
            AnswerParts::Block(start) => self.dependencies.with_callees(start..self.script.len()),
            AnswerParts::Moves => return Places::new(),
        };
        let writes = |place: &usize| !self.dependencies.uses(*place).writes.is_empty();
        let writers = needed.difference(&self.procedures).copied().filter(writes);
        let helped = needed.intersection(&self.helper_callers).copied();
        let builders = self.dependencies.with_callers(writers.chain(helped));
        &(&builders - &self.procedures) - &answer
    }

    /// Code that builds a table may also try a procedure out as it goes.
    fn remove_inner_trials(&self, statement: &mut Statement, builders: &Places) {
        for block in statement.blocks_mut() {
            block.iter_mut().for_each(|inner| self.remove_inner_trials(inner, builders));
            let mut trials = self.inner_trials(block, builders).into_iter();
            block.retain(|_| trials.next() == Some(false));
        }
    }

    /// Whether each statement of a block is a trial or uses one's result, and the rest can do without it.
    fn inner_trials(&self, block: &[Statement], builders: &Places) -> Vec<bool> {
        let callees = &self.dependencies.callees;
        let uses: Vec<_> = block.iter().map(|own| Uses::of_statement(own, callees)).collect();
        let declared = |index: usize| block[index].declared().iter().map(|name| &*name.text);
        let mut results = FxHashSet::default();
        let mut trials = Vec::new();
        for (index, uses) in uses.iter().enumerate() {
            let is_idle = uses.writes.iter().all(|name| declared(index).any(|own| own == *name))
                && !(uses.jumps || uses.changes_board || self.calls_any(uses, builders));
            let uses_result = uses.reads.iter().any(|name| results.contains(name));
            trials.push(is_idle && (uses_result || self.is_trial(&block[index], uses)));
            results.extend(declared(index).filter(|_| trials[index]));
        }
        let mut wanted = FxHashSet::default();
        for (index, uses) in uses.iter().enumerate().rev() {
            trials[index] &= !declared(index).any(|name| wanted.contains(name));
            wanted.extend(uses.variables().filter(|_| !trials[index]));
        }
        trials
    }
}

/// Whether it is a `print` or an `expect`.
fn only_looks(statement: &Statement) -> bool {
    match &statement.kind {
        StatementKind::Expect(_) => true,
        StatementKind::Call(_, Some(command)) => only_looks(command),
        _ => statement.action().is_some_and(|action| action.only_shows()),
    }
}
