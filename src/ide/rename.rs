//! Follows a name through the files that import each other, and renames it. The new name is tried out
//! first, so that renaming never changes what a script means.

use std::collections::BTreeMap;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::{Analysis, Occurrence};
use crate::compile::NameKind;
use crate::eval::Scope;
use crate::host::Host;
use crate::limits;
use crate::source::{Source, Span};
use crate::syntax::{TokenKind, tokens};
use crate::text::{Excerpt, clip, is_reserved, messages, spliced};

/// The occurrences of one thing.
pub struct Symbol {
    pub(super) spelling: String,
    /// The files in which it occurs, by their identities.
    pub files: BTreeMap<PathBuf, FileUses>,
    /// The readings that it occurs in. The first is where it was asked about.
    pub(super) analyses: Vec<Rc<Analysis>>,
}

/// A file in which a symbol occurs.
pub struct FileUses {
    pub source: Arc<Source>,
    /// By their first bytes. Each span belongs to the analysis that found it, so only its bytes count.
    occurrences: BTreeMap<usize, Occurrence>,
}

impl FileUses {
    pub fn occurrences(&self) -> impl Iterator<Item = &Occurrence> {
        self.occurrences.values()
    }

    pub fn ranges(&self) -> impl Iterator<Item = Range<usize>> {
        self.occurrences().map(|occurrence| occurrence.span.range())
    }
}

impl Symbol {
    /// What a `name` of `own` stands for, where `others` are files that may import it.
    pub fn of(name: Occurrence, own: Rc<Analysis>, others: impl Iterator<Item = Analysis>) -> Self {
        let spelling = own.sources.text(name.span).to_owned();
        let has_name = |other: &Analysis| {
            other.names().all().any(|occurrence| other.sources.text(occurrence.span) == spelling)
        };
        let mut analyses = vec![Rc::clone(&own)];
        analyses.extend(others.filter(has_name).map(Rc::new));
        let mut symbol = Self { spelling, files: BTreeMap::new(), analyses: Vec::new() };
        symbol.add(&own, vec![name.span]);
        // What one reading adds may tie in another that has had its turn.
        let mut has_grown = analyses.len() > 1;
        while std::mem::take(&mut has_grown) {
            for analysis in &analyses {
                has_grown |= symbol.add(analysis, symbol.spans_in(analysis));
            }
        }
        analyses.retain(|analysis| !symbol.spans_in(analysis).is_empty());
        Self { analyses, ..symbol }
    }

    /// Adds all that is related to some spans, and returns whether any of it is new.
    fn add(&mut self, analysis: &Analysis, spans: Vec<Span>) -> bool {
        let mut has_grown = false;
        for occurrence in analysis.names().related(spans) {
            let Span { source, .. } = occurrence.span;
            let uses =
                self.files.entry(analysis.identity(source).to_owned()).or_insert_with(|| {
                    FileUses {
                        source: Arc::clone(analysis.sources.get(source)),
                        occurrences: BTreeMap::new(),
                    }
                });
            has_grown |=
                uses.occurrences.insert(occurrence.span.range().start, occurrence).is_none();
        }
        has_grown
    }

    /// Its known occurrences, as the spans of an analysis.
    pub(super) fn spans_in(&self, analysis: &Analysis) -> Vec<Span> {
        let ranges = |file: &Path| self.files.get(file).into_iter().flat_map(FileUses::ranges);
        let spans_of =
            |(id, _)| ranges(analysis.identity(id)).map(move |bytes| Span::new(id, bytes));
        analysis.sources.iter().flat_map(spans_of).collect()
    }

    /// Whether writing `name` at each of its occurrences keeps the meaning of every file.
    pub fn try_name(&self, name: &str, host: &mut dyn Host) -> Result<(), RenameError> {
        require_name(name)?;
        let texts = self.files.iter().map(|(file, uses)| (file.as_path(), renamed(uses, name)));
        let host = &mut Renamed { texts: texts.collect(), host };
        for before in &self.analyses {
            before.require_no_guess(&self.spelling)?;
            let after = Analysis::of(host.source_of(before), Scope::default(), host);
            if !self.is_kept(before, &after) {
                return Err(RenameError::Taken { name: clip(name) });
            }
        }
        Ok(())
    }

    /// The meaning is kept if no error comes, no name comes or goes, and ours is tied to no other.
    fn is_kept(&self, before: &Analysis, after: &Analysis) -> bool {
        let errors = |of: &Analysis| of.reports.iter().filter(|report| report.is_error()).count();
        let own = self.spans_in(before);
        let pairs = before.names().all().zip(after.names().all());
        let moved = pairs.filter(|(old, _)| own.binary_search(&old.span).is_ok());
        let moved: Vec<_> = moved.map(|(_, new)| new.span).collect();
        errors(after) <= errors(before)
            && after.names().all().len() == before.names().all().len()
            && moved.len() == after.names().related(moved.iter().copied()).len()
    }
}

impl Analysis {
    /// Whether the file is within the limits, so that all of its names are known.
    pub fn is_whole(&self) -> bool {
        self.script.is_whole
    }

    /// All the occurrences of what `name` stands for, here and in the imports.
    pub fn namesakes(&self, name: Occurrence) -> Vec<Occurrence> {
        self.names().related([name.span])
    }

