//! The node types of a problem: which of them the user's files define, and what the glue says of
//! them to nodes.h.

use super::scopes::{ends_typedef, may_keep_state, namespaces};
use super::{DRIVER_FOLDER, Native};
use crate::language::BuildError;
use crate::language::job::Job;
use crate::language::syntax::Code;
use crate::value::NodeType;

/// A compiler's error with one of these and the name of a type says that the type is not defined.
const SIGNS_OF_ABSENCE: [&str; 6] =
    ["not name a type", "not declared", "not been declared", "unknown type", "incomplete", "undef"];

/// What `enum gridjudge_shape` tells apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    List,
    Tree,
    Graph,
    RandomList,
}

impl Shape {
    pub fn of(node: &NodeType) -> Self {
        match node {
            NodeType::List | NodeType::CyclicList { .. } => Self::List,
            NodeType::Tree | NodeType::InTree { .. } => Self::Tree,
            NodeType::Graph => Self::Graph,
            NodeType::RandomList => Self::RandomList,
        }
    }

    /// The word for it in the names of files and functions.
    pub fn word(self) -> &'static str {
        match self {
            Self::List => "list",
            Self::Tree => "tree",
            Self::Graph => "graph",
            Self::RandomList => "random_list",
        }
    }

    pub fn constant(self) -> String {
        format!("GRIDJUDGE_{}", self.word().to_uppercase())
    }

    /// The driver's file that defines the type as LeetCode does, by its name and its text.
    pub fn header(self, language: Native) -> (&'static str, &'static str) {
        macro_rules! header {
            ($language:literal, $name:literal) => {
                ($name, include_str!(concat!("../", $language, "/definitions/", $name)))
            };
        }
        match (self, language) {
            (Self::List, Native::C) => header!("c", "list.h"),
            (Self::Tree, Native::C) => header!("c", "tree.h"),
            (Self::Graph, Native::C) => header!("c", "graph.h"),
            (Self::RandomList, Native::C) => header!("c", "random_list.h"),
            (Self::List, Native::Cpp) => header!("cpp", "list.hpp"),
            (Self::Tree, Native::Cpp) => header!("cpp", "tree.hpp"),
            (Self::Graph, Native::Cpp) => header!("cpp", "graph.hpp"),
            (Self::RandomList, Native::Cpp) => header!("cpp", "random_list.hpp"),
        }
    }
}

/// The headers of all shapes, for the driver's folder.
pub fn headers(language: Native) -> [(&'static str, &'static str); 4] {
    [Shape::List, Shape::Tree, Shape::Graph, Shape::RandomList].map(|shape| shape.header(language))
}

/// The comments with which a starter shows these types.
pub fn starter_comment(nodes: &[&NodeType], language: Native) -> String {
    let comment = |node: &&NodeType| {
        let (_, definition) = Shape::of(node).header(language);
        let line = |line| format!("//     {line}").trim_end().to_owned() + "\n";
        let lines: String = definition.lines().map(line).collect();
        format!("// The judge defines this type for you:\n//\n{lines}\n")
    };
    nodes.iter().map(comment).collect()
}

/// One node type of a problem, as a build has it.
#[derive(Clone)]
pub struct Class {
    pub shape: Shape,
    pub name: &'static str,
    /// How the type is written after the end of the file.
    pub spelling: String,
    /// Whether the judge defines it, since the user's files do not.
    pub is_provided: bool,
}

/// The node types of one build. There are none for most problems.
#[derive(Clone)]
pub struct Nodes {
    pub classes: Vec<Class>,
    pub language: Native,
    /// Whether the files have an `operator new` of their own.
    pub has_own_new: bool,
    /// Whether the driver may free its nodes after a request. It may not if the solution could
    /// still have their addresses, or would notice.
    frees_inputs: bool,
}

impl Nodes {
    pub fn of(job: &Job<'_>, language: Native) -> Self {
        let types = job.interface.node_types();
        let files = if types.is_empty() { Vec::new() } else { job.parsed_files() };
        let class = |node: &NodeType| {
            let name = node.class_name();
            let own = own_spelling(&files, name, language);
            let is_provided = own.is_none();
            let spelling = own.unwrap_or_else(|| usual_spelling(name, language));
            Class { shape: Shape::of(node), name, spelling, is_provided }
        };
        let classes: Vec<Class> = types.into_iter().map(class).collect();
        let any_has = |words: &[&str]| files.iter().any(|code| code.has(words));
        let has_own_new = any_has(&["operator", "new"]);
        let frees_inputs = !has_own_new
            && !classes.iter().any(|class| any_has(&["~", class.name]))
            && !files.iter().any(|code| may_keep_state(code, language));
        Self { classes, language, has_own_new, frees_inputs }
    }

