//! The open texts, and what is known of each.

use std::collections::HashMap;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use gen_lsp_types::{Location, Position, Range, TextDocumentPositionParams, TextEdit, Uri};

use super::documents::{Drafts, OpenText, OpenTexts, Readings, uri_of};
use super::set_up::EditorSettings;
use crate::ide::Analysis;
use crate::limits;
use crate::source::{Convention, Source, Span};
use crate::text::{Utf16Index, Voice};

pub struct Workspace {
    pub settings: EditorSettings,
    pub open: OpenTexts,
    /// What the user is yet to be told.
    pub warnings: Vec<String>,
    /// For each text that has not changed since [`Self::refresh`]; nothing for one that is too large.
    studies: HashMap<Uri, Option<Study>>,
}

/// What is known of an open text.
pub struct Study {
    pub analysis: Rc<Analysis>,
    pub lines: Lines,
    convention: Convention,
    /// The imports as it found them.
    readings: Readings,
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

impl Study {
    fn of(text: &OpenText, open: &OpenTexts) -> Option<Self> {
        if text.source.text.len() > limits::EDITED_BYTES {
            return None;
        }
        let mut host = Drafts::new(open);
        let analysis =
            Rc::new(Analysis::of(Arc::clone(&text.source), Default::default(), &mut host));
        let convention = text.convention.clone();
        Some(Self { analysis, lines: Lines::of(&text.source), convention, readings: host.readings })
    }

    /// Reading the imports again is quick, and unlike an editor's reports of changes it misses none.
    fn is_current(&self, open: &OpenTexts) -> bool {
        let drafts = Drafts::new(open);
        self.readings
            .iter()
            .all(|(path, old)| drafts.contents(path, limits::SOURCE_BYTES).ok() == *old)
    }

    /// The edit that puts `replacement` in place of some bytes.
    pub fn edit(&self, bytes: std::ops::Range<usize>, replacement: &str) -> TextEdit {
        TextEdit::new(self.lines.range(bytes), self.convention.with_line_ends(replacement))
    }
}

impl Workspace {
    pub fn new(settings: EditorSettings) -> Self {
        Self { settings, open: OpenTexts::new(), warnings: Vec::new(), studies: HashMap::new() }
    }

    pub fn voice(&self) -> Voice {
        self.settings.voice
    }

    pub fn update(&mut self, uri: Uri, version: i32, text: String) {
        self.close(&uri);
        let text = OpenText::new(&uri, version, text);
        self.open.insert(uri, text);
    }

    pub fn close(&mut self, uri: &Uri) {
        self.open.shift_remove(uri);
        self.studies.remove(uri);
    }

    pub fn close_all(&mut self) {
        self.open.clear();
        self.studies.clear();
    }

    /// Studies each text that has changed, or whose imports have, and returns those, latest first.
    pub fn refresh(&mut self) -> Vec<Uri> {
        self.studies
            .retain(|_, study| study.as_ref().is_none_or(|study| study.is_current(&self.open)));
        let mut changed = Vec::new();
        for (uri, text) in self.open.iter().rev() {
            if !self.studies.contains_key(uri) {
                self.studies.insert(uri.clone(), Study::of(text, &self.open));
                changed.push(uri.clone());
            }
        }
        changed
    }

    pub fn study(&self, uri: &Uri) -> Option<&Study> {
        self.studies.get(uri)?.as_ref()
    }

    /// The study of the text that a place is in, and the byte there.
    pub fn locate(&self, place: &TextDocumentPositionParams) -> Option<(&Study, usize)> {
        let study = self.study(&place.text_document.uri)?;
        let Position { line, character } = place.position;
        Some((study, study.lines.0.offset(line as usize, character as usize)))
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
