//! A Go solution as a program of its own.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::export_nodes::NodeCode;
use super::glue::{self, Chosen, receiver};
use super::grammar::GRAMMAR;
use super::link::{HELPER_MARK, Input};
use super::{starter, types};
use crate::language::export::{
    self, Argument, Passing, Printer, Sample, Standalone, Step, fresh, indented,
};
use crate::language::job::Job;
use crate::language::spelling::avoiding;
use crate::language::syntax::{Code, Declaration};
use crate::value::signature::NodeType;
use crate::value::{Interface, Type, Value};

/// The program, or the name of a function that the file lacks. `inputs` are the solution and its
/// helper files, which all go into the one file.
pub fn write(
    job: &Job<'_>,
    sample: &Sample<'_>,
    inputs: &[Input<'_>],
) -> Result<Standalone, String> {
    let code = job.source.parse();
    let chosen = glue::choose(&code, job.interface)?;
    let declarations = joined(job, inputs);
    let theirs = Code::new(&declarations, &GRAMMAR);
    let nodes = NodeCode { theirs: &theirs };
    let print = |expression: &str, ty: &Type| nodes.print(expression, ty);
    let printer = Printer { end: "", comment: " //", print: &print };
    let caller = Caller { code: &code, nodes: &nodes, printer };
    let interface = job.interface;
    let body = match chosen.entry.as_ref().filter(|_| !interface.is_codec()) {
        None => caller.codec(&sample.steps, &chosen),
        Some(new) if interface.is_class() => {
            caller.class(interface, sample, new, &chosen.methods)?
        }
        Some(found) => caller.function(&sample.steps[0], found, interface.in_place()),
    };
    let has_nodes = !interface.node_types().is_empty();
    let for_nodes = if has_nodes { nodes.declarations(interface) } else { String::new() };
    let mut imports: BTreeSet<String> =
        inputs.iter().flat_map(|input| input.imports.as_statements()).collect();
    if has_nodes || body.contains("fmt.Printf(") {
        imports.insert("import \"fmt\"\n".to_owned());
    }
    let program = format!("package main\n\n{}\n{declarations}", String::from_iter(imports));
    let tabs = |line: &str| {
        let text = line.trim_start_matches(' ');
        format!("{}{text}\n", "\t".repeat((line.len() - text.len()) / 4))
    };
    let body: String = indented(&body).lines().map(tabs).collect();
    let own = export::without_main(&Code::new(&program, &GRAMMAR));
    Ok(Standalone {
        name: "main.go".to_owned(),
        text: format!("{own}\n\nfunc main() {{\n{body}}}\n{for_nodes}"),
        command: format!("{} run {}", job.tool(), sample.path("main.go")),
        products: &[],
    })
}

/// What the files declare. As it stands, a helper file may lack imports or a package clause, so Go
/// could not be given it.
fn joined(job: &Job<'_>, inputs: &[Input<'_>]) -> String {
    let mut text = inputs[0].imports.declarations();
    for helper in &inputs[1..] {
        let name = helper.shown.trim_start_matches(HELPER_MARK);
        let heading = job.source.language.facts().comment(&format!("From {name}:"));
        let _ = write!(text, "\n\n{heading}\n{}", helper.imports.declarations());
    }
    text
}

/// Writes the code that makes the calls.
struct Caller<'a> {
    /// The solution's file.
    code: &'a Code<'a>,
    nodes: &'a NodeCode<'a>,
    printer: Printer<'a>,
}

