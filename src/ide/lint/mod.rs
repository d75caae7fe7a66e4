//! Warns of beginners' bugs that run without an error.

mod lost_changes;

use rustc_hash::FxHashSet;

use crate::cause::errors;
use crate::diagnostic::{Advice, Edit, Locate, Problem};
use crate::limits;
use crate::source::Sources;
use crate::syntax::Callees;
use crate::syntax::puzzle::PuzzleBlock;
use crate::syntax::tree::{
    Arithmetic, Expression, ExpressionKind, LoopKind, Name, Qualifier, Statement, StatementKind,
};
use crate::text::{Excerpt, clip};

errors! {
    /// Code that runs, but hardly as it was meant to.
    pub enum Lint {
        CountsUp => Warning(Name::empty_loop),
            en("this loop makes no pass, because it counts up and starts above its end")
            zh("这个循环一次也不会执行：它是往上数的，起点却比终点大")
            en_help("to count down, give it a negative step, as in `by -1`")
            zh_help("想倒着数，步长要写成负数，比如 `by -1`");
        CountsDown => Warning(Name::empty_loop),
            en("this loop makes no pass, because it counts down and starts below its end")
            zh("这个循环一次也不会执行：它是往下数的，起点却比终点小")
            en_help("swap its two ends, or leave out the step")
            zh_help("把起点和终点对调，或者去掉步长");
        Shadowed { name: Excerpt } => Warning(Name::shadowed),
            en("this `let` makes a second `{name}` that ends with its block, so the outer one does not change")
            zh("这个 `let` 新建了另一个 `{name}`，出了花括号就没了，外面的 `{name}` 不会变")
            en_help("to change the outer one, assign to it without `let`")
            zh_help("想修改外面那个，就直接赋值，不要写 `let`");
        LostItemChange { name: Excerpt } => Warning(Name::lost_change),
            en("this changes the loop's own copy `{name}`, so the list stays as it was")
            zh("这里改的是循环自己的那份 `{name}`，原来的列表不会变")
            en_help("count with `for i in 0 to len(xs) - 1`, and change `xs[i]`")
            zh_help("改用 `for i in 0 to len(xs) - 1` 循环，再修改 `xs[i]`");
        LostChange { name: Excerpt } => Warning(Name::lost_change),
            en("this changes the procedure's own copy of `{name}`, so its caller never sees it")
            zh("这里改的是函数自己的那份 `{name}`，调用它的地方看不到这个改动")
            en_help("to change the caller's variable, write the parameter as `ref {name}`")
            zh_help("想修改传进来的那个变量，就把参数写成 `ref {name}`");
    }
}

/// The warnings for a script, in order.
pub fn lint(script: &[Statement], sources: &Sources) -> Vec<Problem> {
    let globals = script.iter().flat_map(Statement::declared).map(|name| &*name.text).collect();
    let callees = Callees::of(script);
    let mut linter = Linter { sources, callees, blocks: vec![globals], problems: Vec::new() };
    script.iter().for_each(|statement| linter.statement(statement));
    linter.problems.sort_by_key(Problem::span);
    linter.problems.truncate(limits::REPORTED_MISTAKES);
    linter.problems
}

/// The warnings for a puzzle, which shares no name with its script.
fn lint_puzzle(puzzle: &PuzzleBlock, sources: &Sources) -> Vec<Problem> {
    let helpers: Vec<Statement> = puzzle.statements().cloned().collect();
    let callees = Callees::of(&helpers);
    let mut linter =
        Linter { sources, callees, blocks: vec![FxHashSet::default()], problems: Vec::new() };
    helpers.iter().for_each(|helper| linter.statement(helper));
    for action in puzzle.actions() {
        linter.block(action.parameters.iter().map(|parameter| &parameter.name), &action.body);
    }
    linter.problems
}

struct Linter<'a> {
    sources: &'a Sources,
    callees: Callees<'a>,
    /// The variables of each open block.
    blocks: Vec<FxHashSet<&'a str>>,
    problems: Vec<Problem>,
}

impl<'a> Linter<'a> {
    fn block(&mut self, own: impl IntoIterator<Item = &'a Name>, statements: &'a [Statement]) {
        self.blocks.push(own.into_iter().map(|name| &*name.text).collect());
        statements.iter().for_each(|statement| self.statement(statement));
        self.blocks.pop();
    }

    /// A `let` that ends a branch can only have been meant to change the outer variable of its name.
    fn last_declaration(&mut self, branch: &[Statement]) {
        let Some(last @ Statement { kind: StatementKind::Let(declaration), .. }) = branch.last()
        else {
            return;
        };
        let (name, value) = &**declaration;
        let is_outer = self.blocks.iter().any(|block| block.contains(&*name.text));
        if is_outer && !value.reads(&name.text) {
            self.shadowed(last, name, true);
        }
    }

