//! Running javac on a solution and its helper files.

use std::path::Path;

use super::grammar::GRAMMAR;
use super::nodes::{self, Provided};
use super::packages::Packages;
use super::{glue, header, helpers, tools, versions};
use crate::language::cache::Built;
use crate::language::helpers::{Helper, folder_of};
use crate::language::job::Job;
use crate::language::recipe::Recipe;
use crate::language::spares::compiler::Plan;
use crate::language::syntax::Code;
use crate::language::{BuildError, Toolchain};
use crate::sandbox::Invocation;

/// The package of a solution that has helper files. The driver knows it too.
const PACKAGE: &str = "gridjudge_package";
/// The folder of the build in which javac looks for classes that it lacks.
const SOURCE_PATH: &str = "helpers";
/// What a spare javac compiles while it waits.
const WARM_UP_FILE: &str = "WarmUp.java";
/// For a program with switches: every error, and those of the later passes along with the first.
const SWITCHED_FLAGS: [&str; 3] = ["-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW"];

/// One of the user's files, as javac gets it.
struct Input<'a> {
    /// Its path in the build.
    path: String,
    text: String,
    /// What messages call it.
    shown: String,
    original: &'a str,
}

/// A solution's classes, and what went into them besides its own file.
pub struct Compiled<'a> {
    pub built: Built,
    pub helpers: Vec<&'a Helper>,
    pub provided: Provided,
}

/// Compiles the solution against the build of the `driver`.
///
/// A file beside it such as Node.java may be meant for another problem, or lack a constructor that
/// LeetCode's class has. So the solution is also tried with the provided class in its place.
pub fn solution<'a>(
    job: &'a Job<'a>,
    toolchain: &Toolchain,
    driver: &Path,
) -> Result<Compiled<'a>, BuildError> {
    let compile_with = |mut helpers: Vec<&'a Helper>| {
        let mut provided = Provided::of(job, &helpers);
        let compiler = Compiler { job, toolchain, driver, helpers: &helpers, provided: &provided };
        let built = compiler.compile()?;
        helpers.retain(|helper| has_class(&built, helpers::class_of(helper)));
        provided.classes.retain(|class| has_class(&built, class.name));
        Ok(Compiled { built, helpers, provided })
    };
    let all: Vec<&Helper> = job.helpers.files.iter().collect();
    let (node_files, others): (Vec<&Helper>, Vec<&Helper>) =
        all.iter().partition(|helper| nodes::is_node_file(helper, job.interface));
    if node_files.is_empty() {
        return compile_with(all);
    }
    let have_fields = node_files.iter().all(|file| nodes::has_fields(file, job.interface));
    let [first, second] = if have_fields { [all, others] } else { [others, all] };
    match compile_with(first) {
        // A program with switches is expected to have errors.
        Err(rejection @ BuildError::Rejected(_)) if !job.switched => {
            compile_with(second).map_err(|_| rejection)
        }
        outcome => outcome,
    }
}

/// javac with the options that every solution gets.
fn javac(toolchain: &Toolchain, driver: &Path) -> Invocation {
    tools::javac(toolchain)
        .arg(format!("-J-XX:SharedArchiveFile={}/javac.jsa", driver.display()))
        .args(versions::preview_when_compiling(toolchain))
        .arg("-cp")
        .arg(driver.join("classes"))
}

/// The same javac within driver/SpareCompiler.java.
pub fn spare(toolchain: &Toolchain, driver: &Path) -> Plan {
    let stands_for = javac(toolchain, driver);
    let for_jvm = stands_for.args.iter().filter_map(|flag| flag.strip_prefix("-J"));
    let for_javac = stands_for.args.iter().filter(|flag| !flag.starts_with("-J"));
    let invocation = Invocation::new(&toolchain.programs[0])
        .args(for_jvm)
        .arg("-cp")
        .arg(driver.join("classes"))
        .args(["gridjudge.SpareCompiler", WARM_UP_FILE])
        .args(for_javac);
    let warm_up = format!("{}{}", glue::IMPORTS, include_str!("warm_up.java"));
    let file = (WARM_UP_FILE.to_owned(), warm_up);
    Plan { stands_for, invocation, file, readable: vec![driver.to_owned()] }
}

struct Compiler<'a> {
    job: &'a Job<'a>,
    toolchain: &'a Toolchain,
    /// The driver's build.
    driver: &'a Path,
    helpers: &'a [&'a Helper],
    provided: &'a Provided,
}

