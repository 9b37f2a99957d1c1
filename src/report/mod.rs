//! Turning judgements into text and JSON. Everything here writes to a writer, and decides nothing.

mod answer;
mod board;
pub mod catalogue;
mod diff;
pub mod json;
mod layout;
mod page;
mod scene;
pub mod text;
pub mod timing;
pub mod verification;

pub use diff::draw as draw_diff;
pub use layout::{Line, Page, Tone};
