//! The machine's instructions. Each names the slots of its operands, so there is no value stack.

use std::ops::Range;

use crate::engine::Form;
use crate::syntax::tree::{Arithmetic, Comparison};
use crate::vocabulary::{Function, GeneralFunction, Mutator};

/// Where a value lives: among the globals and constants at the bottom of the stack, or in the
/// running procedure's frame. One packed word, so that finding an operand takes no branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(u32);

impl Slot {
    const IN_FRAME: u32 = 1 << 31;
    const TEMPORARY: u32 = 1 << 30;

    pub fn global(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn local(index: usize) -> Self {
        Self(index as u32 | Self::IN_FRAME)
    }

    /// A local that is read once. Reading empties it, so a list is not left shared and then
    /// copied by the next change to it.
    pub fn temporary(index: usize) -> Self {
        Self(index as u32 | Self::IN_FRAME | Self::TEMPORARY)
    }

    /// This slot, for a read that leaves the value there.
    pub fn kept(self) -> Self {
        Self(self.0 & !Self::TEMPORARY)
    }

    pub fn is_global(self) -> bool {
        self.0 & Self::IN_FRAME == 0
    }

    #[inline(always)]
    pub fn is_temporary(self) -> bool {
        self.0 & Self::TEMPORARY != 0
    }

    /// Its place on the stack, for a frame that starts at `base`.
    #[inline(always)]
    pub fn address(self, base: usize) -> usize {
        (self.0 & (Self::TEMPORARY - 1)) as usize + (base & (self.0 as i32 >> 31) as usize)
    }
}

/// Consecutive temporaries.
#[derive(Clone, Copy, Debug)]
pub struct SlotRun {
    pub first: Slot,
    pub count: u32,
}

impl SlotRun {
    pub fn slots(self) -> impl Iterator<Item = Slot> {
        (self.first.0..self.first.0 + self.count).map(Slot)
    }

    #[inline(always)]
    pub fn addresses(self, base: usize) -> Range<usize> {
        self.first.address(base)..self.first.address(base) + self.count as usize
    }
}

/// The slots of `to = left operator right`.
#[derive(Clone, Copy, Debug)]
pub struct Triple {
    pub to: Slot,
    pub left: Slot,
    pub right: Slot,
}

/// The parts of `to = left operator number`.
#[derive(Clone, Copy, Debug)]
pub struct WithNumber {
    pub to: Slot,
    pub left: Slot,
    pub number: i32,
}

/// The parts of a division by a positive constant, which is one of the program's `divisors`.
#[derive(Clone, Copy, Debug)]
pub struct WithDivisor {
    pub to: Slot,
    pub left: Slot,
    pub divisor: u32,
}

/// When to jump: if `comparison` comes out as `when`.
#[derive(Clone, Copy, Debug)]
pub struct Test {
    pub comparison: Comparison,
    pub when: bool,
    /// A bit each for less, equal and greater, so that two numbers are tested without a branch.
    orderings: u8,
}

impl Test {
    pub fn new(comparison: Comparison, when: bool) -> Self {
        let holds = match comparison {
            Comparison::Less => 0b001,
            Comparison::Equal => 0b010,
            Comparison::AtMost => 0b011,
            Comparison::Greater => 0b100,
            Comparison::Unequal => 0b101,
            Comparison::AtLeast => 0b110,
            Comparison::In | Comparison::NotIn => 0,
        };
        Self { comparison, when, orderings: if when { holds } else { !holds } }
    }

    /// Whether it is about order or equality, and so suits two numbers.
    pub fn is_ordering(self) -> bool {
        !matches!(self.comparison, Comparison::In | Comparison::NotIn)
    }

    #[inline(always)]
    pub fn passes(self, left: i64, right: i64) -> bool {
        self.orderings >> (u8::from(left >= right) + u8::from(left > right)) & 1 == 1
    }
}

/// A place in the code. While compiling, a label's number.
pub type Target = u32;

/// The end of a loop's pass: its state, where its body starts, and the steps that a pass costs.
#[derive(Clone, Copy, Debug)]
pub struct LoopPass {
    pub state: Slot,
    pub body: Target,
    pub steps: u32,
}

/// What is wanted of a list, or of an item of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Value,
    Length,
    /// Nothing: the argument of `keys` is only checked, and stays in its slot. `for` and `in` can use
    /// the map itself.
    Argument,
}

