//! A piece as text, and the rod, tube or floor that holds it.

use unicode_width::UnicodeWidthStr;

use super::Screen;
use super::canvas::{FAINT, Line};
use super::panel::{Cell, Panel};
use crate::engine::Look;
use crate::engine::Piece;

/// Any narrower, and liquid looks like a label in a box.
const NARROWEST_TUBE: usize = 3;
/// The most columns by which the largest disc outreaches the smallest, on either side.
const WIDEST_FLANK: usize = 15;

/// Draws the cells of a panel, all of one width.
pub struct CellWriter<'a> {
    panel: &'a Panel<'a>,
    screen: Screen,
    /// The columns between a piece's brackets, or a tube's walls.
    inside: usize,
}

impl<'a> CellWriter<'a> {
    /// A cell writer that clips names to `most` columns.
    pub fn new(panel: &'a Panel, most: usize, screen: Screen) -> Self {
        let digits = |number: usize| number.to_string().len();
        let board = panel.board;
        let widest = || {
            board.labels().map(|label| screen.clip(&label.text(), most).width()).fold(1, usize::max)
        };
        let (count, pegs) = (board.pieces(), board.rows().len());
        let inside = match panel.look() {
            Look::Blocks => digits(count - 1),
            Look::Balls => widest().max(digits(pegs).saturating_sub(2)),
            Look::Water => widest().max(NARROWEST_TUBE),
            Look::Towers => widest(),
            Look::Discs => {
                let room = (screen.width.saturating_sub(1) / pegs).saturating_sub(3 + hub(count));
                hub(count) + 2 * (count - 1).min(room / 2).min(WIDEST_FLANK)
            }
        };
        Self { panel, screen, inside }
    }

    /// The columns that a cell takes.
    pub fn width(&self) -> usize {
        self.inside + 2
    }

    /// Adds a cell to `line`, from the column `start`.
    pub fn cell(&self, line: &mut Line, start: usize, cell: Option<Cell>, has_moved: bool) {
        let (text, style) = match cell {
            Some(Cell::Piece(piece)) => {
                let fill = self.panel.palette.paint(piece).fill();
                (self.piece(piece), if has_moved { fill.bold() } else { fill })
            }
            Some(Cell::Gap(hidden)) => (self.gap(hidden), FAINT),
            Some(Cell::Anything) => ("?".to_owned(), FAINT),
            None if self.panel.look().has_rods() => (self.upright().to_owned(), FAINT),
            None => (String::new(), FAINT),
        };
        if self.panel.look() != Look::Water {
            return line.centre(start, self.width(), &text, style, self.screen);
        }
        line.centre(start, 1, self.upright(), FAINT, self.screen);
        line.centre(start + 1, self.inside, &text, style, self.screen);
        line.centre(start + 1 + self.inside, 1, self.upright(), FAINT, self.screen);
    }

    /// What so many rows stand on.
    pub fn floor(&self, rows: usize) -> String {
        let sign = |fine, plain| self.screen.sign(fine, plain);
        let flat = sign("─", "-");
        if self.panel.look() == Look::Water {
            let bottom = [" ", sign("└", "+"), &flat.repeat(self.inside), sign("┘", "+")];
            return bottom.concat().repeat(rows);
        }
        let base = if self.panel.look().has_rods() { sign("┴", "+") } else { flat };
        let section =
            flat.repeat((self.width() - 1) / 2) + base + &flat.repeat(self.width() / 2 + 1);
        flat.to_owned() + &section.repeat(rows)
    }

    fn upright(&self) -> &'static str {
        self.screen.sign("│", "|")
    }

    fn gap(&self, hidden: usize) -> String {
        let room = if self.panel.look() == Look::Water { self.inside } else { self.width() };
        let counted = format!("+{hidden}");
        if counted.len() <= room { counted } else { self.screen.sign("⋮", ":").to_owned() }
    }

    fn piece(&self, piece: Piece) -> String {
        match self.panel.look() {
            Look::Blocks | Look::Towers => format!("[{}]", self.label(piece)),
            Look::Balls => format!("({})", self.label(piece)),
            Look::Water => self.label(piece),
            Look::Discs => self.disc(piece as usize),
        }
    }

    /// Without colour, only its filling shows how wide a disc is.
    fn disc(&self, smaller: usize) -> String {
        let count = self.panel.board.pieces();
        let flank = (smaller * (self.inside - hub(count)) / 2).div_ceil((count - 1).max(1));
        let width = hub(count) + 2 * flank;
        let size = smaller + 1;
        if self.screen.colour { format!("({size:^width$})") } else { format!("({size:=^width$})") }
    }

    /// A piece's label, as wide as the inside of a cell.
    fn label(&self, piece: Piece) -> String {
        let label = self.screen.clip(&self.panel.board.label(piece).text(), self.inside);
        let padding = self.inside.saturating_sub(label.width());
        let is_number = label.starts_with(|first: char| first.is_ascii_digit());
        let lines_up_right = is_number && self.panel.look() != Look::Water;
        let before = if lines_up_right { padding } else { padding / 2 };
        format!("{}{label}{}", " ".repeat(before), " ".repeat(padding - before))
    }
}

/// The columns inside the smallest of so many discs. They are odd, so that it sits evenly on its rod.
fn hub(discs: usize) -> usize {
    if discs < 10 { 1 } else { 3 }
}
