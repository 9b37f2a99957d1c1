//! A Rust file to begin with.

use super::glue::snake_case;
use super::types::spell;
use crate::language::spelling::{UNWRITTEN, avoiding, each_method, parameters};
use crate::value::{Function, Interface};

const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";

pub fn write(interface: &Interface) -> String {
    match interface {
        Interface::Function { function, .. } => {
            let changed = interface.in_place_name();
            format!("impl Solution {{\n{}}}\n", method("pub ", None, function, changed))
        }
        Interface::Class { constructor, methods, .. } => {
            format!(
                "struct {class} {{}}\n\nimpl {class} {{\n    fn new({}) -> Self {{\n        \
                 Self {{}}\n    }}\n{}}}\n",
                params(None, constructor, None),
                each_method(methods, |each| method("", Some("&mut self"), each, None)),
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
    let returns = if function.returns.is_void() {
        String::new()
    } else {
        format!(" -> {}", spell(&function.returns))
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
