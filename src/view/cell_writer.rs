//! A piece as text, and the rod, tube or floor that holds it.

use unicode_width::UnicodeWidthStr;

use super::Screen;
use super::canvas::{FAINT, Line};
use super::panel::{Cell, Panel};
use crate::engine::{Look, Piece, RowKind};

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
    /// The columns inside the smallest disc. They are odd, so that it sits evenly on its rod.
    hub: usize,
    /// The columns on either side of a piece, which a long caption needs.
    margin: usize,
    caption_width: usize,
}

impl<'a> CellWriter<'a> {
    /// A cell writer that clips names to `most` columns.
    pub fn new(panel: &'a Panel, most: usize, screen: Screen) -> Self {
        let board = panel.board;
        let label_width =
            |piece| screen.clip(&board.piece_text(piece, screen.locale.language), most).width();
        let widest = match board.description().rows {
            RowKind::Positions => digits(board.pieces() - 1),
            _ => (0..board.kinds() as Piece).map(label_width).fold(1, usize::max),
        };
        let (hub, rows) = (widest | 1, board.rows().len());
        let inside = match panel.look() {
            Look::Blocks if !board.puzzle().has_pegs() => widest,
            Look::Blocks | Look::Balls => widest.max(digits(rows).saturating_sub(2)),
            Look::Water => widest.max(NARROWEST_TUBE),
            Look::Discs => {
                let room = (screen.width.saturating_sub(1) / rows).saturating_sub(3 + hub);
                hub + 2 * board.kinds().saturating_sub(1).min(room / 2).min(WIDEST_FLANK)
            }
        };
        let mut writer = Self { panel, screen, inside, hub, margin: 0, caption_width: most + 2 };
        let captions = panel.columns.iter().filter_map(|&(index, _)| writer.caption(index));
        let widest_caption = captions.map(|caption| caption.width()).max().unwrap_or(0);
        writer.margin = widest_caption.saturating_sub(inside + 2).div_ceil(2);
        writer
    }

    /// The columns that a cell takes.
    pub fn width(&self) -> usize {
        self.inside + 2 + 2 * self.margin
    }

    /// The name below the row at `index`, if it has one.
    pub fn caption(&self, index: usize) -> Option<String> {
        let caption = self.panel.caption(index, self.screen.locale.language)?;
        Some(self.screen.clip(caption, self.caption_width))
    }

    /// Adds a cell to `line`, from the column `start`.
    pub fn cell(&self, line: &mut Line, start: usize, cell: Option<Cell>, has_moved: bool) {
        let (text, style) = match (cell, self.panel.look()) {
            (Some(Cell::Piece(piece)), _) => {
                let fill = self.panel.palette.paint(piece).fill();
                (self.piece(piece), if has_moved { fill.bold() } else { fill })
            }
            (Some(Cell::Gap(hidden)), _) => (self.gap(hidden), FAINT),
            (Some(Cell::Anything), _) => ("?".to_owned(), FAINT),
            (None, Look::Balls | Look::Discs) => (self.upright().to_owned(), FAINT),
            (None, Look::Blocks) if self.panel.board.row_limit(0).is_some() => {
                (self.screen.sign("·", ".").to_owned(), FAINT)
            }
            (None, _) => (String::new(), FAINT),
        };
        if self.panel.look() != Look::Water {
            return line.centre(start, self.width(), &text, style, self.screen);
        }
        let start = start + self.margin;
        line.centre(start, 1, self.upright(), FAINT, self.screen);
        line.centre(start + 1, self.inside, &text, style, self.screen);
        line.centre(start + 1 + self.inside, 1, self.upright(), FAINT, self.screen);
    }

    /// What so many rows stand on.
    pub fn floor(&self, rows: usize) -> String {
        let sign = |fine, plain| self.screen.sign(fine, plain);
        let flat = sign("─", "-");
        if self.panel.look() == Look::Water {
            let (margin, base) = (" ".repeat(self.margin), flat.repeat(self.inside));
            let bottom = [" ", &margin, sign("└", "+"), &base, sign("┘", "+"), &margin];
            return bottom.concat().repeat(rows).trim_end().to_owned();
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
            Look::Blocks => format!("[{}]", self.label(piece)),
            Look::Balls => format!("({})", self.label(piece)),
            Look::Water => self.label(piece),
            Look::Discs => self.disc(piece),
        }
    }

    /// Without colour, only its filling shows how wide a disc is.
    fn disc(&self, piece: Piece) -> String {
        let sizes = self.panel.palette.sizes();
        let flank = (sizes[piece as usize] * (self.inside - self.hub) / 2)
            .div_ceil((sizes.len() - 1).max(1));
        let label = self.clipped_label(piece, self.hub);
        let padding = (self.hub + 2 * flank).saturating_sub(label.width());
        let filling = if self.screen.colour { " " } else { "=" };
        format!("({}{label}{})", filling.repeat(padding / 2), filling.repeat(padding.div_ceil(2)))
    }

    fn clipped_label(&self, piece: Piece, width: usize) -> String {
        self.screen.clip(&self.panel.board.piece_text(piece, self.screen.locale.language), width)
    }

    /// A piece's label, as wide as the inside of a cell.
    fn label(&self, piece: Piece) -> String {
        let label = self.clipped_label(piece, self.inside);
        let padding = self.inside.saturating_sub(label.width());
        let is_number = label.starts_with(|first: char| first.is_ascii_digit());
        let lines_up_right = is_number && self.panel.look() != Look::Water;
        let before = if lines_up_right { padding } else { padding / 2 };
        format!("{}{label}{}", " ".repeat(before), " ".repeat(padding - before))
    }
}

fn digits(number: usize) -> usize {
    number.to_string().len()
}
