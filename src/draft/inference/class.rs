//! The interface of a class, from the calls in the examples.

use super::calls::{self, ExampleCall};
use super::clues::Clues;
use super::{Inferred, check_outputs, check_support, headings, refusal, types};
use crate::diagnostic::Result;
use crate::diagnostic::text::count;
use crate::draft::Example;
use crate::value::signature::declared::{Declared, DeclaredFunction};
use crate::value::signature::{identifier, is_codec, same_name};
use crate::value::{Function, Interface, Param, Type, Value};

/// Whether `example` is for a class. A function may take names and lists too, but it names them.
pub fn is_calls(example: &Example, declared: &[Declared]) -> bool {
    let Some(calls) = calls::of(example) else { return false };
    let first = &calls[0];
    let is_unnamed = example.inputs.iter().all(|input| input.name.is_none());
    first.result == Some(&Value::Null)
        || declared.iter().any(|own| own.entry.name == first.name)
        || first.result.is_none() && is_unnamed && first.name.starts_with(char::is_uppercase)
}

/// The class that the examples call. At least the first of them has calls.
pub fn infer(declared: &[Declared], examples: &[Example], clues: &Clues<'_>) -> Result<Inferred> {
    check_outputs(examples)?;
    let mut scripts: Vec<Vec<ExampleCall<'_>>> = examples.iter().filter_map(calls::of).collect();
    let class = scripts[0][0].name.clone();
    scripts.retain(|script| script[0].name == class);
    let own = declared.iter().find(|own| same_name(&own.entry.name, &class));
    own.map(check_support).transpose()?;

    let constructions: Vec<&ExampleCall<'_>> = scripts.iter().map(|script| &script[0]).collect();
    let params = by_heading(own.map(|own| &own.entry), &constructions, clues, |heading| {
        params(&class, heading, &constructions, clues)
    })?;
    let constructor = Function::new(&class, params, Type::Void);

    let calls: Vec<&ExampleCall<'_>> = scripts.iter().flat_map(|script| &script[1..]).collect();
    let declared_methods = own.map_or(&[][..], |own| &own.methods);
    let mut methods: Vec<Function> = Vec::new();
    for call in &calls {
        if methods.iter().any(|known| known.answers_to(&call.name)) {
            continue;
        }
        let is_same = |name: &str| same_name(name, &call.name);
        let own_calls: Vec<_> = calls.iter().copied().filter(|call| is_same(&call.name)).collect();
        let declared = declared_methods.iter().find(|method| is_same(&method.name));
        methods.push(by_heading(declared, &own_calls, clues, |heading| {
            method(&call.name, heading, &own_calls, clues)
        })?);
    }
    // A method that neither an example nor the statement names is a helper.
    for declared in declared_methods {
        let is_known = methods.iter().any(|known| known.answers_to(&declared.name));
        if !is_known && clues.says(&declared.name.replace('_', "")) {
            methods.extend(method(&declared.name, Some(declared), &[], clues).ok());
        }
    }
    if methods.is_empty() {
        return Err(refusal(format!("the examples call no method of `{class}`")));
    }
    let interface = Interface::Class { constructor, methods, is_codec: false };
    Ok(Inferred { interface, notes: Vec::new() })
}

