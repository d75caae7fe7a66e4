//! What a pupil may type in Chinese for a command. These words only point to it, and never run.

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
    ("映射", "map"),
    ("字典", "map"),
    ("调试", "debug"),
    ("题目", "exercise"),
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
