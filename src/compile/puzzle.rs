//! Compiles a `puzzle` block to a program of its own, which shares no name with its script.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::asked::AskedProcedures;
use super::instruction::{Instruction, ProcedureId};
use super::program::Constant;
use super::puzzle_error::{PuzzleError, PuzzleTip};
use super::unit::Declared;
use super::{Compiler, Context, Located, Mode, NameKind, Names, Unit};
use crate::diagnostic::{Advice, Locate, Problem};
use crate::engine::{ActionHead, Allowed, Form, Holds, Look, Move, Outline, Stacks};
use crate::limits;
use crate::source::Span;
use crate::syntax::puzzle::{ActionBlock, ActionParameter, PuzzleBlock, PuzzleFieldKind};
use crate::syntax::tree::{
    Claim, Comparison, Expression, ExpressionKind, Name, Statement, WrittenLayout,
};
use crate::syntax::{Callees, SyntaxError, Uses};
use crate::text::{Backticked, Bilingual, Series, clip, closest};
use crate::vocabulary::Function;
use crate::vocabulary::library::{self, LibraryPuzzle};

/// A puzzle, ready to set up boards and to run on them.
#[derive(Clone, Debug)]
pub struct CompiledPuzzle {
    pub outline: Outline,
    pub holds: Option<Holds>,
    pub start: Option<Arc<WrittenLayout>>,
    /// In the order of the outline's.
    pub actions: Vec<CompiledAction>,
    /// The index of `move` among them, if it is there.
    move_action: usize,
    pub goal: Option<CompiledGoal>,
    pub bound: Option<Located>,
    pub unit: Arc<Unit>,
    /// What the bottom of the stack holds while its code runs.
    pub constants: Vec<Constant>,
}

#[derive(Clone, Debug)]
pub struct CompiledAction {
    /// For each parameter, its first value and its last. Without them, it runs over the stacks.
    pub ranges: Vec<Option<[RangeEnd; 2]>>,
    pub body: ProcedureId,
    /// Its name.
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum RangeEnd {
    Fixed(i64),
    /// Its parameters are the action's earlier ones.
    Computed(Located),
}

#[derive(Clone, Copy, Debug)]
pub struct CompiledGoal {
    pub test: ProcedureId,
    pub message: Option<ProcedureId>,
    /// Whether it reads `BOUND == 0`, so that a search need work out only one of the two.
    pub is_zero_bound: bool,
}

impl CompiledPuzzle {
    /// This puzzle as the library has it, with its texts in both languages.
    pub fn built_in(&self, entry: &LibraryPuzzle) -> Self {
        let mut puzzle = self.clone();
        let Outline { about, captions, source, is_built_in, .. } = &mut puzzle.outline;
        about.iter_mut().chain(captions).for_each(|text| *text = entry.translated(&text.en));
        *source = Bilingual::of(|language| entry.source_in(language));
        *is_built_in = true;
        puzzle
    }

    /// The index of the action that plays a move which was read on a board of this puzzle.
    #[inline]
    pub fn action_of(&self, next: Move) -> usize {
        if let Form::Action(index) = next.form { index.into() } else { self.move_action }
    }

    /// The procedures that may only look at the board.
    fn observers(&self) -> impl Iterator<Item = ProcedureId> {
        let ends = self.actions.iter().flat_map(|action| action.ranges.iter().flatten().flatten());
        let ranges = ends.filter_map(|end| match end {
            RangeEnd::Fixed(_) => None,
            RangeEnd::Computed(located) => Some(located.code),
        });
        let goal = self.goal.iter().flat_map(|goal| [goal.test].into_iter().chain(goal.message));
        ranges.chain(goal).chain(self.bound.map(|bound| bound.code))
    }
}

impl<'a> Compiler<'a> {
    /// Compiles the puzzles of a top level. They come first, so that a board may stand above its puzzle.
    pub(super) fn puzzles(&mut self, statements: &'a [Statement]) {
        let puzzles = || statements.iter().filter_map(|own| Some((own.puzzle()?, own.span)));
        if puzzles().next().is_none() {
            return;
        }
        self.require_distinct(puzzles().map(|(puzzle, _)| &puzzle.name));
        let outside = self.top_level_names(statements);
        for (block, span) in puzzles() {
            let puzzle = self.puzzle(block, span, &outside);
            let Name { text, span } = &block.name;
            let declared = Declared { item: Arc::new(puzzle), at: Some(*span) };
            let earlier = self.names.puzzles.insert(text.clone(), declared);
            self.references.declare(*span, NameKind::Puzzle, earlier.and_then(|own| own.at));
        }
        if let Some((only, _)) = puzzles().next().filter(|_| plays_without_puzzle(statements)) {
            self.warn(PuzzleError::NeverSetUp { name: clip(&only.name.text) }.at(only.name.span));
        }
    }

