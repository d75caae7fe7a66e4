//! What an unknown word was meant to be.

use super::{Builtin, FIELDS, PUZZLE_FIELDS, statement, statements};
use crate::diagnostic::Advice;
use crate::text::{Series, closest, is_hanzi, messages};

messages! {
    /// Where to turn from a word that is not a command or a function.
    pub enum Suggestion {
        Write { code: &'static str } => en("write `{code}`") zh("写成 `{code}`");
        MoveForms { forms: Series } => en("write {forms}") zh("写成 {forms}");
        InEnglish { forms: Series } =>
            en("statements are in English: write {forms}")
            zh("语句要用英文写：{forms}");
        Comment =>
            en("if this is a name or a note, put `#` before it; `help` lists the commands")
            zh("如果这是姓名或说明，就在前面加上 `#`，写成注释；`help` 可以列出所有命令");
        Spaces { forms: Series } =>
            en("put spaces between words and numbers: {forms}")
            zh("单词和数之间要留空格：{forms}");
        IsFunction { usage: &'static Builtin } =>
            en("it is a function: write `{usage}`")
            zh("这是一个函数，要写成 `{usage}`");
        Call { usage: &'static Builtin } => en("write `{usage}`") zh("写成 `{usage}`");
        Infinity =>
            en("for a number larger than any other, declare one, as in `let inf = pow(10, 18)`")
            zh("想表示无穷大，可以自己定义一个很大的数，比如 `let inf = pow(10, 18)`");
        IsField =>
            en("it belongs inside `{}`", "exercise \"TITLE\" { … }")
            zh("它要写在 `{}` 里面", "exercise \"TITLE\" { … }");
        Commands =>
            en("`help` lists the commands; a procedure of your own is called with brackets, as in `pour(1, 2)`")
            zh("`help` 可以列出所有命令；调用自己写的函数要带括号，比如 `pour(1, 2)`");
        Pass =>
            en("a block may be empty, so write `{{ }}` and leave `pass` out")
            zh("代码块可以是空的，写 `{{ }}` 就行，不需要 `pass`");
        Nothing { word: String } =>
            en("piles has no `{word}`; let `-1`, `false` or `[]` stand for nothing, or `return` without a value")
            zh("piles 没有 `{word}`；想表示“没有”，可以用 `-1`、`false` 或 `[]`，也可以只写 `return` 不带值");
        Null =>
            en("piles has no `null`; in a level, a free place is simply left out")
            zh("piles 没有 `null`；关卡里的空位不用写");
        IsPuzzleField =>
            en("it belongs inside `{}`", "puzzle NAME { … }")
            zh("它要写在 `{}` 里面", "puzzle NAME { … }");
        Level =>
            en("to set this up as a level, put `balls from`, `balls matching from` or `balls pouring from` before it")
            zh("想把它摆成一关，就在前面加上 `balls from`、`balls matching from` 或 `balls pouring from`");
    }
}

/// The command that `word` was probably meant to be.
pub fn likely_command(word: &str) -> Option<&'static str> {
    match word.to_lowercase().as_str() {
        "put" | "place" | "pour" => Some("move"),
        "stack" => Some("stacks"),
        "sort" => Some("solve"),
        "disks" | "disk" | "hanoi" => Some("discs"),
        "draw" | "display" | "board" | "ls" => Some("show"),
        "echo" | "printf" | "println" | "puts" => Some("print"),
        "assert" => Some("expect"),
        "restart" => Some("reset"),
        _ if is_chinese_command(word) => command_in_chinese(word),
        _ => closest(word, statements().map(|entry| entry.name)),
    }
}

/// The advice for a statement that starts with an unknown `word`.
pub fn advice_for_command(word: &str) -> Advice {
    if let Some(suggestion) = instead_of_word(word) {
        return Advice::tip(suggestion);
    }
    // `put 3 on 4` is meant for `move`.
    if let Some(usage) = Builtin::named(word).filter(|_| word != "put") {
        return Advice::tip(Suggestion::IsFunction { usage });
    }
    if FIELDS.iter().any(|field| field.name == word) {
        return Advice::tip(Suggestion::IsField);
    }
    if PUZZLE_FIELDS.iter().any(|field| field.name == word) {
        return Advice::tip(Suggestion::IsPuzzleField);
    }
    // Chinese has no spaces, so the word may be a whole sentence, for which one word is no fix.
    if let Some(entry) = command_in_chinese(word).and_then(statement)
        && !is_chinese_command(word)
    {
        return Advice::tip(Suggestion::InEnglish { forms: entry.usages() });
    }
    if word.starts_with(is_hanzi) && !is_chinese_command(word) {
        return Advice::tip(Suggestion::Comment);
    }
    if let Some((command, _)) = word.split_once(char::is_numeric)
        && let Some(entry) = statement(command)
    {
        return Advice::tip(Suggestion::Spaces { forms: entry.usages() });
    }
    likely_command(word).map_or_else(|| Advice::tip(Suggestion::Commands), Advice::spelling)
}

/// What to use for a word that other languages have, or that is only part of a statement.
pub fn instead_of_word(word: &str) -> Option<Suggestion> {
    match word {
        "pass" => Some(Suggestion::Pass),
        "classic" => Some(Suggestion::Write { code: "blocks classic { A C; B }" }),
        "pouring" => Some(Suggestion::Write { code: "balls pouring N by M" }),
        "inf" | "INF" | "INT_MAX" | "LLONG_MAX" | "Infinity" => Some(Suggestion::Infinity),
        "null" => Some(Suggestion::Null),
        "None" | "NULL" | "nullptr" | "nil" => Some(Suggestion::Nothing { word: word.to_owned() }),
        _ => None,
    }
}

/// Each word and its command. The first that a text holds counts, so longer words come first.
const WORDS: &[(&str, &str)] = &[
    ("撤销", "undo"),
    ("撤回", "undo"),
    ("重做", "redo"),
    ("重置", "reset"),
    ("重来", "reset"),
    ("提示", "hint"),
    ("帮助", "help"),
    ("退出", "quit"),
    ("显示", "show"),
    ("打印", "print"),
    ("输出", "print"),
    ("求解", "solve"),
    ("解释", "explain"),
    ("动画", "animate"),
    ("保存", "save"),
    ("目标", "goal"),
    ("答案", "answer"),
    ("否则", "else"),
    ("如果", "if"),
    ("重复", "repeat"),
    ("循环", "for"),
    ("定义", "def"),
    ("函数", "def"),
    ("返回", "return"),
    ("移动", "move"),
    ("移", "move"),
    ("放", "move"),
];

/// Nouns that `help` can be asked about, and the command that explains each.
const SUBJECTS: &[(&str, &str)] = &[
    ("水", "balls"),
    ("试管", "balls"),
    ("汉诺塔", "discs"),
    ("盘", "discs"),
    ("球", "balls"),
    ("柱子", "balls"),
    ("积木", "blocks"),
    ("方块", "blocks"),
    ("变量", "let"),
    ("字典", "map"),
    ("推导", "for"),
    ("列表", "list"),
    ("数组", "list"),
    ("引用", "def"),
    ("根堆", "heap_push"),
    ("优先队列", "heap_push"),
    ("调试", "debug"),
    ("题目", "exercise"),
    ("局面", "show"),
];

/// The command whose help answers a question in Chinese.
pub fn topic_in_chinese(text: &str) -> Option<&'static str> {
    let subject = || SUBJECTS.iter().find(|(word, _)| text.contains(word));
    command_in_chinese(text).or_else(|| subject().map(|(_, command)| *command))
}

/// The command whose Chinese stands anywhere in `text`.
pub fn command_in_chinese(text: &str) -> Option<&'static str> {
    WORDS.iter().find(|(word, _)| text.contains(word)).map(|(_, command)| *command)
}

/// Whether `text` is just the Chinese for a command.
pub fn is_chinese_command(text: &str) -> bool {
    WORDS.iter().any(|(word, _)| *word == text)
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_word_points_to_a_statement() {
        for (word, command) in super::WORDS {
            assert!(crate::vocabulary::statement(command).is_some(), "{word}");
        }
    }

    #[test]
    fn each_subject_has_its_help() {
        for (word, _) in super::SUBJECTS {
            assert!(crate::vocabulary::Topic::of(word).is_ok(), "{word}");
        }
    }
}
