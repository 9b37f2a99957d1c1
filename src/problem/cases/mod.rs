//! Reading case files.

mod input;
mod marking;
mod parts;

use std::sync::Arc;

use toml::de::DeTable;
use unicode_normalization::UnicodeNormalization;

use self::input::{Written, by_name, check_large_arrays, read_value, with_outside_help};
use self::marking::Marking;
use super::document::{Document, Node, Outline};
use super::{Problem, formula, page, placeholder, table};
use crate::diagnostic::text::grouped;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::MAX_FILE_BYTES;
use crate::value::notation::is_blank;
use crate::value::{Input, InputFault, MAX_CELLS, Packed, Type, Value};

/// The most cells in all the cases of one problem, which are in memory together.
const MAX_PROBLEM_CELLS: usize = 4 * MAX_CELLS;

const CASE_KEYS: [&str; 5] = ["name", "input", "expected", "also_accepted", "outside_constraints"];

/// How to be rid of an error about the constraints or the rules, when the input is meant so.
pub const OUTSIDE_HELP: &str =
    "if this input is meant, add `outside_constraints = true` to the case";

#[derive(Debug, Clone)]
pub struct Case {
    pub name: String,
    pub packed_input: Packed,
    input_cells: usize,
    /// `None` leaves the answer to the reference.
    pub packed_answer: Option<Packed>,
    /// Further right answers.
    pub also_accepted: Vec<Value>,
    pub outside_constraints: bool,
    /// Students are never shown its name, its input or its answer.
    pub hidden: bool,
    /// What passing it is worth.
    pub points: f64,
    /// The cases that share a group earn their points only when all of them pass.
    pub group: Option<String>,
    pub file: Arc<str>,
    pub line: usize,
}

/// The form in which names are compared: in lower case, and with each accent joined to its letter.
fn comparable(name: &str) -> String {
    let lower = name.to_lowercase();
    if lower.is_ascii() { lower } else { lower.nfc().collect() }
}

impl Case {
    /// Whether `text` is its name, as a user may type that.
    pub fn is_called(&self, text: &str) -> bool {
        comparable(&self.name) == comparable(text)
    }

    /// Whether `text` is a part of its name, as a user may type that.
    pub fn has_in_name(&self, text: &str) -> bool {
        comparable(&self.name).contains(&comparable(text))
    }

    pub fn cells(&self) -> usize {
        self.input_cells
    }

    pub fn input(&self) -> Input {
        self.packed_input.input()
    }

    /// The answer that the case itself gives.
    pub fn expected(&self) -> Option<Value> {
        self.packed_answer.as_ref().map(Packed::value)
    }

    /// An error about this case as a whole.
    pub fn error(&self, message: &str) -> Diagnostic {
        Diagnostic::new(format!("{}:{}: case \"{}\": {message}", self.file, self.line, self.name))
    }
}

/// Every case that could be read, smallest first, and an error for each that could not.
pub fn load(problem: &Problem) -> (Vec<Case>, Vec<Diagnostic>) {
    load_from(problem, &problem.folder.cases)
}

/// The same, for some of the problem's files.
pub(super) fn load_from<'f>(
    problem: &Problem,
    files: impl IntoIterator<Item = &'f super::File>,
) -> (Vec<Case>, Vec<Diagnostic>) {
    let mut reader = Reader::new(problem);
    for file in files {
        match file.text(MAX_FILE_BYTES) {
            Ok(text) => reader.file(&file.name(), &text),
            Err(error) => reader.errors.push(error),
        }
    }
    reader.cases.sort_by_cached_key(Case::cells);
    (reader.cases, reader.errors)
}

/// The cases in `text`, in their order, or the first error.
pub fn parse(problem: &Problem, name: &str, text: &str) -> Result<Vec<Case>> {
    let mut reader = Reader::new(problem);
    reader.file(name, text);
    reader.errors.into_iter().next().map_or(Ok(reader.cases), Err)
}

/// What the cases of one part of a file have in common.
struct Origin {
    file: Arc<str>,
    lines_before: usize,
    /// The file's own marking, which is at the top of its first part.
    marking: Marking,
}

