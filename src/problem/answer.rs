//! What makes two answers the same.

use std::cmp::Ordering;

use serde::Deserialize;

use crate::value::picture::Hints;
use crate::value::{Fault, Type, Value, typed};

/// How far two doubles may lie apart, absolutely or relatively, unless the problem says.
const DEFAULT_TOLERANCE: f64 = 1e-5;

/// The `[answer]` table of problem.toml.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AnswerSpec {
    pub in_place: Option<String>,
    pub any_order: bool,
    pub tolerance: Option<f64>,
    pub symbols: String,
    pub one_of: Vec<Value>,
}

impl AnswerSpec {
    /// Reads an expected answer, and refuses one that no right solution could give.
    pub(super) fn read(&self, written: Value, ty: &Type, hints: &Hints) -> Result<Value, Fault> {
        let mut answer = typed::read(written, ty, hints)?;
        if let Some(text) = answer.as_text().filter(|_| !self.one_of.contains(&answer)) {
            let alike = |known: &&Value| {
                known.as_text().is_some_and(|k| k.eq_ignore_ascii_case(text.trim()))
            };
            if let [only] = self.one_of.iter().filter(alike).collect::<Vec<_>>()[..] {
                answer = only.clone();
            }
        }
        self.check(&answer, ty).map(|()| answer)
    }

    /// Checks an answer of type `ty` against `symbols` and `one_of`.
    pub fn check(&self, answer: &Value, ty: &Type) -> Result<(), Fault> {
        if !self.one_of.is_empty() && !self.one_of.iter().any(|known| self.close(known, answer, ty))
        {
            let known: Vec<String> = self.one_of.iter().map(Value::to_string).collect();
            let message = format!("{} is not a possible answer", answer.excerpt(40));
            return Err(Fault::new(message, format!("use one of {}", known.join(", "))));
        }
        super::constraint::check_symbols(answer, &self.symbols, "")
    }

    pub(super) fn matches(&self, expected: &Value, actual: &Value, ty: &Type) -> bool {
        if self.close(expected, actual, ty) {
            return true;
        }
        let (Value::List(wanted), Value::List(got), Some(item)) = (expected, actual, ty.item())
        else {
            return false;
        };
        if !self.any_order || wanted.len() != got.len() {
            return false;
        }
        let (wanted, mut got) = (sorted(wanted), sorted(got));
        if wanted.iter().zip(&got).all(|(a, b)| self.close(a, b, item)) {
            return true;
        }
        // Rounding can reorder rows of doubles whose first items are all but equal.
        *ty.leaf() == Type::Double
            && item.rank() > 0
            && wanted.iter().all(|a| {
                let partner = got.iter().position(|b| self.close(a, b, item));
                partner.map(|at| got.remove(at)).is_some()
            })
    }

    /// Equality in order, with doubles allowed their tolerance.
    pub fn close(&self, expected: &Value, actual: &Value, ty: &Type) -> bool {
        if *ty.leaf() != Type::Double {
            return expected == actual;
        }
        if let (Value::List(wanted), Value::List(got)) = (expected, actual) {
            return wanted.len() == got.len()
                && wanted.iter().zip(got).all(|(a, b)| self.close(a, b, ty));
        }
        let tolerance = self.tolerance.unwrap_or(DEFAULT_TOLERANCE);
        let pair = expected.as_number().zip(actual.as_number());
        pair.is_some_and(|(a, b)| (a - b).abs() <= tolerance * a.abs().max(1.0))
    }
}

fn sorted(items: &[Value]) -> Vec<&Value> {
    let mut items: Vec<&Value> = items.iter().collect();
    items.sort_by(|a, b| order(a, b));
    items
}

/// A total order in which 2 and 2.0 lie side by side.
fn order(a: &Value, b: &Value) -> Ordering {
    let exactly = || a.partial_cmp(b).unwrap_or(Ordering::Equal);
    match (a, b, a.as_number().zip(b.as_number())) {
        (Value::List(a), Value::List(b), _) => {
            let first_difference = a.iter().zip(b).map(|(a, b)| order(a, b)).find(|o| o.is_ne());
            first_difference.unwrap_or(a.len().cmp(&b.len()))
        }
        (.., Some((x, y))) => x.total_cmp(&y).then_with(exactly),
        _ => exactly(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::testing::json;

    #[test]
    fn any_order_frees_the_outer_list_only_and_counts_duplicates() {
        let spec = AnswerSpec { any_order: true, ..AnswerSpec::default() };
        let same = |a, b| spec.matches(&json(a), &json(b), &Type::Int.array().array());
        assert!(same("[[1,2],[3,4]]", "[[3,4],[1,2]]"));
        assert!(!same("[[1,2],[3,4]]", "[[2,1],[3,4]]"));
        assert!(!same("[[1],[1],[2]]", "[[1],[2],[2]]"));
        assert!(!same("[[1]]", "[[1],[1]]"));
        assert!(!same("[]", "null"));
    }

    #[test]
    fn only_doubles_have_a_tolerance() {
        let spec = AnswerSpec { any_order: true, ..AnswerSpec::default() };
        let same = |a, b, ty: Type| spec.matches(&json(a), &json(b), &ty);
        assert!(same("[0.5,2.0,3.5]", "[2,3.500001,0.5]", Type::Double.array()));
        assert!(same(
            "[[1.0,5.0],[1.0,7.0]]",
            "[[1.000001,5],[1,7]]",
            Type::Double.array().array()
        ));
        assert!(!same("0.5", "0.5001", Type::Double));
        assert!(!same("9007199254740993", "9007199254740992", Type::Long));
    }
}
