//! What `debug` says before and after a run.

use super::layout::{Canvas, Line, Tone};
use super::{diff, remarks, text};
use crate::debug::{Caveat, Ending, Exported, Provenance, Subject, WhichFailure};
use crate::judge::Observed;
use crate::problem::{Problem, Verdict};

pub fn opening(canvas: &mut Canvas, problem: &Problem, file: &str, subject: &Subject) {
    let heading = Line::of("Debugging ", Tone::Plain)
        .add(file, Tone::Strong)
        .add(&format!(" on {}", title(subject)), Tone::Plain);
    canvas.wrap(heading, 2);
    canvas.gap();
    canvas.margin = 2;
    diff::draw(canvas, problem, &subject.input, subject.expected.as_ref(), None);
    canvas.margin = 0;
    canvas.gap();
}

/// `retest` is the command that judges the file in full.
pub fn ending(
    canvas: &mut Canvas,
    problem: &Problem,
    subject: &Subject,
    ending: &Ending,
    retest: &str,
) {
    // What was printed last may not have ended its line.
    canvas.line(Line::default());
    match ending {
        Ending::Left => canvas.say("The debugger was left before the call gave an answer."),
        Ending::Interrupted(place) => {
            canvas.say("Interrupted.");
            canvas.excerpt(place.as_deref().unwrap_or_default());
        }
        Ending::Judged(observed) if observed.verdict == Verdict::Accepted => {
            let words = if subject.is_checked {
                "✓ The answer to this input is right."
            } else {
                "✓ It gave an answer, which nothing can check."
            };
            canvas.line(Line::of(words, Tone::Good));
            canvas.margin = 2;
            if let Some(caveat) = subject.caveat {
                canvas.say(&describe_caveat(caveat));
            }
            canvas.gap();
            command(canvas, "Judge it:", retest);
        }
        Ending::Judged(observed) => draw_failure(canvas, problem, subject, observed),
    }
    canvas.margin = 0;
}

/// The comment at the top of an exported program.
pub fn export_heading(problem: &Problem, file: &str, subject: &Subject) -> String {
    let (slug, input) = (problem.slug(), title(subject));
    format!("A copy of {file}, which solves {slug}, with a main that runs\n{input}.")
}

pub fn exported(canvas: &mut Canvas, exported: &Exported, subject: &Subject) {
    canvas.say(&format!(
        "Wrote {}, a copy of the solution with {}.",
        exported.file,
        title(subject)
    ));
    canvas.gap();
    command(canvas, "Run it:", &exported.command);
}

/// Draws a command. It is never broken over lines, so that it can be copied.
pub fn command(canvas: &mut Canvas, label: &str, command: &str) {
    canvas.margin = 2;
    canvas.line(Line::of(label, Tone::Strong).add("  ", Tone::Plain).add(command, Tone::Accent));
    canvas.margin = 0;
}

/// Which input is debugged, in words.
fn title(subject: &Subject) -> String {
    match &subject.provenance {
        Provenance::Case(name) => format!("the case \"{name}\""),
        Provenance::Failure { which, origin, reduction } => {
            let which = match which {
                WhichFailure::Last => "last",
                WhichFailure::First => "first",
            };
            let how = reduction.map(|reduction| format!("{} from ", text::reduced(reduction)));
            format!("its {which} failing input: {}{origin}", how.unwrap_or_default())
        }
    }
}

fn describe_caveat(caveat: Caveat) -> String {
    match caveat {
        Caveat::Limit(verdict) => {
            format!("But it had failed on the {}, and debug sets no limits.", verdict.words())
        }
        Caveat::Stack => {
            "But it had overflowed the stack, whose use differs under debug.".to_owned()
        }
        Caveat::NotAlone => "But it was right alone before, too: it had failed only after other \
            cases, or by chance. Look for state that outlives a call."
            .to_owned(),
        Caveat::UnsetMemory => "But it had read memory before setting it, and debug tries only \
            one content of that memory."
            .to_owned(),
    }
}

fn draw_failure(canvas: &mut Canvas, problem: &Problem, subject: &Subject, observed: &Observed) {
    let (sign, tone) = text::sign(observed.verdict);
    canvas.line(Line::of(sign, tone).add(observed.verdict.words(), tone));
    canvas.gap();
    canvas.margin = 2;
    if observed.actual.is_some() {
        let Subject { input, expected, .. } = subject;
        diff::draw_observed(canvas, problem, input, expected.as_ref(), observed);
        if let Some(remark) = remarks::on_answer(problem, input, expected.as_ref(), observed) {
            canvas.tell(&remark);
        }
    }
    if let Some(message) = &observed.message {
        canvas.gap();
        text::draw_message(canvas, observed.verdict, message, observed.remark());
    }
}
