//! A Rust file to begin with.

use super::glue::snake_case;
use crate::language::spelling::{UNWRITTEN, avoiding, parameters};
use crate::value::{Function, Interface, Type};

const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";

pub fn write(interface: &Interface) -> String {
    match interface {
        Interface::Function { function, in_place } => {
            let changed = in_place.map(|at| function.params[at].name.as_str());
            format!("impl Solution {{\n{}}}\n", method("pub ", None, function, changed))
        }
        Interface::Class { constructor, methods } => {
            let method = |each| format!("\n{}", method("", Some("&mut self"), each, None));
            format!(
                "struct {class} {{}}\n\nimpl {class} {{\n    fn new({}) -> Self {{\n        \
                 Self {{}}\n    }}\n{}}}\n",
                params(None, constructor, None),
                methods.iter().map(method).collect::<String>(),
                class = constructor.name,
            )
        }
    }
}

pub fn name(name: &str) -> String {
    avoiding(&snake_case(name), RESERVED)
}

fn method(
    visibility: &str,
    receiver: Option<&str>,
    function: &Function,
    changed: Option<&str>,
) -> String {
    let returns = match &function.returns {
        Type::Void => String::new(),
        returns => format!(" -> {}", spell(returns)),
    };
    format!(
        "    {visibility}fn {}({}){returns} {{\n        panic!({UNWRITTEN})\n    }}\n",
        name(function.name_in("rust")),
        params(receiver, function, changed),
    )
}

fn params(receiver: Option<&str>, function: &Function, changed: Option<&str>) -> String {
    parameters(receiver, function, |param| {
        let borrow = if changed == Some(&param.name) { "&mut " } else { "" };
        format!("{}: {borrow}{}", name(&param.name), spell(&param.ty))
    })
}

pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Array(item) => return format!("Vec<{}>", spell(item)),
        Type::Int => "i32",
        Type::Long => "i64",
        Type::Double => "f64",
        Type::Bool => "bool",
        Type::Char => "char",
        Type::String => "String",
        Type::Void => "()",
    }
    .to_owned()
}
