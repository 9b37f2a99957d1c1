//! A C++ file to begin with.

use crate::language::spelling::{UNWRITTEN, avoiding, parameters};
use crate::value::{Function, Interface, Type};

const RESERVED: &str = "alignas alignof and and_eq asm auto bitand bitor bool break case catch \
    char class compl concept const consteval constexpr constinit continue decltype default delete \
    do double else enum errno explicit export extern false float for friend goto if inline int \
    linux long mutable namespace new noexcept not not_eq nullptr operator or or_eq private \
    protected public register requires return short signed sizeof static string struct switch \
    template this throw true try typedef typeid typename typeof union unix unsigned using vector \
    virtual void volatile while xor xor_eq";

pub fn write(interface: &Interface) -> String {
    match interface {
        Interface::Function { function, .. } => {
            format!("class Solution {{\npublic:\n{}}};\n", method(function))
        }
        Interface::Class { constructor, methods } => format!(
            "class {class} {{\npublic:\n    {class}({}) {{\n    }}\n{}}};\n",
            params(constructor),
            methods.iter().map(|each| format!("\n{}", method(each))).collect::<String>(),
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
        spell(&function.returns),
        name(function.name_in("cpp")),
        params(function),
    )
}

fn params(function: &Function) -> String {
    parameters(None, function, |param| {
        let reference = if param.ty.rank() > 0 { "&" } else { "" };
        format!("{}{reference} {}", spell(&param.ty), name(&param.name))
    })
}

pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Array(item) => format!("vector<{}>", spell(item)),
        Type::Long => "long long".to_owned(),
        scalar => scalar.to_string(),
    }
}
