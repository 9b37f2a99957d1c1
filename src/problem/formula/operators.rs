//! What a formula's operators mean. They mean what they do in Python, within 64 bits.

use std::borrow::Cow;
use std::cmp::Ordering;

use super::budget::{Budget, parts_within};
use crate::value::{Fault, Value};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    Power,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
}

impl Operator {
    const NAMED: [(&str, Self); 12] = [
        ("+", Self::Add),
        ("-", Self::Subtract),
        ("*", Self::Multiply),
        ("/", Self::Divide),
        ("//", Self::FloorDivide),
        ("%", Self::Remainder),
        ("**", Self::Power),
        ("&", Self::And),
        ("|", Self::Or),
        ("^", Self::Xor),
        ("<<", Self::ShiftLeft),
        (">>", Self::ShiftRight),
    ];

    pub fn named(sign: &str) -> Option<Self> {
        Self::NAMED.iter().find(|(known, _)| *known == sign).map(|&(_, operator)| operator)
    }

    fn sign(self) -> &'static str {
        Self::NAMED.iter().find(|(_, known)| *known == self).map_or("", |(sign, _)| sign)
    }

    pub fn apply(
        self,
        left: Cow<'_, Value>,
        right: Cow<'_, Value>,
        budget: &mut Budget,
    ) -> Result<Value, Fault> {
        if let (Some(one), Some(other)) = (as_number(&left), as_number(&right)) {
            let result = match (as_whole(&left), as_whole(&right)) {
                (Some(one), Some(other)) if self != Self::Divide => {
                    self.on_whole_numbers(one, other).map(Value::Int)
                }
                _ if self.takes_decimals() => self.on_decimals(one, other).map(Value::Double),
                _ => {
                    let message = format!("`{}` takes only whole numbers", self.sign());
                    return Err(Fault::new(message, "decimals have only `+`, `-`, `*` and `/`"));
                }
            };
            return result.ok_or_else(|| {
                let message = format!("{left} {} {right} has no result", self.sign());
                Fault::new(message, "whole numbers have 64 bits, and nothing is divided by 0")
            });
        }
        match (self, as_whole(&left), as_whole(&right)) {
            (Self::Add, None, None) => concatenate(left, right, budget),
            (Self::Multiply, None, Some(times)) => repeat(&left, times, budget),
            (Self::Multiply, Some(times), None) => repeat(&right, times, budget),
            _ => Err(mismatch(self.sign(), &left, &right)),
        }
    }

    /// The result, if that is a whole number of 64 bits. That of `/` never is.
    pub fn on_whole_numbers(self, left: i64, right: i64) -> Option<i64> {
        let rounded_down = || {
            let is_above = left.checked_rem(right)? != 0 && (left < 0) != (right < 0);
            Some(left / right - i64::from(is_above))
        };
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => None,
            Self::FloorDivide => rounded_down(),
            Self::Remainder => Some(left.wrapping_sub(rounded_down()?.wrapping_mul(right))),
            Self::Power => left.checked_pow(right.try_into().ok()?),
            Self::And => Some(left & right),
            Self::Or => Some(left | right),
            Self::Xor => Some(left ^ right),
            Self::ShiftLeft => left.checked_mul(2_i64.checked_pow(right.try_into().ok()?)?),
            Self::ShiftRight => (right >= 0).then(|| left >> right.min(63)),
        }
    }

    /// Only the operations that give the same bits on every machine are offered.
    fn takes_decimals(self) -> bool {
        matches!(self, Self::Add | Self::Subtract | Self::Multiply | Self::Divide)
    }

    fn on_decimals(self, left: f64, right: f64) -> Option<f64> {
        let result = match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            _ => return None,
        };
        result.is_finite().then_some(result)
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Comparison {
    Equal,
    Unequal,
    Ordered(fn(Ordering) -> bool),
}

impl Comparison {
    pub fn named(sign: &str) -> Option<Self> {
        Some(match sign {
            "==" => Self::Equal,
            "!=" => Self::Unequal,
            "<" => Self::Ordered(Ordering::is_lt),
            "<=" => Self::Ordered(Ordering::is_le),
            ">" => Self::Ordered(Ordering::is_gt),
            ">=" => Self::Ordered(Ordering::is_ge),
            _ => return None,
        })
    }

    pub fn holds(self, left: &Value, right: &Value) -> Result<bool, Fault> {
        let order = order(left, right);
        match self {
            Self::Equal => Ok(order == Some(Ordering::Equal)),
            Self::Unequal => Ok(order != Some(Ordering::Equal)),
            Self::Ordered(fits) => order.map(fits).ok_or_else(|| mismatch("<", left, right)),
        }
    }
}

