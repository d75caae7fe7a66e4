//! A board as a figure for a worksheet. It has no background, and its lines and lettering are a
//! grey that reads on light and dark pages alike.

use unicode_width::UnicodeWidthStr;

use super::map::{Purity, Scale};
use super::palette::Palette;
use super::panel::{Column, Panel, Tier, cells};
use super::picture::caption;
use super::words::{Caption, Title};
use crate::engine::{Board, Game, Piece};
use crate::text::{Phrase, Voice, clip_to, harmless};

const GREY: &str = "#767676";
/// Sizes, in pixels.
const LEVEL: usize = 36;
const GAP: usize = 14;
const MARGIN: usize = 16;
const TITLE: usize = 26;
const FOOT: usize = 30;
const LINE: usize = 20;
const LETTER: usize = 8;
const MAP_WIDTH: usize = 1020;
const MAP_HEIGHT: usize = 400;
/// Past these, balls become a map and piles are cut.
const MOST_COLUMNS: usize = 26;
const MOST_LEVELS: usize = 24;
/// The most cells across and up a map.
const MAP_COLUMNS: usize = 200;
const MAP_LEVELS: usize = 400;
const MAP_CELLS: usize = 25_000;

/// Some shapes, drawn from the top left corner.
#[derive(Default)]
struct Figure {
    shapes: String,
    width: usize,
    height: usize,
    notes: Vec<Caption>,
}

/// The board, with its goal beside it.
pub fn svg(game: &Game, voice: Voice) -> String {
    let palette = Palette::of(game.board());
    let panel = Panel::of(game.board(), &palette, 0..game.board().rows().len());
    let goal = game.goal().map(|goal| panel.wanted(goal)).filter(|goal| !goal.columns.is_empty());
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
    if is_large && panel.guise().has_map() {
        return map(panel);
    }
    let shown = panel.tallest(MOST_COLUMNS);
    Figure { notes: shown.left_out(panel.columns.len()).into_iter().collect(), ..labelled(&shown) }
}

fn label(board: &Board, piece: Piece) -> String {
    clip_to(&board.label(piece).text(), 14).say(Voice::ENGLISH)
}

fn labelled(panel: &Panel) -> Figure {
    let levels = panel.levels().min(MOST_LEVELS);
    let pieces = panel.columns.iter().flat_map(|(_, pieces)| pieces.iter());
    let widest = pieces.map(|&piece| label(panel.board, piece).width()).max().unwrap_or(1);
    let width = (widest * LETTER + 16).max(LEVEL - 2);
    let floor = levels * LEVEL + 8;
    let mut figure = Figure {
        width: panel.columns.len() * (width + GAP) + GAP,
        height: floor + FOOT,
        ..Figure::default()
    };
    for (place, &(index, pieces)) in panel.columns.iter().enumerate() {
        let left = GAP + place * (width + GAP);
        let middle = GAP + place * (width + GAP) + width / 2;
        if panel.guise().has_rods() {
            figure.line((middle, 2), (middle, floor));
        }
        for (level, cell) in cells(pieces, levels).into_iter().enumerate() {
            let top = floor - (level + 1) * LEVEL;
            match cell {
                Tier::Piece(piece) => figure.piece(panel, piece, (left, top), width),
                Tier::Gap(hidden) => figure.text(middle, top + 22, &format!("+{hidden}"), GREY, ""),
            }
        }
        figure.text(middle, floor + 22, &panel.board.row_number(index).to_string(), GREY, "");
    }
    figure.line((0, floor), (figure.width, floor));
    figure
}

