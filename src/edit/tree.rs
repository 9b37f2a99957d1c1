//! A file's tree, in which each node has a role that is the same in every language.

use std::collections::HashMap;
use std::ops::Range;

use crate::language::idioms::{Idioms, Meaning, Role};
use crate::language::{Node, Source};

pub type NodeId = usize;

pub const CONNECTIVES: [&str; 4] = ["&&", "||", "and", "or"];

/// A name in one of these fields is that of a member.
const MEMBER_FIELDS: [&str; 3] = ["attribute", "field", "property"];
/// What stands in one of these fields is never read as a value.
const UNREAD_FIELDS: [&str; 10] = [
    "name",
    "function",
    "constructor",
    "macro",
    "pattern",
    "declarator",
    "parameters",
    "parameter",
    "path",
    "type",
];

pub struct Tree<'s> {
    pub text: &'s str,
    pub idioms: &'static Idioms,
    nodes: Vec<Node>,
    roles: Vec<Role>,
    /// For each node, the id that follows its last descendant.
    ends: Vec<NodeId>,
    line_starts: Vec<usize>,
}

impl<'s> Tree<'s> {
    pub const ROOT: NodeId = 0;

    pub fn of(source: &'s Source) -> Option<Self> {
        let mut nodes = source.nodes()?;
        attach_semicolons(&mut nodes);
        let mut ends: Vec<NodeId> = (1..=nodes.len()).collect();
        for (id, node) in nodes.iter().enumerate().rev() {
            if let Some(&last) = node.children.last() {
                ends[id] = ends[last];
            }
        }
        let mut line_starts = vec![0];
        line_starts.extend(source.text.match_indices('\n').map(|(at, _)| at + 1));
        let idioms = source.language.facts().idioms;
        let roles = roles_of(&nodes, idioms);
        Some(Self { text: &source.text, idioms, nodes, roles, ends, line_starts })
    }

    pub fn all(&self) -> Range<NodeId> {
        0..self.nodes.len()
    }

    pub fn role(&self, node: NodeId) -> Role {
        self.roles[node]
    }

