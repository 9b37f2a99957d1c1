//! Giving types to inputs and answers as people write them.

use super::{Form, Problem, ProblemKind, calls};
use crate::value::picture::{self, Hints};
use crate::value::{Fault, Input, InputFault, Type, Value, typed};

/// Whether `written` is null. TOML has none, so the word may stand in quotes.
fn is_null(written: &Value) -> bool {
    written.is_null() || written.as_text().is_some_and(|word| typed::is_gap_word(&word))
}

impl Problem {
    /// The type of input `at`, where it has one: a class's arguments need not.
    pub(super) fn input_type(&self, at: usize) -> Option<&Type> {
        (!self.kind.is_class()).then(|| &self.inputs[at].ty)
    }

    pub(super) fn input_hints(&self, at: usize) -> Hints {
        Hints { style: self.display.style(at), ..self.constraint(at).hints() }
    }

    /// An in-place answer is read as the input is that it replaces, unless it has its own symbols.
    pub(super) fn answer_hints(&self) -> Hints {
        let replaced = self.answer.in_place.as_ref().map(|name| self.constraints.of(name).hints());
        let mut hints = Hints { digits: false, ..replaced.unwrap_or_default() };
        if !self.answer.symbols.is_empty() {
            hints.symbols = self.answer.symbols.chars().collect();
        }
        hints
    }

    /// Gives types to the parts of an input as a person wrote them.
    pub fn read_input(&self, written: Vec<Value>) -> Result<Input, InputFault> {
        if let ProblemKind::Class(class) = &self.kind {
            return calls::read(self, class, written);
        }
        let part = |(at, value)| self.read_part(at, value).map_err(|fault| fault.in_part(at));
        written.into_iter().enumerate().map(part).collect()
    }

    pub(super) fn read_part(&self, at: usize, written: Value) -> Result<Value, Fault> {
        let ty = &self.inputs[at].ty;
        let hints = self.input_hints(at);
        // Some flat lists may be drawn as boards.
        if hints.style.row_width.is_some()
            && ty.depth() == 1
            && let Ok(rows) = typed::read(written.clone(), &ty.clone().array(), &hints)
        {
            picture::rectangular(rows.items().iter().map(|row| row.part_count()))?;
            let cells = rows.items().iter().flat_map(|row| row.parts().into_owned());
            return Ok(Value::from_parts(cells, ty));
        }
        let value = typed::read(written, ty, &hints)?;
        if let ProblemKind::Page(page) = &self.kind
            && self.inputs[at].name == "steps"
        {
            page.check_steps(&value)?;
        }
        Ok(value)
    }

    /// Gives its type to the answer for `input` as a person wrote it.
    pub fn read_answer(&self, input: &[Value], written: Value) -> Result<Value, Fault> {
        let ty = match &self.kind {
            ProblemKind::Function(spec) if spec.may_give_no_node() && is_null(&written) => {
                return Ok(Value::Null);
            }
            ProblemKind::Function(spec) => spec.answer_type(),
            ProblemKind::Class(class) => return calls::read_results(class, input, written),
            ProblemKind::Page(_) => {
                let help = "leave it to the reference, or write it in a case file";
                return Err(Fault::new("what a page shows cannot be given here", help));
            }
        };
        match self.read_digits_like_input(input, &written, ty) {
            Some(answer) => Ok(answer),
            None => self.answer.read(written, ty, &self.answer_hints()),
        }
    }

    /// Reads each digit of an answer as a cell, if that gives it the shape of an input board that
    /// is written so. An answer has no range of its own that would say whether this is meant.
    fn read_digits_like_input(&self, input: &[Value], written: &Value, ty: &Type) -> Option<Value> {
        if ty.depth() != 2 {
            return None;
        }
        let is_board_of_digits =
            |&at: &usize| self.form(at) == Form::Board && self.constraint(at).hints().digits;
        let board = (0..input.len()).find(is_board_of_digits)?;
        let hints = Hints { digits: true, ..self.answer_hints() };
        let answer = typed::read(written.clone(), ty, &hints).ok()?;
        (answer.shape() == input[board].shape()).then_some(answer)
    }
}
