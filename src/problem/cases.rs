//! Reading case files.

use toml::de::DeTable;

use super::document::{Document, Node};
use super::{Problem, page, paste, table};
use crate::diagnostic::text::grouped;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::MAX_FILE_BYTES;
use crate::value::picture::Hints;
use crate::value::{Fault, Input, MAX_CELLS, Type, Value, typed};

/// The most cells in all the cases of one problem, which are in memory together.
const MAX_PROBLEM_CELLS: usize = 4 * MAX_CELLS;

const CASE_KEYS: [&str; 4] = ["name", "input", "expected", "outside_constraints"];

/// How to be rid of an error about the constraints or the rules, when the input is meant so.
pub const OUTSIDE_HELP: &str =
    "if this input is meant, add `outside_constraints = true` to the case";

#[derive(Debug, Clone)]
pub struct Case {
    pub name: String,
    pub input: Input,
    /// `None` leaves the answer to the reference.
    pub expected: Option<Value>,
    pub outside_constraints: bool,
    pub file: String,
    pub line: usize,
}

impl Case {
    pub fn cells(&self) -> usize {
        crate::value::cells(&self.input)
    }

    /// An error about this case as a whole.
    pub fn error(&self, message: &str) -> Diagnostic {
        Diagnostic::new(format!("{}:{}: case \"{}\": {message}", self.file, self.line, self.name))
    }
}

/// Every case that could be read, smallest first, and an error for each that could not.
pub fn load(problem: &Problem) -> (Vec<Case>, Vec<Diagnostic>) {
    let mut reader = Reader::new(problem);
    for file in &problem.folder.cases {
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

struct Reader<'p> {
    problem: &'p Problem,
    cases: Vec<Case>,
    errors: Vec<Diagnostic>,
    cells: usize,
}

impl<'p> Reader<'p> {
    /// Past this many errors, more only bury the first.
    const MOST_ERRORS: usize = 10;

    fn new(problem: &'p Problem) -> Self {
        Self { problem, cases: Vec::new(), errors: Vec::new(), cells: 0 }
    }

    fn file(&mut self, name: &str, text: &str) {
        if self.cells <= MAX_PROBLEM_CELLS
            && let Err(error) = self.try_file(name, text)
        {
            self.errors.push(error);
        }
    }

    fn try_file(&mut self, name: &str, text: &str) -> Result<()> {
        let document = Document::parse(name, text)?;
        let root = document.root.get_ref();
        if let Some(key) = root.keys().find(|key| CASE_KEYS.contains(&key.get_ref().as_ref())) {
            let error = Diagnostic::new(format!("`{}` stands outside any case", key.get_ref()));
            return Err(document.place(error.help("put a line `[[case]]` above it"), key.span()));
        }
        let shared = self.problem.page.as_ref().map(|_| "shared");
        document.only_keys(root, &[&["case", "format"], shared.as_slice()].concat())?;
        let Some(list) = root.get("case") else { return Ok(()) };
        let nodes =
            list.get_ref().as_array().map_or(std::slice::from_ref(list), |nodes| &nodes[..]);
        let (mut line, mut counted) = (1, 0);
        for node in nodes {
            let start = node.span().start.max(counted);
            line += text.as_bytes()[counted..start].iter().filter(|&&byte| byte == b'\n').count();
            counted = start;
            match read_case(self.problem, &document, node, line) {
                Ok(case) => {
                    self.cells += case.cells() + case.expected.as_ref().map_or(0, Value::cells);
                    self.cases.push(case);
                }
                Err(error) if self.errors.len() >= Self::MOST_ERRORS => return Err(error),
                Err(error) => self.errors.push(error),
            }
            if self.cells > MAX_PROBLEM_CELLS {
                self.cases.clear();
                let message = format!(
                    "the cases are over the limit of {} cells in all",
                    grouped(MAX_PROBLEM_CELLS)
                );
                return Err(document
                    .place(Diagnostic::new(message).help("keep fewer large cases"), node.span()));
            }
        }
        Ok(())
    }
}

fn read_case<'a>(
    problem: &Problem,
    document: &Document<'a>,
    node: &Node<'a>,
    line: usize,
) -> Result<Case> {
    let case = document.table(node, &CASE_KEYS)?;
    let setting = |key: &str, ty: &Type| -> Result<Option<Value>> {
        let Some(node) = case.get(key) else { return Ok(None) };
        let value = document.value(node)?;
        typed::conform(&value, ty).map_err(|fault| document.fault(key, node, &fault))?;
        Ok(Some(value))
    };
    let name = setting("name", &Type::String)?.and_then(|name| Some(name.as_text()?.into_owned()));
    let outside_constraints =
        setting("outside_constraints", &Type::Bool)? == Some(Value::Bool(true));

    let written = Written::read(problem, document, node, case)?;
    let blame = |(at, fault): (usize, Fault)| {
        document.fault(&problem.inputs[at].name, written.nodes[at], &fault)
    };
    let input = problem.read_input(written.values).map_err(blame)?;
    if !outside_constraints {
        problem.check(&input).map_err(|(at, mut fault)| {
            fault.help = format!("{}; {OUTSIDE_HELP}", fault.help);
            blame((at, fault))
        })?;
    }

    let expected = match (case.get("expected"), written.answer) {
        (Some(node), Some(_)) => {
            let error =
                Diagnostic::new("the input already gives the answer").help("keep one of the two");
            return Err(document.place(error, node.span()));
        }
        (Some(_), None) if problem.page.is_some() => None,
        (Some(node), None) => {
            let hints = problem.answer_hints();
            Some((
                node,
                value(document, "expected", node, problem.interface.answer_type(), &hints)?,
            ))
        }
        (None, answer) => answer,
    };
    let expected = expected.map(|(node, written)| {
        problem
            .read_answer(&input, written)
            .map_err(|fault| document.fault("expected", node, &fault))
    });
    let seen = problem.page.as_ref().zip(case.get("expected"));
    let expected = expected
        .or(seen
            .map(|(spec, node)| page::cases::read_expected(problem, spec, document, node, &input)));
    let file = document.name.to_owned();
    Ok(Case {
        name: name
            .unwrap_or_else(|| format!("{}:{line}", file.rsplit('/').next().unwrap_or(&file))),
        expected: expected.transpose()?,
        input,
        outside_constraints,
        file,
        line,
    })
}

