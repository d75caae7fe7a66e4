//! `piles run`, and the REPL.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::{fresh_seed, judge};
use crate::eval::{Echo, Host, Scope, Session, Stop};
use crate::limits::{self, Allowance};
use crate::planner::Effort;
use crate::source::Source;
use crate::terminal::{Console, Exit, Monitor, Outcome};
use crate::vocabulary::Method;
use crate::{formats, repl};

#[derive(clap::Args, Default, PartialEq)]
pub struct Run {
    /// Scripts or judges' inputs; `-` is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Code to run before the files
    #[arg(short = 'e', long = "eval", value_name = "CODE", allow_hyphen_values = true)]
    code: Vec<String>,
    /// Stay in the REPL afterwards
    #[arg(short, long)]
    interactive: bool,
    /// The seed of the random stream [default: 0, or a fresh one in the REPL]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// Stop with an error after this much work
    #[arg(long, value_name = "N")]
    max_steps: Option<u64>,
}

impl Run {
    pub fn run(mut self, console: &mut Console) -> Outcome {
        let is_bare = self.files.is_empty() && self.code.is_empty();
        let stays = io::stdin().is_terminal() && (is_bare || self.interactive);
        if !stays && (is_bare || self.interactive) {
            self.files.push("-".into());
        }
        let mut sources: Vec<Source> =
            self.code.iter().map(|code| Source::new("-e", code.as_str())).collect();
        let scripts = sources.len();
        for path in &self.files {
            sources.push(console.open(path, limits::JUDGE_FILE_BYTES)?);
        }

        let seed = self.seed.unwrap_or_else(|| if stays && is_bare { fresh_seed() } else { 0 });
        let allowance =
            Allowance { steps: self.max_steps.unwrap_or(u64::MAX), ..Allowance::SCRIPT };
        let (mut session, scope) =
            (Session::new(seed, allowance, Monitor::start()), Scope::default());
        let mut sources = sources.into_iter().enumerate();
        let outcome = sources.try_for_each(|(index, source)| {
            run_source(source, index >= scripts, &mut session, &scope, console)
        });
        match outcome {
            Ok(()) | Err(Some(Exit::Wrong | Exit::Interrupted)) if stays => {
                repl::run(&mut session, &scope, console)
            }
            outcome => outcome.or_else(|exit| exit.map_or(Ok(()), Err)),
        }
    }
}

/// Fails with no exit if the script says `quit`.
fn run_source(
    source: Source,
    is_file: bool,
    session: &mut Session,
    scope: &Scope,
    console: &mut Console,
) -> Result<(), Option<Exit>> {
    if let Some(puzzle) = formats::judge_of(&source.text).filter(|_| is_file) {
        return Ok(judge::answer(puzzle, source, Method::Best, Effort::DEFAULT, console)?);
    }
    let source = session.sources.add(source);
    let outcome = session.with(console).run(scope, source, Echo::Off);
    let compiled = outcome.map_err(|stop: Stop| console.conclude(stop, &session.sources).err())?;
    compiled.idle_parts().into_iter().for_each(|note| console.note(note));
    Ok(())
}