    fn top_level_names(&self, statements: &[Statement]) -> FxHashSet<Box<str>> {
        let defined = statements.iter().filter_map(Statement::definition).map(|own| &own.name);
        let new = statements.iter().flat_map(Statement::declared).chain(defined);
        let known = self.names.variables().chain(self.names.procedures());
        known.chain(new.map(|name| &*name.text)).map(Box::from).collect()
    }

    fn puzzle(
        &mut self,
        block: &PuzzleBlock,
        span: Span,
        outside: &FxHashSet<Box<str>>,
    ) -> CompiledPuzzle {
        let mut unit = Unit::default();
        let mut compiler = Compiler {
            outside: Some(outside),
            ..Compiler::new(
                (&mut unit.program, &mut *self.references),
                Names::default(),
                AskedProcedures::of(&[]),
                self.sources,
                Mode::Script,
            )
        };
        let puzzle = compiler.puzzle_fields(block, span);
        compiler.link(0);
        compiler.check_edits(&puzzle);
        self.problems.append(&mut compiler.problems);
        self.warnings.append(&mut compiler.warnings);
        let constants = unit.program.take_new_globals();
        CompiledPuzzle { constants, unit: Arc::new(unit), ..puzzle }
    }

    /// All of a puzzle but its program, which is still being written.
    fn puzzle_fields(&mut self, block: &'a PuzzleBlock, span: Span) -> CompiledPuzzle {
        self.check_puzzle(block);
        self.routine(Context::Field, block.statements());
        let mut puzzle = CompiledPuzzle {
            outline: self.outline(block, span),
            holds: None,
            start: None,
            actions: block.actions().map(|action| self.action(action)).collect(),
            move_action: block.actions().position(|own| is_move(&own.name)).unwrap_or_default(),
            goal: None,
            bound: None,
            unit: Arc::default(),
            constants: Vec::new(),
        };
        for field in &block.fields {
            match &field.kind {
                PuzzleFieldKind::Holds(holds) => puzzle.holds = Some(holds.clone()),
                PuzzleFieldKind::Start(layout) => puzzle.start = Some(Arc::clone(layout)),
                PuzzleFieldKind::Goal(claim) => puzzle.goal = Some(self.own_goal(claim, block)),
                PuzzleFieldKind::Bound(value) => puzzle.bound = Some(self.number(value)),
                _ => {}
            }
        }
        self.check_board(&puzzle, block);
        puzzle
    }

    fn outline(&self, block: &PuzzleBlock, span: Span) -> Outline {
        let as_written = |text: &str| Bilingual::of(|_| text.to_owned());
        let head = |ActionBlock { name, parameters, .. }: &ActionBlock| ActionHead {
            name: if is_move(name) { ActionHead::MOVE.into() } else { (*name.text).into() },
            parameters: parameters.iter().map(|own| own.name.text.clone()).collect(),
        };
        let mut outline = Outline {
            name: (*block.name.text).into(),
            about: None,
            look: Look::Blocks,
            captions: Vec::new(),
            actions: block.actions().map(head).collect(),
            has_goal: false,
            source: as_written(self.sources.text(span)),
            is_built_in: false,
        };
        for field in &block.fields {
            match &field.kind {
                PuzzleFieldKind::About(text) => outline.about = Some(as_written(text)),
                PuzzleFieldKind::Look(look) => outline.look = *look,
                PuzzleFieldKind::Names(names) => {
                    outline.captions = names.iter().map(|name| as_written(name)).collect();
                }
                PuzzleFieldKind::Goal(_) => outline.has_goal = true,
                _ => {}
            }
        }
        outline
    }

