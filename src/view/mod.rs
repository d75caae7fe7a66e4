//! Data in; text, SVG, HTML, CSV or JSON out. Messages are put into words here.

#[cfg(feature = "cli")]
mod animation;
mod canvas;
mod cell_writer;
pub mod class;
mod columns;
mod command_line;
pub mod course;
#[cfg(feature = "cli")]
pub mod debugger;
mod event;
mod feedback;
pub mod grades;
mod grid;
mod help;
mod messages;
mod minimap;
mod page;
mod palette;
mod panel;
mod picture;
mod plan;
mod report;
mod screen;
pub mod soundness;
mod spreadsheet;
mod steps;
mod svg;
mod verdict;

#[cfg(feature = "cli")]
pub use animation::Animation;
pub use class::is_marks_text;
pub use command_line::{CommandLine, Quoting};
pub use event::{document, remark, result, transcript};
pub use feedback::{Secrets, feedback_page, is_feedback_page};
pub use help::{Article, fenced};
#[cfg(all(test, feature = "web"))]
pub use page::ReplayData;
pub use page::is_replay_page;
pub use picture::{inset, picture};
pub use plan::summary;
pub use report::{WordedReport, report};
pub use screen::Screen;
pub use spreadsheet::{CsvReader, is_marks_workbook, is_plain_workbook};
pub use verdict::verdict;
#[cfg(feature = "web")]
pub use {
    messages::Achievement,
    page::{ActionData, BoardData, KindData},
    palette::named_paints,
    report::source_name,
};
