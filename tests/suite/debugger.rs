//! Watching a program, forwards and backwards.

use crate::support::{Run, Sandbox};

const POUR: &str = "\
balls { 1: 1 2; 2: 2 1; 3: }
def pour(source, target, times) {
  repeat times {
    move source to target
  }
}
let n = 1
pour(1, 3, n)
print \"half\" + \"way\"
n += 2
pour(2, 3, n)
";

fn watch(sandbox: &Sandbox, script: &str, typed: &str) -> Run {
    sandbox.write("watched.piles", script).feed(&["--debug", "watched.piles"], typed)
}

/// The line of each stop.
fn stops(script: &str, typed: &str) -> Vec<usize> {
    let shown = watch(&Sandbox::new(), script, typed).out;
    let lines = shown.split("before line ").skip(1);
    lines.map(|rest| rest.split(':').next().unwrap().parse().unwrap()).collect()
}

#[test]
fn each_word_goes_where_it_says() {
    assert_eq!(stops(POUR, "\nstep\n\n\nout\nback\nback 2\n"), [1, 7, 8, 3, 4, 9, 3, 3]);
    assert_eq!(stops(POUR, "next\nnext\nnext\ngo 4\n"), [1, 7, 8, 9, 4]);
    assert_eq!(stops(POUR, "go\nback 1000\n"), [1, 1]);
}

#[test]
fn move_0_is_the_starting_board_and_a_plan_is_one_statement() {
    assert_eq!(stops(POUR, "go 9\nmove 0\n"), [1, 9, 4]);
    watch(&Sandbox::new(), "balls { 1: a b; 2: b a; 3: }\nsolve\n", "move 2\n")
        .says("move 2 is made within a statement that goes on to move 3");
}

#[test]
fn a_session_matches_its_snapshot_in_each_language() {
    let typed = "go 4\nwhere\nvars\ngo\nmove 1\ntimes + 10\nhelp\nquit\n";
    for (name, sandbox) in [("debugger", Sandbox::new()), ("debugger_zh", Sandbox::chinese())] {
        let run = watch(&sandbox, POUR, typed);
        insta::assert_snapshot!(name, run.out + &run.err);
    }
}

#[test]
fn going_back_restores_variables_and_board() {
    let script = "blocks 9\nlet xs = [0]\nfor b in 1 to 8 {\n  move b over 0\n  xs[0] += b\n}\n";
    let ask = "print \"is\", xs, height(0)\n";
    let run = watch(&Sandbox::new(), script, &format!("go\n{ask}move 3\n{ask}move 6\n{ask}"));
    let answers: Vec<&str> = run.out.lines().filter(|line| line.starts_with("is ")).collect();
    assert_eq!(answers, ["is [36] 9", "is [3] 4", "is [15] 7"]);
}

#[test]
fn going_back_and_forth_repeats_no_output_and_deals_no_other_number() {
    let script = "let n = random(1, 1000000000)\nprint \"on\" + \"ce\"\nlet end = 0\n";
    let ask = "print \"is\", n\n";
    let run = watch(&Sandbox::new(), script, &format!("go\n{ask}back 9\ngo\n{ask}"));
    let answers: Vec<&str> = run.out.lines().filter(|line| line.starts_with("is ")).collect();
    assert_eq!(answers, [answers[0]; 2]);
    assert_eq!(run.out.matches("once").count(), 1);
}

#[cfg(unix)]
#[test]
fn at_the_prompt_going_forth_again_writes_no_file() {
    let sandbox = Sandbox::new();
    sandbox.write("watched.piles", "blocks 3\nsave \"game.piles\"\nprint 6 * 7\n");
    let mut repl = crate::repl::Terminal::open(&sandbox, &[]);
    repl.asks("debug watched.piles", "before line 1").asks("go", "42");
    std::fs::remove_file(sandbox.path("game.piles")).unwrap();
    repl.asks("back 9", "before line 1").asks("go", "has ended");
    assert!(!sandbox.path("game.piles").exists());
}

#[test]
fn what_is_typed_at_a_stop_changes_nothing() {
    let script =
        "blocks 3\nlet xs = [1]\ndef grow() { xs += [2]; return 0 }\nprint \"is\", xs, moves()\n";
    let run = watch(&Sandbox::new(), script, "go 4\nmove 1 onto 2\nxs = []\npop(xs)\ngrow()\ngo\n");
    assert_eq!(run.says("is [1] 0").err.matches("run::forbidden").count(), 4);
}

#[test]
fn a_procedure_named_pop_may_be_called_at_a_stop() {
    let script = "def pop(xs) { return xs[0] * 7 }\nlet xs = [6]\n";
    watch(&Sandbox::new(), script, "go\npop(xs)\n").says("42");
}

#[test]
fn an_endless_run_stops_at_its_limit_and_can_go_back() {
    let sandbox = Sandbox::new();
    sandbox.write("endless.piles", "let n = 0\nwhile true {\n  n += 1\n}\n");
    let arguments = ["--max-steps", "10000", "--debug", "endless.piles"];
    sandbox.feed(&arguments, "go\nback 4\nprint n > 1000\n").says("limit::steps").says("true");
}

#[test]
fn an_answer_is_watched_on_its_case_without_the_authors_code() {
    let sandbox = Sandbox::new();
    let sheet = "def secret() { return 0 }\nexercise \"T\" {\n  setup { blocks 2; let n = 2 }\n  \
                 setup { blocks 7; let n = 7; let unseen = 1 }\n  given n\n  goal height(secret()) == n, \"low\"\n}";
    sandbox.write("sheet.piles", sheet).write("mine.piles", "move 1 over 0\n");
    let arguments = ["grade", "sheet.piles", "mine.piles", "--case", "2", "--debug"];
    let run =
        sandbox.feed(&arguments, "vars\nstep\nwhere\nback\n").says("n = 7").says("missed_goal");
    for hidden in ["secret", "unseen"] {
        assert!(!run.out.contains(hidden) && !run.err.contains(hidden), "{hidden}");
    }
}

#[test]
fn help_knows_the_debugger() {
    Sandbox::new().script("help debug").exits(0).says("debug FILE");
    watch(&Sandbox::new(), POUR, "help back\n").says("N statements back");
}
