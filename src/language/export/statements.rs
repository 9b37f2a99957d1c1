//! The statements of an exported `main`, which have the same outline in every language.

use super::Step;
use crate::value::Type;

/// Writes the statements that make a call and print its answer.
pub struct Printer<'a> {
    /// What ends a statement.
    pub end: &'a str,
    /// What starts a comment after a statement.
    pub comment: &'a str,
    /// Gives the code that prints an expression of some type.
    pub print: &'a dyn Fn(&str, &Type) -> String,
}

impl Printer<'_> {
    /// A call whose result is not wanted.
    pub fn call_only(&self, call: &str) -> String {
        format!("{call}{}\n", self.end)
    }

    /// A call whose result is printed, unless it is void.
    pub fn call_and_print(&self, call: &str, step: &Step<'_>) -> String {
        let ty = &step.function.returns;
        if ty.is_void() { self.call_only(call) } else { self.answer(call, ty, step) }
    }

    /// A call that changes argument `at` in place, after which that `variable` is printed.
    pub fn call_in_place(&self, call: &str, variable: &str, at: usize, step: &Step<'_>) -> String {
        self.call_only(call) + &self.answer(variable, &step.function.params[at].ty, step)
    }

    fn answer(&self, expression: &str, ty: &Type, step: &Step<'_>) -> String {
        format!("{}{}{}\n", (self.print)(expression, ty), self.end, step.remark(self.comment))
    }
}

/// Which arguments of a call get a variable.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Variables {
    ForAll,
    /// Only lists and the like do. The others are written in the call.
    ForCompounds,
}

/// How the arguments of one call are passed.
#[derive(Default)]
pub struct Passing {
    /// The statements that declare variables for them, before the call.
    pub declarations: String,
    /// What the call is given: variables, or literals.
    pub expressions: Vec<String>,
}

impl Passing {
    /// Passes `variable`, which the statement `declaration` declares.
    pub fn declare(&mut self, declaration: &str, variable: String) {
        self.declarations += declaration;
        self.declarations.push('\n');
        self.expressions.push(variable);
    }

    pub fn call(&self, callee: &str) -> String {
        format!("{callee}({})", self.expressions.join(", "))
    }
}

/// The body of `main`, and the further functions that it calls.
#[derive(Default)]
pub struct Main {
    pub body: String,
    pub functions: String,
}
