//! The few lines between a Go solution and the driver. The solution's package gains one name.

use super::starter;
use crate::language::spelling::driver_name;
use crate::language::syntax::{Code, Declaration, Home};
use crate::value::signature::same_name;
use crate::value::{Function, Interface};

/// A file that gives a program with switches the names that its edits use.
pub const SWITCHES: &str = "package solution
import gridjudge_driver \"gridjudge/driver\"
var gridjudge_settings = &gridjudge_driver.Settings
var gridjudge_step = gridjudge_driver.Step
";

/// What LeetCode calls the function that makes a class's object.
const CONSTRUCTOR: &str = "Constructor";

pub struct Glue {
    /// A file for the solution's package, which hands out its functions.
    pub exports: String,
    pub main: String,
}

/// How a file declares the functions of an interface.
pub struct Chosen<'a> {
    /// The function or the constructor. Only a codec may have none.
    pub entry: Option<Declaration<'a>>,
    pub methods: Vec<Declaration<'a>>,
}

/// The declaration of each of the interface's functions, or the name of one that the file lacks.
pub fn choose<'a>(code: &Code<'a>, interface: &Interface) -> Result<Chosen<'a>, String> {
    let finder = Finder { code, interface, declarations: code.declarations() };
    let entry = interface.entry();
    if !interface.is_class() {
        let found = finder.best(entry, &entry.name, &|found| entry.answers_to(found.name));
        return Ok(Chosen { entry: Some(found.ok_or(&entry.name)?), methods: Vec::new() });
    }
    if interface.is_codec() {
        return finder.codec();
    }
    let constructor = finder.constructor().ok_or(CONSTRUCTOR)?;
    let methods = finder.methods(Some(returned(code, &constructor)))?;
    Ok(Chosen { entry: Some(constructor), methods })
}

struct Finder<'f, 'a> {
    code: &'f Code<'a>,
    interface: &'f Interface,
    declarations: Vec<Declaration<'a>>,
}

impl<'a> Finder<'_, 'a> {
    /// The likeliest wanted declaration to be `function`, which a starter calls `usual_name`.
    /// A helper's name often differs from that only in its case, as `search` does from `Search`.
    fn best(
        &self,
        function: &Function,
        usual_name: &str,
        is_wanted: &dyn Fn(&Declaration<'_>) -> bool,
    ) -> Option<Declaration<'a>> {
        // Of equals, the first wins.
        let wanted = self.declarations.iter().rev().filter(|found| is_wanted(found));
        let best = wanted.max_by_key(|found| {
            let is_plain = receiver(self.code, found).is_none();
            let home = if is_plain { Home::Usual } else { Home::Elsewhere };
            let is_variadic = found
                .params
                .last()
                .is_some_and(|last| self.code.slice(last.clone()).contains("..."));
            let required = found.params.len() - usize::from(is_variadic);
            found.rank(usual_name, required == function.params.len(), home)
        });
        best.cloned()
    }

    /// One whose type has none of the methods makes a helper, unless there is no other.
    fn constructor(&self) -> Option<Declaration<'a>> {
        let entry = self.interface.entry();
        let is_named = |found: &Declaration<'_>| is_constructor(found, &entry.name);
        let makes_class = |found: &Declaration<'_>| {
            let made = Some(returned(self.code, found));
            self.interface.methods().iter().any(|method| self.method(method, made).is_ok())
        };
        self.best(entry, CONSTRUCTOR, &|found| is_named(found) && makes_class(found))
            .or_else(|| self.best(entry, CONSTRUCTOR, &is_named))
    }

    /// The interface's methods as those of `class`, or else as plain functions.
    fn methods(&self, class: Option<&str>) -> Result<Vec<Declaration<'a>>, String> {
        self.interface.methods().iter().map(|method| self.method(method, class)).collect()
    }

    fn method(&self, method: &Function, class: Option<&str>) -> Result<Declaration<'a>, String> {
        let code = self.code;
        let is_own = |found: &Declaration<'_>| {
            method.answers_to(found.name) && receiver(code, found) == class
        };
        let is_promoted = |found: &Declaration<'_>| {
            let types = class.zip(receiver(code, found));
            method.answers_to(found.name)
                && types.is_some_and(|(outer, inner)| may_embed(code, outer, inner))
        };
        let name = starter::method_name(self.interface, method);
        let own = self.best(method, &name, &is_own);
        own.or_else(|| self.best(method, &name, &is_promoted)).ok_or(name)
    }

    /// A codec's methods may belong to any type, or to none.
    fn codec(&self) -> Result<Chosen<'a>, String> {
        let entry = self.interface.entry();
        let own = Some(entry.name.as_str());
        let others = self.declarations.iter().filter_map(|found| receiver(self.code, found));
        let mut classes = [own].into_iter().chain(others.map(Some)).chain([None]);
        let class = classes.find(|&class| self.methods(class).is_ok()).unwrap_or(own);
        let makes_it = |found: &Declaration<'_>| {
            let made = returned(self.code, found);
            class == Some(made) && is_constructor(found, made)
        };
        Ok(Chosen {
            entry: self.best(entry, CONSTRUCTOR, &makes_it),
            methods: self.methods(class)?,
        })
    }
}

