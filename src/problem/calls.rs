//! The input of a class problem: a list of calls, and a list of their arguments.

use super::{ClassSpec, Problem};
use crate::diagnostic::suggest;
use crate::diagnostic::text::{count, head};
use crate::value::picture::Hints;
use crate::value::signature::identifier;
use crate::value::{Fault, Function, Input, InputFault, List, Param, Type, Value, notation, typed};

/// Where in an input the list of the calls' names is, and where the list of their arguments.
pub const NAMES: usize = 0;
pub const ARGUMENTS: usize = 1;

/// Each call of a well-formed input with its arguments, the constructor first.
pub fn each<'c, 'v>(
    class: &'c ClassSpec,
    input: &'v [Value],
) -> impl Iterator<Item = (&'c Function, &'v [Value])> {
    input[NAMES].items().iter().zip(input[ARGUMENTS].items()).filter_map(|(name, args)| {
        let name = name.as_text()?;
        Some((class.functions().find(|known| known.name == name)?, args.items()))
    })
}

/// The input that makes these calls.
pub fn join<'a>(calls: impl IntoIterator<Item = (&'a Function, Vec<Value>)>) -> Input {
    let parts = |(function, args): (&Function, _)| (Value::text(&function.name), Value::list(args));
    let (names, args): (Vec<Value>, Vec<Value>) = calls.into_iter().map(parts).unzip();
    vec![Value::list(names), Value::list(args)]
}

/// A call as it is written in a script: `move(0, 0, 1)`.
pub fn spell(function: &Function, args: &[Value]) -> String {
    let args: Vec<String> = args.iter().map(Value::to_string).collect();
    format!("{}({})", function.name, args.join(", "))
}

/// The items of a list, which may be written inside a string.
fn read_list(written: Value) -> Result<List, Fault> {
    let value = match written.as_text() {
        Some(text) => notation::parse(&text)?,
        None => written,
    };
    match value {
        Value::List(items) => Ok(items),
        other => {
            Err(Fault::new(format!("expected a list, found {}", other.describe()), "put it in [ ]"))
        }
    }
}

/// Gives types to the two lists as a person wrote them.
pub(super) fn read(
    problem: &Problem,
    class: &ClassSpec,
    written: Vec<Value>,
) -> Result<Input, InputFault> {
    let mut written = written.into_iter();
    let mut next_list = || read_list(written.next().unwrap_or_else(|| Value::list([])));
    let names = next_list().map_err(|fault| fault.in_part(NAMES))?;
    let args = next_list().map_err(|fault| fault.in_part(ARGUMENTS))?;
    if names.len() != args.len() || names.is_empty() {
        let message = format!("{} for {}", count(args.len(), "list"), count(names.len(), "call"));
        let help =
            "start with the constructor, and give each call a list of arguments, [] for none";
        return Err(Fault::new(message, help).in_part(ARGUMENTS));
    }
    // A class may be called 100,000 times, so these are worked out once.
    let hints_of = |param: &Param| problem.constraints.of(&param.name).hints();
    let params = class.functions().flat_map(|function| &function.params);
    let hints: Vec<(&str, Hints)> = params.map(|it| (it.name.as_str(), hints_of(it))).collect();
    let mut exact_names = Vec::with_capacity(names.len());
    let mut typed_args = Vec::with_capacity(args.len());
    for (at, (name, args)) in names.iter().zip(args.iter()).enumerate() {
        let function =
            callee(class, name, at == 0).map_err(|fault| fault.within(at).in_part(NAMES))?;
        let is_exact = name.as_text().is_some_and(|name| name == function.name);
        exact_names.push(if is_exact { name.clone() } else { Value::text(&function.name) });
        let typed = read_args(function, args, &hints);
        typed_args.push(typed.map_err(|fault| fault.within(at).in_part(ARGUMENTS))?);
    }
    Ok(vec![Value::list(exact_names), Value::list(typed_args)])
}

