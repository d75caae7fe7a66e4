//! `stress`, on programs that are wrong in known ways.

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::support::{BINARY, Run, Sandbox, program, project};

/// The start of a shell program that knows the input's `$n` and `$m`, and can `solve` it.
const SOLVER: &str = r#"input=$(cat); set -- $input; n=$1; m=$2
    solve() { echo "$input" | "$0" judge balls --effort 0 2>/dev/null; };"#;

fn stress(sandbox: &Sandbox, options: &str, program: &[&str]) -> Run {
    let options: Vec<&str> = options.split(' ').collect();
    sandbox.run(&[&["stress"], &*options, &["--seed", "1", "--"], program].concat())
}

/// Tests a shell script, in which `$0` is piles.
fn scripted(sandbox: &Sandbox, options: &str, script: &str) -> Run {
    stress(sandbox, &format!("{options} --timeout 60"), &["sh", "-c", script, BINARY])
}

fn mistaken(sandbox: &Sandbox, mistakes: &str) -> Option<Run> {
    let python = program(&["/usr/bin/python3", "python3"], "the misreadings")?;
    let subject = project("tests/suite/subject.py");
    let words = [python, "-IS", subject.to_str().unwrap()].into_iter().chain(mistakes.split(' '));
    Some(stress(
        sandbox,
        "blocks --runs 40 --timeout 60 --save small.in",
        &words.collect::<Vec<_>>(),
    ))
}

#[test]
fn each_misreading_is_shrunk_and_named() {
    let sandbox = Sandbox::new();
    let same_pile = "same-pile commands are not ignored";
    for (mistake, name) in [
        ("same-pile", same_pile),
        ("same-block", same_pile),
        ("same-pile-crash", same_pile),
        ("onto-as-over", "`onto` is treated as `over`"),
        ("over-as-onto", "`over` is treated as `onto`"),
        ("move-as-pile", "`move` is treated as `pile`"),
        ("never-home", "`move` and `onto` must each"),
        ("left-behind", "stay behind"),
        ("slipped-in", "they stay in their piles"),
        ("lost", "taken off their pile"),
        ("reversed", "a pile is reversed"),
        ("pile-as-move", "`pile` is treated as `move`"),
        ("top-down", "from the top down"),
        ("stops-early", "stops at a command"),
        ("skip-covered", "skipped when a block is covered"),
        ("target-home", "sends the target itself home"),
        ("trailing-spaces", "trailing spaces"),
        ("padded", "position numbers are padded"),
    ] {
        let Some(run) = mistaken(&sandbox, mistake) else { return };
        assert_eq!(run.exits(1).says(name).out.matches("known misreading").count(), 1, "{mistake}");
        assert!(sandbox.read("small.in").lines().count() <= 5, "{mistake}");
    }
    mistaken(&sandbox, "none").unwrap().exits(0);
    for (mistake, words) in [("any-crash", "ValueError"), ("complains", "It also prints `illegal`")]
    {
        let told = mistaken(&sandbox, mistake).unwrap().exits(1).says(words).out;
        assert!(!told.contains("misreading"), "{told}");
    }
}

#[test]
fn a_slip_in_writing_a_plan_is_named() {
    let sandbox = Sandbox::new();
    let rewritten =
        |filter: &str| scripted(&sandbox, "balls", &format!("{SOLVER} solve | {filter}")).exits(1);
    rewritten("awk 'NR > 1 || $1 == 0'").says("The number of moves must come first");
    rewritten("awk 'NR > 1 { $1--; $2-- } 1'").says("from 0");
}

#[test]
fn wrong_spacing_hides_no_wrong_pile() {
    for (name, sandbox) in [("en", Sandbox::new()), ("zh", Sandbox::chinese())] {
        let Some(run) = mistaken(&sandbox, "reversed trailing-spaces") else { return };
        insta::assert_snapshot!(format!("two_misreadings_{name}"), run.exits(1).out);
    }
}

#[test]
fn a_hang_on_a_large_input_is_shrunk_without_waiting_out_each_try() {
    let sandbox = Sandbox::new();
    let script = r#"input=$(cat); case $input in *"pile 0 over 0"*) exec sleep 90;; esac; echo "$input" | "$0" judge blocks"#;
    stress(&sandbox, "blocks --timeout 3 --save small.in", &["sh", "-c", script, BINARY])
        .exits(1)
        .says("still running after 3s");
    // Waiting out each try would halve the thousand commands five times.
    assert!(sandbox.read("small.in").lines().count() < 20);
}

#[test]
fn a_right_ball_program_is_set_beside_the_limit_and_the_planner() {
    let script = "\"$0\" judge balls --using halving ball.in > ball.out";
    scripted(&Sandbox::new(), "balls --runs 6 --io ball", script)
        .exits(0)
        .says("50 colours of 400 balls; the limit is 820,000, and piles takes");
}

