//! The lines between a C++ solution and the driver, fitted to where the file declares things.

use std::cmp::Reverse;
use std::fmt::Write;

use super::types;
use crate::language::declared::headings::can_take;
use crate::language::native::codec_glue;
use crate::language::native::nodes::{Nodes, write_copy};
use crate::language::syntax::{Code, Declaration, Home, is_inside};
use crate::value::{Function, Interface, NodeType, Type};

/// The glue for a file, or the name of a function that it lacks.
pub fn write(code: &Code<'_>, interface: &Interface, nodes: &Nodes) -> Result<String, String> {
    let file = File::new(code, nodes);
    let mut body = match interface {
        Interface::Function { function, in_place } => file.function(function, *in_place)?,
        Interface::Class { constructor, methods, is_codec: true } => {
            file.codec(constructor, methods)?
        }
        Interface::Class { constructor, methods, .. } => file.class(constructor, methods)?,
    };
    if nodes.has_own_new {
        body.insert_str(0, "gridjudge::has_own_new = true;\n");
    }
    let body = nodes.around(body);
    Ok(format!("extern \"C\" void gridjudge_handle() {{\n{body}}}\n"))
}

/// A function of the file, and the namespaces and classes around it, the outermost first.
pub struct Found<'a> {
    pub declaration: &'a Declaration<'a>,
    pub scopes: Vec<&'a str>,
    pub is_member: bool,
}

impl Found<'_> {
    pub fn owner(&self) -> String {
        self.scopes.join("::")
    }

    /// The statement that makes an object if the function needs one, and how it is then called.
    fn callee(&self) -> (String, String) {
        if !self.is_member {
            return (String::new(), format!("({})", self.path()));
        }
        let make = format!("::std::unique_ptr<{0}> gridjudge_object(new {0}());\n", self.owner());
        (make, format!("gridjudge_object->{}", self.declaration.name))
    }

    pub fn path(&self) -> String {
        [&self.scopes[..], &[self.declaration.name]].concat().join("::")
    }
}

pub struct File<'a> {
    code: &'a Code<'a>,
    nodes: &'a Nodes,
    declarations: Vec<Declaration<'a>>,
}

impl<'a> File<'a> {
    pub fn new(code: &'a Code<'a>, nodes: &'a Nodes) -> Self {
        Self { code, nodes, declarations: code.declarations() }
    }

    fn driver_name(&self, ty: &Type) -> String {
        types::driver_name(ty, self.nodes)
    }

