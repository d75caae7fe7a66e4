//! Why there is no plan.

use crate::cause::errors;
use crate::diagnostic::{Problem, Stop};
use crate::engine::{MoveForms, RowName, WrittenMove};
use crate::limits;
use crate::supervision::Interrupted;
use crate::text::{Excerpt, Sign, count, messages, number};

/// Why planning gave no plan.
#[derive(Clone, Debug, derive_more::From)]
pub enum PlanFailure {
    /// It came to an end without one.
    #[from]
    Failed(PlanError),
    /// The code of a puzzle, a goal or a rule has failed.
    Fault(Vec<Problem>),
    /// It was asked to stop.
    Interrupted,
}

errors! {
    /// A goal that cannot be reached, or a search that ended first.
    pub enum PlanError {
        Unreachable { obstacle: Obstacle, remedy: Option<Remedy> } => Error(Plan::unreachable),
            en("the goal cannot be reached: {obstacle}")
            zh("这个目标无法达成：{obstacle}")
            en_help("{remedy}")
            zh_help("{remedy}");
        NoneFound { at_least: usize } => Error(Plan::gave_up),
            en("the search gave up: a plan needs at least {}, and none was found", count(at_least, "move"))
            zh("搜索没能找到方案，只知道至少要 {} 步", number(at_least))
            en_help("a higher `effort` searches longer; an empty peg more, or a goal with fewer rows, makes it easier")
            zh_help("把 `effort` 调大，可以多搜一会儿；多加一根空柱子，或者让目标少管几处，都会容易些");
        /// The general search has found no plan.
        SearchGaveUp { at_least: usize } => Error(Plan::gave_up),
            en("the search gave up: a plan needs at least {}, and none was found", count(at_least, "move"))
            zh("搜索没能找到方案，只知道至少要 {} 步", number(at_least))
            en_help("`solve using shortest` searches longest; a smaller board, or a `bound` in a puzzle, makes it easier")
            zh_help("`solve using shortest` 搜得最久；换小一点的局面，或者给谜题写一个 `bound`，都会容易些");
        NotProven { at_least: usize, best: usize } => Error(Plan::gave_up),
            en("the search gave up: a plan needs at least {}, and the best found has {}",
                count(at_least, "move"), number(best))
            zh("搜索没能证明最少步数：至少要 {} 步，目前最好的方案是 {} 步", number(at_least), number(best))
            en_help("leave out `using shortest` to take that plan; a higher `effort` searches longer")
            zh_help("去掉 `using shortest`，就会采用这个方案；把 `effort` 调大，可以多搜一会儿");
        /// The plan would have been the shortest.
        TooLong { moves: i128 } => Error(Limit::history),
            en("the shortest plan takes {}, which would pass the history's limit of {}", count(moves, "move"), number(limits::HISTORY))
            zh("最短的方案要 {} 步，会超过步数上限 {} 步", number(moves), number(limits::HISTORY))
            en_help("on three pegs, each further disc doubles the moves; take fewer discs, or one more peg, as in `discs 64 spare 3`")
            zh_help("只有三根柱子时，每多一个圆盘，步数就翻一倍；请减少圆盘，或者多加一根柱子，比如 `discs 64 spare 3`");
        WrongMethod => Error(Plan::wrong_method),
            en("`halving` only sorts balls, and not under `matching`, `pouring` or a rule that it breaks")
            zh("`halving`（分治）只能用来把球排好，而且不支持 `matching`、`pouring`，也不会去迁就题目里的 `rule`")
            en_help("leave out `using halving`")
            zh_help("去掉 `using halving`");
        Faulty => Error(Plan::faulty),
            en("the planner made a plan that does not work")
            zh("求解器给出了一个走不通的方案")
            en_help("this is a bug in piles; please report it with the board")
            zh_help("这是 piles 自己的错误，请连同这个局面一起告诉我们");
    }
}

errors! {
    /// A puzzle's `bound` that is not as promised.
    pub enum BoundError {
        AtGoal { bound: i64 } => Error(Puzzle::wrong_bound),
            en("the bound is {bound} on a board that meets the goal")
            zh("这个局面已经达成了目标，下界却是 {bound}")
            en_help("a bound must be 0 at the goal, or the planner could miss the shortest plan")
            zh_help("达成目标时下界必须是 0，不然求解器可能会错过最短的方案");
        Drop { played: WrittenMove, before: i64, after: i64 } => Error(Puzzle::wrong_bound),
            en("`{played}` lowers the bound from {before} to {after}")
            zh("走了 `{played}` 这一步，下界从 {before} 变成了 {after}")
            en_help("no move may lower a bound by more than 1, or the planner could miss the shortest plan")
            zh_help("每走一步，下界最多只能减少 1，不然求解器可能会错过最短的方案");
    }
}

impl PlanError {
    /// Whether a search ran out of work before it found any plan.
    pub fn is_undecided(&self) -> bool {
        matches!(self, Self::NoneFound { .. } | Self::SearchGaveUp { .. })
    }
}

