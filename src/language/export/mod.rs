//! A solution and one input as a program that needs no judge: the parts that all languages share.

mod literal;
mod statements;

use std::ops::Range;

pub use literal::{Escape, as_row, indented, listed, notation, quoted, scalar};
pub use statements::{Main, Passing, Printer, Variables};

use super::job::Job;
use super::program::tidy_rejection;
use super::syntax::Code;
use super::{BuildError, Source};
use crate::diagnostic::text::head;
use crate::value::{Function, Interface, Type, Value};

/// A longer list is broken over lines, and a longer answer in a comment is cut short.
const WIDTH: usize = 80;
/// About how many values one function is given. Java's may have 64 KB of code, and rustc is slow on
/// a long one.
pub const MAX_IN_FUNCTION: usize = 1000;

/// What is to be exported.
pub struct Sample<'a> {
    /// The function's call; or the constructor's, and then those of the methods. A codec's last
    /// step has no argument, since it takes the result of the one before.
    pub steps: Vec<Step<'a>>,
    /// Where the program goes, as it is to be written in a command.
    pub folder: &'a str,
}

pub struct Step<'a> {
    pub function: &'a Function,
    pub arguments: &'a [Value],
    pub expected: Option<&'a Value>,
}

/// One argument of a step.
pub struct Argument<'a> {
    /// Its position among the step's arguments.
    pub at: usize,
    pub name: &'a str,
    pub ty: &'a Type,
    pub value: &'a Value,
}

pub struct Standalone {
    pub name: String,
    pub text: String,
    /// The shell command that builds and runs it, and the files that this writes beside it.
    pub command: String,
    pub products: &'static [&'static str],
}

impl Standalone {
    /// The file must compile; [`super::Program::build`] says why if it does not.
    pub fn of(
        source: &Source,
        interface: &Interface,
        sample: &Sample<'_>,
        contained: bool,
    ) -> Result<Self, BuildError> {
        let job = Job::new(source, interface, contained);
        source
            .language
            .export(&job, sample)
            .map_err(|build_error| tidy_rejection(build_error, source))
    }
}

impl Sample<'_> {
    /// The file `name` in the folder, as a word of a shell command.
    pub(super) fn path(&self, name: &str) -> String {
        shell_word(&format!("{}/{name}", self.folder))
    }

    /// The calls of a class's methods, in groups that each fit in one function.
    pub(super) fn groups(&self) -> Vec<&[Step<'_>]> {
        let mut values_in_group = 0;
        let fits = |step: &Step<'_>, _next: &Step<'_>| {
            values_in_group += 1 + step.arguments.iter().map(size).sum::<usize>();
            let has_room = values_in_group < MAX_IN_FUNCTION;
            if !has_room {
                values_in_group = 0;
            }
            has_room
        };
        self.steps[1..].chunk_by(fits).collect()
    }
}

impl Step<'_> {
    pub(super) fn typed_arguments(&self) -> impl Iterator<Item = Argument<'_>> {
        let pairs = self.function.params.iter().zip(self.arguments).enumerate();
        pairs.map(|(at, (param, value))| Argument { at, name: &param.name, ty: &param.ty, value })
    }

    /// The arguments as `write` writes each, with commas between them.
    pub(super) fn argument_list(&self, write: impl Fn(Argument<'_>) -> String) -> String {
        self.typed_arguments().map(write).collect::<Vec<_>>().join(", ")
    }

    /// A comment for the end of a line, with the expected answer.
    pub(super) fn remark(&self, mark: &str) -> String {
        let Some(expected) = self.expected.filter(|&expected| *expected != Value::Null) else {
            return String::new();
        };
        // A backslash could join two lines in C, or be a line end in Java.
        let plain = |c: char| if c == '\\' || c != ' ' && !c.is_ascii_graphic() { '?' } else { c };
        let json: String = expected.excerpt(WIDTH).chars().take(WIDTH + 1).map(plain).collect();
        format!("{mark} expected: {}", head(&json, WIDTH))
    }
}

impl Job<'_> {
    /// What the user types to run the language's tool.
    pub(super) fn tool(&self) -> String {
        shell_word(&self.source.language.facts().tools[0].command())
    }
}

pub fn shell_word(text: &str) -> String {
    shlex::try_quote(text).unwrap_or_default().into_owned()
}

/// The number of scalars and lists in a value.
pub fn size(value: &Value) -> usize {
    1 + value.items().iter().map(size).sum::<usize>()
}

/// `name`, made longer if the file has that word.
pub fn fresh(code: &Code<'_>, name: &str) -> String {
    extended(name, |name| code.has(&[name]))
}

/// `name`, made longer if `function` or one of its parameters has it.
pub fn unused(function: &Function, name: &str) -> String {
    extended(name, |name| function.name == name || function.position(name).is_some())
}

fn extended(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut name = name.to_owned();
    while is_taken(&name) {
        name.push('_');
    }
    name
}

/// The file's text with some of its tokens replaced. The edits are in order.
pub fn edited(code: &Code<'_>, edits: impl Iterator<Item = (Range<usize>, String)>) -> String {
    code.edited(edits.map(|(tokens, new)| (code.bytes(tokens), new)))
        .trim_matches('\n')
        .trim_end()
        .to_owned()
}

/// The file's text with its own `main`, if it has one, under another name.
pub fn without_main(code: &Code<'_>) -> String {
    let is_main = |&at: &usize| {
        code.word(at) == "main" && code.word(at + 1) == "(" && code.enclosing(at).is_none()
    };
    let mains = (0..code.tokens.len()).filter(is_main);
    edited(code, mains.map(|at| (at..at + 1, fresh(code, "own_main"))))
}
