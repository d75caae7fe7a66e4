//! `grade --by-student`: who is found, what counts, and what each student is shown.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Run, Sandbox};

const SHEET: &str = r#"
def secret_double(x) { return 2 * x }
exercise "Twice" {
  task "Double `x`."
  asks twice(x)
  test { expect twice(1) == 2 }
  hidden test { expect twice(7) == secret_double(7) }
  points 3
}
exercise "Clear" {
  setup { balls { 1: 1 2; 2: 2 1; 3: }; let wanted = 1 }
  hidden setup { balls { 1: 1 2; 2: 2 1; 3: }; let wanted = 2; goal height(secret_double(1)) == 0 }
  given wanted
  goal height(wanted) == 0
  par 2
}
"#;
const TWICE: &str = "def twice(x) { return x + x }\n";
const CLEAR: &str = "repeat 2 { move wanted to 3 }\n";
const SLOW_CLEAR: &str = "move 1 to 3; move 3 to 1; repeat 2 { move wanted to 3 }\n";

fn class(sandbox: Sandbox, files: &[(&str, &str)]) -> Sandbox {
    sandbox.write("sheet.piles", SHEET);
    for (name, text) in files {
        sandbox.write(&format!("class/{name}"), text);
    }
    sandbox
}

fn mixed_class(sandbox: Sandbox) -> Sandbox {
    let both = format!("{TWICE}answer \"Clear\" {{ {CLEAR} }}");
    let sandbox = class(
        sandbox,
        &[
            ("甲/答案.piles", &both),
            ("乙/一.txt", TWICE),
            ("乙/深/二.PILES", SLOW_CLEAR),
            ("丙.piles.txt", "def twice(x) { return 2 }\nanswer \"Claer\" { }"),
            (
                "丁/a.piles",
                "def twice(x) { return 2 }\nanswer \"Clear\" { move 1 to 3; move 1 to 3 }",
            ),
            ("戊/main.cpp", "int main() {}"),
            ("10.zip", ""),
            ("9.piles", "def twise(x) { return 2 * x }"),
            ("=1+1.piles", "print 1 +"),
            (".DS_Store", ""),
            ("__MACOSX/甲/._答案.piles", ""),
        ],
    );
    fs::create_dir(sandbox.path("class/己")).unwrap();
    sandbox
}

fn grade(sandbox: &Sandbox, options: &[&str]) -> Run {
    sandbox
        .run(&[&["grade", "sheet.piles", "class", "--by-student", "--seed", "1"], options].concat())
}

fn students(sandbox: &Sandbox) -> Vec<Value> {
    serde_json::from_str(&grade(sandbox, &["--format", "json"]).out).unwrap()
}

#[test]
fn everyone_gets_a_row_in_each_language_and_format() {
    let sandbox = mixed_class(Sandbox::new());
    insta::assert_snapshot!("students_text", grade(&sandbox, &[]).exits(1).out);
    insta::assert_snapshot!("students_text_zh", grade(&mixed_class(Sandbox::chinese()), &[]).out);
    grade(&sandbox, &["--output", "marks.csv"]).exits(1);
    insta::assert_snapshot!(
        "students_csv",
        sandbox.read("marks.csv").strip_prefix('\u{feff}').unwrap()
    );
}

#[test]
fn json_holds_the_objects_that_grading_each_file_gives() {
    let sandbox = class(
        Sandbox::new(),
        &[("ann/a.piles", TWICE), ("ann/clear.piles", "move 1 to 3"), ("ann.txt", "")],
    );
    let alone = |file: &str, exercise: usize| {
        let run = sandbox.run(&["grade", "sheet.piles", file, "--seed", "1", "--format", "json"]);
        serde_json::from_str::<Value>(&run.out.replace("\\\\", "/")).unwrap()[exercise].clone()
    };
    let exercises = [alone("class/ann/a.piles", 0), alone("class/ann/clear.piles", 1)];
    let expected = json!([{
        "student": "ann", "points": 3, "possible": 4, "stars": 0, "similar": [],
        "notes": ["`ann` and `ann.txt` are taken for one student's, and the best attempts count"], "exercises": exercises,
    }]);
    let found = grade(&sandbox, &["--format", "json"]).exits(1).out.replace("\\\\", "/");
    assert_eq!(serde_json::from_str::<Value>(&found).unwrap(), expected);
}

