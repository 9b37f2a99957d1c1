//! How C++ spells each type and its values.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use crate::language::export::listed;
use crate::language::native;
use crate::value::{Type, Value};

pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Int
        | Type::Double
        | Type::Bool
        | Type::Char
        | Type::String
        | Type::Void
        | Type::UInt32
        | Type::Node(_) => ty.to_string(),
        Type::Long => "long long".to_owned(),
        Type::Array(item) => format!("vector<{}>", spell(item)),
    }
}

/// The type of a parameter. Arrays are passed by reference.
pub fn parameter(ty: &Type) -> String {
    if ty.rank() > 0 { spell(ty) + "&" } else { spell(ty) }
}

/// The type as which `read` and `write` in driver.hpp take a value.
pub fn driver_name(ty: &Type) -> String {
    match ty {
        Type::Int => "gridjudge::Int".to_owned(),
        Type::Long => "gridjudge::Long".to_owned(),
        Type::Double => "gridjudge::Double".to_owned(),
        Type::Bool => "gridjudge::Bool".to_owned(),
        Type::Char => "gridjudge::Char".to_owned(),
        Type::String => "gridjudge::String".to_owned(),
        Type::Void | Type::UInt32 | Type::Node(_) => "void".to_owned(),
        Type::Array(item) => format!("gridjudge::Array<{}>", driver_name(item)),
    }
}

pub fn literal(value: &Value, ty: &Type) -> String {
    match ty {
        Type::Int
        | Type::Long
        | Type::Double
        | Type::Bool
        | Type::Char
        | Type::Void
        | Type::UInt32
        | Type::Node(_) => native::scalar(value, ty),
        Type::String => {
            let quoted = native::scalar(value, ty);
            let text = value.bare();
            // Without its length, a string would end at its first NUL.
            if text.contains('\0') {
                format!("std::string({quoted}, {})", text.len())
            } else {
                quoted
            }
        }
        Type::Array(item) => listed("{", value, |each| literal(each, item), "}"),
    }
}

/// The expression that gives the plain value of `expression`, for show.hpp to print.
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
