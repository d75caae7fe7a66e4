//! The puzzles that every script has. They are written in piles, and their Chinese is here.

use crate::text::{Bilingual, Language};

/// A puzzle of the library.
pub struct LibraryPuzzle {
    pub name: &'static str,
    pub source: &'static str,
    /// Each string and comment of the source, with its translation.
    chinese: &'static [(&'static str, &'static str)],
}

impl LibraryPuzzle {
    /// One of its strings in each language.
    pub fn translated(&self, text: &str) -> Bilingual<String> {
        let pair = self.chinese.iter().find(|(english, _)| *english == text);
        Bilingual { en: text.to_owned(), zh: pair.map_or(text, |(_, chinese)| chinese).to_owned() }
    }

    /// Its source, with the strings and comments in `language`.
    pub fn source_in(&self, language: Language) -> String {
        let pairs = if language == Language::Chinese { self.chinese } else { &[] };
        pairs.iter().fold(self.source.trim_end().to_owned(), |source, (english, chinese)| {
            let source = source.replace(&format!("\"{english}\""), &format!("\"{chinese}\""));
            source.replace(&format!("# {english}\n"), &format!("# {chinese}\n"))
        })
    }
}

pub fn puzzle(name: &str) -> Option<&'static LibraryPuzzle> {
    LIBRARY.iter().find(|puzzle| puzzle.name == name)
}

pub fn names<'a>() -> impl Iterator<Item = &'a str> + Clone {
    LIBRARY.iter().map(|puzzle| puzzle.name)
}

/// The names of all their actions.
pub fn actions<'a>() -> impl Iterator<Item = &'a str> {
    let heads = LIBRARY.iter().flat_map(|puzzle| puzzle.source.split("\n  action ").skip(1));
    heads.filter_map(|head| head.split('(').next())
}

