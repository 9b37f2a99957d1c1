//! A Python file to begin with.

use super::names::name;
use super::types::spell;
use super::{FACTS, nodes};
use crate::language::spelling::{UNWRITTEN, each_method, in_place_note, parameters};
use crate::value::{Function, Interface};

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
            if interface.is_codec() {
                format!("class {class}:{methods}")
            } else {
                format!("class {class}:\n    def __init__({params}):\n        pass\n{methods}")
            }
        }
    };
    // The judge needs no import, but an editor does.
    let is_used = |name: &&str| class.contains(&format!("{name}["));
    let names = ["List", "Optional"].into_iter().filter(is_used).collect::<Vec<_>>().join(", ");
    let mut text = String::new();
    if !names.is_empty() {
        text += &format!("from typing import {names}\n\n\n");
    }
    for node in interface.node_types() {
        text +=
            &FACTS.comment(&format!("The judge provides this class:\n{}", nodes::outline(node)));
    }
    text + &class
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
