//! Finds the program that a user means, and says what to do if it cannot be started.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::scratch::NamedFiles;
use crate::cli::arguments;
use crate::cli::terminal::files;
use crate::cli::terminal::platform::{self, PYTHON, QUOTING};
use crate::diagnostic::{Advice, Problem};
use crate::source::{FileError, path_text, shown};
use crate::text::{Excerpt, messages};

/// The endings of source files, with the compiler or the interpreter of each.
const COMPILERS: [(&str, &str); 4] = [("cpp", "g++"), ("cc", "g++"), ("cxx", "g++"), ("c", "gcc")];
const INTERPRETERS: [(&str, &str); 2] = [("py", PYTHON), ("java", "java")];

messages! {
    enum StartTip {
        Compile { compilation: Excerpt, test: Excerpt } =>
            en("a source file must be compiled first:\n`{compilation}`\n`{test}`")
            zh("源代码要先编译，再对拍：\n`{compilation}`\n`{test}`");
        Interpret { test: Excerpt } =>
            en("a source file needs its interpreter:\n`{test}`")
            zh("源代码要交给解释器去运行：\n`{test}`");
        Unquote { test: Excerpt } =>
            en("if this is a whole command, write it without quotes:\n`{test}`")
            zh("如果这是一整条命令，请不要放在引号里：\n`{test}`");
    }
}

/// The program and its arguments, as they were typed.
#[derive(clap::Args, Clone)]
pub struct Launcher {
    /// Your program. It is started directly, with your own rights
    #[arg(value_name = "PROGRAM")]
    name: PathBuf,
    /// Its own arguments
    #[arg(value_name = "ARGUMENT")]
    arguments: Vec<OsString>,
}

impl Launcher {
    /// The command. With `named` files it runs in their folder, and must still find its others.
    pub fn command(&self, named: Option<&NamedFiles>) -> Command {
        let mut command = Command::new(self.own_file().as_ref().unwrap_or(&self.name));
        for word in &self.arguments {
            let is_elsewhere = named.is_some_and(|named| !named.contains(word));
            let file = is_elsewhere.then(|| whole(word.as_ref())).flatten();
            command.arg(file.as_deref().map_or(&**word, Path::as_os_str));
        }
        command
    }

    /// `a.exe` and `a` mean the one here, as they do in cmd.
    fn own_file(&self) -> Option<PathBuf> {
        whole(&self.name).or_else(|| whole(&self.name.with_added_extension(EXE_EXTENSION)))
    }

    /// Whether `path` is the program, or a file that it is given.
    pub fn names(&self, path: &Path) -> bool {
        let given = self.arguments.iter().filter_map(|word| whole(word.as_ref()));
        files::is_among(path, given.chain(self.own_file()))
    }

    /// Why it could not be started, and what to type instead.
    pub fn failure(&self, error: &io::Error) -> Problem {
        let name = &self.name;
        let tip = compile(name).or_else(|| interpret(name)).or_else(|| unquote(name));
        let error = FileError::Run { path: shown(name), reason: error.into() };
        Problem::from(error).advised(tip.map(Advice::tip))
    }
}

/// Our own command line, with `replacement` in place of the program's `name`.
fn retyped(name: &Path, replacement: &str) -> Excerpt {
    let written =
        |word: OsString| if word == name { replacement.to_owned() } else { quoted(word.as_ref()) };
    let words: Vec<String> = arguments::words().into_iter().map(written).collect();
    Excerpt::whole(&format!("{} {}", platform::own_command(), words.join(" ")))
}

fn whole(path: &Path) -> Option<PathBuf> {
    std::path::absolute(path).ok().filter(|path| path.is_file())
}

/// The source file that `name` is, or would be made from, and its tool.
fn source_of(name: &Path, tools: &[(&str, &'static str)]) -> Option<(PathBuf, &'static str)> {
    tools.iter().find_map(|&(ending, tool)| {
        let is_source = name.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
        let source = if is_source { name.to_owned() } else { name.with_extension(ending) };
        (source.is_file() && (is_source || !name.exists())).then_some((source, tool))
    })
}

fn quoted(path: &Path) -> String {
    QUOTING.word(&path_text(path))
}

fn compile(name: &Path) -> Option<StartTip> {
    let (source, compiler) = source_of(name, &COMPILERS)?;
    let program = quoted(&source.with_extension(EXE_EXTENSION));
    let compilation = format!("{compiler} -O2 {} -o {program}", quoted(&source));
    Some(StartTip::Compile {
        compilation: Excerpt::whole(&compilation),
        test: retyped(name, &program),
    })
}

fn interpret(name: &Path) -> Option<StartTip> {
    let (source, interpreter) = source_of(name, &INTERPRETERS)?;
    Some(StartTip::Interpret { test: retyped(name, &format!("{interpreter} {}", quoted(&source))) })
}

fn unquote(name: &Path) -> Option<StartTip> {
    let line = path_text(name);
    (line.trim().contains(' ') && !name.exists())
        .then(|| StartTip::Unquote { test: retyped(name, &line) })
}
