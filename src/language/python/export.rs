//! A Python solution as a program of its own.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::imports::has_relative_import;
use super::{names, nodes, types};
use crate::language::declared::headings::can_take;
use crate::language::export::{self, Passing, Printer, Sample, Standalone, Step, fresh, indented};
use crate::language::job::Job;
use crate::language::syntax::{Code, Home, Rank};
use crate::value::Function;

/// What lets a script have relative imports, which Python allows only within a package.
const AS_PACKAGE: &str = "\
# Relative imports need a package, so this file's folder is made into one.
import sys

__package__ = \"__folder__\"
sys.modules[__package__] = type(sys)(__package__)
sys.modules[__package__].__path__ = [sys.path.pop(0)]
sys.path += sys.modules[__package__].__path__

";

/// `imports` are those that the judge would have provided.
pub fn write(job: &Job<'_>, sample: &Sample<'_>, imports: &str) -> Standalone {
    let code = job.source.parse();
    let main = fresh(&code, "main");
    let show = fresh(&code, "show");
    let printer = Printer {
        end: "",
        comment: "  #",
        print: &|expression, ty| format!("{show}({})", types::printable(&code, expression, ty)),
    };
    let node_types = job.interface.node_types();
    let mut body: String = node_types.iter().map(|node| nodes::adoption(&code, node)).collect();
    body += &if job.interface.is_codec() {
        codec(&code, sample, &printer)
    } else if job.interface.is_class() {
        class(&code, sample, &printer)
    } else {
        function(&code, &sample.steps[0], job.interface.in_place(), &printer)
    };
    // The file's own `__main__` block does not run under the judge either.
    let is_main = |&at: &usize| code.word(at).trim_matches(['"', '\'']) == "__main__";
    let edits =
        (0..code.tokens.len()).filter(is_main).map(|at| (at..at + 1, "\"own main\"".to_owned()));
    let text = export::edited(&code, edits);
    let own: Vec<&str> =
        text.lines().filter(|line| !line.starts_with("from __future__ ")).collect();
    let package = if has_relative_import(&code) { AS_PACKAGE } else { "" };
    let mut above = imports.to_owned();
    let mut below = String::new();
    if !node_types.is_empty() {
        let helpers = job.parsed_files().split_off(1);
        above += &format!("{}\n\n{}", nodes::IMPORTS, nodes::classes(&code, &node_types, &helpers));
        below = nodes::functions(&code, &body);
    } else if !imports.is_empty() {
        above.push('\n');
    }
    let text = format!(
        "from __future__ import annotations\n\n{package}{above}{}\n\n\n\
         def {show}(result):\n    from json import dumps\n\n    \
         print(dumps(result, default=list, ensure_ascii=False))\n\n\n\
         def {main}():\n{}\n\n\
         {below}if __name__ == \"__main__\":\n    import sys\n\n    \
         sys.setrecursionlimit(500_000)\n    {main}()\n",
        own.join("\n"),
        indented(&body),
    );
    let mut name = "main.py".to_owned();
    while job.helpers.files.iter().any(|helper| helper.path == name) {
        name.insert(0, '_');
    }
    // With the judge's seed, a set of strings has the order that it had there.
    let command = format!("PYTHONHASHSEED=0 {} {}", job.tool(), sample.path(&name));
    Standalone { name, text, command, products: &[] }
}

fn is_unindented(code: &Code<'_>, at: usize) -> bool {
    matches!(code.text[..code.tokens[at].start].chars().last(), None | Some('\n'))
}

/// A function at the top level of the file, or in a class that is.
struct Definition<'a> {
    class: Option<&'a str>,
    name: &'a str,
    takes_self: bool,
    rank: Rank,
}

impl Definition<'_> {
    /// The expression that gives it. If that needs a class, `preparation` becomes its definition.
    fn callee(&self, code: &Code<'_>, preparation: &mut String) -> String {
        let name = self.name;
        match self.class {
            Some(class) => format!("{class}().{name}"),
            None if self.takes_self => {
                *preparation = class_for_loose_methods(code);
                format!("Solution().{name}")
            }
            None => name.to_owned(),
        }
    }
}

