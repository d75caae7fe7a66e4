//! The moves of a puzzle that are played with `do`, as buttons that show what they would do.

use serde::Serialize;

use crate::diagnostic::Stop;
use crate::engine::{ActionHead, Form, Game, Move};
use crate::eval::{GameState, Permissions, Session};
use crate::host::NullHost;
use crate::limits::Quota;
use crate::text::Language;
use crate::view::{ActionData, KindData};

/// With more moves, more pieces or more work than this, moves are typed.
const MOST_BUTTONS: usize = 120;
const MOST_PIECES: usize = 1_000;
const QUOTA: Quota = Quota { steps: 2_000_000, ..Quota::SCRIPT };

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Buttons {
    /// How each action is written, for when its moves must be typed.
    usages: Vec<String>,
    /// Unless there are too many, or the puzzle has a fault.
    moves: Option<Vec<Button>>,
    has_fault: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Button {
    statement: String,
    /// What it would do, unless it would be refused.
    preview: Option<ActionData>,
    /// The board's kinds of piece after it, if it would make a new one.
    kinds: Option<KindData>,
}

impl Buttons {
    /// The buttons for a session's board, if any action but `move` is allowed there.
    pub fn of(session: &mut Session, language: Language) -> Option<Self> {
        let usages: Vec<_> = offered(session.state()?).map(|(_, own)| own.to_string()).collect();
        if usages.is_empty() {
            return None;
        }
        let legal = legal_moves(session);
        let has_fault = matches!(&legal, Some(Err(stop)) if stop.is_puzzle_fault());
        let moves = legal.and_then(|legal| buttons(session.state()?, &legal.ok()?, language));
        Some(Self { usages, moves, has_fault })
    }
}

/// The actions that get buttons, with their indices.
fn offered(state: &GameState) -> impl Iterator<Item = (usize, &ActionHead)> {
    let actions = state.game.board().outline().into_iter().flat_map(|outline| &outline.actions);
    let allowed = &state.restrictions.allowed;
    actions.enumerate().filter(|(_, own)| !own.is_move() && allowed.permits_action(&own.name))
}

/// The moves that can be made, unless the board is too large to try them after every move.
fn legal_moves(session: &mut Session) -> Option<Result<Vec<Move>, Stop>> {
    let board = session.game()?.board();
    (board.pieces().max(board.kinds()) <= MOST_PIECES).then(|| {
        session.sandboxed(Permissions::Inspector, |session| {
            session.run_as(Permissions::Inspector, QUOTA);
            session.with(&mut NullHost).legal_moves()
        })
    })
}

/// A button for each legal move. An action without parameters keeps its button while it is refused, so
/// that the others stay in their places.
fn buttons(state: &GameState, legal: &[Move], language: Language) -> Option<Vec<Button>> {
    let mut moves = Vec::new();
    for (index, action) in offered(state) {
        if action.parameters.is_empty() {
            moves.extend(Move::action(index, &[]));
        } else {
            moves.extend(legal.iter().filter(|next| next.form == Form::Action(index as u16)));
        }
    }
    let button = |&next: &Move| Button::new(&state.game, next, legal.contains(&next), language);
    (moves.len() <= MOST_BUTTONS).then(|| moves.iter().map(button).collect())
}

impl Button {
    fn new(game: &Game, next: Move, is_legal: bool, language: Language) -> Self {
        let mut after = game.continued();
        after.replay(is_legal.then_some(next).as_slice());
        let makes_kind = after.board().kinds() > game.board().kinds();
        Self {
            statement: game.board().written(next).to_string(),
            preview: ActionData::last_of(&after),
            kinds: makes_kind.then(|| KindData::of(after.board(), language)),
        }
    }
}
