//! Taking a case apart as people paste it: from a problem's page, a test console or a notebook.

mod labels;
mod tidy;
mod values;

use std::collections::BTreeMap;

pub use tidy::{narrowed, unescape_line_ends};

use self::labels::{Label, assignment};
use super::{Problem, calls};
use crate::diagnostic::suggest;
use crate::diagnostic::text::head;
use crate::value::notation::{self, is_space};
use crate::value::{Fault, Value};

/// The parts of a case, as yet without their types.
#[derive(Debug, PartialEq)]
pub struct Pasted {
    pub input: Vec<Value>,
    pub answer: Option<Value>,
    pub renamed: Option<Renamed>,
}

/// An unknown name that stood in the place of the one parameter that was missing.
#[derive(Debug, PartialEq)]
pub struct Renamed {
    pub written: String,
    /// The index of the parameter that it was read as.
    pub param: usize,
}

/// Reads a text that must hold exactly one case.
pub fn parse(problem: &Problem, text: &str) -> Result<Pasted, Fault> {
    match <[Pasted; 1]>::try_from(read_cases(problem, text)?) {
        Ok([only]) => Ok(only),
        Err(_) => {
            Err(Fault::new("this text holds more than one case", "give each its own [[case]]"))
        }
    }
}

/// Reads the cases, one or more, in what was pasted into a terminal.
pub fn parse_all(problem: &Problem, text: &str) -> Result<Vec<Pasted>, Fault> {
    read_cases(problem, &tidy::with_line_ends(problem, text))
}

fn read_cases(problem: &Problem, text: &str) -> Result<Vec<Pasted>, Fault> {
    if problem.kind.is_class() && calls::is_script(text) {
        let (input, answer) = calls::parse_script(text)?;
        return Ok(vec![Pasted { input, answer, renamed: None }]);
    }
    notation::check_size(text)?;
    let mut reader = Reader::new(problem);
    let objects: Result<Vec<Object>, _> =
        serde_json::Deserializer::from_str(text).into_iter().collect();
    let read = match objects {
        Ok(objects) if !objects.is_empty() => reader.objects(objects),
        _ => reader.text(&tidy::plain(problem, text)),
    };
    match read {
        Ok(()) => Ok(reader.done),
        Err(fault) if reader.done.is_empty() => Err(fault),
        Err(fault) => {
            let message = format!("in case {}, {}", reader.done.len() + 1, fault.message);
            Err(fault.with_message(message))
        }
    }
}

/// Reads an answer that was given on its own, in quotes or not.
pub fn parse_answer(text: &str) -> Value {
    let quoted = text.trim_start().starts_with(['"', '\'', '“', '‘']);
    if quoted && let Ok(answer) = notation::parse(text) {
        return answer;
    }
    Value::text(text)
}

/// A case as a JSON object.
type Object = BTreeMap<String, Value>;

struct Reader<'p> {
    problem: &'p Problem,
    done: Vec<Pasted>,
    // The rest is the case that is being read.
    parts: Vec<Option<Value>>,
    output: Option<Value>,
    expected: Option<Value>,
    renamed: Option<Renamed>,
}

impl<'p> Reader<'p> {
    fn new(problem: &'p Problem) -> Self {
        let parts = vec![None; problem.inputs.len()];
        Self { problem, done: Vec::new(), parts, output: None, expected: None, renamed: None }
    }

    fn objects(&mut self, objects: Vec<Object>) -> Result<(), Fault> {
        for object in objects {
            for (key, value) in object {
                self.store(self.meaning(&key).ok_or_else(|| self.unknown(&key))?, value)?;
            }
            self.finish_case()?;
        }
        Ok(())
    }

    fn text(&mut self, text: &str) -> Result<(), Fault> {
        let mut rest = text;
        let mut named = None;
        loop {
            let start = rest.trim_start_matches(|c| is_space(c) || matches!(c, ',' | ';' | '`'));
            if start.is_empty() {
                break;
            }
            rest = match self.label(start) {
                Some((Label::Prose, after)) => self.skip_prose(after),
                Some((Label::Input, after)) => {
                    if self.has_begun() {
                        self.finish_case()?;
                        named = None;
                    }
                    after
                }
                Some((label, after)) => {
                    if matches!(label, Label::Part(_)) && self.has_input() {
                        self.finish_case_before(label)?;
                    }
                    named = Some(label);
                    after
                }
                None => self.rename_or_value(&mut named, rest, start)?,
            };
        }
        // leetgo leaves the line after `output:` empty where it knows no answer.
        if named.is_some_and(|label| label != Label::Output) {
            return Err(Fault::new("the text ends where a value should follow", "add the value"));
        }
        if self.has_begun() || self.done.is_empty() {
            self.finish_case()?;
        }
        Ok(())
    }

