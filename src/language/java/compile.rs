//! Running javac on a solution and its helper files.

use std::path::Path;

use super::grammar::GRAMMAR;
use super::packages::Packages;
use super::{glue, header, helpers, tools, versions};
use crate::language::cache::Built;
use crate::language::helpers::{Helper, folder_of};
use crate::language::job::{Job, Recipe};
use crate::language::syntax::Code;
use crate::language::{BuildError, Toolchain};

/// The package of a solution that has helper files. The driver knows it too.
const PACKAGE: &str = "gridjudge_package";
/// The folder of the build in which javac looks for classes that it lacks.
const SOURCE_PATH: &str = "helpers";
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

pub struct Compiler<'a> {
    pub job: &'a Job<'a>,
    pub toolchain: &'a Toolchain,
    /// The driver's build.
    pub driver: &'a Path,
}

impl Compiler<'_> {
    /// The solution's classes.
    pub fn compile(&self) -> Result<Built, BuildError> {
        let job = self.job;
        if job.helpers.files.is_empty() {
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
        self.run(&[self.solution(glue::adapt(&self.job.source.parse()))], 1)
    }

    fn solution(&self, text: String) -> Input<'_> {
        let name = self.job.file_name();
        Input { path: name.clone(), text, shown: name, original: &self.job.source.text }
    }

    /// The solution, and then its helper files.
    fn inputs_in_package(&self) -> Vec<Input<'_>> {
        let packages = Packages::of(self.job);
        let adapt = |text: &str| {
            let redirected = packages.redirect(text, PACKAGE);
            format!("package {PACKAGE}; {}", glue::adapt(&Code::new(&redirected, &GRAMMAR)))
        };
        let mut inputs = vec![self.solution(adapt(&self.job.source.text))];
        for helper in &self.job.helpers.files {
            let path = format!("{SOURCE_PATH}/{PACKAGE}/{}.java", class_of(helper));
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
        inputs
    }

    /// Compiles the first `count` of the inputs, and those of the rest that javac finds it needs.
    fn run(&self, inputs: &[Input<'_>], count: usize) -> Result<Built, BuildError> {
        let compile = tools::javac(self.toolchain)
            .arg(format!("-J-XX:SharedArchiveFile={}/javac.jsa", self.driver.display()))
            .args(versions::preview_when_compiling(self.toolchain))
            .args(if self.job.switched { &SWITCHED_FLAGS[..] } else { &[] })
            .arg("-cp")
            .arg(self.driver.join("classes"))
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

/// The helper files that went into `built`.
pub fn helpers_used<'a>(job: &'a Job<'_>, built: &Built) -> Vec<&'a Helper> {
    let classes = built.path().join(PACKAGE);
    let is_used = |helper: &&Helper| classes.join(format!("{}.class", class_of(helper))).exists();
    job.helpers.files.iter().filter(is_used).collect()
}

fn class_of(helper: &Helper) -> &str {
    Path::new(&helper.path).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

/// Whether the file imports all the classes of a package of the JDK that is not provided anyway.
fn imports_other_standard_package(code: &Code<'_>) -> bool {
    header::imports(code).iter().any(|import| {
        let is_provided = glue::IMPORTS.contains(&format!(" {};", import.path.join(".")));
        import.is_standard() && import.name() == "*" && !is_provided
    })
}
