//! A program that is built for debugging, and the places in its file where a debugger is to stop.

use std::fs::{self, File};

use super::job::Job;
use super::syntax::is_inside;
use super::{BuildError, GENEROUS_STACK_MB, Launch, Program, Source};
use crate::diagnostic::{OrFail, Result};
use crate::sandbox::{Invocation, Scratch};
use crate::value::Interface;

/// Java and Node must be told some size for their heap.
const HEAP_MB: u64 = 4096;

pub struct Debuggable {
    pub program: Program,
    /// The user's file, by its absolute path.
    pub path: String,
}

/// The two files that stand for the pipes of the worker protocol.
pub struct Channels(Scratch);

impl Channels {
    pub fn new(request: &[u8]) -> Result<Self> {
        let folder = Scratch::new()?;
        fs::write(folder.path().join("requests"), request).cannot_at("write in", folder.path())?;
        Ok(Self(folder))
    }

    pub fn open(&self) -> Result<[File; 2]> {
        let folder = self.0.path();
        Ok([
            File::open(folder.join("requests")).cannot_at("read a file in", folder)?,
            File::create(folder.join("answers")).cannot_at("write in", folder)?,
        ])
    }

    /// All that the driver has said.
    pub fn answers(&self) -> Result<Vec<u8>> {
        fs::read(self.0.path().join("answers")).cannot_at("read a file in", self.0.path())
    }
}

impl Debuggable {
    /// `contained` is about the compiler; the program itself never is.
    pub fn build(
        source: &Source,
        interface: &Interface,
        contained: bool,
    ) -> Result<Self, BuildError> {
        let path = std::path::absolute(&source.name).cannot("find the current folder")?;
        let path = path.to_string_lossy().into_owned();
        let interface = &source.fitted(interface);
        let job = Job { debugged: Some(&path), ..Job::new(source, interface, contained) };
        let program = Program::of_job(&job)?;
        Ok(Self { program, path })
    }

    pub fn invocation(&self, channels: &Channels, generous_stack: bool) -> Invocation {
        let launch = Launch { memory_mb: HEAP_MB, generous_stack, probing: false, muted: false };
        let worker = self.program.invocation(launch).env("GRIDJUDGE_DEBUG", channels.0.path());
        Invocation { stack_mb: generous_stack.then_some(GENEROUS_STACK_MB), ..worker }
    }

    /// A runtime's words, with the file called as the user calls it.
    pub fn tidy(&self, words: &str) -> String {
        self.program.tidy(&words.replace(&self.path, &self.program.name))
    }
}

impl Source {
    /// The line of the first statement in each function that the judge calls.
    pub fn entry_lines(&self, interface: &Interface) -> Vec<usize> {
        let code = self.parse();
        let declarations = code.declarations();
        let mut lines = Vec::new();
        for found in &declarations {
            let first = found.body.start + 1;
            if self.is_called(found.name, interface)
                && !is_inside(&declarations, found.at)
                && first < code.tokens.len()
            {
                lines.push(code.line(first));
            }
        }
        lines
    }

    /// Whether the judge calls a function with this `name` to run `interface`.
    fn is_called(&self, name: &str, interface: &Interface) -> bool {
        let is_prefixed = |method: &str| self.is_prefixed(name, &interface.entry().name, method);
        let grammar = self.grammar();
        let is_constructor = grammar.constructor.is_some_and(|constructor| {
            if grammar.prefixes_methods { is_prefixed(constructor) } else { name == constructor }
        });
        let is_named = interface
            .functions()
            .any(|function| function.answers_to(name) || function.names().any(is_prefixed));
        is_named || is_constructor && interface.is_class()
    }

    /// The file without its calls of a debugger, which crash where there is no terminal.
    pub fn without_breakpoints(&self) -> Self {
        let Some(breakpoint) = self.grammar().breakpoint else { return self.clone() };
        let code = self.parse();
        let declarations = code.declarations();
        let mut edits = Vec::new();
        for (at, token) in code.tokens.iter().enumerate() {
            let is_call = token.text == breakpoint.function
                && [code.word(at + 1), code.word(at + 2)] == ["(", ")"]
                && code.word(at.wrapping_sub(1)) != "."
                && declarations.iter().all(|found| found.at != at);
            if is_call {
                edits.push((token.bytes(), breakpoint.stand_in.to_owned()));
            }
        }
        Self { text: code.edited(edits), ..self.clone() }
    }
}
