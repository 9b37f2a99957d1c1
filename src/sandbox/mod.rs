//! Contained processes that never outlive the judge. Knows nothing of problems or languages.
//!
//! Every process starts as a second copy of this binary, the launcher, which contains itself and
//! then becomes the program. That keeps all the work out of the gap between `fork` and `exec`.

#![allow(unsafe_code)]

mod attached;
mod capture;
mod descriptors;
mod detached;
mod exit;
mod guard;
mod interrupt;
mod launcher;
#[cfg(target_os = "linux")]
mod linux;
mod mounts;
mod own_command;
mod process;
#[cfg(target_os = "linux")]
mod seccomp;
mod spec;
mod stacks;
mod tools;
mod usage;
mod watchdog;

pub use attached::run_attached;
pub use capture::Capture;
pub use descriptors::jobs_within_file_limit;
pub use detached::start_detached;
pub use exit::Exit;
pub use guard::{Scratch, before_watchdog, finish, uninterrupted};
pub use interrupt::{catch_interrupt, on_interrupt};
pub use launcher::{close_inherited, hidden_command};
pub use mounts::explain_foreign_mount;
pub use own_command::OwnCommand;
pub use process::{Finished, MAX_IDLE_BUFFER, Process};
pub use spec::{Invocation, Policy, Role};
pub use stacks::Stacks;
pub use tools::{ask, program_override, which};
pub use usage::{Usage, resident_kb, usage};

/// The layers of containment that this machine really enforces.
#[derive(Debug, Clone, Copy, Default)]
pub struct Protection {
    /// Landlock's version, if it is in force.
    pub landlock: Option<i32>,
    pub seccomp: bool,
}

impl Protection {
    pub fn detect() -> Self {
        #[cfg(target_os = "linux")]
        return linux::detect();
        #[cfg(not(target_os = "linux"))]
        Self::default()
    }
}
