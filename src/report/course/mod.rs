//! The reports on a class: for the teacher, for a gradebook, and for each student.
//!
//! Only the class's page names hidden cases. Feedback and Gradescope's results, which students read,
//! also leave out the judge's errors.

mod feedback;
mod gradebook;
mod gradescope;
mod page;
mod rows;
mod table;
pub mod warnings;
mod words;

pub use feedback::of as feedback_of;
pub use gradebook::write as write_gradebook;
pub use gradescope::{write as write_gradescope, write_one as write_gradescope_for_one};
pub use page::write as write_page;
pub use rows::{json, write_csv};
pub use table::draw;
pub use words::WORDING;

#[cfg(test)]
mod tests;
