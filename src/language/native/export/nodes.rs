//! The functions with which an exported program builds and prints nodes and encoded strings.
//!
//! They are written once, in what C and C++ have in common. An argument is a string in LeetCode's
//! notation, which a compiler takes in no time however long it is.

use std::collections::HashMap;

use crate::language::export::indented;
use crate::language::job::Job;
use crate::language::native::nodes::{Class, Nodes, Shape};
use crate::language::native::{Native, files};
use crate::value::{NodeType, Value};

/// About how many characters of a value stand on one line.
const WIDTH: usize = 80;

/// Every name that the files below declare outside their functions.
const NAMES: &str = "NEW_NODE construct_node print_each Item next_item Seen slot_of \
    number_of add_seen forget_seen list_of print_list tree_of print_tree node_in print_node \
    add_neighbour count_neighbours graph_of print_graph random_list_of print_random_list \
    print_encoded";

pub struct NodeFunctions {
    /// Their definitions, which go after the solution. It is empty for most problems.
    pub text: String,
    /// What each of [`NAMES`] is called, so that it meets no name of the user's files.
    names: HashMap<&'static str, String>,
}

impl NodeFunctions {
    pub fn new(job: &Job<'_>, nodes: &Nodes) -> Self {
        let mut parts: Vec<String> = Vec::new();
        if !nodes.classes.is_empty() {
            parts.extend(shared_parts(nodes.language).iter().map(ToString::to_string));
            parts.extend(nodes.classes.iter().map(|class| part_for(class, nodes.language)));
        }
        if job.interface.is_codec() {
            parts.push(include_str!("encoded.h").to_owned());
        }
        let own_files = job.parsed_files();
        let free_name = |name: &'static str| {
            let mut free = name.to_owned();
            while files::any_has(&own_files, &free) {
                free.push('_');
            }
            (name, free)
        };
        let names = NAMES.split_whitespace().map(free_name).collect();
        Self { text: parts.iter().map(|part| renamed(part, &names) + "\n").collect(), names }
    }

    pub fn name(&self, name: &str) -> String {
        self.names.get(name).map_or(name, String::as_str).to_owned()
    }

    /// The expression that builds `value`. `variable` gives the variable for a parameter's name.
    pub fn literal(&self, value: &Value, node: &NodeType, variable: fn(&str) -> String) -> String {
        if let NodeType::InTree { tree } = node {
            return format!("{}({}, {value})", self.name("node_in"), variable(tree));
        }
        let function = self.name(&format!("{}_of", Shape::of(node).word()));
        // The quotes are those of a cycle's marker.
        let notation = value.to_string().replace(['"', ' '], "");
        let mut lines = vec![String::new()];
        for piece in notation.split_inclusive(',') {
            match lines.last_mut() {
                Some(line) if line.len() + piece.len() <= WIDTH => *line += piece,
                _ => lines.push(piece.to_owned()),
            }
        }
        if let [line] = &lines[..] {
            return format!("{function}(\"{line}\")");
        }
        let strings: Vec<String> = lines.iter().map(|line| format!("\"{line}\"")).collect();
        format!("{function}(\n{})", indented(&strings.join("\n")))
    }

    /// The function that prints a value of this type, and then a text.
    pub fn printer(&self, node: &NodeType) -> String {
        match node {
            NodeType::InTree { .. } => self.name("print_node"),
            _ => self.name(&format!("print_{}", Shape::of(node).word())),
        }
    }
}

fn shared_parts(language: Native) -> &'static [&'static str] {
    const COMMON: &str = include_str!("common.h");
    if language.is_cpp() {
        &[COMMON, include_str!("../../cpp/construct.hpp"), include_str!("only_cpp.hpp")]
    } else {
        &[COMMON, include_str!("only_c.h")]
    }
}

/// The functions for one type, which their files call `NODE`.
fn part_for(class: &Class, language: Native) -> String {
    let parts: &[&str] = match class.shape {
        Shape::List => &[include_str!("list.h")],
        Shape::Tree => &[include_str!("tree.h")],
        Shape::Graph if language.is_cpp() => {
            &[include_str!("neighbours.hpp"), include_str!("graph.h")]
        }
        Shape::Graph => &[include_str!("neighbours.h"), include_str!("graph.h")],
        Shape::RandomList => &[include_str!("random_list.h")],
    };
    renamed(&parts.join("\n"), &HashMap::from([("NODE", class.spelling.clone())]))
}

/// `text` with each word replaced that `names` has.
fn renamed(text: &str, names: &HashMap<&str, String>) -> String {
    let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let runs = text.as_bytes().chunk_by(|one, next| is_letter(one) == is_letter(next));
    let rename = |run| {
        let run = String::from_utf8_lossy(run);
        names.get(&*run).cloned().unwrap_or_else(|| run.into_owned())
    };
    runs.map(rename).collect()
}
