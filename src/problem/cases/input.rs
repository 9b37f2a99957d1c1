//! A case's input, in whichever way it is written.

use toml::de::DeTable;

use super::OUTSIDE_HELP;
use crate::diagnostic::{Diagnostic, Result};
use crate::problem::document::{Document, Node};
use crate::problem::{Form, Problem, formula, page, paste, table};
use crate::value::picture::Hints;
use crate::value::{Fault, InputFault, Type, Value};

pub fn with_outside_help(fault: Fault) -> Fault {
    let help = format!("{}; {OUTSIDE_HELP}", fault.help);
    fault.with_help(help)
}

/// Refuses an array that is longer than the constraints allow, before any memory is spent on it.
pub fn check_large_arrays(
    problem: &Problem,
    document: &Document<'_>,
    case: &DeTable<'_>,
) -> Result<()> {
    let Some(input) = case.get("input") else { return Ok(()) };
    for (at, param) in problem.inputs.iter().enumerate() {
        let Some(node) = input.get_ref().get(param.name.as_str()) else { continue };
        let Some(array) = document.large_array(node) else { continue };
        // The array's length says nothing if it holds the rows of a flat list, or stands for a
        // value that is no list, or for a tree with its gaps.
        let may_be_rows = problem.input_hints(at).style.row_width.is_some();
        if may_be_rows || !param.ty.is_list() || param.ty.is_tree() || array.is_too_large() {
            continue;
        }
        let is_board = problem.form(at) == Form::Board;
        let checked = problem.constraint(at).check_sides(array.rows, array.cols, is_board);
        checked.map_err(|fault| document.fault(&param.name, node, &with_outside_help(fault)))?;
    }
    Ok(())
}

/// A case's input as it was written, with the place of each part.
pub struct Written<'n, 'a> {
    pub values: Vec<Value>,
    pub nodes: Vec<&'n Node<'a>>,
    /// An input that is one text may hold the answer as well.
    pub answer: Option<(&'n Node<'a>, Value)>,
}

impl<'n, 'a> Written<'n, 'a> {
    pub fn read(
        problem: &Problem,
        document: &'n Document<'a>,
        header: &Node<'a>,
        case: &'n DeTable<'a>,
    ) -> Result<Self> {
        let input = case.get("input");
        if let Some(node) = input
            && let Some(text) = node.get_ref().as_str()
        {
            let pasted = paste::parse(problem, text)
                .map_err(|fault| document.fault("input", node, &fault))?;
            let nodes = vec![node; pasted.input.len()];
            return Ok(Self {
                values: pasted.input,
                nodes,
                answer: pasted.answer.map(|answer| (node, answer)),
            });
        }
        let names: Vec<&str> = problem.inputs.iter().map(|param| param.name.as_str()).collect();
        let parts = input.map(|node| document.table(node, &names)).transpose()?;
        let shared = page::cases::shared_input(document)?;
        let shared = shared.map(|node| document.table(node, &names)).transpose()?;
        let mut written = Self { values: Vec::new(), nodes: Vec::new(), answer: None };
        for (at, name) in names.iter().enumerate() {
            let Some(node) = parts.iter().chain(&shared).find_map(|parts| parts.get(*name)) else {
                let error = Diagnostic::new(format!("this case has no `{name}`"))
                    .help(format!("add a line `input.{name} = …`"));
                return Err(document.place(error, header.span()));
            };
            let value = if formula::is_formula(node) {
                let earlier = written.typed_so_far(problem, document)?;
                formula::expand(document, name, node, &by_name(problem, &earlier))?
            } else {
                read_value(document, name, node, problem.input_type(at), &problem.input_hints(at))?
            };
            written.values.push(value);
            written.nodes.push(node);
        }
        Ok(written)
    }

    /// The parts that have been read, with their types. A class's two lists get theirs together.
    fn typed_so_far(&self, problem: &Problem, document: &Document<'a>) -> Result<Vec<Value>> {
        if problem.kind.is_class() {
            return Ok(self.values.clone());
        }
        problem.read_input(self.values.clone()).map_err(|InputFault { part, fault }| {
            document.fault(&problem.inputs[part].name, self.nodes[part], &fault)
        })
    }
}

/// The first parts of an input, each with the name of its parameter.
pub fn by_name<'a>(problem: &'a Problem, parts: &'a [Value]) -> Vec<formula::Known<'a>> {
    problem.inputs.iter().map(|param| param.name.as_str()).zip(parts).collect()
}

/// The value in `node`, which is spelt out if it is written as a table.
pub fn read_value<'a>(
    document: &Document<'a>,
    name: &str,
    node: &Node<'a>,
    ty: Option<&Type>,
    hints: &Hints,
) -> Result<Value> {
    match ty {
        Some(ty) if node.get_ref().is_table() => table::expand(document, name, node, ty, hints),
        _ => document.value(node),
    }
}
