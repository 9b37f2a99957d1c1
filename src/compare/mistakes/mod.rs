//! Naming a mistake by behaviour. No name is better than a wrong one, so a solution is named after
//! a known mistake only if it does the same on every probe, and after only one of them.

mod answers;
mod overruns;
mod prober;

use crate::diagnostic::Result;
use crate::judge::{Judge, Judgement, source_files};
use crate::language::Program;
use crate::problem::Verdict;

pub struct KnownMistake {
    pub id: String,
    pub program: Program,
}

/// Builds those of the problem's mistakes whose declared verdicts are `wanted`. A mistake needs both
/// its code and its table in problem.toml.
pub fn known_mistakes(
    judge: &Judge,
    wanted: impl Fn(&[Verdict]) -> bool,
) -> Result<Vec<KnownMistake>> {
    let mut known = Vec::new();
    for file in source_files(&judge.problem.folder.mistakes) {
        let id = file.stem();
        if judge.problem.mistakes.get(id).is_some_and(|mistake| wanted(&mistake.verdicts)) {
            known.push(KnownMistake { id: id.to_owned(), program: judge.build_file(file)? });
        }
    }
    Ok(known)
}

/// The id of the one known mistake that a failed solution behaves like, if there is just one.
pub fn name(judge: &Judge, program: &Program, judgement: &Judgement) -> Result<Option<String>> {
    let hit_limit = judgement.verdict().is_limit();
    let is_comparable =
        |verdicts: &[Verdict]| verdicts.iter().any(|verdict| verdict.is_limit() == hit_limit);
    let known = known_mistakes(judge, is_comparable)?;
    let known: Vec<&KnownMistake> = known.iter().collect();
    match name_among(judge, &known, program, judgement)?[..] {
        [only] => Ok(Some(only.to_owned())),
        _ => Ok(None),
    }
}

/// The ids of all the `known` mistakes that a failed solution behaves like.
pub fn name_among<'k>(
    judge: &Judge,
    known: &[&'k KnownMistake],
    program: &Program,
    judgement: &Judgement,
) -> Result<Vec<&'k str>> {
    let Some(found) = &judgement.counterexample else { return Ok(Vec::new()) };
    let verdict = judgement.verdict();
    let declares = |mistake: &KnownMistake, wanted: Verdict| {
        judge.problem.mistakes[&mistake.id].verdicts.contains(&wanted)
    };
    let mut ids = Vec::new();
    if verdict.is_limit() {
        for mistake in known {
            if declares(mistake, verdict)
                && overruns::overruns_alike(judge, &mistake.program, program)?
            {
                ids.push(mistake.id.as_str());
            }
        }
        return Ok(ids);
    }
    // What is a wrong answer in one language may be a crash in another.
    let mut suspects = known.to_vec();
    suspects
        .retain(|mistake| declares(mistake, verdict) || declares(mistake, Verdict::WrongAnswer));
    let programs: Vec<&Program> = suspects.iter().map(|mistake| &mistake.program).collect();
    for at in answers::answering_alike(judge, &programs, program, judgement, found)? {
        ids.push(suspects[at].id.as_str());
    }
    Ok(ids)
}
