//! Words: messages that stay values until they are shown, numbers, safe text and spellings.

mod code;
mod message;
mod numbers;
mod reserved;
mod safe;
mod series;
mod spacing;
mod spelling;
mod splice;
mod table;
mod utf16;
mod voice;
mod wrapping;

pub use code::our_code;
pub use message::{Message, Phrase, Said, Sentence};
pub use numbers::{bytes, count, number};
pub use reserved::{RESERVED, is_reserved};
pub use safe::{Excerpt, clip, clip_to, harmless, harmless_lines, is_invisible, padded};
pub use series::{Backticked, Series};
pub use spacing::{SetOff, is_hanzi};
pub use spelling::closest;
pub use splice::spliced;
pub(crate) use table::{actions, filled, messages};
pub use utf16::Utf16Index;
pub use voice::{FrontendKind, Language, Sign, Voice};
pub use wrapping::{LINE_BREAKS, hanging, wrapping};
