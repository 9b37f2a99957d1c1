//! What the exported programs of C and C++ share.

mod nodes;

pub use nodes::NodeFunctions;

use super::compiler;
use crate::language::export::{self, Escape, Sample, Standalone};
use crate::language::job::Job;
use crate::value::{Type, Value};

/// An exported program, with the command that builds it under AddressSanitizer. The helper files
/// in `implementations` are compiled with it.
pub fn standalone(
    job: &Job<'_>,
    sample: &Sample<'_>,
    name: &str,
    flags: &str,
    text: String,
    implementations: &[&str],
) -> Standalone {
    let compiler = job.tool();
    let program = sample.path("main");
    let sources: Vec<String> =
        [name].iter().chain(implementations).map(|path| sample.path(path)).collect();
    let mut flags = flags.to_owned();
    if job.toolchain().is_ok_and(|toolchain| compiler::fills_variables(&toolchain)) {
        flags = format!("{flags} {}", compiler::PATTERN_FLAG);
    }
    let mut options = "detect_leaks=0:max_malloc_fill_size=262144".to_owned();
    if !job.interface.node_types().is_empty() {
        // The judge lets C++ give a node to `free` as well as to `delete`.
        options += ":alloc_dealloc_mismatch=0";
    }
    let command = format!(
        "{compiler} {flags} -g -fsanitize=address {} -o {program} -lm && \
         ASAN_OPTIONS={options} {program}",
        sources.join(" ")
    );
    Standalone { name: name.to_owned(), text, command, products: &["main"] }
}

/// A value that is no list, in the source of an exported program.
pub fn scalar(value: &Value, ty: &Type) -> String {
    match value {
        // Its digits alone would be too large.
        Value::Int(i64::MIN) => "LLONG_MIN".to_owned(),
        _ => export::scalar(value, ty, Escape::Octal),
    }
}
