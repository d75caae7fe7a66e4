//! The exercises that a learner has passed, kept in their data folder.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::eval::Host;
use crate::limits;
use crate::terminal::{Console, files};
use crate::wording::reason;

const FILE_NAME: &str = "progress.json";
const VERSION: u64 = 1;

/// The file's contents.
#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    /// By sheet, then by title.
    sheets: BTreeMap<String, BTreeMap<String, Pass>>,
}

/// How an exercise was passed.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Pass {
    pub star: bool,
}

/// A learner's passes on one sheet.
pub struct Progress {
    sheet: String,
    passes: BTreeMap<String, Pass>,
    /// None once the file has proved unusable, which is said only once.
    path: Option<PathBuf>,
}

impl Progress {
    pub fn open(sheet: String, console: &mut Console) -> Self {
        let mut progress = Self { sheet, passes: BTreeMap::new(), path: None };
        match files::data_path(FILE_NAME).and_then(|path| Ok((read(&path, console)?, path))) {
            Ok((mut stored, path)) => {
                (progress.passes, progress.path) =
                    (stored.sheets.remove(&progress.sheet).unwrap_or_default(), Some(path));
            }
            Err(error) => cannot_keep(&error, console),
        }
        progress
    }

    pub fn of(&self, title: &str) -> Option<Pass> {
        self.passes.get(title).copied()
    }

    /// Notes a pass. A star, once won, is kept.
    pub fn record(&mut self, title: &str, star: bool, console: &mut Console) {
        let add_to = |passes: &mut BTreeMap<String, Pass>| {
            passes.entry(title.to_owned()).or_insert(Pass { star }).star |= star
        };
        add_to(&mut self.passes);
        let Some(path) = self.path.take() else { return };
        // The file is read again, so that what another `play` has added since is kept.
        let written = read(&path, console).and_then(|mut stored| {
            add_to(stored.sheets.entry(self.sheet.clone()).or_default());
            files::replace(&path, (serde_json::to_string_pretty(&stored)? + "\n").as_bytes())
        });
        match written {
            Ok(()) => self.path = Some(path),
            Err(error) => cannot_keep(&error, console),
        }
    }
}

fn cannot_keep(error: &io::Error, console: &mut Console) {
    console.note(&format!("your progress will not be kept: {}", reason(error)));
}

/// What the file holds. A damaged one is set aside, and one from a later release is left alone.
fn read(path: &Path, console: &mut Console) -> io::Result<Stored> {
    let empty = Stored { version: VERSION, sheets: BTreeMap::new() };
    let bytes = match files::read(path, limits::SOURCE_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(empty),
        bytes => bytes?,
    };
    let json: serde_json::Value = serde_json::from_slice(&bytes).unwrap_or_default();
    if json["version"].as_u64().is_some_and(|version| version > VERSION) {
        return Err(io::Error::other("its file is from a later release of piles"));
    }
    serde_json::from_value(json).or_else(|_| {
        let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.json")));
        let aside = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
        std::fs::rename(path, &aside)?;
        console.note(&format!(
            "your progress file was damaged, so it is set aside as `{}`",
            aside.display()
        ));
        Ok(empty)
    })
}
