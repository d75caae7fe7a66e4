//! A game as one web page that replays it. The page's markup, style and script lie beside this file.

mod stage;
mod tabletop;
mod words;

use std::collections::BTreeMap;

use serde::Serialize;
use stage::Stage;

use super::svg::escaped;
use crate::engine::Game;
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
struct Replay {
    #[serde(flatten)]
    stage: Stage,
    chapters: Vec<Chapter>,
    words: BTreeMap<&'static str, String>,
}

/// A page that needs nothing but itself.
pub fn replay_page(game: &Game, title: &str, phases: &[Phase], voice: Voice) -> String {
    let replay = Replay {
        stage: Stage::of(game),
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
