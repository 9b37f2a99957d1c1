//! Finding the source files that may be a student's solution to a function or a class.

use std::path::PathBuf;

use super::reasons::Lack;
use super::{prefer, roles};
use crate::course::work::{Form, Work, WorkFile};
use crate::language::{Source, WithheldBecause};
use crate::problem::Problem;
use crate::value::Interface;

/// A file with its code.
type Coded<'w> = (&'w WorkFile, &'w Source);

pub struct CodeSearch<'w> {
    problem: &'w Problem,
    interface: Interface,
    /// All the problems that are graded, this one among them.
    problems: &'w [&'w Problem],
    files: Vec<Coded<'w>>,
}

impl<'w> CodeSearch<'w> {
    pub fn new(
        work: &'w Work,
        problem: &'w Problem,
        interface: Interface,
        problems: &'w [&'w Problem],
    ) -> Self {
        let files = work.files.iter().filter_map(|file| Some((file, file.source.as_ref()?)));
        Self { problem, interface, problems, files: files.collect() }
    }

    /// The likeliest files.
    pub fn candidates(&self) -> Result<Vec<&'w WorkFile>, Lack<'w>> {
        // A file of tests may hold the teacher's own solution, so it counts only if it is all there is.
        let (tests, mut files): (Vec<Coded<'_>>, Vec<Coded<'_>>) =
            self.files.iter().partition(|(file, _)| roles::is_test(file));
        if files.is_empty() {
            files.extend(tests.iter().filter(|(_, source)| source.solves(&self.interface)));
        }
        let (mut solving, others): (Vec<Coded<'_>>, Vec<Coded<'_>>) =
            files.iter().partition(|(_, source)| source.solves(&self.interface));
        solving.retain(|(file, _)| !self.is_for_namesake(file));
        let (stubs, mut written): (Vec<Coded<'_>>, Vec<Coded<'_>>) =
            solving.iter().partition(|(_, source)| source.is_stub(&self.interface));
        if !written.is_empty() {
            prefer(&mut written, |(file, _)| !matches!(file.form, Form::Text));
            prefer(&mut written, |(_, source)| !self.imports_solution(source));
            return Ok(only_files(&written));
        }

        let defined_in_tests: Vec<&str> = tests
            .iter()
            .filter(|(_, source)| source.solves(&self.interface))
            .map(|(file, _)| file.name())
            .collect();
        let misnamed = self.misnamed(others, !stubs.is_empty() || !defined_in_tests.is_empty());
        if !misnamed.is_empty() {
            return Ok(only_files(&misnamed));
        }
        if !defined_in_tests.is_empty() {
            return Err(Lack::OnlyInTests(defined_in_tests));
        }
        Err(stubs.first().map_or(Lack::NoCandidate, |(file, _)| Lack::StillStarter(file.name())))
    }

    /// Whether the file says that it is for another of the problems, which has the same function.
    fn is_for_namesake(&self, file: &WorkFile) -> bool {
        let name = &self.interface.entry().name;
        self.stated_other(file)
            .and_then(|it| it.kind.interface())
            .is_some_and(|it| it.entry().answers_to(name))
    }

    fn stated_other(&self, file: &WorkFile) -> Option<&Problem> {
        roles::stated_problem(file, self.problems).filter(|it| it.slug() != self.problem.slug())
    }

    /// Whether it imports another file that has the entry point, as a script that tries it does.
    fn imports_solution(&self, source: &Source) -> bool {
        let withheld = source.helpers(&self.interface).withheld;
        withheld.iter().any(|file| file.reason == WithheldBecause::IsSolution)
    }

    /// Those of the `files`, which lack the entry point, that may be meant as the solution. If the
    /// entry point `is_elsewhere`, only a function that could take its place counts.
    fn misnamed(&self, mut files: Vec<Coded<'w>>, is_elsewhere: bool) -> Vec<Coded<'w>> {
        let others: Vec<Interface> = (self.problems.iter())
            .filter(|other| other.slug() != self.problem.slug())
            .filter_map(|other| other.kind.interface())
            .collect();
        let is_for_another = |source: &Source| {
            others.iter().any(|other| source.solves(other))
                || others.iter().any(|other| offers(source, other, &[]) && !self.is_solved(other))
        };
        files.retain(|(file, source)| {
            let is_stated = roles::stated_problem(file, self.problems).is_some();
            let fits = offers(source, &self.interface, &others);
            let is_doubtful = is_elsewhere || matches!(file.form, Form::Text);
            self.stated_other(file).is_none()
                && (fits || !is_doubtful && (is_stated || !is_for_another(source)))
        });
        let imported: Vec<PathBuf> = self.imported_by_solutions(&files, &others);
        files.retain(|(file, _)| file.path.as_ref().is_none_or(|path| !imported.contains(path)));
        prefer(&mut files, |(_, source)| offers(source, &self.interface, &others));
        files
    }

    fn is_solved(&self, interface: &Interface) -> bool {
        self.files.iter().any(|(_, source)| source.solves(interface))
    }

    /// The helper files of the solutions to any problem, and of the `misnamed` files that fit. A
    /// script that only runs a file does not make that a helper.
    fn imported_by_solutions(&self, misnamed: &[Coded<'_>], others: &[Interface]) -> Vec<PathBuf> {
        let solves_any =
            |source: &Source| others.iter().chain([&self.interface]).any(|it| source.solves(it));
        let solving =
            self.files.iter().filter(|(file, it)| !roles::is_test(file) && solves_any(it));
        let fitting = misnamed.iter().filter(|(_, source)| offers(source, &self.interface, others));
        let mut imported = Vec::new();
        for (file, source) in solving.chain(fitting) {
            let Some(path) = &file.path else { continue };
            let helpers = source.helpers(&self.interface).files;
            imported.extend(helpers.iter().map(|helper| path.with_file_name(&helper.path)));
        }
        imported
    }
}

/// Whether `source` has a function or a class that is shaped like `wanted`, and is none of `taken`.
fn offers(source: &Source, wanted: &Interface, taken: &[Interface]) -> bool {
    source.declared().iter().any(|own| {
        let is_taken = taken.iter().any(|other| other.entry().answers_to(&own.entry.name));
        let has_shape = if wanted.is_class() {
            !own.methods.is_empty()
        } else {
            own.entry.params.len() == wanted.entry().params.len()
        };
        has_shape && !is_taken
    })
}

fn only_files<'w>(files: &[Coded<'w>]) -> Vec<&'w WorkFile> {
    files.iter().map(|&(file, _)| file).collect()
}
