//! The machine's instructions. Each names the slots of its operands, so there is no value stack.

use std::ops::Range;

use crate::engine::Form;
use crate::syntax::tree::{Arithmetic, Comparison};
use crate::vocabulary::{Function, GeneralFunction, Mutator};

/// Where a value lives on the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot {
    kind: SlotKind,
    index: u32,
}

/// Each is a mask for the frame's base, so that finding an operand takes no branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u32)]
enum SlotKind {
    /// Among the globals and constants, at the bottom of the stack.
    Global = 0,
    /// In the running procedure's frame.
    Local = u32::MAX >> 1,
    Temporary = u32::MAX,
}

impl Slot {
    pub const fn global(index: usize) -> Self {
        Self { kind: SlotKind::Global, index: index as u32 }
    }

    pub fn local(index: usize) -> Self {
        Self { kind: SlotKind::Local, index: index as u32 }
    }

    /// A local that is read once. Reading empties it, so a list is not left shared and then
    /// copied by the next change to it.
    pub fn temporary(index: usize) -> Self {
        Self { kind: SlotKind::Temporary, index: index as u32 }
    }

    /// This slot, for a read that leaves the value there.
    pub fn kept(self) -> Self {
        Self { kind: self.kind.min(SlotKind::Local), ..self }
    }

    /// The slot so many further on.
    fn after(self, count: u32) -> Self {
        Self { index: self.index + count, ..self }
    }

    pub fn is_global(self) -> bool {
        self.kind == SlotKind::Global
    }

    #[inline(always)]
    pub fn is_temporary(self) -> bool {
        self.kind == SlotKind::Temporary
    }

    /// Its place on the stack, for a frame that starts at `base`. The limit on memory keeps that within 31 bits.
    #[inline(always)]
    pub fn address(self, base: usize) -> usize {
        (self.index + (base as u32 & self.kind as u32)) as usize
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
        (0..self.count).map(move |offset| self.first.after(offset))
    }

    /// The first `count` slots, and the rest.
    pub fn split_at(self, count: u32) -> (Self, Self) {
        (Self { count, ..self }, Self { first: self.first.after(count), count: self.count - count })
    }

    #[inline(always)]
    pub fn addresses(self, base: usize) -> Range<usize> {
        self.first.address(base)..self.first.address(base) + self.count as usize
    }
}

/// The indices of `variable[…][…]`. All but the last are in consecutive slots, so one or two may be anywhere.
#[derive(Clone, Copy, Debug)]
pub struct Path {
    pub first: Slot,
    pub last: Slot,
    pub depth: u8,
}

impl Path {
    /// No index at all.
    pub const EMPTY: Self = Self { first: Slot::global(0), last: Slot::global(0), depth: 0 };

    pub fn slots(self) -> impl Iterator<Item = Slot> {
        let outer = SlotRun { first: self.first, count: self.depth.saturating_sub(1).into() };
        outer.slots().chain((self.depth > 0).then_some(self.last))
    }

    /// This path, for a use that leaves the indices there.
    pub fn kept(self) -> Self {
        Self { first: self.first.kept(), last: self.last.kept(), ..self }
    }
}

