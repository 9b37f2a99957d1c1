//! Listing every valid input, the smallest first.

mod arrays;
mod layout;
mod sequences;

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Domain, only_valid};
use crate::diagnostic::Result;
use crate::problem::{Bounds, Constraints, Form, Pointer, Problem, Rules};
use crate::value::signature::position;
use crate::value::{Input, Param, Type, Value};

/// The most items that are tried at one place of a list of tuples.
const MAX_TUPLES: usize = 4096;

/// Which inputs to list.
pub struct Scope<'p> {
    pub problem: &'p Problem,
    pub constraints: &'p Constraints,
    /// Only those that are smaller than this many cells, of which so many are marked.
    pub below: (usize, usize),
    /// A cell or a scalar with more values than this takes only its `few` simplest ones.
    pub most_values: u64,
    pub few: u64,
    /// How many inputs are made before they are checked and handed over. Batches start smaller.
    pub batch: usize,
}

/// Takes the inputs as they come. A batch is empty when none of those that were made was valid.
pub trait Sink {
    fn rules(&mut self) -> &mut dyn Rules;

    /// Hears how many inputs were made in vain, since they were not valid.
    fn refused(&mut self, _count: usize) {}

    /// `whole` says that no valid input has been passed over so far.
    fn take(&mut self, inputs: Vec<Input>, whole: bool) -> Result<ControlFlow<()>>;
}

/// Hands `sink` the inputs of `scope`. True if it got every one of them.
pub fn each(scope: &Scope<'_>, sink: &mut dyn Sink) -> Result<bool> {
    let mut lister =
        Lister { scope, sink, pending: Vec::new(), batch_size: scope.batch.min(64), whole: true };
    let is_sequence = scope.problem.kind.is_class() || scope.problem.sequence().is_some();
    let listed = if is_sequence { lister.sequences() } else { lister.arrays() };
    match listed {
        Continue(()) => Ok(lister.whole),
        Break(stopped) => stopped.map(|()| false),
    }
}

/// Goes on, or stops because the sink has had enough or something broke.
type Step<T = ()> = ControlFlow<Result<()>, T>;

fn step<T>(result: Result<T>) -> Step<T> {
    result.map_or_else(|error| Break(Err(error)), Continue)
}

struct Lister<'s, 'p> {
    scope: &'s Scope<'p>,
    sink: &'s mut dyn Sink,
    pending: Vec<Input>,
    /// The size of the next batch.
    batch_size: usize,
    /// No valid input has been passed over so far.
    whole: bool,
}

/// The values that one place can take, the simplest first.
#[derive(Clone)]
struct Choices {
    values: Vec<Value>,
    /// These are all the valid values.
    whole: bool,
}

impl Lister<'_, '_> {
    fn form(&self, param: &Param) -> Form {
        self.scope.constraints.form(param)
    }

    fn choices(&self, domain: &Domain) -> Choices {
        let count =
            if domain.len() > self.scope.most_values { self.scope.few } else { domain.len() };
        Choices {
            values: (0..count).map(|rank| domain.nth(rank)).collect(),
            whole: count == domain.len() && !domain.partial,
        }
    }

    /// The values of type `ty` for `param` or one of its items. `known` holds what it may point
    /// into.
    fn values(&self, param: &Param, ty: &Type, known: &[(&Param, &Value)]) -> Choices {
        let constraint = self.scope.constraints.of(&param.name);
        if let Some((kind, name)) = constraint.pointer()
            && kind.is_one_place(ty)
        {
            return match known.iter().rfind(|(other, _)| other.name == name) {
                Some((_, target)) => Choices { values: places(kind, target), whole: true },
                None => Choices { values: Vec::new(), whole: false },
            };
        }
        if ty.depth() == 0 {
            let find = |name: &str| {
                let found = known.iter().rfind(|(other, _)| other.name == name);
                found.map(|&(_, value)| value).filter(|&value| !value.is_null())
            };
            let is_known = constraint.depends_on().all(|name| find(name).is_some());
            let domain = if is_known {
                Domain::given(ty, constraint, &find)
            } else {
                Domain::of(ty, constraint)
            };
            return self.choices(&domain);
        }
        let bounds = if *ty == param.ty { constraint.outer() } else { constraint.cols };
        let Bounds { low, high } = bounds.unwrap_or(Bounds { low: 1, high: usize::MAX });
        let item = self.values(param, ty.part(), known);
        let mut values = Vec::new();
        for length in low..=high.min(low + 1) {
            let axes = vec![item.values.clone(); length];
            values
                .extend(product(&axes).take(MAX_TUPLES).map(|parts| Value::from_parts(parts, ty)));
        }
        // Longer and shorter items are of one size, but in no order that a proof could use.
        let has_one_shape = low == high && !ty.holds_nodes();
        Choices { whole: item.whole && has_one_shape && values.len() < MAX_TUPLES, values }
    }

    /// Calls `done` with every way to give the parameters that have no value yet one.
    fn complete(
        &mut self,
        params: &[Param],
        open: &[&Param],
        args: &mut Vec<Value>,
        outer: &[(&Param, &Value)],
        done: &mut dyn FnMut(&mut Self, &[Value]) -> Step,
    ) -> Step {
        let Some((param, later)) = open.split_first() else { return done(self, args) };
        let known: Vec<(&Param, &Value)> =
            outer.iter().copied().chain(params.iter().zip(args.iter())).collect();
        let choices = self.values(param, &param.ty, &known);
        self.whole &= choices.whole;
        let at = position(params, &param.name).unwrap_or(0);
        for value in choices.values {
            args[at] = value;
            self.complete(params, later, args, outer, done)?;
        }
        Continue(())
    }

