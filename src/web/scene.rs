//! A bench as the page draws it.

use serde::Serialize;

use super::gesture::{Grip, statements};
use super::syllabus::Syllabus;
use super::units::UnitRange;
use crate::debugger::Timeline;
use crate::diagnostic::TracedCall;
use crate::engine::{Board, Form, Move};
use crate::eval::{Session, Table, Variable};
use crate::source::{Sources, Span};
use crate::text::{Phrase, Voice, clip};
use crate::view::{self, Achievement, MoveRule, Stage};

const MOST_BY_HAND: usize = 1_000;

#[derive(Serialize)]
pub struct Scene {
    pub board: Option<BoardScene>,
    pub timeline: TimelineScene,
    pub syllabus: Option<Syllabus>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardScene {
    stage: Stage,
    grip: Grip,
    /// Where there is a choice of block commands: each, and whether it is allowed.
    forms: Vec<(String, bool)>,
    rule: String,
    /// The code of a goal that cannot be drawn.
    condition: Option<String>,
    /// What is said if the board is at a goal that can.
    achievement: Option<String>,
    moves: usize,
    last_move: Option<String>,
    /// The first move that waits, and its operands as a gesture has them.
    next_move: Option<(String, u32, u32)>,
    /// The moves so far as a script, unless they are more than anyone makes by hand.
    script: Option<String>,
}

impl BoardScene {
    pub fn new(table: &Table, sources: &Sources, voice: Voice) -> Self {
        let game = &table.game;
        let forms = if let Board::Blocks(_) = game.board() { &Form::BLOCKS[..] } else { &[] };
        let condition = table.condition_span().filter(|_| !table.hides_goal);
        let is_achieved = table.has_plain_goal() && game.is_solved() == Some(true);
        let next_move =
            |next: Move| (game.board().written(next).to_string(), next.source, next.target);
        Self {
            stage: Stage::latest(game),
            grip: Grip::of(game.board()),
            forms: forms
                .iter()
                .map(|&form| (form.say(voice), table.allowed.permit(form)))
                .collect(),
            rule: MoveRule::of(game.board()).say(voice),
            condition: condition.map(|span| clip(sources.text(span)).say(voice)),
            achievement: Achievement::of(game)
                .filter(|_| is_achieved)
                .map(|words| words.say(voice)),
            moves: game.history().len(),
            last_move: game.written().next_back().map(|played| played.to_string()),
            next_move: game.next_queued().map(next_move),
            script: (game.history().len() <= MOST_BY_HAND).then(|| statements(game)),
        }
    }
}

#[derive(Serialize)]
pub struct TimelineScene {
    tick: u64,
    length: u64,
    /// Unless the ticks are plain moves.
    run: Option<RunScene>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct RunScene {
    is_complete: bool,
    /// The file and the place of what runs next.
    statement: Option<(String, UnitRange)>,
    variables: Vec<(String, String)>,
    /// Innermost first.
    calls: Vec<CallScene>,
}

#[derive(Serialize)]
struct CallScene {
    code: String,
    file: String,
    line: usize,
    times: usize,
}

impl TimelineScene {
    pub fn of_moves(length: usize, session: &Session) -> Self {
        Self { tick: session.moves().len() as u64, length: length as u64, run: None }
    }

    pub fn of_run(timeline: &Timeline, session: &Session, voice: Voice) -> Self {
        let locate = |span: Span| {
            let source = session.sources().get(span.source);
            (source.name.clone(), UnitRange::of(span.range(), source.text.as_bytes()))
        };
        let variable = |Variable { name, value, .. }| (name.say(voice), value.say(voice));
        let call = |TracedCall { window, code, times }| {
            let file = view::source_name(&window, voice);
            CallScene { code: code.say(voice), file, line: window.line, times }
        };
        let run = RunScene {
            is_complete: timeline.is_complete(),
            statement: timeline.statement().map(locate),
            variables: timeline.variables().into_iter().map(variable).collect(),
            calls: timeline.calls(session).calls.into_iter().map(call).collect(),
        };
        Self { tick: timeline.tick(), length: timeline.length(), run: Some(run) }
    }
}
