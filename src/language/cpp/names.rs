//! A signature's names, as C++ can have them.

use crate::language::spelling::avoiding;

const RESERVED: &str = "alignas alignof and and_eq asm auto bitand bitor bool break case catch \
    char class compl concept const consteval constexpr constinit continue decltype default delete \
    do double else enum errno explicit export extern false float for friend goto if inline int \
    linux long mutable namespace new noexcept not not_eq nullptr operator or or_eq private \
    protected public register requires return short signed sizeof static string struct switch \
    template this throw true try typedef typeid typename typeof union unix unsigned using vector \
    virtual void volatile while xor xor_eq";

pub fn name(name: &str) -> String {
    avoiding(name, RESERVED)
}
