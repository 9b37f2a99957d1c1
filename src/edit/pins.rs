//! Keeping the types that a compiler infers for whole numbers, whatever the edits do with them.
//!
//! In Rust, `let mut best = 0` takes its type from the first use. One edit that uses `best` as an
//! index would change that type for all the others, and the error would stand in the file's own code.
//! So each such number gets a variable, its pin, and each function starts with a copy of its own body
//! that never runs. That copy settles the types of the pins before the compiler meets any edit.
//!
//! A copy of a whole function can lose the only use that gives `None` or `Vec::new()` a type. So
//! where there are such copies, those empty values have pins too.

use super::structure::Structure;
use super::tree::NodeId;
use crate::language::idioms::{Pinning, Role};

fn name_of_pin(node: NodeId) -> String {
    format!("pin_{node}_")
}

impl Structure<'_> {
    /// The values that get a pin, in order.
    pub(super) fn pins(&self) -> Vec<NodeId> {
        let Some(pinning) = &self.tree.idioms.switches.pinning else { return Vec::new() };
        self.tree.all().filter(|&node| self.can_be_pinned(node, pinning)).collect()
    }

    /// The code that stands for a value with a pin.
    pub(super) fn use_of_pin(&self, node: NodeId) -> String {
        name_of_pin(node) + if self.is_empty_start(node) { "()" } else { "" }
    }

    /// What goes at the start of a function's `body`, if some of the `pins` lie in it.
    pub(super) fn pinning_of(&self, body: NodeId, pins: &[NodeId]) -> Option<String> {
        let tree = &self.tree;
        let pinning = tree.idioms.switches.pinning?;
        let own = pins.iter().filter(|pin| tree.within(body).contains(pin));
        let names: Vec<(NodeId, String)> = own.map(|&pin| (pin, self.use_of_pin(pin))).collect();
        let mut code = String::new();
        for &(pin, _) in &names {
            let template = if self.is_empty_start(pin) { pinning.maker } else { pinning.variable };
            code +=
                &template.replace("{name}", &name_of_pin(pin)).replace("{code}", tree.code(pin));
        }
        let pinned: Vec<(NodeId, &str)> = names.iter().map(|(pin, name)| (*pin, &**name)).collect();
        code += &pinning.dead_copy.replace("{code}", &tree.with_replaced(body, &pinned));
        (!names.is_empty()).then_some(code)
    }

    /// Whether the node starts a variable that has no declared type with null or an empty
    /// collection.
    fn is_empty_start(&self, node: NodeId) -> bool {
        let tree = &self.tree;
        let Some(pinning) = &tree.idioms.switches.pinning else { return false };
        let declaration = tree.parent(node);
        let is_empty = || match tree.role(node) {
            Role::Call => {
                tree.callee(node) == pinning.empty_function && tree.arguments(node).is_empty()
            }
            Role::Collection => tree.code(node).ends_with(pinning.empty_macro_ending),
            _ => self.links.is_null(tree, node),
        };
        self.has_owned_nodes()
            && tree.role(declaration) == Role::Declaration
            && tree.child(declaration, "type").is_none()
            && is_empty()
    }

    fn can_be_pinned(&self, node: NodeId, pinning: &Pinning) -> bool {
        let tree = &self.tree;
        let is_plain = tree.code(node).bytes().all(|byte| byte.is_ascii_digit() || byte == b'_');
        let is_number =
            tree.role(node) == Role::Number && is_plain && tree.parent_role(node) != Role::Cast;
        if !is_number && !self.is_empty_start(node) {
            return false;
        }
        let must_be_constant = |outer: NodeId| match tree.role(outer) {
            Role::Macro => {
                let call = tree.upwards(outer).find(|&call| tree.role(call) != Role::Macro);
                call.is_none_or(|call| !tree.code(call).starts_with(pinning.list_macro))
            }
            _ => pinning.constant_fields.contains(&tree.field(outer)),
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
        !tree.idioms.is_opaque(result)
            && self.blocks.statement_around(node).is_some()
            && self.constant_around(node).is_none()
            && !tree.upwards(node).any(must_be_constant)
    }
}
