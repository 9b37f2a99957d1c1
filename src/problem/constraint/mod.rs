//! The `[input.NAME]` tables of problem.toml.

mod check;
pub mod edges;
mod implied;
mod order;
mod relations;
mod term;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::Deserialize;

pub(super) use check::check_symbols;
use edges::Edges;
use order::Digits;
pub use order::is_rotated;
pub use relations::members;
pub use term::{Find, Term};

use crate::value::picture::{Hints, Style};
use crate::value::{Param, PlainType, Type, Value};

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
    /// Rows times columns; in a list of lists, the sum of their lengths.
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
    pub index_of: Option<String>,

    pub sorted: bool,
    pub sorted_items: bool,
    /// It is a sorted list whose start has been moved to its end.
    pub rotated: bool,
    pub search_tree: bool,
    /// It holds this number and those that follow, each once.
    pub permutation_from: Option<i64>,
    pub digits: Option<Digits>,
    pub intervals: bool,
    /// No two intervals share a point.
    pub disjoint: bool,
    /// The least that an interval's end lies above its start.
    pub min_width: u32,
    pub edges: Option<Edges>,

    pub at_least: Option<Term>,
    pub at_most: Option<Term>,
    pub len_at_least: Option<Term>,
    pub len_at_most: Option<Term>,
    pub same_len: Option<String>,
    pub member_of: Option<String>,
    pub differs_from: Option<String>,
    pub permutation_of: Option<String>,
    /// The input that is the preorder of a tree, of which this one is the in-order traversal.
    pub inorder_of: Option<String>,
    /// The list whose cycle leads back to this index. The signature says so, and no key does.
    #[serde(skip)]
    pub cycle_of: Option<String>,
}

/// The part that a value plays in an input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Scalar,
    /// Rows of equal length.
    Board,
    /// Any other array, a linked list or a string.
    List,
    Tree,
    Graph,
    RandomList,
    /// One place in another value.
    Pointer,
}

impl Form {
    /// Whether such a value can be larger or smaller.
    pub fn has_size(self) -> bool {
        !matches!(self, Self::Scalar | Self::Pointer)
    }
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
    /// Whether a value of type `ty` is one such place.
    pub fn is_one_place(self, ty: &Type) -> bool {
        let depth = if self == Self::Cell { 1 } else { 0 };
        ty.is_ints(depth)
    }

    /// How many values each coordinate can take, given what it points into.
    pub fn extents(self, target: &Value) -> impl ExactSizeIterator<Item = usize> + Clone {
        let (rows, cols) = target.shape();
        let first = match self {
            Self::Cell => rows,
            Self::Row => target.part_count(),
            Self::Col => cols,
            Self::Below => target.as_index().unwrap_or(0),
        };
        let coordinates = if self == Self::Cell { 2 } else { 1 };
        [first, cols].into_iter().take(coordinates)
    }
}

static UNCONSTRAINED: LazyLock<Constraint> = LazyLock::new(Constraint::default);

impl Constraint {
    /// What kind of place the value names, and in which parameter.
    pub fn pointer(&self) -> Option<(Pointer, &str)> {
        let keys = [
            (Pointer::Cell, &self.cell_of),
            (Pointer::Row, &self.row_of),
            (Pointer::Row, &self.index_of),
            (Pointer::Col, &self.col_of),
            (Pointer::Below, &self.below),
        ];
        keys.into_iter().find_map(|(kind, target)| Some((kind, target.as_deref()?)))
    }

    /// Whether it asks for an order, or for more of another input than a place in it. Values that
    /// are drawn or changed one by one then seldom meet it.
    pub fn has_structure(&self) -> bool {
        let is_ordered = self.sorted || self.sorted_items || self.rotated || self.search_tree;
        let is_special = self.intervals || self.permutation_from.is_some() || self.digits.is_some();
        is_ordered || is_special || self.depends_on().count() > self.pointer().iter().count()
    }

    /// The bounds of the outermost length.
    pub fn outer(&self) -> Option<Bounds> {
        let own = self.rows.or(self.len);
        if self.square { own.or(self.cols) } else { own }
    }

