//! The types that a solution gets as linked nodes.

use std::fmt::{self, Display};

use super::identifier;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NodeType {
    /// The head of a singly linked list.
    List,
    /// The head of a list whose last node may lead back into it. The input called `position` holds
    /// the index of the node that it leads to, or -1. The solution does not get that input.
    CyclicList { position: String },
    /// The root of a binary tree.
    Tree,
    /// One node of the parameter called `tree`. It is written as its value.
    InTree { tree: String },
    /// Node 1 of a connected, undirected graph.
    Graph,
    /// The head of a list in which each node also points to any node of the list, or to none.
    RandomList,
}

impl NodeType {
    /// What a solution calls the type of the nodes.
    pub fn class_name(&self) -> &'static str {
        match self {
            Self::List | Self::CyclicList { .. } => "ListNode",
            Self::Tree | Self::InTree { .. } => "TreeNode",
            Self::Graph | Self::RandomList => "Node",
        }
    }

    /// What drivers call it. Any list that a driver reads may end in a cycle.
    pub fn driver_name(&self) -> &'static str {
        match self {
            Self::List | Self::CyclicList { .. } => "list",
            Self::Tree => "tree",
            Self::InTree { .. } => "in_tree",
            Self::Graph => "graph",
            Self::RandomList => "random_list",
        }
    }

    /// Reads one of the types whose names have several words.
    pub(super) fn parse_phrase(text: &str) -> Result<Option<Self>, String> {
        let words: Vec<&str> = text.split_whitespace().collect();
        Ok(match words[..] {
            ["TreeNode", "in", tree] => Some(Self::InTree { tree: identifier(tree)?.to_owned() }),
            ["ListNode", "with", "cycle", "at", position] => {
                Some(Self::CyclicList { position: identifier(position)?.to_owned() })
            }
            _ => None,
        })
    }
}

impl Display for NodeType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::List => f.write_str("ListNode"),
            Self::CyclicList { position } => write!(f, "ListNode with cycle at {position}"),
            Self::Tree => f.write_str("TreeNode"),
            Self::InTree { tree } => write!(f, "TreeNode in {tree}"),
            Self::Graph => f.write_str("GraphNode"),
            Self::RandomList => f.write_str("RandomNode"),
        }
    }
}
