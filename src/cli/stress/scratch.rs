//! The folder of one run, and the files by which a program gets its input and answers.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::messages::StressTip;
use crate::cli::usage::BadValue;
use crate::source::{decode_name, shown};
use crate::text::{Excerpt, clip};

/// How much of each stream is kept to show.
const KEPT_BYTES: u64 = 4096;
/// How much is kept of a wrong answer for blocks, whose piles may follow many other lines.
const SEARCHED_BYTES: u64 = 4 << 20;

/// The files that a program opens by name.
#[derive(Clone)]
pub struct NamedFiles {
    pub input: String,
    pub output: String,
}

impl NamedFiles {
    pub fn contains(&self, name: &OsStr) -> bool {
        *name == *self.input || *name == *self.output
    }

    /// Reads `NAME` or `IN,OUT`.
    pub fn parse(text: &str) -> Result<Self, BadValue> {
        let is_plain = |name: &str, signs: &str| {
            !name.trim_matches('.').is_empty()
                && name.chars().all(|letter| letter.is_alphanumeric() || signs.contains(letter))
        };
        let is_file = |name| is_plain(name, "_-.");
        match *text.split([',', '，']).map(str::trim).collect::<Vec<_>>() {
            [stem] if is_plain(stem, "_-") => {
                Ok(Self { input: format!("{stem}.in"), output: format!("{stem}.out") })
            }
            [input, output]
                if is_file(input) && is_file(output) && !input.eq_ignore_ascii_case(output) =>
            {
                Ok(Self { input: input.to_owned(), output: output.to_owned() })
            }
            _ => Err(BadValue::FileNames),
        }
    }
}

/// How a program gets its input and answers.
#[derive(Clone)]
pub enum Channel {
    Streams,
    /// Standard input is empty, as in a contest.
    Files(NamedFiles),
    /// Standard input holds the input too, to find out whether that is what the program reads.
    FilesAndStream(NamedFiles),
}

impl Channel {
    pub fn files(&self) -> Option<&NamedFiles> {
        match self {
            Self::Streams => None,
            Self::Files(files) | Self::FilesAndStream(files) => Some(files),
        }
    }
}

/// The streams are files too, so nothing that a program does can block us. All go with this.
pub struct Scratch<'a> {
    folder: TempDir,
    pub channel: &'a Channel,
}

impl<'a> Scratch<'a> {
    pub fn new(channel: &'a Channel, input: &str) -> io::Result<Self> {
        let scratch = Self { folder: TempDir::with_prefix("piles-")?, channel };
        fs::create_dir(scratch.work())?;
        fs::write(scratch.fed(), input)?;
        Ok(scratch)
    }

    /// Ties a program to these files.
    pub fn connect(&self, command: &mut Command) -> io::Result<()> {
        let input = match self.channel {
            Channel::Files(_) => Stdio::null(),
            Channel::Streams | Channel::FilesAndStream(_) => File::open(self.fed())?.into(),
        };
        command
            .stdin(input)
            .stdout(File::create(self.printed())?)
            .stderr(File::create(self.errors())?);
        if self.channel.files().is_some() {
            command.current_dir(self.work());
        }
        Ok(())
    }

    fn work(&self) -> PathBuf {
        self.folder.path().join("work")
    }

    fn fed(&self) -> PathBuf {
        let named = self.channel.files().map(|files| self.work().join(&files.input));
        named.unwrap_or_else(|| self.folder.path().join("stdin"))
    }

    fn printed(&self) -> PathBuf {
        self.folder.path().join("stdout")
    }

    fn errors(&self) -> PathBuf {
        self.folder.path().join("stderr")
    }

    /// Where its answer belongs.
    pub fn answer(&self) -> PathBuf {
        self.channel.files().map_or_else(|| self.printed(), |files| self.work().join(&files.output))
    }

    /// The size of the largest file that it writes.
    pub fn most_written(&self) -> u64 {
        [self.printed(), self.errors(), self.answer()]
            .iter()
            .map(|path| size(path))
            .max()
            .unwrap_or(0)
    }

    /// More of it is kept if it `is_searched` for its piles.
    pub fn start_of_answer(&self, is_searched: bool) -> String {
        excerpt(&self.answer(), 0, if is_searched { SEARCHED_BYTES } else { KEPT_BYTES })
            .trim_start_matches('\u{feff}')
            .to_owned()
    }

    pub fn end_of_errors(&self) -> String {
        excerpt(&self.errors(), size(&self.errors()).saturating_sub(KEPT_BYTES), KEPT_BYTES)
    }

    /// Where an answer went that is not where it belongs.
    pub fn misplaced_answer(&self) -> Option<StressTip> {
        let wanted = clip(&self.channel.files().filter(|_| size(&self.answer()) == 0)?.output);
        match self.other_file() {
            Some(written) => Some(StressTip::OtherFile { written, wanted }),
            None => (size(&self.printed()) > 0).then_some(StressTip::Printed { wanted }),
        }
    }

    fn other_file(&self) -> Option<Excerpt> {
        let mut entries = fs::read_dir(self.work()).ok()?.flatten();
        let other = entries.find(|entry| ![self.fed(), self.answer()].contains(&entry.path()))?;
        Some(shown(other.file_name().as_ref()))
    }
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |metadata| metadata.len())
}

/// Some of a file, from an offset. It is only shown, so a failure to read gives nothing.
fn excerpt(path: &Path, offset: u64, length: u64) -> String {
    let mut bytes = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|mut file| {
            file.seek(SeekFrom::Start(offset))
                .and_then(|_| file.take(length).read_to_end(&mut bytes))
        });
    }
    // Line by line, so that a character cut in two at either end spoils no other line.
    bytes.split_inclusive(|&byte| byte == b'\n').map(decode_name).collect()
}
