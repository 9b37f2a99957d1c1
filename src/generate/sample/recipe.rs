//! What drawing needs to know of a problem's parameters. It is worked out once for many inputs.

use crate::generate::dependencies::in_drawing_order;
use crate::problem::{Constraint, Form, Problem};
use crate::value::Param;
use crate::value::signature::position;

pub struct Recipe<'p> {
    pub problem: &'p Problem,
    /// The parameters of the function, or of the class's constructor, in the order of drawing.
    pub first: Vec<Part<'p>>,
    /// The same for each method of a class.
    pub methods: Vec<Vec<Part<'p>>>,
    /// Some input is made of nodes.
    pub is_linked: bool,
}

/// How one parameter is drawn.
pub struct Part<'p> {
    pub param: &'p Param,
    /// Its place among the arguments of its call.
    pub place: usize,
    pub constraint: &'p Constraint,
    pub form: Form,
    pub has_structure: bool,
    /// A later value may be like one of its cells.
    pub lends_cells: bool,
}

impl<'p> Recipe<'p> {
    pub fn of(problem: &'p Problem) -> Self {
        let methods = problem.kind.class().into_iter().flat_map(|class| &class.methods);
        Self {
            problem,
            first: parts(problem, problem.kind.first_params()),
            methods: methods.map(|method| parts(problem, &method.params)).collect(),
            is_linked: problem.inputs.iter().any(|param| param.ty.holds_nodes()),
        }
    }
}

fn parts<'p>(problem: &'p Problem, params: &'p [Param]) -> Vec<Part<'p>> {
    let draws_on_cells = draws_on_cells(problem);
    let part = |param: &'p Param| {
        let constraint = problem.constraints.of(&param.name);
        Part {
            param,
            place: position(params, &param.name).expect("the order has only these parameters"),
            constraint,
            form: problem.constraints.form(param),
            has_structure: constraint.has_structure(),
            lends_cells: draws_on_cells && param.ty.depth() > 0 && constraint.pointer().is_none(),
        }
    };
    in_drawing_order(problem, params).into_iter().map(part).collect()
}

/// Whether any value could be like the cells of an earlier one. A place in a board cannot.
fn draws_on_cells(problem: &Problem) -> bool {
    let params = problem.kind.first_params();
    let is_free = |param: &&Param| problem.constraints.of(&param.name).pointer().is_none();
    params.len() > 1 && (problem.kind.is_class() || params.iter().filter(is_free).count() > 1)
}
