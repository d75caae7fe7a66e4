//! The course in Chinese. It is laid over the English, so that both have the same cases and progress.

mod balls;
mod blocks;
mod conditions;
mod contests;
mod for_loops;
mod lists;
mod maps;
mod own_puzzle;
mod planning;
mod playing;
mod procedures;
mod programs;
mod recursion;
mod returning;
mod search;
mod variables;
mod while_loops;

use super::COURSE;
use crate::engine::quoted;
use crate::syntax::tree::ChapterHead;
use crate::text::{Bilingual, Glossary};

pub(super) const CHAPTERS: &[ChapterTranslation] = &[
    playing::CHAPTER,
    programs::CHAPTER,
    variables::CHAPTER,
    conditions::CHAPTER,
    while_loops::CHAPTER,
    for_loops::CHAPTER,
    procedures::CHAPTER,
    returning::CHAPTER,
    lists::CHAPTER,
    recursion::CHAPTER,
    maps::CHAPTER,
    search::CHAPTER,
    blocks::CHAPTER,
    contests::CHAPTER,
    balls::CHAPTER,
    planning::CHAPTER,
    own_puzzle::CHAPTER,
];

/// The pieces that the messages of the course's goals and tests are made of. One that holds another comes first.
pub const MESSAGES: Glossary = &[
    Bilingual { en: "the output should be just the total", zh: "输出的应该正好是总数" },
    Bilingual { en: "stack 4 does not match the list", zh: "4 号栈的箱子和列表对不上" },
    Bilingual { en: "the list has too many boards", zh: "列表里的局面太多了" },
    Bilingual { en: "a board is missing", zh: "少了一个局面" },
    Bilingual { en: " is not directly on block ", zh: " 的正下方不是方块 " },
    Bilingual { en: "some block is not on the table", zh: "还有积木不在桌面上" },
    Bilingual { en: "block ", zh: "方块 " },
    Bilingual { en: "another peg has changed", zh: "别的柱子和原来不一样了" },
    Bilingual {
        en: "peg 1 has a low ball above a high one",
        zh: "1 号柱子上还有小编号球压着大编号球",
    },
    Bilingual {
        en: "the wrong kind of ball lies above the other",
        zh: "该在上面的那类球，还没有都在上面",
    },
    Bilingual {
        en: "peg `a` is not full of one kind of ball", zh: "`a` 号柱子还没有放满同一类球"
    },
    Bilingual {
        en: "some peg is part full, or mixes low and high balls",
        zh: "有的柱子没放满，或者大编号球和小编号球混在一起",
    },
    Bilingual {
        en: "a start is a list of three lists", zh: "开局要写成一个列表，里面有三个列表"
    },
    Bilingual {
        en: "a start has each of the cups 1 to 4 once",
        zh: "开局里，1 到 4 号杯子要各有一个",
    },
    Bilingual {
        en: "this start is too easy: its shortest plan has too few moves",
        zh: "这个开局太容易了，最短方案的步数还不够",
    },
];

/// The colours on the course's boards.
pub const COLOURS: Glossary = &[
    Bilingual { en: "red", zh: "红" },
    Bilingual { en: "blue", zh: "蓝" },
    Bilingual { en: "green", zh: "绿" },
    Bilingual { en: "cyan", zh: "青" },
    Bilingual { en: "gold", zh: "金" },
    Bilingual { en: "pink", zh: "粉" },
];

/// The Chinese titles of 0.2 that have been reworded since. Students' files of answers have them.
const FORMER_TITLES: Glossary = &[
    Bilingual { en: "A real level", zh: "真正的一关" },
    Bilingual { en: "One block on another", zh: "叠一块" },
    Bilingual { en: "Pile over pile", zh: "堆上加堆" },
    Bilingual { en: "Only carrying", zh: "只许搬" },
    Bilingual { en: "Uncover, then carry", zh: "先清再搬" },
    Bilingual { en: "A tower of any height", zh: "任意高的塔" },
    Bilingual { en: "A pile from a list", zh: "照着列表叠" },
    Bilingual { en: "Turn it over", zh: "倒过来" },
    Bilingual { en: "Out of the pile", zh: "先出来再说" },
    Bilingual { en: "Any pile", zh: "指定的一堆" },
    Bilingual { en: "Height two", zh: "两层的柱子" },
    Bilingual { en: "Height three", zh: "三层的柱子" },
    Bilingual { en: "Height five", zh: "五层的柱子" },
    Bilingual { en: "Low under high", zh: "小号在下，大号在上" },
    Bilingual { en: "One pure peg", zh: "先凑满一根" },
    Bilingual { en: "Half the colours as one", zh: "一半颜色看成一种" },
    Bilingual { en: "Sussman's anomaly", zh: "萨斯曼反常" },
    Bilingual { en: "Any towers", zh: "任意的几堆" },
];

/// One chapter of the course in Chinese.
pub struct ChapterTranslation {
    /// The English title.
    key: &'static str,
    pub title: &'static str,
    pub introduction: &'static str,
    pub(super) exercises: &'static [Translation],
}

impl ChapterTranslation {
    /// The Chinese for a chapter, if it has the course's own introduction.
    pub fn of(head: &ChapterHead) -> Option<&'static Self> {
        let chapter = CHAPTERS.iter().find(|chapter| *chapter.key == *head.title.text)?;
        let statement = format!("chapter {}, {}", quoted(chapter.key), quoted(&head.introduction));
        COURSE.contains(&statement).then_some(chapter)
    }
}

/// One exercise of the course in Chinese.
pub struct Translation {
    /// The English title.
    key: &'static str,
    pub title: &'static str,
    task: &'static str,
    pub(super) hints: &'static [&'static str],
    lesson: &'static str,
}

impl Translation {
    /// The Chinese for the course's exercise with this English title.
    pub fn of(title: &str) -> Option<&'static Self> {
        Self::all().find(|translation| translation.key == title)
    }

    /// Its task, hints and lesson: each as the course's source quotes it, and in Chinese.
    pub fn texts(&self) -> Vec<Bilingual> {
        let head = format!("exercise {} {{", quoted(self.key));
        let rest = COURSE.split_once(&head).map_or("", |(_, rest)| rest);
        let english = rest.lines().take_while(|line| *line != "}").filter_map(|line| {
            let (field, text) = line.trim_start().split_once(' ')?;
            ["task", "hint", "lesson"].contains(&field).then_some(text)
        });
        let chinese = [&[self.task], self.hints, &[self.lesson]].concat();
        english.zip(chinese).map(|(en, zh)| Bilingual { en, zh }).collect()
    }

    fn all() -> impl Iterator<Item = &'static Self> {
        CHAPTERS.iter().flat_map(|chapter| chapter.exercises)
    }
}

/// The English title of the course's exercise that has or had this Chinese one.
pub fn english_title(chinese: &str) -> Option<&'static str> {
    let current = Translation::all().map(|own| Bilingual { en: own.key, zh: own.title });
    current
        .chain(FORMER_TITLES.iter().copied())
        .find(|title| title.zh == chinese)
        .map(|title| title.en)
}
