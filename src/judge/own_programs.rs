//! A problem's own programs: its reference, its rules and its known mistakes.
//!
//! Each is built when it is first needed. A fault in one is an error, and never a verdict.

use super::session::Rule;
use super::{Judge, Session, own_page};
use crate::diagnostic::{Diagnostic, Result};
use crate::language::{self, BuildError, Program, Source};
use crate::problem::File;
use crate::value::{Function, Interface, Packed, Value};

/// One of a problem's rules, built.
pub(super) struct RuleProgram {
    pub program: Program,
    /// Its signature, as the file declares it.
    pub function: Function,
}

impl Judge {
    /// The file that gives the right answers: the oracle if there is one, or else the reference.
    pub fn reference_file(&self) -> Result<Option<&File>> {
        if self.oracle.is_some() {
            return Ok(self.oracle.as_ref());
        }
        at_most_one(self.reference_files().filter(|file| !self.is_unwritten(file)))
    }

    fn reference_files(&self) -> impl Iterator<Item = &File> {
        source_files(&self.problem.folder.solutions).filter(|file| file.stem() == "reference")
    }

    /// Whether `file` is the stub of a scaffold, which is no reference yet.
    pub fn is_unwritten(&self, file: &File) -> bool {
        let (File::Disk(_), Some(interface)) = (file, self.problem.kind.interface()) else {
            return false;
        };
        Source::read(file, None).is_ok_and(|source| source.is_unwritten(&interface))
    }

    /// The error for work that cannot be done without a reference.
    pub fn no_reference(&self) -> Diagnostic {
        let slug = self.problem.slug();
        let help = match self.reference_files().next() {
            Some(stub) => format!("{} is not written yet; fill it in", stub.name()),
            None => format!(
                "write solutions/{slug}/reference.py, or one in any other supported language"
            ),
        };
        Diagnostic::new(format!("{slug} has no reference solution")).help(help)
    }

    pub fn reference(&self) -> Result<Option<&Program>> {
        let built = self.reference.get_or_init(|| match self.reference_file()? {
            Some(file) => self.build_file(file).map(Some),
            None => Ok(None),
        });
        borrowed(built)
    }

    /// The reference, for work that cannot be done without one.
    pub fn needed_reference(&self) -> Result<&Program> {
        self.reference()?.ok_or_else(|| self.no_reference())
    }

    /// Whether a solution may be tried on inputs that are made up. With no reference, only a failure
    /// that needs no right answer can show there.
    pub fn may_make_inputs(&self) -> Result<bool> {
        let is_bounded = !self.problem.constraints.is_empty() && !self.problem.kind.is_page();
        Ok(self.reference()?.is_some() || self.settings.explores && is_bounded)
    }

    pub fn rules_file(&self) -> Result<Option<&File>> {
        at_most_one(source_files(&self.problem.folder.rules))
    }

    /// The program for one of the rules, if the problem defines that rule.
    pub(super) fn rule(&self, rule: Rule) -> Result<Option<&RuleProgram>> {
        borrowed(self.rules[rule as usize].get_or_init(|| self.build_rule(rule)))
    }

    fn build_rule(&self, rule: Rule) -> Result<Option<RuleProgram>> {
        let Some(file) = self.rules_file()? else { return Ok(None) };
        let source = Source::read(file, None)?;
        let interfaces = self.problem.kind.rules();
        let wanted = &interfaces[rule as usize];
        if source.defines(wanted.entry()) {
            let interface = match rule {
                Rule::Check => source.checker_interface(wanted)?,
                Rule::Valid | Rule::Generate => wanted.clone(),
            };
            let program = self.build_own(&source, &interface)?;
            return Ok(Some(RuleProgram { program, function: interface.entry().clone() }));
        }
        if interfaces.iter().any(|other| source.defines(other.entry())) {
            return Ok(None);
        }
        let message = format!("{} defines none of `valid`, `generate` and `check`", source.name);
        Err(Diagnostic::new(message).help("write one of them, or remove the file"))
    }

    pub fn has_checker(&self) -> Result<bool> {
        Ok(self.rule(Rule::Check)?.is_some())
    }

