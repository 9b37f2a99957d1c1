//! A Java solution as a program of its own. Its `Main` comes first, which is where `java FILE`
//! looks. The classes of its helper files come last.

use std::collections::HashMap;
use std::fmt::Write;
use std::ops::Range;

use super::compile::Compiled;
use super::grammar::GRAMMAR;
use super::packages::Packages;
use super::{glue, starter, types, versions};
use crate::language::Toolchain;
use crate::language::export::{
    self, Main, Passing, Printer, Sample, Standalone, Step, fresh, indented,
};
use crate::language::helpers::Helper;
use crate::language::job::Job;
use crate::language::spelling::avoiding;
use crate::language::syntax::{Code, Declaration};
use crate::value::{Function, Param};

/// The package of a program that has helper files, and the folder that it is compiled to.
const PACKAGE: &str = "exported";
const CLASSES: &str = "classes";
const JVM_FLAGS: &str = "-Xss64m -Dfile.encoding=UTF-8";

const PRINTER: Printer<'_> = Printer {
    end: ";",
    comment: " //",
    print: &|expression, ty| format!("show({})", types::printable(expression, ty)),
};

/// The program, or the name of a function that the file lacks.
pub fn write(
    job: &Job<'_>,
    sample: &Sample<'_>,
    toolchain: &Toolchain,
    compiled: &Compiled<'_>,
) -> Result<Standalone, String> {
    let helper_files = &compiled.helpers;
    let joined = joined(job, helper_files);
    let code = Code::new(&joined, &GRAMMAR);
    let file = File { declarations: code.declarations(), code };
    let Main { body, functions } = if job.interface.is_class() {
        file.class(sample)?
    } else {
        Main { body: file.function(&sample.steps[0], job.interface.in_place())?, ..Main::default() }
    };
    let mut members = format!(
        "public static void main(String[] args) throws Exception {{\n{}}}\n{functions}\n{}",
        indented(&body),
        include_str!("exported/show.java")
    );
    if members.contains("new Literal<") {
        let _ = write!(members, "\n{}", include_str!("exported/literal.java"));
    }
    let main = fresh(&file.code, "Main");
    let (imports, own) = file.imports_and_rest(job);
    let text = format!(
        "{imports}\npublic class {main} {{\n{}}}\n\n{own}\n{}",
        indented(&members),
        file.pair()
    );
    let name = format!("{main}.java");
    let preview = versions::preview_when_compiling(toolchain);
    if helper_files.is_empty() {
        let words = [vec![job.tool()], preview, vec![JVM_FLAGS.to_owned(), sample.path(&name)]];
        return Ok(Standalone { name, text, command: words.concat().join(" "), products: &[] });
    }
    // `java FILE` may refuse a file whose package is not the name of its folder.
    let classes = sample.path(CLASSES);
    let mut compile = vec![export::shell_word(&toolchain.programs[1].to_string_lossy())];
    compile.extend(preview);
    compile.push(format!("-encoding UTF-8 -d {classes} {}", sample.path(&name)));
    let mut run = vec![job.tool()];
    run.extend(versions::preview_when_running(toolchain));
    run.push(format!("{JVM_FLAGS} -cp {classes} {PACKAGE}.{main}"));
    Ok(Standalone {
        name,
        text: format!("package {PACKAGE};\n\n{text}"),
        command: format!("{} && {}", compile.join(" "), run.join(" ")),
        products: &[CLASSES],
    })
}

/// The solution and its helper files as one text. As they stand, those files may lack imports or be
/// in other packages, so javac could not be given them.
fn joined(job: &Job<'_>, helper_files: &[&Helper]) -> String {
    if helper_files.is_empty() {
        return job.source.text.clone();
    }
    let packages = Packages::of(job);
    let mut text = packages.redirect(&job.source.text, PACKAGE);
    for helper in helper_files {
        let heading = job.source.language.facts().comment(&format!("From {}:", helper.path));
        text += &format!("\n{heading}{}", packages.redirect(&helper.text, PACKAGE));
    }
    text
}

/// A class that something is declared in.
struct Owner<'a> {
    name: &'a str,
    /// An inner class can be made only from an object of the class around it.
    is_inner: bool,
}

struct File<'a> {
    code: Code<'a>,
    declarations: Vec<Declaration<'a>>,
}

