//! The outcome of one call by a program that ran on the terminal, from the lines that it left.

use std::time::Duration;

use super::call::{Call, Failure, Reply};
use crate::diagnostic::{Diagnostic, Result};
use crate::language::Debuggable;
use crate::problem::Verdict;
use crate::sandbox::Exit;

/// `exit` is how the program ended, if that is known: under a debugger it is not. `None` means that
/// the user left before the call was over.
pub fn outcome_of(
    program: &Debuggable,
    answers: &[u8],
    exit: Option<Exit>,
) -> Result<Option<Call>> {
    let last = answers.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    let mut fields = last.splitn(3, |&byte| byte == b' ');
    let outcome = match (fields.next(), fields.next(), fields.next(), exit) {
        (Some(b"ok"), _, Some(json), _) => Ok(Reply(json.to_vec())),
        (Some(b"error"), Some(kind), Some(json), _) => {
            let words = program.tidy(&serde_json::from_slice::<String>(json).unwrap_or_default());
            let (verdict, opening) = match kind {
                b"missing" => return Err(Diagnostic::new(words)),
                b"compile" => (Verdict::CompileError, ""),
                b"stack" => (Verdict::RuntimeError, "Stack overflow: the recursion went too deep."),
                b"memory" => (Verdict::RuntimeError, "It ran out of memory."),
                _ => (Verdict::RuntimeError, ""),
            };
            Err(Failure::new(verdict, format!("{opening}\n{words}").trim()))
        }
        (Some(b"quit"), ..) | (.., None) => return Ok(None),
        (.., Some(exit)) => {
            let words = format!("The program {exit} before it gave an answer.");
            Err(Failure::new(Verdict::RuntimeError, words))
        }
    };
    Ok(Some(Call::new(outcome, Duration::ZERO)))
}
