//! Reads other files, and puts imported scripts in place before anything is compiled.

use std::io;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::permissions::Effect;
use super::{Evaluator, RunError, Stop};
use crate::diagnostic::{Locate, Problem};
use crate::limits;
use crate::source::{Source, SourceId, Span};
use crate::syntax::SyntaxError;
use crate::syntax::tree::{Block, Statement, StatementKind};
use crate::wording::{clip, reason};

impl Evaluator<'_> {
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
        if !imported.insert(self.host.identify(&path)) {
            return Ok(Block::new());
        }
        self.reading(source, |evaluator| {
            let statements = evaluator.parse(source)?;
            evaluator.with_imports(statements, imported)
        })
    }

    /// The path that `name` means in a script.
    pub(super) fn path_from(&self, script: SourceId, name: &str) -> PathBuf {
        let folder = self.session.sources.get(script).path.as_deref().and_then(Path::parent);
        folder.map_or_else(|| name.into(), |folder| folder.join(name))
    }

    /// Reads a file that is not already being read.
    pub(super) fn read_source(&mut self, path: &Path, limit: usize) -> Result<SourceId, Problem> {
        let (shown, identity) = (clip(&path.to_string_lossy()), self.host.identify(path));
        if self.session.open_files.contains(&identity) {
            return Err(Problem::new(RunError::Cycle { path: shown }));
        }
        if self.session.open_files.len() >= limits::NESTING {
            return Err(Problem::new(RunError::Depth("files")));
        }
        let bytes = self.host.read(path, limit).map_err(|error| match error.kind() {
            io::ErrorKind::FileTooLarge => {
                Problem::new(SyntaxError::TooLarge { name: shown, limit })
            }
            _ => Problem::new(RunError::File { verb: "read", path: shown, reason: reason(&error) }),
        })?;
        let source = Source::file(path.to_owned(), bytes);
        let sources = &mut self.session.sources;
        let known = self
            .session
            .known_files
            .get(&identity)
            .filter(|&&known| sources.get(known).text == source.text);
        let id = known.copied().unwrap_or_else(|| sources.add(source));
        self.session.known_files.insert(identity, id);
        Ok(id)
    }

    /// Does `work` with the file of `source` marked as being read.
    pub(super) fn reading<Output>(
        &mut self,
        source: SourceId,
        work: impl FnOnce(&mut Self) -> Output,
    ) -> Output {
        let depth = self.session.open_files.len();
        let path = self.session.sources.get(source).path.as_deref();
        self.session.open_files.extend(path.map(|path| self.host.identify(path)));
        let output = work(self);
        self.session.open_files.truncate(depth);
        output
    }
}
