//! Rows in which every piece has its label.

use unicode_width::UnicodeWidthStr;

use super::{FOOTER_HEIGHT, Figure, GAP, GREY, LEVEL_HEIGHT, label, short};
use crate::engine::{Look, Piece};
use crate::text::Language;
use crate::view::panel::{Cell, Column, Panel};

/// Past this, balls become a map and piles are cut.
pub const MOST_LEVELS: usize = 24;
/// Sizes, in pixels.
const LETTER: usize = 8;
const CAPTION_HEIGHT: usize = 18;
const TUBE_CORNER: usize = 14;
const SMALLEST_DISC: usize = 44;
/// By how much a disc outreaches the next smaller one on either side, and all of them the smallest.
const DISC_STEP: usize = 12;
const WIDEST_FLANK: usize = 126;

pub fn labelled(panel: &Panel, language: Language) -> Figure {
    let levels = panel.levels().min(MOST_LEVELS);
    let pieces = panel.columns.iter().flat_map(|(_, pieces)| pieces.iter());
    let widest =
        pieces.map(|&piece| label(panel.board, piece, language).width()).max().unwrap_or(1);
    let hub = SMALLEST_DISC.max(widest * LETTER + 16);
    let width = match panel.look() {
        Look::Discs => hub + flanks(panel.board.kinds().saturating_sub(1), panel),
        _ => (widest * LETTER + 16).max(LEVEL_HEIGHT - 2),
    };
    let caption = |index| panel.caption(index, language).map(short);
    let captions = panel.columns.iter().filter_map(|&(index, _)| caption(index));
    let widest_caption = captions.map(|caption| caption.width() * LETTER).max();
    let pitch = width.max(widest_caption.unwrap_or(0)) + GAP;
    let floor = levels * LEVEL_HEIGHT + 8;
    let figure = Figure {
        width: panel.columns.len() * pitch + GAP,
        height: floor + FOOTER_HEIGHT + widest_caption.map_or(0, |_| CAPTION_HEIGHT),
        ..Figure::default()
    };
    let mut builder = FigureBuilder { panel, language, figure, levels, width, hub, floor };
    for (place, &column) in panel.columns.iter().enumerate() {
        let left = place * pitch + (GAP + pitch - width) / 2;
        builder.row(column, left);
        if let Some(caption) = caption(column.0) {
            builder.figure.text(left + width / 2, floor + 22 + CAPTION_HEIGHT, &caption, GREY, "");
        }
    }
    let mut figure = builder.figure;
    if panel.look() != Look::Water {
        figure.line((0, floor), (figure.width, floor));
    }
    figure
}

/// A figure that is being drawn, and its measures.
struct FigureBuilder<'a> {
    panel: &'a Panel<'a>,
    language: Language,
    figure: Figure,
    levels: usize,
    /// The width of a row.
    width: usize,
    /// The width of the smallest disc.
    hub: usize,
    floor: usize,
}

impl FigureBuilder<'_> {
    fn row(&mut self, (index, pieces): Column, left: usize) {
        let middle = left + self.width / 2;
        let reach = self.panel.reach((index, pieces), self.levels);
        let rim = 2 + (self.levels - reach) * LEVEL_HEIGHT;
        if self.panel.look().has_rods() {
            self.figure.line((middle, rim), (middle, self.floor));
        } else if self.panel.look() == Look::Blocks && self.panel.board.row_limit(index).is_some() {
            (pieces.len()..reach).for_each(|level| self.free_place(left, level));
        }
        for (level, cell) in self.panel.cells((index, pieces), self.levels).into_iter().enumerate()
        {
            let top = self.floor - (level + 1) * LEVEL_HEIGHT;
            match cell {
                Cell::Piece(piece) => self.piece(piece, left, top),
                Cell::Anything => self.figure.text(middle, top + 22, "?", GREY, ""),
                Cell::Gap(hidden) => {
                    self.figure.text(middle, top + 22, &format!("+{hidden}"), GREY, "")
                }
            }
        }
        if self.panel.look() == Look::Water {
            let glass = self.rounded_below(left, rim, self.floor, TUBE_CORNER);
            self.figure.shapes += &format!(
                "<path d=\"{glass}\" fill=\"none\" stroke=\"{GREY}\" stroke-width=\"3\" stroke-linecap=\"round\"/>\n"
            );
        }
        if let Some(number) = self.panel.number(index) {
            self.figure.text(middle, self.floor + 22, &number, GREY, "");
        }
    }

    fn free_place(&mut self, left: usize, level: usize) {
        let shape = rectangle(left, self.floor - (level + 1) * LEVEL_HEIGHT, self.width, 4);
        self.figure.shapes +=
            &format!("<{shape} fill=\"none\" stroke=\"{GREY}\" stroke-dasharray=\"3 4\"/>\n");
    }

    fn piece(&mut self, piece: Piece, left: usize, top: usize) {
        let paint = self.panel.palette.paint(piece);
        let shape = match self.panel.look() {
            Look::Blocks => rectangle(left, top, self.width, 4),
            Look::Balls => rectangle(left, top, self.width, LEVEL_HEIGHT / 2 - 1),
            Look::Discs => {
                let width =
                    self.hub + flanks(self.panel.palette.sizes()[piece as usize], self.panel);
                rectangle(left + (self.width - width) / 2, top, width, 12)
            }
            Look::Water => {
                let bottom = top + LEVEL_HEIGHT;
                let corner = if bottom == self.floor { TUBE_CORNER } else { 0 };
                format!("path d=\"{}z\"", self.rounded_below(left, top, bottom, corner))
            }
        };
        let fill = paint.hex();
        self.figure.shapes +=
            &format!("<{shape} fill=\"{fill}\" stroke=\"{GREY}\" stroke-opacity=\".6\"/>\n");
        let name = label(self.panel.board, piece, self.language);
        self.figure.text(
            left + self.width / 2,
            top + 22,
            &name,
            &paint.ink().hex(),
            r#" font-weight="600""#,
        );
    }

    /// The path down a row's left side, along its bottom and up its right side.
    fn rounded_below(&self, left: usize, top: usize, bottom: usize, corner: usize) -> String {
        let side = bottom - top - corner;
        let base = self.width - 2 * corner;
        let arc = format!("a{corner} {corner} 0 0 0 {corner}");
        format!("M{left} {top}v{side}{arc} {corner}h{base}{arc} -{corner}v-{side}")
    }
}

/// By how much the disc that so many are smaller than is wider than the smallest.
fn flanks(smaller: usize, panel: &Panel) -> usize {
    let steps = panel.board.kinds().saturating_sub(1).max(1);
    2 * smaller * (DISC_STEP * steps).min(WIDEST_FLANK) / steps
}

fn rectangle(left: usize, top: usize, width: usize, corner: usize) -> String {
    let height = LEVEL_HEIGHT - 2;
    format!(r#"rect x="{left}" y="{top}" width="{width}" height="{height}" rx="{corner}""#)
}
