//! The few lines between a Go solution and the driver. The solution's package gains one name.

use crate::language::spelling::{capitalised, driver_name};
use crate::language::syntax::{Code, Declaration};
use crate::value::signature::same_name;
use crate::value::{Function, Interface};

/// A file that gives a program with switches the names that its edits use.
pub const SWITCHES: &str = "package solution
import gridjudge_driver \"gridjudge/driver\"
var gridjudge_settings = &gridjudge_driver.Settings
var gridjudge_step = gridjudge_driver.Step
";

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
    let declarations = code.declarations();
    let find = |function: &Function, is_wanted: &dyn Fn(&Declaration<'_>) -> bool| {
        // Of equals, the first wins.
        let best = declarations.iter().rev().filter(|found| is_wanted(found)).max_by_key(|found| {
            let is_plain = receiver(code, found).is_none();
            (is_plain, found.params.len() == function.params.len(), found.name == function.name)
        });
        best.cloned()
    };
    let entry = interface.entry();
    if !interface.is_class() {
        let found = find(entry, &|found| entry.answers_to(found.name)).ok_or(&entry.name)?;
        return Ok(Chosen { entry: Some(found), methods: Vec::new() });
    }
    let methods_of = |class: Option<&str>| -> Result<Vec<Declaration<'a>>, String> {
        let find_method = |method: &Function| {
            let is_wanted = |found: &Declaration<'_>| {
                method.answers_to(found.name) && receiver(code, found) == class
            };
            let is_promoted = |found: &Declaration<'_>| {
                let types = class.zip(receiver(code, found));
                method.answers_to(found.name)
                    && types.is_some_and(|(outer, inner)| may_embed(code, outer, inner))
            };
            let found = find(method, &is_wanted).or_else(|| find(method, &is_promoted));
            found.ok_or_else(|| capitalised(&method.name))
        };
        interface.methods().iter().map(find_method).collect()
    };
    let is_constructor = |found: &Declaration<'_>, class: &str| {
        found.name == "Constructor" || same_name(found.name, &format!("New{class}"))
    };
    if interface.is_codec() {
        // Its methods may belong to any type, or to none.
        let own = Some(entry.name.as_str());
        let others = declarations.iter().filter_map(|found| receiver(code, found)).map(Some);
        let mut classes = [own].into_iter().chain(others).chain([None]);
        let class = classes.find(|&class| methods_of(class).is_ok()).unwrap_or(own);
        let makes_it = |found: &Declaration<'_>| {
            class
                .is_some_and(|class| is_constructor(found, class) && returned(code, found) == class)
        };
        return Ok(Chosen { entry: find(entry, &makes_it), methods: methods_of(class)? });
    }
    let constructor =
        find(entry, &|found| is_constructor(found, &entry.name)).ok_or("Constructor")?;
    let methods = methods_of(Some(returned(code, &constructor)))?;
    Ok(Chosen { entry: Some(constructor), methods })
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