#[test]
fn the_best_attempt_counts_in_any_order() {
    let ranked =
        [TWICE, "print nothing", "move 9 to 9", "move 1 to 3; move 1 to 3", SLOW_CLEAR, CLEAR];
    for (place, better) in ranked.iter().enumerate().skip(1) {
        let worse = ranked[place - 1];
        let files = [
            ("a/1.piles", *better),
            ("a/2.piles", worse),
            ("b/1.piles", worse),
            ("b/2.piles", *better),
        ];
        let found = students(&class(Sandbox::new(), &files));
        let file = |student: usize| found[student]["exercises"][1]["answer"].as_str().unwrap();
        assert!(file(0).ends_with("1.piles") && file(1).ends_with("2.piles"), "{better}");
    }
    // Of two scripts that fail alike, the one that is named after the exercise was meant for it.
    let found = students(&class(
        Sandbox::new(),
        &[("a/1.piles", "move 9 to 9"), ("a/clear.piles", "mvoe; move 1 to 3"), ("b.piles", "")],
    ));
    assert!(found[0]["exercises"][1]["answer"].as_str().unwrap().ends_with("clear.piles"));
}

#[test]
fn an_untouched_form_is_no_attempt_and_hides_none() {
    let sandbox = class(
        Sandbox::new(),
        &[("bob/b.piles", "def twise(x) { return 2 * x }\nanswer \"Clear it\" { }")],
    );
    let form = sandbox.run(&["handout", "--answers", "sheet.piles"]).out;
    sandbox.write("class/ann.piles", &form).write("class/bob/a.piles", &form);
    grade(&sandbox, &[])
        .says("ann: no file answers")
        .says("called `twise`")
        .says("did you mean `Clear`")
        .says("Twice: 0 of 2 passed, and 1 did not answer");
}

#[test]
fn entries_of_one_name_are_one_student_and_a_full_score_exits_with_zero() {
    let sandbox = class(Sandbox::new(), &[("ann.piles", TWICE), ("ann/clear.txt", CLEAR)]);
    grade(&sandbox, &[]).exits(0).says("1 student, out of 4 points");
}

#[test]
fn files_past_the_limit_are_named() {
    let sandbox = class(Sandbox::new(), &[("bob.piles", "")]);
    for number in 100..201 {
        sandbox.write(&format!("class/ann/{number}.piles"), TWICE);
    }
    grade(&sandbox, &[]).says("200.piles`; the limit is 100 files");
}

#[cfg(unix)]
#[test]
fn a_link_is_not_followed_and_a_name_may_be_in_gbk() {
    use std::os::unix::ffi::OsStrExt;
    let sandbox = class(Sandbox::new(), &[("ann.piles", TWICE)]);
    std::os::unix::fs::symlink("ann.piles", sandbox.path("class/bob.piles")).unwrap();
    let name = std::ffi::OsStr::from_bytes(b"\xd5\xc5\xc8\xfd.piles");
    fs::write(sandbox.path("class").join(name), TWICE).unwrap();
    let found: Vec<_> =
        students(&sandbox).iter().map(|row| json!([row["student"], row["points"]])).collect();
    assert_eq!(json!(found), json!([["ann", 3], ["bob", 0], ["张三", 3]]));
    grade(&sandbox, &["--feedback", "pages"]).says("no link is followed");
    assert!(sandbox.read("pages/张三.html").contains("3 of 4 points"));
}

#[test]
fn many_exercises_go_by_their_numbers() {
    let sandbox = class(Sandbox::new(), &[("ann.piles", "")]);
    let exercise =
        |number| format!("exercise \"A long title {number}\" {{ setup {{ balls 2 by 9 }} }}\n");
    sandbox.write("sheet.piles", (1..=12).map(exercise).collect::<String>());
    grade(&sandbox, &[]).says("student  1.  2.").says("12. A long title 12: 0 of 1 passed");
}

#[test]
fn what_cannot_be_a_class_is_refused() {
    let sandbox = class(Sandbox::new(), &[("ann.piles", TWICE)]);
    let by_student =
        |folder| sandbox.run(&["grade", "sheet.piles", folder, "--by-student"]).exits(2);
    by_student("class/ann.piles").says("a class is a folder");
    by_student("absent").says("no such file");
    fs::create_dir(sandbox.path("empty")).unwrap();
    by_student("empty").says("no student's file");
    sandbox
        .run(&["grade", "sheet.piles", "class", "--feedback", "pages"])
        .exits(2)
        .says("--by-student");
}

#[test]
fn results_may_lie_among_the_answers_and_never_replace_one() {
    let sandbox =
        class(Sandbox::new(), &[("ann.txt", TWICE), ("bob.html", "mine"), ("sheet.piles", SHEET)]);
    let command = ["grade", "class/sheet.piles", "class", "--by-student"];
    let run = |options: &[&str]| sandbox.run(&[&command[..], options].concat());
    for _ in 0..2 {
        run(&["--output", "class/marks.csv", "--feedback", "class/pages"])
            .exits(1)
            .says("wrote 2 pages");
        assert_eq!(sandbox.read("class/marks.csv").lines().count(), 3);
    }
    run(&["--output", "class/ann.txt"]).exits(2).says("would be lost");
    run(&["--feedback", "class"]).exits(2).says("would be lost");
    assert_eq!([sandbox.read("class/ann.txt"), sandbox.read("class/bob.html")], [TWICE, "mine"]);
}

