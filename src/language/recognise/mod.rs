//! Telling which problem a file solves: by its entry point, its header and its path.

mod clues;
mod entry;
mod exclusion;
mod header;
mod label;
mod matches;
mod names;
mod namesakes;
mod path;
mod unnamed;
mod weighing;

use std::collections::HashSet;
use std::sync::Arc;

use super::Source;
use crate::diagnostic::{Diagnostic, Result};
use crate::problem::{Index, IndexedProblem, Problem};
use clues::Clues;
pub use label::label;
use label::labelled;
use path::PathNames;

/// The problem that a file solves, and how that is known.
pub struct Recognised {
    pub problem: Arc<Problem>,
    pub basis: Basis,
    /// Further problems with the same function, of which nothing in the file's text or its path
    /// speaks for or against. Only running it can tell.
    pub namesakes: Vec<Arc<Problem>>,
}

impl Recognised {
    pub fn new(problem: Arc<Problem>, basis: Basis) -> Self {
        Self { problem, basis, namesakes: Vec::new() }
    }

    /// The problem and its namesakes.
    pub fn all(&self) -> impl Iterator<Item = &Arc<Problem>> {
        std::iter::once(&self.problem).chain(&self.namesakes)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Basis {
    /// The user, the file's header or a slug in its path names the problem.
    Named,
    /// The file's entry point has a name that is peculiar to the problem.
    DistinctiveName,
    /// The file's entry point has the problem's parameters, and a common name such as `solve`.
    CommonName,
    /// The problem's function may have any name, and the file's has its parameters.
    Parameters,
    /// There is only a function that fits in part, or a number in the path.
    Guess,
}

/// Why a file was given no problem.
#[derive(Debug)]
pub enum Unrecognised {
    /// No problem matches it well enough. Its function may be misnamed.
    NoMatch(Diagnostic),
    /// It fits several problems, or names one that is not here, or something cannot be read.
    Other(Diagnostic),
}

impl Unrecognised {
    pub fn error(&self) -> &Diagnostic {
        let (Self::NoMatch(error) | Self::Other(error)) = self;
        error
    }
}

impl From<Diagnostic> for Unrecognised {
    fn from(error: Diagnostic) -> Self {
        Self::Other(error)
    }
}

impl From<Unrecognised> for Diagnostic {
    fn from(unrecognised: Unrecognised) -> Self {
        unrecognised.error().clone()
    }
}

pub type Recognition = Result<Recognised, Unrecognised>;

/// The problem that the file called `name` solves. A file that is run by `--command` has no
/// `source` that could be read, and only its path to go by.
pub fn problem_of(name: &str, source: Option<&Source>, index: &Index<'_>) -> Recognition {
    let clues = Clues::gather(name, source, index);
    let mut best = clues.best_matches();
    if best.is_empty() {
        // The problem that it solves may be the very one that could not be read.
        if let Some((_, error)) = clues.broken.last() {
            return Err(error.clone().into());
        }
        best = clues.without_entry_point();
    }
    if let Some((_, error)) = clues.broken.iter().find(|(indexed, _)| clues.is_declared(indexed)) {
        return Err(error.clone().into());
    }
    if best.is_empty()
        && let Some(fault) = index.fault()
    {
        return Err(fault.into());
    }
    let namesakes = clues.namesakes_of(&best);
    if !namesakes.is_empty() {
        return Ok(among_namesakes(&clues, &namesakes, index)?);
    }
    let best = clues.without_excluded(best)?;
    if let (Some(source), []) = (source, &best[..]) {
        let problem = the_only(name, &unnamed::with_parameters_of(source, index), index)?;
        return Ok(Recognised::new(problem, Basis::Parameters));
    }
    let problem = the_only(name, &best, index)?;
    Ok(Recognised::new(problem, clues.basis(best[0])))
}

fn among_namesakes<'c>(
    clues: &Clues<'c>,
    namesakes: &[&'c IndexedProblem],
    index: &Index<'_>,
) -> Result<Recognised> {
    let left = clues.narrowed(namesakes)?;
    let others: Result<Vec<_>> = left[1..].iter().map(|other| index.problem(other)).collect();
    let basis = if left.len() == 1 { clues.basis(left[0]) } else { clues.basis_in_code(left[0]) };
    Ok(Recognised { problem: index.problem(left[0])?, basis, namesakes: others? })
}

/// Why no one problem is that of a file.
pub enum Absence {
    /// Its header or its path names a problem that is not here.
    Declared,
    /// It fits these problems equally well. There may be none.
    Among(Vec<Arc<Problem>>),
}

/// Why [`problem_of`] finds no problem for `source`. It is `None` if it does find one, or if the
/// file's problem may be one that cannot be read.
pub fn absence(source: &Source, index: &Index<'_>) -> Option<Absence> {
    let clues = Clues::gather(&source.name, Some(source), index);
    if !clues.broken.is_empty() || index.fault().is_some() {
        return None;
    }
    let mut best = clues.best_matches();
    if best.is_empty() {
        best = clues.without_entry_point();
    }
    let namesakes = clues.namesakes_of(&best);
    if !namesakes.is_empty() {
        return clues.narrowed(&namesakes).is_err().then_some(Absence::Declared);
    }
    let Ok(best) = clues.without_excluded(best) else { return Some(Absence::Declared) };
    let problems: Result<Vec<_>> = best.iter().map(|indexed| index.problem(indexed)).collect();
    problems.ok().filter(|problems| problems.len() != 1).map(Absence::Among)
}

/// The numbers of the problems that are not here and have the same function as that of `slug`.
/// There are none if the path `name` says which problem is meant.
pub fn lookalikes(name: &str, slug: &str, index: &Index<'_>) -> Vec<u64> {
    let Some(indexed) = index.named(slug).filter(|indexed| indexed.gives_way) else {
        return Vec::new();
    };
    if !PathNames::of(name).choice_among(&[indexed]).is_empty() {
        return Vec::new();
    }
    let here: HashSet<u64> = index.problems.iter().flat_map(names::numbers).collect();
    indexed.lookalikes.iter().copied().filter(|number| !here.contains(number)).collect()
}

/// The problem that the page called `name` solves.
pub fn problem_of_page(name: &str, html: &str, index: &Index<'_>) -> Result<Arc<Problem>> {
    if let Some(indexed) = labelled(html, index).filter(|indexed| indexed.is_page) {
        return index.problem(indexed);
    }
    let pages = || index.problems.iter().filter(|indexed| indexed.is_page);
    let mut named = PathNames::of(name).problems_named(pages());
    if named.is_empty() {
        named = pages().collect();
    }
    Ok(the_only(name, &named, index)?)
}

/// The workspace's own problem whose slug stands in the path `name`.
pub fn own_problem_in_path<'c>(name: &str, index: &'c Index<'_>) -> Option<&'c IndexedProblem> {
    let path = PathNames::of(name);
    index.problems.iter().find(|indexed| indexed.is_own && path.has_slug(indexed))
}

impl Clues<'_> {
    fn basis(&self, indexed: &IndexedProblem) -> Basis {
        let is_titled = self.titled.is_some_and(|titled| titled.slug == indexed.slug);
        if self.is_named(indexed) || is_titled { Basis::Named } else { self.basis_in_code(indexed) }
    }

    fn basis_in_code(&self, indexed: &IndexedProblem) -> Basis {
        match self.fit(indexed) {
            Some(fit) if fit.is_convincing() && fit.distinctive => Basis::DistinctiveName,
            Some(fit) if fit.is_convincing() => Basis::CommonName,
            _ => Basis::Guess,
        }
    }
}

fn the_only(
    name: &str,
    problems: &[&IndexedProblem],
    index: &Index<'_>,
) -> Result<Arc<Problem>, Unrecognised> {
    const HELP: &str = "name it with --problem; `gridjudge list` shows them all";
    match problems {
        [only] => Ok(index.problem(only)?),
        [] => {
            if let Some(fault) = index.fault() {
                return Err(fault.into());
            }
            let message = format!("cannot tell which problem {name} solves");
            Err(Unrecognised::NoMatch(Diagnostic::new(message).help(HELP)))
        }
        _ => {
            let slugs: Vec<&str> = problems.iter().map(|indexed| indexed.slug.as_str()).collect();
            let message = format!("{name} could solve {}", slugs.join(" or "));
            Err(Diagnostic::new(message).help(HELP).into())
        }
    }
}
