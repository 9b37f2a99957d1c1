//! Reading a type by the table of its language.
//!
//! Every type of a signature is one leaf within some lists. So the lists are counted, the words
//! that change nothing are dropped, and what is left must name the leaf.

use super::nodes;
use crate::language::syntax::Code;
use crate::value::Type;

/// Aliases of aliases are followed this far.
const MAX_ALIAS_DEPTH: usize = 4;
/// No signature can name a deeper array.
const MAX_LISTS: usize = 8;
/// These only hold the parts of a type together, in every language.
const PUNCTUATION: &str = "< > ] , ; . | & ? ' \"";

/// How a language writes types. In all but `leaves`, spaces separate the words.
pub struct TypeNames {
    /// The spellings of each type, with commas between them.
    pub leaves: &'static [(&'static str, Type)],
    /// Each of these stands for one level of lists.
    pub lists: &'static str,
    /// Whether the `[` after a word opens the arguments of a generic type.
    pub has_subscripts: bool,
    /// These make no difference to the values.
    pub ignored: &'static str,
    /// These make no difference to a node, but no other leaf may have them.
    pub around_nodes: &'static str,
    /// These could stand for any type.
    pub vague: &'static str,
}

/// What a file says of one type.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Written {
    Untold,
    Known(Type),
    /// No signature has such a type. This is its spelling.
    Foreign(String),
}

impl Written {
    pub fn foreign(spelling: &str) -> Self {
        let unquoted = spelling.replace(['"', '\''], "");
        Self::Foreign(unquoted.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    pub fn known(&self) -> Option<&Type> {
        if let Self::Known(ty) = self { Some(ty) } else { None }
    }
}

/// Reads the types of one file.
pub struct TypeReader<'a> {
    pub code: &'a Code<'a>,
    pub names: &'static TypeNames,
    /// The spelling that a name stands for, if the file makes it an alias.
    pub alias: for<'c> fn(&Code<'c>, &str) -> Option<&'c str>,
}

impl<'a> TypeReader<'a> {
    pub fn read(&self, spelling: &str) -> Written {
        let names = self.names;
        let mut words = self.words(spelling, MAX_ALIAS_DEPTH);
        let rank = words.iter().filter(|word| is_among(word, names.lists)).count();
        words.retain(|word| {
            let is_length = word.starts_with(|c: char| c.is_ascii_digit());
            let tables = [names.lists, names.ignored, PUNCTUATION];
            !is_length && !tables.iter().any(|table| is_among(word, table))
        });
        // A type that may also be null is taken for the type itself.
        if words.len() > 1 {
            words.retain(|word| self.leaf(word) != Some(Type::Void));
        }
        let leaf = self.leaf(&words.join(" ")).or_else(|| self.node(&words));
        match leaf {
            Some(leaf) if rank == 0 || rank <= MAX_LISTS && !leaf.is_void() => {
                Written::Known((0..rank).fold(leaf, |item, _| item.array()))
            }
            None if words.iter().all(|word| self.is_vague(word)) => Written::Untold,
            Some(_) | None => Written::foreign(spelling),
        }
    }

    fn leaf(&self, name: &str) -> Option<Type> {
        let mut leaves = self.names.leaves.iter();
        let found = leaves.find(|(spellings, _)| spellings.split(", ").any(|known| known == name));
        found.map(|(_, ty)| ty.clone())
    }

    fn node(&self, words: &[&str]) -> Option<Type> {
        let mut classes = words.iter().filter(|word| !is_among(word, self.names.around_nodes));
        let class = classes.next().filter(|_| classes.next().is_none())?;
        // A pointer to a pointer is no node.
        if words.windows(2).any(|pair| pair[0] == pair[1]) {
            return None;
        }
        nodes::named(self.code.text, class).map(Type::Node)
    }

    /// A single capital is the parameter of a generic function.
    fn is_vague(&self, word: &str) -> bool {
        is_among(word, self.names.vague) || matches!(word.as_bytes(), [b'A'..=b'Z'])
    }

    /// The words and signs of a spelling, with aliases replaced and with no paths before names.
    fn words<'s>(&self, spelling: &'s str, alias_depth: usize) -> Vec<&'s str>
    where
        'a: 's,
    {
        let pieces = pieces(spelling);
        let piece = |at: usize| pieces.get(at).copied().unwrap_or_default();
        let mut words = Vec::new();
        for (at, &word) in pieces.iter().enumerate() {
            let is_path = word == ":" || piece(at + 1) == ":";
            let is_module = piece(at + 1) == "." && is_name(piece(at + 2));
            let is_subscript = self.names.has_subscripts
                && word == "["
                && is_name(piece(at.wrapping_sub(1)))
                && piece(at + 1) != "]";
            // The items of `pair<int, int>` are those of one list.
            let is_repeat = piece(at.wrapping_sub(1)) == "," && piece(at.wrapping_sub(2)) == word;
            if is_path || is_module || is_subscript || is_repeat {
                continue;
            }
            let may_be_alias = alias_depth > 0
                && is_name(word)
                && self.leaf(word).is_none()
                && !nodes::is_class_name(word);
            match may_be_alias.then(|| (self.alias)(self.code, word)).flatten() {
                Some(meaning) => words.extend(self.words(meaning, alias_depth - 1)),
                None => words.push(word),
            }
        }
        words
    }
}

pub fn is_among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|known| known == word)
}

fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn is_name(piece: &str) -> bool {
    piece.starts_with(is_name_char)
}

/// The words of `text`, and each of its other characters but white space.
pub fn pieces(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let word_length = rest.len() - rest.trim_start_matches(is_name_char).len();
        let (piece, after) = rest.split_at(word_length.max(first.len_utf8()));
        pieces.push(piece);
        rest = after.trim_start();
    }
    pieces
}