/// A saved game names one of these and has no copy of it, so what a move does must never change.
pub const LIBRARY: &[LibraryPuzzle] = &[
    LibraryPuzzle {
        name: "london",
        source: include_str!("../../examples/puzzles/london.piles"),
        chinese: &[(
            "The Tower of London: move one top ball at a time. The pegs hold 3, 2 and 1.",
            "伦敦塔：每次移动一个柱顶的球。三根柱子分别能放 3 个、2 个和 1 个。",
        )],
    },
    LibraryPuzzle {
        name: "rails",
        source: include_str!("../../examples/puzzles/rails.piles"),
        chinese: &[
            (
                "Coaches go from the line in to the station, and from there to the line out, but never back.",
                "火车进站：车厢只能从入口开进车站，再从车站开到出口，不能后退。",
            ),
            ("in", "入口"),
            ("station", "车站"),
            ("out", "出口"),
            (
                "a coach only goes from in to the station, or from the station to out",
                "车厢只能从入口进车站，或者从车站去出口",
            ),
        ],
    },
    LibraryPuzzle {
        name: "two_stack_sort",
        source: include_str!("../../examples/puzzles/two_stack_sort.piles"),
        chinese: &[
            (
                "Pass the numbers from the input through either stack to the output, in the order 1, 2, 3 and so on.",
                "双栈排序：把输入里的数经过任意一个栈送到输出，输出的顺序必须是 1、2、3，依此类推。",
            ),
            ("input", "输入"),
            ("S1", "S1"),
            ("S2", "S2"),
            ("output", "输出"),
            (
                "a number goes from the input to a stack, and from there to the output",
                "一个数只能从输入进栈，再从栈里去输出",
            ),
            ("the output takes the numbers in order", "输出必须从 1 开始，按顺序来"),
            ("some numbers are not in the output yet", "还有数没有输出"),
        ],
    },
    LibraryPuzzle {
        name: "pancakes",
        source: include_str!("../../examples/puzzles/pancakes.piles"),
        chinese: &[
            (
                "Turn the top pancakes over, as many as you like, until they lie in order with the largest at the bottom.",
                "翻煎饼：每次把最上面的几张一起翻过来，直到从下往上由大到小排好。",
            ),
            (
                "Neighbours that are not next in size must be parted, and a flip parts only one pair.",
                "挨在一起、大小却不相邻的两张必须分开，而翻一次只能分开一对。",
            ),
            ("some pancake lies on a smaller one", "还有大煎饼压在小煎饼上"),
        ],
    },
    LibraryPuzzle {
        name: "cyclic_hanoi",
        source: include_str!("../../examples/puzzles/cyclic_hanoi.piles"),
        chinese: &[
            (
                "Bring the discs to the last peg, never a larger on a smaller. A disc goes only to the next peg, or from the last to the first.",
                "循环汉诺塔：把圆盘都移到最后一根柱子上，大盘不能压小盘。圆盘只能移到下一根柱子，最后一根的下一根是第一根。",
            ),
            ("a disc may not land on a smaller one", "大圆盘不能放在小圆盘上"),
            ("not all the discs are on the last peg", "还有圆盘没移到最后一根柱子上"),
            ("a disc goes only to the next peg", "圆盘只能移到下一根柱子上"),
        ],
    },
    LibraryPuzzle {
        name: "adjacent_hanoi",
        source: include_str!("../../examples/puzzles/adjacent_hanoi.piles"),
        chinese: &[
            (
                "Bring the discs to the last peg, never a larger on a smaller. A disc goes only to a neighbouring peg.",
                "相邻汉诺塔：把圆盘都移到最后一根柱子上，大盘不能压小盘。圆盘只能移到相邻的柱子上。",
            ),
            ("a disc may not land on a smaller one", "大圆盘不能放在小圆盘上"),
            ("not all the discs are on the last peg", "还有圆盘没移到最后一根柱子上"),
            ("a disc goes only to a neighbouring peg", "圆盘只能移到相邻的柱子上"),
        ],
    },
    LibraryPuzzle {
        name: "twin_hanoi",
        source: include_str!("../../examples/puzzles/twin_hanoi.piles"),
        chinese: &[
            (
                "Bring the discs to the last peg, never a larger on a smaller. Discs may be equal, and may lie on their equals.",
                "汉诺双塔：把圆盘都移到最后一根柱子上，大盘不能压小盘。圆盘可以一样大，一样大的可以叠在一起。",
            ),
            ("a disc may not land on a smaller one", "大圆盘不能放在小圆盘上"),
            ("not all the discs are on the last peg", "还有圆盘没移到最后一根柱子上"),
        ],
    },
    LibraryPuzzle {
        name: "containers",
        source: include_str!("../../examples/puzzles/containers.piles"),
        chinese: &[
            (
                "Restack the containers, one top container at a time, until none lies on a smaller number.",
                "整理集装箱：每次移动一个最上面的箱子，直到没有哪个箱子压在更小的编号上。",
            ),
            (
                "A container must move if it lies on a smaller one, or on one that must move.",
                "压在更小编号上的箱子一定要移走，它上面的箱子也一样。",
            ),
            ("some container lies on a smaller number", "还有箱子压在更小的编号上"),
        ],
    },
    LibraryPuzzle {
        name: "crane",
        source: include_str!("../../examples/puzzles/crane.piles"),
        chinese: &[
            (
                "The crane lifts the top k crates off stack a, and sets them on stack b in the same order.",
                "吊车：从 a 号栈吊起最上面的 k 个箱子，按原来的顺序放到 b 号栈上。",
            ),
            ("the crates must go to another stack", "箱子要放到另一个栈上"),
        ],
    },
    LibraryPuzzle {
        name: "push_swap",
        source: include_str!("../../examples/puzzles/push_swap.piles"),
        chinese: &[
            (
                "Sort all onto stack a, the least on top. `s` swaps the top two, `p` pushes the other stack's top, `r` turns the top to the bottom, and `rr` the bottom to the top.",
                "把所有的数排到 a 栈里，最小的在最上面。`s` 交换栈顶的两个，`p` 把另一个栈的栈顶压进来，`r` 把栈顶转到栈底，`rr` 把栈底转到栈顶。",
            ),
            ("a", "a"),
            ("b", "b"),
            (
                "With too few pieces, an action does nothing, but still counts.",
                "物品不够时，动作什么也不做，但照样算一步。",
            ),
            ("stack a does not hold all in order", "还没有全部排到 a 栈里"),
        ],
    },
    LibraryPuzzle {
        name: "drain",
        source: include_str!("../../examples/puzzles/drain.piles"),
        chinese: &[
            (
                "Water leaves a tube at the bottom, and lands on its own colour or in an empty tube. Sort it, each colour into as few tubes as can hold it.",
                "漏水排序：水从试管的底部流出，只能落在同色的水上，或者落进空试管。把颜色分开，每种颜色占的试管要尽量少。",
            ),
            ("that tube is empty", "这根试管是空的"),
            ("that tube is full", "那根试管已经满了"),
            ("water lands only on its own colour", "水只能落在同色的水上"),
            (
                "A move joins at most two runs, and at the end a colour has one for each tube that it needs.",
                "一步最多把两段并成一段，而到最后，一种颜色要用几根试管就剩几段。",
            ),
            ("the water is not sorted", "水还没排好"),
        ],
    },
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_string_and_comment_has_its_chinese() {
        for puzzle in LIBRARY {
            let strings = puzzle.source.split('"').skip(1).step_by(2);
            let comments = puzzle.source.lines().filter_map(|line| line.trim().strip_prefix("# "));
            let mut texts: Vec<_> = strings.chain(comments).collect();
            let mut translated: Vec<_> =
                puzzle.chinese.iter().map(|(english, _)| *english).collect();
            texts.sort_unstable();
            translated.sort_unstable();
            assert_eq!(texts, translated);
        }
    }
}
