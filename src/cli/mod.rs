//! The command line: one file a command.

mod arguments;
mod authoring;
mod check;
mod destination;
mod format;
mod generate;
mod grade;
mod judge;
mod language;
mod lsp;
mod play;
mod repl;
mod run;
mod stress;
mod terminal;
mod usage;
mod verify;

use std::process::ExitCode;

use clap::{ColorChoice, CommandFactory, Parser, Subcommand};
use terminal::{Appearance, Charset, Console, Exit, Outcome, ProgressMonitor};
use usage::{UnparsedLine, UsageError};

use crate::text::Language;

/// Room for the deepest nesting of files and syntax, whatever the platform gives a main thread.
const STACK_BYTES: usize = 32 << 20;

/// Our licence, and the notices that `.ci/notices/write` gathers from the crates that we use.
const LICENSES: &str =
    concat!(include_str!("../../LICENSE"), "\n", include_str!("../../NOTICES.txt"));

/// A small language for stack puzzles: blocks, ball sorting, Water Sort and the Tower of Hanoi.
///
/// With no arguments it starts the REPL. Try `move 3 onto 5`, `solve balls` and `show` there.
#[derive(Parser)]
#[command(name = "piles", version)]
struct Invocation {
    #[command(subcommand)]
    command: Option<AnyCommand>,
    #[command(flatten)]
    run: run::RunCommand,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 100)]
    color: ColorChoice,
    /// `en` for English, `zh` for Chinese [default: PILES_LANG, or the system's language]
    #[arg(long, global = true, value_name = "LANGUAGE", value_parser = language::parse, display_order = 101)]
    lang: Option<Language>,
    /// Which signs to draw pictures with [default: PILES_SIGNS, or auto]
    #[arg(long, global = true, value_name = "KIND", display_order = 102)]
    signs: Option<Charset>,
}

#[derive(Subcommand)]
enum AnyCommand {
    /// Run scripts, sharing the board and names (the default)
    Run(run::RunCommand),
    /// Report mistakes without running a script, and prove exercises sound
    Check(check::CheckCommand),
    /// Lay scripts out in the one style
    Fmt(format::FormatCommand),
    /// Answer a judge's input in the judge's own format
    #[command(subcommand)]
    Judge(judge::JudgeCommand),
    /// Check an output for either problem, as a judge's checker
    Verify(verify::VerifyCommand),
    /// Write a judge's input
    #[command(subcommand)]
    Gen(generate::GenerateCommand),
    /// Test your own solution, and shrink the first input that breaks it
    Stress(stress::StressCommand),
    /// Write a commented exercise to start from
    New(authoring::NewCommand),
    /// Work through exercises; without a file, the built-in course
    Play(play::PlayCommand),
    /// Grade files or folders of answers
    Grade(grade::GradeCommand),
    /// Print the students' copy of some exercises
    Handout(authoring::HandoutCommand),
    /// Serve an editor, by the Language Server Protocol
    Lsp(lsp::LspCommand),
    /// Print the licences of piles and of the libraries in it
    #[command(alias = "licences")]
    Licenses,
    /// Print a shell's completion script
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
}

/// Runs the `piles` command.
pub fn main() -> ExitCode {
    terminal::platform::defer_end_signals(terminal::saving::hold_off);
    let worker = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(run_command);
    match worker {
        Ok(worker) => worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        Err(_) => run_command(),
    }
}

fn run_command() -> ExitCode {
    let line = std::iter::once("piles".into()).chain(arguments::words());
    let arguments = match Invocation::try_parse_from(line) {
        Ok(arguments) => arguments,
        Err(error) => return UnparsedLine::new().respond(&error),
    };
    if arguments.command.is_some() && arguments.run != run::RunCommand::default() {
        return UnparsedLine::new().complain(&UsageError::CommandLate);
    }
    let language = language::choose(arguments.lang);
    let console =
        &mut Console::new(Appearance { colour: arguments.color, signs: arguments.signs, language });
    let outcome = match arguments.command.unwrap_or(AnyCommand::Run(arguments.run)) {
        AnyCommand::Verify(verify) => {
            return verify.run(console).unwrap_or_else(|call| UnparsedLine::new().complain(&call));
        }
        AnyCommand::Run(run) => run.run(console),
        AnyCommand::Check(check) => check.run(console),
        AnyCommand::Fmt(format) => format.run(console),
        AnyCommand::Judge(judge) => judge.run(console),
        AnyCommand::Gen(generate) => generate.run(console),
        AnyCommand::Stress(stress) => stress.run(console),
        AnyCommand::New(new) => new.run(console),
        AnyCommand::Play(play) => play.run(console),
        AnyCommand::Grade(grade) => grade.run(console),
        AnyCommand::Handout(handout) => handout.run(console),
        AnyCommand::Lsp(lsp) => lsp.run(arguments.lang, console),
        AnyCommand::Licenses => console.print(LICENSES),
        AnyCommand::Completions { shell } => completions(shell, console),
    };
    // A Ctrl-C that came too late to stop the work must still stop a shell's loop around it.
    let obeyed = ProgressMonitor::interrupt().check().map_err(|_| Exit::Interrupted);
    obeyed.and(outcome.and(console.flush())).map_or_else(ExitCode::from, |()| ExitCode::SUCCESS)
}

fn completions(shell: clap_complete::Shell, console: &mut Console) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Invocation::command(), "piles", &mut script);
    console.print(&String::from_utf8_lossy(&script))
}

/// A seed that differs from run to run.
fn fresh_seed() -> i64 {
    use std::hash::{BuildHasher, RandomState};
    crate::engine::Random::new(RandomState::new().hash_one(()) as i64).seed()
}
