//! Problems whose solutions are web pages: the `[page]` table, the steps and the case files.
//!
//! An input is a puzzle and a list of steps. An answer has one value for each reading, in the order
//! of problem.toml; in an expected answer, null stands for a reading that is not compared.

pub(super) mod cases;
mod step;

use std::collections::BTreeMap;

use serde::Deserialize;

pub use step::{Key, Step};

use super::Folder;
use super::document::Document;
use crate::diagnostic::{Diagnostic, Result, suggest};
use crate::files::MAX_FILE_BYTES;
use crate::value::{Fault, Value};

/// Where in an input the puzzle is, and where the list of steps.
pub const PUZZLE: usize = 0;
pub const STEPS: usize = 1;

/// The `[page]` table of problem.toml.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PageSpec {
    /// Their titles. They are numbered from 1.
    pub requirements: Vec<String>,
    /// The buttons that steps may click, each with its requirement.
    #[serde(default)]
    pub buttons: BTreeMap<String, usize>,
    /// The first that differs names the requirement, so causes come before their effects.
    pub readings: Vec<Reading>,
    /// The text of page.js.
    #[serde(skip)]
    pub script: String,
}

/// One thing that is read off a page.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reading {
    pub name: String,
    pub kind: Kind,
    pub requirement: usize,
    /// What reports call it.
    pub title: String,
    /// What a case expects if it does not say.
    pub default: Option<Value>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Rows of texts.
    Board,
    /// `[row, column]` pairs in reading order.
    Cells,
    /// One such pair, or "outside".
    Cell,
    Int,
    Bool,
}

impl PageSpec {
    /// Checks the table, and reads the script that goes with it.
    pub(super) fn complete(mut self, document: &Document<'_>, folder: &Folder) -> Result<Self> {
        let refuse = |message: String, help: &str| {
            document.place_at(Diagnostic::new(message).help(help), &["page"])
        };
        let known = 1..=self.requirements.len();
        let cited = self.readings.iter().map(|reading| &reading.requirement);
        if let Some(number) =
            cited.chain(self.buttons.values()).find(|number| !known.contains(number))
        {
            let help = "they are numbered from 1, in the order of `requirements`";
            return Err(refuse(format!("there is no requirement {number}"), help));
        }
        let script = folder.manifest()?.beside("page.js").ok_or_else(|| {
            refuse("the problem has no page.js".to_owned(), "write the script that reads the page")
        })?;
        self.script = script.text(MAX_FILE_BYTES)?;
        Ok(self)
    }

    /// An input's puzzle and its steps.
    pub fn split(input: &[Value]) -> (String, Vec<String>) {
        let text = |value: &Value| value.as_text().unwrap_or_default().into_owned();
        (text(&input[PUZZLE]), input[STEPS].items().iter().map(text).collect())
    }

    pub(super) fn check_steps(&self, steps: &Value) -> std::result::Result<(), Fault> {
        let check = |text: &str| match Step::parse(text)? {
            Step::ClickButton(name) if !self.buttons.contains_key(&name) => Err(Fault::new(
                format!("`{name}` is neither a cell, such as [0, 2], nor a button of this problem"),
                suggest(&name, self.buttons.keys().map(String::as_str)),
            )),
            _ => Ok(()),
        };
        for (at, step) in steps.items().iter().enumerate() {
            check(&step.as_text().unwrap_or_default()).map_err(|fault| fault.within(at))?;
        }
        Ok(())
    }

    /// Each reading that is not as expected, with what was expected and what was seen.
    pub fn differences<'a>(
        &'a self,
        expected: &'a Value,
        actual: &'a Value,
    ) -> impl Iterator<Item = (&'a Reading, &'a Value, &'a Value)> {
        let all = self.readings.iter().zip(expected.items()).zip(actual.items());
        all.map(|((reading, wanted), got)| (reading, wanted, got))
            .filter(|(_, wanted, got)| !wanted.is_null() && wanted != got)
    }

    /// The requirement that a wrong answer breaks. If the steps click a button, the fault is put
    /// down to that button's requirement.
    pub fn broken(&self, input: &[Value], expected: &Value, actual: &Value) -> Option<usize> {
        let (reading, ..) = self.differences(expected, actual).next()?;
        let (_, steps) = Self::split(input);
        let button = steps.iter().find_map(|step| match Step::parse(step) {
            Ok(Step::ClickButton(name)) => self.buttons.get(&name).copied(),
            _ => None,
        });
        Some(button.unwrap_or(reading.requirement))
    }

    /// The sentence that names a requirement.
    pub fn cite(&self, number: usize) -> String {
        let title = self.requirements.get(number.wrapping_sub(1)).map_or("", String::as_str);
        format!("Requirement {number} is not met: {title}.")
    }
}
