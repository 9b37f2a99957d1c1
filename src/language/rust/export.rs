//! A Rust solution as a program of its own.

use std::fmt::Write;

use super::crates::{RAND_SOURCE, uses_rand};
use super::export_nodes::NodeCode;
use super::file::{File, Object};
use super::grammar::GRAMMAR;
use super::{starter, types};
use crate::language::export::{
    self, Escape, Main, Passing, Printer, Sample, Standalone, Step, Variables, fresh, indented,
    listed,
};
use crate::language::job::Job;
use crate::language::syntax::{Code, Declaration};
use crate::value::{Type, Value};

/// An unoptimised program can drop a chain of this many nodes on the usual stack.
const MAX_NODES_ON_USUAL_STACK: usize = 10_000;

/// The program, or the name of a function that the file lacks.
pub fn write(job: &Job<'_>, sample: &Sample<'_>, edition: &str) -> Result<Standalone, String> {
    let file = File::new(&job.source.text);
    let code = &file.code;
    let nodes = NodeCode::new(job, &file);
    let caller = Caller { file: &file, nodes: &nodes };
    let Main { mut body, functions } = if job.interface.is_codec() {
        caller.codec(&file.object(job.interface)?, &sample.steps)?
    } else if job.interface.is_class() {
        caller.class(&file.object(job.interface)?, sample)?
    } else {
        caller.function(&sample.steps[0], job.interface.in_place())?
    };
    if has_many_nodes(sample) {
        body = on_large_stack(&body);
    }
    let text = format!(
        "{}\n\n{}// The judge lets arithmetic wrap. With Cargo, set `overflow-checks = false` for \
         that.\n\
         fn main() {{\n{}}}\n{functions}{}",
        export::without_main(code),
        if lacks_solution_type(code) { "pub struct Solution;\n\n" } else { "" },
        indented(&body),
        nodes.items(),
    );
    let files = job.parsed_files();
    let text = if uses_rand(&files) { with_rand(&text, uses_rand(&files[1..])) } else { text };
    // A module may be called `main` too, and its file or folder is exported beside the program.
    let has_main = job
        .helpers
        .files
        .iter()
        .any(|helper| helper.path == "main.rs" || helper.path.starts_with("main/"));
    let products: &[&str] = if has_main { &["exported_main"] } else { &["main"] };
    let name = format!("{}.rs", products[0]);
    let source = sample.path(&name);
    let program = sample.path(products[0]);
    let flags = format!("--edition {edition} -g -C debug-assertions=off --cap-lints warn");
    let command = format!("{} {flags} {source} -o {program} && {program}", job.tool());
    Ok(Standalone { name, text, command, products })
}

/// Whether an `impl Solution` counts on the judge's type. One in another module is no stand-in.
fn lacks_solution_type(code: &Code<'_>) -> bool {
    let after = |keywords: &[&str]| -> Vec<usize> {
        let starts_it =
            |&at: &usize| keywords.contains(&code.word(at)) && code.word(at + 1) == "Solution";
        (0..code.tokens.len()).filter(starts_it).collect()
    };
    let definitions = after(&["struct", "enum", "type"]);
    let is_in_scope = |definition: usize, at: usize| {
        code.enclosing(definition).is_none_or(|open| (open..code.partner(open)).contains(&at))
    };
    let is_imported = code.has(&["::", "Solution", ";"]) && !definitions.is_empty();
    let has_definition = |at: usize| definitions.iter().any(|&found| is_in_scope(found, at));
    !is_imported && !after(&["impl"]).into_iter().all(has_definition)
}

fn has_many_nodes(sample: &Sample<'_>) -> bool {
    let mut arguments = sample.steps.iter().flat_map(Step::typed_arguments);
    arguments.any(|it| it.ty.holds_nodes() && export::size(it.value) > MAX_NODES_ON_USUAL_STACK)
}

fn on_large_stack(body: &str) -> String {
    format!(
        "let run = || {{\n{}}};\n\
         // Without optimisation, dropping a long chain of nodes needs a large stack.\n\
         std::thread::Builder::new().stack_size(256 << 20).spawn(run).unwrap().join().unwrap();\n",
        indented(body)
    )
}

