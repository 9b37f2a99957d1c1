//! What a failure's diff alone does not show. People and programs get the same words.

use super::nodes;
use crate::judge::{Counterexample, Observed, Repeat};
use crate::problem::Problem;
use crate::value::{Interface, Value};

/// How much of a codec's string is quoted.
const MAX_ENCODED_CHARS: usize = 200;
const STATE_LEAKS: &str = "This case passes alone and fails after others, so state leaks between calls. \
    Look for a static, a global, a class attribute or a mutable default argument.";
const NOT_REPEATABLE: &str = "This case passes alone, and the result is not repeatable. Look for \
    randomness, the order of a hash table, or memory that was never set.";

pub fn on(problem: &Problem, found: &Counterexample) -> Vec<String> {
    let mut remarks = Vec::new();
    remarks.extend(on_answer(problem, &found.input, found.expected.as_ref(), &found.observed));
    match found.repeat {
        Repeat::Alone => {}
        Repeat::OnlyAfterOthers => remarks.push(STATE_LEAKS.to_owned()),
        Repeat::Never => remarks.push(NOT_REPEATABLE.to_owned()),
    }
    remarks
}

/// What there is to say about the way in which an answer came.
pub fn on_answer(
    problem: &Problem,
    input: &[Value],
    expected: Option<&Value>,
    observed: &Observed,
) -> Option<String> {
    let actual = observed.actual.as_ref()?;
    if let Some(codec) = codec(problem) {
        return Some(round_trip(codec, observed.aside.as_ref()));
    }
    // Null is an answer like any other where a node is due.
    let returns_node = problem.kind.function().and_then(|spec| spec.function().returns.node());
    if *actual == Value::Null && returns_node.is_some() {
        return None;
    }
    misplaced(problem, input, expected, observed)
}

/// The problem's class, if it is a codec.
pub fn codec(problem: &Problem) -> Option<&Interface> {
    Some(problem.kind.function()?.interface()).filter(|interface| interface.is_codec())
}

fn round_trip(codec: &Interface, encoded: Option<&Value>) -> String {
    let [encode, decode] = [0, 1].map(|at| &codec.methods()[at].name);
    let shown = encoded.map_or("a string that cannot be shown".to_owned(), |encoded| {
        encoded.excerpt(MAX_ENCODED_CHARS)
    });
    let noun = if encoded.is_some_and(Value::is_list) { "list" } else { "string" };
    format!(
        "`{encode}` returned {shown}. `{decode}` ran in another process, with only that {noun}."
    )
}

/// Says so if an answer was returned that belongs in the argument, or the other way round.
fn misplaced(
    problem: &Problem,
    input: &[Value],
    expected: Option<&Value>,
    observed: &Observed,
) -> Option<String> {
    let function = &problem.kind.functions().first()?.name;
    let actual = observed.actual.as_ref()?;
    let is_right =
        |answer| expected.is_some_and(|expected| problem.same_answer(input, expected, answer));
    // This is what an in-place solution returned, or the argument of one that returned nothing.
    let other_output = observed.aside.as_ref().filter(|_| !problem.answer.deep_copy);

    if let Some(argument) = &problem.answer.in_place {
        let returned = other_output.filter(|returned| *returned != actual && returned.is_list())?;
        if let Some(ty) = problem.kind.answer_type().filter(|ty| ty.node().is_some()) {
            let noun = nodes::noun(ty);
            let what = if is_right(returned) { "the right" } else { "another" };
            return (!returned.items().is_empty()).then(|| {
                format!(
                    "It returned {what} {noun}. This problem is in place: what is returned is \
                     ignored, and the answer is what hangs from the node that was given as \
                     `{argument}`."
                )
            });
        }
        let what =
            if is_right(returned) { "the right board, but as a new one" } else { "a new board" };
        return Some(format!(
            "It returned {what}. This problem is in place: what is returned is ignored, and \
             `{argument}` itself must be changed."
        ));
    }
    if *actual != Value::Null {
        return None;
    }
    let rule = format!("`{function}` must return its answer.");
    match other_output {
        Some(board) if !input.contains(board) && !nodes::are_in(problem) => {
            let how = if is_right(board) { " correctly" } else { "" };
            Some(format!("It changed the board{how} but returned nothing. {rule}"))
        }
        _ => Some(format!("It returned nothing. {rule}")),
    }
}
