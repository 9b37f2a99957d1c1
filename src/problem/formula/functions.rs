//! The functions that a formula can call.

use std::borrow::Cow;
use std::cmp::Ordering;

use super::budget::{Budget, parts_within};
use super::operators::{self, Operator, length, order, sequence, wanted, whole_number};
use crate::value::random::Random;
use crate::value::{Fault, Value};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Function {
    Abs,
    Choice,
    Chr,
    Join,
    Len,
    List,
    Max,
    Min,
    Ord,
    Randint,
    Range,
    Reversed,
    Shuffled,
    Sorted,
    Str,
    Sum,
    Word,
}

impl Function {
    /// `join` is not among them, since it is written as a method.
    pub const NAMED: [(&str, Self); 16] = [
        ("abs", Self::Abs),
        ("choice", Self::Choice),
        ("chr", Self::Chr),
        ("len", Self::Len),
        ("list", Self::List),
        ("max", Self::Max),
        ("min", Self::Min),
        ("ord", Self::Ord),
        ("randint", Self::Randint),
        ("range", Self::Range),
        ("reversed", Self::Reversed),
        ("shuffled", Self::Shuffled),
        ("sorted", Self::Sorted),
        ("str", Self::Str),
        ("sum", Self::Sum),
        ("word", Self::Word),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMED.iter().find(|(known, _)| *known == name).map(|&(_, function)| function)
    }

