//! Counting inputs without making them.

use super::Domain;
use crate::problem::{Bounds, Constraints, Form, Problem};
use crate::value::Function;

/// About how many inputs meet the constraints.
pub fn estimate(problem: &Problem, constraints: &Constraints) -> f64 {
    let high = |bounds: Option<Bounds>| bounds.map_or(f64::INFINITY, |bounds| bounds.high as f64);
    let ways = |function: &Function| -> f64 {
        let ways = function.params.iter().map(|param| {
            let constraint = constraints.of(&param.name);
            let domain = Domain::of(&param.ty, constraint);
            let values = if domain.partial { f64::INFINITY } else { domain.len() as f64 };
            match (constraints.form(param), param.ty.depth()) {
                (Form::Pointer(..), _) => 4.0,
                (_, 0) => values,
                (_, 1) => values.powf(high(constraint.outer())),
                _ => values.powf(
                    (high(constraint.outer()) * high(constraint.inner()))
                        .min(high(constraint.cells)),
                ),
            }
        });
        ways.product()
    };
    let steps: f64 = problem.interface.methods().iter().map(ways).sum();
    let calls =
        if problem.interface.is_class() { high(constraints.of("calls").len) - 1.0 } else { 0.0 };
    ways(problem.interface.entry()) * (steps + 1.0).powf(calls)
}
