//! How a C++ file is compiled, and what is tried when the plain way fails.

use super::{LIBCXX, OBJECT_PARAMETERS, SOURCE_EXTENSIONS, STANDARD, arrays, glue, newer};
use crate::language::cache::Built;
use crate::language::job::Job;
use crate::language::native::nodes::Nodes;
use crate::language::native::{Attempt, Builder, Dialect, NO_GLUE, Native, compiler, files};
use crate::language::recipe::owned;
use crate::language::syntax::Code;
use crate::language::{BuildError, Toolchain};

const DRIVER: &[(&str, &str)] = &[
    ("prelude.hpp", include_str!("prelude.hpp")),
    ("standard.hpp", include_str!("standard.hpp")),
    ("gnu.hpp", include_str!("gnu.hpp")),
    ("arrays.hpp", include_str!("arrays.hpp")),
    ("pool.h", include_str!("pool.h")),
    ("pool.c", include_str!("pool.c")),
    ("construct.hpp", include_str!("construct.hpp")),
    ("nodes.hpp", include_str!("nodes.hpp")),
    ("driver.hpp", include_str!("driver.hpp")),
    ("driver.cpp", include_str!("driver.cpp")),
];

const LIBRARY_HEADERS: &[(&str, &str)] = &[
    ("bits/stdc++.h", "#include <gridjudge/standard.hpp>\n"),
    ("__assertion_handler", include_str!("assertion_handler.hpp")),
];

/// Without this, GCC drops the fill of an object when its constructor starts.
const KEEP_FILL_FLAG: &str = "-flifetime-dse=1";

/// These have libc++ keep what newer standards have removed, as libstdc++ does.
pub const LIBCXX_FLAGS: &[&str] = &[
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
    "-D_LIBCPP_ENABLE_CXX20_REMOVED_BINDER_TYPEDEFS",
    "-D_LIBCPP_ENABLE_CXX20_REMOVED_NEGATORS",
];

