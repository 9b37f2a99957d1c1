//! The features that are worth trying as a claim, by a problem's types and constraints.

use std::collections::HashSet;

use super::features::Reader;
use super::regions::{ENDS, REGIONS};
use crate::explain::samples::Sample;
use crate::generate::Domain;
use crate::judge::{Children, Feature, Measure, Trait};
use crate::problem::Form;
use crate::value::{Param, Value, cells, leaves};

/// No more of an input's values than this get features of their own.
const MAX_VALUES: usize = 8;

impl Reader<'_> {
    /// The features that all of `samples` have, the simplest first.
    pub fn shared_by(&self, samples: &[&Sample]) -> Vec<Feature> {
        let Some(smallest) = samples.iter().min_by_key(|sample| cells(&sample.input)) else {
            return Vec::new();
        };
        let sizes = self.sizes();
        let mut features = comparisons_of(&sizes);
        let mut measures = sizes.clone();
        let mut rarer = Vec::new();
        for param in 0..self.params.len() {
            for which in self.traits(param, smallest) {
                if matches!(which, Trait::HoldsIn(..) | Trait::LargestIn(_) | Trait::SmallestIn(_))
                {
                    rarer.push(Feature::Cells { param, has: true, which });
                } else {
                    features.push(Feature::Cells { param, has: true, which: which.clone() });
                    features.push(Feature::Cells { param, has: false, which });
                }
            }
            measures.extend(self.measures_of_cells(param, smallest));
            rarer.extend(self.of_pointer(param, smallest));
        }
        for measure in &measures {
            features.extend(self.bounds_of(measure, samples));
        }
        for size in sizes {
            features.extend([Feature::Odd(size.clone()), Feature::Even(size)]);
        }
        features.extend(rarer);
        features.extend(self.of_answer(smallest));
        // A small input is the quickest to show that a feature is not shared.
        features.retain(|feature| {
            self.holds(feature, smallest)
                && samples.iter().all(|sample| self.holds(feature, sample))
        });
        features
    }

    /// The tightest bounds on `measure` that all of `samples` keep.
    fn bounds_of(&self, measure: &Measure, samples: &[&Sample]) -> Vec<Feature> {
        let values: Vec<i64> =
            samples.iter().filter_map(|sample| self.measure(measure, sample)).collect();
        let lower = values.iter().min().map(|&least| Feature::AtLeast(measure.clone(), least));
        let upper = values.iter().max().map(|&most| Feature::AtMost(measure.clone(), most));
        lower.into_iter().chain(upper).collect()
    }

    fn sizes(&self) -> Vec<Measure> {
        let mut sizes = Vec::from_iter(self.problem.kind.is_class().then_some(Measure::Calls));
        for (at, param) in self.params.iter().enumerate() {
            match self.forms[at] {
                Form::Board if self.problem.constraints.of(&param.name).square => {
                    sizes.push(Measure::Rows(at))
                }
                Form::Board => sizes.extend([Measure::Rows(at), Measure::Columns(at)]),
                Form::List | Form::Graph | Form::RandomList => sizes.push(Measure::Length(at)),
                Form::Tree => sizes.extend([Measure::Length(at), Measure::Levels(at)]),
                Form::Scalar | Form::Pointer
                    if self.holds_whole_numbers(at) && param.ty.depth() == 0 =>
                {
                    sizes.push(Measure::Number(at))
                }
                Form::Scalar | Form::Pointer => {}
            }
        }
        sizes
    }

    fn holds_whole_numbers(&self, param: usize) -> bool {
        self.params[param].ty.holds_whole_numbers()
    }

    /// Whether its numbers are amounts. Among a few codes, such as 0 and 1, none is "the largest".
    fn has_many_numbers(&self, param: usize) -> bool {
        let Param { name, ty, .. } = &self.params[param];
        let domain = Domain::of(ty, self.problem.constraints.of(name));
        self.holds_whole_numbers(param) && domain.len() > MAX_VALUES as u64
    }

    /// Whether the parameter is a board or a tree, or a list or a text whose items are cells.
    fn has_cells(&self, param: usize) -> bool {
        matches!(self.forms[param], Form::Board | Form::Tree)
            || self.forms[param] == Form::List && self.params[param].ty.depth() == 1
    }

    /// The values that a feature of this parameter may be about.
    fn values(&self, param: usize, sample: &Sample) -> Vec<Value> {
        let symbols = &self.problem.constraints.of(&self.params[param].name).symbols;
        let mut values = leaves(&self.arguments(sample)[param]);
        values.extend(symbols.chars().map(Value::Char));
        values.extend(self.holds_whole_numbers(param).then_some(Value::Int(0)));
        let mut seen = HashSet::new();
        values.retain(|value| seen.insert(value.clone()));
        values.truncate(MAX_VALUES);
        values
    }

    fn traits(&self, param: usize, sample: &Sample) -> Vec<Trait> {
        if !self.has_cells(param) {
            return Vec::new();
        }
        let is_board = self.forms[param] == Form::Board;
        let is_tree = self.forms[param] == Form::Tree;
        // The first cell of a tree is its root. Its last one is in no place that has a name.
        let ends = if is_tree { &ENDS[..1] } else { &ENDS };
        let regions = if is_board { &REGIONS } else { ends };
        let mut traits = Vec::from_iter(is_board.then_some(Trait::OneLine));
        if is_tree {
            traits.extend(Children::ALL.map(Trait::NodeWith));
        }
        if self.params[param].ty.holds_numbers() {
            traits.extend([Trait::Negative, Trait::OnlyNegative]);
        }
        traits.push(Trait::Duplicates);
        traits.extend((!is_tree).then_some(Trait::EqualNeighbours));
        traits.extend((!is_board && !is_tree).then_some(Trait::Sorted));
        for value in self.values(param, sample) {
            traits.extend(regions.iter().map(|&region| Trait::HoldsIn(value.clone(), region)));
            traits.push(Trait::Holds(value));
        }
        if self.has_many_numbers(param) {
            traits.extend(
                ends.iter().flat_map(|&end| [Trait::LargestIn(end), Trait::SmallestIn(end)]),
            );
        }
        let is_like_a_cell = |&other: &usize| {
            self.forms[other] == Form::Scalar
                && self.params[other].ty == *self.params[param].ty.cell()
        };
        traits.extend((0..self.params.len()).filter(is_like_a_cell).map(Trait::HoldsParameter));
        traits
    }

    fn measures_of_cells(&self, param: usize, sample: &Sample) -> Vec<Measure> {
        if !self.has_cells(param) {
            return Vec::new();
        }
        let mut measures: Vec<Measure> = self
            .values(param, sample)
            .into_iter()
            .map(|value| Measure::Count(param, value))
            .collect();
        if self.has_many_numbers(param) {
            measures.extend([Measure::Largest(param), Measure::Smallest(param)]);
        }
        measures
    }

    fn of_pointer(&self, param: usize, sample: &Sample) -> Vec<Feature> {
        let Some((board, _)) = self.pointed_at(param, sample) else { return Vec::new() };
        let mut features = Vec::new();
        for value in self.values(board, sample) {
            features.extend([true, false].map(|is| Feature::PointsAt {
                param,
                is,
                value: value.clone(),
            }));
        }
        features.extend(REGIONS.map(|region| Feature::PointsInto { param, region }));
        features
    }

    fn of_answer(&self, sample: &Sample) -> Vec<Feature> {
        let mut features = Vec::new();
        if sample.expected.items().is_empty() {
            features.push(Feature::Answer { is: true, value: sample.expected.clone() });
        }
        let special = [Value::Int(-1), Value::Int(0), Value::list([])];
        features.extend(special.map(|value| Feature::Answer { is: false, value }));
        features
    }
}

/// Every way to set one of `sizes` against another.
fn comparisons_of(sizes: &[Measure]) -> Vec<Feature> {
    let mut features = Vec::new();
    for (at, one) in sizes.iter().enumerate() {
        for other in &sizes[at + 1..] {
            features.push(Feature::Greater(one.clone(), other.clone()));
            features.push(Feature::Greater(other.clone(), one.clone()));
            features.push(Feature::Unequal(one.clone(), other.clone()));
            features.push(Feature::Equal(one.clone(), other.clone()));
        }
    }
    features
}
