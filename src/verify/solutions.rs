//! A right solution must be accepted, on the stored cases and on generated inputs.

use super::{Defect, Notes, Obstacle, Proof};
use crate::compare::generated::{self, Plan};
use crate::diagnostic::Result;
use crate::explain;
use crate::judge::{Judge, JudgedAs, own_page};
use crate::language::{Source, Toolchain};
use crate::problem::{File, Verdict};

pub fn check(
    judge: &Judge,
    file: &File,
    plan: Plan,
    jobs: usize,
    notes: &mut Notes<'_>,
) -> Result<()> {
    let judged_as =
        if file.stem() == "reference" { JudgedAs::Reference } else { JudgedAs::Solution };
    (judge.settings.status)(&format!("verifying {}", file.name()));
    let (mut judgement, program) = if file.is_page() {
        match own_page(file) {
            Ok(page) => (judge.judge_program_as(&page, judged_as), Some(page)),
            Err(build_error) => {
                notes.skip(Obstacle::PageCannotRun(build_error.message));
                return Ok(());
            }
        }
    } else {
        let source = Source::read(file, None)?;
        let (judgement, program) = judge.judge_source_as(&source, judged_as);
        if program.is_none() && Toolchain::of(source.language).is_err() {
            let language = source.language.facts().title;
            notes.skip(Obstacle::NoToolchain { solution: source.name, language });
            return Ok(());
        }
        (judgement, program)
    };
    if let Some(program) = &program {
        if judgement.is_faultless() && !judge.knows_no_constraint()? {
            // Against itself the reference still shows that it keeps its limits and its answers.
            generated::run(judge, program, plan, jobs, &mut judgement)?;
        }
        if judged_as == JudgedAs::Solution {
            explain::shrink_and_name(judge, program, &mut judgement);
        }
    }
    if let Some(error) = judgement.errors.pop() {
        return Err(error);
    }
    if judgement.verdict() == Verdict::Accepted {
        let generated = if judge.knows_no_constraint()? { None } else { Some(judgement.generated) };
        notes.pass(Proof::Accepted { solution: judgement.solution, generated });
    } else {
        notes.fail(Defect::NotAccepted(Box::new(judgement)));
    }
    Ok(())
}