struct Reader<'p> {
    problem: &'p Problem,
    cases: Vec<Case>,
    errors: Vec<Diagnostic>,
    cells: usize,
}

impl<'p> Reader<'p> {
    /// Past this many errors, more only bury the first.
    const MAX_ERRORS: usize = 10;

    fn new(problem: &'p Problem) -> Self {
        Self { problem, cases: Vec::new(), errors: Vec::new(), cells: 0 }
    }

    fn file(&mut self, name: &str, text: &str) {
        if self.cells > MAX_PROBLEM_CELLS {
            return;
        }
        // A page's cases may use a table that stands anywhere in their file.
        let parts = if self.problem.kind.is_page() { vec![text] } else { parts::of(text) };
        let mut origin = Origin { file: name.into(), lines_before: 0, marking: Marking::default() };
        for part in parts {
            if let Err(error) = self.part(part, &mut origin) {
                self.errors.push(error.moved_down(origin.lines_before));
                return;
            }
            origin.lines_before += line_ends(part);
        }
    }

    fn part(&mut self, text: &str, origin: &mut Origin) -> Result<()> {
        let outline = Outline::of_cases(&origin.file, text)?;
        let document = Document::parse(&outline)?;
        self.check_top_keys(&document)?;
        let root = document.root.get_ref();
        origin.marking = origin.marking.overridden(&document, root)?;
        let Some(list) = root.get("case") else { return Ok(()) };
        let nodes =
            list.get_ref().as_array().map_or(std::slice::from_ref(list), |nodes| &nodes[..]);
        // A few lines of tables can stand for more cells than there is memory for.
        let mut promised = self.cells;
        for node in nodes {
            promised += cells_in_tables(node);
            if promised > MAX_PROBLEM_CELLS {
                self.cells = promised;
                return Err(self.too_many_cells(&document, node));
            }
        }
        let mut line = origin.lines_before + 1;
        // The line ends before this offset have been counted.
        let mut counted = 0;
        for node in nodes.iter().filter(|node| !placeholder::is_untouched(&document, node)) {
            let start = node.span().start.max(counted);
            line += line_ends(&text[counted..start]);
            counted = start;
            match read_case(self.problem, &document, node, line, origin) {
                Ok((case, cells)) => {
                    self.cells += cells;
                    self.cases.push(case);
                }
                Err(error) if self.errors.len() >= Self::MAX_ERRORS => return Err(error),
                Err(error) => self.errors.push(error.moved_down(origin.lines_before)),
            }
            if self.cells > MAX_PROBLEM_CELLS {
                return Err(self.too_many_cells(&document, node));
            }
        }
        Ok(())
    }

    fn check_top_keys(&self, document: &Document<'_>) -> Result<()> {
        let root = document.root.get_ref();
        if let Some(key) = root.keys().find(|key| CASE_KEYS.contains(&key.get_ref().as_ref())) {
            let error = Diagnostic::new(format!("`{}` stands outside any case", key.get_ref()));
            return Err(document.place(error.help("put a line `[[case]]` above it"), key.span()));
        }
        let is_page = self.problem.kind.is_page();
        let keys: &[&str] =
            if is_page { &["case", "format", "shared"] } else { &["case", "format"] };
        document.only_keys(root, &[keys, &marking::KEYS].concat())
    }

    /// Gives up all the cases, since the one at `node` takes them over the limit.
    fn too_many_cells(&mut self, document: &Document<'_>, node: &Node<'_>) -> Diagnostic {
        self.cases.clear();
        let limit = grouped(MAX_PROBLEM_CELLS);
        let message = format!("the cases are over the limit of {limit} cells in all");
        document.place(Diagnostic::new(message).help("keep fewer large cases"), node.span())
    }
}

fn line_ends(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}

/// The cells that the `{ rows, cols, … }` tables of a case will make.
fn cells_in_tables(case: &Node<'_>) -> usize {
    let inputs = case.get_ref().get("input").and_then(|input| input.get_ref().as_table());
    let values = inputs.into_iter().flat_map(DeTable::values).chain(case.get_ref().get("expected"));
    values.filter_map(table::cells).sum()
}

