//! From TypeScript to JavaScript and a source map, by Node itself, esbuild or tsc. No types are
//! checked.

use super::imports::is_typescript;
use super::translator::{INSTALL_ESBUILD, Translator};
use super::{ESBUILD, OUR_FOLDER, TSC, node, our_file};
use crate::diagnostic::text::head;
use crate::diagnostic::{Diagnostic, Result};
use crate::language::cache::Built;
use crate::language::export::{Sample, shell_word};
use crate::language::job::Job;
use crate::language::recipe::Recipe;
use crate::language::spares::compiler::Plan;
use crate::language::{BuildError, Toolchain};
use crate::sandbox::Invocation;

/// The folder of a build that holds the translations.
const SCRIPTS: &str = "gridjudge_scripts";

/// This keeps esbuild from looking for settings in the folders above. Versions before 0.18 need to
/// be told to treat class fields as the other translators do.
const TSCONFIG: &str = r#"{ "compilerOptions": { "useDefineForClassFields": true } }"#;

/// What `tools/transpile.cjs` says first about a file that needs more than its types removed.
const NEEDS_TRANSFORM: &str = "needs a transform: ";

const MAX_QUOTED_CHARS: usize = 600;

/// The path in a build of the JavaScript that is run for the user's file at `path`.
pub fn script_of(path: &str) -> String {
    match path.strip_suffix("ts") {
        Some(stem) if is_typescript(path) => format!("{SCRIPTS}/{stem}js"),
        _ => path.to_owned(),
    }
}

/// Follows `recipe`, and translates the solution and its helper files.
pub fn make(job: &Job<'_>, mut recipe: Recipe) -> Result<Built, BuildError> {
    let toolchain = job.toolchain()?;
    let translator = Translator::of(&toolchain)?;
    let mut sources = vec![job.file_name()];
    sources.extend(job.helpers.files.iter().map(|helper| helper.path.clone()));
    sources.retain(|path| is_typescript(path));
    recipe.files.push(our_script());
    recipe.files.push(our_file("tsconfig.json", TSCONFIG));
    recipe.steps = steps(translator, &toolchain, &sources);
    let words = match job.make(&recipe) {
        Err(BuildError::Rejected(words)) => with_usual_places(&words, &sources),
        outcome => return outcome,
    };

    if let Some(fault) = words.strip_prefix(NEEDS_TRANSFORM) {
        let fault = fault.trim_end().replace(&job.file_name(), &job.source.name);
        let message =
            format!("this file needs esbuild or tsc, as Node only removes types: {fault}");
        return Err(Diagnostic::new(message).help(INSTALL_ESBUILD).into());
    }
    // Every translator gives the place of a fault in the user's files.
    if sources.iter().any(|source| words.contains(&format!("{source}:"))) {
        return Err(BuildError::Rejected(words));
    }
    let message = format!(
        "{} at {} cannot translate TypeScript: {}",
        translator.name(),
        translator.program(&toolchain).display(),
        head(words.trim(), MAX_QUOTED_CHARS)
    );
    Err(Diagnostic::new(message).help(translator.repair()).into())
}

/// The spare for a translator that runs in Node. The native ones start at once.
pub fn spare(toolchain: &Toolchain) -> Result<Option<Plan>> {
    Ok(through_node(Translator::of(toolchain)?, toolchain).map(|invocation| Plan {
        stands_for: invocation.clone(),
        invocation,
        file: our_script(),
        readable: Vec::new(),
    }))
}

fn our_script() -> (String, String) {
    our_file("transpile.cjs", include_str!("tools/transpile.cjs"))
}

/// The command for a translator that runs in Node, without the paths of its files.
fn through_node(translator: Translator, toolchain: &Toolchain) -> Option<Invocation> {
    let program = translator.program(toolchain);
    let is_library = program.extension().is_some_and(|ending| ending == "js");
    let script = node(toolchain).arg(format!("{OUR_FOLDER}/transpile.cjs"));
    match translator {
        Translator::NodeTransform => Some(script.arg("transform")),
        Translator::NodeStrip => Some(script.arg("strip")),
        Translator::Tsc if is_library => Some(script.arg(program)),
        Translator::Tsc | Translator::Esbuild => None,
    }
}

