//! `gridjudge mock finish`

use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use crate::cli::options::Format;
use crate::cli::{Context, Status};
use crate::debug::memory;
use crate::diagnostic::Result;
use crate::diagnostic::text::path_argument;
use crate::judge::{Judge, Judgement, Settings};
use crate::language::{self, Source};
use crate::practice::history::Entry;
use crate::practice::mock::{Mock, ProblemScore, Submission};
use crate::practice::{clock, help_given};
use crate::problem::File;
use crate::report::json;
use crate::report::mock::Standing;
use crate::{explain, report};

#[derive(Serialize)]
struct Finished<'a> {
    #[serde(flatten)]
    standing: &'a Standing<'a>,
    /// What `explain` gives for each problem that was worked on and is not solved.
    results: Vec<json::Solution>,
}

pub fn run(mut mock: Mock, context: &mut Context) -> Result<Status> {
    let now = clock::now();
    mock.finish(now)?;
    let standing = Standing::of(&mock, now);
    let is_text = context.global.format == Format::Text;
    if is_text {
        context.terminal.print(|canvas| report::mock::result(canvas, &standing));
    }
    let mut status = Status::Accepted;
    let mut results = Vec::new();
    for problem in standing.score.problems.iter().filter(|problem| !problem.is_solved()) {
        let judgement = explanation(problem, context).unwrap_or_else(|error| {
            Some(Judgement { errors: vec![error], ..Judgement::default() })
        });
        let Some(judgement) = judgement else { continue };
        for error in &judgement.errors {
            context.terminal.error(error);
            status = Status::Unjudged;
        }
        if judgement.problem.is_none() {
            continue;
        }
        if let Some(help) = help_given(&judgement) {
            context.record(&Entry::look(help, problem.slug));
        }
        if is_text {
            let file = path_argument(Path::new(&judgement.solution));
            let arguments = ["explain", &file, "--default-stack", "--fix"];
            let command = context.global.steps().command(&arguments);
            context.terminal.print(|canvas| {
                report::mock::explanation(canvas, problem, &judgement, &command);
            });
        }
        results.push(json::Solution::of(&judgement));
    }
    if !is_text {
        context.terminal.print_json(&Finished { standing: &standing, results });
    }
    Ok(status)
}

/// Judges the code that was scored again, and finds its smallest failing input and its faulty line.
/// Where nothing was submitted it takes the file, unless that is gone or is still the starter.
fn explanation(scored: &ProblemScore<'_>, context: &Context) -> Result<Option<Judgement>> {
    let problem = Arc::new(context.global.workspace()?.find(scored.slug)?);
    let source = match scored.best {
        Some(best) => submitted_source(best)?,
        None if scored.file.is_file() => read(scored.file, None)?,
        None => return Ok(None),
    };
    if source.is_unwritten(&problem.interface()?) {
        return Ok(None);
    }
    let settings = Settings { keep_going: false, ..super::settings(context) };
    let judge = Judge::bare(problem, settings).with_cases()?;
    let (mut judgement, program) = judge.judge_source(&source);
    if let Some(program) = program {
        explain::shrink_and_name(&judge, &program, &mut judgement);
        explain::describe_and_locate(&judge, &program, None, &mut judgement);
        judgement.repair = None;
        memory::remember(&judgement, None);
    }
    Ok(Some(judgement))
}

/// The user's own file if it still holds what was submitted, and otherwise the copy.
fn submitted_source(submission: &Submission) -> Result<Source> {
    let language = Some(submission.language.as_str());
    let own = read(&submission.file, language);
    match submission.copy.as_deref().map(|copy| read(copy, language)) {
        Some(Ok(copy)) if !own.as_ref().is_ok_and(|own| own.text == copy.text) => Ok(copy),
        _ => own,
    }
}

fn read(path: &Path, language: Option<&str>) -> Result<Source> {
    Source::read(&File::Disk(path.to_owned()), language.map(language::named).transpose()?)
}