    /// `random` is `None` if the formula has no seed.
    pub fn call(
        self,
        arguments: &[Cow<'_, Value>],
        budget: &mut Budget,
        random: Option<&mut Random>,
    ) -> Result<Value, Fault> {
        let seeded = || {
            random.ok_or_else(|| {
                Fault::new("the formula draws at random, but has no seed", "add `seed = 1`")
            })
        };
        Ok(match (self, arguments) {
            (Self::Abs, [number]) => absolute(number, budget)?,
            (Self::Choice, [items]) => {
                let index = seeded()?.below(length(items)?);
                budget.own(operators::item(Cow::Borrowed(&**items), index as i64)?)?
            }
            (Self::Chr, [code]) => character(code)?,
            (Self::Join, [separator, items]) => join(separator, items, budget)?,
            (Self::Len, [items]) => Value::Int(length(items)? as i64),
            (Self::List, [items]) => Value::list(copy(items, budget)?),
            (Self::Max, [_, ..]) => extreme(arguments, Ordering::Greater, budget)?,
            (Self::Min, [_, ..]) => extreme(arguments, Ordering::Less, budget)?,
            (Self::Ord, [text]) => match **text {
                Value::Char(character) => Value::Int(u32::from(character).into()),
                _ => return Err(wanted("one character", text)),
            },
            (Self::Randint, [low, high]) => {
                let lowest = whole_number(low)?;
                if whole_number(high)? < lowest {
                    return Err(wanted(&format!("{lowest} or more"), high));
                }
                Value::Int(seeded()?.between(lowest, whole_number(high)?))
            }
            (Self::Range, _) => {
                let range = Range::new(arguments)?;
                budget.spend_parts(range.len)?;
                Value::List(range.numbers().collect())
            }
            (Self::Reversed, [items]) => {
                Value::List(copy(items, budget)?.into_iter().rev().collect())
            }
            (Self::Shuffled, [items]) => {
                let mut items = copy(items, budget)?;
                seeded()?.shuffle(&mut items);
                Value::list(items)
            }
            (Self::Sorted, [items]) => sorted(copy(items, budget)?)?,
            (Self::Str, [text]) if text.as_text().is_some() => {
                budget.own(Cow::Borrowed(&**text))?
            }
            (Self::Str, [number]) => {
                let digits = number.as_int().ok_or_else(|| wanted("a whole number", number))?;
                Value::text(itoa::Buffer::new().format(digits))
            }
            (Self::Sum, [items]) => sum(items, budget)?,
            (Self::Word, [number, length, letters]) => word(number, length, letters, budget)?,
            _ => return Err(self.wrong_count(arguments.len())),
        })
    }

    fn wrong_count(self, count: usize) -> Fault {
        let name = Self::NAMED.iter().find(|(_, it)| *it == self).map_or("join", |(name, _)| name);
        let given = if self == Self::Join { count - 1 } else { count };
        let message = format!("`{name}` is given the wrong number of arguments, {given}");
        Fault::new(message, "a formula's functions take no optional ones but those of `range`")
    }
}

/// The numbers of `range(start, stop, step)`.
pub struct Range {
    start: i64,
    step: i64,
    pub len: usize,
}

impl Range {
    pub fn new(arguments: &[Cow<'_, Value>]) -> Result<Self, Fault> {
        let numbers: Result<Vec<i64>, _> = arguments.iter().map(|it| whole_number(it)).collect();
        let [start, stop, step] = match numbers?[..] {
            [stop] => [0, stop, 1],
            [start, stop] => [start, stop, 1],
            [_, _, 0] => return Err(wanted("a step other than 0", &Value::Int(0))),
            [start, stop, step] => [start, stop, step],
            _ => return Err(Function::Range.wrong_count(arguments.len())),
        };
        let is_empty = (stop > start) != (step > 0);
        let len = if is_empty { 0 } else { stop.abs_diff(start).div_ceil(step.unsigned_abs()) };
        Ok(Self { start, step, len: len as usize })
    }

    pub fn numbers(self) -> impl Iterator<Item = Value> {
        let nth = move |at: usize| self.start.wrapping_add(self.step.wrapping_mul(at as i64));
        (0..self.len).map(nth).map(Value::Int)
    }
}

fn copy(items: &Value, budget: &mut Budget) -> Result<Vec<Value>, Fault> {
    budget.spend_parts(parts_within(items))?;
    Ok(sequence(items)?.into_owned())
}

fn absolute(number: &Value, budget: &mut Budget) -> Result<Value, Fault> {
    let zero = Value::Int(0);
    let is_negative = order(number, &zero).ok_or_else(|| wanted("a number", number))?.is_lt();
    let operator = if is_negative { Operator::Subtract } else { Operator::Add };
    operator.apply(Cow::Owned(zero), Cow::Borrowed(number), budget)
}

fn character(code: &Value) -> Result<Value, Fault> {
    let byte = u8::try_from(whole_number(code)?).ok().filter(u8::is_ascii);
    byte.map(|byte| Value::Char(byte.into())).ok_or_else(|| wanted("a code from 0 to 127", code))
}

fn join(separator: &Value, items: &Value, budget: &mut Budget) -> Result<Value, Fault> {
    let separator = separator.as_text().ok_or_else(|| wanted("a text", separator))?;
    let mut joined = String::new();
    for (at, item) in sequence(items)?.iter().enumerate() {
        let mut buffer = [0; 4];
        let text: &str = match item {
            Value::Char(character) => character.encode_utf8(&mut buffer),
            Value::Text(text) => text,
            _ => return Err(wanted("a text", item)),
        };
        budget.spend_steps(1)?;
        budget.spend_parts(separator.len() + text.len())?;
        if at > 0 {
            joined += &separator;
        }
        joined += text;
    }
    Ok(Value::text(&joined))
}

/// The first of the values that no other lies on that `side` of. One argument is a list of them.
fn extreme(
    arguments: &[Cow<'_, Value>],
    side: Ordering,
    budget: &mut Budget,
) -> Result<Value, Fault> {
    let (listed, separate) = match arguments {
        [only] => (sequence(only)?, &[][..]),
        _ => (Cow::default(), arguments),
    };
    let mut values = listed.iter().chain(separate.iter().map(AsRef::as_ref)).peekable();
    let mut best = *values.peek().ok_or_else(|| wanted("at least one item", &arguments[0]))?;
    for value in values {
        budget.spend_steps(1 + parts_within(value))?;
        if order(value, best).ok_or_else(|| operators::mismatch("<", value, best))? == side {
            best = value;
        }
    }
    budget.own(Cow::Borrowed(best))
}

fn sorted(mut items: Vec<Value>) -> Result<Value, Fault> {
    // This order is total, as a sort needs. It is Python's unless kinds are mixed, which is refused.
    items.sort_by(Value::order);
    for pair in items.windows(2) {
        if order(&pair[0], &pair[1]).is_none_or(Ordering::is_gt) {
            return Err(operators::mismatch("<", &pair[1], &pair[0]));
        }
    }
    Ok(Value::list(items))
}

fn sum(items: &Value, budget: &mut Budget) -> Result<Value, Fault> {
    let mut total = Value::Int(0);
    for item in sequence(items)?.iter() {
        budget.spend_steps(1)?;
        total = Operator::Add.apply(Cow::Owned(total), Cow::Borrowed(item), budget)?;
    }
    Ok(total)
}

/// The last `length` digits of `number`, in the base whose digits are the `letters`.
fn word(
    number: &Value,
    length: &Value,
    letters: &Value,
    budget: &mut Budget,
) -> Result<Value, Fault> {
    let count = |value: &Value| value.as_index().ok_or_else(|| wanted("0 or more", value));
    let digits = letters.as_text().filter(|text| !text.is_empty());
    let digits = digits.ok_or_else(|| wanted("some letters", letters))?;
    let mut rest = count(number)?;
    let length = count(length)?;
    budget.spend_parts(length)?;
    let mut backwards = String::new();
    for _ in 0..length {
        backwards.push(digits.as_bytes()[rest % digits.len()].into());
        rest /= digits.len();
    }
    Ok(Value::text(&backwards.chars().rev().collect::<String>()))
}
