//! A JavaScript or TypeScript solution as a program of its own.

use std::ops::Range;

use super::libraries::TEST_FRAMEWORKS;
use super::prelude::{Form, Prelude};
use super::translator::Translator;
use super::{Node, declared, glue, names, transpile, types};
use crate::diagnostic::Diagnostic;
use crate::language::BuildError;
use crate::language::declared::headings::required_count;
use crate::language::export::{self, Passing, Printer, Sample, Standalone, Step, fresh, indented};
use crate::language::job::Job;
use crate::language::syntax::{Code, Declaration, is_inside};
use crate::value::{Function, Param};

pub fn write(node: &Node, job: &Job<'_>, sample: &Sample<'_>) -> Result<Standalone, BuildError> {
    let code = job.source.parse();
    let main = fresh(&code, "main");
    let show = fresh(&code, "show");
    let body = main_body(job, &code, sample, &show)?;
    let own = export::edited(&code, not_run(&code).into_iter());
    let own = Code::new(&own, job.source.grammar());
    let is_module = is_module(&own);
    let Prelude { above, below, opening, edits } =
        Prelude::of(node, job, &own, form(node, job, is_module)?);
    let own = export::edited(&own, edits.into_iter());
    let typed = if matches!(node, Node::TypeScript) { ": unknown" } else { "" };
    let text = format!(
        "{above}{}\n\nfunction {show}(result{typed}) {{\n    \
         console.dir(result, {{ depth: null, maxArrayLength: null, maxStringLength: null }});\n\
         }}\n\n\
         function {main}() {{\n{}}}\n\n{main}();\n{below}",
        // Only a file's first line may name its interpreter.
        own.strip_prefix("#!").map_or(own.clone(), |rest| format!("// {rest}")),
        indented(&(opening + &body)),
    );
    let name = match node {
        Node::TypeScript => "main.ts",
        Node::JavaScript if is_module => "main.mjs",
        Node::JavaScript => "main.cjs",
    };
    let (command, products) = match node {
        Node::TypeScript => transpile::command(job, sample)?,
        Node::JavaScript => (format!("{} {}", job.tool(), sample.path(name)), &[][..]),
    };
    Ok(Standalone { name: name.to_owned(), text, command, products })
}

/// The statements of `main`, which print with the function `show`.
fn main_body(
    job: &Job<'_>,
    code: &Code<'_>,
    sample: &Sample<'_>,
    show: &str,
) -> Result<String, Diagnostic> {
    let mut arguments = sample.steps.iter().flat_map(Step::typed_arguments);
    let bigints = declared::wants_bigint(code, job.interface)
        || arguments.any(|argument| types::needs_bigint(argument.value, argument.ty));
    let printer = Printer {
        end: ";",
        comment: " //",
        print: &|expression, ty| types::printing(show, expression, ty),
    };
    if job.interface.is_codec() {
        return Ok(codec(code, sample, &printer, show, bigints));
    }
    if job.interface.is_class() {
        return Ok(class(code, sample, &printer, bigints));
    }
    let step = &sample.steps[0];
    let Some(callee) = callee(code, step.function) else {
        let name = &step.function.name;
        let file = &job.source.name;
        return Err(Diagnostic::new(format!(
            "cannot tell how a program would call `{name}` in {file}"
        ))
        .help(format!("declare it as `function {name}`, at the top level")));
    };
    Ok(function(step, &callee, job.interface.in_place(), &printer, bigints))
}

fn form(node: &Node, job: &Job<'_>, is_module: bool) -> Result<Form, BuildError> {
    if !is_module {
        return Ok(Form::Script);
    }
    if let Node::JavaScript = node {
        return Ok(Form::Module);
    }
    Ok(match Translator::of(&*job.toolchain()?)? {
        Translator::NodeTransform | Translator::NodeStrip => Form::Module,
        Translator::Esbuild | Translator::Tsc => Form::TranslatedModule,
    })
}

/// Whether the file can only be an ES module.
fn is_module(code: &Code<'_>) -> bool {
    let shows = |at: usize| match [at.wrapping_sub(1), at, at + 1].map(|at| code.word(at)) {
        [_, "import" | "export", next] => !matches!(next, "(" | ":"),
        ["const" | "let" | ",", "module" | "require" | "exports", "="] => true,
        _ => false,
    };
    (0..code.tokens.len()).any(|at| shows(at) && code.enclosing(at).is_none())
}

