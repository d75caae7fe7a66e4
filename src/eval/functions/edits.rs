//! `take` and `put`, with which an action changes the board.

use smallvec::SmallVec;

use super::listing::Listing;
use crate::engine::{Draft, Piece, Refusal};
use crate::eval::access::{BoardView, PieceValues};
use crate::eval::budget::Budget;
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::messages::Kind;
use crate::eval::puzzle::ActionError;
use crate::eval::value::Value;
use crate::limits;
use crate::vocabulary::EditFunction;

/// What a call gives, unless it refuses the move.
#[inline]
pub fn edit(
    function: EditFunction,
    arguments: &[Value],
    (draft, values): (&mut Draft, &PieceValues),
    budget: &mut Budget,
) -> Fallible<Result<Value, Refusal>> {
    budget.spend(1)?;
    let stack = draft.board().row_index(arguments[0].integer().in_operand(0)?).in_operand(0)?;
    if function == EditFunction::Put {
        return Ok(put(stack, &arguments[1], draft, budget)?.map(|()| Value::Unset));
    }
    let count = arguments.get(1).map(count).transpose().in_operand(1)?;
    let (board, pieces) = match draft.take(stack, count.unwrap_or(1)) {
        Ok(taken) => taken,
        Err(refusal) => return Ok(Err(refusal)),
    };
    let view = BoardView { board, history: &[], values };
    match count {
        None => view.value(pieces[0], budget).map(Ok),
        Some(_) => Listing::Pieces(view, pieces).whole(budget).map(Ok),
    }
}

fn count(value: &Value) -> Fallible<usize> {
    match value.integer()? {
        found @ ..0 => Err(ActionError::NegativeCount { found }.into()),
        count => Ok(usize::try_from(count).unwrap_or(usize::MAX)),
    }
}

#[inline]
fn put(
    stack: usize,
    value: &Value,
    draft: &mut Draft,
    budget: &mut Budget,
) -> Fallible<Result<(), Refusal>> {
    let outcome = if let Value::List(list) = value {
        budget.spend(list.items().len())?;
        let mut pieces = SmallVec::<[Piece; 64]>::from_elem(0, list.items().len());
        for (item, place) in list.items().iter().zip(&mut pieces) {
            *place = piece(item, draft, budget)?;
        }
        draft.put(stack, &pieces)
    } else {
        let piece = piece(value, draft, budget)?;
        draft.put(stack, &[piece])
    };
    if draft.board().pieces() > limits::BALLS {
        return Err(ActionError::ManyPieces.into());
    }
    Ok(outcome)
}

#[inline(always)]
fn piece(value: &Value, draft: &mut Draft, budget: &mut Budget) -> Fallible<Piece> {
    match value {
        Value::Integer(number) => Ok(draft.numbered(*number)),
        Value::Text(name) => budget.spend(name.as_str().len()).map(|()| draft.named(name.as_str())),
        _ => Err(value.is_not(Kind::Piece, None)).in_operand(1),
    }
}
