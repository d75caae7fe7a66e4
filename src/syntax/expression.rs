//! Builds expressions, giving the operators their precedence.

use std::sync::LazyLock;

use pest::pratt_parser::{Assoc, Op, PrattParser};

use super::grammar::{Node, Rule};
use super::known_mistakes::container;
use super::tree::{
    Arithmetic, Call, Comparison, Comprehension, Expression, ExpressionKind, LoopKind, Qualifier,
};
use super::{SyntaxError, literal};
use crate::diagnostic::{Locate, Problem};
use crate::limits;
use crate::source::Span;

type Built = Result<Expression, Problem>;

/// Loosest first.
static PRECEDENCE: LazyLock<PrattParser<Rule>> = LazyLock::new(|| {
    use Rule::*;
    let binary = |rule| Op::infix(rule, Assoc::Left);
    let comparisons = [unequal, less, at_most, greater, at_least, member, not_member];
    PrattParser::new()
        .op(binary(word_or))
        .op(binary(word_and))
        .op(Op::prefix(word_not))
        .op(comparisons.into_iter().fold(binary(equal), |all, rule| all | binary(rule)))
        .op(binary(add) | binary(subtract))
        .op(binary(multiply) | binary(divide) | binary(remainder))
        .op(Op::prefix(negate))
        .op(Op::postfix(index))
});

/// The expression of an `expression` node.
pub fn expression(node: &Node) -> Built {
    nested(node, 0)
}

/// The first expression directly inside `node`.
pub fn first_expression(node: &Node) -> Built {
    expression(&node.required(Rule::expression))
}

/// The expression at `place` among those directly inside `node`, if there is one.
pub fn optional_expression(node: &Node, place: usize) -> Result<Option<Expression>, Problem> {
    node.all(Rule::expression).nth(place).as_ref().map(expression).transpose()
}

/// Each expression directly inside `node`.
pub fn expressions(node: &Node) -> Result<Vec<Expression>, Problem> {
    inside(node, 0)
}

/// The call of a `call` node.
pub fn call(node: &Node, depth: usize) -> Result<Call, Problem> {
    Ok(Call { name: node.required(Rule::name).name(), arguments: inside(node, depth)? })
}

/// What the head of a loop, or a comprehension's `for`, goes through.
pub fn loop_kind(node: &Node, depth: usize) -> Result<LoopKind, Problem> {
    let mut values = inside(node, depth)?.into_iter();
    let first = values.next().expect("the grammar gives every loop an expression");
    Ok(match (node.find(Rule::name), values.next()) {
        (None, _) if node.rule() == Rule::while_head => LoopKind::While(first),
        (None, _) => LoopKind::Times(first),
        (Some(_), None) => LoopKind::Each(node.names(), first),
        (Some(variable), Some(last)) => {
            LoopKind::Range { variable: variable.name(), first, last, step: values.next() }
        }
    })
}

/// Each qualifier nests what follows it, as a block would.
fn comprehension(list: &Node, depth: usize) -> Result<Comprehension, Problem> {
    let is_qualifier = |node: &Node| matches!(node.rule(), Rule::for_head | Rule::if_head);
    let depth = depth + list.children().filter(is_qualifier).count();
    let mut values = inside(list, depth)?;
    let qualifier = |node: Node| match node.rule() {
        Rule::for_head => {
            let loop_kind = loop_kind(&node, depth)?;
            let ends = loop_kind.expressions().map(|value| value.span);
            let span = ends.fold(node.required(Rule::word_for).span(), Span::to);
            Ok(Qualifier::For(loop_kind, span))
        }
        _ => nested(&node.required(Rule::expression), depth).map(Qualifier::If),
    };
    Ok(Comprehension {
        item: values.pop().expect("the grammar gives a comprehension its item"),
        key: values.pop(),
        qualifiers: list
            .children()
            .filter(is_qualifier)
            .map(qualifier)
            .collect::<Result<_, _>>()?,
    })
}

fn inside(node: &Node, depth: usize) -> Result<Vec<Expression>, Problem> {
    node.all(Rule::expression).map(|child| nested(&child, depth)).collect()
}