#[derive(Clone, Copy, Debug)]
pub enum Instruction {
    Copy {
        to: Slot,
        from: Slot,
    },
    /// Lets go of values that can no longer be reached.
    Clear(SlotRun),
    // One instruction for each operator saves a second dispatch on the hottest path.
    Add(Triple),
    Subtract(Triple),
    Multiply(Triple),
    Divide(Triple),
    Remainder(Triple),
    AddNumber(WithNumber),
    SubtractNumber(WithNumber),
    DivideByNumber(WithDivisor),
    RemainderByNumber(WithDivisor),
    Negate {
        to: Slot,
        from: Slot,
    },
    Index(Triple),
    /// `left[right + offset]`. `operator` is how the offset is written.
    IndexNear {
        slots: Triple,
        operator: Arithmetic,
        offset: i32,
    },
    /// `get(left, right, otherwise)`, without copying the arguments.
    Get {
        slots: Triple,
        otherwise: Slot,
    },
    /// `left[right][column]`, without taking a share of the row.
    IndexTwice {
        slots: Triple,
        column: Slot,
    },
    /// Leaves a list of the items in the first of their slots.
    List(SlotRun),
    /// Leaves a map in the first of the slots, which hold its keys and values by turns.
    Map(SlotRun),
    /// Fills `to` with the items of a list, which must be just so many.
    Unpack {
        from: Slot,
        to: SlotRun,
    },
    /// `variable[path…] operator= value`. A path of one index may be any slot.
    Store {
        variable: Slot,
        path: Slot,
        depth: u8,
        operator: Option<Arithmetic>,
        value: Slot,
    },
    /// `mutator(variable[path…], …)`. The first `depth` of the `arguments` are the path, and the
    /// result replaces the first.
    Mutate {
        mutator: Mutator,
        variable: Slot,
        depth: u8,
        arguments: SlotRun,
    },
    /// Adds an item to the list that a comprehension is making.
    Append {
        list: Slot,
        item: Slot,
    },
    /// Moves `variable[path…]` into the slot of a `ref` parameter, for the call that follows.
    Lend {
        variable: Slot,
        path: SlotRun,
        parameter: Slot,
    },
    /// Moves the values of `ref` parameters back to their variables. A procedure does that for its
    /// caller, but a test does it itself after a call of the answer.
    GiveBack {
        to_caller: bool,
    },
    /// Comes before a procedure changes a global, which must be set and not read-only.
    WillChange(Slot),
    Jump(Target),
    JumpIf {
        condition: Slot,
        when: bool,
        target: Target,
    },
    JumpIfCompared {
        test: Test,
        left: Slot,
        right: Slot,
        target: Target,
    },
    JumpIfComparedToNumber {
        test: Test,
        left: Slot,
        number: i32,
        target: Target,
    },
    JumpIfIn {
        test: Test,
        left: Slot,
        right: Slot,
        target: Target,
    },
    /// Notes the steps used so far, to tell later which loop did not end.
    EnterLoop {
        clock: Slot,
    },
    /// Checks a range's first value, last value and step.
    CheckRange {
        state: Slot,
    },
    /// Makes sure that there is a list, a string or a map to walk.
    CheckSequence {
        state: Slot,
    },
    Spend(u32),
    NextTime(LoopPass),
    NextNumber(LoopPass),
    NextItem(LoopPass),
    /// The arguments become the first slots of the new frame, and the result replaces the first.
    Call {
        procedure: ProcedureId,
        arguments: SlotRun,
        needs_value: bool,
    },
    /// Only the frame's first `in_use` slots can still hold a list, a map or a string.
    Return {
        result: Option<Slot>,
        in_use: u32,
    },
    /// A function that needs only its arguments. The result replaces the first.
    Compute {
        function: GeneralFunction,
        arguments: SlotRun,
    },
    /// `len` of a variable, without taking a share of it.
    Length {
        to: Slot,
        variable: Slot,
    },
    /// Where a run may be stopped. Only code that is compiled to be debugged has any.
    Halt,
    /// An `expect` of a puzzle has failed. What follows works out its message, if that is wanted.
    Refuse,
    Move {
        form: Form,
        source: Slot,
        target: Slot,
        /// Which of the two are bare words, which only a classic board takes for names.
        are_words: [bool; 2],
    },
    Function {
        function: Function,
        arguments: SlotRun,
    },
    /// Reads a part of the list that `function` gives, without making that list. The last `depth` of
    /// the `arguments` are indices into it, and the result replaces the first.
    Select {
        function: Function,
        depth: u8,
        part: Part,
        arguments: SlotRun,
    },
    Operation {
        operation: u32,
        arguments: SlotRun,
    },
    /// Calls a procedure that an exercise asks of its answer. The result goes in the slot before the
    /// arguments.
    Ask {
        question: u32,
        arguments: SlotRun,
    },
}

impl Instruction {
    pub fn arithmetic(operator: Arithmetic, slots: Triple) -> Self {
        match operator {
            Arithmetic::Add => Self::Add(slots),
            Arithmetic::Subtract => Self::Subtract(slots),
            Arithmetic::Multiply => Self::Multiply(slots),
            Arithmetic::Divide => Self::Divide(slots),
            Arithmetic::Remainder => Self::Remainder(slots),
        }
    }

    pub fn jump_if_compared(test: Test, left: Slot, right: Slot, target: Target) -> Self {
        if test.is_ordering() {
            Self::JumpIfCompared { test, left, right, target }
        } else {
            Self::JumpIfIn { test, left, right, target }
        }
    }

    pub fn target_mut(&mut self) -> Option<&mut Target> {
        match self {
            Self::Jump(target)
            | Self::JumpIf { target, .. }
            | Self::JumpIfCompared { target, .. }
            | Self::JumpIfComparedToNumber { target, .. }
            | Self::JumpIfIn { target, .. } => Some(target),
            Self::NextTime(pass) | Self::NextNumber(pass) | Self::NextItem(pass) => {
                Some(&mut pass.body)
            }
            _ => None,
        }
    }
}

/// Names a compiled procedure of a scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ProcedureId(pub(super) u32);
