//! A signature's names, as C can have them.

use crate::language::spelling::avoiding;

const RESERVED: &str = "asm assert auto bool break case char const continue default do double \
    else enum errno extern false float for goto if inline int linux long obj register restrict \
    return returnColumnSizes returnSize short signed sizeof static struct switch true typedef \
    typeof union unix unsigned void volatile while";

pub fn name(name: &str) -> String {
    avoiding(name, RESERVED)
}
