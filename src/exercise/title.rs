//! Matches a title as someone typed it.

use unicode_normalization::UnicodeNormalization;

/// The place among `titles` of the one that is `written`. An accent may be a character of its own
/// in either, as some systems save it, and a sign or a digit may be full-width. But a title that is
/// written exactly so comes first.
pub fn position(written: &str, titles: &[&str]) -> Option<usize> {
    let exact = titles.iter().position(|title| *title == written);
    exact
        .or_else(|| titles.iter().position(|title| title.nfc().eq(written.nfc())))
        .or_else(|| titles.iter().position(|title| title.nfkc().eq(written.nfkc())))
}
