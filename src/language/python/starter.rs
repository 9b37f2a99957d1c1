//! A Python file to begin with.

use super::types::spell;
use crate::language::spelling::{UNWRITTEN, avoiding, each_method, in_place_note, parameters};
use crate::value::{Function, Interface};

const RESERVED: &str = "False None True and as assert async await break class continue def del \
    elif else except finally for from global if import in is lambda nonlocal not or pass raise \
    return self try while with yield";

pub fn write(interface: &Interface) -> String {
    let class = match interface {
        Interface::Function { function, .. } => {
            let note = interface.in_place_name().map(|changed| in_place_note(&name(changed)));
            format!("class Solution:\n{}", method(function, note))
        }
        Interface::Class { constructor, methods, .. } => {
            let class = name(&constructor.name);
            let params = params(constructor);
            let methods = each_method(methods, |each| method(each, None));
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
