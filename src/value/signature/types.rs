//! The types that a signature can name, and the plain values that they travel as.
//!
//! Only this file and each language's `types.rs` tell one [`Type`] from another, and they do so with
//! matches that name every variant. All other code asks for the [`PlainType`], or uses the methods
//! here. docs/adding-a-type.md has the steps for a new type.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use std::fmt::{self, Display};
use std::sync::LazyLock;

use super::NodeType;

/// The deepest array that a signature may ask for.
const MAX_RANK: usize = 8;

/// A type as a signature declares it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Type {
    Int,
    Long,
    UInt32,
    Double,
    Bool,
    Char,
    String,
    Void,
    Node(NodeType),
    Array(Box<Type>),
}

/// Every type whose name is one word. A signature can name only those that are listed here.
const NAMED: &[Type] = &[
    Type::Int,
    Type::Long,
    Type::UInt32,
    Type::Double,
    Type::Bool,
    Type::Char,
    Type::String,
    Type::Void,
    Type::Node(NodeType::List),
    Type::Node(NodeType::Tree),
    Type::Node(NodeType::Graph),
    Type::Node(NodeType::RandomList),
];

/// What stands for one node of a graph, or of a list with random pointers.
static INTS: LazyLock<Type> = LazyLock::new(|| Type::Int.array());

/// What a value of some type is in case files, in the worker protocol and in reports.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlainType<'t> {
    Int,
    Long,
    UInt32,
    Double,
    Bool,
    Char,
    String,
    Null,
    /// A list whose items have this type.
    List(&'t Type),
    /// Ints level by level, with null for each missing child: `[1, null, 2]`.
    Tree,
    /// The neighbours of the nodes 1, 2 and so on: `[[2], [1]]`.
    Graph,
    /// For each node its value, and the index that its random pointer leads to: `[[7, null], [3, 0]]`.
    RandomList,
}

impl Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int => f.write_str("int"),
            Self::Long => f.write_str("long"),
            Self::UInt32 => f.write_str("uint32"),
            Self::Double => f.write_str("double"),
            Self::Bool => f.write_str("bool"),
            Self::Char => f.write_str("char"),
            Self::String => f.write_str("string"),
            Self::Void => f.write_str("void"),
            Self::Node(node) => node.fmt(f),
            Self::Array(item) => write!(f, "{item}[]"),
        }
    }
}

/// How a type is declared.
impl Type {
    /// This type, with long in the place of int.
    pub fn with_longs(&self) -> Self {
        match self.item() {
            Some(item) => item.with_longs().array(),
            None if *self == Self::Int => Self::Long,
            None => self.clone(),
        }
    }

    pub fn array(self) -> Self {
        Self::Array(Box::new(self))
    }

    /// The type of the items, if this type is declared with `[]`.
    pub fn item(&self) -> Option<&Self> {
        match self {
            Self::Array(item) => Some(item),
            Self::Int
            | Self::Long
            | Self::UInt32
            | Self::Double
            | Self::Bool
            | Self::Char
            | Self::String
            | Self::Void
            | Self::Node(_) => None,
        }
    }

    /// The kind of node, if a value of this type is one. An array of nodes is not.
    pub fn node(&self) -> Option<&NodeType> {
        if let Self::Node(node) = self { Some(node) } else { None }
    }

    /// Whether a solution gets a value of this type as a node, or as an array of nodes.
    pub fn holds_nodes(&self) -> bool {
        self.leaf().node().is_some()
    }

    /// Whether a solution can change a value of this type for its caller to see.
    pub fn can_change_in_place(&self) -> bool {
        self.rank() > 0 || self.holds_nodes() && self.is_list()
    }

    /// The type that a value has in a case, and for a problem's rules. It differs only where this
    /// type speaks of another part of the input.
    pub fn in_cases(&self) -> &Self {
        match self.node() {
            Some(NodeType::CyclicList { .. }) => &Self::Node(NodeType::List),
            Some(NodeType::InTree { .. }) => &Self::Int,
            Some(NodeType::List | NodeType::Tree | NodeType::Graph | NodeType::RandomList)
            | None => self,
        }
    }

    /// What is left with every `[]` taken off.
    pub fn leaf(&self) -> &Self {
        self.item().map_or(self, Self::leaf)
    }

    /// The number of `[]`.
    pub fn rank(&self) -> usize {
        self.item().map_or(0, |item| item.rank() + 1)
    }

