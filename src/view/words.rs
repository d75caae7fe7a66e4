//! The words in pictures.

use crate::engine::{Board, Game, Puzzle, Rule, WrittenMove};
use crate::text::{count, messages, number};

messages! {
    /// What a panel shows.
    #[derive(Copy)]
    pub enum Title {
        Board => en("board") zh("当前局面");
        Goal => en("goal") zh("目标");
        Expected => en("expected") zh("应该是");
        Actual => en("actual") zh("实际是");
        Figure => en("A piles board") zh("piles 的局面图");
    }
}

messages! {
    /// A line below a picture.
    #[derive(PartialEq, Eq)]
    pub enum Caption {
        Played { moves: usize, last: WrittenMove } =>
            en("{}, ending with `{last}`", count(moves, "move"))
            zh("已走 {} 步，最后一步是 `{last}`", number(moves));
        Reached { moves: usize, last: WrittenMove } =>
            en("{}, ending with `{last}`; the goal is reached", count(moves, "move"))
            zh("已走 {} 步，最后一步是 `{last}`；目标达成", number(moves));
        Sorted { moves: usize, last: WrittenMove } =>
            en("{}, ending with `{last}`; sorted", count(moves, "move"))
            zh("已走 {} 步，最后一步是 `{last}`；全部排好", number(moves));
        SomePositions { shown: usize, total: usize } =>
            en("showing {} of {}; `show rows` lists them all", number(shown), count(total, "position"))
            zh("共 {} 个位置，只画了 {} 个；`show rows` 可以全部列出", number(total), number(shown));
        SomePegs { shown: usize, total: usize } =>
            en("showing {} of {}; `show rows` lists them all", number(shown), count(total, "peg"))
            zh("共 {} 根柱子，只画了 {} 根；`show rows` 可以全部列出", number(total), number(shown));
        SomeTowers { shown: usize, total: usize } =>
            en("showing {} of {}; `show rows` lists them all", number(shown), count(total, "tower"))
            zh("共 {} 堆，只画了 {} 堆；`show rows` 可以全部列出", number(total), number(shown));
        Anything => en("? is anything or nothing") zh("? 表示有什么都行，没有也行");
        More { rows: usize } => en("and {} more", number(rows)) zh("另有 {} 处不同", number(rows));
        Scale { cell: CellSize } => en("{cell}") zh("{cell}");
        Key { cell: CellSize, pure: &'static str, mostly: &'static str, mixed: &'static str } =>
            en("{cell}: {pure} or a label is one colour, {mostly} mostly one, {mixed} mixed")
            zh("{cell}：{pure} 或标了颜色的是纯色，{mostly} 是大体同色，{mixed} 是杂色");
    }
}

messages! {
    /// What a cell of a map stands for.
    #[derive(PartialEq, Eq)]
    pub enum CellSize {
        OnePeg { balls: usize } =>
            en("a cell is {}", count(balls, "ball"))
            zh("一格代表 {} 个球", number(balls));
        SeveralPegs { balls: usize, pegs: usize } =>
            en("a cell is {} on each of {pegs} pegs", count(balls, "ball"))
            zh("一格代表 {pegs} 根柱子上各 {} 个球", number(balls));
    }
}

messages! {
    /// What a page says of a board at its goal.
    #[derive(PartialEq, Eq)]
    pub enum Achievement {
        Sorted => en("Sorted") zh("全部排好");
        Reached => en("The goal is reached") zh("目标达成");
    }
}

impl Achievement {
    /// What solving `game` is called. Where its goal is a condition, only sorting can be told.
    pub fn of(game: &Game) -> Option<Self> {
        let is_sorting = game.goal().is_none() && game.board().puzzle().counts_as(Puzzle::Balls);
        if is_sorting { Some(Self::Sorted) } else { game.knows_goal().then_some(Self::Reached) }
    }
}

messages! {
    /// The rule that a board is played under, in a line.
    pub enum MoveRule {
        Blocks =>
            en("`move` and `onto` send the blocks above home; `pile` and `over` do not.")
            zh("`move` 和 `onto` 会把上面的方块放回原位，`pile` 和 `over` 不会。");
        Free =>
            en("A top ball may go to any peg that has room.")
            zh("柱顶的球可以移到任何还有空位的柱子上。");
        Matching =>
            en("A top ball may go only onto its own colour or an empty peg.")
            zh("柱顶的球只能放到同色的球上，或者空柱子上。");
        Pouring =>
            en("The top colour pours only onto the same colour or into an empty tube.")
            zh("最上面的颜色只能倒在同色的水上，或者倒进空试管。");
        Discs =>
            en("No disc may land on a smaller one.")
            zh("大圆盘不能放在小圆盘上。");
        Classic =>
            en("A block with nothing on it may go onto another such block, or onto the table.")
            zh("上面没有东西的积木才能移动，可以放到另一块这样的积木上，或者放到桌面上。");
    }
}

impl MoveRule {
    /// The rule of `board`.
    pub fn of(board: &Board) -> Self {
        match board {
            Board::Blocks(_) => Self::Blocks,
            Board::Discs(_) => Self::Discs,
            Board::Classic(_) => Self::Classic,
            Board::Balls(balls) => match balls.rule() {
                Rule::Free => Self::Free,
                Rule::Matching => Self::Matching,
                Rule::Pouring => Self::Pouring,
            },
        }
    }
}
