//! Compiling a solution and its helper files, and linking them with the driver.

use std::collections::BTreeSet;

use super::grammar::GRAMMAR;
use super::imports::Imports;
use super::library::Library;
use super::tools::{self, compile};
use super::{glue, helpers, names, types};
use crate::diagnostic::Diagnostic;
use crate::language::cache::Built;
use crate::language::helpers::Helper;
use crate::language::job::Job;
use crate::language::recipe::Recipe;
use crate::language::syntax::Code;
use crate::language::{BuildError, Toolchain};

/// What stands before the name of a helper file in the places that Go reports. The driver knows the
/// solution's frames by it, and the judge takes it out of messages.
pub const HELPER_MARK: &str = "gridjudge_helper_";

/// Packages of the gods library, which LeetCode imports for a file that names them.
const GODS: &[&str] = &[
    "arraylist",
    "arrayqueue",
    "arraystack",
    "binaryheap",
    "hashmap",
    "hashset",
    "linkedlistqueue",
    "linkedliststack",
    "priorityqueue",
    "redblacktree",
    "treemap",
    "treeset",
];

/// One of the user's files, with the imports that it is compiled with.
pub struct Input<'a> {
    /// Its name in the build.
    name: String,
    /// The name that its errors and panics give.
    pub shown: String,
    pub imports: Imports<'a>,
    /// The names that it adds to the package.
    declared: BTreeSet<&'a str>,
}

impl<'a> Input<'a> {
    fn new(code: &Code<'a>, number: usize, shown: String) -> Self {
        let name = format!("gridjudge_input_{number}.go");
        Self { name, shown, imports: Imports::of(code), declared: names::top_level(code) }
    }

    fn of_helper(helper: &'a Helper, number: usize) -> Self {
        let shown = format!("{HELPER_MARK}{}", helper.path);
        Self::new(&Code::new(&helper.text, &GRAMMAR), number, shown)
    }

    /// Drops the imports that the compiler's `words` object to. False if there are none.
    fn drop_unwanted(&mut self, words: &str) -> bool {
        // An unused import matters only to the file that has it. A name that clashes with an import
        // may be declared in any file.
        let concerns_this_file = |line: &&str| {
            let file = line.split(".go:").next().unwrap_or_default().to_owned() + ".go";
            file.ends_with(&self.name) || file.ends_with(&self.shown) || !line.contains("not used")
        };
        let lines: Vec<&str> = words.lines().filter(concerns_this_file).collect();
        self.imports.drop_unwanted(&lines.join("\n"))
    }
}

/// The worker, and the files that it turned out to need. The solution is the first of them.
pub fn link<'a>(job: &'a Job<'_>) -> Result<(Built, Vec<Input<'a>>), BuildError> {
    let toolchain = job.toolchain()?;
    let code = job.source.parse();
    let glue = glue::write(&code, job.interface);
    let mut inputs = vec![Input::new(&code, 0, job.file_name())];
    // A helper file is added only when the compiler misses a name, so it can break no whole file.
    let mut spare: Vec<&Helper> = job.helpers.files.iter().collect();
    let mut taken = Vec::new();
    let built = loop {
        let imported = inputs.iter().flat_map(|input| input.imports.paths());
        let library = Library::with(job, &toolchain, imported)?;
        let recipe = recipe(job, &toolchain, &library, &inputs, glue.as_ref().ok());
        let words = match job.make(&recipe) {
            Err(BuildError::Rejected(words)) => words,
            other => break other?,
        };
        let mut missing = helpers::undefined(&words);
        missing.extend(insufficient_node_types(&words, job));
        let mut has_changed = helpers::take_needed(&missing, &mut spare, &mut taken);
        // An import may seem unused only because a name next to its use is undefined.
        if !has_changed {
            for input in &mut inputs {
                has_changed |= input.drop_unwanted(&words);
            }
        }
        if !has_changed {
            return Err(explain(&words, job, &inputs));
        }
        for helper in &taken[inputs.len() - 1..] {
            inputs.push(Input::of_helper(helper, inputs.len()));
        }
    };
    // A syntax error can hide the entry point, so the compiler speaks before we miss it.
    glue.map_err(|name| job.no_entry(&name))?;
    Ok((built, inputs))
}

