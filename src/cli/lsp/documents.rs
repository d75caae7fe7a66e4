//! The texts that the editor has open, which stand in for their files.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use gen_lsp_types::{TextDocumentIdentifier, Uri};
use indexmap::IndexMap;
use url::Url;

use crate::cli::terminal::{Disk, files};
use crate::host::Host;
use crate::source::{IoReason, Source, TextFormat};

/// A text as the editor has it.
pub struct OpenText {
    pub version: i32,
    pub source: Arc<Source>,
    pub convention: TextFormat,
    pub identity: PathBuf,
}

impl OpenText {
    pub fn new(uri: &Uri, version: i32, text: String) -> Self {
        // Decoding would drop a byte-order mark, for which the editor counts a unit.
        let text = text.strip_prefix('\u{feff}').map(|rest| format!(" {rest}")).unwrap_or(text);
        let convention = TextFormat::of(text.as_bytes());
        let source = match path_of(uri.as_ref()) {
            Some(path) => Source::file(path, text.into_bytes()),
            None => Source::new(uri.as_ref(), text),
        };
        Self { version, convention, identity: Disk.identify_source(&source), source: source.into() }
    }
}

/// The open texts, with the one that changed last at the end.
pub type OpenTexts = IndexMap<Uri, OpenText>;

/// The parameters of a question about a whole text.
#[derive(serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct WholeTextParams {
    pub text_document: TextDocumentIdentifier,
}

/// The file that a URI names, if it names one.
pub fn path_of(uri: &str) -> Option<PathBuf> {
    Url::parse(uri).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()
}

/// The URI of a source that is not open. Its path is kept if it can be, since the editor may know
/// the file only through a link or a mapped drive.
pub fn uri_of(source: &Source) -> Option<Uri> {
    let path = files::resolve_displayed(source.path.as_deref()?);
    let is_direct =
        path.is_absolute() && path.components().all(|part| part != Component::ParentDir);
    let path = if is_direct { path } else { files::identity(&path) };
    Some(Url::from_file_path(path).ok()?.as_str().into())
}

/// What each file held when it was read, if it could be.
pub type FileContents = BTreeMap<PathBuf, Option<Vec<u8>>>;

/// The host of an analysis: open texts first, and then the disk.
pub struct OverlayHost<'a> {
    open: &'a OpenTexts,
    pub file_contents: FileContents,
}

impl<'a> OverlayHost<'a> {
    pub fn new(open: &'a OpenTexts) -> Self {
        Self { open, file_contents: FileContents::new() }
    }

    /// What [`Host::read`] gives, without keeping a copy.
    pub fn contents(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let identity = files::identity(path);
        if let Some(open) = self.open.values().find(|open| open.identity == identity) {
            return Ok(open.source.text.clone().into_bytes());
        }
        // A half-typed name may be a device's, such as Windows' `con`, and reading that would never end.
        let found =
            std::fs::metadata(&identity).map_err(|error| files::with_txt_hint(path, error))?;
        if found.is_file() || found.is_dir() {
            files::read(path, limit)
        } else {
            Err(io::Error::other(IoReason::NotPlain))
        }
    }
}

impl Host for OverlayHost<'_> {
    fn read(&mut self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let contents = self.contents(path, limit);
        self.file_contents.insert(path.to_owned(), contents.as_ref().ok().cloned());
        contents
    }

    fn identify(&self, path: &Path) -> PathBuf {
        files::identity(path)
    }
}
