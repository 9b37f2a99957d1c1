//! A C++ file to begin with.

use super::names::name;
use super::types;
use crate::language::native::Native;
use crate::language::native::nodes::starter_comment;
use crate::language::spelling::{UNWRITTEN, each_method, parameters};
use crate::value::{Function, Interface};

pub fn write(interface: &Interface) -> String {
    starter_comment(&interface.node_types(), Native::Cpp) + &class(interface)
}

fn class(interface: &Interface) -> String {
    match interface {
        Interface::Function { function, .. } => {
            format!("class Solution {{\npublic:\n{}}};\n", method(function))
        }
        Interface::Class { constructor, methods, is_codec: true } => {
            let methods: Vec<String> = methods.iter().map(method).collect();
            format!("class {} {{\npublic:\n{}}};\n", constructor.name, methods.join("\n"))
        }
        Interface::Class { constructor, methods, .. } => format!(
            "class {class} {{\npublic:\n    {class}({}) {{\n    }}\n{}}};\n",
            params(constructor),
            each_method(methods, method),
            class = constructor.name,
        ),
    }
}

fn method(function: &Function) -> String {
    format!(
        "    {} {}({}) {{\n        throw logic_error({UNWRITTEN});\n    }}\n",
        types::spell(&function.returns),
        name(function.name_in("cpp")),
        params(function),
    )
}

fn params(function: &Function) -> String {
    parameters(None, function, |param| {
        format!("{} {}", types::parameter(&param.ty), name(&param.name))
    })
}
