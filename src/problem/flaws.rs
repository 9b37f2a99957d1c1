//! The faults that only an answer of nodes can have: a cycle, a shared node, or being no copy.

use super::{Problem, ProblemKind, calls};
use crate::value::{Type, Value, flaw};

impl Problem {
    /// A sentence on why the nodes of `answer` cannot be written down, if they cannot.
    pub fn flaw(&self, input: &[Value], answer: &Value) -> Option<String> {
        match &self.kind {
            ProblemKind::Function(spec) => flaw::describe(answer, spec.answer_type()),
            ProblemKind::Class(class) => calls::each(class, input)
                .zip(answer.items())
                .find_map(|((function, _), result)| flaw::describe(result, &function.returns)),
            ProblemKind::Page(_) => None,
        }
    }

    /// `answer` with its nodes spelt as a case has them, if it has nodes and they can be.
    pub fn unfolded(&self, input: &[Value], answer: &Value) -> Option<Value> {
        let gives_nodes = match self.kind.class() {
            Some(class) => class.methods.iter().any(|method| method.returns.holds_nodes()),
            None => self.kind.answer_type().is_some_and(Type::holds_nodes),
        };
        if !gives_nodes {
            return None;
        }
        let Some(class) = self.kind.class() else {
            return flaw::unfolded(answer, self.kind.answer_type()?);
        };
        let results =
            calls::each(class, input).zip(answer.items()).map(|((function, _), result)| {
                flaw::unfolded(result, &function.returns).unwrap_or_else(|| result.clone())
            });
        let is_complete = answer.items().len() == input[calls::NAMES].items().len();
        is_complete.then(|| Value::List(results.collect()))
    }
}