fn is_constructor(found: &Declaration<'_>, class: &str) -> bool {
    found.name == CONSTRUCTOR || same_name(found.name, &format!("New{class}"))
}

/// Whether the struct `outer` has a field that is only the type `inner`, whose methods it then has.
fn may_embed(code: &Code<'_>, outer: &str, inner: &str) -> bool {
    let opens_it =
        |&at: &usize| [at - 2, at - 1, at].map(|at| code.word(at)) == [outer, "struct", "{"];
    let Some(open) = (2..code.tokens.len()).find(opens_it) else { return false };
    let Some(close) = code.tokens.get(code.partner(open)) else { return false };
    let mut fields = code.text[code.tokens[open].end()..close.start].split(['\n', ';']);
    fields.any(|field| {
        field.split_whitespace().next().is_some_and(|first| first.trim_start_matches('*') == inner)
    })
}

/// The last word of a function's return type, which may stand in parentheses.
fn returned<'a>(code: &Code<'a>, found: &Declaration<'_>) -> &'a str {
    let last = code.word(found.trailer.end - 1);
    if last == ")" { code.word(found.trailer.end - 2) } else { last }
}

/// The glue for a file, or the name of a function that it lacks.
pub fn write(code: &Code<'_>, interface: &Interface) -> Result<Glue, String> {
    let Chosen { entry, methods } = choose(code, interface)?;
    // A method that is promoted from an embedded type is called on the class all the same.
    let class = entry.as_ref().filter(|_| interface.is_class()).map(|found| returned(code, found));
    let chosen = [entry].into_iter().chain(methods.into_iter().map(Some));
    let mut values = Vec::new();
    let mut functions = Vec::new();
    for (function, found) in interface.functions().zip(chosen) {
        let owner = found.as_ref().and_then(|found| receiver(code, found));
        let owner = owner.map(|own| class.unwrap_or(own));
        let name = found.map_or("nil", |found| found.name);
        values.push(owner.map_or(name.to_owned(), |owner| format!("(*{owner}).{name}")));
        functions.push(describe(function, interface, owner.is_some()));
    }
    let in_place = interface.in_place().map_or("-1".to_owned(), |at| at.to_string());
    Ok(Glue {
        exports: format!(
            "package solution\nvar Gridjudge_code = []interface{{}}{{{}}}\n",
            values.join(", ")
        ),
        main: format!(
            "package main\nimport (\"gridjudge/driver\"; \"solution\")\nfunc main() {{ \
             driver.Serve(driver.Problem{{Functions: []driver.Function{{{}}}, IsClass: {}, \
             InPlace: {in_place}, ReturnsCopy: {}}}, solution.Gridjudge_code) }}\n",
            functions.join(", "),
            interface.is_class(),
            interface.entry().returns_copy,
        ),
    })
}

/// The type that a method belongs to.
pub fn receiver<'a>(code: &Code<'a>, found: &Declaration<'_>) -> Option<&'a str> {
    (code.word(found.at - 1) == ")").then(|| code.word(found.at - 2))
}

fn describe(function: &Function, interface: &Interface, is_method: bool) -> String {
    let is_encoder = interface.encoder() == Some(function);
    let returns = if is_encoder { "encoded".to_owned() } else { driver_name(&function.returns) };
    let params: Vec<_> =
        function.params.iter().map(|param| format!("\"{}\"", driver_name(&param.ty))).collect();
    format!(
        "{{Name: \"{}\", Params: []string{{{}}}, Returns: \"{returns}\", Shown: \"{function}\", \
         IsMethod: {is_method}}}",
        function.name,
        params.join(", "),
    )
}
