//! Practice: starters, mock assessments, the history, what it adds up to, and what is due.

mod advice;
mod calendar;
pub mod clock;
mod effort;
mod filter;
pub mod history;
mod journal;
mod languages;
mod level;
pub mod mock;
mod next;
mod patterns;
mod progress;
mod rating;
mod recorder;
mod review;
mod solution;
mod starter;
mod timeline;
mod worth;

pub use advice::{Advice, Reason};
pub use calendar::Calendar;
pub use effort::ProblemProgress;
pub use filter::{Filter, has_cases};
pub use languages::{starter_language, usual_language};
pub use level::Level;
pub use next::{Task, Why, tasks};
pub use patterns::{Pattern, SetShare, WeakPattern};
pub use progress::{Progress, RecurringMistake, solved};
pub use rating::Cause;
pub use recorder::{Recorder, help_given};
pub use review::{Review, Schedule};
pub use solution::{nearest_solution, with_its_parts};
pub use starter::{Starter, StarterText, built_in_page_starters};
pub use timeline::timelines;
pub use worth::Outcome;
