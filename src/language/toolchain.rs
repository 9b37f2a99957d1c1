//! Finding a language's tools. Shims are slow, so what they stand for is asked once and cached.

use std::collections::{BTreeMap, HashMap};
use std::env;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use serde::{Deserialize, Serialize};

use super::{Facts, Language, cache};
use crate::diagnostic::{Diagnostic, Result};
use crate::sandbox::{chosen_by, which};

/// What version managers go by when they choose a toolchain: variables, files in the current folder
/// or above it, and files in the home folder.
const SELECTING_VARIABLES: &[&str] = &[
    "PATH",
    "HOME",
    "PYENV_VERSION",
    "VIRTUAL_ENV",
    "CONDA_PREFIX",
    "RUSTUP_TOOLCHAIN",
    "JAVA_HOME",
    "NODE_PATH",
    "GOROOT",
];
const SELECTING_FILES: &[&str] = &[
    ".python-version",
    "rust-toolchain",
    "rust-toolchain.toml",
    ".nvmrc",
    ".node-version",
    ".java-version",
    ".tool-versions",
    "mise.toml",
];
const SELECTING_HOME_FILES: &[&str] =
    &[".pyenv/version", ".rustup/settings.toml", ".config/mise/config.toml"];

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
        let usual = self.names.iter().find(|name| which(name).is_some()).unwrap_or(&self.names[0]);
        chosen_by(self.variable).map_or((*usual).to_owned(), |name| name.display().to_string())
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

impl Toolchain {
    /// The toolchain of `language` on this machine.
    pub fn of(language: &'static dyn Language) -> Result<Arc<Self>> {
        type Slot = Arc<OnceLock<Result<Arc<Toolchain>>>>;
        static KNOWN: LazyLock<Mutex<HashMap<&str, Slot>>> = LazyLock::new(Mutex::default);
        let slot = KNOWN
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(language.facts().name)
            .or_default()
            .clone();
        slot.get_or_init(|| locate(language).map(Arc::new)).clone()
    }

    /// Changes whenever one of the programs does.
    pub(super) fn identity(&self) -> String {
        self.programs
            .iter()
            .fold(self.version.clone(), |identity, program| identity + &stamp(program))
    }
}

fn locate(language: &dyn Language) -> Result<Toolchain> {
    let facts = language.facts();
    let found: Vec<PathBuf> =
        facts.tools.iter().map(|tool| find(tool, facts)).collect::<Result<_>>()?;
    let record = cache::root().map(|root| {
        root.join("toolchains").join(format!("{}-{}.json", facts.name, circumstances(&found)))
    });
    let remembered = record
        .as_ref()
        .and_then(|path| serde_json::from_slice::<(String, Toolchain)>(&fs::read(path).ok()?).ok());
    if let Some((identity, toolchain)) = remembered
        && identity == toolchain.identity()
    {
        return Ok(toolchain);
    }

    let toolchain = language.probe(&found).map_err(|error| Diagnostic {
        help: error.help.clone().or(Some(facts.install.to_owned())),
        ..error
    })?;
    if let Some((path, json)) =
        record.zip(serde_json::to_vec(&(toolchain.identity(), &toolchain)).ok())
    {
        cache::write_record(&path, &json);
    }
    Ok(toolchain)
}

/// A digest of everything that could make the same shims stand for other programs, or this build
/// of the judge ask them other questions.
fn circumstances(found: &[PathBuf]) -> String {
    let variables = SELECTING_VARIABLES.iter().map(|name| format!("{:?}", env::var_os(name)));
    let (here, home) =
        (env::current_dir().unwrap_or_default(), env::home_dir().unwrap_or_default());
    let nearby =
        here.ancestors().flat_map(|folder| SELECTING_FILES.iter().map(|name| folder.join(name)));
    let files = nearby.chain(SELECTING_HOME_FILES.iter().map(|name| home.join(name)));
    let programs = found.iter().cloned().chain(env::current_exe());
    let stamps = files.chain(programs).map(|path| stamp(&path)).filter(|stamp| !stamp.is_empty());
    cache::digest(variables.chain(stamps))
}

fn stamp(path: &Path) -> String {
    let describe = |file: fs::Metadata| {
        format!(
            "{} {} {} {}.{}\n",
            path.display(),
            file.ino(),
            file.len(),
            file.mtime(),
            file.mtime_nsec()
        )
    };
    path.metadata().map(describe).unwrap_or_default()
}

/// The path of a tool; an empty one for an optional tool that is missing.
fn find(tool: &Tool, facts: &Facts) -> Result<PathBuf> {
    let Tool { variable, names, optional } = tool;
    if let Some(chosen) = chosen_by(variable) {
        let message = format!("{variable} is `{}`, which is not a program", chosen.display());
        return which(&chosen)
            .ok_or_else(|| Diagnostic::new(message).help("correct it or unset it"));
    }
    names.iter().find_map(which).or(optional.then(PathBuf::new)).ok_or_else(|| {
        let message = format!("{} needs {}, which is not on PATH", facts.title, names.join(" or "));
        Diagnostic::new(message).help(format!("{}; or set {variable} to its path", facts.install))
    })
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
