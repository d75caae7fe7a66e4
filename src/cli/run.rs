//! `piles run`, and the REPL.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;

use super::repl::{Greeting, Terminal};
use super::terminal::{Console, Exit, OnCtrlC, Outcome, ProgressMonitor};
use super::{fresh_seed, judge};
use crate::compile::Mode;
use crate::controller::Controller;
use crate::debugger::Debugger;
use crate::eval::{Ending, Scope, Session};
use crate::formats::{InputFormat, pddl};
use crate::limits::{self, Quota};
use crate::planner::Effort;
use crate::source::Source;
use crate::vocabulary::Method;

#[derive(clap::Args, Default, PartialEq)]
#[command(group = clap::ArgGroup::new("scripts").args(["files", "code"]).multiple(true))]
pub struct RunCommand {
    /// Scripts, judges' inputs or PDDL problems; `-` is standard input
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
    /// Watch the last script statement by statement, forwards and backwards
    #[arg(long, conflicts_with = "interactive", requires = "scripts")]
    debug: bool,
}

impl RunCommand {
    pub fn run(mut self, console: &mut Console) -> Outcome {
        let is_bare = self.files.is_empty() && self.code.is_empty();
        let stays = io::stdin().is_terminal() && (is_bare || self.interactive);
        if !stays && (is_bare || self.interactive) {
            self.files.push("-".into());
        }
        let files = self.files.iter().map(|path| console.open(path, limits::JUDGE_FILE_BYTES));
        let files = files.collect::<Outcome<Vec<_>>>()?;
        let seed = self.seed.unwrap_or_else(|| if stays && is_bare { fresh_seed() } else { 0 });
        let quota = Quota { steps: self.max_steps.unwrap_or(u64::MAX), ..Quota::SCRIPT };
        let on_ctrl_c = if stays || self.debug { OnCtrlC::at_prompt() } else { OnCtrlC::Exit };
        let supervisor = ProgressMonitor::start(console.error_screen(), on_ctrl_c);
        let mut runner = Runner {
            session: Session::new(seed, quota, supervisor),
            scope: Scope::default(),
            console,
        };
        if self.debug {
            return runner.watch_last(self.code, files);
        }
        match runner.run_all(&self.code, files, false) {
            Ok(Ending::Finished) | Err(Exit::Wrong | Exit::Interrupted) if stays => {
                let Runner { session, scope, console } = runner;
                console.say(&Greeting::Banner)?;
                Terminal { console, progress: None }.run(&mut Controller::free(session, scope))
            }
            outcome => outcome.map(drop),
        }
    }
}

/// Runs sources that share a board and names.
struct Runner<'a> {
    session: Session,
    scope: Scope,
    console: &'a mut Console,
}

impl Runner<'_> {
    /// With `script_follows`, a script is still to be run after the last of `files`.
    fn run_all(
        &mut self,
        code: &[String],
        files: Vec<Source>,
        script_follows: bool,
    ) -> Outcome<Ending> {
        for code in code {
            if self.run_script(Source::new("-e", code.as_str()))? == Ending::Quit {
                return Ok(Ending::Quit);
            }
        }
        // A problem goes with the last domain that is named before it, or else with the first.
        let has_problem = files.iter().any(|file| pddl::is_meant(file) && !pddl::is_domain(file));
        let is_domain = |file: &Source| has_problem && pddl::is_domain(file);
        let files: Vec<_> = files.into_iter().map(Arc::new).collect();
        let mut domain = files.iter().find(|file| is_domain(file)).cloned();
        let mut files = files.into_iter().peekable();
        while let Some(file) = files.next() {
            let is_for_script =
                files.peek().map_or(script_follows, |next| InputFormat::of_file(next).is_none());
            match InputFormat::of_file(&file) {
                _ if is_domain(&file) => domain = Some(file),
                Some(format @ InputFormat::Input(_)) if is_for_script => {
                    self.set_up(format, file)?
                }
                Some(format) => self.answer(format, file, domain.clone())?,
                None => {
                    if self.run_script(file)? == Ending::Quit {
                        return Ok(Ending::Quit);
                    }
                }
            }
        }
        Ok(Ending::Finished)
    }

    fn watch_last(mut self, mut code: Vec<String>, mut files: Vec<Source>) -> Outcome {
        let last = files.pop().or_else(|| code.pop().map(|code| Source::new("-e", code)));
        let (Ending::Finished, Some(last)) = (self.run_all(&code, files, true)?, last) else {
            return Ok(());
        };
        let Self { mut session, scope, console } = self;
        let source = session.add_source(last);
        let debugger = Debugger::of_script(&mut session, scope.clone(), source, console)
            .map_err(|stop| console.conclude(stop, session.sources()))?;
        Terminal { console, progress: None }.debug(Controller::free(session, scope), debugger)
    }

    fn set_up(&mut self, input_format: InputFormat, file: Arc<Source>) -> Outcome {
        let source = self.session.add_source(file);
        let outcome = self.session.with(self.console).accept_input(input_format, source);
        outcome.map_err(|stop| self.console.conclude(stop, self.session.sources()))
    }

    fn answer(
        &mut self,
        input_format: InputFormat,
        file: Arc<Source>,
        domain: Option<Arc<Source>>,
    ) -> Outcome {
        let output = judge::answer(
            input_format,
            (file, domain),
            (Method::Best, Effort::DEFAULT),
            self.session.supervisor(),
            self.console,
        )?;
        self.console.print(&output)
    }

    fn run_script(&mut self, script: impl Into<Arc<Source>>) -> Outcome<Ending> {
        // Parsing may be long, and a Ctrl-C then must not lose the results so far.
        self.console.flush()?;
        let source = self.session.add_source(script);
        let outcome = self.session.with(self.console).run_script(&self.scope, source, Mode::Script);
        outcome.map_err(|stop| self.console.conclude(stop, self.session.sources()))
    }
}
