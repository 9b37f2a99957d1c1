//! Listing every valid input, the smallest first.

use std::ops::ControlFlow::{self, Break, Continue};

use super::sample::in_drawing_order;
use super::{Domain, keep_valid};
use crate::diagnostic::Result;
use crate::problem::{Bounds, Constraints, Form, Pointer, Problem, Rules, calls};
use crate::value::{Function, Input, Param, Type, Value};

/// The most items that are tried at one place of a list of tuples.
const MOST_TUPLES: usize = 4096;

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
pub trait Sink: Rules {
    /// `whole` says that no valid input has been passed over so far.
    fn take(&mut self, inputs: Vec<Input>, whole: bool) -> Result<ControlFlow<()>>;
}

/// Hands `sink` the inputs of `scope`. True if it got every one of them.
pub fn each(scope: &Scope<'_>, sink: &mut dyn Sink) -> Result<bool> {
    let mut lister =
        Lister { scope, sink, pending: Vec::new(), room: scope.batch.min(64), whole: true };
    let listed = match scope.problem.interface.is_class() || scope.problem.sequence().is_some() {
        true => lister.sequences(),
        false => lister.arrays(),
    };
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
    room: usize,
    whole: bool,
}

/// The values that one place can take, the simplest first.
#[derive(Clone)]
struct Choices {
    values: Vec<Value>,
    whole: bool,
}

/// One array of an input, in one shape.
#[derive(Clone)]
struct Layout {
    at: usize,
    slots: usize,
    /// For a board.
    cols: Option<usize>,
}

