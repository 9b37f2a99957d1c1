//! Choosing, among a student's files, the solution to a problem. What is not clear is for a person.

mod code;
mod reasons;
mod roles;
mod versions;

use std::path::Path;

use super::names::{self, some_of};
use super::work::{Form, Origin, Work, WorkFile};
use crate::language::Source;
use crate::problem::{File, Problem};
use reasons::Lack;

pub struct Chosen<'w> {
    pub origin: &'w Origin,
    pub code: Code<'w>,
    /// Whether it is a notebook that defines what the problem asks for.
    pub is_solving_notebook: bool,
    /// Sentences that say how it was chosen, and what could not be looked at.
    pub notes: Vec<String>,
}

pub enum Code<'w> {
    Source(&'w Source),
    /// An HTML file, whose folder holds what it loads.
    Page(&'w Path),
}

/// The solution to `problem`, which is one of the `problems` that are graded, or why there is none.
pub fn choose<'w>(
    work: &'w Work,
    problem: &'w Problem,
    problems: &'w [&'w Problem],
) -> Result<Chosen<'w>, String> {
    if let Some(refusal) = &work.refusal {
        return Err(refusal.clone());
    }

    let candidates = match problem.kind.interface() {
        Some(interface) => code::CodeSearch::new(work, problem, interface, problems).candidates(),
        None => pages(work),
    };
    let candidates = candidates.map_err(|lack| reasons::explain(&lack, work, problem))?;
    let mut notes = reasons::faults(work);
    let file = settle(candidates, &mut notes)?;
    let code = match (&file.source, &file.path) {
        (Some(source), _) => Code::Source(source),
        (None, Some(path)) => Code::Page(path),
        (None, None) => unreachable!("a file that was not copied is no candidate"),
    };
    if roles::is_test(file) {
        notes.push(format!("{} is named like a test, but there is no other code.", file.name()));
    }
    if let Some(later) = later_version(file, work, problem, problems) {
        notes.push(format!(
            "{} looks like a later version, but holds no solution to this problem.",
            later.name()
        ));
    }
    let is_solving_notebook = matches!(file.form, Form::Notebook) && solves(file, problem);
    Ok(Chosen { origin: &file.origin, code, is_solving_notebook, notes })
}

/// A later version of the `chosen` file, which is no solution to another of the `problems`.
fn later_version<'w>(
    chosen: &WorkFile,
    work: &'w Work,
    problem: &Problem,
    problems: &[&Problem],
) -> Option<&'w WorkFile> {
    let is_code = |file: &&WorkFile| file.source.is_some() || file.fault.is_some();
    let is_for_another = |file: &WorkFile| {
        !solves(file, problem) && problems.iter().any(|another| solves(file, another))
    };
    let mut others = work.files.iter().filter(is_code).filter(|file| !is_for_another(file));
    others.find(|file| versions::is_later(&file.origin, &chosen.origin))
}

/// Whether `file` defines the function or the class of `problem`.
fn solves(file: &WorkFile, problem: &Problem) -> bool {
    let Some(source) = &file.source else { return false };
    problem.kind.interface().is_some_and(|interface| source.solves(&interface))
}

/// Keeps those of the `items` that are preferred, unless none is.
fn prefer<T>(items: &mut Vec<T>, is_preferred: impl Fn(&T) -> bool) {
    if items.len() > 1 && items.iter().any(&is_preferred) {
        items.retain(is_preferred);
    }
}

/// The one of the `candidates` to judge. It adds to the `notes` how that was chosen.
fn settle<'w>(
    candidates: Vec<&'w WorkFile>,
    notes: &mut Vec<String>,
) -> Result<&'w WorkFile, String> {
    let mut files = candidates.clone();
    prefer(&mut files, |file| !roles::is_set_aside(file));
    let versions = files.clone();
    files.retain(|file| !versions.iter().any(|it| versions::is_later(&it.origin, &file.origin)));

    // Of copies, one that came in time is the one that counts.
    files.sort_by_key(|file| (file.origin.is_late, file.name().len()));
    let is_settled = |first: &&WorkFile| files.iter().all(|other| is_copy(first, other));
    let Some(chosen) = files.first().copied().filter(is_settled) else {
        let names: Vec<&str> = versions.iter().map(|file| file.name()).collect();
        return Err(format!("Cannot choose between {}.", some_of(&names)));
    };

    let (earlier, others): (Vec<&WorkFile>, Vec<&WorkFile>) = (candidates.iter())
        .filter(|file| !std::ptr::eq(**file, chosen))
        .partition(|file| versions::is_later(&chosen.origin, &file.origin));
    let name = chosen.name();
    if !earlier.is_empty() {
        notes.insert(0, format!("Judged {name}, the latest of {} versions.", earlier.len() + 1));
    }
    let others: Vec<&str> =
        others.iter().filter(|it| !is_copy(chosen, it)).map(|it| it.name()).collect();
    if !others.is_empty() {
        notes.push(format!("Judged {name}, and not {}.", some_of(&others)));
    }
    Ok(chosen)
}

/// Whether two files have the same code, apart from comments and empty lines.
fn is_copy(first: &WorkFile, second: &WorkFile) -> bool {
    let lines = |source: &Source| {
        let comment = source.language.facts().comment("-");
        let mark = comment.split(' ').next().unwrap_or_default().to_owned();
        let is_code = |line: &&str| !line.is_empty() && !line.trim_start().starts_with(&mark);
        source.text.lines().map(str::trim_end).filter(is_code).collect::<Vec<_>>().join("\n")
    };
    match (&first.source, &second.source) {
        _ if std::ptr::eq(first, second) => true,
        (Some(first), Some(second)) => lines(first) == lines(second),
        _ => false,
    }
}

/// The HTML files that may be a student's page.
fn pages(work: &Work) -> Result<Vec<&WorkFile>, Lack<'_>> {
    let page_of = |file: &WorkFile| file.path.clone().map(File::Disk).filter(File::is_page);
    let mut pages: Vec<&WorkFile> =
        work.files.iter().filter(|file| !file.origin.is_typed && page_of(file).is_some()).collect();
    prefer(&mut pages, |file| !roles::is_test(file));
    // A project's own index.html needs a bundler, whose product is the page.
    let is_built_elsewhere = |page: File| {
        ["dist/index.html", "build/index.html"].iter().any(|built| page.beside(built).is_some())
    };
    prefer(&mut pages, |file| !page_of(file).is_some_and(is_built_elsewhere));
    prefer(&mut pages, |file| {
        versions::Version::of(names::file_name(file.name())).family == ["index"]
    });
    if pages.is_empty() { Err(Lack::NoCandidate) } else { Ok(pages) }
}
