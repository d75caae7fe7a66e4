//! Puzzles that are written in piles: running their code, and loading the library's.

mod library;
mod runner;

use std::any::Any;
use std::sync::Arc;

pub(super) use runner::Runner;

use crate::cause::errors;
use crate::compile::CompiledPuzzle;
use crate::engine::{Board, Definition, Draft, Move, Outline, WrittenMove};
use crate::limits;
use crate::supervision::Supervisor;
use crate::text::{Bilingual, Excerpt, Message, messages, number};

errors! {
    /// Why a puzzle refuses a move or a board, or what is wrong in its code.
    pub enum ActionError {
        Refused { message: Bilingual<Excerpt> } => Error(Board::refused),
            en("{message}")
            zh("{message}");
        Unexplained { played: WrittenMove, rule: Option<Message> } => Error(Board::refused),
            en("the puzzle does not allow `{played}` here")
            zh("按这个谜题的规则，现在不能走 `{played}`")
            en_help("{rule}")
            zh_help("{rule}");
        OutOfRange { name: Excerpt, found: i64, first: i64, last: i64 } => Error(Board::argument_range),
            en("`{name}` runs from {first} to {last} here, but it is {found}")
            zh("现在 `{name}` 只能取 {first} 到 {last}，这里却是 {found}");
        EmptyRange { name: Excerpt } => Error(Board::argument_range),
            en("there is no value that `{name}` may have here")
            zh("现在 `{name}` 取什么值都不行")
            en_help("`legal()` lists the moves that can be made")
            zh_help("`legal()` 会列出现在能走的每一步");
        NoStart { name: Excerpt } => Error(Puzzle::no_start),
            en("the puzzle `{name}` has no `start`, so the board must be given")
            zh("谜题 `{name}` 里没有 `start`，所以要写出局面")
            en_help("write `stacks {name} {{ 1: 2 1; 2: }}`, or give the puzzle a `start`")
            zh_help("写成 `stacks {name} {{ 1: 2 1; 2: }}` 这样，或者给谜题加上 `start`");
        NotMove { found: Excerpt } => Error(Run::not_a_move),
            en("{found} is not a move")
            zh("{found} 不是一步操作")
            en_help("a move is a list as in `history()` or `legal()`, such as `[1, 3]` or `[\"flip\", 3]`")
            zh_help("一步操作要写成列表，和 `history()`、`legal()` 里的一样，比如 `[1, 3]` 或 `[\"flip\", 3]`");
        NegativeCount { found: i64 } => Error(Run::out_of_range),
            en("a number of pieces must be 0 or more, but it is {found}")
            zh("物品的个数不能是负数，这里却是 {found}");
        NoBound => Error(Puzzle::wrong_bound),
            en("the bound cannot be worked out on this board")
            zh("在这个局面里，下界算不出来")
            en_help("it must give a number for every board, so test `height(p) > 0` before `top(p)`, and use no `expect`")
            zh_help("它对每个局面都要给出一个数，所以用 `top(p)` 之前先判断 `height(p) > 0`，也不要用 `expect`");
        ManyPieces => Error(Limit::board),
            en("the stacks are past the limit of {} pieces", number(limits::BALLS))
            zh("物品的总数超过了上限 {}", number(limits::BALLS));
        ManyMoves => Error(Limit::moves_to_try),
            en("this board has more than the limit of {} moves to try", number(limits::CANDIDATES))
            zh("这个局面里要试的走法超过了上限 {} 种", number(limits::CANDIDATES))
            en_help("use a smaller board, or narrower ranges for the actions' parameters")
            zh_help("换小一点的局面，或者缩小动作参数的范围");
    }
}

messages! {
    /// What a puzzle's code was doing when it failed.
    enum Occasion {
        Playing { played: WrittenMove } =>
            en("a fault of the puzzle, met by `{played}`")
            zh("这是谜题本身的错误，走 `{played}` 时遇到的");
        Looking => en("a fault of the puzzle") zh("这是谜题本身的错误");
    }
}

/// The code of the puzzle that is played on a board, if that is written in piles.
pub(super) fn code_of(board: &Board) -> Option<Arc<CompiledPuzzle>> {
    let definition: Arc<dyn Any + Send + Sync> = Arc::<dyn Definition>::clone(board.definition()?);
    definition.downcast().ok()
}

/// These runs are short, since the puzzle's quota bounds them, so they need no supervisor to stop them.
impl Definition for CompiledPuzzle {
    fn outline(&self) -> &Outline {
        &self.outline
    }

    fn perform(&self, next: Move, draft: Draft) -> Option<usize> {
        let mut runner = Runner::for_board(draft.board(), Supervisor::default())?;
        runner.check_arguments(next, draft.board()).ok()?;
        runner.perform(next, draft).ok()?.then(|| runner.steps() as usize)
    }

    fn is_solved(&self, board: &Board) -> bool {
        let runner = Runner::for_board(board, Supervisor::default());
        runner.is_some_and(|mut runner| matches!(runner.is_solved(board), Ok(true)))
    }
}
