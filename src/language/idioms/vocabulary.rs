//! The words in which a language says what its nodes and its library's names are.

/// What a node is to the engine.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A function, a method or a closure.
    Function,
    /// A list of statements.
    Block,
    /// A loop that runs while a condition holds.
    Loop,
    /// A loop over a collection or a range.
    ForEach,
    If,
    Else,
    /// A statement with cases, whose body is no plain list of statements.
    Switch,
    /// A statement that brings variables into being for the rest of its block.
    Declaration,
    /// A statement that must stay as it is and where it is, such as an import or a type.
    Definition,
    Return,
    /// `break` or `continue`.
    Jump,
    /// An assignment, with or without an operator.
    Assignment,
    /// `++` or `--`.
    Increment,
    Binary,
    Unary,
    Conditional,
    Parentheses,
    Cast,
    Call,
    /// The arguments of a call, or the items of a tuple.
    Arguments,
    Subscript,
    Member,
    /// A range or a slice, whose parts are numbers.
    Range,
    /// The size of a new array, in its brackets.
    Size,
    /// A function's name with its parameters, where the grammar sets those apart.
    Signature,
    /// The body or the arguments of a macro, which the grammar does not take apart.
    Macro,
    /// A list in braces that is no expression of its own.
    Initialiser,
    /// An expression that makes a collection.
    Collection,
    /// The same, with variables of its own.
    Comprehension,
    /// Any other expression.
    Expression,
    /// A condition that also binds names, or one arm of a match.
    Binder,
    /// A type. Nothing in it is a value.
    Type,
    Name,
    /// The name of a field or a method.
    Field,
    Number,
    /// A string or a character.
    Text,
    Boolean,
    /// A keyword or punctuation.
    Token,
    Other,
}

/// What a well-known name stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// The object whose method is running.
    Receiver,
    /// A function or a member that gives the size of a collection.
    Size,
    /// A function that gives the least or the greatest of its arguments.
    MinOrMax,
    /// A function whose result is a number.
    GivesNumber,
    /// A function whose arguments are numbers.
    TakesNumbers,
    /// The first word in the name of a method that numbers have.
    NumberMethod,
    /// A function that makes a number of another type of its argument.
    Conversion,
    Power,
    /// A function or a method that changes nothing, so that a call of it may be repeated.
    Pure,
    /// A method that looks up a key in a table.
    Lookup,
    /// A function or a method that sets all of a collection anew.
    Reset,
    Swap,
}

/// The names that mean the same in any language, since people give them to their own code too.
pub(super) const USUAL_NAMES: &[(Meaning, &str)] = &[
    (Meaning::Receiver, "self this"),
    (Meaning::Size, "len length size"),
    (Meaning::MinOrMax, "max min"),
    (Meaning::GivesNumber, "abs max min"),
    (Meaning::TakesNumbers, "abs floor max min range sum"),
    (Meaning::NumberMethod, "abs max min pow"),
    (Meaning::Power, "pow"),
    (Meaning::Pure, "abs contains count empty equals get has isEmpty is_empty max min"),
    (Meaning::Lookup, "get"),
    (Meaning::Reset, "clear fill reset"),
    (Meaning::Swap, "swap"),
];
