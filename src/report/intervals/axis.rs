//! The axis on which intervals are drawn.

use std::ops::Range;

use super::Interval;
use crate::report::layout::{Line, Tone};

/// The most columns that one step along the axis takes.
const MAX_STEP: usize = 4;

/// The column of each number at which a bar starts or ends.
pub struct Axis {
    /// The numbers in order, each with its column.
    ticks: Vec<(i64, usize)>,
    pub is_to_scale: bool,
}

impl Axis {
    /// An axis to scale if that keeps all the `numbers` apart, and else one with even steps. So two
    /// bars touch or overlap only if their intervals do.
    pub fn fit(mut numbers: Vec<i64>, width: usize) -> Option<Self> {
        numbers.sort_unstable();
        numbers.dedup();
        let (&low, &high) = numbers.first().zip(numbers.last())?;
        let last_column = width.checked_sub(1)?;
        let span = u128::from(high.abs_diff(low)).max(1);
        let step = (last_column as u128 / span).min(MAX_STEP as u128);
        let length = if step > 0 { step * span } else { last_column as u128 };
        let column = |&number: &i64| (u128::from(number.abs_diff(low)) * length / span) as usize;
        let mut columns: Vec<usize> = numbers.iter().map(column).collect();
        let is_to_scale = columns.windows(2).all(|pair| pair[0] < pair[1]);
        if !is_to_scale {
            let step = (last_column / (numbers.len() - 1)).min(MAX_STEP * 2);
            columns = (0..numbers.len()).map(|rank| rank * step).collect();
        }
        let ticks: Vec<(i64, usize)> = numbers.into_iter().zip(columns).collect();
        ticks.windows(2).all(|pair| pair[0].1 < pair[1].1).then_some(Self { ticks, is_to_scale })
    }

    /// The columns from one end of an interval to the other, whichever is the lower.
    pub fn columns(&self, interval: Interval) -> Range<usize> {
        let column = |end: i64| self.ticks[self.ticks.partition_point(|tick| tick.0 < end)].1;
        let [start, end] = interval.map(column);
        start.min(end)..start.max(end)
    }

    /// The axis, and below it as many of its numbers as fit in `width` columns.
    pub fn draw(&self, width: usize) -> [Line; 2] {
        let mut rule = Line::default();
        let mut numbers = Line::default();
        for &(number, column) in &self.ticks {
            let text = number.to_string();
            // The last number may end at the edge, where it has no room to start at its tick.
            let is_last = self.ticks.last() == Some(&(number, column));
            let left = if is_last { column.min(width.saturating_sub(text.len())) } else { column };
            let is_free = column == 0 || left > numbers.width();
            rule.push(&"─".repeat(column - rule.width()), Tone::Faint);
            if is_free && left + text.len() <= width {
                rule.push("┬", Tone::Faint);
                numbers = numbers.pad_to(left).add(&text, Tone::Faint);
            } else {
                rule.push("─", Tone::Faint);
            }
        }
        [rule, numbers]
    }
}
