//! Reading a formula, which is a small part of Python's expressions.

use tree_sitter::{Node, Parser};

use super::Known;
use super::functions::Function;
use super::operators::{Comparison, Operator};
use crate::diagnostic::suggest;
use crate::diagnostic::text::{grouped, head};
use crate::value::{Fault, Value, leaves};

const MAX_BYTES: usize = 10_000;
const MAX_NESTING: usize = 100;

const WHAT_IT_HAS: &str = "a formula has numbers, text, lists, operators, `a if c else b`, \
                           comprehensions and a few functions";

pub enum Expression<'k> {
    Constant(Value),
    Known(&'k Value),
    /// The variable of a `for` clause, by how many others have begun since.
    Variable(usize),
    List(Vec<Self>),
    Comprehension(Box<Self>, Vec<Clause<'k>>),
    Not(Box<Self>),
    And(Box<[Self; 2]>),
    Or(Box<[Self; 2]>),
    Operation(Operator, Box<[Self; 2]>),
    /// Each comparison stands between two neighbouring operands, as in `0 <= i < n`.
    Comparisons(Vec<Comparison>, Vec<Self>),
    /// The value if the condition holds, the condition, and the other value.
    Conditional(Box<[Self; 3]>),
    /// A list or a text, and an index.
    Item(Box<[Self; 2]>),
    /// A list or a text, a start and an end.
    Slice(Box<[Self; 3]>),
    Call(Function, Vec<Self>),
}

pub enum Clause<'k> {
    For(Expression<'k>),
    If(Expression<'k>),
}

pub fn parse<'k>(text: &str, known: &[Known<'k>]) -> Result<Expression<'k>, Fault> {
    if text.len() > MAX_BYTES {
        let message = format!("the formula is over the limit of {} bytes", grouped(MAX_BYTES));
        return Err(Fault::new(message, "write a long value as itself"));
    }
    // Within parentheses, an expression may span lines.
    let source = format!("({text}\n)");
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_python::LANGUAGE.into()).expect("the grammar is linked in");
    let tree = parser.parse(&source, None).expect("the parser has a language");
    let root = tree.root_node();
    let statement = match operands(root)[..] {
        [statement] if !root.has_error() => operands(statement),
        _ => Vec::new(),
    };
    let [expression] = statement[..] else {
        let help = "write one Python expression, and close its brackets and quotes";
        return Err(Fault::new("the formula cannot be read", help));
    };
    Reader { source: &source, known, variables: Vec::new(), depth: 0 }.expression(expression)
}

/// The children of `node` that are neither punctuation nor comments.
fn operands(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

fn is_xor(node: Node<'_>) -> bool {
    node.child_by_field_name("operator").is_some_and(|operator| operator.kind() == "^")
}

struct Reader<'s, 'k> {
    source: &'s str,
    known: &'s [Known<'k>],
    /// The variables of the `for` clauses that have begun, the outermost first.
    variables: Vec<&'s str>,
    depth: usize,
}

