//! The node classes that a solution gets without defining them.
//!
//! Each is a file on javac's source path, so a class of the same name that is nested in the
//! solution simply hides it.

use super::grammar::GRAMMAR;
use super::header::{self, Import};
use super::helpers::class_of;
use super::names;
use crate::language::helpers::Helper;
use crate::language::job::Job;
use crate::language::syntax::Code;
use crate::value::{Interface, NodeType};

pub struct Class {
    pub name: &'static str,
    pub definition: &'static str,
    fields: &'static [&'static str],
}

impl Class {
    fn of(node: &NodeType) -> Self {
        let (definition, fields): (_, &[_]) = match node {
            NodeType::List | NodeType::CyclicList { .. } => {
                (include_str!("provided/ListNode.java"), &["val", "next"])
            }
            NodeType::Tree | NodeType::InTree { .. } => {
                (include_str!("provided/TreeNode.java"), &["val", "left", "right"])
            }
            NodeType::Graph => (include_str!("provided/GraphNode.java"), &["val", "neighbors"]),
            NodeType::RandomList => {
                (include_str!("provided/RandomNode.java"), &["val", "next", "random"])
            }
        };
        Self { name: node.class_name(), definition, fields }
    }
}

/// The node classes that the interface speaks of.
pub fn classes(interface: &Interface) -> Vec<Class> {
    interface.node_types().into_iter().map(Class::of).collect()
}

/// Whether `helper` is named after one of the interface's node classes.
pub fn is_node_file(helper: &Helper, interface: &Interface) -> bool {
    classes(interface).iter().any(|class| class.name == class_of(helper))
}

/// Whether such a file names all the fields that its class needs.
pub fn has_fields(helper: &Helper, interface: &Interface) -> bool {
    let code = Code::new(&helper.text, &GRAMMAR);
    let own = classes(interface).into_iter().filter(|class| class.name == class_of(helper));
    own.flat_map(|class| class.fields).all(|field| code.has(&[field]))
}

/// The node classes that the interface needs, and that the user's files do not define.
pub struct Provided {
    pub classes: Vec<Class>,
}

impl Provided {
    pub fn of(job: &Job<'_>, helpers: &[&Helper]) -> Self {
        let mut classes = classes(job.interface);
        classes.retain(|class| {
            let solution = job.source.parse();
            let is_in_helper = |helper: &&Helper| {
                let code = Code::new(&helper.text, &GRAMMAR);
                // A provided class would hide a nested one that comes from an import on demand.
                let is_imported = solution.has(&[class_of(helper), ".", "*"]);
                class_of(helper) == class.name
                    || has_at_top(&code, class.name)
                    || is_imported && code.has_class(class.name)
            };
            !has_at_top(&solution, class.name) && !helpers.iter().any(is_in_helper)
        });
        Self { classes }
    }

    /// `text` without the imports that could bring these classes from a plugin's library, or from
    /// a far part of the user's project. Those from `own_package` stay, and so does every line.
    pub fn without_imports(&self, text: &str, own_package: &str) -> String {
        if self.classes.is_empty() {
            return text.to_owned();
        }
        let code = Code::new(text, &GRAMMAR);
        let is_replaced = |import: &Import<'_>| {
            let may_bring_class = import.name() == "*" && !import.is_static
                || self.classes.iter().any(|class| class.name == import.name());
            may_bring_class && !import.is_standard() && import.path[0] != own_package
        };
        let blanked = |import: Import<'_>| {
            let bytes = code.bytes(import.tokens.clone());
            let blank = text[bytes.clone()].replace(|c| c != '\n', " ");
            (bytes, blank)
        };
        code.edited(header::imports(&code).into_iter().filter(is_replaced).map(blanked))
    }
}

/// Whether the file declares the class `name` outside of any other.
fn has_at_top(code: &Code<'_>, name: &str) -> bool {
    let mut declarations = names::class_declarations(code).into_iter();
    declarations.any(|at| code.word(at) == name && code.enclosing(at).is_none())
}
