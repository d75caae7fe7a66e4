//! Names the likely cause when a short GBK text, which is valid UTF-8 too, has been read as that.

use encoding_rs::GBK;

use super::lookalike::MATHS_SIGNS;
use super::{SyntaxError, TokenKind, tokens};
use crate::diagnostic::{Locate, Problem};
use crate::source::{SourceId, Sources, Span};
use crate::text::clip;

/// A warning for a source that has failed, if its code has only such characters beyond ASCII as
/// common Chinese ones in GBK turn into.
pub fn encoding_warning(sources: &Sources, source: SourceId) -> Option<Problem> {
    let text = &sources.get(source).text;
    if text.is_ascii() || !text.chars().all(|character| character.is_ascii() || is_gbk(character)) {
        return None;
    }
    let mut code = tokens(text, 0)
        .filter(|token| token.kind != TokenKind::Comment && !token.is_any(MATHS_SIGNS));
    // An accent within a Latin word is likelier to be meant.
    let is_suspect = |token: &str| {
        let mut words = token.split(|next: char| next.is_ascii() && !next.is_ascii_alphanumeric());
        words.any(|word| !word.is_empty() && word.chars().all(is_gbk))
    };
    let token = code.find(|token| is_suspect(token.text))?;
    let meant = GBK.decode_without_bom_handling(token.text.as_bytes()).0;
    let warning = SyntaxError::MaybeGbk { found: clip(token.text), meant: clip(&meant) };
    Some(warning.at(Span::new(source, token.range())))
}

/// Some problems, followed by any [`encoding_warning`] for the source that they lie in.
pub fn with_likely_cause(mut problems: Vec<Problem>, sources: &Sources) -> Vec<Problem> {
    let place = problems.iter().find_map(Problem::span);
    problems.extend(place.and_then(|span| encoding_warning(sources, span.source)));
    problems
}

/// Whether a character's bytes in UTF-8 are also those of a common one in GBK.
fn is_gbk(character: char) -> bool {
    matches!(character.encode_utf8(&mut [0; 4]).as_bytes(), [_, 0xa1..=0xff])
}
