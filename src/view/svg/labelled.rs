//! Rows in which every piece has its label.

use unicode_width::UnicodeWidthStr;

use super::{FOOTER_HEIGHT, Figure, GAP, GREY, LEVEL_HEIGHT, label};
use crate::engine::{Look, Piece};
use crate::view::panel::{Cell, Column, Panel};

/// Past this, balls become a map and piles are cut.
pub const MOST_LEVELS: usize = 24;
/// Sizes, in pixels.
const LETTER: usize = 8;
const TUBE_CORNER: usize = 14;
const SMALLEST_DISC: usize = 44;
/// By how much a disc outreaches the next smaller one on either side, and all of them the smallest.
const DISC_STEP: usize = 12;
const WIDEST_FLANK: usize = 126;

pub fn labelled(panel: &Panel) -> Figure {
    let levels = panel.levels().min(MOST_LEVELS);
    let pieces = panel.columns.iter().flat_map(|(_, pieces)| pieces.iter());
    let widest = pieces.map(|&piece| label(panel.board, piece).width()).max().unwrap_or(1);
    let width = match panel.look() {
        Look::Discs => disc_width(panel.board.pieces() - 1, panel),
        _ => (widest * LETTER + 16).max(LEVEL_HEIGHT - 2),
    };
    let floor = levels * LEVEL_HEIGHT + 8;
    let figure = Figure {
        width: panel.columns.len() * (width + GAP) + GAP,
        height: floor + FOOTER_HEIGHT,
        ..Figure::default()
    };
    let mut builder = FigureBuilder { panel, figure, levels, width, floor };
    for (place, &column) in panel.columns.iter().enumerate() {
        builder.row(column, GAP + place * (width + GAP));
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
    figure: Figure,
    levels: usize,
    /// The width of a row.
    width: usize,
    floor: usize,
}

impl FigureBuilder<'_> {
    fn row(&mut self, (index, pieces): Column, left: usize) {
        let middle = left + self.width / 2;
        if self.panel.look().has_rods() {
            self.figure.line((middle, 2), (middle, self.floor));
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
            let glass = self.rounded_below(left, 2, self.floor, TUBE_CORNER);
            self.figure.shapes += &format!(
                "<path d=\"{glass}\" fill=\"none\" stroke=\"{GREY}\" stroke-width=\"3\" stroke-linecap=\"round\"/>\n"
            );
        }
        if let Some(number) = self.panel.number(index) {
            self.figure.text(middle, self.floor + 22, &number, GREY, "");
        }
    }

    fn piece(&mut self, piece: Piece, left: usize, top: usize) {
        let paint = self.panel.palette.paint(piece);
        let shape = match self.panel.look() {
            Look::Blocks | Look::Towers => rectangle(left, top, self.width, 4),
            Look::Balls => rectangle(left, top, self.width, LEVEL_HEIGHT / 2 - 1),
            Look::Discs => {
                let width = disc_width(piece as usize, self.panel);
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
        let name = label(self.panel.board, piece);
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

/// The width of the disc that so many are smaller than.
fn disc_width(smaller: usize, panel: &Panel) -> usize {
    SMALLEST_DISC + 2 * smaller * DISC_STEP.min(WIDEST_FLANK / (panel.board.pieces() - 1).max(1))
}

fn rectangle(left: usize, top: usize, width: usize, corner: usize) -> String {
    let height = LEVEL_HEIGHT - 2;
    format!(r#"rect x="{left}" y="{top}" width="{width}" height="{height}" rx="{corner}""#)
}
