//! How a signature's names are written in a language, and what a starter does until it is solved.

use crate::value::{Function, Param, Type};

/// A starter fails with these words. A placeholder answer could be right by chance.
pub const UNWRITTEN: &str = "\"not written yet\"";

/// `name`, with an underscore after it if it is one of the words in `reserved`. The judge ignores
/// underscores when it looks for a function.
pub fn avoiding(name: &str, reserved: &str) -> String {
    let is_taken = reserved.split_whitespace().any(|word| word == name);
    if is_taken { format!("{name}_") } else { name.to_owned() }
}

pub fn capitalised(name: &str) -> String {
    name[..1].to_uppercase() + &name[1..]
}

/// The name by which the drivers of Go, Java and Node know a type.
#[warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
pub fn driver_name(ty: &Type) -> String {
    match ty {
        Type::Int
        | Type::Long
        | Type::Double
        | Type::Bool
        | Type::Char
        | Type::String
        | Type::Void
        | Type::UInt32 => ty.to_string(),
        Type::Node(node) => node.driver_name().to_owned(),
        Type::Array(item) => format!("{}[]", driver_name(item)),
    }
}

/// The sentence that a starter has where its answer is the argument `name`.
pub fn in_place_note(name: &str) -> String {
    format!("Change {name} in place, and return nothing.")
}

/// A class's methods as `define` writes each, with a blank line before every one.
pub fn each_method(methods: &[Function], define: impl Fn(&Function) -> String) -> String {
    methods.iter().map(|method| "\n".to_owned() + &define(method)).collect()
}

/// A function's parameters as `spell` writes each, after `first` if there is one.
pub fn parameters(
    first: Option<&str>,
    function: &Function,
    spell: impl Fn(&Param) -> String,
) -> String {
    let all = first.map(str::to_owned).into_iter().chain(function.params.iter().map(spell));
    all.collect::<Vec<_>>().join(", ")
}
