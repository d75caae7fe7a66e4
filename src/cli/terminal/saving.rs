//! Writes files so that a failure loses nothing and leaves nothing behind.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::platform;

/// The longest chain of links that is followed, as in Linux.
const MOST_LINKS: usize = 40;

static SAVING: Mutex<()> = Mutex::new(());

/// Waits for any save to end, and lets none start until this is dropped.
pub fn hold_off() -> MutexGuard<'static, ()> {
    SAVING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Replaces a file, which keeps its owner and its permissions. A failure leaves the old one whole.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(old) if !old.is_file() => return fs::write(path, contents),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let path = behind_links(path);
    let _saving = hold_off();
    match swap_in(&path, contents) {
        // Only the file itself may be written: it is someone else's, or its folder is.
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied && path.is_file() => {
            overwrite(&path, contents)
        }
        // The draft's name is longer than the file's.
        Err(error) if error.kind() == io::ErrorKind::InvalidFilename => {
            if path.is_file() {
                overwrite(&path, contents)
            } else {
                create(&path, contents)
            }
        }
        outcome => outcome,
    }
}

/// Writes a file that must not exist yet.
pub fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    File::create_new(path)?.write_all(contents).inspect_err(|_| drop(fs::remove_file(path)))
}

/// Where a path leads, even if nothing is there yet.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow)
        .take(MOST_LINKS + 1)
        .last()
        .unwrap_or_default()
}

/// The draft is removed on any failure, and signals wait until it is gone.
fn swap_in(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut draft = platform::replacement_options().open(path)?;
    draft.write_all(contents)?;
    draft.commit()
}

/// Takes any further room first, so that a full disk shows before an old byte is touched.
fn overwrite(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    let old_length = file.seek(io::SeekFrom::End(0))?;
    let (front, further) = contents.split_at(old_length.min(contents.len() as u64) as usize);
    file.write_all(further)
        .and_then(|()| file.sync_all())
        .inspect_err(|_| drop(file.set_len(old_length)))?;
    file.rewind()?;
    file.write_all(front)?;
    file.set_len(contents.len() as u64)?;
    file.sync_all()
}

#[cfg(test)]
mod tests {
    #[test]
    fn overwriting_leaves_just_the_new_contents() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for contents in ["medium", "much longer", "tiny"] {
            super::overwrite(file.path(), contents.as_bytes()).unwrap();
            assert_eq!(std::fs::read_to_string(file.path()).unwrap(), contents);
        }
    }
}
