//! What an exported program needs in place of the driver: LeetCode's libraries, and a way to load
//! its helper files.

use std::fmt::Write;
use std::ops::Range;
use std::path::Path;

use serde_json::json;

use super::imports::{self, DECLARATIONS_ENDING, Import};
use super::libraries::{LODASH, PRIORITY_QUEUE, PROVIDED};
use super::types::{BUILDERS, NOTATION};
use super::{Node, glue, nodes, queues};
use crate::language::export::{fresh, indented};
use crate::language::job::Job;
use crate::language::syntax::{Code, Token};

/// The parts of an exported program that are not the user's own.
#[derive(Default)]
pub struct Prelude {
    /// The lines that go above the user's code.
    pub above: String,
    /// The functions that those lines call. They go last, where they are out of the reader's way.
    pub below: String,
    /// The statements that `main` starts with.
    pub opening: String,
    /// Changes to the user's imports, in order.
    pub edits: Vec<(Range<usize>, String)>,
}

/// How the program is written, and how it is run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Script,
    /// An ES module that Node runs as such, so that it has no `require`.
    Module,
    /// An ES module that is translated into a script before it runs.
    TranslatedModule,
}

impl Prelude {
    pub fn of(language: &Node, job: &Job<'_>, code: &Code<'_>, form: Form) -> Self {
        let helpers = job.parsed_files().split_off(1);
        let mut prelude = Self::default();

        prelude.define_nodes(language, job, code, &helpers);
        // The variable that holds the package of priority queues.
        let queues = fresh(code, "priorityQueues");
        let has_queues = helpers.iter().chain([code]).any(uses_queues);
        if has_queues {
            prelude.define_queues(job, code, &queues);
        }
        // The function that loads a helper file.
        let mut require = "require".to_owned();
        if !helpers.is_empty() {
            if form == Form::Module {
                require = prelude.define_require(code);
            }
            prelude.install_hooks(code, &require, has_queues.then_some(&queues));
            prelude.provide_globals(&helpers, &require);
        }
        prelude.load_libraries(code, form, &queues);

        for import in imports::of(code) {
            let helper = import.resolve(language, Path::new(""), |path| glue::is_helper(job, path));
            let loaded = match helper {
                Some(path) if path.to_string_lossy().ends_with(DECLARATIONS_ENDING) => "{}".into(),
                Some(_) => format!("{require}({})", code.word(import.at)),
                None if import.specifier == PRIORITY_QUEUE => queues.clone(),
                None => continue,
            };
            prelude.edits.extend(redirected(code, &import, loaded));
        }
        if !prelude.below.is_empty() && matches!(language, Node::TypeScript) {
            prelude.above.insert_str(0, "// @ts-nocheck\n");
        }
        if !prelude.above.is_empty() {
            prelude.above.push('\n');
        }
        prelude
    }

