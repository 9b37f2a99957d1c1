//! The whole tree of a file, for the callers that edit it.

use std::borrow::Cow;
use std::ops::Range;

use super::{Grammar, conditions, parser};

/// A deeper tree is refused, so that callers may walk one by recursion.
const MAX_DEPTH: usize = 150;

/// One node. Nodes are known by their places in the list that [`nodes`] returns.
#[derive(Debug)]
pub struct Node {
    /// The grammar's name for it. Keywords and punctuation have none.
    pub kind: &'static str,
    /// The field of its parent that holds it, if there is one.
    pub field: &'static str,
    /// From its first token to its last, without the comments around them.
    pub bytes: Range<usize>,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// Whether the parser met an error in it.
    pub has_error: bool,
}

/// Every node of `text` but the comments, each before its children. A plain literal has none, and
/// those of a node with one of the `spliced_kinds` take its place.
pub fn nodes(text: &str, grammar: &Grammar, spliced_kinds: &[&str]) -> Option<Vec<Node>> {
    let live = without_dead_lines(text, grammar);
    let tree = parser::parse(&live, grammar)?;
    let mut collector = Collector { grammar, spliced_kinds, nodes: Vec::new() };
    collector.add(tree.root_node(), "", None, 0)?;
    Some(collector.nodes)
}

/// `text`, with spaces for what its preprocessor surely leaves out.
pub(super) fn without_dead_lines<'t>(text: &'t str, grammar: &Grammar) -> Cow<'t, str> {
    if grammar.has_preprocessor && text.contains("endif") {
        return Cow::Owned(conditions::without_dead_lines(text, grammar));
    }
    Cow::Borrowed(text)
}

struct Collector<'a> {
    grammar: &'a Grammar,
    spliced_kinds: &'a [&'a str],
    nodes: Vec<Node>,
}

impl Collector<'_> {
    fn is_plain_literal(&self, node: tree_sitter::Node<'_>) -> bool {
        let is_code =
            |child: tree_sitter::Node<'_>| self.grammar.interpolation_kinds.contains(&child.kind());
        self.grammar.literal_kinds.contains(&node.kind())
            && !node.children(&mut node.walk()).any(is_code)
    }

    /// Adds `node` and all below it. It returns `None` if they lie too deep.
    fn add(
        &mut self,
        node: tree_sitter::Node<'_>,
        field: &'static str,
        parent: Option<usize>,
        depth: usize,
    ) -> Option<()> {
        let kind = if node.is_named() { node.kind() } else { "" };
        if depth > MAX_DEPTH {
            return None;
        }
        if self.grammar.comment_kinds.contains(&kind) {
            return Some(());
        }
        if self.spliced_kinds.contains(&kind) {
            return self.add_children(node, parent, depth);
        }
        let id = self.nodes.len();
        self.nodes.push(Node {
            kind,
            field,
            bytes: node.byte_range(),
            parent,
            children: Vec::new(),
            has_error: node.has_error(),
        });
        if let Some(parent) = parent {
            self.nodes[parent].children.push(id);
        }
        if !kind.is_empty() && !self.is_plain_literal(node) {
            self.add_children(node, Some(id), depth)?;
        }
        let children = &self.nodes[id].children;
        if let (Some(&first), Some(&last)) = (children.first(), children.last()) {
            self.nodes[id].bytes = self.nodes[first].bytes.start..self.nodes[last].bytes.end;
        }
        Some(())
    }

    fn add_children(
        &mut self,
        node: tree_sitter::Node<'_>,
        parent: Option<usize>,
        depth: usize,
    ) -> Option<()> {
        let mut cursor = node.walk();
        let mut has_next = cursor.goto_first_child();
        while has_next {
            self.add(cursor.node(), cursor.field_name().unwrap_or_default(), parent, depth + 1)?;
            has_next = cursor.goto_next_sibling();
        }
        Some(())
    }
}