impl From<SlotRun> for Path {
    fn from(SlotRun { first, count }: SlotRun) -> Self {
        Self { first, last: first.after(count.saturating_sub(1)), depth: count as u8 }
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

/// A jump that is taken if `left comparison right` comes out as `when`.
#[derive(Clone, Copy, Debug)]
pub struct Branch {
    pub left: Slot,
    pub right: Slot,
    pub comparison: Comparison,
    pub when: bool,
    pub target: Target,
}

/// A place in the code. While compiling, a label's number.
pub type Target = u32;

/// The end of a loop's pass.
#[derive(Clone, Copy, Debug)]
pub struct LoopPass {
    pub state: Slot,
    pub body: Target,
    /// What a pass costs.
    pub steps: u32,
    /// The variables of its body, whose values it lets go of.
    pub locals: SlotRun,
}

/// What a caller does with the value of a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ResultUse {
    Needs,
    /// It needs a list of so many items, which its next instruction unpacks from the list's own slot on.
    Unpacks(u32),
    /// It shows the value, if there is one.
    Echoes,
    Drops,
}

impl ResultUse {
    pub fn needs_value(self) -> bool {
        matches!(self, Self::Needs | Self::Unpacks(_))
    }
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

/// Its tag is a plain byte, and not folded into a field, so that dispatch need not decode it.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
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
        operator: Arithmetic,
        slots: Triple,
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
    List {
        to: Slot,
        items: SlotRun,
    },
    /// The `items` are its keys and values by turns.
    Map {
        to: Slot,
        items: SlotRun,
    },
    /// Fills `to` with the items of a list, which must be just so many.
    Unpack {
        from: Slot,
        to: SlotRun,
    },
    /// `variable[path…] operator= value`.
    Store {
        operator: Option<Arithmetic>,
        variable: Slot,
        path: Path,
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
    /// `variable[path…] += [item]`, without making that list of one.
    Append {
        variable: Slot,
        path: Path,
        item: Slot,
    },
    /// Moves `variable[path…]` into the slot of a `ref` parameter, for the call that follows.
    Lend {
        variable: Slot,
        path: SlotRun,
        parameter: Slot,
    },
    /// Gives the values of `ref` parameters back to their variables, after a test's call of the answer.
    GiveBack,
    /// Comes before a procedure changes a global, which must be set and not read-only.
    WillChange(Slot),
    Jump(Target),
    JumpIf {
        condition: Slot,
        when: bool,
        target: Target,
    },
    // Each of these is named for what two numbers must be for the jump to be taken.
    JumpIfLess(Branch),
    JumpIfAtMost(Branch),
    JumpIfGreater(Branch),
    JumpIfAtLeast(Branch),
    JumpIfEqual(Branch),
    JumpIfUnequal(Branch),
    /// A branch on `in` or `not in`.
    JumpIfIn(Branch),
    /// Notes the steps used so far, to tell later which loop did not end, and goes to the loop's test.
    EnterLoop {
        clock: Slot,
        test: Target,
    },
    /// Checks a range's first value and last value, and fills in its step.
    StartRange {
        state: Slot,
        step: Slot,
    },
    /// Fills the state of a loop that walks a list, a string or a map.
    StartWalk {
        state: Slot,
        whole: Slot,
    },
    /// Ends a pass of a `while` loop, whose condition follows.
    NextTest(LoopPass),
    NextTime(LoopPass),
    NextNumber(LoopPass),
    NextItem(LoopPass),
    /// The arguments become the first slots of the new frame, and the result replaces the first.
    Call {
        procedure: ProcedureId,
        arguments: SlotRun,
        result: ResultUse,
    },
    /// Returns several values, if the caller unpacks them into as many names. For any other caller, it puts
    /// their list in the first of their slots, for the `Return` that follows.
    ReturnItems(SlotRun),
    Return {
        result: Option<Slot>,
        /// Only so many of the frame's first slots can still hold a list, a map or a string.
        in_use: u32,
        /// Whether there are `ref` parameters, whose values go back to their variables.
        has_refs: bool,
    },
    /// A function that needs only its arguments. The result replaces the first.
    Compute {
        function: GeneralFunction,
        arguments: SlotRun,
    },
    /// `len`, without taking a share of its argument.
    Length {
        to: Slot,
        whole: Slot,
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
    /// Its address, which tells it from any other and is quicker to get than its place.
    #[inline(always)]
    pub fn identity(&self) -> usize {
        std::ptr::from_ref(self).addr()
    }

    pub fn arithmetic(operator: Arithmetic, slots: Triple) -> Self {
        match operator {
            Arithmetic::Add => Self::Add(slots),
            Arithmetic::Subtract => Self::Subtract(slots),
            Arithmetic::Multiply => Self::Multiply(slots),
            Arithmetic::Divide => Self::Divide(slots),
            Arithmetic::Remainder => Self::Remainder(slots),
        }
    }

    pub fn branch(branch: Branch) -> Self {
        use Comparison::{AtLeast, AtMost, Equal, Greater, In, Less, NotIn, Unequal};
        match (branch.comparison, branch.when) {
            (Less, true) | (AtLeast, false) => Self::JumpIfLess(branch),
            (AtMost, true) | (Greater, false) => Self::JumpIfAtMost(branch),
            (Greater, true) | (AtMost, false) => Self::JumpIfGreater(branch),
            (AtLeast, true) | (Less, false) => Self::JumpIfAtLeast(branch),
            (Equal, true) | (Unequal, false) => Self::JumpIfEqual(branch),
            (Unequal, true) | (Equal, false) => Self::JumpIfUnequal(branch),
            (In | NotIn, _) => Self::JumpIfIn(branch),
        }
    }

    /// The built-in function of the board or of the run that it calls.
    pub fn function(&self) -> Option<Function> {
        match *self {
            Self::Function { function, .. } | Self::Select { function, .. } => Some(function),
            _ => None,
        }
    }

    pub fn target_mut(&mut self) -> Option<&mut Target> {
        match self {
            Self::Jump(target)
            | Self::EnterLoop { test: target, .. }
            | Self::JumpIf { target, .. } => Some(target),
            Self::JumpIfLess(branch)
            | Self::JumpIfAtMost(branch)
            | Self::JumpIfGreater(branch)
            | Self::JumpIfAtLeast(branch)
            | Self::JumpIfEqual(branch)
            | Self::JumpIfUnequal(branch)
            | Self::JumpIfIn(branch) => Some(&mut branch.target),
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