impl<'p> Lister<'_, 'p> {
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

    /// The values of type `ty` for `param` or one of its items. `known` holds what it may point into.
    fn values(&self, param: &Param, ty: &Type, known: &[(&Param, &Value)]) -> Choices {
        let constraint = self.scope.constraints.of(&param.name);
        if let Some((kind, name)) = constraint.pointer().filter(|(kind, _)| kind.ty() == *ty) {
            let extents = known
                .iter()
                .rfind(|(other, _)| other.name == name)
                .map(|(_, target)| kind.extents(target));
            let places =
                |&end: &usize| (0..end).map(|at| Domain::below(end).nth(at as u64)).collect();
            let axes: Vec<Vec<Value>> = extents.iter().flatten().map(places).collect();
            let values = if kind == Pointer::Cell {
                product(&axes).map(Value::List).collect()
            } else {
                axes.concat()
            };
            return Choices { values, whole: extents.is_some() };
        }
        if ty.depth() == 0 {
            return self.choices(&Domain::of(ty, constraint));
        }
        let bounds = if *ty == param.ty { constraint.outer() } else { constraint.cols };
        let Bounds { low, high } = bounds.unwrap_or(Bounds { low: 1, high: usize::MAX });
        let item = self.values(param, ty.item().unwrap_or(&Type::Char), known);
        let mut values = Vec::new();
        for length in low..=high.min(low + 1) {
            let axes = vec![item.values.clone(); length];
            values
                .extend(product(&axes).take(MOST_TUPLES).map(|parts| Value::from_parts(parts, ty)));
        }
        // Longer and shorter items are of one size, but in no order that a proof could use.
        Choices { whole: item.whole && low == high && values.len() < MOST_TUPLES, values }
    }

    /// Calls `done` with every way to give the parameters that have no value yet one.
    fn complete(
        &mut self,
        function: &Function,
        open: &[&Param],
        args: &mut Vec<Value>,
        outer: &[(&Param, &Value)],
        done: &mut dyn FnMut(&mut Self, &[Value]) -> Step,
    ) -> Step {
        let Some((param, later)) = open.split_first() else { return done(self, args) };
        let known: Vec<(&Param, &Value)> =
            outer.iter().copied().chain(function.params.iter().zip(args.iter())).collect();
        let choices = self.values(param, &param.ty, &known);
        self.whole &= choices.whole;
        let at = function.position(&param.name).unwrap_or(0);
        for value in choices.values {
            args[at] = value;
            self.complete(function, later, args, outer, done)?;
        }
        Continue(())
    }

    /// Every list of arguments for `function`, with the parameter `except` left null.
    fn argument_lists(
        &mut self,
        function: &'p Function,
        except: Option<&Param>,
        outer: &[(&Param, &Value)],
    ) -> Step<Vec<Vec<Value>>> {
        let mut open = in_drawing_order(self.scope.problem, function);
        open.retain(|param| Some(*param) != except);
        let mut lists = Vec::new();
        self.complete(
            function,
            &open,
            &mut vec![Value::Null; function.params.len()],
            outer,
            &mut |lister, args| {
                lists.push(args.to_vec());
                // With so many to choose from, no list of any length would be reached.
                if lists.len() > 100 * MOST_TUPLES {
                    lister.flush()?;
                    Break(Ok(()))
                } else {
                    Continue(())
                }
            },
        )?;
        Continue(lists)
    }

    fn hand_over(&mut self, inputs: Vec<Input>) -> Step {
        self.room = (self.room * 2).min(self.scope.batch);
        step(self.sink.take(inputs, self.whole))?.map_break(Ok)
    }

    fn flush(&mut self) -> Step {
        let pending = std::mem::take(&mut self.pending)
            .into_iter()
            .filter(|input| self.in_scope(input))
            .map(|input| ((), input));
        let valid = step(keep_valid(self.scope.problem, pending.collect::<Vec<_>>(), self.sink))?;
        self.hand_over(valid.into_iter().map(|((), input)| input).collect())
    }

    /// The problem's own constraints are checked in any case; narrower ones are checked here.
    fn in_scope(&self, input: &Input) -> bool {
        let Scope { problem, constraints, .. } = self.scope;
        std::ptr::eq(*constraints, &problem.constraints)
            || constraints.check(&problem.interface, input).is_ok()
    }

    /// Boards and lists: by their number of cells, then by how many of those are marked.
    fn arrays(&mut self) -> Step {
        let entry = self.scope.problem.interface.entry();
        let constraints = self.scope.constraints;
        let is_array = |param: &Param| {
            matches!(constraints.form(param), Form::Board | Form::List)
                && constraints.of(&param.name).pointer().is_none()
        };
        let (arrays, others): (Vec<&Param>, Vec<&Param>) =
            in_drawing_order(self.scope.problem, entry)
                .into_iter()
                .partition(|param| is_array(param));
        // A list of places has cells too, but is listed as if it were a scalar.
        self.whole &= others.iter().all(|param| self.form(param) != Form::List);
        let slot_choices = |param: &Param| {
            let slot = if self.form(param) == Form::Board {
                param.ty.leaf()
            } else {
                param.ty.item().unwrap_or(&Type::Char)
            };
            self.values(
                param,
                if *slot == Type::String && self.form(param) == Form::Board {
                    &Type::Char
                } else {
                    slot
                },
                &[],
            )
        };
        let alphabets: Vec<Choices> = entry
            .params
            .iter()
            .map(|param| {
                if is_array(param) {
                    slot_choices(param)
                } else {
                    Choices { values: Vec::new(), whole: true }
                }
            })
            .collect();
        let most_cells =
            arrays.iter().fold(0_usize, |sum, param| sum.saturating_add(self.most_slots(param)));
        let (cells_bound, marked_bound) = self.scope.below;
        for cells in 0..=most_cells.min(cells_bound) {
            let shapes = self.layouts(&arrays, cells);
            for marked in
                (0..=cells).take_while(|&marked| cells < cells_bound || marked < marked_bound)
            {
                for layouts in &shapes {
                    let slots: Vec<&Choices> = layouts
                        .iter()
                        .flat_map(|layout| std::iter::repeat_n(&alphabets[layout.at], layout.slots))
                        .collect();
                    self.whole &= slots
                        .iter()
                        .all(|slot| slot.whole || marked == 0 && slot.values[0].cells() == 1);
                    self.mark(&slots, &mut vec![0; cells], 0, marked, &mut |lister, ranks| {
                        let mut args = vec![Value::Null; entry.params.len()];
                        let mut values =
                            slots.iter().zip(ranks).map(|(slot, &rank)| slot.values[rank].clone());
                        layouts.iter().for_each(|layout| {
                            args[layout.at] = layout.fill(&entry.params[layout.at].ty, &mut values)
                        });
                        lister.complete(entry, &others, &mut args, &[], &mut |lister, input| {
                            lister.pending.push(input.to_vec());
                            if lister.pending.len() >= lister.room {
                                lister.flush()
                            } else {
                                Continue(())
                            }
                        })
                    })?;
                }
            }
        }
        self.flush()
    }

    fn most_slots(&self, param: &Param) -> usize {
        let constraint = self.scope.constraints.of(&param.name);
        let high = |bounds: Option<Bounds>| bounds.map_or(usize::MAX, |bounds| bounds.high);
        match self.form(param) {
            Form::Board => high(constraint.outer())
                .saturating_mul(high(constraint.inner()))
                .min(high(constraint.cells)),
            _ => high(constraint.outer()),
        }
    }

    /// Every way to share out `cells` among the arrays.
    fn layouts(&self, arrays: &[&Param], cells: usize) -> Vec<Vec<Layout>> {
        let Some((param, later)) = arrays.split_first() else {
            return vec![Vec::new(); usize::from(cells == 0)];
        };
        let constraint = self.scope.constraints.of(&param.name);
        // Where no bound says that an array may be empty, no solution is asked to cope with that.
        let allows = |bounds: Option<Bounds>, n: usize| {
            bounds.map_or(n > 0, |bounds| bounds.range().contains(&n))
        };
        let at = self.scope.problem.interface.entry().position(&param.name).unwrap_or(0);
        let mut all = Vec::new();
        for slots in if later.is_empty() { cells } else { 0 }..=cells.min(self.most_slots(param)) {
            let widths: Vec<Option<usize>> = match self.form(param) {
                Form::Board if slots > 0 => {
                    let fits = |&cols: &usize| {
                        slots.is_multiple_of(cols)
                            && allows(constraint.outer(), slots / cols)
                            && allows(constraint.inner(), cols)
                    };
                    (1..=slots)
                        .rev()
                        .filter(fits)
                        .filter(|cols| !constraint.square || cols * cols == slots)
                        .map(Some)
                        .collect()
                }
                _ => vec![None; usize::from(allows(constraint.outer(), slots))],
            };
            for cols in widths {
                let first = [Layout { at, slots, cols }];
                all.extend(
                    self.layouts(later, cells - slots)
                        .into_iter()
                        .map(|rest| [&first[..], &rest].concat()),
                );
            }
        }
        all
    }

    /// Calls `done` with every way to make `left` of the slots from `from` on other than the simplest.
    fn mark(
        &mut self,
        slots: &[&Choices],
        ranks: &mut Vec<usize>,
        from: usize,
        left: usize,
        done: &mut dyn FnMut(&mut Self, &[usize]) -> Step,
    ) -> Step {
        if left == 0 {
            return done(self, ranks);
        }
        for at in from..=slots.len() - left {
            for rank in 1..slots[at].values.len() {
                ranks[at] = rank;
                self.mark(slots, ranks, at + 1, left - 1, done)?;
            }
            ranks[at] = 0;
        }
        Continue(())
    }

    /// Moves and calls: by their number, each sequence an extension of a shorter one.
    fn sequences(&mut self) -> Step {
        let Scope { problem, constraints, .. } = *self.scope;
        let (interface, entry) = (&problem.interface, problem.interface.entry());
        let list = problem.sequence().map(|at| (at, &entry.params[at]));
        let mut starts = Vec::new();
        for args in self.argument_lists(entry, list.map(|(_, param)| param), &[])? {
            let known: Vec<(&Param, &Value)> = entry.params.iter().zip(&args).collect();
            let mut steps: Vec<(&Function, Vec<Value>)> = Vec::new();
            for method in interface.methods() {
                steps.extend(
                    self.argument_lists(method, None, &known)?
                        .into_iter()
                        .map(|args| (method, args)),
                );
            }
            if let Some((_, param)) = list {
                let items = self.values(param, param.ty.item().unwrap_or(&Type::Char), &known);
                self.whole &= items.whole;
                steps.extend(items.values.into_iter().map(|item| (entry, vec![item])));
            }
            starts.push((args.clone(), steps));
        }
        // A path is the number of its start, and then those of its steps.
        let input = |path: &[u32]| {
            let (args, steps) = &starts[path[0] as usize];
            let taken = path[1..].iter().map(|&step| steps[step as usize].clone());
            let Some((at, param)) = list else {
                return calls::join(std::iter::once((entry, args.clone())).chain(taken));
            };
            let mut input = args.clone();
            input[at] = Value::from_parts(taken.flat_map(|(_, item)| item).collect(), &param.ty);
            input
        };
        let own = constraints.of(list.map_or("calls", |(_, param)| &param.name));
        let lengths = own.outer().unwrap_or(Bounds { low: 0, high: usize::MAX });
        let (shortest, longest) = match list {
            Some(_) => (lengths.low, lengths.high),
            None => (lengths.low.saturating_sub(1), lengths.high.saturating_sub(1)),
        };
        let prunes = problem.exhaustive.as_ref().is_some_and(|exhaustive| exhaustive.prefix_closed);

        let mut level: Vec<u32> = Vec::new();
        for length in (0..=longest).take_while(|&length| length < self.scope.below.0) {
            let extend = |path: &[u32]| {
                let fresh = (0..starts[path[0] as usize].1.len() as u32)
                    .filter(|step| !own.distinct || !path[1..].contains(step));
                fresh.map(|step| [path, &[step]].concat()).collect::<Vec<_>>()
            };
            let roots = (0..starts.len() as u32).filter(|_| length == 0).map(|start| vec![start]);
            let mut paths = roots.chain(level.chunks(length.max(1)).flat_map(extend)).peekable();
            let mut next = Vec::new();
            while paths.peek().is_some() {
                let batch: Vec<Vec<u32>> = paths.by_ref().take(self.room).collect();
                let made =
                    batch.iter().filter(|_| length >= shortest).map(|path| (path, input(path)));
                let valid = step(keep_valid(
                    problem,
                    made.filter(|(_, input)| self.in_scope(input)).collect::<Vec<_>>(),
                    self.sink,
                ))?;
                match prunes && length >= shortest {
                    true => next.extend(valid.iter().flat_map(|(path, _)| path.iter())),
                    false => next.extend(batch.iter().flatten()),
                }
                self.hand_over(valid.into_iter().map(|(_, input)| input).collect())?;
            }
            drop(paths);
            level = next;
            if level.is_empty() {
                break;
            }
        }
        Continue(())
    }
}

impl Layout {
    fn fill(&self, ty: &Type, values: &mut impl Iterator<Item = Value>) -> Value {
        let Some(cols) = self.cols else {
            return Value::from_parts(values.take(self.slots).collect(), ty);
        };
        let row =
            |_| Value::from_parts(values.by_ref().take(cols).collect(), ty.item().unwrap_or(ty));
        Value::List((0..self.slots / cols).map(row).collect())
    }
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

    struct All(Vec<Input>);

    impl Rules for All {
        fn valid(&mut self, inputs: &[Input]) -> Result<Vec<bool>> {
            NoRules.valid(inputs)
        }

        fn generate(&mut self, _: &[(i32, usize)]) -> Result<Option<Vec<Input>>> {
            Ok(None)
        }
    }

    impl Sink for All {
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
        let mut all = All(Vec::new());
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
