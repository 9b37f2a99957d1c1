//! What this machine has for judging: its toolchains, its browser and its protection.

use std::env;
use std::path::PathBuf;

use serde::Serialize;

use crate::browser;
use crate::judge::echo_test;
use crate::language::{Language, Toolchain, cache};
use crate::sandbox::{Protection, explain_foreign_mount};

/// A folder that the judge uses, and in which Landlock's rules do not hold.
pub struct ClosedFolder {
    pub purpose: Purpose,
    /// What the sandbox says of its file system.
    pub reason: String,
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Scratch,
    Cache,
    Current,
}

/// The names here are those of the JSON report.
#[derive(Serialize)]
pub struct Finding {
    pub language: &'static str,
    /// `None` if the toolchain is missing.
    pub version: Option<String>,
    pub path: Option<String>,
    /// Whether it passes the echo test.
    pub works: bool,
    /// What is wrong, and how to mend it.
    pub message: Option<String>,
}

pub fn examine(language: &'static dyn Language, contained: bool) -> Finding {
    let toolchain = Toolchain::of(language);
    let tested = toolchain.clone().and_then(|_| echo_test(language, contained));
    let toolchain = toolchain.ok();
    let program = toolchain.as_ref().and_then(|toolchain| toolchain.programs.first());
    Finding {
        language: language.facts().name,
        version: toolchain.as_ref().map(|toolchain| toolchain.version.clone()),
        path: program.map(|program| program.display().to_string()),
        works: tested.is_ok(),
        message: tested.err().map(|error| error.to_string()),
    }
}

pub fn examine_browser() -> Finding {
    let path = browser::find().ok().map(|path| path.display().to_string());
    let tested = browser::version();
    // A browser that is there needs some version, or it would be taken for a missing one.
    let version = tested.clone().unwrap_or("a browser".to_owned());
    Finding {
        language: "page",
        version: path.is_some().then_some(version),
        path,
        works: tested.is_ok(),
        message: tested.err().map(|error| error.to_string()),
    }
}

pub fn examine_folders(protection: Protection) -> Vec<ClosedFolder> {
    if protection.landlock.is_none() {
        return Vec::new();
    }
    let uses = [
        (Purpose::Scratch, Some(env::temp_dir())),
        (Purpose::Cache, cache::root().map(PathBuf::from)),
        (Purpose::Current, env::current_dir().ok()),
    ];
    let mut closed = Vec::new();
    for (purpose, folder) in uses {
        if let Some(folder) = folder
            && let Some(reason) = explain_foreign_mount(&[folder])
        {
            closed.push(ClosedFolder { purpose, reason });
        }
    }
    closed
}