#[test]
fn a_wrong_ball_program_gets_the_least_board() {
    stress(&Sandbox::new(), "balls --runs 1", &["echo", "0"])
        .exits(1)
        .says("2 colours of 2 balls")
        .says("not sorted");
}

#[test]
fn a_fault_in_a_corner_is_found_unless_a_cap_leaves_it_out() {
    let sandbox = Sandbox::new();
    let script =
        format!("{SOLVER} [ $n = 2 -a $m -ge 10 -o $n -ge 20 -a $m -le 20 ] && exit 9; solve");
    scripted(&sandbox, "balls --runs 5", &script).exits(1).says("2 colours of 10 balls");
    scripted(&sandbox, "balls --runs 5 --max-m 9", &script).exits(1).says("20 colours of 2 balls");
    scripted(&sandbox, "balls --runs 20 --max-n 19 --max-m 9", &script).exits(0);
    scripted(&sandbox, "balls --max-n 1", &script).exits(2).says("at least 2");
    scripted(&sandbox, "blocks --runs 1 --max-n 25", "\"$0\" judge blocks")
        .exits(0)
        .says("only up to 24");
}

#[test]
fn a_plan_that_is_only_too_long_is_told_its_length_on_the_largest_board() {
    let sandbox = Sandbox::new();
    // The second run, of 2 by 4, is the first that is too long. The last of these floods.
    for (detours, length) in
        [("n * 250000", "on 3 colours of 4 balls; the limit"), ("n * 1500000", "9,000,0")]
    {
        let script = format!(
            r#"{SOLVER} [ $m = 2 ] && solve && exit; detours=$(({detours})); plan=$(solve); set -- $plan
            echo $(($1 + 2 * detours)); yes "1 $((n + 1)) $((n + 1)) 1" | head -n $detours
            echo "$plan" | tail -n +2"#
        );
        let run = scripted(&sandbox, "balls --max-n 3 --max-m 4 --save long.in", &script);
        let told = run.exits(1).says("run 2 of").says("too many moves").says(length).out;
        assert!(told.lines().count() < 8, "{told}");
        assert!(sandbox.read("long.in").starts_with("3 4\n"));
    }
}

#[test]
fn only_what_the_runs_show_is_claimed() {
    let sandbox = Sandbox::new();
    let Some(run) = mistaken(&sandbox, "chatty") else { return };
    run.says("Its piles are right in all 40 runs").says("It also prints `done`");
    let told = |mistakes| mistaken(&sandbox, mistakes).unwrap().exits(1);
    let run = told("chatty reversed").says("a pile is reversed").says("It also prints `done`");
    assert!(!run.out.contains("piles are right"), "{}", run.out);
    let run = told("same-pile-crash tall-crash");
    assert!(!run.out.contains("misreading"), "{}", run.out);
    told("lost").says("is missing from its output");
    assert!(!told("run-together").out.contains("is missing"));
    told("copied").says("appears twice in its output");
    stress(&sandbox, "blocks --timeout 0.05", &["sleep", "60"])
        .exits(1)
        .says("`--max-n` and `--max-m`");
}

#[test]
fn a_first_line_past_the_limit_is_told_before_any_move() {
    let run = scripted(&Sandbox::new(), "balls", "echo 900000 0 0").exits(1).says("is 900,000");
    assert!(!run.out.contains("no peg"), "{}", run.out);
    scripted(&Sandbox::new(), "balls", "echo -1").exits(1).says("from 0 to 820,000");
}

#[test]
fn an_input_too_large_to_read_is_not_shown() {
    let script = format!("{SOLVER} [ $n -ge 30 ] && kill -SEGV $$; solve");
    let run = scripted(&Sandbox::new(), "balls --max-m 2", &script).exits(1);
    insta::assert_snapshot!("too_large", run.out.replace(" (core dumped)", ""));
}

#[test]
fn files_are_the_only_way_in_and_out_when_they_are_named() {
    let sandbox = Sandbox::new();
    let run = |options: &str, files: &str| {
        let script = format!("\"$0\" judge blocks {files} 2>/dev/null; exit 0");
        scripted(&sandbox, &format!("blocks --runs 3{options}"), &script)
    };
    run(" --io a", "a.in > a.out").exits(0);
    run(" --io input.txt，output.txt", "input.txt > output.txt").exits(0);
    run(" --io stderr,stdout", "stderr > stdout").exits(0);
    run(" --io a", "> a.out").exits(1).says("It reads standard input");
    run(" --io a", "a.in").exits(1).says("It printed to standard output");
    run(" --io a", "a.in > a.ans").exits(1).says("It made the file `a.ans`");
    run("", "a.in > a.out").exits(1).says("`--io NAME`");
    run(" --io a", "A.txt > a.out; echo 0 > a.out").exits(1).says("Does it open `a.in`");
    assert!(!run(" --io a", "a.in > a.out; : > a.out").exits(1).out.contains("Does it open"));
    sandbox.write("b.in", "mine").write("b.out", "mine");
    stress(&sandbox, "blocks --runs 2 --io b", &[BINARY, "judge", "blocks", "b.in", "-o", "b.out"])
        .exits(0);
    assert_eq!(sandbox.read("b.out"), "mine");
    for names in ["a.in", "a,a", "../a,b", "a,..", "a,", "a,b,c"] {
        run(&format!(" --io {names}"), "").exits(2).says("give a plain name");
    }
}