    fn hand_over(&mut self, inputs: Vec<Input>) -> Step {
        self.batch_size = (self.batch_size * 2).min(self.scope.batch);
        step(self.sink.take(inputs, self.whole))?.map_break(Ok)
    }

    /// Queues an input, and hands the queue over once it is a whole batch.
    fn push(&mut self, input: &[Value]) -> Step {
        self.pending.push(input.to_vec());
        if self.pending.len() >= self.batch_size { self.flush() } else { Continue(()) }
    }

    fn flush(&mut self) -> Step {
        let made = self.pending.len();
        let mut pending = std::mem::take(&mut self.pending);
        pending.retain(|input| self.in_scope(input));
        let valid = step(only_valid(self.scope.problem, pending, self.sink.rules()))?;
        self.sink.refused(made - valid.len());
        self.hand_over(valid)
    }

    /// The problem's own constraints are checked in any case; narrower ones are checked here.
    fn in_scope(&self, input: &Input) -> bool {
        let Scope { problem, constraints, .. } = self.scope;
        std::ptr::eq(*constraints, &problem.constraints)
            || constraints.check(&problem.kind, input).is_ok()
    }
}

/// Every place of this kind in `target`.
fn places(kind: Pointer, target: &Value) -> Vec<Value> {
    let axis = |end: usize| (0..end).map(|at| Domain::below(end).nth(at as u64)).collect();
    let axes: Vec<Vec<Value>> = kind.extents(target).map(axis).collect();
    if kind == Pointer::Cell { product(&axes).map(Value::list).collect() } else { axes.concat() }
}

/// Every way to take one value from each axis, the last axis changing fastest.
fn product(axes: &[Vec<Value>]) -> impl Iterator<Item = Vec<Value>> {
    let total = axes.iter().fold(1_usize, |total, axis| total.saturating_mul(axis.len()));
    (0..total).map(move |mut number| {
        let mut picked: Vec<Value> = Vec::with_capacity(axes.len());
        for axis in axes.iter().rev() {
            picked.push(axis[number % axis.len()].clone());
            number /= axis.len();
        }
        picked.reverse();
        picked
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::generate::Size;
    use crate::generate::tests::NoRules;

    struct All(Vec<Input>, NoRules);

    impl Sink for All {
        fn rules(&mut self) -> &mut dyn Rules {
            &mut self.1
        }

        fn take(&mut self, inputs: Vec<Input>, _: bool) -> Result<ControlFlow<()>> {
            self.0.extend(inputs);
            Ok(Continue(()))
        }
    }

    /// How many there are and whether that is all, having checked that they ascend and differ.
    fn count(signature: &str, tables: &str) -> (usize, bool) {
        let problem =
            Problem::from_text(format!("title = 'T'\nsignature = '{signature}'\n{tables}").leak());
        let scope = Scope {
            problem: &problem,
            constraints: &problem.constraints,
            below: (usize::MAX, 0),
            most_values: 10,
            few: 2,
            batch: 100,
        };
        let mut all = All(Vec::new(), NoRules);
        let whole = each(&scope, &mut all).unwrap();
        assert!(all.0.is_sorted_by_key(|input| Size::of(&problem, input).coarse()));
        assert_eq!(all.0.iter().collect::<HashSet<_>>().len(), all.0.len());
        (all.0.len(), whole)
    }

    #[test]
    fn lists_every_input_once_and_in_order() {
        let board = "input.b = { rows = [1, 2], cols = [1, 2], symbols = 'EM' }";
        assert_eq!(
            count("f(b: char[][], c: int[]) -> int", &format!("{board}\ninput.c.cell_of = 'b'")),
            (2 + 8 + 8 + 64, true)
        );
        assert_eq!(
            count(
                "f(w: string, b: string[], k: bool) -> int",
                &format!("{board}\ninput.w = {{ len = [0, 2], symbols = 'ab' }}")
            ),
            (7 * 26 * 2, true)
        );
        assert_eq!(
            count(
                "f(b: int[][]) -> int",
                "input.b = { rows = [2, 2], cols = [3, 3], range = [0, 5], distinct = true }"
            ),
            (720, true)
        );
        let moves = "input.m = { len = [1, 3], cols = [2, 2], range = [0, 1], distinct = true }";
        assert_eq!(count("f(m: int[][]) -> int", moves), (4 + 12 + 24, true));
        assert_eq!(
            count("f(m: int[][]) -> int", &format!("{moves}\nexhaustive.prefix_closed = true")),
            (4 + 12 + 24, true)
        );
        let class = "methods = ['put(at: int)', 'get() -> int']\ninput = { n.range = [1, 2], at.below = 'n', calls.len = [1, 3] }";
        assert_eq!(count("C(n: int)", class), ((1 + 2 + 4) + (1 + 3 + 9), true));
    }

    #[test]
    fn says_when_it_passed_values_over() {
        assert_eq!(
            count("f(a: int[]) -> int", "input.a = { len = [2, 2], range = [0, 999] }"),
            (4, false)
        );
    }
}
