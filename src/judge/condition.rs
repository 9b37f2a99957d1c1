//! What sets a solution's failures apart. It is all data, which `report` puts into words.
//!
//! A parameter is known by its place among those that an input starts with.

use crate::value::Value;

/// A claim that has been tested on inputs that were chosen to refute it.
#[derive(Debug, Clone)]
pub enum Condition {
    /// Every failing input has the feature. So many that lack it were tried.
    OnlyWhen { feature: Feature, others: usize },
    /// Every wrong answer stands in this relation to the right one. So many were seen.
    Always { relation: Relation, wrong: usize },
}

#[derive(Debug, Clone, PartialEq)]
pub enum Feature {
    AtLeast(Measure, i64),
    AtMost(Measure, i64),
    Odd(Measure),
    Even(Measure),
    Greater(Measure, Measure),
    Equal(Measure, Measure),
    Unequal(Measure, Measure),
    /// Whether or not the cells of a parameter have the trait.
    Cells {
        param: usize,
        has: bool,
        which: Trait,
    },
    /// The cell that a parameter names lies in this part of its board.
    PointsInto {
        param: usize,
        region: Region,
    },
    /// Whether or not that cell holds this value.
    PointsAt {
        param: usize,
        is: bool,
        value: Value,
    },
    /// Whether or not the right answer is this one.
    Answer {
        is: bool,
        value: Value,
    },
}

/// A number that an input has.
#[derive(Debug, Clone, PartialEq)]
pub enum Measure {
    Rows(usize),
    Columns(usize),
    Length(usize),
    /// The height of a tree.
    Levels(usize),
    /// The parameter itself.
    Number(usize),
    /// How many of its cells hold this value.
    Count(usize, Value),
    Largest(usize),
    Smallest(usize),
    /// The calls on an object.
    Calls,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Trait {
    /// Some node of a tree has just these children.
    NodeWith(Children),
    /// It is a single row or a single column.
    OneLine,
    Holds(Value),
    Negative,
    OnlyNegative,
    Duplicates,
    EqualNeighbours,
    Sorted,
    HoldsIn(Value, Region),
    LargestIn(Region),
    SmallestIn(Region),
    /// One of them equals this other parameter.
    HoldsParameter(usize),
}

/// A part of a board. A list has only a first and a last cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Region {
    FirstCell,
    LastCell,
    FirstRow,
    LastRow,
    FirstColumn,
    LastColumn,
    Border,
    Inside,
}

/// How a wrong answer follows from the right one.
#[derive(Debug, Clone, PartialEq)]
pub enum Relation {
    Offset(i64),
    Multiple(i64),
    /// It is this value, whatever the right one is.
    Constant(Value),
    /// It is this parameter as it was given.
    Unchanged(usize),
    Transposed,
    Reversed,
    /// Each row is reversed.
    Mirrored,
    /// It is the start of the right one, and lacks so many items, if that is always the same number.
    CutShort(Option<usize>),
    /// It starts with the right one, and goes on.
    GoesOn,
    Reordered,
    ItemsMissing,
    ItemsExtra,
    /// Each wrong cell holds the second value where it should hold the first.
    CellsSwapped(Value, Value),
    /// Each wrong cell is off by this much.
    CellsOffset(i64),
    CellsIn(Region),
    TooLarge,
    TooSmall,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Children {
    Both,
    OnlyLeft,
    OnlyRight,
    /// One, on either side.
    OnlyOne,
}

impl Children {
    pub const ALL: [Self; 4] = [Self::OnlyLeft, Self::OnlyRight, Self::OnlyOne, Self::Both];

    pub fn fits(self, [has_left, has_right]: [bool; 2]) -> bool {
        match self {
            Self::Both => has_left && has_right,
            Self::OnlyLeft => has_left && !has_right,
            Self::OnlyRight => !has_left && has_right,
            Self::OnlyOne => has_left != has_right,
        }
    }
}
