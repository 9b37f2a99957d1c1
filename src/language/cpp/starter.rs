//! A C++ file to begin with.

use super::types;
use crate::language::native::nodes::starter_comment;
use crate::language::spelling::{UNWRITTEN, avoiding, each_method, parameters};
use crate::value::{Function, Interface};

const RESERVED: &str = "alignas alignof and and_eq asm auto bitand bitor bool break case catch \
    char class compl concept const consteval constexpr constinit continue decltype default delete \
    do double else enum errno explicit export extern false float for friend goto if inline int \
    linux long mutable namespace new noexcept not not_eq nullptr operator or or_eq private \
    protected public register requires return short signed sizeof static string struct switch \
    template this throw true try typedef typeid typename typeof union unix unsigned using vector \
    virtual void volatile while xor xor_eq";

pub fn write(interface: &Interface) -> String {
    starter_comment(&interface.node_types(), true) + &class(interface)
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

pub fn name(name: &str) -> String {
    avoiding(name, RESERVED)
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
