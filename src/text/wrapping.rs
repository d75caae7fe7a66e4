//! Where a line may break, and where Chinese takes a space.

use std::ops::Range;

use textwrap::core::{Word, display_width};
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Locale, Phrase};

/// Code in backticks stays on one line if it is no wider than this.
const UNBROKEN_CODE: usize = 32;

/// Our rule, in the form that textwrap and miette take.
pub const LINE_BREAKS: WordSeparator = WordSeparator::Custom(unbreakable_parts);

/// How to wrap text to `width` columns.
pub fn wrapping<'a>(width: usize) -> Options<'a> {
    Options::new(width).word_separator(LINE_BREAKS).word_splitter(WordSplitter::NoHyphenation)
}

/// `lead` and `text` as lines of `width` columns, with the later ones indented past `lead`.
pub fn hanging(lead: &str, text: &str, width: usize) -> String {
    let indent = " ".repeat(display_width(lead));
    let options = wrapping(width).initial_indent(lead).subsequent_indent(&indent);
    textwrap::fill(text, options.break_words(false)) + "\n"
}

/// Whether a character takes two columns, as Chinese ones do.
fn is_wide(character: char) -> bool {
    character.width() == Some(2)
}

/// Unicode's rule alone would also break a path at each `/`, and code after any sign.
fn unbreakable_parts(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let code = short_code(line);
    let mut parts = Vec::new();
    let mut start = 0;
    let mut end = 0;
    for word in WordSeparator::UnicodeBreakProperties.find_words(line) {
        end += word.word.len() + word.whitespace.len();
        let (before, after) = line.split_at(end);
        let is_gap =
            before.ends_with(' ') || before.ends_with(is_wide) || after.starts_with(is_wide);
        let opened = code.partition_point(|span| span.start < end);
        let is_in_code = code[..opened].last().is_some_and(|span| end < span.end);
        if after.is_empty() || (is_gap && !is_in_code) {
            parts.push(Word::from(&line[start..end]));
            start = end;
        }
    }
    Box::new(parts.into_iter())
}

fn short_code(line: &str) -> Vec<Range<usize>> {
    let backticks: Vec<usize> = line.match_indices('`').map(|(offset, _)| offset).collect();
    let spans = backticks.as_chunks().0.iter().map(|&[open, close]| open..close + 1);
    spans.filter(|span| line[span.clone()].width() <= UNBROKEN_CODE).collect()
}

/// Whether a character is one of the usual Chinese ones.
pub fn is_hanzi(character: char) -> bool {
    matches!(character, '\u{3400}'..='\u{9fff}')
}

/// `left` and `right` in a row, with a space between them where Chinese has one.
pub(super) fn run_together(left: String, right: &str) -> String {
    let is_plain = |character: char| character.is_ascii_graphic();

    let has_space = (left.ends_with(is_hanzi) && right.starts_with(is_plain))
        || (left.ends_with(is_plain) && right.starts_with(is_hanzi));
    left + if has_space { " " } else { "" } + right
}

/// A phrase that follows a Chinese word, and may itself start with either Chinese or code.
#[derive(Debug)]
pub struct Spaced<Inner>(pub Inner);

impl<Inner: Phrase> Phrase for Spaced<Inner> {
    fn say(&self, locale: Locale) -> String {
        let words = self.0.say(locale);
        if words.starts_with(|first: char| first.is_ascii_graphic()) {
            format!(" {words}")
        } else {
            words
        }
    }
}

#[cfg(test)]
mod tests {
    use super::wrapping;

    #[test]
    fn chinese_breaks_anywhere_but_before_its_punctuation() {
        assert_eq!(
            textwrap::wrap("柱子满了，放不下。", wrapping(8)),
            ["柱子满", "了，放不", "下。"]
        );
    }

    #[test]
    fn paths_and_short_code_stay_whole() {
        let lines = textwrap::wrap("先写 `move 1 to 3` in a/b-c/d.piles", wrapping(14));
        assert_eq!(lines, ["先写", "`move 1 to 3`", "in", "a/b-c/d.piles"]);
    }
}
