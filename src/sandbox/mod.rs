//! Contained processes that never outlive the judge. Knows nothing of problems or languages.
//!
//! Every process starts as a second copy of this binary, the launcher, which contains itself and
//! then becomes the program. That keeps all the work out of the gap between `fork` and `exec`.

#![allow(unsafe_code)]

mod attached;
mod capture;
mod exit;
mod guard;
mod launcher;
#[cfg(target_os = "linux")]
mod linux;
mod order;
mod process;
mod tools;
mod usage;

pub use attached::run_attached;
pub use capture::Capture;
pub use exit::Exit;
pub use guard::{Scratch, catch_interrupt, finish, uninterrupted};
pub use launcher::hidden_command;
pub use order::{Invocation, Policy, Role};
pub use process::Process;
pub use tools::{ask, chosen_by, which};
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

    /// One line on what is missing, if anything is.
    pub fn warning(self) -> Option<&'static str> {
        match (self.landlock.is_some(), self.seccomp) {
            (true, true) => None,
            (false, true) => {
                Some("Landlock is not available here, so solutions can read and write your files")
            }
            (true, false) => Some(
                "seccomp is not available here, so solutions can use the network and start \
                 processes",
            ),
            (false, false) => Some(
                "solutions are not contained on this system: only time, memory and output are \
                 limited",
            ),
        }
    }
}
