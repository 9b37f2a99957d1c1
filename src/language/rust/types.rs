//! How Rust spells each type and its values.
//!
//! The build script shares this file, so it may use nothing of the judge but signatures. The glue
//! names only the node types: driver.rs reads whatever the solution declares through `Decode`,
//! and writes answers through `Encode`.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use crate::value::signature::{Function, Interface, NodeType, Type};

/// The structs that nodes are made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NodeStruct {
    List,
    /// A `Box` cannot close a cycle, so this list is linked as a tree is.
    CyclicList,
    Tree,
    Graph,
    RandomList,
}

impl NodeStruct {
    /// There is only one `ListNode`, so if any list of `interface` may have a cycle, all get that.
    pub fn of(node: &NodeType, interface: &Interface) -> Self {
        let mut nodes = interface.functions().flat_map(Function::types).filter_map(Type::node);
        match node {
            NodeType::List if !nodes.any(has_cycle) => Self::List,
            NodeType::List | NodeType::CyclicList { .. } => Self::CyclicList,
            NodeType::Tree | NodeType::InTree { .. } => Self::Tree,
            NodeType::Graph => Self::Graph,
            NodeType::RandomList => Self::RandomList,
        }
    }

    /// The struct and its constructor, as source code.
    pub fn definition(self) -> &'static str {
        match self {
            Self::List => include_str!("definitions/list.rs"),
            Self::CyclicList => include_str!("definitions/cyclic_list.rs"),
            Self::Tree => include_str!("definitions/tree.rs"),
            Self::Graph => include_str!("definitions/graph.rs"),
            Self::RandomList => include_str!("definitions/random_list.rs"),
        }
    }

    /// The fields that lead to other nodes.
    pub fn links(self) -> &'static [&'static str] {
        match self {
            Self::List | Self::CyclicList => &["next"],
            Self::Tree => &["left", "right"],
            Self::Graph => &["neighbors"],
            Self::RandomList => &["next", "random"],
        }
    }
}

fn has_cycle(node: &NodeType) -> bool {
    match node {
        NodeType::CyclicList { .. } => true,
        NodeType::List
        | NodeType::Tree
        | NodeType::InTree { .. }
        | NodeType::Graph
        | NodeType::RandomList => false,
    }
}

/// Whether `ty` is a node that is written as just its value.
pub fn is_node_by_value(ty: &Type) -> bool {
    ty.node().is_some() && !ty.is_list()
}

/// How a solution of `interface` declares `ty`.
pub fn spell(ty: &Type, interface: &Interface) -> String {
    match ty {
        Type::Int => "i32".to_owned(),
        Type::Long => "i64".to_owned(),
        Type::Double => "f64".to_owned(),
        Type::Bool => "bool".to_owned(),
        Type::Char => "char".to_owned(),
        Type::String => "String".to_owned(),
        Type::UInt32 => "u32".to_owned(),
        Type::Void => "()".to_owned(),
        Type::Node(node) if NodeStruct::of(node, interface) == NodeStruct::List => {
            "Option<Box<ListNode>>".to_owned()
        }
        Type::Node(node) => format!("Option<Rc<RefCell<{}>>>", node.class_name()),
        Type::Array(item) => format!("Vec<{}>", spell(item, interface)),
    }
}

/// A solution may take a char as a string, and a whole number as a double.
pub fn widened<'t>(ty: &'t Type, declared: &str) -> &'t Type {
    match declared {
        "String" => &Type::String,
        "f64" => &Type::Double,
        _ => ty,
    }
}

/// The expression of type `ty` for a value whose `plain` literal is given, such as `vec![1, 2]`.
pub fn literal(plain: String, ty: &Type) -> String {
    match ty {
        Type::String => plain + ".to_string()",
        Type::Int
        | Type::Long
        | Type::Double
        | Type::Bool
        | Type::Char
        | Type::Void
        | Type::UInt32
        | Type::Node(_)
        | Type::Array(_) => plain,
    }
}
