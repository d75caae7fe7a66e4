//! Each error has a failing script and a snapshot.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::support::{Run, Sandbox, files, sources};

pub fn snapshot(name: &str, text: &str) {
    insta::with_settings!({ snapshot_path => "../errors/snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}

/// Runs a script that the sandbox has a copy of. A first line like `# piles check` names another
/// command to run it with.
pub fn run_failing(sandbox: &Sandbox, path: &Path) -> Run {
    let name = path.file_name().unwrap().to_str().unwrap();
    let script = fs::read(path).unwrap();
    let script = String::from_utf8_lossy(&script);
    let command = script.lines().next().and_then(|line| line.strip_prefix("# piles "));
    let mut arguments: Vec<&str> = command.unwrap_or("--max-steps 1000000").split(' ').collect();
    arguments.push(name);
    let run = sandbox.run(&arguments);
    assert!(matches!(run.code, 1 | 2), "{name}: exit {}", run.code);
    run
}

#[test]
fn each_failing_script_matches_its_snapshot() {
    let sandbox = Sandbox::new();
    sandbox.copy("tests/errors");
    for path in files("tests/errors", "piles") {
        let run = run_failing(&sandbox, &path);
        snapshot(path.file_stem().unwrap().to_str().unwrap(), &(run.out + &run.err));
    }
}

#[test]
fn inputs_too_large_to_keep_match_their_snapshots() {
    let sandbox = Sandbox::new();
    // A sparse file has its size without holding anything.
    fs::File::create(sandbox.path("huge.piles")).unwrap().set_len((64 << 20) + 1).unwrap();
    snapshot("huge_source", &sandbox.script("import \"huge.piles\"").exits(1).err);
    let statement = format!("print [\n{}]", "1,\n".repeat(1_300_000));
    snapshot("huge_statement", &sandbox.script(statement).exits(1).err);
}

#[test]
fn a_def_replaced_by_a_later_source_matches_its_snapshot() {
    let first = "def inner() { }; def outer() { inner() }";
    let run = Sandbox::new().run(&["-e", first, "-e", "def inner(a) { }; outer()"]);
    snapshot("redefined", &run.exits(1).err);
}

#[test]
fn every_code_has_a_failing_script() {
    let read = |path: &Path| String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    let snapshots: String =
        files("tests/errors/snapshots", "snap").iter().map(|path| read(path)).collect();
    let sources: String = sources().into_iter().map(|(_, text)| text).collect();
    let entries = sources.split("=> Error(").skip(1).chain(sources.split("=> Warning(").skip(1));
    let codes = entries.map(|rest| rest.split(')').next().unwrap().to_lowercase());
    let untried: BTreeSet<String> =
        codes.filter(|code| !snapshots.contains(&format!("piles::{code}]"))).collect();
    // One takes a bug to reach and the other a gigabyte of output, so unit tests hold them.
    assert_eq!(untried, ["plan::faulty", "limit::judge_output"].map(String::from).into());
}
