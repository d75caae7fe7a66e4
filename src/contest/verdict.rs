//! What a checker says of an output.

use crate::diagnostic::Picture;
use crate::text::{Excerpt, Message, Spaced, bytes, count, messages, number};

/// A checker's verdict.
#[derive(Clone, Debug)]
pub enum Verdict {
    /// The output is right. For balls, it takes so many moves.
    Accepted(Option<usize>),
    /// The output is not right.
    Rejected(Rejection),
}

/// Why an output is rejected.
#[derive(Clone, Debug)]
pub struct Rejection {
    /// Whether it is not even in the judge's format.
    pub is_malformed: bool,
    pub flaw: Flaw,
    /// Where that shows on the board.
    pub picture: Option<Box<Picture>>,
}

impl Rejection {
    /// An output that is well formed, but wrong.
    pub fn wrong(flaw: Flaw) -> Self {
        Self { is_malformed: false, flaw, picture: None }
    }

    /// An output that is not in the judge's format.
    pub fn malformed(flaw: Flaw) -> Self {
        Self { is_malformed: true, flaw, picture: None }
    }

    pub(super) fn with_picture(self, picture: Picture) -> Self {
        Self { picture: Some(Box::new(picture)), ..self }
    }

    /// The first words of the verdict, which judges' programs read.
    pub fn heading(&self) -> &'static str {
        if self.is_malformed { "wrong output format" } else { "wrong answer" }
    }
}

messages! {
    /// What is wrong with an output.
    pub enum Flaw {
        NoFile => en("there is no output file") zh("找不到输出文件");
        Unwritten { file: String } => en("it wrote no `{file}`") zh("程序没有写出 `{file}`");
        Empty => en("the output is empty") zh("输出是空的");
        Utf16 =>
            en("the output is UTF-16, as PowerShell's `>` writes; the judge reads ASCII")
            zh("输出是 UTF-16 编码（PowerShell 的 `>` 就会这样），评测机只认 ASCII");
        NotAscii =>
            en("the output holds bytes that are not plain ASCII text")
            zh("输出里有不是纯 ASCII 文本的字节");
        Line { line: usize, wanted: LineText, found: LineText } =>
            en("line {line} should be {wanted}, but is {found}")
            zh("第 {line} 行应该是{}，实际却是{}", Spaced(wanted), Spaced(found));
        Spacing { line: usize, wanted: LineText, found: LineText } =>
            en("only the spacing differs (`_` is a space); line {line} should be {wanted}, but is {found}")
            zh("只是空格不对（`_` 表示空格）：第 {line} 行应该是{}，实际却是{}", Spaced(wanted), Spaced(found));
        Blanks { limit: usize } =>
            en("the output has over {} of blanks", bytes(*limit))
            zh("输出里的空白字符超过了 {}", bytes(*limit));
        EndsEarly { field: Numeral } =>
            en("the output ends where {field} should be")
            zh("输出提前结束了，缺少{field}");
        TooLong { field: Numeral, token: String } =>
            en("{field} is `{token}...`, which is too long")
            zh("{field}是 `{token}...`，太长了");
        NotNumber { field: Numeral, token: String } =>
            en("{field} is `{token}`, not a plain 32-bit number")
            zh("{field}是 `{token}`，不是规范的 32 位整数");
        MoveCount { stated: i64, most: usize } =>
            en("the number of moves is {}, but must be from 0 to {}", number(stated), number(most))
            zh("操作次数是 {}，可它必须在 0 到 {} 之间", number(stated), number(most));
        GoesOn { token: String, moves: usize } =>
            en("the output goes on with `{token}` after its {}", count(moves, "move"))
            zh("{} 步操作之后，输出里还多了 `{token}`", number(moves));
        Illegal { index: usize, source: i64, target: i64, error: Message } =>
            en("move {index} (`{source} {target}`): {error}")
            zh("第 {index} 步（`{source} {target}`）：{error}");
        OffBoard { index: usize, source: i64, target: i64, peg: i64, pegs: usize } =>
            en("move {index} (`{source} {target}`): there is no peg {peg}; the pegs are 1 to {pegs}")
            zh("第 {index} 步（`{source} {target}`）：没有 {peg} 号柱子，柱子的编号是 1 到 {pegs}");
        Mixed { moves: usize, peg: usize } =>
            en("after {} the balls are not sorted: peg {peg} mixes colours", count(moves, "move"))
            zh("走完 {} 步，球还没排好：{peg} 号柱子是杂色的", number(moves));
        PartFull { moves: usize, peg: usize } =>
            en("after {} the balls are not sorted: peg {peg} is only part full", count(moves, "move"))
            zh("走完 {} 步，球还没排好：{peg} 号柱子没放满", number(moves));
    }
}

messages! {
    /// One of the numbers of a ball game's answer.
    #[derive(Copy)]
    pub enum Numeral {
        MoveCount => en("the number of moves") zh("操作次数");
        Peg { index: usize, moves: usize } =>
            en("a peg of move {index} of {moves}")
            zh("第 {index} 步（共 {moves} 步）的柱子编号");
    }
}

messages! {
    /// What stands at a line of an output.
    pub enum LineText {
        End => en("the end of the output") zh("输出的结尾");
        Empty => en("an empty line") zh("空行");
        Text { text: Excerpt } => en("`{text}`") zh("`{text}`");
    }
}

impl Flaw {
    /// The flaw of bytes that no judge would read as text, if `output` starts with or holds any.
    pub(super) fn of_encoding(output: &[u8]) -> Option<Self> {
        let is_foreign = |byte: &u8| !byte.is_ascii_graphic() && !is_blank(*byte);
        match output {
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Some(Self::Utf16),
            _ => output.iter().any(is_foreign).then_some(Self::NotAscii),
        }
    }
}

/// The bytes that may separate tokens.
pub(super) fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}

/// A token's value, if it is written as a judge's checker demands: no `+`, no leading zero.
pub(super) fn strict_number(token: &[u8]) -> Option<i32> {
    let number: i32 = std::str::from_utf8(token).ok()?.parse().ok()?;
    (itoa::Buffer::new().format(number).as_bytes() == token).then_some(number)
}