/// `program` with the judge's `rand` as a module, so that it needs no crate.
fn with_rand(program: &str, for_helper_files: bool) -> String {
    const PATH: &str = "crate::judge_crates::rand";
    let code = Code::new(program, &GRAMMAR);
    let edit = |at: usize| {
        let before = code.word(at.wrapping_sub(1));
        match [at, at + 1, at + 2, at + 3].map(|at| code.word(at)) {
            ["extern", "crate", "rand", "as"] => Some((at..at + 3, format!("use {PATH}"))),
            ["extern", "crate", "rand", _] => Some((at..at + 3, format!("use {PATH} as _"))),
            ["::", "rand", "::", _] if matches!(before, "use" | "(" | "=") => {
                Some((at..at + 2, PATH.to_owned()))
            }
            ["rand", next, ..]
                if before == "use" || next == "::" && !matches!(before, "::" | ".") =>
            {
                Some((at..at + 1, PATH.to_owned()))
            }
            _ => None,
        }
    };
    let program = export::edited(&code, (0..code.tokens.len()).filter_map(edit));
    let alias = if for_helper_files {
        "// The helper files find `rand` under its own name.\n\
         extern crate self as rand;\npub use judge_crates::rand::*;\n\n"
    } else {
        ""
    };
    let module = indented(&format!("pub mod rand {{\n{}}}", indented(RAND_SOURCE)));
    format!("{program}\n\n{alias}#[allow(unused)]\nmod judge_crates {{\n{module}}}\n")
}

/// Writes the code that makes the calls.
struct Caller<'a> {
    file: &'a File<'a>,
    nodes: &'a NodeCode<'a>,
}

