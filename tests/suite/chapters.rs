//! Chapters in a teacher's worksheet.

use crate::support::{Run, Sandbox};

const SHEET: &str = r#"
exercise "Warm-up" { setup { discs 1 } }
chapter "Dropped"
chapter "Small towers", "Two of them, to get the idea."
exercise "Two" { setup { discs 2 }; solution { solve } }
exercise "Three" { setup { discs 3 } }
chapter "Large towers"
exercise "Six" { setup { discs 6 } }
chapter "Next week"
"#;

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("sheet.piles", SHEET);
    sandbox
}

fn play(sandbox: &Sandbox, typed: &str) -> Run {
    sandbox.feed(&["play", "sheet.piles"], typed).exits(0)
}

#[test]
fn list_groups_the_exercises_and_counts_the_passes() {
    play(&sandbox(), "next\nmove 1 to 2; move 1 to 3; move 2 to 3\nlist").says(
        "     1. Warm-up

Chapter 1: Small towers (1 of 2 passed)
> ★  2. Two
     3. Three

Chapter 2: Large towers (0 of 1 passed)
     4. Six

",
    );
}

#[test]
fn a_chapter_opens_with_its_first_exercise_and_can_be_gone_to() {
    let sandbox = sandbox();
    play(&sandbox, "next small towers")
        .says("Chapter 1: Small towers\nTwo of them, to get the idea.\n\nExercise 2 of 4");
    assert!(!play(&sandbox, "next Three").out.contains("Chapter"));
    sandbox.run(&["play", "sheet.piles", "Large towers"]).says("Exercise 4 of 4");
}

#[test]
fn handouts_and_forms_keep_them_and_answers_may_too() {
    let sandbox = sandbox();
    sandbox
        .run(&["handout", "--answers", "sheet.piles"])
        .says("# ---- Large towers\n\nanswer \"Six\"");
    let handout =
        sandbox.run(&["handout", "sheet.piles"]).exits(0).says("\"Two of them, to get the idea.\"");
    sandbox.write("ann.piles", handout.out + "answer \"Warm-up\" { move 1 to 3 }");
    sandbox.run(&["grade", "sheet.piles", "ann.piles", "--exercise", "Warm-up"]).exits(0);
}

#[test]
fn a_folders_first_file_may_put_its_imports_in_chapters() {
    let sandbox = Sandbox::new();
    sandbox.write("term/a.piles", "exercise \"A\" { setup { discs 1 } }");
    sandbox.write("term/b.piles", "exercise \"B\" { setup { discs 1 } }");
    let order =
        "chapter \"First\", \"Why.\"\nimport \"b.piles\"\nchapter \"Second\"\nimport \"a.piles\"";
    sandbox
        .write("term/0.piles", order)
        .feed(&["play", "term"], "list")
        .says("Second (0 of 1 passed)\n     2. A");
}

#[test]
fn a_brace_that_is_missing_before_one_is_the_only_error() {
    let run = Sandbox::new().script("exercise \"A\" { setup { discs 1 }\nchapter \"B\"").exits(1);
    assert_eq!(run.err.matches("error: ").count(), 1, "{}", run.err);
}

#[test]
fn the_word_is_still_free_for_names() {
    let script = "let chapter = 1; chapter += 1\ndef chapter(title) { print title, chapter }\nchapter(\"A\")";
    assert_eq!(Sandbox::new().script(script).exits(0).out, "A 2\n");
}
