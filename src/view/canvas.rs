//! Lines of styled text that know their width, so that pictures can stand side by side.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::Screen;
use super::messages::{Caption, Title};
use crate::text::wrapping;

/// Columns between two pictures.
pub const GUTTER: usize = 5;
/// The style of rods, rulers and captions.
pub const FAINT: Style = Style::new().dimmed();

#[derive(Clone, Debug, Default)]
pub struct Line {
    text: String,
    pub width: usize,
}

impl Line {
    pub fn of(text: &str, style: Style, screen: Screen) -> Self {
        let mut line = Self::default();
        line.push(text, style, screen);
        line
    }

    pub fn push(&mut self, text: &str, style: Style, screen: Screen) {
        self.width += text.width();
        if !text.is_empty() {
            self.text += &screen.paint(style, text);
        }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn pad_to(&mut self, width: usize) {
        self.text += &" ".repeat(width.saturating_sub(self.width));
        self.width = self.width.max(width);
    }

    /// Adds `text` in the middle of the `width` columns from `start`.
    pub fn centre(&mut self, start: usize, width: usize, text: &str, style: Style, screen: Screen) {
        self.pad_to(start + width.saturating_sub(text.width()) / 2);
        self.push(text, style, screen);
    }
}

/// A picture, and notes on what it leaves out.
#[derive(Clone, Debug, Default)]
pub struct Canvas {
    pub lines: Vec<Line>,
    pub notes: Vec<Caption>,
}

impl Canvas {
    pub fn width(&self) -> usize {
        self.lines.iter().map(|line| line.width).max().unwrap_or(0)
    }

    /// `right` beside this picture, both standing on one line, under their titles.
    pub fn beside(mut self, mut right: Self, titles: [Title; 2], screen: Screen) -> Self {
        let height = self.lines.len().max(right.lines.len());
        for (canvas, title) in [&mut self, &mut right].into_iter().zip(titles) {
            canvas.lines.splice(..0, vec![Line::default(); height - canvas.lines.len()]);
            canvas.entitle(title, screen);
        }
        let start = self.width() + GUTTER;
        for (line, more) in self.lines.iter_mut().zip(right.lines) {
            line.pad_to(start);
            line.text += &more.text;
            line.width += more.width;
        }
        self.notes.extend(right.notes);
        self
    }

    /// `lower` below this picture, each under its title.
    pub fn above(mut self, mut lower: Self, titles: [Title; 2], screen: Screen) -> Self {
        self.entitle(titles[0], screen);
        lower.entitle(titles[1], screen);
        self.lines.extend(lower.lines);
        self.notes.extend(lower.notes);
        self
    }

    fn entitle(&mut self, title: Title, screen: Screen) {
        self.lines.insert(0, Line::of(&screen.say(&title), Style::new().bold(), screen));
    }

    pub fn render(mut self, screen: Screen) -> String {
        self.notes.dedup();
        let mut text: String =
            self.lines.iter().map(|line| line.text.trim_end().to_owned() + "\n").collect();
        for note in self.notes.iter().map(|note| screen.say(note)) {
            for line in textwrap::wrap(&note, wrapping(screen.width)) {
                text += &(screen.paint(FAINT, &line) + "\n");
            }
        }
        text
    }
}
