//! Picks out of an answer file the statements that answer one exercise.

mod trial_calls;

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use trial_calls::{AnswerParts, TrialCalls};

use super::ExerciseError;
use super::brief::{self, Titled};
use super::candidate::{AskedNames, reached_by_tests, undefined};
use crate::diagnostic::{Locate, Problem, Stop};
use crate::limits;
use crate::source::Span;
use crate::syntax::tree::{Asked, Block, BrokenKind, Definition, Name, Statement, StatementKind};
use crate::syntax::{
    Dependencies, Mention, Places, SyntaxError, mistakes, reached, resembles_answer,
};
use crate::text::clip;
use crate::vocabulary::Builtin;

/// The exercise that an answer is wanted for.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    /// Its place among the titles.
    pub index: usize,
    pub asked: &'a [Asked],
    /// Whether what is printed is judged.
    pub reads_output: bool,
}

/// A file of answers to the exercises with some titles.
pub struct AnswerFile<'a> {
    statements: &'a [Statement],
    /// The text that they were read from.
    text: &'a str,
    titles: &'a [Titled],
    asked_names: &'a AskedNames,
    /// In a fixed file, the `def`s and `let`s that only a missing brace keeps from the top level.
    strays: Vec<&'a Statement>,
}

impl<'a> AnswerFile<'a> {
    pub fn new(
        statements: &'a [Statement],
        text: &'a str,
        titles: &'a [Titled],
        asked_names: &'a AskedNames,
    ) -> Self {
        Self { statements, text, titles, asked_names, strays: Vec::new() }
    }

    /// What `work` makes of the file. An answer that cannot be compiled may need what another one
    /// has swallowed, so a failure is tried again with the missing braces supplied.
    pub fn attempt<Output>(
        &self,
        mut work: impl FnMut(&AnswerFile) -> Result<Output, Stop>,
    ) -> Result<Output, Stop> {
        match work(self) {
            Err(stop @ Stop::Failed(_))
                if !stop.is_puzzle_fault()
                    && let Some(fixed) = self.fixed() =>
            {
                work(&fixed)
            }
            outcome => outcome,
        }
    }

    /// The file as it would be with its missing braces, if that adds anything to the top level.
    fn fixed(&self) -> Option<Self> {
        let strays: Vec<_> =
            self.statements.iter().flat_map(|statement| strays(statement, self.text)).collect();
        (!strays.is_empty()).then_some(Self { strays, ..*self })
    }

    /// The script that answers an exercise: a whole ordinary script, or the shared statements, the
    /// answer's block and the `def`s that they or the tests reach. So a mistake elsewhere in the file
    /// does it no harm.
    pub fn select(&self, target: Target) -> Result<Block, Problem> {
        if !self.has_answers() && target.asked.is_empty() && self.is_script() {
            let script = self.whole();
            return Ok(self.without_trials(&script, AnswerParts::Moves).unwrap_or(script));
        }
        let body = self.body_for(target)?;
        let script = self.script_with(body, target.asked);
        let names = || script.iter().flat_map(declared);
        match target.asked.iter().find(|asked| names().all(|name| name != (&asked.name.text, true)))
        {
            // A misspelt `def` is reached by nothing, so it is looked for in the whole file.
            Some(asked) if mistakes(&script).is_empty() => Err(self.lacking(asked, body)),
            _ => Ok(script),
        }
    }

    /// A script that was selected for an exercise with `asks`, without its trial calls, if it has any.
    pub fn graded_part(&self, script: &[Statement], target: Target) -> Option<Block> {
        self.for_procedures(script, target, |trial_calls| trial_calls.rest())
    }

