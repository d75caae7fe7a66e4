//! The debugger's pages as text.

use super::report::{source_name, trace};
use super::{Screen, picture};
use crate::debugger::{DebugPage, Standstill};
use crate::eval::Variable;
use crate::source::Window;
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
pub fn page(page: &DebugPage, screen: Screen) -> String {
    match page {
        DebugPage::Stop { standstill, changed, game } => {
            let room = Screen { height: screen.height.saturating_sub(WORD_LINES), ..screen };
            let game =
                game.filter(|_| !matches!(standstill, Standstill::Failed { is_drawn: true }));
            let board = game.map(|game| picture(game, room)).unwrap_or_default();
            board + &changes(changed, screen) + &place(standstill, screen)
        }
        DebugPage::Variables(variables) => listing(variables, screen),
        DebugPage::Calls(standstill, calls) => place(standstill, screen) + &trace(calls, screen),
        DebugPage::Reply(reply) => screen.paragraph(reply),
        DebugPage::Blank => String::new(),
    }
}

fn place(standstill: &Standstill, screen: Screen) -> String {
    match standstill {
        Standstill::Before(window) => line(window, screen),
        Standstill::Failed { .. } => screen.paragraph(&StopLine::Failed),
        Standstill::Ended => screen.paragraph(&StopLine::Ended),
        Standstill::Passed => screen.paragraph(&StopLine::Passed),
    }
}

/// The line, with a mark before the statement, since it may hold several.
fn line(window: &Window, screen: Screen) -> String {
    let heading = StopLine::Before { file: source_name(window, screen.voice), line: window.line };
    let gap = if window.starts_late { Sign::Ellipsis.drawn(screen.voice) } else { "" };
    let mark = if window.before.trim().is_empty() { "" } else { screen.sign("▶ ", "> ") };
    let statement = screen.bold(&screen.say(&window.marked));
    let bar = screen.sign("│", "|");
    let after = screen.say(&window.after);
    format!(
        "{}\n{:4} {bar} {gap}{}{mark}{statement}{after}\n",
        screen.say(&heading),
        window.line,
        window.before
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
