//! Reads a domain for the words in which it spells the blocks world. Its actions and predicates are
//! known by what they do.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::PddlError;
use super::lists::SExpression;
use super::sections::{conjuncts, typed};
use crate::diagnostic::{Locate, Problem};
use crate::engine::{Classic, Move};
use crate::text::clip;

/// The predicates that a start or a goal may use, and the actions of a plan.
#[derive(Clone)]
pub struct Dialect {
    pub on: String,
    pub clear: String,
    pub on_table: String,
    pub empty_hand: String,
    pub actions: ArmActions,
}

/// The four actions of the blocks world.
#[derive(Clone)]
pub struct ArmActions {
    pub pick_up: ActionName,
    pub put_down: ActionName,
    pub stack: ActionName,
    pub unstack: ActionName,
}

/// How an action is written.
#[derive(Clone)]
pub struct ActionName {
    pub name: String,
    /// Whether the lower block is its first argument.
    pub is_reversed: bool,
}

impl Dialect {
    /// The dialects of the planning contests of 2000 and 2023, for a problem that comes without its domain.
    pub fn of_contests() -> [Self; 2] {
        let action = |name: &str| ActionName { name: name.to_owned(), is_reversed: false };
        [
            ["handempty", "ontable", "pick-up", "put-down"],
            ["arm-empty", "on-table", "pickup", "putdown"],
        ]
        .map(|[empty_hand, on_table, pick_up, put_down]| Self {
            on: "on".to_owned(),
            clear: "clear".to_owned(),
            on_table: on_table.to_owned(),
            empty_hand: empty_hand.to_owned(),
            actions: ArmActions {
                pick_up: action(pick_up),
                put_down: action(put_down),
                stack: action("stack"),
                unstack: action("unstack"),
            },
        })
    }

    /// All that a start or a goal may say.
    pub fn predicates(&self) -> [&str; 4] {
        [&self.on, &self.clear, &self.on_table, &self.empty_hand]
    }

    /// Legal moves as a planner prints them: for each, a line to lift the block and one to drop it.
    pub fn plan(&self, start: &Classic, moves: &[Move]) -> String {
        let ArmActions { pick_up, put_down, stack, unstack } = &self.actions;
        let name = |block| start.name(block).text().to_ascii_lowercase();
        let mut supports: Vec<_> =
            (0..start.size() as u32).map(|block| start.support(block)).collect();
        let mut text = String::new();
        for next in moves {
            let block = name(next.source);
            let left = std::mem::replace(&mut supports[next.source as usize], next.landing());
            for (support, at_block, at_table) in
                [(left, unstack, pick_up), (next.landing(), stack, put_down)]
            {
                let _ = match support.map(name) {
                    Some(lower) if at_block.is_reversed => {
                        writeln!(text, "({} {lower} {block})", at_block.name)
                    }
                    Some(lower) => writeln!(text, "({} {block} {lower})", at_block.name),
                    None => writeln!(text, "({} {block})", at_table.name),
                };
            }
        }
        text
    }
}

/// A predicate in lower case, and the places of its arguments among an action's parameters.
type Atom = (String, Vec<usize>);

/// What an action needs, makes true and makes false.
#[derive(Clone, Default, PartialEq)]
struct Schema {
    needs: BTreeSet<Atom>,
    adds: BTreeSet<Atom>,
    deletes: BTreeSet<Atom>,
}

struct DomainAction<'a> {
    name: &'a SExpression<'a>,
    parameters: usize,
    schema: Schema,
}

/// A guess at which predicate is which.
struct Predicates<'a> {
    on: &'a str,
    clear: &'a str,
    on_table: &'a str,
    holding: &'a str,
    empty_hand: &'a str,
}

/// The dialect of a domain, whose `parts` follow its `define`. It must have the blocks world's four
/// actions and no other.
pub fn dialect(parts: &[SExpression]) -> Result<Dialect, Problem> {
    let actions = parts
        .iter()
        .filter_map(|part| part.after(":action").or_else(|| part.after(":durative-action")));
    let actions = actions.filter_map(<[SExpression]>::split_first).map(|(name, body)| {
        DomainAction::read(name, body)
            .ok_or_else(|| PddlError::OtherAction { action: clip(name.word) }.at(name.span))
    });
    let actions = actions.collect::<Result<Vec<_>, _>>()?;
    let domain = parts[0].items.last().unwrap_or(&parts[0]);
    let refusal = || PddlError::OtherActions { domain: clip(domain.word) }.at(domain.span);
    if actions.len() != 4 {
        return Err(refusal());
    }
    guesses(&actions).into_iter().find_map(|guess| guess.dialect(&actions)).ok_or_else(refusal)
}

