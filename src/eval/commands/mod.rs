//! Carries out commands, once their effect has been checked against the permissions.

mod actions;
mod boards;
mod files;
mod goals;
mod moves;
mod output;
mod plans;

use std::rc::Rc;

use super::fault::{Fallible, InOperand};
use super::game_state::Condition;
use super::machine::PlacedOperation;
use super::messages::Effect;
use super::session::Printout;
use super::{Ending, Evaluator, RunError, Scope, Value};
use crate::compile::program::Operation;
use crate::diagnostic::Locate;
use crate::host::Remark;
use crate::source::Span;
use crate::syntax::tree::{Action, Role};

/// A command's arguments, by role.
#[derive(Clone, Copy)]
struct Arguments<'a> {
    values: &'a [Value],
    roles: &'a [Role],
    /// The whole statement.
    span: Span,
    /// The scope that it is written in.
    scope: &'a Scope,
}

impl Arguments<'_> {
    fn place(self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&other| other == role)
    }

    fn integer(self, role: Role) -> Fallible<Option<i64>> {
        self.place(role).map(|place| self.values[place].integer().in_operand(place)).transpose()
    }

    /// An argument that the grammar does not make optional.
    fn required(self, role: Role) -> Fallible<i64> {
        self.integer(role).map(Option::unwrap_or_default)
    }

    /// How many moves `undo` or `step` is about.
    fn times(self) -> Fallible<usize> {
        let found = self.integer(Role::Main)?.unwrap_or(1);
        usize::try_from(found).map_err(|_| RunError::NegativeMoves { found }).in_operand(0)
    }
}

impl Evaluator<'_> {
    pub(super) fn execute(
        &mut self,
        (operation, span): &PlacedOperation,
        values: &[Value],
        scope: &Scope,
    ) -> Fallible<Ending> {
        self.session.permissions.check(Effect::of(operation))?;
        self.session.budget.spend(1)?;
        self.session.count_memory();
        let ending = self.perform(operation, *span, values, scope);
        self.session.count_memory();
        ending
    }

    fn perform(
        &mut self,
        operation: &Operation,
        span: Span,
        values: &[Value],
        scope: &Scope,
    ) -> Fallible<Ending> {
        match *operation {
            Operation::Command(ref action, ref roles) => {
                let arguments = Arguments { values, roles, span, scope };
                if !action.only_shows() {
                    return self.command(action, arguments);
                }
                self.show_within_limit(action, arguments)
            }
            Operation::Condition(claim) => {
                let condition = Condition { scope: scope.clone(), claim, kept: values.to_vec() };
                self.set_goal(None, Some(Rc::new(condition)))
            }
            Operation::Unmet { compared, subject } => self.unmet(compared, subject, values),
            Operation::Echo => self.echo(&values[0]),
        }?;
        Ok(Ending::Finished)
    }

    /// Past an answer's limit on output, a command that only shows does nothing, so that a `print`
    /// which was left in costs neither memory nor many steps.
    fn show_within_limit(&mut self, action: &Action, arguments: Arguments) -> Fallible {
        if self.session.budget.dropped_past().is_some() {
            return Ok(());
        }
        self.command(action, arguments)?;
        if let Some(limit) = self.session.budget.dropped_past() {
            self.session.printed = Printout::Cut { limit };
            let warning = RunError::OutputDropped { limit }.at(arguments.span);
            self.host.remark(Remark::Report(&self.session.report(warning)));
        }
        Ok(())
    }

    fn command(&mut self, action: &Action, arguments: Arguments) -> Fallible<Ending> {
        match action {
            Action::SetUp(setup) => self.open(setup, arguments),
            Action::Do(name) => self.do_action(name, arguments),
            Action::DoFrom => self.do_listed(arguments),
            Action::Goal(rows) => self.row_goal(rows, arguments),
            Action::Expect(layout) => self.expect_rows(layout),
            Action::Plan { play, puzzle, method } => self.plan(*play, *puzzle, *method, arguments),
            Action::Hint => Ok(self.hint()?),
            Action::Explain => self.explain(),
            Action::Undo => self.undo(Some(arguments.times()?)),
            Action::Reset => self.undo(None),
            Action::Step => self.step_as_typed(arguments.times()?),
            Action::Show => self.show(),
            Action::ShowRows => self.show_rows(),
            Action::ShowMoves => self.show_moves(),
            Action::ShowPlan => self.show_plan(),
            Action::Animate => self.animate(),
            Action::Print => self.print(arguments.values),
            Action::Load => return self.load(arguments),
            Action::LoadMoves => self.load_moves(arguments),
            Action::Save => self.save(&self.path(arguments)?),
            Action::Help(word) => self.help(word.as_ref(), arguments.scope),
            Action::Quit => return Ok(Ending::Quit),
        }?;
        Ok(Ending::Finished)
    }
}
