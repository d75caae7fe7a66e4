//! The typed tree of a script.

use std::fmt;
use std::sync::Arc;

use super::puzzle::PuzzleBlock;
use crate::diagnostic::Problem;
use crate::engine::{Allowed, Form, Layout, Puzzle, Rule, Spot};
use crate::source::Span;
use crate::vocabulary::Method;

pub type Block = Vec<Statement>;

/// Large kinds are boxed, since a script may hold a million moves.
#[derive(Clone, Debug)]
pub struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum StatementKind {
    Let(Box<(Name, Expression)>),
    Assign(Box<Assignment>),
    Unpack(Box<Unpacking>),
    Move(Form, Box<[Expression; 2]>),
    Command(Box<Command>),
    /// `word(…)`, with its reading as a command, which holds unless a `def` has that name.
    Call(Box<Call>, Option<Box<Statement>>),
    Expression(Box<Expression>),
    Goal(Box<Claim>),
    Expect(Box<Claim>),
    Import(Box<str>),
    If(Box<Conditional>),
    Loop(Box<(LoopKind, Block)>),
    Return(Option<Box<Expression>>),
    Break,
    Continue,
    Definition(Box<Definition>),
    Chapter(Box<ChapterHead>),
    Exercise(Box<Exercise>),
    Answer(Box<(Name, Block)>),
    Puzzle(Box<PuzzleBlock>),
    /// The names that an answer expects of its exercise.
    Given(Box<[Name]>),
    Broken(Box<Broken>),
}

/// A name or a title, and where it is written.
#[derive(Clone, Debug)]
pub struct Name {
    pub text: Box<str>,
    pub span: Span,
}

/// A clause that could not be read, and the block that it opens.
#[derive(Clone, Debug)]
pub struct Broken {
    pub problem: Problem,
    /// Its words, any of which it may have meant to declare.
    pub words: Vec<Box<str>>,
    pub body: Block,
    pub kind: BrokenKind,
}

/// What is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrokenKind {
    /// What was meant as the head of an answer.
    AnswerHead,
    /// A clause that is broken in any other way.
    Clause,
    /// The `}` of the block that this ends is missing.
    MissingBrace,
}

#[derive(Clone, Debug)]
pub struct Assignment {
    pub assignee: Assignee,
    pub operator: Option<Arithmetic>,
    pub value: Expression,
}

/// A variable, or an item of one, that is given a value.
#[derive(Clone, Debug)]
pub struct Assignee {
    pub name: Name,
    pub indices: Vec<Expression>,
}

/// `a, b = value`. Several values on the right are read as one list.
#[derive(Clone, Debug)]
pub struct Unpacking {
    pub targets: Targets,
    pub value: Expression,
}

#[derive(Clone, Debug)]
pub enum Targets {
    /// After `let`.
    Declared(Vec<Name>),
    Assigned(Vec<Assignee>),
}

/// A condition, and the message for when it does not hold.
#[derive(Clone, Debug)]
pub struct Claim {
    pub condition: Expression,
    pub message: Option<Expression>,
}

#[derive(Clone, Debug)]
pub struct Conditional {
    pub branches: Vec<(Expression, Block)>,
    pub otherwise: Block,
}

#[derive(Clone, Debug)]
pub enum LoopKind {
    /// `while CONDITION`.
    While(Expression),
    /// `repeat N`.
    Times(Expression),
    /// Several names unpack each item.
    Each(Vec<Name>, Expression),
    /// `for NAME in A to B`.
    Range { variable: Name, first: Expression, last: Expression, step: Option<Expression> },
}

#[derive(Clone, Debug)]
pub struct Definition {
    pub name: Name,
    pub parameters: Vec<Parameter>,
    pub body: Block,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: Name,
    /// Whether it is written with `ref`, so that a change to it changes the caller's variable.
    pub is_ref: bool,
}

/// Whether two procedures can be called in the same way: they have as many parameters, and the same
/// ones are `ref`.
pub fn are_passed_alike(one: &[Parameter], other: &[Parameter]) -> bool {
    one.iter().map(|own| own.is_ref).eq(other.iter().map(|own| own.is_ref))
}

/// A procedure's head, such as `push(ref stack, value)`.
pub fn signature(name: &Name, parameters: &[Parameter]) -> String {
    let parameters: Vec<String> = parameters.iter().map(Parameter::to_string).collect();
    format!("{}({})", name.text, parameters.join(", "))
}

/// `ref stack`, or `value`.
impl fmt::Display for Parameter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", if self.is_ref { "ref " } else { "" }, self.name.text)
    }
}

