//! A class and its work: reading a download and a roster, and finding each student's solutions.
//!
//! A [`Download`] is split into submissions by the names of its files. [`members`] joins those with
//! the [`Roster`]. Each member's files are unpacked as their [`Work`], among which [`choose`] finds
//! the solution to each problem.

mod choice;
mod class;
mod download;
pub mod fingerprint;
mod listing;
mod litter;
mod matching;
mod names;
mod roster;
mod store;
mod student;
mod work;

pub use choice::{Chosen, Code, choose};
pub use class::{Member, members};
pub use download::{Download, WhoseWork};
pub use roster::Roster;
pub use store::ResultStore;
pub use student::{RosterColumns, RosterKind, Student};
pub use work::Work;
