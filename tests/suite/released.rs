//! The promises. What lies in `tests/released` was written against a release, and must keep working:
//! add to it, but never change it.

#[path = "../released/0.1/api.rs"]
mod api_0_1;
#[path = "../released/0.2/api.rs"]
mod api_0_2;

use std::fs;

use serde_json::{Value, json};

use crate::lsp::client::Client;
use crate::support::{BINARY, Sandbox, files, project};

const RELEASES: [&str; 3] = ["0.1", "0.2", "0.3"];

fn sandbox(release: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy(&format!("tests/released/{release}"));
    sandbox
}

/// The arguments of a command that starts with `piles`, and may name it again.
fn arguments(command: &str) -> Vec<&str> {
    command.split(' ').skip(1).map(|word| if word == "piles" { BINARY } else { word }).collect()
}

/// The first line of each `.expected` file is the command, and the rest is what it prints.
#[test]
fn commands_print_what_they_did() {
    for release in RELEASES {
        let sandbox = sandbox(release);
        for path in files(&format!("tests/released/{release}"), "expected") {
            let text = fs::read_to_string(&path).unwrap();
            let (command, expected) = text.split_once('\n').unwrap();
            assert_eq!(sandbox.run(&arguments(command)).exits(0).out, expected, "{command}");
        }
    }
}

/// Each line of `calls.txt` is an exit code and a command, to be run in order.
#[test]
fn flags_are_taken_and_commands_exit_as_they_did() {
    for sandbox in ["0.2", "0.3"].map(sandbox) {
        for line in sandbox.read("calls.txt").lines() {
            let (code, command) = line.split_once(' ').unwrap();
            let run = sandbox.run(&arguments(command));
            assert_eq!(run.code.to_string(), code, "{command}: {}", run.err);
        }
    }
}

#[test]
fn a_script_still_reads_a_judges_input() {
    let sandbox = sandbox("0.3");
    let run = sandbox.feed(&["contestant.piles"], sandbox.read("ball.in")).exits(0);
    assert_eq!(run.out, "[[1, 2], [2, 1], []]\n");
}

/// No seed is given, so this also holds the one that the worksheet's code decides.
#[test]
fn a_class_with_a_roster_gets_the_marks_that_it_did() {
    let sandbox = sandbox("0.3");
    let grade =
        "piles grade exercises.piles class.zip --by-student --roster roster.csv --format json";
    let printed = sandbox.run(&arguments(grade)).exits(1).out;
    let [now, then] = [printed, sandbox.read("marks.json")].map(|text| text.parse().unwrap());
    assert!(includes(&now, &then), "{now:#}");
}

#[test]
fn marks_and_diagnostics_keep_their_form() {
    let sandbox = sandbox("0.2");
    let printed = |command: &str| sandbox.run(&arguments(command)).exits(1).out;
    let grade = "piles grade exercises.piles class --by-student --seed 7 --format";
    assert_eq!(printed(&format!("{grade} csv")), sandbox.read("marks.csv"));
    for (command, sample) in [
        (&*format!("{grade} json"), "marks.json"),
        ("piles check wrong.piles --format json", "check.json"),
    ] {
        let [now, then] =
            [printed(command), sandbox.read(sample)].map(|text| text.parse().unwrap());
        assert!(includes(&now, &then), "{now:#}");
    }
}

#[test]
fn the_language_server_offers_what_it_did() {
    let sandbox = sandbox("0.2");
    let mut client = Client::start(sandbox.command(BINARY).args(["lsp", "--stdio"]));
    let answer = client.request("initialize", json!({ "capabilities": {} })).unwrap();
    for offered in serde_json::from_str::<Vec<String>>(&sandbox.read("lsp.json")).unwrap() {
        assert!(answer["capabilities"].get(&offered).is_some(), "{offered}");
    }
}

#[test]
fn an_exercise_deals_and_grades_as_it_did() {
    let sandbox = sandbox("0.1");
    let run = sandbox
        .run(&["grade", "exercise.piles", "answer.piles", "--seed", "7", "--format", "json"])
        .exits(1);
    let now: Value = serde_json::from_str(&run.out).unwrap();
    let then = serde_json::from_str(&sandbox.read("grades.json")).unwrap();
    assert!(includes(&now, &then), "{now:#}");
}

/// Later releases may add keys.
fn includes(now: &Value, then: &Value) -> bool {
    match then {
        Value::Object(keys) => {
            keys.iter().all(|(key, value)| now.get(key).is_some_and(|now| includes(now, value)))
        }
        Value::Array(items) => {
            items.iter().enumerate().all(|(index, item)| includes(&now[index], item))
        }
        _ => now == then,
    }
}

#[test]
fn progress_opens_whole() {
    let sandbox = sandbox("0.1");
    sandbox.write("data/piles/progress.json", sandbox.read("progress.json"));
    let run = sandbox.feed(&["play"], "list").exits(0);
    let sign = |title| run.out.lines().find(|line| line.ends_with(title))?.trim().chars().next();
    assert_eq!([sign("One block on another"), sign("Sent home")], [Some('★'), Some('✓')]);
    assert_eq!(run.err, "");
}

#[test]
fn right_answers_to_the_course_still_pass() {
    let [older, newer] = ["0.2", "0.3"].map(sandbox);
    let course = project("examples/course");
    let passes = |sandbox: &Sandbox, arguments: &[&str]| {
        let arguments =
            [&["grade", course.to_str().unwrap(), "--format", "json"], arguments].concat();
        let rows: Vec<Value> = serde_json::from_str(&sandbox.run(&arguments).out).unwrap();
        rows.iter().filter(|row| row["passed"] == true).count()
    };
    assert_eq!(
        passes(&older, &["course.piles"]),
        older.read("course.piles").matches("\nanswer ").count()
    );
    // Its procedures have names that other exercises now ask for.
    assert_eq!(passes(&older, &["gather.piles", "--exercise", "Gather a peg"]), 1);
    assert_eq!(passes(&newer, &["course.piles"]), 92);
}
