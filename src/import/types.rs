//! The types of a problem's function: from its solutions, or else from its manifest and its values.

use super::call::CallExpression;
use super::checkout::Found;
use super::manifest::Manifest;
use crate::diagnostic::{Diagnostic, Result};
use crate::language::Source;
use crate::problem::File;
use crate::value::signature::declared::DeclaredFunction;
use crate::value::signature::same_name;
use crate::value::{NodeType, Type, Value, leaves, typed};

/// The solutions whose languages tell an int from a long, and a char from a string.
const TYPED_SOLUTIONS: [&str; 4] = ["sol.java", "sol.rs", "sol.cpp", "sol.go"];

/// On LeetCode, these change their first argument and return nothing. openleetcode can only judge
/// what is returned, so its solutions need not show that.
const IN_PLACE: [&str; 16] = [
    "duplicate-zeros",
    "flatten-binary-tree-to-linked-list",
    "game-of-life",
    "merge-sorted-array",
    "move-zeroes",
    "next-permutation",
    "recover-binary-search-tree",
    "reorder-list",
    "reverse-string",
    "rotate-array",
    "rotate-image",
    "set-matrix-zeroes",
    "sort-colors",
    "sudoku-solver",
    "surrounded-regions",
    "wiggle-sort-ii",
];

/// The answer to these is a length together with the start of a changed array. The length alone
/// would let wrong solutions pass.
const TWO_PART_ANSWERS: [&str; 4] = [
    "remove-duplicates-from-sorted-array",
    "remove-duplicates-from-sorted-array-ii",
    "remove-element",
    "string-compression",
];

/// What is known of the types before any value is seen.
pub struct Types {
    pub params: Vec<ParamType>,
    pub returns: Option<Type>,
}

pub struct ParamType {
    pub name: String,
    ty: Option<Type>,
    /// Only the manifest gives the type, and its values may show that it has drifted.
    is_doubtful: bool,
}

impl Types {
    pub fn of(
        found: &Found,
        manifest: &Manifest,
        call: &CallExpression,
        reference: &Source,
    ) -> Result<Self> {
        if TWO_PART_ANSWERS.contains(&found.slug.as_str()) {
            let reason = "its answer is both a length and a changed array, and a case has only one";
            return Err(Diagnostic::new(reason));
        }
        let declared = typed_declaration(found, call)?;
        let mut params = Vec::new();
        for (at, argument) in call.arguments.iter().enumerate() {
            let certain = argument.ty.clone().or_else(|| declared.as_ref()?.params[at].ty.clone());
            params.push(ParamType {
                name: argument.name.clone(),
                is_doubtful: certain.is_none(),
                ty: certain.or_else(|| manifest.type_of(&argument.name)),
            });
        }
        let mut returns = declared.and_then(|declared| declared.returns).or(call.returns.clone());
        // A function that is given nodes of a tree answers with one of them.
        let mut types = params.iter().filter_map(|param| param.ty.as_ref());
        let node_of_tree = types.find(|ty| matches!(ty.node(), Some(NodeType::InTree { .. })));
        if node_of_tree.is_some() && returns.as_ref().is_some_and(Type::is_tree) {
            returns = node_of_tree.cloned();
        }
        let in_python = declaration(reference, call).and_then(Result::ok);
        let is_void_in_python = in_python.is_some_and(|found| found.returns == Some(Type::Void));
        if IN_PLACE.contains(&found.slug.as_str()) || is_void_in_python && returns.is_none() {
            returns = Some(Type::Void);
        }
        Ok(Self { params, returns })
    }
}

impl ParamType {
    pub fn holds_text(&self) -> bool {
        self.ty.as_ref().is_some_and(Type::holds_text)
    }

    pub fn is_nodes(&self) -> bool {
        matches!(self.ty, Some(Type::Node(NodeType::List | NodeType::Tree)))
    }

    /// The type, now that the `values` of all the cases are known.
    pub fn settled(&self, values: &[&Value]) -> Type {
        match &self.ty {
            Some(ty) if !self.is_doubtful => ty.clone(),
            Some(ty) => mended(ty, values),
            None => type_of(values),
        }
    }
}

/// The function as the first typed solution declares it.
fn typed_declaration(found: &Found, call: &CallExpression) -> Result<Option<DeclaredFunction>> {
    let mut refusal = None;
    for name in TYPED_SOLUTIONS {
        let file = File::Disk(found.manifest.with_file_name(name));
        let Ok(source) = Source::read(&file, None) else { continue };
        match declaration(&source, call) {
            Some(Ok(declared)) => return Ok(Some(declared)),
            Some(Err(error)) => refusal = refusal.or(Some(error.context(name))),
            None => {}
        }
    }
    refusal.map_or(Ok(None), Err)
}

/// The function of `call`, if `source` has it. It is an error if the judge cannot call it.
fn declaration(source: &Source, call: &CallExpression) -> Option<Result<DeclaredFunction>> {
    let declared = source.declared().into_iter().find(|declared| {
        same_name(&declared.entry.name, &call.function)
            && declared.entry.params.len() == call.arguments.len()
    })?;
    Some(match declared.unsupported {
        Some(reason) => Err(Diagnostic::new(reason)),
        None => Ok(declared.entry),
    })
}

/// The type that `values` have, as far as they show it.
pub fn type_of(values: &[&Value]) -> Type {
    mended(&plain_type_of(values), values)
}

fn plain_type_of(values: &[&Value]) -> Type {
    let any = |is_so: fn(&Value) -> bool| values.iter().any(|value| is_so(value));
    if any(Value::is_list) {
        let items: Vec<&Value> = values.iter().flat_map(|value| value.items()).collect();
        plain_type_of(&items).array()
    } else if any(|value| value.as_text().is_some()) {
        Type::String
    } else if any(|value| matches!(value, Value::Double(_))) {
        Type::Double
    } else if any(|value| matches!(value, Value::Bool(_))) {
        Type::Bool
    } else {
        Type::Int
    }
}

/// `ty`, but with longs if an int is too small, and with chars if it is a board of single ones.
fn mended(ty: &Type, values: &[&Value]) -> Type {
    let cells = || values.iter().flat_map(|value| leaves(value));
    let is_long = |cell: &Value| cell.as_int().is_some_and(|whole| i32::try_from(whole).is_err());
    let board = Type::Char.array().array();
    let is_board = |value: &&Value| typed::conform(value, &board).is_ok();
    if *ty.leaf() == Type::Int && cells().any(|cell| is_long(&cell)) {
        ty.with_longs()
    } else if *ty == Type::String.array().array() && values.iter().all(is_board) {
        board
    } else {
        ty.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_show_their_type() {
        for (values, ty) in [
            ("[[], [1, 2]]", "int[]"),
            ("[1, 5000000000]", "long"),
            ("[[1, 0.5]]", "double[]"),
            (r#"[[["a", "b"]], []]"#, "char[][]"),
            (r#"[[["a", "bc"]]]"#, "string[][]"),
            ("[true, null]", "bool"),
        ] {
            let values = Value::from_json(values.as_bytes()).unwrap();
            assert_eq!(type_of(&Vec::from_iter(values.items())).to_string(), ty);
        }
    }
}
