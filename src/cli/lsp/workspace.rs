//! The open texts, and what is known of each.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use gen_lsp_types::{Location, Position, Range, TextDocumentPositionParams, TextEdit, Uri};
use serde_json::Value;

use super::documents::{FileContents, OpenText, OpenTexts, OverlayHost, path_of, uri_of};
use crate::cli::language;
use crate::ide::Analysis;
use crate::limits;
use crate::source::{Source, Span, TextFormat};
use crate::text::{Language, Locale, Utf16Index};

pub struct Workspace {
    pub settings: EditorSettings,
    pub open: OpenTexts,
    /// What the user is yet to be told.
    pub warnings: Vec<String>,
    /// For each text that has not changed since [`Self::refresh`]; nothing for one that is too large.
    documents: HashMap<Uri, Option<Document>>,
}

/// What is known of an open text.
pub struct Document {
    pub analysis: Rc<Analysis>,
    pub lines: Lines,
    convention: TextFormat,
    /// The imports as it found them.
    file_contents: FileContents,
}

/// Gives places in a text as the protocol counts them.
pub struct Lines(Utf16Index);

impl Lines {
    pub fn of(source: &Source) -> Self {
        Self(Utf16Index::new(&source.text))
    }

    pub fn range(&self, bytes: std::ops::Range<usize>) -> Range {
        let [start, end] = [bytes.start, bytes.end].map(|byte| {
            let (line, units) = self.0.position(byte);
            Position::new(line as u32, units as u32)
        });
        Range::new(start, end)
    }
}

impl Document {
    fn of(text: &OpenText, open: &OpenTexts) -> Option<Self> {
        if text.source.text.len() > limits::EDITED_BYTES {
            return None;
        }
        let mut host = OverlayHost::new(open);
        let analysis =
            Rc::new(Analysis::of(Arc::clone(&text.source), Default::default(), &mut host));
        let convention = text.convention.clone();
        Some(Self {
            analysis,
            lines: Lines::of(&text.source),
            convention,
            file_contents: host.file_contents,
        })
    }

    /// Reading the imports again is quick, and unlike an editor's reports of changes it misses none.
    fn is_current(&self, open: &OpenTexts) -> bool {
        let overlay = OverlayHost::new(open);
        self.file_contents
            .iter()
            .all(|(path, old)| overlay.contents(path, limits::SOURCE_BYTES).ok() == *old)
    }

    /// The edit that puts `replacement` in place of some bytes.
    pub fn edit(&self, bytes: std::ops::Range<usize>, replacement: &str) -> TextEdit {
        TextEdit::new(self.lines.range(bytes), self.convention.with_line_ends(replacement))
    }
}

impl Workspace {
    pub fn new(settings: EditorSettings) -> Self {
        Self { settings, open: OpenTexts::new(), warnings: Vec::new(), documents: HashMap::new() }
    }

    pub fn locale(&self) -> Locale {
        self.settings.locale
    }

    pub fn update(&mut self, uri: Uri, version: i32, text: String) {
        self.close(&uri);
        let text = OpenText::new(&uri, version, text);
        self.open.insert(uri, text);
    }

    pub fn close(&mut self, uri: &Uri) {
        self.open.shift_remove(uri);
        self.documents.remove(uri);
    }

    pub fn close_all(&mut self) {
        self.open.clear();
        self.documents.clear();
    }

    /// Studies each text that has changed, or whose imports have, and returns those, latest first.
    pub fn refresh(&mut self) -> Vec<Uri> {
        self.documents.retain(|_, document| {
            document.as_ref().is_none_or(|document| document.is_current(&self.open))
        });
        let mut changed = Vec::new();
        for (uri, text) in self.open.iter().rev() {
            if !self.documents.contains_key(uri) {
                self.documents.insert(uri.clone(), Document::of(text, &self.open));
                changed.push(uri.clone());
            }
        }
        changed
    }

    pub fn document(&self, uri: &Uri) -> Option<&Document> {
        self.documents.get(uri)?.as_ref()
    }

    /// The document of the text that a place is in, and the byte there.
    pub fn locate(&self, place: &TextDocumentPositionParams) -> Option<(&Document, usize)> {
        let document = self.document(&place.text_document.uri)?;
        let Position { line, character } = place.position;
        Some((document, document.lines.0.offset(line as usize, character as usize)))
    }

    /// The URI of a source: the editor's own, if it has that file open.
    pub fn uri(&self, identity: &Path, source: &Source) -> Option<Uri> {
        let open = self.open.iter().find(|(_, text)| text.identity == identity);
        open.map(|(uri, _)| uri.clone()).or_else(|| uri_of(source))
    }

    pub fn location(&self, analysis: &Analysis, span: Span) -> Option<Location> {
        let source = analysis.sources.get(span.source);
        let uri = self.uri(analysis.identity(span.source), source)?;
        Some(Location::new(uri, Lines::of(source).range(span.range())))
    }
}

/// What the editor has said of itself.
pub struct EditorSettings {
    pub locale: Locale,
    /// The folders that it has open.
    pub roots: Vec<PathBuf>,
    /// Whether a completion can say where the cursor goes.
    pub takes_snippets: bool,
}

/// Picks from the parameters of `initialize`, so that no oddity among the rest can stop the server.
pub fn settings(params: &Value, asked: Option<Language>) -> EditorSettings {
    let folders = params["workspaceFolders"].as_array().into_iter().flatten();
    let uris = folders.map(|folder| &folder["uri"]).chain([&params["rootUri"]]);
    let completion = &params["capabilities"]["textDocument"]["completion"];
    EditorSettings {
        locale: Locale::for_file(language::choose_in_editor(asked, params["locale"].as_str())),
        roots: uris.filter_map(|uri| path_of(uri.as_str()?)).collect(),
        takes_snippets: completion["completionItem"]["snippetSupport"] == true,
    }
}
