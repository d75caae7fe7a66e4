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
