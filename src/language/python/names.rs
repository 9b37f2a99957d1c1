//! A signature's names, as Python can have them.

use crate::language::spelling::avoiding;

const RESERVED: &str = "False None True and as assert async await break class continue def del \
    elif else except finally for from global if import in is lambda nonlocal not or pass raise \
    return self try while with yield";

pub fn name(name: &str) -> String {
    avoiding(name, RESERVED)
}

/// The variable that holds the argument called `param` in an exported program. One called `list`
/// would hide the function that makes rows.
pub fn variable(param: &str) -> String {
    avoiding(&name(param), "list")
}
