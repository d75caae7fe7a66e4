//! A scaled map of a ball board, on which sorted and mixed stretches can be told apart.

use anstyle::Style;

use super::Screen;
use super::canvas::{Canvas, FAINT, Line};
use super::columns::{FOOT, mark};
use super::messages::{Caption, CellSize};
use super::panel::{Column, Panel};
use crate::engine::Piece;

/// The most lines and columns that a peg takes.
const TALLEST: usize = 20;
const WIDEST: usize = 7;

/// How the pegs and levels of a board are shared among the cells of a map.
pub struct Scale {
    pub pegs_per_cell: usize,
    pub balls_per_cell: usize,
    pub levels: usize,
}

/// What a cell holds.
pub struct CellContent {
    /// The commonest colour of its first peg.
    pub colour: Piece,
    pub purity: Purity,
    /// One of its balls, to give an idea of a mixture.
    pub sample: Piece,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purity {
    OneColour,
    /// At least three quarters.
    Mostly,
    Mixed,
}

impl Scale {
    pub fn new(panel: &Panel, most_columns: usize, most_levels: usize) -> Self {
        let balls_per_cell = panel.levels().div_ceil(most_levels.max(1));
        Self {
            pegs_per_cell: panel.columns.len().div_ceil(most_columns.max(1)).max(1),
            balls_per_cell,
            levels: panel.levels().div_ceil(balls_per_cell),
        }
    }

    /// Each peg is judged by itself, so sorted pegs that share a cell still read as sorted.
    pub fn cell_at(&self, pegs: &[Column], level: usize) -> Option<CellContent> {
        let parts =
            pegs.iter().filter_map(|(_, balls)| balls.chunks(self.balls_per_cell).nth(level));
        let first = parts.clone().next()?;
        let (alike, total) = parts
            .fold((0, 0), |(alike, total), part| (alike + commonest(part).1, total + part.len()));
        let purity = match alike {
            _ if alike == total => Purity::OneColour,
            _ if 4 * alike >= 3 * total => Purity::Mostly,
            _ => Purity::Mixed,
        };
        Some(CellContent { colour: commonest(first).0, purity, sample: first[0] })
    }

    /// What a cell stands for.
    pub fn cell_size(&self) -> CellSize {
        let balls = self.balls_per_cell;
        match self.pegs_per_cell {
            1 => CellSize::OnePeg { balls },
            pegs => CellSize::SeveralPegs { balls, pegs },
        }
    }
}

fn commonest(balls: &[Piece]) -> (Piece, usize) {
    let mut sorted = balls.to_vec();
    sorted.sort_unstable();
    let longest = sorted.chunk_by(|left, right| left == right).max_by_key(|run| run.len());
    longest.map_or((0, 0), |run| (run[0], run.len()))
}

pub fn draw(panel: &Panel, screen: Screen) -> Canvas {
    let scale =
        Scale::new(panel, screen.width, screen.height.saturating_sub(FOOT + 1).clamp(2, TALLEST));
    let groups: Vec<&[Column]> = panel.columns.chunks(scale.pegs_per_cell).collect();
    let pitch = (screen.width / groups.len().max(1)).clamp(1, WIDEST);
    let width = if pitch > 2 { pitch - 1 } else { pitch };
    let mut lines = vec![Line::default(); scale.levels];
    for (level, line) in lines.iter_mut().rev().enumerate() {
        for (place, pegs) in groups.iter().enumerate() {
            let (text, style) = cell(panel, scale.cell_at(pegs, level), width, screen);
            line.centre(place * pitch, width, &text, style, screen);
        }
    }
    lines.push(Line::of(&screen.sign("─", "-").repeat(groups.len() * pitch), FAINT, screen));
    lines.extend(ruler(panel, &groups, pitch, screen));
    let [pure, mostly, mixed] =
        [Purity::OneColour, Purity::Mostly, Purity::Mixed].map(|purity| shade(purity, screen));
    let key = Caption::Key { cell: scale.cell_size(), pure, mostly, mixed };
    Canvas { lines, notes: vec![key] }
}

fn shade(purity: Purity, screen: Screen) -> &'static str {
    match purity {
        Purity::OneColour => screen.sign("█", "#"),
        Purity::Mostly => screen.sign("▓", "+"),
        Purity::Mixed => screen.sign("░", "."),
    }
}

fn cell(
    panel: &Panel,
    stretch: Option<CellContent>,
    width: usize,
    screen: Screen,
) -> (String, Style) {
    let Some(stretch) = stretch else { return (screen.sign("│", "|").to_owned(), FAINT) };
    let paint = panel.palette.paint(stretch.colour);
    let label =
        screen.clip(&panel.board.piece_text(stretch.colour, screen.locale.language), WIDEST);
    let padding = width.checked_sub(unicode_width::UnicodeWidthStr::width(label.as_str()));
    match padding {
        Some(padding) if stretch.purity == Purity::OneColour && width > 2 => {
            let filler = if screen.colour { " " } else { shade(Purity::OneColour, screen) };
            (
                filler.repeat(padding / 2) + &label + &filler.repeat(padding - padding / 2),
                paint.fill(),
            )
        }
        _ => (shade(stretch.purity, screen).repeat(width), paint.stroke()),
    }
}

/// Peg numbers as often as they fit, and the last move's marks.
fn ruler(panel: &Panel, groups: &[&[Column]], pitch: usize, screen: Screen) -> [Line; 2] {
    let mut numbers = Line::default();
    let mut marks = Line::default();
    let interval = [1, 5].into_iter().find(|interval| interval * pitch > 3).unwrap_or(10);
    for (place, pegs) in groups.iter().enumerate() {
        let start = place * pitch;
        let number = panel.board.row_number(pegs[0].0).to_string();
        let is_clear =
            (place == 0 || start > numbers.width) && start + number.len() <= screen.width;
        if is_clear && (place == 0 || (place + 1) % interval == 0) {
            numbers.centre(start, pitch - 1, &number, Style::new(), screen);
        }
        if let Some(mark) = pegs.iter().find_map(|&(index, _)| mark(panel, index, screen)) {
            marks.centre(start, pitch - 1, mark, Style::new().bold(), screen);
        }
    }
    [numbers, marks]
}