/// The node types in which the compiler's `words` miss a field or a method. A helper file may have
/// a definition with more in it than ours.
fn insufficient_node_types(words: &str, job: &Job<'_>) -> Vec<&'static str> {
    let is_insufficient = |name: &&str| {
        let signs = [
            format!("{name} has no field or method"),
            format!("in struct literal of type {name}"),
            format!("{name} does not implement"),
        ];
        signs.iter().any(|sign| words.contains(sign))
    };
    let names = job.interface.node_types().into_iter().map(|node| node.class_name());
    names.filter(is_insufficient).collect()
}

/// Without `glue`, the file is only compiled.
fn recipe(
    job: &Job<'_>,
    toolchain: &Toolchain,
    library: &Library,
    inputs: &[Input<'_>],
    glue: Option<&glue::Glue>,
) -> Recipe {
    let is_debugged = job.debugged.is_some();
    let compiler_flags: &[&str] = if is_debugged {
        &["-N", "-l", "-dwarf=true"]
    } else if job.switched {
        &["-N", "-l", "-e", "switches.go"]
    } else {
        &[]
    };
    let linker_flags: &[&str] = if is_debugged { &[] } else { &["-s", "-w"] };
    let archives = library.archives();
    let is_lacking = |name: &str| inputs.iter().all(|input| !input.declared.contains(name));
    let node_types = types::definitions(job.interface, is_lacking);
    let solution = compile(toolchain, &archives, "solution", "solution.a")
        .args(tools::stack_check_flag(toolchain))
        .args(compiler_flags)
        .args((!node_types.is_empty()).then_some("nodes.go"))
        .args(inputs.iter().map(|input| &input.name));
    let file = |input: &Input<'_>| (input.name.clone(), input.imports.file(&input.shown));
    let mut recipe = Recipe {
        files: inputs.iter().map(file).collect(),
        steps: vec![solution.args(glue.is_some().then_some("glue.go"))],
        readable: library.folders(),
        ..Recipe::default()
    };
    if !node_types.is_empty() {
        recipe.files.push(("nodes.go".to_owned(), format!("package solution\n{node_types}")));
    }
    if job.switched {
        recipe.files.push(("switches.go".to_owned(), glue::SWITCHES.to_owned()));
    }
    if let Some(glue) = glue {
        recipe.files.push(("glue.go".to_owned(), glue.exports.clone()));
        recipe.files.push(("main.go".to_owned(), glue.main.clone()));
        let main = compile(toolchain, &archives, "main", "main.a").args(["-I", ".", "main.go"]);
        let link = tools::linker(toolchain)
            .args(linker_flags)
            .args(["-buildmode=exe", "-o", "worker", "-L"])
            .arg(&archives)
            .args(["-L", ".", "main.a"])
            // A run this short is over before collecting would pay.
            .env("GOGC", "off");
        recipe.steps.extend([main, link]);
        recipe.executables.push("worker".to_owned());
    }
    recipe
}

/// What the compiler's `words` come to. An error in our glue means that the signature is off.
fn explain(words: &str, job: &Job<'_>, inputs: &[Input<'_>]) -> BuildError {
    if let Some(path) = missing_module(words, job, inputs) {
        let name = &job.source.name;
        let message =
            format!("{name} needs {path}, but Go solutions can use only the standard library here");
        let help = "use slices, maps, container/list or container/heap; or build a program of your \
            own and give it to --command";
        return Diagnostic::new(message).help(help).into();
    }
    let is_in_glue = |line: &str| {
        let line = line.trim_start().trim_start_matches("./");
        ["glue.go:", "main.go:", "nodes.go:"].iter().any(|file| line.starts_with(file))
    };
    let is_in_their_files = inputs.iter().any(|input| words.contains(&input.shown));
    if !is_in_their_files && words.lines().any(is_in_glue) {
        return BuildError::Rejected(job.misfit(job.interface.entry()));
    }
    let lines: Vec<&str> = words.lines().filter(|line| !is_in_glue(line)).collect();
    BuildError::Rejected(lines.join("\n").replace(HELPER_MARK, ""))
}

/// The package from outside the standard library whose absence the compiler's `words` are about.
fn missing_module<'a>(words: &str, job: &Job<'_>, inputs: &[Input<'a>]) -> Option<&'a str> {
    for path in inputs.iter().flat_map(|input| input.imports.paths()) {
        let starts_with_host = path.split('/').next().is_some_and(|first| first.contains('.'));
        if starts_with_host && words.contains(&format!("could not import {path} ")) {
            return Some(path);
        }
    }
    let uses_gods = GODS.iter().any(|name| {
        words.contains(&format!("undefined: {name}\n"))
            && job.source.text.contains(&format!("{name}.New"))
    });
    uses_gods.then_some("github.com/emirpasic/gods")
}
