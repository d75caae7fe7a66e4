//! Builds the statements that have no block, and the fields of an exercise.

use std::sync::Arc;

use super::expression::{call, expression, expressions, first_expression, optional_expression};
use super::grammar::{Node, Rule};
use super::tree::{
    Action, Arithmetic, Asked, Assignee, Assignment, BoardSetup, Call, ChapterHead, Claim, Command,
    Expression, ExpressionKind, FieldKind, Role, Rows, Statement, StatementKind, SubtaskPoints,
    Targets, Unpacking,
};
use super::{SyntaxError, literal};
use crate::diagnostic::{Advice, Locate, Problem};
use crate::engine::{self, ActionHead, Allowed, Form, MoveForms, Place, Puzzle, Verb};
use crate::source::Span;
use crate::text::{Backticked, Series, clip, closest};
use crate::vocabulary::Method;

pub fn simple_statement(node: &Node) -> Result<StatementKind, Problem> {
    let has_rows = written_rows(node).is_some() || node.has(Rule::word_from);
    Ok(match node.rule() {
        Rule::declaration => declaration(node)?,
        Rule::assignment => assignment(node)?,
        Rule::return_statement if node.has(Rule::expression) => {
            StatementKind::Return(Some(Box::new(several(node)?)))
        }
        Rule::return_statement => StatementKind::Return(None),
        Rule::word_break => StatementKind::Break,
        Rule::word_continue => StatementKind::Continue,
        Rule::expression => StatementKind::Expression(Box::new(expression(node)?)),
        Rule::move_command | Rule::pile_command => {
            let operands =
                expressions(node)?.try_into().expect("the grammar gives a move two operands");
            StatementKind::Move(form(node), operands)
        }
        Rule::goal_command if !has_rows => StatementKind::Goal(claim(node)?),
        Rule::expect_command if !has_rows => StatementKind::Expect(claim(node)?),
        Rule::given_names => StatementKind::Given(node.names().into()),
        Rule::chapter => StatementKind::Chapter(Box::new(chapter(node)?)),
        Rule::import_command => {
            StatementKind::Import(literal::text(&node.required(Rule::text))?.into())
        }
        Rule::do_command if !has_rows => StatementKind::Command(Box::new(do_command(node)?)),
        _ => StatementKind::Command(Box::new(Command {
            action: action(node)?,
            arguments: arguments(node)?,
        })),
    })
}

fn chapter(node: &Node) -> Result<ChapterHead, Problem> {
    let introduction = node.all(Rule::text).nth(1).map(|text| literal::text(&text));
    Ok(ChapterHead {
        title: literal::title(&node.required(Rule::text))?,
        introduction: introduction.transpose()?.unwrap_or_default(),
    })
}

/// `do NAME`, or `do NAME(ARGUMENTS)`.
fn do_command(node: &Node) -> Result<Command, Problem> {
    let Call { name, arguments } = match node.find(Rule::call) {
        Some(written) => call(&written, 0)?,
        None => Call { name: node.required(Rule::name).name(), arguments: Vec::new() },
    };
    let arguments = arguments.into_iter().map(|argument| (Role::Main, argument)).collect();
    Ok(Command { action: Action::Do(name), arguments })
}

fn declaration(node: &Node) -> Result<StatementKind, Problem> {
    let names = node.names();
    let value = several(node)?;
    Ok(match <[_; 1]>::try_from(names) {
        Ok([name]) => StatementKind::Let(Box::new((name, value))),
        Err(names) => {
            StatementKind::Unpack(Box::new(Unpacking { targets: Targets::Declared(names), value }))
        }
    })
}

/// The one expression inside `node`, or else a list of all of them.
fn several(node: &Node) -> Result<Expression, Problem> {
    let mut values = expressions(node)?;
    if values.len() == 1 {
        return Ok(values.remove(0));
    }
    let span = values[0].span.to(values[values.len() - 1].span);
    Ok(Expression { kind: ExpressionKind::List(values.into()), span })
}

