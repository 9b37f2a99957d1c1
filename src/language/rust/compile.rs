//! Running rustc on a solution, its helper files and the driver.

use std::path::Path;

use super::imports::{Kind, defines_item, imports, leaves};
use super::libraries::Libraries;
use super::nodes::Nodes;
use super::{crates, glue, tools};
use crate::diagnostic::Result;
use crate::language::BuildError;
use crate::language::cache::Built;
use crate::language::job::Job;
use crate::language::recipe::{Recipe, owned};
use crate::language::syntax::Code;
use crate::sandbox::Invocation;

/// The root of a program. A `Solution` of the user's own hides this one. Our files have a prefix,
/// which leaves the plain names free for helper files.
const ROOT: &str = r#"#[cfg(replaces_prints)]
#[macro_use]
#[path = "gridjudge_printing.rs"]
mod __printing;
#[cfg(has_driver_library)]
extern crate __driver;
#[cfg(not(has_driver_library))]
#[path = "gridjudge_driver.rs"]
mod __driver;
#[cfg(switched)]
#[path = "gridjudge_switches.rs"]
mod __switches;
pub struct Solution;
#[path = "gridjudge_solution.rs"]
mod __solution;
use __solution::*;
#[cfg(has_nodes)]
use __solution::__nodes::*;
fn main() { __solution::__glue::serve() }
"#;

const OWN_FILES: [(&str, &str); 3] = [
    ("gridjudge_root.rs", ROOT),
    ("gridjudge_printing.rs", include_str!("printing.rs")),
    ("gridjudge_switches.rs", include_str!("switches.rs")),
];

/// For a program with switches: a quick build whose arithmetic wraps, and each error on one line.
const SWITCHED_FLAGS: [&str; 6] = [
    "--cfg=switched",
    "--cap-lints=allow",
    "--error-format=short",
    "-Cdebug-assertions=off",
    "-Ccodegen-units=1",
    "-Cstrip=debuginfo",
];

const PRINT_MACROS: [&str; 5] = ["print", "println", "eprint", "eprintln", "dbg"];

/// What rustc says about code that only the editions before 2021 accept.
const SIGNS_OF_2018: [&str; 6] = [
    // A trait object has no `dyn`, a pattern has `...`, or a method's name is in the new prelude.
    "[E0782]",
    "[E0783]",
    "[E0034]",
    // `panic!` or `assert!` is given a value.
    "format argument must be a string literal",
    // The rules for macros have changed.
    "is followed by `|`",
    "prefixed identifiers and literals are reserved",
];

pub struct Compiled {
    pub built: Built,
    pub edition: &'static str,
}

/// Builds in the usual edition, or else in another one that the errors point to. If none will do,
/// the errors are those of the usual edition.
pub fn compile(job: &Job<'_>, glue: &str) -> Result<Compiled, BuildError> {
    let files = job.parsed_files();
    let nodes = Nodes::new(job.texts(), job.interface);
    let libraries = Libraries::build(job, crates::uses_rand(&files), nodes.are_used())?;
    let attempt = |edition: &'static str| -> Result<Compiled, BuildError> {
        let built = job.make(&recipe(job, &files, glue, &nodes, &libraries, edition)?)?;
        Ok(Compiled { built, edition })
    };
    let words = match attempt(glue::EDITION) {
        Err(BuildError::Rejected(words)) => words,
        outcome => return outcome,
    };
    if job.switched {
        // Most errors here are those of edits, which no other edition mends.
        let needs_2024 = words.contains("Rust 2024") || words.contains("edition 2024");
        return if needs_2024 { attempt("2024") } else { Err(BuildError::Rejected(words)) };
    }
    if let Some(error) = crates::explain_lack(job, &files, &words) {
        return Err(error.into());
    }
    for edition in other_editions(&words, &files) {
        match attempt(edition) {
            Err(BuildError::Rejected(_)) => {}
            outcome => return outcome,
        }
    }
    Err(BuildError::Rejected(words))
}

