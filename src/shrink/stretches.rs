//! The parts of a sequence that an edit takes out or resets, and the pieces that all edits use.

use std::ops::Range;

use crate::value::{Input, Value};

pub type Edits<'a> = Box<dyn Iterator<Item = Input> + 'a>;

/// Stretches of `0..length`: all of it, its halves, its quarters and so on, later ones first. Pairs
/// start anywhere, since moves come in turns.
pub fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let sizes = std::iter::successors(Some(length).filter(|&all| all > 0), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    sizes.flat_map(move |size| {
        (0..length)
            .step_by(if size == 2 { 1 } else { size })
            .rev()
            .map(move |start| start..length.min(start + size))
    })
}

pub fn without(parts: &[Value], cut: &Range<usize>) -> Vec<Value> {
    parts
        .iter()
        .enumerate()
        .filter(|(at, _)| !cut.contains(at))
        .map(|(_, part)| part.clone())
        .collect()
}

/// A copy of `values` with `new` in place of item `at`.
pub fn with(values: &[Value], at: usize, new: Value) -> Vec<Value> {
    values[..at].iter().cloned().chain([new]).chain(values[at + 1..].iter().cloned()).collect()
}
