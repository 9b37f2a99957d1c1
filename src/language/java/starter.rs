//! A Java file to begin with.

use super::nodes;
use super::types::{Sequence, spell};
use crate::language::spelling::{UNWRITTEN, avoiding, each_method, parameters};
use crate::value::{Function, Interface};

const RESERVED: &str = "abstract assert boolean break byte case catch char class clone const \
    continue default do double else enum extends false final finalize finally float for goto if \
    implements import instanceof int interface long native new notify null package private \
    protected public return short static strictfp super switch synchronized this throw throws \
    transient true try void volatile wait while yield";

pub fn write(interface: &Interface) -> String {
    provided_comment(&nodes::classes(interface)) + &class(interface)
}

/// Shows the node classes, which the solution need not define.
fn provided_comment(classes: &[nodes::Class]) -> String {
    let mut comment = match classes.len() {
        0 => return String::new(),
        1 => "/*\n * This class is provided:\n".to_owned(),
        _ => "/*\n * These classes are provided:\n".to_owned(),
    };
    for class in classes {
        comment += " *\n";
        let lines = class.definition.lines().filter(|line| !line.is_empty());
        comment.extend(lines.flat_map(|line| [" * ", line, "\n"]));
    }
    comment + " */\n"
}

fn class(interface: &Interface) -> String {
    match interface {
        Interface::Function { function, .. } => {
            format!("class Solution {{\n{}}}\n", method(function))
        }
        Interface::Class { constructor, methods, is_codec: true } => {
            format!("public class {} {{{}}}\n", constructor.name, each_method(methods, method))
        }
        Interface::Class { constructor, methods, .. } => format!(
            "class {class} {{\n    public {class}({}) {{\n    }}\n{}}}\n",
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
        "    public {} {}({}) {{\n        \
         throw new UnsupportedOperationException({UNWRITTEN});\n    }}\n",
        spell(&function.returns, sequence(function, &function.name)),
        name(function.name_in("java")),
        params(function),
    )
}

fn params(function: &Function) -> String {
    parameters(None, function, |param| {
        format!("{} {}", spell(&param.ty, sequence(function, &param.name)), name(&param.name))
    })
}

/// How the problem declares the parameter called `name`, or under its own name the result.
fn sequence(function: &Function, name: &str) -> Sequence {
    if function.is_list_in("java", name) { Sequence::List } else { Sequence::Array }
}
