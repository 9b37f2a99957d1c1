//! Puts a copy of the workspace into the binary, and compiles its Rust programs in advance.
//!
//! The programs go into libraries that rustc builds with the flags that it gets at run time, and
//! not with Cargo's, so an embedded solution has the same verdicts in every profile.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

#[path = "src/build"]
mod build {
    pub mod embedding;
    pub mod groups;
    pub mod jobs;
    pub mod library;
    pub mod programs;
    pub mod rustc;
    pub mod stand_ins;
    pub mod workspace;
}

// The modules from here on are the judge's own, under the paths that they have there.

#[allow(dead_code, reason = "the judge uses the rest")]
#[path = "src/value"]
mod value {
    pub mod signature;
}

#[allow(dead_code, reason = "the judge uses the rest")]
#[path = "src/problem"]
mod problem {
    pub mod manifest {
        pub mod interface;
        pub mod keys;

        use crate::build::stand_ins::*;
    }
    pub mod replace;
}

#[allow(dead_code, unused_imports, reason = "the judge uses the rest")]
#[path = "src/language"]
mod language {
    pub mod rust {
        pub mod file;
        pub mod glue;
        pub mod grammar;
        pub mod nodes;
        pub mod types;
    }
    pub mod syntax;
}

use build::library::{Library, ROOT_FILE};
use build::rustc::Rustc;
use build::workspace::Files;
use build::{embedding, programs, workspace};
use language::rust::glue;

/// The variable that names an absolute folder for the libraries, in place of Cargo's own.
const SHARED_FOLDER: &str = "GRIDJUDGE_BUILD_FOLDER";

fn main() -> io::Result<()> {
    for folder in workspace::FOLDERS {
        println!("cargo::rerun-if-changed={folder}");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let files = workspace::read()?;
    fs::write(out.join("workspace.rs"), workspace::as_rust(&files))?;
    let abridged = workspace::abridged_manifests(&files);
    fs::write(out.join("abridged.rs"), workspace::as_rust(&abridged))?;

    let mut libraries = Vec::new();
    if env::var_os("CARGO_FEATURE_EMBED").is_some() {
        // Builds with other profiles or features can share the libraries.
        println!("cargo::rerun-if-env-changed={SHARED_FOLDER}");
        let parent = env::var_os(SHARED_FOLDER).map_or_else(|| out.clone(), PathBuf::from);
        libraries = embed(&files, &parent.join("gridjudge-embedded"))?;
    }
    fs::write(out.join("programs.rs"), embedding::as_rust(&libraries))
}

/// Brings the libraries in `folder` up to date, and returns the names of those to link.
fn embed(files: &Files, folder: &Path) -> io::Result<Vec<String>> {
    let rustc = Rustc::from_cargo()?;
    let driver = Library::of_driver(glue::driver(ROOT_FILE, true), &rustc.identity()?);
    let mut warnings = Vec::new();
    let problems = programs::find(files, &mut warnings);
    let libraries = embedding::update(folder, &driver, &problems, &rustc, &mut warnings)?;

    // A file of rules is up to three programs, which all fail alike.
    warnings.dedup();
    for warning in warnings {
        println!("cargo::warning={warning}");
    }
    println!("cargo::rustc-link-search=all={}", folder.display());
    Ok(libraries)
}
