//! Changing the edges of a graph at random.

use std::collections::HashSet;

use crate::problem::edges::Ends;
use crate::value::random::Random;

/// Which edges may be added, besides those from a node to a higher one that it has none to yet.
pub struct Allowed {
    pub loops: bool,
    pub repeats: bool,
    pub downwards: bool,
}

pub const SIMPLE: Allowed = Allowed { loops: false, repeats: false, downwards: false };

/// Adds `wanted` edges, or fewer if there is little room for more.
pub fn add_edges(
    edges: &mut Vec<Ends>,
    nodes: usize,
    wanted: usize,
    allowed: &Allowed,
    random: &mut Random,
) {
    let mut taken: HashSet<Ends> = edges.iter().copied().collect();
    let goal = edges.len() + wanted;
    for _ in 0..4 * wanted + 20 {
        if edges.len() == goal || nodes == 0 {
            return;
        }
        let (from, to) = (random.below(nodes), random.below(nodes));
        let edge = if allowed.downwards { (from, to) } else { (from.min(to), from.max(to)) };
        if (from != to || allowed.loops) && (taken.insert(edge) || allowed.repeats) {
            edges.push(edge);
        }
    }
}

/// Gives the nodes other numbers, and the edges another order.
pub fn scramble(edges: &mut [Ends], nodes: usize, random: &mut Random) {
    let mut numbers: Vec<usize> = (0..nodes).collect();
    random.shuffle(&mut numbers);
    random.shuffle(edges);
    for (from, to) in edges {
        (*from, *to) = (numbers[*from], numbers[*to]);
    }
}
