//! Data in; text, SVG, HTML, CSV or JSON out. Messages are put into words here.

mod animation;
mod canvas;
pub mod class;
mod columns;
pub mod course;
pub mod debugger;
mod event;
mod feedback;
mod fit;
pub mod grades;
mod grid;
mod guise;
mod help;
mod map;
mod page;
mod palette;
mod panel;
mod pen;
mod picture;
mod plan;
mod report;
mod screen;
pub mod soundness;
mod spreadsheet;
mod steps;
mod svg;
mod verdict;
mod words;

pub use animation::Animation;
pub use event::{document, remark, result, transcript};
pub use feedback::feedback_page;
pub use picture::{inset, picture};
pub use plan::summary;
pub use report::{WordedReport, report};
pub use screen::Screen;
pub use verdict::verdict;