    /// The bounds of each row's length.
    pub fn inner(&self) -> Option<Bounds> {
        if self.square { self.cols.or(self.outer()) } else { self.cols }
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
        let largest =
            self.outer().zip(self.inner()).map(|(rows, cols)| rows.high.saturating_mul(cols.high));
        let pairs = self.cols == Some(Bounds { low: 2, high: 2 }) && self.rows != self.cols;
        self.distinct
            && self.len.is_none()
            && !pairs
            && largest.is_some_and(|cells| self.square || cells as u64 <= values)
    }

    pub(super) fn hints(&self) -> Hints {
        let mut symbols: Vec<char> = self.symbols.chars().collect();
        if !symbols.is_empty() {
            symbols.extend(self.also_allowed.chars());
        }
        Hints {
            symbols,
            digits: self.int_range().is_some_and(|(low, high)| low >= 0 && high <= 9),
            style: Style::default(),
            rows: self.outer().map(Bounds::range),
            cols: self.inner().map(Bounds::range),
        }
    }

    /// This constraint with the bounds that `small` gives in place of its own.
    pub(super) fn narrowed(&self, small: &Self) -> Self {
        let mut narrowed = self.clone();
        // The outermost length keeps the key that it has here, whichever key `small` uses for it.
        if self.rows.is_some() {
            narrowed.rows = small.outer().or(self.rows);
        } else if self.len.is_none() {
            narrowed.rows = small.rows;
        }
        if self.len.is_some() {
            narrowed.len = small.outer().or(self.len);
        } else if self.rows.is_none() {
            narrowed.len = small.len;
        }
        narrowed.cols = small.cols.or(self.cols);
        if self.square
            && let Some(side) = small.outer().or(small.cols)
        {
            narrowed.rows = Some(side);
            narrowed.cols = Some(side);
        }
        narrowed.cells = small.cells.or(self.cells);
        if !small.range.is_empty() {
            narrowed.range.clone_from(&small.range);
        }
        if !small.symbols.is_empty() {
            narrowed.symbols.clone_from(&small.symbols);
        }
        narrowed
    }
}

/// The constraints of a problem, by parameter name.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(transparent)]
pub struct Constraints(pub(super) BTreeMap<String, Constraint>);

impl Constraints {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of(&self, name: &str) -> &Constraint {
        self.0.get(name).unwrap_or(&UNCONSTRAINED)
    }

    pub fn form(&self, param: &Param) -> Form {
        self.form_given(param, self.of(&param.name))
    }

    /// The same, where the parameter's `own` constraint has been looked up.
    fn form_given(&self, param: &Param, own: &Constraint) -> Form {
        match own.pointer() {
            Some((kind, _)) if kind.is_one_place(&param.ty) => Form::Pointer,
            Some(_) => Form::List,
            None => match (param.ty.plain(), param.ty.depth()) {
                (PlainType::Tree, _) => Form::Tree,
                (PlainType::Graph, _) => Form::Graph,
                (PlainType::RandomList, _) => Form::RandomList,
                (_, 0) => Form::Scalar,
                (_, 2) if self.is_board(param, own) => Form::Board,
                _ => Form::List,
            },
        }
    }

    /// Whether `param` is a list of flat lists or of strings, each with a length of its own.
    pub fn is_ragged(&self, param: &Param) -> bool {
        let may_differ = self.of(&param.name).cols.map(|cols| cols.low < cols.high);
        param.ty.depth() == 2
            && !param.ty.part().is_tree()
            && may_differ.unwrap_or(param.ty.holds_nodes())
            && self.form(param) == Form::List
    }

    /// Whether a list of lists is a board, and not a list of tuples or of words.
    fn is_board(&self, param: &Param, own: &Constraint) -> bool {
        if param.ty.holds_nodes() || own.intervals || own.edges.is_some() {
            return false;
        }
        let has_sides = own.rows.or(own.cols).or(own.cells).is_some();
        let looks_like_board = has_sides || param.ty.plain_leaf() == PlainType::Char;
        let holds_tuples = own.len.is_some() || own.distinct && !own.distinct_cells();
        let points_here = |other: &Constraint| {
            other.index_of.is_none()
                && other.pointer().is_some_and(|(_, target)| target == param.name)
        };
        own.square || looks_like_board && !holds_tuples || self.0.values().any(points_here)
    }
}
