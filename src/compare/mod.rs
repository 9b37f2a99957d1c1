//! Setting a solution beside the reference: on generated inputs, beside known mistakes, and for
//! speed.

pub mod generated;
mod mistakes;
pub mod saved;
pub mod timing;

pub use mistakes::{KnownMistake, known_mistakes, name, name_among};
