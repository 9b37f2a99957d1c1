//! Types and signatures. The build script shares this folder, so it uses only the standard library.

mod node;
mod types;

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::sync::LazyLock;

pub use node::NodeType;
#[allow(unused_imports, reason = "the build script has no use for plain types")]
pub use types::{PlainType, Type};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Param {
    pub name: String,
    pub ty: Type,
}

impl Param {
    pub fn new(name: &str, ty: Type) -> Self {
        Self { name: name.to_owned(), ty }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Function {
    pub name: String,
    /// What some languages call it instead, by language.
    pub other_names: BTreeMap<String, String>,
    /// By language, the arrays that it declares with its list class. The function's own name
    /// stands for its result.
    pub list_names: BTreeMap<String, Vec<String>>,
    pub params: Vec<Param>,
    pub returns: Type,
    /// The result must be a deep copy: it shares no node with the arguments, and leaves the first
    /// of them as it was.
    pub returns_copy: bool,
}

impl Function {
    pub fn new(name: &str, params: Vec<Param>, returns: Type) -> Self {
        Self {
            name: name.to_owned(),
            other_names: BTreeMap::new(),
            list_names: BTreeMap::new(),
            params,
            returns,
            returns_copy: false,
        }
    }

    /// Reads `name(a: type, …) -> type`; with no arrow, it returns `void`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let malformed = || "a signature reads `name(a: type, b: type) -> type`".to_owned();
        let (name, rest) = text.split_once('(').ok_or_else(malformed)?;
        let (list, rest) = rest.split_once(')').ok_or_else(malformed)?;
        let returns = match rest.trim() {
            "" => Type::Void,
            arrow => Type::parse(arrow.strip_prefix("->").ok_or_else(malformed)?)?,
        };
        let mut params: Vec<Param> = Vec::new();
        for param in list.split(',').filter(|param| !param.trim().is_empty()) {
            let (name, ty) = param.split_once(':').ok_or_else(malformed)?;
            let param = Param::new(identifier(name)?, Type::parse(ty)?);
            if param.ty.is_void() {
                return Err(format!("the parameter `{}` cannot be void", param.name));
            }
            if params.iter().any(|earlier| earlier.name == param.name) {
                return Err(format!("two parameters are named `{}`", param.name));
            }
            params.push(param);
        }
        let function = Self::new(identifier(name)?, params, returns);
        function.check_node_types()?;
        Ok(function)
    }

    /// Checks the node types that speak of another part of the input.
    fn check_node_types(&self) -> Result<(), String> {
        let first_tree = self.params.first().filter(|first| first.ty.is_tree());
        for node in self.types().filter_map(Type::node) {
            if let NodeType::InTree { tree } = node
                && first_tree.is_none_or(|first| first.name != *tree)
            {
                return Err(format!(
                    "for `{node}`, the first parameter must be `{tree}: TreeNode`"
                ));
            }
        }
        if let Some(node @ NodeType::CyclicList { .. }) = self.returns.node() {
            return Err(format!("only a parameter can be a `{node}`"));
        }
        let inputs = self.inputs();
        for (at, input) in inputs.iter().enumerate() {
            if position(&inputs, &input.name) != Some(at) {
                let name = &input.name;
                return Err(format!("`{name}` says where one list's cycle is, and nothing else"));
            }
        }
        Ok(())
    }

    /// The types of its parameters, and then that of its result.
    pub fn types(&self) -> impl Iterator<Item = &Type> {
        self.params.iter().map(|param| &param.ty).chain([&self.returns])
    }

    /// The parts of a case's input: the parameters, and then the position of each list's cycle.
    pub fn inputs(&self) -> Vec<Param> {
        let mut inputs = Vec::new();
        let mut positions = Vec::new();
        for param in &self.params {
            inputs.push(Param::new(&param.name, param.ty.in_cases().clone()));
            if let Some(NodeType::CyclicList { position }) = param.ty.node() {
                positions.push(Param::new(position, Type::Int));
            }
        }
        [inputs, positions].concat()
    }

    /// Whether `name` is one of this function's names, in any language's style.
    pub fn answers_to(&self, name: &str) -> bool {
        self.names().any(|known| same_name(known, name))
    }

    /// Its own name, then the others.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.name).chain(self.other_names.values()).map(String::as_str)
    }

