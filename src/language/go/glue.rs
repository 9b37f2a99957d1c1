//! The few lines between a Go solution and the driver. The solution's package gains one name.

use super::types::driver_name;
use crate::language::spelling::capitalised;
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

/// The declaration of each of the interface's functions, or the name of one that the file lacks.
pub fn choose<'a>(code: &Code<'a>, interface: &Interface) -> Result<Vec<Declaration<'a>>, String> {
    let declarations = code.declarations();
    let find = |function: &Function, is_wanted: &dyn Fn(&Declaration<'_>) -> bool| {
        // Of equals, the first wins.
        declarations.iter().rev().filter(|found| is_wanted(found)).max_by_key(|found| {
            let is_plain = receiver(code, found).is_none();
            (is_plain, found.params.len() == function.params.len(), found.name == function.name)
        })
    };
    let entry = interface.entry();
    let mut chosen = Vec::new();
    if interface.is_class() {
        let is_constructor = |found: &Declaration<'_>| {
            found.name == "Constructor" || same_name(found.name, &format!("New{}", entry.name))
        };
        let constructor = find(entry, &is_constructor).ok_or("Constructor")?;
        // The class is the last word of the return type, which may stand in parentheses.
        let class = code.word(constructor.trailer.end - 1);
        let class = if class == ")" { code.word(constructor.trailer.end - 2) } else { class };
        chosen.push(constructor);
        for method in interface.methods() {
            let is_wanted = |found: &Declaration<'_>| {
                method.answers_to(found.name) && receiver(code, found) == Some(class)
            };
            let spelt = || capitalised(&method.name);
            chosen.push(find(method, &is_wanted).ok_or_else(spelt)?);
        }
    } else {
        chosen.push(find(entry, &|found| entry.answers_to(found.name)).ok_or(&entry.name)?);
    }
    Ok(chosen.into_iter().cloned().collect())
}

/// The glue for a file, or the name of a function that it lacks.
pub fn write(code: &Code<'_>, interface: &Interface) -> Result<Glue, String> {
    let mut values = Vec::new();
    let mut functions = Vec::new();
    for (function, found) in interface.functions().zip(&choose(code, interface)?) {
        let owner = receiver(code, found);
        values.push(match owner {
            Some(owner) => format!("(*{owner}).{}", found.name),
            None => found.name.to_owned(),
        });
        functions.push(describe(function, owner.is_some()));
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
             InPlace: {in_place}}}, solution.Gridjudge_code) }}\n",
            functions.join(", "),
            interface.is_class()
        ),
    })
}

/// The type that a method belongs to.
pub fn receiver<'a>(code: &Code<'a>, found: &Declaration<'_>) -> Option<&'a str> {
    (code.word(found.at - 1) == ")").then(|| code.word(found.at - 2))
}

fn describe(function: &Function, is_method: bool) -> String {
    let params: Vec<_> =
        function.params.iter().map(|param| format!("\"{}\"", driver_name(&param.ty))).collect();
    format!(
        "{{Name: \"{}\", Params: []string{{{}}}, Returns: \"{}\", Shown: \"{function}\", \
         IsMethod: {is_method}}}",
        function.name,
        params.join(", "),
        driver_name(&function.returns)
    )
}
