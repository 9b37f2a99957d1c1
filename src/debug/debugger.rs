//! Choosing one of a language's debuggers, and starting it so that it stops in the user's function.

use std::path::PathBuf;

use crate::diagnostic::{Diagnostic, Result, suggest};
use crate::language::{self, Breakpoints, DebuggerFacts, Language, Source};
use crate::sandbox::{Invocation, which};
use crate::value::Interface;

const EXPORT_ADVICE: &str = "--export DIR writes a program that your IDE can debug";

pub struct Debugger {
    facts: &'static DebuggerFacts,
    /// It is `None` for a debugger that runs inside the worker.
    program: Option<PathBuf>,
    /// The lines at which it stops.
    lines: Vec<usize>,
    /// A class stops at each of its calls. A function may call itself, so it stops only once.
    stops_once: bool,
}

impl Debugger {
    /// The debugger called `name`, or else the first that is installed for the file's language.
    pub fn choose(name: Option<&str>, source: &Source, interface: &Interface) -> Result<Self> {
        let language = source.language;
        let candidates = candidates(name, language)?;
        for &Candidate { command, facts } in &candidates {
            let mut program = None;
            if facts.external.is_some() {
                let Some(installed) = which(command) else { continue };
                program = Some(language.debugger_wrapper(command).unwrap_or(installed));
            }
            let lines = source.entry_lines(interface);
            return Ok(Self { facts, program, lines, stops_once: !interface.is_class() });
        }
        Err(none_installed(&candidates))
    }

    /// Says which debuggers there are for which languages, as in "gdb or lldb for C++ and C".
    pub fn overview() -> String {
        let mut groups: Vec<(Vec<&str>, Vec<&str>)> = Vec::new();
        for language in languages_with_debuggers() {
            let names = debugger_names(language);
            let title = language.facts().title;
            match groups.iter_mut().find(|(known, _)| *known == names) {
                Some((_, titles)) => titles.push(title),
                None => groups.push((names, vec![title])),
            }
        }
        let mut phrases = Vec::new();
        for (names, titles) in groups {
            phrases.push(format!("{} for {}", names.join(" or "), joined_with_and(&titles)));
        }
        phrases.join("; ")
    }

    /// Whether it is part of the program, so that the program's exit is seen.
    pub(super) fn is_in_process(&self) -> bool {
        self.program.is_none()
    }

    /// The commands that a newcomer needs.
    pub fn primer(&self) -> &'static str {
        self.facts.primer
    }

    /// `worker`, which was built from the file at `path`, under this debugger.
    pub(super) fn around(&self, worker: Invocation, path: &str) -> Result<Invocation> {
        let worker = worker.env("GRIDJUDGE_DEBUGGER", "1");
        let Some(external) = &self.facts.external else { return Ok(worker) };
        let Some(program) = &self.program else { return Ok(worker) };
        let breakpoints = Breakpoints { path, lines: &self.lines, are_temporary: self.stops_once };
        (external.around)(program, worker, &breakpoints)
    }
}

/// A debugger that would do, if it is installed.
struct Candidate<'a> {
    /// What it is looked for as.
    command: &'a str,
    facts: &'static DebuggerFacts,
}

/// The debugger of `language` that is called `name`, or else all of them, the best first.
fn candidates<'a>(name: Option<&'a str>, language: &dyn Language) -> Result<Vec<Candidate<'a>>> {
    let title = language.facts().title;
    let known = language.facts().debuggers;
    if known.is_empty() {
        let titles: Vec<&str> =
            languages_with_debuggers().map(|other| other.facts().title).collect();
        let message = format!("--debugger is for {}, not {title}", joined_with_and(&titles));
        return Err(Diagnostic::new(message).help(EXPORT_ADVICE));
    }
    let Some(command) = name else {
        return Ok(known.iter().map(|facts| Candidate { command: facts.name, facts }).collect());
    };
    match known.iter().find(|facts| stands_for(command, facts.name)) {
        Some(facts) => Ok(vec![Candidate { command, facts }]),
        None => Err(Diagnostic::new(format!("`{command}` is not a debugger for {title}"))
            .help(suggest(command, debugger_names(language)))),
    }
}

/// Whether `command` starts the debugger called `name`. It may be a path, or end in a version.
fn stands_for(command: &str, name: &str) -> bool {
    let file_name = command.rsplit('/').next().unwrap_or(command);
    file_name.split(['-', '.']).any(|part| part == name)
}

fn none_installed(candidates: &[Candidate<'_>]) -> Diagnostic {
    let commands: Vec<&str> = candidates.iter().map(|candidate| candidate.command).collect();
    let message = format!("--debugger needs {}, which is not on PATH", commands.join(" or "));
    let best = candidates.iter().find_map(|candidate| candidate.facts.external.as_ref());
    let install = best.map_or("install it", |external| external.install);
    Diagnostic::new(message).help(format!("{install}; or {EXPORT_ADVICE}"))
}

fn languages_with_debuggers() -> impl Iterator<Item = &'static dyn Language> {
    language::ALL.iter().copied().filter(|language| !language.facts().debuggers.is_empty())
}

fn debugger_names(language: &dyn Language) -> Vec<&'static str> {
    language.facts().debuggers.iter().map(|facts| facts.name).collect()
}

/// Returns "a, b and c".
fn joined_with_and(words: &[&str]) -> String {
    match words.split_last() {
        Some((last, earlier)) if !earlier.is_empty() => {
            format!("{} and {last}", earlier.join(", "))
        }
        _ => words.concat(),
    }
}