    /// `None` for something inside a function.
    fn place(&'a self, declaration: &'a Declaration<'a>) -> Option<Found<'a>> {
        let mut scopes = Vec::new();
        let mut at = declaration.at;
        if is_inside(&self.declarations, at) {
            return None;
        }
        while at >= 2 && self.code.word(at - 1) == "::" {
            at -= 2;
            scopes.insert(0, self.code.word(at));
        }
        let mut is_member = scopes.last().is_some_and(|name| !self.code.has(&["namespace", name]));
        while let Some(open) = self.code.enclosing(at) {
            at = open;
            let is_keyword =
                |&at: &usize| matches!(self.code.word(at), "class" | "struct" | "namespace");
            let Some(keyword) = self.code.header(open).rfind(is_keyword) else { continue };
            is_member |= self.code.word(keyword) != "namespace";
            let names = (keyword + 1..open).map(|at| self.code.word(at));
            let names = names.take_while(|&word| word != ":" && word != "final");
            scopes.splice(..0, names.filter(|&word| word != "::"));
        }
        Some(Found { declaration, scopes, is_member })
    }

    /// Whether a member that is defined in its class is private or protected.
    fn is_private(&self, found: &Found<'a>) -> bool {
        let code = self.code;
        let at = found.declaration.at;
        let Some(open) = code.enclosing(at).filter(|_| found.is_member) else { return false };
        let is_label = |&at: &usize| {
            matches!(code.word(at), "public" | "private" | "protected")
                && code.word(at + 1) == ":"
                && code.enclosing(at) == Some(open)
        };
        match (open..at).rfind(is_label) {
            Some(label) => code.word(label) != "public",
            None => {
                !code.mentions(code.header(open), "struct")
                    && code.mentions(code.header(open), "class")
            }
        }
    }

    /// The likeliest to be `function`, which a starter has in `class`. Of equals, the first wins.
    pub fn find(&'a self, function: &Function, class: &str) -> Result<Found<'a>, String> {
        let named = self.declarations.iter().filter(|found| function.answers_to(found.name));
        let placed = named.rev().filter_map(|found| self.place(found));
        let has_public_namesake = |found: &Found<'a>| {
            placed.clone().any(|other| other.scopes == found.scopes && !self.is_private(&other))
        };
        let is_helper = |found: &Found<'a>| self.is_private(found) && has_public_namesake(found);
        let best = placed.clone().filter(|found| !is_helper(found)).max_by_key(|found| {
            let home = match found.scopes.last() {
                Some(&scope) if scope == class => Home::Usual,
                Some(_) => Home::Elsewhere,
                None => Home::TopLevel,
            };
            let takes_arguments = can_take(self.code, found.declaration, function.params.len());
            let rank = found.declaration.rank(&function.name, takes_arguments, home);
            (rank, Reverse(found.scopes.len()))
        });
        best.ok_or_else(|| function.name.clone())
    }

    /// Whether the compiler can be asked for the function's parameters: it is neither overloaded
    /// nor a template.
    fn has_one_type(&'a self, found: &Found<'a>) -> bool {
        let own = found.declaration;
        let namesakes = self.declarations.iter().filter(|other| other.name == own.name);
        let overloads = namesakes
            .filter_map(|other| self.place(other))
            .filter(|other| other.scopes == found.scopes);
        overloads.count() == 1
            && !self.code.mentions(self.code.header(own.at), "template")
            && !own.params.iter().any(|param| self.code.mentions(param.clone(), "auto"))
    }

    /// The statements that read the arguments, and the list that passes them. An argument has the
    /// type that the solution declares, if that can be told.
    fn arguments(&'a self, function: &Function, found: Option<&Found<'a>>) -> (String, String) {
        let fits = |found: &&Found<'a>| found.declaration.params.len() >= function.params.len();
        let path = found.filter(fits).filter(|found| self.has_one_type(found)).map(Found::path);
        let mut reads = String::new();
        for (at, param) in function.params.iter().enumerate() {
            let wanted = self.driver_name(&param.ty);
            if let Some(NodeType::InTree { .. }) = param.ty.node() {
                let _ =
                    writeln!(reads, "auto {} = {wanted}::read_in({});", argument(at), argument(0));
                continue;
            }
            let declared = path.as_ref().map_or(String::new(), |path| {
                format!(
                    ", gridjudge::Owner<gridjudge::Parameter<{at}, \
                    decltype(gridjudge::parameters(&{path}))>, {wanted}>"
                )
            });
            let _ =
                writeln!(reads, "auto {} = gridjudge::read<{wanted}{declared}>();", argument(at));
        }
        (reads, (0..function.params.len()).map(argument).collect::<Vec<_>>().join(", "))
    }

    fn function(&'a self, function: &Function, in_place: Option<usize>) -> Result<String, String> {
        let found = self.find(function, "Solution")?;
        let (mut reads, passes) = self.arguments(function, Some(&found));
        let (make, callee) = found.callee();
        // The argument that is the answer, that is copied, or that is shown if nothing is returned.
        let watched = in_place.or(function.returns_copy.then_some(0)).or(function.first_array());
        let mut ty = "void".to_owned();
        let mut changed = NOTHING.to_owned();
        if let Some(at) = watched {
            ty = self.driver_name(&function.params[at].ty);
            changed = argument(at);
            if function.params[at].ty.node().is_some() {
                // A solution that takes the pointer by reference may move it.
                let _ = writeln!(reads, "const auto gridjudge_first_node = {changed};");
                "gridjudge_first_node".clone_into(&mut changed);
            }
        }
        let returns = self.driver_name(&function.returns);
        let answer = if in_place.is_some() {
            format!("gridjudge::answer_in_place<{ty}>(gridjudge_result, {changed});\n")
        } else if function.returns_copy {
            let copy =
                format!("gridjudge::answer<{returns}, void>(gridjudge_result, {NOTHING});\n");
            write_copy(&copy, &format!("gridjudge::write<{ty}>({changed});\n"))
        } else {
            format!("gridjudge::answer<{returns}, {ty}>(gridjudge_result, {changed});\n")
        };
        Ok(format!(
            "gridjudge_open();\n{reads}gridjudge_start();\n{make}\
            const auto gridjudge_result = ({callee}({passes}), {NOTHING});\n\
            gridjudge_stop();\n{answer}"
        ))
    }

    /// A codec's methods may be those of any class, or of none.
    fn codec(&'a self, constructor: &Function, methods: &[Function]) -> Result<String, String> {
        codec_glue(methods, |method| {
            let missing = |name| format!("{}::{name}", constructor.name);
            let found = self.find(method, &constructor.name).map_err(missing)?;
            let (reads, passes) = self.arguments(method, Some(&found));
            let (make, callee) = found.callee();
            let returns = self.driver_name(&method.returns);
            Ok([
                reads,
                format!("{make}const auto gridjudge_result = {callee}({passes});\n"),
                format!("gridjudge::write<{returns}>(gridjudge_result);\n"),
            ])
        })
    }

    fn class(&'a self, constructor: &Function, methods: &[Function]) -> Result<String, String> {
        let mut class = constructor.name.clone();
        let mut calls = String::new();
        for method in methods {
            let missing = |name| format!("{}::{name}", constructor.name);
            let found = self.find(method, &constructor.name).map_err(missing)?;
            if found.scopes.last() == Some(&&*constructor.name) {
                class = found.owner();
            }
            let (reads, passes) = self.arguments(method, Some(&found));
            let call = format!("gridjudge_object->{}({passes})", found.declaration.name);
            let action = if method.returns.is_void() {
                format!("{call};\ngridjudge_write_null()")
            } else {
                format!("gridjudge::write<{}>({call})", self.driver_name(&method.returns))
            };
            let _ = write!(
                calls,
                "if (gridjudge_call_is({:?})) {{\n{reads}{action};\n}}\n",
                method.name
            );
        }
        let (reads, passes) = self.arguments(constructor, None);
        Ok(format!(
            "gridjudge_open_calls();\n{reads}gridjudge_start();\n\
            ::std::unique_ptr<{class}> gridjudge_object(new {class}({passes}));\n\
            gridjudge_write_open();\ngridjudge_write_null();\n\
            while (gridjudge_next_call()) {{\n{calls}}}\ngridjudge_stop();\n\
            gridjudge_write_close();\n"
        ))
    }
}

const NOTHING: &str = "gridjudge::Nothing{}";

fn argument(at: usize) -> String {
    format!("gridjudge_argument{at}")
}
