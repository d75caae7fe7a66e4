//! The forms of move.

use std::fmt;
use std::sync::Arc;

use super::{Label, Piece, StackMoveError, operand};
use crate::text::{Backticked, Locale, Phrase, Series, clip};

/// Whether a block travels alone or with all above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verb {
    /// The blocks above it go home first.
    Move,
    /// The blocks above it come along.
    Pile,
}

/// Where a block lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// Directly on the target, whose blocks go home first.
    Onto,
    /// On top of the target's pile.
    Over,
}

/// A move's words without its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    /// One of UVa 101's four commands.
    Block(Verb, Place),
    /// `move A to B`.
    Peg,
    /// `do NAME(…)`, with the index of that action in its puzzle.
    Action(u16),
}

impl Form {
    /// `move A onto B`.
    pub const ONTO: Self = Self::Block(Verb::Move, Place::Onto);

    /// The four block commands, in UVa 101's order.
    pub const BLOCKS: [Self; 4] = [
        Self::ONTO,
        Self::Block(Verb::Move, Place::Over),
        Self::Block(Verb::Pile, Place::Onto),
        Self::Block(Verb::Pile, Place::Over),
    ];

    /// The word before the first number and the word between the two.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Peg => ("move", "to"),
            Self::Action(_) => ("do", ""),
            Self::Block(verb, place) => (
                if verb == Verb::Move { "move" } else { "pile" },
                if place == Place::Onto { "onto" } else { "over" },
            ),
        }
    }
}

impl Phrase for Form {
    fn say(&self, _: Locale) -> String {
        let (verb, place) = self.words();
        format!("{verb} {place}")
    }
}

/// A set of block commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveForms([bool; 4]);

impl MoveForms {
    pub const ALL: Self = Self([true; 4]);

    /// The commands that `wanted` picks.
    pub fn such_that(wanted: impl Fn(Form) -> bool) -> Self {
        Self(Form::BLOCKS.map(wanted))
    }

    /// Whether `form` may be played. Moves between pegs always may.
    pub fn permit(self, form: Form) -> bool {
        form == Form::Peg || self.iter().any(|member| member == form)
    }

    pub fn iter(self) -> impl Iterator<Item = Form> {
        Form::BLOCKS.into_iter().zip(self.0).filter_map(|(form, member)| member.then_some(form))
    }
}

impl Phrase for MoveForms {
    fn say(&self, locale: Locale) -> String {
        Series::all(self.iter().map(Backticked)).say(locale)
    }
}

/// A move. Its operands are blocks, or pegs counted from 0. An action's arguments share their bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub form: Form,
    /// The block that moves, or the peg that gives.
    pub source: u32,
    /// The block that it goes to, or the peg that takes.
    pub target: u32,
}

impl Move {
    /// The move from one peg to another.
    pub fn between(source: usize, target: usize) -> Self {
        Self { form: Form::Peg, source: source as u32, target: target as u32 }
    }

    /// The move that plays the action at `index` of a puzzle.
    pub fn action(index: usize, arguments: &[i64]) -> Result<Self, StackMoveError> {
        let mut packed = 0;
        for (place, &argument) in arguments.iter().enumerate() {
            let bits = Self::argument_bits(arguments.len());
            let most = i64::MAX >> (u64::BITS - bits);
            if !(-most..=most).contains(&argument) {
                let parameters = arguments.len();
                return Err(StackMoveError::HugeArgument { argument, parameters, most });
            }
            packed |= (argument as u64) << (u64::BITS - bits) >> (place as u32 * bits);
        }
        let (source, target) = ((packed >> 32) as u32, packed as u32);
        Ok(Self { form: Form::Action(index as u16), source, target })
    }

    /// The arguments of an action that has `count` parameters. Those of `move` are its stacks' numbers.
    #[inline]
    pub fn arguments(self, count: usize) -> impl Iterator<Item = i64> {
        let (source, target) = self.numbers();
        let packed = u64::from(source) << 32 | u64::from(target);
        let bits = Self::argument_bits(count);
        (0..count as u32).map(move |place| (packed << (place * bits)) as i64 >> (u64::BITS - bits))
    }

    /// The bits that each of `count` arguments gets. A division is slow, so the usual counts avoid it.
    #[inline]
    fn argument_bits(count: usize) -> u32 {
        if count <= 2 { u64::BITS >> (count / 2) } else { u64::BITS / count as u32 }
    }

    /// A classic block goes onto another, or else onto the table.
    pub fn lift(block: Piece, support: Option<Piece>) -> Self {
        Self { form: Form::ONTO, source: block, target: support.unwrap_or(block) }
    }

    /// The classic block that this one goes onto, unless it goes onto the table.
    pub fn landing(self) -> Option<Piece> {
        (self.target != self.source).then_some(self.target)
    }

    /// The two numbers as a user writes them.
    pub fn numbers(self) -> (u32, u32) {
        let first = u32::from(self.form == Form::Peg);
        (self.source + first, self.target + first)
    }

    /// The move as it is written where blocks and pegs have numbers.
    pub fn numbered(self) -> WrittenMove {
        let (source, target) = self.numbers();
        let operands = [source, target].map(|number| Label::Number(number.into()));
        WrittenMove::Move { form: self.form, operands }
    }
}

/// A move as a user writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WrittenMove {
    Move {
        /// The move's words, such as `pile` and `over`.
        form: Form,
        /// What moves or gives, and where to.
        operands: [Label; 2],
    },
    /// `do flip(3)`.
    Action { name: Arc<str>, arguments: Vec<i64> },
}

/// Writes the move as a statement.
impl fmt::Display for WrittenMove {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move { form, operands } => {
                let (verb, place) = form.words();
                let [source, target] = operands.each_ref().map(operand);
                write!(formatter, "{verb} {source} {place} {target}")
            }
            Self::Action { name, arguments } if arguments.is_empty() => {
                write!(formatter, "do {name}")
            }
            Self::Action { name, arguments } => {
                let arguments: Vec<String> = arguments.iter().map(i64::to_string).collect();
                write!(formatter, "do {name}({})", arguments.join(", "))
            }
        }
    }
}

impl Phrase for WrittenMove {
    fn say(&self, locale: Locale) -> String {
        clip(&self.to_string()).say(locale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_action_keeps_every_argument_that_fits() {
        for count in 0..=crate::limits::ACTION_PARAMETERS {
            let most = i64::MAX >> (64 - 64 / count.max(1));
            let mut arguments: Vec<i64> =
                [most, -most, -1, 0].into_iter().cycle().take(count).collect();
            let packed = Move::action(7, &arguments).unwrap();
            assert_eq!(packed.arguments(count).collect::<Vec<_>>(), arguments);
            if let Some(last) = arguments.last_mut() {
                *last = -most - 1;
                assert!(Move::action(7, &arguments).is_err());
            }
        }
        assert_eq!(Move::between(0, 999).arguments(2).collect::<Vec<_>>(), [1, 1000]);
    }
}
