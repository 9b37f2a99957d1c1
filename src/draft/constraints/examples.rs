//! The inputs of a statement's examples, which every reading of its constraints must allow.

use super::words::plain_name;
use crate::draft::{Example, Statement};
use crate::problem::writer::{InputTable, Writer};
use crate::problem::{ClassSpec, Constraints, ProblemKind, calls};
use crate::value::picture::Hints;
use crate::value::{Input, Param, Value, typed};

pub struct Examples<'k> {
    kind: &'k ProblemKind,
    inputs: Vec<Input>,
}

impl<'k> Examples<'k> {
    /// Takes the examples that fit the signature.
    pub fn new(statement: &Statement, kind: &'k ProblemKind) -> Self {
        let input = |example| match kind.class() {
            Some(class) => calls_of(example, class),
            None => arguments_of(example, kind.first_params()),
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

fn arguments_of(example: &Example, params: &[Param]) -> Option<Input> {
    let named = |param: &Param| {
        let wanted = Some(plain_name(&param.name));
        example.inputs.iter().find(|input| input.name.as_deref().map(plain_name) == wanted)
    };
    let by_name: Option<Vec<_>> = params.iter().map(named).collect();
    let inputs = by_name.unwrap_or_else(|| example.inputs.iter().collect());
    with_types(inputs.into_iter().map(|input| input.value.clone()).collect(), params)
}

fn calls_of(example: &Example, class: &ClassSpec) -> Option<Input> {
    let [names, arguments] = &example.inputs[..] else { return None };
    let mut made = Vec::new();
    for (name, arguments) in names.value.items().iter().zip(arguments.value.items()) {
        let function = if made.is_empty() {
            &class.constructor
        } else {
            class.methods.iter().find(|method| method.answers_to(&name.bare()))?
        };
        made.push((function, with_types(arguments.items().to_vec(), &function.params)?));
    }
    (!made.is_empty()).then(|| calls::join(made))
}

fn with_types(values: Vec<Value>, params: &[Param]) -> Option<Vec<Value>> {
    if values.len() != params.len() {
        return None;
    }
    let read = |(value, param): (Value, &Param)| typed::read(value, &param.ty, &Hints::default());
    values.into_iter().zip(params).map(|pair| read(pair).ok()).collect()
}
