//! A game as one web page that replays it. The page's markup, style and script lie beside this file.

mod stage;
mod tabletop;
mod words;

use std::collections::BTreeMap;

use serde::Serialize;
pub use stage::Stage;

use super::svg::escaped;
use super::words::Achievement;
use crate::engine::{Game, Witness};
use crate::planner::{Followed, Phase};
use crate::text::{Phrase, Voice};

/// The colours and the type that every page has.
pub const THEME: &str = include_str!("theme.css");

/// What opens the game that the page's script reads.
const DATA_TAG: &str = r#"<script id="game" type="application/json">"#;

/// The page's script, each module after those that it imports.
const MODULES: &[&str] = &[
    include_str!("replay.js"),
    include_str!("layout.js"),
    include_str!("brush.js"),
    include_str!("drawing.js"),
    include_str!("player.js"),
    include_str!("controls.js"),
];

/// A stretch of the history, with its explanation.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

/// What a replay page's script reads.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReplayData {
    stage: Stage,
    rule: String,
    /// The counts of moves after which the goal holds, and what is said then.
    solved: Vec<usize>,
    achievement: String,
    /// The method of the plan that the chapters belong to.
    idea: String,
    chapters: Vec<Chapter>,
    words: BTreeMap<&'static str, String>,
}

impl ReplayData {
    fn new(game: &Game, plan: Option<&Followed>, voice: Voice) -> Self {
        let phases = plan.iter().flat_map(|plan| &plan.phases);
        let achievement = Achievement::of(game);
        Self {
            stage: Stage::whole(game),
            rule: game.board().description().rule.say(voice),
            solved: if achievement.is_some() { solved_counts(game) } else { Vec::new() },
            achievement: achievement.say(voice),
            idea: plan.map(|plan| plan.idea.say(voice)).unwrap_or_default(),
            chapters: phases.map(|phase| Chapter::new(phase, voice)).collect(),
            words: words::SCRIPT.iter().map(|(name, words)| (*name, words.say(voice))).collect(),
        }
    }
}

fn solved_counts(game: &Game) -> Vec<usize> {
    let mut again = game.opening(0);
    let mut witness = Witness::default();
    let mut counts = Vec::new();
    for count in 0..=game.history().len() {
        again.replay(&game.history()[count.saturating_sub(1)..count]);
        match witness.look(&again) {
            Some(look) if look.is_solved => counts.push(count),
            Some(_) => {}
            None => break,
        }
    }
    counts
}

/// Whether a text is a page from [`replay_page`].
pub fn is_replay_page(text: &str) -> bool {
    text.starts_with("<!doctype html>") && text.contains(DATA_TAG)
}

/// A page that needs nothing but itself.
pub fn replay_page(game: &Game, title: &str, plan: Option<&Followed>, voice: Voice) -> String {
    let replay = ReplayData::new(game, plan, voice);
    // `<` stands only inside JSON strings, where this keeps it from closing the script element.
    let data = serde_json::to_string(&replay).unwrap_or_default().replace('<', "\\u003c");
    let style = format!("<style>\n{THEME}\n{}</style>", include_str!("style.css"));
    let scripts = joined(MODULES);
    let scripts = format!("{DATA_TAG}{data}</script>\n<script>\n{scripts}</script>");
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

/// Modules as one script, which takes no bundler as long as each `import` has one line.
fn joined(modules: &[&str]) -> String {
    let lines = modules.iter().flat_map(|module| module.split_inclusive('\n'));
    let own = lines.filter(|line| !line.starts_with("import "));
    let code = own.map(|line| line.strip_prefix("export ").unwrap_or(line));
    ["\"use strict\";\n"].into_iter().chain(code).collect()
}