/// A command that runs once its arguments have been worked out.
#[derive(Clone, Debug)]
pub struct Command {
    pub action: Action,
    pub arguments: Vec<(Role, Expression)>,
}

/// What an argument is to its command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Main,
    Height,
    Spare,
    Seed,
    Effort,
    Holds,
}

#[derive(Clone, Debug)]
pub enum Action {
    SetUp(BoardSetup),
    /// `do NAME(…)`.
    Do(Name),
    /// `do from MOVE`.
    DoFrom,
    Goal(Rows),
    Expect(Arc<WrittenLayout>),
    Plan {
        play: bool,
        puzzle: Option<Puzzle>,
        method: Method,
    },
    Hint,
    Explain,
    Undo,
    Step,
    Reset,
    Show,
    ShowRows,
    ShowMoves,
    ShowPlan,
    Animate,
    Print,
    Load,
    LoadMoves,
    Save,
    Help(Option<Name>),
    Quit,
}

impl Action {
    /// Whether all that it does is to show something.
    pub fn only_shows(&self) -> bool {
        use Action::*;
        matches!(self, Print | Show | ShowRows | ShowMoves | ShowPlan | Help(_))
    }

    /// Whether it can change the board, its goal or its moves.
    pub fn changes_board(&self) -> bool {
        use Action::*;
        matches!(self, SetUp(_) | Goal(_) | Plan { .. } | Undo | Step | Reset | Load | LoadMoves)
            || self.is_move()
    }

    /// Whether it is a form of `do`.
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Do(_) | Self::DoFrom)
    }
}

/// A way to set up a board.
#[derive(Clone, Debug)]
pub enum BoardSetup {
    Blocks(Rows),
    BlocksAtHome,
    ShuffleBlocks,
    Balls(Rule, Rows),
    DealBalls(Rule),
    Discs(Rows),
    DiscTower,
    ShuffleDiscs,
    Classic(Rows),
    ClassicOnTable,
    ShuffleClassic,
    /// Without rows, it is the puzzle's `start`.
    Stacks {
        puzzle: Option<Name>,
        rows: Option<Rows>,
    },
}

/// Where a command's rows come from.
#[derive(Clone, Debug)]
pub enum Rows {
    Written(Arc<WrittenLayout>),
    /// From the list that is its main argument.
    Computed,
}

/// A layout with the place of each row's number and items.
#[derive(Debug)]
pub struct WrittenLayout {
    pub layout: Layout,
    pub span: Span,
    pub rows: Vec<(Span, Vec<Span>)>,
    /// Whether its rows are written with numbers.
    pub is_numbered: bool,
}

impl WrittenLayout {
    pub fn span_of(&self, spot: Spot) -> Span {
        match spot {
            Spot::Whole => self.span,
            Spot::Row(row) => self.rows[row].0,
            Spot::Item(row, item) => self.rows[row].1[item],
        }
    }
}

/// The start of a group of exercises.
#[derive(Clone, Debug)]
pub struct ChapterHead {
    pub title: Name,
    /// It is empty if there is none.
    pub introduction: String,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub title: Name,
    pub fields: Vec<Field>,
}

/// What an exercise says to a learner, as its author wrote it.
#[derive(Clone, Debug, Default)]
pub struct ExerciseTexts {
    pub task: String,
    pub hints: Vec<String>,
    pub lesson: Option<String>,
}

impl Exercise {
    pub fn texts(&self) -> ExerciseTexts {
        let mut texts = ExerciseTexts::default();
        for field in &self.fields {
            match &field.kind {
                FieldKind::Task(text) => texts.task.clone_from(text),
                FieldKind::Hint(text) => texts.hints.push(text.clone()),
                FieldKind::Lesson(text) => texts.lesson = Some(text.clone()),
                _ => {}
            }
        }
        texts
    }

    /// Whether it has a field of a kind that `is_wanted`.
    pub fn has(&self, is_wanted: impl Fn(&FieldKind) -> bool) -> bool {
        self.fields.iter().any(|field| is_wanted(&field.kind))
    }

