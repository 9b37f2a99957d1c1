//! The constants of a file. A solution often fails where an input holds one of them, or is as large.

use std::collections::HashMap;

use super::tree::{NodeId, Tree};
use crate::language::Source;
use crate::language::idioms::{Meaning, Role};
use crate::value::Value;

/// The numbers that the file's constant expressions come to, and its characters, each once.
pub fn constants_of(source: &Source) -> Vec<Value> {
    let Some(tree) = Tree::of(source) else { return Vec::new() };
    let mut evaluator = Evaluator { tree: &tree, named: HashMap::new() };
    let mut found: Vec<Value> = Vec::new();
    for node in tree.all() {
        evaluator.learn_name(node);
        let number = evaluator.value(node).or_else(|| evaluator.macro_value(node));
        let constant = number.map(Value::Int).or_else(|| character(&tree, node));
        if let Some(constant) = constant
            && !found.contains(&constant)
        {
            found.push(constant);
        }
    }
    found
}

/// The whole number that the node comes to by itself.
pub(super) fn value_of(tree: &Tree<'_>, node: NodeId) -> Option<i64> {
    Evaluator { tree, named: HashMap::new() }.value(node)
}

fn character(tree: &Tree<'_>, node: NodeId) -> Option<Value> {
    let quoted: Vec<char> = tree.code(node).trim_start_matches('b').chars().collect();
    match quoted[..] {
        [_, character, _] if tree.role(node) == Role::Text => Some(Value::Char(character)),
        _ => None,
    }
}

/// Works out the expressions that come to a whole number.
struct Evaluator<'t> {
    tree: &'t Tree<'t>,
    /// The last constant value that each name was given.
    named: HashMap<&'t str, i64>,
}

impl Evaluator<'_> {
    fn learn_name(&mut self, node: NodeId) {
        let tree = self.tree;

        let is_plain =
            tree.role(node) != Role::Binary && !tree.operator(node).ends_with(['+', '-']);
        if let Some((name, value)) = tree.name_and_value(node)
            && let Some(number) = self.value(value).or_else(|| self.macro_value(value))
            && is_plain
        {
            self.named.insert(tree.code(name), number);
        }
    }

    /// The value of a macro whose body is one number, perhaps with a sign and parentheses.
    fn macro_value(&self, node: NodeId) -> Option<i64> {
        if self.tree.role(node) != Role::Macro {
            return None;
        }
        let body = self.tree.code(node).split("//").next()?.replace(['(', ')', ' '], "");
        number(&body)
    }

    fn value(&self, node: NodeId) -> Option<i64> {
        let tree = self.tree;
        let code = tree.code(node);
        let [least, greatest] = tree.idioms.int_limits;
        if least.contains(&code) || greatest.contains(&code) {
            return Some(if least.contains(&code) { i32::MIN } else { i32::MAX }.into());
        }
        let parts = tree.parts(node);
        match (tree.role(node), &parts[..]) {
            (Role::Number, _) => number(code),
            (Role::Name | Role::Field, _) => self.named.get(code).copied(),
            (Role::Member, [.., member]) => self.value(*member),
            (Role::Parentheses | Role::Arguments, [only]) => self.value(*only),
            (Role::Cast, _) => self.value(tree.child(node, "value")?),
            (Role::Unary, [operand]) => match tree.operator(node) {
                "-" => self.value(*operand)?.checked_neg(),
                "~" | "^" => Some(!self.value(*operand)?),
                _ => None,
            },
            (Role::Binary, [left, right]) => {
                compute(self.value(*left)?, tree.operator(node), self.value(*right)?)
            }
            (Role::Call, _) => self.value_of_call(node),
            _ => None,
        }
    }

    fn value_of_call(&self, call: NodeId) -> Option<i64> {
        let tree = self.tree;
        match tree.arguments(call)[..] {
            [only] if tree.calls(call, Meaning::Conversion) => self.value(only),
            [base, exponent] if tree.calls(call, Meaning::Power) => {
                compute(self.value(base)?, "**", self.value(exponent)?)
            }
            // This is `base.pow(exponent)`.
            [exponent] if tree.calls(call, Meaning::Power) => {
                let base = *tree.parts(tree.child(call, "function")?).first()?;
                compute(self.value(base)?, "**", self.value(exponent)?)
            }
            _ => None,
        }
    }
}

fn compute(left: i64, operator: &str, right: i64) -> Option<i64> {
    let exponent = u32::try_from(right).ok();
    match operator {
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        "/" | "//" => left.checked_div(right),
        "%" => left.checked_rem(right),
        "**" => left.checked_pow(exponent?),
        "<<" => left.checked_mul(2_i64.checked_pow(exponent?)?),
        ">>" => left.checked_shr(exponent?),
        "|" => Some(left | right),
        "&" => Some(left & right),
        "^" => Some(left ^ right),
        _ => None,
    }
}

/// The whole number that a literal stands for, in the notation of any of the languages.
fn number(literal: &str) -> Option<i64> {
    let plain = literal.replace(['_', '\''], "").to_lowercase();
    if let Some(rest) = plain.strip_prefix('-') {
        return number(rest)?.checked_neg();
    }
    // A suffix, such as `LL` or `i32`, starts with a letter that is no digit in any base.
    let digits = plain.split(['i', 'l', 'n', 'u']).next()?;
    for (prefix, base) in [("0x", 16), ("0b", 2), ("0o", 8)] {
        if let Some(rest) = digits.strip_prefix(prefix) {
            return i64::from_str_radix(rest, base).ok();
        }
    }
    let as_double = || {
        let double: f64 = digits.parse().ok()?;
        (double.fract() == 0.0 && double.abs() < i64::MAX as f64).then_some(double as i64)
    };
    digits.parse().ok().or_else(as_double)
}
