//! A game as the files that `save` writes.

use std::fmt::Write;

use super::error::Unsupported;
use super::{FormatError, noip, uva};
use crate::engine::{Board, Game, RowKind};
use crate::syntax::{TokenKind, tokens};
use crate::vocabulary::keywords::{LAYOUT_COMMANDS, MOVE_PLACES, MOVE_VERBS};

const STAMP: &str = "# A game saved by piles, format 1.\n";

/// Whether a text is a game from [`script`], with no comment or program added.
pub fn is_plain_script(text: &str) -> bool {
    let mut is_in_layout = false;
    let is_plain = |line: &str| match tokens(line, 0).collect::<Vec<_>>().as_slice() {
        [.., last] if last.kind == TokenKind::Comment => false,
        [only] if only.is("}") => std::mem::take(&mut is_in_layout),
        _ if is_in_layout => true,
        [first, .., last] if first.is_any(LAYOUT_COMMANDS) && last.is("{") => {
            is_in_layout = true;
            true
        }
        [verb, _, place, _] => verb.is_any(MOVE_VERBS) && place.is_any(MOVE_PLACES),
        other => other.is_empty(),
    };
    text.strip_prefix(STAMP).is_some_and(|rest| rest.lines().all(is_plain))
}

/// The start, the row goal and the moves, as a script. Scripts never stop working, so neither
/// does this format.
pub fn script(game: &Game) -> String {
    let start = game.start();
    let (head, fewest_pieces) = start.saved_form();
    let mut text = format!("{STAMP}{head} {{\n");
    for (index, row) in start.shown_rows().filter(|(_, row)| row.len() >= fewest_pieces) {
        let _ = writeln!(text, "  {}", start.row_text(index, row));
    }
    text += "}\n";
    if let Some(goal) = game.goal() {
        text += "goal {\n";
        for &index in goal.indices() {
            let _ = writeln!(text, "  {}", goal.row_text(index, start, usize::MAX));
        }
        text += "}\n";
    }
    for played in game.written() {
        let _ = writeln!(text, "{played}");
    }
    text
}

/// The judge's input for the game.
pub fn judge_input(game: &Game) -> Result<String, FormatError> {
    match game.start() {
        Board::Balls(balls) => noip::input(balls),
        Board::Blocks(blocks) if blocks.rows().iter().all(|row| row.len() == 1) => {
            Ok(uva::UvaCase { start: blocks.clone(), commands: game.history().to_vec() }.text())
        }
        Board::Blocks(_) => Err(FormatError::NotForJudge { reason: Unsupported::Piles }),
        other => {
            Err(FormatError::NotForJudge { reason: Unsupported::Puzzle { held: other.puzzle() } })
        }
    }
}

/// The judge's output for the game.
pub fn judge_output(game: &Game) -> Result<String, FormatError> {
    let board = game.board();
    match board.description().rows {
        RowKind::Pegs | RowKind::Tubes => Ok(noip::output(game.history())),
        RowKind::Positions => Ok(board.to_string()),
        RowKind::Towers => {
            Err(FormatError::NotForJudge { reason: Unsupported::Puzzle { held: board.puzzle() } })
        }
    }
}
