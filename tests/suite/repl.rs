//! The REPL, on a real pseudo-terminal.

use rexpect::reader::Options;
use rexpect::session::{PtySession, spawn_with_options};

use crate::support::{BINARY, Sandbox};

pub struct Terminal(PtySession);

impl Terminal {
    pub fn open(sandbox: &Sandbox, arguments: &[&str]) -> Self {
        Self::spawn(sandbox, BINARY, arguments)
    }

    fn spawn(sandbox: &Sandbox, program: &str, arguments: &[&str]) -> Self {
        let mut command = sandbox.command(program);
        command.args(arguments);
        let options = Options::new().timeout_ms(Some(60_000)).strip_ansi_escape_codes(true);
        let mut terminal = Self(spawn_with_options(command, options).unwrap());
        terminal.sees("> ");
        terminal
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.0.exp_string(text).unwrap();
        self
    }

    /// Types a line, and waits for its answer and the next prompt.
    #[track_caller]
    pub fn asks(&mut self, line: &str, answer: &str) -> &mut Self {
        self.types(line).types("\r").sees(answer).sees("> ")
    }
}

#[test]
fn the_first_three_lines_work() {
    let sandbox = Sandbox::new();
    let mut repl = Terminal::open(&sandbox, &[]);
    repl.asks("move 3 onto 5", "1 move, ending")
        .asks("solve balls", "solved in")
        .asks("show", "sorted");
    repl.asks("balls 2 by 3", "deals this board again").types("quit\r").0.exp_eof().unwrap();
}

#[test]
fn a_move_that_leaves_the_plan_is_told_how_to_get_another() {
    let sandbox = Sandbox::new();
    let mut repl = Terminal::open(&sandbox, &[]);
    repl.asks("discs 2; plan", "planned 3").asks("move 1 to 2", "1 move, ending");
    repl.asks("move 2 to 1", "not the plan's next move").asks("plan", "planned 3");
}

#[test]
fn enter_repeats_a_step_and_nothing_else() {
    let sandbox = Sandbox::new();
    let mut repl = Terminal::open(&sandbox, &[]);
    repl.asks("discs 3; plan; step 2", "2 moves, ending").asks("", "4 moves, ending");
    repl.asks("undo", "3 moves, ending").types("\r").asks("moves() * 111", "333");
    repl.asks("step 3", "6 moves, ending").asks("", "7 moves, ending");
    repl.types("\r").asks("moves() * 111", "777");
}

#[test]
fn entries_span_lines_and_none_is_dropped() {
    let sandbox = Sandbox::new();
    Terminal::open(&sandbox, &[])
        .types("def cube(x) {\rreturn x * x * x\r}\rcube(7)\r\"a\" + \"b\"\r")
        .sees("343")
        .sees("\"ab\"");
}

#[test]
fn tab_completes_commands_names_and_paths_and_usage_is_hinted() {
    let sandbox = Sandbox::new();
    sandbox.write("unusual.piles", "print 6 * 111");
    let mut repl = Terminal::open(&sandbox, &["-i", "-e", "let remarkable = 5 * 111"]);
    repl.asks("pri\t remark\t", "555")
        .asks("load \"unu\t\"", "666")
        .types("pile ")
        .sees("A onto B");
}

#[test]
fn ctrl_c_stops_a_loop_and_keeps_the_moves() {
    let sandbox = Sandbox::new();
    let mut repl = Terminal::open(&sandbox, &[]);
    repl.types("blocks 3; move 1 onto 2; print 7 * 111; while true { }\r").sees("777");
    repl.types("\x03").sees("kept the 1 move").sees("> ").asks("row(2)", "[2, 1]");
}

#[test]
fn two_repls_both_keep_their_history() {
    let sandbox = Sandbox::new();
    let mut first = Terminal::open(&sandbox, &[]);
    let mut second = Terminal::open(&sandbox, &[]);
    first.asks("2 * 111", "222");
    second.asks("3 * 111", "333");
    Terminal::open(&sandbox, &[]).asks("\x1b[A\x1b[A", "222");
    assert!(sandbox.read("data/piles/history").contains("3 * 111"));
}

#[test]
fn ctrl_c_stops_a_plan_behind_its_progress_bar_and_an_animation() {
    let sandbox = Sandbox::new();
    let mut repl = Terminal::open(&sandbox, &[]);
    repl.types("balls 50 by 400; solve effort 9\r")
        .sees("Ctrl-C stops")
        .types("\x03")
        .sees("interrupted")
        .sees("piles> ");
    repl.types("solve effort 0; animate\r")
        .sees("ending with")
        .types("\x03")
        .sees("interrupted")
        .sees("piles> ");
    repl.asks("solved()", "true");
}

#[test]
fn the_course_is_played_on_a_terminal() {
    let sandbox = Sandbox::new();
    Terminal::open(&sandbox, &["play"])
        .types("move 1 to 3; move 2 to 1; move 3 to 2\r")
        .sees("Goal reached in 3 moves")
        .types("nex\t\r")
        .sees("Exercise 2 of");
}

#[test]
fn a_pasted_judges_input_sets_up_its_board() {
    let sandbox = Sandbox::new();
    let mut repl = Terminal::open(&sandbox, &[]);
    repl.asks("\x1b[200~2 2\r1 2\r2 1\x1b[201~", "(1)").asks("rows()", "[[1, 2], [2, 1], []]");
    repl.asks("\x1b[200~3\rmove 1 onto 2\rquit\x1b[201~", "1 move")
        .asks("rows()", "[[0], [], [2, 1]]");
    repl.types("1 2\r1\r1\r").sees("(1)").sees("> ").asks("rows()", "[[1, 1], []]");
    repl.types("2 2\r\r").sees("expected a ball's colour").sees("> ");
    repl.asks("\x1b[200~3\rprint 4 * 111\x1b[201~", "444");
}

#[test]
fn tab_inserts_paths_that_open() {
    let sandbox = Sandbox::new();
    sandbox.write("my file.piles", "print 6 * 111").write("deep/a\\b.piles", "print 7 * 111");
    sandbox.write("my answer.piles", "move 1 to 3; move 2 to 1; move 3 to 2");
    let mut repl = Terminal::open(&sandbox, &[]);
    repl.asks("load \"my f\t\"", "666").asks("load \"~/de\t\t\"", "777");
    Terminal::open(&sandbox, &["play"]).asks("submit my a\t", "Your program passes");
}

#[test]
fn results_reach_a_pipe_before_the_next_prompt() {
    Terminal::spawn(&Sandbox::new(), "sh", &["-c", "echo '> '; \"$0\" | cat", BINARY])
        .sees("leaves")
        .types("8 * 111\r")
        .sees("888");
}

#[test]
fn a_bad_byte_does_not_stop_the_history() {
    let sandbox = Sandbox::new();
    sandbox.write("data/piles/history", b"#V2\n# \xbb\n2 * 111\n");
    Terminal::open(&sandbox, &[]).asks("\x1b[A", "222").asks("3 * 111", "333");
    assert!(sandbox.read("data/piles/history").ends_with("2 * 111\n3 * 111\n"));
}

#[test]
fn what_is_typed_during_an_animation_waits_unseen() {
    let sandbox = Sandbox::new();
    let mut repl = Terminal::spawn(&sandbox, "sh", &["-c", "stty echo; \"$0\"", BINARY]);
    repl.types("blocks 3; repeat 2 { move 1 onto 0; move 1 onto 2 }; animate\r")
        .sees("1 move, ending")
        .types("9 * 111\r");
    assert!(!repl.0.exp_string("4 moves, ending").unwrap().contains("111"));
    repl.sees("999");
}
