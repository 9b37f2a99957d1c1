//! Reading the Python expression with which a manifest calls a solution.

use crate::diagnostic::text::{head, single_line};
use crate::diagnostic::{Diagnostic, Result};
use crate::value::signature::identifier;
use crate::value::{NodeType, Type};

const RECEIVER: &str = "Solution().";

/// openleetcode's functions that write nodes as a list, and those that read them from one.
const WRITERS: [(&str, NodeType); 2] =
    [("tree_node_to_array(", NodeType::Tree), ("list_node_to_array(", NodeType::List)];
const READERS: [(&str, NodeType); 2] =
    [("to_tree_node(", NodeType::Tree), ("to_list_node(", NodeType::List)];

#[derive(Debug)]
pub struct CallExpression {
    pub function: String,
    pub arguments: Vec<Argument>,
    /// The type of the result, if the call shows that it holds nodes.
    pub returns: Option<Type>,
}

#[derive(Debug)]
pub struct Argument {
    pub name: String,
    /// Its type, if the call shows that it holds nodes.
    pub ty: Option<Type>,
}

impl CallExpression {
    /// Refuses a call that does more than convert nodes, since its cases are then not those of the
    /// solution's own function.
    pub fn parse(text: &str) -> Result<Self> {
        Self::read(text.trim()).ok_or_else(|| {
            let shown = head(&single_line(text), 100);
            Diagnostic::new(format!("its call does more than call a solution: {shown}"))
        })
    }

    fn read(text: &str) -> Option<Self> {
        let (inner, returns) = unwrap_nodes(text, &WRITERS);
        let (function, rest) = inner.strip_prefix(RECEIVER)?.split_once('(')?;
        let mut arguments: Vec<Argument> = Vec::new();
        for written in rest.strip_suffix(')')?.split(',') {
            let argument = Argument::read(written.trim(), arguments.first())?;
            arguments.push(argument);
        }
        Some(Self { function: identifier(function).ok()?.to_owned(), arguments, returns })
    }
}

impl Argument {
    fn read(text: &str, first: Option<&Self>) -> Option<Self> {
        let (placeholder, ty) = match within(text, "TreeNode(", ")") {
            Some(value) => {
                (value, Some(Type::Node(NodeType::InTree { tree: first?.name.clone() })))
            }
            None => unwrap_nodes(text, &READERS),
        };
        let name = identifier(within(placeholder, "{", "}")?).ok()?;
        Some(Self { name: name.to_owned(), ty })
    }
}

/// Takes off `convert(…)` or `[convert(x) for x in …]`, and gives the type that this shows.
fn unwrap_nodes<'t>(text: &'t str, converters: &[(&str, NodeType)]) -> (&'t str, Option<Type>) {
    for (converter, node) in converters {
        let ty = Type::Node(node.clone());
        if let Some(inner) = within(text, converter, ")") {
            return (inner, Some(ty));
        }
        let each = within(text, "[", "]").and_then(|each| each.strip_prefix(converter));
        if let Some((variable, rest)) = each.and_then(|each| each.split_once(')'))
            && let Some(inner) = rest.strip_prefix(&format!(" for {variable} in "))
        {
            return (inner, Some(ty.array()));
        }
    }
    (text, None)
}

fn within<'t>(text: &'t str, start: &str, end: &str) -> Option<&'t str> {
    Some(text.strip_prefix(start)?.strip_suffix(end)?.trim())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spelt(text: &str) -> String {
        let call = CallExpression::parse(text).unwrap();
        let spell = |ty: &Option<Type>| ty.as_ref().map_or("?".to_owned(), Type::to_string);
        let arguments =
            call.arguments.iter().map(|one| format!("{}: {}", one.name, spell(&one.ty)));
        format!(
            "{}({}) {}",
            call.function,
            Vec::from_iter(arguments).join(", "),
            spell(&call.returns)
        )
    }

    #[test]
    fn conversions_of_nodes_show_types() {
        assert_eq!(spelt("Solution().pay({b}, {a})"), "pay(b: ?, a: ?) ?");
        assert_eq!(
            spelt("tree_node_to_array(Solution().near({root}, TreeNode({p})))"),
            "near(root: ?, p: TreeNode in root) TreeNode"
        );
        assert_eq!(
            spelt("[list_node_to_array(x) for x in Solution().cut(to_list_node({head}))]"),
            "cut(head: ListNode) ListNode[]"
        );
    }

    #[test]
    fn any_other_work_in_a_call_is_refused() {
        for call in [
            "sorted(Solution().pay({a}))",
            "Solution().pay({a})[0]",
            "Solution().pay({a}) or len({a})",
            "Solution().pay({a}, 3)",
            "run({a})",
        ] {
            assert!(CallExpression::parse(call).is_err(), "{call}");
        }
    }
}
