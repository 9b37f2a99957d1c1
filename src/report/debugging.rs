//! What `debug` says before and after a run.

use super::layout::{Line, Page, Tone};
use super::{diff, remarks, text};
use crate::debug::{Caveat, Ending, Exported, Subject};
use crate::judge::Observed;
use crate::problem::{Problem, Verdict};

pub fn opening(page: &mut Page, problem: &Problem, file: &str, subject: &Subject) {
    let words = format!(" on {}", subject.title);
    page.wrap(
        Line::of("Debugging ", Tone::Plain).add(file, Tone::Strong).add(&words, Tone::Plain),
        2,
    );
    page.gap();
    page.margin = 2;
    diff::draw(page, problem, &subject.input, subject.expected.as_ref(), None);
    page.margin = 0;
    page.gap();
}

/// `retest` is the command that judges the file in full.
pub fn ending(
    page: &mut Page,
    problem: &Problem,
    subject: &Subject,
    ending: &Ending,
    retest: &str,
) {
    // What was printed last may not have ended its line.
    page.line(Line::default());
    match ending {
        Ending::Left => page.say("The debugger was left before the call gave an answer."),
        Ending::Interrupted(place) => {
            page.say("Interrupted.");
            page.excerpt(place.as_deref().unwrap_or_default());
        }
        Ending::Judged(observed) if observed.verdict == Verdict::Accepted => {
            page.line(Line::of("✓ The answer to this input is right.", Tone::Good));
            page.margin = 2;
            subject.caveat.into_iter().for_each(|caveat| page.say(&doubt(caveat)));
            page.gap();
            command(page, "Judge it:", retest);
        }
        Ending::Judged(observed) => failure(page, problem, subject, observed),
    }
    page.margin = 0;
}

pub fn exported(page: &mut Page, exported: &Exported, subject: &Subject) {
    page.say(&format!("Wrote {}, a copy of the solution with {}.", exported.file, subject.title));
    page.gap();
    command(page, "Run it:", &exported.command);
}

/// A command to copy, which is therefore never broken over lines.
pub fn command(page: &mut Page, label: &str, command: &str) {
    page.margin = 2;
    page.line(Line::of(label, Tone::Strong).add("  ", Tone::Plain).add(command, Tone::Accent));
    page.margin = 0;
}

fn doubt(caveat: Caveat) -> String {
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
    }
}

fn failure(page: &mut Page, problem: &Problem, subject: &Subject, observed: &Observed) {
    let (sign, tone) = text::sign(observed.verdict);
    page.line(Line::of(sign, tone).add(observed.verdict.words(), tone));
    page.gap();
    page.margin = 2;
    if let Some(actual) = &observed.actual {
        let Subject { input, expected, .. } = subject;
        diff::draw(page, problem, input, expected.as_ref(), Some(("yours", actual)));
        remarks::misplaced(problem, input, expected.as_ref(), observed)
            .iter()
            .for_each(|remark| page.say(remark));
    }
    page.excerpt(observed.message.as_deref().unwrap_or_default());
}
