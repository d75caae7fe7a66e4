//! Compiled code: instructions that name their operands' slots, and tables beside them.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use strength_reduce::StrengthReducedU64;

use crate::engine::Form;
use crate::source::Span;
use crate::syntax::tree::{Action, Arithmetic, Comparison, Role};
use crate::vocabulary::{Function, GeneralFunction, Taking};

/// Where a value lives: among the globals and constants at the bottom of the stack, or in the
/// running procedure's frame. One packed word, so that finding an operand takes no branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// The same place, for a read that leaves the value there.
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
    /// The same for a map, whose keys and values stand by turns.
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
    /// Leaves what is taken in the first slot of the path. A key to remove is the path's last.
    Take {
        taking: Taking,
        variable: Slot,
        path: SlotRun,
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
    /// Makes sure that there is a list to walk.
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
    /// Where a run may be stopped. Only code that is compiled to be watched has any.
    Halt,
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
    Order {
        order: u32,
        arguments: SlotRun,
    },
    /// Calls a procedure that an exercise asks of its answer. The result replaces the first argument.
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

/// Something for the evaluator to do with the values of an instruction's arguments.
#[derive(Debug)]
pub enum Order {
    Command(Action, Vec<Role>),
    /// Sets a condition as the goal. The arguments are the locals that it keeps.
    Condition(CompiledClaim),
    /// Reports a failed `expect`. The arguments are the sides compared, if any, then any message.
    Unmet {
        compared: Option<Compared>,
        concern: Concern,
    },
    /// Prints a value for the REPL.
    Echo,
}

/// The procedures that work out a condition and its message.
#[derive(Clone, Copy, Debug)]
pub struct CompiledClaim {
    pub test: ProcedureId,
    pub message: Option<ProcedureId>,
    /// Fails as an `expect` of the condition would, which shows the values that it compares.
    pub diagnosis: ProcedureId,
    /// The condition.
    pub span: Span,
}

/// The comparison that an `expect` makes.
#[derive(Clone, Copy, Debug)]
pub struct Compared {
    pub comparison: Comparison,
    /// The side that comes from an answer, if just one does.
    pub actual: Option<Actual>,
}

/// The side of a comparison that is being tested. The other is what is wanted of it.
#[derive(Clone, Copy, Debug)]
pub struct Actual {
    pub is_left: bool,
    /// Where it is written, unless that is in a `def`, which may be a secret.
    pub span: Option<Span>,
    pub kind: ActualKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActualKind {
    /// A call of what is asked for, and no more.
    Call,
    /// `printed()`, and no more.
    Printed,
    Other,
}

/// What an author's code wants of an answer.
#[derive(Debug)]
pub struct Question {
    /// The procedure's name.
    pub name: Box<str>,
    pub needs_value: bool,
}

/// What an `expect` is about, which decides what its failure shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concern {
    Values,
    Board,
    Goal,
}

/// Names a compiled procedure of a scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ProcedureId(pub(super) u32);

#[derive(Clone, Copy, Debug, Default)]
pub struct Procedure {
    pub entry: usize,
    pub parameters: usize,
    pub frame_size: usize,
    /// What a call costs.
    pub steps: usize,
}

/// What a `def` and its parameters are called.
#[derive(Clone, Debug)]
pub struct Signature {
    pub name: Box<str>,
    pub parameters: Vec<Box<str>>,
}

/// A local variable of watched code, and the instructions in which it is in scope.
#[derive(Clone, Debug)]
pub struct Local {
    pub name: Box<str>,
    pub slot: Slot,
    pub code: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Loop {
    pub code: Range<usize>,
    /// None marks the code of a goal, which is no part of the loops that it is written in.
    pub clock: Option<Slot>,
    pub span: Span,
}

/// The code of a comparison, which a rule leaves early if a side is not there.
#[derive(Clone, Debug)]
pub struct ComparisonCode {
    /// What works out its sides. Its jump comes next.
    pub sides: Range<usize>,
    pub jumps_if_absent: bool,
}

/// What a global slot holds at first.
#[derive(Clone, Debug)]
pub enum Constant {
    /// Nothing, until its variable's `let` runs.
    Unset,
    Integer(i64),
    Boolean(bool),
    Text(String),
}

#[derive(Clone, Debug, Default)]
pub struct Program {
    /// How many global slots there are.
    globals: usize,
    /// What the last of them hold at first, until a machine takes that.
    new_globals: Vec<Constant>,
    pub code: Vec<Instruction>,
    pub procedures: Vec<Procedure>,
    pub orders: Vec<Rc<Order>>,
    pub questions: Vec<Rc<Question>>,
    pub loops: Vec<Loop>,
    /// The instructions of each `expect`, in order.
    pub(super) expectations: Vec<Range<usize>>,
    /// In the order of their ends, so an inner one comes first.
    pub(super) comparisons: Vec<ComparisonCode>,
    /// Each with its reciprocal, since a processor multiplies many times faster than it divides.
    pub divisors: Vec<StrengthReducedU64>,
    pub signatures: FxHashMap<ProcedureId, Signature>,
    /// Outer ones come first.
    pub locals: Vec<Local>,
    /// For each instruction, where its spans start: its own, then its operands'.
    first_spans: Vec<u32>,
    spans: Vec<Span>,
}

impl Program {
    pub(super) fn add_global(&mut self, first_value: Constant) -> Slot {
        self.new_globals.push(first_value);
        self.globals += 1;
        Slot::global(self.globals - 1)
    }

    /// The first values of the globals that have been added since the last call.
    pub fn take_new_globals(&mut self) -> Vec<Constant> {
        std::mem::take(&mut self.new_globals)
    }

    pub(super) fn push(
        &mut self,
        instruction: Instruction,
        span: Span,
        operands: impl IntoIterator<Item = Span>,
    ) {
        self.code.push(instruction);
        self.first_spans.push(self.spans.len() as u32);
        self.spans.push(span);
        self.spans.extend(operands);
    }

    pub fn span(&self, instruction: usize) -> Span {
        self.spans[self.first_spans[instruction] as usize]
    }

    pub fn operand_span(&self, instruction: usize, operand: usize) -> Option<Span> {
        let end =
            self.first_spans.get(instruction + 1).map_or(self.spans.len(), |&end| end as usize);
        self.spans[self.first_spans[instruction] as usize..end].get(operand + 1).copied()
    }

    /// Whether an instruction is part of an `expect`.
    pub fn is_in_expectation(&self, instruction: usize) -> bool {
        let next = self.expectations.partition_point(|code| code.end <= instruction);
        self.expectations.get(next).is_some_and(|code| code.contains(&instruction))
    }

    /// Where to go on if an instruction finds no value for the innermost comparison around it.
    pub fn after_absent_side(&self, instruction: usize) -> Option<usize> {
        let first = self.comparisons.partition_point(|code| code.sides.end <= instruction);
        let around =
            self.comparisons[first..].iter().find(|code| code.sides.start <= instruction)?;
        let mut jump = self.code[around.sides.end];
        let target = jump.target_mut().filter(|_| around.jumps_if_absent);
        Some(target.map_or(around.sides.end + 1, |target| *target as usize))
    }

    /// Every instruction that a call of `procedure` might run, whichever way its branches go.
    #[cfg(feature = "web")]
    pub fn reachable_from(&self, procedure: ProcedureId) -> impl Iterator<Item = Instruction> {
        let mut reached = fixedbitset::FixedBitSet::with_capacity(self.code.len());
        let mut waiting = vec![self.procedure(procedure).entry];
        while let Some(place) = waiting.pop() {
            if reached.put(place) {
                continue;
            }
            let mut instruction = self.code[place];
            waiting.extend(instruction.target_mut().map(|target| *target as usize));
            match instruction {
                Instruction::Jump(_) | Instruction::Return { .. } => {}
                Instruction::Call { procedure, .. } => {
                    waiting.extend([place + 1, self.procedure(procedure).entry]);
                }
                _ => waiting.push(place + 1),
            }
        }
        reached.into_ones().map(|place| self.code[place])
    }

    pub fn procedure(&self, id: ProcedureId) -> Procedure {
        self.procedures[id.0 as usize]
    }
}
