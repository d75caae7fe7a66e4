//! Each answer's grades as a table, a spreadsheet or JSON. A student's text is escaped, so that it
//! cannot become a formula or a terminal's control code.

use std::io;

use serde::Serialize;

use super::grid::Grid;
use super::spreadsheet::{SheetCell, Spreadsheet};
use super::{CommandLine, Screen, report};
use crate::exercise::{Failure, Grade};
use crate::text::{
    Excerpt, Language, Locale, Message, Phrase, Sign, clip, count, messages, number, sanitized,
};

/// The most lines of an answer's output that a terminal shows.
const PRINTED_LINES: usize = 20;

messages! {
    enum GradeText {
        Answer => en("answer") zh("答案");
        Exercise => en("exercise") zh("题目");
        Result => en("result") zh("结果");
        Cases => en("cases") zh("测试点");
        Moves => en("moves") zh("步数");
        Par => en("par") zh("参考步数");
        Points => en("points") zh("得分");
        Possible => en("possible") zh("满分");
        Seed => en("seed") zh("种子");
        Passed => en("passed") zh("是否通过");
        StarWon => en("star") zh("是否有星");
        CasesPassed => en("cases_passed") zh("通过的测试点");
        CaseNumber => en("case") zh("出错的测试点");
        Code => en("code") zh("错误代码");
        MessageHeading => en("message") zh("原因");
        LineNumber => en("line") zh("行号");
        ReplayHeading => en("replay") zh("重现命令");
        Fail => en("fail") zh("未通过");
        Pass => en("pass") zh("通过");
        Star => en("pass {}", Sign::Star) zh("通过 {}", Sign::Star);
        Sums =>
            en("Moves and par are sums over the cases passed.")
            zh("步数和参考步数都只累计通过了的测试点。");
        Case { answer: Excerpt, exercise: Excerpt, case: usize } =>
            en("{answer}, {exercise}, case {case}")
            zh("{answer}，{exercise}，测试点 {case}");
        Line { answer: Excerpt, exercise: Excerpt, case: usize, line: usize } =>
            en("{answer}, {exercise}, case {case}, line {line}")
            zh("{answer}，{exercise}，测试点 {case}，第 {line} 行");
        FailureLine { place: String, message: String } =>
            en("{place}: {message}")
            zh("{place}：{message}");
        Replay { command: String } => en("replay: {command}") zh("重现：{command}");
        Totals { passed: usize, all: usize, stars: usize, seed: i64 } =>
            en("{} of {} passed, {}; seed {seed}", number(passed), number(all), count(stars, "star"))
            zh("共 {} 项，通过 {} 项，得到 {} 颗星；种子 {seed}", number(all), number(passed), number(stars));
        Printed { case: usize } => en("case {case} printed:") zh("测试点 {case} 的输出：");
    }
}

/// One answer to one exercise, as `--format json` prints it.
#[derive(Serialize)]
pub struct GradeRecord<'a> {
    answer: &'a str,
    exercise: &'a str,
    /// The title for a reader, which only the table shows.
    #[serde(skip)]
    title: &'a str,
    seed: i64,
    passed: bool,
    star: bool,
    points: u64,
    possible: u64,
    #[serde(skip)]
    has_partial_marks: bool,
    cases: usize,
    cases_passed: usize,
    moves: usize,
    par: Option<usize>,
    failure: Option<FailureRecord>,
}

#[derive(Serialize)]
struct FailureRecord {
    case: usize,
    code: String,
    message: String,
    line: Option<usize>,
    help: Option<String>,
    /// There is none if nothing was handed in.
    replay: Option<String>,
}

impl<'a> GradeRecord<'a> {
    /// The record of a grade. `command` grades this answer again, given an exercise and a case.
    pub fn new(
        answer: &'a str,
        seed: i64,
        grade: &'a Grade,
        command: Option<&CommandLine>,
        locale: Locale,
    ) -> Self {
        Self {
            answer,
            exercise: &grade.title.en,
            title: grade.title.get(locale.language),
            seed,
            passed: grade.has_passed(),
            star: grade.has_star(),
            points: grade.points,
            possible: grade.possible,
            has_partial_marks: grade.has_partial_marks,
            cases: grade.cases,
            cases_passed: grade.cases_passed,
            moves: grade.moves,
            par: grade.par,
            failure: grade
                .failure
                .as_ref()
                .map(|failure| FailureRecord::new(failure, &grade.title.en, command, locale)),
        }
    }
}

impl FailureRecord {
    fn new(failure: &Failure, title: &str, command: Option<&CommandLine>, locale: Locale) -> Self {
        let Failure { case, report, .. } = failure;
        Self {
            case: *case,
            code: report.code().to_string(),
            message: failure.summary().say(locale),
            line: report.snippet.as_ref().map(|snippet| snippet.line),
            help: report.help(locale),
            replay: command.map(|command| {
                command.ending_in(&["--exercise", title, "--case", &case.to_string()])
            }),
        }
    }
}

/// One array, with an object for each record.
pub fn json(records: &[GradeRecord]) -> String {
    serde_json::to_string_pretty(records).unwrap_or_default() + "\n"
}

/// A row for each record. It has their points only if some exercise gives partial marks.
pub fn spreadsheet(records: &[GradeRecord]) -> Spreadsheet {
    use GradeText::*;
    let has_points = has_partial_marks(records);
    let figures = [Answer, Exercise, Seed, Passed, StarWon, Cases, CasesPassed, Moves, Par];
    let cause = [CaseNumber, Code, MessageHeading, LineNumber, ReplayHeading];
    let points = has_points.then_some([Points, Possible]).into_iter().flatten();
    let headings = figures.into_iter().chain(cause).chain(points).map(Message::from).collect();
    Spreadsheet {
        headings,
        rows: records.iter().map(|record| sheet_row(record, has_points)).collect(),
        key_columns: 2,
    }
}

