//! A page problem's cases, read from a case file and written to one.

use super::{Kind, PUZZLE, PageSpec, Reading, STEPS};
use crate::diagnostic::{Diagnostic, Result};
use crate::problem::Problem;
use crate::problem::document::{Document, Node};
use crate::problem::writer::{Toml, Writer};
use crate::value::picture::Hints;
use crate::value::{Fault, Type, Value, typed};

/// The board that is still the puzzle.
const UNCHANGED: &str = "unchanged";
/// The place of a focus that is in no cell.
const OUTSIDE: &str = "outside";

/// The `input` of a file's `[shared]` table, which gives what its cases leave out.
pub fn shared_input<'n, 'a>(document: &'n Document<'a>) -> Result<Option<&'n Node<'a>>> {
    let Some(shared) = document.root.get_ref().get("shared") else { return Ok(None) };
    Ok(document.table(shared, &["input"])?.get("input"))
}

/// Reads a case's `expected` table.
pub fn read_expected<'a>(
    problem: &Problem,
    spec: &PageSpec,
    document: &Document<'a>,
    node: &Node<'a>,
    input: &[Value],
) -> Result<Value> {
    let names: Vec<&str> = spec.readings.iter().map(|reading| reading.name.as_str()).collect();
    let table = document.table(node, &names)?;
    let puzzle = board_of(problem, &input[PUZZLE]);
    let read = |reading: &Reading| match table.get(reading.name.as_str()) {
        None => Ok(reading.default.clone().unwrap_or(Value::Null)),
        Some(node) if reading.kind == Kind::Board && node.get_ref().is_table() => {
            let set = document.table(node, &["set"])?.get("set").ok_or_else(|| {
                let error = Diagnostic::new("`set` is missing");
                document
                    .place(error.help("write { set = [[row, column, symbol], …] }"), node.span())
            })?;
            edited(puzzle.clone(), &document.value(set)?)
                .map_err(|fault| document.fault("set", set, &fault))
        }
        Some(node) => read_value(problem, reading.kind, document.value(node)?, &puzzle)
            .map_err(|fault| document.fault(&reading.name, node, &fault)),
    };
    spec.readings.iter().map(read).collect::<Result<_>>().map(Value::List)
}

/// A puzzle as the rows that a page shows for it.
pub fn board_of(problem: &Problem, puzzle: &Value) -> Vec<Vec<Value>> {
    let zero_sign = problem.display.style(0).zero_sign;
    let shown = |cell: &Value| match (cell, zero_sign) {
        (Value::Char('0'), Some(sign)) => Value::Char(sign),
        _ => cell.clone(),
    };
    let cells: Vec<Value> = puzzle.parts().iter().map(shown).collect();
    cells.chunks(cells.len().isqrt().max(1)).map(<[Value]>::to_vec).collect()
}

fn rows(board: Vec<Vec<Value>>) -> Value {
    Value::List(board.into_iter().map(Value::list).collect())
}

/// The board with the cells changed that `set` lists.
fn edited(mut board: Vec<Vec<Value>>, set: &Value) -> std::result::Result<Value, Fault> {
    let malformed =
        || Fault::new("this does not name a cell and its symbol", "write [[0, 2, 5], …]");
    if !set.is_list() {
        return Err(malformed());
    }
    for (at, entry) in set.items().iter().enumerate() {
        let [row, col, symbol] = entry.items() else { return Err(malformed().within(at)) };
        let (row, col) = place(&Value::list(vec![row.clone(), col.clone()]), &board)
            .map_err(|fault| fault.within(at))?;
        board[row][col] = typed::read(symbol.clone(), &Type::Char, &Hints::default())
            .map_err(|fault| fault.within(at))?;
    }
    Ok(rows(board))
}

/// The row and the column that `cell` names.
fn place(cell: &Value, board: &[Vec<Value>]) -> std::result::Result<(usize, usize), Fault> {
    let on_board = |&(row, col): &(usize, usize)| board.get(row).is_some_and(|row| col < row.len());
    cell.as_cell().filter(on_board).ok_or_else(|| {
        let message = format!("{} is not a cell of the board", cell.excerpt(40));
        Fault::new(message, "write [row, column], counting from 0")
    })
}

/// Reads what is expected of one reading.
fn read_value(
    problem: &Problem,
    kind: Kind,
    written: Value,
    puzzle: &[Vec<Value>],
) -> std::result::Result<Value, Fault> {
    match kind {
        Kind::Board if written == Value::text(UNCHANGED) => Ok(rows(puzzle.to_vec())),
        Kind::Board => {
            let cells = problem.read_part(0, written)?;
            let input = [cells, Value::list([])];
            problem.check(&input).map_err(|refusal| refusal.fault)?;
            Ok(rows(board_of(problem, &input[PUZZLE])))
        }
        Kind::Cells => {
            typed::conform(&written, &Type::Int.array().array())?;
            let mut cells = Vec::new();
            for (at, cell) in written.items().iter().enumerate() {
                cells.push(place(cell, puzzle).map_err(|fault| fault.within(at))?);
            }
            cells.sort_unstable();
            cells.dedup();
            Ok(Value::List(cells.into_iter().map(|(row, col)| Value::ints([row, col])).collect()))
        }
        Kind::Cell if written == Value::text(OUTSIDE) => Ok(written),
        Kind::Cell => place(&written, puzzle).map(|_| written),
        Kind::Int => typed::conform(&written, &Type::Int).map(|()| written),
        Kind::Bool => typed::conform(&written, &Type::Bool).map(|()| written),
    }
}

/// Writes the lines of a case that follow its name.
pub fn write(
    writer: &mut Writer,
    problem: &Problem,
    spec: &PageSpec,
    input: &[Value],
    expected: &Value,
) {
    let picture = |board: &Value| {
        let line = |row: &Value| row.items().iter().filter_map(Value::as_text).collect::<String>();
        let lines: Vec<String> = board.items().iter().map(line).collect();
        Toml::literal_lines(&(lines.join("\n") + "\n"))
    };
    writer.set_in("input", "puzzle", &Toml::of(&input[PUZZLE]));
    writer.set_in("input", "steps", &Toml::of(&input[STEPS]));
    let mut expects_only_defaults = true;
    for (reading, value) in spec.readings.iter().zip(expected.items()) {
        if value == reading.default.as_ref().unwrap_or(&Value::Null) {
            continue;
        }
        let written = match reading.kind {
            Kind::Board if *value == rows(board_of(problem, &input[PUZZLE])) => {
                Toml::text(UNCHANGED)
            }
            Kind::Board => picture(value),
            _ => Toml::of(value),
        };
        writer.set_in("expected", &reading.name, &written);
        expects_only_defaults = false;
    }
    // Such a case must still say that it has an answer.
    if expects_only_defaults {
        writer.set("expected", &Toml::inline_table(&[]));
    }
}