impl<'s, 'k> Reader<'s, 'k> {
    fn text(&self, node: Node<'_>) -> &'s str {
        &self.source[node.byte_range()]
    }

    fn unsupported(&self, node: Node<'_>) -> Fault {
        let code = head(self.text(node), 40);
        Fault::new(format!("a formula cannot have `{code}`"), WHAT_IT_HAS)
    }

    fn expression(&mut self, node: Node<'_>) -> Result<Expression<'k>, Fault> {
        if self.depth + self.variables.len() > MAX_NESTING {
            let message = format!("the formula nests deeper than the limit of {MAX_NESTING}");
            return Err(Fault::new(message, "write it with fewer brackets and operators"));
        }
        self.depth += 1;
        let expression = self.by_kind(node);
        self.depth -= 1;
        expression
    }

    fn each(&mut self, nodes: &[Node<'_>]) -> Result<Vec<Expression<'k>>, Fault> {
        nodes.iter().map(|&node| self.expression(node)).collect()
    }

    /// The operands of `node`, of which there must be `N`.
    fn exactly<const N: usize>(&mut self, node: Node<'_>) -> Result<[Expression<'k>; N], Fault> {
        self.each(&operands(node))?.try_into().map_err(|_| self.unsupported(node))
    }

    fn by_kind(&mut self, node: Node<'_>) -> Result<Expression<'k>, Fault> {
        let operator = node.child_by_field_name("operator").map_or("", |it| self.text(it));
        Ok(match (node.kind(), operator) {
            ("integer" | "float" | "string" | "true" | "false" | "none", _) => {
                Expression::Constant(self.constant(node)?)
            }
            ("identifier", _) => self.name(self.text(node))?,
            ("parenthesized_expression", _) => {
                let [inner] = self.exactly(node)?;
                inner
            }
            ("list", _) => Expression::List(self.each(&operands(node))?),
            ("list_comprehension" | "generator_expression", _) => self.comprehension(node)?,
            ("not_operator", _) => {
                let [operand] = self.exactly(node)?;
                Expression::Not(Box::new(operand))
            }
            ("unary_operator", "-") => {
                let [operand] = self.exactly(node)?;
                let zero = Expression::Constant(Value::Int(0));
                Expression::Operation(Operator::Subtract, Box::new([zero, operand]))
            }
            ("boolean_operator", "and") => Expression::And(Box::new(self.exactly(node)?)),
            ("boolean_operator", "or") => Expression::Or(Box::new(self.exactly(node)?)),
            // The grammar lets `^` bind more tightly than `&`, and Python does not.
            ("binary_operator", "&") if operands(node).into_iter().any(is_xor) => {
                let message = "the formula mixes `^` and `&`";
                return Err(Fault::new(message, "put parentheses around one of the two"));
            }
            ("binary_operator", _) => {
                let operator = Operator::named(operator).ok_or_else(|| self.unsupported(node))?;
                Expression::Operation(operator, Box::new(self.exactly(node)?))
            }
            ("comparison_operator", _) => self.comparisons(node)?,
            ("conditional_expression", _) => Expression::Conditional(Box::new(self.exactly(node)?)),
            ("subscript", _) => self.subscript(node)?,
            ("call", _) => self.call(node)?,
            _ => return Err(self.unsupported(node)),
        })
    }

    fn constant(&self, node: Node<'_>) -> Result<Value, Fault> {
        let text = self.text(node);
        let digits = text.replace('_', "");
        let constant = match node.kind() {
            "integer" => whole_number(&digits).map(Value::Int),
            "float" => digits.parse().ok().filter(|x: &f64| x.is_finite()).map(Value::Double),
            "string" => plain_text(text).map(Value::text),
            "true" => Some(Value::Bool(true)),
            "false" => Some(Value::Bool(false)),
            _ => Some(Value::Null),
        };
        constant.ok_or_else(|| {
            let help = "numbers have 64 bits, and text is ASCII with no backslash or prefix";
            self.unsupported(node).with_help(help.to_owned())
        })
    }

    fn name(&self, name: &str) -> Result<Expression<'k>, Fault> {
        if let Some(distance) = self.variables.iter().rev().position(|&it| it == name) {
            return Ok(Expression::Variable(distance));
        }
        let Some(&(_, value)) = self.known.iter().find(|(known, _)| *known == name) else {
            let help = "it knows the variables of its own `for` clauses, and the parameters that \
                        come earlier in the signature";
            return Err(Fault::new(format!("the formula does not know `{name}`"), help));
        };
        let is_foreign = |cell: &Value| matches!(cell, Value::Char(c) if !c.is_ascii());
        if leaves(value).iter().any(is_foreign) {
            let message = format!("`{name}` is not ASCII, as all text in a formula must be");
            return Err(Fault::new(message, "write the value itself"));
        }
        Ok(Expression::Known(value))
    }

    fn comprehension(&mut self, node: Node<'_>) -> Result<Expression<'k>, Fault> {
        let outer_variables = self.variables.len();
        let parts = operands(node);
        let mut clauses = Vec::new();
        for &clause in &parts[1..] {
            match (clause.kind(), &operands(clause)[..]) {
                ("for_in_clause", &[variable, items]) if variable.kind() == "identifier" => {
                    clauses.push(Clause::For(self.expression(items)?));
                    self.variables.push(self.text(variable));
                }
                ("if_clause", &[condition]) => {
                    clauses.push(Clause::If(self.expression(condition)?))
                }
                _ => return Err(self.unsupported(clause)),
            }
        }
        let item = self.expression(parts[0])?;
        self.variables.truncate(outer_variables);
        Ok(Expression::Comprehension(Box::new(item), clauses))
    }

    fn comparisons(&mut self, node: Node<'_>) -> Result<Expression<'k>, Fault> {
        let comparisons: Option<Vec<Comparison>> = node
            .children_by_field_name("operators", &mut node.walk())
            .map(|sign| Comparison::named(self.text(sign)))
            .collect();
        let comparisons = comparisons.ok_or_else(|| self.unsupported(node))?;
        Ok(Expression::Comparisons(comparisons, self.each(&operands(node))?))
    }

    fn subscript(&mut self, node: Node<'_>) -> Result<Expression<'k>, Fault> {
        let (whole, slice) = match operands(node)[..] {
            [whole, slice] if slice.kind() == "slice" => (whole, slice),
            _ => return Ok(Expression::Item(Box::new(self.exactly(node)?))),
        };
        let mut ends = [0, i64::MAX].map(|end| Expression::Constant(Value::Int(end)));
        let mut colons = 0;
        for part in slice.children(&mut slice.walk()).filter(|part| !part.is_extra()) {
            if part.kind() == ":" {
                colons += 1;
            } else if let Some(end) = ends.get_mut(colons) {
                *end = self.expression(part)?;
            } else {
                return Err(self.unsupported(node));
            }
        }
        let [start, end] = ends;
        Ok(Expression::Slice(Box::new([self.expression(whole)?, start, end])))
    }

    fn call(&mut self, node: Node<'_>) -> Result<Expression<'k>, Fault> {
        let [callee, list] = operands(node)[..] else { return Err(self.unsupported(node)) };
        let mut arguments =
            if list.kind() == "argument_list" { operands(list) } else { vec![list] };
        let function = match (callee.kind(), &operands(callee)[..]) {
            ("identifier", _) => Function::named(self.text(callee)).ok_or_else(|| {
                let name = self.text(callee);
                let help = suggest(name, Function::NAMED.iter().map(|(name, _)| *name));
                Fault::new(format!("a formula has no function `{name}`"), help)
            })?,
            ("attribute", &[separator, method]) if self.text(method) == "join" => {
                arguments.insert(0, separator);
                Function::Join
            }
            _ => return Err(self.unsupported(callee)),
        };
        Ok(Expression::Call(function, self.each(&arguments)?))
    }
}

fn whole_number(digits: &str) -> Option<i64> {
    match digits.split_at_checked(2) {
        Some(("0x", rest)) => i64::from_str_radix(rest, 16).ok(),
        Some(("0b", rest)) => i64::from_str_radix(rest, 2).ok(),
        _ => digits.parse().ok(),
    }
}

/// What stands between a pair of quotes, if it is ASCII and needs no decoding.
fn plain_text(quoted: &str) -> Option<&str> {
    let quote = quoted.chars().next().filter(|quote| ['\'', '"'].contains(quote))?;
    let text = quoted.strip_prefix(quote)?.strip_suffix(quote)?;
    (text.is_ascii() && !text.contains(['\\', quote])).then_some(text)
}
