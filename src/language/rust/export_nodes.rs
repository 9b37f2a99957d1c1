//! What an exported program needs for nodes: their types, and code that builds and prints them.

use super::file::File;
use super::nodes::Nodes;
use super::types::{NodeStruct, is_node_by_value};
use crate::language::export::{fresh, indented, notation};
use crate::language::job::Job;
use crate::value::{Function, Interface, Type, Value};

pub struct NodeCode<'a> {
    nodes: Nodes<'a>,
    interface: &'a Interface,
    /// The name of the module with the functions for nodes.
    module: String,
}

impl<'a> NodeCode<'a> {
    pub fn new(job: &'a Job<'_>, file: &File<'_>) -> Self {
        let module = fresh(&file.code, "judge_nodes");
        Self { nodes: Nodes::new(job.texts(), job.interface), interface: job.interface, module }
    }

    /// The expression that builds a `value`, if `ty` is a node. `root` is the first argument.
    pub fn literal(&self, value: &Value, ty: &Type, root: &str) -> Option<String> {
        let (builder, _) = functions_for(NodeStruct::of(ty.node()?, self.interface));
        Some(if is_node_by_value(ty) {
            format!("{}::find(&{root}, {value})", self.module)
        } else {
            // A long text compiles much faster than as many numbers do.
            format!("{}::{builder}(\"{}\")", self.module, notation(value))
        })
    }

    /// The call that prints `expression`, if `ty` holds nodes.
    pub fn print(&self, expression: &str, ty: &Type) -> Option<String> {
        let function = if is_node_by_value(ty) { "print_value" } else { "print" };
        ty.holds_nodes().then(|| format!("{}::{function}({expression})", self.module))
    }

    /// The items for the end of the program.
    pub fn items(&self) -> String {
        if !self.nodes.are_used() {
            return String::new();
        }
        format!(
            "\n#[allow(unused)]\nuse {module}_types::*;\n\n\
             #[allow(unused)]\nmod {module}_types {{\n{}}}\n\n\
             #[allow(unused)]\nmod {module} {{\n{}}}\n",
            indented(&self.nodes.provided(|name| self.nodes.own_definition(name).is_none())),
            indented(&self.functions().join("\n")),
            module = self.module,
        )
    }

    fn functions(&self) -> Vec<String> {
        // A `*` would bring in the user's traits too, and `Borrow` changes what `borrow()` means.
        let mut imports = "use std::{cell::RefCell, rc::Rc};\n".to_owned();
        imports
            .extend(self.nodes.structs.iter().flat_map(|(name, _)| ["use super::", name, ";\n"]));
        let mut parts = vec![imports, include_str!("exported/common.rs").to_owned()];
        if self.nodes.structs.iter().any(|&(_, kind)| kind != NodeStruct::List) {
            parts.push(include_str!("exported/numbering.rs").to_owned());
        }
        for &(name, kind) in &self.nodes.structs {
            let mut text = functions_for(kind).1.to_owned();
            if self.nodes.own_definition(name).is_some() {
                for value in ["word.parse().unwrap()", "value as _"] {
                    let usual = format!("{name}::new({value})");
                    text = text.replace(&usual, &self.nodes.new_node(name, kind, value));
                }
            }
            parts.push(text);
        }
        if self.interface.functions().flat_map(Function::types).any(is_node_by_value) {
            parts.push(include_str!("exported/in_tree.rs").to_owned());
        }
        parts
    }
}

/// The name of the function that builds nodes of this `kind`, and the code that has it.
fn functions_for(kind: NodeStruct) -> (&'static str, &'static str) {
    match kind {
        NodeStruct::List => ("list_of", include_str!("exported/list.rs")),
        NodeStruct::CyclicList => ("list_of", include_str!("exported/cyclic_list.rs")),
        NodeStruct::Tree => ("tree_of", include_str!("exported/tree.rs")),
        NodeStruct::Graph => ("graph_of", include_str!("exported/graph.rs")),
        NodeStruct::RandomList => ("random_list_of", include_str!("exported/random_list.rs")),
    }
}
