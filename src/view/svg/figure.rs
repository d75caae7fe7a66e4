//! Shapes and lettering, and the document that holds them.

use unicode_width::UnicodeWidthStr;

use crate::engine::{Board, Piece};
use crate::text::{Phrase, Voice, clip_to, harmless};
use crate::view::words::{Caption, Title};

pub const GREY: &str = "#767676";
/// Sizes, in pixels.
pub const LEVEL: usize = 36;
pub const GAP: usize = 14;
pub const MARGIN: usize = 16;
pub const FOOT: usize = 30;
const LINE: usize = 20;

/// Some shapes, drawn from the top left corner.
#[derive(Default)]
pub struct Figure {
    pub shapes: String,
    pub width: usize,
    pub height: usize,
    pub notes: Vec<Caption>,
}

impl Figure {
    pub fn line(&mut self, from: (usize, usize), to: (usize, usize)) {
        let path = format!("M{} {}L{} {}", from.0, from.1, to.0, to.1);
        self.shapes += &format!(
            "<path d=\"{path}\" stroke=\"{GREY}\" stroke-width=\"3\" stroke-linecap=\"round\"/>\n"
        );
    }

    pub fn text(&mut self, x: usize, y: usize, text: &str, fill: &str, attributes: &str) {
        self.shapes += &format!(
            "<text x=\"{x}\" y=\"{y}\" fill=\"{fill}\"{attributes}>{}</text>\n",
            escaped(text)
        );
    }

    /// The document, with the notes below the shapes.
    pub fn finish(mut self, voice: Voice) -> String {
        self.notes.dedup();
        for note in std::mem::take(&mut self.notes) {
            let note = note.say(voice);
            self.height += LINE;
            self.width = self.width.max(2 * MARGIN + note.width() * 7);
            self.text(
                MARGIN,
                self.height,
                &note.replacen('`', "“", 1).replacen('`', "”", 1),
                GREY,
                r#" text-anchor="start" font-size="13""#,
            );
        }
        let width = self.width;
        let height = self.height + MARGIN;
        let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
        let language = voice.language.tag();
        let lettering = format!(
            r#"lang="{language}" font-family="system-ui, sans-serif" font-size="14" text-anchor="middle""#
        );
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} {lettering} role=\"img\">\n<title>{}</title>\n{}</svg>\n",
            Title::Figure.say(voice),
            self.shapes
        )
    }
}

/// A user's text as the text of an element.
pub fn escaped(text: &str) -> String {
    harmless(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub fn label(board: &Board, piece: Piece) -> String {
    clip_to(&board.label(piece).text(), 14).say(Voice::ENGLISH)
}