#[test]
fn a_page_that_cannot_be_written_costs_no_marks() {
    let sandbox = class(Sandbox::new(), &[("ann.piles", TWICE), ("Ann.txt", "")]);
    for name in ["bob", "cy", "di"] {
        sandbox
            .write(&format!("class/{name}.piles"), "")
            .write(&format!("pages/{name}.html/in the way"), "");
    }
    let run = grade(&sandbox, &["--feedback", "pages"]).exits(2).says("5 students");
    assert_eq!(run.says("nor could 2 other pages").err.matches("cannot write").count(), 1);
    assert!(sandbox.read("pages/Ann.html").contains("0 of 4 points"));
    assert!(sandbox.read("pages/ann (2).html").contains("3 of 4 points"));
}

#[test]
fn a_page_has_the_message_the_line_the_board_and_a_replay_and_no_hidden_code() {
    let sandbox = mixed_class(Sandbox::new());
    grade(&sandbox, &["--feedback", "pages", "--reveal"]).exits(1);
    assert_eq!(fs::read_dir(sandbox.path("pages")).unwrap().count(), 9);
    let page = sandbox.read("pages/丁.html");
    for part in [
        "a hidden test fails: <code>twice(x=7)</code> gave 2, but it should be 14",
        "def twice(x) { return <mark>2</mark> }",
        "It was given <code>wanted = 2</code>",
        "a hidden condition is false",
        "<svg",
        "&quot;carries&quot;:[1,0,2,1,0,2]",
    ] {
        assert!(page.contains(part), "no {part:?} in {page:.6000}");
    }
    assert!(["secret", "甲", "乙", "丙"].iter().all(|word| !page.contains(word)));
    assert!(sandbox.read("pages/乙.html").contains("Clear has no star yet: case 1 took 4 moves"));
    assert!(sandbox.read("pages/己.html").contains("write <code>def twice(x) { … }</code>"));
}

#[test]
fn a_students_text_stays_text_on_their_page() {
    let answer =
        "def twice(x) { print \"<i>a\"; expect false, \"<i>`<i>\" } # <i>\nanswer \"<i>\" { }";
    let sandbox = class(Sandbox::new(), &[("R&amp;D.piles", answer)]);
    grade(&sandbox, &["--feedback", "pages"]).exits(1);
    let page = sandbox.read("pages/R&amp;D.html");
    assert!(!page.contains("<i>") && page.contains("&lt;i&gt;a") && page.contains("R&amp;amp;D"));
}

#[test]
fn an_endless_answer_gets_a_short_replay() {
    let sandbox =
        class(Sandbox::new(), &[("ann.piles", "repeat 1000000000 { move 1 to 3; move 3 to 1 }")]);
    grade(&sandbox, &["--feedback", "pages", "--max-steps", "100000"]).exits(1);
    let page = sandbox.read("pages/ann.html");
    assert!(page.contains("The first 10,000 of your") && page.len() < 150_000);
}

#[test]
fn a_page_has_the_students_code_for_every_exercise_and_their_moves_beside_par() {
    let both = format!(
        "# mine\n{TWICE}def unused() {{ }}\nanswer \"Clear\" {{\n  let spare = 3\n  # slowly\n  {SLOW_CLEAR}}}"
    );
    let sandbox = class(Sandbox::new(), &[("ann.piles", &both)]);
    grade(&sandbox, &["--feedback", "pages"]).exits(0);
    let page = sandbox.read("pages/ann.html");
    let [_, twice, clear] = page.split("<section").collect::<Vec<_>>()[..] else {
        panic!("{page}")
    };
    assert!(twice.contains("2 │ </span>def twice(x) { return x + x }") && !twice.contains("move"));
    assert!(clear.contains("6 │ </span>  # slowly") && !clear.contains("twice"));
    assert!(page.contains("<td>2/2</td><td>8</td><td>4</td>"), "{page}");
}

#[test]
fn an_answers_printing_does_not_flood_the_terminal() {
    let sandbox = class(
        Sandbox::new(),
        &[("ann.piles", "print \"x\" * 5000; for i in 1 to 5000 { print i }")],
    );
    let run =
        sandbox.run(&["grade", "sheet.piles", "class/ann.piles", "--exercise", "Clear"]).exits(1);
    assert!(run.says("and 4,981 more lines").err.len() < 1_500);
}