    /// The statements of a graded script that are the answer's own: its block or what is asked for,
    /// and all that those need. What only serves another exercise is left out.
    pub fn own_part<'s>(&self, script: &'s [Statement], target: Target) -> Vec<&'s Statement> {
        let dependencies = Dependencies::of(script);
        let mut roots = Places::new();
        if target.asked.is_empty() {
            let body = self.body_for(target).ok();
            let block = body.and_then(|body| Some(body.first()?.span.to(body.last()?.span)));
            let is_inside =
                |span| body.is_none() || block.is_some_and(|block| block.contains(span));
            roots = dependencies
                .leading_to(|uses| uses.changes_board || (uses.prints && target.reads_output));
            roots.extend((0..script.len()).filter(|&place| is_inside(script[place].span)));
            roots.retain(|&place| script[place].definition().is_none());
        }
        roots.extend(
            target.asked.iter().flat_map(|asked| dependencies.definitions(&asked.name.text)),
        );
        let roots = roots.into_iter().map(|place| (Some(place), dependencies.uses(place)));
        let needed = dependencies.needed_by(roots, &Places::new(), |_, _| false);
        needed.into_iter().map(|place| &script[place]).collect()
    }

    /// What may be why an answer fails without its trial calls.
    pub fn skipped_change(&self, target: Target) -> Option<Problem> {
        if target.asked.is_empty() {
            let (script, block) = self.script_with_trials(self.body_for(target).ok()?, &[]);
            return self.trial_calls(&script, block)?.skipped_move();
        }
        let script = self.select(target).ok()?;
        self.for_procedures(&script, target, |trial_calls| trial_calls.skipped_change())
    }

    fn for_procedures<Found>(
        &self,
        script: &[Statement],
        target: Target,
        find: impl FnOnce(TrialCalls) -> Option<Found>,
    ) -> Option<Found> {
        let names: Vec<&str> = target.asked.iter().map(|asked| &*asked.name.text).collect();
        let answering = (!names.is_empty()).then_some(AnswerParts::Procedures(&names))?;
        find(self.trial_calls(script, answering)?)
    }

    /// None where nothing is asked for, since there can then be no trial call.
    fn trial_calls<'s>(
        &self,
        script: &'s [Statement],
        answering: AnswerParts<'s>,
    ) -> Option<TrialCalls<'s>> {
        if self.asked_names.is_empty() {
            return None;
        }
        let definitions: Vec<_> = self.definitions().collect();
        let helpers = reached(&definitions, |visitor| {
            self.asked_names.iter().for_each(|name| visitor(Mention::Function(name)));
        });
        let helpers = helpers.into_iter().filter_map(|index| definitions[index].definition());
        let helpers: Vec<_> = helpers.map(|helper| &*helper.name.text).collect();
        Some(TrialCalls::new(script, self.asked_names, &helpers, answering))
    }

    fn without_trials(&self, script: &[Statement], answering: AnswerParts) -> Option<Block> {
        self.trial_calls(script, answering)?.rest()
    }

    /// What [`Self::select`] gives, but a file of nothing but `def`s is taken whole.
    pub fn program(&self, target: Target) -> Result<Block, Problem> {
        if self.has_answers() || !target.asked.is_empty() {
            self.select(target)
        } else {
            Ok(self.whole())
        }
    }

    fn script_with(&self, body: &'a [Statement], asked: &[Asked]) -> Block {
        let (script, block) = self.script_with_trials(body, asked);
        let graded = asked.is_empty().then(|| self.without_trials(&script, block));
        graded.flatten().unwrap_or(script)
    }

    /// `body` after all that it needs from the top level, and where it starts there.
    fn script_with_trials(
        &self,
        body: &'a [Statement],
        asked: &[Asked],
    ) -> (Block, AnswerParts<'a>) {
        let top_level = self.top_level_for(body);
        let is_own = |statement: &&Statement| {
            matches!(statement.kind, StatementKind::Given(_)) || is_shared(statement)
        };
        let own: Vec<_> = top_level.iter().copied().filter(is_own).chain(body).collect();
        let needed = reached(&top_level, |visitor| {
            own.iter().for_each(|statement| statement.visit(visitor));
            asked.iter().for_each(|asked| visitor(Mention::Function(&asked.name.text)));
        });
        let script: Block =
            needed.into_iter().map(|index| top_level[index]).chain(own).cloned().collect();
        let block = AnswerParts::Block(script.len() - body.len());
        (script, block)
    }

    /// An answer may be written into a copy of its handout.
    fn whole(&self) -> Block {
        self.statements.iter().filter(|statement| !statement.is_worksheet_part()).cloned().collect()
    }

    /// The block that answers an exercise. A file that defines what is asked for needs none.
    fn body_for(&self, target: Target) -> Result<&'a [Statement], Problem> {
        let title = &self.titles[target.index];
        let is_exact = |name: &Name| *name.text == title.en;
        let has_exact = self.answers().any(|(name, _)| is_exact(name));
        let mut matching = self.answers().filter(|(name, _)| {
            if has_exact { is_exact(name) } else { self.index_of(name) == Some(target.index) }
        });
        match (matching.next(), matching.next()) {
            (_, Some((second, _))) => {
                Err(ExerciseError::AnsweredTwice { title: brief::clipped(title) }.at(second.span))
            }
            (Some((_, body)), None) => Ok(body),
            (None, None) if self.defines_any(target.asked) => Ok(&[]),
            (None, None) => Err(self.missing(target)),
        }
    }

    /// Whether the top level has a `def` that is asked for, even one with a broken head.
    fn defines_any(&self, asked: &[Asked]) -> bool {
        reached_by_tests(&self.top_level_for(&[]), asked).next().is_some()
    }

    /// A `def` that another exercise asks for is no misspelling.
    fn lacking(&self, asked: &Asked, body: &'a [Statement]) -> Problem {
        let definitions = self.statements.iter().chain(body).filter_map(Statement::definition);
        let names = definitions.map(|definition| &definition.name);
        undefined(asked, names.filter(|name| !self.asked_names.contains(&name.text)))
    }

    /// A script that was selected, after the `def`s that it does not reach.
    pub fn with_every_definition(&self, script: &[Statement]) -> Block {
        let taken: FxHashSet<_> = script.iter().flat_map(declared).collect();
        let is_new =
            |statement: &&Statement| declared(statement).all(|name| !taken.contains(&name));
        self.definitions().filter(is_new).chain(script).cloned().collect()
    }

    /// The code outside the answers, if that defines a procedure.
    pub fn library(&self) -> Option<Block> {
        self.definitions().next().map(|_| self.top_level_for(&[]).into_iter().cloned().collect())
    }

    fn definitions(&self) -> impl Iterator<Item = &'a Statement> {
        self.statements.iter().filter(|statement| statement.definition().is_some())
    }

    /// The broken statements and the prose outside any block, and the titles that no exercise has.
    pub fn overlooked(&self) -> Vec<Problem> {
        let broken = self.statements.iter().filter(|statement| statement.is_broken());
        let prose = self
            .prose()
            .into_iter()
            .map(|span| SyntaxError::Prose { line: clip(&self.text[span.range()]) }.at(span));
        self.wrong_titles()
            .chain(prose)
            .chain(broken.flat_map(|statement| mistakes(std::slice::from_ref(statement))))
            .collect()
    }

    /// The titles that no exercise has.
    pub fn wrong_titles(&self) -> impl Iterator<Item = Problem> {
        self.unknown_titles()
            .map(|name| ExerciseError::unknown_title(&name.text, self.titles).at(name.span))
    }

    /// Whether a file without blocks is meant as moves. One that defines what another exercise asks
    /// for is not, unless its top level can move.
    fn is_script(&self) -> bool {
        let is_asked = |own: &Definition| self.asked_names.contains(&own.name.text);
        let can_move = || {
            let moving = Dependencies::of(self.statements).leading_to(|uses| uses.changes_board);
            moving.into_iter().any(|place| is_shared(&self.statements[place]))
        };
        let answers_other = self.statements.iter().filter_map(Statement::definition).any(is_asked);
        self.titles.len() == 1
            || (self.statements.iter().any(is_shared) && (!answers_other || can_move()))
    }

    /// Whether it has any `answer` block.
    fn has_answers(&self) -> bool {
        self.answers().next().is_some()
    }

    fn answers(&self) -> impl Iterator<Item = &'a (Name, Block)> {
        self.statements.iter().filter_map(|statement| match &statement.kind {
            StatementKind::Answer(answer) => Some(&**answer),
            _ => None,
        })
    }

    fn index_of(&self, written: &Name) -> Option<usize> {
        brief::position(&written.text, self.titles)
    }

    fn unknown_titles(&self) -> impl Iterator<Item = &'a Name> {
        self.answers().map(|(name, _)| name).filter(|name| self.index_of(name).is_none())
    }

    /// Where the top level holds Chinese that parses but cannot run, such as `张三（初一）`.
    fn prose(&self) -> BTreeSet<Span> {
        let names = self.statements.iter().chain(self.strays.iter().copied()).flat_map(declared);
        let names: FxHashSet<_> = names.collect();
        let cannot_run = |statement: &&Statement| match &statement.kind {
            StatementKind::Expression(_) => true,
            StatementKind::Call(call, None) => {
                let name = &*call.name.text;
                !names.contains(&(name, true)) && Builtin::named(name).is_none()
            }
            _ => false,
        };
        let spans = self.statements.iter().filter(cannot_run).map(|statement| statement.span);
        spans.filter(|span| !self.text[span.range()].is_ascii()).collect()
    }

    /// The code outside the answers, and each stray whose name is not taken there or in `body`.
    fn top_level_for(&self, body: &'a [Statement]) -> Vec<&'a Statement> {
        let prose = self.prose();
        let outside = self
            .statements
            .iter()
            .filter(|statement| !statement.is_answer() && !prose.contains(&statement.span));
        let mut taken: FxHashSet<_> = outside.clone().chain(body).flat_map(declared).collect();
        let strays = self
            .strays
            .iter()
            .copied()
            .filter(|stray| declared(stray).all(|name| taken.insert(name)));
        let mut top_level: Vec<_> = outside.chain(strays).collect();
        top_level.sort_by_key(|statement| statement.span);
        top_level
    }

    /// The likeliest reason that nothing answers an exercise.
    fn missing(&self, Target { index, asked, .. }: Target) -> Problem {
        let title = &self.titles[index];
        let is_near = |name: &&Name| {
            brief::nearest(&name.text, self.titles)
                .is_some_and(|near| near == title.en || near == title.zh)
        };
        if let Some(name) = self.unknown_titles().find(is_near) {
            return ExerciseError::unknown_title(&name.text, self.titles).at(name.span);
        }
        let bad_head = self.statements.iter().find_map(|statement| match &statement.kind {
            StatementKind::Broken(broken)
                if broken.words.first().is_some_and(|word| resembles_answer(word)) =>
            {
                Some(broken.problem.clone())
            }
            _ => None,
        });
        bad_head.unwrap_or_else(|| match asked.first() {
            Some(asked) => self.lacking(asked, &[]),
            None => ExerciseError::MissingAnswer { title: brief::clipped(title) }.into(),
        })
    }
}

