//! The words for the warnings about a file whose problem is not here.

use crate::diagnostic::text::count;
use crate::judge::{DraftSummary, Misfit, OtherAnswer};

/// How little was checked, and how to get more. It leads up to the draft's command.
pub fn summary(draft: &DraftSummary) -> String {
    let opening = match (draft.checked, draft.generated) {
        (0, _) => "This problem is not here, so it was drafted from the file".to_owned(),
        (checked, 0) => format!(
            "Only {} checked, since this problem is not here: a solution can pass so few and \
             still be wrong or slow. It was drafted from the file",
            count(checked, "example")
        ),
        (checked, _) => format!(
            "This problem is not here, so it was drafted from the file and its {}",
            count(checked, "example")
        ),
    };
    let types =
        if draft.has_undeclared_types { ", with types that the examples suggest" } else { "" };
    let first_step = if draft.needs_statement {
        "To check more, save its whole statement as statement.txt, and run"
    } else {
        "To keep it, so that it can have more cases, rules and a reference, run"
    };
    format!("{opening} as `{}`{types}. {first_step}:", draft.signature.join("; "))
}

pub fn other_answer(reason: OtherAnswer) -> &'static str {
    match reason {
        OtherAnswer::Reordered => {
            "Your answer may be right too: it has the same items in another order. If the problem \
             allows that, write \"Return the answer in any order.\" above the examples."
        }
        OtherAnswer::ReorderedWithin => {
            "Your answer may be right too: the lists within it are in another order. If the \
             problem allows that, write \"The items in each list may be in any order.\" above the \
             examples."
        }
        OtherAnswer::Several => {
            "Your answer may be right too: the statement allows several, and only one was \
             compared. A problem that is kept can have a `check` that accepts them all."
        }
        OtherAnswer::Random => {
            "Your answer may be right too: the class uses random numbers, and an example shows \
             only one outcome."
        }
        OtherAnswer::Unstated => {
            "If the problem allows several answers, yours may be right too: only one was compared."
        }
    }
}

pub fn namesake(slug: &str, misfit: Misfit, is_drafted: bool) -> String {
    let reason = match misfit {
        Misfit::Signature => "its signature does not fit that problem",
        Misfit::Title => "its title has another problem's number",
        Misfit::Examples => "its examples do not fit that problem",
    };
    if is_drafted {
        format!(
            "Not judged as {slug}, since {reason}. If it is for that one, pass --problem {slug}."
        )
    } else {
        format!("Judged as {slug}, although {reason}. Name the file alone to judge it on those.")
    }
}