/// The case in `node`, and the number of cells in its input and its answers.
fn read_case<'a>(
    problem: &Problem,
    document: &Document<'a>,
    node: &Node<'a>,
    line: usize,
    origin: &Origin,
) -> Result<(Case, usize)> {
    let case = document.table(node, &[&CASE_KEYS[..], &marking::KEYS].concat())?;
    let Marking { hidden, points, group } = origin.marking.overridden(document, case)?;
    let name = document.setting(case, "name", &Type::String)?.map(|name| name.bare());
    let outside_constraints =
        document.setting(case, "outside_constraints", &Type::Bool)? == Some(Value::Bool(true));
    if !outside_constraints && !problem.kind.is_class() {
        check_large_arrays(problem, document, case)?;
    }

    let written = Written::read(problem, document, node, case)?;
    let blame = |InputFault { part, fault }| {
        document.fault(&problem.inputs[part].name, written.nodes[part], &fault)
    };
    let input = problem.read_input(written.values).map_err(blame)?;
    if !outside_constraints {
        problem
            .check(&input)
            .map_err(|InputFault { part, fault }| blame(with_outside_help(fault).in_part(part)))?;
    }
    let expected = read_expected(problem, document, case, written.answer, &input)?;
    let also_accepted = read_also_accepted(problem, document, case, &input)?;

    let file = Arc::clone(&origin.file);
    let name = match name {
        Some(name) if !is_blank(&name) => name,
        _ => format!("{}:{line}", file.rsplit('/').next().unwrap_or(&file)),
    };
    let input_cells = crate::value::cells(&input);
    let answer_cells: usize = expected.iter().chain(&also_accepted).map(Value::cells).sum();
    let case = Case {
        name,
        packed_input: Packed::of_input(&input),
        input_cells,
        packed_answer: expected.as_ref().map(Packed::of),
        also_accepted,
        outside_constraints,
        hidden,
        points,
        group,
        file,
        line,
    };
    Ok((case, input_cells + answer_cells))
}

/// The answer under `expected`, or else the one that was `pasted` along with the input.
fn read_expected<'a>(
    problem: &Problem,
    document: &Document<'a>,
    case: &DeTable<'a>,
    pasted: Option<(&Node<'a>, Value)>,
    input: &[Value],
) -> Result<Option<Value>> {
    let (node, written) = match (case.get("expected"), pasted) {
        (None, None) => return Ok(None),
        (None, Some(pasted)) => pasted,
        (Some(node), Some(_)) => {
            let error =
                Diagnostic::new("the input already gives the answer").help("keep one of the two");
            return Err(document.place(error, node.span()));
        }
        (Some(node), None) => {
            if let Some(spec) = problem.kind.page() {
                return page::cases::read_expected(problem, spec, document, node, input).map(Some);
            }
            let written = if formula::is_formula(node) {
                formula::expand(document, "expected", node, &by_name(problem, input))?
            } else {
                let ty = problem.kind.answer_type();
                read_value(document, "expected", node, ty, &problem.answer_hints())?
            };
            (node, written)
        }
    };
    let answer = problem.read_answer(input, written);
    answer.map(Some).map_err(|fault| document.fault("expected", node, &fault))
}

fn read_also_accepted(
    problem: &Problem,
    document: &Document<'_>,
    case: &DeTable<'_>,
    input: &[Value],
) -> Result<Vec<Value>> {
    let Some(node) = case.get("also_accepted") else { return Ok(Vec::new()) };
    if problem.kind.is_page() {
        let error = Diagnostic::new("a page's case cannot have `also_accepted`").help("remove it");
        return Err(document.place(error, node.span()));
    }
    let Some(nodes) = node.get_ref().as_array() else {
        let error = Diagnostic::new("`also_accepted` must be an array of answers")
            .help("put `[` and `]` around the answers, even if there is only one");
        return Err(document.place(error, node.span()));
    };
    let read = |(at, written): (usize, &Value)| {
        // The items of a large array have no nodes of their own.
        let place = nodes.get(at).unwrap_or(node);
        let answer = problem.read_answer(input, written.clone());
        answer.map_err(|fault| document.fault(&format!("also_accepted[{at}]"), place, &fault))
    };
    document.value(node)?.items().iter().enumerate().map(read).collect()
}

#[cfg(test)]
mod tests;
