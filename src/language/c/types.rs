//! How C spells each type and its values.
//!
//! An array of rank N is passed as N + 1 parts: the data, its length, the lengths of its items, and
//! so on. Any other value is one part.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use crate::language::export::{self, Escape, listed};
use crate::language::native;
use crate::value::{Type, Value};

/// The type of one part of a value, as the glue writes it. A solution may have its own `bool`.
pub fn c_type(ty: &Type, part: usize) -> String {
    if part > 0 {
        return format!("int{}", "*".repeat(part - 1));
    }
    match ty {
        Type::Int | Type::Double | Type::Char | Type::Void | Type::UInt32 | Type::Node(_) => {
            ty.to_string()
        }
        Type::Long => "long long".to_owned(),
        Type::Bool => "_Bool".to_owned(),
        Type::String => "char*".to_owned(),
        Type::Array(item) => c_type(item, 0) + "*",
    }
}

/// The same, as a person would write it.
pub fn spell(ty: &Type, part: usize) -> String {
    c_type(ty, part).replace("_Bool", "bool")
}

/// The number of `*` in the type of a value's data.
pub fn pointer_depth(ty: &Type) -> usize {
    c_type(ty, 0).matches('*').count()
}

/// Whether solutions name this type in ways that C tells apart, such as `long` and `long long`.
pub fn has_other_spellings(ty: &Type) -> bool {
    c_type(ty.leaf(), 0) == "long long"
}

/// The `gridjudge_leaf` of values.h. With `terminated`, rows of characters end with a NUL.
pub fn driver_name(ty: &Type, terminated: bool) -> &'static str {
    match ty {
        Type::Int => "GRIDJUDGE_INT",
        Type::Long => "GRIDJUDGE_LONG",
        Type::Double => "GRIDJUDGE_DOUBLE",
        Type::Bool => "GRIDJUDGE_BOOL",
        Type::Char if terminated => "GRIDJUDGE_TERMINATED_CHAR",
        Type::Char => "GRIDJUDGE_CHAR",
        Type::String => "GRIDJUDGE_STRING",
        // Nothing of this type is ever read or written.
        Type::Void | Type::UInt32 | Type::Node(_) => "",
        Type::Array(item) => driver_name(item, terminated),
    }
}

/// Strings and arrays are compound literals, so that the solution may change them.
pub fn literal(value: &Value, ty: &Type, terminated: bool) -> String {
    match ty {
        Type::Int
        | Type::Long
        | Type::Double
        | Type::Bool
        | Type::Char
        | Type::Void
        | Type::UInt32
        | Type::Node(_) => native::scalar(value, ty),
        Type::String => format!("(char[]){{{}}}", native::scalar(value, ty)),
        // C has no array of no items.
        Type::Array(item) if value.items().is_empty() => format!("({}[1]){{0}}", spell(item, 0)),
        Type::Array(item) => match export::as_row(value, ty) {
            Some(row) => {
                let length = if terminated { String::new() } else { row.len().to_string() };
                format!("(char[{length}]){{{}}}", export::quoted(&row, '"', Escape::Octal))
            }
            None => {
                let open = format!("({}[]){{", spell(item, 0));
                listed(&open, value, |each| literal(each, item, terminated), "}")
            }
        },
    }
}

/// The call that prints `expression`, which is one leaf of a value of type `ty`, and then `end`.
pub fn print_leaf(expression: &str, ty: &Type, end: &str) -> String {
    let printf = |format: &str, argument: &str| format!("printf(\"{format}{end}\", {argument})");
    match ty {
        Type::Int => printf("%d", expression),
        Type::Long => printf("%lld", expression),
        Type::Double => printf("%.15g", expression),
        Type::Bool => printf("%s", &format!("{expression} ? \"true\" : \"false\"")),
        Type::Char => printf("%c", expression),
        Type::String | Type::Void | Type::UInt32 | Type::Node(_) => printf("%s", expression),
        Type::Array(item) => print_leaf(expression, item, end),
    }
}
