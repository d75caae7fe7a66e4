//! Leaves out the top-level statements with which a student tries out a procedure that is asked for,
//! so that adding or removing one changes no mark.

use rustc_hash::FxHashSet;

use crate::exercise::asked::AskedNames;
use crate::syntax::tree::{Block, Statement, StatementKind};
use crate::syntax::{Dependencies, Places, Uses};

/// What in a script answers the exercise in hand.
#[derive(Clone, Copy)]
pub enum Answering<'a> {
    /// The `def`s with these names.
    Procedures(&'a [&'a str]),
    /// The statements from this place on, and the moves that all blocks share.
    Block(usize),
    /// Any statement that can move.
    Moves,
}

/// `script` without its trial calls, unless it has none.
pub fn without_trial_calls(
    script: &[Statement],
    asked: &AskedNames,
    answering: Answering,
) -> Option<Block> {
    if asked.is_empty() {
        return None;
    }
    let analysis = TrialCalls::new(script, asked);
    if analysis.trials.is_empty() {
        return None;
    }
    let essential = analysis.essential(answering);
    let needed = analysis.needed_by(&essential);
    let kept = analysis.kept(&needed);
    let builders = analysis.table_builders(&needed);
    let copy = |&place: &usize| {
        let mut statement = script[place].clone();
        if matches!(answering, Answering::Procedures(_)) && builders.contains(&place) {
            analysis.remove_inner_trials(&mut statement, &builders);
        }
        statement
    };
    Some(kept.iter().map(copy).collect())
}

/// How a script's statements stand to the procedures that any exercise asks for.
struct TrialCalls<'a> {
    script: &'a [Statement],
    dependencies: Dependencies<'a>,
    /// Those procedures, and the `def`s that they call.
    procedures: Places,
    /// The variables that they change. Any other that they read is a table.
    state: FxHashSet<&'a str>,
    /// The statements and the `def`s that can reach an asked procedure.
    callers: Places,
    /// The statements that try a procedure out, unless they turn out to be needed.
    trials: Places,
}

impl<'a> TrialCalls<'a> {
    fn new(script: &'a [Statement], asked: &AskedNames) -> Self {
        let dependencies = Dependencies::of(script);
        let asked: Vec<_> = asked.iter().flat_map(|name| dependencies.definitions(name)).collect();
        let procedures = dependencies.with_callees(asked.iter().copied());
        let state = procedures
            .iter()
            .flat_map(|&place| &dependencies.uses(place).writes)
            .copied()
            .collect();
        let callers = dependencies.with_callers(asked);
        let mut analysis =
            Self { script, dependencies, procedures, state, callers, trials: Places::new() };
        analysis.trials = (0..script.len()).filter(|&place| analysis.is_trial(place)).collect();
        analysis
    }

    /// Showing the result of one of the procedures' helpers is a trial too.
    fn is_trial(&self, place: usize) -> bool {
        let statement = &self.script[place];
        let shows_helper = || {
            only_looks(statement) && self.calls_any(self.dependencies.uses(place), &self.procedures)
        };
        statement.definition().is_none() && (self.callers.contains(&place) || shows_helper())
    }

    fn calls_any(&self, uses: &Uses, definitions: &Places) -> bool {
        let mut called = uses.calls.iter().flat_map(|name| self.dependencies.definitions(name));
        called.any(|place| definitions.contains(&place))
    }

    fn essential(&self, answering: Answering) -> Places {
        let moving = || {
            let places = self.dependencies.leading_to(|uses| uses.changes_board).into_iter();
            places.filter(|&place| self.script[place].definition().is_none())
        };
        match answering {
            Answering::Procedures(names) => {
                names.iter().flat_map(|name| self.dependencies.definitions(name)).collect()
            }
            Answering::Block(start) => moving()
                .filter(|place| !self.trials.contains(place))
                .chain(start..self.script.len())
                .collect(),
            Answering::Moves => moving().collect(),
        }
    }

    /// A trial is needed if it declares a variable that is, or builds a table that is.
    fn needed_by(&self, essential: &Places) -> Places {
        let roots = essential.iter().map(|&place| (Some(place), self.dependencies.uses(place)));
        self.dependencies.needed_by(roots, |place, variable| {
            let statement = &self.script[place];
            let is_plain = statement.definition().is_none() && !self.trials.contains(&place);
            is_plain || !statement.declared().is_empty() || !self.state.contains(variable)
        })
    }

    /// All but the trials, the statements that use their results, and the `def`s that only they call.
    fn kept(&self, needed: &Places) -> Places {
        let mut results = FxHashSet::default();
        let mut is_kept = |&place: &usize| {
            let statement = &self.script[place];
            let uses_result =
                self.dependencies.uses(place).variables().any(|name| results.contains(name));
            let is_left_out =
                statement.definition().is_some() || self.trials.contains(&place) || uses_result;
            let is_kept = needed.contains(&place) || !is_left_out;
            if !is_kept {
                results.extend(statement.declared().iter().map(|name| &*name.text));
            }
            is_kept
        };
        self.dependencies.with_callees((0..self.script.len()).filter(|place| is_kept(place)))
    }

    /// The needed statements and `def`s that change a variable, but for the procedures themselves.
    fn table_builders(&self, needed: &Places) -> Places {
        let writes = |place: &usize| !self.dependencies.uses(*place).writes.is_empty();
        let mut builders = self
            .dependencies
            .with_callers(needed.difference(&self.procedures).copied().filter(writes));
        builders.retain(|place| !self.procedures.contains(place));
        builders
    }

    /// A loop that builds a table may also try a procedure out at each pass.
    fn remove_inner_trials(&self, statement: &mut Statement, builders: &Places) {
        for block in statement.blocks_mut() {
            block.retain(|inner| !self.is_inner_trial(inner, builders));
            block.iter_mut().for_each(|inner| self.remove_inner_trials(inner, builders));
        }
    }

    fn is_inner_trial(&self, statement: &Statement, builders: &Places) -> bool {
        if !only_looks(statement) && !matches!(statement.kind, StatementKind::Call(..)) {
            return false;
        }
        let uses = Uses::of_statement(statement);
        uses.writes.is_empty()
            && self.calls_any(&uses, &self.callers)
            && !self.calls_any(&uses, builders)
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
