//! `do` and `legal()`, and why a puzzle has refused a move.

use super::Arguments;
use crate::diagnostic::{Picture, Problem, Stop};
use crate::engine::{ActionHead, Board, Form, Game, Move, MoveError, StackMoveError};
use crate::eval::evaluator::Evaluator;
use crate::eval::fault::{Blame, Fallible, Fault, InOperand};
use crate::eval::game_space::GameSpace;
use crate::eval::machine::MoveRequest;
use crate::eval::messages::{Kind, TypeTip};
use crate::eval::puzzle::{ActionError, Runner};
use crate::eval::value::Value;
use crate::syntax::tree::Name;

impl Evaluator<'_> {
    /// `do NAME(ARGUMENTS)`.
    pub(super) fn do_action(&mut self, name: &Name, arguments: Arguments) -> Fallible {
        let numbers = arguments.values.iter().enumerate();
        let not_number = |value: &Value| value.is_not(Kind::Number, Some(TypeTip::ActionArgument));
        let numbers = numbers
            .map(|(place, value)| value.integer().map_err(|_| not_number(value)).in_operand(place));
        let numbers = numbers.collect::<Fallible<Vec<_>>>()?;
        let next =
            self.state()?.game.board().read_action(&name.text, &numbers).map_err(|error| {
                let is_name =
                    matches!(error, MoveError::Stack(StackMoveError::NoSuchAction { .. }));
                if is_name { Problem::new(error).at(name.span) } else { Problem::new(error) }
            })?;
        self.play(next, arguments.span)
    }

    /// `do from MOVE`. The move is one value, so any fault of it is marked there.
    pub(super) fn do_listed(&mut self, arguments: Arguments) -> Fallible {
        let listed = &arguments.values[0];
        let not_move = || Fault::from(ActionError::NotMove { found: listed.preview() });
        let request = |form, source: &Value, target: &Value| MoveRequest {
            form,
            operands: [source.clone(), target.clone()],
            are_words: [false; 2],
            span: arguments.span,
        };
        let outcome = match listed.items().unwrap_or_default() {
            [source @ Value::Integer(_), target] => {
                self.play_move(&request(Form::Peg, source, target))
            }
            [Value::Text(verb), source, Value::Text(place), target] => {
                let mut forms = Form::BLOCKS.into_iter().chain([Form::Peg]);
                match forms.find(|form| form.words() == (verb.as_str(), place.as_str())) {
                    Some(form) => self.play_move(&request(form, source, target)),
                    None => Err(not_move()),
                }
            }
            [Value::Text(name), source, target] if name.as_str() == ActionHead::MOVE => {
                self.play_move(&request(Form::Peg, source, target))
            }
            [Value::Text(name), values @ ..] => {
                let name = Name { text: name.as_str().into(), span: arguments.span };
                self.do_action(&name, Arguments { values, ..arguments })
            }
            _ => Err(not_move()),
        };
        outcome.map_err(|fault| fault.blaming(Blame::Operand(0)))
    }

    /// The moves that can be made now.
    pub fn legal_moves(&mut self) -> Result<Vec<Move>, Stop> {
        let (state, budget) = self.state_with_budget(None)?;
        let (game, board) = (&state.game, state.game.board());
        budget.spend(board.pieces() + board.rows().len() + board.kinds())?;
        let copy = if state.rules_read_history() {
            budget.copy::<Move>(game.history().len() + game.queue().len())?;
            game.clone()
        } else {
            game.continued()
        };
        let copy = state.for_trying(copy);
        GameSpace::new(self, copy).legal_moves()
    }

    /// The fault of a move that a puzzle's code has not let through. It is run again to tell why.
    #[cold]
    pub(super) fn refused(&self, next: Move, board: &Board) -> Fault {
        let Some(mut runner) = Runner::for_board(board, self.session.supervisor().clone()) else {
            return StackMoveError::Refused.into();
        };
        if let Err(fault) = runner.check_arguments(next, board) {
            return fault;
        }
        let outcome = Game::new(board.clone()).play_action(next, |mut draft| {
            let is_allowed = runner.perform(next, draft.reborrow());
            Err(is_allowed.and_then(|_| runner.refusal_of(next, draft)))
        });
        match outcome {
            Err(Ok(refusal)) => refusal.with_picture(Picture::Whole(board.clone())).into(),
            Err(Err(fault)) => runner.fault_of(fault, next, board).into(),
            Ok(()) => StackMoveError::Refused.into(),
        }
    }
}
