//! What a Rust program is linked with: the driver, and our `rand`.
//!
//! The driver takes longer to optimise than most solutions do, so it is a library in the cache.

use super::{crates, glue, tools};
use crate::diagnostic::{Diagnostic, Result};
use crate::language::BuildError;
use crate::language::cache::Built;
use crate::language::job::Job;
use crate::language::recipe::{Recipe, owned};
use crate::sandbox::Invocation;

const DRIVER_FILE: &str = "gridjudge_driver.rs";

/// Only a program without `rand` has the driver as a library. The driver calls `rand`, and a library
/// links only with the very build of another that it was compiled against.
pub enum Libraries {
    Driver(Built),
    Rand(Built),
    Neither,
}

impl Libraries {
    pub fn build(job: &Job<'_>, with_rand: bool, with_nodes: bool) -> Result<Self, BuildError> {
        if with_rand {
            return Ok(Self::Rand(build_rand(job)?));
        }
        // These two builds are not optimised, and each fits the driver to the one program.
        if job.switched || job.debugged.is_some() {
            return Ok(Self::Neither);
        }
        let rustc = rustc_for_library(job)?.args(["--crate-name=__driver", DRIVER_FILE]);
        let recipe = Recipe { steps: vec![rustc], ..Recipe::default() };
        job.make(&with_driver_source(recipe, job, with_nodes)).map(Self::Driver)
    }

    /// The recipe in which `rustc` compiles `files` with the driver, in whichever form that has.
    pub fn recipe(
        &self,
        job: &Job<'_>,
        with_nodes: bool,
        rustc: Invocation,
        files: Vec<(String, String)>,
    ) -> Recipe {
        let (rustc, library) = match self {
            Self::Driver(driver) => {
                (link(rustc, "__driver", driver).arg("--cfg=has_driver_library"), Some(driver))
            }
            Self::Rand(rand) => (link(rustc, "rand", rand).arg("--cfg=provides_rand"), Some(rand)),
            Self::Neither => (rustc, None),
        };
        let readable = library.map(|library| library.path().to_owned()).into_iter().collect();
        let recipe = Recipe { files, steps: vec![rustc], readable, ..Recipe::default() };
        match self {
            Self::Driver(_) => recipe,
            Self::Rand(_) | Self::Neither => with_driver_source(recipe, job, with_nodes),
        }
    }
}

/// Adds the driver's files to a recipe, and tells it the helper files, which it names in a panic.
fn with_driver_source(mut recipe: Recipe, job: &Job<'_>, with_nodes: bool) -> Recipe {
    let paths: Vec<&str> = job.helpers.files.iter().map(|helper| helper.path.as_str()).collect();
    let tell = |step: Invocation| step.env("GRIDJUDGE_HELPERS", paths.join("\n"));
    recipe.steps = recipe.steps.into_iter().map(tell).collect();
    recipe.files.extend(glue::driver(DRIVER_FILE, with_nodes));
    recipe
}

fn link(rustc: Invocation, name: &str, library: &Built) -> Invocation {
    rustc.arg(format!("--extern={name}={}/lib{name}.rlib", library.path().display()))
}

fn build_rand(job: &Job<'_>) -> Result<Built> {
    // Errors that point into the library must not show the cache's path.
    let rustc =
        rustc_for_library(job)?.args(["rand.rs", "--remap-path-prefix=rand.rs=/rand/lib.rs"]);
    let files = owned(&[("rand.rs", crates::RAND_SOURCE)]);
    let toolchain = job.toolchain()?;
    let failed =
        |words: &str| Diagnostic::new(format!("{} cannot build rand:\n{words}", toolchain.version));
    job.make(&Recipe { files, steps: vec![rustc], ..Recipe::default() })
        .map_err(|build_error| build_error.into_error(failed))
}

fn rustc_for_library(job: &Job<'_>) -> Result<Invocation> {
    let toolchain = job.toolchain()?;
    let rustc = tools::rustc(&toolchain).args(glue::FLAGS);
    Ok(rustc.args(["--edition", glue::EDITION, "--color=never", "--crate-type=rlib"]))
}
