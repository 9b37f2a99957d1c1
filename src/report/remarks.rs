//! What a failure's diff alone does not show. People and programs get the same words.

use super::nodes;
use crate::judge::{Counterexample, Observed, Repeat};
use crate::problem::Problem;
use crate::value::{Interface, Type, Value};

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
fn codec(problem: &Problem) -> Option<&Interface> {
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
    let function = *problem.kind.functions().first()?;
    let actual = observed.actual.as_ref()?;
    let is_right =
        |answer| expected.is_some_and(|expected| problem.same_answer(input, expected, answer));
    // This is what an in-place solution returned, or the argument of one that returned nothing.
    let other_output = if problem.answer.deep_copy { None } else { observed.aside.as_ref() };
    if let Some(argument) = &problem.answer.in_place {
        let returned = other_output.filter(|returned| *returned != actual && returned.is_list())?;
        let ty = problem.kind.answer_type()?;
        if ty.node().is_some() && returned.items().is_empty() {
            return None;
        }
        return Some(returned_in_vain(ty, argument, is_right(returned)));
    }
    if *actual != Value::Null {
        return None;
    }
    let rule = format!("`{}` must return its answer.", function.name);
    match other_output {
        Some(changed) if !input.contains(changed) && !nodes::are_in(problem) => {
            let noun =
                function.first_array().map_or("board", |at| array_noun(&function.params[at].ty));
            let how = if is_right(changed) { " correctly" } else { "" };
            Some(format!("It changed the {noun}{how} but returned nothing. {rule}"))
        }
        _ => Some(format!("It returned nothing. {rule}")),
    }
}

/// The remark on a value of the type `ty` that was returned, where `argument` was to be changed.
fn returned_in_vain(ty: &Type, argument: &str, is_right: bool) -> String {
    const RULE: &str = "This problem is in place: what is returned is ignored";
    if ty.node().is_some() {
        let which = if is_right { "the right" } else { "another" };
        return format!(
            "It returned {which} {}. {RULE}, and the answer is what hangs from the node that was \
             given as `{argument}`.",
            nodes::noun(ty)
        );
    }
    let noun = array_noun(ty);
    let what = if is_right {
        format!("the right {noun}, but as a new one")
    } else {
        format!("a new {noun}")
    };
    format!("It returned {what}. {RULE}, and `{argument}` itself must be changed.")
}

/// What an array of the type `ty` is called.
fn array_noun(ty: &Type) -> &'static str {
    if ty.depth() > 1 { "board" } else { "array" }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Verdict;
    use crate::value::testing::json;

    /// The remark on a solution that was to make `[2, 1]` of `[1, 2]`, and left that as its aside.
    fn remark(manifest: &'static str, actual: &str) -> String {
        let observed = Observed {
            verdict: Verdict::WrongAnswer,
            actual: Some(json(actual)),
            aside: Some(json("[2, 1]")),
            message: None,
            failure: None,
        };
        let problem = Problem::from_text(manifest);
        on_answer(&problem, &[json("[1, 2]")], Some(&json("[2, 1]")), &observed).unwrap()
    }

    #[test]
    fn a_flat_array_is_not_called_a_board() {
        let in_place = "title = 'T'\nsignature = 'f(nums: int[])'\nanswer.in_place = 'nums'";
        assert!(
            remark(in_place, "[1, 2]")
                .starts_with("It returned the right array, but as a new one.")
        );
        let returning = "title = 'T'\nsignature = 'f(nums: int[]) -> int[]'";
        assert!(remark(returning, "null").starts_with("It changed the array correctly but"));
    }
}
