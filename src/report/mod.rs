//! Turning judgements into text, JSON, JUnit and CSV. Everything here writes to a writer, and decides nothing.

mod answer;
mod board;
pub mod catalogue;
pub mod csv;
pub mod debugging;
mod diff;
pub mod json;
pub mod junit;
mod layout;
mod page;
mod row;
mod scene;
pub mod table;
pub mod text;
pub mod timing;
pub mod verification;

pub use diff::draw as draw_diff;
pub use layout::{Line, Page, Tone, clip};
pub use row::Row;
