//! Holds an input to the letter of its statement, as a problem's setter must.

use std::ops::RangeInclusive;

use super::{Input, InputSize, Sizes};
use crate::formats::Judge;
use crate::source::decode_name;
use crate::text::{Excerpt, Spaced, clip, messages, number};

messages! {
    /// Why an input that can be read is not fit for a judge.
    pub enum InputFlaw {
        Size { letter: char, found: usize, least: usize, most: usize } =>
            en("{letter} is {}, but must be from {least} to {most}", number(found))
            zh("{letter} 是 {}，可它必须在 {least} 到 {most} 之间", number(found));
        Marked =>
            en("the input starts with a byte-order mark, as Notepad and PowerShell's `>` may write; a judge's is plain ASCII")
            zh("输入的开头有 BOM 标记（记事本和 PowerShell 的 `>` 都可能加上它），评测数据必须是纯 ASCII");
        Differs { line: usize, column: usize, wanted: InputPart, found: InputPart } =>
            en("line {line}, column {column} should have {wanted}, but has {found}")
            zh("第 {line} 行第 {column} 列应该是{}，实际却是{}", Spaced(wanted), Spaced(found));
    }
}

messages! {
    /// A word of an input, or what stands between two.
    pub enum InputPart {
        Word { text: Excerpt } => en("`{text}`") zh("`{text}`");
        Space => en("a space") zh("空格");
        Tab => en("a tab") zh("制表符");
        LineEnd => en("a line end") zh("换行");
        Return => en("a carriage return, which Windows adds to a line end") zh("回车符（Windows 的换行会多出它）");
        Foreign => en("a character that is not plain ASCII") zh("不是纯 ASCII 的字符");
        End => en("the end of the file") zh("文件的结尾");
    }
}

impl Input {
    /// Whether it is within the official limits, and `written` is exactly how a judge would write it.
    pub fn validate(&self, written: &[u8]) -> Result<(), InputFlaw> {
        require_official(self.size())?;
        if encoding_rs::Encoding::for_bom(written).is_some() {
            return Err(InputFlaw::Marked);
        }
        first_difference(self.text().as_bytes(), written).map_or(Ok(()), Err)
    }
}

fn require_official(size: InputSize) -> Result<(), InputFlaw> {
    match size {
        InputSize::Blocks { blocks, .. } => require('n', blocks, Sizes::official(Judge::Blocks).n),
        InputSize::Balls { colours, height } => {
            let Sizes { n, m } = Sizes::official(Judge::Balls);
            require('n', colours, n).and(require('m', height, m))
        }
    }
}

fn require(letter: char, found: usize, range: RangeInclusive<usize>) -> Result<(), InputFlaw> {
    if range.contains(&found) {
        return Ok(());
    }
    Err(InputFlaw::Size { letter, found, least: *range.start(), most: *range.end() })
}

fn first_difference(wanted: &[u8], found: &[u8]) -> Option<InputFlaw> {
    if wanted == found {
        return None;
    }
    let common = wanted.iter().zip(found).take_while(|(one, other)| one == other).count();
    // A word is blamed from its start.
    let is_in_word = [wanted, found].iter().all(|text| text.get(common).is_some_and(is_of_word));
    let shared_word = wanted[..common].iter().rev().take_while(|byte| is_of_word(byte)).count();
    let offset = if is_in_word { common - shared_word } else { common };
    let before = &wanted[..offset];
    Some(InputFlaw::Differs {
        line: 1 + before.iter().filter(|byte| **byte == b'\n').count(),
        column: 1 + before.iter().rev().take_while(|byte| **byte != b'\n').count(),
        wanted: first_part(&wanted[offset..]),
        found: first_part(&found[offset..]),
    })
}

fn is_of_word(byte: &u8) -> bool {
    byte.is_ascii_graphic()
}

fn first_part(text: &[u8]) -> InputPart {
    match text.first() {
        None => InputPart::End,
        Some(b' ') => InputPart::Space,
        Some(b'\t') => InputPart::Tab,
        Some(b'\n') => InputPart::LineEnd,
        Some(b'\r') => InputPart::Return,
        Some(byte) if !is_of_word(byte) => InputPart::Foreign,
        Some(_) => {
            let length = text.iter().take_while(|byte| is_of_word(byte)).count();
            InputPart::Word { text: clip(&decode_name(&text[..length])) }
        }
    }
}
