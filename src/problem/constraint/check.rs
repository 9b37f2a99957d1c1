//! Checking an input against the constraints.

use foldhash::{HashSet, HashSetExt};

use super::{Bounds, Constraint, Constraints, Form, Pointer, edges};
use crate::diagnostic::text::{count, grouped};
use crate::problem::{ProblemKind, calls};
use crate::value::signature::position;
use crate::value::{Fault, InputFault, Param, PlainType, Type, Value, picture, typed};

/// The arguments of one call, with the parameters that they are for.
#[derive(Clone, Copy)]
struct CallArguments<'a> {
    params: &'a [Param],
    args: &'a [Value],
}

impl<'a> CallArguments<'a> {
    fn argument(self, name: &str) -> Option<&'a Value> {
        self.args.get(position(self.params, name)?)
    }
}

impl Constraints {
    pub fn check(&self, kind: &ProblemKind, input: &[Value]) -> Result<(), InputFault> {
        let ProblemKind::Class(class) = kind else {
            return self
                .check_call(CallArguments { params: kind.first_params(), args: input }, None);
        };
        check_length(self.of("calls").len, input[calls::NAMES].items().len(), "call")
            .map_err(|fault| fault.in_part(calls::NAMES))?;
        let mut constructor = None;
        for (number, (function, args)) in calls::each(class, input).enumerate() {
            let call = CallArguments { params: &function.params, args };
            self.check_call(call, constructor).map_err(|InputFault { part, fault }| {
                fault.within(part).within(number).in_part(calls::ARGUMENTS)
            })?;
            constructor.get_or_insert(call);
        }
        Ok(())
    }

    /// An argument may point into another of the same call, or into one of the `constructor`.
    fn check_call(
        &self,
        call: CallArguments<'_>,
        constructor: Option<CallArguments<'_>>,
    ) -> Result<(), InputFault> {
        let find = |name: &str| call.argument(name).or_else(|| constructor?.argument(name));
        for (at, (param, value)) in call.params.iter().zip(call.args).enumerate() {
            self.check_argument(param, value, find).map_err(|fault| fault.in_part(at))?;
        }
        Ok(())
    }

    /// `find` gives the argument with a name, for a value that points into it.
    fn check_argument<'a>(
        &self,
        param: &Param,
        value: &Value,
        find: impl Fn(&str) -> Option<&'a Value>,
    ) -> Result<(), Fault> {
        let own = self.of(&param.name);
        if param.ty.holds_nodes() {
            check_links(value, &param.ty)?;
        }
        let form = self.form_given(param, own);
        match form {
            Form::Board => own.check_board(value)?,
            _ if param.ty.depth() > 0 => own.check_list(value, &param.ty)?,
            _ => {}
        }
        if form == Form::RandomList {
            check_each(value.items(), |node| own.check_range(&node.items()[0]))?;
        } else if !own.range.is_empty() {
            own.check_range(value)?;
        } else if param.ty.holds_whole_numbers() {
            // With no range, a number that was made by changing another may not even fit its type.
            typed::conform(value, &param.ty)?;
        }
        check_symbols(value, &own.symbols, &own.also_allowed)?;
        if own.distinct {
            own.check_distinct(value)?;
        }
        if own.has_structure() {
            own.check_order(value)?;
            own.check_relations(value, &param.ty, &find)?;
        }
        let Some((kind, name)) = own.pointer() else { return Ok(()) };
        let Some(target) = find(name) else { return Ok(()) };
        if kind.is_one_place(&param.ty) {
            check_place(value, kind, name, target)
        } else {
            check_each(value.items(), |item| check_place(item, kind, name, target))
        }
    }
}

impl Constraint {
    /// Checks the length of a list, or the sides of a `board` as far as they are known.
    pub fn check_sides(&self, rows: usize, cols: Option<usize>, board: bool) -> Result<(), Fault> {
        check_length(self.outer(), rows, if board { "row" } else { "item" })?;
        match cols {
            Some(cols) if board => check_length(self.inner(), cols, "column"),
            _ => Ok(()),
        }
    }

    fn check_board(&self, board: &Value) -> Result<(), Fault> {
        check_length(self.outer(), board.part_count(), "row")?;
        picture::rectangular(board.parts().iter().map(|row| row.part_count()))?;
        let (rows, cols) = board.shape();
        if self.square && rows != cols {
            return Err(Fault::new(format!("this board is {rows}×{cols}"), "it must be square"));
        }
        if rows > 0 {
            check_length(self.inner(), cols, "column")?;
        }
        check_length(self.cells, rows * cols, "cell")
    }

    /// Checks the length of a list or a string, and those of its items.
    fn check_list(&self, list: &Value, ty: &Type) -> Result<(), Fault> {
        check_length(self.outer(), list.length(), noun_for_parts(ty))?;
        if self.cols.is_some() {
            let noun = noun_for_parts(ty.part());
            check_each(list.items(), |item| check_length(self.cols, item.length(), noun))?;
        }
        let Some(Bounds { low, high }) = self.cells else { return Ok(()) };
        let total: usize = list.items().iter().map(Value::length).sum();
        if (low..=high).contains(&total) {
            return Ok(());
        }
        let message = format!("it has {} in all", count(total, noun_for_parts(ty.part())));
        Err(Fault::new(message, format!("give it {} to {}", grouped(low), grouped(high))))
    }

    fn check_distinct(&self, value: &Value) -> Result<(), Fault> {
        let repeated = |item: &Value| {
            Fault::new(format!("{} occurs twice", item.excerpt(40)), "the values must be distinct")
        };
        let mut seen = HashSet::with_capacity(value.items().len());
        let by_cell = self.distinct_cells();
        for (at, item) in value.parts().iter().enumerate() {
            if item.is_null() {
                continue;
            }
            let units = if by_cell { item.parts() } else { std::slice::from_ref(item).into() };
            if let Some(twice) = units.iter().find(|&unit| !seen.insert(unit.clone())) {
                return Err(repeated(twice).within(at));
            }
        }
        Ok(())
    }