    /// Complains of a field that is given twice, and of a name that a statement could not spell.
    fn check_puzzle(&mut self, block: &'a PuzzleBlock) {
        use PuzzleFieldKind::{Action, Statement};
        let mut seen = FxHashSet::default();
        for field in block.fields.iter().filter(|own| !matches!(own.kind, Action(_) | Statement(_)))
        {
            let word: &str = (&field.kind).into();
            if !seen.insert(word) {
                let is_goal = matches!(field.kind, PuzzleFieldKind::Goal(_));
                let advice = is_goal.then(|| Advice::tip(PuzzleTip::JoinGoals));
                self.report_error(field.span, |_| SyntaxError::Repeated { word }.advised(advice));
            }
        }
        let actions = || block.actions().map(|action| &action.name);
        self.require_distinct(actions());
        for Name { text, span } in actions().chain([&block.name]) {
            if ["from", "holds"].iter().any(|word| text.eq_ignore_ascii_case(word)) {
                self.report_error(*span, |_| PuzzleError::Keyword { name: clip(text) });
            }
        }
        if let Some(extra) = actions().nth(limits::ACTIONS) {
            self.report_error(extra.span, |_| PuzzleError::ManyActions);
        }
    }

    /// Complains of a `start` that could not be set up, and of fields that do not go together.
    fn check_board(&mut self, puzzle: &CompiledPuzzle, block: &PuzzleBlock) {
        let start = puzzle.start.as_deref();
        let empty = Default::default();
        let layout = start.map_or(&empty, |start| &start.layout);
        let captions = puzzle.outline.captions.len();
        if let Err(error) = Stacks::free(layout, puzzle.holds.as_ref(), captions) {
            let span = start.map_or(block.name.span, |start| start.span_of(error.spot));
            self.report_error(span, |_| *error.cause);
        }
        if let Some(bound) = puzzle.bound.filter(|_| puzzle.goal.is_none()) {
            self.misplaced(PuzzleError::IdleBound, bound.span);
        }
    }

    fn action(
        &mut self,
        ActionBlock { name, parameters, body }: &'a ActionBlock,
    ) -> CompiledAction {
        if is_move(name) && parameters.len() != 2 {
            self.report_error(name.span, |_| PuzzleError::MoveParameters);
        }
        if let Some(extra) = parameters.get(limits::ACTION_PARAMETERS) {
            self.report_error(extra.name.span, |_| PuzzleError::ManyParameters);
        }
        self.note_parameters(parameters.iter().map(|parameter| &parameter.name));
        let range = |(place, parameter): (usize, &ActionParameter)| {
            let ends = parameter.range.as_ref()?;
            Some(ends.each_ref().map(|end| self.range_end(end, &parameters[..place])))
        };
        let ranges =
            parameters.iter().enumerate().take(limits::ACTION_PARAMETERS).map(range).collect();
        let body = self.anonymous(Context::Action, |compiler| {
            compiler.declare_action_parameters(parameters);
            body.iter().for_each(|statement| compiler.statement(statement));
        });
        CompiledAction { ranges, body, span: name.span }
    }

    fn range_end(&mut self, end: &Expression, earlier: &[ActionParameter]) -> RangeEnd {
        if let ExpressionKind::Integer(number) = end.kind {
            return RangeEnd::Fixed(number);
        }
        let code = self.anonymous(Context::Field, |compiler| {
            compiler.declare_action_parameters(earlier);
            compiler.return_value(end);
        });
        RangeEnd::Computed(Located { code, span: end.span })
    }

    fn declare_action_parameters(&mut self, parameters: &[ActionParameter]) {
        self.declare_parameters(
            parameters.iter().map(|own| (&*own.name.text, Some(own.name.span))),
        );
    }

    fn own_goal(&mut self, claim: &Claim, block: &PuzzleBlock) -> CompiledGoal {
        let is_bound = |side: &Expression| {
            let text = self.sources.text(side.span);
            block.fields.iter().any(|field| {
                matches!(&field.kind, PuzzleFieldKind::Bound(bound) if self.sources.text(bound.span) == text)
            })
        };
        let is_zero_bound = matches!(
            &claim.condition.kind,
            ExpressionKind::Compare(Comparison::Equal, sides)
                if matches!(sides[1].kind, ExpressionKind::Integer(0)) && is_bound(&sides[0])
        );
        let (test, message) = self.claim_procedures(claim, &[]);
        CompiledGoal { test, message, is_zero_bound }
    }

