//! A game as the files that `save` writes.

use std::fmt::Write;

use super::error::Unsupported;
use super::{FormatError, noip, uva};
use crate::engine::{Board, Form, Game, Move, RowKind};
use crate::syntax::{TokenKind, tokens};
use crate::text::checksum;
use crate::vocabulary::keywords::{LAYOUT_COMMANDS, MOVE_PLACES, MOVE_VERBS};

const STAMP: &str = "# A game saved by piles, format 1.\n";
/// Format 2 adds stacks, puzzles and `holds`. A game without them is still saved in format 1.
const STAMP_2: &str = "# A game saved by piles, format 2.\n";

pub fn is_format_1(text: &str) -> bool {
    text.starts_with(STAMP)
}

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
        [first, ..] if first.is("do") => true,
        [verb, _, place, _] => verb.is_any(MOVE_VERBS) && place.is_any(MOVE_PLACES),
        other => other.is_empty(),
    };
    let game = text.strip_prefix(STAMP).or_else(|| text.strip_prefix(STAMP_2).map(after_puzzle));
    game.is_some_and(|rest| rest.lines().all(is_plain))
}

/// The line under a saved puzzle, whose checksum shows whether anyone has written in the puzzle since.
fn end_of_puzzle(source: &str) -> String {
    format!("{PUZZLE_END} {}\n", checksum(source))
}

const PUZZLE_END: &str = "\n# The end of its puzzle";

/// What follows the puzzle at the start of a saved game, if that is as it was saved.
fn after_puzzle(text: &str) -> &str {
    let end = text.rfind(PUZZLE_END).unwrap_or(0);
    text[end..].strip_prefix(&end_of_puzzle(&text[..end])).unwrap_or(text)
}

/// At most how many words and signs the moves of a game have when they are read back.
pub fn tokens_of(game: &Game) -> usize {
    let actions = game.board().outline().map_or(&[][..], |outline| &outline.actions);
    let size = |next: &Move| match next.form {
        Form::Action(index) => 4 + 3 * actions[usize::from(index)].parameters.len(),
        _ => 1,
    };
    game.history().iter().map(size).sum()
}

/// The puzzle, the start, the row goal and the moves, as a script. Scripts never stop working, so neither
/// does this format.
pub fn script(game: &Game) -> String {
    let start = game.start();
    let (head, fewest_pieces) = start.saved_form();
    let mut text = match start {
        Board::Stacks(_) => STAMP_2,
        Board::Balls(balls) if balls.holds().is_some() => STAMP_2,
        _ => STAMP,
    }
    .to_owned();
    if let Some(outline) = start.outline().filter(|outline| !outline.is_built_in) {
        text = text + &outline.source.en + &end_of_puzzle(&outline.source.en);
    }
    let _ = writeln!(text, "{head} {{");
    for (index, row) in start.shown_rows().filter(|(_, row)| row.len() >= fewest_pieces) {
        let _ = writeln!(text, "  {}", start.row_text(index, row));
    }
    text += "}\n";
    if let Some(goal) = game.goal() {
        text += "goal {\n";
        for &index in goal.indices() {
            let _ = writeln!(text, "  {}", goal.row_text(index, game.board(), usize::MAX));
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
        RowKind::Positions => Ok(board.to_string()),
        _ if game.history().iter().all(|next| next.form == Form::Peg)
            && board.puzzle().has_pegs() =>
        {
            Ok(noip::output(game.history()))
        }
        _ if board.has_actions() => Err(FormatError::NotForJudge { reason: Unsupported::Actions }),
        _ => Err(FormatError::NotForJudge { reason: Unsupported::Puzzle { held: board.puzzle() } }),
    }
}
