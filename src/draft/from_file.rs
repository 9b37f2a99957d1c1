//! A problem that is drafted in memory, from a solution and the examples that come with it.

use std::path::{Path, PathBuf};

use super::inference::cases;
use super::whole::manifest;
use super::{Example, Statement, Understood, constraints, widths};
use crate::diagnostic::Result;
use crate::diagnostic::text::{head, single_line};
use crate::files::MAX_FILE_BYTES;
use crate::language::Source;
use crate::problem::scaffold::Scaffold;
use crate::problem::writer::InputTable;
use crate::problem::{self, File, Problem};
use crate::value::Value;

/// leetgo writes these two beside a solution.
const QUESTION: &str = "question.md";
const TESTCASES: &str = "testcases.txt";

/// The files beside the solution at `path` that its examples may be in.
pub fn example_files(path: &Path) -> [PathBuf; 2] {
    [QUESTION, TESTCASES].map(|name| path.with_file_name(name))
}

/// Whether the file may have examples that are surely its own. This is quick to tell.
pub fn may_have_examples(source: &Source) -> bool {
    ["Input", "input:", "输入"].iter().any(|label| source.text.contains(label))
        || owns_folder(source)
}

/// Whether the file is named or marked as the only solution in its folder is.
fn owns_folder(source: &Source) -> bool {
    let stem = source.path.as_deref().and_then(Path::file_stem).unwrap_or_default();
    stem.eq_ignore_ascii_case("solution") || source.text.contains("@lc code=begin")
}

/// What a solution's comments say of its problem, and what the files beside it add.
pub fn statement_of(source: &Source) -> Result<Statement> {
    let mut statement = Statement::read(&source.comments());

    if statement.has_outputs() && !owns_folder(source) {
        return Ok(statement);
    }
    if !statement.has_outputs()
        && let Some(question) = read_beside(source, QUESTION)?
    {
        let own = std::mem::replace(&mut statement, question);
        add_examples(&mut statement, own);
    }
    if let Some(testcases) = read_beside(source, TESTCASES)? {
        add_examples(&mut statement, testcases);
    }
    Ok(statement)
}

fn read_beside(source: &Source, name: &str) -> Result<Option<Statement>> {
    let file = source.path.clone().and_then(|path| File::Disk(path).beside(name));
    file.map(|file| Ok(Statement::read(&file.text(MAX_FILE_BYTES)?))).transpose()
}

/// Adds the examples of `more` that say anything new.
fn add_examples(statement: &mut Statement, more: Statement) {
    let values = |example: &Example| -> Vec<Value> {
        example.inputs.iter().map(|input| input.value.clone()).collect()
    };
    for example in more.examples {
        match statement.examples.iter_mut().find(|known| values(known) == values(&example)) {
            Some(known) if known.output_text.is_empty() => {
                known.output = example.output;
                known.output_text = example.output_text;
            }
            Some(_) => {}
            None => statement.examples.push(example),
        }
    }
    statement.unread_examples.extend(more.unread_examples);
}

/// What is known of a drafted problem besides the problem itself.
#[derive(Debug)]
pub struct Draft {
    /// Sentences on what was assumed, and on what was left out.
    pub notes: Vec<String>,
    /// The same for the constraints, if they can bound the inputs that the judge makes up.
    pub notes_on_constraints: Option<Vec<String>>,
    /// Some of the signature's types come from the examples alone.
    pub has_undeclared_types: bool,
    /// The solution is a class whose answers may depend on chance.
    pub is_random: bool,
    /// There is more than examples to say which answers are right.
    pub has_statement: bool,
}

/// The problem that `source` solves, with the examples of `statement` as its cases.
pub fn problem_of(source: &Source, statement: &Statement, slug: &str) -> Result<(Problem, Draft)> {
    let declared = source.declared();
    let words = source.words();
    let inferred = widths::interface(&declared, statement, &words)?;
    let interface = &inferred.interface;
    let understood = constraints(statement, interface);
    let cases = cases(interface, statement);
    let scaffold = Scaffold { slug: slug.to_owned(), interface: interface.clone() };
    let load = |input_tables: &[InputTable]| {
        let understood = Understood { input_tables: input_tables.to_vec(), ..understood.clone() };
        let manifest = manifest(&scaffold, &Statement::default(), &understood);
        let problem = Problem::drafted(slug, &manifest, &cases)?;
        problem::cases::parse(&problem, "the examples", &cases)?;
        Ok(problem)
    };
    // An example counts even if it breaks a constraint, which may well have been misread.
    let has_constraints = !statement.constraints.is_empty() && !understood.input_tables.is_empty();
    let bounded: Option<Result<Problem>> = has_constraints.then(|| load(&understood.input_tables));
    let (problem, notes_on_constraints) = match bounded {
        Some(Ok(problem)) => (problem, Some(understood.notes.clone())),
        _ => (load(&[])?, None),
    };

    let mut notes = inferred.notes.clone();
    for text in &statement.unread_examples {
        notes.push(format!("This example could not be read: {}", head(&single_line(text), 80)));
    }
    let own = declared.iter().find(|own| interface.entry().answers_to(&own.entry.name));
    let functions = own.iter().flat_map(|own| own.methods.iter().chain([&own.entry]));
    let mut params = functions.flat_map(|function| &function.params);
    let speaks_of_chance = |text: &str| text.to_lowercase().contains("rand");
    let draft = Draft {
        notes,
        notes_on_constraints,
        has_undeclared_types: own.is_none() || params.any(|param| param.ty.is_none()),
        is_random: interface.is_class() && words.iter().any(|word| speaks_of_chance(word)),
        has_statement: !statement.constraints.is_empty(),
    };
    Ok((problem, draft))
}

/// A slug for the problem: from its title if that has a number, or else from the entry point.
pub fn slug_of(source: &Source, statement: &Statement) -> String {
    let title =
        statement.title.clone().filter(|title| statement.number.is_some() && title.is_ascii());
    let name = title.or_else(|| Some(source.declared().into_iter().next()?.entry.name));
    let mut spaced = String::new();
    let mut previous = ' ';
    for c in name.unwrap_or_default().chars() {
        if c.is_uppercase() && previous.is_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { ' ' });
        previous = c;
    }
    let words: Vec<&str> = spaced.split_whitespace().take(6).collect();
    if words.is_empty() { "my-problem".to_owned() } else { words.join("-") }
}
