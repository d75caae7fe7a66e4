//! The built-in functions.

use std::ops::RangeInclusive;

use strum::{EnumMessage, EnumProperty, VariantArray};

use crate::engine::Puzzle;

/// A built-in function. Each one's doc comment is its help.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::EnumString,
    strum::IntoStaticStr,
    EnumMessage,
    EnumProperty,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Function {
    /// Whether the goal holds
    #[strum(props(usage = "solved()", example = "print solved()"))]
    Solved,
    /// How many moves have been played
    #[strum(props(usage = "moves()", example = "print moves()"))]
    Moves,
    /// Every row, as a list of lists
    #[strum(props(usage = "rows()", example = "print rows()[0]"))]
    Rows,
    /// The row at peg or position p, bottom to top
    #[strum(props(usage = "row(p)", example = "print row(1)"))]
    Row,
    /// How many items row p has
    #[strum(props(usage = "height(p)", example = "print height(1)"))]
    Height,
    /// The top item of row p
    #[strum(props(usage = "top(p)", example = "print top(1)"))]
    Top,
    /// How many pegs there are
    #[strum(props(usage = "pegs()", example = "print pegs()"))]
    Pegs,
    /// How many balls a peg holds
    #[strum(props(usage = "capacity()", example = "print capacity()"))]
    Capacity,
    /// How many more balls peg p takes
    #[strum(props(usage = "room(p)", example = "print room(3)"))]
    Room,
    /// The colours in order, numbers first
    #[strum(props(usage = "colors()", example = "print colors()"))]
    Colors,
    /// The same as `colors()`
    #[strum(props(usage = "colours()", example = "print colours()"))]
    Colours,
    /// How many balls of that colour peg p has
    #[strum(props(usage = "count(p, colour)", example = "print count(1, 2)"))]
    Count,
    /// How many blocks there are
    #[strum(props(usage = "size()", example = "print size()"))]
    Size,
    /// The position whose pile holds block b
    #[strum(props(usage = "position(b)", example = "print position(3)"))]
    Position,
    /// The blocks above b, bottom to top
    #[strum(props(usage = "above(b)", example = "print above(3)"))]
    Above,
    /// The blocks below b, bottom to top
    #[strum(props(usage = "below(b)", example = "print below(3)"))]
    Below,
    /// The length of a list or a string
    #[strum(props(usage = "len(xs)", example = "print len([4, 5])"))]
    Len,
    /// The number without its sign
    #[strum(props(usage = "abs(n)", example = "print abs(-3)"))]
    Abs,
    /// The value as a string
    #[strum(props(usage = "str(value)", example = r#"print "peg " + str(1)"#))]
    Str,
    /// The least of a list, or of several values
    #[strum(props(usage = "min(xs)", example = "print min(3, 1, 2)"))]
    Min,
    /// The greatest of a list, or of several values
    #[strum(props(usage = "max(xs)", example = "print max([3, 1, 2])"))]
    Max,
    /// The list in order
    #[strum(props(usage = "sorted(xs)", example = "print sorted([3, 1, 2])"))]
    Sorted,
    /// The list or string backwards
    #[strum(props(usage = "reversed(xs)", example = "print reversed([1, 2])"))]
    Reversed,
    /// Takes the last item off the variable and returns it
    #[strum(props(usage = "pop(xs)", example = "let xs = [1, 2]; print pop(xs)"))]
    Pop,
    /// The items from one index up to, but without, another
    #[strum(props(usage = "slice(xs, from, until)", example = "print slice([4, 5, 6], 0, 2)"))]
    Slice,
    /// A random number, both ends included
    #[strum(props(usage = "random(low, high)", example = "print random(1, 6)"))]
    Random,
    /// The list in a random order
    #[strum(props(usage = "shuffled(xs)", example = "print shuffled([1, 2, 3])"))]
    Shuffled,
}

impl Function {
    /// Every function.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The function called `name`.
    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    /// What scripts call it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// A call with its parameters named.
    pub fn usage(self) -> &'static str {
        self.get_str("usage").unwrap_or_default()
    }

    /// What it gives.
    pub fn summary(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }

    /// A script that shows it in use.
    pub fn example(self) -> &'static str {
        self.get_str("example").unwrap_or_default()
    }

    /// How many arguments it takes.
    pub fn arity(self) -> RangeInclusive<usize> {
        let usage = self.usage();
        let named = if usage.ends_with("()") { 0 } else { usage.split(',').count() };
        match self {
            Self::Min | Self::Max => 1..=usize::MAX,
            _ => named..=named,
        }
    }

    /// Whether it looks at the board.
    pub fn reads_board(self) -> bool {
        use Function::*;
        matches!(self, Solved | Moves | Rows | Row | Height | Top) || self.puzzle().is_some()
    }

    /// The one puzzle that it is for.
    pub fn puzzle(self) -> Option<Puzzle> {
        use Function::*;
        match self {
            Pegs | Capacity | Room | Colors | Colours | Count => Some(Puzzle::Balls),
            Size | Position | Above | Below => Some(Puzzle::Blocks),
            _ => None,
        }
    }

    /// The function to use for one that other languages have.
    pub fn instead_of(name: &str) -> Option<&'static str> {
        Some(match name {
            "range" => "count with `for i in 0 to n - 1 { … }`; both ends are included",
            "length" => "write `len(xs)`",
            "append" | "push" | "push_back" => "write `xs += [item]`",
            "sort" => "write `xs = sorted(xs)`",
            "reverse" => "write `xs = reversed(xs)`",
            "rand" | "randint" => "write `random(low, high)`",
            "input" | "scanf" => "a script reads no input; `load \"FILE\"` sets up a judge's board",
            _ => return None,
        })
    }
}