/// A case's input as it was written, with the place of each part.
struct Written<'n, 'a> {
    values: Vec<Value>,
    nodes: Vec<&'n Node<'a>>,
    /// An input that is one text may hold the answer as well.
    answer: Option<(&'n Node<'a>, Value)>,
}

impl<'n, 'a> Written<'n, 'a> {
    fn read(
        problem: &Problem,
        document: &'n Document<'a>,
        header: &Node<'a>,
        case: &'n DeTable<'a>,
    ) -> Result<Self> {
        let input = case.get("input");
        if let Some((node, text)) = input.and_then(|node| Some((node, node.get_ref().as_str()?))) {
            let pasted = paste::parse(problem, text)
                .map_err(|fault| document.fault("input", node, &fault))?;
            let nodes = vec![node; pasted.input.len()];
            return Ok(Self {
                values: pasted.input,
                nodes,
                answer: pasted.answer.map(|answer| (node, answer)),
            });
        }
        let names: Vec<&str> = problem.inputs.iter().map(|param| param.name.as_str()).collect();
        let parts = input.map(|node| document.table(node, &names)).transpose()?;
        let shared = page::cases::shared_input(document)?;
        let shared = shared.map(|node| document.table(node, &names)).transpose()?;
        let mut written = Self { values: Vec::new(), nodes: Vec::new(), answer: None };
        for (at, name) in names.iter().enumerate() {
            let node = parts.iter().chain(&shared).find_map(|parts| parts.get(*name)).ok_or_else(
                || {
                    let error = Diagnostic::new(format!("this case has no `{name}`"));
                    document
                        .place(error.help(format!("add a line `input.{name} = …`")), header.span())
                },
            )?;
            written.values.push(value(
                document,
                name,
                node,
                problem.input_type(at),
                &problem.input_hints(at),
            )?);
            written.nodes.push(node);
        }
        Ok(written)
    }
}