impl Caller<'_> {
    fn class(
        &self,
        interface: &Interface,
        sample: &Sample<'_>,
        constructor: &Declaration<'_>,
        methods: &[Declaration<'_>],
    ) -> Result<String, String> {
        let object = fresh(self.nodes.theirs, "object");
        let passing = self.arguments_in_line(&sample.steps[0], constructor, 0);
        let made = passing.call(constructor.name);
        let mut body = format!("{}{object} := {made}\n", passing.declarations);
        for (number, step) in sample.steps.iter().enumerate().skip(1) {
            let at = interface.methods().iter().position(|method| method == step.function);
            let found = &methods[at.ok_or(&step.function.name)?];
            let passing = self.arguments_in_line(step, found, number);
            let call = passing.call(&format!("{object}.{}", found.name));
            body += &passing.declarations;
            body += &self.statement(&call, step, found);
        }
        if sample.steps.len() == 1 {
            // Go refuses a variable that is not used.
            let _ = writeln!(body, "_ = {object}");
        }
        Ok(body)
    }

    /// One object makes the string, and another reads it.
    fn codec(&self, steps: &[Step<'_>], chosen: &Chosen<'_>) -> String {
        let mut body = String::new();
        let [writer, reader, text, answer] = ["writer", "reader", "text", "answer"]
            .map(|name| fresh(self.nodes.theirs, &export::unused(steps[1].function, name)));
        for (at, object, result) in [(0, &writer, &text), (1, &reader, &answer)] {
            let (step, found) = (&steps[at + 1], &chosen.methods[at]);
            let mut callee = found.name.to_owned();
            if let Some(class) = receiver(self.code, found) {
                let _ = match &chosen.entry {
                    Some(constructor) => writeln!(body, "{object} := {}()", constructor.name),
                    None => writeln!(body, "{object} := new({class})"),
                };
                callee = format!("{object}.{callee}");
            }
            let mut passing = self.arguments_in_line(step, found, at);
            if step.arguments.is_empty() {
                passing.expressions.push(text.clone());
            }
            let _ = writeln!(body, "{result} := {}", passing.call(&callee));
            body += &self.printer.call_and_print(result, step);
        }
        body
    }

    fn function(
        &self,
        step: &Step<'_>,
        found: &Declaration<'_>,
        in_place: Option<usize>,
    ) -> String {
        let mut passing = Passing::default();
        for argument in step.typed_arguments() {
            let name = avoiding(&starter::name(argument.name), "fmt byte string int new");
            let literal = self.literal(found, &argument, &passing);
            // The dots that spread a list go after its variable.
            let (literal, dots) = match literal.strip_suffix("...") {
                Some(list) => (list, "..."),
                None => (literal.as_str(), ""),
            };
            let declaration = if argument.value.is_list() || argument.ty.holds_nodes() {
                format!("{name} := {literal}")
            } else {
                format!("const {name} = {literal}")
            };
            passing.declare(&declaration, name + dots);
        }
        let call = match receiver(self.code, found) {
            Some(owner) => passing.call(&format!("new({owner}).{}", found.name)),
            None => passing.call(found.name),
        };
        let statements = match in_place {
            Some(at) => {
                let variable = passing.expressions[at].trim_end_matches("...");
                self.printer.call_in_place(&call, variable, at, step)
            }
            None => self.statement(&call, step, found),
        };
        passing.declarations + &statements
    }

    /// Only a tree in which a later argument is a node gets a variable, named with this `number`.
    fn arguments_in_line(
        &self,
        step: &Step<'_>,
        found: &Declaration<'_>,
        number: usize,
    ) -> Passing {
        let is_node_by_value = |it: Argument<'_>| it.ty.holds_nodes() && !it.value.is_list();
        let mut passing = Passing::default();
        for argument in step.typed_arguments() {
            let literal = self.literal(found, &argument, &passing);
            if argument.at == 0 && step.typed_arguments().any(is_node_by_value) {
                let root = fresh(self.nodes.theirs, &format!("root{number}"));
                passing.declare(&format!("{root} := {literal}"), root);
            } else {
                passing.expressions.push(literal);
            }
        }
        passing
    }

    /// A call, whose result is printed if the solution declares one.
    fn statement(&self, call: &str, step: &Step<'_>, found: &Declaration<'_>) -> String {
        if found.trailer.is_empty() {
            self.printer.call_only(call)
        } else {
            self.printer.call_and_print(call, step)
        }
    }

    /// An argument, as a literal of the type that the solution declares. It follows the `earlier`.
    fn literal(
        &self,
        found: &Declaration<'_>,
        argument: &Argument<'_>,
        earlier: &Passing,
    ) -> String {
        // In `row, col int`, the first has the type of the second.
        let declared = match found.params.iter().skip(argument.at).find(|tokens| tokens.len() > 1) {
            Some(tokens) => {
                self.code.slice(tokens.start + 1..tokens.end).split_whitespace().collect()
            }
            None => types::spell(argument.ty),
        };
        let root = earlier.expressions.first().map_or("", String::as_str);
        let nodes = |value: &Value, node: &NodeType| self.nodes.literal(value, node, root);
        types::argument(argument.value, argument.ty, &declared, &nodes)
    }
}