const FLAGS: &[&str] = &[
    "-w",
    // Under the sanitizers -O2 takes longer to compile than it saves.
    "-O1",
    "-fsanitize=address,signed-integer-overflow,integer-divide-by-zero,shift,bounds,return",
    "-fno-sanitize-recover=all",
    // An index can be out of bounds and still inside the allocation.
    "-D_GLIBCXX_ASSERTIONS",
    "-D_GLIBCXX_SANITIZE_VECTOR",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

/// A compiler uses these words when a name of the file is also one of the library's.
const CLASH_SIGNS: [&str; 3] = ["ambiguous", "different kind", "conflict"];

/// The headers that standard.hpp leaves out, and words that call for each.
const ON_DEMAND: &[(&str, &[&str])] = &[
    ("any", &["any_cast"]),
    ("atomic", &["atomic"]),
    ("complex", &["complex"]),
    ("condition_variable", &["condition_variable"]),
    ("execution", &["execution"]),
    ("expected", &["unexpected"]),
    ("flat_map", &["flat_map"]),
    ("flat_set", &["flat_set"]),
    ("format", &["format"]),
    ("fstream", &["fstream", "ifstream", "ofstream"]),
    ("future", &["async", "future", "promise"]),
    ("generator", &["co_yield"]),
    ("mdspan", &["mdspan"]),
    ("memory_resource", &["pmr"]),
    ("mutex", &["mutex", "call_once"]),
    ("print", &["print", "println"]),
    ("regex", &["regex"]),
    ("thread", &["thread", "jthread", "this_thread"]),
    ("valarray", &["valarray"]),
];

pub fn dialect(toolchain: &Toolchain) -> Dialect {
    let mut flags: Vec<String> = FLAGS.iter().map(|&flag| flag.to_owned()).collect();
    flags.push(toolchain.notes[STANDARD].clone());
    if toolchain.version.contains("clang version 14") {
        // Clang 14 gets `if consteval` wrong, which silently drops libstdc++'s checks.
        flags.push("-U__cpp_if_consteval".to_owned());
    }
    if toolchain.notes.contains_key(LIBCXX) {
        flags.extend(LIBCXX_FLAGS.iter().map(|&flag| flag.to_owned()));
    }
    if cfg!(target_os = "linux") && compiler::is_clang(toolchain) {
        // Otherwise the sanitizer's `operator new` is linked first, and the driver's is not used.
        flags.push("-fno-sanitize-link-c++-runtime".to_owned());
    }
    if compiler::is_clang(toolchain) {
        // This check is a bare trap, and AddressSanitizer says more about the same access.
        flags.push("-fno-sanitize=local-bounds".to_owned());
    } else {
        flags.push(KEEP_FILL_FLAG.to_owned());
    }
    let on_demand = ON_DEMAND.iter().map(if_present);
    Dialect {
        files: owned(DRIVER),
        prelude: "prelude.hpp",
        library_headers: owned(LIBRARY_HEADERS).into_iter().chain(on_demand).collect(),
        source_extensions: SOURCE_EXTENSIONS,
        language: Native::Cpp,
        flags,
    }
}

/// The file in an older spelling, if it needs one for this compiler.
pub fn respelt(toolchain: &Toolchain, code: &Code<'_>) -> Option<String> {
    if toolchain.notes.contains_key(OBJECT_PARAMETERS) {
        return None;
    }
    newer::without_object_parameters(code)
}

pub struct Worker {
    pub built: Built,
    /// Whether the file had to be put in a namespace.
    pub is_set_apart: bool,
}

/// The worker for `text`, which stands for the user's file.
pub fn compile(
    builder: &Builder<'_>,
    job: &Job<'_>,
    text: &str,
    nodes: &Nodes,
) -> Result<Worker, BuildError> {
    let respelt = respelt(&builder.toolchain, &files::parse(job, text));
    let text = respelt.as_deref().unwrap_or(text);
    let mut flags = nodes.flags();
    let glue = glue::write(&job.source.parse(), job.interface, nodes);
    let mut glue = glue.unwrap_or_else(|_| NO_GLUE.to_owned());
    for header in headers_on_demand(job) {
        flags.extend(["-include".to_owned(), format!("gridjudge/if_present/{header}")]);
        if header == "print" {
            glue += "extern \"C\" { bool gridjudge_prints_must_succeed = true; }\n";
        }
    }
    let attempt = Attempt { text, glue: &glue, flags: &flags, has_prelude: true, namespace: None };
    let errors = match builder.link(attempt) {
        Err(BuildError::Rejected(errors)) => errors,
        first => return first.map(|built| Worker { built, is_set_apart: false }),
    };
    if CLASH_SIGNS.iter().any(|sign| errors.contains(sign)) {
        // A global such as `y1` or `next` clashes with the headers that the file never asked for.
        // In a namespace, its names hide theirs.
        if let Ok(built) = builder.link(Attempt { namespace: Some("gridjudge_file"), ..attempt }) {
            return Ok(Worker { built, is_set_apart: true });
        }
    } else if arrays::are_blamed(&errors)
        && let Some(text) = arrays::with_views(&files::parse(job, text))
    {
        let flags = [&flags[..], &["-include", arrays::HEADER].map(String::from)].concat();
        if let Ok(built) = builder.link(Attempt { text: &text, flags: &flags, ..attempt }) {
            return Ok(Worker { built, is_set_apart: false });
        }
    }
    Err(BuildError::Rejected(errors))
}

pub fn headers_on_demand(job: &Job<'_>) -> Vec<&'static str> {
    let files = job.parsed_files();
    let is_used = |words: &[&str]| words.iter().any(|word| files::any_has(&files, word));
    ON_DEMAND.iter().filter(|(_, words)| is_used(words)).map(|(header, _)| *header).collect()
}

/// A file that includes a header if the library has it.
fn if_present((header, _): &(&str, &[&str])) -> (String, String) {
    let text = format!("#if __has_include(<{header}>)\n#include <{header}>\n#endif\n");
    (format!("gridjudge/if_present/{header}"), text)
}
