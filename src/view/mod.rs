//! A board or a history in; text, SVG or HTML out.

mod animation;
mod canvas;
mod columns;
mod map;
mod page;
mod palette;
mod panel;
mod picture;
mod svg;

pub use animation::Animation;
pub use page::{Chapter, replay_page};
pub use picture::{close_up, difference, picture, thumbnail};
pub use svg::svg;
