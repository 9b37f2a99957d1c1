//! The tables of problem.toml that have no bearing on how a program is compiled.
//!
//! The build script shares the judge's `Manifest`. These types take the place of the judge's own in
//! it, and accept whatever is written.

use serde::Deserialize;
use serde::de::IgnoredAny;

pub type Constraints = IgnoredAny;
pub type DisplayTable = IgnoredAny;
pub type PageSpec = IgnoredAny;
pub type ProblemLimits = IgnoredAny;
pub type Value = IgnoredAny;

/// Of `[answer]`, only these keys change how a solution is called.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct AnswerSpec {
    pub in_place: Option<String>,
    pub deep_copy: bool,
}
