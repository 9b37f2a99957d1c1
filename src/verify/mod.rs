//! Proving a problem sound: its cases, constraints, rules and solutions must all agree.

mod checker;
mod coverage;

use std::collections::HashMap;

use crate::compare::generated::{self, Plan};
use crate::compare::{self, KnownMistake};
use crate::diagnostic::text::{count, grouped};
use crate::diagnostic::{Diagnostic, Result};
use crate::generate::Generator;
use crate::judge::{Judge, Judgement, Session, own_page, source_files};
use crate::language::{Source, Toolchain};
use crate::problem::{File, Verdict};
use crate::value::Value;

/// How many generated inputs are looked at for their variety, and what share may have one answer.
const SAMPLE: usize = 600;
const PAGE_SAMPLE: usize = 20;
const MOST_ALIKE: f64 = 0.95;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Passed,
    /// It needs a toolchain that this machine lacks.
    Skipped,
    Warning,
    Failed,
    /// A file is too broken for the check to be made.
    Error,
}

pub struct Check {
    /// What was checked: `cases`, `solution`, `generator`, `mistake`, `checker` or `coverage`.
    pub subject: &'static str,
    pub outcome: Outcome,
    pub message: String,
    /// The failure of a solution that should be right.
    pub judgement: Option<Judgement>,
}

pub struct Verification {
    pub slug: String,
    pub checks: Vec<Check>,
    pub errors: Vec<Diagnostic>,
}

impl Verification {
    pub fn new(slug: &str) -> Self {
        Self { slug: slug.to_owned(), checks: Vec::new(), errors: Vec::new() }
    }

    pub fn outcome(&self) -> Outcome {
        self.checks.iter().map(|check| check.outcome).max().unwrap_or(Outcome::Passed)
    }

    fn note(&mut self, subject: &'static str, outcome: Outcome, message: String) {
        self.checks.push(Check { subject, outcome, message, judgement: None });
    }

    pub fn error(&mut self, subject: &'static str, error: Diagnostic) {
        self.note(subject, Outcome::Error, error.to_string());
        self.errors.push(error);
    }

    fn attempt(&mut self, subject: &'static str, check: impl FnOnce(&mut Self) -> Result<()>) {
        if let Err(error) = check(self) {
            self.error(subject, error);
        }
    }
}

pub fn verify(judge: &Judge, plan: Plan, jobs: usize) -> Verification {
    let mut report = Verification::new(judge.problem.slug());
    judge
        .errors
        .iter()
        .chain(&judge.nothing_to_run())
        .for_each(|error| report.error("cases", error.clone()));
    report
        .attempt("solution", |_| judge.reference()?.map(drop).ok_or_else(|| judge.no_reference()));
    if !report.errors.is_empty() {
        return report;
    }
    report.note(
        "cases",
        Outcome::Passed,
        format!("{} meet the constraints and the rules", count(judge.cases.len(), "case")),
    );
    if let Some(words) = judge.missing_browser() {
        report.note("solution", Outcome::Skipped, words);
        return report;
    }
    let mut files: Vec<&File> = source_files(&judge.problem.folder.solutions).collect();
    files.sort_by_key(|file| file.stem() != "reference");
    for file in &files {
        report.attempt("solution", |report| right_solution(judge, file, plan, jobs, report));
        // All else is measured against the reference.
        if file.stem() == "reference" && report.outcome() >= Outcome::Failed {
            return report;
        }
    }
    if files.len() == 1 {
        report.note(
            "solution",
            Outcome::Warning,
            "there is no second right solution, so only the stored answers check the reference"
                .to_owned(),
        );
    }
    report.attempt("generator", |report| generator(judge, report));
    report.attempt("mistake", |report| mistakes(judge, report));
    report.attempt("checker", |report| checker::check(judge, report));
    coverage::check(judge, &mut report);
    report
}

fn right_solution(
    judge: &Judge,
    file: &File,
    plan: Plan,
    jobs: usize,
    report: &mut Verification,
) -> Result<()> {
    let is_reference = file.stem() == "reference";
    (judge.settings.status)(&format!("verifying {}", file.name()));
    let (mut judgement, program) = if file.is_page() {
        match own_page(file) {
            Ok(page) => (judge.judge_program(&page, is_reference), Some(page)),
            Err(unbuilt) => {
                report.note("solution", Outcome::Skipped, unbuilt.message);
                return Ok(());
            }
        }
    } else {
        let source = Source::read(file, None)?;
        let judged = judge.judge_source(&source, is_reference);
        if judged.1.is_none() && Toolchain::of(source.language).is_err() {
            let title = source.language.facts().title;
            let message = format!("{} needs the {title} toolchain", source.name);
            report.note("solution", Outcome::Skipped, message);
            return Ok(());
        }
        judged
    };
    if let Some(program) = program.as_ref().filter(|_| judgement.verdict == Verdict::Accepted) {
        // Against itself the reference still shows that it keeps its limits and its answers.
        generated::run(judge, program, plan, jobs, &mut judgement)?;
    }
    if let Some(program) = program.as_ref().filter(|_| !is_reference) {
        compare::explain(judge, program, &mut judgement);
    }
    if let Some(error) = judgement.errors.pop() {
        return Err(error);
    }
    if judgement.verdict == Verdict::Accepted {
        report.note(
            "solution",
            Outcome::Passed,
            format!(
                "{} is accepted, also on {}",
                judgement.solution,
                count(judgement.generated, "generated input")
            ),
        );
    } else {
        let message = format!(
            "{} should be right, but gets {}",
            judgement.solution,
            judgement.verdict.words()
        );
        report.checks.push(Check {
            subject: "solution",
            outcome: Outcome::Failed,
            message,
            judgement: Some(judgement),
        });
    }
    Ok(())
}

