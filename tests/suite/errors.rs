//! Each error has a failing script and a snapshot.

use std::fs;

use crate::support::{Sandbox, files};

#[test]
fn each_failing_script_matches_its_snapshot() {
    let sandbox = Sandbox::new();
    sandbox.copy("tests/errors");
    for path in files("tests/errors", "piles") {
        let (name, script) =
            (path.file_name().unwrap().to_str().unwrap(), fs::read(&path).unwrap());
        // A first line like `# piles check` names another command to run it with.
        let script = String::from_utf8_lossy(&script);
        let command = script.lines().next().and_then(|line| line.strip_prefix("# piles "));
        let mut arguments: Vec<&str> =
            command.unwrap_or("--max-steps 1000000").split(' ').collect();
        arguments.push(name);
        let run = sandbox.run(&arguments);
        assert!(matches!(run.code, 1 | 2), "{name}: exit {}", run.code);
        insta::with_settings!({ snapshot_path => "../errors/snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name.trim_end_matches(".piles"), run.out + &run.err);
        });
    }
}

/// Codes that no small script can reach. Other tests hold all but the last two: a planner's own bug,
/// and a gigabyte of output.
const BEYOND_A_SCRIPT: [&str; 7] = [
    "limit::history",
    "limit::saved_file",
    "limit::source",
    "limit::statement",
    "run::redefined",
    "plan::faulty",
    "limit::judge_output",
];

#[test]
fn every_code_has_a_failing_script() {
    let read =
        |path: &std::path::Path| String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    let snapshots: String =
        files("tests/errors/snapshots", "snap").iter().map(|path| read(path)).collect();
    let sources = walkdir::WalkDir::new(crate::support::project("src"))
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let sources: String = sources.filter(|path| path.is_file()).map(|path| read(&path)).collect();
    let codes = sources.split("code(piles::").skip(1).map(|rest| rest.split(')').next().unwrap());
    let untried: Vec<&str> = codes
        .filter(|code| {
            !snapshots.contains(&format!("piles::{code}\n")) && !BEYOND_A_SCRIPT.contains(code)
        })
        .collect();
    assert_eq!(untried, [""; 0]);
}
