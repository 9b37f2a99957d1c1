//! The few lines between a Rust solution and the driver, fitted to how the file declares things.
//!
//! The build script shares this file, so that an embedded program is the very one that rustc would
//! be given at run time.

use std::fmt::Write;

use super::grammar::GRAMMAR;
use crate::language::syntax::{Code, Declaration};
use crate::value::signature::{Function, Interface};

/// As on LeetCode: optimised, with arithmetic that wraps.
pub const FLAGS: [&str; 2] = ["-Copt-level=2", "--cap-lints=allow"];
pub const EDITION: &str = "2021";

/// The user's module and its glue, as file names and texts. The glue is a child of that module, and
/// so reaches private items; nothing goes before the user's text, so line numbers stay.
pub fn module(source: &str, glue: &str) -> [(String, String); 2] {
    let source =
        format!("{source}\nuse super::*; #[path = \"gridjudge_glue.rs\"] pub mod __glue;\n");
    [
        ("gridjudge_solution.rs".to_owned(), source),
        ("gridjudge_glue.rs".to_owned(), glue.to_owned()),
    ]
}

/// The glue for `source`, or the name of a function that it lacks.
pub fn write(source: &str, interface: &Interface) -> Result<String, String> {
    let file = File::new(source);
    let body = match interface {
        Interface::Function { function, in_place } => file.function(function, *in_place)?,
        Interface::Class { constructor, methods, .. } => file.class(constructor, methods)?,
    };
    Ok(format!(
        "use super::*;\npub fn serve() {{\n    crate::__driver::serve(|__case| {{\n{body}    }})\n\
         }}\n"
    ))
}

/// All that the glue takes from `interface`. One source has the same glue wherever this is the same.
pub fn interface_key(interface: &Interface) -> String {
    let mut key = format!("class: {}, in place: {:?}", interface.is_class(), interface.in_place());
    for function in interface.functions() {
        let spelt = function.name_in("rust");
        let _ = write!(key, ", {} as {spelt}/{}", function.name, function.params.len());
    }
    key
}

pub struct File<'a> {
    pub code: Code<'a>,
    declarations: Vec<Declaration<'a>>,
}

/// The statements that read a call's arguments, and the expressions that pass them.
struct Arguments {
    reads: String,
    passes: Vec<String>,
}

impl<'a> File<'a> {
    pub fn new(source: &'a str) -> Self {
        let code = Code::new(source, &GRAMMAR);
        Self { declarations: code.declarations(), code }
    }