    pub(super) fn parse(text: &str) -> Result<Self, String> {
        if let Some(node) = NodeType::parse_phrase(text)? {
            return Ok(Self::Node(node));
        }
        let text: String = text.split_whitespace().collect();
        let name = text.trim_end_matches("[]");
        let rank = (text.len() - name.len()) / "[]".len();
        let Some(leaf) = NAMED.iter().find(|known| known.to_string() == name) else {
            let names: Vec<String> =
                NAMED.iter().filter(|known| !known.is_void()).map(Self::to_string).collect();
            return Err(format!(
                "`{name}` is not a type; the types are {}, and arrays of them such as int[][]",
                names.join(", ")
            ));
        };
        if rank > MAX_RANK {
            return Err(format!("arrays nest at most {MAX_RANK} deep"));
        }
        if rank > 0 && leaf.is_void() {
            return Err("there are no arrays of void".to_owned());
        }
        Ok((0..rank).fold(leaf.clone(), |item, _| item.array()))
    }
}

/// What the values of a type look like. Every method here follows from [`Type::plain`].
impl Type {
    pub fn plain(&self) -> PlainType<'_> {
        match self {
            Self::Int => PlainType::Int,
            Self::Long => PlainType::Long,
            Self::UInt32 => PlainType::UInt32,
            Self::Double => PlainType::Double,
            Self::Bool => PlainType::Bool,
            Self::Char => PlainType::Char,
            Self::String => PlainType::String,
            Self::Void => PlainType::Null,
            Self::Node(NodeType::List | NodeType::CyclicList { .. }) => PlainType::List(&Self::Int),
            Self::Node(NodeType::Tree) => PlainType::Tree,
            Self::Node(NodeType::InTree { .. }) => PlainType::Int,
            Self::Node(NodeType::Graph) => PlainType::Graph,
            Self::Node(NodeType::RandomList) => PlainType::RandomList,
            Self::Array(item) => PlainType::List(item),
        }
    }

    /// The type of the items, if a value is written as a list. The nulls in it have no type.
    pub fn list_item(&self) -> Option<&Self> {
        match self.plain() {
            PlainType::List(item) => Some(item),
            PlainType::Tree => Some(&Self::Int),
            PlainType::Graph | PlainType::RandomList => Some(&INTS),
            PlainType::Int
            | PlainType::Long
            | PlainType::UInt32
            | PlainType::Double
            | PlainType::Bool
            | PlainType::Char
            | PlainType::String
            | PlainType::Null => None,
        }
    }

    /// The type of a list's items, or of a string's characters. A scalar is its own only part.
    pub fn part(&self) -> &Self {
        if self.is_string() { &Self::Char } else { self.list_item().unwrap_or(self) }
    }

    /// What lies within all the lists of a value.
    pub fn plain_leaf(&self) -> PlainType<'_> {
        self.list_item().map_or(self.plain(), Self::plain_leaf)
    }

    /// The type of the smallest parts of a value: its numbers, booleans or characters.
    pub fn cell(&self) -> &Self {
        self.list_item().map_or(self.part(), Self::cell)
    }

    /// How deep the lists of a value nest, with a string counted as a list of characters.
    pub fn depth(&self) -> usize {
        match self.list_item() {
            Some(item) => item.depth() + 1,
            None => usize::from(self.is_string()),
        }
    }

    pub fn is_void(&self) -> bool {
        self.plain() == PlainType::Null
    }

    pub fn is_char(&self) -> bool {
        self.plain() == PlainType::Char
    }

    pub fn is_string(&self) -> bool {
        self.plain() == PlainType::String
    }

    pub fn is_tree(&self) -> bool {
        self.plain() == PlainType::Tree
    }

    pub fn is_list(&self) -> bool {
        self.list_item().is_some()
    }

    /// Whether a value consists of ints, in lists that nest `depth` deep. At 0, it is one int.
    pub fn is_ints(&self, depth: usize) -> bool {
        self.plain_leaf() == PlainType::Int && self.depth() == depth
    }

    pub fn holds_numbers(&self) -> bool {
        self.holds_whole_numbers() || self.holds_doubles()
    }

    pub fn holds_whole_numbers(&self) -> bool {
        matches!(self.plain_leaf(), PlainType::Int | PlainType::Long | PlainType::UInt32)
    }

    pub fn holds_doubles(&self) -> bool {
        self.plain_leaf() == PlainType::Double
    }

    /// Whether a value consists of characters or strings.
    pub fn holds_text(&self) -> bool {
        self.cell().is_char()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_type_reads_back_from_its_name() {
        for named in NAMED.iter().filter(|named| !named.is_void()) {
            for ty in [named.clone(), named.clone().array().array()] {
                assert_eq!(Type::parse(&ty.to_string()), Ok(ty));
            }
        }
    }

    #[test]
    fn a_string_is_one_level_of_characters() {
        let words = Type::String.array();
        assert_eq!(words.rank(), 1);
        assert_eq!(words.depth(), 2);
        assert_eq!(words.plain_leaf(), PlainType::String);
        assert!(words.part().is_string());
        assert!(words.cell().is_char());
    }
}
