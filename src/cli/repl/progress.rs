//! Keeps a learner's progress in their data folder.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::cli::terminal::{Console, files, saving};
use crate::course::{Pass, Passes};
use crate::host::Host;
use crate::limits;
use crate::source::{IoReason, shown};
use crate::text::{Excerpt, messages};

const FILE_NAME: &str = "progress.json";
const VERSION: u64 = 1;

messages! {
    enum StoreNote {
        Unusable { reason: IoReason } =>
            en("your progress will not be kept: {reason}")
            zh("这次的进度保存不了：{reason}");
        Later =>
            en("your progress will not be kept: its file is from a later release of piles")
            zh("这次的进度保存不了：进度文件来自较新版本的 piles");
        SetAside { path: Excerpt } =>
            en("your progress file was damaged, so it is set aside as `{path}`")
            zh("进度文件损坏了，已经改名为 `{path}`，放在一边");
    }
}

impl From<io::Error> for StoreNote {
    fn from(error: io::Error) -> Self {
        Self::Unusable { reason: (&error).into() }
    }
}

/// A learner's passes on every worksheet, as they are stored.
#[derive(Debug, Serialize, Deserialize)]
struct Progress {
    version: u64,
    sheets: BTreeMap<String, Passes>,
}

/// Why stored progress cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LoadError {
    /// It is not in the format.
    Damaged,
    /// A later release wrote it, so it must be left alone.
    Later,
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: VERSION, sheets: BTreeMap::new() }
    }
}

impl Progress {
    /// Reads what [`Self::to_json`] wrote.
    fn from_json(bytes: &[u8]) -> Result<Self, LoadError> {
        let json: serde_json::Value = serde_json::from_slice(bytes).unwrap_or_default();
        if json["version"].as_u64().is_some_and(|version| version > VERSION) {
            return Err(LoadError::Later);
        }
        serde_json::from_value(json).map_err(|_| LoadError::Damaged)
    }

    fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// The passes on the worksheet called `key`.
    fn sheet(&mut self, key: &str) -> &mut Passes {
        self.sheets.entry(key.to_owned()).or_default()
    }
}

/// The progress file, as one worksheet uses it.
pub struct Store {
    sheet: String,
    /// None once the file has proved unusable, which is said only once.
    path: Option<PathBuf>,
}

impl Store {
    /// The store of the worksheet called `sheet`, and the passes that it holds.
    pub fn open(sheet: String, console: &mut Console) -> (Self, Passes) {
        let path = files::data_path(FILE_NAME).map_err(StoreNote::from);
        match path.and_then(|path| {
            let _lock = lock(&path);
            Ok((read(&path, console)?, path))
        }) {
            Ok((mut progress, path)) => {
                let passes = progress.sheet(&sheet).clone();
                (Self { sheet, path: Some(path) }, passes)
            }
            Err(note) => {
                console.note(&note);
                (Self { sheet, path: None }, Passes::default())
            }
        }
    }

    pub fn record(&mut self, title: &str, pass: Pass, console: &mut Console) {
        if let Some(path) = &self.path
            && let Err(note) = self.add(path, title, pass, console)
        {
            console.note(&note);
            self.path = None;
        }
    }

    /// The file is read again, so that what another `play` has added since is kept.
    fn add(
        &self,
        path: &Path,
        title: &str,
        pass: Pass,
        console: &mut Console,
    ) -> Result<(), StoreNote> {
        let _lock = lock(path);
        let mut progress = read(path, console)?;
        progress.sheet(&self.sheet).record(title, pass);
        Ok(saving::replace(path, progress.to_json().as_bytes())?)
    }
}

/// Keeps any other `play` from the file until it is dropped. The file itself is replaced by each
/// save, so the lock is on one beside it. Where nothing can be locked, saving is still worth a try.
fn lock(path: &Path) -> Option<File> {
    let file = File::options()
        .create(true)
        .append(true)
        .read(true)
        .open(path.with_extension("lock"))
        .ok()?;
    file.lock().ok().map(|()| file)
}

/// What the file holds. A damaged one is set aside, and one from a later release is left alone.
fn read(path: &Path, console: &mut Console) -> Result<Progress, StoreNote> {
    let bytes = match files::read(path, limits::SOURCE_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Progress::default()),
        bytes => bytes?,
    };
    match Progress::from_json(&bytes) {
        Ok(progress) => Ok(progress),
        Err(LoadError::Later) => Err(StoreNote::Later),
        Err(LoadError::Damaged) => {
            let mut names =
                (1..).map(|number| path.with_extension(format!("damaged-{number}.json")));
            let aside = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
            fs::rename(path, &aside)?;
            console.note(&StoreNote::SetAside { path: shown(&aside) });
            Ok(Progress::default())
        }
    }
}
