//! How a function of a C solution is called, by the glue or by an exported program.
//!
//! An array is passed in the parts that types.rs describes. A returned array's sizes come back
//! through pointers after the other parameters.

use std::ops::Range;

use super::starter;
use super::types::{self, c_type};
use crate::language::job::Job;
use crate::language::syntax::{Code, Declaration, Home};
use crate::language::{BuildError, export};
use crate::value::signature::same_name;
use crate::value::{Function, NodeType, Type};

/// Signs that a file treats a board's rows as strings. Only then do they end with a NUL, which
/// would hide a read just past the row.
const STRING_USES: &[&str] = &["strlen", "strcpy", "strdup", "strcmp", "strchr", "puts", "%s"];

pub fn arity(function: &Function) -> usize {
    function.params.iter().map(|param| 1 + param.ty.rank()).sum::<usize>() + function.returns.rank()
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
    /// Whether it is a codec's string.
    is_encoded: bool,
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
        let leaf = if self.is_encoded {
            "GRIDJUDGE_ENCODED".to_owned()
        } else {
            types::driver_name(self.ty, terminated)
        };
        let rank = self.ty.rank();
        let parts: String = (0..=rank).map(|at| format!("&{}, ", self.part(at))).collect();
        format!("gridjudge_{verb}({leaf}, {rank}, (void *[]){{{parts}}});\n")
    }

    pub fn write(&self) -> String {
        self.transfer("write", false)
    }
}

/// One call in the glue.
pub struct Call<'a> {
    /// Statements that declare the variables and read the arguments.
    pub reads: String,
    pub expression: String,
    /// Where the sizes of the result go.
    pub sizes: Parts<'a>,
    /// Where the result goes, unless the solution returns nothing.
    pub result: Option<Parts<'a>>,
}

impl Call<'_> {
    pub fn statement(&self) -> String {
        let target = self.result.as_ref().map(|result| format!("{} = ", result.part(0)));
        format!("{}{};\n", target.unwrap_or_default(), self.expression)
    }

    pub fn write(&self) -> String {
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
        let is_encoded = self.is_codec_method(function, 1);
        Parts { name: param.name.clone(), naming: self.naming, ty: &param.ty, is_encoded }
    }

    /// Whether `function` is the method at `position` of a codec, whose encoder comes first.
    fn is_codec_method(&self, function: &Function, position: usize) -> bool {
        let interface = self.job.interface;
        interface.is_codec() && interface.methods()[position] == *function
    }

    /// The statement that reads one argument.
    fn read(&self, function: &Function, parts: &Parts<'_>) -> String {
        let Some(NodeType::InTree { .. }) = parts.ty.node() else {
            return parts.transfer("read", self.terminates_rows());
        };
        let [node, root] = [parts.part(0), self.argument(function, 0).part(0)];
        format!("{node} = gridjudge_read_node_in(&gridjudge_node_types[GRIDJUDGE_TREE], {root});\n")
    }

    /// The name in front of a codec's functions. LeetCode's have none, and take no object.
    pub fn codec_class(&self) -> Option<&'a str> {
        let interface = self.job.interface;
        let has_all =
            |class: &str| interface.methods().iter().all(|method| self.find(class, method).is_ok());
        if has_all("") {
            return None;
        }
        let created = self.declarations.iter().filter_map(|own| own.name.strip_suffix("Create"));
        [interface.entry().name.as_str()].into_iter().chain(created).find(|class| has_all(class))
    }

    /// Whether `found` returns a pointer of the kind that a value of type `ty` is passed as.
    pub fn returns_like(&self, found: &Declaration<'_>, ty: &Type) -> bool {
        self.stars(self.return_type(found)) == types::pointer_depth(ty)
    }

    pub fn terminates_rows(&self) -> bool {
        self.job.texts().any(|text| STRING_USES.iter().any(|sign| text.contains(sign)))
    }

    /// A method of `class`, or a plain function if that is empty.
    pub fn find(&self, class: &str, function: &Function) -> Result<&Declaration<'a>, BuildError> {
        let names: Vec<&str> = function.names().collect();
        self.find_named(class, &names, arity(function) + usize::from(!class.is_empty()))
    }

    pub fn find_create(&self, class: &str) -> Result<&Declaration<'a>, BuildError> {
        self.find_named(class, &["create"], arity(self.job.interface.entry()))
    }

    pub fn find_free(&self, class: &str) -> Result<&Declaration<'a>, BuildError> {
        self.find_named(class, &["free"], 1)
    }

    /// A class's functions have its name in front of theirs.
    fn find_named(
        &self,
        class: &str,
        names: &[&str],
        arity: usize,
    ) -> Result<&Declaration<'a>, BuildError> {
        let spelt =
            if class.is_empty() { names[0].to_owned() } else { starter::member(class, names[0]) };
        let fits = |found: &&Declaration<'a>| {
            names.iter().any(|name| same_name(&format!("{class}{name}"), found.name))
        };
        let best = self
            .declarations
            .iter()
            .filter(fits)
            .max_by_key(|found| found.rank(&spelt, found.params.len() == arity, Home::Usual));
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
        let mut reads = String::new();
        for at in 0..function.params.len() {
            let parts = self.argument(function, at);
            reads += &parts.declare();
            reads += &self.read(function, &parts);
            self.pass(&parts, found, &mut passes);
        }
        let result = Parts {
            name: export::unused(function, "answer"),
            naming: self.naming,
            ty: &function.returns,
            is_encoded: self.is_codec_method(function, 0),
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
}

/// The tokens of a function's parameter; none if it has too few.
fn parameter(found: &Declaration<'_>, at: usize) -> Range<usize> {
    found.params.get(at).cloned().unwrap_or_default()
}
