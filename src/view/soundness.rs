//! What `check` found, as text or JSON.

use serde::Serialize;

use super::Screen;
use crate::diagnostic::Report;
use crate::exercise::{ExerciseFigures, SetupFigures, Soundness};
use crate::text::{Excerpt, Locale, Message, Phrase, Series, count, messages, number};

messages! {
    enum CheckLine {
        Exercise { title: Excerpt, cases: usize } =>
            en("{title}: {}", count(cases, "case"))
            zh("{title}：{} 个测试点", number(cases));
        Case { case: usize, figures: Series } =>
            en("case {case}: {figures}")
            zh("测试点 {case}：{figures}");
        Cases { first: usize, last: usize, figures: Series } =>
            en("cases {first} to {last}, in all: {figures}")
            zh("测试点 {first} 到 {last} 合计：{figures}");
        Par { moves: usize } => en("par {}", number(moves)) zh("参考步数 {}", number(moves));
        NoPar => en("no par") zh("没有参考步数");
        Shortest { moves: usize } =>
            en("shortest {}", number(moves))
            zh("最少 {} 步", number(moves));
        Bound { moves: usize } =>
            en("shortest at least {}", number(moves))
            zh("至少要 {} 步", number(moves));
        NoBound => en("shortest unknown") zh("最少步数未知");
        Solution { moves: usize } =>
            en("solution {}", number(moves))
            zh("标程 {} 步", number(moves));
        Statements { solution: usize, limit: usize } =>
            en("statements: at most {}, solution {}", number(limit), number(solution))
            zh("语句数：最多 {} 条，标程 {} 条", number(limit), number(solution));
        Fine { file: String } => en("{file} is fine") zh("{file} 没有错误");
        Doubtful { file: String, warnings: usize } =>
            en("{file} has no errors, but {}", count(warnings, "warning"))
            zh("{file} 没有错误，但有 {} 条警告", number(warnings));
        Faulty { file: String } => en("{file} has mistakes") zh("{file} 有错误");
    }
}

/// The figures of a file's exercises, and the verdict on it.
pub fn summary(file: &str, soundness: &Soundness, screen: Screen) -> String {
    let file = file.to_owned();
    let is_faulty = soundness.reports.iter().any(Report::is_error);
    let verdict = match soundness.reports.len() {
        _ if is_faulty => CheckLine::Faulty { file },
        0 => CheckLine::Fine { file },
        warnings => CheckLine::Doubtful { file, warnings },
    };
    let figures: String =
        soundness.figures.iter().map(|figures| exercise(figures, screen)).collect();
    format!("{figures}{}\n", screen.say(&verdict))
}

fn exercise(figures: &ExerciseFigures, screen: Screen) -> String {
    let ExerciseFigures { title, cases, worth, statements, setups } = figures;
    let heading = CheckLine::Exercise { title: Excerpt::whole(&screen.say(title)), cases: *cases };
    let statements = statements.map(|(solution, limit)| CheckLine::Statements { solution, limit });
    let lines = setups.iter().map(|&figures| setup(figures)).chain(statements).map(Message::from);
    let lines = lines.chain(worth.clone().map(Message::from));
    let lines: String = lines.map(|line| screen.hang("  ", &screen.say(&line))).collect();
    format!("{}\n{lines}", screen.say(&heading))
}

fn setup(
    SetupFigures { first, last, par, bound, is_shortest, solution }: SetupFigures,
) -> CheckLine {
    let par = par.map_or(CheckLine::NoPar, |moves| CheckLine::Par { moves });
    let shortest = match bound {
        Some(moves) if is_shortest => CheckLine::Shortest { moves },
        Some(moves) => CheckLine::Bound { moves },
        None => CheckLine::NoBound,
    };
    let solution = solution.map(|moves| CheckLine::Solution { moves });
    let figures = Series::list([par, shortest].into_iter().chain(solution));
    if first == last {
        CheckLine::Case { case: first, figures }
    } else {
        CheckLine::Cases { first, last, figures }
    }
}

#[derive(Serialize)]
struct ReportRecord<'a> {
    file: &'a str,
    line: Option<usize>,
    column: Option<usize>,
    severity: &'static str,
    code: String,
    message: String,
    help: Option<String>,
}

/// One array, with an object for each report. Each comes with the name of the file that was checked.
pub fn json<'a>(
    reports: impl IntoIterator<Item = (&'a str, &'a Report)>,
    locale: Locale,
) -> String {
    let record = |(checked, report): (&'a str, &'a Report)| {
        let snippet = report.snippet.as_ref();
        ReportRecord {
            file: snippet.map_or(checked, |snippet| &snippet.name),
            line: snippet.map(|snippet| snippet.line),
            column: snippet.map(|snippet| snippet.column),
            severity: report.severity().into(),
            code: report.code().to_string(),
            message: report.say(locale),
            help: report.help(locale),
        }
    };
    let records: Vec<_> = reports.into_iter().map(record).collect();
    serde_json::to_string_pretty(&records).unwrap_or_default() + "\n"
}
