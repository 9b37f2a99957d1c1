//! What is particular to JavaScript and TypeScript, and takes more than one fixture file to show.

use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::support::{Folder, Run, fixture, have, repository, skip};

/// A folder to judge in, and the tools that the judge is to find.
struct Setup {
    folder: Folder,
    variables: Vec<(&'static str, PathBuf)>,
}

impl Setup {
    fn new() -> Self {
        Self { folder: Folder::with_fixtures(), variables: Vec::new() }
    }

    fn with(mut self, variable: &'static str, value: impl Into<PathBuf>) -> Self {
        self.variables.push((variable, value.into()));
        self
    }

    /// Leaves nothing on PATH but `node`, and the scripts that are written later.
    fn with_only(self, node: &Path) -> Self {
        let bin = self.folder.path("bin");
        fs::create_dir_all(&bin).unwrap();
        symlink(node, bin.join("node")).unwrap();
        self.with("PATH", bin).with("GRIDJUDGE_NODE", "")
    }

    fn write(&self, files: &[(&str, &str)]) -> &Self {
        for (name, text) in files {
            self.folder.write(name, text);
        }
        self
    }

    fn write_script(&self, name: &str, body: &str) -> PathBuf {
        let path = self.folder.path(name);
        self.folder.write(name, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        path
    }

    fn run(&self, args: &[&str]) -> Run {
        Run::of(self.folder.command(args).envs(self.variables.clone()))
    }

    fn test(&self, file: &str) -> Run {
        self.run(&["test", file])
    }

    /// Checks that `file` doubles a number when it is judged, debugged and exported.
    #[track_caller]
    fn works(&self, file: &str) {
        self.answers(file, "seven", "14");
    }

    /// Checks that `file` is accepted, and gives `answer` for `case` when debugged and exported.
    #[track_caller]
    fn answers(&self, file: &str, case: &str, answer: &str) {
        self.test(file).exits(0);
        self.run(&["debug", file, "--case", case]).exits(0).says(answer);
        let out = format!("export of {file}");
        let export = self.run(&["debug", file, "--case", case, "--export", &out]);
        let (_, line) = export.exits(0).stdout.split_once("Run it:").unwrap();
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", line]).current_dir(self.folder.path("")).envs(self.variables.clone());
        let run = Run::of(&mut shell);
        assert_eq!(run.exits(0).stdout.lines().last(), Some(answer), "{}", run.all());
    }
}

/// The program that `variable` names for these tests.
fn extra_tool(variable: &str) -> Option<PathBuf> {
    let path = env::var_os(variable).map(PathBuf::from);
    if path.is_none() {
        skip(&format!("a test that needs {variable}"));
    }
    path
}

fn on_path(name: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH").unwrap();
    let mut paths = env::split_paths(&folders).map(|folder| folder.join(name));
    let path = paths.find(|path| path.is_file());
    if path.is_none() {
        skip(&format!("a test that needs {name}"));
    }
    path
}

const REQUIRED_HELPERS: &[(&str, &str)] = &[
    (
        "required.js",
        "const { add } = require('./lib');\nconst { factor } = require('./settings.json');\n\
         const one = require('./one.cjs');\nconst twice = (n) => add(n, n) * one() * factor;",
    ),
    ("lib/index.js", "module.exports = require('./sum');"),
    ("lib/sum.js", "const one = require('../one');\nexports.add = (a, b) => a + b * one();"),
    (
        "one.cjs",
        "if (require.main === module) throw new Error('not the main module');\n\
         module.exports = () => new MinPriorityQueue().enqueue('a', 1).front().priority;",
    ),
    ("settings.json", r#"{ "factor": 1 }"#),
];

const IMPORTED_HELPERS: &[(&str, &str)] = &[
    (
        "imported.mjs",
        "import add, { ONE as one, left, TWO, parts } from './all';\n\
         import * as even from './even.js';\nimport plain from './plain.cjs';\n\
         import settings from './settings.json' with { type: 'json' };\n\
         export const twice = (n) =>\n\
         even.isEven(TWO) && add(n, n) * one * left * parts.right * plain() * settings.factor;",
    ),
    (
        "all.js",
        "export * from './parts.mjs';\nexport * as parts from './parts.mjs';\n\
         export { default } from './add';",
    ),
    (
        "parts.mjs",
        "export const ONE = Math.max(0, 1), TWO = 2\nexport const { left, r: right } = { left: 1, r: 1 }",
    ),
    (
        "add.js",
        "import { total, reset, increase } from './total.js';\n\
         export default function add(a, b) { reset(); increase(a); increase(b); return total; }",
    ),
    (
        "total.js",
        "let sum = 0;\nexport { sum as total };\nexport const reset = () => { sum = 0; };\n\
         export function increase(by) { sum += by; }",
    ),
    (
        "even.js",
        "import { isOdd } from './odd.js';\nexport const isEven = (n) => n === 0 || isOdd(n - 1);",
    ),
    (
        "odd.js",
        "import { isEven } from './even.js';\nexport const isOdd = (n) => n > 0 && isEven(n - 1);",
    ),
    ("plain.cjs", "module.exports = () => 1;"),
    ("settings.json", r#"{ "factor": 1 }"#),
];

/// These use no more of TypeScript than can be stripped.
const TYPED_HELPERS: &[(&str, &str)] = &[
    (
        "typed.ts",
        "import add, { type Pair } from './lib';\nimport { one } from './one.js';\n\
         import { Count } from './types';\nimport { plain } from './plain';\n\
         import { MinPriorityQueue } from '@datastructures-js/priority-queue';\n\
         function twice(n: Count): number {\n\
         const pair: Pair = [n, new MinPriorityQueue().enqueue(n).front().element];\n\
         return add(pair) * one * plain;\n}",
    ),
    (
        "lib/index.ts",
        "import { one } from '../one.ts';\nexport type Pair = [number, number];\n\
         export default ([a, b]: Pair): number => a + b * one;",
    ),
    ("one.ts", "export const one: number = 1;"),
    ("one.js", "throw new Error('a stale translation');"),
    ("plain.js", "exports.plain = 1;"),
    ("types.d.ts", "export type Count = number;"),
];

#[test]
fn javascript_helper_files_can_be_required_or_imported() {
    if !have("javascript") {
        return;
    }
    Setup::new().write(REQUIRED_HELPERS).works("required.js");
    Setup::new().write(IMPORTED_HELPERS).works("imported.mjs");
}

#[test]
fn a_helper_file_may_define_the_nodes_or_use_those_that_are_provided() {
    if !have("javascript") {
        return;
    }
    let search = "const parentOf = (root, child) => !root || has(root, child) ? root : \
        parentOf(root.left, child) ?? parentOf(root.right, child);";
    let own_class = "class TreeNode { val = 0; has = (a) => [this.left, this.right].includes(a); }";
    let imports = "import { TreeNode } from './trees.mjs';\nconst has = (a, b) => a.has(b);";
    let setup = Setup::new();
    setup.write(&[
        ("trees.mjs", &format!("export {own_class}")),
        ("defined.mjs", &format!("{imports}\n{search}")),
        (
            "kin.js",
            "exports.has = (a, b) => a instanceof TreeNode && [a.left, a.right].includes(b);",
        ),
        ("provided.js", &format!("const {{ has }} = require('./kin');\n{search}")),
    ]);
    setup.answers("defined.mjs", "a right child", "1");
    setup.answers("provided.js", "a right child", "1");
}

#[test]
fn a_fault_in_a_javascript_helper_file_has_its_place() {
    if !have("javascript") {
        return;
    }
    let setup = Setup::new();
    setup.write(&[("a.js", "const { add } = require('./lib/sum');\nconst twice = (n) => add(n);")]);
    setup.write(&[("lib/sum.js", "\nexport const add = (n) => n.a.b;")]);
    setup.test("a.js").exits(1).says("runtime error").says("lib/sum.js:2:").says("a.js:2:");
    setup.write(&[("lib/sum.js", "\n\nexports.add = (n) => n * * 2;")]);
    setup.test("a.js").exits(1).says("compile error").says("lib/sum.js:3:");
    setup.write(&[("lib/sum.js", "exports.add = (n) => n * 2;"), ("unrelated.js", "((")]);
    setup.test("a.js").exits(0);
}

#[test]
fn a_helper_file_may_have_a_name_that_the_driver_uses() {
    if !have("javascript") {
        return;
    }
    let solution = "const twice = (n) => n * require('./task.json') * require('./main.cjs');";
    let setup = Setup::new();
    setup.write(&[("a.js", solution), ("task.json", "2"), ("main.cjs", "module.exports = 1;")]);
    setup.test("a.js").exits(0);
}

#[test]
fn another_solution_is_no_helper_file() {
    if !have("javascript") {
        return;
    }
    let setup = Setup::new();
    setup.write(&[
        ("a.js", "const other = require('./b');\nconst twice = (n) => other.twice(n);"),
        ("b.js", "function twice(n) { return n * 2; }\nmodule.exports = { twice };"),
    ]);
    setup.test("a.js").exits(1).says("Cannot load \"./b\"").never_says("npm install");
}

#[test]
fn a_plugin_file_keeps_the_helper_files_that_it_uses() {
    if !have("javascript") {
        return;
    }
    let solution = "import { add } from './sum'\nimport { check } from './harness'\n\
        // @lc code=start\nconst twice = (n) => add(n, n)\n// @lc code=end\ncheck(twice)\n";
    let setup = Setup::new();
    setup.write(&[
        ("a.js", solution),
        ("sum.js", "export const add = (a, b) => a + b;"),
        ("harness.js", "process.exit(1);"),
    ]);
    setup.works("a.js");
}

/// What must hold whichever tool translates.
fn check_translator(setup: &Setup) {
    setup.write(TYPED_HELPERS).works("typed.ts");
    setup.write(&[("alone.ts", "const twice = (n: number): number => n * 2;")]).works("alone.ts");
    setup.folder.copy(&fixture("languages/typescript/node_by_value.ts"), "nodes.ts");
    setup.answers("nodes.ts", "a right child", "1");
    let types_first = "interface Unused {\n  a: number;\n}\n";
    let crashes = format!("{types_first}export default (pair: any) => pair.a.b;");
    setup.write(&[("lib/index.ts", &crashes)]);
    setup.test("typed.ts").exits(1).says("runtime error").says("lib/index.ts:4:");
    setup.write(&[("lib/index.ts", &format!("{types_first}export default 1 * * 2;"))]);
    setup.test("typed.ts").exits(1).says("compile error").says("lib/index.ts:4");
}

const WITH_ENUM: (&str, &str) =
    ("enum.ts", "\nenum Factor { Two = 2 }\nconst twice = (n: number) => n * Factor.Two;");

fn check_named_translator(variable: &'static str, program: Option<PathBuf>) {
    let Some(program) = program else { return };
    let setup = Setup::new().with(variable, program);
    check_translator(&setup);
    setup.write(&[WITH_ENUM]).works("enum.ts");
}

#[test]
fn esbuild_translates() {
    check_named_translator("GRIDJUDGE_ESBUILD", on_path("esbuild"));
}

#[test]
fn the_esbuild_of_debian_12_translates() {
    check_named_translator("GRIDJUDGE_ESBUILD", extra_tool("GRIDJUDGE_TEST_OLD_ESBUILD"));
}

#[test]
fn tsc_translates() {
    check_named_translator("GRIDJUDGE_TSC", on_path("tsc"));
}

#[test]
fn the_native_tsc_translates() {
    check_named_translator("GRIDJUDGE_TSC", extra_tool("GRIDJUDGE_TEST_TSC_7"));
}

#[test]
fn node_22_translates_alone() {
    let Some(node) = extra_tool("GRIDJUDGE_TEST_NODE_22") else { return };
    let setup = Setup::new().with_only(&node);
    // A tool that is not needed may be broken.
    setup.write_script("bin/esbuild", "exit 1");
    check_translator(&setup);
    setup.write(&[WITH_ENUM]).works("enum.ts");
}

#[test]
fn node_26_strips_types_and_leaves_the_rest_to_esbuild() {
    let Some(node) = extra_tool("GRIDJUDGE_TEST_NODE_26") else { return };
    let setup = Setup::new().with_only(&node);
    check_translator(&setup);
    setup.write(IMPORTED_HELPERS).works("imported.mjs");
    let refused = setup.write(&[WITH_ENUM]).test("enum.ts");
    refused.exits(2).says("enum.ts:2").says("npm install -g esbuild").never_says("compile error");

    let Some(esbuild) = on_path("esbuild") else { return };
    symlink(esbuild, setup.folder.path("bin/esbuild")).unwrap();
    setup.works("enum.ts");
}

#[test]
fn a_translator_is_found_behind_shims() {
    for (name, variable) in [("esbuild", "GRIDJUDGE_ESBUILD"), ("tsc", "GRIDJUDGE_TSC")] {
        let Some(real) = on_path(name) else { return };
        let setup = Setup::new();
        // One shim hands its process over, and the other waits for a child.
        let inner = setup.write_script("inner", &format!("exec '{}' \"$@\"", real.display()));
        let outer = format!("'{}' \"$@\"\nexit $?", inner.display());
        let outer = setup.write_script(&format!("shims/{name}"), &outer);
        setup.with(variable, outer).write(&[WITH_ENUM]).works("enum.ts");
    }
}

#[test]
fn a_broken_translator_is_a_judge_error_that_names_it() {
    if !have("javascript") {
        return;
    }
    let check = |setup: &Setup, words: &str| {
        let run = setup.write(&[WITH_ENUM]).test("enum.ts");
        run.exits(2).says(words).never_says("compile error");
    };
    for (name, variable) in [("esbuild", "GRIDJUDGE_ESBUILD"), ("tsc", "GRIDJUDGE_TSC")] {
        let setup = Setup::new();
        let shim = setup.write_script(name, "echo no version is set >&2; exit 126");
        check(&setup.with(variable, shim), &format!("{name} does not work: no version is set"));
    }

    let setup = Setup::new();
    setup.write(&[
        ("typescript/package.json", r#"{ "name": "typescript", "version": "5.0.0" }"#),
        ("typescript/lib/typescript.js", "this file is damaged"),
    ]);
    let tsc = setup.write_script("typescript/bin/tsc", "");
    check(&setup.with("GRIDJUDGE_TSC", tsc), "typescript.js cannot translate TypeScript");
}

/// The judge sets this variable when it times a call without its prints. `debug` passes it on.
#[test]
fn a_muted_driver_formats_nothing() {
    if !have("javascript") {
        return;
    }
    let solution = "const loud = { toString() { throw new Error('formatted'); } };\n\
        const twice = (n) => { console.log('%s', loud); return n * 2; };";
    let setup = Setup::new().with("GRIDJUDGE_MUTED", "1");
    setup.write(&[("a.js", solution)]).run(&["debug", "a.js", "--case", "seven"]).exits(0);
}

#[test]
fn the_priority_queues_behave_as_the_packages_do() {
    let packages = repository().join(".ci/node_modules");
    if !packages.join("priority-queue-5").exists() {
        return skip("the comparison of priority queues, which needs `npm ci --prefix .ci`");
    }
    let mut node = Command::new("node");
    node.arg(fixture("node/compare_queues.cjs")).env("NODE_PATH", packages);
    Run::of(node.arg(repository().join("src/language/node/driver/queues.cjs"))).exits(0);
}

#[test]
fn an_exported_program_has_the_same_priority_queues() {
    if !have("javascript") {
        return;
    }
    let setup = Setup::new().with("NODE_PATH", "");
    for file in ["queues_of_version_5.js", "queues_of_version_6.js"] {
        setup.folder.copy(&fixture(&format!("languages/javascript/{file}")), file);
        setup.works(file);
    }
}
