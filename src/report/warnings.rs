//! The words for the judge's warnings. People and programs get the same ones.

use std::path::Path;

pub use super::strays::strays_of;
use super::{namesakes, own_examples};
use crate::diagnostic::Diagnostic;
use crate::diagnostic::text::{count, grouped, path_argument};
use crate::judge::{InputName, Judgement, Warning};
use crate::language::{MAX_HELPERS, Withheld, WithheldBecause};
use crate::sandbox::Protection;

/// A warning in words.
pub struct Worded {
    pub sentences: String,
    /// The command that the sentences lead up to. It has a line of its own.
    pub command: Option<String>,
}

impl Worded {
    fn of(warning: &Warning) -> Self {
        let command = match warning {
            Warning::Drafted(summary) => Some(summary.command.clone()),
            _ => None,
        };
        Self { sentences: sentences(warning), command }
    }

    fn into_text(self) -> String {
        match self.command {
            Some(command) => format!("{}\n{command}", self.sentences),
            None => self.sentences,
        }
    }
}

/// The warnings about a judgement's problem, and then those about its solution.
pub fn worded(judgement: &Judgement) -> Vec<Worded> {
    let mut all = Vec::new();
    // A solution that never reached the problem's cases has nothing to do with its stray files.
    if judgement.language.is_some()
        && let Some(problem) = &judgement.problem
    {
        let strays = strays_of(problem).into_iter();
        all.extend(strays.map(|sentences| Worded { sentences, command: None }));
    }
    all.extend(judgement.warnings.iter().map(Worded::of));
    all
}

/// The same warnings, each as one text.
pub fn all_of(judgement: &Judgement) -> Vec<String> {
    worded(judgement).into_iter().map(Worded::into_text).collect()
}

/// One line on what is missing from the containment, if anything is.
pub fn gap_in(protection: Protection) -> Option<&'static str> {
    match (protection.landlock.is_some(), protection.seccomp) {
        (true, true) => None,
        (false, true) => {
            Some("Landlock is not available here, so solutions can read and write your files")
        }
        (true, false) => Some(
            "seccomp is not available here, so solutions can use the network and start processes",
        ),
        (false, false) => Some(
            "solutions are not contained on this system: only time, memory and output are limited",
        ),
    }
}

pub fn warning(warning: &Warning) -> String {
    Worded::of(warning).into_text()
}