    fn statement(&mut self, statement: &'a Statement) {
        let inner = statement.expressions().into_iter().flat_map(Expression::descendants);
        for qualifier in inner.flat_map(Expression::qualifiers) {
            if let Qualifier::For(loop_kind, _) = qualifier {
                self.problems.extend(empty_range(loop_kind, self.sources));
            }
        }
        match &statement.kind {
            StatementKind::Puzzle(puzzle) => {
                self.problems.extend(lint_puzzle(puzzle, self.sources))
            }
            StatementKind::Let(declaration) => self.declaration(statement, &declaration.1),
            StatementKind::Unpack(unpacking) => self.declaration(statement, &unpacking.value),
            StatementKind::If(_) => {
                for branch in statement.blocks() {
                    self.last_declaration(branch);
                    self.block(&[], branch);
                }
            }
            StatementKind::Loop(parts) => {
                self.problems.extend(empty_range(&parts.0, self.sources));
                if let LoopKind::Each(names, _) = &parts.0 {
                    self.problems.extend(lost_changes::in_loop(names, &parts.1, &self.callees));
                }
                self.block(parts.0.variables(), &parts.1);
            }
            StatementKind::Definition(definition) => {
                self.problems.extend(lost_changes::in_procedure(
                    definition,
                    &self.callees,
                    self.sources,
                ));
                self.block(definition.parameter_names(), &definition.body);
            }
            StatementKind::Answer(answer) => self.section(&answer.1),
            StatementKind::Exercise(exercise) => {
                let bodies = exercise.fields.iter().filter_map(|field| field.kind.body());
                bodies.for_each(|body| self.section(body));
            }
            _ => {}
        }
        if let Some(innermost) = self.blocks.last_mut() {
            innermost.extend(statement.declared().iter().map(|name| &*name.text));
        }
    }

    /// An answer or a field carries on the top level, and is no inner block.
    fn section(&mut self, statements: &'a [Statement]) {
        let outer = std::mem::replace(&mut self.blocks, vec![FxHashSet::default()]);
        statements.iter().for_each(|statement| self.statement(statement));
        self.blocks = outer;
    }

    /// In an inner block, a name that its own `let` reads can only be an outer variable.
    fn declaration(&mut self, statement: &Statement, value: &Expression) {
        let [_, .., innermost] = self.blocks.as_slice() else { return };
        let is_copy = matches!(value.kind, ExpressionKind::Variable(_));
        let is_shadow = |name: &&Name| value.reads(&name.text) && !innermost.contains(&*name.text);
        let names = statement.declared();
        let Some(name) = names.iter().find(is_shadow).filter(|_| !is_copy) else { return };
        // Without its `let`, a name that is new would be unknown.
        self.shadowed(statement, name, names.iter().all(|name| value.reads(&name.text)));
    }

    /// Warns of a `let` that hides `name`, and offers the statement without the word if it `can_assign`.
    fn shadowed(&mut self, statement: &Statement, name: &Name, can_assign: bool) {
        let span = statement.span;
        let rewrite = can_assign.then(|| {
            let replacement = self.sources.text(statement.declared()[0].span.to(span)).to_owned();
            Advice::Rewrite(Edit { span, replacement })
        });
        let cause = Lint::Shadowed { name: clip(&name.text) };
        self.problems.push(cause.at(span).advised(rewrite));
    }
}

fn empty_range(loop_kind: &LoopKind, sources: &Sources) -> Option<Problem> {
    let LoopKind::Range { first, last, step, .. } = loop_kind else { return None };
    let span = first.span.to(last.span);
    let end = number(last)?;
    match (number(first), step.as_ref().map(number)) {
        (Some(start), Some(Some(1..))) if start > end => Some(Lint::CountsUp.at(span)),
        (Some(start), Some(Some(..=-1))) if start < end => Some(Lint::CountsDown.at(span)),
        (start, None) if start.map_or(end == 0 && is_last_index(first), |start| start > end) => {
            let replacement = format!("{} by -1", sources.text(span));
            Some(Lint::CountsUp.at(span).advised(Advice::Rewrite(Edit { span, replacement })))
        }
        _ => None,
    }
}

fn number(expression: &Expression) -> Option<i64> {
    if let ExpressionKind::Integer(number) = expression.kind { Some(number) } else { None }
}

/// Whether it is `len(…) - 1`.
fn is_last_index(expression: &Expression) -> bool {
    let ExpressionKind::Arithmetic(Arithmetic::Subtract, pair) = &expression.kind else {
        return false;
    };
    number(&pair[1]) == Some(1)
        && matches!(&pair[0].kind, ExpressionKind::Call(call) if &*call.name.text == "len")
}
