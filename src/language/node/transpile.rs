//! From TypeScript to JavaScript and a source map, by Node itself, esbuild or tsc. No types are
//! checked.

use super::probe::Setup;
use super::{ESBUILD, TSC, node};
use crate::diagnostic::{Diagnostic, Result};
use crate::language::Toolchain;
use crate::language::export::{Sample, shell_word};
use crate::language::job::{Job, Recipe};
use crate::language::toolchain::Tool;
use crate::sandbox::{Invocation, ask, chosen_by};

/// The note that is there if Node can do it alone.
const TRANSFORMS: &str = "transforms";
/// The note with the path of a tsc that is written in JavaScript.
const TSC_LIBRARY: &str = "tsc library";

/// Adds esbuild and tsc to the programs. An empty path keeps the place of one that is missing.
pub fn add_tools(setup: &Setup, toolchain: &mut Toolchain) -> Result<()> {
    if !setup.transforms && setup.esbuild.is_none() && setup.tsc.is_none() {
        let message = format!("TypeScript needs esbuild or tsc with Node {}", setup.version);
        return Err(Diagnostic::new(message).help("run `npm install -g esbuild`"));
    }
    if setup.transforms {
        toolchain.notes.insert(TRANSFORMS.to_owned(), String::new());
    }
    if let Some(esbuild) = &setup.esbuild {
        let version = ask(Invocation::new(esbuild).arg("--version"))?;
        toolchain.version += &format!(", esbuild {version}");
    }
    if let Some(tsc) = &setup.tsc {
        toolchain.version += &format!(", tsc {}", tsc.version);
        toolchain.readable.push(tsc.folder.clone());
        toolchain.notes.extend(tsc.library.clone().map(|path| (TSC_LIBRARY.to_owned(), path)));
    }
    let tsc = setup.tsc.as_ref().map(|tsc| tsc.program.clone());
    toolchain.programs.extend([setup.esbuild.clone(), tsc].map(Option::unwrap_or_default));
    Ok(())
}

/// The name of the script that `source` becomes, and how to make it.
pub fn recipe(source: &str, toolchain: &Toolchain) -> (String, Recipe) {
    let script = source.replace(".ts", ".js");
    let [esbuild, tsc] = [1, 2].map(|at| &toolchain.programs[at]);
    let [has_esbuild, has_tsc] = [esbuild, tsc].map(|path| path.is_absolute());
    // A tool that the user names comes before the usual order.
    let named = |tool: Tool| chosen_by(tool.variable).is_some();
    let (wants_esbuild, wants_tsc) = (has_esbuild && named(ESBUILD), has_tsc && named(TSC));
    let through_node = node(toolchain).args(["transpile.cjs", source, &script]);
    let step = if toolchain.notes.contains_key(TRANSFORMS) && !wants_esbuild && !wants_tsc {
        through_node
    } else if wants_esbuild || has_esbuild && !wants_tsc {
        Invocation::new(esbuild)
            .args([source, "--target=es2022", "--tsconfig-raw={}", "--log-level=error"])
            .args(["--sourcemap=external", "--sources-content=false", "--color=false"])
            .arg(format!("--outfile={script}"))
    } else if let Some(library) = toolchain.notes.get(TSC_LIBRARY) {
        through_node.arg(library)
    } else {
        Invocation::new(tsc)
            .args([source, "--target", "es2022", "--module", "preserve", "--sourceMap"])
            .args(["--noCheck", "--noResolve", "--ignoreConfig", "--pretty", "false"])
    };
    let files = vec![("transpile.cjs".to_owned(), include_str!("tools/transpile.cjs").to_owned())];
    (script, Recipe { files, steps: vec![step], ..Recipe::default() })
}

/// The shell command that runs an exported `main.ts`, and the files that it writes.
pub fn command(job: &Job<'_>, sample: &Sample<'_>) -> Result<(String, &'static [&'static str])> {
    let (toolchain, node, source) = (job.toolchain()?, job.tool(), sample.path("main.ts"));
    let run = |script: &str| format!("{node} --enable-source-maps {}", sample.path(script));
    Ok(if toolchain.notes.contains_key(TRANSFORMS) {
        (format!("{node} --experimental-transform-types {source}"), &[])
    } else if toolchain.programs[1].is_absolute() {
        let (esbuild, script) = (shell_word(&ESBUILD.command()), sample.path("main.cjs"));
        let flags = "--format=iife --sourcemap=inline --log-level=error";
        (
            format!("{esbuild} {source} {flags} --outfile={script} && {}", run("main.cjs")),
            &["main.cjs"],
        )
    } else {
        // tsc writes its output even where it finds fault with the types.
        let flags = "--target es2022 --module commonjs --inlineSourceMap";
        (
            format!("{} {source} {flags}; {}", shell_word(&TSC.command()), run("main.js")),
            &["main.js"],
        )
    })
}

/// Rewrites tsc's `file(4,14)` as `file:4:14`.
pub fn with_usual_places(words: &str, source: &str) -> String {
    let rewrite = |line: &str| {
        let (place, rest) = line.strip_prefix(source)?.strip_prefix('(')?.split_once(')')?;
        Some(format!("{source}:{}{rest}\n", place.replace(',', ":")))
    };
    words.lines().map(|line| rewrite(line).unwrap_or_else(|| format!("{line}\n"))).collect()
}