    /// Whether there is a checker that can judge an answer when no right one is known.
    pub fn checks_alone(&self) -> Result<bool> {
        let input_and_answer = self.problem.inputs.len() + 1;
        let checker = self.rule(Rule::Check)?;
        Ok(checker.is_some_and(|checker| checker.function.params.len() == input_and_answer))
    }

    /// Whether the rules know of inputs that meet the constraints and are not legal.
    pub fn rules_narrow_inputs(&self) -> Result<bool> {
        let may_know_more = !self.problem.all_inputs_valid && self.rule(Rule::Generate)?.is_some();
        Ok(may_know_more || self.rule(Rule::Valid)?.is_some())
    }

    /// Whether an input may be made by changing another. Rules that generate inputs and never check
    /// one may know of limits that nothing else does, and a changed puzzle may be a far harder one.
    pub fn may_change_inputs(&self) -> Result<bool> {
        let problem = &self.problem;
        let can_tell = problem.all_inputs_valid
            || self.rule(Rule::Valid)?.is_some()
            || self.rule(Rule::Generate)?.is_none();
        Ok(can_tell && !problem.is_puzzle())
    }

    /// Builds the reference or a known mistake, be it a page or source code.
    pub fn build_file(&self, file: &File) -> Result<Program> {
        match self.problem.kind.interface() {
            Some(interface) => self.build_own(&Source::read(file, None)?, &interface),
            None => own_page(file),
        }
    }

    /// Builds a source file that is expected to compile.
    pub fn build_own(&self, source: &Source, interface: &Interface) -> Result<Program> {
        let name = &source.name;
        match Program::build(source, interface, self.settings.contained) {
            Ok(program) => Ok(program),
            Err(BuildError::Rejected(words) | BuildError::NoEntry(words)) => {
                Err(Diagnostic::new(format!("{name} does not compile:\n{words}")))
            }
            Err(BuildError::Error(error)) => Err(error.context(name)),
        }
    }

    /// The answer to case `at`: its own, or else the reference's.
    pub fn expected(&self, at: usize) -> Result<Option<Value>> {
        Ok(self.packed_answer(at)?.map(Packed::value))
    }

    /// The same, as it is kept.
    pub fn packed_answer(&self, at: usize) -> Result<Option<&Packed>> {
        if let Some(given) = &self.cases[at].packed_answer {
            return Ok(Some(given));
        }
        match self.supplied.get_or_init(|| self.supply_answers()) {
            Ok(answers) => Ok(answers[at].as_ref()),
            Err(error) => Err(error.clone()),
        }
    }

    /// For each case, the reference's answer if the case has none of its own.
    fn supply_answers(&self) -> Result<Vec<Option<Packed>>> {
        let has_reference = self.reference()?.is_some();
        let mut session = Session::new(self);
        let mut answers = Vec::new();
        for case in &self.cases {
            if has_reference && case.packed_answer.is_none() {
                let answer = session.answer(&case.input());
                let answer = answer.map_err(|error| case.error(&error.message))?;
                answers.push(Some(Packed::of(&answer)));
            } else {
                answers.push(None);
            }
        }
        Ok(answers)
    }
}

/// Those of `files` that are in a supported language, or are pages.
pub fn source_files(files: &[File]) -> impl Iterator<Item = &File> {
    files.iter().filter(|file| language::of_path(file.path()).is_some() || file.is_page())
}

fn at_most_one<'f>(mut files: impl Iterator<Item = &'f File>) -> Result<Option<&'f File>> {
    let Some(first) = files.next() else { return Ok(None) };
    let Some(second) = files.next() else { return Ok(Some(first)) };
    let message = format!("both {} and {} exist", first.name(), second.name());
    Err(Diagnostic::new(message).help("keep one, and rename the other"))
}

/// Lends out a program that is kept, or repeats the error that its build gave.
fn borrowed<T>(kept: &Result<Option<T>>) -> Result<Option<&T>> {
    match kept {
        Ok(program) => Ok(program.as_ref()),
        Err(error) => Err(error.clone()),
    }
}
