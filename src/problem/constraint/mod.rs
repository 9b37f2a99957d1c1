//! The `[input.NAME]` tables of problem.toml.

mod check;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Deserialize;

pub(super) use check::check_symbols;

use crate::value::picture::Hints;
use crate::value::{Param, Type, Value};

/// An inclusive pair, written `[low, high]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Vec<usize>")]
pub struct Bounds {
    pub low: usize,
    pub high: usize,
}

impl TryFrom<Vec<usize>> for Bounds {
    type Error = &'static str;

    fn try_from(pair: Vec<usize>) -> Result<Self, Self::Error> {
        match pair[..] {
            [low, high] if low <= high => Ok(Self { low, high }),
            _ => Err("bounds are a pair [low, high], with low at most high"),
        }
    }
}

impl Bounds {
    pub fn range(self) -> RangeInclusive<usize> {
        self.low..=self.high
    }
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Constraint {
    pub rows: Option<Bounds>,
    pub cols: Option<Bounds>,
    pub len: Option<Bounds>,
    /// Rows times columns.
    pub cells: Option<Bounds>,
    /// Two numbers, or none.
    pub range: Vec<Value>,
    /// The number that a cell holds when there is nothing in it, if that is not the nearest to 0.
    pub simplest: Option<i64>,
    pub square: bool,
    pub distinct: bool,
    pub symbols: String,
    pub also_allowed: String,
    /// The symbol of the cells that the answer fills in.
    pub blank: Option<Value>,
    pub cell_of: Option<String>,
    pub row_of: Option<String>,
    pub col_of: Option<String>,
    pub below: Option<String>,
}

/// The part that a value plays in an input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Form {
    Scalar,
    /// Rows of equal length.
    Board,
    /// Any other array, or a string.
    List,
    /// One place in the named value.
    Pointer(Pointer, String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pointer {
    Cell,
    Row,
    Col,
    /// A number from 0 up to another parameter.
    Below,
}

impl Pointer {
    /// The type of one such place.
    pub fn ty(self) -> Type {
        if self == Self::Cell { Type::Int.array() } else { Type::Int }
    }

    /// How many values each coordinate can take, given what it points into.
    pub fn extents(self, target: &Value) -> Vec<usize> {
        let (rows, cols) = target.shape();
        match self {
            Self::Cell => vec![rows, cols],
            Self::Row => vec![target.parts().len()],
            Self::Col => vec![cols],
            Self::Below => vec![target.as_index().unwrap_or(0)],
        }
    }
}

static UNCONSTRAINED: Constraint = Constraint {
    rows: None,
    cols: None,
    len: None,
    cells: None,
    range: Vec::new(),
    simplest: None,
    square: false,
    distinct: false,
    symbols: String::new(),
    also_allowed: String::new(),
    blank: None,
    cell_of: None,
    row_of: None,
    col_of: None,
    below: None,
};

impl Constraint {
    /// What kind of place the value names, and in which parameter.
    pub fn pointer(&self) -> Option<(Pointer, &str)> {
        let keys = [
            (Pointer::Cell, &self.cell_of),
            (Pointer::Row, &self.row_of),
            (Pointer::Col, &self.col_of),
            (Pointer::Below, &self.below),
        ];
        keys.into_iter().find_map(|(kind, target)| Some((kind, target.as_deref()?)))
    }

    /// The bounds of the outermost length.
    pub fn outer(&self) -> Option<Bounds> {
        self.rows.or(self.len).or(self.cols.filter(|_| self.square))
    }

    /// The bounds of each row's length.
    pub fn inner(&self) -> Option<Bounds> {
        self.cols.or(self.outer().filter(|_| self.square))
    }

    pub fn int_range(&self) -> Option<(i64, i64)> {
        match self.range[..] {
            [Value::Int(low), Value::Int(high)] => Some((low, high)),
            _ => None,
        }
    }

    pub fn float_range(&self) -> Option<(f64, f64)> {
        self.range.first()?.as_number().zip(self.range.last()?.as_number())
    }

    /// Whether `distinct` speaks of the cells of a board and not of the items of a list. A table
    /// with more cells than values is a list of tuples, however its length is named.
    pub fn distinct_cells(&self) -> bool {
        let values = match self.int_range() {
            Some((low, high)) => high.abs_diff(low).saturating_add(1),
            None if self.symbols.is_empty() => u64::MAX,
            None => self.symbols.len() as u64,
        };
        let largest = self.outer().zip(self.inner()).map(|(r, c)| r.high.saturating_mul(c.high));
        let pairs = self.cols == Some(Bounds { low: 2, high: 2 }) && self.rows != self.cols;
        self.distinct
            && self.len.is_none()
            && !pairs
            && largest.is_some_and(|cells| self.square || cells as u64 <= values)
    }

    pub(super) fn hints(&self) -> Hints {
        let listed = !self.symbols.is_empty();
        Hints {
            symbols: self
                .symbols
                .chars()
                .chain(self.also_allowed.chars().filter(|_| listed))
                .collect(),
            digits: self.int_range().is_some_and(|(low, high)| low >= 0 && high <= 9),
            sudoku: false,
            rows: self.outer().map(Bounds::range),
            cols: self.inner().map(Bounds::range),
        }
    }

    /// This constraint with the bounds that `small` gives in place of its own.
    pub(super) fn narrowed(&self, small: &Self) -> Self {
        let side = small.outer().or(small.cols).filter(|_| self.square);
        let outer = |own: Option<Bounds>| own.and(small.outer()).or(own);
        Self {
            rows: side.or(outer(self.rows)).or(small.rows.filter(|_| self.len.is_none())),
            cols: side.or(small.cols).or(self.cols),
            len: outer(self.len).or(small.len.filter(|_| self.rows.is_none())),
            cells: small.cells.or(self.cells),
            range: if small.range.is_empty() { &self.range } else { &small.range }.clone(),
            symbols: if small.symbols.is_empty() { &self.symbols } else { &small.symbols }.clone(),
            ..self.clone()
        }
    }
}

/// The constraints of a problem, by parameter name.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(transparent)]
pub struct Constraints(pub(super) BTreeMap<String, Constraint>);

impl Constraints {
    pub fn of(&self, name: &str) -> &Constraint {
        self.0.get(name).unwrap_or(&UNCONSTRAINED)
    }

    pub fn form(&self, param: &Param) -> Form {
        let own = self.of(&param.name);
        if let Some((kind, target)) = own.pointer() {
            return match param.ty == kind.ty() {
                true => Form::Pointer(kind, target.to_owned()),
                false => Form::List,
            };
        }
        let pointed_at =
            || self.0.values().any(|other| other.pointer().is_some_and(|(_, to)| to == param.name));
        let shaped =
            own.rows.or(own.cols).or(own.cells).is_some() || *param.ty.leaf() == Type::Char;
        let tuples = own.len.is_some() || own.distinct && !own.distinct_cells();
        match param.ty.depth() {
            0 => Form::Scalar,
            2 if own.square || shaped && !tuples || pointed_at() => Form::Board,
            _ => Form::List,
        }
    }
}
