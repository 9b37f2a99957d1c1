//! What a source file says of its own signature. A language without types may say only the names.

use super::Type;

/// One thing that a file offers: a function, or a class with its methods.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Declared {
    /// The function; or the constructor, under the name of its class.
    pub entry: DeclaredFunction,
    pub methods: Vec<DeclaredFunction>,
    /// Why the judge cannot call it, as a clause for an error message: it has a type that no
    /// signature can name, or it needs an API. Its types must then not be taken from examples.
    pub unsupported: Option<String>,
    /// Its language has a type for chars, so what it declares as a string cannot be given a char.
    pub knows_chars: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DeclaredFunction {
    pub name: String,
    /// C's parameters for sizes are not among them.
    pub params: Vec<DeclaredParam>,
    pub returns: Option<Type>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DeclaredParam {
    pub name: String,
    /// Python's `int` and `str` and JavaScript's `number` are given as int and string, although
    /// the examples may show that they are longs, doubles or chars.
    pub ty: Option<Type>,
}
