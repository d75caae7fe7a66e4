//! What an output stream can show.

use anstyle::Style;

/// The size and abilities of a terminal, or those assumed of a pipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    /// Columns.
    pub width: usize,
    /// Lines.
    pub height: usize,
    /// Whether it takes colour codes.
    pub colour: bool,
    /// Whether it can draw more than ASCII.
    pub unicode: bool,
    /// Whether someone is watching, so that a picture can be redrawn in place.
    pub live: bool,
}

impl Screen {
    /// A file or a pipe: wide enough for the contest's 51 pegs at two columns each.
    pub const PIPE: Self =
        Self { width: 110, height: 40, colour: false, unicode: true, live: false };

    /// `text` in `style`, where there is colour.
    pub fn paint(self, style: Style, text: &str) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    /// `text` in bold, where there is colour.
    pub fn bold(self, text: &str) -> String {
        self.paint(Style::new().bold(), text)
    }

    /// `text` broken into lines that fit and read well, each starting with `indent`.
    pub fn wrap(self, text: &str, indent: &str) -> String {
        let options = textwrap::Options::new(self.width.clamp(20, 100))
            .initial_indent(indent)
            .subsequent_indent(indent);
        textwrap::fill(text, options) + "\n"
    }

    /// Our own typographic signs as ASCII of the same width, where that is needed.
    pub fn printable(self, text: String) -> String {
        if self.unicode {
            return text;
        }
        text.replace('…', "~").replace(['×', '✗'], "x").replace('★', "*").replace('✓', "+")
    }
}
