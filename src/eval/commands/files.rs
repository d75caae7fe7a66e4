//! `load` and `save`.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};

use super::Arguments;
use crate::compile::Mode;
use crate::diagnostic::{Problem, Stop};
use crate::engine::{Board, Game, Move, Puzzle};
use crate::eval::budget::Budget;
use crate::eval::fault::{Fallible, InOperand};
use crate::eval::messages::RunNote;
use crate::eval::{Ending, Evaluator, GameState, RunError, Scope};
use crate::formats::pddl::PlanningProblem;
use crate::formats::{FormatError, InputFormat, Judge, noip, saved, uva};
use crate::host::Document;
use crate::limits;
use crate::source::{FileError, SourceId, path_text, shown};

/// The name by which `load` reads standard input.
const STANDARD_INPUT: &str = "-";

/// What a file holds, by the ending of its name.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
enum FileKind {
    Piles,
    In,
    Out,
    Svg,
    Html,
}

impl FileKind {
    fn of(path: &Path) -> Option<Self> {
        path.extension()?.to_str()?.parse().ok()
    }

    /// Whether it holds the rest of a plan too. A saved game and a picture are of the board as it stands.
    fn finishes_plan(self) -> bool {
        matches!(self, Self::Html | Self::In | Self::Out)
    }

    /// The moves that it holds beyond those that have been played.
    fn rest_of_plan(self, game: &Game) -> &[Move] {
        if self.finishes_plan() && game.is_within_plan() { game.queue() } else { &[] }
    }

    fn game_of(self, state: &GameState) -> Cow<'_, Game> {
        let mut game = Cow::Borrowed(&state.game);
        let rest = self.rest_of_plan(&state.game);
        if !rest.is_empty() {
            game.to_mut().replay(rest);
        }
        game
    }

    /// Fails if a file of `game`'s moves would be too large to write or to read back.
    fn require_room(self, state: &GameState, budget: &Budget) -> Fallible {
        let game = &state.game;
        let rest = self.rest_of_plan(game);
        let moves = game.history().len() + rest.len();
        let has_pegs = game.board().puzzle().has_pegs();
        // The most bytes that each move takes while the file is made.
        let move_bytes = match self {
            Self::Piles if moves > limits::SOURCE_BYTES / "move 1 to 2\n".len() => {
                return Err(RunError::TooLargeToSave { limit: limits::SOURCE_BYTES }.into());
            }
            Self::Piles if saved::tokens_of(game) > limits::SCRIPT_TOKENS => {
                return Err(RunError::TooLongToSave { limit: limits::SCRIPT_TOKENS }.into());
            }
            Self::Html if moves > limits::REPLAY_MOVES => {
                return Err(RunError::LongReplay { moves }.into());
            }
            Self::Svg => 0,
            Self::In if has_pegs => 0,
            Self::Out if !has_pegs => 0,
            Self::Out => noip::most_move_bytes(game.board().rows().len()),
            Self::Piles if has_pegs => 50,
            Self::Piles | Self::In | Self::Html => 100,
        };
        // A replay lists every piece that an action takes or puts.
        let pieces = if self == Self::Html && game.board().has_actions() {
            16 * game.history_bytes()
        } else {
            0
        };
        budget.require_free(
            pieces + moves * move_bytes + if rest.is_empty() { 0 } else { game.move_bytes() },
        )
    }

    /// What someone might expect in such a file, and will not find.
    fn omissions(self, state: &GameState) -> impl Iterator<Item = RunNote> {
        let has_goal = matches!(self, Self::Piles | Self::Svg | Self::Html);
        let loses_goal = has_goal && state.condition.is_some();
        let loses_plan = self == Self::Piles && state.game.is_within_plan();
        let is_undone = !state.game.queue().is_empty() && !state.game.is_within_plan();
        let notes = [
            (loses_goal, RunNote::GoalNotSaved),
            (loses_plan, RunNote::PlanNotSaved),
            (is_undone && self.finishes_plan(), RunNote::UndoneNotSaved),
        ];
        notes.into_iter().filter_map(|(applies, note)| applies.then_some(note))
    }
}