fn callee<'a>(class: &'a ClassSpec, name: &Value, first: bool) -> Result<&'a Function, Fault> {
    let known = if first { std::slice::from_ref(&class.constructor) } else { &class.methods };
    let text = name.as_text().unwrap_or_default();
    let exact = known.iter().find(|function| function.name == text);
    exact.or_else(|| known.iter().find(|function| function.answers_to(&text))).ok_or_else(|| {
        let what = if first { "the constructor, which is called first" } else { "a method" };
        let names = known.iter().map(|function| function.name.as_str());
        Fault::new(format!("{} is not {what}", name.excerpt(40)), suggest(&text, names))
    })
}

/// `hints` has those of each parameter, by its name.
fn read_args(
    function: &Function,
    written: &Value,
    hints: &[(&str, Hints)],
) -> Result<Value, Fault> {
    let args = read_list(written.clone())?;
    if args.len() != function.params.len() {
        let message = format!("{} is given {}", function.name, count(args.len(), "argument"));
        return Err(Fault::new(message, format!("its signature is {function}")));
    }
    let mut typed = Vec::with_capacity(args.len());
    for (at, (arg, param)) in args.iter().zip(&function.params).enumerate() {
        let own = hints.iter().find(|(name, _)| *name == param.name);
        let (_, hints) = own.expect("every parameter has hints");
        typed.push(typed::read(arg.clone(), &param.ty, hints).map_err(|fault| fault.within(at))?);
    }
    Ok(Value::List(args.replaced_by(typed)))
}

/// Reads one result per call. TOML has no null, so those of void calls may be left out.
pub(super) fn read_results(
    class: &ClassSpec,
    input: &[Value],
    written: Value,
) -> Result<Value, Fault> {
    let results = read_list(written)?;
    let types: Vec<&Type> = each(class, input).map(|(function, _)| &function.returns).collect();
    let complete = results.len() == types.len();
    if !complete && results.len() != types.iter().filter(|ty| !ty.is_void()).count() {
        let message =
            format!("{} for {}", count(results.len(), "result"), count(types.len(), "call"));
        return Err(Fault::new(message, "give one for each call, with null for the constructor"));
    }
    let mut results = results.iter().cloned();
    let hints = Hints::default();
    let mut typed = Vec::with_capacity(types.len());
    for (at, ty) in types.into_iter().enumerate() {
        let written = if complete || !ty.is_void() { results.next() } else { None };
        let result = typed::read(written.unwrap_or(Value::Null), ty, &hints);
        typed.push(result.map_err(|fault| fault.within(at))?);
    }
    Ok(Value::list(typed))
}

/// Whether `text` is a script and not a pair of lists.
pub(super) fn is_script(text: &str) -> bool {
    let name = text.split_once('(').map_or("", |(name, _)| name);
    identifier(name).is_ok()
}

/// Reads calls such as `move(0, 0, 1) -> 0`, one to a line or with `;` between them, into the two
/// lists and the results, if any are given.
pub(super) fn parse_script(text: &str) -> Result<(Vec<Value>, Option<Value>), Fault> {
    let mut names = Vec::new();
    let mut args = Vec::new();
    let mut results = Vec::new();
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|c| notation::is_space(c) || c == ';');
        if rest.is_empty() {
            break;
        }
        let unread = rest;
        let at_line = |mut fault: Fault| {
            let lines = text[..text.len() - unread.len()].lines();
            fault.path = vec![lines.filter(|line| !line.trim().is_empty()).count()];
            fault
        };
        if !is_script(rest) {
            let line = rest.lines().next().unwrap_or("");
            let message = format!("`{}` is not a call", head(line, 30));
            return Err(at_line(Fault::new(message, "write name(arguments) -> result")));
        }
        let open = rest.find('(').unwrap_or(0);
        names.push(Value::text(rest[..open].trim()));
        let (list, after) = notation::parse_prefix(&rest[open..]).map_err(at_line)?;
        args.push(list);
        rest = after;
        if let Some(after) = after.trim_start().strip_prefix("->") {
            let (result, after) = notation::parse_prefix(after).map_err(at_line)?;
            if result != Value::Null {
                results.push(result);
            }
            rest = after;
        }
    }
    let results = (!results.is_empty()).then_some(Value::list(results));
    Ok((vec![Value::list(names), Value::list(args)], results))
}
