//! The command line: one file a command.

mod author;
mod check;
mod generate;
mod grade;
mod judge;
mod play;
mod run;
mod stress;
mod verify;

use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{ColorChoice, CommandFactory, Parser, Subcommand};

use crate::terminal::{Console, Exit, Outcome};

/// Room for the deepest nesting of files and syntax, whatever the platform gives a main thread.
const STACK_BYTES: usize = 32 << 20;

/// A small language for stack puzzles: UVa 101's blocks and the NOIP 2020 ball game.
///
/// With no arguments it starts the REPL. Try `move 3 onto 5`, `solve balls` and `show` there.
#[derive(Parser)]
#[command(name = "piles", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    run: run::Run,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 100)]
    color: ColorChoice,
}

#[derive(Subcommand)]
enum Command {
    /// Run scripts, sharing the board and names (the default)
    Run(run::Run),
    /// Report mistakes without running a script, and prove exercises sound
    Check(check::Check),
    /// Answer a judge's input in the judge's own format
    #[command(subcommand)]
    Judge(judge::Judge),
    /// Check an output for either problem, as a judge's checker
    Verify(verify::Verify),
    /// Write a judge's input
    #[command(subcommand)]
    Gen(generate::Generate),
    /// Test your own solution, and shrink the first input that breaks it
    Stress(stress::Stress),
    /// Write a commented exercise to start from
    New(author::New),
    /// Work through exercises; without a file, the built-in course
    Play(play::Play),
    /// Grade files or folders of answers
    Grade(grade::Grade),
    /// Print the students' copy of some exercises
    Handout(author::Handout),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

/// Runs the `piles` command.
pub fn main() -> ExitCode {
    let worker = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(run_command);
    let outcome = worker.map_or_else(
        |_| run_command(),
        |worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
    );
    outcome.map_or_else(ExitCode::from, |()| ExitCode::SUCCESS)
}

fn run_command() -> Outcome {
    let arguments = Arguments::try_parse().or_else(|error| usage(&error))?;
    if arguments.command.is_some() && arguments.run != run::Run::default() {
        let message = "a command comes first, before its options and files";
        return usage(&Arguments::command().error(ErrorKind::ArgumentConflict, message));
    }
    let console = &mut Console::new(arguments.color);
    let outcome = match arguments.command.unwrap_or(Command::Run(arguments.run)) {
        Command::Run(run) => run.run(console),
        Command::Check(check) => check.run(console),
        Command::Judge(judge) => judge.run(console),
        Command::Verify(verify) => verify.run(console),
        Command::Gen(generate) => generate.run(console),
        Command::Stress(stress) => stress.run(console),
        Command::New(new) => new.run(console),
        Command::Play(play) => play.run(console),
        Command::Grade(grade) => grade.run(console),
        Command::Handout(handout) => handout.run(console),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "piles", &mut script);
            console.print(&String::from_utf8_lossy(&script))
        }
    };
    let flushed = console.print("");
    outcome.and(flushed)
}

/// Prints clap's help, version or complaint.
fn usage<Never>(error: &clap::Error) -> Outcome<Never> {
    let mut words = std::env::args_os().skip(1);
    let command = words.find(|word| word.to_str().is_some_and(Command::has_subcommand));
    if error.use_stderr() && command.is_some_and(|command| command == "verify") {
        let (word, exit) = verify::JUDGE_FAILURE;
        Console::new(ColorChoice::Never).tell(&format!("{word} {}", error.render()));
        return Err(exit);
    }
    let _ = error.print();
    Err(if error.use_stderr() { Exit::Usage } else { Exit::Verdict(0) })
}

/// A seed that differs from run to run.
fn fresh_seed() -> i64 {
    use std::hash::{BuildHasher, RandomState};
    crate::engine::Random::new(RandomState::new().hash_one(()) as i64).seed()
}
