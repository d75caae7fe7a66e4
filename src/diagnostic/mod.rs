//! One shape for every stage's errors: a [`Problem`] while a run holds it, a [`Report`] once it
//! has left its sources behind. Neither holds words; [`crate::view`] draws them.

mod advice;
mod call;
mod picture;
mod problem;
mod report;
mod stop;

pub use advice::{Advice, Edit};
pub use call::CallSite;
pub use picture::Picture;
pub use problem::{Locate, Problem};
pub use report::{Report, Trace, TracedCall};
pub use stop::Stop;