/// `depth` bounds the height of the tree above `node`, so that no walk can overflow the stack.
fn nested(node: &Node, depth: usize) -> Built {
    let depth = depth + node.children().filter(|child| is_operator(child.rule())).count();
    if depth > limits::NESTING {
        return Err(SyntaxError::TooDeep.at(node.span()));
    }
    PRECEDENCE
        .map_primary(|pair| primary(&node.sibling(pair), depth + 1))
        .map_prefix(|pair, operand| Ok(prefixed(&node.sibling(pair), operand?)))
        .map_postfix(|list, pair| indexed(list?, &node.sibling(pair), depth))
        .map_infix(|left, pair, right| joined(&node.sibling(pair), [left?, right?]))
        .parse(node.pair.clone().into_inner())
}

fn is_operator(rule: Rule) -> bool {
    use Rule::*;
    !matches!(rule, number | least | text | word_true | word_false | call | name | list | group)
}

fn primary(node: &Node, depth: usize) -> Built {
    let kind = match node.rule() {
        Rule::number | Rule::least => ExpressionKind::Integer(literal::integer(node)?),
        Rule::text => ExpressionKind::Text(literal::text(node)?.into()),
        Rule::word_true => ExpressionKind::Boolean(true),
        Rule::word_false => ExpressionKind::Boolean(false),
        Rule::call => ExpressionKind::Call(Box::new(call(node, depth)?)),
        Rule::list if node.has(Rule::for_head) => {
            ExpressionKind::Comprehension(Box::new(comprehension(node, depth)?))
        }
        Rule::list if node.has(Rule::colon) => ExpressionKind::Map(inside(node, depth)?.into()),
        Rule::list => ExpressionKind::List(inside(node, depth)?.into()),
        Rule::group => nested(&node.required(Rule::expression), depth)?.kind,
        Rule::name => ExpressionKind::Variable(node.text().into()),
        other => unreachable!("the operand {other:?} is in the grammar but is not built"),
    };
    Ok(Expression { kind, span: node.span() })
}

fn prefixed(operator: &Node, operand: Expression) -> Expression {
    let span = operator.span().to(operand.span);
    let kind = match (operator.rule(), &operand.kind) {
        (Rule::word_not, _) => ExpressionKind::Not(Box::new(operand)),
        (_, ExpressionKind::Integer(number)) if let Some(negative) = number.checked_neg() => {
            ExpressionKind::Integer(negative)
        }
        _ => ExpressionKind::Negate(Box::new(operand)),
    };
    Expression { kind, span }
}

fn indexed(list: Expression, index: &Node, depth: usize) -> Built {
    let span = list.span.to(index.span());
    let index = nested(&index.required(Rule::expression), depth)?;
    Ok(Expression { kind: ExpressionKind::Index(Box::new([list, index])), span })
}

fn joined(operator: &Node, operands: [Expression; 2]) -> Built {
    let span = operands[0].span.to(operands[1].span);
    let operands = Box::new(operands);
    let kind = match operator.rule() {
        Rule::word_or => ExpressionKind::Or(operands),
        Rule::word_and => ExpressionKind::And(operands),
        Rule::add => ExpressionKind::Arithmetic(Arithmetic::Add, operands),
        Rule::subtract => ExpressionKind::Arithmetic(Arithmetic::Subtract, operands),
        Rule::multiply => ExpressionKind::Arithmetic(Arithmetic::Multiply, operands),
        Rule::divide => ExpressionKind::Arithmetic(Arithmetic::Divide, operands),
        Rule::remainder => ExpressionKind::Arithmetic(Arithmetic::Remainder, operands),
        _ if is_bare_comparison(&operands[0]) => {
            let first = operands[0].parts().next().and_then(Expression::variable);
            let problem =
                first.and_then(container).unwrap_or(SyntaxError::ChainedComparison.into());
            return Err(problem.at(span));
        }
        rule => ExpressionKind::Compare(comparison(rule), operands),
    };
    Ok(Expression { kind, span })
}

/// Brackets would have widened its span.
fn is_bare_comparison(expression: &Expression) -> bool {
    matches!(&expression.kind, ExpressionKind::Compare(_, sides) if sides[0].span.to(sides[1].span) == expression.span)
}

fn comparison(rule: Rule) -> Comparison {
    match rule {
        Rule::equal => Comparison::Equal,
        Rule::unequal => Comparison::Unequal,
        Rule::less => Comparison::Less,
        Rule::at_most => Comparison::AtMost,
        Rule::greater => Comparison::Greater,
        Rule::at_least => Comparison::AtLeast,
        Rule::member => Comparison::In,
        Rule::not_member => Comparison::NotIn,
        other => unreachable!("the operator {other:?} is in the grammar but is not built"),
    }
}
