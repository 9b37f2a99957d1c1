//! A value's scalars and characters, whatever its shape.

use foldhash::HashMap;

use super::{Type, Value};

/// A value's scalars and characters, in reading order. The nulls of a tree are none.
pub fn leaves(value: &Value) -> Vec<Value> {
    let mut all = Vec::new();
    for_each_leaf(value, &mut |leaf| all.push(leaf.clone()));
    all
}

/// Shows `visit` each of the [`leaves`], and keeps none.
pub fn for_each_leaf(value: &Value, visit: &mut impl FnMut(&Value)) {
    match value {
        Value::List(items) => items.iter().for_each(|item| for_each_leaf(item, visit)),
        Value::Text(text) => text.chars().for_each(|c| visit(&Value::Char(c))),
        Value::Null => {}
        leaf => visit(leaf),
    }
}

/// A value of the same shape, with each leaf replaced by what `change` makes of it and its number.
pub fn map_leaves(value: &Value, mut change: impl FnMut(usize, &Value) -> Value) -> Value {
    fn walk(
        value: &Value,
        next: &mut usize,
        change: &mut dyn FnMut(usize, &Value) -> Value,
    ) -> Value {
        match value {
            Value::List(items) => {
                Value::List(items.iter().map(|item| walk(item, next, change)).collect())
            }
            Value::Text(_) => Value::from_parts(
                value.parts().iter().map(|part| walk(part, next, change)),
                &Type::String,
            ),
            Value::Null => Value::Null,
            leaf => {
                let number = *next;
                *next += 1;
                change(number, leaf)
            }
        }
    }
    walk(value, &mut 0, &mut change)
}

/// The items that are left of `items` when each of `others` takes away one that equals it.
pub fn unmatched<'v>(items: &'v [Value], others: &[Value]) -> Vec<&'v Value> {
    let mut available: HashMap<&Value, usize> = HashMap::default();
    for other in others {
        *available.entry(other).or_default() += 1;
    }
    let mut left = Vec::new();
    for item in items {
        match available.get_mut(item) {
            Some(copies) if *copies > 0 => *copies -= 1,
            _ => left.push(item),
        }
    }
    left
}