impl Evaluator<'_> {
    pub(super) fn path(&self, arguments: Arguments) -> Fallible<PathBuf> {
        Ok(self.path_from(arguments.span.source, arguments.values[0].text().in_operand(0)?))
    }

    /// Pays for the source that `read` gets within a limit of bytes.
    fn read_paid(
        &mut self,
        read: impl FnOnce(&mut Self, usize) -> Result<SourceId, Problem>,
    ) -> Fallible<SourceId> {
        // Decoding may copy it.
        let limit = limits::JUDGE_FILE_BYTES.min(self.session.budget.free() / 2);
        let source = read(self, limit).in_operand(0)?;
        self.session.count_memory();
        self.session.budget.spend(self.session.sources().get(source).text.len())?;
        Ok(source)
    }

    fn read_file(&mut self, path: &Path) -> Fallible<SourceId> {
        self.read_paid(|evaluator, limit| evaluator.read_source(path, limit))
    }

    fn read_input(&mut self, limit: usize) -> Result<SourceId, Problem> {
        if let Some(input) = self.session.files.input {
            return Ok(input);
        }
        let path = Path::new(STANDARD_INPUT);
        let input = self.host.read_input(limit).map_err(|error| match error.kind() {
            io::ErrorKind::Unsupported => Problem::new(RunError::NoInput),
            _ => FileError::reading(path, limit, &error).into(),
        })?;
        let input = self.session.files.store(path.into(), input);
        Ok(*self.session.files.input.insert(input))
    }

    pub(super) fn load(&mut self, arguments: Arguments) -> Fallible<Ending> {
        if arguments.values[0].text().in_operand(0)? == STANDARD_INPUT {
            return self.load_input().map(|()| Ending::Finished);
        }
        let path = self.path(arguments)?;
        let source = self.read_file(&path)?;
        if FileKind::of(&path) == Some(FileKind::Out) {
            return Err(FormatError::Output).in_operand(0);
        }
        let Some(input_format) = InputFormat::of_file(self.session.sources().get(source)) else {
            let (_, ending) = self.run(&Scope::default(), source, Mode::Script)?;
            return Ok(ending);
        };
        self.set_up_input(input_format, source).map(|()| Ending::Finished)
    }

    /// `load "-"`, which never runs what it reads as a script.
    fn load_input(&mut self) -> Fallible {
        let source = self.read_paid(Self::read_input)?;
        let input_format = InputFormat::of_file(self.session.sources().get(source));
        self.set_up_input(input_format.ok_or(RunError::NoInput).in_operand(0)?, source)
    }

    /// Sets up an input that the user has pasted or named. From now on `load "-"` means it too.
    pub fn accept_input(
        &mut self,
        input_format: InputFormat,
        source: SourceId,
    ) -> Result<(), Stop> {
        self.session.files.input = Some(source);
        Ok(self.set_up_input(input_format, source)?)
    }

    /// Sets up the board that a source poses, with its goal, and plays any commands that it has.
    fn set_up_input(&mut self, input_format: InputFormat, source: SourceId) -> Fallible {
        let sources = self.session.sources();
        // A command takes about as much room as its line, and is held twice.
        self.session.budget.require_free(2 * sources.get(source).text.len())?;
        match input_format {
            InputFormat::Input(Judge::Balls) => {
                self.set_up(Board::Balls(noip::read(sources, source)?))
            }
            InputFormat::Input(Judge::Blocks) => self.play_case(uva::read(sources, source)?),
            InputFormat::Pddl => {
                let PlanningProblem { start, goal, .. } =
                    PlanningProblem::read(sources, source, None)?;
                self.set_up(Board::Classic(start))?;
                self.set_goal(Some(goal), None)
            }
        }
    }

    fn play_case(&mut self, uva::UvaCase { start, commands }: uva::UvaCase) -> Fallible {
        self.set_up(Board::Blocks(start))?;
        let count = commands.len();
        self.state()?.game.enqueue(&commands);
        self.step(count)
    }

    pub(super) fn load_moves(&mut self, arguments: Arguments) -> Fallible {
        let source = self.read_file(&self.path(arguments)?)?;
        let has_pegs = self.session.game().is_some_and(|game| game.board().puzzle().has_pegs());
        let wanted = (!has_pegs).then_some(Puzzle::Balls);
        let board = self.state_with_budget(wanted)?.0.game.board().clone();
        let room = self.session.budget.free() / (2 * size_of::<Move>());
        let moves = noip::read_moves(self.session.sources(), source, &board, room)?
            .ok_or(RunError::Memory)?;
        self.state()?.enqueue_loaded(&moves);
        Ok(())
    }

    /// Saves the game in the form that the ending of `path` asks for.
    pub fn save(&mut self, path: &Path) -> Fallible {
        let (state, budget) = self.state_with_budget(None)?;
        budget.reserve(state.game.board().text_bytes())?;
        let unknown = || RunError::UnknownEnding { path: shown(path) };
        let kind = FileKind::of(path).ok_or_else(unknown).in_operand(0)?;
        kind.require_room(state, budget)?;
        let bytes = self.save_as(kind, path)?;
        self.session.budget.spend(bytes)
    }

    /// Saves the current game, and returns the file's size.
    fn save_as(&mut self, kind: FileKind, path: &Path) -> Fallible<usize> {
        let Some(state) = &self.session.state else { return Ok(0) };
        let game: &Game = &kind.game_of(state);
        let plan = state.plan_followed_by(game);
        let title = path_text(path.file_stem().unwrap_or_default());
        let document = match kind {
            FileKind::Piles => Document::Game(&within(saved::script(game), limits::SOURCE_BYTES)?),
            FileKind::In => {
                Document::Judges(&within(saved::judge_input(game)?, limits::JUDGE_FILE_BYTES)?)
            }
            FileKind::Out => {
                Document::Judges(&within(saved::judge_output(game)?, limits::JUDGE_FILE_BYTES)?)
            }
            FileKind::Svg => Document::Figure(game),
            FileKind::Html => Document::Replay { game, title: &title, plan: plan.as_ref() },
        };
        kind.omissions(state).for_each(|omission| self.host.note(&omission));
        let failed =
            |error: std::io::Error| FileError::Save { path: shown(path), reason: (&error).into() };
        self.host.save(path, document).map_err(failed).in_operand(0)
    }
}

/// `text`, if a reader that stops at `limit` bytes could read it back.
fn within(text: String, limit: usize) -> Result<String, RunError> {
    if text.len() > limit { Err(RunError::TooLargeToSave { limit }) } else { Ok(text) }
}
