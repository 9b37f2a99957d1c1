//! Whether a program's answer has the type that the problem asks for.

use super::{Problem, ProblemKind, calls};
use crate::value::{Fault, Value, typed};

impl Problem {
    /// Checks that a program's answer to `input` has the right type.
    pub fn conform(&self, input: &[Value], answer: &Value) -> Result<(), Fault> {
        match &self.kind {
            ProblemKind::Function(spec) if spec.may_give_no_node() && answer.is_null() => Ok(()),
            ProblemKind::Function(spec) => typed::conform(answer, spec.answer_type()),
            ProblemKind::Class(class) => {
                if !has_one_result_per_call(input, answer) {
                    let message =
                        format!("expected one result per call, found {}", answer.describe());
                    return Err(Fault::new(message, ""));
                }
                let calls = calls::each(class, input).zip(answer.items());
                for (at, ((function, _), result)) in calls.enumerate() {
                    typed::conform(result, &function.returns).map_err(|fault| fault.within(at))?;
                }
                Ok(())
            }
            // The judge itself puts a page's answer together.
            ProblemKind::Page(_) => Ok(()),
        }
    }

    /// What `answer` stands for, if the problem allows loose types and that has the right type.
    pub fn tightened(&self, input: &[Value], answer: &Value) -> Option<Value> {
        if !self.answer.loose_types {
            return None;
        }
        let tight = match self.kind.class() {
            Some(class) if has_one_result_per_call(input, answer) => {
                let calls = calls::each(class, input).zip(answer.items());
                Value::list(
                    calls.map(|((call, _), result)| typed::tightened(result, &call.returns)),
                )
            }
            Some(_) => return None,
            None => typed::tightened(answer, self.kind.answer_type()?),
        };
        self.conform(input, &tight).is_ok().then_some(tight)
    }
}

fn has_one_result_per_call(input: &[Value], answer: &Value) -> bool {
    answer.items().len() == input[calls::NAMES].items().len()
}
