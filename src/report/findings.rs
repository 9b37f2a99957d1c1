//! What was found out about a failure after its verdict: when it happens, where, and what mends it.

use super::layout::{Canvas, Line, Tone};
use super::units::duration;
use super::{conditions, quotation};
use crate::compare::timing::growth;
use crate::diagnostic::text::{count, grouped};
use crate::judge::{Condition, Evidence, Judgement, Location, Timed, WhyNoRepair};

pub fn draw(canvas: &mut Canvas, judgement: &Judgement) {
    canvas.margin = 2;
    for (condition, sentence) in judgement.conditions.iter().zip(conditions::all_of(judgement)) {
        let label = match condition {
            Condition::OnlyWhen { .. } => "When: ",
            Condition::Always { .. } => "How: ",
        };
        draw_labelled(canvas, label, &sentence);
    }

    for sentence in sentences(judgement) {
        canvas.gap();
        canvas.say(&sentence);
    }
    if let Some(location) = &judgement.location
        && let Some(text) = &location.text
    {
        canvas.gap();
        draw_labelled(canvas, "Where: ", &evidence(location));
        canvas.gap();
        quotation::excerpt(canvas, location, text);
    }
    if let Some(repair) = &judgement.repair {
        canvas.gap();
        draw_labelled(canvas, "Fix: ", "This is the edit. Your file has not been changed.");
        canvas.gap();
        quotation::diff(canvas, repair);
    }
    canvas.gap();
    canvas.margin = 0;
}

fn draw_labelled(canvas: &mut Canvas, label: &str, words: &str) {
    canvas.wrap(Line::of(label, Tone::Strong).add(words, Tone::Plain), label.len());
}

/// What there is to say of its growth, and of a search that found no repair.
pub(super) fn sentences(judgement: &Judgement) -> Vec<String> {
    let mut sentences = Vec::from_iter(judgement.growth.as_ref().map(measured_growth));
    sentences.extend(judgement.why_no_repair.map(why_no_repair));
    sentences
}

fn why_no_repair(reason: WhyNoRepair) -> String {
    let obstacle = match reason {
        WhyNoRepair::NoneFound { edits, is_out_of_time } => {
            let rest =
                if is_out_of_time { ", and the time is up; --budget gives more" } else { "" };
            return format!("None of {} makes it right{rest}.", count(edits, "small edit"));
        }
        WhyNoRepair::NoSource => " in a page or a --command",
        WhyNoRepair::NoReference => " without a reference; --against names one",
        WhyNoRepair::NotRepeatable => ", since the failure does not show on one input alone",
        WhyNoRepair::NotEditable => {
            ": the file is too large, or does not fail alike once it is edited"
        }
    };
    format!("No line can be looked for{obstacle}.")
}

fn measured_growth([small, large]: &[Timed; 2]) -> String {
    let [from, to] =
        [small, large].map(|point| format!("{} at {}", duration(point.time), point.size));
    if large.is_cut_off {
        return format!("On generated inputs, its time grows from {from} to over {to}.");
    }
    let exponent = growth::slope(small.cells, small.time, large.cells, large.time);
    format!(
        "On generated inputs, its time grows from {from} to {to}. That is {} (time ∝ size^{exponent:.1}).",
        growth::words(exponent)
    )
}

/// The name of a kind of evidence, for programs.
pub(super) fn kind_of(evidence: &Evidence) -> &'static str {
    match evidence {
        Evidence::CompileError => "compile_error",
        Evidence::Crash => "crash",
        Evidence::UnsetMemory => "unset_memory",
        Evidence::SharedState { .. } => "shared_state",
        Evidence::EndlessLoop => "endless_loop",
        Evidence::EndlessRecursion => "endless_recursion",
        Evidence::Hottest { .. } => "hottest_line",
        Evidence::Edit { .. } => "edit",
        Evidence::PartialEdit { .. } => "partial_edit",
        Evidence::Coverage { .. } => "coverage",
    }
}

/// Why the line is pointed to. It never gives an edit away.
pub(super) fn evidence(location: &Location) -> String {
    let line = location.line;
    match &location.evidence {
        Evidence::CompileError => format!("The first error is on line {line}."),
        Evidence::Crash => format!("It crashes on line {line}. The cause may lie earlier."),
        Evidence::UnsetMemory => format!("The memory from line {line} is read before it is set."),
        Evidence::SharedState { name } => format!(
            "This is likely, but not sure. `{name}` on line {line} keeps its value from one call \
             to the next, and is the only such variable that is changed and never reset."
        ),
        Evidence::EndlessLoop => format!("The loop on line {line} does not end."),
        Evidence::EndlessRecursion => {
            format!("The call on line {line} is made again and again, ever deeper.")
        }
        Evidence::Hottest { share } => {
            format!("Line {line} is its hottest, with {:.0}% of its time.", share * 100.0)
        }
        Evidence::Edit { is_insertion, other_lines, cases, generated } => {
            let others: Vec<String> = other_lines.iter().map(ToString::to_string).collect();
            let with = match others.len() {
                0 => String::new(),
                1 => format!(", with one at line {},", others[0]),
                _ => format!(", with others at lines {},", others.join(", ")),
            };
            let change = if *is_insertion {
                format!("A statement is missing after line {line}. Adding one")
            } else {
                format!("A small edit to line {line}")
            };
            let all = if *cases > 1 { "all " } else { "" };
            let cases = count(*cases, "stored case");
            let generated = count(*generated, "generated input");
            format!("{change}{with} makes it pass {all}{cases} and {generated}.")
        }
        Evidence::PartialEdit { mended, failing } => format!(
            "This is likely, but not sure. A small edit to line {line} mends {} of {} and spoils \
             no passing one, and no edit elsewhere comes close.",
            grouped(mended),
            count(*failing, "failing input")
        ),
        Evidence::Coverage { failing, passing } => format!(
            "This is likely, but not sure. Line {line} runs on all {} and on none of {}, \
             so look at it and at the test that leads there.",
            count(*failing, "failing input"),
            count(*passing, "passing one")
        ),
    }
}
