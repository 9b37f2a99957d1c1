//! Counting inputs without making them.

use super::Domain;
use crate::problem::{Bounds, Constraints, Form, Problem};
use crate::value::Param;

/// About how many inputs meet the constraints.
pub fn estimate(problem: &Problem, constraints: &Constraints) -> f64 {
    let high = |bounds: Option<Bounds>| bounds.map_or(f64::INFINITY, |bounds| bounds.high as f64);
    let ways = |params: &[Param]| -> f64 {
        let ways = params.iter().map(|param| {
            let constraint = constraints.of(&param.name);
            let domain = Domain::of(&param.ty, constraint);
            let values = if domain.partial { f64::INFINITY } else { domain.len() as f64 };
            let nodes = high(constraint.len);
            match (constraints.form(param), param.ty.depth()) {
                (Form::Pointer, _) => 4.0,
                (Form::Scalar, _)
                    if constraint.member_of.is_some() || constraint.cycle_of.is_some() =>
                {
                    4.0
                }
                // There are about three times as many shapes with each further node.
                (Form::Tree, _) => (3.0 * values).powf(nodes),
                (Form::Graph, _) => 2_f64.powf(nodes * (nodes - 1.0) / 2.0),
                (Form::RandomList, _) => (values * (nodes + 1.0)).powf(nodes),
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
    let starts = ways(problem.kind.first_params());
    let Some(class) = problem.kind.class() else { return starts };
    let steps: f64 = class.methods.iter().map(|method| ways(&method.params)).sum();
    let calls = high(constraints.of("calls").len) - 1.0;
    starts * (steps + 1.0).powf(calls)
}
