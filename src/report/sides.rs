//! The two sides of a comparison, and whatever has one part for each.

use std::ops::{Index, IndexMut};

use super::highlight::Highlight;

/// Where an argument is compared with itself, what it was before the call is the expected side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Expected,
    Actual,
}

impl Side {
    /// Both sides, in the order in which they are drawn.
    pub const BOTH: [Self; 2] = [Self::Expected, Self::Actual];

    /// The mark that a difference gets on this side.
    pub fn mark(self) -> Highlight {
        match self {
            Self::Expected => Highlight::Wanted,
            Self::Actual => Highlight::Wrong,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Sides<T> {
    pub expected: T,
    pub actual: T,
}

impl<T> Sides<T> {
    /// Makes the expected part, and then the actual one.
    pub fn of(mut make: impl FnMut(Side) -> T) -> Self {
        Self { expected: make(Side::Expected), actual: make(Side::Actual) }
    }

    pub fn map<U>(self, change: impl Fn(T) -> U) -> Sides<U> {
        Sides { expected: change(self.expected), actual: change(self.actual) }
    }

    pub fn each_ref(&self) -> Sides<&T> {
        Sides { expected: &self.expected, actual: &self.actual }
    }
}

impl<T: Copy> Sides<T> {
    pub fn alike(part: T) -> Self {
        Self { expected: part, actual: part }
    }
}

impl<T> Index<Side> for Sides<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Expected => &self.expected,
            Side::Actual => &self.actual,
        }
    }
}

impl<T> IndexMut<Side> for Sides<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Expected => &mut self.expected,
            Side::Actual => &mut self.actual,
        }
    }
}
