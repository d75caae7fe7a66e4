//! Blocks-world problems in PDDL, the language of the planning contests, and plans for them.

mod dialect;
mod error;
mod lists;
mod sections;

use dialect::{DIALECTS, Dialect};
use error::PddlError;
use lists::Lisp;
use sections::Sections;

use crate::diagnostic::{Locate, Problem};
use crate::engine::{
    Board, Classic, Fact, Game, Label, Layout, Move, Piece, Puzzle, RowGoal, Spot, Stacking,
};
use crate::source::{Source, SourceId, Sources, Span};
use crate::text::clip;

/// PDDL and the blocks world have these, but a board has no hand and its goal is only facts.
const UNSUPPORTED: &[&str] = &["holding", "not", "or", "imply", "exists", "forall"];

/// Whether a source is meant as PDDL, by the ending of its name or by how it starts.
pub fn is_meant(source: &Source) -> bool {
    let ending = source.path.as_ref().and_then(|path| path.extension());
    ending.is_some_and(|ending| ending.eq_ignore_ascii_case("pddl"))
        || lists::starts_definition(&source.text)
}

/// Whether a source defines a domain and nothing else.
pub fn is_domain(source: &Source) -> bool {
    is_meant(source)
        && lists::defined_kinds(&source.text).map(str::to_ascii_lowercase).eq(["domain"])
}

/// A problem. The names of its blocks are in capitals.
pub struct PlanningProblem {
    pub start: Classic,
    pub goal: RowGoal,
    dialect: &'static Dialect,
}

impl PlanningProblem {
    pub fn read(sources: &Sources, source: SourceId) -> Result<Self, Problem> {
        let file = lists::parse(&sources.get(source).text, source)?;
        let sections = Sections::of(&file, Span::new(source, 0..0))?;
        let dialect = dialect(&sections)?;
        let blocks = objects(&sections)?;
        let start = stacking(&sections.start, &blocks, dialect)?;
        let start = start.position().map_err(|lacking| incomplete(lacking, &blocks, &sections))?;
        Ok(Self { start, goal: stacking(&sections.goal, &blocks, dialect)?.goal(), dialect })
    }

    /// Its start, with its goal.
    pub fn game(&self) -> Game {
        let mut game = Game::new(Board::Classic(self.start.clone()));
        game.set_goal(Some(self.goal.clone()));
        game
    }

    /// A plan in the problem's own words, an action a line.
    pub fn actions(&self, moves: &[Move]) -> String {
        self.dialect.actions(&self.start, moves)
    }
}

/// A domain's name may be anything, so it is known by the predicates that the problem uses.
fn dialect(sections: &Sections) -> Result<&'static Dialect, Problem> {
    let says = |word| sections.start.iter().any(|fact| fact.after(word).is_some());
    let by_hand = DIALECTS.iter().find(|dialect| says(dialect.empty_hand));
    let by_table = DIALECTS.iter().find(|dialect| says(dialect.on_table));
    let dialect = by_hand.or(by_table).unwrap_or(&DIALECTS[0]);
    for fact in sections.start.iter().chain(&sections.goal) {
        require_known(fact, dialect, sections.domain).map_err(|error| error.at(fact.span))?;
    }
    let handless =
        || PddlError::NoHand { domain: clip(sections.domain.word), hand: dialect.empty_hand };
    by_hand.ok_or_else(|| handless().at(sections.domain.span))
}

fn require_known(fact: &Lisp, dialect: &Dialect, domain: &Lisp) -> Result<(), PddlError> {
    let predicate = fact.items.first().filter(|head| !head.word.is_empty());
    let predicate = predicate.ok_or(PddlError::NotFact)?;
    let is_in = |dialect: &Dialect| dialect.predicates().iter().any(|word| predicate.is(word));
    if is_in(dialect) {
        return Ok(());
    }
    let word = clip(predicate.word);
    let domain = clip(domain.word);
    Err(if UNSUPPORTED.iter().any(|word| predicate.is(word)) {
        PddlError::Unsupported { word }
    } else if DIALECTS.iter().any(is_in) {
        PddlError::Mixed { domain, word, hand: dialect.empty_hand, table: dialect.on_table }
    } else {
        PddlError::OtherDomain { domain, word }
    })
}

fn name(object: &Lisp) -> Label {
    Label::Name(object.word.to_ascii_uppercase().into())
}

/// The objects, as blocks on the table.
fn objects(sections: &Sections) -> Result<Classic, Problem> {
    if let Some(list) = sections.objects.iter().find(|object| object.word.is_empty()) {
        return Err(PddlError::NotName.at(list.span));
    }
    let layout =
        Layout::of_rows(Puzzle::Classic, sections.objects.iter().map(|object| vec![name(object)]));
    Classic::from_layout(&layout).map_err(|error| {
        error.cause.at(match error.spot {
            Spot::Row(place) | Spot::Item(place, _) => sections.objects[place].span,
            Spot::Whole => sections.objects.last().unwrap_or(&sections.domain).span,
        })
    })
}

fn stacking<'a>(
    facts: &[&Lisp],
    blocks: &'a Classic,
    dialect: &Dialect,
) -> Result<Stacking<'a>, Problem> {
    let mut stacking = Stacking::new(blocks);
    for written in facts.iter().filter(|fact| fact.after(dialect.empty_hand).is_none()) {
        stacking.state(fact(written, blocks)?).map_err(|error| error.at(written.span))?;
    }
    Ok(stacking)
}

/// A fact whose predicate is known to be `on`, `clear` or that of the table.
fn fact(written: &Lisp, blocks: &Classic) -> Result<Fact, Problem> {
    let block = |object: &Lisp| -> Result<Piece, Problem> {
        blocks
            .find(&name(object))
            .ok_or_else(|| PddlError::UnknownObject { name: clip(object.word) }.at(object.span))
    };
    match &written.items[..] {
        [on, upper, lower] if on.is("on") => Ok(Fact::On(block(upper)?, block(lower)?)),
        [on, ..] if on.is("on") => {
            Err(PddlError::Arity { predicate: clip(on.word), blocks: 2 }.at(written.span))
        }
        [clear, only] if clear.is("clear") => block(only).map(Fact::Clear),
        [_, only] => block(only).map(Fact::OnTable),
        _ => {
            Err(PddlError::Arity { predicate: clip(written.items[0].word), blocks: 1 }
                .at(written.span))
        }
    }
}

/// The problem of a start that leaves something unsaid about a block, at that block's name.
fn incomplete(lacking: Fact, blocks: &Classic, sections: &Sections) -> Problem {
    let (Fact::On(block, _) | Fact::OnTable(block) | Fact::Clear(block)) = lacking;
    let object = sections
        .objects
        .iter()
        .find(|object| name(object) == *blocks.name(block))
        .unwrap_or(&sections.domain);
    let block = clip(object.word);
    let error = if matches!(lacking, Fact::Clear(_)) {
        PddlError::NotClear { block }
    } else {
        PddlError::Nowhere { block }
    };
    error.at(object.span)
}
