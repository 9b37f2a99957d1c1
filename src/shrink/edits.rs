//! The ways to make an input a little smaller, the boldest first. They need not keep it valid.

use std::cmp::Reverse;
use std::ops::Range;

use super::nodes;
use super::stretches::{Edits, stretches, with, without};
use crate::generate::{Domain, mend};
use crate::problem::{Bounds, ClassSpec, Constraint, Form, Pointer, Problem, calls};
use crate::value::signature::position;
use crate::value::{Input, Param, Value, leaves, map_leaves};

/// So many of a scalar's simplest values are all tried.
pub const SCALARS_TRIED: u64 = 64;

pub fn of<'a>(problem: &'a Problem, input: &'a Input, answer: &'a Value) -> Edits<'a> {
    if let Some(class) = problem.kind.class() {
        return of_calls(problem, class, input);
    }
    let parts = 0..input.len();
    let cuts = parts.clone().flat_map(move |at| cuts(problem, input, at));
    let resets = parts.clone().flat_map(move |at| resets(problem, input, at, answer));
    let renumberings = parts.clone().flat_map(move |at| renumberings(problem, input, at));
    let lowerings = parts.flat_map(move |at| lowerings(problem, input, at));
    let edits = cuts.chain(resets).chain(renumberings).chain(lowerings);
    Box::new(edits.map(|edited| mend(problem, edited)))
}

/// The rows and the columns to take out of one value. A list's items count as its rows.
struct Cut {
    rows: Range<usize>,
    cols: Range<usize>,
}

/// The stretches of `length` that can go without leaving fewer than `bounds` allow.
fn removable(length: usize, bounds: Option<Bounds>) -> impl Iterator<Item = Range<usize>> + Clone {
    let spare = length.saturating_sub(bounds.map_or(1, |bounds| bounds.low));
    stretches(length).filter(move |stretch| stretch.len() <= spare)
}

/// Drops rows, columns, items or characters.
fn cuts<'a>(problem: &'a Problem, input: &'a Input, at: usize) -> Edits<'a> {
    let constraint = problem.constraint(at);
    let height = input[at].part_count();
    let (_, width) = input[at].shape();
    let row_ranges = removable(height, constraint.outer());
    let col_ranges = removable(width, constraint.inner());
    let row_cuts = row_ranges.clone().map(|rows| Cut { rows, cols: 0..0 });
    let col_cuts = col_ranges.clone().map(|cols| Cut { rows: 0..0, cols });
    let apply = move |cut: Cut| apply_cut(problem, input, at, &cut);
    match problem.form(at) {
        Form::Board if constraint.square => {
            let square_cuts = row_ranges.flat_map(move |rows| {
                let length = rows.len();
                let matching = col_ranges.clone().filter(move |cols| cols.len() == length);
                matching.map(move |cols| Cut { rows: rows.clone(), cols })
            });
            Box::new(square_cuts.map(apply))
        }
        Form::Board => {
            let mut cuts: Vec<Cut> = row_cuts.chain(col_cuts).collect();
            cuts.sort_by_key(|cut| Reverse(cut.rows.len() * width + cut.cols.len() * height));
            Box::new(cuts.into_iter().map(apply))
        }
        Form::Tree => nodes::of_tree(problem, input, at),
        Form::Graph => nodes::of_graph(input, at),
        Form::RandomList => nodes::of_random_list(problem, input, at),
        Form::List if constraint.edges.is_some() => {
            Box::new(nodes::of_edge_list(problem, input, at).chain(row_cuts.map(apply)))
        }
        // With no bounds of their own, rows may be a board's, and lose a column together.
        Form::List if problem.inputs[at].ty.depth() > 1 => {
            Box::new(row_cuts.chain(col_cuts).map(apply).chain(shorter_items(problem, input, at)))
        }
        Form::List => Box::new(row_cuts.map(apply)),
        Form::Scalar | Form::Pointer => Box::new(std::iter::empty()),
    }
}

/// Shortens one item of a list of lists at a time, if the items have bounds of their own.
fn shorter_items<'a>(problem: &'a Problem, input: &'a Input, at: usize) -> Edits<'a> {
    if problem.constraint(at).cols.is_none() && !problem.inputs[at].ty.holds_nodes() {
        return Box::new(std::iter::empty());
    }
    let item_type = problem.inputs[at].ty.part();
    let items = input[at].items();
    Box::new(items.iter().enumerate().flat_map(move |(index, item)| {
        stretches(item.part_count()).map(move |stretch| {
            let shorter = Value::from_parts(without(&item.parts(), &stretch), item_type);
            with(input, at, Value::list(with(items, index, shorter)))
        })
    }))
}

