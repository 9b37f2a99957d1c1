//! Keeping the types that a compiler infers for whole numbers, whatever the edits do with them.
//!
//! In Rust, `let mut best = 0` takes its type from the first use. One edit that uses `best` as an
//! index would change that type for all the others, and the error would stand in the file's own code.
//! So each such number gets a variable, its pin, and each function starts with a copy of its own body
//! that never runs. That copy settles the types of the pins before the compiler meets any edit.

use super::structure::Structure;
use super::tree::NodeId;
use crate::language::idioms::Role;

/// A number in one of these fields must stay a constant.
const CONSTANT_FIELDS: [&str; 2] = ["pattern", "length"];

pub fn name_of_pin(number: NodeId) -> String {
    format!("pin_{number}_")
}

impl Structure<'_> {
    /// The numbers that get a pin, in order.
    pub(super) fn pins(&self) -> Vec<NodeId> {
        if self.tree.idioms.switches.pinning.is_none() {
            return Vec::new();
        }
        self.tree.all().filter(|&node| self.can_be_pinned(node)).collect()
    }

    /// What goes at the start of a function's `body`, if some of the `pins` lie in it.
    pub(super) fn pinning_of(&self, body: NodeId, pins: &[NodeId]) -> Option<String> {
        let tree = &self.tree;
        let pinning = tree.idioms.switches.pinning?;
        let own = pins.iter().filter(|pin| tree.within(body).contains(pin));
        let names: Vec<(NodeId, String)> = own.map(|&pin| (pin, name_of_pin(pin))).collect();
        let mut code = String::new();
        for (pin, name) in &names {
            code += &pinning.variable.replace("{name}", name).replace("{code}", tree.code(*pin));
        }
        let pinned: Vec<(NodeId, &str)> = names.iter().map(|(pin, name)| (*pin, &**name)).collect();
        code += &pinning.dead_copy.replace("{code}", &tree.with_replaced(body, &pinned));
        (!names.is_empty()).then_some(code)
    }

    fn can_be_pinned(&self, node: NodeId) -> bool {
        let tree = &self.tree;
        let is_plain = tree.code(node).bytes().all(|byte| byte.is_ascii_digit() || byte == b'_');
        if tree.role(node) != Role::Number || !is_plain || tree.parent_role(node) == Role::Cast {
            return false;
        }
        let must_be_constant = |outer: NodeId| match tree.role(outer) {
            // Only the macro that makes a list is known to take values.
            Role::Macro => {
                let call = tree.upwards(outer).find(|&call| tree.role(call) != Role::Macro);
                call.is_none_or(|call| !tree.code(call).starts_with("vec!"))
            }
            _ => CONSTANT_FIELDS.contains(&tree.field(outer)),
        };
        let is_named_function = |&outer: &NodeId| {
            tree.role(outer) == Role::Function && tree.child(outer, "name").is_some()
        };
        // An inner function cannot see the pins, and no two closures have the same type.
        let [function] = tree.upwards(node).filter(is_named_function).collect::<Vec<_>>()[..]
        else {
            return false;
        };
        let result = tree.child(function, "return_type").map_or("", |result| tree.code(result));
        !result.contains("impl ")
            && self.blocks.statement_around(node).is_some()
            && self.constant_around(node).is_none()
            && !tree.upwards(node).any(must_be_constant)
    }
}
