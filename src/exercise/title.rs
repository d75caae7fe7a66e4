//! Matches a title as someone typed it, in either language.

use unicode_normalization::UnicodeNormalization;

use crate::text::{Excerpt, Sentence, clip, closest};

/// A title in each language.
pub type Titled = Sentence<String>;

/// The place among `titles` of the one that is `written`. An accent may be a character of its own
/// in either, as some systems save it, a sign or a digit may be full-width, and a space may stray
/// to either end. But a title that is written exactly so comes first.
pub fn position(written: &str, titles: &[Titled]) -> Option<usize> {
    let find = |is_same: &dyn Fn(&str) -> bool| {
        let as_written = titles.iter().position(|title| is_same(&title.en));
        as_written.or_else(|| titles.iter().position(|title| is_same(&title.zh)))
    };
    find(&|title| title == written)
        .or_else(|| find(&|title| title.nfc().eq(written.nfc())))
        .or_else(|| find(&|title| title.trim().nfkc().eq(written.trim().nfkc())))
}

/// The title that `written` is most likely a misspelling of, or else the only one that it holds.
pub fn nearest<'a>(written: &str, titles: &'a [Titled]) -> Option<&'a str> {
    let translated = titles.iter().filter(|title| title.zh != title.en).map(|title| &*title.zh);
    let all = titles.iter().map(|title| &*title.en).chain(translated);
    closest(written, all.clone()).or_else(|| {
        // A single letter would be found in almost anything.
        let mut held = all.filter(|title| title.chars().count() > 1 && written.contains(title));
        held.next().filter(|_| held.next().is_none())
    })
}

/// A title as a message quotes it.
pub fn clipped(title: &Titled) -> Sentence<Excerpt> {
    title.map(|title| clip(title))
}
