//! The calls in an example for a class.

use crate::draft::Example;
use crate::value::Value;

pub struct ExampleCall<'e> {
    pub name: String,
    pub arguments: &'e [Value],
    pub result: Option<&'e Value>,
}

/// The calls of `example`, the constructor first, if its inputs are their names and their arguments.
pub fn of(example: &Example) -> Option<Vec<ExampleCall<'_>>> {
    let [names, arguments] = &example.inputs[..] else { return None };
    let (names, arguments) = (names.value.items(), arguments.value.items());
    let results = example.output.as_ref().map(Value::items);
    let has_all_results = results.is_none_or(|results| results.len() == names.len());
    if names.is_empty() || names.len() != arguments.len() || !has_all_results {
        return None;
    }
    let call = |at: usize| {
        let name = names[at].as_text()?.into_owned();
        let result = results.map(|results| &results[at]);
        arguments[at].is_list().then(|| ExampleCall {
            name,
            arguments: arguments[at].items(),
            result,
        })
    };
    (0..names.len()).map(call).collect()
}
