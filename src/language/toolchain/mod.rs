//! Finding a language's tools. Shims are slow, so what they stand for is asked once and cached.

mod shims;

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use serde::{Deserialize, Serialize};

use super::{Language, cache};
use crate::diagnostic::{Diagnostic, Result};
use crate::sandbox::{Invocation, ask, program_override, which};
pub use shims::Selectors;
use shims::stamp;

/// A program that a language needs.
pub struct Tool {
    /// The variable that overrides the search.
    pub variable: &'static str,
    /// What to look for on PATH, the best first.
    pub names: &'static [&'static str],
    pub optional: bool,
}

impl Tool {
    /// What the user would type to run it.
    pub fn command(&self) -> String {
        if let Some(chosen) = program_override(self.variable) {
            return chosen.display().to_string();
        }
        let installed = self.names.iter().copied().find(|name| which(name).is_some());
        installed.unwrap_or(self.names[0]).to_owned()
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Toolchain {
    /// For people, and part of every build's key.
    pub version: String,
    /// The real programs behind any shims: first those of the tools, in their order.
    pub programs: Vec<PathBuf>,
    /// The files and folders that its programs and their products need to read.
    pub readable: Vec<PathBuf>,
    /// Anything else that the language wants to remember.
    pub notes: BTreeMap<String, String>,
}

type Slot = Arc<OnceLock<Result<Arc<Toolchain>>>>;

/// The toolchains that this process has looked for, by the names of their languages.
static KNOWN: LazyLock<Mutex<HashMap<&str, Slot>>> = LazyLock::new(Mutex::default);

impl Toolchain {
    /// The toolchain of `language` on this machine.
    pub fn of(language: &'static dyn Language) -> Result<Arc<Self>> {
        let slot = KNOWN
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(language.facts().name)
            .or_default()
            .clone();
        slot.get_or_init(|| locate(language).map(Arc::new)).clone()
    }

    /// Has each toolchain looked for again when it is next needed.
    pub(super) fn forget_all() {
        KNOWN.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }

    /// Changes whenever one of the programs does.
    pub(super) fn identity(&self) -> String {
        let mut identity = self.version.clone();
        identity += self.note(SHIM_SAYS);
        identity.extend(self.programs.iter().map(|program| stamp(program)));
        identity
    }

    /// The note called `name`. It is empty if there is no such note.
    pub(super) fn note(&self, name: &str) -> &str {
        self.notes.get(name).map_or("", String::as_str)
    }

    pub(super) fn set_note(&mut self, name: &str, value: impl Into<String>) {
        self.notes.insert(name.to_owned(), value.into());
    }
}

/// The note that holds what a shim says of its version, for a shim that is asked on every run.
const SHIM_SAYS: &str = "shim says";

/// What is kept of a toolchain between runs.
#[derive(Serialize, Deserialize)]
struct Record {
    identity: String,
    toolchain: Toolchain,
}

fn locate(language: &dyn Language) -> Result<Toolchain> {
    let facts = language.facts();
    let found: Vec<PathBuf> =
        facts.tools.iter().map(|tool| find(tool, language)).collect::<Result<_>>()?;
    let Some(root) = cache::root() else { return probe(language, &found) };
    let name = format!("{}-{}.json", facts.name, shims::selection_digest(&found));
    let path = root.join("toolchains").join(name);
    if let Some(toolchain) = recall(&path, language, &found[0]) {
        return Ok(toolchain);
    }
    let toolchain = probe(language, &found)?;
    let record = Record { identity: toolchain.identity(), toolchain };
    if let Ok(json) = serde_json::to_vec(&record) {
        cache::write_record(&path, &json);
    }
    Ok(record.toolchain)
}

/// Asks the tools in `found` what they are.
fn probe(language: &dyn Language, found: &[PathBuf]) -> Result<Toolchain> {
    let mut toolchain = language.probe(found).map_err(|mut error| {
        error.help.get_or_insert_with(|| language.facts().install.to_owned());
        error
    })?;
    let shim = &found[0];
    if shims::must_be_asked(shim, &toolchain.programs[0])
        && let Some(version) = ask_version(language, shim)
    {
        toolchain.set_note(SHIM_SAYS, version);
    }
    Ok(toolchain)
}

/// The toolchain in the record at `path`, unless its programs or the `shim`'s answer have changed.
fn recall(path: &Path, language: &dyn Language, shim: &Path) -> Option<Toolchain> {
    let Record { identity, toolchain } = serde_json::from_slice(&fs::read(path).ok()?).ok()?;
    if identity != toolchain.identity() {
        return None;
    }
    if let Some(recorded) = toolchain.notes.get(SHIM_SAYS)
        && ask_version(language, shim).as_ref() != Some(recorded)
    {
        return None;
    }
    Some(toolchain)
}

fn ask_version(language: &dyn Language, shim: &Path) -> Option<String> {
    ask(Invocation::new(shim).arg(language.version_argument())).ok()
}

/// The path of a tool; an empty one for an optional tool that is missing.
fn find(tool: &Tool, language: &dyn Language) -> Result<PathBuf> {
    let Tool { variable, names, optional } = tool;
    if let Some(chosen) = program_override(variable) {
        let message = format!("{variable} is `{}`, which is not a program", chosen.display());
        return which(&chosen)
            .ok_or_else(|| Diagnostic::new(message).help("correct it or unset it"));
    }
    if let Some(path) = names.iter().find_map(which) {
        return Ok(path);
    }
    if *optional {
        return Ok(PathBuf::new());
    }
    let facts = language.facts();
    let message = format!("{} needs {}, which is not on PATH", facts.title, names.join(" or "));
    Err(Diagnostic::new(message).help(format!("{}; or set {variable} to its path", facts.install)))
}

/// The folders that a program installed as `PREFIX/bin/NAME` keeps its own files in. The prefix as
/// a whole would be too much: `/usr` holds `/usr/src`, and with it many a container's workspace.
pub fn installation(program: &Path) -> Vec<PathBuf> {
    let real = program.canonicalize().unwrap_or(program.to_owned());
    let Some(prefix) =
        real.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent)
    else {
        return vec![real];
    };
    let folders = ["bin", "lib", "lib64", "libexec", "include"].map(|name| prefix.join(name));
    folders.into_iter().filter(|folder| folder.is_dir()).collect()
}
