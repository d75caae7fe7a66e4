//! The prompts' own commands, as they are typed in Chinese. The language's keywords stay English.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::command::{PromptKind, statements};
use crate::syntax::{Token, TokenKind, plain};
use crate::text::{is_hanzi, spliced};

/// What may follow a command.
#[derive(Clone, Copy)]
enum Argument {
    None,
    /// A number, which is often typed without a space before it.
    Number,
    /// A file's name.
    Name,
    /// An exercise or a chapter.
    Title,
    /// A word to look up.
    Topic,
}

/// The Chinese words for a command, the command, and what may follow it.
type Synonyms = (&'static [&'static str], &'static str, Argument);

const EVERYWHERE: &[Synonyms] = &[
    (&["帮助"], "help", Argument::Topic),
    (&["退出"], "quit", Argument::None),
    (&["局面", "显示"], "show", Argument::None),
];

/// For the REPL, the Playground and a course.
const PLAYING: &[Synonyms] = &[
    (&["提示"], "hint", Argument::None),
    (&["撤销", "撤消", "撤回"], "undo", Argument::Number),
    (&["重做"], "redo", Argument::Number),
    (&["下一步"], "step", Argument::Number),
    (&["重来", "重置"], "reset", Argument::None),
    (&["回放", "动画"], "animate", Argument::None),
    (&["调试"], "debug", Argument::Name),
];

const COURSE: &[Synonyms] = &[
    (&["下一题", "跳过", "跳到"], "next", Argument::Title),
    (&["继续"], "next", Argument::None),
    (&["目录"], "list", Argument::None),
    (&["题目"], "task", Argument::None),
    (&["提交"], "submit", Argument::Name),
    (&["运行"], "run", Argument::Name),
    (&["保存"], "save", Argument::Name),
    (&["测试点"], "case", Argument::Number),
    (&["标程", "答案"], "solution", Argument::None),
];

const DEBUGGING: &[Synonyms] = &[
    (&["单步", "下一步"], "step", Argument::Number),
    (&["下一行"], "next", Argument::None),
    (&["跳出"], "out", Argument::None),
    (&["后退"], "back", Argument::Number),
    (&["继续"], "go", Argument::Number),
    (&["变量"], "vars", Argument::None),
    (&["调用"], "where", Argument::None),
];

/// The entry with each Chinese command put into English. A name that `is_declared`, or that the entry
/// declares, hides the command.
pub fn translated(entry: &str, kind: PromptKind, is_declared: impl Fn(&str) -> bool) -> String {
    // A pasted judge's input may be long, and is not worth reading twice.
    if entry.is_ascii() {
        return entry.to_owned();
    }
    let statements = statements(entry);
    let declarations = statements.iter().filter(|statement| statement[0].is_any(&["let", "def"]));
    let heads =
        declarations.flat_map(|own| own.iter().take_while(|token| !token.is_any(&["=", "("])));
    let declared: FxHashSet<&str> = heads.map(|token| token.text).collect();
    let commands = statements.iter().filter_map(|statement| {
        let translation = translation(entry, statement, kind)?;
        let word = statement[0].text;
        (!declared.contains(word) && !is_declared(word)).then_some(translation)
    });
    spliced(entry, commands)
}

/// The place of a statement that is a Chinese command, and the command in English.
fn translation(
    entry: &str,
    statement: &[Token],
    kind: PromptKind,
) -> Option<(Range<usize>, String)> {
    let place = statement.first()?.start..statement.last()?.end();
    let typed = entry[place.clone()].trim_end_matches(['。', '！', '？', '!', '?']);
    let is_code = statement.get(1).is_some_and(|next| {
        next.kind == TokenKind::Sign && (next.text.ends_with('=') || next.is_any(&["(", "["]))
    });
    let english = synonyms(kind).filter(|_| !is_code).find_map(|&(words, command, argument)| {
        let rest = words.iter().find_map(|word| typed.strip_prefix(word))?;
        Some(format!("{command} {}", argument.read(rest)?).trim_end().to_owned())
    })?;
    Some((place, english))
}

fn synonyms(kind: PromptKind) -> impl Iterator<Item = &'static Synonyms> {
    let tables: &[&[Synonyms]] = match kind {
        PromptKind::Free => &[EVERYWHERE, PLAYING],
        PromptKind::Course => &[EVERYWHERE, PLAYING, COURSE],
        PromptKind::Debugger => &[EVERYWHERE, DEBUGGING],
    };
    tables.iter().copied().flatten()
}

impl Argument {
    /// The argument in `rest`, which follows the command's word, if it is one of this kind.
    fn read(self, rest: &str) -> Option<&str> {
        // More Chinese without a space makes another word, unless it is a file's name.
        let is_apart = !rest.starts_with(is_hanzi) || rest.contains('.');
        match self {
            Self::None => rest.trim().is_empty().then_some(""),
            Self::Number => number(rest),
            Self::Name => is_apart.then(|| rest.trim()),
            Self::Title => number(rest).or(Some(rest.trim())),
            // These have no page of their own, and `help` alone lists them.
            Self::Topic if COURSE.iter().any(|own| own.0.contains(&rest.trim())) => Some(""),
            Self::Topic => Some(rest.trim()),
        }
    }
}

/// The digits, if any, in words such as `2`, `2 步` or `第 3 题`. It is none for other words.
fn number(words: &str) -> Option<&str> {
    let digits =
        words.trim().trim_start_matches('第').trim_end_matches(['步', '题', '个', '行']).trim();
    let digits = if digits == "一" { "1" } else { digits };
    plain(digits).chars().all(|digit| digit.is_ascii_digit()).then_some(digits)
}

#[cfg(test)]
mod tests {
    use super::PromptKind::{Course, Debugger, Free};
    use super::*;

    #[test]
    fn commands_are_taken_as_pupils_type_them() {
        for (kind, entry, expected) in [
            (Course, "提示", "hint"),
            (Course, " 重来。", " reset"),
            (Course, "move 1 to 3；撤销２；下一题 汉诺塔", "move 1 to 3；undo ２；next 汉诺塔"),
            (Course, "提交答案.piles", "submit 答案.piles"),
            (Course, "测试点3 # 再看看", "case 3 # 再看看"),
            (Course, "帮助 for; 帮助提交", "help for; help"),
            (Debugger, "后退 12 步", "back 12"),
            (Course, "撤销一步; 提示?", "undo 1; hint"),
            (Course, "跳到第3题; 跳到递归", "next 3; next 递归"),
            (Course, "let x = 1 + 提示; 提示", "let x = 1 + 提示; hint"),
        ] {
            assert_eq!(translated(entry, kind, |name| name == "继续"), expected);
        }
    }

    #[test]
    fn other_uses_of_their_words_are_left_alone() {
        for (kind, entry) in [
            (Free, "下一题"),
            (Course, "运行次数"),
            (Course, "运行时间(1.5)"),
            (Debugger, "继续"),
            (Course, "提交 = 1"),
            (Course, "let 提示 = 1; 提示"),
            (Course, "print \"提示\""),
            (Course, "if true { 撤销 }"),
        ] {
            assert_eq!(translated(entry, kind, |name| name == "继续"), entry);
        }
    }
}