fn sheet_row(record: &GradeRecord, has_points: bool) -> Vec<SheetCell> {
    let failure = record.failure.as_ref();
    let mut row = vec![
        SheetCell::text(record.answer),
        SheetCell::text(record.exercise),
        SheetCell::number(record.seed),
        SheetCell::Truth(record.passed),
        SheetCell::Truth(record.star),
        SheetCell::number(record.cases),
        SheetCell::number(record.cases_passed),
        SheetCell::number(record.moves),
        SheetCell::of(record.par, SheetCell::number),
        SheetCell::of(failure.map(|failure| failure.case), SheetCell::number),
        SheetCell::of(failure.map(|failure| &failure.code), SheetCell::text),
        SheetCell::of(failure.map(|failure| &failure.message), SheetCell::text),
        SheetCell::of(failure.and_then(|failure| failure.line), SheetCell::number),
        SheetCell::of(failure.and_then(|failure| failure.replay.as_ref()), SheetCell::text),
    ];
    if has_points {
        row.extend([record.points, record.possible].map(SheetCell::number));
    }
    row
}

fn has_partial_marks(records: &[GradeRecord]) -> bool {
    records.iter().any(|record| record.has_partial_marks)
}

/// A table, then each failure with the command that replays it, then the totals.
pub fn table(records: &[GradeRecord], screen: Screen) -> String {
    let mut text = grid(records, screen);
    if !records.iter().all(|record| record.passed) {
        text += &(screen.say(&GradeText::Sums) + "\n");
    }
    text.extend(records.iter().filter_map(|record| failure_line(record, screen)));
    format!("{text}\n{}\n", screen.say(&totals(records)))
}

fn grid(records: &[GradeRecord], screen: Screen) -> String {
    use GradeText::{Answer, Cases, Exercise, Moves, Par, Points, Result};
    let has_points = has_partial_marks(records);
    let header = [Answer, Exercise, Result, Cases, Moves, Par]
        .into_iter()
        .chain(has_points.then_some(Points));
    let row = |record: &GradeRecord| {
        let points =
            has_points.then(|| format!("{}/{}", number(record.points), number(record.possible)));
        cells(record, screen).into_iter().chain(points).collect()
    };
    let header = header.map(|heading| screen.say(&heading)).collect();
    Grid { header, rows: records.iter().map(row).collect(), left_aligned_columns: 3 }.render(screen)
}

fn cells(record: &GradeRecord, screen: Screen) -> Vec<String> {
    let result = match (record.passed, record.star) {
        (false, _) => GradeText::Fail,
        (true, false) => GradeText::Pass,
        (true, true) => GradeText::Star,
    };
    vec![
        sanitized(record.answer),
        screen.say(&clip(record.title)),
        screen.say(&result),
        format!("{}/{}", record.cases_passed, record.cases),
        number(record.moves),
        record.par.map_or_else(|| "-".to_owned(), number),
    ]
}

fn failure_line(record: &GradeRecord, screen: Screen) -> Option<String> {
    let &FailureRecord { case, line, ref message, ref replay, .. } = record.failure.as_ref()?;
    let answer = Excerpt::whole(record.answer);
    let exercise = clip(record.title);
    let place = match line {
        Some(line) => GradeText::Line { answer, exercise, case, line },
        None => GradeText::Case { answer, exercise, case },
    };
    let replay = replay.clone().map(|command| GradeText::Replay { command });
    let place = screen.bold(&screen.say(&place));
    let line = screen.paragraph(&GradeText::FailureLine { place, message: message.clone() });
    Some(format!("\n{line}  {}\n", screen.say(&replay)))
}

/// Why an answer failed, in full, after the start of what it printed.
pub fn failure(failure: &Failure, screen: Screen) -> String {
    let mut text = String::new();
    let printed = super::transcript(&failure.output, screen.locale.language);
    if !printed.is_empty() {
        let heading = screen.say(&GradeText::Printed { case: failure.case });
        text = format!("{heading}\n{}\n", first_lines(&printed, screen));
    }
    text.extend(
        std::iter::once(&failure.report)
            .chain(&failure.others)
            .map(|each| report(each, screen) + "\n"),
    );
    text
}

/// The start of some output, indented, and short enough to leave the failure on the screen.
fn first_lines(printed: &str, screen: Screen) -> String {
    let mut lines = printed.lines();
    // A picture in the output was drawn for a pipe, and must not be cut on a narrower screen.
    let width = screen.width.max(Screen::PIPE.width);
    let shown =
        lines.by_ref().take(PRINTED_LINES).map(|line| format!("  {}\n", screen.clip(line, width)));
    let shown: String = shown.collect();
    match lines.count() {
        0 => shown,
        lines => shown + &screen.paragraph(&super::messages::More::Lines { lines }),
    }
}

/// A workbook with a row for each record.
pub fn workbook(records: &[GradeRecord], language: Language) -> io::Result<Vec<u8>> {
    let locale = Locale::for_file(language);
    spreadsheet(records).workbook(&[vec![SheetCell::Text(totals(records).say(locale))]], language)
}

fn totals(records: &[GradeRecord]) -> GradeText {
    let passed = records.iter().filter(|record| record.passed).count();
    let stars = records.iter().filter(|record| record.star).count();
    let seed = records.first().map_or(0, |record| record.seed);
    GradeText::Totals { passed, all: records.len(), stars, seed }
}