    fn check_range(&self, value: &Value) -> Result<(), Fault> {
        let fits = match (value, self.int_range()) {
            (Value::List(items), Some(range)) if are_within(items, range) => true,
            (Value::List(items), _) => return check_each(items, |item| self.check_range(item)),
            (Value::Int(n), Some((low, high))) => (low..=high).contains(n),
            _ => match (value.as_number(), self.float_range()) {
                (Some(number), Some((low, high))) => (low..=high).contains(&number),
                _ => true,
            },
        };
        match &self.range[..] {
            [low, high] if !fits => {
                Err(Fault::new(format!("{value} is out of range"), format!("use {low} to {high}")))
            }
            _ => Ok(()),
        }
    }
}

/// Whether a row holds only whole numbers in this range. This short cut saves a call for each.
fn are_within(row: &[Value], (low, high): (i64, i64)) -> bool {
    row.iter().all(|cell| cell.as_int().is_some_and(|n| (low..=high).contains(&n)))
}

fn noun_for_parts(ty: &Type) -> &'static str {
    match ty.node() {
        Some(_) => "node",
        None if ty.is_string() => "character",
        None => "item",
    }
}

/// Checks that nodes can be built from a value. One that was made by changing another may have a
/// node with no parent, or a pointer that leads nowhere.
fn check_links(value: &Value, ty: &Type) -> Result<(), Fault> {
    match ty.plain() {
        PlainType::Tree if value.items().last().is_some_and(Value::is_null) => {
            Err(Fault::new("the tree ends in a null", "remove it"))
        }
        PlainType::Tree | PlainType::RandomList => typed::conform(value, ty),
        PlainType::Graph => typed::conform(value, ty).and_then(|()| edges::check_rows(value)),
        PlainType::List(item_type) if item_type.holds_nodes() => {
            check_each(value.items(), |item| check_links(item, item_type))
        }
        _ => Ok(()),
    }
}

fn check_each(items: &[Value], check: impl Fn(&Value) -> Result<(), Fault>) -> Result<(), Fault> {
    for (at, item) in items.iter().enumerate() {
        check(item).map_err(|fault| fault.within(at))?;
    }
    Ok(())
}

fn check_length(bounds: Option<Bounds>, length: usize, noun: &str) -> Result<(), Fault> {
    let Some(Bounds { low, high }) = bounds.filter(|bounds| !bounds.range().contains(&length))
    else {
        return Ok(());
    };
    let from = if low == high { "exactly".to_owned() } else { format!("{} to", grouped(low)) };
    Err(Fault::new(
        format!("it has {}", count(length, noun)),
        format!("give it {from} {}", count(high, noun)),
    ))
}

pub fn check_symbols(value: &Value, symbols: &str, also: &str) -> Result<(), Fault> {
    if symbols.is_empty() {
        return Ok(());
    }
    let mut known_ascii = [false; 128];
    for byte in symbols.bytes().chain(also.bytes()).filter(u8::is_ascii) {
        known_ascii[usize::from(byte)] = true;
    }
    let is_known = |c: char| match known_ascii.get(c as usize) {
        Some(&is_known) => is_known,
        None => symbols.contains(c) || also.contains(c),
    };
    check_characters(value, &is_known, &|unknown| {
        Fault::new(
            format!("{unknown} is not one of this problem's symbols"),
            format!("use only the characters of \"{symbols}{also}\""),
        )
    })
}

/// Gives the `fault` of the first character in `value` that is not known.
fn check_characters(
    value: &Value,
    is_known: &impl Fn(char) -> bool,
    fault: &dyn Fn(&Value) -> Fault,
) -> Result<(), Fault> {
    match value {
        Value::Char(c) if !is_known(*c) => Err(fault(value)),
        // These short cuts for a whole row save a call for each of its cells.
        Value::List(cells) if cells.iter().all(|c| matches!(c, Value::Char(c) if is_known(*c))) => {
            Ok(())
        }
        Value::Text(text) if text.chars().all(is_known) => Ok(()),
        Value::List(_) | Value::Text(_) => {
            check_each(&value.parts(), |part| check_characters(part, is_known, fault))
        }
        _ => Ok(()),
    }
}

fn check_place(value: &Value, kind: Pointer, name: &str, target: &Value) -> Result<(), Fault> {
    let extents = kind.extents(target);
    let coordinates =
        if kind == Pointer::Cell { value.items() } else { std::slice::from_ref(value) };
    if coordinates.len() != extents.len() {
        return Err(Fault::new(
            format!("{} is not a cell", value.excerpt(40)),
            "write [row, column]",
        ));
    }
    let is_inside = |(at, end): (&Value, usize)| at.as_index().is_some_and(|at| at < end);
    if coordinates.iter().zip(extents.clone()).all(is_inside) {
        return Ok(());
    }
    let (rows, cols) = target.shape();
    let message = match kind {
        Pointer::Below => format!("{value} is out of range where {name} is {target}"),
        Pointer::Row if cols == 0 || !target.is_list() => {
            format!("{value} lies outside {name}, which has {}", count(target.length(), "item"))
        }
        _ => format!("{value} lies outside {name}, which is {rows}×{cols}"),
    };
    let last: Vec<String> = extents.map(|end| end.saturating_sub(1).to_string()).collect();
    Err(Fault::new(message, format!("counting starts at 0, so the last is {}", last.join(", "))))
}
