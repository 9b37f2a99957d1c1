//! The lines between a C solution and the driver.
//!
//! An array is passed in the parts that types.rs describes. A returned array's sizes come back
//! through pointers after the other parameters.

use std::fmt::Write;
use std::ops::Range;

use super::starter;
use super::types::{self, c_type};
use crate::language::job::Job;
use crate::language::syntax::{Code, Declaration};
use crate::language::{BuildError, export};
use crate::value::signature::same_name;
use crate::value::{Function, Interface, Type};

/// In the glue a pointer of the wrong type is no warning: it means that the signature is off.
const OPENING: &str = r#"#include <gridjudge/values.h>
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"
void gridjudge_handle(void) {
"#;

/// Signs that a file treats a board's rows as strings. Only then do they end with a NUL, which
/// would hide a read just past the row.
const STRING_USES: &[&str] = &["strlen", "strcpy", "strdup", "strcmp", "strchr", "puts", "%s"];

pub fn arity(function: &Function) -> usize {
    function.params.iter().map(|param| 1 + param.ty.rank()).sum::<usize>() + function.returns.rank()
}

pub fn write(code: &Code<'_>, job: &Job<'_>) -> Result<String, BuildError> {
    let file = File::new(code, job, Naming::Hidden);
    let body = match job.interface {
        Interface::Function { function, in_place } => file.function(function, *in_place)?,
        Interface::Class { constructor, methods, .. } => file.class(constructor, methods)?,
    };
    Ok(format!("{OPENING}{body}}}\n"))
}

/// What variables are called: so that they meet no name of the file's, or as a person would.
#[derive(Clone, Copy)]
pub enum Naming {
    Hidden,
    Plain,
}

/// The variables that hold one value.
#[derive(Clone)]
pub struct Parts<'a> {
    name: String,
    naming: Naming,
    pub ty: &'a Type,
}

impl<'a> Parts<'a> {
    pub fn part(&self, at: usize) -> String {
        match self.naming {
            Naming::Hidden => format!("gridjudge_value_{}_{at}", self.name),
            Naming::Plain => starter::argument_part(&self.name, at),
        }
    }

    fn declare(&self) -> String {
        let declare = |at| format!("{} {} = 0;\n", c_type(self.ty, at), self.part(at));
        (0..=self.ty.rank()).map(declare).collect()
    }

    /// A call of `gridjudge_read` or `gridjudge_write`.
    fn transfer(&self, verb: &str, terminated: bool) -> String {
        let leaf = types::driver_name(self.ty, terminated);
        let rank = self.ty.rank();
        let parts: String = (0..=rank).map(|at| format!("&{}, ", self.part(at))).collect();
        format!("gridjudge_{verb}({leaf}, {rank}, (void *[]){{{parts}}});\n")
    }

    fn write(&self) -> String {
        self.transfer("write", false)
    }
}

/// One call in the glue.
pub struct Call<'a> {
    /// Statements that declare the variables and read the arguments.
    reads: String,
    pub expression: String,
    /// Where the sizes of the result go.
    pub sizes: Parts<'a>,
    /// Where the result goes, unless the solution returns nothing.
    pub result: Option<Parts<'a>>,
}

impl Call<'_> {
    fn statement(&self) -> String {
        let target = self.result.as_ref().map(|result| format!("{} = ", result.part(0)));
        format!("{}{};\n", target.unwrap_or_default(), self.expression)
    }

    fn write(&self) -> String {
        self.result.as_ref().map_or("gridjudge_write_null();\n".to_owned(), Parts::write)
    }
}

pub struct File<'a> {
    code: &'a Code<'a>,
    naming: Naming,
    job: &'a Job<'a>,
    declarations: Vec<Declaration<'a>>,
}

impl<'a> File<'a> {
    pub fn new(code: &'a Code<'a>, job: &'a Job<'a>, naming: Naming) -> Self {
        Self { code, naming, job, declarations: code.declarations() }
    }

