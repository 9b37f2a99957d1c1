//! What `verify` found, for people.

use similar::{ChangeTag, TextDiff};

use super::layout::{Canvas, Line, Tone};
use super::text::{self, Columns};
use super::warnings;
use crate::diagnostic::text::{count, grouped, head, single_line};
use crate::verify::{Bound, CasePlace, Check, Concern, Finding, Outcome, Survivor, Verification};

const MAX_CODE_CHARS: usize = 120;
const MAX_INPUT_CHARS: usize = 160;

fn sign(outcome: Outcome) -> Line {
    match outcome {
        Outcome::Passed => Line::of("✓ ", Tone::Good),
        Outcome::Skipped => Line::of("- ", Tone::Warning),
        Outcome::Warning => Line::of("! ", Tone::Warning),
        Outcome::Failed | Outcome::Error => Line::of("✗ ", Tone::Bad),
    }
}

/// The checks that passed are listed only if `in_full` is set.
pub fn draw(canvas: &mut Canvas, verification: &Verification, slug_width: usize, in_full: bool) {
    canvas.wrap(headline(verification, slug_width), 2);
    for check in &verification.checks {
        let is_listed = match check.outcome {
            // An error has been printed in full already.
            Outcome::Error => false,
            Outcome::Passed => in_full || check.subject == "mutation",
            Outcome::Skipped | Outcome::Warning | Outcome::Failed => true,
        };
        if is_listed {
            draw_check(canvas, &verification.slug, check);
        }
    }
    canvas.margin = 0;
}

fn headline(verification: &Verification, slug_width: usize) -> Line {
    let passed = |subject: &str| {
        let checks = verification.checks.iter();
        checks.filter(|check| check.subject == subject && check.outcome == Outcome::Passed).count()
    };
    let line = |outcome: Outcome, summary: &str, tone: Tone| {
        let slug = Line::of(&verification.slug, Tone::Strong).pad_to(slug_width);
        sign(outcome).join(slug).add("  ", Tone::Plain).add(summary, tone)
    };
    match verification.outcome() {
        Outcome::Error => line(Outcome::Error, "not verified", Tone::Warning),
        Outcome::Failed => line(Outcome::Failed, "unsound", Tone::Bad),
        Outcome::Skipped if passed("solution") == 0 => {
            line(Outcome::Skipped, "skipped", Tone::Warning)
        }
        Outcome::Passed | Outcome::Skipped | Outcome::Warning => {
            let solutions = count(passed("solution"), "right solution");
            let mistakes = count(passed("mistake"), "known mistake");
            line(Outcome::Passed, "sound", Tone::Good)
                .add(&format!("  {solutions}, {mistakes}"), Tone::Faint)
        }
    }
}

fn draw_check(canvas: &mut Canvas, slug: &str, check: &Check) {
    let mut line = sign(check.outcome);
    if check.outcome == Outcome::Warning {
        line.push("warning: ", Tone::Warning);
    }
    canvas.margin = 2;
    canvas.wrap(line.add(&message(slug, check), Tone::Plain), 2);
    if let Some(judgement) = &check.judgement {
        canvas.gap();
        text::judgement(canvas, judgement, Columns::default());
    }
}

/// The words for a check of the problem `slug`. People and programs get the same ones.
pub(super) fn message(slug: &str, check: &Check) -> String {
    match &check.finding {
        Finding::Result(words) => words.clone(),
        Finding::Concern(found) => concern(slug, found),
        Finding::Survivor { file, survivor, input } => format!(
            "{file}:{}: {}, the reference passes every case but is wrong on {}",
            survivor.line,
            edit(survivor),
            head(input, MAX_INPUT_CHARS)
        ),
    }
}

/// What an edit does to the lines of the reference.
fn edit(survivor: &Survivor) -> String {
    let diff = TextDiff::from_lines(&survivor.original, &survivor.edited);
    let lines = |tag: ChangeTag| {
        let changed = diff.iter_all_changes().filter(|change| change.tag() == tag);
        single_line(&changed.map(|change| change.value()).collect::<String>())
    };
    let [old, new] = [ChangeTag::Delete, ChangeTag::Insert].map(lines);
    let [shown_old, shown_new] = [&old, &new].map(|code| head(code, MAX_CODE_CHARS));
    if survivor.is_move {
        let own_line = survivor.original.lines().nth(survivor.line - 1).unwrap_or_default();
        format!("with `{}` moved", head(own_line.trim(), MAX_CODE_CHARS))
    } else if new.is_empty() {
        format!("without `{shown_old}`")
    } else {
        format!("with `{shown_new}` in place of `{shown_old}`")
    }
}

fn concern(slug: &str, concern: &Concern) -> String {
    match concern {
        Concern::Stray(stray) => warnings::stray(slug, stray),
        Concern::NoSecondSolution => {
            "there is no second right solution, so only the stored answers check the reference"
                .to_owned()
        }
        Concern::InvalidInputs { count: invalid } => {
            let inputs = count(*invalid, "input");
            format!("`generate` made {inputs} that the constraints or `valid` refuse")
        }
        Concern::NoLargestInput => {
            "no valid input of the largest size could be generated; write a `generate` in the rules"
                .to_owned()
        }
        Concern::UniformAnswers { answer, times, inputs } => format!(
            "{} of {} generated inputs have the answer {}; write a `generate` that varies it",
            grouped(times),
            grouped(inputs),
            answer.excerpt(40)
        ),
        Concern::LenientChecker { damage } => {
            format!("`check` never refuses an answer with {damage}")
        }
        Concern::UnreachedBounds { parameter, bounds } => {
            let bounds: Vec<String> = bounds.iter().map(bound).collect();
            format!("no case reaches these bounds of `{parameter}`: {}", bounds.join(", "))
        }
        Concern::UnusedAnswer(answer) => format!("no case has the answer {answer}"),
        Concern::DuplicateCases { cases, shared } => {
            let [earlier, later] = cases.each_ref().map(case_place);
            format!("duplicate cases: {earlier} and {later} have the same {shared}")
        }
    }
}

fn bound(bound: &Bound) -> String {
    match bound {
        Bound::Size { key, size } => format!("{key} = {size}"),
        Bound::Value(value) => format!("the value {value}"),
    }
}

fn case_place(case: &CasePlace) -> String {
    format!("\"{}\" ({}:{})", case.name, case.file, case.line)
}
