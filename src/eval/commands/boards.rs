//! Sets up boards, and supplies a practice board until a script has.

use super::Arguments;
use crate::diagnostic::{Locate, Problem};
use crate::engine::deal::{self, BallSize};
use crate::engine::{Balls, Blocks, Board, Game, Layout, LayoutError, Puzzle, Rule};
use crate::eval::budget::Budget;
use crate::eval::fault::{Blame, Fallible, Fault, InOperand};
use crate::eval::words::{Kind, RunNote, TypeTip};
use crate::eval::{Evaluator, Permissions, RunError, Table, Value};
use crate::syntax::tree::{Role, Rows};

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

    #[cold]
    fn practise(&mut self, puzzle: Puzzle) -> Fallible {
        use Permissions::{Answer, Player, Solution, Test};
        if matches!(self.session.permissions, Answer | Player | Solution | Test) {
            return Err(RunError::NoBoard.into());
        }
        let (board, statement) = match puzzle {
            Puzzle::Blocks => (Board::Blocks(Blocks::at_home(10)?), "blocks 10"),
            Puzzle::Balls | Puzzle::Water => (
                Board::Balls(deal::balls(BallSize::new(4, 4, 1)?, Rule::Free, 1)),
                "balls 4 by 4 seed 1",
            ),
        };
        if self.session.permissions == Permissions::Script {
            self.host.note(&match &self.session.table {
                None => RunNote::Practice { statement },
                Some(old) => RunNote::OtherPractice { statement, old: old.game.board().puzzle() },
            });
        }
        self.session.table = Some(Table { practice: true, ..Table::new(Game::new(board)) });
        Ok(())
    }

    pub(super) fn set_up(&mut self, board: Board) -> Fallible {
        self.session.budget.spend(board.pieces() + board.rows().len())?;
        self.session.table = Some(Table::new(Game::new(board)));
        self.session.tally.unseen_change = true;
        Ok(())
    }

    pub(super) fn blocks_at_home(&mut self, arguments: Arguments) -> Fallible {
        self.set_up(Board::Blocks(Blocks::at_home(arguments.required(Role::Main)?).in_operand(0)?))
    }

    pub(super) fn lay_out_blocks(&mut self, rows: &Rows, arguments: Arguments) -> Fallible {
        let size =
            if matches!(rows, Rows::Written(_)) { arguments.integer(Role::Main)? } else { None };
        let blocks =
            from_rows(rows, Puzzle::Blocks, arguments, &mut self.session.budget, |layout| {
                Blocks::from_layout(size, layout)
            })?;
        self.set_up(Board::Blocks(blocks))
    }

    pub(super) fn lay_out_balls(
        &mut self,
        rule: Rule,
        rows: &Rows,
        arguments: Arguments,
    ) -> Fallible {
        let balls =
            from_rows(rows, Puzzle::Balls, arguments, &mut self.session.budget, |layout| {
                Balls::from_layout(layout, rule)
            })?;
        self.set_up(Board::Balls(balls))
    }

    pub(super) fn shuffle_blocks(&mut self, arguments: Arguments) -> Fallible {
        let size = arguments.required(Role::Main)?;
        let seed = self.seed(arguments)?;
        self.set_up(Board::Blocks(deal::blocks(size, seed).in_operand(0)?))?;
        self.echo_deal(format!("blocks {size} shuffled seed {seed}"), arguments);
        Ok(())
    }

    pub(super) fn deal_balls(&mut self, rule: Rule, arguments: Arguments) -> Fallible {
        let colours = arguments.required(Role::Main)?;
        let height = arguments.required(Role::Height)?;
        let usual_spare = if rule == Rule::Free { 1 } else { 2 };
        let spare = arguments.integer(Role::Spare)?;
        let size = BallSize::new(colours, height, spare.unwrap_or(usual_spare))?;
        let seed = self.seed(arguments)?;
        self.set_up(Board::Balls(deal::balls(size, rule, seed)))?;
        let spare = spare.map(|spare| format!(" spare {spare}")).unwrap_or_default();
        let start = rule.statement();
        self.echo_deal(format!("{start} {colours} by {height}{spare} seed {seed}"), arguments);
        Ok(())
    }

    fn seed(&mut self, arguments: Arguments) -> Fallible<i64> {
        Ok(arguments.integer(Role::Seed)?.unwrap_or_else(|| self.session.random.seed()))
    }

    fn echo_deal(&mut self, statement: String, arguments: Arguments) {
        if self.echoes_deals && arguments.place(Role::Seed).is_none() {
            self.host.note(&RunNote::Deal { statement });
        }
    }
}

/// What `build` makes of a command's rows, with a fault marked where it is written.
pub(super) fn from_rows<Built>(
    rows: &Rows,
    puzzle: Puzzle,
    arguments: Arguments,
    budget: &mut Budget,
    build: impl FnOnce(&Layout) -> Result<Built, LayoutError>,
) -> Fallible<Built> {
    match rows {
        Rows::Written(written) => build(&written.layout)
            .map_err(|error| error.cause.at(written.span_of(error.spot)).into()),
        Rows::Computed => {
            let layout = layout_of(&arguments.values[0], puzzle, budget).in_operand(0)?;
            build(&layout)
                .map_err(|error| Fault::from(Problem::new(*error.cause)).blaming(Blame::Operand(0)))
        }
    }
}

fn layout_of(list: &Value, puzzle: Puzzle, budget: &mut Budget) -> Fallible<Layout> {
    let tip = Some(TypeTip::Layout);
    let mut rows = Vec::new();
    let mut bytes = 0;
    for row in list.items().map_err(|_| list.is_not(Kind::Rows, tip))? {
        let items = row.items().map_err(|_| row.is_not(Kind::Row, tip))?;
        // Shared rows and names can spell out to far more than they hold.
        let names: usize = items.iter().map(|item| item.text().map_or(0, str::len)).sum();
        bytes += size_of::<(i64, Vec<()>)>() + size_of_val(items) + names;
        budget.reserve(bytes)?;
        budget.spend(1 + items.len() + names)?;
        rows.push(items.iter().map(Value::label).collect::<Result<_, _>>()?);
    }
    Ok(Layout::of_rows(puzzle, rows))
}