/// The scripts that grading would make of the first `answer` blocks that `is_wanted`.
pub fn answer_scripts(
    statements: &[Statement],
    text: &str,
    is_wanted: impl Fn(&Block) -> bool,
) -> Vec<Block> {
    let asked_names = AskedNames::default();
    let file = AnswerFile::new(statements, text, &[], &asked_names);
    let bodies = file.answers().map(|(_, body)| body).filter(|body| is_wanted(body));
    bodies.take(limits::CHECKED_ANSWERS).map(|body| file.script_with(body, &[])).collect()
}

/// Whether a top-level statement runs before every answer.
pub fn is_shared(statement: &Statement) -> bool {
    use StatementKind::*;
    !matches!(
        statement.kind,
        Answer(_) | Definition(_) | Chapter(_) | Exercise(_) | Puzzle(_) | Given(_) | Broken(_)
    )
}

/// Each name that a statement declares, and whether it is a function's.
pub fn declared(statement: &Statement) -> impl Iterator<Item = (&str, bool)> {
    let function = statement.definition().map(|definition| (&*definition.name.text, true));
    statement.declared().iter().map(|name| (&*name.text, false)).chain(function)
}

/// What a file shows of its writer's wish to answer an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// It has a block or a `def` for it, as empty as in the answer form.
    Blank,
    /// It does not say, as a bare script does not.
    Unnamed,
    /// It has a block or a `def` for it.
    Named,
}

