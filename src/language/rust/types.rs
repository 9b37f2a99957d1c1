//! How Rust spells each type and its values.
//!
//! The build script shares this file, so it may use nothing of the judge but signatures. The glue
//! names no type: driver.rs reads whatever the solution declares through `Decode`, and writes
//! answers through `Encode`.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use crate::value::signature::Type;

pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Int => "i32".to_owned(),
        Type::Long => "i64".to_owned(),
        Type::Double => "f64".to_owned(),
        Type::Bool => "bool".to_owned(),
        Type::Char => "char".to_owned(),
        Type::String => "String".to_owned(),
        Type::Void | Type::UInt32 | Type::Node(_) => "()".to_owned(),
        Type::Array(item) => format!("Vec<{}>", spell(item)),
    }
}

/// A solution may take a char as a string, and a whole number as a double.
pub fn widened<'t>(ty: &'t Type, declared: &str) -> &'t Type {
    match declared {
        "String" => &Type::String,
        "f64" => &Type::Double,
        _ => ty,
    }
}

/// The expression of type `ty` for a value whose `plain` literal is given, such as `vec![1, 2]`.
pub fn literal(plain: String, ty: &Type) -> String {
    match ty {
        Type::String => plain + ".to_string()",
        Type::Int
        | Type::Long
        | Type::Double
        | Type::Bool
        | Type::Char
        | Type::Void
        | Type::UInt32
        | Type::Node(_)
        | Type::Array(_) => plain,
    }
}

/// The expression that gives the plain value of `expression`, for `{:?}` to print.
pub fn printable(expression: &str, ty: &Type) -> String {
    match ty {
        Type::Int
        | Type::Long
        | Type::Double
        | Type::Bool
        | Type::Char
        | Type::String
        | Type::Void
        | Type::UInt32
        | Type::Node(_)
        | Type::Array(_) => expression.to_owned(),
    }
}
