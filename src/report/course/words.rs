//! The words and pictures that several of the reports on a class share.

use crate::course::Student;
use crate::diagnostic::text::{count, grouped, single_line};
use crate::judge::{Counterexample, Judgement, Note, Origin, Repeat, Warning};
use crate::marks::{Class, Mark, Part, Rubric, Scoring, Sheet, Wording, points};
use crate::problem::{Problem, Verdict};
use crate::report::{Canvas, diff, remarks, text, warnings};

/// The width of what is drawn for a file, which leaves room for an indent within 80 columns.
pub const WIDTH: usize = 76;

pub const WORDING: Wording = Wording { example, notes };

const STATE_LEAKS: &str =
    "A case passes alone and fails after others, so state leaks between calls.";
const NOT_REPEATABLE: &str = "A case failed once and then passed, so the result is not repeatable.";

/// It does not say that the input is the smallest, since that was seen of another solution at most.
fn example(problem: &Problem, found: &Counterexample) -> String {
    let mut canvas = Canvas::new(WIDTH, false);
    let observed = &found.observed;
    if observed.verdict == Verdict::CompileError {
        canvas.say("The file cannot be built or loaded:");
    } else if observed.on_load() {
        canvas.say("The file fails as it is loaded, before any case:");
    } else {
        let verdict = capitalised(observed.verdict.words());
        let has_result = observed.actual.is_some() || observed.message.is_some();
        match &found.origin {
            Origin::Case(name) if !has_result => canvas.say(&format!("{verdict} on \"{name}\":")),
            _ => canvas.say(&format!("{verdict} on this input:")),
        }
        canvas.gap();
        diff::draw_observed(&mut canvas, problem, &found.input, found.expected.as_ref(), observed);
        for remark in remarks::on(problem, found) {
            canvas.tell(&remark);
        }
    }
    if let Some(message) = &observed.message {
        canvas.gap();
        text::draw_message(&mut canvas, observed.verdict, message, observed.remark());
    }
    text::draw_prints(&mut canvas, &found.prints);
    canvas.take_text()
}

/// Only those warnings and notes are taken that can name no case and quote no value.
fn notes(judgement: &Judgement) -> Vec<String> {
    let mut sentences = Vec::new();
    for warning in &judgement.warnings {
        if matches!(
            warning,
            Warning::UnguardedScript { .. }
                | Warning::WithheldFile(_)
                | Warning::JudgedInPlace { .. }
        ) {
            sentences.push(warnings::warning(warning));
        }
    }
    if judgement.notes.iter().any(|note| matches!(note, Note::SandboxRefusal)) {
        sentences.push("The sandbox refused it a file, a process or the network.".to_owned());
    }
    match judgement.counterexample.as_ref().map(|found| found.repeat) {
        Some(Repeat::OnlyAfterOthers) => sentences.push(STATE_LEAKS.to_owned()),
        Some(Repeat::Never) => sentences.push(NOT_REPEATABLE.to_owned()),
        Some(Repeat::Alone) | None => {}
    }
    sentences
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).collect()
}

/// `text` with a full stop, unless it ends as a sentence does.
fn sentence(text: &str) -> String {
    let stop = if text.ends_with(['.', '?', '!']) { "" } else { "." };
    format!("{text}{stop}")
}

/// A student's name, and what tells it from the same name of another.
pub fn name_of(class: &Class, student: &Student) -> String {
    match class.distinction(student) {
        Some(distinction) => format!("{} ({distinction})", student.name),
        None => student.name.clone(),
    }
}

/// A score as a cell holds it, which is empty if there is none.
pub fn cell(score: Option<f64>) -> String {
    score.map(|score| score.to_string()).unwrap_or_default()
}

