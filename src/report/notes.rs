//! The words for what the judge makes of a failure. People and programs get the same ones.

use crate::diagnostic::text::count;
use crate::judge::{Note, OverrunCause};
use crate::language::Site;

pub fn note(note: &Note) -> String {
    match note {
        Note::ReferenceFailsToo => {
            "The reference fails this case too, so its `expected` may be wrong.".to_owned()
        }
        Note::LikelyEndlessLoop => "No right approach needs so much for so small an input. Look \
            for a loop that never ends."
            .to_owned(),
        Note::Endless => {
            "On this input it goes on without end. That is no matter of speed, since no \
            smaller input takes it long."
                .to_owned()
        }
        Note::Overrun { passed, inputs_grow, cause } => overrun(*passed, *inputs_grow, cause),
        Note::UnsetMemory(site) => unset_memory(site.as_ref()),
        Note::SandboxRefusal => "The sandbox refused something that it asked for. A solution may \
            not read your files, write outside its scratch folder, use the network or start \
            processes; --no-sandbox allows all of that."
            .to_owned(),
        Note::ForeignMount { explanation } => explanation.clone(),
        Note::AlreadyStored { case } => format!("This input is stored already, as \"{case}\"."),
        Note::AlreadyCaught { case } => {
            format!("Nothing was saved, since the case \"{case}\" catches this solution already.")
        }
        Note::NotSaved => "Nothing was saved, since this input passes alone.".to_owned(),
        Note::Saved { case, file } => format!("Saved as \"{case}\" in {file}."),
    }
}

fn overrun(passed: usize, inputs_grow: bool, cause: &OverrunCause) -> String {
    let easier_input = if inputs_grow { "smaller input" } else { "other input" };
    let harder = if inputs_grow { "large" } else { "hard" };
    let opening = match passed {
        0 => "It is over the limit on the first input that it was given.".to_owned(),
        _ => format!(
            "It is right on {} but over the limit on this {harder} one.",
            count(passed, easier_input)
        ),
    };
    match cause {
        OverrunCause::Named => opening,
        OverrunCause::UsualInProblem(hint) => {
            format!("{opening} The usual cause in this problem, which may not be yours: {hint}")
        }
        OverrunCause::Unknown => format!(
            "{opening} The usual cause is work done again and again: a cell or a node visited many \
             times, or a scan or a copy inside a loop."
        ),
    }
}

fn unset_memory(site: Option<&Site>) -> String {
    const EVIDENCE: &str = "the result on this input changes with what that memory holds at first";
    match site {
        None => format!(
            "A variable is read before it is set: {EVIDENCE}. Look for a member of a struct or a \
             class, or a local variable, that is given no starting value."
        ),
        Some(Site { name, file, line, is_allocation: true, .. }) => format!(
            "The memory from `{name}` at {file}:{line} is read before it is set: {EVIDENCE}. It \
             does not start as zeroes, so fill it first."
        ),
        Some(Site { name, file, line, .. }) => format!(
            "The variable `{name}`, declared at {file}:{line}, is read before it is set: \
             {EVIDENCE}. A local variable does not start as zero, so give it a starting value."
        ),
    }
}
