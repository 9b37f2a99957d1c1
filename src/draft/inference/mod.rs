//! Finding a problem's interface from what a file declares and from what the examples show.

mod accepted;
mod calls;
mod cases;
mod class;
mod clues;
mod function;
mod headings;
#[cfg(test)]
mod tests;
mod types;

pub(super) use calls::of as calls_in;
pub(super) use cases::also_accepted;
pub use cases::{arranged, cases, left_out};
use clues::Clues;
pub(super) use function::can_return_copy;

use super::{Example, Statement};
use crate::diagnostic::text::head;
use crate::diagnostic::{Diagnostic, Result};
use crate::value::signature::declared::Declared;
use crate::value::signature::same_name;
use crate::value::{Function, Interface, Value, notation};

#[derive(Debug)]
pub struct Inferred {
    pub interface: Interface,
    /// Sentences for the user, on what was assumed and on what was left out.
    pub notes: Vec<String>,
}

/// The interface that the examples fit: one of the `declared` ones, or else their own.
/// The `words` of a solution, if there is one, show what it does with its parameters.
pub fn interface(declared: &[Declared], statement: &Statement, words: &[&str]) -> Result<Inferred> {
    let mut clues = Clues::new(statement, words);
    clues.knows_chars = declared.iter().any(|own| own.knows_chars);
    let examples = &statement.examples;
    // A plugin's own test case has no output. If it does not fit, only it is left out.
    let mut inferred = infer(declared, statement, examples, &clues).or_else(|error| {
        let Some(last) = examples.iter().rposition(|example| !example.output_text.is_empty())
        else {
            return Err(error);
        };
        infer(declared, statement, &examples[..=last], &clues)
    })?;
    check(&inferred.interface)?;
    inferred.notes.extend(left_out(&inferred.interface, statement));
    if clues.says("custom judge") {
        let note = "The statement speaks of a custom judge. Here an answer is only compared with \
            the example's output.";
        inferred.notes.push(note.to_owned());
    }
    Ok(inferred)
}

fn infer(
    declared: &[Declared],
    statement: &Statement,
    examples: &[Example],
    clues: &Clues<'_>,
) -> Result<Inferred> {
    if examples.first().is_some_and(|first| class::is_calls(first, declared)) {
        class::infer(declared, examples, clues)
    } else if declared.is_empty() {
        function::infer(&function::undeclared(statement)?, examples, clues)
    } else {
        choose(declared, examples, clues)
    }
}

/// The likeliest of the `declared` entry points that the examples fit.
fn choose(declared: &[Declared], examples: &[Example], clues: &Clues<'_>) -> Result<Inferred> {
    if let Some(codec) = declared.iter().find_map(|own| class::codec(own, examples, clues)) {
        return codec;
    }
    // A function that has the examples' own names is meant even if they do not fit it. Otherwise
    // one of its helpers could be judged in its place.
    let mut candidates: Vec<&Declared> =
        declared.iter().filter(|own| has_names_of(own, examples)).collect();
    if candidates.is_empty() {
        let is_callable = declared[0].unsupported.is_none();
        candidates.extend(if is_callable { declared } else { &declared[..1] });
    }
    let infer = |own: &Declared| match (own.methods.is_empty(), examples.is_empty()) {
        (true, _) => function::infer(own, examples, clues),
        (false, true) => class::as_declared(own, clues),
        (false, false) => Err(refusal(format!(
            "`{}` is a class, and the examples are not its calls and their arguments",
            own.entry.name
        ))),
    };
    let first = infer(candidates[0]);
    let mut inferred = first.or_else(|error| {
        let other = candidates[1..].iter().find_map(|own| infer(own).ok());
        other.ok_or(error)
    })?;
    let (chosen, likeliest) = (&inferred.interface.entry().name, &declared[0].entry.name);
    if chosen != likeliest {
        let note =
            format!("`{chosen}` fits the examples better than `{likeliest}`, so it is used.");
        inferred.notes.push(note);
    }
    Ok(inferred)
}

/// Whether each parameter has the name of one of the first example's inputs.
fn has_names_of(declared: &Declared, examples: &[Example]) -> bool {
    let Some(first) = examples.first() else { return false };
    let names = || first.inputs.iter().filter_map(|input| input.name.as_deref());
    let params = &declared.entry.params;
    declared.methods.is_empty()
        && !params.is_empty()
        && params.iter().all(|param| names().any(|name| same_name(name, &param.name)))
}

/// Refuses an interface that problem.toml could not hold.
fn check(interface: &Interface) -> Result<()> {
    for function in interface.functions() {
        Function::parse(&function.to_string()).map_err(refusal)?;
    }
    interface.clash_of_nodes().map_or(Ok(()), |(message, _)| Err(refusal(message)))
}

/// The error for an entry point that the judge cannot call.
fn check_support(declared: &Declared) -> Result<()> {
    match &declared.unsupported {
        Some(reason) => {
            Err(cannot_pose(format!("`{}` cannot be called: {reason}", declared.entry.name)))
        }
        None => Ok(()),
    }
}

/// Refuses examples whose outputs are more than a value, since then a value is not what is asked.
fn check_outputs(examples: &[Example]) -> Result<()> {
    let is_unread =
        |example: &&Example| example.output.is_none() && !example.output_text.is_empty();
    let has_values = examples.iter().any(|example| cases::output(example).is_some());
    let mut unread = examples.iter().filter(is_unread);
    let Some(example) = unread.find(|example| !has_values || example.output_text.contains('='))
    else {
        return Ok(());
    };
    let error = cannot_pose(format!(
        "the output `{}` is not one value, so it would take a judge of its own",
        head(&example.output_text, 60)
    ));
    Err(match kept_part(&example.output_text) {
        Some((name, kept)) => error.help(format!(
            "make the function return the part of `{name}` that it keeps, in place of its length, \
             and write each output as that part: `Output: {}`",
            kept.excerpt(60)
        )),
        None => error,
    })
}

/// The array's name and its first items, in an output such as `2, nums = [1,2,_]`.
fn kept_part(output: &str) -> Option<(&str, Value)> {
    let (length, rest) = output.split_once(',')?;
    let (name, array) = rest.split_once('=')?;
    let array = notation::parse(array.trim()).ok()?;
    let kept = array.items().get(..length.trim().parse().ok()?)?;
    Some((name.trim(), Value::list(kept.to_vec())))
}

/// The error for examples and a signature that do not agree.
fn refusal(message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(message).help("correct the example, or the signature in the code")
}

/// The error for a problem that no signature can describe.
fn cannot_pose(message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(message).help(
        "wrap the solution in a function that takes an example's inputs and returns one value, \
         and write that value as the output",
    )
}
