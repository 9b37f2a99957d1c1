//! The keys of problem.toml, as they are written.
//!
//! This is the file's only parser: loading a problem, the index and the build script all use it.
//! The build script has stand-ins for the types that come from `super`.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use super::{AnswerSpec, Constraints, DisplayTable, PageSpec, ProblemLimits, Value};
use crate::problem::replace::Replacement;

/// The keys that the index reads. A problem with a fault in any other can still be found, so that
/// the fault is reported when the problem is wanted.
pub const INDEXED_KEYS: [&str; 7] =
    ["signature", "aliases", "lookalikes", "gives_way", "imported", "names", "any_name"];
/// The index reads these too, if the problem is a codec or a page.
pub const CODEC_KEYS: [&str; 2] = ["codec", "methods"];
pub const PAGE_KEY: &str = "page";

/// Every key is optional here, so that a part of the file can be read alone. Loading a problem
/// checks for those that are required.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    /// It is checked before the rest is read, since a newer format may have other keys.
    #[serde(rename = "format")]
    _format: Option<i64>,
    pub title: Option<String>,
    pub signature: Option<String>,
    pub page: Option<PageSpec>,
    pub methods: Vec<String>,
    pub codec: bool,
    pub difficulty: Option<String>,
    pub tags: Vec<String>,
    /// An alias may be written as a number.
    pub aliases: Vec<Value>,
    pub lookalikes: Vec<u64>,
    pub gives_way: bool,
    pub imported: bool,
    pub hints: Vec<String>,
    /// By language, then by the name in the signature.
    pub names: BTreeMap<String, BTreeMap<String, String>>,
    pub any_name: bool,
    pub may_return_long: bool,
    pub java_lists: Vec<String>,
    pub all_inputs_valid: bool,
    pub unchecked: Vec<String>,
    pub limits: ProblemLimits,
    pub input: Constraints,
    pub answer: AnswerSpec,
    pub(super) display: DisplayTable,
    pub exhaustive: Option<ExhaustiveTable>,
    pub mistakes: BTreeMap<String, MistakeTable>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ExhaustiveTable {
    pub prefix_closed: bool,
    pub input: Constraints,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MistakeTable {
    pub verdict: Option<Value>,
    pub hint: String,
    /// The right solution that `replace` edits, by its path from `solutions/<slug>/`.
    pub base: Option<String>,
    pub replace: Option<Vec<Replacement>>,
}

impl Manifest {
    /// Reads only the `wanted` keys of a parsed file. A fault in any other goes unnoticed.
    pub fn read_part(root: &Spanned<DeTable<'_>>, wanted: &[&str]) -> Option<Self> {
        let mut part = DeTable::new();
        for (key, value) in root.get_ref() {
            if wanted.contains(&key.get_ref().as_ref()) {
                part.insert(key.clone(), value.clone());
            }
        }
        Self::deserialize(Deserializer::from(Spanned::new(root.span(), part))).ok()
    }
}