    /// Defines the classes of nodes that the file lacks, and what builds and writes nodes.
    fn define_nodes(
        &mut self,
        language: &Node,
        job: &Job<'_>,
        code: &Code<'_>,
        helpers: &[Code<'_>],
    ) {
        let classes = nodes::class_names(code, job.interface);
        if classes.is_empty() {
            return;
        }
        for node in job.interface.node_types() {
            let name = nodes::name_in(code, node);
            let class = nodes::definition(language, node, name);
            // A global gives way to the file's own class, however the file comes by that.
            let is_global = !helpers.is_empty() || may_bind(code, name);
            if is_global {
                let _ = writeln!(self.above, "globalThis.{name} = {};", class.trim_end());
            } else {
                self.above += &class;
            }
            for other in [node.class_name(), nodes::class_name(node)] {
                if other != name && helpers.iter().chain([code]).any(|file| file.has(&[other])) {
                    let holder = if is_global { "globalThis." } else { "" };
                    let _ = writeln!(self.above, "globalThis.{other} = {holder}{name};");
                }
            }
        }
        let building = self.embed(code, "buildingModule", include_str!("driver/building.cjs"));
        let notation = self.embed(code, "notationModule", include_str!("driver/notation.cjs"));
        let pairs: Vec<_> = classes.iter().map(|(kind, name)| format!("{kind}: {name}")).collect();
        self.opening = format!(
            "const {BUILDERS} = {building}.buildersFor({{ {} }});\n\
             const {NOTATION} = {notation};\n",
            pairs.join(", ")
        );
    }

    /// Puts the judge's own package of priority queues into the variable `queues`.
    fn define_queues(&mut self, job: &Job<'_>, code: &Code<'_>, queues: &str) {
        let module = self.embed(code, "queueModule", include_str!("driver/queues.cjs"));
        let dialect = json!(queues::dialect(job));
        let _ = writeln!(self.above, "const {queues} = {module}.priorityQueues({dialect});");
    }

    /// Gives an ES module a function like `require`, and returns its name.
    fn define_require(&mut self, code: &Code<'_>) -> String {
        let require = fresh(code, "load");
        let create = fresh(code, "makeRequire");
        let _ =
            writeln!(self.above, "import {{ createRequire as {create} }} from \"node:module\";");
        let _ = writeln!(self.above, "const {require} = {create}(import.meta.url);");
        require
    }

    /// Has `require` load helper files as the driver does, with the package in `queues` if there is
    /// such a variable.
    fn install_hooks(&mut self, code: &Code<'_>, require: &str, queues: Option<&str>) {
        let hooks = self.embed(code, "hookModule", include_str!("tools/hooks.cjs"));
        let converter = self.embed(code, "converter", include_str!("driver/modules.cjs"));
        let packages = match queues {
            Some(queues) => format!("{{ \"{PRIORITY_QUEUE}\": {queues} }}"),
            None => "{}".to_owned(),
        };
        let _ = writeln!(self.above, "{hooks}.installHooks({require}, {converter}, {packages});");
    }

    /// Adds one of our own modules as a function, and returns the expression for its exports.
    fn embed(&mut self, code: &Code<'_>, name: &str, text: &str) -> String {
        let name = fresh(code, name);
        let body = indented(&text.replace("module.exports =", "return"));
        let _ = write!(self.below, "\nfunction {name}() {{\n{body}}}\n");
        format!("{name}()")
    }

    /// Makes globals of the libraries that helper files use without importing them.
    fn provide_globals(&mut self, helpers: &[Code<'_>], require: &str) {
        for (package, names) in PROVIDED {
            for name in names {
                if helpers.iter().any(|helper| uses_as_global(helper, name)) {
                    let member = if package == LODASH { String::new() } else { format!(".{name}") };
                    let _ = writeln!(
                        self.above,
                        "globalThis.{name} = {require}(\"{package}\"){member};"
                    );
                }
            }
        }
    }

    /// Loads the libraries that the solution uses without importing them.
    fn load_libraries(&mut self, code: &Code<'_>, form: Form, queues: &str) {
        for (package, names) in PROVIDED {
            let used: Vec<&str> =
                names.iter().copied().filter(|name| uses_as_global(code, name)).collect();
            if used.is_empty() {
                continue;
            }
            let list = used.join(", ");
            let pattern = if package == LODASH { list } else { format!("{{ {list} }}") };
            let _ = if package == PRIORITY_QUEUE {
                writeln!(self.above, "const {pattern} = {queues};")
            } else if form == Form::Script {
                writeln!(self.above, "const {pattern} = require(\"{package}\");")
            } else {
                writeln!(self.above, "import {pattern} from \"{package}\";")
            };
        }
    }
}

fn uses_queues(code: &Code<'_>) -> bool {
    let packages = PROVIDED.iter().filter(|(package, _)| *package == PRIORITY_QUEUE);
    packages.flat_map(|(_, names)| *names).any(|name| uses_as_global(code, name))
        || imports::of(code).iter().any(|import| import.specifier == PRIORITY_QUEUE)
}

/// Whether the file uses `name`, and neither defines nor imports it.
fn uses_as_global(code: &Code<'_>, name: &str) -> bool {
    let is_used =
        code.has(&["new", name]) || code.has(&["extends", name]) || code.has(&[name, "."]);
    is_used && !may_bind(code, name)
}

/// Whether the file seems to define or import `name`, anywhere.
fn may_bind(code: &Code<'_>, name: &str) -> bool {
    const DECLARING: [&str; 7] = ["class", "function", "const", "let", "var", "import", "as"];
    let is_bound = |run: &[Token<'_>]| {
        let [before, word, after] = [run[0].text, run[1].text, run[2].text];
        let is_destructured =
            name != "_" && matches!(before, "{" | ",") && matches!(after, "," | "}");
        word == name && (is_destructured || DECLARING.contains(&before))
    };
    code.tokens.windows(3).any(is_bound)
}

/// The edit that makes an import take its module from the expression `loaded`.
fn redirected(
    code: &Code<'_>,
    import: &Import<'_>,
    loaded: String,
) -> Option<(Range<usize>, String)> {
    if import.is_require(code) {
        let call = import.at - 2;
        // TypeScript also has `import name = require(…)`.
        if code.word(call.wrapping_sub(3)) == "import" {
            let name = code.word(call - 2);
            return Some((call - 3..import.at + 2, format!("const {name} = {loaded}")));
        }
        return Some((call..import.at + 2, loaded));
    }
    let statement = import.statement(code)?;
    let mut lines = Vec::new();
    let mut at = statement.bindings.start;
    while at < statement.bindings.end {
        match code.word(at) {
            "," => {}
            "*" => {
                at += 2;
                lines.push(format!("const {} = {loaded};", code.word(at)));
            }
            "{" => {
                lines.push(format!(
                    "const {{ {} }} = {loaded};",
                    pattern_items(code, at).join(", ")
                ));
                at = code.partner(at);
            }
            name => lines.push(format!(
                "const {name} = ((all) => (all?.__esModule ? all.default : all))({loaded});"
            )),
        }
        at += 1;
    }
    if lines.is_empty() {
        lines.push(format!("{loaded};"));
    }
    Some((statement.tokens, lines.join("\n")))
}

/// The items of the import list that opens at `open`, as those of a destructuring pattern.
fn pattern_items(code: &Code<'_>, open: usize) -> Vec<String> {
    let words: Vec<&str> = (open + 1..code.partner(open)).map(|at| code.word(at)).collect();
    let item = |words: &[&str]| match words {
        [name] => Some((*name).to_owned()),
        [name, "as", alias] => Some(format!("{name}: {alias}")),
        // What remains are types, and the gap after a last comma.
        _ => None,
    };
    words.split(|word| *word == ",").filter_map(item).collect()
}