pub fn verdict_of(mark: Mark<'_>) -> &'static str {
    mark.record.verdict.map_or("not marked", Verdict::words)
}

/// What the teacher is told beside a score.
pub fn note(mark: Mark<'_>) -> String {
    let record = mark.record;
    let cause = record.load_failure().map(str::to_owned);
    let error = record.error.as_deref().map(error_in_one_line);
    let sentences = cause.into_iter().chain(notes_for_student(mark)).chain(error);
    sentences.map(|text| sentence(&text)).collect::<Vec<_>>().join(" ")
}

/// An error's words, and then in brackets its indented lines, which say where it happened.
fn error_in_one_line(error: &str) -> String {
    let (trace, words): (Vec<&str>, Vec<&str>) =
        error.lines().partition(|line| line.starts_with(' '));
    let words = single_line(&words.join("\n"));
    if trace.is_empty() {
        return words;
    }
    let trace: Vec<&str> = trace.into_iter().map(str::trim).collect();
    format!("{words} ({})", single_line(&trace.join(": ")))
}

pub fn notes_for_student(mark: Mark<'_>) -> Vec<String> {
    let submission = &mark.record.submission;
    let mut notes: Vec<String> = submission.notes.iter().map(|note| sentence(note)).collect();
    let penalty = mark.rubric.options.late_penalty;
    if submission.late && penalty > 0.0 && mark.record.verdict.is_some() {
        notes.push(format!("It was late, and loses {penalty}% of its score."));
    }
    notes
}

/// How a problem's points become its score, unless they are the same.
pub fn scoring(rubric: &Rubric) -> Option<String> {
    let total = rubric.total_points();
    let constant = rubric.constant_points;
    let rule = match rubric.options.scoring {
        Scoring::BeyondConstant if constant > 0.0 && constant < total => Some(format!(
            "Always giving the same answer would earn {constant} of the {total} points, so the \
             score counts only those beyond that."
        )),
        Scoring::BeyondConstant if constant == 0.0 => None,
        Scoring::Points => None,
        _ => Some(format!("Only a solution with all {total} points gets a score above 0.")),
    };
    let full = rubric.max_score();
    let scale = (full != total).then(|| format!("The {total} points are scaled to {full}."));
    rule.into_iter().chain(scale).reduce(|rule, scale| format!("{rule} {scale}"))
}

/// What a student may know a part as. A group's name is hidden if all of its cases are.
pub fn open_name<'r>(rubric: &'r Rubric, part: &'r Part) -> Option<&'r str> {
    let open_case = part.cases.iter().map(|&at| &rubric.cases[at]).find(|case| !case.hidden)?;
    Some(part.group.as_deref().unwrap_or(&open_case.name))
}

/// The notes on a student's work. One that is not about every problem starts with its problem.
pub fn notes_of(class: &Class, sheet: &Sheet<'_>) -> Vec<String> {
    let mut notes: Vec<String> = sheet.marks.iter().map(|&mark| note(mark)).collect();
    if notes.len() == class.rubrics.len() && notes.iter().all(|note| *note == notes[0]) {
        notes.truncate(usize::from(!notes[0].is_empty()));
        return notes;
    }
    let noted = sheet.marks.iter().zip(notes).filter(|(_, note)| !note.is_empty());
    noted.map(|(mark, note)| format!("{}: {note}", mark.rubric.slug)).collect()
}

/// How many students there are, and how their work went.
pub fn summary(class: &Class) -> String {
    let mut totals: Vec<f64> = class.sheets().filter_map(|sheet| sheet.total()).collect();
    totals.sort_by(f64::total_cmp);
    let students = class.sheets().len();
    let mut summary = format!("{}: {} marked", count(students, "student"), grouped(totals.len()));
    if students > totals.len() {
        summary += &format!(", {} for a person to look at", grouped(students - totals.len()));
    }
    let strangers = class.sheets().filter(|sheet| class.is_stranger(sheet.student)).count();
    if strangers > 0 {
        summary += &format!("; {} not on the roster", grouped(strangers));
    }
    if totals.len() > 1 {
        let middle = [totals[(totals.len() - 1) / 2], totals[totals.len() / 2]];
        let median = points(middle.map(|total| total / 2.0));
        summary += &format!("; the median is {median} of {}", class.max_score());
    }
    summary
}