fn map(panel: &Panel) -> Figure {
    let most_levels = (MAP_CELLS / panel.columns.len().min(MAP_COLUMNS)).min(MAP_LEVELS);
    let scale = Scale::new(panel, MAP_COLUMNS, most_levels);
    let groups: Vec<&[Column]> = panel.columns.chunks(scale.pegs_per_cell).collect();
    let pitch = (MAP_WIDTH / groups.len()).min(LEVEL + GAP);
    let tall = (MAP_HEIGHT / scale.levels).min(LEVEL / 2);
    let width = pitch - pitch / 5;
    let floor = scale.levels * tall + 2;
    let mut figure =
        Figure { width: groups.len() * pitch, height: floor + FOOT, ..Figure::default() };
    let interval = [1, 5].into_iter().find(|interval| interval * pitch >= 28).unwrap_or(10);
    for (place, pegs) in groups.iter().enumerate() {
        let left = place * pitch + (pitch - width) / 2;
        let middle = place * pitch + pitch / 2;
        figure.shapes += &format!("<path d=\"M{middle} 0V{floor}\" stroke=\"{GREY}\"/>\n");
        // A mixed cell shows one of its balls, so that mixed stretches come out speckled.
        let shown = |level| {
            scale
                .stretch(pegs, level)
                .map(|cell| if cell.purity == Purity::Mixed { cell.sample } else { cell.colour })
        };
        let colours: Vec<Piece> = (0..scale.levels).map_while(shown).collect();
        let mut top = floor - 1;
        for run in colours.chunk_by(|below, above| below == above) {
            let paint = panel.palette.paint(run[0]);
            let height = run.len() * tall;
            top -= height;
            figure.shapes += &format!(
                "<path d=\"M{left} {top}h{width}v{height}h-{width}z\" fill=\"{}\"/>\n",
                paint.hex()
            );
            let name = label(panel.board, run[0]);
            if height >= 14 && name.width() * 7 <= width {
                figure.text(
                    middle,
                    top + height / 2 + 4,
                    &name,
                    &paint.ink().hex(),
                    r#" font-size="11""#,
                );
            }
        }
        if place == 0 || (place + 1) % interval == 0 {
            figure.text(
                middle,
                floor + 22,
                &panel.board.row_number(pegs[0].0).to_string(),
                GREY,
                "",
            );
        }
    }
    figure.line((0, floor), (figure.width, floor));
    if scale.balls_per_cell * scale.pegs_per_cell > 1 {
        figure.notes.push(Caption::Scale { cell: scale.cell_size() });
    }
    figure
}

impl Figure {
    fn line(&mut self, from: (usize, usize), to: (usize, usize)) {
        let path = format!("M{} {}L{} {}", from.0, from.1, to.0, to.1);
        self.shapes += &format!(
            "<path d=\"{path}\" stroke=\"{GREY}\" stroke-width=\"3\" stroke-linecap=\"round\"/>\n"
        );
    }

    fn text(&mut self, x: usize, y: usize, text: &str, fill: &str, attributes: &str) {
        self.shapes += &format!(
            "<text x=\"{x}\" y=\"{y}\" fill=\"{fill}\"{attributes}>{}</text>\n",
            escaped(text)
        );
    }

    fn piece(&mut self, panel: &Panel, piece: Piece, (left, top): (usize, usize), width: usize) {
        let paint = panel.palette.paint(piece);
        let height = LEVEL - 2;
        let fill = paint.hex();
        let corner = if panel.guise().has_rods() { height / 2 } else { 4 };
        let frame =
            format!(r#"x="{left}" y="{top}" width="{width}" height="{height}" rx="{corner}""#);
        self.shapes +=
            &format!("<rect {frame} fill=\"{fill}\" stroke=\"{GREY}\" stroke-opacity=\".6\"/>\n");
        self.text(
            left + width / 2,
            top + 22,
            &label(panel.board, piece),
            &paint.ink().hex(),
            r#" font-weight="600""#,
        );
    }

    /// The document, with the notes below the shapes.
    fn finish(mut self, voice: Voice) -> String {
        self.notes.dedup();
        for note in std::mem::take(&mut self.notes) {
            let note = note.say(voice);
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
        let language = voice.language.tag();
        let lettering = format!(
            r#"lang="{language}" font-family="system-ui, sans-serif" font-size="14" text-anchor="middle""#
        );
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} {lettering} role=\"img\">\n<title>{}</title>\n{}</svg>\n",
            Title::Figure.say(voice),
            self.shapes
        )
    }
}

/// A user's text as the text of an element.
pub(super) fn escaped(text: &str) -> String {
    harmless(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