    /// The type whose `impl` holds a declaration: empty at the top level, `None` anywhere else.
    fn owner(&self, found: &Declaration<'_>) -> Option<&'a str> {
        let Some(open) = self.code.enclosing(found.at) else { return Some("") };
        self.code.mentions(self.code.header(open), "impl").then(|| self.code.word(open - 1))
    }

    pub fn find(&self, function: &Function, owner: &str) -> Option<&Declaration<'a>> {
        let fits = |found: &&Declaration<'a>| {
            function.answers_to(found.name) && self.owner(found) == Some(owner)
        };
        self.declarations
            .iter()
            .filter(fits)
            .max_by_key(|found| found.params.len() == function.params.len())
    }

    /// The owned form of the type that the solution declares, and how it is borrowed.
    pub fn parameter(&self, found: &Declaration<'_>, at: usize) -> (String, &'static str) {
        let tokens = found.params.get(at).cloned().unwrap_or_default();
        let mut start = tokens
            .clone()
            .find(|&at| self.code.word(at) == ":")
            .map_or(tokens.end, |colon| colon + 1);
        let mut borrow = "";
        while matches!(self.code.word(start), "&" | "'" | "mut") && start < tokens.end {
            borrow = if self.code.word(start) == "mut" { "&mut " } else { "&" };
            start += if self.code.word(start) == "'" { 2 } else { 1 };
        }
        let ty = match self.code.slice(start..tokens.end) {
            "" => "_".to_owned(),
            "str" => "::std::string::String".to_owned(),
            slice if slice.starts_with('[') && self.code.word(tokens.end - 3) != ";" => {
                format!("::std::vec::Vec<{}>", &slice[1..slice.len() - 1])
            }
            owned => owned.to_owned(),
        };
        (ty, borrow)
    }

    fn arguments(&self, function: &Function, found: &Declaration<'_>, prefix: &str) -> Arguments {
        let mut arguments = Arguments { reads: String::new(), passes: Vec::new() };
        for at in 0..function.params.len() {
            let (ty, borrow) = self.parameter(found, at);
            let _ = writeln!(
                arguments.reads,
                "        let mut {prefix}{at}: {ty} = __case.argument();"
            );
            arguments.passes.push(format!("{borrow}{prefix}{at}"));
        }
        arguments
    }

    /// The declaration of a function, and what goes before its name to call it.
    pub fn callee(&self, function: &Function) -> Result<(&'static str, &Declaration<'a>), String> {
        let (owner, found) = ["Solution", ""]
            .into_iter()
            .find_map(|owner| Some((owner, self.find(function, owner)?)))
            .ok_or_else(|| snake_case(&function.name))?;
        let constructor = Function::new("new", Vec::new(), function.returns.clone());
        let callee = match (owner, found.has_receiver) {
            ("", _) => "super::",
            (_, false) => "Solution::",
            _ if self.find(&constructor, owner).is_some_and(|new| new.params.is_empty()) => {
                "Solution::new()."
            }
            _ => "(Solution {}).",
        };
        Ok((callee, found))
    }

    fn function(&self, function: &Function, in_place: Option<usize>) -> Result<String, String> {
        let (callee, found) = self.callee(function)?;
        let Arguments { reads, mut passes } = self.arguments(function, found, "__");
        let changed = passes.iter().position(|pass| pass.starts_with("&mut"));
        // The second value of a reply is the aside of the worker protocol.
        let reply = match (in_place, changed) {
            (Some(at), _) => {
                if !passes[at].starts_with('&') {
                    passes[at].push_str(".clone()");
                }
                format!("__case.reply(&__{at}, &__result)")
            }
            (None, Some(at)) if found.trailer.is_empty() => {
                format!("__case.reply(&__result, &__{at})")
            }
            (None, _) => "__case.reply(&__result, &())".to_owned(),
        };
        let call = format!("{callee}{}({})", found.name, passes.join(", "));
        Ok(format!(
            "        __case.open();\n{reads}        __case.start();\n        \
             let __result = {call};\n        {reply};\n"
        ))
    }

    /// All arguments are read before the first call, so that reading them is not timed.
    fn class(&self, constructor: &Function, methods: &[Function]) -> Result<String, String> {
        let class = constructor.name.as_str();
        let new = Function { name: "new".to_owned(), ..constructor.clone() };
        let found = self.find(&new, class).ok_or_else(|| format!("{class}::new"))?;
        let made = self.arguments(constructor, found, "__new");
        let mut arms = String::new();
        for method in methods {
            let spelt = method.name_in("rust");
            let found = self
                .find(method, class)
                .ok_or_else(|| format!("{class}::{}", snake_case(spelt)))?;
            let Arguments { reads, passes } = self.arguments(method, found, "__");
            let call =
                format!("crate::__driver::json(&__object.{}({}))", found.name, passes.join(", "));
            let _ = writeln!(
                arms,
                "        {:?} => {{\n{reads}        crate::__driver::call(move |__object: &mut \
                 {class}| {call})\n        }}",
                method.name
            );
        }
        Ok(format!(
            "        let __names = __case.open_calls();
{}        let mut __calls = ::std::vec::Vec::new();
        for __name in &__names[1..] {{ __case.next_call(); __calls.push(match __name.as_str() {{
{arms}        _ => ::std::unreachable!() }}); }}
        __case.start();
        let mut __object = {class}::new({});
        __case.reply_to_calls(&mut __object, __calls);\n",
            made.reads,
            made.passes.join(", "),
        ))
    }
}

pub fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for c in name.chars() {
        if c.is_uppercase() {
            snake.push('_');
        }
        snake.extend(c.to_lowercase());
    }
    snake.trim_start_matches('_').to_owned()
}
