//! Which language to speak.

use std::env;
use std::ffi::OsString;

use super::usage::BadValue;
use crate::text::Language;

/// Reads the value of `--lang`.
pub fn parse(tag: &str) -> Result<Language, BadValue> {
    Language::of_tag(tag).ok_or(BadValue::Language)
}

/// The language that was asked for, else that of `PILES_LANG`, else the system's.
pub fn choose(asked: Option<Language>) -> Language {
    choose_in_editor(asked, None)
}

/// Chooses as [`choose`] does, but an editor in Chinese comes before the system. One in English
/// may only lack its language pack.
pub fn choose_in_editor(asked: Option<Language>, editors_tag: Option<&str>) -> Language {
    asked
        .or_else(|| Language::of_tag(&env::var("PILES_LANG").ok()?))
        .or_else(|| Language::of_tag(editors_tag?).filter(|own| *own != Language::English))
        .or_else(|| Language::of_tag(&sys_locale::get_locale()?))
        .unwrap_or_default()
}

/// What `--lang` says among words that clap would not, or could not, read to their end.
pub fn asked_in(words: &[OsString]) -> Option<Language> {
    let options = words.iter().filter_map(|word| word.to_str()).take_while(|word| *word != "--");
    let mut pieces = options.flat_map(|word| word.splitn(2, '='));
    pieces.find(|piece| *piece == "--lang")?;
    Language::of_tag(pieces.next()?)
}
