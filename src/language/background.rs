//! A build that nobody needs yet. A process of its own makes it, and may outlive the judge.
//!
//! It is contained like any build, and takes the same turn in the cache. So a judge that needs the
//! build waits for it, and makes it itself if this has failed.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::job::{Job, TIMEOUT};
use super::recipe::Recipe;
use super::{BuildError, cache};
use crate::diagnostic::{OrFail, Result};
use crate::sandbox::{self, Policy};

/// The hidden command that makes this binary follow an [`Order`].
const BUILD: &str = "__build";
/// How often it checks that its work is still wanted.
const PAUSE: Duration = Duration::from_millis(50);

#[derive(Serialize, Deserialize)]
struct Order {
    key: String,
    recipe: Recipe,
    policy: Policy,
}

/// Has `recipe` followed in the background. It travels as an argument, so it must have few files.
pub fn start(job: &Job<'_>, recipe: Recipe) -> Result<()> {
    let order =
        Order { key: job.key_of(&recipe)?, policy: job.compiler_policy(&recipe.readable)?, recipe };
    let order = serde_json::to_string(&order).cannot("describe a build")?;
    sandbox::start_detached(&[BUILD, &order])
}

/// Follows an order if the command line asks for it.
pub fn hidden_command() -> Option<ExitCode> {
    let mut arguments = std::env::args_os().skip(1);
    arguments.next().filter(|command| command == BUILD)?;
    let order: Order = serde_json::from_slice(arguments.next()?.as_encoded_bytes()).ok()?;
    sandbox::close_inherited();
    let building = std::thread::spawn(move || order.follow());
    let started = Instant::now();
    let has_cache = || cache::root().is_some_and(|root| root.join("drafts").exists());
    while !building.is_finished() && started.elapsed() < TIMEOUT && has_cache() {
        std::thread::sleep(PAUSE);
    }
    // However this process ends, its watchdog ends the compiler and removes the temporary folder.
    Some(ExitCode::SUCCESS)
}

impl Order {
    fn follow(self) -> Result<cache::Built, BuildError> {
        cache::obtain(&self.key, |folder| self.recipe.follow(folder, self.policy, TIMEOUT))
    }
}
