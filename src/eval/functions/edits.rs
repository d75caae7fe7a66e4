//! `take` and `put`, with which an action changes the board.

use smallvec::SmallVec;

use crate::engine::{Draft, Piece, Refusal};
use crate::eval::access::{BoardView, PieceValues};
use crate::eval::budget::Budget;
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::messages::Kind;
use crate::eval::puzzle::ActionError;
use crate::eval::value::Value;
use crate::limits;
use crate::vocabulary::EditFunction;

/// One call's change to a board.
pub struct BoardEdit<'a, 'b> {
    pub draft: &'a mut Draft<'b>,
    pub values: &'a PieceValues,
    pub budget: &'a mut Budget,
    /// Where it notes why it refuses the move.
    pub refusal: &'a mut Option<Refusal>,
}

impl BoardEdit<'_, '_> {
    /// What the call gives, unless it refuses the move.
    #[inline(always)]
    pub fn apply(self, function: EditFunction, arguments: &[Value]) -> Fallible<Option<Value>> {
        self.budget.spend(1)?;
        let number = arguments[0].integer().in_operand(0)?;
        let stack = self.draft.board().row_index(number).in_operand(0)?;
        match function {
            EditFunction::Put => self.put(stack, &arguments[1]),
            EditFunction::Take => {
                self.take(stack, arguments.get(1).map(count).transpose().in_operand(1)?)
            }
        }
    }

    #[inline(always)]
    fn take(self, stack: usize, count: Option<usize>) -> Fallible<Option<Value>> {
        let (board, pieces) = match self.draft.take(stack, count.unwrap_or(1)) {
            Ok(taken) => taken,
            Err(refusal) => {
                *self.refusal = Some(refusal);
                return Ok(None);
            }
        };
        let view = BoardView { board, history: &[], values: self.values };
        match count {
            None => view.value(pieces[0], self.budget).map(Some),
            Some(_) => view.list(pieces, self.budget).map(Some),
        }
    }

    #[inline(always)]
    fn put(mut self, stack: usize, value: &Value) -> Fallible<Option<Value>> {
        let outcome = if let Value::List(list) = value {
            self.budget.spend(list.items().len())?;
            let mut pieces = SmallVec::<[Piece; 64]>::from_elem(0, list.items().len());
            for (item, place) in list.items().iter().zip(&mut pieces) {
                *place = self.piece(item)?;
            }
            self.draft.put(stack, &pieces)
        } else {
            let piece = self.piece(value)?;
            self.draft.put(stack, &[piece])
        };
        if self.draft.board().pieces() > limits::BALLS {
            return Err(ActionError::ManyPieces.into());
        }
        let Err(refusal) = outcome else { return Ok(Some(Value::Unset)) };
        *self.refusal = Some(refusal);
        Ok(None)
    }

    #[inline(always)]
    fn piece(&mut self, value: &Value) -> Fallible<Piece> {
        match value {
            Value::Integer(number) => Ok(self.draft.numbered(*number)),
            Value::Text(name) => {
                self.budget.spend(name.as_str().len()).map(|()| self.draft.named(name.as_str()))
            }
            _ => Err(value.is_not(Kind::Piece, None)).in_operand(1),
        }
    }
}

fn count(value: &Value) -> Fallible<usize> {
    match value.integer()? {
        found @ ..0 => Err(ActionError::NegativeCount { found }.into()),
        count => Ok(usize::try_from(count).unwrap_or(usize::MAX)),
    }
}