    /// Reads what has no known label: an unknown name with its `=`, or the value for the label that
    /// was `named` last. Returns what follows.
    fn rename_or_value<'t>(
        &mut self,
        named: &mut Option<Label>,
        rest: &'t str,
        start: &'t str,
    ) -> Result<&'t str, Fault> {
        if let Some((word, after)) = assignment(start) {
            *named = Some(self.rename(word)?);
            return Ok(after);
        }
        let label = match named.take() {
            Some(label) => label,
            None => self.place_of_bare_value(start)?,
        };
        let (value, after) = self.value(label, rest, start)?;
        self.store(label, value)?;
        Ok(after)
    }

    fn has_begun(&self) -> bool {
        self.parts.iter().any(Option::is_some)
    }

    fn has_input(&self) -> bool {
        self.has_begun() && self.parts.iter().all(Option::is_some)
    }

    fn finish_case(&mut self) -> Result<(), Fault> {
        if let Some(missing) = self.parts.iter().position(Option::is_none) {
            if let Some(renamed) = &self.renamed {
                return Err(self.unknown(&renamed.written));
            }
            let name = &self.problem.inputs[missing].name;
            let help = format!("add `{name} = …`; {}", self.problem.kind.describe_inputs());
            return Err(Fault::new(format!("there is no value for `{name}`"), help));
        }
        let output = self.output.take();
        self.done.push(Pasted {
            input: self.parts.iter_mut().filter_map(Option::take).collect(),
            answer: self.expected.take().or(output),
            renamed: self.renamed.take(),
        });
        Ok(())
    }

    /// Ends a case whose input is complete, since the `label` of a parameter starts the next one.
    fn finish_case_before(&mut self, label: Label) -> Result<(), Fault> {
        match &self.renamed {
            // The parameter was not missing after all.
            Some(renamed) if label == Label::Part(renamed.param) => {
                Err(self.unknown(&renamed.written))
            }
            _ => self.finish_case(),
        }
    }

    /// Takes the unknown `word` for the parameter whose turn it is, as an older name of it.
    fn rename(&mut self, word: &str) -> Result<Label, Fault> {
        let starts_again =
            self.renamed.as_ref().is_some_and(|first| first.param == 0 && first.written == word);
        if starts_again {
            self.finish_case()?;
        }
        let given = self.parts.iter().flatten().count();
        let is_its_turn = self.parts.iter().position(Option::is_none) == Some(given);
        if !is_its_turn || self.renamed.is_some() {
            return Err(self.unknown(word));
        }
        self.renamed = Some(Renamed { written: word.to_owned(), param: given });
        Ok(Label::Part(given))
    }

    /// What the value at `start` is for, which has no label: the next parameter, else the answer,
    /// else the next case.
    fn place_of_bare_value(&mut self, start: &str) -> Result<Label, Fault> {
        if let Some(unfilled) = self.parts.iter().position(Option::is_none) {
            return Ok(Label::Part(unfilled));
        }
        let answer_type = self.problem.kind.answer_type();
        let cannot_be_answer = self.output.is_some()
            || self.expected.is_some()
            || answer_type.is_some_and(|ty| ty.depth() == 0);
        if self.has_input() && cannot_be_answer && start.starts_with('[') {
            self.finish_case()?;
            return Ok(Label::Part(0));
        }
        Ok(Label::Output)
    }

    fn unknown(&self, word: &str) -> Fault {
        let known = self.problem.inputs.iter().map(|param| param.name.as_str()).chain(["return"]);
        Fault::new(
            format!("`{}` is not a parameter of {}", head(word, 40), self.problem.slug()),
            suggest(word, known),
        )
    }

    fn store(&mut self, label: Label, value: Value) -> Result<(), Fault> {
        let (slot, what) = match label {
            Label::Part(at) => (&mut self.parts[at], self.problem.inputs[at].name.as_str()),
            Label::Output => (&mut self.output, "the answer"),
            Label::Expected => (&mut self.expected, "the answer"),
            Label::Input | Label::Prose => return Ok(()),
        };
        let earlier = slot.replace(value);
        if let Some(renamed) = &self.renamed
            && earlier.is_some()
            && label == Label::Part(renamed.param)
        {
            return Err(self.unknown(&renamed.written));
        }
        match earlier {
            Some(_) => Err(Fault::new(
                format!("there is more than one value for {what}"),
                format!("start each case with `Input:`; {}", self.problem.kind.describe_inputs()),
            )),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests;
