//! Practice: starters, the history of what was started and judged, and what it adds up to.

mod advice;
pub mod history;
mod progress;
mod recorder;
mod starter;

pub use advice::{Advice, Reason};
pub use progress::{Effort, Pattern, Progress, Recurring};
pub use recorder::Recorder;
pub use starter::Starter;
