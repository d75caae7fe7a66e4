//! A board as a figure for a worksheet. It has no background, and its lines and lettering are a
//! grey that reads on light and dark pages alike.

mod labelled;
mod minimap;

use labelled::{MOST_LEVELS, labelled};
use minimap::minimap;
use unicode_width::UnicodeWidthStr;

use super::messages::{Caption, Title};
use super::palette::Palette;
use super::panel::Panel;
use super::picture::caption;
use crate::engine::{Board, Game, Piece};
use crate::text::{Language, Locale, Phrase, clip_to, sanitized};

/// The height of a title, in pixels.
const TITLE: usize = 26;
/// Past this, balls become a map and some piles are left out.
const MOST_COLUMNS: usize = 26;

/// The board, with its goal beside it.
pub fn svg(game: &Game, locale: Locale) -> String {
    let palette = Palette::of(game.board());
    let panel = Panel::whole(game, &palette);
    let goal = panel.all_wanted(game.goal());
    let figures: Vec<Figure> =
        std::iter::once(&panel).chain(&goal).map(|panel| figure(panel, locale)).collect();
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
                &title.say(locale),
                GREY,
                r#" font-weight="bold""#,
            );
        }
        page.width += figure.width + 3 * MARGIN;
        page.notes.extend(figure.notes);
    }
    page.width -= 2 * MARGIN;
    page.finish(locale)
}

fn figure(panel: &Panel, locale: Locale) -> Figure {
    let is_large = panel.columns.len() > MOST_COLUMNS || panel.levels() > MOST_LEVELS;
    if is_large && panel.look().has_colours() {
        return minimap(panel, locale.language);
    }
    let shown = panel.foremost(MOST_COLUMNS);
    Figure {
        notes: shown.left_out(panel.columns.len()).into_iter().chain(shown.key()).collect(),
        ..labelled(&shown, locale.language)
    }
}

pub const GREY: &str = "#767676";
/// Sizes, in pixels.
pub const LEVEL_HEIGHT: usize = 36;
pub const GAP: usize = 14;
pub const MARGIN: usize = 16;
pub const FOOTER_HEIGHT: usize = 30;
const LINE: usize = 20;

/// Some shapes, drawn from the top left corner.
#[derive(Default)]
pub struct Figure {
    pub shapes: String,
    pub width: usize,
    pub height: usize,
    pub notes: Vec<Caption>,
}

impl Figure {
    pub fn line(&mut self, from: (usize, usize), to: (usize, usize)) {
        let path = format!("M{} {}L{} {}", from.0, from.1, to.0, to.1);
        self.shapes += &format!(
            "<path d=\"{path}\" stroke=\"{GREY}\" stroke-width=\"3\" stroke-linecap=\"round\"/>\n"
        );
    }

    pub fn text(&mut self, x: usize, y: usize, text: &str, fill: &str, attributes: &str) {
        self.shapes += &format!(
            "<text x=\"{x}\" y=\"{y}\" fill=\"{fill}\"{attributes}>{}</text>\n",
            escaped(text)
        );
    }

    /// The document, with the notes below the shapes.
    pub fn finish(mut self, locale: Locale) -> String {
        self.notes.dedup();
        for note in std::mem::take(&mut self.notes) {
            let note = note.say(locale);
            self.height += LINE;
            self.width = self.width.max(2 * MARGIN + note.width() * 7);
            self.text(
                MARGIN,
                self.height,
                &note.replacen('`', "“", 1).replacen('`', "”", 1),
                GREY,
                r#" text-anchor="start" font-size="13""#,
            );
        }
        let width = self.width;
        let height = self.height + MARGIN;
        let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
        let language = locale.language.tag();
        let lettering = format!(
            r#"lang="{language}" font-family="system-ui, sans-serif" font-size="14" text-anchor="middle""#
        );
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} {lettering} role=\"img\">\n<title>{}</title>\n{}</svg>\n",
            Title::Figure.say(locale),
            self.shapes
        )
    }
}

/// A user's text as the text of an element.
pub fn escaped(text: &str) -> String {
    sanitized(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub fn label(board: &Board, piece: Piece, language: Language) -> String {
    short(&board.piece_text(piece, language))
}

/// As much of a label or a caption as a figure has room for.
pub fn short(text: &str) -> String {
    clip_to(text, 14).say(Locale::ENGLISH)
}
