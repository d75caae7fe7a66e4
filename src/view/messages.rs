//! The words in pictures.

use crate::engine::{Game, WrittenMove};
use crate::text::{count, messages, number};

messages! {
    /// What a panel shows.
    #[derive(Copy)]
    pub enum Title {
        Board => en("board") zh("当前局面");
        Goal => en("goal") zh("目标");
        Expected => en("expected") zh("应该是");
        Actual => en("actual") zh("实际是");
        Before => en("before") zh("走之前");
        After => en("after") zh("走之后");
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
        SomeStacks { shown: usize, total: usize } =>
            en("showing {} of {}; `show rows` lists them all", number(shown), count(total, "stack"))
            zh("共 {} 个栈，只画了 {} 个；`show rows` 可以全部列出", number(total), number(shown));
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
        let own_goal = game.board().description().own_goal.as_ref();
        let is_sorting = game.goal().is_none() && own_goal.is_some_and(|goal| goal.is_sorting);
        if is_sorting { Some(Self::Sorted) } else { game.knows_goal().then_some(Self::Reached) }
    }
}

messages! {
    /// What is left out of a long listing.
    pub enum More {
        Lines { lines: usize } => en("and {}", count(lines, "more line")) zh("后面还有 {} 行", number(lines));
    }
}
