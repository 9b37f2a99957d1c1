//! Building a program. A build is described as data, and that data is its key in the cache, so no
//! change of source, driver, flag or compiler can meet a stale build.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::cache::{self, Built};
use super::{Autopsy, GENEROUS_STACK_MB, Language, Launch, SOURCE_STEM, Source, Toolchain};
use crate::browser::Site;
use crate::diagnostic::{Diagnostic, OrFail, Result, text};
use crate::sandbox::{Invocation, Policy, Process, Role};
use crate::value::Interface;

/// How long one step of a build may take.
const PATIENCE: Duration = Duration::from_secs(180);
/// The most characters that are kept of a compiler's or a runtime's words.
const MOST_MESSAGE: usize = 8000;

/// Why there is no program.
#[derive(Debug)]
pub enum Unbuilt {
    /// The source is at fault; these are the compiler's words, or ours.
    Rejected(String),
    Error(Diagnostic),
}

impl From<Diagnostic> for Unbuilt {
    fn from(error: Diagnostic) -> Self {
        Self::Error(error)
    }
}

/// What a language is asked to build.
pub struct Job<'a> {
    pub source: &'a Source,
    pub interface: &'a Interface,
    /// Set for a build that is to be debugged: where the user's file is. Such a build is not
    /// optimised, and its debug information points there.
    pub debugged: Option<&'a str>,
    pub(super) contained: bool,
}

/// How to make one folder of the cache.
#[derive(Debug, Default)]
pub struct Recipe {
    /// Written first, by their paths within the folder.
    pub files: Vec<(String, String)>,
    /// Run in the folder, in order. The folder moves afterwards, so they must use relative paths.
    pub steps: Vec<Invocation>,
    /// What the steps may read besides the toolchain, such as other builds.
    pub readable: Vec<PathBuf>,
    /// Products that are to be run. A contained linker cannot mark them so itself.
    pub executables: Vec<&'static str>,
}

/// What a language hands back.
pub struct Runnable {
    /// The builds that a worker reads.
    pub builds: Vec<Built>,
    /// What else it reads.
    pub readable: Vec<PathBuf>,
    pub invocation: Box<dyn Fn(Launch) -> Invocation + Send + Sync>,
}

impl Job<'_> {
    pub fn toolchain(&self) -> Result<Arc<Toolchain>> {
        Toolchain::of(self.source.language)
    }

    /// What the user's file is called in a build.
    pub fn file_name(&self) -> String {
        build_name(self.source.language)
    }

    /// The rejection of a file that lacks the function `name`, as this language spells it.
    pub fn no_entry(&self, name: &str) -> Unbuilt {
        let signatures: Vec<String> = self.interface.functions().map(ToString::to_string).collect();
        Unbuilt::Rejected(format!(
            "{} does not define `{name}`. The problem asks for:\n{}",
            self.file_name(),
            signatures.join("\n")
        ))
    }

    /// Follows a recipe, unless the cache has its result. A step that fails rejects the source, with
    /// all that it printed.
    pub fn make(&self, recipe: &Recipe) -> std::result::Result<Built, Unbuilt> {
        let toolchain = self.toolchain()?;
        let steps = serde_json::to_string(&(&recipe.steps, &recipe.executables, self.contained))
            .cannot("describe a build")?;
        let identity = toolchain.identity();
        let files = recipe.files.iter().flat_map(|(name, text)| [name, text]);
        let key = cache::digest([&identity, &steps].into_iter().chain(files));
        cache::obtain(&key, |folder| {
            for (name, text) in &recipe.files {
                let path = folder.join(name);
                fs::create_dir_all(path.parent().unwrap_or(folder))
                    .and_then(|()| fs::write(&path, text))
                    .cannot_at("write", &path)?;
            }
            let policy = Policy {
                readable: [&toolchain.readable[..], &toolchain.programs, &recipe.readable].concat(),
                writable: vec![folder.to_owned()],
                folder: Some(folder.to_owned()),
                ..Policy::new(Role::Compiler, self.contained)
            };
            let outcome = recipe.steps.iter().try_for_each(|step| run_step(step, &policy, folder));
            outcome.map_err(|unbuilt| match (unbuilt, self.debugged) {
                (Unbuilt::Rejected(words), Some(path)) => {
                    Unbuilt::Rejected(words.replace(path, &self.file_name()))
                }
                (unbuilt, _) => unbuilt,
            })?;
            for path in recipe.executables.iter().map(|name| folder.join(name)) {
                fs::set_permissions(&path, fs::Permissions::from_mode(0o755))
                    .cannot_at("prepare", &path)?;
            }
            Ok(())
        })
    }
}

