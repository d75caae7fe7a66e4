//! Reads a domain for its names. Its actions and predicates are known by what they do.

use std::collections::BTreeSet;

use super::PddlError;
use super::dialect::{ActionName, ArmActions, Dialect};
use super::lists::Lisp;
use super::sections::{conjuncts, typed};
use crate::diagnostic::{Locate, Problem};
use crate::text::clip;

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
    name: &'a Lisp<'a>,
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
pub fn dialect(parts: &[Lisp]) -> Result<Dialect, Problem> {
    let actions = parts
        .iter()
        .filter_map(|part| part.after(":action").or_else(|| part.after(":durative-action")));
    let actions = actions.filter_map(<[Lisp]>::split_first).map(|(name, body)| {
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
    fn read(name: &'a Lisp<'a>, body: &'a [Lisp<'a>]) -> Option<Self> {
        let part = |key| body.windows(2).find(|pair| pair[0].is(key)).map(|pair| &pair[1]);
        let parameters = typed(part(":parameters")?.items.iter());
        let atom = |fact: &Lisp| -> Option<Atom> {
            let (predicate, arguments) = fact.items.split_first()?;
            let place =
                |argument: &Lisp| parameters.iter().position(|(own, _)| own.is(argument.word));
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
