//! A Rust file to begin with.

use super::file::snake_case;
use super::types::{NodeStruct, spell};
use crate::language::spelling::{UNWRITTEN, avoiding, each_method, parameters};
use crate::value::{Function, Interface};

const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";

pub fn write(interface: &Interface) -> String {
    let code = match interface {
        Interface::Function { function, .. } => {
            format!("impl Solution {{\n{}}}\n", method("pub ", None, function, interface))
        }
        Interface::Class { constructor, methods, .. } => {
            let receiver = if interface.is_codec() { "&self" } else { "&mut self" };
            format!(
                "struct {class} {{}}\n\nimpl {class} {{\n    fn new({}) -> Self {{\n        \
                 Self {{}}\n    }}\n{}}}\n",
                params(None, constructor, interface),
                each_method(methods, |each| method("", Some(receiver), each, interface)),
                class = constructor.name,
            )
        }
    };
    let imports =
        if code.contains("Rc<") { "use std::cell::RefCell;\nuse std::rc::Rc;\n\n" } else { "" };
    format!("{}{imports}{code}", node_comments(interface))
}

/// For each node type, a comment that shows its definition.
fn node_comments(interface: &Interface) -> String {
    let mut text = String::new();
    for node in interface.node_types() {
        text += "// The judge defines this type for you:\n//\n";
        for line in NodeStruct::of(node, interface).definition().lines() {
            text += format!("// {line}").trim_end();
            text.push('\n');
        }
        text.push('\n');
    }
    text
}

pub fn name(name: &str) -> String {
    avoiding(&snake_case(name), RESERVED)
}

fn method(
    visibility: &str,
    receiver: Option<&str>,
    function: &Function,
    interface: &Interface,
) -> String {
    let returns = if function.returns.is_void() {
        String::new()
    } else {
        format!(" -> {}", spell(&function.returns, interface))
    };
    format!(
        "    {visibility}fn {}({}){returns} {{\n        panic!({UNWRITTEN})\n    }}\n",
        name(function.name_in("rust")),
        params(receiver, function, interface),
    )
}

fn params(receiver: Option<&str>, function: &Function, interface: &Interface) -> String {
    let changed = interface.in_place_name();
    parameters(receiver, function, |param| {
        let borrow = if changed == Some(&param.name) { "&mut " } else { "" };
        format!("{}: {borrow}{}", name(&param.name), spell(&param.ty, interface))
    })
}
