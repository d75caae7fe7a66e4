//! The debugger's pages as text.

use super::report::{source_name, trace};
use super::{Screen, picture};
use crate::debugger::{DebugResponse, StopReason};
use crate::eval::Variable;
use crate::source::Snippet;
use crate::text::{Sign, count, messages, number};

/// The most changed variables that a stop shows.
const MOST_CHANGED: usize = 12;
/// The lines that a stop's words are given, beside its picture.
const WORD_LINES: usize = 6;

messages! {
    enum StopLine {
        Before { file: String, line: usize } =>
            en("{file}, before line {line}:")
            zh("{file}，接下来执行第 {line} 行：");
        Failed =>
            en("The run fails here. `vars` and `where` look around, and `back` goes back.")
            zh("程序停在出错的地方。`vars` 查看变量，`where` 查看调用，`back` 往回退。");
        Ended => en("The run has ended.") zh("程序运行结束了。");
        Passed => en("The run has ended, and passes this case.") zh("程序运行结束了，这个测试点通过。");
        More { variables: usize } =>
            en("and {}; `vars` shows them all", count(variables, "other"))
            zh("另有 {} 个；`vars` 可以全部列出", number(variables));
    }
}

/// A page as a terminal shows it.
pub fn response(response: &DebugResponse, screen: Screen) -> String {
    match response {
        DebugResponse::Stop { stop_reason, changed, game } => {
            let room = Screen { height: screen.height.saturating_sub(WORD_LINES), ..screen };
            let game =
                game.filter(|_| !matches!(stop_reason, StopReason::Failed { is_drawn: true }));
            let board = game.map(|game| picture(game, room)).unwrap_or_default();
            board + &changes(changed, screen) + &place(stop_reason, screen)
        }
        DebugResponse::Variables(variables) => listing(variables, screen),
        DebugResponse::Calls(stop_reason, calls) => {
            place(stop_reason, screen) + &trace(calls, screen)
        }
        DebugResponse::Reply(reply) => screen.paragraph(reply),
        DebugResponse::Blank => String::new(),
    }
}

fn place(stop_reason: &StopReason, screen: Screen) -> String {
    match stop_reason {
        StopReason::Before(snippet) => line(snippet, screen),
        StopReason::Failed { .. } => screen.paragraph(&StopLine::Failed),
        StopReason::Ended => screen.paragraph(&StopLine::Ended),
        StopReason::Passed => screen.paragraph(&StopLine::Passed),
    }
}

/// The line, with a mark before the statement, since it may hold several.
fn line(snippet: &Snippet, screen: Screen) -> String {
    let heading =
        StopLine::Before { file: source_name(snippet, screen.locale), line: snippet.line };
    let gap = if snippet.starts_late { Sign::Ellipsis.drawn(screen.locale) } else { "" };
    let mark = if snippet.before.trim().is_empty() { "" } else { screen.sign("▶ ", "> ") };
    let statement = screen.bold(&screen.say(&snippet.marked));
    let bar = screen.sign("│", "|");
    let after = screen.say(&snippet.after);
    format!(
        "{}\n{:4} {bar} {gap}{}{mark}{statement}{after}\n",
        screen.say(&heading),
        snippet.line,
        snippet.before
    )
}

fn changes(changed: &[Variable], screen: Screen) -> String {
    let (shown, others) = changed.split_at(changed.len().min(MOST_CHANGED));
    let mut text = listing(shown, screen);
    if !others.is_empty() {
        text += &screen.paragraph(&StopLine::More { variables: others.len() });
    }
    text
}

fn listing(variables: &[Variable], screen: Screen) -> String {
    let line = |variable: &Variable| {
        screen.hang(&format!("{} = ", screen.say(&variable.name)), &screen.say(&variable.value))
    };
    variables.iter().map(line).collect()
}
