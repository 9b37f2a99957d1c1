//! Running one input where the user can watch it: on the terminal, under a debugger, or in an IDE.

mod debugger;
mod export;
pub mod memory;
mod subject;

use std::ops::ControlFlow::{self, Break, Continue};

pub use debugger::Debugger;
pub use export::{Exported, export};
pub use memory::Caveat;
pub use subject::{Choice, Provenance, Subject, WhichFailure};

use crate::diagnostic::{OrFail, Result};
use crate::judge::codec::{encoded_text, round_trip};
use crate::judge::request::{RequestForm, verbatim};
use crate::judge::{Call, Judge, Observed, Session, outcome_of};
use crate::language::{Channels, Debuggable};
use crate::sandbox::{Exit, run_attached};
use crate::value::{AsInput, Input, Interface};

/// By the convention of shells, a runtime that catches Ctrl-C exits with this status.
const INTERRUPTED_STATUS: i32 = 128 + libc::SIGINT;

/// How a run on the terminal ended.
pub enum Ending {
    Judged(Box<Observed>),
    /// The user left the debugger before there was an answer.
    Left,
    /// Ctrl-C ended it. Some languages say where it was.
    Interrupted(Option<String>),
}

/// A call, or the way in which the user ended the program before there was one.
type Called = ControlFlow<Ending, Call>;

/// Runs `program` on the subject's input, with the terminal attached.
pub fn run(
    judge: &Judge,
    program: &Debuggable,
    subject: &Subject,
    debugger: Option<&Debugger>,
) -> Result<Ending> {
    let problem = &judge.problem;
    let interface = problem.interface()?;
    let call_with = |form: RequestForm<'_>, input: &Input| {
        let mut request = Vec::new();
        form.write(input.as_input(), &mut request).cannot("write the input")?;
        call(judge, program, &request, debugger)
    };
    let called = if interface.is_codec() {
        call_codec(&interface, &subject.input, &call_with)?
    } else {
        call_with(RequestForm::of(problem), &subject.input)?
    };
    let call = match called {
        Continue(call) => call,
        Break(ending) => return Ok(ending),
    };
    let observed = Session::new(judge).grade(&subject.input, subject.expected.as_ref(), &call)?;
    Ok(Ending::Judged(Box::new(observed)))
}

/// Encodes and decodes `input`. As under `test`, each half gets a process of its own.
fn call_codec(
    codec: &Interface,
    input: &Input,
    call_with: &dyn Fn(RequestForm<'_>, &Input) -> Result<Called>,
) -> Result<Called> {
    let encoded = match call_with(RequestForm::Encode(codec), input)? {
        Continue(call) => call,
        ended => return Ok(ended),
    };
    let text = match encoded.outcome.and_then(|reply| encoded_text(codec, &reply)) {
        Ok(text) => text,
        Err(failure) => return Ok(Continue(Call { outcome: Err(failure), ..encoded })),
    };
    let decoded = call_with(RequestForm::Decode(codec), &verbatim(&text))?;
    Ok(decoded
        .map_continue(|call| Call { outcome: round_trip(codec, &text, call.outcome), ..call }))
}

/// Starts the program for one `request`.
fn call(
    judge: &Judge,
    program: &Debuggable,
    request: &[u8],
    debugger: Option<&Debugger>,
) -> Result<Called> {
    let channels = Channels::new(request)?;
    let mut invocation = program.invocation(&channels, !judge.settings.default_stack);
    if let Some(debugger) = debugger {
        invocation = debugger.around(invocation, &program.path)?;
    }
    let exit = run_attached(&invocation, channels.open()?)?;
    // How an external debugger exits says nothing about the program.
    let is_programs_exit = debugger.is_none_or(Debugger::is_in_process);
    let exit = is_programs_exit.then_some(exit);
    if matches!(exit, Some(Exit::Signal(libc::SIGINT) | Exit::Status(INTERRUPTED_STATUS))) {
        return Ok(Break(Ending::Interrupted(None)));
    }
    let Some(call) = outcome_of(program, &channels.answers()?, exit)? else {
        return Ok(Break(Ending::Left));
    };
    if let Err(failure) = &call.outcome
        && let Some(language) = program.program.language()
        && let Some(place) = language.place_of_interrupt(&failure.message)
    {
        return Ok(Break(Ending::Interrupted(Some(place.to_owned()))));
    }
    Ok(Continue(call))
}
