//! The file's own small expressions, which are the stuff that new code is made of.

use crate::edit::sorts::{Sort, is_size};
use crate::edit::structure::Structure;
use crate::edit::tree::{NodeId, Tree};
use crate::edit::variables::Variable;
use crate::language::idioms::{Meaning, Role};

/// A longer expression is no term.
const MAX_BYTES: usize = 70;

#[derive(Clone)]
pub struct Term<'s> {
    pub code: &'s str,
    /// Where it first stands.
    pub node: NodeId,
    pub role: Role,
    pub sort: Sort,
    pub is_size: bool,
    /// The variables that must be visible wherever it is used.
    pub variables: Vec<&'s str>,
}

impl Term<'_> {
    pub fn is_visible(&self, visible: &[&Variable<'_>]) -> bool {
        are_visible(&self.variables, visible)
    }

    pub fn is_literal(&self) -> bool {
        self.variables.is_empty()
            && matches!(self.role, Role::Number | Role::Text | Role::Boolean | Role::Unary)
    }

    /// Whether it names one place in which a value is kept.
    pub fn is_place(&self) -> bool {
        !self.variables.is_empty()
            && !self.is_size
            && !self.code.contains("?.")
            && matches!(self.role, Role::Name | Role::Member | Role::Subscript)
    }

    /// Its code as an operand of any operator.
    pub fn operand(&self) -> String {
        in_parentheses_if(is_compound(self.role), self.code)
    }
}

pub fn are_visible(names: &[&str], visible: &[&Variable<'_>]) -> bool {
    names.iter().all(|name| visible.iter().any(|variable| variable.name == *name))
}

/// Whether an expression with this role needs parentheses to be an operand.
pub fn is_compound(role: Role) -> bool {
    matches!(role, Role::Binary | Role::Conditional | Role::Cast)
}

pub fn in_parentheses_if(is_needed: bool, code: &str) -> String {
    if is_needed { format!("({code})") } else { code.to_owned() }
}

/// Each different term of the file, in order.
pub fn all<'s>(file: &Structure<'s>) -> Vec<Term<'s>> {
    let tree = &file.tree;
    let functions = file.function_names();
    let mut terms: Vec<Term<'s>> = Vec::new();
    for node in tree.all() {
        let code = tree.code(node);
        let role = tree.role(node);
        let is_bound = file.variables.is_bound_at(node);
        let is_usable = match role {
            _ if functions.contains(&code) => false,
            _ if is_bound => true,
            Role::Name => file.variables.has(code),
            Role::Parentheses | Role::Collection => false,
            _ => tree.is_operand(node) && code.len() <= MAX_BYTES && is_pure(tree, node),
        };
        let is_docstring = role == Role::Text && tree.core(tree.parent(node)) == node;
        if is_usable
            && !is_docstring
            && !code.contains('\n')
            && terms.iter().all(|term| term.code != code)
        {
            terms.push(Term {
                code,
                node,
                role: if is_bound { Role::Name } else { role },
                sort: file.sort(node),
                is_size: is_size(tree, node),
                variables: if is_bound { vec![code] } else { file.variables_in(node) },
            });
        }
    }
    terms
}

fn is_pure(tree: &Tree<'_>, node: NodeId) -> bool {
    tree.within(node).all(|inner| match tree.role(inner) {
        Role::Call => tree.calls(inner, Meaning::Pure) || tree.calls(inner, Meaning::Size),
        Role::Function | Role::Comprehension | Role::Assignment | Role::Increment | Role::Block => {
            false
        }
        _ => true,
    })
}
