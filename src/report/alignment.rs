//! Two sequences set out in columns, so that the items that belong together share one.

use super::highlight::Highlight;
use super::sides::{Side, Sides};
use crate::differences;
use crate::value::Value;

/// Missing and extra items are looked for among this many from the first difference on, since no
/// others can be in view.
const MAX_EDITED: usize = 400;

/// The index of each side's item in one column, if it has one there.
type Column = Sides<Option<usize>>;

pub struct Alignment<'a> {
    items: Sides<&'a [Value]>,
    /// Its index is the same in both sequences and among the columns.
    pub first_difference: usize,
    /// The columns from the first difference on, unless each item just faces that of its index.
    edited: Vec<Column>,
    /// The index at which both sequences go on after those columns.
    resumed_at: usize,
}

impl<'a> Alignment<'a> {
    /// Each item faces the one that has its index.
    pub fn by_index(items: Sides<&'a [Value]>) -> Self {
        let pairs = items.expected.iter().zip(items.actual);
        let first_difference = pairs.take_while(|(wanted, found)| wanted == found).count();
        Self { items, first_difference, edited: Vec::new(), resumed_at: first_difference }
    }

    /// Leaves gaps for missing and extra items, if fewer columns then differ.
    pub fn with_gaps(items: Sides<&'a [Value]>) -> Self {
        let plain = Self::by_index(items);
        let start = plain.first_difference;
        let Sides { expected: old, actual: new } =
            items.map(|items| &items[start..items.len().min(start + MAX_EDITED)]);
        let mut edited = Vec::new();
        for operation in differences::between(old, new) {
            let lengths = Sides {
                expected: operation.old_range().len(),
                actual: operation.new_range().len(),
            };
            let longer = lengths.expected.max(lengths.actual);
            edited.extend((0..longer).map(|step| lengths.map(|length| step < length)));
        }
        let edited = numbered(&edited, start);
        let differing = |alignment: &Self, columns: usize| {
            (start..start + columns).filter(|&column| alignment.differs(column)).count()
        };
        let gapped = Self { edited, resumed_at: start + MAX_EDITED, ..plain };
        let is_simpler =
            differing(&gapped, gapped.edited.len()) < differing(&plain, old.len().max(new.len()));
        if is_simpler { gapped } else { plain }
    }

    pub fn column_count(&self) -> usize {
        let longer = self.items.expected.len().max(self.items.actual.len());
        self.first_difference + self.edited.len() + longer.saturating_sub(self.resumed_at)
    }

    /// The index of the item that `side` has in a column.
    pub fn index(&self, column: usize, side: Side) -> Option<usize> {
        let index = match column.checked_sub(self.first_difference) {
            None => column,
            Some(step) if step < self.edited.len() => self.edited[step][side]?,
            Some(step) => self.resumed_at + step - self.edited.len(),
        };
        (index < self.items[side].len()).then_some(index)
    }

    pub fn differs(&self, column: usize) -> bool {
        let items = Sides::of(|side| Some(&self.items[side][self.index(column, side)?]));
        items.expected != items.actual
    }

    /// The indices of each side's items that the other does not match, in order.
    pub fn differing_indices(&self) -> Sides<Vec<usize>> {
        let columns = (0..self.column_count()).filter(|&column| self.differs(column));
        Sides::of(|side| columns.clone().filter_map(|column| self.index(column, side)).collect())
    }

    pub fn mark(&self, column: usize, side: Side) -> Option<Highlight> {
        self.differs(column).then_some(side.mark())
    }
}

/// Gives indices from `start` on to the items of columns that say only which sides have one.
fn numbered(columns: &[Sides<bool>], start: usize) -> Vec<Column> {
    let mut indices = Sides::of(|_| start..);
    let number = |has_item: &Sides<bool>| {
        Sides::of(|side| if has_item[side] { indices[side].next() } else { None })
    };
    columns.iter().map(number).collect()
}
