//! A game as one web page that replays it. The page's markup, style and script lie beside this file.

mod words;

use std::collections::BTreeMap;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::palette::Palette;
use super::svg::escaped;
use crate::engine::{Board, Form, Game, Label, Piece, Row};
use crate::planner::Phase;
use crate::text::{Phrase, Voice};

/// The colours and the type that every page has.
pub const THEME: &str = include_str!("theme.css");

/// A stretch of the history, with its explanation.
#[derive(Serialize)]
struct Chapter {
    title: String,
    words: String,
    /// The moves before its first.
    start: usize,
    /// The moves up to its end.
    end: usize,
}

impl Chapter {
    fn new(Phase { aim, way, moves }: &Phase, voice: Voice) -> Self {
        Self { title: aim.say(voice), words: way.say(voice), start: moves.start, end: moves.end }
    }
}

/// What the page's script reads. `replay.js` describes the same shape.
#[derive(Serialize)]
struct Replay<'a> {
    /// Null for blocks.
    capacity: Option<usize>,
    labels: Vec<String>,
    /// The columns that the widest label takes.
    widest: usize,
    /// Each piece's fill and ink. Blocks go round the list.
    paints: Vec<[String; 2]>,
    rows: &'a [Row],
    goal: Vec<(usize, &'a [Piece])>,
    /// Three numbers a move: the form (0 for balls), the source and the target.
    moves: Vec<u32>,
    chapters: Vec<Chapter>,
    words: BTreeMap<&'static str, String>,
}

/// A page that needs nothing but itself.
pub fn replay_page(game: &Game, title: &str, phases: &[Phase], voice: Voice) -> String {
    let (capacity, labels) = match game.start() {
        Board::Balls(balls) => {
            (Some(balls.capacity()), balls.colours().iter().map(Label::text).collect::<Vec<_>>())
        }
        Board::Blocks(_) => (None, Vec::new()),
    };
    let form = |form| Form::BLOCKS.iter().position(|&other| other == form).unwrap_or(0) as u32;
    let replay = Replay {
        capacity,
        widest: labels.iter().map(|label| label.width()).max().unwrap_or(1),
        labels,
        paints: Palette::of(game.start())
            .paints()
            .iter()
            .map(|paint| [paint.hex(), paint.ink().hex()])
            .collect(),
        rows: game.start().rows(),
        goal: game.goal().map_or_else(Vec::new, |goal| goal.named().collect()),
        moves: game
            .history()
            .iter()
            .flat_map(|played| [form(played.form), played.source, played.target])
            .collect(),
        chapters: phases.iter().map(|phase| Chapter::new(phase, voice)).collect(),
        words: words::SCRIPT.iter().map(|(name, words)| (*name, words.say(voice))).collect(),
    };
    // `<` stands only inside JSON strings, where this keeps it from closing the script element.
    let data = serde_json::to_string(&replay).unwrap_or_default().replace('<', "\\u003c");
    let style = format!("<style>\n{THEME}\n{}</style>", include_str!("style.css"));
    let scripts =
        [include_str!("replay.js"), include_str!("drawing.js"), include_str!("controls.js")]
            .concat();
    let scripts = format!(
        "<script id=\"game\" type=\"application/json\">{data}</script>\n<script>\n{scripts}</script>"
    );
    // Each part is split off before the next is filled in, so a user's text is never searched.
    let markup = markup(voice);
    let mut rest = markup.as_str();
    let mut page = String::new();
    for (marker, content) in
        [("{title}", escaped(title)), ("<!-- style -->", style), ("<!-- scripts -->", scripts)]
    {
        let (before, after) = rest.split_once(marker).unwrap_or((rest, ""));
        page = page + before + &content;
        rest = after;
    }
    page + rest
}

/// The page in the reader's language, with nothing of the user's in it yet.
fn markup(voice: Voice) -> String {
    let page = include_str!("page.html").replace("{language}", voice.language.tag());
    words::MARKUP
        .iter()
        .fold(page, |page, (name, words)| page.replace(&format!("{{{name}}}"), &words.say(voice)))
}
