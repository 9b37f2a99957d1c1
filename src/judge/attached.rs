//! The outcome of one call by a program that ran on the terminal, from the lines that it left.

use std::time::Duration;

use super::call::{Call, Failure};
use super::protocol;
use crate::diagnostic::{Diagnostic, Result};
use crate::language::{Debuggable, Trouble};
use crate::problem::Verdict;
use crate::sandbox::Exit;

/// `exit` is how the program ended, if that is known: under a debugger it is not. `None` means that
/// the user left before the call was over.
pub fn outcome_of(built: &Debuggable, answers: &[u8], exit: Option<Exit>) -> Result<Option<Call>> {
    let last = answers.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    if let Some((time, reply)) = protocol::answer(last) {
        return Ok(Some(Call::new(Ok(reply), time)));
    }
    let (trouble, words) = match (protocol::complaint(last), exit.filter(|_| last != b"quit")) {
        (Some(complaint), _) => complaint,
        (None, None) => return Ok(None),
        // C and C++ leave a sanitizer's report among the answers.
        (None, Some(exit)) => match built.program.autopsy(&String::from_utf8_lossy(answers)) {
            Some(autopsy) => (autopsy.trouble, autopsy.message),
            None => (Trouble::Crash, format!("The program {exit} before it gave an answer.")),
        },
    };
    let words = built.tidy(&words);
    let (verdict, opening) = match trouble {
        Trouble::Missing => return Err(Diagnostic::new(words)),
        Trouble::Compile => (Verdict::CompileError, ""),
        Trouble::Stack => (Verdict::RuntimeError, "Stack overflow: the recursion went too deep.\n"),
        Trouble::Memory => (Verdict::RuntimeError, "It ran out of memory.\n"),
        Trouble::Crash => (Verdict::RuntimeError, ""),
    };
    let failure = Failure::new(verdict, format!("{opening}{words}"));
    Ok(Some(Call::new(Err(failure), Duration::ZERO)))
}
