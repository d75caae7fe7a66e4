//! Sets up boards, and supplies a practice board until a script has set one up.

use std::sync::Arc;

use super::Arguments;
use crate::diagnostic::Locate;
use crate::engine::deal::{self, BallSize};
use crate::engine::{
    Balls, Blocks, Board, BoardError, Classic, Definition, Discs, Form, Game, Holds, Layout,
    LayoutError, Puzzle, Rule, Stacks, TowerError,
};
use crate::eval::budget::Budget;
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::messages::{Kind, RunNote, TypeTip};
use crate::eval::puzzle::ActionError;
use crate::eval::{Evaluator, GameState, Permissions, RunError, Value};
use crate::formats::saved;
use crate::syntax::tree::{BoardSetup, Name, Role, Rows, WrittenLayout};
use crate::text::clip;

impl Evaluator<'_> {
    pub(super) fn open(&mut self, setup: &BoardSetup, arguments: Arguments) -> Fallible {
        let budget = &mut self.session.budget;
        let board = match setup {
            BoardSetup::BlocksAtHome => {
                Board::Blocks(Blocks::at_home(arguments.required(Role::Main)?).in_operand(0)?)
            }
            BoardSetup::Blocks(rows) => Board::Blocks(laid_out_blocks(rows, arguments, budget)?),
            BoardSetup::ShuffleBlocks => self.shuffle_blocks(arguments)?,
            BoardSetup::Balls(rule, rows) => self.lay_out_balls(*rule, rows, arguments)?,
            BoardSetup::DealBalls(rule) => self.deal_balls(*rule, arguments)?,
            BoardSetup::Discs(rows) => {
                Board::Discs(from_rows(rows, Puzzle::Discs, arguments, budget, Discs::from_layout)?)
            }
            BoardSetup::DiscTower => Board::Discs(disc_tower(arguments)?),
            BoardSetup::ShuffleDiscs => self.shuffle_discs(arguments)?,
            BoardSetup::Classic(rows) => Board::Classic(from_rows(
                rows,
                Puzzle::Classic,
                arguments,
                budget,
                Classic::from_layout,
            )?),
            BoardSetup::ClassicOnTable => {
                Board::Classic(Classic::numbered(arguments.required(Role::Main)?).in_operand(0)?)
            }
            BoardSetup::ShuffleClassic => self.shuffle_classic(arguments)?,
            BoardSetup::Stacks { puzzle, rows } => {
                self.lay_out_stacks(puzzle.as_ref(), rows.as_ref(), arguments)?
            }
        };
        self.set_up(board)
    }

    pub(super) fn set_up(&mut self, board: Board) -> Fallible {
        self.session.budget.spend(board.pieces() + board.rows().len())?;
        self.session.state = Some(GameState::new(Game::new(board)));
        self.session.counters.unseen_change = true;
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
        let holds = holds(arguments)?;
        // Before `holds`, a level that is now ambiguous had one meaning, and saved games keep that.
        let is_saved = saved::is_format_1(&self.sources().get(arguments.span.source).text);
        let build = |layout: &Layout| match &holds {
            Some(holds) => Balls::holding(layout, rule, holds),
            None if is_saved => Balls::from_layout(layout, rule),
            None => {
                let balls = Balls::from_layout(layout, rule)?;
                Ok(balls.require_unambiguous().map(|()| balls)?)
            }
        };
        let balls = from_rows(rows, rule.puzzle(), arguments, &mut self.session.budget, build)?;
        if let (Rows::Written(_), Some(colour)) = (rows, balls.run_together()) {
            self.host.note(&RunNote::RunTogether { colour: colour.clipped() });
        }
        if let Some([few, short]) = balls.split_colour() {
            self.host.note(&RunNote::SplitColour { few: few.clipped(), short: short.clipped() });
        }
        Ok(Board::Balls(balls))
    }

    fn lay_out_stacks(
        &mut self,
        name: Option<&Name>,
        rows: Option<&Rows>,
        arguments: Arguments,
    ) -> Fallible<Board> {
        let puzzle = name.map(|name| self.session.puzzle(&name.text, arguments.scope));
        let puzzle = puzzle.transpose()?.flatten();
        let holds = holds(arguments)?.or_else(|| puzzle.as_ref()?.holds.clone());
        let start = puzzle.as_ref().and_then(|puzzle| puzzle.start.clone());
        let definition = puzzle.map(|puzzle| puzzle as Arc<dyn Definition>);
        let build = |layout: &Layout| Stacks::new(layout, holds.as_ref(), definition);
        Ok(Board::Stacks(match (rows, start) {
            (Some(rows), _) => {
                from_rows(rows, Puzzle::Stacks, arguments, &mut self.session.budget, build)?
            }
            // It was checked with its puzzle, so a fault lies in this statement's `holds`.
            (None, Some(start)) => build(&start.layout).map_err(|error| *error.cause)?,
            (None, None) => {
                let name = name.map(|name| clip(&name.text)).unwrap_or_default();
                return Err(ActionError::NoStart { name }.into());
            }
        }))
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

    /// The game state, for a command that suits any board.
    pub(in crate::eval) fn state(&mut self) -> Fallible<&mut GameState> {
        Ok(self.state_with_budget(None)?.0)
    }

    /// The game state, which must hold `wanted`. If there is none, it is a practice board.
    pub(in crate::eval) fn state_with_budget(
        &mut self,
        wanted: Option<Puzzle>,
    ) -> Fallible<(&mut GameState, &mut Budget)> {
        if self.session.state.is_none() {
            self.start_practice(wanted.unwrap_or(Puzzle::Blocks))?;
        }
        let state = self.session.state.as_mut().expect("a practice board was just set up");
        let held = state.game.board().puzzle();
        match wanted {
            Some(wanted) if !held.counts_as(wanted) => {
                Err(RunError::WrongPuzzle { wanted, held }.into())
            }
            _ => Ok((state, &mut self.session.budget)),
        }
    }

    /// Makes any practice board one of `puzzle`.
    pub(super) fn switch_practice(&mut self, puzzle: Puzzle) -> Fallible {
        match &self.session.state {
            Some(state) if !state.practice || state.game.board().puzzle() == puzzle => Ok(()),
            _ => self.start_practice(puzzle),
        }
    }

    /// Makes any practice board one on which a move of this form can be played.
    pub(super) fn start_practice_for(&mut self, form: Form) -> Fallible {
        let is_between_pegs = form == Form::Peg;
        match self.session.game() {
            Some(game) if game.board().puzzle().has_pegs() == is_between_pegs => Ok(()),
            _ => self.switch_practice(if is_between_pegs { Puzzle::Balls } else { Puzzle::Blocks }),
        }
    }

    #[cold]
    fn start_practice(&mut self, puzzle: Puzzle) -> Fallible {
        use Permissions::{Answer, Player, Solution, Test};
        if matches!(self.session.permissions, Answer | Player | Solution | Test) {
            return Err(RunError::NoBoard.into());
        }
        let practice = &puzzle.description().practice;
        let (board, statement) = ((practice.board)()?, practice.statement);
        if self.session.permissions == Permissions::Script {
            self.host.note(&match &self.session.state {
                None => RunNote::Practice { statement },
                Some(old) => RunNote::OtherPractice { statement, old: old.game.board().puzzle() },
            });
        }
        self.session.state = Some(GameState { practice: true, ..GameState::new(Game::new(board)) });
        Ok(())
    }
}

