//! What classic blocks may be called, how their names sort, and how a move writes them.

use std::fmt;

use indexmap::IndexSet;
use unicode_normalization::UnicodeNormalization;

use super::error::OtherName;
use super::{LiftError, TowerError};
use crate::engine::{Label, Layout, LayoutError, quoted};
use crate::text::{clip, is_reserved};

/// What a move calls the table.
pub const TABLE: &str = "table";
/// At either end of a goal's tower, anything or nothing.
pub const ANYTHING: &str = "_";
/// The names that an error looks at. A goal may make one after every move, so they are few.
const MOST_LISTED: usize = 30;

/// Whether a word that is no variable names a block, or the table, in `move A onto B`.
pub fn stands_for_itself(word: &str) -> bool {
    word == TABLE || !word.starts_with(char::is_lowercase)
}

/// A label as the operand of a move.
pub fn operand(label: &Label) -> impl fmt::Display {
    fmt::from_fn(move |formatter| match label {
        Label::Name(name) if !stands_for_itself(name) || is_reserved(name) => {
            formatter.write_str(&quoted(name))
        }
        _ => write!(formatter, "{label}"),
    })
}

/// The names in a layout, in order.
pub(super) fn collect(layout: &Layout) -> Result<IndexSet<Label>, LayoutError> {
    let mut names = IndexSet::new();
    for (spot, name) in layout.items() {
        let error = match name {
            Label::Name(name) if &**name == TABLE => TowerError::TableAsName,
            Label::Name(name) if &**name == ANYTHING => TowerError::MisplacedAnything,
            _ if !names.insert(name.clone()) => TowerError::RepeatedName { name: name.clipped() },
            _ => continue,
        };
        return Err(spot.blame(error));
    }
    names.sort_by_cached_key(sort_key);
    Ok(names)
}

/// Numbers come first. Within a name, digits compare as a number, so that `B2` is before `B10`.
/// Scripts see this order, so it is our own rather than a library's, which might change.
fn sort_key(label: &Label) -> (Vec<u8>, Label) {
    let Label::Name(name) = label else { return (Vec::new(), label.clone()) };
    let mut key = Vec::new();
    for part in
        name.as_bytes().chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit())
    {
        let zeros = part.iter().take_while(|&&digit| digit == b'0').count();
        if part[0].is_ascii_digit() {
            key.push(b'0');
            key.extend(((part.len() - zeros) as u32).to_be_bytes());
        }
        key.extend(&part[zeros..]);
    }
    (key, label.clone())
}

pub(super) fn unknown(name: &Label, names: &IndexSet<Label>) -> LiftError {
    let folded =
        |label: &Label| label.text().nfkc().flat_map(char::to_lowercase).collect::<String>();
    let listed = || names.iter().take(MOST_LISTED);
    let typed = folded(name);
    let instead = match listed().find(|known| folded(known) == typed) {
        Some(twin) => OtherName::Twin { name: twin.clipped() },
        None => {
            let known: Vec<String> = listed().map(Label::to_string).collect();
            OtherName::Any { known: clip(&known.join(", ")) }
        }
    };
    LiftError::NoSuchName { name: name.clone(), instead }
}
