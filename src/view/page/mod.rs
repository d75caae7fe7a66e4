//! A game as one web page that replays it. The page's markup, style and script lie beside this file.

mod data;

use std::collections::BTreeMap;

pub use data::BoardData;
#[cfg(feature = "web")]
pub use data::{ActionData, KindData};
use serde::Serialize;

use super::messages::Achievement;
use super::svg::escaped;
use crate::engine::{Game, GoalTracker};
use crate::planner::{Followed, Phase};
use crate::text::{Bilingual, Locale, Phrase};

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
    fn new(Phase { aim, way, moves }: &Phase, locale: Locale) -> Self {
        Self { title: aim.say(locale), words: way.say(locale), start: moves.start, end: moves.end }
    }
}

/// What a replay page's script reads.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReplayData {
    data: BoardData,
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
    fn new(game: &Game, plan: Option<&Followed>, locale: Locale) -> Self {
        let phases = plan.iter().flat_map(|plan| &plan.phases);
        let achievement = Achievement::of(game);
        Self {
            data: BoardData::whole(game, locale.language),
            rule: game.board().rule().say(locale),
            solved: if achievement.is_some() { solved_counts(game) } else { Vec::new() },
            achievement: achievement.say(locale),
            idea: plan.map(|plan| plan.idea.say(locale)).unwrap_or_default(),
            chapters: phases.map(|phase| Chapter::new(phase, locale)).collect(),
            words: SCRIPT.iter().map(|(name, words)| (*name, words.say(locale))).collect(),
        }
    }
}

fn solved_counts(game: &Game) -> Vec<usize> {
    let mut again = game.opening(0);
    let mut goal_tracker = GoalTracker::default();
    let mut counts = Vec::new();
    for count in 0..=game.history().len() {
        again.replay(&game.history()[count.saturating_sub(1)..count]);
        match goal_tracker.check(&again) {
            Some(check) if check.is_solved => counts.push(count),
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
pub fn replay_page(game: &Game, title: &str, plan: Option<&Followed>, locale: Locale) -> String {
    let replay = ReplayData::new(game, plan, locale);
    // `<` stands only inside JSON strings, where this keeps it from closing the script element.
    let data = serde_json::to_string(&replay).unwrap_or_default().replace('<', "\\u003c");
    let style = format!("<style>\n{THEME}\n{}</style>", include_str!("style.css"));
    let scripts = joined(MODULES);
    let scripts = format!("{DATA_TAG}{data}</script>\n<script>\n{scripts}</script>");
    // Each part is split off before the next is filled in, so a user's text is never searched.
    let markup = markup(locale);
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
fn markup(locale: Locale) -> String {
    let page = include_str!("page.html").replace("{language}", locale.language.tag());
    MARKUP
        .iter()
        .fold(page, |page, (name, words)| page.replace(&format!("{{{name}}}"), &words.say(locale)))
}

/// Modules as one script, which takes no bundler as long as each `import` has one line.
fn joined(modules: &[&str]) -> String {
    let lines = modules.iter().flat_map(|module| module.split_inclusive('\n'));
    let own = lines.filter(|line| !line.starts_with("import "));
    let code = own.map(|line| line.strip_prefix("export ").unwrap_or(line));
    ["\"use strict\";\n"].into_iter().chain(code).collect()
}

/// Each stands in `page.html` as its name in braces.
pub const MARKUP: &[(&str, Bilingual)] = &[
    ("replay", Bilingual { en: "piles replay", zh: "piles 回放" }),
    ("scriptless", Bilingual { en: "A replay needs JavaScript", zh: "回放需要启用 JavaScript" }),
    ("board", Bilingual { en: "The board", zh: "局面" }),
    ("played", Bilingual { en: "Moves played", zh: "已走的步数" }),
    ("start", Bilingual { en: "Start", zh: "开头" }),
    ("back", Bilingual { en: "Back", zh: "上一步" }),
    ("play", PLAY),
    ("forward", Bilingual { en: "Step", zh: "下一步" }),
    ("end", Bilingual { en: "End", zh: "结尾" }),
    ("speed", Bilingual { en: "Speed", zh: "速度" }),
    (
        "keys",
        Bilingual {
            en: "Space plays, ← → step, ↑ ↓ change speed, Page Up and Page Down change chapter.",
            zh: "空格键播放，← → 单步，↑ ↓ 调速度，Page Up 和 Page Down 切换阶段。",
        },
    ),
    ("rows", Bilingual { en: "The rows as text", zh: "用文字查看局面" }),
    ("chapters", Bilingual { en: "Chapters", zh: "各个阶段" }),
];

/// The page's script asks for each by name, and fills in what stands in braces.
pub const SCRIPT: &[(&str, Bilingual)] = &[
    ("play", PLAY),
    ("pause", Bilingual { en: "Pause", zh: "暂停" }),
    ("goal", Bilingual { en: "goal", zh: "目标" }),
    ("count", Bilingual { en: "Move {played} of {length}", zh: "第 {played} 步，共 {length} 步" }),
    ("speed", Bilingual { en: "{moves} a second", zh: "每秒 {moves} 步" }),
    ("move", Bilingual { en: "1 move", zh: "1 步" }),
    ("moves", Bilingual { en: "{moves} moves", zh: "{moves} 步" }),
    ("home", Bilingual { en: "{move} sends {blocks} home", zh: "{move}，把 {blocks} 放回原位" }),
];

const PLAY: Bilingual = Bilingual { en: "Play", zh: "播放" };
