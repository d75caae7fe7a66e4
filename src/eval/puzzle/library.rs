//! Finds the puzzle that a name means, and compiles one of the library's when it is first wanted.

use std::sync::Arc;

use crate::compile::{CompiledPuzzle, Mode, Names};
use crate::diagnostic::Stop;
use crate::eval::{Scope, Session};
use crate::limits;
use crate::source::Source;
use crate::syntax::parse;
use crate::vocabulary::library;

impl Session {
    /// The puzzle that `name` means in a scope. The scope's own hide the library's.
    pub fn puzzle(
        &mut self,
        name: &str,
        scope: &Scope,
    ) -> Result<Option<Arc<CompiledPuzzle>>, Stop> {
        let known = scope.puzzle(name).or_else(|| self.files.library.get(name).cloned());
        let Some(entry) = library::puzzle(name).filter(|_| known.is_none()) else {
            return Ok(known);
        };
        let source = self.add_source(Source::new(&format!("{name}.piles"), entry.source));
        let interrupt = &self.supervisor().interrupt;
        let script = parse(self.sources(), source, limits::REPORTED_MISTAKES, interrupt)?;
        let own = Scope::default();
        own.compile(Names::default(), &script, self.sources(), Mode::Script)
            .map_err(Stop::Failed)?;
        let puzzle = own.puzzle(name).map(|puzzle| Arc::new(puzzle.built_in(entry)));
        self.files.library.extend(puzzle.clone().map(|puzzle| (entry.name, puzzle)));
        Ok(puzzle)
    }
}
