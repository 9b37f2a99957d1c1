//! How C and C++ name types, as far as they are alike.

use crate::language::declared::headings::alias_after;
use crate::language::syntax::Code;
use crate::value::Type;

pub static LEAVES: [(&str, Type); 8] = [
    ("int, int32_t", Type::Int),
    (
        "long, long int, long long, long long int, int64_t, uint64_t, size_t, unsigned long, \
         unsigned long long, unsigned long long int",
        Type::Long,
    ),
    ("uint32_t, unsigned, unsigned int", Type::UInt32),
    ("double, float, long double", Type::Double),
    ("bool, _Bool", Type::Bool),
    ("char", Type::Char),
    ("string, string_view", Type::String),
    ("void", Type::Void),
];

pub const IGNORED: &str =
    "const constexpr static inline extern virtual struct signed register restrict";

/// What `name` stands for after a `typedef`, a `using` or a `#define`.
pub fn alias<'a>(code: &Code<'a>, name: &str) -> Option<&'a str> {
    let ends =
        (0..code.tokens.len()).filter(|&at| code.word(at) == name && code.word(at + 1) == ";");
    let mut typedefs = ends.filter_map(|end| {
        let keyword = code.header(end).rfind(|&at| code.word(at) == "typedef")?;
        Some(code.slice(keyword + 1..end))
    });
    let after_keyword =
        || ["using", "define"].iter().find_map(|word| alias_after(code, word, name));
    typedefs.next().or_else(after_keyword)
}