fn assignee(node: &Node) -> Result<Assignee, Problem> {
    let indices = node.all(Rule::index).map(|index| first_expression(&index));
    Ok(Assignee {
        name: node.required(Rule::name).name(),
        indices: indices.collect::<Result<_, _>>()?,
    })
}

fn assignment(node: &Node) -> Result<StatementKind, Problem> {
    let operator = node.children().find_map(|child| match child.rule() {
        Rule::add_assign => Some(Arithmetic::Add),
        Rule::subtract_assign => Some(Arithmetic::Subtract),
        Rule::multiply_assign => Some(Arithmetic::Multiply),
        Rule::divide_assign => Some(Arithmetic::Divide),
        Rule::remainder_assign => Some(Arithmetic::Remainder),
        _ => None,
    });
    let assignees = node.all(Rule::target).map(|target| assignee(&target));
    let assignees = assignees.collect::<Result<Vec<_>, _>>()?;
    let value = several(node)?;
    Ok(match <[_; 1]>::try_from(assignees) {
        Ok([assignee]) => StatementKind::Assign(Box::new(Assignment { assignee, operator, value })),
        Err(assignees) => StatementKind::Unpack(Box::new(Unpacking {
            targets: Targets::Assigned(assignees),
            value,
        })),
    })
}

fn form(node: &Node) -> Form {
    let verb = if node.has(Rule::word_pile) { Verb::Pile } else { Verb::Move };
    let place = if node.has(Rule::word_over) { Place::Over } else { Place::Onto };
    if node.has(Rule::word_to) { Form::Peg } else { Form::Block(verb, place) }
}

pub fn claim(node: &Node) -> Result<Box<Claim>, Problem> {
    Ok(Box::new(Claim {
        condition: first_expression(node)?,
        message: optional_expression(node, 1)?,
    }))
}

fn written_rows<'a>(node: &Node<'a>) -> Option<Node<'a>> {
    node.children().find(|child| matches!(child.rule(), Rule::layout | Rule::towers))
}

fn action(node: &Node) -> Result<Action, Problem> {
    let rows = match written_rows(node) {
        Some(layout) => Some(Rows::Written(literal::layout(&layout)?)),
        None => node.has(Rule::word_from).then_some(Rows::Computed),
    };
    Ok(match (node.keyword(), rows) {
        (Rule::word_balls, _)
            if let Some(holds) = node.find(Rule::holds)
                && ball_rule(node) == engine::Rule::Free =>
        {
            return Err(SyntaxError::FreeHolds.at(holds.required(Rule::word_holds).span()));
        }
        (Rule::word_blocks | Rule::word_balls | Rule::word_discs | Rule::word_stacks, rows) => {
            Action::SetUp(setup(node, rows))
        }
        (Rule::word_do, _) => Action::DoFrom,
        (Rule::word_expect, Some(Rows::Written(layout))) => Action::Expect(layout),
        (Rule::word_goal, Some(rows)) => Action::Goal(rows),
        (Rule::word_solve | Rule::word_plan, _) => plan(node)?,
        (Rule::word_hint, _) => Action::Hint,
        (Rule::word_explain, _) => Action::Explain,
        (Rule::word_undo, _) => Action::Undo,
        (Rule::word_redo | Rule::word_step, _) => Action::Step,
        (Rule::word_reset, _) => Action::Reset,
        (Rule::word_show, _) if node.has(Rule::word_rows) => Action::ShowRows,
        (Rule::word_show, _) if node.has(Rule::word_moves) => Action::ShowMoves,
        (Rule::word_show, _) if node.has(Rule::word_plan) => Action::ShowPlan,
        (Rule::word_show, _) => Action::Show,
        (Rule::word_animate, _) => Action::Animate,
        (Rule::word_print, _) => Action::Print,
        (Rule::word_load, _) if node.has(Rule::word_moves) => Action::LoadMoves,
        (Rule::word_load, _) => Action::Load,
        (Rule::word_save, _) => Action::Save,
        (Rule::word_help, _) => Action::Help(match node.find(Rule::text) {
            Some(text) => Some(literal::title(&text)?),
            None => node.find(Rule::word).map(|word| word.name()),
        }),
        (Rule::word_quit | Rule::word_exit, _) => Action::Quit,
        (other, _) => unreachable!("the command {other:?} is in the grammar but is not built"),
    })
}

