//! The table that a language fills in to have its files read.

use super::Code;

/// All that the syntax layer knows about a language. The kinds and fields of nodes are those in the
/// node-types.json of its tree-sitter grammar.
pub struct Grammar {
    pub language: fn() -> tree_sitter::Language,
    /// Whether `#if` switches lines on and off.
    pub has_preprocessor: bool,

    pub comment_kinds: &'static [&'static str],
    /// Strings, characters and patterns. Each is one token, whatever is inside it.
    pub literal_kinds: &'static [&'static str],
    /// The parts of a string that are code. A string that has one is taken apart for edits.
    pub interpolation_kinds: &'static [&'static str],
    /// Nodes whose text tree-sitter does not parse as code, such as the body of a macro.
    pub macro_kinds: &'static [&'static str],
    /// Nodes with parameters and a `body`.
    pub function_kinds: &'static [&'static str],
    /// Nodes that give a name to a function that is written as a value.
    pub holders: &'static [Holder],
    /// Values that may make a function. The [`Heading`] decides whether one does.
    pub factory_kinds: &'static [&'static str],
    /// Nodes that hold several parameters, such as `rows, columns int`.
    pub parameter_group_kinds: &'static [&'static str],
    /// Nodes that declare parameters after the list of their names: `f(s) char *s; {`.
    pub late_parameter_kinds: &'static [&'static str],

    pub body: Body,
    /// A first parameter with one of these words in it is the object of a method.
    pub receivers: &'static [&'static str],
    /// The word that stands for an empty list of parameters.
    pub no_parameters: Option<&'static str>,
    /// The words that come right before the name of a class.
    pub class_keywords: &'static [&'static str],
    /// Whether a method is a function with the name of its class in front of its own.
    pub prefixes_methods: bool,
    /// The method that makes an object, if that is not named after its class.
    pub constructor: Option<&'static str>,
    pub breakpoint: Option<Breakpoint>,

    /// What starts a comment that runs to the end of its line.
    pub line_comment: &'static str,
    /// The rest of the table is for text that tree-sitter has not parsed.
    pub block_comment: Option<[&'static str; 2]>,
    /// The ways to write a literal. The first that fits is taken.
    pub quotes: &'static [Quote],
    pub heading: Heading,
    /// What may follow the parameters of a function. If this is empty, anything may.
    pub after_parameters: &'static [&'static str],
}

impl Grammar {
    /// What starts a comment that runs to the end of its line.
    pub fn line_comment(&self) -> &'static str {
        self.line_comment
    }
}

/// A kind of node that names a value, and the fields in which it has the two.
pub struct Holder {
    pub kind: &'static str,
    pub name: &'static str,
    pub value: &'static str,
}

/// What shows where the body of a function ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Body {
    Braces,
    Indentation,
}

/// A function that stops in a debugger, and one that can be called in its place and does nothing.
#[derive(Debug, Clone, Copy)]
pub struct Breakpoint {
    pub function: &'static str,
    pub stand_in: &'static str,
}

/// One way to write a literal. In all but `Raw`, a backslash escapes the next character.
pub enum Quote {
    /// Between two of this mark, on one line.
    Line(&'static str),
    /// Between two of this mark, on any number of lines.
    Block(&'static str),
    /// One character between apostrophes. Any other apostrophe is punctuation.
    Character,
    /// Between slashes, in a place where the first cannot be a division.
    Pattern,
    /// Between `opener` and `closer`. The same delimiter stands between the two parts of each.
    Raw { opener: [&'static str; 2], closer: [&'static str; 2], in_delimiter: fn(char) -> bool },
}

/// How the name of a function is told from other words when there is no tree.
pub enum Heading {
    /// It follows this keyword, perhaps with a receiver in parentheses between them.
    AfterKeyword(&'static str),
    /// It stands before parentheses, in a place where a call would not.
    BeforeParameters,
    /// This function takes the position of a word. If that names a function, it returns the
    /// position at which the parameters or the type parameters start.
    Custom(fn(&Code<'_>, usize) -> Option<usize>),
}
