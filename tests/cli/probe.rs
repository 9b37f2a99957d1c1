//! A workspace for `tests/fixtures/probe/probe.rs`, the solution that does what each case tells it.

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use crate::support::{Folder, Run, fixture};

pub const CASES: &str = "problems/attempt/cases/deeds.toml";

/// A deed, its target, and whether it is to work.
pub type Attempt<'a> = (&'a str, String, bool);

pub fn workspace() -> Folder {
    let folder = Folder::new();
    folder.copy(&fixture("probe"), "");
    folder
}

pub fn write_cases(folder: &Folder, attempts: &[Attempt<'_>]) {
    let case = |(deed, target, works): &Attempt<'_>| {
        let name = format!("{deed} {}", target.rsplit('/').next().unwrap());
        let input = format!("input.deed = {deed:?}\ninput.target = {target:?}");
        format!("[[case]]\nname = {:?}\n{input}\nexpected = {works}\n", name.trim())
    };
    folder.write(CASES, attempts.iter().map(case).collect::<String>());
}

/// The probe as a program for `--command`.
pub fn program() -> &'static Path {
    static PROGRAM: LazyLock<std::path::PathBuf> = LazyLock::new(|| {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("probe");
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2021", "-o"]).arg(&path).arg(fixture("probe/probe.rs"));
        Run::of(&mut rustc).exits(0);
        path
    });
    &PROGRAM
}
