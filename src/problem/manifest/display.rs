//! The `[display]` table: which inputs are drawn as a game or a Sudoku.

use serde::Deserialize;

use super::ManifestCheck;
use crate::diagnostic::Result;
use crate::problem::{DisplaySpec, Moves, Side};
use crate::value::Value;
use crate::value::signature::position;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct DisplayTable {
    moves: Option<String>,
    size: Option<Value>,
    marks: Option<String>,
    sudoku: Option<String>,
    answer_cells: Option<String>,
}

impl ManifestCheck<'_, '_> {
    pub(super) fn display(&self, table: DisplayTable) -> Result<DisplaySpec> {
        let DisplayTable { moves, size, marks, sudoku, answer_cells } = table;
        Ok(DisplaySpec {
            moves: moves.map(|name| self.moves(name, size, marks)).transpose()?,
            sudoku: sudoku.map(|name| self.drawn("sudoku", &name)).transpose()?,
            answer_cells: answer_cells.map(|name| self.drawn("answer_cells", &name)).transpose()?,
        })
    }

    /// The position of the board or the list that `key` names.
    fn drawn(&self, key: &str, name: &str) -> Result<usize> {
        let keys = ["display", key];
        let fits = matches!(self.param(name, &keys)?.ty.depth(), 1 | 2) && !self.kind.is_class();
        if fits && let Some(at) = position(self.kind.first_params(), name) {
            return Ok(at);
        }
        let message = format!("`{name}` cannot be drawn so");
        Err(self.refuse(&keys, message, "name a function's board or list"))
    }

    fn moves(&self, name: String, size: Option<Value>, marks: Option<String>) -> Result<Moves> {
        let params = self.kind.first_params();
        let holds_moves = match self.kind.class() {
            Some(class) => {
                class.methods.iter().any(|method| method.name == name && method.params.len() >= 2)
            }
            None => position(params, &name).is_some_and(|at| params[at].ty.is_ints(2)),
        };
        if !holds_moves {
            let help = "name a list of [row, column] pairs, or a method that takes a row and a \
                column first";
            return Err(self.refuse(
                &["display", "moves"],
                format!("`{name}` holds no moves"),
                help,
            ));
        }
        let fixed = size.as_ref().and_then(Value::as_index).map(Side::Fixed);
        let named = || position(params, &size.as_ref()?.as_text()?).map(Side::Parameter);
        let side = fixed.or_else(named).ok_or_else(|| {
            let help = "set `size` to a number or to a parameter's name";
            self.refuse(&["display", "size"], "the board's size is not known", help)
        })?;
        let marks = marks.filter(|marks| !marks.is_empty()).unwrap_or("XO".to_owned());
        Ok(Moves { name, side, marks: marks.chars().collect() })
    }
}
