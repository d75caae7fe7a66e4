//! Draws a ball board that is too large for single balls as a scaled-down picture of coloured bars.

use unicode_width::UnicodeWidthStr;

use super::{FOOTER_HEIGHT, Figure, GAP, GREY, LEVEL_HEIGHT, label};
use crate::engine::Piece;
use crate::text::Language;
use crate::view::messages::Caption;
use crate::view::minimap::{Purity, Scale};
use crate::view::panel::{Column, Panel};

/// Sizes, in pixels.
const MAP_WIDTH: usize = 1020;
const MAP_HEIGHT: usize = 400;
const PEG_NUMBER_WIDTH: usize = 28;
const TEXT_HEIGHT: usize = 14;
const CHARACTER_WIDTH: usize = 7;
/// The most cells across and up a map.
const MAP_COLUMNS: usize = 200;
const MAP_LEVELS: usize = 400;
const MAP_CELLS: usize = 25_000;

pub fn minimap(panel: &Panel, language: Language) -> Figure {
    let most_levels = (MAP_CELLS / panel.columns.len().min(MAP_COLUMNS)).min(MAP_LEVELS);
    let scale = Scale::new(panel, MAP_COLUMNS, most_levels);
    let groups: Vec<&[Column]> = panel.columns.chunks(scale.pegs_per_cell).collect();
    let pitch = (MAP_WIDTH / groups.len()).min(LEVEL_HEIGHT + GAP);
    let cell_height = (MAP_HEIGHT / scale.levels).min(LEVEL_HEIGHT / 2);
    let width = pitch - pitch / 5;
    let floor = scale.levels * cell_height + 2;
    let mut figure =
        Figure { width: groups.len() * pitch, height: floor + FOOTER_HEIGHT, ..Figure::default() };
    let interval =
        [1, 5].into_iter().find(|interval| interval * pitch >= PEG_NUMBER_WIDTH).unwrap_or(10);
    for (index, pegs) in groups.iter().enumerate() {
        let left = index * pitch + (pitch - width) / 2;
        let middle = index * pitch + pitch / 2;
        figure.shapes += &format!("<path d=\"M{middle} 0V{floor}\" stroke=\"{GREY}\"/>\n");
        // A mixed cell shows one of its balls, so that mixed stretches come out speckled.
        let shown = |level| {
            scale
                .cell_at(pegs, level)
                .map(|cell| if cell.purity == Purity::Mixed { cell.sample } else { cell.colour })
        };
        let colours: Vec<Piece> = (0..scale.levels).map_while(shown).collect();
        let mut top = floor - 1;
        for run in colours.chunk_by(|below, above| below == above) {
            let paint = panel.palette.paint(run[0]);
            let height = run.len() * cell_height;
            top -= height;
            figure.shapes += &format!(
                "<path d=\"M{left} {top}h{width}v{height}h-{width}z\" fill=\"{}\"/>\n",
                paint.hex()
            );
            let name = label(panel.board, run[0], language);
            if height >= TEXT_HEIGHT && name.width() * CHARACTER_WIDTH <= width {
                figure.text(
                    middle,
                    top + height / 2 + 4,
                    &name,
                    &paint.ink().hex(),
                    r#" font-size="11""#,
                );
            }
        }
        if index == 0 || (index + 1) % interval == 0 {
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
