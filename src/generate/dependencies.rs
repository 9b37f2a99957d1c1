//! The order in which the parts of an input are made.

use crate::problem::Problem;
use crate::value::Param;

/// A function's parameters with each after those that it depends on. Apart from that the arrays
/// come first and the pointers last, since a number is often drawn from an array's cells.
pub fn in_drawing_order<'p>(problem: &Problem, params: &'p [Param]) -> Vec<&'p Param> {
    let constraint = |param: &Param| problem.constraints.of(&param.name);
    let mut params: Vec<&Param> = params.iter().collect();
    params.sort_by_key(|param| (constraint(param).pointer().is_some(), param.ty.depth() == 0));
    for placed in 0..params.len() {
        let waiting = &params[placed..];
        let is_ready = |param: &&Param| {
            let mut needed = constraint(param).depends_on().filter(|&name| name != param.name);
            needed.all(|name| waiting.iter().all(|other| other.name != name))
        };
        // Of parameters that depend on each other, the first is drawn without the others.
        let next = waiting.iter().position(is_ready).unwrap_or(0);
        params[placed..=placed + next].rotate_right(1);
    }
    params
}
