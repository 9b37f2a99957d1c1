//! What must be known of a type to tell whether a variable of it starts without a value.

use std::collections::HashMap;

use super::Native;
use super::declarators::{declarators, is_word, starts_statement, top_level};
use super::includes::directives;
use crate::language::syntax::Code;

/// The words that the names of numeric types are made of.
const NUMBER_WORDS: &str = "char short int long signed unsigned float double size_t ssize_t \
    ptrdiff_t uint ulong ushort int_fast8_t int_fast16_t int_fast32_t int_fast64_t uint_fast8_t \
    uint_fast16_t uint_fast32_t uint_fast64_t int8_t int16_t int32_t int64_t uint8_t uint16_t \
    uint32_t uint64_t __int128 __int128_t";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Bool,
    Number,
    /// A struct or a `std::array` that has no constructor to run.
    Plain {
        holds_array: bool,
    },
    /// One of the file's own classes, whose constructor may leave a member unset.
    Class {
        has_unset_member: bool,
    },
}

/// The types that a solution and its helper files define.
pub struct Types {
    kinds: HashMap<String, Kind>,
    pub language: Native,
    /// Whether they define `malloc` or `realloc` themselves.
    pub has_own_allocator: bool,
}

impl Types {
    /// The `classes` are defined before the files, and their constructors set every member.
    pub fn of(files: &[Code<'_>], language: Native, classes: &[&str]) -> Self {
        let defines = |code: &Code<'_>, name: &str| {
            code.has(&["define", name]) || code.declarations().iter().any(|own| own.name == name)
        };
        let has_own_allocator =
            files.iter().any(|code| defines(code, "malloc") || defines(code, "realloc"));
        let class = |&name: &&str| (name.to_owned(), Kind::Class { has_unset_member: false });
        let kinds = classes.iter().map(class).collect();
        let mut types = Self { kinds, language, has_own_allocator };
        // The second round knows the types that one file takes from another.
        for code in files.iter().chain(files) {
            for at in 0..code.tokens.len() {
                types.learn(code, at);
            }
        }
        types
    }

    /// Takes note of the type that is defined at `at`, if one is.
    fn learn(&mut self, code: &Code<'_>, at: usize) {
        let mut define = Vec::new();
        match code.word(at) {
            "typedef" => {
                let alias = self.read(code, at + 1).filter(|&(_, name)| code.word(name + 1) == ";");
                define.extend(alias);
            }
            "using" if code.word(at + 2) == "=" => {
                let alias = self.read(code, at + 3).filter(|&(_, end)| code.word(end) == ";");
                define.extend(alias.map(|(kind, _)| (kind, at + 1)));
            }
            "define" if code.word(at.wrapping_sub(1)) == "#" => {
                let ends_line = |end| directives(code).contains(&(at - 1..end));
                let mut ends = (at + 3..).take_while(|&end| is_number_word(code.word(end - 1)));
                if ends.any(ends_line) {
                    define.push((Kind::Number, at + 1));
                }
            }
            keyword @ ("struct" | "class" | "enum") => {
                let open = if code.word(at + 1) == "{" { at + 1 } else { at + 2 };
                if code.word(open) == "{" {
                    let is_enum = keyword == "enum" || code.word(at.wrapping_sub(1)) == "enum";
                    let kind = if is_enum { Kind::Number } else { self.kind_of_record(code, open) };
                    define.push((kind, at + 1));
                    let alias = code.partner(open) + 1;
                    if code.word(at.wrapping_sub(1)) == "typedef" && code.word(alias + 1) == ";" {
                        define.push((kind, alias));
                    }
                }
            }
            _ => {}
        }
        for (kind, name) in define {
            if is_word(code, name) {
                self.kinds.insert(code.word(name).to_owned(), kind);
            }
        }
    }

    /// The kind of the struct or class whose body opens at `open`.
    fn kind_of_record(&self, code: &Code<'_>, open: usize) -> Kind {
        let body = open + 1..code.partner(open);
        let mut is_plain = !["(", "=", "{"].iter().any(|sign| code.mentions(body.clone(), sign));
        let mut has_unset_member = false;
        let mut holds_array = code.mentions(body.clone(), "[");
        for at in top_level(code, body.start).take_while(|&at| at < body.end) {
            if !starts_statement(code, at) || code.word(at + 1) == ":" {
                continue;
            }
            let Some((kind, after)) = self.read(code, at) else {
                is_plain = false;
                continue;
            };
            let members = declarators(code, after);
            let has_constructor = matches!(kind, Kind::Class { .. });
            is_plain &= !has_constructor || members.iter().all(|member| member.is_pointer);
            has_unset_member |= members.iter().any(|member| !member.has_initialiser);
            holds_array |= kind == Kind::Plain { holds_array: true };
        }
        if is_plain || !self.language.is_cpp() {
            Kind::Plain { holds_array }
        } else {
            Kind::Class { has_unset_member }
        }
    }

    /// The kind of the type that is spelt at `at`, and where the spelling ends.
    pub fn read(&self, code: &Code<'_>, at: usize) -> Option<(Kind, usize)> {
        match code.word(at) {
            "bool" | "_Bool" => Some((Kind::Bool, at + 1)),
            "struct" if !self.language.is_cpp() && is_word(code, at + 1) => {
                let kind = self.kinds.get(code.word(at + 1)).copied();
                Some((kind.unwrap_or(Kind::Plain { holds_array: false }), at + 2))
            }
            "struct" | "enum" => self.read(code, at + 1),
            "std" if code.word(at + 1) == "::" => self.read(code, at + 2),
            "array" if self.language.is_cpp() && code.word(at + 1) == "<" => {
                let (item, comma) = self.read(code, at + 2)?;
                if matches!(item, Kind::Class { .. }) || code.word(comma) != "," {
                    return None;
                }
                let close = top_level(code, comma).find(|&close| code.word(close) == ">")?;
                Some((Kind::Plain { holds_array: true }, close + 1))
            }
            word if is_number_word(word) => {
                Some((Kind::Number, (at..).find(|&end| !is_number_word(code.word(end)))?))
            }
            word => Some((*self.kinds.get(word)?, at + 1)),
        }
    }
}

fn is_number_word(word: &str) -> bool {
    NUMBER_WORDS.split_whitespace().any(|known| known == word)
}