/// Edits that leave out what the judge does not run either: the file's own tests, and a block that
/// asks whether this is the main module.
fn not_run(code: &Code<'_>) -> Vec<(Range<usize>, String)> {
    let declarations = code.declarations();
    let mut edits = Vec::new();
    let mut at = 0;
    while at < code.tokens.len() {
        if let Some((end, replacement)) = left_out_at(code, &declarations, at) {
            edits.push((at..end, replacement.to_owned()));
            at = end;
        } else {
            at += 1;
        }
    }
    edits
}

/// If something to leave out starts at `at`, where it ends and what takes its place.
fn left_out_at(
    code: &Code<'_>,
    declarations: &[Declaration<'_>],
    at: usize,
) -> Option<(usize, &'static str)> {
    let is_own = |name: &str| declarations.iter().any(|found| found.name == name);
    let is_statement = || code.enclosing(at).is_none() && code.word(at.wrapping_sub(1)) != ".";
    match [0, 1, 2].map(|ahead| code.word(at + ahead)) {
        ["require", ".", "main"] => Some((at + 3, "null")),
        ["module", ".", "parent"] => Some((at + 3, "module")),
        ["import", "{", _] => {
            let specifier_at = code.partner(at + 1) + 2;
            let specifier = code.word(specifier_at).trim_matches(['"', '\'']);
            TEST_FRAMEWORKS.contains(&specifier).then_some((specifier_at + 1, ""))
        }
        [name @ ("describe" | "it" | "test"), "(" | ".", _] if !is_own(name) && is_statement() => {
            let mut end = at + 1;
            while let link @ ("(" | ".") = code.word(end) {
                end = if link == "(" { code.partner(end) + 1 } else { end + 2 };
            }
            Some((end.min(code.tokens.len()), "/* Tests are left out. */"))
        }
        _ => None,
    }
}

/// Where a function is declared. Of several functions, the one in the last of these is called.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Home {
    OtherObject,
    /// The top level, for a function with more parameters than the problem has.
    TopLevelHelper,
    /// A prototype, or something that is named `Solution`.
    SolutionObject,
    TopLevel,
}

/// The expression that gives the function.
fn callee(code: &Code<'_>, function: &Function) -> Option<String> {
    let declarations = code.declarations();
    let named = declarations
        .iter()
        .filter(|found| function.answers_to(found.name) && !is_inside(&declarations, found.at));
    // Such as `const f = memoize(…)`, which is not seen as a function.
    let assigned = (1..code.tokens.len()).find(|&at| {
        function.answers_to(code.word(at))
            && matches!(code.word(at - 1), "const" | "let" | "var")
            && code.enclosing(at).is_none()
    });
    let takes_more = |at: usize| {
        let found = declarations.iter().find(|found| found.at == at);
        found.is_some_and(|found| required_count(code, found) > function.params.len())
    };
    let reached = |at: usize| match reach(code, at)? {
        (Home::TopLevel, callee) if takes_more(at) => Some((Home::TopLevelHelper, callee)),
        other => Some(other),
    };
    let mut places: Vec<usize> = named.map(|found| found.at).chain(assigned).collect();
    // A function may be called with fewer arguments than it has parameters, so the one that LeetCode
    // would call beats the other spellings beside it.
    let is_top_level = |at: usize| matches!(reach(code, at), Some((Home::TopLevel, _)));
    let is_usual = |at: usize| code.word(at) == function.name;
    if places.iter().any(|&at| is_top_level(at) && is_usual(at)) {
        places.retain(|&at| is_usual(at) || !is_top_level(at));
    }
    let ranked = |at: usize| {
        let (home, callee) = reached(at)?;
        let has_usual_name = code.word(at) == function.name;
        let is_public = has_usual_name || !code.word(at).starts_with('_');
        let is_on_instance = callee.starts_with("new ");
        Some(((is_public, home, !takes_more(at), has_usual_name, is_on_instance), callee))
    };
    // Of equals, the first wins.
    let (_, callee) = places.into_iter().rev().filter_map(ranked).max_by_key(|(rank, _)| *rank)?;
    Some(callee)
}

