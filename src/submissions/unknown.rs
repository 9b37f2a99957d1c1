//! Giving the files whose problems are not here a problem that is made from their own examples.

use std::path::Path;
use std::sync::Arc;

use super::drafted::Drafted;
use super::{Code, Submission, is_own, namesakes};
use crate::diagnostic::text::{head, path_argument, single_line};
use crate::diagnostic::{Diagnostic, Result};
use crate::draft::{self, Statement};
use crate::files::{MAX_FILE_BYTES, read_file};
use crate::judge::{Misfit, Settings, Warning};
use crate::language::Source;
use crate::language::recognise::{self, Absence, Basis, Recognised};
use crate::problem::{Index, Problem};

/// The file in which the user is told to save a statement.
const STATEMENT: &str = "statement.txt";

pub struct Drafter<'a> {
    pub index: &'a Index<'a>,
    pub settings: &'a Settings,
    pub spell_command: &'a dyn Fn(&[&str]) -> String,
}

impl Drafter<'_> {
    /// Looks again at a submission, and drafts its problem if that is none of the known ones.
    ///
    /// A file that was only found in a folder may be a student's with a misnamed function. It must
    /// not pass on examples of its own, so it takes more to draft a problem for it than for one
    /// that `is_named` on the command line.
    pub fn reconsider(&self, submission: &mut Submission, is_named: bool) {
        let Ok(Code::Source(source)) = &submission.code else { return };
        let error = match &submission.recognised {
            Ok(recognised) => {
                let Some(misfit) = self.misfit(source, recognised, is_named) else { return };
                let slug = recognised.problem.slug().to_owned();
                let is_drafted = is_named || misfit != Misfit::Examples;
                let error = only_namesake(source, &recognised.problem);
                submission.warning = Some(Warning::Namesake { slug, misfit, is_drafted });
                if !is_drafted {
                    return;
                }
                error
            }
            Err(why) if self.is_absent(source, is_named) => why.error().clone(),
            Err(_) => return,
        };
        match self.draft(source, error) {
            Ok((problem, drafted)) => {
                submission.recognised = Ok(Recognised::new(problem, Basis::Named));
                submission.drafted = Some(drafted);
            }
            Err(error) => {
                submission.recognised = Err(error.into());
                submission.warning = None;
            }
        }
    }

    fn misfit(&self, source: &Source, recognised: &Recognised, is_named: bool) -> Option<Misfit> {
        let Recognised { problem, basis, .. } = recognised;
        let interface = problem.kind.interface()?;
        // A slug in a path may be a topic's, as in `binary-search/`.
        let is_certain = *basis == Basis::Named && (!is_named || source.solves(&interface));
        let is_assigned = is_own(problem, self.index);
        if is_certain || !is_named && is_assigned {
            return None;
        }
        // A wrong type is the user's own slip, unless other problems may have this function too.
        let indexed = self.index.named(problem.slug());
        let may_be_shared = !is_assigned
            && (*basis != Basis::DistinctiveName
                || !problem.unchecked.is_empty()
                || indexed.is_some_and(|known| !known.lookalikes.is_empty()));
        let misfit = namesakes::misfit(source, problem, *basis, self.settings);
        misfit.filter(|misfit| may_be_shared || !matches!(misfit, Misfit::Signature))
    }

    /// Whether a file that was not recognised is for none of the known problems.
    fn is_absent(&self, source: &Source, is_named: bool) -> bool {
        let misfits =
            |problem| namesakes::misfit(source, problem, Basis::Guess, self.settings).is_some();
        match recognise::absence(source, self.index) {
            Some(Absence::Declared) => true,
            Some(Absence::Among(problems)) => is_named && problems.iter().all(misfits),
            None => false,
        }
    }

    /// The problem that the file's examples make. `error` says that no known problem is the file's.
    fn draft(&self, source: &Source, error: Diagnostic) -> Result<(Arc<Problem>, Drafted)> {
        let statement = draft::statement_of(source)?;
        let mut slug = draft::slug_of(source, &statement);
        if self.index.named(&slug).is_some() {
            slug.insert_str(0, "my-");
        }
        let file = path_argument(Path::new(&source.name));
        let from_statement = ["new", &slug, "--from", STATEMENT, "--signature", &file];
        let from_statement = self.command(&from_statement);
        if statement.examples.is_empty() {
            return Err(error.help(self.how_to_go_on(source, &statement, &from_statement)));
        }
        if source.declared().is_empty() {
            return Err(error.help("it has examples, but no function or class to try on them"));
        }
        let (problem, draft) = draft::problem_of(source, &statement, &slug).map_err(|error| {
            error.context(format!("{} cannot be judged on its own examples", source.name))
        })?;
        let from_file = self.command(&["new", &slug, "--from", &file]);
        Ok((Arc::new(problem), Drafted { draft, from_file, from_statement }))
    }

    fn command(&self, arguments: &[&str]) -> String {
        (self.spell_command)(arguments)
    }

    /// The help for a file with no examples.
    fn how_to_go_on(&self, source: &Source, statement: &Statement, from_statement: &str) -> String {
        let file = &path_argument(Path::new(&source.name));
        let mut lines = Vec::new();
        if let Some(text) = statement.unread_examples.first() {
            lines.push(format!("this example could not be read: {}", head(&single_line(text), 80)));
        }
        lines.extend([
            "paste examples into a comment, each with `Input:` and `Output:`, and run".to_owned(),
            format!("  {}", self.command(&["test", file])),
            match refusal_of_saved_statement(source) {
                Some(reason) => format!("{STATEMENT} makes no problem: {reason}"),
                None => format!(
                    "or save the problem's whole statement as {STATEMENT}, and run\n  \
                     {from_statement}"
                ),
            },
            "for a problem that `new` refuses, paste examples for a function that wraps yours"
                .to_owned(),
            "if the file solves a problem that `gridjudge list` shows, name that with --problem"
                .to_owned(),
        ]);
        lines.join("\n")
    }
}

/// Why `new` refuses the statement that is saved already, both with `source` and without it.
fn refusal_of_saved_statement(source: &Source) -> Option<String> {
    let statement = Statement::read(&read_file(Path::new(STATEMENT), MAX_FILE_BYTES).ok()?);
    statement.examples.first()?;
    draft::interface(&source.declared(), &statement, &[]).err()?;
    Some(draft::interface(&[], &statement, &[]).err()?.message)
}

/// The error for a file that was taken for `problem` and does not fit it.
fn only_namesake(source: &Source, problem: &Problem) -> Diagnostic {
    Diagnostic::new(format!(
        "{} seems to be for a problem which is not here: it does not fit {}, where {}",
        source.name,
        problem.slug(),
        problem.kind.describe_inputs()
    ))
}
