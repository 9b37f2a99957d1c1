//! What makes an answer's nodes no list, tree or copy at all, and how to say so.

use std::collections::HashSet;

use super::marker::Marker;
use super::tree::{LEFT, Tree};
use super::{PlainType, Type, Value};
use crate::diagnostic::text::grouped;

/// A tree whose nodes have several parents is written out only if that adds at most so many.
const MAX_UNFOLDED: usize = 1_000_000;

/// A sentence on one of the markers in an `answer` of type `ty`, if it has one.
pub fn describe(answer: &Value, ty: &Type) -> Option<String> {
    if let Some(item_type) = ty.item().filter(|_| ty.holds_nodes()) {
        return answer.items().iter().enumerate().find_map(|(at, item)| {
            Some(format!("Item {at} of the answer is at fault. {}", describe(item, item_type)?))
        });
    }
    ty.node()?;
    // What hangs from one of the input's nodes is not written, so that flaw hides any other.
    let markers = [answer].into_iter().chain(answer.items()).filter_map(Marker::read);
    let marker = markers.min_by_key(|marker| *marker != Marker::Input);
    match (marker, ty.plain()) {
        (Some(Marker::Input), _) => {
            Some("The answer must be a copy, but it holds one of the input's own nodes.".to_owned())
        }
        (Some(Marker::Values(values)), _) => Some(misnumbered(&values)),
        (Some(Marker::Again(_)), PlainType::Tree) => second_pointer(&Tree::of(answer)),
        (Some(Marker::Again(number)), _) => cycle_in_list(answer.items(), number),
        (_, PlainType::RandomList) => stray_pointer(answer.items()),
        _ => None,
    }
}

fn cycle_in_list(items: &[Value], target: usize) -> Option<String> {
    let last = items.len().checked_sub(2)?;
    let name = |at: usize| {
        let node = items.get(at)?;
        let value = node.items().first().unwrap_or(node).excerpt(20);
        Some(format!("node {value} at index {}", grouped(at)))
    };
    let back_to = if target == last { "itself".to_owned() } else { name(target)? };
    Some(format!("The list has a cycle, and never ends: {} leads back to {back_to}.", name(last)?))
}

fn stray_pointer(nodes: &[Value]) -> Option<String> {
    nodes.iter().enumerate().find_map(|(at, node)| {
        let target = match Marker::read(node.items().get(1)?)? {
            Marker::Input => "a node of the input, and not to that node's copy",
            _ => "a node that is not in the list",
        };
        Some(format!("The random pointer of the node at index {at} leads to {target}."))
    })
}

/// Why a graph with these `values`, the first of which is the returned node's, has no notation.
fn misnumbered(values: &[i64]) -> String {
    let mut seen = HashSet::new();
    if let Some(repeated) = values.iter().find(|&value| !seen.insert(value)) {
        return format!("The answer has more than one node with the value {repeated}.");
    }
    if let Some(first) = values.first().filter(|&&first| first != 1) {
        return format!("The answer is the node with the value {first}, and not node 1.");
    }
    let missing = (1..).find(|value| !seen.contains(value)).unwrap_or(1);
    format!("No node with the value {missing} can be reached from the answer.")
}

/// A pointer from a node to one of its children.
#[derive(Clone, Copy)]
struct Link {
    parent: usize,
    side: usize,
    child: usize,
}

/// Says where a cycle closes, or else which node has two parents.
fn second_pointer(tree: &Tree) -> Option<String> {
    let name = |number: usize| format!("node {}", tree.nodes[number].value.excerpt(20));
    let place = |link: Link| {
        let side = if link.side == LEFT { "left" } else { "right" };
        format!("the {side} child of {}", name(link.parent))
    };
    if let Err(link) = children_first(tree) {
        let target = match link.child {
            child if child == link.parent => "that node itself".to_owned(),
            0 => format!("the root, {}", name(0)),
            child => format!("its ancestor, {}", name(child)),
        };
        return Some(format!("The tree has a cycle: {} is {target}.", place(link)));
    }
    let mut first_links = vec![None; tree.nodes.len()];
    for (parent, node) in tree.nodes.iter().enumerate() {
        for (side, child) in node.children.into_iter().enumerate() {
            let Some(child) = child else { continue };
            let link = Link { parent, side, child };
            if let Some(first) = first_links[child].replace(link) {
                let (node, first, second) = (name(child), place(first), place(link));
                return Some(format!(
                    "The tree shares a node: {node} is both {first} and {second}."
                ));
            }
        }
    }
    None
}

