//! Turning the definitions that were chosen into what callers get.

use super::{Definition, Parameter, Role, Written, nodes};
use crate::value::Type;
use crate::value::signature::declared::{Declared, DeclaredFunction, DeclaredParam};
use crate::value::signature::identifier;

/// The function without the parameters that have defaults, which mostly serve its recursion, and
/// then with one more of them each time.
pub fn of_function(function: &Definition<'_>) -> Vec<Declared> {
    let params = &function.params;
    let required = params.iter().take_while(|param| !param.has_default).count();
    let with_first = |count: usize| Declared {
        entry: declared(&function.name, &params[..count], &function.returns),
        methods: Vec::new(),
        unsupported: foreign_type(function, count),
        knows_chars: false,
    };
    (required.max(1).min(params.len())..=params.len()).map(with_first).collect()
}

pub fn of_class(
    name: &str,
    constructor: Option<&Definition<'_>>,
    methods: &[&Definition<'_>],
) -> Declared {
    let method = |each: &&Definition<'_>| declared(&each.name, required(each), &each.returns);
    let mut functions = constructor.into_iter().chain(methods.iter().copied());
    Declared {
        entry: declared(name, constructor.map_or(&[], required), &Written::Known(Type::Void)),
        methods: methods.iter().map(method).collect(),
        unsupported: functions.find_map(|each| foreign_type(each, required(each).len())),
        knows_chars: false,
    }
}

/// The parameters up to the first that has a default.
fn required<'d>(function: &'d Definition<'_>) -> &'d [Parameter<'d>] {
    let count = function.params.iter().take_while(|param| !param.has_default).count();
    &function.params[..count]
}

fn declared(name: &str, params: &[Parameter<'_>], returns: &Written) -> DeclaredFunction {
    let param = |(at, param): (usize, &Parameter<'_>)| {
        let name = identifier(param.name.trim_start_matches(['_', '$']));
        DeclaredParam {
            name: name.map_or_else(|_| format!("arg{}", at + 1), str::to_owned),
            ty: param.ty.known().filter(|ty| !ty.is_void()).cloned(),
        }
    };
    DeclaredFunction {
        name: name.to_owned(),
        params: params.iter().enumerate().map(param).collect(),
        returns: returns.known().cloned(),
    }
}

/// The clause that names a type which no signature has, in the result or the first `count`
/// parameters of `function`.
pub fn foreign_type(function: &Definition<'_>, count: usize) -> Option<String> {
    let clause = |subject: String, ty: &Written| match ty {
        Written::Foreign(spelling) => {
            let remark = nodes::remark(spelling);
            Some(format!("{subject} `{spelling}`, which the judge does not support{remark}"))
        }
        Written::Untold | Written::Known(_) => None,
    };
    let mut params = function.params[..count].iter();
    let returns =
        if function.role == Role::Constructor { &Written::Untold } else { &function.returns };
    params
        .find_map(|param| clause(format!("the parameter `{}` has the type", param.name), &param.ty))
        .or_else(|| clause(format!("`{}` returns the type", function.name), returns))
}
