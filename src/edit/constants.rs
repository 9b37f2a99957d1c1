//! The constants of a file. A solution often fails where an input holds one of them, or is as large.

use std::collections::HashMap;

use super::tree::{NodeId, Tree};
use crate::language::Source;
use crate::language::idioms::Role;
use crate::value::Value;

/// The functions whose call is a constant if their arguments are.
const CONVERSIONS: [&str; 6] = ["int", "int32", "int64", "long", "float", "Number"];
const POWERS: [&str; 2] = ["pow", "Pow"];

/// The numbers that the file's constant expressions come to, and its characters, each once.
pub fn constants_of(source: &Source) -> Vec<Value> {
    let Some(tree) = Tree::of(source) else { return Vec::new() };
    let mut folder = Folder { tree: &tree, named: HashMap::new() };
    let mut found: Vec<Value> = Vec::new();
    for node in tree.all() {
        folder.learn_name(node);
        let number = folder.fold(node).or_else(|| folder.macro_value(node));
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
    Folder { tree, named: HashMap::new() }.fold(node)
}

fn character(tree: &Tree<'_>, node: NodeId) -> Option<Value> {
    let quoted: Vec<char> = tree.code(node).trim_start_matches('b').chars().collect();
    match quoted[..] {
        [_, character, _] if tree.role(node) == Role::Text => Some(Value::Char(character)),
        _ => None,
    }
}

struct Folder<'t> {
    tree: &'t Tree<'t>,
    /// The last constant value that each name was given.
    named: HashMap<&'t str, i64>,
}

impl Folder<'_> {
    fn learn_name(&mut self, node: NodeId) {
        let tree = self.tree;
        let field_among = |fields: &[&str]| fields.iter().find_map(|field| tree.child(node, field));
        let is_plain =
            tree.role(node) != Role::Binary && !tree.operator(node).ends_with(['+', '-']);
        if let Some(name) = field_among(&["left", "name", "pattern", "declarator"])
            && let Some(value) = field_among(&["right", "value"])
            && let Some(number) = self.fold(value).or_else(|| self.macro_value(value))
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

    fn fold(&self, node: NodeId) -> Option<i64> {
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
            (Role::Member, [.., member]) => self.fold(*member),
            (Role::Parentheses | Role::Arguments, [only]) => self.fold(*only),
            (Role::Cast, _) => self.fold(tree.child(node, "value")?),
            (Role::Unary, [operand]) => match tree.operator(node) {
                "-" => self.fold(*operand)?.checked_neg(),
                "~" | "^" => Some(!self.fold(*operand)?),
                _ => None,
            },
            (Role::Binary, [left, right]) => {
                compute(self.fold(*left)?, tree.operator(node), self.fold(*right)?)
            }
            (Role::Call, _) => self.fold_call(node),
            _ => None,
        }
    }

    fn fold_call(&self, call: NodeId) -> Option<i64> {
        let tree = self.tree;
        let callee = tree.callee(call);
        match tree.arguments(call)[..] {
            [only] if CONVERSIONS.contains(&callee) => self.fold(only),
            [base, exponent] if POWERS.contains(&callee) => {
                compute(self.fold(base)?, "**", self.fold(exponent)?)
            }
            // This is `base.pow(exponent)`.
            [exponent] if POWERS.contains(&callee) => {
                let base = *tree.parts(tree.child(call, "function")?).first()?;
                compute(self.fold(base)?, "**", self.fold(exponent)?)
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