fn laid_out_blocks(rows: &Rows, arguments: Arguments, budget: &mut Budget) -> Fallible<Blocks> {
    let size = if matches!(rows, Rows::Written(_)) { arguments.integer(Role::Main)? } else { None };
    from_rows(rows, Puzzle::Blocks, arguments, budget, |layout| Blocks::from_layout(size, layout))
}

/// The value of a board's `holds`, if it has one.
fn holds(arguments: Arguments) -> Fallible<Option<Holds>> {
    let Some(place) = arguments.place(Role::Holds) else { return Ok(None) };
    let value = &arguments.values[place];
    let limit = |own: &Value| own.integer().map_err(|_| value.is_not(Kind::Limits, None));
    let holds = match value {
        Value::List(list) => Holds::listed(
            &list.items().iter().map(limit).collect::<Result<Vec<_>, _>>().in_operand(place)?,
        ),
        _ => Holds::each(limit(value).in_operand(place)?),
    };
    holds.map(Some).in_operand(place)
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
            let place = arguments.place(Role::Main).unwrap_or_default();
            let layout = layout_of(&arguments.values[place], puzzle, budget).in_operand(place)?;
            build(&layout).map_err(|error| *error.cause).in_operand(place)
        }
    }
}

/// What `build` makes of rows that are written out, with a fault marked where it is written.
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
