//! A known mistake must get its declared verdict, and behave unlike the others.

use super::{Defect, Notes, Proof};
use crate::compare::{KnownMistake, known_mistakes, name_among};
use crate::diagnostic::{Diagnostic, Result};
use crate::judge::{Judge, source_files};
use crate::problem::{File, Problem};

/// What keeps each mistake that is written as edits from becoming a program.
pub fn edit_errors(judge: &Judge) -> Vec<Diagnostic> {
    let problem = &judge.problem;
    let mut errors: Vec<Diagnostic> =
        problem.mistakes.values().filter_map(|mistake| mistake.edit_error.clone()).collect();
    for file in &problem.folder.mistakes {
        let File::Derived(derived) = file else { continue };
        if let Some(whole) = whole_file(problem, file.stem()) {
            let error = Diagnostic::new(format!("it also has the file {}", whole.name()))
                .help("remove that file, or `base` and `replace`");
            errors.push(derived.locate(error));
        } else if let Err(error) = judge.build_file(file) {
            errors.push(derived.locate(error));
        }
    }
    errors
}

fn whole_file<'p>(problem: &'p Problem, id: &str) -> Option<&'p File> {
    source_files(&problem.folder.mistakes)
        .find(|file| file.stem() == id && !matches!(file, File::Derived(_)))
}

pub fn check(judge: &Judge, notes: &mut Notes<'_>) -> Result<()> {
    match_files_with_tables(&judge.problem, notes);
    let known = known_mistakes(judge, |_| true)?;
    for mistake in &known {
        check_one(judge, mistake, &known, notes)?;
    }
    Ok(())
}

fn match_files_with_tables(problem: &Problem, notes: &mut Notes<'_>) {
    let files: Vec<&File> = source_files(&problem.folder.mistakes).collect();
    for id in problem.mistakes.keys() {
        if files.iter().all(|file| file.stem() != id) {
            notes.fail(Defect::MistakeWithoutFile { id: id.clone() });
        }
    }
    for file in files {
        let id = file.stem();
        if !problem.mistakes.contains_key(id) {
            notes.fail(Defect::MistakeWithoutTable { id: id.to_owned(), file: file.name() });
        }
    }
}

fn check_one(
    judge: &Judge,
    mistake: &KnownMistake,
    known: &[KnownMistake],
    notes: &mut Notes<'_>,
) -> Result<()> {
    let KnownMistake { id, program } = mistake;
    (judge.settings.status)(&format!("verifying {}", program.name));
    let mut judgement = judge.judge_program(program);
    if let Some(error) = judgement.errors.pop() {
        return Err(error);
    }
    let verdict = judgement.verdict();
    let declared = &judge.problem.mistakes[id].verdicts;
    if !declared.contains(&verdict) {
        let declared = declared.clone();
        notes.fail(Defect::UnexpectedVerdict { id: id.clone(), declared, actual: verdict });
        return Ok(());
    }
    let others: Vec<&KnownMistake> = known.iter().filter(|other| other.id != *id).collect();
    let alike = name_among(judge, &others, program, &judgement)?;
    if alike.is_empty() {
        notes.pass(Proof::MistakeStandsApart { id: id.clone(), verdict });
    } else {
        let others = alike.iter().map(ToString::to_string).collect();
        notes.fail(Defect::MistakesAlike { id: id.clone(), others });
    }
    Ok(())
}