impl AnswerFile<'_> {
    /// How the file goes about an exercise.
    pub fn intent(&self, target: Target) -> Intent {
        let Ok(body) = self.body_for(target) else { return Intent::Unnamed };
        let is_stub = |own: &Definition| own.body.is_empty();
        let has_stub = |asked: &Asked| {
            let mut definitions =
                self.statements.iter().chain(body).filter_map(Statement::definition);
            definitions.any(|own| own.name.text == asked.name.text && is_stub(own))
        };
        let is_from_form = |statement: &Statement| {
            !statement.given().is_empty() || statement.definition().is_some_and(is_stub)
        };
        let is_blank = body.iter().all(is_from_form) && target.asked.iter().all(has_stub);
        if is_blank { Intent::Blank } else { Intent::Named }
    }
}

/// What an answer that is never closed may have swallowed: its `def`s, and its `let`s at the margin.
pub fn strays<'a>(statement: &'a Statement, text: &str) -> Vec<&'a Statement> {
    let body = match &statement.kind {
        StatementKind::Answer(answer) => &answer.1,
        StatementKind::Broken(broken) if broken.kind == BrokenKind::AnswerHead => &broken.body,
        _ => return Vec::new(),
    };
    if !body.last().is_some_and(Statement::is_missing_brace) {
        return Vec::new();
    }
    let is_stray = |statement: &&Statement| match statement.kind {
        StatementKind::Definition(_) => true,
        _ => {
            !statement.declared().is_empty() && text[..statement.span.range().start].ends_with('\n')
        }
    };
    body.iter().filter(is_stray).collect()
}
