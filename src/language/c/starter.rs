//! A C file to begin with, and the names of the parts that an array is passed as.

use super::names::name;
use super::types::spell;
use crate::language::native::Native;
use crate::language::native::nodes::starter_comment;
use crate::language::spelling::{UNWRITTEN, avoiding, capitalised};
use crate::value::{Function, Interface};

/// The library's functions that a problem is likely to share a name with.
const DECLARED: &str = "abs ceil clock div exit exp floor free gamma log pow random remainder \
    remove rename round select sqrt time";

pub fn write(interface: &Interface) -> String {
    starter_comment(&interface.node_types(), Native::C) + &functions(interface)
}

fn functions(interface: &Interface) -> String {
    let define = |name: &str, class: Option<&str>, function: &Function| {
        let note = match function.returns.rank() {
            0 => "",
            1 => "// Return an array from malloc, and set *returnSize to its length.\n",
            _ => {
                "// Return rows from malloc. Set *returnSize to their number, and\n\
                  // *returnColumnSizes to an array of their lengths.\n"
            }
        };
        format!(
            "{note}{} {name}({}) {{\n    assert(!{UNWRITTEN});\n}}\n",
            spell(&function.returns, 0),
            params(class, function),
        )
    };
    let free_function = |function: &Function| {
        define(&avoiding(&name(function.name_in("c")), DECLARED), None, function)
    };
    match interface {
        Interface::Function { function, .. } => free_function(function),
        Interface::Class { methods, is_codec: true, .. } => {
            methods.iter().map(free_function).collect::<Vec<_>>().join("\n")
        }
        Interface::Class { constructor, methods, .. } => {
            let class = constructor.name.as_str();
            let method = |each: &Function| {
                format!("{}\n", define(&member(class, each.name_in("c")), Some(class), each))
            };
            format!(
                "typedef struct {{\n}} {class};\n\n{class}* {}({}) {{\n    \
                 return calloc(1, sizeof({class}));\n}}\n\n{}void {}({class}* obj) {{\n    \
                 free(obj);\n}}\n",
                member(class, "create"),
                params(None, constructor),
                methods.iter().map(method).collect::<String>(),
                member(class, "free"),
            )
        }
    }
}

/// A class's functions have its name in front of theirs.
pub fn member(class: &str, name: &str) -> String {
    class[..1].to_lowercase() + &class[1..] + &capitalised(name)
}

/// What the parts of an argument are called: its data, and then its sizes.
pub fn argument_part(argument: &str, part: usize) -> String {
    match part {
        0 => name(argument),
        1 => format!("{argument}Size"),
        2 => format!("{argument}ColSize"),
        _ => format!("{argument}Sizes{part}"),
    }
}

/// What a size of a returned array is called.
pub fn returned_part(part: usize) -> String {
    if part == 2 { "returnColumnSizes".to_owned() } else { argument_part("return", part) }
}

/// The parameters of a function, or of a method of `class`.
pub fn params(class: Option<&str>, function: &Function) -> String {
    let mut all = Vec::from_iter(class.map(|class| format!("{class}* obj")));
    for param in &function.params {
        let part = |at| format!("{} {}", spell(&param.ty, at), argument_part(&param.name, at));
        all.extend((0..=param.ty.rank()).map(part));
    }
    let size = |at| format!("{}* {}", spell(&function.returns, at), returned_part(at));
    all.extend((1..=function.returns.rank()).map(size));
    all.join(", ")
}
