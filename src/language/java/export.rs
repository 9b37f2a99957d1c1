//! A Java solution as a program of its own. Its `Main` comes first, which is where `java FILE`
//! looks. The classes of its helper files come last.

use std::collections::HashMap;
use std::fmt::Write;
use std::ops::Range;

use super::compile::Compiled;
use super::grammar::GRAMMAR;
use super::lookup::{File, make, path};
use super::nodes::Provided;
use super::packages::Packages;
use super::{glue, names, starter, support, types, versions};
use crate::language::Toolchain;
use crate::language::export::{
    self, Argument, Main, Passing, Printer, Sample, Standalone, Step, fresh, indented,
};
use crate::language::helpers::Helper;
use crate::language::job::Job;
use crate::language::spelling::avoiding;
use crate::language::syntax::{Code, Declaration};
use crate::value::NodeType;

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
    let text = Provided::of(job, helper_files).without_imports(&joined, PACKAGE);
    let code = Code::new(&text, &GRAMMAR);
    let file = File { declarations: code.declarations(), code };
    let writer = Writer { file, provided: &compiled.provided };
    let Main { body, functions } = if job.interface.is_codec() {
        Main { body: writer.codec(&sample.steps)?, ..Main::default() }
    } else if job.interface.is_class() {
        writer.class(sample)?
    } else {
        let body = writer.function(&sample.steps[0], job.interface.in_place())?;
        Main { body, ..Main::default() }
    };
    let calls = format!(
        "public static void main(String[] args) throws Exception {{\n{}}}\n{functions}\n",
        indented(&body)
    );
    let support = support::members(&calls, job.interface, &compiled.provided);
    let main = fresh(&writer.file.code, "Main");
    let (imports, own) = writer.imports_and_rest(job);
    let text = format!(
        "{imports}\npublic class {main} {{\n{}}}\n\n{own}\n{}",
        indented(&(calls + &support)),
        writer.provided_classes()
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

/// Writes the parts of the program.
struct Writer<'a> {
    file: File<'a>,
    provided: &'a Provided,
}