/// Takes rows and columns out of input `at`, and moves whatever points into it.
fn apply_cut(problem: &Problem, input: &Input, at: usize, cut: &Cut) -> Input {
    let param = &problem.inputs[at];
    let mut kept = without(&input[at].parts(), &cut.rows);
    if !cut.cols.is_empty() {
        for row in &mut kept {
            *row = Value::from_parts(without(&row.parts(), &cut.cols), param.ty.part());
        }
    }
    let mut smaller = with(input, at, Value::from_parts(kept, &param.ty));
    for (other, value) in smaller.iter_mut().enumerate() {
        let constraint = problem.constraint(other);
        // Lists of one length hold their items in pairs, and a cycle's position is an index.
        if constraint.same_len.as_ref() == Some(&param.name) {
            *value =
                Value::from_parts(without(&value.parts(), &cut.rows), &problem.inputs[other].ty);
        }
        let list_with_cycle = constraint.cycle_of.as_deref().map(|list| (Pointer::Row, list));
        let Some((kind, target)) = constraint.pointer().or(list_with_cycle) else { continue };
        if target != param.name {
            continue;
        }
        *value = map_leaves(value, |number, index| {
            let is_column = kind == Pointer::Col || kind == Pointer::Cell && number % 2 == 1;
            moved(index, if is_column { &cut.cols } else { &cut.rows })
        });
    }
    smaller
}

/// Where `index` points once `removed` is gone. An index inside it moves to just before it.
fn moved(index: &Value, removed: &Range<usize>) -> Value {
    match index.as_index() {
        Some(at) if at >= removed.end => Value::Int((at - removed.len()) as i64),
        Some(at) if at >= removed.start => Value::Int(removed.start.saturating_sub(1) as i64),
        _ => index.clone(),
    }
}

/// Sets cells to the simplest symbol, or fills a puzzle's blanks in from its answer.
fn resets<'a>(problem: &'a Problem, input: &'a Input, at: usize, answer: &'a Value) -> Edits<'a> {
    let constraint = problem.constraint(at);
    let cells = leaves(&input[at]);
    let plain = match &constraint.blank {
        Some(_) => leaves(answer),
        None => vec![Domain::of(&problem.inputs[at].ty, constraint).nth(0); cells.len()],
    };
    if plain.len() != cells.len()
        || !matches!(problem.form(at), Form::Board | Form::List | Form::Tree)
    {
        return Box::new(std::iter::empty());
    }
    let marked: Vec<usize> =
        (0..cells.len()).filter(|&number| cells[number] != plain[number]).collect();
    Box::new(stretches(marked.len()).map(move |stretch| {
        let numbers = marked[stretch.start]..=marked[stretch.end - 1];
        let reset = map_leaves(&input[at], |number, cell| {
            if numbers.contains(&number) { plain[number].clone() } else { cell.clone() }
        });
        with(input, at, reset)
    }))
}

/// Gives the numbers of input `at` the simplest values that keep their order, wherever they occur.
/// In a search tree or a sorted list, few values could be lowered alone.
fn renumberings<'a>(problem: &'a Problem, input: &'a Input, at: usize) -> Edits<'a> {
    let constraint = problem.constraint(at);
    let ty = &problem.inputs[at].ty;
    let is_ordered = ty.holds_nodes() || constraint.has_structure() || constraint.distinct;
    let is_sequence = matches!(problem.form(at), Form::List | Form::Tree);
    if !is_ordered || !is_sequence || !ty.holds_whole_numbers() || !holds_amounts(problem, at) {
        return Box::new(std::iter::empty());
    }
    // Other lists may share values with this one, and so may a member of it.
    let is_renumbered = move |other: usize| {
        let is_member = problem.constraint(other).member_of.is_some();
        holds_amounts(problem, other) && (is_member || problem.form(other).has_size())
    };
    let shared = (0..input.len()).filter(|&other| is_renumbered(other));
    let mut old: Vec<i64> =
        shared.flat_map(|other| leaves(&input[other])).filter_map(|leaf| leaf.as_int()).collect();
    old.sort_unstable();
    old.dedup();
    let domain = Domain::of(ty, constraint);
    let count = old.len() as u64;
    let nearest = (0..count).filter_map(|rank| domain.nth(rank).as_int()).min();
    let starts = [nearest, domain.nth(0).as_int()].into_iter().flatten();
    Box::new(starts.flat_map(move |start| {
        let renumber = |_, leaf: &Value| match leaf.as_int().map(|n| old.binary_search(&n)) {
            Some(Ok(rank)) => Value::Int(start.saturating_add(rank as i64)),
            _ => leaf.clone(),
        };
        // A number such as a target may or may not be meant as one of the values.
        [true, false].map(|with_scalars| {
            let each = input.iter().enumerate().map(|(other, value)| {
                let is_chosen =
                    is_renumbered(other) || with_scalars && holds_amounts(problem, other);
                if is_chosen { map_leaves(value, renumber) } else { value.clone() }
            });
            each.collect()
        })
    }))
}

