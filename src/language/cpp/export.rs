//! A C++ solution as a program of its own.

use std::fmt::Write;

use super::build::{LIBCXX_FLAGS, headers_on_demand};
use super::glue::File;
use super::statements::Main;
use super::{LIBCXX, STANDARD, types};
use crate::language::Toolchain;
use crate::language::export::{self, Printer, Sample, Standalone, fresh, indented};
use crate::language::job::Job;
use crate::language::native::export::NodeFunctions;
use crate::language::native::nodes::Nodes;
use crate::language::native::{self, ExportPlan};
use crate::language::syntax::Code;

/// The header of libstdc++ that includes all the others. libc++ has none.
const EVERYTHING: &str = "bits/stdc++.h";

/// The program, or the name of a function that the file lacks. A file whose names clash with the
/// library's is `set_apart` in a namespace, as the judge has done to compile it.
pub fn write(
    job: &Job<'_>,
    sample: &Sample<'_>,
    code: &Code<'_>,
    toolchain: &Toolchain,
    set_apart: bool,
    plan: &ExportPlan<'_>,
    nodes: &Nodes,
) -> Result<Standalone, String> {
    let shown = fresh(code, "shown");
    let functions = NodeFunctions::new(job, nodes);
    let printer = Printer {
        end: ";",
        comment: " //",
        print: &|expression, ty| types::print(expression, ty, &shown, &functions),
    };
    let main = Main { code, file: File::new(code, nodes), nodes, functions: &functions, printer };
    let mut body = if job.interface.is_codec() {
        main.codec(sample)?
    } else if job.interface.is_class() {
        main.class(job.interface.methods(), sample)?
    } else {
        main.function(&sample.steps[0], job.interface.in_place())?
    };
    // A file may have made `int` a macro.
    let int = if code.has(&["define", "int"]) { "signed" } else { "int" };
    let mut own = export::without_main(code) + &plan.includes;
    if !functions.text.is_empty() {
        own = format!("{own}\n\n{}", functions.text.trim_end());
    }
    if set_apart {
        let space = fresh(code, "own");
        let run = fresh(code, "run");
        own = format!(
            "namespace {space} {{\n\n{own}\n\nvoid {run}() {{\n{}}}\n\n}}  // namespace {space}",
            indented(&body)
        );
        body = format!("{space}::{run}();");
    }
    let show = include_str!("show.hpp").replace("shown", &shown);
    let prelude = prelude(job, toolchain.notes.contains_key(LIBCXX));
    let definitions = nodes.definitions();
    let text = format!(
        "{prelude}\n{show}\n{definitions}{own}\n\n{int} main() {{\n{}}}\n",
        indented(&body)
    );
    Ok(with_command(job, sample, toolchain, plan, text))
}

/// The program `text`, with the command that builds it against the toolchain's standard library.
fn with_command(
    job: &Job<'_>,
    sample: &Sample<'_>,
    toolchain: &Toolchain,
    plan: &ExportPlan<'_>,
    text: String,
) -> Standalone {
    let standard = &toolchain.notes[STANDARD];
    if !toolchain.notes.contains_key(LIBCXX) {
        let flags = format!("{standard} -D_GLIBCXX_ASSERTIONS");
        return native::standalone(job, sample, "main.cpp", &flags, text, &plan.separate);
    }
    let flags = format!("{standard} -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG");
    let lines = text.split_inclusive('\n').filter(|line| !includes_everything(line));
    let text = lines.collect();
    let mut program = native::standalone(job, sample, "main.cpp", &flags, text, &plan.separate);
    if job.helpers.files.iter().any(|helper| helper.text.lines().any(includes_everything)) {
        // Helper files are exported as they are, so they need a header by that name.
        let folder = sample.path("bits");
        let header = sample.path(EVERYTHING);
        let make_header = format!("mkdir -p {folder} && touch {header}");
        let with_header =
            program.command.replacen(&flags, &format!("{flags} -I {}", sample.path("")), 1);
        program.command = format!("{make_header} && {with_header}");
        program.products = &["main", EVERYTHING];
    }
    program
}

fn includes_everything(line: &str) -> bool {
    line.trim_start().starts_with('#') && line.contains("include") && line.contains(EVERYTHING)
}

/// The standard headers, and under libc++ what stands in for the extensions of libstdc++.
fn prelude(job: &Job<'_>, is_libcxx: bool) -> String {
    if !is_libcxx {
        return format!("#include <{EVERYTHING}>\nusing namespace std;\n");
    }
    let mut text = String::new();
    for flag in LIBCXX_FLAGS {
        let _ = writeln!(text, "#define {}", flag.trim_start_matches("-D"));
    }
    let standard = include_str!("standard.hpp").lines();
    for line in standard.filter(|line| line.starts_with("#include <")) {
        let _ = writeln!(text, "{line}");
    }
    for header in headers_on_demand(job) {
        let _ = writeln!(text, "#if __has_include(<{header}>)\n#include <{header}>\n#endif");
    }
    let files = job.parsed_files();
    if ["__gcd", "__lg"].iter().any(|word| native::files::any_has(&files, word)) {
        text += include_str!("gnu.hpp");
    }
    text + "using namespace std;\n"
}
