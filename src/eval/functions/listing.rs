//! The lists that functions make of a board or a map. One item, or the length, can be had without
//! making the list.

use crate::compile::instruction::Part;
use crate::engine::{Board, Form, Game, Piece};
use crate::eval::Value;
use crate::eval::budget::Budget;
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::list::place;
use crate::eval::map::Map;
use crate::eval::memory::OVERHEAD;
use crate::vocabulary::GeneralFunction;

/// A list that has not been made yet.
#[derive(Clone, Copy)]
pub enum Listing<'a> {
    Pieces(&'a Board, &'a [Piece]),
    Rows(&'a Board),
    History(&'a Game),
    /// Of `keys`, `values` or `items`.
    Map(&'a Map, GeneralFunction),
}

impl Listing<'_> {
    /// Makes the list.
    pub fn whole(self, budget: &mut Budget) -> Fallible<Value> {
        let length = self.length(budget)?;
        budget.copy::<Value>(length)?;
        let mut items = Vec::with_capacity(length);
        match self {
            Self::Pieces(board, pieces) => {
                budget.spend(1)?;
                for &piece in pieces {
                    items.push(Value::of_label(&board.label(piece), budget)?);
                }
            }
            Self::Rows(board) => {
                for (_, row) in board.shown_rows() {
                    items.push(Listing::Pieces(board, row).whole(budget)?);
                }
            }
            Self::History(game) => {
                // Each move is a list of two at least, so what cannot fit is refused before any is made.
                budget.reserve(length * (OVERHEAD + 3 * size_of::<Value>()))?;
                for place in 0..length {
                    items.push(played(game, place, budget)?);
                }
            }
            Self::Map(map, function) => {
                for (key, value) in map.pairs() {
                    items.push(of_pair([key.value, value], function, budget)?);
                }
            }
        }
        Value::list(items)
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
            Self::Pieces(board, pieces) => Value::of_label(&board.label(pieces[place]), budget),
            Self::Rows(board) => Listing::Pieces(board, shown_row(board, place)).select(
                inner,
                operand + 1,
                part,
                budget,
            ),
            Self::History(game) => played(game, place, budget),
            Self::Map(map, function) => of_pair(map.nth(place, budget)?, function, budget),
        }
    }

    fn length(self, budget: &mut Budget) -> Fallible<usize> {
        Ok(match self {
            Self::Pieces(_, pieces) => pieces.len(),
            Self::Rows(board) if board.puzzle().numbers_rows() => board.rows().len(),
            Self::Rows(board) => {
                let shown = board.shown_rows().count();
                budget.spend(board.rows().len() / ROWS_PER_STEP).map(|()| shown)?
            }
            Self::History(game) => game.history().len(),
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
fn played(game: &Game, place: usize, budget: &mut Budget) -> Fallible<Value> {
    let played = game.board().written(game.history()[place]);
    let [source, target] = &played.operands;
    let source = Value::of_label(source, budget)?;
    let target = Value::of_label(target, budget)?;
    let (verb, place) = played.form.words();
    let parts = match played.form {
        Form::Peg => vec![source, target],
        Form::Block(..) => vec![verb.to_owned().into(), source, place.to_owned().into(), target],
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