    /// Whether a file that imports these could use what `name` stands for.
    pub fn is_shared(&self, name: Occurrence) -> bool {
        let is_top =
            |kind| matches!(kind, NameKind::Global | NameKind::Procedure | NameKind::Puzzle);
        self.namesakes(name).iter().any(|occurrence| is_top(occurrence.kind))
    }

    /// Where the name at a place is declared, or the start of what the `import` there reads.
    pub fn definition(&self, offset: usize) -> Option<Span> {
        let here = Span::new(self.own, offset..offset);
        let imported = self.imports.iter().find(|(statement, _)| statement.contains(here));
        let start = imported.map(|(_, source)| Span::new(*source, 0..0));
        start.or_else(|| Some(self.name_at(offset)?.declaration))
    }

    /// The place in the file that answers for `span`: itself, or the `import` that leads to it.
    pub fn in_own_file(&self, mut span: Span) -> Option<Span> {
        // A file's first importer was read before it, so this ends.
        while span.source != self.own {
            let mut earlier = self.imports.iter().take_while(|(at, _)| at.source < span.source);
            span = *earlier.find(|(_, source)| **source == span.source)?.0;
        }
        Some(span)
    }

    /// The name at a place, if it may be changed.
    pub fn changeable_name(&self, offset: usize) -> Result<Occurrence, RenameError> {
        if !self.is_whole() {
            return Err(RenameError::Unread);
        }
        let name = self.name_at(offset).ok_or(RenameError::NoName)?;
        let is_given = self.namesakes(name).iter().any(|other| other.kind == NameKind::Given);
        if is_given { Err(RenameError::Given) } else { Ok(name) }
    }

    /// In faulty code, a word that spells a name may be a command, a colour or its namesake.
    fn require_no_guess(&self, spelling: &str) -> Result<(), RenameError> {
        let guesses = &self.names().guesses;
        let Some(&guess) = guesses.iter().find(|guess| self.sources.text(**guess) == spelling)
        else {
            return Ok(());
        };
        let file = clip(&self.sources.get(guess.source).name);
        Err(RenameError::Faulty { file, line: self.sources.snippet(guess).line })
    }
}

messages! {
    /// Why a name cannot be changed.
    pub enum RenameError {
        NoName =>
            en("only your own variables and procedures can be renamed")
            zh("只能给自己定义的变量和函数改名");
        Unread =>
            en("names cannot be followed in a file with {} or more syntax errors, or over {} answers",
                limits::REPORTED_MISTAKES, limits::CHECKED_ANSWERS)
            zh("文件里的语法错误达到 {} 个，或者答案超过 {} 个时，就没法改名了",
                limits::REPORTED_MISTAKES, limits::CHECKED_ANSWERS);
        Faulty { file: Excerpt, line: usize } =>
            en("mend line {line} of `{file}` first; until then it is unclear what the name means there")
            zh("请先改正 `{file}` 的第 {line} 行；现在还看不出这个名字在那里是什么意思");
        Given =>
            en("the exercise gives this variable, so its name is not the answer's to change")
            zh("这个变量是题目给的，答案不能改它的名字");
        NotName { name: Excerpt } =>
            en("`{name}` is no name: start with a letter, and use only letters, digits and `_`")
            zh("`{name}` 不能当名字：名字里只能有字母、汉字、数字和 `_`，而且不能以数字开头");
        Reserved { name: Excerpt } =>
            en("`{name}` is a reserved word, so it cannot be a name")
            zh("`{name}` 是保留字，不能用作名字");
        Taken { name: Excerpt } =>
            en("`{name}` already means something else there, so the script would change")
            zh("`{name}` 在那里已经有别的意思了，改成它，程序就变了");
    }
}

fn require_name(name: &str) -> Result<(), RenameError> {
    let first = tokens(name, 0).next();
    if !first.is_some_and(|word| word.kind == TokenKind::Word && word.text == name) {
        return Err(RenameError::NotName { name: clip(name) });
    }
    if is_reserved(name) { Err(RenameError::Reserved { name: clip(name) }) } else { Ok(()) }
}

fn renamed(uses: &FileUses, name: &str) -> String {
    spliced(&uses.source.text, uses.ranges().map(|range| (range, name)))
}

/// A host's files, as they would be afterwards.
struct Renamed<'a> {
    texts: BTreeMap<&'a Path, String>,
    host: &'a mut dyn Host,
}

impl Renamed<'_> {
    fn source_of(&self, analysis: &Analysis) -> Arc<Source> {
        let old = analysis.sources.get(analysis.own);
        match self.texts.get(analysis.identity(analysis.own)) {
            Some(text) => {
                Arc::new(Source { path: old.path.clone(), ..Source::new(&old.name, &**text) })
            }
            None => Arc::clone(old),
        }
    }
}

impl Host for Renamed<'_> {
    fn read(&mut self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        match self.texts.get(self.host.identify(path).as_path()) {
            Some(text) => Ok(text.clone().into_bytes()),
            None => self.host.read(path, limit),
        }
    }

    fn identify(&self, path: &Path) -> PathBuf {
        self.host.identify(path)
    }
}
