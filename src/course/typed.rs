//! Records the lines that a learner types, without those that they undo, so that `submit` can grade
//! them as a program.

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use crate::engine::{Game, quoted};
use crate::exercise::Case;
use crate::source::Sources;
use crate::syntax::tree::{Action, Statement, StatementKind};

/// What has happened since the board was last at its start, and the names from before that.
#[derive(Default)]
pub struct Typed {
    /// Every `def` so far. By name, since a later one replaces an earlier.
    definitions: IndexMap<Box<str>, String>,
    /// Every `let` of a plain value so far, by name, since a `def` may rely on it.
    constants: IndexMap<Box<str>, String>,
    passages: Vec<Passage>,
    /// Whether there is more than the moves that a submitted file has left.
    has_own_work: bool,
}

/// A part of the program, and the count of moves on either side of it.
struct Passage {
    code: String,
    before: usize,
    after: usize,
}

/// An entry that has run.
pub struct PlayedEntry<'a> {
    pub script: &'a [Statement],
    /// Whether it came to its end.
    pub is_complete: bool,
    pub moves_before: usize,
    /// The game, now that it is over, if there is a board.
    pub game: Option<&'a Game>,
}

impl Typed {
    /// Forgets all but the names.
    pub fn restart(&mut self) {
        self.passages.clear();
        self.has_own_work = false;
    }

    /// Starts again from the moves of a game, which were not typed.
    pub fn inherit(&mut self, game: Option<&Game>) {
        self.restart();
        self.push_moves(game, 0);
    }

    /// Notes that the program has been run on another board, where it played this game.
    pub fn recount(&mut self, game: Option<&Game>) {
        self.passages = vec![Passage { code: self.code(), before: 0, after: length(game) }];
    }

    pub fn note(&mut self, entry: PlayedEntry, sources: &Sources) {
        self.note_names(entry.script, sources);
        self.note_statements(entry, sources);
    }

    /// Keeps the `def`s and the plain values of a script.
    pub fn note_names(&mut self, script: &[Statement], sources: &Sources) {
        for statement in script {
            let code = || sources.text(statement.span).to_owned();
            for name in statement.declared() {
                self.constants.shift_remove(&name.text);
            }
            match &statement.kind {
                StatementKind::Definition(definition) => {
                    self.definitions.insert(definition.name.text.clone(), code());
                }
                StatementKind::Let(declaration) if declaration.1.is_literal() => {
                    self.constants.insert(declaration.0.text.clone(), code());
                }
                _ => {}
            }
        }
    }

    /// Of an entry with a `step`, which needs what `undo` had queued, only the moves are kept. So it is
    /// with a list of moves that has a bad one. But a program that fails after moving is kept whole,
    /// since its moves would answer one case and hide its mistake.
    fn note_statements(&mut self, entry: PlayedEntry, sources: &Sources) {
        let PlayedEntry { script, moves_before: before, game, .. } = entry;
        let after = length(game);
        let kept: Vec<_> = script.iter().filter(|statement| belongs_in_answer(statement)).collect();
        let is_program =
            || after > before && !kept.iter().all(|statement| statement.is_plain_move());
        let is_repeatable = (entry.is_complete || is_program())
            && !kept.iter().any(|statement| is_command(statement, Action::Step))
            && !kept.iter().all(|statement| is_command(statement, Action::Undo));
        if is_repeatable {
            let lines: Vec<_> = kept.iter().map(|statement| sources.text(statement.span)).collect();
            self.passages.push(Passage { code: lines.join("\n"), before, after });
        } else if after >= before {
            self.push_moves(game, before);
        } else {
            self.take_back_to(after);
        }
        self.has_own_work |= is_repeatable || after != before;
    }

    /// Adds the moves that a game has made since it had made `before`.
    fn push_moves(&mut self, game: Option<&Game>, before: usize) {
        let Some(game) = game.filter(|game| game.history().len() > before) else { return };
        let made = game.history()[before..].iter();
        let code = made.map(|&played| format!("{}\n", game.board().written(played))).collect();
        self.passages.push(Passage { code, before, after: game.history().len() });
    }

    /// What is wholly undone is forgotten, since on another case it might not even be legal.
    fn take_back_to(&mut self, moves: usize) {
        let mut standing = 0;
        while let Some(last) = self.passages.iter().rposition(Passage::has_moved) {
            let Passage { before, after, .. } = self.passages[last];
            if before.min(after) < moves {
                standing = after;
                break;
            }
            self.passages.remove(last);
        }
        if standing > moves {
            let code = format!("undo {}", standing - moves);
            self.passages.push(Passage { code, before: standing, after: moves });
        }
    }

    fn code(&self) -> String {
        self.passages.iter().map(|passage| format!("{}\n", passage.code.trim_end())).collect()
    }

    /// A file that answers `case`, unless nothing has been typed. Grading picks the `def`s that it
    /// needs. No constant takes the place of what is given.
    pub fn answer(&self, case: &Case) -> Option<String> {
        let has_program = self.has_own_work && !self.passages.is_empty();
        let has_procedures = case.exercise.asks_for_procedures() && !self.definitions.is_empty();
        if !has_program && !has_procedures {
            return None;
        }
        let is_given = |name: &str| case.given.iter().any(|(given, _)| **given == *name);
        let code = self.code();
        // One that the program declares itself would count twice towards a limit on statements.
        let lines: FxHashSet<&str> = code.lines().collect();
        let constants = self.constants.iter();
        let constants =
            constants.filter(|(name, line)| !is_given(name) && !lines.contains(line.as_str()));
        let names: String =
            constants.chain(&self.definitions).map(|(_, code)| format!("{code}\n")).collect();
        Some(format!("answer {} {{\n{code}}}\n{names}", quoted(&case.exercise.title.text)))
    }
}

impl Passage {
    fn has_moved(&self) -> bool {
        self.before != self.after
    }
}

fn length(game: Option<&Game>) -> usize {
    game.map_or(0, |game| game.history().len())
}

fn is_command(statement: &Statement, action: Action) -> bool {
    let StatementKind::Command(command) = &statement.kind else { return false };
    std::mem::discriminant(&command.action) == std::mem::discriminant(&action)
}

/// Looking is for the prompt, and would only use up an answer's output.
fn belongs_in_answer(statement: &Statement) -> bool {
    use Action::{Animate, Help, Show, ShowMoves, ShowPlan, ShowRows};
    use StatementKind::{Answer, Command, Definition, Exercise, Expression, Given, Puzzle};
    match &statement.kind {
        Definition(_) | Exercise(_) | Puzzle(_) | Answer(_) | Given(_) | Expression(_) => false,
        Command(command) => {
            !matches!(command.action, Show | ShowRows | ShowMoves | ShowPlan | Animate | Help(_))
        }
        _ => true,
    }
}