impl Writer<'_> {
    /// The type that `found` declares for an argument, or else the usual one, as `Main` names it.
    fn declared(&self, argument: &Argument<'_>, found: Option<&Declaration<'_>>) -> String {
        let Some(found) = found else { return types::spell(argument.ty, types::Sequence::Array) };
        let declared = self.file.declared(found, argument.at);
        if !argument.ty.holds_nodes() {
            return declared;
        }
        let class = types::innermost(&declared, argument.ty.rank());
        let is_provided = self.provided.classes.iter().any(|provided| provided.name == class.name);
        let path = self.file.path_of_class(class.name, found.at, is_provided);
        format!("{}{path}{}", class.before, class.after)
    }

    /// A step's arguments as literals, with commas between them.
    fn argument_list(&self, step: &Step<'_>, found: Option<&Declaration<'_>>) -> String {
        step.argument_list(|argument| {
            types::argument(argument.value, argument.ty, &self.declared(&argument, found))
        })
    }

    /// A step's arguments as variables, none of which has one of the names in `taken`.
    fn variables(&self, step: &Step<'_>, found: &Declaration<'_>, taken: &str) -> Passing {
        let mut passing = Passing::default();
        for argument in step.typed_arguments() {
            let declared = self.declared(&argument, Some(found));
            let literal = if let Some(NodeType::InTree { .. }) = argument.ty.node() {
                format!("nodeIn({}, {})", passing.expressions[0], argument.value)
            } else {
                types::argument(argument.value, argument.ty, &declared)
            };
            let name = avoiding(&starter::name(argument.name), taken);
            passing.declare(&format!("{declared} {name} = {literal};"), name);
        }
        passing
    }

    /// A call, whose result is printed if the solution declares one.
    fn statement(&self, call: &str, step: &Step<'_>, found: &Declaration<'_>) -> String {
        if self.file.code.word(found.at - 1) == "void" {
            PRINTER.call_only(call)
        } else {
            PRINTER.call_and_print(call, step)
        }
    }

    fn function(&self, step: &Step<'_>, in_place: Option<usize>) -> Result<String, String> {
        let found = self.file.find(step.function, "Solution").ok_or(&step.function.name)?;
        let passing = self.variables(step, found, "args");
        let owners = self.file.owners(found.at);
        let is_static = self.file.code.mentions(self.file.code.header(found.at), "static");
        let target = if is_static { path(&owners) } else { make(&owners, "") };
        let call = passing.call(&format!("{target}.{}", found.name));
        let statements = match in_place {
            Some(at) => PRINTER.call_in_place(&call, &passing.expressions[at], at, step),
            None => self.statement(&call, step, found),
        };
        Ok(passing.declarations + &statements)
    }

    /// One object encodes the value, and another decodes the string.
    fn codec(&self, steps: &[Step<'_>]) -> Result<String, String> {
        let [constructor, encoding, decoding] = [&steps[0], &steps[1], &steps[2]];
        let class = self.file.find_codec(constructor.function, encoding.function);
        let (class, owners) = class.ok_or(&encoding.function.name)?;
        let find = |step: &Step<'_>| {
            self.file.find(step.function, class).ok_or_else(|| step.function.name.clone())
        };
        let (encode, decode) = (find(encoding)?, find(decoding)?);
        let passing = self.variables(encoding, encode, "args encoded");
        let object = make(&owners, "");
        let encoded = passing.call(&format!("{object}.{}", encode.name));
        let decoded = format!("{object}.{}(encoded)", decode.name);
        let printing = self.statement(&decoded, decoding, decode);
        Ok(format!("{}var encoded = {encoded};\n{printing}", passing.declarations))
    }

    fn class(&self, sample: &Sample<'_>) -> Result<Main, String> {
        let first = &sample.steps[0];
        let (class, owners) = self.file.find_class(first.function).ok_or(&first.function.name)?;
        let class_path = path(&owners);
        let made = make(&owners, &self.argument_list(first, self.file.find(first.function, class)));
        let mut main = Main { body: format!("{class_path} object = {made};\n"), ..Main::default() };
        let mut methods = HashMap::new();
        let groups = sample.groups();
        for (number, group) in (1..).zip(&groups) {
            let mut calls = String::new();
            for step in *group {
                let name = &step.function.name;
                let found =
                    methods.entry(name).or_insert_with(|| self.file.find(step.function, class));
                let found = found.ok_or(name)?;
                let arguments = self.argument_list(step, Some(found));
                let call = format!("object.{}({arguments})", found.name);
                calls += &self.statement(&call, step, found);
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
    /// nothing private that `Main` names.
    fn imports_and_rest(&self, job: &Job<'_>) -> (String, String) {
        let code = &self.file.code;
        let provided = glue::IMPORTS.split_inclusive("; ").chain(["import java.lang.reflect.*;"]);
        let mut imports: Vec<&str> = provided.map(str::trim).collect();
        let is_called = |found: &&Declaration<'_>| {
            job.interface.functions().any(|function| function.answers_to(found.name))
        };
        let mut called: Vec<_> = self
            .file
            .declarations
            .iter()
            .filter(is_called)
            .map(|found| self.file.code.header(found.at))
            .collect();
        if !job.interface.node_types().is_empty() {
            called.extend(names::class_declarations(code).into_iter().map(|at| code.header(at)));
        }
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

    /// The classes that the file uses without defining them.
    fn provided_classes(&self) -> String {
        let nodes = self.provided.classes.iter().flat_map(|class| ["\n", class.definition]);
        nodes.collect::<String>() + &self.pair()
    }

    /// LeetCode's `Pair`, if the file uses it.
    fn pair(&self) -> String {
        let uses = self.file.code.tokens.windows(2).filter(|tokens| tokens[1].text == "Pair");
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
