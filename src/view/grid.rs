//! A table of text, in columns.

use unicode_width::UnicodeWidthStr;

use super::Screen;

const GAP: &str = "  ";

/// Rows of cells under a header.
pub struct Grid {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// How many columns hold words. The figures after them are set to the right.
    pub left_aligned_columns: usize,
}

impl Grid {
    /// The columns of the screen that it takes.
    pub fn width(&self) -> usize {
        self.widths().iter().map(|width| width + GAP.len()).sum::<usize>() - GAP.len()
    }

    pub fn render(&self, screen: Screen) -> String {
        let widths = self.widths();
        let rows: String = self.rows.iter().map(|row| self.line(row, &widths) + "\n").collect();
        format!("{}\n{rows}", screen.bold(&self.line(&self.header, &widths)))
    }

    fn widths(&self) -> Vec<usize> {
        let widest = |(column, heading): (usize, &String)| {
            self.rows.iter().map(|row| row[column].width()).fold(heading.width(), usize::max)
        };
        self.header.iter().enumerate().map(widest).collect()
    }

    fn line(&self, row: &[String], widths: &[usize]) -> String {
        let padded = row.iter().zip(widths).enumerate().map(|(column, (cell, width))| {
            let padding = " ".repeat(width - cell.width());
            if column < self.left_aligned_columns {
                format!("{cell}{padding}")
            } else {
                padding + cell
            }
        });
        padded.collect::<Vec<_>>().join(GAP)
    }
}