    /// Complains of a `take` or a `put` that a range, the goal or the bound could run, or that no action can.
    fn check_edits(&mut self, puzzle: &CompiledPuzzle) {
        let observing: FxHashSet<usize> = self.program.reachable_from(puzzle.observers()).collect();
        for (place, instruction) in self.program.code.iter().enumerate() {
            let Instruction::Function { function: function @ Function::Edit(_), .. } = instruction
            else {
                continue;
            };
            let (function, span) = (function.name(), self.program.span(place));
            if observing.contains(&place) {
                self.problems.push(PuzzleError::OnlyLooks { function }.at(span));
            } else if puzzle.actions.is_empty()
                && self.excused.is_empty()
                && self.problems.is_empty()
            {
                self.problems.push(PuzzleError::NoAction { function }.at(span));
            }
        }
    }

    /// Complains of a call of a built-in function on the wrong side of a puzzle's braces.
    pub(super) fn check_reach(&mut self, function: Function, span: Span) {
        let name = || function.name();
        let needs_run = matches!(function, Function::Run(_) | Function::Chance(_));
        match self.outside {
            None if matches!(function, Function::Edit(_)) => {
                self.misplaced(PuzzleError::OutsideAction { function: name() }, span);
            }
            Some(_) if needs_run || function.reads_history() => {
                self.report_error(span, |_| PuzzleError::Function { function: name() });
            }
            _ => {}
        }
    }

    /// Complains of the name in `stacks NAME`, unless it is a puzzle's.
    pub(super) fn puzzle_name(&mut self, Name { text, span }: &Name) {
        if let Some(declared) = self.names.puzzles.get(text).cloned() {
            self.references.follow(*span, declared);
        } else if library::puzzle(text).is_none() && !self.excused.contains(&**text) {
            self.report_error(*span, |compiler| {
                let known = || compiler.names.puzzles().chain(library::names());
                let spelling = closest(text, known()).map(Advice::spelling);
                let library = Series::all(library::names().map(Backticked));
                PuzzleError::Unknown { name: clip(text), library }.advised(spelling)
            });
        }
    }

    /// Complains of a name in `allow` that is no action of any puzzle.
    pub(super) fn check_allowed(&mut self, allowed: &Allowed, span: Span) {
        for name in allowed.actions().iter().filter(|name| ***name != *ActionHead::MOVE) {
            if !self.is_action(name) && !self.excused.contains(&**name) {
                self.report_error(span, |compiler| {
                    let known = compiler.names.actions().chain(library::actions());
                    let spelling = closest(name, known).map(Advice::spelling);
                    PuzzleError::NotAction { name: clip(name) }.advised(spelling)
                });
            }
        }
    }

    /// The problem of a call of `name` from outside the puzzle that has that `def`, if one does.
    pub(super) fn inside_puzzle(&self, name: &str) -> Option<Problem> {
        let puzzle = clip(self.names.puzzle_with_procedure(name)?);
        Some(PuzzleError::Inside { name: clip(name), puzzle }.into())
    }

    /// Advice for code that handles something as a list, if it is a puzzle's and may mean a stack.
    pub(super) fn stack_advice(&self) -> Option<Advice> {
        self.outside.map(|_| Advice::tip(PuzzleTip::Stacks))
    }

    /// Whether a puzzle of the script or of the library has an action of this name.
    pub(super) fn is_action(&self, name: &str) -> bool {
        self.names.actions().chain(library::actions()).any(|known| known == name)
    }
}

/// Whether the top level of a script that has no exercise moves or plans, but sets up no puzzle and loads no game.
fn plays_without_puzzle(statements: &[Statement]) -> bool {
    let callees = Callees::of(statements);
    let uses: Vec<_> = statements.iter().map(|own| Uses::of_statement(own, &callees)).collect();
    statements.iter().zip(&uses).any(|(own, uses)| uses.changes_board && own.definition().is_none())
        && uses.iter().all(|own| own.puzzles.is_empty() && !own.loads_file)
        && statements.iter().all(|own| own.exercise().is_none())
}

fn is_move(name: &Name) -> bool {
    name.text.eq_ignore_ascii_case(ActionHead::MOVE)
}
