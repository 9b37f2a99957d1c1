//! The inputs of a statement's examples, which every reading of its constraints must allow.

use crate::draft::inference::{arranged, calls_in};
use crate::draft::{Example, Statement};
use crate::problem::writer::{InputTable, Writer};
use crate::problem::{ClassSpec, Constraints, ProblemKind, calls};
use crate::value::picture::Hints;
use crate::value::{Input, Interface, Param, Value, typed};

pub struct Examples<'k> {
    kind: &'k ProblemKind,
    inputs: Vec<Input>,
}

impl<'k> Examples<'k> {
    /// Takes the examples that fit the signature.
    pub fn new(statement: &Statement, interface: &Interface, kind: &'k ProblemKind) -> Self {
        let input = |example| match kind.class() {
            Some(class) => calls_of(example, class),
            None => with_types(arranged(interface, example)?.0, kind.first_params()),
        };
        Self { kind, inputs: statement.examples.iter().filter_map(input).collect() }
    }

    /// Whether `tables` can be loaded, and every example keeps to them.
    pub fn allow(&self, tables: &[InputTable]) -> bool {
        let mut writer = Writer::default();
        writer.input_tables(tables);
        Constraints::read(&writer.finish(), self.kind).is_ok_and(|constraints| {
            self.inputs.iter().all(|input| constraints.check(self.kind, input).is_ok())
        })
    }
}

fn calls_of(example: &Example, class: &ClassSpec) -> Option<Input> {
    let mut made = Vec::new();
    for call in calls_in(example)? {
        let function = if made.is_empty() {
            &class.constructor
        } else {
            class.methods.iter().find(|method| method.answers_to(&call.name))?
        };
        made.push((function, with_types(call.arguments.to_vec(), &function.params)?));
    }
    Some(calls::join(made))
}

fn with_types(values: Vec<Value>, params: &[Param]) -> Option<Vec<Value>> {
    if values.len() != params.len() {
        return None;
    }
    let read = |(value, param): (Value, &Param)| typed::read(value, &param.ty, &Hints::default());
    values.into_iter().zip(params).map(|pair| read(pair).ok()).collect()
}
