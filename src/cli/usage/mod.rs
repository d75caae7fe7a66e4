//! `--help`, and complaints about a command line. clap reads the line, but it neither speaks nor
//! wraps Chinese, so its findings are put into words here.

mod descriptions;
mod help_page;
mod usage_error;

use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{ColorChoice, Command, CommandFactory};
pub use usage_error::{BadValue, UsageError};

use super::terminal::{Appearance, Console, Exit};
use super::{Invocation, arguments, language, verify};
use crate::text::{Phrase, messages};

messages! {
    enum Complaint {
        Heading => en("error: ") zh("错误：");
        Onward { command: String } =>
            en("`{command} --help` says more.")
            zh("输入 `{command} --help` 查看详细说明。");
    }
}

/// A command line that starts no work, and what can be made out of it all the same.
pub struct UnparsedLine {
    /// The innermost command that it names.
    command: Command,
    console: Console,
}

impl UnparsedLine {
    pub fn new() -> Self {
        let words = arguments::words();
        let mut root = Invocation::command();
        root.build();
        let names = words.iter().take_while(|word| *word != "--").filter(|word| *word != "help");
        let command = names.fold(&root, |outer, name| outer.find_subcommand(name).unwrap_or(outer));
        let language = language::choose(language::asked_in(&words));
        let appearance = Appearance { colour: ColorChoice::Auto, signs: None, language };
        Self { command: command.clone(), console: Console::new(appearance) }
    }

    /// Prints the help, the version or the complaint that clap stopped for.
    pub fn respond(mut self, error: &clap::Error) -> ExitCode {
        let text = match error.kind() {
            ErrorKind::DisplayHelp => help_page::page(&self.command, self.console.screen()),
            // clap takes all that follows `piles help` for the names of commands.
            ErrorKind::InvalidSubcommand if is_about_language(error) => {
                help_page::page(&self.command, self.console.screen())
            }
            ErrorKind::DisplayVersion => error.to_string(),
            ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
                self.console.tell(&help_page::page(&self.command, self.console.error_screen()));
                return Exit::Usage.into();
            }
            _ => return self.complain(&UsageError::from(error)),
        };
        self.console.print(&text).map_or_else(ExitCode::from, |()| ExitCode::SUCCESS)
    }

    /// Says what is wrong, and how the command is used.
    pub fn complain(mut self, usage_error: &dyn Phrase) -> ExitCode {
        let screen = self.console.error_screen();
        let name = self.command.get_bin_name().unwrap_or(self.command.get_name()).to_owned();
        let parts = [
            screen.hang(&screen.bold(&screen.say(&Complaint::Heading)), &screen.say(usage_error)),
            help_page::usage(&self.command, screen),
            screen.paragraph(&Complaint::Onward { command: name }),
        ];
        if self.command.get_name() == "verify" {
            return verify::fail(&parts.join("\n"), &mut self.console);
        }
        self.console.tell(&parts.join("\n"));
        Exit::Usage.into()
    }
}

fn is_about_language(error: &clap::Error) -> bool {
    error
        .get(ContextKind::InvalidSubcommand)
        .is_some_and(|word| word.to_string().starts_with("--lang"))
}
