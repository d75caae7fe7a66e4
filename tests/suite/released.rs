//! The promises. What lies in `tests/released` was written against a release, and must keep working:
//! add to it, but never change it.

#[path = "../released/0.1/api.rs"]
mod api_0_1;

use std::fs;

use crate::support::{Sandbox, files};

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy("tests/released/0.1");
    sandbox
}

/// The first line of each `.expected` file is the command, and the rest is what it prints.
#[test]
fn commands_print_what_they_did() {
    let sandbox = sandbox();
    for path in files("tests/released/0.1", "expected") {
        let text = fs::read_to_string(&path).unwrap();
        let (command, expected) = text.split_once('\n').unwrap();
        assert_eq!(
            sandbox.run(&command.split(' ').skip(1).collect::<Vec<_>>()).exits(0).out,
            expected,
            "{command}"
        );
    }
}

#[test]
fn an_exercise_deals_and_grades_as_it_did() {
    let sandbox = sandbox();
    let run = sandbox
        .run(&["grade", "exercise.piles", "answer.piles", "--seed", "7", "--format", "json"])
        .exits(1);
    let now: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    let then = serde_json::from_str(&sandbox.read("grades.json")).unwrap();
    assert!(includes(&now, &then), "{now:#}");
}

/// Later releases may add keys.
fn includes(now: &serde_json::Value, then: &serde_json::Value) -> bool {
    match then {
        serde_json::Value::Object(keys) => {
            keys.iter().all(|(key, value)| now.get(key).is_some_and(|now| includes(now, value)))
        }
        serde_json::Value::Array(items) => {
            items.iter().enumerate().all(|(index, item)| includes(&now[index], item))
        }
        _ => now == then,
    }
}

#[test]
fn progress_opens_whole() {
    let sandbox = sandbox();
    sandbox.write("data/piles/progress.json", sandbox.read("progress.json"));
    let run = sandbox
        .feed(&["play"], "list")
        .exits(0)
        .says("★  1. One block on another")
        .says("✓  2. Sent home");
    assert_eq!(run.err, "");
}
