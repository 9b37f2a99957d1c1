//! Telling the user when the sandbox, and not the solution's logic, is what made it fail.

use std::path::PathBuf;

use super::{Judge, Judgement, Note};
use crate::language::{Language, Program, Toolchain, cache};
use crate::sandbox::explain_foreign_mount;

/// How runtimes word the two errors with which the sandbox refuses things, in lower case.
const SIGNS: [&str; 8] = [
    "operation not permitted",
    "permission denied",
    "permissionerror",
    "accessdeniedexception",
    "eacces",
    "eperm",
    "cannot fork",
    "can't fork",
];

impl Judge {
    /// Adds a note to a failure whose message or prints tell of a refusal. There is no `program`
    /// if the build has failed.
    pub fn note_refusal(&self, judgement: &mut Judgement, program: Option<&Program>) {
        if !self.settings.contained || !judgement.verdict().is_failure() {
            return;
        }
        let message = judgement.message().unwrap_or_default();
        let prints = judgement.counterexample.as_ref().map_or("", |found| &found.prints);
        if !tells_of_refusal(&message) && !tells_of_refusal(prints) {
            return;
        }
        judgement.notes.push(Note::SandboxRefusal);
        // Only a command reads the user's own files. Other solutions are copied into the cache.
        if program.is_some_and(Program::is_command) {
            let files = Vec::from_iter(std::path::absolute(&judgement.solution));
            if let Some(explanation) = explain_foreign_mount(&files) {
                judgement.notes.push(Note::ForeignMount { explanation });
            }
        }
    }
}

pub fn tells_of_refusal(text: &str) -> bool {
    let text = text.to_lowercase();
    // A sign is a whole word: `eperm` also stands inside `makePermutations`.
    let is_word = |at: usize, sign: &str| {
        !text[..at].ends_with(char::is_alphanumeric)
            && !text[at + sign.len()..].starts_with(char::is_alphanumeric)
    };
    SIGNS.iter().any(|sign| text.match_indices(sign).any(|(at, _)| is_word(at, sign)))
}

/// What to tell the user of a toolchain that works only outside the sandbox.
pub fn why_sandbox_breaks(language: &'static dyn Language) -> String {
    let mut needed: Vec<PathBuf> = vec![std::env::temp_dir()];
    needed.extend(cache::root().map(PathBuf::from));
    if let Ok(toolchain) = Toolchain::of(language) {
        needed.extend(toolchain.programs.iter().chain(&toolchain.readable).cloned());
    }
    explain_foreign_mount(&needed).unwrap_or_else(|| {
        "the sandbox is the cause: the toolchain needs something outside its own folders, and it \
         works with --no-sandbox"
            .to_owned()
    })
}

#[cfg(test)]
mod tests {
    use super::tells_of_refusal;

    #[test]
    fn a_sign_counts_only_as_a_whole_word() {
        assert!(tells_of_refusal("Error: EPERM: spawn failed"));
        assert!(tells_of_refusal("open /etc/hosts: permission denied"));
        assert!(!tells_of_refusal("IndexError in makePermutations"));
    }
}
