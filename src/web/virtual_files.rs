//! The files of a tab, which has no disk.

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::path::{Component, Path};
use std::rc::Rc;

use crate::classroom::{Seekable, Storage};
use crate::limits;

/// Files by name.
#[derive(Clone, Default)]
pub struct VirtualFiles {
    files: BTreeMap<String, Rc<[u8]>>,
    /// The files that scripts have saved.
    saved: BTreeMap<String, Rc<[u8]>>,
    saved_bytes: usize,
}

impl VirtualFiles {
    /// Keeps only what scripts have saved.
    pub fn clear(&mut self) {
        self.files.clone_from(&self.saved);
    }

    pub fn put(&mut self, name: &str, bytes: &[u8]) {
        self.files.insert(name_of(Path::new(name)), bytes.into());
    }

    pub fn get(&self, path: &Path) -> Option<&[u8]> {
        self.files.get(&name_of(path)).map(|bytes| &**bytes)
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.files.keys()
    }

    pub fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let bytes = self.get(path).ok_or(io::ErrorKind::NotFound)?;
        if bytes.len() > limit { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes.into()) }
    }

    /// Keeps a script's file, unless they would take too much room together.
    pub fn save(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let name = name_of(path);
        let replaced = self.saved.get(&name).map_or(0, |old| old.len());
        let total = self.saved_bytes - replaced + bytes.len();
        if total > limits::SAVED_IN_TAB_BYTES {
            return Err(io::ErrorKind::StorageFull.into());
        }
        let bytes: Rc<[u8]> = bytes.into();
        self.saved_bytes = total;
        self.saved.insert(name.clone(), Rc::clone(&bytes));
        self.files.insert(name, bytes);
        Ok(())
    }
}

impl Storage for VirtualFiles {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Seekable>> {
        let bytes = self.files.get(&name_of(path)).ok_or(io::ErrorKind::NotFound)?;
        Ok(Box::new(Cursor::new(Rc::clone(bytes))))
    }
}

/// One name for `a.piles` and `./a.piles`.
pub fn name_of(path: &Path) -> String {
    let parts = path.components().filter(|part| *part != Component::CurDir);
    parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
}
