//! A JavaScript or TypeScript file to begin with.

use super::names::name;
use super::{Node, nodes, types};
use crate::language::Language;
use crate::language::spelling::{UNWRITTEN, each_method, in_place_note, parameters};
use crate::value::{Function, Interface};

pub fn write(language: &Node, interface: &Interface) -> String {
    let mut text = String::new();
    for node in interface.node_types() {
        let class = nodes::definition(language, node, nodes::class_name(node));
        text += &language.facts().comment(&format!("The judge provides this class:\n{class}"));
        text.push('\n');
    }
    let define = match language {
        Node::JavaScript => javascript,
        Node::TypeScript => typescript,
    };
    if !interface.is_codec() {
        return text + &define(interface);
    }
    // On LeetCode a codec is two functions in these languages.
    let functions = interface.methods().iter().map(|method| Interface::function(method.clone()));
    text + &functions.map(|function| define(&function)).collect::<Vec<_>>().join("\n")
}

fn javascript(interface: &Interface) -> String {
    let body = body(interface, "    ");
    let define = |target: &str, function: &Function| {
        let return_tag = format!(" * @return {{{}}}\n", types::jsdoc(&function.returns));
        documented_function(target, function, &return_tag, &body)
    };
    match interface {
        Interface::Function { function, .. } => {
            define(&format!("var {}", name(function.name_in("javascript"))), function)
        }
        Interface::Class { constructor, methods, .. } => {
            let class = &constructor.name;
            let methods = each_method(methods, |method| {
                define(&format!("{class}.prototype.{}", method.name_in("javascript")), method)
            });
            documented_function(&format!("var {class}"), constructor, "", "") + &methods
        }
    }
}

/// A function that is assigned to `target`, with its types in a JSDoc comment.
fn documented_function(target: &str, function: &Function, return_tag: &str, body: &str) -> String {
    let mut tags = String::new();
    for param in &function.params {
        tags += &format!(" * @param {{{}}} {}\n", types::jsdoc(&param.ty), name(&param.name));
    }
    let params = parameters(None, function, |param| name(&param.name));
    format!("/**\n{tags}{return_tag} */\n{target} = function({params}) {{\n{body}}};\n")
}

fn typescript(interface: &Interface) -> String {
    let params = |function: &Function| {
        parameters(None, function, |param| {
            format!("{}: {}", name(&param.name), types::typescript(&param.ty))
        })
    };
    let head = |name: &str, function: &Function| {
        format!("{name}({}): {}", params(function), types::typescript(&function.returns))
    };
    match interface {
        Interface::Function { function, .. } => format!(
            "function {} {{\n{}}}\n",
            head(&name(function.name_in("typescript")), function),
            body(interface, "    ")
        ),
        Interface::Class { constructor, methods, .. } => {
            let methods = each_method(methods, |method| {
                let head = head(method.name_in("typescript"), method);
                format!("    {head} {{\n{}    }}\n", body(interface, "        "))
            });
            format!(
                "class {} {{\n    constructor({}) {{\n    }}\n{methods}}}\n",
                constructor.name,
                params(constructor),
            )
        }
    }
}

fn body(interface: &Interface, indent: &str) -> String {
    let note = match interface.in_place_name() {
        Some(changed) => format!("{indent}// {}\n", in_place_note(&name(changed))),
        None => String::new(),
    };
    format!("{note}{indent}throw new Error({UNWRITTEN});\n")
}
