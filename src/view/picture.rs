//! The text pictures: of a game, and of the part of a board that a diagnostic is about.

use std::collections::BTreeSet;

use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, GUTTER};
use super::messages::{Achievement, Caption, Title};
use super::palette::Palette;
use super::panel::Panel;
use super::{Screen, columns, help, minimap};
use crate::diagnostic::Picture;
use crate::engine::{Board, Game, RowGoal};

/// Lines kept free for titles, notes and the prompt.
const MARGIN: usize = 5;
/// The most lines in a diagnostic's picture.
const SMALL_HEIGHT: usize = 11;
/// The most rows shown as expected beside actual.
const COMPARED_ROWS: usize = 5;

/// The board with its last move and its goal, to fit the screen. Until the first move, the rules of
/// a puzzle that is written in piles stand above it.
pub fn picture(game: &Game, screen: Screen) -> String {
    let outline = game.board().outline().filter(|_| game.history().is_empty());
    let rules = outline.map(|outline| help::rules(outline, screen)).unwrap_or_default();
    let height = screen.height.saturating_sub(rules.lines().count()).max(screen.height / 2);
    rules + &frame(game, &Palette::of(game.board()), 1, Screen { height, ..screen })
}

pub(super) fn frame(game: &Game, palette: &Palette, least_levels: usize, screen: Screen) -> String {
    let room = Screen { height: screen.height.saturating_sub(MARGIN), ..screen };
    let panel = Panel { last_move: game.last_rows(), least_levels, ..Panel::whole(game, palette) };
    let mut canvas = match panel.all_wanted(game.goal()) {
        Some(goal) => pair([&panel, &goal], [Title::Board, Title::Goal], room),
        None => draw(&panel, room),
    };
    canvas.notes.splice(..0, caption(game));
    tidy(canvas, screen)
}

/// The last move, and whether the goal holds.
pub(super) fn caption(game: &Game) -> Option<Caption> {
    let last = game.written().next_back()?;
    let moves = game.history().len();
    Some(match Achievement::of(game).filter(|_| game.is_solved() == Some(true)) {
        Some(Achievement::Sorted) => Caption::Sorted { moves, last },
        Some(Achievement::Reached) => Caption::Reached { moves, last },
        None => Caption::Played { moves, last },
    })
}

/// Two panels side by side if they fit, else one above the other.
fn pair(panels: [&Panel; 2], titles: [Title; 2], screen: Screen) -> Canvas {
    let [left, right] = panels.map(|panel| draw(panel, screen));
    if left.width().max(screen.say(&titles[0]).width()) + GUTTER + right.width() <= screen.width {
        return left.beside(right, titles, screen);
    }
    if left.lines.len() + right.lines.len() < screen.height {
        return left.above(right, titles, screen);
    }
    let half = Screen {
        width: screen.width.saturating_sub(GUTTER) / 2,
        height: screen.height.saturating_sub(1),
        ..screen
    };
    draw(panels[0], half).beside(draw(panels[1], half), titles, screen)
}

fn small(screen: Screen) -> Screen {
    Screen { width: screen.width.saturating_sub(2), height: SMALL_HEIGHT, ..screen }
}

/// The picture that goes with an error, in a few lines.
pub fn inset(picture: &Picture, screen: Screen) -> String {
    match picture {
        Picture::Whole(board) => thumbnail(board, screen),
        Picture::CloseUp(board, indices) => close_up(board, indices, screen),
        Picture::Difference(board, goal) => difference(board, goal, screen),
        Picture::Change(before, after) => change(before, after, screen),
    }
}

fn change(before: &Board, after: &Board, screen: Screen) -> String {
    let palette = Palette::of(after);
    let [before, after] =
        [before, after].map(|board| Panel::of(board, &palette, 0..board.rows().len()));
    tidy(pair([&before, &after], [Title::Before, Title::After], small(screen)), small(screen))
}

fn thumbnail(board: &Board, screen: Screen) -> String {
    let palette = Palette::of(board);
    let panel = Panel::of(board, &palette, 0..board.rows().len());
    tidy(draw(&panel, small(screen)), small(screen))
}

/// The rows at `indices`, among the others if the board is small.
fn close_up(board: &Board, indices: &[usize], screen: Screen) -> String {
    let palette = Palette::of(board);
    let mut indices = indices.to_vec();
    if board.puzzle().has_pegs() && board.rows().len() <= 6 {
        indices.extend(0..board.rows().len());
    }
    indices.sort_unstable();
    indices.dedup();
    tidy(columns::cut(&Panel::of(board, &palette, indices), small(screen)), screen)
}

/// The rows that miss `goal`: expected beside actual.
fn difference(board: &Board, goal: &RowGoal, screen: Screen) -> String {
    let palette = Palette::of(board);
    let missed: Vec<usize> = goal.misses(board).take(COMPARED_ROWS).collect();
    let found: BTreeSet<usize> = missed.iter().map(|&index| board.anchor(index).0).collect();
    let actual = Panel::of(board, &palette, found);
    let mut canvas = pair(
        [&actual.wanted(goal, &missed), &actual],
        [Title::Expected, Title::Actual],
        small(screen),
    );
    let more = goal.misses(board).count() - missed.len();
    canvas.notes.extend((more > 0).then_some(Caption::More { rows: more }));
    tidy(canvas, small(screen))
}

fn tidy(mut canvas: Canvas, screen: Screen) -> String {
    canvas.lines.pop_if(|line| line.is_blank());
    canvas.render(screen)
}

/// Every piece with its label if that fits; else a map of the balls, or the piles that matter most.
pub fn draw(panel: &Panel, screen: Screen) -> Canvas {
    let mut canvas = columns::whole(panel, screen).unwrap_or_else(|| {
        if panel.look().has_colours() {
            return minimap::draw(panel, screen);
        }
        let shown = panel.foremost(columns::per_band(panel, screen));
        let mut canvas = columns::cut(&shown, screen);
        canvas.notes.extend(shown.left_out(panel.columns.len()));
        canvas
    });
    canvas.notes.extend(panel.key());
    canvas
}