fn setup(node: &Node, rows: Option<Rows>) -> BoardSetup {
    let is_shuffled = node.has(Rule::word_shuffled);
    match (node.rule(), rows) {
        (Rule::blocks_command, Some(rows)) => BoardSetup::Blocks(rows),
        (Rule::blocks_command, None) if is_shuffled => BoardSetup::ShuffleBlocks,
        (Rule::blocks_command, None) => BoardSetup::BlocksAtHome,
        (Rule::balls_command | Rule::pouring_command, Some(rows)) => {
            BoardSetup::Balls(ball_rule(node), rows)
        }
        (Rule::balls_command | Rule::pouring_command, None) => {
            BoardSetup::DealBalls(ball_rule(node))
        }
        (Rule::discs_command, Some(rows)) => BoardSetup::Discs(rows),
        (Rule::discs_command, None) if is_shuffled => BoardSetup::ShuffleDiscs,
        (Rule::discs_command, None) => BoardSetup::DiscTower,
        (Rule::classic_command, Some(rows)) => BoardSetup::Classic(rows),
        (Rule::classic_command, None) if is_shuffled || node.has(Rule::seed) => {
            BoardSetup::ShuffleClassic
        }
        (Rule::classic_command, None) => BoardSetup::ClassicOnTable,
        (Rule::stacks_command, rows) => {
            BoardSetup::Stacks { puzzle: node.find(Rule::name).map(|name| name.name()), rows }
        }
        (other, _) => unreachable!("the board {other:?} is in the grammar but is not built"),
    }
}

fn ball_rule(node: &Node) -> engine::Rule {
    let named = node.children().find_map(|child| match child.rule() {
        Rule::word_matching => Some(engine::Rule::Matching),
        Rule::word_pouring => Some(engine::Rule::Pouring),
        _ => None,
    });
    named.unwrap_or(engine::Rule::Free)
}

fn plan(node: &Node) -> Result<Action, Problem> {
    if let Some(second) = node.all(Rule::method).nth(1) {
        return Err(SyntaxError::Repeated { word: "using" }.at(second.span()));
    }
    let puzzle = node.children().find_map(|child| match child.rule() {
        Rule::word_balls => Some(Puzzle::Balls),
        Rule::word_blocks => Some(Puzzle::Blocks),
        Rule::word_discs => Some(Puzzle::Discs),
        _ => None,
    });
    let method =
        node.find(Rule::method).map(|option| method(&option.required(Rule::word))).transpose()?;
    Ok(Action::Plan {
        play: node.has(Rule::word_solve),
        puzzle,
        method: method.unwrap_or_default(),
    })
}

fn method(word: &Node) -> Result<Method, Problem> {
    word.text().parse().map_err(|_| {
        let names = <Method as strum::VariantNames>::VARIANTS.iter().copied();
        let spelling = closest(word.text(), names.clone()).map(Advice::spelling);
        let methods = Series::all(names.map(Backticked));
        let cause = SyntaxError::UnknownMethod { word: clip(word.text()), methods };
        cause.at(word.span()).advised(spelling)
    })
}

fn arguments(node: &Node) -> Result<Vec<(Role, Expression)>, Problem> {
    let mut arguments: Vec<(Role, Expression)> = Vec::new();
    let mut plain_role = Role::Main;
    for child in node.children() {
        let option = match child.rule() {
            Rule::spare => Role::Spare,
            Rule::seed => Role::Seed,
            Rule::effort => Role::Effort,
            Rule::holds => Role::Holds,
            Rule::word_by => {
                plain_role = Role::Height;
                continue;
            }
            Rule::expression => {
                arguments.push((plain_role, expression(&child)?));
                continue;
            }
            _ => continue,
        };
        if arguments.iter().any(|(role, _)| *role == option) {
            return Err(SyntaxError::Repeated { word: option.into() }.at(child.span()));
        }
        arguments.push((option, first_expression(&child)?));
    }
    Ok(arguments)
}