/// What `infer` makes of a function's declaration. With none, the statement's heading for the
/// function stands in, if the `calls` fit it.
fn by_heading<T>(
    declared: Option<&DeclaredFunction>,
    calls: &[&ExampleCall<'_>],
    clues: &Clues<'_>,
    infer: impl Fn(Option<&DeclaredFunction>) -> Result<T>,
) -> Result<T> {
    if declared.is_some() {
        return infer(declared);
    }
    let heading = headings::find(clues.text, &calls[0].name, calls[0].arguments.len());
    infer(heading.as_ref()).or_else(|_| infer(None))
}

/// A class for which there are no examples. It must declare all its types.
pub fn as_declared(declared: &Declared, clues: &Clues<'_>) -> Result<Inferred> {
    check_support(declared)?;
    let class = &declared.entry.name;
    let params = params(class, Some(&declared.entry), &[], clues)?;
    let constructor = Function::new(class, params, Type::Void);
    let methods = declared.methods.iter().map(|own| method(&own.name, Some(own), &[], clues));
    let methods: Vec<Function> = methods.collect::<Result<_>>()?;
    let is_codec = is_codec(&constructor, &methods);
    Ok(Inferred {
        interface: Interface::Class { constructor, methods, is_codec },
        notes: Vec::new(),
    })
}

/// The codec that `declared` is, if it has such a pair of methods and each example gives back its
/// only input.
pub fn codec(
    declared: &Declared,
    examples: &[Example],
    clues: &Clues<'_>,
) -> Option<Result<Inferred>> {
    let [first, second] = &declared.methods[..] else { return None };
    let is_decoder = |name: &str| name.to_lowercase().starts_with("de");
    let (encode, decode) = if is_decoder(&first.name) { (second, first) } else { (first, second) };
    let ([value], [text]) = (&encode.params[..], &decode.params[..]) else { return None };
    let mut values = Vec::new();
    for example in examples {
        let [input] = &example.inputs[..] else { return None };
        if example.output.as_ref().is_some_and(|output| *output != input.value) {
            return None;
        }
        values.push(&input.value);
    }
    if values.is_empty() || !is_decoder(&decode.name) {
        return None;
    }
    let ty = check_support(declared)
        .and_then(|()| types::of_param(&value.name, value.ty.as_ref(), &values, clues));
    Some(ty.map(|ty| {
        let methods = vec![
            Function::new(&encode.name, vec![Param::new(&value.name, ty.clone())], Type::String),
            Function::new(&decode.name, vec![Param::new(&text.name, Type::String)], ty),
        ];
        let constructor = Function::new(&declared.entry.name, Vec::new(), Type::Void);
        let interface = Interface::Class { constructor, methods, is_codec: true };
        Inferred { interface, notes: Vec::new() }
    }))
}

fn method(
    name: &str,
    declared: Option<&DeclaredFunction>,
    calls: &[&ExampleCall<'_>],
    clues: &Clues<'_>,
) -> Result<Function> {
    let results: Vec<&Value> = calls.iter().filter_map(|call| call.result).collect();
    let what = format!("the result of `{name}`");
    let returns = match declared.and_then(|declared| declared.returns.as_ref()) {
        Some(ty) => types::widened(&what, ty, &results)?,
        None if !results.is_empty() && types::all_fit(&results, &Type::Void) => Type::Void,
        None => types::shown(&what, &results)?,
    };
    Ok(Function::new(name, params(name, declared, calls, clues)?, returns))
}

fn params(
    function: &str,
    declared: Option<&DeclaredFunction>,
    calls: &[&ExampleCall<'_>],
    clues: &Clues<'_>,
) -> Result<Vec<Param>> {
    let own = declared.map_or(&[][..], |declared| &declared.params);
    let arity = calls.first().map_or(own.len(), |call| call.arguments.len());
    if calls.iter().any(|call| call.arguments.len() != arity) {
        return Err(refusal(format!(
            "the calls of `{function}` differ in how many arguments they have"
        )));
    }
    if declared.is_some() && own.len() != arity {
        let (takes, given) = (count(own.len(), "parameter"), count(arity, "argument"));
        return Err(refusal(format!("`{function}` has {takes}, but an example gives it {given}")));
    }
    let param = |at: usize| {
        let own = own.get(at);
        // Parameters of one name share their constraints, so a made-up name is the method's own.
        let name = match own.and_then(|own| identifier(&own.name).ok()) {
            Some(name) => name.to_owned(),
            None => format!("{}{}", function.to_lowercase(), at + 1),
        };
        let values: Vec<&Value> = calls.iter().map(|call| &call.arguments[at]).collect();
        let ty = types::of_param(&name, own.and_then(|own| own.ty.as_ref()), &values, clues)?;
        Ok(Param { name, ty })
    };
    (0..arity).map(param).collect()
}
