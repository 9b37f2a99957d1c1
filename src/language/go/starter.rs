//! A Go file to begin with.

use super::types::{definition, spell};
use crate::language::spelling::{UNWRITTEN, avoiding, capitalised, each_method, parameters};
use crate::value::{Function, Interface};

const RESERVED: &str = "break case chan const continue default defer else fallthrough for func go \
    goto if import init interface main map package panic range return select struct switch this \
    type var";

pub fn write(interface: &Interface) -> String {
    let code = match interface {
        Interface::Function { function, .. } => define(&name(function.name_in("go")), function),
        Interface::Class { .. } => class(interface),
    };
    node_comments(interface) + &code
}

/// As on LeetCode, a codec has a constructor only if it is for nodes.
fn class(interface: &Interface) -> String {
    let class = &interface.entry().name;
    let method = |each: &Function| {
        define(&format!("(this *{class}) {}", method_name(interface, each)), each)
    };
    let mut text = format!("type {class} struct {{\n}}\n");
    if encodes_nodes(interface) || !interface.is_codec() {
        let params = params(interface.entry());
        text += &format!("\nfunc Constructor({params}) {class} {{\n\treturn {class}{{}}\n}}\n");
    }
    text + &each_method(interface.methods(), method)
}

fn encodes_nodes(interface: &Interface) -> bool {
    interface.is_codec() && !interface.node_types().is_empty()
}

/// As on LeetCode, a method starts with a capital, except in a codec for nodes.
pub fn method_name(interface: &Interface, method: &Function) -> String {
    let plain = method.name_in("go");
    if encodes_nodes(interface) { name(plain) } else { capitalised(plain) }
}

/// For each node type, a comment that shows its definition.
fn node_comments(interface: &Interface) -> String {
    let mut text = String::new();
    for node in interface.node_types() {
        text += "// The judge defines this type for you:\n//\n";
        text.extend(definition(node).lines().flat_map(|line| ["//\t", line, "\n"]));
        text.push('\n');
    }
    text
}

pub fn name(name: &str) -> String {
    avoiding(name, RESERVED)
}

fn define(name: &str, function: &Function) -> String {
    let head = format!("func {name}({}) {}", params(function), spell(&function.returns));
    format!("{} {{\n\tpanic({UNWRITTEN})\n}}\n", head.trim_end())
}

fn params(function: &Function) -> String {
    parameters(None, function, |param| format!("{} {}", name(&param.name), spell(&param.ty)))
}
