//! Sets up boards.

use super::Arguments;
use crate::diagnostic::{Locate, Problem};
use crate::engine::deal::{self, BallSize};
use crate::engine::{
    Balls, Blocks, Board, BoardError, Classic, Discs, Game, Layout, LayoutError, Puzzle, Rule,
    TowerError,
};
use crate::eval::budget::Budget;
use crate::eval::fault::{Blame, Fallible, Fault, InOperand};
use crate::eval::words::{Kind, RunNote, TypeTip};
use crate::eval::{Evaluator, Table, Value};
use crate::syntax::tree::{Opening, Role, Rows, WrittenLayout};

impl Evaluator<'_> {
    pub(super) fn open(&mut self, opening: &Opening, arguments: Arguments) -> Fallible {
        let budget = &mut self.session.budget;
        let board = match opening {
            Opening::BlocksAtHome => {
                Board::Blocks(Blocks::at_home(arguments.required(Role::Main)?).in_operand(0)?)
            }
            Opening::Blocks(rows) => Board::Blocks(laid_out_blocks(rows, arguments, budget)?),
            Opening::ShuffleBlocks => self.shuffle_blocks(arguments)?,
            Opening::Balls(rule, rows) => self.lay_out_balls(*rule, rows, arguments)?,
            Opening::DealBalls(rule) => self.deal_balls(*rule, arguments)?,
            Opening::Discs(rows) => {
                Board::Discs(from_rows(rows, Puzzle::Discs, arguments, budget, Discs::from_layout)?)
            }
            Opening::DiscTower => Board::Discs(disc_tower(arguments)?),
            Opening::ShuffleDiscs => self.shuffle_discs(arguments)?,
            Opening::Classic(rows) => Board::Classic(from_rows(
                rows,
                Puzzle::Classic,
                arguments,
                budget,
                Classic::from_layout,
            )?),
            Opening::ClassicOnTable => {
                Board::Classic(Classic::numbered(arguments.required(Role::Main)?).in_operand(0)?)
            }
            Opening::ShuffleClassic => self.shuffle_classic(arguments)?,
        };
        self.set_up(board)
    }

    pub(super) fn set_up(&mut self, board: Board) -> Fallible {
        self.session.budget.spend(board.pieces() + board.rows().len())?;
        self.session.table = Some(Table::new(Game::new(board)));
        self.session.tally.unseen_change = true;
        Ok(())
    }

    fn shuffle_blocks(&mut self, arguments: Arguments) -> Fallible<Board> {
        let size = arguments.required(Role::Main)?;
        self.deal(&format!("blocks {size} shuffled"), arguments, |seed| {
            deal::blocks(size, seed).map(Board::Blocks).in_operand(0)
        })
    }

    fn shuffle_classic(&mut self, arguments: Arguments) -> Fallible<Board> {
        let size = arguments.required(Role::Main)?;
        self.deal(&format!("blocks classic {size} shuffled"), arguments, |seed| {
            deal::classic(size, seed).map(Board::Classic).in_operand(0)
        })
    }

    fn lay_out_balls(&mut self, rule: Rule, rows: &Rows, arguments: Arguments) -> Fallible<Board> {
        let build = |layout: &Layout| Balls::from_layout(layout, rule);
        let balls = from_rows(rows, rule.puzzle(), arguments, &mut self.session.budget, build)?;
        if let (Rows::Written(_), Some(colour)) = (rows, balls.run_together()) {
            self.host.note(&RunNote::RunTogether { colour: colour.clipped() });
        }
        Ok(Board::Balls(balls))
    }

    fn deal_balls(&mut self, rule: Rule, arguments: Arguments) -> Fallible<Board> {
        let colours = arguments.required(Role::Main)?;
        let height = arguments.required(Role::Height)?;
        let usual_spare = if rule == Rule::Free { 1 } else { 2 };
        let size =
            BallSize::new(colours, height, arguments.integer(Role::Spare)?.unwrap_or(usual_spare))?;
        let statement = format!("{} {colours} by {height}", rule.description().keywords);
        self.deal(&statement, arguments, |seed| Ok(Board::Balls(deal::balls(size, rule, seed))))
    }

    fn shuffle_discs(&mut self, arguments: Arguments) -> Fallible<Board> {
        let tower = disc_tower(arguments)?;
        let statement = format!("discs {} shuffled", arguments.required(Role::Main)?);
        self.deal(&statement, arguments, |seed| Ok(Board::Discs(deal::discs(&tower, seed))))
    }

    /// The board of the given seed, or of a new one. `statement` deals it, but for its options.
    fn deal(
        &mut self,
        statement: &str,
        arguments: Arguments,
        board_of: impl FnOnce(i64) -> Fallible<Board>,
    ) -> Fallible<Board> {
        if let Some(seed) = arguments.integer(Role::Seed)? {
            return board_of(seed);
        }
        let seed = self.session.random.seed();
        let board = board_of(seed)?;
        if self.echoes_deals {
            let spare = arguments.integer(Role::Spare)?.map(|spare| format!(" spare {spare}"));
            let statement = format!("{statement}{} seed {seed}", spare.unwrap_or_default());
            self.host.note(&RunNote::Deal { statement });
        }
        Ok(board)
    }
}

fn laid_out_blocks(rows: &Rows, arguments: Arguments, budget: &mut Budget) -> Fallible<Blocks> {
    let size = if matches!(rows, Rows::Written(_)) { arguments.integer(Role::Main)? } else { None };
    from_rows(rows, Puzzle::Blocks, arguments, budget, |layout| Blocks::from_layout(size, layout))
}

fn disc_tower(arguments: Arguments) -> Fallible<Discs> {
    Ok(Discs::tower(arguments.required(Role::Main)?, arguments.integer(Role::Spare)?.unwrap_or(2))?)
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
        Rows::Written(written) => from_written(written, puzzle, build),
        Rows::Computed => {
            let layout = layout_of(&arguments.values[0], puzzle, budget).in_operand(0)?;
            build(&layout)
                .map_err(|error| Fault::from(Problem::new(*error.cause)).blaming(Blame::Operand(0)))
        }
    }
}

/// The same for rows that are written out.
pub(super) fn from_written<Built>(
    written: &WrittenLayout,
    puzzle: Puzzle,
    build: impl FnOnce(&Layout) -> Result<Built, LayoutError>,
) -> Fallible<Built> {
    match (written.rows.first(), written.is_numbered, puzzle.numbers_rows()) {
        (Some(&(head, _)), true, false) => Err(TowerError::Numbered.at(head).into()),
        (Some(&(head, _)), false, true) => {
            Err(BoardError::Unnumbered { first: puzzle.first_row() }.at(head).into())
        }
        _ => build(&written.layout)
            .map_err(|error| error.cause.at(written.span_of(error.spot)).into()),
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
