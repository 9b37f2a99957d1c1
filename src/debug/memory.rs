//! The last failing input of each file, kept in the cache. Losing it costs only a new search.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::judge::{Counterexample, Judgement, Note, Reduction, Repeat};
use crate::language::cache;
use crate::problem::{File, Verdict};
use crate::value::Input;

/// Why a right answer to an input, run alone and with no limits, does not show that it is mended.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub enum Caveat {
    Limit(Verdict),
    Stack,
    NotAlone,
    UnsetMemory,
}

impl Caveat {
    fn of(found: &Counterexample, notes: &[Note]) -> Option<Self> {
        let verdict = found.observed.verdict;
        if notes.iter().any(|note| matches!(note, Note::UnsetMemory(_))) {
            Some(Self::UnsetMemory)
        } else if found.repeat != Repeat::Alone {
            Some(Self::NotAlone)
        } else if found.observed.overflowed() {
            Some(Self::Stack)
        } else if verdict.is_limit() {
            Some(Self::Limit(verdict))
        } else {
            None
        }
    }
}

/// The expected answer is not kept, since the case or the reference may be mended meanwhile.
#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    pub input: Input,
    /// The name of the input on which the failure was first seen.
    pub origin: String,
    pub reduction: Option<Reduction>,
    pub caveat: Option<Caveat>,
    /// The solution that stood in for the reference.
    pub oracle: Option<PathBuf>,
}

impl Record {
    pub fn of(judgement: &Judgement, oracle: Option<&File>) -> Option<Self> {
        let found = judgement.counterexample.as_ref()?;
        Some(Self {
            input: found.input.clone(),
            origin: found.origin.to_string(),
            reduction: judgement.problem.as_ref().and_then(|problem| found.reduction(problem)),
            caveat: Caveat::of(found, &judgement.notes),
            oracle: oracle.and_then(|file| file.path().canonicalize().ok()),
        })
    }
}

/// Keeps the counterexample of a solution file, if it has one and there is room for it.
pub fn remember(judgement: &Judgement, oracle: Option<&File>) {
    if let Some(path) =
        judgement.slug.as_ref().and_then(|slug| record_path(&judgement.solution, slug))
        && let Some(record) = Record::of(judgement, oracle)
        && let Ok(json) = serde_json::to_vec(&record)
    {
        cache::write_record(&path, &json);
    }
}

pub(super) fn recall(file: &str, slug: &str) -> Option<Record> {
    serde_json::from_slice(&fs::read(record_path(file, slug)?).ok()?).ok()
}

/// Records are spread over folders, since writing one takes a look at each of its neighbours.
fn record_path(file: &str, slug: &str) -> Option<PathBuf> {
    let file = Path::new(file).canonicalize().ok()?;
    let key = cache::digest([file.as_os_str().as_encoded_bytes(), slug.as_bytes()]);
    Some(cache::root()?.join("failures").join(&key[..2]).join(format!("{key}.json")))
}