/// Where the function whose name stands at `at` lives, and the expression that gives it.
fn reach(code: &Code<'_>, at: usize) -> Option<(Home, String)> {
    let Some(open) = code.enclosing(at) else {
        let path = dotted_path(code, at);
        return Some(match path.split_once(".prototype.") {
            Some((class, name)) => (Home::SolutionObject, format!("new {class}().{name}")),
            None => (Home::TopLevel, path),
        });
    };
    if code.word(at - 1) == "#" {
        return None;
    }
    let keyword =
        code.header(open).rfind(|&at| matches!(code.word(at), "class" | "namespace" | "="))?;
    let holder = match code.word(keyword) {
        "=" => dotted_path(code, keyword.checked_sub(1)?),
        "class" if code.word(at - 1) != "static" => format!("new {}()", code.word(keyword + 1)),
        _ => code.word(keyword + 1).to_owned(),
    };
    let home = if matches!(holder.as_str(), "Solution" | "solution" | "new Solution()") {
        Home::SolutionObject
    } else {
        Home::OtherObject
    };
    Some((home, format!("{holder}.{}", code.word(at))))
}

/// The `a.b.c` that ends at `last`.
fn dotted_path(code: &Code<'_>, last: usize) -> String {
    let mut start = last;
    while start >= 2 && code.word(start - 1) == "." {
        start -= 2;
    }
    code.slice(start..last + 1).to_owned()
}

fn function(
    step: &Step<'_>,
    callee: &str,
    in_place: Option<usize>,
    printer: &Printer<'_>,
    bigints: bool,
) -> String {
    let passing = in_variables(step, bigints);
    let call = passing.call(callee);
    let statements = match in_place {
        Some(at) => printer.call_in_place(&call, &passing.expressions[at], at, step),
        None => printer.call_and_print(&call, step),
    };
    passing.declarations + &statements
}

fn in_variables(step: &Step<'_>, bigints: bool) -> Passing {
    let mut passing = Passing::default();
    for argument in step.typed_arguments() {
        let name = names::name(argument.name);
        let literal = types::literal(argument.value, argument.ty, bigints);
        passing.declare(&format!("const {name} = {literal};"), name);
    }
    passing
}

/// A round trip. If the two functions are methods, each is called on an object of its own.
fn codec(
    code: &Code<'_>,
    sample: &Sample<'_>,
    printer: &Printer<'_>,
    show: &str,
    bigints: bool,
) -> String {
    let [constructor, encoding, decoding] = [0, 1, 2].map(|at| &sample.steps[at]);
    let usual = &constructor.function.name;
    let class = if code.has(&[usual]) { usual } else { "Solution" };
    let [encoder, decoder] = [encoding, decoding].map(|Step { function, .. }| {
        // The constructor may make them as closures.
        callee(code, function).unwrap_or_else(|| format!("new {class}().{}", function.name))
    });
    let passing = in_variables(encoding, bigints);
    let text = fresh(code, "encoded");
    let call = passing.call(&encoder);
    let decoded = printer.call_and_print(&format!("{decoder}({text})"), decoding);
    format!("{}const {text} = {call};\n{show}({text});\n{decoded}", passing.declarations)
}

fn class(code: &Code<'_>, sample: &Sample<'_>, printer: &Printer<'_>, bigints: bool) -> String {
    let declarations = code.declarations();
    let arguments = |step: &Step<'_>| {
        let names_node = |param: &Param| param.ty.node().is_some() && !param.ty.is_list();
        if !step.function.params.iter().any(names_node) {
            return step.argument_list(|each| types::literal(each.value, each.ty, bigints));
        }
        // That node is found by way of the variable of its tree.
        let Passing { declarations, expressions } = in_variables(step, bigints);
        let statements = format!("{declarations}return [{}];", expressions.join(", "));
        format!("...(() => {{\n{}}})()", indented(&statements))
    };
    let constructor = &sample.steps[0];
    let names = glue::spellings(code, constructor.function);
    let class = names.iter().find(|name| code.has(&[name])).unwrap_or(&names[0]);
    let object = fresh(code, "object");
    let mut body = format!("const {object} = new {class}({});\n", arguments(constructor));
    for step in &sample.steps[1..] {
        let usual = step.function.name.as_str();
        let named = declarations.iter().filter(|found| step.function.answers_to(found.name));
        let best = named.min_by_key(|found| {
            let as_method = format!("new {class}().{}", found.name);
            let is_method = reach(code, found.at).is_some_and(|(_, callee)| callee == as_method);
            (found.name.starts_with('_'), !is_method, found.name != usual)
        });
        let name = best.map_or(usual, |found| found.name);
        body += &printer.call_and_print(&format!("{object}.{name}({})", arguments(step)), step);
    }
    body
}
