//! A loop whose whole state repeats is ended early, and no other loop is.

use serde_json::Value;

use crate::support::Sandbox;

const NEVER_ENDS: &str = "this loop never ends";

/// Far more steps than a test could wait for.
const PLENTY: &str = "steps 1000000000000";

/// The failure of an answer to an exercise with these fields, which is null if it passes.
#[track_caller]
fn failure(fields: &str, answer: &str) -> Value {
    let sheet =
        format!("exercise \"A\" {{ setup {{ balls {{ 1: 1 2; 2: 2 1; 3: }} }}; {fields} }}");
    let sandbox = Sandbox::new();
    sandbox.write("sheet.piles", sheet).write("a.piles", answer);
    let run = sandbox.run(&["grade", "sheet.piles", "a.piles", "--format", "json"]);
    let rows: Value = serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}", run.err));
    rows[0]["failure"].clone()
}

#[test]
fn the_loop_that_repeats_is_marked() {
    for (answer, line) in [
        ("while true { }", 1),
        ("while not solved() { print 1; show }", 1),
        ("while not solved() { move 1 to 3; move 3 to 1 }", 1),
        ("while moves() < 1 { }", 1),
        ("let n = 0\nwhile n < 1000 { n = (n + 1) % 1000 }", 2),
        ("repeat 100000 { }\nfor i in 1 to 3 {\nwhile i > 0 { }\n}", 3),
        ("while true {\nlet n = 0\nwhile n < 9000 { n += 1 }\n}", 1),
        ("let xs = [0] * 50000\nlet old = xs\nwhile true { xs += [1]; pop(xs) }", 3),
        (
            "def spin(ref m) {\nwhile true { m[1] = not m[1] }\n}\nlet ms = [[1: true]]; spin(ms[0])",
            2,
        ),
    ] {
        let failure = failure(&format!("goal height(1) == 0; {PLENTY}"), answer);
        assert!(failure["message"].to_string().contains(NEVER_ENDS), "{answer}: {failure}");
        assert_eq!(failure["code"], "piles::limit::steps");
        assert_eq!(failure["line"], line, "{answer}");
    }
}

#[test]
fn a_loop_that_waits_on_anything_that_changes_runs_to_its_end() {
    let there_and_back = "move 1 to 3; move 3 to 1";
    for (goal, answer) in [
        ("true", "while random(1, 50000) > 1 { }".to_owned()),
        ("true", format!("while moves() < 50000 {{ {there_and_back} }}")),
        ("true", format!("def more() {{ return len(history()) < 50000 }}; while more() {{ {there_and_back} }}")),
        ("true", "while len(printed()) < 500 { print 1 }".to_owned()),
        ("moves() > 50000", format!("while not solved() {{ {there_and_back} }}")),
        ("true", "let t = [[0] * 9999]; while t[0][-1] < 50000 { t[0][-1] += 1 }".to_owned()),
        ("true", "def count(ref n) { while n < 50000 { n += 1 } }; let t = [0]; count(t[0])".to_owned()),
        ("true", "repeat 5000 { let n = 0; while n < 9 { n += 1 } }".to_owned()),
        // Only the order of its keys changes.
        ("true", "let m = [i: 0 for i in 1 to 60]; while keys(m)[0] < 60 { repeat 9999 { }; for k in m { m[k] = remove(m, k); break } }".to_owned()),
    ] {
        let fields = format!("goal {goal}; test {{ }}");
        assert_eq!(failure(&fields, &answer), Value::Null, "{answer}");
    }
}

#[test]
fn a_goal_that_reads_the_output_can_end_a_loop() {
    let script = "blocks 2; goal len(printed()) > 500; while not solved() { print 1 }";
    Sandbox::new().run(&["--max-steps", "20000000", "-e", script]).exits(0);
}

#[test]
fn a_history_that_a_practice_board_replaces_is_not_taken_for_the_same() {
    let script = "def wait() { let z = [0, 0, 0, 0, 0, 0, 0, 0]; repeat 5000 { } }
        move 3 onto 4
        while last_move()[2] != \"over\" {
          if last_move()[1] == 3 { move 1 to 5; move 1 onto 2 } else { move 1 to 5; move 1 over 2 }
          wait()
        }";
    Sandbox::new().run(&["--max-steps", "20000000", "-e", script]).exits(0);
}

#[test]
fn a_limit_on_moves_has_its_own_say() {
    let failure =
        failure("goal height(1) == 0; limit 50000", "while true { move 1 to 3; move 3 to 1 }");
    assert!(failure["message"].to_string().contains("50,000"), "{failure}");
}