/// Whether the numbers of input `at` are values, and not places or the numbers of nodes.
fn holds_amounts(problem: &Problem, at: usize) -> bool {
    let constraint = problem.constraint(at);
    let is_place = constraint.pointer().is_some() || constraint.cycle_of.is_some();
    !is_place && !matches!(problem.form(at), Form::Graph | Form::RandomList)
}

/// Ranks below `rank`: the first `simplest` of them, then ever nearer to it.
fn lower_ranks(rank: u64, simplest: u64) -> impl Iterator<Item = u64> + Clone {
    let halvings =
        std::iter::successors(Some(rank / 2), |step| Some(step / 2)).take_while(|&step| step > 0);
    let nearer = halvings.chain([2]).filter_map(move |step| rank.checked_sub(step));
    (0..rank.min(simplest)).chain(nearer.filter(move |&lower| lower >= simplest))
}

/// Makes values simpler: all that are equal together, in every input, and then one at a time.
fn lowerings<'a>(problem: &'a Problem, input: &'a Input, at: usize) -> Edits<'a> {
    let constraint = problem.constraint(at);
    let is_linked = matches!(problem.form(at), Form::Graph | Form::RandomList);
    if is_linked || constraint.blank.is_some() || must_stay_put(problem, input, constraint) {
        return Box::new(std::iter::empty());
    }
    let find = |name: &str| input.get(position(&problem.inputs, name)?);
    let domain = Domain::given(&problem.inputs[at].ty, constraint, &find);
    let simplest = if problem.form(at) == Form::Scalar { SCALARS_TRIED } else { 3 };
    let is_place = move |at: usize| !holds_amounts(problem, at);
    let cells = leaves(&input[at]);
    Box::new(cells.into_iter().enumerate().flat_map(move |(number, old)| {
        let lower: Vec<Value> =
            lower_ranks(domain.rank(&old), simplest).map(|rank| domain.nth(rank)).collect();
        lower.into_iter().flat_map(move |new| {
            let replace = |value: &Value| {
                map_leaves(value, |_, cell| if *cell == old { new.clone() } else { cell.clone() })
            };
            let together = input.iter().enumerate().map(|(other, value)| {
                if is_place(other) == is_place(at) { replace(value) } else { value.clone() }
            });
            let alone =
                map_leaves(
                    &input[at],
                    |other, cell| {
                        if other == number { new.clone() } else { cell.clone() }
                    },
                );
            [together.collect(), with(input, at, alone)]
        })
    }))
}

/// Whether a value points into one that holds a symbol which only stored cases may have. A click
/// that is moved must not land on such a symbol.
fn must_stay_put(problem: &Problem, input: &Input, constraint: &Constraint) -> bool {
    let Some((_, name)) = constraint.pointer() else { return false };
    let Some(target) = position(problem.kind.first_params(), name) else { return false };
    let stored_only = &problem.constraints.of(name).also_allowed;
    leaves(&input[target])
        .iter()
        .any(|cell| matches!(cell, Value::Char(c) if stored_only.contains(*c)))
}

/// Drops calls, and makes arguments simpler.
fn of_calls<'a>(problem: &'a Problem, class: &'a ClassSpec, input: &'a Input) -> Edits<'a> {
    let drops = stretches(input[calls::NAMES].items().len() - 1).map(move |stretch| {
        // The first call is the constructor's, and stays.
        let dropped = stretch.start + 1..stretch.end + 1;
        input.iter().map(|list| Value::list(without(list.items(), &dropped))).collect()
    });
    let simpler =
        calls::each(class, input).enumerate().flat_map(move |(call, (function, args))| {
            function.params.iter().zip(args).enumerate().flat_map(move |(at, (param, value))| {
                simpler_arguments(problem, param, value).into_iter().map(move |new| {
                    let args = Value::list(with(args, at, new));
                    let all_args = with(input[calls::ARGUMENTS].items(), call, args);
                    with(input, calls::ARGUMENTS, Value::list(all_args))
                })
            })
        });
    Box::new(drops.chain(simpler))
}

/// Lower values for a scalar argument, and shorter ones for a list or a string.
fn simpler_arguments(problem: &Problem, param: &Param, value: &Value) -> Vec<Value> {
    if param.ty.depth() == 0 {
        let domain = Domain::of(&param.ty, problem.constraints.of(&param.name));
        return lower_ranks(domain.rank(value), 3).map(|rank| domain.nth(rank)).collect();
    }
    let parts = value.parts();
    let shorter = |stretch| Value::from_parts(without(&parts, &stretch), &param.ty);
    stretches(parts.len()).take(32).map(shorter).collect()
}
