//! What `play` says.

use super::progress::Progress;
use crate::engine::Forms;
use crate::exercise::{Case, Grade, Lesson, Sheet};
use crate::screen::Screen;
use crate::wording::{count, harmless, harmless_lines, number};

pub const WELCOME: &str =
    "Type moves to play. `hint` helps, `undo` takes a move back, and `help` lists the rest.";

pub const HELP: &str = "\
move 1 onto 2   a block move; `help move` and `help pile` explain them
move 1 to 3     a ball move
undo, reset     take back one move, or all
hint            the author's hints in order, then the planner's next move
task, show      the task again, or just the board
submit FILE     grade a program on every case
next [N]        go to the next exercise, or to one by number or title
list            the exercises and your progress
quit            leave; progress is kept

`let`, `if`, `for`, `while` and `def` work here too. `help WORD` explains any word.";

/// The title, the task and the terms of a case. `place` is the exercise's number, and the last's.
pub fn task(lesson: &Lesson, case: &Case, place: (usize, usize), screen: Screen) -> String {
    let exercise = &lesson.exercise;
    let heading =
        format!("Exercise {} of {}: {}", place.0, place.1, harmless(&exercise.title.text));
    let is_sorting = !case.table.has_stated_goal() && exercise.task.is_empty();
    let terms = [
        is_sorting.then(|| "Sort the balls, one colour to a peg.".to_owned()),
        (exercise.allowed != Forms::ALL).then(|| format!("Use only {}.", exercise.allowed)),
        case.par.map(|par| format!("Par: {}.", count(par, "move"))),
        case.table.limit.map(|limit| format!("Limit: {}.", number(limit))),
        given(case),
    ];
    let program = (lesson.cases.len() > 1).then(|| {
        let place = format!("case {} of {}", case.number, lesson.cases.len());
        format!(
            "This is {place}. Try things here, then write a program in a file and `submit FILE`."
        )
    });
    let terms = terms.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let paragraphs = [harmless_lines(&exercise.task), terms]
        .into_iter()
        .chain(program)
        .filter(|text| !text.is_empty());
    screen.printable(format!(
        "\n{}\n{}\n",
        screen.bold(&heading),
        paragraphs.map(|text| screen.wrap(&text, "")).collect::<String>()
    ))
}

fn given(case: &Case) -> Option<String> {
    let values: Vec<String> =
        case.given.iter().map(|(name, value)| format!("{name} = {}", value.preview())).collect();
    (!values.is_empty()).then(|| format!("Given: {}.", values.join(", ")))
}

pub fn list(sheet: &Sheet, progress: &Progress, current: usize, screen: Screen) -> String {
    let line = |(index, title): (usize, &str)| {
        let mark = progress.of(title).map_or(' ', |pass| if pass.star { '★' } else { '✓' });
        format!(
            "{} {mark} {:2}. {}\n",
            if index == current { '>' } else { ' ' },
            index + 1,
            harmless(title)
        )
    };
    let lines: String = sheet
        .exercises
        .iter()
        .map(|exercise| &*exercise.title.text)
        .enumerate()
        .map(line)
        .collect();
    screen.printable(lines + "✓ passed, ★ within par. `next N` goes to one.\n")
}

pub fn against_par(moves: usize, par: Option<usize>) -> String {
    count(moves, "move") + &par.map(|par| format!(" (par {})", number(par))).unwrap_or_default()
}

/// `case` is the one on the board, which is the first over par if any is.
pub fn all_cases(grade: &Grade, case: &Case) -> String {
    let over_par = grade.over_par.map(|(number, moves)| {
        format!(
            " No star yet: case {number}, now on the board, took {}.",
            against_par(moves, case.par)
        )
    });
    format!(
        "Passed {}, with {} in all.{}",
        count(grade.cases, "case"),
        count(grade.moves, "move"),
        over_par.unwrap_or_default()
    )
}

pub fn passed(result: &str, star: bool, lesson: Option<&str>, is_done: bool) -> String {
    let star = if star { " ★" } else { "" };
    let onward = if is_done {
        "Every exercise is passed. `list` shows your stars."
    } else {
        "`next` goes on."
    };
    format!(
        "\n{result}{star}\n\n{}{onward}",
        lesson.map(|lesson| format!("{lesson}\n\n")).unwrap_or_default()
    )
}

pub fn failed_case(grade: &Grade, case: &Case) -> String {
    let (passed, given) = (
        format!("{} of {}", grade.cases_passed, count(grade.cases, "case")),
        given(case).unwrap_or_default(),
    );
    format!(
        "Passed {passed}. The first to fail was case {}, whose start is now on the board. {given}",
        case.number
    )
}
