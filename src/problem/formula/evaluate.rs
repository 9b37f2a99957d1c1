//! Working out a formula, in the order in which Python would.

use std::borrow::Cow;

use super::budget::{Budget, parts_within};
use super::functions::{Function, Range};
use super::operators::{self, Operator, is_true, sequence};
use super::syntax::{Clause, Expression};
use crate::value::random::Random;
use crate::value::{Fault, Value};

pub fn run(expression: &Expression<'_>, seed: Option<u64>) -> Result<Value, Fault> {
    let random = seed.map(Random::new);
    let mut evaluator = Evaluator { budget: Budget::default(), random, open_items: Vec::new() };
    evaluator.owned(expression, None)
}

/// The variable of the innermost `for` clause, and through it those of the others.
struct Variable<'a> {
    value: &'a Value,
    outer: Scope<'a>,
}

type Scope<'a> = Option<&'a Variable<'a>>;

fn variable(scope: Scope<'_>, distance: usize) -> &Value {
    let variable = std::iter::successors(scope, |inner| inner.outer).nth(distance);
    variable.expect("the reader found this variable").value
}

/// The result of an expression that is only arithmetic on whole numbers, as most are. This is a
/// short cut, which leaves all else, and every error, to the [`Evaluator`].
#[inline]
fn whole_arithmetic(
    expression: &Expression<'_>,
    scope: Scope<'_>,
    steps: &mut usize,
) -> Option<i64> {
    *steps += 1;
    match expression {
        Expression::Constant(value) => value.as_int(),
        Expression::Variable(distance) => variable(scope, *distance).as_int(),
        Expression::Operation(operator, pair) => whole_operation(*operator, pair, scope, steps),
        _ => None,
    }
}

