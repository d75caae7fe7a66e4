//! Words: messages that stay values until they are shown, numbers, safe text and spellings.

mod checksum;
mod locale;
mod message;
mod numbers;
mod safe;
mod series;
mod spelling;
mod splice;
mod utf16;
mod wrapping;

pub use checksum::{checksum, stable_hash};
pub use locale::{FrontendKind, Language, Locale, Sign};
pub use message::{Argument, Bilingual, Glossary, Message, Phrase, our_code};
pub(crate) use message::{actions, filled, messages};
pub use numbers::{bytes, count, number};
pub use safe::{Excerpt, clip, clip_to, is_invisible, padded, sanitized, sanitized_lines};
pub use series::{Backticked, Series};
pub use spelling::{RESERVED, closest, is_reserved, pattern};
pub use splice::spliced;
pub use utf16::Utf16Index;
pub use wrapping::{LINE_BREAKS, Spaced, hanging, is_hanzi, wrapping};

/// The widest that an author's own message is shown.
pub const MESSAGE_WIDTH: usize = 400;