/// The editions that might accept `files`, which the usual one rejected with `words`.
fn other_editions(words: &str, files: &[Code<'_>]) -> Vec<&'static str> {
    let mut editions = Vec::new();
    if words.contains("2024") {
        editions.push("2024");
    }
    // Until 2021, `into_iter` on an array gave references. No edition mends an unknown name or bad
    // syntax, whose errors have these codes or none.
    let is_hopeless = !words.contains("error[")
        || ["[E0412]", "[E0425]", "[E0432]", "[E0433]"].iter().any(|code| words.contains(code));
    let may_iterate_array =
        files.iter().any(|code| code.has(&[".", "into_iter"])) && files.iter().any(has_array);
    if SIGNS_OF_2018.iter().any(|sign| words.contains(sign)) || (may_iterate_array && !is_hopeless)
    {
        editions.push("2018");
    }
    editions
}

/// Whether `code` makes an array or names such a type. Indices, attributes and `vec!` do not count.
fn has_array(code: &Code<'_>) -> bool {
    let makes_bytes = ["to_be_bytes", "to_le_bytes", "to_ne_bytes"];
    (1..code.tokens.len()).any(|at| opens_array(code, at) || makes_bytes.contains(&code.word(at)))
}

/// Whether the token at `at`, which is not the first, is the `[` of an array or of its type.
fn opens_array(code: &Code<'_>, at: usize) -> bool {
    if code.word(at) != "[" {
        return false;
    }
    let before = code.tokens[at - 1];
    match before.text {
        "in" | "mut" | "return" | "match" | "if" | "while" => true,
        "!" => code.word(at.wrapping_sub(2)) != "vec",
        "#" | "]" | ")" => false,
        _ => !before.is_word(),
    }
}

fn recipe(
    job: &Job<'_>,
    user_files: &[Code<'_>],
    glue: &str,
    nodes: &Nodes<'_>,
    libraries: &Libraries,
    edition: &str,
) -> Result<Recipe> {
    let toolchain = job.toolchain()?;
    let mut rustc = tools::rustc(&toolchain)
        .args(["--edition", edition, "--color=never", "--crate-name=main"])
        .args(["gridjudge_root.rs", "-o", "worker"])
        .arg(format!("-Clinker={}", tools::linker(&toolchain).display()));
    rustc = match job.debugged {
        Some(path) => for_debugging(rustc, job, path),
        None if job.switched => rustc.args(SWITCHED_FLAGS),
        None => rustc.args(glue::FLAGS).arg("-Cstrip=debuginfo"),
    };
    // A debugger would step into macros of ours.
    if job.debugged.is_none() && can_replace_prints(user_files) {
        rustc = rustc.arg("--cfg=replaces_prints");
    }
    if nodes.are_used() {
        rustc = rustc.arg("--cfg=has_nodes");
    }

    let mut files = owned(&OWN_FILES);
    files.extend(glue::module(&rerooted_solution(&user_files[0]), glue, nodes));
    for (helper, code) in job.helpers.files.iter().zip(&user_files[1..]) {
        files.push((helper.path.clone(), rerooted(code, |_| true)));
    }
    Ok(Recipe {
        executables: vec!["worker".to_owned()],
        ..libraries.recipe(job, nodes.are_used(), rustc, files)
    })
}

/// Whether the files print, and import nothing that would clash with the macros of printing.rs.
fn can_replace_prints(files: &[Code<'_>]) -> bool {
    let prints = |code: &Code<'_>| PRINT_MACROS.iter().any(|name| code.has(&[name, "!"]));
    files.iter().any(prints) && !files.iter().any(has_own_print_macro)
}

/// Whether `code` defines a macro with the name of a printing one, or may import one.
fn has_own_print_macro(code: &Code<'_>) -> bool {
    if PRINT_MACROS.iter().any(|name| code.has(&["macro_rules", "!", name])) {
        return true;
    }
    imports(code).iter().filter(|import| import.kind == Kind::Use).any(|import| {
        let names_one = leaves(code, import).any(|at| PRINT_MACROS.contains(&code.word(at)));
        let tree = code.slice(import.tree.clone()).replace(char::is_whitespace, "");
        let has_glob = ["std::*", "{*", ",*"].iter().any(|glob| tree.contains(glob));
        let is_prelude = import.root == "std" && tree.contains("prelude");
        names_one || has_glob || is_prelude
    })
}

/// The solution's text, with its `crate::` paths to its own items leading there.
fn rerooted_solution(code: &Code<'_>) -> String {
    let is_own = |name: &str| {
        (0..code.tokens.len()).any(|at| code.word(at) == name && defines_item(code, at))
    };
    rerooted(code, |next| {
        let last = if code.word(next) == "{" { code.partner(next) } else { next };
        (next..=last).any(|at| is_own(code.word(at)))
    })
}

/// The user takes the solution for the root of the crate, but here it is a module. So `crate::`
/// becomes that module's path, wherever `applies` to the position of the next token.
fn rerooted(code: &Code<'_>, applies: impl Fn(usize) -> bool) -> String {
    let starts_path = |&at: &usize| {
        matches!(code.word(at), "crate" | "$crate") && code.word(at + 1) == "::" && applies(at + 2)
    };
    let ends = (0..code.tokens.len()).filter(starts_path).map(|at| code.tokens[at + 1].end());
    code.edited(ends.map(|end| (end..end, "__solution::".to_owned())))
}

/// Arithmetic still wraps, or the run would fail in another way than the one that was judged.
fn for_debugging(rustc: Invocation, job: &Job<'_>, path: &str) -> Invocation {
    let ours = job.file_name();
    // rustc splits the mapping at its last `=`.
    let shown = [path, &job.source.name].into_iter().find(|name| !name.contains('='));
    let shown = shown.unwrap_or(&ours);
    let folder = Path::new(shown).parent().unwrap_or(Path::new(""));
    let helpers = job.helpers.files.iter().map(|helper| {
        format!("--remap-path-prefix={}={}", helper.path, folder.join(&helper.path).display())
    });
    rustc
        .args(["-g", "-Cdebug-assertions=off", "-Coverflow-checks=off", "--cap-lints=allow"])
        .args(cfg!(target_os = "macos").then_some("-Csplit-debuginfo=packed"))
        .arg(format!("--remap-path-prefix={ours}={shown}"))
        .args(helpers)
        .env("GRIDJUDGE_SOURCE", shown)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::rust::grammar::GRAMMAR;

    #[test]
    fn only_code_that_another_edition_might_accept_is_compiled_again() {
        let editions = |words, text| other_editions(words, &[Code::new(text, &GRAMMAR)]);
        let mismatch = "error[E0308]: mismatched types";
        assert_eq!(editions(mismatch, "let a = [1]; a.into_iter()"), ["2018"]);
        assert!(editions(mismatch, "let a = vec![b[0][1]]; a.into_iter()").is_empty());
        assert!(editions(mismatch, "let a = [1]; a.iter()").is_empty());
        assert!(editions("error: expected `;`", "let a = [1] a.into_iter()").is_empty());
        assert!(editions("error[E0425]: cannot find value", "([b]).into_iter()").is_empty());
    }
}
