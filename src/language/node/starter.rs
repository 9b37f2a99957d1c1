//! A JavaScript or TypeScript file to begin with.

use crate::language::spelling::{UNWRITTEN, avoiding, in_place_note, parameters};
use crate::value::{Function, Interface, Param, Type};

const RESERVED: &str = "arguments await break case catch class const continue debugger default \
    delete do else enum eval export extends false finally for function if implements import in \
    instanceof interface let new null package private protected public return static super switch \
    this throw true try typeof var void while with yield";

pub fn javascript(interface: &Interface) -> String {
    let define = |target: String, function: &Function, returns: bool, body: &str| {
        let tag = |param: &Param| {
            format!(" * @param {{{}}} {}\n", spell(&param.ty, "character"), name(&param.name))
        };
        let mut tags: String = function.params.iter().map(tag).collect();
        if returns {
            tags += &format!(" * @return {{{}}}\n", spell(&function.returns, "character"));
        }
        let params = parameters(None, function, |param| name(&param.name));
        format!("/**\n{tags} */\n{target} = function({params}) {{\n{body}}};\n")
    };
    let body = body(interface, "    ");
    match interface {
        Interface::Function { function, .. } => {
            define(format!("var {}", name(function.name_in("javascript"))), function, true, &body)
        }
        Interface::Class { constructor, methods } => {
            let class = &constructor.name;
            let method = |each: &Function| {
                let target = format!("{class}.prototype.{}", each.name_in("javascript"));
                format!("\n{}", define(target, each, true, &body))
            };
            define(format!("var {class}"), constructor, false, "")
                + &methods.iter().map(method).collect::<String>()
        }
    }
}

pub fn typescript(interface: &Interface) -> String {
    let params = |function: &Function| {
        parameters(None, function, |param| {
            format!("{}: {}", name(&param.name), spell(&param.ty, "string"))
        })
    };
    let head = |name: &str, function: &Function| {
        format!("{name}({}): {}", params(function), spell(&function.returns, "string"))
    };
    match interface {
        Interface::Function { function, .. } => format!(
            "function {} {{\n{}}}\n",
            head(&name(function.name_in("typescript")), function),
            body(interface, "    ")
        ),
        Interface::Class { constructor, methods } => {
            let method = |each: &Function| {
                let head = head(each.name_in("typescript"), each);
                format!("\n    {head} {{\n{}    }}\n", body(interface, "        "))
            };
            format!(
                "class {} {{\n    constructor({}) {{\n    }}\n{}}}\n",
                constructor.name,
                params(constructor),
                methods.iter().map(method).collect::<String>(),
            )
        }
    }
}

pub fn name(name: &str) -> String {
    avoiding(name, RESERVED)
}

fn body(interface: &Interface, indent: &str) -> String {
    let note = match interface {
        Interface::Function { function, in_place: Some(at) } => {
            format!("{indent}// {}\n", in_place_note(&name(&function.params[*at].name)))
        }
        _ => String::new(),
    };
    format!("{note}{indent}throw new Error({UNWRITTEN});\n")
}

fn spell(ty: &Type, character: &str) -> String {
    let leaf = match ty.leaf() {
        Type::Bool => "boolean",
        Type::Char => character,
        Type::String => "string",
        Type::Void => "void",
        _ => "number",
    };
    format!("{leaf}{}", "[]".repeat(ty.rank()))
}