/// The field of a clause at `span`. A block that it opens is left empty.
pub fn field(node: &Node, span: Span) -> Result<FieldKind, Problem> {
    let text = || literal::text(&node.required(Rule::text));
    let is_hidden = node.has(Rule::word_hidden);
    let keyword = node.children().map(|child| child.rule()).find(|&rule| rule != Rule::word_hidden);
    Ok(match keyword.expect("every field has its keyword") {
        Rule::word_task => FieldKind::Task(text()?),
        Rule::word_hint => FieldKind::Hint(text()?),
        Rule::word_lesson => FieldKind::Lesson(text()?),
        Rule::word_limit => FieldKind::Limit(first_expression(node)?),
        Rule::word_par => FieldKind::Par(first_expression(node)?),
        Rule::word_steps => FieldKind::Steps(first_expression(node)?),
        Rule::word_statements => FieldKind::Statements(first_expression(node)?),
        Rule::points => FieldKind::Points {
            value: first_expression(&node.required(Rule::points))?,
            is_per_case: node.has(Rule::word_each),
        },
        Rule::word_setup => FieldKind::Setup {
            times: optional_expression(node, 0)?,
            points: subtask_points(node)?,
            body: Vec::new(),
            is_hidden,
        },
        Rule::word_test => FieldKind::Test { body: Vec::new(), is_hidden },
        Rule::word_solution => FieldKind::Solution(Vec::new()),
        Rule::word_asks => {
            let name = node.required(Rule::name).name();
            let may_move = node.has(Rule::word_moves);
            FieldKind::Asks(Asked { name, parameters: node.parameters(), may_move })
        }
        Rule::word_more => FieldKind::MoreCases(subtask_points(node)?),
        Rule::word_planner => FieldKind::PlannerOff,
        Rule::word_rule => FieldKind::Rule(*claim(node)?),
        Rule::word_given => FieldKind::Given(node.names()),
        Rule::word_allow => FieldKind::Allow(allowed(node)),
        Rule::word_goal => FieldKind::Goal(Statement { kind: simple_statement(node)?, span }),
        other => unreachable!("the field {other:?} is in the grammar but is not built"),
    })
}

fn subtask_points(field: &Node) -> Result<Option<SubtaskPoints>, Problem> {
    let Some(clause) = field.all(Rule::points).next() else { return Ok(None) };
    // A node that ends in an expression takes in the blanks after it.
    let start = clause.span().range().start;
    let span = Span::new(clause.span().source, start..start + clause.text().trim_end().len());
    Ok(Some(SubtaskPoints { value: first_expression(&clause)?, span }))
}

fn allowed(field: &Node) -> Allowed {
    let entries = || field.all(Rule::allowed);
    let forms = MoveForms::such_that(|form| entries().any(|entry| covers(&entry, form)));
    let action = |entry: Node| match entry.find(Rule::name) {
        Some(name) => Some(name.name().text),
        None if entry.has(Rule::word_move) && entry.children().count() == 1 => {
            Some(ActionHead::MOVE.into())
        }
        None => None,
    };
    let actions: Arc<[_]> = entries().filter_map(action).collect();
    let names_action = entries().any(|entry| entry.has(Rule::name));
    if forms == MoveForms::ALL && !names_action {
        Allowed::All
    } else {
        Allowed::Only { forms, actions }
    }
}

/// A bare `move` or `pile` covers both of its forms.
fn covers(allowed: &Node, form: Form) -> bool {
    let (verb, place) = form.words();
    allowed
        .children()
        .zip([verb, place])
        .all(|(written, word)| written.text().eq_ignore_ascii_case(word))
}
