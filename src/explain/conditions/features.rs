//! Telling whether an input has a feature.

use std::collections::HashSet;

use super::regions::lies_in;
use crate::explain::samples::Sample;
use crate::judge::{Feature, Measure, Region, Trait};
use crate::problem::{Form, Pointer, Problem, calls};
use crate::value::signature::position;
use crate::value::tree::Tree;
use crate::value::{Param, Value, leaves};

/// The values that lie on both sides of the bound that a feature names.
pub fn values_at_bound(feature: &Feature) -> Vec<Value> {
    match *feature {
        Feature::AtLeast(_, bound) => vec![Value::Int(bound), Value::Int(bound.saturating_sub(1))],
        Feature::AtMost(_, bound) => vec![Value::Int(bound), Value::Int(bound.saturating_add(1))],
        _ => Vec::new(),
    }
}

/// Whether the feature says little more than that the input is not tiny, or not blank.
pub fn is_barely_a_bound(feature: &Feature) -> bool {
    match feature {
        Feature::AtLeast(Measure::Count(..), _) => false,
        Feature::AtLeast(_, bound) => *bound <= 3,
        Feature::Cells { has: false, which: Trait::OneLine | Trait::Sorted, .. } => true,
        _ => false,
    }
}

/// Reads features off the inputs of one problem.
pub struct Reader<'p> {
    pub problem: &'p Problem,
    /// The parameters that an input starts with.
    pub params: &'p [Param],
    pub forms: Vec<Form>,
}

impl<'p> Reader<'p> {
    pub fn new(problem: &'p Problem) -> Self {
        let params = problem.kind.first_params();
        Self {
            problem,
            params,
            forms: params.iter().map(|param| problem.constraints.form(param)).collect(),
        }
    }

    /// The arguments of the function or of the constructor.
    pub fn arguments<'s>(&self, sample: &'s Sample) -> &'s [Value] {
        if self.problem.kind.is_class() {
            sample.input[calls::ARGUMENTS].items()[0].items()
        } else {
            &sample.input
        }
    }

    /// The board into which the parameter points, and the number of the cell.
    pub fn pointed_at(&self, param: usize, sample: &Sample) -> Option<(usize, usize)> {
        let constraint = self.problem.constraints.of(&self.params[param].name);
        let (kind, name) = constraint.pointer()?;
        if kind != Pointer::Cell || self.forms[param] != Form::Pointer {
            return None;
        }
        let board = position(self.params, name)?;
        let (row, col) = self.arguments(sample)[param].as_cell()?;
        Some((board, row * self.arguments(sample)[board].shape().1 + col))
    }

    fn shape(&self, param: usize, sample: &Sample) -> (usize, usize) {
        let value = &self.arguments(sample)[param];
        if self.forms[param] == Form::Board { value.shape() } else { (1, value.length()) }
    }

    pub fn measure(&self, measure: &Measure, sample: &Sample) -> Option<i64> {
        let arguments = self.arguments(sample);
        let numbers =
            |param: usize| leaves(&arguments[param]).into_iter().filter_map(|cell| cell.as_int());
        let size = match *measure {
            Measure::Rows(param) | Measure::Length(param) => arguments[param].length(),
            Measure::Levels(param) => Tree::of(&arguments[param]).height(),
            Measure::Columns(param) => arguments[param].shape().1,
            Measure::Count(param, ref value) => {
                leaves(&arguments[param]).iter().filter(|cell| *cell == value).count()
            }
            Measure::Calls => sample.input[calls::NAMES].items().len() - 1,
            Measure::Number(param) => return arguments[param].as_int(),
            Measure::Largest(param) => return numbers(param).max(),
            Measure::Smallest(param) => return numbers(param).min(),
        };
        Some(size as i64)
    }

    pub fn holds(&self, feature: &Feature, sample: &Sample) -> bool {
        let of = |measure: &Measure| self.measure(measure, sample);
        match feature {
            Feature::AtLeast(measure, bound) => of(measure).is_some_and(|value| value >= *bound),
            Feature::AtMost(measure, bound) => of(measure).is_some_and(|value| value <= *bound),
            Feature::Odd(measure) => of(measure).is_some_and(|value| value % 2 != 0),
            Feature::Even(measure) => of(measure).is_some_and(|value| value % 2 == 0),
            Feature::Greater(one, other) => of(one) > of(other),
            Feature::Equal(one, other) => of(one) == of(other),
            Feature::Unequal(one, other) => of(one) != of(other),
            Feature::Cells { param, has, which } => self.has(which, *param, sample) == *has,
            Feature::PointsInto { param, region } => self
                .pointed_at(*param, sample)
                .is_some_and(|(board, cell)| lies_in(*region, cell, self.shape(board, sample))),
            Feature::PointsAt { param, is, value } => {
                self.pointed_at(*param, sample).is_some_and(|(board, cell)| {
                    (leaves(&self.arguments(sample)[board]).get(cell) == Some(value)) == *is
                })
            }
            Feature::Answer { is, value } => (sample.expected == *value) == *is,
        }
    }

    /// Whether an input that lacks the feature misses its bound by just one, or it names no bound.
    pub fn is_just_beyond(&self, feature: &Feature, sample: &Sample) -> bool {
        match feature {
            Feature::AtLeast(measure, bound) | Feature::AtMost(measure, bound) => {
                self.measure(measure, sample).is_some_and(|value| value.abs_diff(*bound) == 1)
            }
            _ => true,
        }
    }

    fn has(&self, which: &Trait, param: usize, sample: &Sample) -> bool {
        let cells = leaves(&self.arguments(sample)[param]);
        let shape @ (rows, cols) = self.shape(param, sample);
        let is_negative = |cell: &Value| cell.as_number().is_some_and(|number| number < 0.0);
        let holds_in = |wanted: &dyn Fn(&Value) -> bool, region: Region| {
            cells
                .iter()
                .enumerate()
                .any(|(number, cell)| wanted(cell) && lies_in(region, number, shape))
        };
        let numbers = || cells.iter().filter_map(Value::as_int);
        match which {
            Trait::OneLine => rows == 1 || cols == 1,
            Trait::NodeWith(children) => {
                let tree = Tree::of(&self.arguments(sample)[param]);
                tree.nodes
                    .iter()
                    .any(|node| children.fits(node.children.map(|child| child.is_some())))
            }
            Trait::Holds(value) => cells.contains(value),
            Trait::Negative => cells.iter().any(is_negative),
            Trait::OnlyNegative => cells.iter().all(is_negative),
            Trait::Duplicates => cells.iter().collect::<HashSet<_>>().len() < cells.len(),
            Trait::EqualNeighbours => (0..cells.len()).any(|number| {
                let is_same = |other: usize| cells.get(other) == Some(&cells[number]);
                let ends_row = (number + 1) % cols == 0;
                !ends_row && is_same(number + 1) || is_same(number + cols)
            }),
            Trait::Sorted => cells.is_sorted(),
            Trait::HoldsIn(value, region) => holds_in(&|cell| cell == value, *region),
            Trait::LargestIn(region) => {
                let largest = numbers().max();
                holds_in(&|cell| cell.as_int() == largest, *region)
            }
            Trait::SmallestIn(region) => {
                let smallest = numbers().min();
                holds_in(&|cell| cell.as_int() == smallest, *region)
            }
            Trait::HoldsParameter(other) => cells.contains(&self.arguments(sample)[*other]),
        }
    }
}