fn generator(judge: &Judge, report: &mut Verification) -> Result<()> {
    let (problem, mut session) = (&judge.problem, Session::new(judge));
    // The first inputs of a series are tiny on purpose, and no measure of the rest.
    let generator = Generator::new(problem, 0);
    let sample = if problem.page.is_some() { PAGE_SAMPLE } else { SAMPLE };
    let (batch, large) =
        (generator.small(SAMPLE..SAMPLE + sample, &mut session)?, generator.large(&mut session)?);
    let before = report.checks.len();
    if batch.invalid + large.invalid > 0 {
        let message = format!(
            "`generate` made {} that the constraints or `valid` refuse",
            count(batch.invalid + large.invalid, "input")
        );
        report.note("generator", Outcome::Warning, message);
    }
    if large.inputs.is_empty() {
        report.note("generator", Outcome::Warning, "no valid input of the largest size could be generated; write a `generate` in the rules".to_owned());
    }
    let mut tally: HashMap<Value, usize> = HashMap::new();
    for (input, reply) in batch.inputs.iter().zip(session.replies(&batch.inputs)?) {
        let answer = session.read(input, &reply)?;
        if let Some(Err(fault)) =
            problem.interface.answer_type().map(|ty| problem.answer.check(&answer, ty))
        {
            report.note(
                "generator",
                Outcome::Failed,
                format!("the reference breaks [answer] on a generated input: {}", fault.message),
            );
            return Ok(());
        }
        *tally.entry(answer).or_default() += 1;
    }
    match tally.iter().max_by_key(|(_, times)| **times) {
        Some((answer, &times)) if times as f64 > MOST_ALIKE * batch.inputs.len() as f64 => {
            let share =
                format!("{} of {} generated inputs", grouped(times), grouped(batch.inputs.len()));
            report.note(
                "generator",
                Outcome::Warning,
                format!(
                    "{share} have the answer {}; write a `generate` that varies it",
                    answer.excerpt(40)
                ),
            );
        }
        _ if report.checks.len() > before => {}
        _ => report.note(
            "generator",
            Outcome::Passed,
            format!(
                "{} have {}",
                count(batch.inputs.len(), "generated input"),
                count(tally.len(), "different answer")
            ),
        ),
    }
    Ok(())
}

fn mistakes(judge: &Judge, report: &mut Verification) -> Result<()> {
    let (problem, slug) = (&judge.problem, judge.problem.slug());
    let files: Vec<&File> = source_files(&problem.folder.mistakes).collect();
    for id in problem.mistakes.keys().filter(|id| files.iter().all(|file| file.stem() != *id)) {
        report.note(
            "mistake",
            Outcome::Failed,
            format!("[mistakes.{id}] has no file in solutions/{slug}/mistakes/"),
        );
    }
    for file in files.iter().filter(|file| !problem.mistakes.contains_key(file.stem())) {
        report.note(
            "mistake",
            Outcome::Failed,
            format!("{} has no [mistakes.{}] in problem.toml", file.name(), file.stem()),
        );
    }
    let known = compare::known_mistakes(judge, |_| true).into_iter().collect::<Result<Vec<_>>>()?;
    for KnownMistake { id, program } in &known {
        (judge.settings.status)(&format!("verifying {}", program.name));
        let mut judgement = judge.judge_program(program, false);
        if let Some(error) = judgement.errors.pop() {
            return Err(error);
        }
        let (declared, verdict) = (&problem.mistakes[id].verdicts, judgement.verdict.words());
        if !declared.contains(&judgement.verdict) {
            let declared: Vec<&str> = declared.iter().map(|verdict| verdict.words()).collect();
            let fix = if judgement.verdict == Verdict::Accepted {
                "; `gridjudge compare --save` on it finds a case"
            } else {
                ""
            };
            report.note(
                "mistake",
                Outcome::Failed,
                format!(
                    "{id} should get {} from the stored cases, but gets {verdict}{fix}",
                    declared.join(" or ")
                ),
            );
            continue;
        }
        let others: Vec<&KnownMistake> = known.iter().filter(|other| other.id != *id).collect();
        match &compare::name_among(judge, &others, program, &judgement)?[..] {
            [] => report.note(
                "mistake",
                Outcome::Passed,
                format!("{id} gets {verdict}, and can be told from the others"),
            ),
            twins => report.note(
                "mistake",
                Outcome::Failed,
                format!(
                    "{id} cannot be told from {}; add a case on which they differ, or merge them",
                    twins.join(" or ")
                ),
            ),
        }
    }
    Ok(())
}
