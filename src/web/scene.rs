//! A controller's state as the page draws it, and the move that two clicks on that picture stand for.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::buttons::Buttons;
use super::notice::{CallScene, TextRange};
use crate::controller::Controller;
use crate::course::Overview;
use crate::debugger::Timeline;
use crate::diagnostic::Trace;
use crate::engine::{Board, Form, Move, Outline, Piece, RowKind};
use crate::eval::{GameState, Session, Variable};
use crate::source::{Sources, Span};
use crate::text::{Locale, Phrase, clip};
use crate::view::{Achievement, BoardData};

/// The most moves that are sent as a script, for the page to store.
const MOST_BY_HAND: usize = 1_000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scene {
    board: Option<BoardScene>,
    timeline: TimelineScene,
    /// Where the learner stands, in a course.
    overview: Option<Overview>,
}

impl Scene {
    pub fn of(controller: &mut Controller, locale: Locale) -> Self {
        let (tick, length) = controller.ticks();
        let buttons = Buttons::of(controller.session(), locale.language);
        let (run, session) = controller.open_run_and_session();
        let board =
            |state| BoardScene { buttons, ..BoardScene::new(state, session.sources(), locale) };
        Self {
            board: session.state().map(board),
            timeline: TimelineScene {
                tick,
                length,
                run: run.map(|run| RunScene::new(run, session, locale)),
            },
            overview: controller.as_course().map(|course| course.overview(locale)),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BoardScene {
    data: BoardData,
    /// Whether two clicks on the board make a move.
    has_move: bool,
    /// The other moves of a puzzle, if it has any.
    buttons: Option<Buttons>,
    /// Where there is a choice of block commands: each, and whether it is allowed.
    forms: Vec<(String, bool)>,
    rule: Option<String>,
    /// The code of a goal that cannot be drawn.
    condition: Option<String>,
    /// What is said if the board is at a goal that can.
    achievement: Option<String>,
    moves: usize,
    last_move: Option<String>,
    /// The first move that waits, and its operands as two clicks would give them.
    next_move: Option<(String, Option<(u32, u32)>)>,
    /// Its number. In a plan, that is as `show plan` has it.
    next_number: usize,
    /// How the moves stand to a plan, unless there is none or it has been played to its end.
    plan: Option<PlanScene>,
    /// The moves so far as a script, unless they are more than anyone makes by hand.
    script: Option<String>,
    /// A hash of the rows before the first move, which tells one game from another.
    start: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum PlanScene {
    /// The rest of it waits.
    Followed,
    /// Another move has been made, or one from before the plan has been taken back.
    Left,
}

impl PlanScene {
    fn of(state: &GameState) -> Option<Self> {
        let is_before = state.plan_start().is_some_and(|start| state.game.history().len() < start);
        if is_before || state.game.has_left_plan() {
            Some(Self::Left)
        } else {
            state.game.is_within_plan().then_some(Self::Followed)
        }
    }
}

impl BoardScene {
    pub fn new(state: &GameState, sources: &Sources, locale: Locale) -> Self {
        let game = &state.game;
        let description = game.board().description();
        let forms = if description.rows == RowKind::Positions { &Form::BLOCKS[..] } else { &[] };
        let condition = state.condition_span().filter(|_| !state.hides_goal);
        let is_achieved = state.has_plain_goal() && game.is_solved() == Some(true);
        let next_move = |next: Move| {
            let is_clicked = !matches!(next.form, Form::Action(_));
            (
                game.board().written(next).to_string(),
                is_clicked.then_some((next.source, next.target)),
            )
        };
        Self {
            data: BoardData::latest(game, locale.language),
            has_move: game.board().outline().is_none_or(Outline::has_move),
            buttons: None,
            forms: forms
                .iter()
                .map(|&form| (form.say(locale), state.restrictions.allowed.forms().permit(form)))
                .collect(),
            rule: game.board().rule().map(|rule| rule.say(locale)),
            condition: condition.map(|span| clip(sources.text(span)).say(locale)),
            achievement: Achievement::of(game)
                .filter(|_| is_achieved)
                .map(|words| words.say(locale)),
            moves: game.history().len(),
            last_move: game.written().next_back().map(|played| played.to_string()),
            next_move: game.next_queued().map(next_move),
            next_number: game.history().len().saturating_sub(state.plan_start().unwrap_or(0)) + 1,
            plan: PlanScene::of(state),
            script: (game.history().len() <= MOST_BY_HAND).then(|| game.moves_as_script()),
            start: FxBuildHasher.hash_one(game.start().rows()) as u32,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TimelineScene {
    tick: u64,
    length: u64,
    /// The open run. Without one, each tick is a move.
    run: Option<RunScene>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct RunScene {
    is_complete: bool,
    /// The file and the place of what runs next.
    statement: Option<(String, TextRange)>,
    variables: Vec<(String, String)>,
    /// Innermost first.
    calls: Vec<CallScene>,
}

impl RunScene {
    fn new(timeline: &Timeline, session: &Session, locale: Locale) -> Self {
        let locate = |span: Span| {
            let source = session.sources().get(span.source);
            (source.name.clone(), TextRange::of(span.range(), source.text.as_bytes()))
        };
        let variable = |Variable { name, value, .. }| (name.say(locale), value.say(locale));
        let trace = Trace::whole(&timeline.run().calls(), session.sources());
        Self {
            is_complete: timeline.is_complete(),
            statement: timeline.statement().map(locate),
            variables: timeline.run().variables().into_iter().map(variable).collect(),
            calls: CallScene::all(&trace, locale),
        }
    }
}

/// What has been clicked to make a move.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Clicks {
    /// Two pegs, or two blocks. No target means the table. `form` is which of UVa's four commands is chosen.
    Board { source: u32, target: Option<u32>, form: usize },
    /// The button of an action.
    Button { statement: String },
}

impl Clicks {
    /// The move as a statement, legal or not, unless the board has no such parts.
    pub fn statement(self, board: &Board) -> Option<String> {
        let (source, target, form) = match self {
            Self::Board { source, target, form } => (source, target, form),
            Self::Button { statement } => return Some(statement),
        };
        let is_piece = |piece: Piece| (piece as usize) < board.pieces();
        let next = match board.description().rows {
            RowKind::Pegs | RowKind::Tubes | RowKind::Stacks => {
                Move { form: Form::Peg, source, target: target? }
            }
            RowKind::Positions => Move { form: *Form::BLOCKS.get(form)?, source, target: target? },
            RowKind::Towers if is_piece(source) && target.is_none_or(is_piece) => {
                Move::lift(source, target)
            }
            RowKind::Towers => return None,
        };
        Some(board.written(next).to_string())
    }
}
