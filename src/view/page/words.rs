//! The words of the replay page.

use crate::text::Sentence;

/// Each stands in `page.html` as its name in braces.
pub const MARKUP: &[(&str, Sentence)] = &[
    ("replay", Sentence { en: "piles replay", zh: "piles 回放" }),
    ("scriptless", Sentence { en: "A replay needs JavaScript", zh: "回放需要启用 JavaScript" }),
    ("board", Sentence { en: "The board", zh: "局面" }),
    ("played", Sentence { en: "Moves played", zh: "已走的步数" }),
    ("start", Sentence { en: "Start", zh: "开头" }),
    ("back", Sentence { en: "Back", zh: "上一步" }),
    ("play", PLAY),
    ("forward", Sentence { en: "Step", zh: "下一步" }),
    ("end", Sentence { en: "End", zh: "结尾" }),
    ("speed", Sentence { en: "Speed", zh: "速度" }),
    (
        "keys",
        Sentence {
            en: "Space plays, ← → step, ↑ ↓ change speed, Page Up and Page Down change chapter.",
            zh: "空格键播放，← → 单步，↑ ↓ 调速度，Page Up 和 Page Down 切换阶段。",
        },
    ),
    ("rows", Sentence { en: "The rows as text", zh: "用文字查看局面" }),
    ("chapters", Sentence { en: "Chapters", zh: "各个阶段" }),
];

/// The page's script asks for each by name, and fills in what stands in braces.
pub const SCRIPT: &[(&str, Sentence)] = &[
    ("play", PLAY),
    ("pause", Sentence { en: "Pause", zh: "暂停" }),
    ("goal", Sentence { en: "goal", zh: "目标" }),
    ("count", Sentence { en: "Move {played} of {length}", zh: "第 {played} 步，共 {length} 步" }),
    ("speed", Sentence { en: "{moves} a second", zh: "每秒 {moves} 步" }),
    ("move", Sentence { en: "1 move", zh: "1 步" }),
    ("moves", Sentence { en: "{moves} moves", zh: "{moves} 步" }),
    ("home", Sentence { en: "{move} sends {blocks} home", zh: "{move}，把 {blocks} 放回原位" }),
];

const PLAY: Sentence = Sentence { en: "Play", zh: "播放" };
