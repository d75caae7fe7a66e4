//! The terminal as a front end: it reads entries for the controller, and prints the responses. The REPL,
//! `play` and `--debug` all run this loop.

mod editing;
mod paste;
mod progress;
mod prompt;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Instant;

use paste::Paste;
pub use progress::Store;
use prompt::Prompt;

use super::terminal::{Console, Outcome};
use crate::controller::{Command, Controller, Frontend, PromptKind};
use crate::course::{CourseHost, Pass, Response};
use crate::debugger::{DebugResponse, Debugger};
use crate::diagnostic::Stop;
use crate::eval::Ending;
use crate::host::{Document, Event, Host, Remark};
use crate::text::{FrontendKind, messages};
use crate::view;

const VERSION: &str = env!("CARGO_PKG_VERSION");

messages! {
    pub enum Greeting {
        Banner =>
            en("piles {}. Try `move 3 onto 5`, then `solve balls`, then `show`.\n\
                `help` lists the commands, Tab completes, and `quit` or Ctrl-D leaves.", VERSION)
            zh("piles {}。先试试 `move 3 onto 5`，再试试 `solve balls` 和 `show`。\n\
                `help` 列出所有命令，Tab 键补全，`quit` 或 Ctrl-D 退出。", VERSION);
        EndOfInput =>
            en("that ends the pasted input; another `quit` leaves")
            zh("粘贴的输入数据到这里结束；再输入一次 `quit` 才会退出");
    }
}

/// The console, and the progress file if a course is being played.
pub struct Terminal<'a> {
    pub console: &'a mut Console,
    pub progress: Option<Store>,
}

impl Terminal<'_> {
    /// Steps through one run, until the user leaves the debugger.
    pub fn debug(&mut self, mut controller: Controller, debugger: Debugger) -> Outcome {
        let opened = controller.open_run(debugger, None, self);
        opened.map_err(|stop| self.console.conclude(stop, controller.session().sources()))?;
        self.run(&mut controller)
    }

    /// Reads and runs entries until the user leaves the kind of prompt that the controller starts at.
    pub fn run(&mut self, controller: &mut Controller) -> Outcome {
        let only_debugs = controller.prompt_kind() == PromptKind::Debugger;
        let mut prompt = Prompt::new(self.console);
        let mut paste = Paste::default();
        while !only_debugs || controller.prompt_kind() == PromptKind::Debugger {
            let (kind, asked) = (controller.prompt_kind(), Instant::now());
            let ending = match (prompt.read(kind, controller.scope(), self.console)?, kind) {
                (None, PromptKind::Debugger) if prompt.is_interactive() => {
                    controller.execute(Command::StopDebugging, self)
                }
                (None, _) => break,
                (Some(line), PromptKind::Free) => match paste.entry(line, asked.elapsed()) {
                    Some(entry) => controller.enter(&entry, self),
                    None => {
                        self.console.note(&Greeting::EndOfInput);
                        continue;
                    }
                },
                (Some(entry), _) => controller.enter(&entry, self),
            };
            if self.console.written(ending)? == Ending::Quit {
                break;
            }
        }
        Ok(())
    }
}

impl Host for Terminal<'_> {
    fn emit(&mut self, event: Event) -> io::Result<usize> {
        self.console.emit(event)
    }

    fn remark(&mut self, remark: Remark) {
        self.console.remark(remark);
    }

    fn read(&mut self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        self.console.read(path, limit)
    }

    fn save(&mut self, path: &Path, document: Document) -> io::Result<usize> {
        self.console.save(path, document)
    }

    fn identify(&self, path: &Path) -> PathBuf {
        self.console.identify(path)
    }
}

impl CourseHost for Terminal<'_> {
    fn show(&mut self, response: Response) -> Result<(), Stop> {
        if let Response::Failure(_) = response {
            self.console.tell(&view::course::response(&response, self.console.error_screen()));
            return Ok(());
        }
        Ok(self.console.write_now(&view::course::response(&response, self.console.screen()))?)
    }

    fn store_pass(&mut self, title: &str, pass: Pass, _: &dyn Fn() -> String) {
        if let Some(progress) = &mut self.progress {
            progress.record(title, pass, self.console);
        }
    }
}

impl Frontend for Terminal<'_> {
    fn kind(&self) -> FrontendKind {
        FrontendKind::Terminal
    }

    fn show_debugger(&mut self, response: DebugResponse) -> Result<(), Stop> {
        Ok(self.console.write_now(&view::debugger::response(&response, self.console.screen()))?)
    }
}
