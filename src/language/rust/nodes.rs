//! The node types of one program: those that it is given, and what ties them to the driver.
//!
//! The build script shares this file.

use super::file::{File, fields};
use super::types::NodeStruct;
use crate::language::syntax::Code;
use crate::value::signature::{Function, Interface, Param, Type};

/// The path of the driver's part for nodes.
pub const NODES: &str = "crate::__driver::nodes";

pub struct Nodes<'a> {
    /// The solution, and then each helper file. A problem without nodes needs none.
    files: Vec<File<'a>>,
    /// The name of each type in the signature, and its kind.
    pub structs: Vec<(&'static str, NodeStruct)>,
}

impl<'a> Nodes<'a> {
    /// `texts` are the solution and its helper files.
    pub fn new(texts: impl IntoIterator<Item = &'a str>, interface: &Interface) -> Self {
        let nodes = interface.node_types().into_iter();
        let structs: Vec<_> =
            nodes.map(|node| (node.class_name(), NodeStruct::of(node, interface))).collect();
        let files = texts.into_iter().filter(|_| !structs.is_empty()).map(File::new).collect();
        Self { files, structs }
    }

    pub fn are_used(&self) -> bool {
        !self.structs.is_empty()
    }

    /// The text of a module from which the solution imports everything. It has the types whose
    /// names are `wanted`.
    pub fn provided(&self, wanted: impl Fn(&str) -> bool) -> String {
        let mut text = "pub use std::cell::RefCell;\npub use std::rc::Rc;\n".to_owned();
        for &(_, kind) in self.structs.iter().filter(|(name, _)| wanted(name)) {
            text.push('\n');
            text += kind.definition();
        }
        text
    }

    /// Whether the solution may get the type `name` from a `*` of its own. A name that comes from
    /// two such imports is an error.
    pub fn comes_from_glob(&self, name: &str) -> bool {
        has_own_glob(&self.files[0].code) && self.own_definition(name).is_some()
    }

    /// The file that defines the node type `name` for the solution, and the fields that it has.
    pub fn own_definition(&self, name: &str) -> Option<(&File<'a>, Vec<&'a str>)> {
        let solution = &self.files[0].code;
        // A definition that depends on a `cfg` is usually only for the user's own tests.
        let is_at_top = |at: usize| {
            solution.enclosing(at).is_none() && !solution.mentions(solution.header(at), "cfg")
        };
        let is_declared = (1..solution.tokens.len()).any(|at| {
            solution.word(at) == name && solution.word(at - 1) == "struct" && is_at_top(at)
        });
        let is_imported = top_level_uses(solution).any(|path| path.contains(&name));
        let is_included = solution.has(&["include", "!"]);
        if !(is_declared || is_imported || is_included || has_own_glob(solution)) {
            return None;
        }
        let mut definitions =
            self.files.iter().filter_map(|file| Some((file, fields(&file.code, name)?)));
        definitions.find(|(_, fields)| fields.contains(&"val"))
    }

    /// The expression for a node without links, whose value is the expression `value`.
    pub fn new_node(&self, name: &str, kind: NodeStruct, value: &str) -> String {
        let standard = [&["val"], kind.links()].concat();
        let (file, fields) = self.own_definition(name).unzip();
        let fields = fields.unwrap_or_else(|| standard.clone());
        let new = Function::new("new", vec![Param::new("val", Type::Int)], Type::Void);
        let constructor = file.and_then(|file| file.find(&new, name));
        // Only the type's own constructor knows how further fields are to start.
        if fields.len() > standard.len() && constructor.is_some_and(|new| new.params.len() == 1) {
            return format!("{name}::new({value})");
        }
        let others = fields.iter().filter(|&&field| field != "val");
        let others = others.map(|field| format!(", {field}: Default::default()"));
        format!("{name} {{ val: {value}{} }}", others.collect::<String>())
    }

    /// The part of the glue that lets the driver build and read each type.
    pub fn trait_impls(&self) -> String {
        self.structs.iter().map(|&(name, kind)| self.trait_impl(name, kind)).collect()
    }

    fn trait_impl(&self, name: &str, kind: NodeStruct) -> String {
        let (node_trait, items) = match kind {
            NodeStruct::List => ("BoxedNode", BOXED_ITEMS.to_owned()),
            NodeStruct::CyclicList => shared("List", "One([&mut self.next])"),
            NodeStruct::Tree => shared("Tree", "Two([&mut self.left, &mut self.right])"),
            NodeStruct::Graph => shared("Graph", "Many(&mut self.neighbors)"),
            NodeStruct::RandomList => {
                shared("RandomList", "Two([&mut self.next, &mut self.random])")
            }
        };
        format!(
            "impl {NODES}::{node_trait} for super::{name} {{
    fn with_value(__value: i64) -> Self {{ super::{} }}
    fn value(&self) -> i64 {{ self.val as i64 }}
{items}}}\n",
            self.new_node(name, kind, "__value as _"),
        )
    }
}

const BOXED_ITEMS: &str = "    fn next(&self) -> &Option<Box<Self>> { &self.next }
    fn next_mut(&mut self) -> &mut Option<Box<Self>> { &mut self.next }\n";

/// The trait for nodes behind an `Rc`, and its items for one `shape`.
fn shared(shape: &str, links: &str) -> (&'static str, String) {
    let items = format!(
        "    const SHAPE: {NODES}::Shape = {NODES}::Shape::{shape};
    fn links(&mut self) -> {NODES}::Links<'_, Self> {{ {NODES}::Links::{links} }}\n"
    );
    ("SharedNode", items)
}

/// The words of each `use` at the top of the file, without the keyword.
fn top_level_uses<'a>(code: &Code<'a>) -> impl Iterator<Item = Vec<&'a str>> {
    let is_use = |&at: &usize| code.word(at) == "use" && code.enclosing(at).is_none();
    (0..code.tokens.len()).filter(is_use).map(|start| {
        let words = code.tokens[start + 1..].iter().map(|token| token.text);
        words.take_while(|&word| word != ";").collect()
    })
}

/// Whether `code` imports everything from some module of the user's.
fn has_own_glob(code: &Code<'_>) -> bool {
    top_level_uses(code).any(|path| {
        path.contains(&"*") && !matches!(path[0], "std" | "core" | "alloc" | "rand" | "super")
    })
}
