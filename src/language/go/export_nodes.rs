//! What an exported program needs for nodes: their types, and functions that build and print them.

use super::grammar::GRAMMAR;
use super::imports::Imports;
use super::{names, types};
use crate::language::export::{fresh, notation};
use crate::language::syntax::Code;
use crate::value::signature::NodeType;
use crate::value::{Function, Interface, Type, Value};

/// The code for one kind of node.
struct Functions {
    builder: &'static str,
    writer: &'static str,
    file: &'static str,
}

impl Functions {
    fn of(node: &NodeType) -> Self {
        let (builder, writer, file) = match node {
            NodeType::List | NodeType::CyclicList { .. } => {
                ("listOf", "listText", include_str!("exported/list.go"))
            }
            NodeType::Tree => ("treeOf", "treeText", include_str!("exported/tree.go")),
            NodeType::InTree { .. } => ("nodeIn", "valueText", include_str!("exported/in_tree.go")),
            NodeType::Graph => ("graphOf", "graphText", include_str!("exported/graph.go")),
            NodeType::RandomList => {
                ("randomListOf", "randomListText", include_str!("exported/random_list.go"))
            }
        };
        Self { builder, writer, file }
    }
}

pub struct NodeCode<'a> {
    /// All that the user's files declare. Our functions avoid the names in it.
    pub theirs: &'a Code<'a>,
}

impl NodeCode<'_> {
    /// The expression that builds a `value`. `root` is the variable of the first argument.
    pub fn literal(&self, value: &Value, node: &NodeType, root: &str) -> String {
        let builder = fresh(self.theirs, Functions::of(node).builder);
        if value.is_list() {
            // A long text compiles much faster than as many numbers do.
            format!("{builder}(`{}`)", notation(value))
        } else {
            format!("{builder}({root}, {value})")
        }
    }

    /// The call that prints `expression` on a line.
    pub fn print(&self, expression: &str, ty: &Type) -> String {
        let Some(node) = ty.leaf().node() else { return types::print(expression, ty) };
        let mut writer = fresh(self.theirs, Functions::of(node).writer);
        for _ in 0..ty.rank() {
            writer = format!("{}({writer})", fresh(self.theirs, "arrayText"));
        }
        format!("fmt.Println({writer}({expression}))")
    }

    /// The declarations for the end of the program. They need the package `fmt`.
    pub fn declarations(&self, interface: &Interface) -> String {
        let declared = names::top_level(self.theirs);
        let mut files = vec![include_str!("exported/common.go")];
        let types = interface.functions().flat_map(Function::types);
        for node in types.filter_map(|ty| ty.leaf().node()) {
            let file = Functions::of(node).file;
            if !files.contains(&file) {
                files.push(file);
            }
        }
        let text =
            |file: &str| format!("\n{}\n", Imports::of(&Code::new(file, &GRAMMAR)).declarations());
        let functions: String = files.into_iter().map(text).collect();
        types::definitions(interface, |name| !declared.contains(name)) + &self.renamed(&functions)
    }

    /// `functions` with other names for those whose names the user has.
    fn renamed(&self, functions: &str) -> String {
        let code = Code::new(functions, &GRAMMAR);
        let ours = names::top_level(&code);
        let uses = code.tokens.iter().filter(|token| ours.contains(token.text));
        code.edited(uses.map(|token| (token.bytes(), fresh(self.theirs, token.text))))
    }
}
