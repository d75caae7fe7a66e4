//! A board as a figure for a worksheet. It has no background, and its lines and lettering are a
//! grey that reads on light and dark pages alike.

mod figure;
mod labelled;
mod map;

pub(super) use figure::escaped;
use figure::{Figure, GREY, MARGIN};
use labelled::{MOST_LEVELS, labelled};
use map::map;

use super::palette::Palette;
use super::panel::Panel;
use super::picture::caption;
use super::words::Title;
use crate::engine::Game;
use crate::text::{Phrase, Voice};

/// The height of a title, in pixels.
const TITLE: usize = 26;
/// Past this, balls become a map and some piles are left out.
const MOST_COLUMNS: usize = 26;

/// The board, with its goal beside it.
pub fn svg(game: &Game, voice: Voice) -> String {
    let palette = Palette::of(game.board());
    let panel = Panel::whole(game, &palette);
    let goal = panel.all_wanted(game.goal());
    let figures: Vec<Figure> = std::iter::once(&panel).chain(&goal).map(figure).collect();
    let top = MARGIN + if goal.is_some() { TITLE } else { 0 };
    let bottom = top + figures.iter().map(|figure| figure.height).max().unwrap_or(0);

    let mut page = Figure {
        width: MARGIN,
        height: bottom,
        notes: caption(game).into_iter().collect(),
        ..Figure::default()
    };
    for (figure, title) in figures.into_iter().zip([Title::Board, Title::Goal]) {
        let left = page.width;
        let y = bottom - figure.height;
        page.shapes += &format!("<g transform=\"translate({left} {y})\">\n{}</g>\n", figure.shapes);
        if goal.is_some() {
            page.text(
                left + figure.width / 2,
                MARGIN + 12,
                &title.say(voice),
                GREY,
                r#" font-weight="bold""#,
            );
        }
        page.width += figure.width + 3 * MARGIN;
        page.notes.extend(figure.notes);
    }
    page.width -= 2 * MARGIN;
    page.finish(voice)
}

fn figure(panel: &Panel) -> Figure {
    let is_large = panel.columns.len() > MOST_COLUMNS || panel.levels() > MOST_LEVELS;
    if is_large && panel.look().has_colours() {
        return map(panel);
    }
    let shown = panel.foremost(MOST_COLUMNS);
    Figure {
        notes: shown.left_out(panel.columns.len()).into_iter().chain(shown.key()).collect(),
        ..labelled(&shown)
    }
}