#[test]
fn a_bad_program_is_a_verdict() {
    let sandbox = Sandbox::new();
    let run = |script| scripted(&sandbox, "blocks", script).exits(1);
    assert!(!run("echo oh no >&2; exit 7").says("crash").says("oh no").out.contains("--io"));
    run("kill -FPE $$").says("divided by zero");
    run("yes").says("flood");
    run("sleep 90 & \"$0\" judge blocks").says("stray child");
    stress(&sandbox, "blocks --timeout 0.05", &["sleep", "90"]).exits(1).says("time-out");
}

#[test]
fn what_cannot_be_started_gets_advice() {
    let sandbox = Sandbox::new();
    sandbox.write("a.cpp", "int main() {}").write("my b.py", "print(0)");
    let told = ["a.cpp", "./a", "my b.py", "python3 b.py", "./nowhere"]
        .map(|word| stress(&sandbox, "blocks", &[word]).exits(2).err);
    insta::assert_snapshot!("unstarted", told.concat());
}

#[test]
fn neither_the_program_nor_our_own_failure_is_held_against_it() {
    let sandbox = Sandbox::new();
    sandbox.write("a.sh", "echo 0");
    stress(&sandbox, "blocks --save ./a.sh", &["sh", "a.sh"]).exits(2).says("would be lost");
    assert_eq!(sandbox.read("a.sh"), "echo 0");
    let mut command = sandbox.command(BINARY);
    command.args(["stress", "blocks", "sh", "a.sh"]).env("TMPDIR", "nowhere");
    Run::of(command.output().unwrap()).exits(2).says("cannot write `nowhere`");
}

#[test]
fn a_program_in_the_folder_needs_no_path_and_no_dashes() {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink(BINARY, sandbox.path("a.out")).unwrap();
    sandbox
        .run(&["stress", "blocks", "a.out", "judge", "blocks", "--runs", "2"])
        .exits(0)
        .says("all 2 runs");
}

/// Starts a test of a program that never ends, after a `preamble` of shell, and waits for its id.
fn start_endless(sandbox: &Sandbox, preamble: &str) -> (Child, Pid) {
    let line = format!(
        r#"{preamble} exec "$0" stress blocks --timeout 600 -- sh -c 'echo $$ > new; mv new id; exec sleep 600'"#
    );
    sandbox.write("temporary/kept", "");
    let mut command = sandbox.command("sh");
    command.args(["-c", &line, BINARY]).env("TMPDIR", sandbox.path("temporary"));
    let mut tester = command.stdout(Stdio::null()).spawn().unwrap();
    while !sandbox.path("id").exists() {
        assert_eq!(tester.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(10));
    }
    (tester, Pid::from_raw(sandbox.read("id").trim().parse().unwrap()))
}

fn send(signal: Signal, child: &Child) {
    kill(Pid::from_raw(child.id() as i32), signal).unwrap();
}

#[test]
fn a_signal_ends_the_program_and_removes_its_folder() {
    let is_ignored_here = |signal: Signal| {
        let script = format!("kill -{} $$", signal as i32);
        Sandbox::new().command("sh").args(["-c", &script]).status().unwrap().success()
    };
    for signal in
        [Signal::SIGTERM, Signal::SIGHUP].into_iter().filter(|signal| !is_ignored_here(*signal))
    {
        let sandbox = Sandbox::new();
        let (mut tester, subject) = start_endless(&sandbox, "");
        assert_eq!(sandbox.path("temporary").read_dir().unwrap().count(), 2);
        send(signal, &tester);
        assert_eq!(tester.wait().unwrap().signal(), Some(signal as i32));
        assert!(kill(subject, None).is_err());
        assert_eq!(sandbox.path("temporary").read_dir().unwrap().count(), 1);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn under_nohup_a_hangup_ends_nothing() {
    let sandbox = Sandbox::new();
    let (mut tester, subject) = start_endless(&sandbox, "trap '' HUP;");
    send(Signal::SIGHUP, &tester);
    kill(subject, Signal::SIGKILL).unwrap();
    assert_eq!(tester.wait().unwrap().code(), Some(1));
}