impl Caller<'_> {
    fn function(&self, step: &Step<'_>, in_place: Option<usize>) -> Result<Main, String> {
        let (owner, found) = self.file.callee(step.function)?;
        let callee = format!("{}{}", owner.replace("super::", "self::"), found.name);
        let mut passing = self.arguments(step, found, Variables::ForAll);
        let (call, print) = if let Some(at) = in_place {
            if !passing.expressions[at].starts_with('&') {
                passing.expressions[at].push_str(".clone()");
            }
            let changed = &step.function.params[at];
            (passing.call(&callee), self.print(&starter::name(&changed.name), &changed.ty))
        } else {
            let answer = export::unused(step.function, "answer");
            let call = format!("let {answer} = {}", passing.call(&callee));
            (call, self.print(&answer, &step.function.returns))
        };
        let body = format!("{}{call};\n{print};{}", passing.declarations, step.remark(" //"));
        Ok(Main { body, ..Main::default() })
    }

    fn print(&self, variable: &str, ty: &Type) -> String {
        self.nodes.print(variable, ty).unwrap_or_else(|| format!("println!(\"{{{variable}:?}}\")"))
    }

    /// One object makes the string, and another reads it.
    fn codec(&self, object: &Object<'_>, steps: &[Step<'_>]) -> Result<Main, String> {
        let mut body = String::new();
        for (step, variable, result) in
            [(&steps[1], "writer", "text"), (&steps[2], "reader", "answer")]
        {
            let found = self.file.find(step.function, object.owner).ok_or(&step.function.name)?;
            let variable = export::unused(step.function, variable);
            if found.has_receiver {
                body += &self.construction(object, &variable, &steps[0]);
            }
            let mut passing = self.arguments(step, found, Variables::ForAll);
            // Some codecs keep bytes in their string that are no UTF-8, on which `{:?}` panics.
            let mut print =
                "println!(\"{:?}\", String::from_utf8_lossy(text.as_bytes()))".to_owned();
            if step.arguments.is_empty() {
                print = self.print(result, &step.function.returns);
                let (_, borrow) = self.file.parameter(found, 0);
                passing.expressions.push(format!("{borrow}text"));
            }
            let call = passing.call(&object.callee(&variable, found).replace("super::", "self::"));
            body += &passing.declarations;
            let _ = writeln!(body, "let {result} = {call};\n{print};{}", step.remark(" //"));
        }
        Ok(Main { body, ..Main::default() })
    }

    /// The statements that put a new object into `variable`.
    fn construction(&self, object: &Object<'_>, variable: &str, step: &Step<'_>) -> String {
        let Some(found) = object.constructor else {
            return format!("let {variable} = &mut {};\n", object.plain_value);
        };
        let passing = self.arguments(step, found, Variables::ForCompounds);
        let made = passing.call(&format!("{}::new", object.owner));
        format!("{}let {variable} = &mut {made};\n", passing.declarations)
    }

    fn class(&self, object: &Object<'_>, sample: &Sample<'_>) -> Result<Main, String> {
        let code = &self.file.code;
        let class = object.ty;
        let variable = fresh(code, "object");
        let show = fresh(code, "show");
        let print = |expression: &str, ty: &Type| {
            self.nodes.print(expression, ty).unwrap_or_else(|| format!("{show}({expression})"))
        };
        let printer = Printer { end: ";", comment: " //", print: &print };
        let mut main = Main {
            body: self.construction(object, &variable, &sample.steps[0]),
            functions: format!(
                "\nfn {show}(result: impl std::fmt::Debug) {{\n    \
                 println!(\"{{result:?}}\");\n}}\n"
            ),
        };
        let groups = sample.groups();
        for (number, group) in (1..).zip(&groups) {
            let mut calls = String::new();
            for step in *group {
                let found =
                    self.file.find(step.function, object.owner).ok_or(&step.function.name)?;
                let passing = self.arguments(step, found, Variables::ForCompounds);
                let call = passing.call(&object.callee(&variable, found));
                calls += &passing.declarations;
                calls += &printer.call_and_print(&call, step);
            }
            if groups.len() == 1 {
                main.body += &calls;
            } else {
                let name = fresh(code, &format!("calls_{number}"));
                let _ = writeln!(main.body, "{name}({variable});");
                let calls = indented(&calls);
                let _ =
                    write!(main.functions, "\nfn {name}({variable}: &mut {class}) {{\n{calls}}}\n");
            }
        }
        Ok(main)
    }

    /// Lists and nodes always get variables.
    fn arguments(&self, step: &Step<'_>, found: &Declaration<'_>, variables: Variables) -> Passing {
        let mut passing = Passing::default();
        for argument in step.typed_arguments() {
            let (declared, borrow) = self.file.parameter(found, argument.at);
            let declared = declared.replace("::std::string::", "").replace("::std::vec::", "");
            let root = starter::name(&step.function.params[0].name);
            let literal = self.literal(argument.value, argument.ty, &declared, &root);
            if variables == Variables::ForAll
                || argument.value.is_list()
                || argument.ty.holds_nodes()
            {
                let name = starter::name(argument.name);
                let mutable = borrow.trim_start_matches('&');
                let declaration = format!("let {mutable}{name}: {declared} = {literal};");
                passing.declare(&declaration, format!("{borrow}{name}"));
            } else {
                passing.expressions.push(format!("{borrow}{literal}"));
            }
        }
        passing
    }

    /// A value for a variable that is `declared` with this Rust type. `root` is the variable
    /// of the first argument.
    fn literal(&self, value: &Value, ty: &Type, declared: &str, root: &str) -> String {
        if let Some(built) = self.nodes.literal(value, ty, root) {
            return built;
        }
        let Some(item_type) = ty.list_item() else {
            let ty = types::widened(ty, declared);
            return types::literal(export::scalar(value, ty, Escape::Braced), ty);
        };
        let array_item = declared.strip_prefix('[').and_then(|rest| Some(rest.rsplit_once(';')?.0));
        let vector_item = declared.split_once('<').and_then(|(_, rest)| rest.strip_suffix('>'));
        let declared_item = array_item.or(vector_item).unwrap_or_default().trim();
        let list = match export::as_row(value, ty) {
            Some(row) if array_item.is_none() && declared_item != "String" => {
                format!("{}.chars().collect()", export::quoted(&row, '"', Escape::Braced))
            }
            _ => {
                let open = if array_item.is_some() { "[" } else { "vec![" };
                listed(open, value, |item| self.literal(item, item_type, declared_item, root), "]")
            }
        };
        types::literal(list, ty)
    }
}