fn run_step(step: &Invocation, policy: &Policy, folder: &Path) -> std::result::Result<(), Unbuilt> {
    let finished = Process::run(step.clone(), policy.clone(), PATIENCE)?;
    if finished.succeeded() {
        return Ok(());
    }
    let words = (finished.stdout + &finished.stderr).replace(&format!("{}/", folder.display()), "");
    if words.contains("No space left on device") {
        return Err(
            Diagnostic::new(format!("the disk that holds {} is full", folder.display())).into()
        );
    }
    Err(Unbuilt::Rejected(match finished.exit {
        Some(_) if !words.trim().is_empty() => words,
        Some(exit) => format!("The compiler {exit}."),
        None => format!("The compiler was stopped after {} seconds.", PATIENCE.as_secs()),
    }))
}

pub(super) fn build_name(language: &dyn Language) -> String {
    format!("{SOURCE_STEM}.{}", language.facts().extensions[0])
}

/// Something that workers can be started from.
pub struct Program {
    /// What reports call it.
    pub name: String,
    /// `None` for a `--command` or a page, which have no driver.
    pub language: Option<&'static dyn Language>,
    pub site: Option<Arc<Site>>,
    pub(super) runnable: Runnable,
    pub(super) policy: Policy,
}

impl Program {
    pub fn build(
        source: &Source,
        interface: &Interface,
        contained: bool,
    ) -> std::result::Result<Self, Unbuilt> {
        Self::of_job(&Job { source, interface, debugged: None, contained })
    }

    pub(super) fn of_job(job: &Job<'_>) -> std::result::Result<Self, Unbuilt> {
        let (source, language, contained) = (job.source, job.source.language, job.contained);
        let runnable = language.build(job).map_err(|unbuilt| match unbuilt {
            Unbuilt::Rejected(words) => Unbuilt::Rejected(tidy(&words, language, &source.name)),
            Unbuilt::Error(error) => Unbuilt::Error(error),
        })?;
        let mut policy = Policy::new(Role::Worker, contained);
        policy.readable.extend(runnable.builds.iter().map(|built| built.path().to_owned()));
        policy.readable.extend_from_slice(&runnable.readable);
        Ok(Self {
            name: source.name.clone(),
            language: Some(language),
            site: None,
            runnable,
            policy,
        })
    }

    pub fn start(&self, launch: Launch) -> Result<Process> {
        let mut invocation = (self.runnable.invocation)(launch);
        if launch.generous_stack {
            invocation = invocation.env("GRIDJUDGE_STACK_MB", GENEROUS_STACK_MB.to_string());
        }
        Process::start(invocation, self.policy.clone())
    }

    pub fn autopsy(&self, output: &str) -> Option<Autopsy> {
        let language = self.language?;
        let autopsy = language.autopsy(output)?;
        Some(Autopsy { message: language.symbolise(autopsy.message, self), ..autopsy })
    }

    /// A runtime's words with the user's own file name in them, and no path into the cache.
    pub fn tidy(&self, words: &str) -> String {
        let folders =
            self.runnable.builds.iter().map(|built| format!("{}/", built.path().display()));
        let words = folders.fold(words.to_owned(), |words, folder| words.replace(&folder, ""));
        match self.language {
            Some(language) => tidy(&words, language, &self.name),
            None => text::head(words.trim_end(), MOST_MESSAGE),
        }
    }
}

pub(super) fn tidy(words: &str, language: &dyn Language, name: &str) -> String {
    let ours = build_name(language);
    text::head(
        words.replace(&format!("./{ours}"), &ours).replace(&ours, name).trim_end(),
        MOST_MESSAGE,
    )
}