    pub fn name_in(&self, language: &str) -> &str {
        self.other_names.get(language).unwrap_or(&self.name)
    }

    /// Has `language` declare the arrays called `names` with its list class.
    pub fn declare_as_lists(&mut self, language: &str, names: &[String]) {
        self.list_names.insert(language.to_owned(), names.to_vec());
    }

    /// Whether `language` declares the array called `name` with its list class.
    pub fn is_list_in(&self, language: &str, name: &str) -> bool {
        self.list_names.get(language).is_some_and(|names| names.iter().any(|listed| listed == name))
    }

    /// The names of the parameters that are arrays, and its own if it returns one.
    pub fn arrays(&self) -> impl Iterator<Item = &str> {
        let params = self.params.iter().filter(|param| param.ty.rank() > 0);
        let own_name = (self.returns.rank() > 0).then_some(self.name.as_str());
        params.map(|param| param.name.as_str()).chain(own_name)
    }

    /// The position of the first parameter that is an array.
    pub fn first_array(&self) -> Option<usize> {
        self.params.iter().position(|param| param.ty.rank() > 0)
    }

    pub fn position(&self, param: &str) -> Option<usize> {
        position(&self.params, param)
    }
}

impl Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let params: Vec<String> =
            self.params.iter().map(|param| format!("{}: {}", param.name, param.ty)).collect();
        write!(f, "{}({})", self.name, params.join(", "))?;
        if !self.returns.is_void() {
            write!(f, " -> {}", self.returns)?;
        }
        Ok(())
    }
}

/// Whether two names differ only in case and underscores, as `updateBoard` and `update_board` do.
pub fn same_name(first: &str, second: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|&byte| byte != b'_').map(|byte| byte.to_ascii_lowercase())
    }
    letters(first).eq(letters(second))
}

/// Names go into generated code, so nothing but an ASCII identifier gets through.
pub fn identifier(text: &str) -> Result<&str, String> {
    let name = text.trim();
    let valid = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if valid {
        Ok(name)
    } else {
        Err(format!("`{name}` is not a name: use ASCII letters, digits and `_`, a letter first"))
    }
}

/// What a solution must offer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Interface {
    Function {
        function: Function,
        /// The parameter that holds the answer after the call.
        in_place: Option<usize>,
    },
    /// Its input is two lists, the calls and their arguments; its answer is one result per call.
    Class {
        constructor: Function,
        methods: Vec<Function>,
        /// Its two methods turn a value into a string and back. The judge calls each in a process
        /// of its own, so the answer can only come from the string.
        is_codec: bool,
    },
}

impl Interface {
    pub fn function(function: Function) -> Self {
        Self::Function { function, in_place: None }
    }

    /// The function, or the constructor.
    pub fn entry(&self) -> &Function {
        match self {
            Self::Function { function: entry, .. } | Self::Class { constructor: entry, .. } => {
                entry
            }
        }
    }

    pub fn methods(&self) -> &[Function] {
        match self {
            Self::Function { .. } => &[],
            Self::Class { methods, .. } => methods,
        }
    }

    /// The entry, then the methods.
    pub fn functions(&self) -> impl Iterator<Item = &Function> {
        std::iter::once(self.entry()).chain(self.methods())
    }

    /// The parameter that holds the answer after the call, if one does.
    pub fn in_place(&self) -> Option<usize> {
        match self {
            Self::Function { in_place, .. } => *in_place,
            Self::Class { .. } => None,
        }
    }

    /// The name of the parameter that holds the answer after the call, if one does.
    pub fn in_place_name(&self) -> Option<&str> {
        self.in_place().map(|at| self.entry().params[at].name.as_str())
    }

    pub fn is_class(&self) -> bool {
        matches!(self, Self::Class { .. })
    }

    pub fn is_codec(&self) -> bool {
        matches!(self, Self::Class { is_codec: true, .. })
    }

