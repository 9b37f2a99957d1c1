//! The values that one cell or scalar can take, in order from the simplest.

use crate::problem::{Constraint, Find, members};
use crate::value::{PlainType, Type, Value};

/// What is drawn from where the constraints are silent.
const DEFAULT_SYMBOLS: &str = "abc";
const DEFAULT_RANGE: (i64, i64) = (0, 100);

#[derive(Debug, Clone)]
pub struct Domain {
    values: Values,
    /// There are valid values that this does not list.
    pub partial: bool,
}

#[derive(Debug, Clone)]
enum Values {
    Listed(Vec<Value>),
    /// Whole numbers, by their distance from `origin`, the higher of two first.
    Numbers {
        low: i64,
        high: i64,
        origin: i64,
        doubles: bool,
    },
}

impl Domain {
    /// The domain of the cells of a value of type `ty`.
    pub fn of(ty: &Type, constraint: &Constraint) -> Self {
        match ty.plain_leaf() {
            PlainType::Char | PlainType::String => {
                let partial = constraint.symbols.is_empty();
                let symbols = if partial { DEFAULT_SYMBOLS } else { &constraint.symbols };
                Self { values: Values::Listed(symbols.chars().map(Value::Char).collect()), partial }
            }
            PlainType::Double => Self { values: Values::doubles(constraint), partial: true },
            PlainType::Int | PlainType::Long | PlainType::UInt32 => Self {
                values: Values::numbers(constraint.int_range(), constraint.simplest, false),
                partial: constraint.range.is_empty(),
            },
            // No parameter is void, and a leaf is never a list.
            PlainType::Bool
            | PlainType::Null
            | PlainType::List(_)
            | PlainType::Tree
            | PlainType::Graph
            | PlainType::RandomList => Self {
                values: Values::Listed(vec![Value::Bool(false), Value::Bool(true)]),
                partial: false,
            },
        }
    }

    /// The same, where the inputs that `constraint` speaks of are known.
    pub fn given(ty: &Type, constraint: &Constraint, find: Find<'_, '_>) -> Self {
        let own = Self::of(ty, constraint);
        if !constraint.has_structure() {
            return own;
        }
        if let Some(other) =
            constraint.member_of.as_deref().filter(|_| !ty.is_string()).and_then(find)
        {
            let mut members = members(other, ty);
            members.sort_by(Value::order);
            members.dedup();
            members.sort_by_key(|member| own.rank(member));
            return if members.is_empty() {
                own
            } else {
                Self { values: Values::Listed(members), partial: false }
            };
        }
        let has_both_ends = constraint.at_most.is_some()
            && (constraint.at_least.is_some() || constraint.cycle_of.is_some());
        Self { partial: own.partial && !has_both_ends, ..Self::of(ty, &constraint.given(find)) }
    }

    /// The numbers from 0 up to `end`.
    pub fn below(end: usize) -> Self {
        Self {
            values: Values::numbers(Some((0, end.max(1) as i64 - 1)), None, false),
            partial: false,
        }
    }

    pub fn len(&self) -> u64 {
        match &self.values {
            Values::Listed(values) => values.len() as u64,
            Values::Numbers { low, high, .. } => high.abs_diff(*low).saturating_add(1),
        }
    }

    /// The value with this rank, or the last one if there are fewer.
    pub fn nth(&self, rank: u64) -> Value {
        let rank = rank.min(self.len() - 1);
        match self.values {
            Values::Listed(ref values) => values[rank as usize].clone(),
            Values::Numbers { low, high, origin, .. } => {
                let below = origin.abs_diff(low);
                let above = high.abs_diff(origin);
                // Up to this distance from the origin, the numbers above and below it take turns.
                let paired = below.min(above);
                self.number(match rank.div_ceil(2) {
                    step if step <= paired && rank % 2 == 1 => origin.wrapping_add_unsigned(step),
                    step if step <= paired => origin.wrapping_sub_unsigned(step),
                    _ if above > below => origin.wrapping_add_unsigned(rank - paired),
                    _ => origin.wrapping_sub_unsigned(rank - paired),
                })
            }
        }
    }

    fn number(&self, n: i64) -> Value {
        if matches!(self.values, Values::Numbers { doubles: true, .. }) {
            Value::Double(n as f64)
        } else {
            Value::Int(n)
        }
    }

    /// The inverse of [`Domain::nth`]. What is not listed comes after the listed value nearest to
    /// it.
    pub fn rank(&self, value: &Value) -> u64 {
        match (&self.values, value) {
            (Values::Numbers { low, high, origin, .. }, Value::Int(n)) => {
                let step = n.abs_diff(*origin);
                let paired = origin.abs_diff(*low).min(high.abs_diff(*origin));
                if step <= paired {
                    step * 2 - u64::from(n > origin)
                } else {
                    step.saturating_add(paired)
                }
            }
            (Values::Numbers { .. }, Value::Double(x)) => {
                self.rank(&Value::Int(*x as i64)).saturating_add(2 * u64::from(x.fract() != 0.0))
            }
            (Values::Listed(values), _) => {
                values.iter().position(|known| known == value).unwrap_or(values.len()) as u64
            }
            _ => self.len(),
        }
    }

    pub fn has(&self, value: &Value) -> bool {
        let [low, high] = self.ends();
        let is_outside =
            matches!(self.values, Values::Numbers { .. }) && (*value < low || *value > high);
        !is_outside && self.nth(self.rank(value)) == *value
    }

    /// Both ends of a range of numbers, the lower first; or the first and the last symbol.
    pub fn ends(&self) -> [Value; 2] {
        match self.values {
            Values::Numbers { low, high, .. } => [self.number(low), self.number(high)],
            Values::Listed(_) => [self.nth(0), self.nth(u64::MAX)],
        }
    }
}

impl Values {
    /// The whole numbers in the range, or its two ends if it holds none.
    fn doubles(constraint: &Constraint) -> Self {
        let Some((low, high)) = constraint.float_range() else {
            return Self::numbers(None, None, true);
        };
        if low.ceil() > high.floor() {
            return Self::Listed(vec![Value::Double(low), Value::Double(high)]);
        }
        Self::numbers(Some((low.ceil() as i64, high.floor() as i64)), None, true)
    }

    fn numbers(range: Option<(i64, i64)>, simplest: Option<i64>, doubles: bool) -> Self {
        let (low, high) = range.unwrap_or(DEFAULT_RANGE);
        Self::Numbers { low, high, origin: simplest.unwrap_or(0).clamp(low, high), doubles }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(low: i64, high: i64) -> Domain {
        Domain::of(
            &Type::Long,
            &Constraint { range: vec![Value::Int(low), Value::Int(high)], ..Constraint::default() },
        )
    }

    #[test]
    fn numbers_go_outwards_from_zero() {
        let all = |domain: Domain| {
            Value::List((0..domain.len()).map(|rank| domain.nth(rank)).collect()).to_string()
        };
        assert_eq!(all(numbers(-1, 3)), "[0,1,-1,2,3]");
        assert_eq!(all(numbers(-3, 1)), "[0,1,-1,-2,-3]");
        assert_eq!(all(numbers(2, 4)), "[2,3,4]");
    }

    #[test]
    fn rank_undoes_nth_even_at_the_ends_of_a_long() {
        for domain in
            [numbers(-7, 2), numbers(5, 9), numbers(i64::MIN, i64::MAX), numbers(i64::MIN, -4)]
        {
            for rank in (0..5).chain(domain.len() - 3..domain.len()) {
                assert_eq!(domain.rank(&domain.nth(rank)), rank);
            }
        }
    }
}