#[inline(never)]
fn whole_operation(
    operator: Operator,
    [left, right]: &[Expression<'_>; 2],
    scope: Scope<'_>,
    steps: &mut usize,
) -> Option<i64> {
    let left = whole_arithmetic(left, scope, steps)?;
    operator.on_whole_numbers(left, whole_arithmetic(right, scope, steps)?)
}

struct Evaluator {
    budget: Budget,
    random: Option<Random>,
    /// The items of the lists that are not finished yet, those of the outermost first.
    open_items: Vec<Value>,
}

impl Evaluator {
    #[inline]
    fn owned(&mut self, expression: &Expression<'_>, scope: Scope<'_>) -> Result<Value, Fault> {
        let value = self.value(expression, scope)?;
        self.budget.own(value)
    }

    fn holds(&mut self, condition: &Expression<'_>, scope: Scope<'_>) -> Result<bool, Fault> {
        Ok(is_true(self.value(condition, scope)?.as_ref()))
    }

    fn each<'a>(
        &mut self,
        expressions: &'a [Expression<'a>],
        scope: Scope<'a>,
    ) -> Result<Vec<Cow<'a, Value>>, Fault> {
        let mut values = Vec::with_capacity(expressions.len());
        for expression in expressions {
            values.push(self.value(expression, scope)?);
        }
        Ok(values)
    }

    /// Most calls have one or two arguments, which then need no allocation.
    fn call<'a>(
        &mut self,
        function: Function,
        arguments: &'a [Expression<'a>],
        scope: Scope<'a>,
    ) -> Result<Value, Fault> {
        let arguments: &[Cow<'_, Value>] = match arguments {
            [only] => &[self.value(only, scope)?],
            [first, second] => &[self.value(first, scope)?, self.value(second, scope)?],
            _ => &self.each(arguments, scope)?,
        };
        function.call(arguments, &mut self.budget, self.random.as_mut())
    }

    /// The list of the open items from the index `first` on.
    fn close_list(&mut self, first: usize) -> Cow<'static, Value> {
        Cow::Owned(Value::list(self.open_items.drain(first..)))
    }

    /// Inlined, it costs a number or a variable no call.
    #[inline(always)]
    fn value<'a>(
        &mut self,
        expression: &'a Expression<'a>,
        scope: Scope<'a>,
    ) -> Result<Cow<'a, Value>, Fault> {
        let mut steps = 0;
        if let Some(number) = whole_arithmetic(expression, scope, &mut steps) {
            self.budget.spend_steps(steps)?;
            return Ok(Cow::Owned(Value::Int(number)));
        }
        // Work that led nowhere counts too, or nesting could multiply it without limit.
        self.budget.spend_steps(steps)?;
        self.any_value(expression, scope)
    }

    #[inline(never)]
    fn any_value<'a>(
        &mut self,
        expression: &'a Expression<'a>,
        scope: Scope<'a>,
    ) -> Result<Cow<'a, Value>, Fault> {
        Ok(match expression {
            Expression::Constant(value) => Cow::Borrowed(value),
            Expression::Known(value) => Cow::Borrowed(*value),
            Expression::Variable(distance) => Cow::Borrowed(variable(scope, *distance)),
            Expression::List(items) => {
                self.budget.spend_parts(items.len())?;
                let first = self.open_items.len();
                for item in items {
                    let value = self.owned(item, scope)?;
                    self.open_items.push(value);
                }
                self.close_list(first)
            }
            Expression::Comprehension(item, clauses) => {
                let first = self.open_items.len();
                self.gather(item, clauses, scope)?;
                self.close_list(first)
            }
            Expression::Not(operand) => Cow::Owned(Value::Bool(!self.holds(operand, scope)?)),
            Expression::And(pair) | Expression::Or(pair) => {
                let left = self.value(&pair[0], scope)?;
                let is_decided = is_true(&left) == matches!(expression, Expression::Or(_));
                if is_decided { left } else { self.value(&pair[1], scope)? }
            }
            Expression::Operation(operator, pair) => {
                let left = self.value(&pair[0], scope)?;
                let right = self.value(&pair[1], scope)?;
                Cow::Owned(operator.apply(left, right, &mut self.budget)?)
            }
            Expression::Comparisons(comparisons, operands) => {
                let mut left = self.value(&operands[0], scope)?;
                for (comparison, operand) in comparisons.iter().zip(&operands[1..]) {
                    let right = self.value(operand, scope)?;
                    self.budget.spend_steps(parts_within(&right))?;
                    if !comparison.holds(&left, &right)? {
                        return Ok(Cow::Owned(Value::Bool(false)));
                    }
                    left = right;
                }
                Cow::Owned(Value::Bool(true))
            }
            Expression::Conditional(parts) => {
                let [then, condition, otherwise] = &**parts;
                let chosen = if self.holds(condition, scope)? { then } else { otherwise };
                self.value(chosen, scope)?
            }
            Expression::Item(pair) => {
                let whole = self.value(&pair[0], scope)?;
                let index = self.value(&pair[1], scope)?;
                operators::item(whole, operators::whole_number(&index)?)?
            }
            Expression::Slice(parts) => {
                let parts = self.each(&parts[..], scope)?;
                Cow::Owned(operators::slice(&parts[0], &parts[1], &parts[2], &mut self.budget)?)
            }
            Expression::Call(function, arguments) => {
                Cow::Owned(self.call(*function, arguments, scope)?)
            }
        })
    }

    /// Adds the comprehension's `item` to the open items, once for each way through the `clauses`.
    #[inline(always)]
    fn gather(
        &mut self,
        item: &Expression<'_>,
        clauses: &[Clause<'_>],
        scope: Scope<'_>,
    ) -> Result<(), Fault> {
        if let Some((clause, rest)) = clauses.split_first() {
            return self.go_through(item, clause, rest, scope);
        }
        self.budget.spend_parts(1)?;
        let value = self.owned(item, scope)?;
        self.open_items.push(value);
        Ok(())
    }

    /// Gathers the `item` under the `rest` of the clauses, for each way through the first `clause`.
    fn go_through(
        &mut self,
        item: &Expression<'_>,
        clause: &Clause<'_>,
        rest: &[Clause<'_>],
        scope: Scope<'_>,
    ) -> Result<(), Fault> {
        match clause {
            Clause::If(condition) => {
                if self.holds(condition, scope)? {
                    self.gather(item, rest, scope)?;
                }
            }
            // The numbers of a range need no list.
            Clause::For(Expression::Call(Function::Range, arguments)) => {
                let range = Range::new(&self.each(arguments, scope)?)?;
                self.budget.spend_steps(range.len)?;
                for value in range.numbers() {
                    self.gather(item, rest, Some(&Variable { value: &value, outer: scope }))?;
                }
            }
            Clause::For(values) => {
                for value in sequence(self.value(values, scope)?.as_ref())?.iter() {
                    self.gather(item, rest, Some(&Variable { value, outer: scope }))?;
                }
            }
        }
        Ok(())
    }
}
