//! Runs the binary in a folder of its own, or a script in the library.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use piles::Interpreter;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_piles");

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files with an ending in a folder of the project, in order.
pub fn files(folder: &str, ending: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(project(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<PathBuf> =
        entries.filter(|path| path.extension().is_some_and(|own| own == ending)).collect();
    paths.sort();
    assert!(!paths.is_empty(), "no .{ending} files in {folder}");
    paths
}

/// The path within `src` and the text of each Rust file there.
pub fn sources() -> Vec<(String, String)> {
    let paths =
        walkdir::WalkDir::new(project("src")).into_iter().map(|entry| entry.unwrap().into_path());
    let name = |path: &Path| {
        path.strip_prefix(project("src")).unwrap().to_str().unwrap().replace('\\', "/")
    };
    paths
        .filter(|path| path.extension().is_some_and(|ending| ending == "rs"))
        .map(|path| (name(&path), fs::read_to_string(&path).unwrap()))
        .collect()
}

/// A scratch folder that is also the home folder.
pub struct Sandbox {
    folder: TempDir,
    language: &'static str,
}

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), language: "en" }
    }

    pub fn chinese() -> Self {
        Self { language: "zh", ..Self::new() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    /// Copies in what a folder of the project holds.
    pub fn copy(&self, folder: &str) -> &Self {
        let folder = project(folder);
        for entry in walkdir::WalkDir::new(&folder).into_iter().map(Result::unwrap) {
            if entry.file_type().is_file() {
                let name = entry.path().strip_prefix(&folder).unwrap();
                self.write(name.to_str().unwrap(), fs::read(entry.path()).unwrap());
            }
        }
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, program: &str) -> std::process::Command {
        let mut command = std::process::Command::new(program);
        command
            .current_dir(self.folder.path())
            .env("HOME", self.folder.path())
            .env("XDG_DATA_HOME", self.path("data"));
        command
            .env("APPDATA", self.path("data"))
            .env("LC_ALL", "C.UTF-8")
            .env("TERM", "xterm-256color");
        command
            .env_remove("NO_COLOR")
            .env_remove("CLICOLOR_FORCE")
            .env("PILES_LANG", self.language);
        // Windows has no locale that could ask for the signs in the snapshots.
        command.env("PILES_SIGNS", if cfg!(windows) { "unicode" } else { "auto" });
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(BINARY));
        let output = command
            .args(arguments)
            .write_stdin(input)
            .timeout(Duration::from_secs(600))
            .output()
            .unwrap();
        Run::of(output)
    }

    pub fn script(&self, source: impl AsRef<[u8]>) -> Run {
        self.write("script.piles", source).run(&["script.piles"])
    }
}

impl Run {
    pub fn of(output: std::process::Output) -> Self {
        let [out, err] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Self { code: output.status.code().unwrap_or(-1), out, err }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "stdout: {:.2000}\nstderr: {:.2000}", self.out, self.err);
        self
    }

    /// Either stream holds `words`.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(
            self.out.contains(words) || self.err.contains(words),
            "no {words:?} in:\n{:.3000}\n{:.3000}",
            self.out,
            self.err
        );
        self
    }
}

/// What a script prints.
#[track_caller]
pub fn output(script: &str) -> String {
    let mut printed = Vec::new();
    if let Err(error) = Interpreter::new().run("test", script, &mut printed) {
        panic!("{script:.500}\n{error:#?}");
    }
    String::from_utf8(printed).unwrap()
}

/// The error that a script ends in.
#[track_caller]
pub fn error(script: &str) -> piles::Error {
    Interpreter::new().run("test", script, &mut Vec::new()).expect_err("the script should fail")
}

/// The code of the error that a script ends in, without `piles::`.
#[track_caller]
pub fn failure(script: &str) -> String {
    error(script).error_code().replacen("piles::", "", 1)
}

/// The first of some programs that is installed. Without one, a test is skipped aloud, except in CI.
pub fn program(names: &[&'static str], test: &str) -> Option<&'static str> {
    let found = names.iter().copied().find(|name| {
        std::process::Command::new(name)
            .arg("--version")
            .output()
            .is_ok_and(|run| run.status.success())
    });
    if found.is_none() {
        assert!(std::env::var_os("PILES_SKIP_NOTHING").is_none(), "{} is not installed", names[0]);
        // Unlike `eprintln!`, this is not hidden by the test harness.
        std::io::Write::write_all(
            &mut std::io::stderr(),
            format!("skipped the test of {test}: {} is not installed\n", names[0]).as_bytes(),
        )
        .unwrap();
    }
    found
}