fn steps(translator: Translator, toolchain: &Toolchain, sources: &[String]) -> Vec<Invocation> {
    if let Some(command) = through_node(translator, toolchain) {
        let paths = sources.iter().flat_map(|source| [source.clone(), script_of(source)]);
        return vec![command.args(paths)];
    }
    let program = translator.program(toolchain);
    let through_esbuild = |source: &String| {
        Invocation::new(program)
            .arg(format!("./{source}"))
            .args(["--target=es2022", "--log-level=error", "--color=false"])
            .args(["--sourcemap=external", "--sources-content=false"])
            .arg(format!("--tsconfig={OUR_FOLDER}/tsconfig.json"))
            .arg(format!("--outfile={}", script_of(source)))
    };
    if translator == Translator::Esbuild {
        return sources.iter().map(through_esbuild).collect();
    }
    vec![
        Invocation::new(program)
            .args(sources.iter().map(|source| format!("./{source}")))
            .args(["--target", "es2022", "--module", "preserve", "--sourceMap"])
            .args(["--noCheck", "--noResolve", "--ignoreConfig", "--pretty", "false"])
            .args(["--rootDir", ".", "--outDir", SCRIPTS]),
    ]
}

/// The shell command that runs an exported `main.ts`, and the files that it writes.
pub fn command(job: &Job<'_>, sample: &Sample<'_>) -> Result<(String, &'static [&'static str])> {
    let node = job.tool();
    let source = sample.path("main.ts");
    Ok(match Translator::of(&*job.toolchain()?)? {
        Translator::NodeTransform => {
            (format!("{node} --experimental-transform-types {source}"), &[])
        }
        Translator::NodeStrip => (format!("{node} {source}"), &[]),
        Translator::Esbuild => command_with_esbuild(job, sample),
        Translator::Tsc => command_with_tsc(job, sample),
    })
}

fn command_with_esbuild(job: &Job<'_>, sample: &Sample<'_>) -> (String, &'static [&'static str]) {
    let mut line = format!("{} {}", shell_word(&ESBUILD.command()), sample.path("main.ts"));
    if !job.helpers.files.is_empty() {
        line += " --bundle --platform=node --packages=external";
        line += " --resolve-extensions=.ts,.cts,.mts,.js,.cjs,.mjs,.json";
    }
    line += " --format=iife --sourcemap=inline --log-level=error";
    line += &format!(" --outfile={}", sample.path("main.cjs"));
    (format!("{line} && {}", run_script(job, sample, "main.cjs")), &["main.cjs"])
}

/// tsc writes its output even where it finds fault with the types, so its status is passed over.
fn command_with_tsc(job: &Job<'_>, sample: &Sample<'_>) -> (String, &'static [&'static str]) {
    let mut line = format!("{} {}", shell_word(&TSC.command()), sample.path("main.ts"));
    line += " --target es2022 --module commonjs --inlineSourceMap";
    if job.helpers.files.is_empty() {
        return (format!("{line}; {}", run_script(job, sample, "main.js")), &["main.js"]);
    }
    for helper in &job.helpers.files {
        line += &format!(" {}", sample.path(&helper.path));
    }
    line += " --allowJs --resolveJsonModule --esModuleInterop";
    line += &format!(" --rootDir {} --outDir {}", sample.path("."), sample.path("built"));
    (format!("{line}; {}", run_script(job, sample, "built/main.js")), &["built"])
}

/// The shell command that runs a translated `script`.
fn run_script(job: &Job<'_>, sample: &Sample<'_>, script: &str) -> String {
    format!("{} --enable-source-maps {}", job.tool(), sample.path(script))
}

/// Rewrites tsc's `file(4,14)` as `file:4:14`.
fn with_usual_places(words: &str, sources: &[String]) -> String {
    let rewrite = |line: &str, source: &str| {
        let (place, rest) = line.strip_prefix(source)?.strip_prefix('(')?.split_once(')')?;
        Some(format!("{source}:{}{rest}", place.replace(',', ":")))
    };
    let rewritten = |line: &str| {
        let usual = sources.iter().find_map(|source| rewrite(line, source));
        usual.unwrap_or_else(|| line.to_owned()) + "\n"
    };
    words.lines().map(rewritten).collect()
}