messages! {
    /// What keeps a goal out of reach.
    pub enum Obstacle {
        NoGoal => en("the blocks have no goal") zh("方块还没有目标");
        OnePile =>
            en("all the blocks are in one pile, so every move is ignored")
            zh("所有方块都在同一堆，任何操作都会被忽略");
        Homeless { block: usize } =>
            en("it leaves block {block} nowhere to be")
            zh("照这个目标，{block} 号方块没地方可放");
        HomelessDisc { disc: usize } =>
            en("it leaves disc {disc} nowhere to be")
            zh("照这个目标，{disc} 号圆盘没地方可放");
        AllAtHome =>
            en("it has every block at home, but every move leaves one block on another")
            zh("目标要每个方块都在原位，可是任何操作做完，总有一个方块叠在另一个上面");
        ForeignBottom { position: usize, bottom: u32 } =>
            en("it has block {bottom} at the bottom of position {position}, where only block {position} can be")
            zh("目标把 {bottom} 号方块放在 {position} 号位置的最下面，可那里只能是 {position} 号方块");
        RepeatedBlock { block: u32 } =>
            en("it has block {block} in two places")
            zh("目标里 {block} 号方块出现了两次");
        Commands { allowed: MoveForms } =>
            en("with only {allowed}, no arrangement that can be reached meets it")
            zh("只用 {allowed}，怎么摆都摆不出来");
        NoRoom =>
            en("every peg is full, so no ball can move")
            zh("每根柱子都是满的，一个球也动不了");
        NothingPours => en("every tube is full, so nothing can be poured") zh("每根试管都是满的，没法倒水");
        AllTried => en("every position that can be reached was tried") zh("能走到的局面全都试过了");
        AllReached { positions: usize } =>
            en("all {} positions that can be reached were tried", number(positions))
            zh("能走到的 {} 个局面全都试过了", number(positions));
        Stuck => en("no move that is allowed changes the board") zh("允许走的操作，没有一步能改变局面");
        Overfull { row: RowName, balls: usize, capacity: usize } =>
            en("it gives {} to {row}, which holds {}", number(balls), number(capacity))
            zh("目标给 {row}安排了 {} 个，可它最多放 {} 个", number(balls), number(capacity));
        TooFewBalls { colour: Excerpt, wanted: usize, held: usize } =>
            en("it needs {} of `{colour}`, of only {}", number(wanted), number(held))
            zh("目标里的 `{colour}` 有 {} 个，可一共只有 {} 个", number(wanted), number(held));
        TooLittleRoom { balls: usize, room: usize } =>
            en("it leaves {} unplaced, and the rest of the board holds {}", number(balls), number(room))
            zh("目标剩下 {} 个没安排，其余的地方却只放得下 {} 个", number(balls), number(room));
    }
}

messages! {
    /// What would bring a goal within reach.
    pub enum Remedy {
        OwnPosition { bottom: u32 } =>
            en("write that pile as `{bottom}: {bottom} {}`", Sign::Ellipsis)
            zh("把那一堆写成 `{bottom}: {bottom} {}`", Sign::Ellipsis);
        AddPeg =>
            en("add an empty peg; one is always enough to sort the balls")
            zh("加一根空柱子；只要有一根，就一定能把球排好");
        AddPegs =>
            en("add the level's empty pegs, as in `{{ 1: a b; 2: b a; 3:; 4: }}`; the phone game mostly has two")
            zh("把这一关的空柱子也写上，比如 `{{ 1: a b; 2: b a; 3:; 4: }}`；手机游戏里一般有两根");
        Padding { padding: Excerpt } =>
            en("`{padding}` is taken for a colour; a level needs free places, and they are simply left out, as in `3:` or `[]`")
            zh("`{padding}` 被当成了一种颜色；关卡里得有空位，而空位是不用写的，比如 `3:` 或 `[]`");
        AddTubes =>
            en("add the level's empty tubes, as in `{{ 1: a b; 2: b a; 3:; 4: }}`; the phone game mostly has two")
            zh("把这一关的空试管也写上，比如 `{{ 1: a b; 2: b a; 3:; 4: }}`；手机游戏里一般有两根");
        TryMoves =>
            en("play a move to see why it is refused; `top` of an empty stack refuses a move and misses a goal, \
                so test `height(p) == 0` first")
            zh("可以自己走一步，看看它为什么被拒绝；对空栈用 `top`，这一步就走不了，目标也算没达成，所以要先判断 `height(p) == 0`");
        OneMore { row: SpareRow } => en("one more {row} would do") zh("再加一根{row}就有解了");
        NotOneMore { row: SpareRow } =>
            en("even one more {row} would not do")
            zh("就算再加一根{row}，也还是无解");
        PerhapsOneMore { row: SpareRow } =>
            en("the search could not tell whether one more {row} would do")
            zh("再加一根{row}有没有解，搜索没能确定");
    }
}

messages! {
    /// What a level could be given one more of.
    #[derive(Copy)]
    pub enum SpareRow {
        Sized { size: usize } =>
            en("empty tube that holds {}", number(size))
            zh("容量是 {} 的空试管", number(size));
        Peg => en("empty peg") zh("空柱子");
        Tube => en("empty tube") zh("空试管");
    }
}

impl Obstacle {
    /// The failure, with what would repair it.
    pub(super) fn but_for(self, remedy: Remedy) -> PlanFailure {
        PlanError::Unreachable { obstacle: self, remedy: Some(remedy) }.into()
    }
}

impl From<Obstacle> for PlanFailure {
    fn from(obstacle: Obstacle) -> Self {
        PlanError::Unreachable { obstacle, remedy: None }.into()
    }
}

impl From<Interrupted> for PlanFailure {
    fn from(Interrupted: Interrupted) -> Self {
        Self::Interrupted
    }
}

/// Code that a search runs prints nothing, so no write of its can fail.
impl From<Stop> for PlanFailure {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Failed(problems) => Self::Fault(problems),
            Stop::Interrupted | Stop::Output(_) => Self::Interrupted,
        }
    }
}

impl From<PlanFailure> for Stop {
    fn from(unplanned: PlanFailure) -> Self {
        match unplanned {
            PlanFailure::Failed(error) => Problem::new(error).into(),
            PlanFailure::Fault(problems) => Self::Failed(problems),
            PlanFailure::Interrupted => Self::Interrupted,
        }
    }
}