/// The nodes with each after its children, or the link that closes a cycle.
fn children_first(tree: &Tree) -> Result<Vec<usize>, Link> {
    let mut order = Vec::new();
    let mut is_entered = vec![false; tree.nodes.len()];
    let mut is_left = vec![false; tree.nodes.len()];
    // Each node on the way down from the root, with the side to look at next.
    let mut path = Vec::from_iter(tree.root().map(|root| (root, 0)));
    while let Some((parent, side)) = path.pop() {
        is_entered[parent] = true;
        let Some(&child) = tree.nodes[parent].children.get(side) else {
            is_left[parent] = true;
            order.push(parent);
            continue;
        };
        path.push((parent, side + 1));
        match child {
            Some(child) if !is_entered[child] => path.push((child, 0)),
            Some(child) if !is_left[child] => return Err(Link { parent, side, child }),
            _ => {}
        }
    }
    Ok(order)
}

/// `answer` in the one spelling that a case has, unless it has a cycle or is too large for that.
///
/// A subtree that has two parents is written twice. LeetCode reads an answer so, and right solutions
/// that reuse equal subtrees depend on it. A `--command` may also end a tree in nulls, and write
/// null for no nodes.
pub fn unfolded(answer: &Value, ty: &Type) -> Option<Value> {
    let mut nodes_left = MAX_UNFOLDED;
    unfold_within(answer, ty, &mut nodes_left)
}

fn unfold_within(answer: &Value, ty: &Type, nodes_left: &mut usize) -> Option<Value> {
    if ty.node().is_some() && ty.is_list() && answer.is_null() {
        return Some(Value::list([]));
    }
    if let Some(item_type) = ty.item().filter(|_| answer.is_list()) {
        let unfold = |item| unfold_within(item, item_type, nodes_left);
        return answer.items().iter().map(unfold).collect::<Option<_>>().map(Value::List);
    }
    if !ty.is_tree() || !answer.is_list() {
        return Some(answer.clone());
    }
    let tree = Tree::read(answer.items()).ok()?;
    let mut sizes = vec![0_usize; tree.nodes.len()];
    for number in children_first(&tree).ok()? {
        let below = tree.nodes[number].children.into_iter().flatten().map(|child| sizes[child]);
        sizes[number] = below.fold(1, usize::saturating_add);
    }
    let repeated = sizes.first().map_or(0, |all| all - sizes.len());
    *nodes_left = nodes_left.checked_sub(repeated)?;
    Some(tree.to_value())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::NodeType;
    use crate::value::testing::json;

    #[test]
    fn each_flaw_is_told_with_its_place() {
        for (node, answer, words) in [
            (NodeType::List, r#"[5,6,7,"@1"]"#, "7 at index 2 leads back to node 6 at index 1"),
            (NodeType::List, r#"[5,"@0"]"#, "node 5 at index 0 leads back to itself"),
            (
                NodeType::Tree,
                r#"[1,2,null,null,"@0"]"#,
                "right child of node 2 is the root, node 1",
            ),
            (NodeType::Tree, r#"[1,2,3,"@2",null,"@1"]"#, "left child of node 3 is its ancestor"),
            (
                NodeType::Tree,
                r#"[1,2,"@1"]"#,
                "node 2 is both the left child of node 1 and the right",
            ),
            (
                NodeType::RandomList,
                r#"[[7,null],[8,"input"]]"#,
                "index 1 leads to a node of the input",
            ),
            (NodeType::RandomList, r#"[[7,null],"@0"]"#, "node 7 at index 0 leads back"),
            (NodeType::Graph, r#""input""#, "must be a copy"),
            (NodeType::Graph, r#""values 1 2 1""#, "more than one node with the value 1"),
            (NodeType::Graph, r#""values 1 3""#, "No node with the value 2"),
        ] {
            let told = describe(&json(answer), &Type::Node(node)).unwrap();
            assert!(told.contains(words), "{answer}: {told}");
        }
        assert_eq!(describe(&json(r#"["@1"]"#), &Type::String.array()), None);
    }

    #[test]
    fn a_shared_subtree_unfolds_unless_it_is_endless_or_huge() {
        let unfold = |answer: &str| unfolded(&json(answer), &Type::Node(NodeType::Tree));
        assert_eq!(unfold(r#"[1,2,"@1",3]"#), Some(json("[1,2,2,3,null,3]")));
        assert_eq!(unfold(r#"[1,2,"@0"]"#), None);
        let levels: String = (1..100).map(|level| format!(r#",0,"@{level}""#)).collect();
        assert_eq!(unfold(&format!("[0{levels}]")), None);
    }
}