fn definitions<'a>(code: &Code<'a>, function: &Function) -> Vec<Definition<'a>> {
    let mut definitions = Vec::new();
    for found in code.declarations().iter().filter(|found| function.answers_to(found.name)) {
        let Some(top) = (0..found.at).rfind(|&at| is_unindented(code, at)) else { continue };
        let class = (code.word(top) == "class").then(|| code.word(top + 1));
        if class.is_some() || top + 1 == found.at {
            let home = match class {
                Some("Solution") => Home::Usual,
                Some(_) => Home::Elsewhere,
                None => Home::TopLevel,
            };
            let takes_arguments = can_take(code, found, function.params.len());
            definitions.push(Definition {
                class,
                name: found.name,
                takes_self: found.has_receiver,
                rank: found.rank(&function.name, takes_arguments, home),
            });
        }
    }
    definitions
}

fn function(
    code: &Code<'_>,
    step: &Step<'_>,
    in_place: Option<usize>,
    printer: &Printer<'_>,
) -> String {
    let best = definitions(code, step.function).into_iter().max_by_key(|found| found.rank);
    let mut body = String::new();
    let callee = match best {
        Some(found) => found.callee(code, &mut body),
        None => format!("Solution().{}", step.function.name),
    };
    let passing = in_variables(code, step);
    let call = passing.call(&callee);
    body += &passing.declarations;
    body + &match in_place {
        Some(at) => printer.call_in_place(&call, &passing.expressions[at], at, step),
        None => printer.call_and_print(&call, step),
    }
}

fn in_variables(code: &Code<'_>, step: &Step<'_>) -> Passing {
    let mut passing = Passing::default();
    for argument in step.typed_arguments() {
        let name = names::variable(argument.name);
        let literal = types::literal(code, argument.value, argument.ty);
        passing.declare(&format!("{name} = {literal}"), name);
    }
    passing
}

/// A round trip, in which each method is called on an object of its own.
fn codec(code: &Code<'_>, sample: &Sample<'_>, printer: &Printer<'_>) -> String {
    let [constructor, encoding, decoding] = [0, 1, 2].map(|at| &sample.steps[at]);
    let usual = constructor.function.name.as_str();
    let mut body = String::new();
    let [encoder, decoder] = [encoding, decoding].map(|step| {
        let found = definitions(code, step.function).into_iter();
        match found
            .max_by_key(|found| (found.class == Some(usual), found.class.is_some(), found.rank))
        {
            Some(found) => found.callee(code, &mut body),
            None => format!("{usual}().{}", step.function.name),
        }
    });
    let passing = in_variables(code, encoding);
    let text = fresh(code, "encoded");
    body += &passing.declarations;
    let _ = writeln!(body, "{text} = {}\nprint(repr({text}))", passing.call(&encoder));
    body + &printer.call_and_print(&format!("{decoder}({text})"), decoding)
}

/// A class that takes in the methods which were copied without their own.
fn class_for_loose_methods(code: &Code<'_>) -> String {
    let mut class = "class Solution:\n".to_owned();
    for found in code.declarations() {
        if found.has_receiver && is_unindented(code, found.at - 1) {
            let _ = writeln!(class, "    {0} = {0}", found.name);
        }
    }
    class + "\n"
}

fn class(code: &Code<'_>, sample: &Sample<'_>, printer: &Printer<'_>) -> String {
    let constructor = &sample.steps[0];
    let mut methods = BTreeMap::new();
    for step in &sample.steps[1..] {
        methods.entry(&step.function.name).or_insert_with(|| definitions(code, step.function));
    }
    let mut class = constructor.function.name.as_str();
    if !code.has(&["class", class]) {
        // The class has another name, and is known by its methods.
        let mut candidates = methods.values().flat_map(|found| found.iter().rev());
        class = candidates.find_map(|found| found.class).unwrap_or(class);
    }
    let passing = |step: &Step<'_>| {
        // One node may be named by way of another argument.
        if step.function.params.iter().any(|param| param.ty.node().is_some()) {
            return in_variables(code, step);
        }
        let literals = step.argument_list(|each| types::literal(code, each.value, each.ty));
        Passing { expressions: vec![literals], ..Passing::default() }
    };
    let first = passing(constructor);
    let mut body = format!("{}obj = {}\n", first.declarations, first.call(class));
    for step in &sample.steps[1..] {
        let own = methods[&step.function.name].iter().filter(|found| found.class == Some(class));
        let name = own
            .max_by_key(|found| found.rank)
            .map_or(step.function.name.as_str(), |found| found.name);
        let passing = passing(step);
        body += &passing.declarations;
        body += &printer.call_and_print(&passing.call(&format!("obj.{name}")), step);
    }
    body
}
