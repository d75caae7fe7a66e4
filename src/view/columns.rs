//! Upright pegs and piles in which every piece has its label.

use anstyle::Style;

use super::Screen;
use super::canvas::{Canvas, FAINT, Line};
use super::cell_writer::CellWriter;
use super::panel::{Column, Panel};

/// Lines below the pieces: the floor, the numbers and the last move's marks.
pub const FOOT: usize = 3;

/// The widths to which long names are clipped, in the order tried.
const LABEL_WIDTHS: [usize; 2] = [10, 4];

/// The whole panel, in as many bands as it takes, if that fits the screen.
pub fn whole(panel: &Panel, screen: Screen) -> Option<Canvas> {
    let shapes = LABEL_WIDTHS.map(|most| ColumnShape::new(panel, most, screen));
    let one_band = shapes.iter().filter(|shape| shape.per_band() >= panel.columns.len());
    one_band.chain(&shapes).find_map(ColumnShape::bands)
}

/// How many rows fit side by side.
pub fn per_band(panel: &Panel, screen: Screen) -> usize {
    ColumnShape::new(panel, LABEL_WIDTHS[0], screen).per_band()
}

/// The panel as one band, with tall rows cut to fit the screen.
pub fn cut(panel: &Panel, screen: Screen) -> Canvas {
    let tallest = panel.columns.iter().map(|&column| panel.height(column) + 1).max().unwrap_or(1);
    let levels = panel.levels().min(tallest).min(screen.height.saturating_sub(foot(panel)).max(3));
    Canvas {
        lines: ColumnShape::new(panel, LABEL_WIDTHS[0], screen).band(&panel.columns, levels),
        notes: Vec::new(),
    }
}

/// The lines below the pieces, with any captions.
fn foot(panel: &Panel) -> usize {
    FOOT + usize::from(panel.board.caption(0).is_some())
}

struct ColumnShape<'a> {
    panel: &'a Panel<'a>,
    screen: Screen,
    cell_writer: CellWriter<'a>,
}

impl<'a> ColumnShape<'a> {
    fn new(panel: &'a Panel, most: usize, screen: Screen) -> Self {
        Self { panel, screen, cell_writer: CellWriter::new(panel, most, screen) }
    }

    fn width(&self) -> usize {
        self.cell_writer.width()
    }

    fn start(&self, place: usize) -> usize {
        1 + place * (self.width() + 1)
    }

    fn per_band(&self) -> usize {
        (self.screen.width.saturating_sub(1) / (self.width() + 1)).max(1)
    }

    fn bands(&self) -> Option<Canvas> {
        let bands = || self.panel.columns.chunks(self.per_band());
        let levels = |band: &[Column]| Panel { columns: band.to_vec(), ..*self.panel }.levels();
        let fits = bands().map(|band| levels(band) + foot(self.panel)).sum::<usize>()
            <= self.screen.height;
        fits.then(|| Canvas {
            lines: bands().flat_map(|band| self.band(band, levels(band))).collect(),
            notes: Vec::new(),
        })
    }

    fn band(&self, columns: &[Column], levels: usize) -> Vec<Line> {
        let mut lines = vec![Line::default(); levels];
        for (place, &(index, pieces)) in columns.iter().enumerate() {
            let cells = self.panel.cells((index, pieces), levels);
            let reach = self.panel.reach((index, pieces), levels);
            for (level, line) in lines.iter_mut().rev().enumerate().take(reach) {
                let has_moved = level + 1 == cells.len()
                    && self.panel.last_move.is_some_and(|(_, target)| target == index);
                self.cell_writer.cell(
                    line,
                    self.start(place),
                    cells.get(level).copied(),
                    has_moved,
                );
            }
        }
        lines.extend(self.foot(columns));
        lines
    }

    fn foot(&self, columns: &[Column]) -> Vec<Line> {
        let screen = self.screen;
        let width = self.width();
        let floor = Line::of(&self.cell_writer.floor(columns.len()), FAINT, screen);
        let mut numbers = Line::default();
        let mut captions = Line::default();
        let mut marks = Line::default();
        for (place, &(index, _)) in columns.iter().enumerate() {
            let number = self.panel.number(index).unwrap_or_default();
            numbers.centre(self.start(place), width, &number, Style::new(), screen);
            if let Some(caption) = self.cell_writer.caption(index) {
                captions.centre(self.start(place), width, &caption, FAINT, screen);
            }
            if let Some(mark) = mark(self.panel, index, screen) {
                marks.centre(self.start(place), width, mark, Style::new().bold(), screen);
            }
        }
        let labels = [numbers, captions].into_iter().filter(|line| !line.is_blank());
        [floor].into_iter().chain(labels).chain([marks]).collect()
    }
}

/// The arrow under a row that the last move left or reached.
pub fn mark(panel: &Panel, index: usize, screen: Screen) -> Option<&'static str> {
    let (source, target) = panel.last_move?;
    (index == source)
        .then(|| screen.sign("↑", "^"))
        .or((index == target).then(|| screen.sign("↓", "v")))
}
