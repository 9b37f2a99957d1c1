//! `compare --save`: keeping those counterexamples as cases that catch something new.

use super::Context;
use super::candidates::Code;
use super::context::StoredCases;
use super::workload;
use crate::compare::saved::{SavedCase, SavedCases};
use crate::diagnostic::{Diagnostic, Result};
use crate::judge::{Judge, Judgement, Note};
use crate::problem::store::{COUNTEREXAMPLE_NAME, NewCase};

/// Keeps the counterexample unless a case catches the solution already, and notes which it was.
pub fn save(
    saved: &mut SavedCases,
    context: &Context,
    judge: &Judge,
    code: &Code,
    judgement: &mut Judgement,
) -> Result<()> {
    let Some(found) = &judgement.counterexample else { return Ok(()) };
    let Some(expected) = &found.expected else { return Ok(()) };
    if judge.problem.is_drafted() {
        let error = Diagnostic::new("nothing was saved, since the problem is not here");
        return Err(error.help("`gridjudge new --from` makes a problem that can keep cases"));
    }
    let build = || workload::build(judge, code);
    if let Some(reason) = saved.reason_not_to_save(judge, judgement, found, &build)? {
        judgement.notes.push(reason);
        return Ok(());
    }

    let file_name = judgement.solution.rsplit('/').next().unwrap_or_default();
    let name = format!("{COUNTEREXAMPLE_NAME} {file_name}");
    let new_case =
        NewCase { name: Some(&name), input: &found.input, expected, outside_constraints: false };
    let StoredCases { mut names, file } = context.store_cases(&judge.problem, &[new_case])?;
    let case = names.remove(0);
    saved.add(SavedCase {
        slug: judge.problem.slug().to_owned(),
        name: case.clone(),
        input: found.input.clone(),
        expected: expected.clone(),
    });
    judgement.notes.push(Note::Saved { case, file });
    Ok(())
}
