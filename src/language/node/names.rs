//! A signature's names, as JavaScript can have them.

use crate::language::spelling::avoiding;

const RESERVED: &str = "arguments await break case catch class const continue debugger default \
    delete do else enum eval export extends false finally for function if implements import in \
    instanceof interface let new null package private protected public return static super switch \
    this throw true try typeof var void while with yield";

pub fn name(name: &str) -> String {
    avoiding(name, RESERVED)
}
