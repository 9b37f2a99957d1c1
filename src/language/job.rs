//! What a language is asked to build, and how it gets builds. A recipe is its own key in the cache,
//! so no change of source, driver, flag or compiler can meet a stale build.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::cache::{self, Built};
use super::helpers::{Helpers, folder_of};
use super::markers::{keep_only, marked_bytes};
use super::recipe::Recipe;
use super::syntax::Code;
use super::{BuildError, Language, Launch, SOURCE_STEM, Source, Toolchain};
use crate::diagnostic::{OrFail, Result};
use crate::sandbox::{Invocation, Policy, Role};
use crate::value::{Function, Interface};

/// How long one step of a build usually may take.
pub const TIMEOUT: Duration = Duration::from_secs(180);

/// What a language is asked to build.
pub struct Job<'a> {
    /// The part of the user's file that is judged, with every line in its place.
    pub source: Source,
    /// The files beside it that it imports.
    pub helpers: Helpers,
    pub interface: &'a Interface,
    /// Set for a build that is to be debugged: where the user's file is. Such a build is not
    /// optimised, and its debug information points there.
    pub debugged: Option<&'a str>,
    /// Set for a build in which the compiler fills unset variables with zeroes. It matters only in a
    /// language that lets a variable start without a value.
    pub(super) zeroed: bool,
    /// Set for a program that holds many edits behind switches. Such a build is not optimised, and
    /// its compiler reports every error, each on one line.
    pub(super) switched: bool,
    /// How long one step may take.
    pub(super) timeout: Duration,
    pub(super) contained: bool,
}

/// What a language hands back.
pub struct Runnable {
    /// The builds that a worker reads.
    pub builds: Vec<Built>,
    /// What else it reads.
    pub readable: Vec<PathBuf>,
    pub invocation: Box<dyn Fn(Launch) -> Invocation + Send + Sync>,
}

impl Runnable {
    /// One that needs no build, and is started alike every time.
    pub fn fixed(invocation: Invocation) -> Self {
        let invocation = Box::new(move |_| invocation.clone());
        Self { builds: Vec::new(), readable: Vec::new(), invocation }
    }
}

impl<'a> Job<'a> {
    pub(super) fn new(source: &Source, interface: &'a Interface, contained: bool) -> Self {
        let text = marked_text(source).unwrap_or_else(|| source.text.clone());
        let source = Source { text, ..source.clone() };
        let helpers = Helpers::of(&source, interface);
        Self {
            source,
            helpers,
            interface,
            debugged: None,
            zeroed: false,
            switched: false,
            timeout: TIMEOUT,
            contained,
        }
    }

    /// The solution and then its helper files as the files of a recipe, in `folder` within the
    /// build. The folder's name ends with a slash, or is empty.
    pub fn files_in(&self, folder: &str) -> Vec<(String, String)> {
        let mut files = vec![(format!("{folder}{}", self.file_name()), self.source.text.clone())];
        for helper in &self.helpers.files {
            files.push((format!("{folder}{}", helper.path), helper.text.clone()));
        }
        files
    }

    /// The code of the solution, and then that of each helper file.
    pub fn parsed_files(&self) -> Vec<Code<'_>> {
        self.texts().map(|text| Code::new(text, self.source.grammar())).collect()
    }

    /// The text of the solution, and then that of each helper file.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let helpers = self.helpers.files.iter().map(|helper| helper.text.as_str());
        std::iter::once(self.source.text.as_str()).chain(helpers)
    }

    pub fn toolchain(&self) -> Result<Arc<Toolchain>> {
        Toolchain::of(self.source.language)
    }

    /// What the user's file is called in a build.
    pub fn file_name(&self) -> String {
        build_name(self.source.language)
    }

    /// The rejection of a file that lacks the function `name`, as this language spells it.
    pub fn no_entry(&self, name: &str) -> BuildError {
        BuildError::NoEntry(self.absence(name))
    }

    /// The words of [`Job::no_entry`].
    pub fn absence(&self, name: &str) -> String {
        let signatures: Vec<String> = self.interface.functions().map(ToString::to_string).collect();
        let file = self.file_name();
        let wanted = signatures.join("\n");
        format!("{file} does not define `{name}`. The problem asks for:\n{wanted}")
    }

    /// The words for a file whose function is there, with other types than the problem's.
    pub fn misfit(&self, function: &Function) -> String {
        format!("The types in {} do not fit {function}", self.file_name())
    }

    /// Follows a recipe, unless the cache has its result. A step that fails rejects the source,
    /// with all that it printed.
    pub fn make(&self, recipe: &Recipe) -> Result<Built, BuildError> {
        self.make_as(&self.key_of(recipe)?, recipe)
    }

    /// The result of a recipe, if the cache has it.
    pub fn find(&self, recipe: &Recipe) -> Result<Option<Built>> {
        Ok(cache::find(&self.key_of(recipe)?))
    }

    /// What the result of a recipe is called in the cache.
    pub fn key_of(&self, recipe: &Recipe) -> Result<String> {
        let toolchain = self.toolchain()?;
        let steps = serde_json::to_string(&(&recipe.steps, &recipe.executables, self.contained))
            .cannot("describe a build")?;
        let identity = toolchain.identity();
        let files = recipe.files.iter().flat_map(|(name, text)| [name, text]);
        Ok(cache::digest([&identity, &steps].into_iter().chain(files)))
    }

    /// Like [`Job::make`], for a recipe that has the same result as the one with this `key`.
    pub fn make_as(&self, key: &str, recipe: &Recipe) -> Result<Built, BuildError> {
        let built = cache::obtain(key, |folder| {
            recipe.follow(folder, self.compiler_policy(&recipe.readable)?, self.timeout)
        });
        // A build for debugging has the user's own path in its errors, and others have our name.
        let Some(path) = self.debugged else { return built };
        built.map_err(|error| error.reworded(|words| words.replace(path, &self.file_name())))
    }

    /// What a compiler may do that also reads `readable`, apart from changing its folder.
    pub(super) fn compiler_policy(&self, readable: &[PathBuf]) -> Result<Policy> {
        let toolchain = self.toolchain()?;
        Ok(Policy {
            readable: [&toolchain.readable[..], &toolchain.programs, readable].concat(),
            ..Policy::new(Role::Compiler, self.contained)
        })
    }
}

/// What the user's file is called in a build.
pub(super) fn build_name(language: &dyn Language) -> String {
    format!("{SOURCE_STEM}.{}", language.facts().extensions[0])
}

impl Source {
    /// What the file is called in a build.
    pub fn build_name(&self) -> String {
        build_name(self.language)
    }

    /// The files beside this one that it gets when it is built for `interface`, and those that it
    /// asks for in vain.
    pub fn helpers(&self, interface: &Interface) -> Helpers {
        Job::new(self, interface, true).helpers
    }
}

/// The part of `source` that a plugin has marked and the imports that it needs, each on its own line
/// as before. It is `None` for a file that has no markers.
fn marked_text(source: &Source) -> Option<String> {
    let marked = marked_bytes(&source.text)?;
    let folder = source.path.as_deref().map(folder_of);
    let mut kept = source.language.needed_imports(&source.parse(), marked.clone(), folder);
    kept.push(marked);
    Some(keep_only(&source.text, kept))
}