fn value<'a>(
    document: &Document<'a>,
    name: &str,
    node: &Node<'a>,
    ty: Option<&Type>,
    hints: &Hints,
) -> Result<Value> {
    match ty.filter(|_| node.get_ref().is_table()) {
        Some(ty) => table::expand(document, name, node, ty, hints),
        None => document.value(node),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::testing::json;

    fn minesweeper(body: &str) -> Result<Case> {
        let text = format!("[[case]]\ninput.click = [0, 0]\n{body}");
        parse(&Problem::built_in("minesweeper"), "f.toml", &text).map(|mut cases| cases.remove(0))
    }

    fn rows(case: &Case) -> Vec<String> {
        let row = |row: &Value| row.items().iter().filter_map(Value::as_text).collect();
        case.input[0].items().iter().map(row).collect()
    }

    #[test]
    fn every_spelling_of_a_board_reads_the_same() {
        for board in [
            "\"\"\"\n\n  | e | E | E |\n  +---+---+---+\n  | E | E | M |\n\n  \"\"\"",
            r#"["EEE", "E E M"]"#,
            r#"[["E","E","E"],["E","E","M"]]"#,
            r#"'[["E","E","E"],["E","E","M"]]'"#,
            r#"{ rows = 2, cols = 3, fill = "E", set = [[1, 2, "M"]] }"#,
            r#"{ rows = 2, cols = 3, tile = "EEE/EEM" }"#,
        ] {
            assert_eq!(
                rows(&minesweeper(&format!("input.board = {board}")).unwrap()),
                ["EEE", "EEM"]
            );
        }
    }

    /// The rows were worked out by a separate script that follows the description in the docs.
    #[test]
    fn a_weights_board_never_changes() {
        for weights in ["E = 3, M = 1", "M = 1, E = 3"] {
            let board = format!(
                "input.board = {{ rows = 3, cols = 8, weights = {{ {weights} }}, seed = 7 }}"
            );
            assert_eq!(rows(&minesweeper(&board).unwrap()), ["EEMEEEEE", "EEEMMMME", "MEEMEEEE"]);
        }
    }

    #[test]
    fn errors_name_the_line_the_cause_and_the_fix() {
        for (body, line, cause, fix) in [
            ("input.board = 'E'\nexpcted = 'B'", 4, "unknown key `expcted`", "`expected`"),
            ("input.bord = 'E'", 3, "unknown key `bord`", "`board`"),
            ("", 1, "no `board`", "input.board"),
            ("input.board = '''\nEE\n\nEQ\n'''", 6, "board[1][1]: \"Q\"", "outside_constraints"),
            ("input.board = '''\nEE\nE\n'''", 5, "has 1 cell", "same length"),
            ("input.board = [\n'EE',\n'E']", 5, "has 1 cell", "same length"),
            ("input.board = 'E'\nexpected = 'Z'", 4, "\"Z\"", "EMBX"),
            ("input.board = { rows = 301, cols = 1, fill = 'E' }", 3, "301 rows", "1 to 300"),
            (
                "input.board = { rows = 99999999999, cols = 99999999999, fill = 'E' }",
                3,
                "4,000,000",
                "smaller",
            ),
            (
                "input.board = { rows = 1, cols = 1, fill = 'E', set = [[1, 0, 'M']] }",
                3,
                "outside",
                "0",
            ),
            ("input.board = EE", 3, "not valid TOML", "quotes"),
            ("```", 3, "not valid TOML", "Markdown"),
            ("input.board\u{a0}= 'E'", 3, "not valid TOML", "no-break space"),
            (&format!("input.board = {}", "[".repeat(50_000)), 3, "limit of 80", "brackets"),
        ] {
            let error = minesweeper(body).unwrap_err();
            assert!(error.message.contains(cause), "{error}");
            assert!(error.help.as_ref().unwrap().contains(fix), "{error}");
            assert_eq!(error.place.as_ref().unwrap().line, line, "{error}");
        }
    }

    #[test]
    fn a_case_may_leave_the_constraints_by_saying_so() {
        assert_eq!(
            rows(&minesweeper("input.board = 'EQ'\noutside_constraints = true").unwrap()),
            ["EQ"]
        );
    }

    #[test]
    fn a_class_case_is_two_lists_or_a_script() {
        let problem = Problem::from_text(
            "title = 'T'\nsignature = 'Sum(n: int)'\nmethods = ['add(k: int) -> int', 'clear()']",
        );
        for body in [
            "input.calls = ['Sum', 'add', 'clear']\ninput.args = [[1], [2], []]\nexpected = '[null, 3, null]'",
            "input.calls = '[\"Sum\",\"add\",\"clear\"]'\ninput.args = '[[1],[2],[]]'\nexpected = [3]",
            "input = '''\nSum(1)\nadd(2) -> 3; clear()\n'''",
        ] {
            let case = parse(&problem, "f", &format!("[[case]]\n{body}")).unwrap().remove(0);
            assert_eq!(Value::List(case.input), json(r#"[["Sum","add","clear"],[[1],[2],[]]]"#));
            assert_eq!(case.expected, Some(json("[null,3,null]")));
        }
    }
}
