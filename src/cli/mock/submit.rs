//! `gridjudge mock submit`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cli::candidates::{self, Code};
use crate::cli::{Context, Status, status_line};
use crate::diagnostic::text::short_path;
use crate::diagnostic::{Diagnostic, OrFail, Result};
use crate::files::create_all;
use crate::judge::{Judge, Judgement, Settings};
use crate::language::Source;
use crate::practice::history::Event;
use crate::practice::mock::{Mock, Submission};
use crate::practice::{Recorder, clock};
use crate::problem::{Problem, Verdict};
use crate::report;
use crate::report::mock::{CutShort, Receipt};

/// Judge a file on every case, and tell only how many passed
#[derive(clap::Args)]
pub struct Args {
    /// A starter of the mock, or another file that solves one of its problems
    file: PathBuf,
    /// The problem, if the file does not tell
    #[arg(long, value_name = "P")]
    problem: Option<String>,
    /// The language, if the file's extension does not tell
    #[arg(long, value_name = "L")]
    lang: Option<String>,
}

pub fn run(args: &Args, mut mock: Mock, context: &mut Context) -> Result<Status> {
    // The time that judging takes cannot make a submission late.
    let now = clock::now();
    let file = args.file.canonicalize().cannot_at("read", &args.file)?;
    let (source, problem) = args.solution(&file, &mock, context)?;

    let judge = judge_of(problem, context)?;
    let (mut judgement, _) = judge.judge_source(&source);
    if !judgement.errors.is_empty() {
        return Err(judgement.errors.remove(0).context("nothing was submitted"));
    }
    let is_accepted = judgement.verdict() == Verdict::Accepted;
    let receipt = Receipt {
        slug: judge.problem.slug(),
        passed: judgement.passed(),
        // A case that has no answer to compare with is not held against a solution.
        total: if is_accepted { judgement.passed() } else { judgement.cases.len() },
        cut_short: cut_short(&judgement),
        late: !mock.is_running(now),
        seconds_left: mock.seconds_left(clock::now()),
    };
    if !receipt.late {
        mock.submit(Submission {
            at: now,
            slug: receipt.slug.to_owned(),
            language: source.language.facts().name.to_owned(),
            copy: keep_copy(&mock, &file, &source),
            file,
            passed: receipt.passed,
            total: receipt.total,
        })?;
    }
    let recorder = Recorder::for_one(&judge.settings);
    if let Some(mut attempt) = recorder.attempt(&judgement, Some(&source)) {
        // All of a mock's problems are started at once, so the time since then says little.
        if let Event::Attempt { seconds, .. } = &mut attempt.event {
            *seconds = (!receipt.late).then(|| mock.seconds_on(receipt.slug, now));
        }
        context.record(&attempt);
    }
    context.report(&receipt, |canvas| report::mock::submitted(canvas, &receipt, &mock));
    Ok(if is_accepted { Status::Accepted } else { Status::Failed })
}

fn judge_of(problem: Arc<Problem>, context: &Context) -> Result<Judge> {
    // The usual status would name the case that is taking long.
    let settings = Settings {
        status: |_| status_line::show("still running the cases"),
        ..super::settings(context)
    };
    context.warn_of_gaps();
    let judge = Judge::bare(problem, settings).with_cases()?;
    judge.nothing_to_run().map_or(Ok(judge), Err)
}

fn cut_short(judgement: &Judgement) -> Option<CutShort> {
    if judgement.verdict() == Verdict::CompileError {
        return Some(CutShort::DoesNotCompile);
    }
    (judgement.cut_short && judgement.skipped() > 0).then_some(CutShort::KeepsOverrunning)
}

impl Args {
    /// The code in `file`, and the problem of the mock that it is for.
    fn solution(
        &self,
        file: &Path,
        mock: &Mock,
        context: &Context,
    ) -> Result<(Source, Arc<Problem>)> {
        let name = short_path(&self.file);
        let not_a_source = || Diagnostic::new(format!("{name} is not a source file"));
        if !file.is_file() {
            return Err(not_a_source().help("submit one file at a time"));
        }
        let questions = &mock.paper.questions;
        let own = questions.iter().find(|question| question.file == file);
        let slug = self.problem.clone().or(own.map(|question| question.slug.clone()));
        let named = candidates::Args::of_file(self.file.clone(), slug, self.lang.clone());
        let candidate = named.candidates(context)?.pop().ok_or_else(not_a_source)?;
        let (Code::Source(source), problem) = candidate.known? else { return Err(not_a_source()) };
        if !mock.asks(problem.slug()) {
            let slugs: Vec<&str> = questions.iter().map(|question| &*question.slug).collect();
            let message = format!("{name} is for {}, which is not in this mock", problem.slug());
            return Err(Diagnostic::new(message).help(format!("it has {}", slugs.join(", "))));
        }
        Ok((source, problem))
    }
}

/// Keeps the code as it was submitted, to be explained at the end. The score does not depend on it.
fn keep_copy(mock: &Mock, file: &Path, source: &Source) -> Option<PathBuf> {
    let copy = mock.place_for_copy(file);
    create_all(&[(copy.clone(), &source.text)]).ok()?;
    Some(copy)
}
