//! The files of a whole problem, made from its statement.

use super::statement::with_powers;
use super::{Statement, Understood};
use crate::diagnostic::Result;
use crate::problem::scaffold::{self, Scaffold};
use crate::problem::writer::{Entry, InputTable, Toml};
use crate::problem::{Problem, cases};
use crate::value::Interface;

/// A problem that is known to load, and whose examples meet its constraints.
pub struct Whole {
    pub problem: Problem,
    pub manifest: String,
    /// The manifest's `[input.NAME]` tables.
    pub input_tables: Vec<InputTable>,
    /// The entries of the manifest's `[answer]` table.
    pub answer_entries: Vec<Entry>,
    pub spec: String,
    pub cases: String,
    pub case_count: usize,
    pub notes: Vec<String>,
}

impl Whole {
    pub fn new(scaffold: &Scaffold, statement: &Statement) -> Result<Self> {
        let understood = super::constraints(statement, &scaffold.interface);
        Self::with(scaffold, statement, &understood).or_else(|error| {
            let note = format!("No constraint is enforced, since they fail: {}", error.message);
            let unchecked = statement.constraints.clone();
            let input_tables = Vec::new();
            let none = Understood { input_tables, unchecked, notes: vec![note], ..understood };
            Self::with(scaffold, statement, &none)
        })
    }

    fn with(scaffold: &Scaffold, statement: &Statement, understood: &Understood) -> Result<Self> {
        let manifest = manifest(scaffold, statement, understood);
        let mut head = scaffold::new_case_file();
        head.blank_line();
        let cases = head.finish() + &super::cases(&scaffold.interface, statement);
        let problem = Problem::drafted(&scaffold.slug, &manifest, &cases)?;
        let case_count = cases::parse(&problem, "the examples", &cases)?.len();
        let mut spec = match statement.title {
            Some(_) => statement.markdown.clone(),
            None => format!("# {}\n\n{}", problem.title, statement.markdown),
        };
        if statement.may_be_flattened {
            spec = with_powers(&spec, &understood.powers);
        }
        Ok(Self {
            problem,
            manifest,
            input_tables: understood.input_tables.clone(),
            answer_entries: answer_entries(&scaffold.interface, understood),
            spec,
            cases,
            case_count,
            notes: understood.notes.clone(),
        })
    }
}

/// The text of a problem.toml.
pub(super) fn manifest(
    scaffold: &Scaffold,
    statement: &Statement,
    understood: &Understood,
) -> String {
    let title = statement.title.clone().unwrap_or_else(|| scaffold.title());
    let mut writer = scaffold.new_manifest(&title);
    if let Some(difficulty) = statement.difficulty {
        writer.set("difficulty", &Toml::text(difficulty));
    }
    if let Some(number) = statement.number {
        writer.set("aliases", &Toml::list(&[Toml::text(&number.to_string())]));
    }
    if !understood.unchecked.is_empty() {
        let lines: Vec<Toml> = understood.unchecked.iter().map(|line| Toml::text(line)).collect();
        writer.blank_line();
        writer.comment("Remove a line once a key below, or a `valid` rule, enforces it.");
        writer.set("unchecked", &Toml::tall_list(&lines));
    }
    writer.input_tables(&understood.input_tables);
    let answer = answer_entries(&scaffold.interface, understood);
    if !answer.is_empty() {
        writer.blank_line();
        writer.table(&["answer"]);
        writer.entries(&answer);
    }
    writer.finish()
}

/// What the signature and the statement together say of an answer.
fn answer_entries(interface: &Interface, understood: &Understood) -> Vec<Entry> {
    let mut entries = Vec::from_iter(scaffold::in_place_entry(interface));
    entries.extend_from_slice(&understood.answer_entries);
    let deep_copy = Entry::flag("deep_copy");
    if interface.entry().returns_copy && !entries.contains(&deep_copy) {
        entries.push(deep_copy);
    }
    entries
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::writer::tests::AWKWARD_TEXTS;

    #[test]
    fn a_title_and_an_unchecked_line_stay_the_same_whatever_they_hold() {
        let interface = scaffold::interface("f(n: int) -> int", &[], false).unwrap();
        let scaffold = Scaffold { slug: "own".to_owned(), interface };
        for text in AWKWARD_TEXTS {
            let statement = Statement { title: Some(text.to_owned()), ..Statement::default() };
            let understood =
                Understood { unchecked: vec![text.to_owned()], ..Understood::default() };
            let whole = Whole::with(&scaffold, &statement, &understood).unwrap();
            assert_eq!(whole.problem.title, text);
            assert_eq!(whole.problem.unchecked, [text]);
        }
    }
}
