//! The smallest program of a language.

use super::job::Job;
use super::{BuildError, Language, Program, Source};
use crate::value::{Function, Interface};

/// A program that returns the text that it is given.
pub struct Echo {
    pub program: Program,
    pub interface: Interface,
}

impl Echo {
    pub fn build(language: &'static dyn Language, contained: bool) -> Result<Self, BuildError> {
        let facts = language.facts();
        let function = Function::parse("echo(text: string) -> string");
        let interface = Interface::function(function.expect("this signature is well formed"));
        let source = Source {
            name: format!("echo.{}", facts.extensions[0]),
            text: facts.echo.to_owned(),
            language,
            path: None,
        };
        let program = Program::of_job(&Job::new(&source, &interface, contained))?;
        Ok(Self { program, interface })
    }
}
