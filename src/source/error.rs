//! Why a file cannot be used.

use std::io;
use std::path::Path;

use super::legible_path;
use crate::cause::errors;
use crate::text::{Excerpt, bytes, clip_to, messages};

/// The widest that a path is shown. A script can compute one of any length.
const PATH_WIDTH: usize = 300;

errors! {
    /// A file, folder or stream that cannot be used.
    pub enum FileError {
        Read { path: Excerpt, reason: IoReason } => Error(File::failed), en("cannot read `{path}`: {reason}");
        Write { path: Excerpt, reason: IoReason } => Error(File::failed), en("cannot write `{path}`: {reason}");
        Save { path: Excerpt, reason: IoReason } => Error(File::failed), en("cannot save `{path}`: {reason}");
        Create { path: Excerpt, reason: IoReason } => Error(File::failed), en("cannot create `{path}`: {reason}");
        Grade { path: Excerpt, reason: IoReason } => Error(File::failed), en("cannot grade `{path}`: {reason}");
        Run { path: Excerpt, reason: IoReason } => Error(File::failed), en("cannot run `{path}`: {reason}");
        Output { reason: IoReason } => Error(File::failed), en("cannot write the output: {reason}");
        TooLarge { path: Excerpt, limit: usize } => Error(Limit::source),
            en("`{path}` is past the limit of {} of source", bytes(*limit));
    }
}

impl FileError {
    /// The failure to read a file of at most `limit` bytes.
    pub fn reading(path: &Path, limit: usize, error: &io::Error) -> Self {
        let path = shown(path);
        match error.kind() {
            io::ErrorKind::FileTooLarge => Self::TooLarge { path, limit },
            _ => Self::Read { path, reason: error.into() },
        }
    }
}

/// A path as a message quotes it.
pub fn shown(path: &Path) -> Excerpt {
    clip_to(&legible_path(path), PATH_WIDTH)
}

messages! {
    /// Why reading or writing failed.
    pub enum IoReason {
        NotFound => en("no such file or folder");
        Exists => en("it already exists");
        NoFiles => en("files are not available here");
        NoAnswers => en("it holds no `.piles` file");
        System { words: Excerpt } => en("{words}");
    }
}

impl From<&io::Error> for IoReason {
    fn from(error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::NotFound,
            io::ErrorKind::AlreadyExists => Self::Exists,
            io::ErrorKind::Unsupported if error.raw_os_error().is_none() => Self::NoFiles,
            _ => {
                let text = error.to_string().to_lowercase();
                let without_number = text.split(" (os error").next().unwrap_or_default();
                Self::System { words: Excerpt::whole(without_number) }
            }
        }
    }
}
