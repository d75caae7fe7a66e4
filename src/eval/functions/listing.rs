//! The lists that functions make of a board or a map. One item, or the length, can be had without
//! making the list.

use crate::compile::instruction::Part;
use crate::engine::{Board, Form, Piece, WrittenMove};
use crate::eval::Value;
use crate::eval::access::BoardView;
use crate::eval::budget::Budget;
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::list::place;
use crate::eval::map::Map;
use crate::eval::memory::OVERHEAD;
use crate::vocabulary::GeneralFunction;

/// A list that has not been made yet.
#[derive(Clone, Copy)]
pub enum Listing<'a> {
    Pieces(BoardView<'a>, &'a [Piece]),
    Rows(BoardView<'a>),
    History(BoardView<'a>),
    /// Of `keys`, `values` or `items`.
    Map(&'a Map, GeneralFunction),
}

impl Listing<'_> {
    /// Makes the list.
    pub fn whole(self, budget: &mut Budget) -> Fallible<Value> {
        let mut items;
        match self {
            Self::Pieces(view, pieces) => return view.list(pieces, budget),
            Self::Rows(view) => {
                items = self.room(budget)?;
                for (_, row) in view.board.shown_rows() {
                    items.push(view.list(row, budget)?);
                }
            }
            Self::History(view) => {
                items = self.room(budget)?;
                let length = view.history.len();
                // Each move is a list of two at least, so what cannot fit is refused before any is made.
                budget.reserve(length * (OVERHEAD + 3 * size_of::<Value>()))?;
                for place in 0..length {
                    items.push(played(view, place, budget)?);
                }
            }
            Self::Map(map, function) => {
                items = self.room(budget)?;
                for (key, value) in map.pairs() {
                    items.push(of_pair([key.value, value], function, budget)?);
                }
            }
        }
        Value::list(items)
    }

    /// Room for the items, paid for.
    fn room(self, budget: &mut Budget) -> Fallible<Vec<Value>> {
        let length = self.length(budget)?;
        budget.copy::<Value>(length).map(|()| Vec::with_capacity(length))
    }

    /// A part of what `indices` lead to. The first of them is the instruction's `operand`.
    pub fn select(
        self,
        indices: &[Value],
        operand: usize,
        part: Part,
        budget: &mut Budget,
    ) -> Fallible<Value> {
        let Some((index, inner)) = indices.split_first() else {
            return if part == Part::Length {
                self.length(budget).map(Value::from)
            } else {
                self.whole(budget)
            };
        };
        let index = index.integer().in_operand(operand)?;
        let place = place(index, self.length(budget)?).in_operand(operand)?;
        match self {
            Self::Pieces(view, pieces) => view.value(pieces[place], budget),
            Self::Rows(view) => Listing::Pieces(view, shown_row(view.board, place)).select(
                inner,
                operand + 1,
                part,
                budget,
            ),
            Self::History(view) => played(view, place, budget),
            Self::Map(map, function) => of_pair(map.nth(place, budget)?, function, budget),
        }
    }

    fn length(self, budget: &mut Budget) -> Fallible<usize> {
        Ok(match self {
            Self::Pieces(_, pieces) => pieces.len(),
            Self::Rows(BoardView { board, .. }) if board.puzzle().numbers_rows() => {
                board.rows().len()
            }
            Self::Rows(BoardView { board, .. }) => {
                let shown = board.shown_rows().count();
                budget.spend(board.rows().len() / ROWS_PER_STEP).map(|()| shown)?
            }
            Self::History(view) => view.history.len(),
            Self::Map(map, _) => map.length(),
        })
    }
}

/// How many rows can be looked at in the time of one step.
const ROWS_PER_STEP: usize = 8;

/// Where rows have no numbers, the empty ones are not shown.
fn shown_row(board: &Board, place: usize) -> &[Piece] {
    if board.puzzle().numbers_rows() {
        return &board.rows()[place];
    }
    board.shown_rows().nth(place).map_or(&[], |(_, row)| row)
}

/// The move at a place of the history, as a list.
fn played(view: BoardView, place: usize, budget: &mut Budget) -> Fallible<Value> {
    of_move(&view.board.written(view.history[place]), budget)
}

/// A move as a list: `[1, 3]`, `["move", 3, "onto", 5]` or `["flip", 3]`.
pub fn of_move(written: &WrittenMove, budget: &mut Budget) -> Fallible<Value> {
    let parts = match written {
        WrittenMove::Move { form, operands: [source, target] } => {
            let source = Value::of_label(source, budget)?;
            let target = Value::of_label(target, budget)?;
            let (verb, place) = form.words();
            match form {
                Form::Peg => vec![source, target],
                _ => vec![verb.to_owned().into(), source, place.to_owned().into(), target],
            }
        }
        WrittenMove::Action { name, arguments } => {
            budget.copy::<u8>(name.len())?;
            let arguments = arguments.iter().copied().map(Value::Integer);
            std::iter::once(name.to_string().into()).chain(arguments).collect()
        }
    };
    budget.copy::<Value>(parts.len())?;
    Value::list(parts)
}

fn of_pair(
    [key, value]: [&Value; 2],
    function: GeneralFunction,
    budget: &mut Budget,
) -> Fallible<Value> {
    match function {
        GeneralFunction::Keys => Ok(key.clone()),
        GeneralFunction::Values => Ok(value.clone()),
        _ => Value::pair(key.clone(), value.clone(), budget),
    }
}
