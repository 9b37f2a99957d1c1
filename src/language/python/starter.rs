//! A Python file to begin with.

use crate::language::spelling::{UNWRITTEN, avoiding, in_place_note, parameters};
use crate::value::{Function, Interface, Type};

const RESERVED: &str = "False None True and as assert async await break class continue def del \
    elif else except finally for from global if import in is lambda nonlocal not or pass raise \
    return self try while with yield";

pub fn write(interface: &Interface) -> String {
    let class = match interface {
        Interface::Function { function, in_place } => {
            let note = in_place.map(|at| in_place_note(&name(&function.params[at].name)));
            format!("class Solution:\n{}", method(function, note))
        }
        Interface::Class { constructor, methods } => {
            let methods: String =
                methods.iter().map(|each| format!("\n{}", method(each, None))).collect();
            let (class, params) = (name(&constructor.name), params(constructor));
            format!("class {class}:\n    def __init__({params}):\n        pass\n{methods}")
        }
    };
    // The judge needs no import, but an editor does.
    let import = if class.contains("List[") { "from typing import List\n\n\n" } else { "" };
    format!("{import}{class}")
}

pub fn name(name: &str) -> String {
    avoiding(name, RESERVED)
}

fn method(function: &Function, note: Option<String>) -> String {
    format!(
        "    def {}({}) -> {}:\n{}        raise NotImplementedError({UNWRITTEN})\n",
        name(function.name_in("python")),
        params(function),
        spell(&function.returns),
        note.map_or(String::new(), |note| format!("        # {note}\n")),
    )
}

fn params(function: &Function) -> String {
    parameters(Some("self"), function, |param| {
        format!("{}: {}", name(&param.name), spell(&param.ty))
    })
}

fn spell(ty: &Type) -> String {
    match ty {
        Type::Array(item) => return format!("List[{}]", spell(item)),
        Type::Int | Type::Long => "int",
        Type::Double => "float",
        Type::Bool => "bool",
        Type::Char | Type::String => "str",
        Type::Void => "None",
    }
    .to_owned()
}
