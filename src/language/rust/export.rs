//! A Rust solution as a program of its own.

use std::fmt::Write;

use super::compile::user_files;
use super::crates::{RAND_SOURCE, uses_rand};
use super::file::File;
use super::grammar::GRAMMAR;
use super::{starter, types};
use crate::language::export::{
    self, Escape, Main, Passing, Printer, Sample, Standalone, Step, fresh, indented, listed,
};
use crate::language::job::Job;
use crate::language::syntax::{Code, Declaration};
use crate::value::{Function, Type, Value};

/// The program, or the name of a function that the file lacks.
pub fn write(job: &Job<'_>, sample: &Sample<'_>, edition: &str) -> Result<Standalone, String> {
    let file = File::new(&job.source.text);
    let code = &file.code;
    let Main { body, functions } = if job.interface.is_class() {
        class(&file, sample)?
    } else {
        Main {
            body: function(&file, &sample.steps[0], job.interface.in_place())?,
            ..Main::default()
        }
    };
    let follows = |word: &str| code.has(&[word, "Solution"]);
    let lacks_type = follows("impl") && !["struct", "enum", "type"].into_iter().any(follows);
    let text = format!(
        "{}\n\n{}// The judge lets arithmetic wrap. With Cargo, set `overflow-checks = false` for \
         that.\n\
         fn main() {{\n{}}}\n{functions}",
        export::without_main(code),
        if lacks_type { "pub struct Solution;\n\n" } else { "" },
        indented(&body),
    );
    let files = user_files(job);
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

fn function(file: &File<'_>, step: &Step<'_>, in_place: Option<usize>) -> Result<String, String> {
    let (owner, found) = file.callee(step.function)?;
    let callee = format!("{}{}", owner.replace("super::", "self::"), found.name);
    let mut passing = arguments(file, step, found, true);
    let (call, print) = if let Some(at) = in_place {
        if !passing.expressions[at].starts_with('&') {
            passing.expressions[at].push_str(".clone()");
        }
        let changed = &step.function.params[at];
        (passing.call(&callee), print(&starter::name(&changed.name), &changed.ty))
    } else {
        let answer = export::unused(step.function, "answer");
        let call = format!("let {answer} = {}", passing.call(&callee));
        (call, print(&answer, &step.function.returns))
    };
    Ok(format!("{}{call};\n{print};{}", passing.declarations, step.remark(" //")))
}

fn print(variable: &str, ty: &Type) -> String {
    let printable = types::printable(variable, ty);
    if printable == variable {
        format!("println!(\"{{{variable}:?}}\")")
    } else {
        format!("println!(\"{{:?}}\", {printable})")
    }
}

fn class(file: &File<'_>, sample: &Sample<'_>) -> Result<Main, String> {
    let first = &sample.steps[0];
    let class = &first.function.name;
    let object = fresh(&file.code, "object");
    let show = fresh(&file.code, "show");
    let printer = Printer {
        end: ";",
        comment: " //",
        print: &|expression, ty| format!("{show}({})", types::printable(expression, ty)),
    };
    let new = Function { name: "new".to_owned(), ..first.function.clone() };
    let passing = arguments(file, first, file.find(&new, class).ok_or("new")?, false);
    let made = passing.call(&format!("{class}::new"));
    let mut main = Main {
        body: format!("{}let {object} = &mut {made};\n", passing.declarations),
        functions: format!(
            "\nfn {show}(result: impl std::fmt::Debug) {{\n    println!(\"{{result:?}}\");\n}}\n"
        ),
    };
    let groups = sample.groups();
    for (number, group) in (1..).zip(&groups) {
        let mut calls = String::new();
        for step in *group {
            let found = file.find(step.function, class).ok_or(&step.function.name)?;
            let passing = arguments(file, step, found, false);
            calls += &passing.declarations;
            calls +=
                &printer.call_and_print(&passing.call(&format!("{object}.{}", found.name)), step);
        }
        if groups.len() == 1 {
            main.body += &calls;
        } else {
            let name = fresh(&file.code, &format!("calls_{number}"));
            let _ = writeln!(main.body, "{name}({object});");
            let calls = indented(&calls);
            let _ = write!(main.functions, "\nfn {name}({object}: &mut {class}) {{\n{calls}}}\n");
        }
    }
    Ok(main)
}

/// Lists get variables, and with `name_all` so do the other arguments.
fn arguments(file: &File<'_>, step: &Step<'_>, found: &Declaration<'_>, name_all: bool) -> Passing {
    let mut passing = Passing::default();
    for argument in step.typed_arguments() {
        let (declared, borrow) = file.parameter(found, argument.at);
        let declared = declared.replace("::std::string::", "").replace("::std::vec::", "");
        let literal = literal(argument.value, argument.ty, &declared);
        if name_all || argument.value.is_list() {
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

/// A value for a variable that is `declared` with this Rust type.
fn literal(value: &Value, ty: &Type, declared: &str) -> String {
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
            listed(open, value, |item| literal(item, item_type, declared_item), "]")
        }
    };
    types::literal(list, ty)
}
