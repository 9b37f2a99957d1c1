//! Building a program that holds many edits.

use std::time::Instant;

use super::tester::Tester;
use crate::diagnostic::Result;
use crate::edit::{Edit, Structure, Switched};
use crate::judge::Judge;
use crate::language::{BuildError, Program};

/// How often a program is built again without the edits that its compiler has blamed.
const MAX_BUILDS: usize = 16;
/// Some tools name only one error of a kind at a time. After so many builds, the edits that resemble
/// a blamed one are left out with it, or else the whole batch might never be built.
const PRECISE_BUILDS: usize = 3;
/// Errors of ownership come only after those of names and of types, so they take more builds.
const PRECISE_BUILDS_IF_OWNED: usize = 8;

/// Splits `edits` into runs, each of which is light enough for one build. There are at least so many
/// `lanes` of them, if there are enough edits. Those that can have no switch are left out.
pub fn batches<'e>(
    file: &Structure<'_>,
    edits: impl IntoIterator<Item = &'e Edit>,
    lanes: usize,
) -> Vec<Vec<&'e Edit>> {
    let weighed: Vec<(&Edit, usize)> =
        edits.into_iter().filter_map(|edit| Some((edit, file.weight_of(edit)?))).collect();
    let total: usize = weighed.iter().map(|(_, weight)| weight).sum();
    let per_build = file.source.language.facts().idioms.switches.bytes_per_build;
    let max_weight = per_build.min(total / lanes + per_build / 20);
    let mut batches: Vec<Vec<&Edit>> = Vec::new();
    let mut room = 0;
    for (edit, weight) in weighed {
        if weight > room {
            batches.push(Vec::new());
            room = max_weight;
        }
        room = room.saturating_sub(weight);
        batches.last_mut().expect("there is a batch with room").push(edit);
    }
    batches
}

/// Builds `file` with those of `edits` that compile, and hands it to `work`. The result is `None` if
/// even the file itself cannot be built so, or if the `deadline` comes first.
pub fn with_variants<T>(
    judge: &Judge,
    file: &Structure<'_>,
    edits: &[&Edit],
    deadline: Instant,
    work: impl FnOnce(&mut Tester<'_>) -> Result<T>,
) -> Result<Option<T>> {
    let interface = judge.problem.interface()?;
    let mut kept: Vec<usize> = (0..edits.len()).collect();
    let mut is_pinned = !edits.is_empty();
    let precise_builds =
        if file.has_owned_nodes() { PRECISE_BUILDS_IF_OWNED } else { PRECISE_BUILDS };
    for build in 1..=MAX_BUILDS {
        let Some(timeout) = deadline.checked_duration_since(Instant::now()) else { break };
        let chosen: Vec<&Edit> = kept.iter().map(|&at| edits[at]).collect();
        let switched = Switched::new(file, &chosen, is_pinned);
        let words = match Program::build_switched(
            &switched.source,
            &interface,
            judge.settings.contained,
            timeout,
        ) {
            Ok(program) => {
                let mut settings = vec![Vec::new(); edits.len()];
                for (&at, own) in kept.iter().zip(&switched.settings) {
                    settings[at].clone_from(own);
                }
                let mut tester = Tester::new(judge, &program, file, settings, deadline);
                match tester.load()? {
                    None => return work(&mut tester).map(Some),
                    Some(words) => words,
                }
            }
            Err(BuildError::Rejected(words) | BuildError::NoEntry(words)) => words,
            Err(BuildError::Error(error)) => return Err(error),
        };
        if switched.blames_pins(&words) {
            is_pinned = false;
            continue;
        }
        let mut blamed = switched.blame(file, &chosen, &words);
        if blamed.is_empty() {
            break;
        }
        if build > precise_builds {
            blamed.extend(switched.likely_next(&blamed, file, &chosen, &words));
        }
        kept = (0..kept.len()).filter(|at| !blamed.contains(at)).map(|at| kept[at]).collect();
    }
    Ok(None)
}