impl<'a> File<'a> {
    /// The classes around `at`, the outermost first.
    fn owners(&self, mut at: usize) -> Vec<Owner<'a>> {
        let mut owners = Vec::new();
        while let Some(open) = self.code.enclosing(at) {
            let header = self.code.header(open);
            let is_keyword = |&at: &usize| {
                matches!(self.code.word(at), "class" | "record" | "interface" | "enum")
            };
            if let Some(keyword) = header.clone().find(is_keyword) {
                let is_inner = self.code.word(keyword) == "class"
                    && self.code.enclosing(open).is_some()
                    && !self.code.mentions(header, "static");
                owners.insert(0, Owner { name: self.code.word(keyword + 1), is_inner });
            }
            at = open;
        }
        owners
    }

    /// Of several, the one in `class` is taken, and then the one with the usual types.
    fn find(&self, function: &Function, class: &str) -> Option<&Declaration<'a>> {
        let fits = |found: &&Declaration<'a>| {
            function.answers_to(found.name) && found.params.len() == function.params.len()
        };
        self.declarations.iter().rev().filter(fits).max_by_key(|found| {
            let is_usual = |(at, param): (usize, &Param)| {
                let declared = self.declared(found, at);
                [false, true]
                    .into_iter()
                    .any(|as_list| declared == types::spell(&param.ty, as_list))
            };
            let is_in_class = self.owners(found.at).last().is_some_and(|owner| owner.name == class);
            (
                is_in_class,
                found.name == function.name,
                function.params.iter().enumerate().all(is_usual),
            )
        })
    }

    /// The type of a parameter.
    fn declared(&self, found: &Declaration<'_>, at: usize) -> String {
        let tokens = found.params[at].clone();
        let name = tokens.clone().rfind(|&at| self.code.tokens[at].is_word());
        let words = tokens.filter(|&at| Some(at) != name).map(|at| match self.code.word(at) {
            "final" => "",
            "extends" => " extends ",
            word => word,
        });
        words.collect::<String>().replace("...", "[]")
    }

    /// A step's arguments as literals of the types that `found` declares, or else the usual ones.
    fn argument_list(&self, step: &Step<'_>, found: Option<&Declaration<'_>>) -> String {
        step.argument_list(|argument| {
            let declared = match found {
                Some(found) => self.declared(found, argument.at),
                None => types::spell(argument.ty, false),
            };
            types::argument(argument.value, argument.ty, &declared)
        })
    }

    /// A call, whose result is printed if the solution declares one.
    fn statement(&self, call: &str, step: &Step<'_>, found: &Declaration<'_>) -> String {
        if self.code.word(found.at - 1) == "void" {
            PRINTER.call_only(call)
        } else {
            PRINTER.call_and_print(call, step)
        }
    }

    fn function(&self, step: &Step<'_>, in_place: Option<usize>) -> Result<String, String> {
        let found = self.find(step.function, "Solution").ok_or(&step.function.name)?;
        let mut passing = Passing::default();
        for argument in step.typed_arguments() {
            let name = avoiding(&starter::name(argument.name), "args");
            let declared = self.declared(found, argument.at);
            let literal = types::argument(argument.value, argument.ty, &declared);
            passing.declare(&format!("{declared} {name} = {literal};"), name);
        }
        let owners = self.owners(found.at);
        let is_static = self.code.mentions(self.code.header(found.at), "static");
        let target = if is_static { path(&owners) } else { make(&owners, "") };
        let call = passing.call(&format!("{target}.{}", found.name));
        let statements = match in_place {
            Some(at) => PRINTER.call_in_place(&call, &passing.expressions[at], at, step),
            None => self.statement(&call, step, found),
        };
        Ok(passing.declarations + &statements)
    }

    /// The name of the class that `constructor` makes, and the classes from the outermost to it.
    fn find_class(&self, constructor: &Function) -> Option<(&'a str, Vec<Owner<'a>>)> {
        let end = self.code.tokens.len();
        let name = (1..end).find(|&at| {
            matches!(self.code.word(at - 1), "class" | "record")
                && constructor.answers_to(self.code.word(at))
        })?;
        let open = (name..end).find(|&at| self.code.word(at) == "{").unwrap_or(name);
        Some((self.code.word(name), self.owners(open + 1)))
    }

    fn class(&self, sample: &Sample<'_>) -> Result<Main, String> {
        let first = &sample.steps[0];
        let (class, owners) = self.find_class(first.function).ok_or(&first.function.name)?;
        let class_path = path(&owners);
        let made = make(&owners, &self.argument_list(first, self.find(first.function, class)));
        let mut main = Main { body: format!("{class_path} object = {made};\n"), ..Main::default() };
        let mut methods = HashMap::new();
        let groups = sample.groups();
        for (number, group) in (1..).zip(&groups) {
            let mut calls = String::new();
            for step in *group {
                let name = &step.function.name;
                let found = methods.entry(name).or_insert_with(|| self.find(step.function, class));
                let found = found.ok_or(name)?;
                let arguments = self.argument_list(step, Some(found));
                calls +=
                    &self.statement(&format!("object.{}({arguments})", found.name), step, found);
            }
            if groups.len() == 1 {
                main.body += &calls;
            } else {
                let _ = writeln!(main.body, "calls{number}(object);");
                let _ = write!(
                    main.functions,
                    "\nstatic void calls{number}({class_path} object) throws Exception {{\n{}}}\n",
                    indented(&calls)
                );
            }
        }
        Ok(main)
    }

    /// All the imports, and the rest of the file: in no package, with no public class, and with
    /// nothing private that `Main` calls.
    fn imports_and_rest(&self, job: &Job<'_>) -> (String, String) {
        let code = &self.code;
        let provided = glue::IMPORTS.split_inclusive("; ").chain(["import java.lang.reflect.*;"]);
        let mut imports: Vec<&str> = provided.map(str::trim).collect();
        let is_called = |found: &&Declaration<'_>| {
            job.interface.functions().any(|function| function.answers_to(found.name))
        };
        let called: Vec<_> = self
            .declarations
            .iter()
            .filter(is_called)
            .map(|found| self.code.header(found.at))
            .collect();
        let mut edits = Vec::new();
        for at in 0..code.tokens.len() {
            let end =
                || (at..code.tokens.len()).find(|&end| code.word(end) == ";").unwrap_or(at) + 1;
            match code.word(at) {
                "package" => edits.push(at..end()),
                "import" => {
                    imports.push(code.slice(at..end()));
                    edits.push(at..end());
                }
                "javafx"
                    if code.word(at.wrapping_sub(1)) != "import" && code.word(at + 4) == "Pair" =>
                {
                    edits.push(at..at + 4)
                }
                "public" if code.enclosing(at).is_none() => edits.push(at..at + 1),
                "private" if called.iter().any(|header| header.contains(&at)) => {
                    edits.push(at..at + 1)
                }
                _ => {}
            }
        }
        imports.retain(|line| !line.contains("javafx."));
        imports.sort_unstable();
        imports.dedup();
        // A word goes with the space after it.
        let removal = |tokens: Range<usize>| match tokens.len() {
            1 if tokens.end < code.tokens.len() => {
                (tokens.start..tokens.end + 1, code.word(tokens.end).to_owned())
            }
            _ => (tokens, String::new()),
        };
        (imports.join("\n") + "\n", export::edited(code, edits.into_iter().map(removal)))
    }

    /// LeetCode's `Pair`, if the file uses it.
    fn pair(&self) -> String {
        let uses = self.code.tokens.windows(2).filter(|tokens| tokens[1].text == "Pair");
        let words_before: Vec<&str> = uses.map(|tokens| tokens[0].text).collect();
        let is_own =
            words_before.iter().any(|word| matches!(*word, "class" | "record" | "interface"));
        if words_before.is_empty() || is_own {
            return String::new();
        }
        let definition = include_str!("driver/Pair.java").split_once("public class");
        definition.map_or(String::new(), |(_, rest)| format!("\nclass{rest}"))
    }
}

fn path(owners: &[Owner<'_>]) -> String {
    owners.iter().map(|owner| owner.name).collect::<Vec<_>>().join(".")
}

/// The expression that makes an object of the last of `owners`.
fn make(owners: &[Owner<'_>], arguments: &str) -> String {
    match owners {
        [outer @ .., Owner { name, is_inner: true }] => {
            format!("{}.new {name}({arguments})", make(outer, ""))
        }
        _ => format!("new {}({arguments})", path(owners)),
    }
}