    pub fn kind(&self, node: NodeId) -> &'static str {
        self.nodes[node].kind
    }

    pub fn field(&self, node: NodeId) -> &'static str {
        self.nodes[node].field
    }

    pub fn has_error(&self, node: NodeId) -> bool {
        self.nodes[node].has_error
    }

    pub fn bytes(&self, node: NodeId) -> Range<usize> {
        self.nodes[node].bytes.clone()
    }

    pub fn code(&self, node: NodeId) -> &'s str {
        &self.text[self.bytes(node)]
    }

    /// The root is its own parent.
    pub fn parent(&self, node: NodeId) -> NodeId {
        self.nodes[node].parent.unwrap_or(Self::ROOT)
    }

    pub fn parent_role(&self, node: NodeId) -> Role {
        self.role(self.parent(node))
    }

    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node].children
    }

    /// The children that are neither keywords nor punctuation.
    pub fn parts(&self, node: NodeId) -> Vec<NodeId> {
        self.children(node).iter().copied().filter(|&child| !self.kind(child).is_empty()).collect()
    }

    pub fn child(&self, node: NodeId, field: &str) -> Option<NodeId> {
        self.children(node).iter().copied().find(|&child| self.field(child) == field)
    }

    /// The child in the first of `fields` that the node has.
    pub fn child_among(&self, node: NodeId, fields: &[&str]) -> Option<NodeId> {
        fields.iter().find_map(|field| self.child(node, field))
    }

    /// The name and the value of a declaration, an assignment or anything else that has both.
    pub fn name_and_value(&self, node: NodeId) -> Option<(NodeId, NodeId)> {
        let name = self.child_among(node, &["left", "name", "pattern", "declarator"])?;
        Some((name, self.child_among(node, &["right", "value"])?))
    }

    /// The node and all that lie in it.
    pub fn within(&self, node: NodeId) -> Range<NodeId> {
        node..self.ends[node]
    }

    /// The node and all that it lies in, from the inside out.
    pub fn upwards(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&inner| self.nodes[inner].parent)
    }

    /// Whether the node, or one that lies in it, has one of `roles`.
    pub fn holds(&self, node: NodeId, roles: &[Role]) -> bool {
        self.within(node).any(|inner| roles.contains(&self.role(inner)))
    }

    /// The innermost function that the node lies in.
    pub fn function_of(&self, node: NodeId) -> Option<NodeId> {
        self.upwards(node).skip(1).find(|&outer| self.role(outer) == Role::Function)
    }

    /// The line of the byte at `offset`, counted from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    pub fn line(&self, node: NodeId) -> usize {
        self.line_at(self.bytes(node).start)
    }

    /// The bytes of the line that holds `offset`, without its line end.
    pub fn line_bytes(&self, offset: usize) -> Range<usize> {
        let line = self.line_at(offset);
        let end = self.line_starts.get(line).map_or(self.text.len(), |next| next - 1);
        self.line_starts[line - 1]..end
    }

    /// The blanks that start the node's first line.
    pub fn indentation(&self, node: NodeId) -> &'s str {
        let line = &self.text[self.line_bytes(self.bytes(node).start)];
        &line[..line.len() - line.trim_start().len()]
    }

    /// The first operator of a node that has one.
    pub fn operator(&self, node: NodeId) -> &'s str {
        let token = self.children(node).iter().find(|&&child| self.role(child) == Role::Token);
        token.map_or("", |&token| self.code(token))
    }

    /// Whether the node joins two conditions with `and` or `or`.
    pub fn is_chain(&self, node: NodeId) -> bool {
        self.role(node) == Role::Binary && CONNECTIVES.contains(&self.operator(node))
    }

    /// Whether only the node's truth counts: it is a condition, or a part of a chain.
    pub fn is_tested(&self, node: NodeId) -> bool {
        self.tester_of(node).is_some() || self.is_chain(self.parent(node))
    }

    /// The expression or the jump of which a statement consists, or else the statement itself.
    pub fn core(&self, statement: NodeId) -> NodeId {
        match self.parts(statement)[..] {
            [only] if self.kind(statement) == "expression_statement" => only,
            _ => statement,
        }
    }

    /// The item of a list that has only one, or else the node itself.
    pub fn only_item(&self, node: NodeId) -> NodeId {
        match self.children(node) {
            [only] if self.role(node) == Role::Arguments => *only,
            _ => node,
        }
    }

    /// The condition of an `if`, a loop or a conditional expression, without its parentheses.
    pub fn condition(&self, node: NodeId) -> Option<NodeId> {
        let parts = self.parts(node);
        let written = match (self.role(node), self.child(node, "condition")) {
            (Role::If | Role::Loop | Role::Conditional, Some(condition)) => self.core(condition),
            (Role::Loop, None) if parts.len() == 2 && self.field(parts[0]).is_empty() => parts[0],
            // This is `a if condition else b`.
            (Role::Conditional, None) => *parts.get(1)?,
            _ => return None,
        };
        let is_wrapped = self.role(written) == Role::Parentheses;
        let condition = if is_wrapped { *self.parts(written).last()? } else { written };
        is_expression(self.role(condition)).then_some(condition)
    }

    /// The `if`, the loop or the conditional expression whose condition the node is.
    pub fn tester_of(&self, node: NodeId) -> Option<NodeId> {
        self.upwards(node).skip(1).take(2).find(|&outer| self.condition(outer) == Some(node))
    }

    /// Whether the node is a collection or an object of which a part is taken.
    pub fn is_base(&self, node: NodeId) -> bool {
        let parent = self.parent(node);
        match self.role(parent) {
            Role::Subscript | Role::Member => self.children(parent).first() == Some(&node),
            Role::Call => self.field(node) == "object",
            _ => false,
        }
    }

    /// Whether something is assigned to the node.
    pub fn is_target(&self, node: NodeId) -> bool {
        match self.parent_role(node) {
            Role::Assignment => self.field(node) == "left",
            Role::Increment => true,
            Role::Arguments => self.is_target(self.parent(node)),
            _ => false,
        }
    }

    /// Whether something is assigned to the node, or to a part of it.
    pub fn is_written(&self, node: NodeId) -> bool {
        self.is_target(node) || self.is_base(node) && self.is_written(self.parent(node))
    }

    /// Whether the node is an expression, in a place where it may be read or assigned to.
    pub fn is_operand(&self, node: NodeId) -> bool {
        let is_required = self.role(node) == Role::Parentheses && self.field(node) == "condition";
        is_expression(self.role(node)) && !is_required && !UNREAD_FIELDS.contains(&self.field(node))
    }

    /// The name of what a call calls, without the object or the path before it.
    pub fn callee(&self, call: NodeId) -> &'s str {
        let named = self.child_among(call, &["name", "function"]);
        let is_word = |&node: &NodeId| matches!(self.role(node), Role::Name | Role::Field);
        let last_word = named.and_then(|named| self.within(named).rfind(is_word));
        last_word.map_or("", |word| self.code(word))
    }

    /// Whether the name of what a call calls has this `meaning`.
    pub fn calls(&self, call: NodeId, meaning: Meaning) -> bool {
        self.idioms.means(self.callee(call), meaning)
    }

    /// The arguments of a call.
    pub fn arguments(&self, call: NodeId) -> Vec<NodeId> {
        self.child(call, "arguments").map(|list| self.parts(list)).unwrap_or_default()
    }

    /// The index of a subscript.
    pub fn index(&self, subscript: NodeId) -> Option<NodeId> {
        let last = *self.parts(subscript).get(1..)?.last()?;
        if self.field(last) == "indices" { self.parts(last).pop() } else { Some(last) }
    }

    /// The code of `node`, with other code in place of some nodes in it. Those are in order.
    pub fn with_replaced(&self, node: NodeId, replacements: &[(NodeId, &str)]) -> String {
        let mut code = String::new();
        let mut done = self.bytes(node).start;
        for &(inner, new) in replacements {
            code += &self.text[done..self.bytes(inner).start];
            code += new;
            done = self.bytes(inner).end;
        }
        code + &self.text[done..self.bytes(node).end]
    }
}