fn sentences(warning: &Warning) -> String {
    match warning {
        Warning::DeepRecursion { input, language, advice } => format!(
            "Deep recursion: {} overflows {language}'s default stack, so it was run again on a \
             larger one. An assessment that keeps the default would crash it (try \
             --default-stack). {advice}",
            input_name(input)
        ),
        Warning::MemoryPilesUp { input } => format!(
            "Run again: {} took too much memory after other cases, but not alone. Memory is kept \
             from call to call.",
            input_name(input)
        ),
        Warning::StoppedOnce { input } => format!(
            "Run again: {} was stopped at a limit once, and passed when it was tried again. Look \
             for randomness, unless the machine stalled.",
            input_name(input)
        ),
        Warning::UnguardedScript { line, guard } => format!(
            "Line {line} reads input or exits as soon as the file is loaded, so only the function \
             was judged. Put such code under `{guard}`."
        ),
        Warning::CasesWithoutAnswer { count: cases } => format!(
            "Skipped {} with no `expected`, since the problem has no reference to supply it.",
            count(*cases, "case")
        ),
        Warning::WithheldFile(file) => withheld(file),
        Warning::JudgedAsBuiltIn { built_in, own } => format!(
            "Judged as the built-in {built_in}, and not as this workspace's {own}. If that is \
             wrong, pass --problem; if it is right, put `{built_in}` in the file's name."
        ),
        Warning::ToldByParameters(slug) => format!(
            "Taken for {slug} only because its parameters have the same names. If that is wrong, \
             pass --problem; if it is right, put `{slug}` in the file's name."
        ),
        Warning::GuessedSignature { slug, signature, file } => format!(
            "The signature was guessed from the examples: {signature}. If it is wrong, edit the \
             line `signature` in problems/{slug}/problem.toml; or move that folder away, and run \
             `gridjudge new {slug} --from STATEMENT --signature {}`.",
            path_argument(Path::new(file))
        ),
        Warning::JudgedInPlace { changed } => format!(
            "The function returns nothing, so its answer is what it leaves in `{changed}`. The \
             examples do not show whether the problem wants that, or a result."
        ),
        Warning::Drafted(summary) => own_examples::summary(summary),
        Warning::Assumed(sentence) => sentence.clone(),
        Warning::OtherAnswer(reason) => own_examples::other_answer(*reason).to_owned(),
        Warning::Namesake { slug, misfit, is_drafted } => {
            own_examples::namesake(slug, *misfit, *is_drafted)
        }
        Warning::LooseType(fault) => format!(
            "The type is wrong in {fault}. That passes here, but a stricter judge or an \
             interviewer may not let it."
        ),
        Warning::Chosen { slug, others, choice } => namesakes::chosen(slug, others, *choice),
        Warning::MayBeForLookalike { slug, numbers } => namesakes::lookalikes(slug, numbers),
        Warning::OnlyRun { count: examples } => {
            format!(
                "It runs on {} with no output, where no answer is checked.",
                count(*examples, "example")
            )
        }
        Warning::FewValidInputs { valid, wanted } => format!(
            "The rules found only {} of {} valid; write a `generate` in the problem's rules that \
             makes valid inputs.",
            count(*valid, "generated input"),
            grouped(*wanted)
        ),
        Warning::AnswersNotChecked => "There is no reference, so the answers to generated inputs \
            were not checked: only a crash or a limit could show. Write a brute force, and pass it \
            with --against."
            .to_owned(),
        Warning::InputMayBeInvalid { slug, params, unchecked } => {
            let quoted: Vec<String> = unchecked.iter().map(|line| format!("\"{line}\"")).collect();
            format!(
                "This need not be a fault. The input may be one that the problem forbids, since \
                 nothing enforces {}. To rule such inputs out, write `def valid({})` in \
                 problems/{slug}/rules.py, and return whether the input is allowed.",
                quoted.join(" or "),
                params.join(", ")
            )
        }
        Warning::AnswerMayBeRight { slug, params } => format!(
            "Your answer may be right too. The problem allows several, and only one was compared. \
             To accept them all, write `def check({}, answer)` in problems/{slug}/rules.py, and \
             return whether the answer is right.",
            params.join(", ")
        ),
        Warning::ReferenceTooSlow { size } => format!(
            "The solution that gives the right answers is too slow on large inputs ({size}), so \
             only smaller ones were compared."
        ),
        Warning::IncompleteListing => "Some inputs within the bound were left out: not every \
            nested list, large tree or order of a graph's neighbours can be listed."
            .to_owned(),
        Warning::NoScreenshot(error) => format!("No screenshot was saved: {}", on_one_line(error)),
        Warning::NotExplained(error) => {
            format!("The failure could not be looked into: {}", on_one_line(error))
        }
    }
}

/// An error may quote a runtime's report of several lines.
fn on_one_line(error: &Diagnostic) -> String {
    Vec::from_iter(error.to_string().lines().map(str::trim)).join(" ")
}

fn input_name(input: &InputName) -> String {
    match input {
        InputName::Case(name) => format!("\"{name}\""),
        InputName::Generated { size } => format!("a generated input ({size})"),
    }
}

fn withheld(file: &Withheld) -> String {
    let reason = match file.reason {
        WithheldBecause::IsSolution => "it is a solution itself, and so no helper file",
        WithheldBecause::BelongsToProblem => "it is among the files that define a problem",
        WithheldBecause::IsElsewhere => "it is a link, or lies outside the solution's folder",
        WithheldBecause::IsUnreadable => "it cannot be read as a source file",
        WithheldBecause::TooMany => {
            &format!("a solution may have {MAX_HELPERS} helper files at most")
        }
    };
    format!("The solution was not given {}: {reason}.", file.path)
}
