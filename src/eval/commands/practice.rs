//! Hands commands the table, and supplies a practice board until a script has set one up.

use crate::engine::{Form, Game, Puzzle};
use crate::eval::budget::Budget;
use crate::eval::fault::Fallible;
use crate::eval::words::RunNote;
use crate::eval::{Evaluator, Permissions, RunError, Table};

impl Evaluator<'_> {
    /// The table, for a command that suits any board.
    pub(in crate::eval) fn table(&mut self) -> Fallible<&mut Table> {
        Ok(self.table_with_budget(None)?.0)
    }

    /// The table, which must hold `wanted`. If there is none, it is a practice board.
    pub(in crate::eval) fn table_with_budget(
        &mut self,
        wanted: Option<Puzzle>,
    ) -> Fallible<(&mut Table, &mut Budget)> {
        if self.session.table.is_none() {
            self.practise(wanted.unwrap_or(Puzzle::Blocks))?;
        }
        let table = self.session.table.as_mut().expect("a practice board was just set up");
        let held = table.game.board().puzzle();
        match wanted {
            Some(wanted) if !held.counts_as(wanted) => {
                Err(RunError::WrongPuzzle { wanted, held }.into())
            }
            _ => Ok((table, &mut self.session.budget)),
        }
    }

    /// Makes any practice board one of `puzzle`.
    pub(super) fn switch_practice(&mut self, puzzle: Puzzle) -> Fallible {
        match &self.session.table {
            Some(table) if !table.practice || table.game.board().puzzle() == puzzle => Ok(()),
            _ => self.practise(puzzle),
        }
    }

    /// Makes any practice board one on which a move of this form can be played.
    pub(super) fn practise_for(&mut self, form: Form) -> Fallible {
        let is_between_pegs = form == Form::Peg;
        match self.session.game() {
            Some(game) if game.board().puzzle().has_pegs() == is_between_pegs => Ok(()),
            _ => self.switch_practice(if is_between_pegs { Puzzle::Balls } else { Puzzle::Blocks }),
        }
    }

    #[cold]
    fn practise(&mut self, puzzle: Puzzle) -> Fallible {
        use Permissions::{Answer, Player, Solution, Test};
        if matches!(self.session.permissions, Answer | Player | Solution | Test) {
            return Err(RunError::NoBoard.into());
        }
        let practice = &puzzle.description().practice;
        let (board, statement) = ((practice.board)()?, practice.statement);
        if self.session.permissions == Permissions::Script {
            self.host.note(&match &self.session.table {
                None => RunNote::Practice { statement },
                Some(old) => RunNote::OtherPractice { statement, old: old.game.board().puzzle() },
            });
        }
        self.session.table = Some(Table { practice: true, ..Table::new(Game::new(board)) });
        Ok(())
    }
}