/// Rust's grammar ends the statement `match x { … };` at its brace. The semicolon drops the value
/// of the `match`, so the two must stay together.
fn attach_semicolons(nodes: &mut [Node]) {
    let pairs = nodes.iter().flat_map(|node| node.children.windows(2));
    let pairs: Vec<(NodeId, NodeId)> = pairs.map(|pair| (pair[0], pair[1])).collect();
    for (statement, next) in pairs {
        if nodes[statement].kind == "expression_statement" && nodes[next].kind == "empty_statement"
        {
            nodes[statement].bytes.end = nodes[next].bytes.end;
            nodes[next].kind = "";
        }
    }
}

fn is_expression(role: Role) -> bool {
    use Role::*;
    matches!(
        role,
        Binary
            | Unary
            | Conditional
            | Parentheses
            | Cast
            | Call
            | Subscript
            | Member
            | Collection
            | Comprehension
            | Expression
            | Name
            | Number
            | Text
            | Boolean
    )
}

/// The role of each node: the one that the table gives its kind, unless its place says otherwise.
fn roles_of(nodes: &[Node], idioms: &Idioms) -> Vec<Role> {
    let mut by_kind = HashMap::from([("", Role::Token)]);
    for &(role, kinds) in idioms.roles {
        by_kind.extend(kinds.split(' ').map(|kind| (kind, role)));
    }
    let usual = |node: &Node| by_kind.get(node.kind).copied().unwrap_or(Role::Other);
    let mut roles: Vec<Role> = Vec::with_capacity(nodes.len());
    for node in nodes {
        let around = node.parent.map_or(Role::Other, |parent| roles[parent]);
        let names_member = MEMBER_FIELDS.contains(&node.field)
            || node.field == "name" && matches!(around, Role::Call | Role::Member);
        let binds_items =
            |&child: &usize| usual(&nodes[child]) == Role::Binder && nodes[child].field.is_empty();
        roles.push(match usual(node) {
            _ if around == Role::Type => Role::Type,
            Role::Token if around == Role::Boolean => Role::Other,
            Role::Name | Role::Number if names_member => Role::Field,
            Role::Block if around == Role::Switch => Role::Other,
            Role::Loop if node.children.iter().any(binds_items) => Role::ForEach,
            role => role,
        });
    }
    roles
}
