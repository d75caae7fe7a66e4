//! `piles grade --debug`.

use super::pool;
use crate::classroom::{ClassFile, FileReader};
use crate::cli::repl::Terminal;
use crate::cli::terminal::{Console, Disk, Exit, Outcome};
use crate::controller::Controller;
use crate::debugger::Debugger;
use crate::exercise::{Submission, TestSuite, Worksheet};
use crate::host::Host;
use crate::text::{Bilingual, Excerpt, clip, messages};

messages! {
    enum WatchLine {
        Several => en("`--debug` watches one answer, so name just one file") zh("`--debug` 一次只能调试一份答案，请只写一个文件");
        Case { title: Bilingual<Excerpt>, case: usize, seed: i64 } =>
            en("{title}, case {case} of seed {seed}")
            zh("{title}，种子 {seed} 的测试点 {case}");
    }
}

/// Watches the one answer on the first case that it fails, or else on the first of all.
pub fn first_failure(
    mut sheet: Worksheet,
    suites: &[TestSuite],
    answers: &[ClassFile],
    console: &mut Console,
) -> Outcome {
    let [file] = answers else {
        console.note(&WatchLine::Several);
        return Err(Exit::Usage);
    };
    let answer = pool::read(file, &mut FileReader::new(Disk));
    let answer = Submission::from(answer.map_err(|error| console.unreadable(error))?);
    let marks = sheet
        .grade(suites, &answer, &mut Disk)
        .map_err(|stop| console.conclude(stop, sheet.session.sources()))?;
    let mut failures = suites.iter().zip(&marks.grades).filter_map(|(suite, grade)| {
        let failure = grade.failure.as_ref().filter(|failure| !failure.is_unanswered())?;
        Some((suite, suite.cases.iter().find(|spec| spec.number == failure.case)?))
    });
    let answered = suites.iter().zip(&marks.grades).find(|(_, grade)| grade.has_passed());
    let first = answered.map_or(&suites[0], |(suite, _)| suite);
    let (suite, spec) = failures.next().unwrap_or((first, &first.cases[0]));
    let debugger = Debugger::of_answer(&mut sheet, suite.index, spec, &answer, console)
        .map_err(|stop| console.conclude(stop, sheet.session.sources()))?;
    let title = suite.title.map(|title| clip(title));
    console.say(&WatchLine::Case { title, case: spec.number, seed: sheet.seed })?;
    let controller = Controller::free(sheet.session, Default::default());
    Terminal { console, progress: None }.debug(controller, debugger)
}
