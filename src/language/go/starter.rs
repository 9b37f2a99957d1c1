//! A Go file to begin with.

use super::types::spell;
use crate::language::spelling::{UNWRITTEN, avoiding, capitalised, each_method, parameters};
use crate::value::{Function, Interface};

const RESERVED: &str = "break case chan const continue default defer else fallthrough for func go \
    goto if import init interface main map package panic range return select struct switch this \
    type var";

pub fn write(interface: &Interface) -> String {
    match interface {
        Interface::Function { function, .. } => define(&name(function.name_in("go")), function),
        Interface::Class { constructor, methods, .. } => {
            let class = &constructor.name;
            let method = |each: &Function| {
                let name = format!("(this *{class}) {}", capitalised(each.name_in("go")));
                define(&name, each)
            };
            format!(
                "type {class} struct {{\n}}\n\nfunc Constructor({}) {class} {{\n\t\
                 return {class}{{}}\n}}\n{}",
                params(constructor),
                each_method(methods, method),
            )
        }
    }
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