/// The order of two values, if they are of one kind.
pub fn order(left: &Value, right: &Value) -> Option<Ordering> {
    if let (Some(left), Some(right)) = (as_whole(left), as_whole(right)) {
        return Some(left.cmp(&right));
    }
    match (left, right) {
        (Value::Null, Value::Null) => Some(Ordering::Equal),
        (Value::Char(_) | Value::Text(_), Value::Char(_) | Value::Text(_)) => {
            Some(left.order(right))
        }
        (Value::List(left), Value::List(right)) => {
            let mut orders = left.iter().zip(right.iter()).map(|(one, other)| order(one, other));
            let first_difference = orders.find(|order| *order != Some(Ordering::Equal));
            first_difference.unwrap_or(Some(left.len().cmp(&right.len())))
        }
        _ => as_number(left)?.partial_cmp(&as_number(right)?),
    }
}

pub fn is_true(value: &Value) -> bool {
    match value {
        Value::Bool(flag) => *flag,
        Value::Null => false,
        Value::List(items) => !items.is_empty(),
        Value::Text(text) => !text.is_empty(),
        other => as_number(other) != Some(0.0),
    }
}

fn as_whole(value: &Value) -> Option<i64> {
    match value {
        Value::Bool(flag) => Some(i64::from(*flag)),
        other => other.as_int(),
    }
}

fn as_number(value: &Value) -> Option<f64> {
    as_whole(value).map(|whole| whole as f64).or(value.as_number())
}

pub fn whole_number(value: &Value) -> Result<i64, Fault> {
    as_whole(value).ok_or_else(|| wanted("a whole number", value))
}

/// The length of a list or of a text, which is ASCII.
pub fn length(value: &Value) -> Result<usize, Fault> {
    match value {
        Value::List(items) => Ok(items.len()),
        Value::Text(text) => Ok(text.len()),
        Value::Char(_) => Ok(1),
        _ => Err(wanted("a list or a text", value)),
    }
}

/// The items of a list, or the characters of a text.
pub fn sequence(value: &Value) -> Result<Cow<'_, [Value]>, Fault> {
    length(value).map(|_| value.parts())
}

/// The item at `index`, which counts from the end if it is negative.
pub fn item(whole: Cow<'_, Value>, index: i64) -> Result<Cow<'_, Value>, Fault> {
    let length = length(&whole)?;
    let from_start = if index < 0 { index + length as i64 } else { index };
    let Some(at) = usize::try_from(from_start).ok().filter(|&at| at < length) else {
        let message = format!("{} has no index {index}", whole.describe());
        return Err(Fault::new(message, "counting starts at 0"));
    };
    Ok(match whole {
        Cow::Borrowed(Value::List(items)) => Cow::Borrowed(&items[at]),
        Cow::Owned(Value::List(items)) => Cow::Owned(items[at].clone()),
        text => Cow::Owned(Value::text(&text.as_text().unwrap_or_default()[at..=at])),
    })
}

pub fn slice(
    whole: &Value,
    start: &Value,
    end: &Value,
    budget: &mut Budget,
) -> Result<Value, Fault> {
    let length = length(whole)? as i64;
    let place = |index: i64| if index < 0 { index + length } else { index }.clamp(0, length);
    let start = place(whole_number(start)?) as usize;
    let end = start.max(place(whole_number(end)?) as usize);
    budget.spend_parts(end - start)?;
    if let Some(text) = whole.as_text() {
        return Ok(Value::text(&text[start..end]));
    }
    let items = &whole.items()[start..end];
    budget.spend_parts(items.iter().map(parts_within).sum())?;
    Ok(Value::list(items.iter().cloned()))
}

fn concatenate(
    left: Cow<'_, Value>,
    right: Cow<'_, Value>,
    budget: &mut Budget,
) -> Result<Value, Fault> {
    if let (Some(start), Some(end)) = (left.as_text(), right.as_text()) {
        budget.spend_parts(start.len() + end.len())?;
        return Ok(Value::text(&[start, end].concat()));
    }
    match (budget.own(left)?, budget.own(right)?) {
        (Value::List(start), Value::List(end)) => {
            budget.spend_steps(start.len() + end.len())?;
            Ok(Value::list(start.iter().chain(end.iter()).cloned()))
        }
        (left, right) => Err(mismatch("+", &left, &right)),
    }
}

fn repeat(value: &Value, times: i64, budget: &mut Budget) -> Result<Value, Fault> {
    let length = length(value)?;
    let times = usize::try_from(times).unwrap_or(0);
    // Measuring the value is work too, even if no copy is made of it.
    budget.spend_parts(parts_within(value).max(length).saturating_mul(times.max(1)))?;
    Ok(match value.as_text() {
        Some(text) => Value::text(&text.repeat(times)),
        None => Value::List(value.items().iter().cycle().take(length * times).cloned().collect()),
    })
}

pub fn wanted(what: &str, found: &Value) -> Fault {
    let message = format!("the formula has {} where it needs {what}", found.describe());
    Fault::new(message, "look at the order of the operands and arguments")
}

pub fn mismatch(sign: &str, left: &Value, right: &Value) -> Fault {
    let message =
        format!("`{sign}` does not apply to {} and {}", left.describe(), right.describe());
    Fault::new(message, "`str(n)` makes a text of a number, and `[x]` makes a list of an item")
}
