//! The prompts' own commands, as they are typed in Chinese. The language's keywords stay English.

use std::ops::Range;

use super::command::{PromptKind, statements};
use crate::compile::Names;
use crate::syntax::{Token, TokenKind, plain};
use crate::text::{is_hanzi, spliced};

/// What may follow a command.
#[derive(Clone, Copy)]
enum Argument {
    None,
    /// A number, which is often typed without a space before it.
    Number,
    /// A title, a file's name or a word to look up.
    Name,
}

/// The Chinese words for a command, the command, and what may follow it.
type Synonyms = (&'static [&'static str], &'static str, Argument);

const EVERYWHERE: &[Synonyms] = &[
    (&["帮助"], "help", Argument::Name),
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
    (&["下一题", "跳过", "跳到"], "next", Argument::Name),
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

/// The entry with each Chinese command put into English. A variable or a procedure, among `names` or
/// in the entry, hides the command of its name.
pub fn translated(entry: &str, kind: PromptKind, names: &Names) -> String {
    let statements = statements(entry);
    let declared = statements.iter().filter(|statement| statement[0].is_any(&["let", "def"]));
    let declared = declared.flatten().map(|token| token.text);
    let taken: Vec<&str> = names.variables().chain(names.procedures()).chain(declared).collect();
    let free = statements.iter().filter(|statement| !taken.contains(&statement[0].text));
    spliced(entry, free.filter_map(|statement| translation(entry, statement, kind)))
}

/// The place of a statement that is a Chinese command, and the command in English.
fn translation(
    entry: &str,
    statement: &[Token],
    kind: PromptKind,
) -> Option<(Range<usize>, String)> {
    let place = statement.first()?.start..statement.last()?.end();
    let typed = entry[place.clone()].trim_end_matches(['。', '！', '？']);
    let is_assignment = statement
        .get(1)
        .is_some_and(|next| next.kind == TokenKind::Sign && next.text.ends_with('='));
    let english = synonyms(kind).find_map(|&(words, command, argument)| {
        let rest = words.iter().find_map(|word| typed.strip_prefix(word))?;
        argument.admits(rest).then(|| format!("{command} {}", rest.trim()).trim_end().to_owned())
    });
    english.filter(|_| !is_assignment).map(|english| (place, english))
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
    /// Whether `rest` may follow the command's word. More Chinese without a space makes another word,
    /// unless it is a file's name.
    fn admits(self, rest: &str) -> bool {
        match self {
            Self::None => rest.trim().is_empty(),
            Self::Number => plain(rest.trim()).chars().all(|digit| digit.is_ascii_digit()),
            Self::Name => !rest.starts_with(is_hanzi) || rest.contains('.'),
        }
    }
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
            (Free, "帮助 for", "help for"),
            (Debugger, "继续 12", "go 12"),
        ] {
            assert_eq!(translated(entry, kind, &Names::default()), expected);
        }
    }

    #[test]
    fn other_uses_of_their_words_are_left_alone() {
        for (kind, entry) in [
            (Free, "下一题"),
            (Course, "运行次数"),
            (Course, "提交 = 1"),
            (Course, "let 提示 = 1; 提示"),
            (Course, "print \"提示\""),
            (Course, "if true { 撤销 }"),
        ] {
            assert_eq!(translated(entry, kind, &Names::default()), entry);
        }
    }
}
