//! A class's grades as a table, CSV or JSON. A student's text stays text in each.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::Grade;
use crate::screen::Screen;
use crate::wording::{clip, count, harmless, number};

/// One answer to one exercise, as `--format json` prints it.
#[derive(Serialize)]
pub struct Row<'a> {
    answer: &'a str,
    exercise: &'a str,
    seed: i64,
    passed: bool,
    star: bool,
    cases: usize,
    cases_passed: usize,
    moves: usize,
    par: Option<usize>,
    failure: Option<FailureRow<'a>>,
}

#[derive(Serialize)]
struct FailureRow<'a> {
    case: usize,
    code: &'a str,
    message: &'a str,
    line: Option<usize>,
    help: Option<&'a str>,
    replay: String,
}

impl<'a> Row<'a> {
    /// The row of a grade. `command` grades this answer again, given an exercise and a case.
    pub fn new(answer: &'a str, seed: i64, grade: &'a Grade, command: &[String]) -> Self {
        let failure = grade.failure.as_ref().map(|failure| {
            let options = [
                "--exercise".to_owned(),
                grade.title.clone(),
                "--case".to_owned(),
                failure.case.to_string(),
            ];
            let quoted =
                |word: &String| shlex::try_quote(&harmless(word)).unwrap_or_default().into_owned();
            FailureRow {
                case: failure.case,
                code: &failure.report.code,
                message: &failure.report.message,
                line: failure.report.window.as_ref().map(|window| window.line),
                help: failure.report.help.as_deref(),
                replay: command.iter().chain(&options).map(quoted).collect::<Vec<_>>().join(" "),
            }
        });
        let &Grade { cases, cases_passed, moves, par, star, .. } = grade;
        Self {
            answer,
            exercise: &grade.title,
            seed,
            passed: failure.is_none(),
            star,
            cases,
            cases_passed,
            moves,
            par,
            failure,
        }
    }
}

/// One array, with an object for each row.
pub fn json(rows: &[Row]) -> String {
    serde_json::to_string_pretty(rows).unwrap_or_default() + "\n"
}

/// A header, and a record for each row.
pub fn csv(rows: &[Row]) -> String {
    const HEADER: &str = "answer,exercise,seed,passed,star,cases,cases_passed,moves,par,case,code,message,line,replay\n";
    let mut writer =
        csv::WriterBuilder::new().has_headers(false).from_writer(HEADER.as_bytes().to_vec());
    for row in rows {
        let failure = row.failure.as_ref();
        let text = |of: fn(&FailureRow) -> String| failure.map(|failure| inert(&of(failure)));
        let figures =
            (row.seed, row.passed, row.star, row.cases, row.cases_passed, row.moves, row.par);
        let cause = (
            failure.map(|failure| failure.case),
            failure.map(|failure| failure.code),
            text(|failure| failure.message.to_owned()),
        );
        let place =
            (failure.and_then(|failure| failure.line), text(|failure| failure.replay.clone()));
        // Writing to memory does not fail.
        let _ = writer.serialize((inert(row.answer), inert(row.exercise), figures, cause, place));
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// Text that no spreadsheet takes for a formula.
fn inert(text: &str) -> String {
    let text = harmless(text);
    if text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{text}")
    } else {
        text
    }
}

/// A table, then each failure with the command that replays it, then the totals.
pub fn table(rows: &[Row], screen: Screen) -> String {
    let header = ["answer", "exercise", "result", "cases", "moves", "par"].map(str::to_owned);
    let lines: Vec<[String; 6]> = std::iter::once(header).chain(rows.iter().map(cells)).collect();
    let widths: [usize; 6] = std::array::from_fn(|column| {
        lines.iter().map(|line| line[column].width()).max().unwrap_or(0)
    });
    let mut text = String::new();
    for (index, line) in lines.iter().enumerate() {
        let padded = line.iter().zip(widths).enumerate().map(|(column, (cell, width))| {
            let padding = " ".repeat(width - cell.width());
            if column < 3 { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
        });
        let line = padded.collect::<Vec<_>>().join("  ");
        text += &(if index == 0 { screen.bold(&line) } else { line } + "\n");
    }
    if rows.iter().any(|row| !row.passed) {
        text += "Moves and par are sums over the cases passed.\n";
    }
    for (row, failure) in rows.iter().filter_map(|row| Some((row, row.failure.as_ref()?))) {
        let line = failure.line.map(|line| format!(", line {line}")).unwrap_or_default();
        let place = format!(
            "{}, {}, case {}{line}",
            harmless(row.answer),
            clip(row.exercise),
            failure.case
        );
        text += &format!(
            "\n{}: {}\n  replay: {}\n",
            screen.bold(&place),
            failure.message,
            failure.replay
        );
    }
    let (passed, stars) =
        (rows.iter().filter(|row| row.passed).count(), rows.iter().filter(|row| row.star).count());
    let seed = rows.first().map_or(0, |row| row.seed);
    screen.printable(
        text + &format!(
            "\n{} of {} passed, {}; seed {seed}\n",
            number(passed),
            number(rows.len()),
            count(stars, "star")
        ),
    )
}

fn cells(row: &Row) -> [String; 6] {
    let result = match (row.passed, row.star) {
        (false, _) => "fail",
        (true, false) => "pass",
        (true, true) => "pass ★",
    };
    let (cases, par) = (
        format!("{}/{}", row.cases_passed, row.cases),
        row.par.map_or_else(|| "-".to_owned(), number),
    );
    [harmless(row.answer), clip(row.exercise), result.to_owned(), cases, number(row.moves), par]
}
