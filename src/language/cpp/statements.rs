//! The statements in the `main` of an exported C++ program.

use std::fmt::Write;

use super::glue::{File, Found};
use super::{names, types};
use crate::language::export::{self, Passing, Printer, Sample, Step, Variables, fresh, indented};
use crate::language::native::export::NodeFunctions;
use crate::language::native::nodes::Nodes;
use crate::language::syntax::Code;
use crate::value::{Function, Type};

/// The words of a type that means the same in `main` as in the solution, and owns its data.
const PLAIN_TYPES: &str = "std :: < > , vector deque list array pair tuple string bool char short \
    int long signed unsigned float double size_t int32_t int64_t uint32_t uint64_t";

/// Each method gives the statements, or the name of a function that the file lacks.
pub struct Main<'a> {
    pub code: &'a Code<'a>,
    pub file: File<'a>,
    pub nodes: &'a Nodes,
    pub functions: &'a NodeFunctions,
    pub printer: Printer<'a>,
}

impl<'a> Main<'a> {
    pub fn function(&'a self, step: &Step<'_>, in_place: Option<usize>) -> Result<String, String> {
        let Self { code, file, printer, .. } = self;
        let found = file.find(step.function, "Solution")?;
        let passing = self.arguments(step, Some(&found), Variables::ForAll);
        let mut body = passing.declarations.clone();
        let solution = export::unused(step.function, "solution");
        let call = passing.call(&callee(&found, &solution, &mut body));
        body += &match in_place {
            Some(at) if is_node_by_reference(code, &found, step, at) => {
                let first = export::unused(step.function, &fresh(code, "first_node"));
                let keep = format!("auto* {first} = {};\n", passing.expressions[at]);
                keep + &printer.call_in_place(&call, &first, at, step)
            }
            Some(at) => printer.call_in_place(&call, &passing.expressions[at], at, step),
            None if is_declared_void(code, &found) => printer.call_only(&call),
            None => printer.call_and_print(&call, step),
        };
        Ok(body)
    }

    pub fn class(&'a self, methods: &[Function], sample: &Sample<'_>) -> Result<String, String> {
        let Self { code, file, printer, .. } = self;
        let constructor = &sample.steps[0];
        let name = constructor.function.name.as_str();
        let found_methods: Vec<Found<'_>> =
            methods.iter().map(|method| file.find(method, name)).collect::<Result<_, _>>()?;
        // A method tells which namespaces the class lies in.
        let member = found_methods.iter().find(|found| found.scopes.last() == Some(&name));
        let class = member.map_or(name.to_owned(), Found::owner);

        let object = fresh(code, "object");
        let passing = self.arguments(constructor, None, Variables::ForCompounds);
        let mut body =
            format!("{}auto* {object} = new {};\n", passing.declarations, passing.call(&class));
        for step in &sample.steps[1..] {
            let at = methods.iter().position(|method| method == step.function);
            let found = &found_methods[at.ok_or(&step.function.name)?];
            let passing = self.arguments(step, Some(found), Variables::ForCompounds);
            let call = passing.call(&format!("{object}->{}", found.declaration.name));
            let statement = if is_declared_void(code, found) {
                printer.call_only(&call)
            } else {
                printer.call_and_print(&call, step)
            };
            if passing.declarations.is_empty() {
                body += &statement;
            } else {
                let _ = writeln!(body, "{{\n{}}}", indented(&(passing.declarations + &statement)));
            }
        }
        Ok(body)
    }

    /// One object encodes, and another decodes.
    pub fn codec(&'a self, sample: &Sample<'_>) -> Result<String, String> {
        let [constructor, encode, decode] = [0, 1, 2].map(|at| &sample.steps[at]);
        let variable = |name| export::unused(encode.function, &fresh(self.code, name));
        let encoder = self.file.find(encode.function, &constructor.function.name)?;
        let decoder = self.file.find(decode.function, &constructor.function.name)?;
        let passing = self.arguments(encode, Some(&encoder), Variables::ForAll);
        let mut body = passing.declarations.clone();
        let encoding = passing.call(&callee(&encoder, &variable("encoder"), &mut body));
        let decoding = callee(&decoder, &variable("decoder"), &mut body);
        let encoded = variable("encoded");
        let _ = writeln!(body, "std::string {encoded}({encoding});");
        let print = self.functions.name("print_encoded");
        let _ = writeln!(body, "{print}({encoded}.data(), {encoded}.size());");
        Ok(body + &self.printer.call_and_print(&format!("{decoding}({encoded})"), decode))
    }

    /// The type as `main` writes it. A node type may lie in a namespace of the file.
    fn spell(&self, ty: &Type) -> String {
        let usual = types::spell(ty);
        match ty.leaf().node() {
            Some(node) => usual.replace(node.class_name(), self.nodes.spelling(node)),
            None => usual,
        }
    }

    /// Lists and strings always get variables.
    fn arguments(
        &self,
        step: &Step<'_>,
        found: Option<&Found<'_>>,
        variables: Variables,
    ) -> Passing {
        let mut passing = Passing::default();
        for argument in step.typed_arguments() {
            let literal = types::literal(argument.value, argument.ty, self.functions);
            if variables == Variables::ForAll || argument.ty.depth() > 0 {
                let declared = found.and_then(|found| declared_type(self.code, found, argument.at));
                let declared = declared.unwrap_or_else(|| self.spell(argument.ty));
                let name = names::name(argument.name);
                passing.declare(&format!("{declared} {name} = {literal};"), name);
            } else {
                passing.expressions.push(literal);
            }
        }
        passing
    }
}

/// How `found` is called. If it needs an `object`, a statement that makes one is added to `body`.
fn callee(found: &Found<'_>, object: &str, body: &mut String) -> String {
    if !found.is_member {
        return found.path();
    }
    let _ = writeln!(body, "auto* {object} = new {}();", found.owner());
    format!("{object}->{}", found.declaration.name)
}

/// Whether the call could make the variable for its argument `at` point to another node.
fn is_node_by_reference(code: &Code<'_>, found: &Found<'_>, step: &Step<'_>, at: usize) -> bool {
    let declared = found.declaration.params.get(at).cloned().unwrap_or_default();
    step.function.params[at].ty.node().is_some() && code.mentions(declared, "&")
}

fn is_declared_void(code: &Code<'_>, found: &Found<'_>) -> bool {
    // The return type stands before any `Scope::` that qualifies the name.
    let mut before = found.declaration.at.wrapping_sub(1);
    while code.word(before) == "::" {
        before = before.wrapping_sub(2);
    }
    code.word(before) == "void"
}

/// The type of a parameter, if it is a plain one.
fn declared_type(code: &Code<'_>, found: &Found<'_>, at: usize) -> Option<String> {
    let tokens = found.declaration.params.get(at)?.clone();
    let mut kept: Vec<usize> = tokens
        .take_while(|&at| code.word(at) != "=")
        .filter(|&at| !matches!(code.word(at), "const" | "&"))
        .collect();
    let is_plain = |&at: &usize| {
        PLAIN_TYPES.split_whitespace().any(|word| word == code.word(at))
            || code.word(at).parse::<usize>().is_ok()
    };
    // The last is the parameter's name, if it has one.
    kept.pop_if(|last| !is_plain(last));
    let first = *kept.first()?;
    let last = *kept.last()?;
    kept.iter().all(is_plain).then(|| code.slice(first..last + 1).to_owned())
}
