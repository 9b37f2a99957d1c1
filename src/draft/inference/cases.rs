//! A statement's examples as the cases of an interface.

use super::accepted::other_answers;
use super::types::fits;
use crate::diagnostic::text::{head, single_line};
use crate::draft::{Example, ExampleInput, Statement};
use crate::problem::writer::{Toml, Writer};
use crate::value::signature::same_name;
use crate::value::{Interface, NodeType, Value, notation};

/// The text of a case file that has each example that fits `interface`.
pub fn cases(interface: &Interface, statement: &Statement) -> String {
    let mut writer = Writer::default();
    let mut written: Vec<Vec<Value>> = Vec::new();
    for (at, example) in statement.examples.iter().enumerate() {
        let Some(input) = fitting_input(interface, example) else { continue };
        let expected = output(example).filter(|answer| is_answer(interface, answer));
        // A plugin repeats the first example, with no output.
        if expected.is_none() && written.contains(&input) {
            continue;
        }
        if !written.is_empty() {
            writer.blank_line();
        }
        writer.case(&format!("example {}", at + 1));
        for (param, value) in interface.inputs().iter().zip(&input) {
            writer.set_in("input", &param.name, &Toml::of(value));
        }
        if let Some(expected) = expected {
            writer.set("expected", &Toml::of(&expected));
        }
        let others: Vec<Toml> = also_accepted(interface, example).iter().map(Toml::of).collect();
        if !others.is_empty() {
            writer.set("also_accepted", &Toml::list(&others));
        }
        written.push(input);
    }
    writer.finish()
}

/// The right answers besides its output that an example's explanation lists.
pub fn also_accepted(interface: &Interface, example: &Example) -> Vec<Value> {
    match (interface.answer_type(), output(example)) {
        (Some(ty), Some(expected)) if fits(&expected, ty) => {
            other_answers(&example.explanation, &expected, |answer| fits(answer, ty))
        }
        _ => Vec::new(),
    }
}

/// A sentence for each example that is no case, or that is one without its output.
pub fn left_out(interface: &Interface, statement: &Statement) -> Vec<String> {
    let mut notes = Vec::new();
    for (at, example) in statement.examples.iter().enumerate() {
        let number = at + 1;
        if fitting_input(interface, example).is_none() {
            notes.push(format!(
                "Example {number} is left out: its inputs do not fit the signature."
            ));
        } else if output(example).is_none() && !example.output_text.is_empty() {
            let written = head(&single_line(&example.output_text), 60);
            notes.push(format!("The output of example {number}, `{written}`, is not one value."));
        }
    }
    notes
}

/// An example's inputs in the order of `interface`, and its output, all as they were written.
pub fn arranged(interface: &Interface, example: &Example) -> Option<(Vec<Value>, Option<Value>)> {
    let params = interface.inputs();
    let names: Vec<&str> = params.iter().map(|param| param.name.as_str()).collect();
    let inputs = in_order(&names, example)?;
    Some((inputs.into_iter().map(|input| input.value.clone()).collect(), output(example)))
}

/// An example's input for each of `names`: the one of that name, or else the next that is left.
pub(super) fn in_order<'e>(names: &[&str], example: &'e Example) -> Option<Vec<&'e ExampleInput>> {
    if example.inputs.len() != names.len() {
        return None;
    }
    let mut left: Vec<&ExampleInput> = example.inputs.iter().collect();
    let mut named = Vec::new();
    for name in names {
        let is_exact = |input: &&ExampleInput| input.name.as_deref() == Some(name);
        let is_alike =
            |input: &&ExampleInput| input.name.as_deref().is_some_and(|own| same_name(own, name));
        let at = left.iter().position(is_exact).or_else(|| left.iter().position(is_alike));
        named.push(at.map(|at| left.remove(at)));
    }
    let mut left = left.into_iter();
    named.into_iter().map(|input| input.or_else(|| left.next())).collect()
}

/// An example's output. A number may have its bits after it, in parentheses.
pub(super) fn output(example: &Example) -> Option<Value> {
    example.output.clone().or_else(|| {
        let (number, bits) = example.output_text.trim().strip_suffix(')')?.split_once('(')?;
        let are_bits = bits.bytes().all(|bit| b"01".contains(&bit));
        if are_bits { notation::number(number.trim())?.ok() } else { None }
    })
}

fn fitting_input(interface: &Interface, example: &Example) -> Option<Vec<Value>> {
    let (input, _) = arranged(interface, example)?;
    let is_fitting = if interface.answer_type().is_some() {
        interface.inputs().iter().zip(&input).all(|(param, value)| fits(value, &param.ty))
    } else {
        super::calls::of(example).is_some_and(|calls| calls[0].name == interface.entry().name)
    };
    is_fitting.then_some(input)
}

fn is_answer(interface: &Interface, answer: &Value) -> bool {
    let may_be_null = matches!(interface.entry().returns.node(), Some(NodeType::InTree { .. }));
    interface.answer_type().is_none_or(|ty| fits(answer, ty))
        || may_be_null && *answer == Value::Null
}
