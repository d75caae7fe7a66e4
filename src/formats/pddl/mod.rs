//! Blocks-world problems in PDDL, the language of the planning contests, and plans for them.

mod domain;
mod error;
mod lists;
mod sections;

use domain::Dialect;
use error::PddlError;
use lists::SExpression;
use rustc_hash::FxHashSet;
use sections::{Sections, defined};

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
    dialect: Dialect,
}

impl PlanningProblem {
    /// Reads the problem in `source`. Its domain is the one in that file, or else in `domain`. Without
    /// any, it is known by the predicates that the problem uses.
    pub fn read(
        sources: &Sources,
        source: SourceId,
        domain: Option<SourceId>,
    ) -> Result<Self, Problem> {
        let parse = |source| lists::parse(&sources.get(source).text, source);
        let file = parse(source)?;
        let sections = Sections::of(&file, Span::new(source, 0..0))?;
        let beside = domain.map(parse).transpose()?.unwrap_or_default();
        let stated = file.iter().chain(&beside).find_map(|item| defined(item, "domain"));
        let dialect = match stated {
            Some(parts) => domain::dialect(parts)?,
            None => likeliest_dialect(&sections),
        };
        require_spoken(&dialect, &sections, stated.is_some())?;
        let objects = block_objects(&sections, &dialect);
        let blocks = on_table(&objects, &sections)?;
        let start = stacking(&sections.start, &blocks, &dialect)?;
        let start = start
            .position()
            .map_err(|lacking| incomplete(lacking, &blocks, &objects, &sections))?;
        Ok(Self { start, goal: stacking(&sections.goal, &blocks, &dialect)?.goal(), dialect })
    }

    /// Its start, with its goal.
    pub fn game(&self) -> Game {
        let mut game = Game::new(Board::Classic(self.start.clone()));
        game.set_goal(Some(self.goal.clone()));
        game
    }

    /// A plan in the problem's own words, an action a line.
    pub fn actions(&self, moves: &[Move]) -> String {
        self.dialect.plan(&self.start, moves)
    }
}

fn likeliest_dialect(sections: &Sections) -> Dialect {
    let says = |word: &str| sections.start.iter().any(|fact| fact.after(word).is_some());
    let [first, second] = Dialect::of_contests();
    let evidence = |dialect: &Dialect| (says(&dialect.empty_hand), says(&dialect.on_table));
    if evidence(&second) > evidence(&first) { second } else { first }
}

/// Fails unless the problem keeps to the dialect's predicates, and starts with an empty hand.
fn require_spoken(dialect: &Dialect, sections: &Sections, has_domain: bool) -> Result<(), Problem> {
    for fact in sections.start.iter().chain(&sections.goal) {
        require_known(fact, dialect, sections.domain, has_domain)?;
    }
    if sections.start.iter().any(|fact| fact.after(&dialect.empty_hand).is_some()) {
        return Ok(());
    }
    let error =
        PddlError::NoHand { domain: clip(sections.domain.word), hand: clip(&dialect.empty_hand) };
    Err(error.at(sections.domain.span))
}

fn require_known(
    fact: &SExpression,
    dialect: &Dialect,
    domain: &SExpression,
    has_domain: bool,
) -> Result<(), Problem> {
    let predicate = fact.items.first().filter(|head| !head.word.is_empty());
    let predicate = predicate.ok_or_else(|| PddlError::NotFact.at(fact.span))?;
    let is_in = |dialect: &Dialect| dialect.predicates().iter().any(|word| predicate.is(word));
    if is_in(dialect) {
        return Ok(());
    }
    let word = clip(predicate.word);
    let domain = clip(domain.word);
    let error = if UNSUPPORTED.iter().any(|word| predicate.is(word)) {
        PddlError::Unsupported { word }
    } else if Dialect::of_contests().iter().any(is_in) {
        let (hand, table) = (clip(&dialect.empty_hand), clip(&dialect.on_table));
        if has_domain {
            PddlError::NotInDomain { word, hand, table }
        } else {
            PddlError::Mixed { domain, word, hand, table }
        }
    } else {
        PddlError::OtherDomain { domain, word }
    };
    Err(error.at(fact.span))
}

fn name(object: &SExpression) -> Label {
    Label::Name(object.word.to_ascii_uppercase().into())
}

/// The objects of each type that the start stands something of. Any other, such as a robot, is no block.
fn block_objects<'a>(sections: &Sections<'a>, dialect: &Dialect) -> Vec<&'a SExpression<'a>> {
    let resting = sections
        .start
        .iter()
        .filter_map(|fact| fact.after(&dialect.on).or(fact.after(&dialect.on_table))?.first());
    let resting: FxHashSet<_> = resting.map(name).collect();
    let objects =
        || sections.objects.iter().map(|(object, kind)| (*object, kind.to_ascii_lowercase()));
    let kinds: FxHashSet<_> = objects()
        .filter(|(object, _)| resting.contains(&name(object)))
        .map(|(_, kind)| kind)
        .collect();
    objects()
        .filter(|(_, kind)| kinds.is_empty() || kinds.contains(kind))
        .map(|(object, _)| object)
        .collect()
}

/// Some objects, as blocks on the table.
fn on_table(objects: &[&SExpression], sections: &Sections) -> Result<Classic, Problem> {
    if let Some(list) = objects.iter().find(|object| object.word.is_empty()) {
        return Err(PddlError::NotName.at(list.span));
    }
    let layout = Layout::of_rows(Puzzle::Classic, objects.iter().map(|object| vec![name(object)]));
    Classic::from_layout(&layout).map_err(|error| {
        error.cause.at(match error.spot {
            Spot::Row(place) | Spot::Item(place, _) => objects[place].span,
            Spot::Whole => objects.last().unwrap_or(&sections.domain).span,
        })
    })
}

fn stacking<'a>(
    facts: &[&SExpression],
    blocks: &'a Classic,
    dialect: &Dialect,
) -> Result<Stacking<'a>, Problem> {
    let mut stacking = Stacking::new(blocks);
    for written in facts.iter().filter(|fact| fact.after(&dialect.empty_hand).is_none()) {
        stacking.state(fact(written, blocks, dialect)?).map_err(|error| error.at(written.span))?;
    }
    Ok(stacking)
}

/// A fact whose predicate is known to be `on`, `clear` or that of the table.
fn fact(written: &SExpression, blocks: &Classic, dialect: &Dialect) -> Result<Fact, Problem> {
    let block = |object: &SExpression| -> Result<Piece, Problem> {
        blocks
            .find(&name(object))
            .ok_or_else(|| PddlError::UnknownObject { name: clip(object.word) }.at(object.span))
    };
    match &written.items[..] {
        [on, upper, lower] if on.is(&dialect.on) => Ok(Fact::On(block(upper)?, block(lower)?)),
        [on, ..] if on.is(&dialect.on) => {
            Err(PddlError::Arity { predicate: clip(on.word), blocks: 2 }.at(written.span))
        }
        [clear, only] if clear.is(&dialect.clear) => block(only).map(Fact::Clear),
        [_, only] => block(only).map(Fact::OnTable),
        _ => {
            Err(PddlError::Arity { predicate: clip(written.items[0].word), blocks: 1 }
                .at(written.span))
        }
    }
}

/// The problem of a start that leaves something unsaid about a block, at that block's name.
fn incomplete(
    lacking: Fact,
    blocks: &Classic,
    objects: &[&SExpression],
    sections: &Sections,
) -> Problem {
    let (Fact::On(block, _) | Fact::OnTable(block) | Fact::Clear(block)) = lacking;
    let object = objects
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
