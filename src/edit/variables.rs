//! The variables of a file, and where each can be seen.

use super::tree::{NodeId, Tree};
use crate::language::idioms::{Fixing, Role, Scoping};

/// A name in one of these fields is read, even if it lies in a pattern or a list of parameters.
const READ_FIELDS: [&str; 5] = ["value", "right", "size", "default_value", "type"];

pub struct Variable<'s> {
    pub name: &'s str,
    /// Where it is bound.
    pub node: NodeId,
    /// The node that is its scope, and the first byte at which it has a value.
    pub scope: NodeId,
    since: usize,
    /// Whether its declaration forbids a second assignment.
    pub is_fixed: bool,
    /// The function that it belongs to.
    pub function: Option<NodeId>,
}

pub struct Variables<'s> {
    pub all: Vec<Variable<'s>>,
}

impl<'s> Variables<'s> {
    pub fn of(tree: &Tree<'s>) -> Self {
        Self { all: tree.all().filter_map(|node| variable_at(tree, node)).collect() }
    }

    pub fn has(&self, name: &str) -> bool {
        self.all.iter().any(|variable| variable.name == name)
    }

    pub fn is_bound_at(&self, node: NodeId) -> bool {
        self.all.binary_search_by_key(&node, |variable| variable.node).is_ok()
    }

    /// The variables that can be read at the byte `offset`, which lies in the node `around`. Each
    /// name comes once.
    pub fn visible(&self, tree: &Tree<'_>, around: NodeId, offset: usize) -> Vec<&Variable<'s>> {
        let function = tree.function_of(around);
        let mut visible: Vec<&Variable<'s>> = Vec::new();
        for variable in &self.all {
            // An inner function runs later, so where nothing is checked it sees later variables.
            let runs_later = !tree.idioms.is_compiled && variable.function != function;
            if tree.within(variable.scope).contains(&around)
                && (variable.since <= offset || runs_later)
                && visible.iter().all(|known| known.name != variable.name)
            {
                visible.push(variable);
            }
        }
        visible
    }
}

/// The variable that the node binds, if it binds one.
fn variable_at<'s>(tree: &Tree<'s>, node: NodeId) -> Option<Variable<'s>> {
    let is_declared_field = tree.role(node) == Role::Field && tree.field(node) == "declarator";
    let name = tree.code(node);
    if tree.role(node) != Role::Name && !is_declared_field || name == "_" {
        return None;
    }
    let binder = binder_of(tree, node)?;
    let function = tree.function_of(node);
    if function.is_none() && tree.kind(binder).contains("parameter") {
        return None;
    }
    let scope = tree.upwards(binder).find(|&outer| is_scope(tree, outer)).unwrap_or(Tree::ROOT);
    let is_statement =
        |&outer: &NodeId| matches!(tree.role(outer), Role::Declaration | Role::Assignment);
    let statement = tree.upwards(binder).take_while(|&outer| outer != scope).find(is_statement);
    let since = match statement {
        _ if function.is_none() || tree.role(scope) == Role::Comprehension => 0,
        Some(statement) => tree.bytes(statement).end,
        None => {
            let is_loop = |&outer: &NodeId| tree.role(outer) == Role::ForEach;
            let each = tree.upwards(binder).take(2).find(is_loop);
            let body = each.and_then(|each| tree.child(each, "body"));
            body.map_or(tree.bytes(node).end, |body| tree.bytes(body).start)
        }
    };
    let is_fixed = is_fixed(tree, node, statement.unwrap_or(binder));
    Some(Variable { name, node, scope, since, is_fixed, function })
}

/// Whether the words between the start of a `declaration` and the `name` in it forbid assignments.
fn is_fixed(tree: &Tree<'_>, name: NodeId, declaration: NodeId) -> bool {
    match tree.idioms.fixing {
        Fixing::Never => false,
        Fixing::By(word) => {
            let mut before = (declaration..name).map(|earlier| tree.code(earlier));
            // In `const char *text`, only the characters are constant.
            before.rfind(|&code| code == word || code == "*") == Some(word)
        }
        Fixing::Unless(word) => tree.code(name - 1) != word,
    }
}

/// The node in whose binding field the name lies.
fn binder_of(tree: &Tree<'_>, name: NodeId) -> Option<NodeId> {
    for node in tree.upwards(name) {
        let parent = tree.parent(node);
        let field = tree.field(node);
        let is_listed = |place: &str| place.split_once('.') == Some((tree.kind(parent), field));
        if tree.idioms.bindings.split(' ').any(is_listed) {
            return Some(parent);
        }
        let is_read = READ_FIELDS.contains(&field)
            || matches!(
                tree.role(parent),
                Role::Subscript | Role::Member | Role::Block | Role::Call | Role::Signature
            );
        if is_read {
            return None;
        }
    }
    None
}

fn is_scope(tree: &Tree<'_>, node: NodeId) -> bool {
    let is_by_block = tree.idioms.scoping == Scoping::ByBlock;
    match tree.role(node) {
        Role::Function | Role::Comprehension => true,
        // The body of a class is a scope whose names no method sees.
        Role::Block if !is_by_block => tree.parent_role(node) == Role::Definition,
        Role::Block | Role::Loop | Role::ForEach | Role::If => is_by_block,
        Role::Binder => tree.parent_role(node) == Role::Other,
        _ => tree.field(node) == "body" && tree.parent_role(node) == Role::Definition,
    }
}
