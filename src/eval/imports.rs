//! Reads other files, and puts imported scripts in place before anything is compiled.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::messages::Effect;
use super::{Evaluator, RunError};
use crate::compile::CompiledPuzzle;
use crate::diagnostic::{Locate, Problem, Stop};
use crate::limits;
use crate::source::{Source, SourceId, Sources, Span, shown};
use crate::syntax::tree::{Block, Statement, StatementKind};

/// The sources of a session, and the files that they came from.
#[derive(Default)]
pub(super) struct SourceStore {
    pub sources: Sources,
    /// The size of those that were read from files.
    file_bytes: usize,
    /// The words and signs of the last script with its imports, and the most that any has had.
    pub script_size: usize,
    pub largest_script: usize,
    /// What `load "-"` sets up, once that is known. Standard input can be read only once.
    pub input: Option<SourceId>,
    /// The files being read, outermost first.
    open: Vec<PathBuf>,
    /// What each file last held, so that loading one in a loop takes no more memory.
    known: FxHashMap<PathBuf, SourceId>,
    /// What each `import` statement has read.
    pub imports: FxHashMap<Span, SourceId>,
    /// The trees of small imports, since a check compiles them again for each answer.
    parsed: FxHashMap<SourceId, Block>,
    /// The library's puzzles that have been wanted.
    pub library: FxHashMap<&'static str, Arc<CompiledPuzzle>>,
}

impl SourceStore {
    /// Roughly what its files and their code hold.
    pub fn bytes(&self) -> usize {
        self.file_bytes + self.largest_script * limits::TOKEN_BYTES
    }

    /// Keeps what a file holds, unless it held the same before.
    pub fn store(&mut self, identity: PathBuf, source: Source) -> SourceId {
        let known = self.known.get(&identity).copied();
        let unchanged = known.filter(|&known| self.sources.get(known).text == source.text);
        let id = unchanged.unwrap_or_else(|| {
            self.file_bytes += source.text.len();
            self.sources.add(source)
        });
        self.known.insert(identity, id);
        id
    }
}

impl Evaluator<'_> {
    /// The statements of a source, with each import replaced by its file's.
    pub fn parse_with_imports(&mut self, source: SourceId) -> Result<Block, Stop> {
        self.reading(source, |evaluator| {
            let statements = evaluator.parse(source)?;
            evaluator.with_imports(statements, &mut FxHashSet::default())
        })
    }

    /// The statements, with each import replaced by its file's unless that is in `imported`.
    pub(super) fn with_imports(
        &mut self,
        statements: Block,
        imported: &mut FxHashSet<PathBuf>,
    ) -> Result<Block, Stop> {
        let is_import = |statement: &Statement| matches!(statement.kind, StatementKind::Import(_));
        if !statements.iter().any(is_import) {
            return Ok(statements);
        }
        let mut expanded = Block::new();
        for statement in statements {
            match &statement.kind {
                StatementKind::Import(name) => {
                    expanded.extend(self.import(name, statement.span, imported)?)
                }
                _ => expanded.push(statement),
            }
        }
        Ok(expanded)
    }

    fn import(
        &mut self,
        name: &str,
        span: Span,
        imported: &mut FxHashSet<PathBuf>,
    ) -> Result<Block, Stop> {
        self.session.permissions.check(Effect::Files).map_err(|error| error.at(span))?;
        let path = self.path_from(span.source, name);
        let source =
            self.read_source(&path, limits::SOURCE_BYTES).map_err(|problem| problem.at(span))?;
        self.session.files.imports.insert(span, source);
        if !imported.insert(self.host.identify(&path)) {
            return Ok(Block::new());
        }
        self.reading(source, |evaluator| {
            let statements = evaluator.parse_import(source)?;
            evaluator.with_imports(statements, imported)
        })
    }

    fn parse_import(&mut self, source: SourceId) -> Result<Block, Stop> {
        if let Some(statements) = self.session.files.parsed.get(&source) {
            return Ok(statements.clone());
        }
        let statements = self.parse_more(source)?;
        if self.sources().get(source).text.len() <= limits::EDITED_BYTES {
            self.session.files.parsed.insert(source, statements.clone());
        }
        Ok(statements)
    }

    /// The statements that a statement imports, which are none unless it is an `import`.
    pub fn imported_by(&mut self, statement: &Statement) -> Result<Block, Stop> {
        let StatementKind::Import(name) = &statement.kind else { return Ok(Block::new()) };
        self.import(name, statement.span, &mut FxHashSet::default())
    }

    /// The path that `name` means in a script.
    pub(super) fn path_from(&self, script: SourceId, name: &str) -> PathBuf {
        let folder = self.session.files.sources.get(script).path.as_deref().and_then(Path::parent);
        folder.map_or_else(|| name.into(), |folder| folder.join(name))
    }

    /// Reads a file that is not already being read.
    pub(super) fn read_source(&mut self, path: &Path, limit: usize) -> Result<SourceId, Problem> {
        let identity = self.host.identify(path);
        let files = &mut self.session.files;
        if files.open.contains(&identity) {
            return Err(RunError::Cycle { path: shown(path) }.into());
        }
        if files.open.len() >= limits::NESTING {
            return Err(RunError::DeepFiles.into());
        }
        Ok(files.store(identity, self.host.read_source(path, limit)?))
    }

    /// Does `work` with the file of `source` marked as being read.
    pub fn reading<Output>(
        &mut self,
        source: SourceId,
        work: impl FnOnce(&mut Self) -> Output,
    ) -> Output {
        let depth = self.session.files.open.len();
        let path = self.session.files.sources.get(source).path.as_deref();
        self.session.files.open.extend(path.map(|path| self.host.identify(path)));
        let output = work(self);
        self.session.files.open.truncate(depth);
        output
    }
}