    /// The procedures that it asks for.
    pub fn asked(&self) -> impl Iterator<Item = &Asked> {
        self.fields.iter().filter_map(|field| match &field.kind {
            FieldKind::Asks(asked) => Some(asked),
            _ => None,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Field {
    pub kind: FieldKind,
    pub span: Span,
}

#[derive(Clone, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum FieldKind {
    Task(String),
    Hint(String),
    Lesson(String),
    Asks(Asked),
    Setup {
        times: Option<Expression>,
        points: Option<SubtaskPoints>,
        body: Block,
        is_hidden: bool,
    },
    Test {
        body: Block,
        is_hidden: bool,
    },
    Given(Vec<Name>),
    Goal(Statement),
    Rule(Claim),
    Limit(Expression),
    Par(Expression),
    Steps(Expression),
    Statements(Expression),
    Points {
        value: Expression,
        is_per_case: bool,
    },
    Allow(Allowed),
    Solution(Block),
    /// Grading tries cases that this file lacks.
    MoreCases(Option<SubtaskPoints>),
    #[strum(serialize = "planner off")]
    PlannerOff,
    Broken(Statement),
}

/// The `points P` that makes a subtask of a setup's cases.
#[derive(Clone, Debug)]
pub struct SubtaskPoints {
    pub value: Expression,
    /// The word and the value.
    pub span: Span,
}

impl FieldKind {
    /// Whether an exercise may have several fields of this kind.
    pub fn may_repeat(&self) -> bool {
        use FieldKind::{Asks, Broken, Given, Hint, MoreCases, Rule, Setup, Test};
        matches!(
            self,
            Asks(_)
                | Setup { .. }
                | Test { .. }
                | Rule(_)
                | Hint(_)
                | Given(_)
                | MoreCases(_)
                | Broken(_)
        )
    }

    /// Whether students may not see it.
    pub fn is_secret(&self) -> bool {
        use FieldKind::{Setup, Solution, Test};
        matches!(self, Solution(_) | Setup { is_hidden: true, .. } | Test { is_hidden: true, .. })
    }

    /// Its points, if it is a subtask.
    pub fn subtask_points(&self) -> Option<&SubtaskPoints> {
        match self {
            Self::Setup { points, .. } | Self::MoreCases(points) => points.as_ref(),
            _ => None,
        }
    }

    /// The statements between its braces, if it has a block.
    pub fn body(&self) -> Option<&Block> {
        match self {
            Self::Setup { body, .. } | Self::Test { body, .. } | Self::Solution(body) => Some(body),
            _ => None,
        }
    }
}

/// A procedure that an answer must define.
#[derive(Clone, Debug)]
pub struct Asked {
    pub name: Name,
    pub parameters: Vec<Parameter>,
    /// Whether it may move in a call whose result is used.
    pub may_move: bool,
}

/// `pour(source, target)`.
impl fmt::Display for Asked {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&signature(&self.name, &self.parameters))
    }
}

#[derive(Clone, Debug)]
pub struct Expression {
    pub kind: ExpressionKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ExpressionKind {
    Integer(i64),
    Boolean(bool),
    Text(Box<str>),
    Variable(Box<str>),
    List(Box<[Expression]>),
    /// Each key, followed by its value.
    Map(Box<[Expression]>),
    Comprehension(Box<Comprehension>),
    Call(Box<Call>),
    Index(Box<[Expression; 2]>),
    Negate(Box<Expression>),
    Not(Box<Expression>),
    Arithmetic(Arithmetic, Box<[Expression; 2]>),
    Compare(Comparison, Box<[Expression; 2]>),
    And(Box<[Expression; 2]>),
    Or(Box<[Expression; 2]>),
}

/// `[item for … if …]`, or with a key `[key: item for … if …]`.
#[derive(Clone, Debug)]
pub struct Comprehension {
    pub key: Option<Expression>,
    pub item: Expression,
    /// Outermost first. The first is a `for`.
    pub qualifiers: Vec<Qualifier>,
}

/// A `for` or an `if` of a comprehension.
#[derive(Clone, Debug)]
pub enum Qualifier {
    For(LoopKind, Span),
    If(Expression),
}

#[derive(Clone, Debug)]
pub struct Call {
    pub name: Name,
    pub arguments: Vec<Expression>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Arithmetic {
    #[strum(to_string = "+")]
    Add,
    #[strum(to_string = "-")]
    Subtract,
    #[strum(to_string = "*")]
    Multiply,
    #[strum(to_string = "/")]
    Divide,
    #[strum(to_string = "%")]
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Comparison {
    #[strum(to_string = "==")]
    Equal,
    #[strum(to_string = "!=")]
    Unequal,
    #[strum(to_string = "<")]
    Less,
    #[strum(to_string = "<=")]
    AtMost,
    #[strum(to_string = ">")]
    Greater,
    #[strum(to_string = ">=")]
    AtLeast,
    #[strum(to_string = "in")]
    In,
    #[strum(to_string = "not in")]
    NotIn,
}