    pub fn argument<'f>(&self, function: &'f Function, at: usize) -> Parts<'f> {
        let param = &function.params[at];
        Parts { name: param.name.clone(), naming: self.naming, ty: &param.ty }
    }

    pub fn terminates_rows(&self) -> bool {
        let helpers = self.job.helpers.files.iter().map(|helper| helper.text.as_str());
        let mut texts = helpers.chain([self.code.text]);
        texts.any(|text| STRING_USES.iter().any(|sign| text.contains(sign)))
    }

    /// A class's functions have its name in front of theirs.
    pub fn find(&self, class: &str, names: &[&str]) -> Result<&Declaration<'a>, BuildError> {
        let spelt =
            if class.is_empty() { names[0].to_owned() } else { starter::member(class, names[0]) };
        let fits = |found: &&Declaration<'a>| {
            names.iter().any(|name| same_name(&format!("{class}{name}"), found.name))
        };
        let best = self.declarations.iter().filter(fits).max_by_key(|found| found.name == spelt);
        best.ok_or_else(|| self.job.no_entry(&spelt))
    }

    fn stars(&self, tokens: Range<usize>) -> usize {
        tokens.filter(|&at| matches!(self.code.word(at), "*" | "[")).count()
    }

    /// A cast for a pointer that is declared a little differently, and laid out alike.
    fn cast(&self, tokens: Range<usize>, ty: &Type) -> &'static str {
        let differs =
            ["const", "unsigned"].iter().any(|word| self.code.mentions(tokens.clone(), word));
        let is_pointer = self.stars(tokens) > 0;
        if is_pointer && (differs || types::has_other_spellings(ty)) { "(void *)" } else { "" }
    }

    /// The tokens of a function's return type, with whatever words go before it.
    fn return_type(&self, found: &Declaration<'_>) -> Range<usize> {
        let belongs = |at: &usize| self.code.tokens[*at].is_word() || self.code.word(*at) == "*";
        (0..found.at).rev().take_while(belongs).last().unwrap_or(found.at)..found.at
    }

    /// `object` is the first argument of a method.
    pub fn call<'f>(
        &self,
        function: &'f Function,
        found: &Declaration<'_>,
        object: Option<&str>,
    ) -> Result<Call<'f>, BuildError> {
        let mut passes: Vec<String> = object.iter().map(ToString::to_string).collect();
        let terminated = self.terminates_rows();
        let mut reads = String::new();
        for at in 0..function.params.len() {
            let parts = self.argument(function, at);
            reads += &parts.declare();
            reads += &parts.transfer("read", terminated);
            self.pass(&parts, found, &mut passes);
        }
        let result = Parts {
            name: export::unused(function, "answer"),
            naming: self.naming,
            ty: &function.returns,
        };
        let returns = !result.ty.is_void() && self.code.word(found.at.wrapping_sub(1)) != "void";
        if !result.ty.is_void() {
            reads += &result.declare();
        }
        let mut sizes: Vec<usize> = (1..=result.ty.rank()).collect();
        // The older convention has the column sizes before the number of rows.
        if sizes.len() == 2 && self.stars(parameter(found, passes.len())) == 2 {
            sizes.reverse();
        }
        if returns || found.params.len() > passes.len() {
            passes.extend(sizes.iter().map(|&size| format!("&{}", result.part(size))));
        }
        if found.params.len() != passes.len() {
            return Err(self.misfit(function, found, object.is_some()));
        }
        let cast = if returns { self.cast(self.return_type(found), result.ty) } else { "" };
        let expression = format!("{cast}{}({})", found.name, passes.join(", "));
        Ok(Call { reads, expression, sizes: result.clone(), result: returns.then_some(result) })
    }

    /// Adds the parts of one argument to `passes`, each in the form that `found` declares.
    fn pass(&self, parts: &Parts<'_>, found: &Declaration<'_>, passes: &mut Vec<String>) {
        let cast = self.cast(parameter(found, passes.len()), parts.ty);
        passes.push(format!("{cast}{}", parts.part(0)));
        for size in 1..=parts.ty.rank() {
            let name = parts.part(size);
            // The older convention has one width for all rows.
            let is_width = size == 2 && self.stars(parameter(found, passes.len())) == 0;
            passes.push(if is_width { format!("{} ? *{name} : 0", parts.part(1)) } else { name });
        }
    }

    /// Spells out the parameters that a function should have.
    fn misfit(&self, function: &Function, found: &Declaration<'_>, is_method: bool) -> BuildError {
        let class = is_method.then_some(self.job.interface.entry().name.as_str());
        BuildError::Rejected(format!(
            "{}\nIn C that is {}({})",
            self.job.misfit(function),
            found.name,
            starter::params(class, function)
        ))
    }

    fn function(&self, function: &Function, in_place: Option<usize>) -> Result<String, BuildError> {
        let found = self.find("", &names(function))?;
        let call = self.call(function, found, None)?;
        let argument = |at: usize| self.argument(function, at);
        let mut body = format!("gridjudge_open();\n{}gridjudge_start();\n", call.reads);
        let Some(at) = in_place else {
            let _ = write!(body, "{}gridjudge_stop();\n{}", call.statement(), call.write());
            if call.result.is_none()
                && let Some(at) = function.first_array()
            {
                let _ = write!(body, "gridjudge_write_aside();\n{}", argument(at).write());
            }
            return Ok(body);
        };
        let changed = argument(at);
        if self.stars(self.return_type(found)) != types::pointer_depth(changed.ty) {
            let _ = write!(body, "{};\ngridjudge_stop();\n{}", call.expression, changed.write());
            return Ok(body);
        }
        // What it returned has no sizes of its own, and is read with the argument's.
        let _ = write!(
            body,
            "void *gridjudge_new = (void *){};\ngridjudge_stop();\n{write}\
            if (gridjudge_new) {{\n{} = gridjudge_new;\ngridjudge_write_aside();\n{write}}}\n",
            call.expression,
            changed.part(0),
            write = changed.write(),
        );
        Ok(body)
    }

    fn class(&self, constructor: &Function, methods: &[Function]) -> Result<String, BuildError> {
        let class = constructor.name.as_str();
        let create = self.call(constructor, self.find(class, &["create"])?, None)?;
        let mut body = format!(
            "gridjudge_open_calls();\n{}gridjudge_start();\nvoid *gridjudge_object = {};\n\
            gridjudge_write_open();\ngridjudge_write_null();\nwhile (gridjudge_next_call()) {{\n",
            create.reads, create.expression
        );
        for method in methods {
            let found = self.find(class, &names(method))?;
            let call = self.call(method, found, Some("gridjudge_object"))?;
            let name = &method.name;
            let action = call.statement() + &call.write();
            let _ = write!(body, "if (gridjudge_call_is({name:?})) {{\n{}{action}}}\n", call.reads);
        }
        body += "}\n";
        if let Ok(free) = self.find(class, &["free"]) {
            let _ = writeln!(body, "{}(gridjudge_object);", free.name);
        }
        Ok(body + "gridjudge_stop();\ngridjudge_write_close();\n")
    }
}

/// The tokens of a function's parameter; none if it has too few.
fn parameter(found: &Declaration<'_>, at: usize) -> Range<usize> {
    found.params.get(at).cloned().unwrap_or_default()
}

pub fn names(function: &Function) -> Vec<&str> {
    function.names().collect()
}