impl<'a> DomainAction<'a> {
    /// None unless it is made of plain facts about one block or two.
    fn read(name: &'a SExpression<'a>, body: &'a [SExpression<'a>]) -> Option<Self> {
        let part = |key| body.windows(2).find(|pair| pair[0].is(key)).map(|pair| &pair[1]);
        let parameters = typed(part(":parameters")?.items.iter());
        let atom = |fact: &SExpression| -> Option<Atom> {
            let (predicate, arguments) = fact.items.split_first()?;
            let place = |argument: &SExpression| {
                parameters.iter().position(|(own, _)| own.is(argument.word))
            };
            Some((
                predicate.word.to_ascii_lowercase(),
                arguments.iter().map(place).collect::<Option<_>>()?,
            ))
        };
        let mut schema = Schema::default();
        for fact in conjuncts(part(":precondition")?) {
            // No plan puts a block on itself anyway.
            let is_distinct =
                matches!(fact.after("not"), Some([inner]) if inner.after("=").is_some());
            schema.needs.extend(if is_distinct { None } else { Some(atom(fact)?) });
        }
        for fact in
            conjuncts(part(":effect")?).into_iter().filter(|fact| fact.after("increase").is_none())
        {
            match fact.after("not") {
                Some(inner) => schema.deletes.insert(atom(inner.first()?)?),
                None => schema.adds.insert(atom(fact)?),
            };
        }
        (parameters.len() <= 2).then_some(Self { name, parameters: parameters.len(), schema })
    }
}

/// Each way to give the five predicates of some actions their parts.
fn guesses<'a>(actions: &'a [DomainAction]) -> Vec<Predicates<'a>> {
    let with_arguments = |count: usize| {
        let atoms =
            actions.iter().flat_map(|action| action.schema.needs.iter().chain(&action.schema.adds));
        let names =
            atoms.filter(|(_, arguments)| arguments.len() == count).map(|(name, _)| name.as_str());
        Vec::from_iter(names.collect::<BTreeSet<_>>())
    };
    let [none, one, two] = [0, 1, 2].map(with_arguments);
    let (&[empty_hand], &[a, b, c], &[on]) = (&none[..], &one[..], &two[..]) else {
        return Vec::new();
    };
    let orders = [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]];
    orders
        .map(|[clear, on_table, holding]| Predicates { on, clear, on_table, holding, empty_hand })
        .into()
}

impl Predicates<'_> {
    fn dialect(&self, actions: &[DomainAction]) -> Option<Dialect> {
        let actions =
            [false, true].into_iter().find_map(|stays_clear| self.actions(actions, stays_clear))?;
        Some(Dialect {
            on: self.on.to_owned(),
            clear: self.clear.to_owned(),
            on_table: self.on_table.to_owned(),
            empty_hand: self.empty_hand.to_owned(),
            actions,
        })
    }

    /// In some textbooks, the block in the hand `stays_clear`.
    fn actions(&self, actions: &[DomainAction], stays_clear: bool) -> Option<ArmActions> {
        let find = |lower: bool, is_lift: bool| {
            let orders: &[(usize, Option<usize>)] =
                if lower { &[(0, Some(1)), (1, Some(0))] } else { &[(0, None)] };
            orders.iter().find_map(|&(block, lower)| {
                let wanted = self.schemas(block, lower, is_lift, stays_clear);
                let parameters = 1 + usize::from(lower.is_some());
                let action = actions
                    .iter()
                    .find(|own| own.parameters == parameters && wanted.contains(&own.schema))?;
                Some(ActionName {
                    name: action.name.word.to_ascii_lowercase(),
                    is_reversed: block == 1,
                })
            })
        };
        Some(ArmActions {
            pick_up: find(false, true)?,
            put_down: find(false, false)?,
            unstack: find(true, true)?,
            stack: find(true, false)?,
        })
    }

    /// The ways to write the lift of `block` from `lower` or else the table, or its drop there.
    fn schemas(
        &self,
        block: usize,
        lower: Option<usize>,
        is_lift: bool,
        stays_clear: bool,
    ) -> Vec<Schema> {
        let atom = |name: &str, arguments: &[usize]| (name.to_owned(), arguments.to_vec());
        let resting = lower
            .map_or_else(|| atom(self.on_table, &[block]), |lower| atom(self.on, &[block, lower]));
        let at_rest = BTreeSet::from([resting, atom(self.empty_hand, &[])]);
        let with_clear: BTreeSet<_> =
            at_rest.iter().cloned().chain([atom(self.clear, &[block])]).collect();
        let uncovered = lower.map(|lower| atom(self.clear, &[lower]));
        let lifted: BTreeSet<_> =
            uncovered.into_iter().chain([atom(self.holding, &[block])]).collect();
        let dropping = |adds| Schema { needs: lifted.clone(), adds, deletes: lifted.clone() };
        match (is_lift, stays_clear) {
            (true, true) => vec![Schema { needs: with_clear, adds: lifted, deletes: at_rest }],
            (true, false) => {
                vec![Schema { needs: with_clear.clone(), adds: lifted, deletes: with_clear }]
            }
            (false, true) => vec![dropping(with_clear), dropping(at_rest)],
            (false, false) => vec![dropping(with_clear)],
        }
    }
}
