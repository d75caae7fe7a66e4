//! The tree of a `puzzle` block, and how its fields are built.

use std::sync::Arc;

use strum::VariantNames;

use super::command::claim;
use super::error::SyntaxError;
use super::expression::{expressions, first_expression};
use super::grammar::{Node, Rule};
use super::literal;
use super::tree::{Block, Claim, Expression, Name, Statement, WrittenLayout};
use crate::diagnostic::{Advice, Locate, Problem};
use crate::engine::{Holds, Look};
use crate::source::Span;
use crate::text::{Backticked, Series, clip, closest};

#[derive(Clone, Debug)]
pub struct PuzzleBlock {
    pub name: Name,
    pub fields: Vec<PuzzleField>,
}

#[derive(Clone, Debug)]
pub struct PuzzleField {
    pub kind: PuzzleFieldKind,
    pub span: Span,
}

#[derive(Clone, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum PuzzleFieldKind {
    About(String),
    Look(Look),
    Names(Vec<String>),
    Holds(Holds),
    Start(Arc<WrittenLayout>),
    Action(ActionBlock),
    Goal(Claim),
    Bound(Expression),
    /// A `def`, or a field that could not be read.
    Statement(Statement),
}

#[derive(Clone, Debug)]
pub struct ActionBlock {
    pub name: Name,
    pub parameters: Vec<ActionParameter>,
    pub body: Block,
}

#[derive(Clone, Debug)]
pub struct ActionParameter {
    pub name: Name,
    /// Its first value and its last. Without them, it runs over the stacks.
    pub range: Option<[Expression; 2]>,
}

impl PuzzleBlock {
    pub fn actions(&self) -> impl Iterator<Item = &ActionBlock> + Clone {
        self.fields.iter().filter_map(|field| match &field.kind {
            PuzzleFieldKind::Action(action) => Some(action),
            _ => None,
        })
    }

    /// Its `def`s, and the fields that could not be read.
    pub fn statements(&self) -> impl Iterator<Item = &Statement> + Clone {
        self.fields.iter().filter_map(|field| match &field.kind {
            PuzzleFieldKind::Statement(statement) => Some(statement),
            _ => None,
        })
    }
}

/// The field that a clause other than a `def` states. An action's block is left empty.
pub(super) fn field(node: &Node) -> Result<PuzzleFieldKind, Problem> {
    Ok(match node.keyword() {
        Rule::word_about => PuzzleFieldKind::About(literal::text(&node.required(Rule::text))?),
        Rule::word_look => PuzzleFieldKind::Look(look(&node.required(Rule::word))?),
        Rule::word_names => {
            let names = node.all(Rule::text).map(|text| literal::text(&text));
            PuzzleFieldKind::Names(names.collect::<Result<_, _>>()?)
        }
        Rule::word_holds => PuzzleFieldKind::Holds(holds(node)?),
        Rule::word_start => PuzzleFieldKind::Start(literal::layout(&node.required(Rule::layout))?),
        Rule::word_bound => PuzzleFieldKind::Bound(first_expression(node)?),
        Rule::word_goal if node.has(Rule::expression) && !node.has(Rule::word_from) => {
            PuzzleFieldKind::Goal(*claim(node)?)
        }
        Rule::word_goal => return Err(SyntaxError::PuzzleRows.at(node.span())),
        Rule::word_action => PuzzleFieldKind::Action(action(node)?),
        other => unreachable!("the field {other:?} is in the grammar but is not built"),
    })
}

fn look(word: &Node) -> Result<Look, Problem> {
    word.text().parse().map_err(|_| {
        let names = Look::VARIANTS.iter().copied();
        let spelling = closest(word.text(), names.clone()).map(Advice::spelling);
        let looks = Series::all(names.map(Backticked));
        SyntaxError::UnknownLook { word: clip(word.text()), looks }
            .at(word.span())
            .advised(spelling)
    })
}

fn holds(node: &Node) -> Result<Holds, Problem> {
    let limits = node.all(Rule::number).map(|number| literal::integer(&number));
    let limits = limits.collect::<Result<Vec<_>, _>>()?;
    let is_list = node.has(Rule::open_square);
    if is_list { Holds::listed(&limits) } else { Holds::each(limits[0]) }
        .map_err(|error| error.at(node.span()))
}

fn action(node: &Node) -> Result<ActionBlock, Problem> {
    let parameter = |choice: Node| {
        let range = expressions(&choice)?.try_into().ok();
        Ok(ActionParameter { name: choice.required(Rule::name).name(), range })
    };
    Ok(ActionBlock {
        name: node.required(Rule::name).name(),
        parameters: node.all(Rule::choice).map(parameter).collect::<Result<_, Problem>>()?,
        body: Block::new(),
    })
}