    /// Calls `build`, and gives its result with the types that it was for. What looks like the
    /// file's own definition may be switched off by an `#ifdef`, and then the judge's is tried.
    pub fn settle<T>(
        mut self,
        build: impl Fn(&Self) -> Result<T, BuildError>,
    ) -> Result<(T, Self), BuildError> {
        let errors = match build(&self) {
            Err(BuildError::Rejected(errors)) => errors,
            first => return first.map(|built| (built, self)),
        };
        let is_missed = |class: &&mut Class| !class.is_provided && says_absent(&errors, class.name);
        let missed: Vec<&mut Class> = self.classes.iter_mut().filter(is_missed).collect();
        if missed.is_empty() {
            return Err(BuildError::Rejected(errors));
        }
        for class in missed {
            class.is_provided = true;
            class.spelling = usual_spelling(class.name, self.language);
        }
        match build(&self) {
            Err(BuildError::Rejected(words)) if words.contains("redefinition") => {
                Err(BuildError::Rejected(errors))
            }
            second => second.map(|built| (built, self)),
        }
    }

    fn provided(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let classes = self.classes.iter().filter(|class| class.is_provided);
        classes.map(|class| class.shape.header(self.language))
    }

    /// The flags that put the judge's definitions before a file.
    pub fn flags(&self) -> Vec<String> {
        let include = |(name, _)| ["-include".to_owned(), format!("{DRIVER_FOLDER}/{name}")];
        self.provided().flat_map(include).collect()
    }

    /// The text of those definitions, with a blank line after each.
    pub fn definitions(&self) -> String {
        self.provided().map(|(_, text)| format!("{text}\n")).collect()
    }

    /// How the type of `node`, which is one of the problem's, is written.
    pub fn spelling(&self, node: &NodeType) -> &str {
        let class = self.classes.iter().find(|class| class.name == node.class_name());
        class.map_or(node.class_name(), |class| &class.spelling)
    }

    /// The `body` of the glue's function, with what nodes need before and after it.
    pub fn around(&self, body: String) -> String {
        if self.classes.is_empty() {
            return body;
        }
        let ending = if self.frees_inputs { "gridjudge_free_inputs();\n" } else { "" };
        format!("gridjudge_begin_nodes();\n{{\n{body}}}\n{ending}")
    }
}

/// The statements that write an `answer` which must be a copy, and then the `original` as an aside.
pub fn write_copy(answer: &str, original: &str) -> String {
    format!(
        "gridjudge_nodes_role = GRIDJUDGE_COPY;\n{answer}\
        gridjudge_nodes_role = GRIDJUDGE_ORIGINAL;\ngridjudge_write_aside();\n{original}"
    )
}

fn says_absent(errors: &str, name: &str) -> bool {
    let mut about_type =
        errors.lines().filter(|line| line.contains("error: ") && line.contains(name));
    about_type.any(|line| SIGNS_OF_ABSENCE.iter().any(|sign| line.contains(sign)))
}

fn usual_spelling(name: &str, language: Native) -> String {
    if language.is_cpp() { name.to_owned() } else { format!("struct {name}") }
}

/// How the type `name` is written, if the files define it outside all functions and classes.
fn own_spelling(files: &[Code<'_>], name: &str, language: Native) -> Option<String> {
    // Where this is written, a `typedef` of the same name is only short for it, or another type.
    let has_tag = files.iter().any(|code| code.has(&["struct", name]));
    let spelling_at = |code: &Code<'_>, at: usize| {
        let [before, after] = [code.word(at.wrapping_sub(1)), code.word(at + 1)];
        let is_record =
            matches!(before, "struct" | "class") && matches!(after, "{" | ":" | "final");
        let is_alias = !has_tag
            && ((before == "using" && after == "=")
                || (after == ";" && ends_typedef(code, at + 1)));
        if !is_record && !is_alias {
            return None;
        }
        let mut path = namespaces(code, at)?;
        path.push(name);
        Some(if is_record && !language.is_cpp() {
            usual_spelling(name, language)
        } else {
            path.join("::")
        })
    };
    let spellings = files.iter().flat_map(|code| {
        let uses = (0..code.tokens.len()).filter(|&at| code.word(at) == name);
        uses.filter_map(|at| spelling_at(code, at))
    });
    // One in a namespace counts only if there is no other.
    spellings.min_by_key(String::len)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::cpp::grammar::GRAMMAR;

    #[test]
    fn only_a_definition_outside_functions_and_classes_is_the_files_own() {
        for (text, language, wanted) in [
            ("struct Node { int val; };", Native::C, Some("struct Node")),
            ("typedef struct Node { int val; } Node;", Native::C, Some("struct Node")),
            ("typedef struct n { struct n* next; } Node;", Native::C, Some("Node")),
            ("typedef struct Node Node;", Native::C, None),
            ("typedef struct { int key; } Node; int f(struct Node* n);", Native::C, None),
            ("/* struct Node { int val; }; */ struct Node;", Native::Cpp, None),
            ("class Node final : Base {};", Native::Cpp, Some("Node")),
            ("using Node = Linked<int>;", Native::Cpp, Some("Node")),
            ("namespace a::b { struct Node {}; }", Native::Cpp, Some("a::b::Node")),
            ("using namespace std; class S { struct Node {}; };", Native::Cpp, None),
            ("void f() { struct Node {}; }", Native::Cpp, None),
        ] {
            let found = own_spelling(&[Code::new(text, &GRAMMAR)], "Node", language);
            assert_eq!(found.as_deref(), wanted, "{text}");
        }
    }
}