    /// A codec's method that makes the string.
    pub fn encoder(&self) -> Option<&Function> {
        self.methods().first().filter(|_| self.is_codec())
    }

    /// The kinds of node that a solution meets, with one for each name of a class.
    pub fn node_types(&self) -> Vec<&NodeType> {
        let mut found: Vec<&NodeType> = Vec::new();
        for node in self.functions().flat_map(Function::types).filter_map(|ty| ty.leaf().node()) {
            if found.iter().all(|earlier| earlier.class_name() != node.class_name()) {
                found.push(node);
            }
        }
        found
    }

    pub fn functions_mut(&mut self) -> impl Iterator<Item = &mut Function> {
        let (entry, methods) = match self {
            Self::Function { function, .. } => (function, &mut [][..]),
            Self::Class { constructor, methods, .. } => (constructor, &mut methods[..]),
        };
        std::iter::once(entry).chain(methods)
    }

    /// Notes that `language` calls the function `name` `other`. False if there is none such.
    pub fn also_call(&mut self, language: &str, name: &str, other: &str) -> bool {
        let Some(function) = self.functions_mut().find(|known| known.name == name) else {
            return false;
        };
        function.other_names.insert(language.to_owned(), other.to_owned());
        true
    }

    /// The parts of an input, in order. A class's arguments take their common type; where they
    /// have none, rules see each as JSON text.
    pub fn inputs(&self) -> Vec<Param> {
        match self {
            Self::Function { function, .. } => function.inputs(),
            Self::Class { methods, is_codec: true, .. } => methods[0].inputs(),
            Self::Class { .. } => {
                let argument = self.argument_type().unwrap_or(&Type::String).clone();
                let calls = Param::new("calls", Type::String.array());
                vec![calls, Param::new("args", argument.array().array())]
            }
        }
    }

    /// The type of every parameter, if they all have the same one.
    pub fn argument_type(&self) -> Option<&Type> {
        let params = self.functions().flat_map(|function| &function.params);
        let mut types = params.map(|param| &param.ty);
        let first = types.next()?;
        types.all(|ty| ty == first).then_some(first)
    }

    /// A name that two of its functions have.
    pub fn repeated_name(&self) -> Option<&str> {
        let names: Vec<&str> = self.functions().map(|function| &*function.name).collect();
        (1..names.len()).find(|&at| names[..at].contains(&names[at])).map(|at| names[at])
    }

    /// The type of a function's answer. Each call of a class has its own.
    pub fn answer_type(&self) -> Option<&Type> {
        match self {
            Self::Function { function, in_place: Some(at) } => Some(&function.params[*at].ty),
            Self::Function { function, in_place: None } => Some(function.returns.in_cases()),
            Self::Class { methods, is_codec: true, .. } => Some(&methods[1].returns),
            Self::Class { .. } => None,
        }
    }
}

/// The parts of a page's input: what the page is opened with, and what is then done on it.
pub fn page_inputs() -> &'static [Param] {
    static INPUTS: LazyLock<[Param; 2]> = LazyLock::new(|| {
        [Param::new("puzzle", Type::String), Param::new("steps", Type::String.array())]
    });
    &*INPUTS
}

/// The functions `valid`, `generate` and `check` of a problem with these `inputs`. An answer that
/// has no one type comes to `check` as a list of texts.
pub fn rule_interfaces(inputs: Vec<Param>, answer_type: Option<&Type>) -> [Interface; 3] {
    let seed_and_size = vec![Param::new("seed", Type::Int), Param::new("size", Type::Int)];
    let answer = answer_type.cloned().unwrap_or_else(|| Type::String.array());
    let mut checked = inputs.clone();
    checked.push(Param::new("answer", answer));
    [
        Function::new("valid", inputs, Type::Bool),
        Function::new("generate", seed_and_size, Type::String),
        Function::new("check", checked, Type::Bool),
    ]
    .map(Interface::function)
}

/// The place of the parameter called `name` among `params`.
pub fn position(params: &[Param], name: &str) -> Option<usize> {
    params.iter().position(|param| param.name == name)
}