impl Compiler<'_> {
    /// The solution's classes.
    fn compile(&self) -> Result<Built, BuildError> {
        let job = self.job;
        if self.helpers.is_empty() {
            return self.compile_alone();
        }
        // A class that was taken for a helper file's may come from a `*` import of the JDK instead.
        if imports_other_standard_package(&job.source.parse())
            && let Ok(built) = self.compile_alone()
        {
            return Ok(built);
        }
        let inputs = self.inputs_in_package();
        match self.run(&inputs, 1) {
            // javac finds a class by its file's name, and so may miss a second class in that file.
            Err(BuildError::Rejected(words)) if words.contains("cannot find symbol") => {
                self.run(&inputs, inputs.len())
            }
            outcome => outcome,
        }
    }

    fn compile_alone(&self) -> Result<Built, BuildError> {
        let mut inputs = vec![self.solution(self.adapt(&self.job.source.text))];
        inputs.extend(self.provided_inputs(SOURCE_PATH, ""));
        self.run(&inputs, 1)
    }

    fn adapt(&self, text: &str) -> String {
        let text = self.provided.without_imports(text, PACKAGE);
        glue::adapt(&Code::new(&text, &GRAMMAR))
    }

    /// The provided classes, as files in `folder` that start with `heading`.
    fn provided_inputs(&self, folder: &str, heading: &str) -> Vec<Input<'_>> {
        let input = |class: &nodes::Class| Input {
            path: format!("{folder}/{}.java", class.name),
            text: format!("{heading}{}{}", glue::IMPORTS, class.definition),
            shown: format!("{}.java", class.name),
            original: class.definition,
        };
        self.provided.classes.iter().map(input).collect()
    }

    fn solution(&self, text: String) -> Input<'_> {
        let name = self.job.file_name();
        Input { path: name.clone(), text, shown: name, original: &self.job.source.text }
    }

    /// The solution, its helper files, and then the provided classes.
    fn inputs_in_package(&self) -> Vec<Input<'_>> {
        let packages = Packages::of(self.job);
        let heading = format!("package {PACKAGE}; ");
        let adapt = |text: &str| heading.clone() + &self.adapt(&packages.redirect(text, PACKAGE));
        let mut inputs = vec![self.solution(adapt(&self.job.source.text))];
        for helper in self.helpers {
            let path = format!("{SOURCE_PATH}/{PACKAGE}/{}.java", helpers::class_of(helper));
            if inputs.iter().all(|input| input.path != path) {
                let text = adapt(&helper.text);
                inputs.push(Input {
                    path,
                    text,
                    shown: helper.path.clone(),
                    original: &helper.text,
                });
            }
        }
        inputs.extend(self.provided_inputs(&format!("{SOURCE_PATH}/{PACKAGE}"), &heading));
        inputs
    }

    /// Compiles the first `count` of the inputs, and those of the rest that javac finds it needs.
    fn run(&self, inputs: &[Input<'_>], count: usize) -> Result<Built, BuildError> {
        let compile = javac(self.toolchain, self.driver)
            .args(if self.job.switched { &SWITCHED_FLAGS[..] } else { &[] })
            .args(["-sourcepath", SOURCE_PATH, "-d", "."])
            .args(inputs[..count].iter().map(|input| &input.path));
        let recipe = Recipe {
            files: inputs.iter().map(|input| (input.path.clone(), input.text.clone())).collect(),
            steps: vec![compile],
            readable: vec![self.driver.to_owned()],
            ..Recipe::default()
        };
        let built = self.job.make(&recipe);
        if self.job.switched {
            return built;
        }
        built.map_err(|build_error| build_error.reworded(|words| self.explain(words, inputs)))
    }

    /// javac's words, in terms of the files as the user wrote them.
    fn explain(&self, words: &str, inputs: &[Input<'_>]) -> String {
        let mut message = words.to_owned();
        for input in inputs {
            message = glue::restore(&message, input.original, &input.text);
            message = message.replace(&input.path, &input.shown);
        }
        message = message.replace(&format!("{PACKAGE}."), "").replace(PACKAGE, "of the solution");
        let files: Vec<_> =
            inputs.iter().map(|input| Code::new(input.original, &GRAMMAR)).collect();
        message += &versions::note(&message, &files, self.toolchain);
        if let Some(path) = &self.job.source.path {
            message += &helpers::note_on_provided_names(&files[0], folder_of(path));
        }
        message
    }
}

/// Whether javac has made the class `name`. It makes only those that the solution needs.
fn has_class(built: &Built, name: &str) -> bool {
    let file = format!("{name}.class");
    built.path().join(&file).exists() || built.path().join(PACKAGE).join(file).exists()
}

/// Whether the file imports all the classes of a package of the JDK that is not provided anyway.
fn imports_other_standard_package(code: &Code<'_>) -> bool {
    header::imports(code).iter().any(|import| {
        let is_provided = glue::IMPORTS.contains(&format!(" {};", import.path.join(".")));
        import.is_standard() && import.name() == "*" && !is_provided
    })
}
