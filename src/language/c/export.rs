//! A C solution as a program of its own.

use std::fmt::Write;

use super::calls::{Call, File, Naming, Parts};
use super::types::{self, literal, spell};
use crate::language::export::{self, Argument, Sample, Standalone, Step, fresh, indented};
use crate::language::job::Job;
use crate::language::native::export::NodeFunctions;
use crate::language::native::nodes::Nodes;
use crate::language::native::{ExportPlan, files};
use crate::language::syntax::Code;
use crate::language::{BuildError, native};
use crate::value::{Type, Value};

/// What the C library declares, and solutions use for their own variables.
const TAKEN: [&str; 7] = ["index", "j0", "j1", "jn", "y0", "y1", "yn"];

/// A compiler that brings its own C library would not look where the system's uthash is.
pub const FIND_UTHASH: &str = "-idirafter/usr/include";

pub fn write(
    job: &Job<'_>,
    sample: &Sample<'_>,
    plan: &ExportPlan<'_>,
    nodes: &Nodes,
) -> Result<Standalone, BuildError> {
    let code = job.source.parse();
    let main =
        Main { file: File::new(&code, job, Naming::Plain), nodes: NodeFunctions::new(job, nodes) };
    let body = if job.interface.is_codec() {
        main.codec(sample, [&fresh(&code, "encoder"), &fresh(&code, "decoder")])?
    } else if job.interface.is_class() {
        main.class(sample, &fresh(&code, "object"))?
    } else {
        main.function(&sample.steps[0], job.interface.in_place())?
    };
    // A file that defines `bool` itself must not meet the library's before that.
    let has_own_bool = code.has(&["bool", ";"]);
    let late = if has_own_bool { "#include <stdbool.h>\n\n" } else { "" };
    let own = export::without_main(&code) + &plan.includes;
    let text = format!(
        "{}\n{}{own}\n\n{late}{}int main(void) {{\n{}}}\n",
        prelude(&code, has_own_bool, needs_uthash(job)),
        nodes.definitions(),
        main.nodes.text,
        indented(&types::with_own_names(&body, nodes))
    );
    let mut flags = "-std=gnu11 -fgnu89-inline".to_owned();
    if needs_uthash(job) {
        flags = format!("{flags} {FIND_UTHASH}");
    }
    Ok(native::standalone(job, sample, "main.c", &flags, text, &plan.separate))
}

/// Writes the statements of `main`.
struct Main<'a> {
    file: File<'a>,
    nodes: NodeFunctions,
}

impl Main<'_> {
    fn function(&self, step: &Step<'_>, in_place: Option<usize>) -> Result<String, BuildError> {
        let call = self.file.call(step.function, self.file.find("", step.function)?, None)?;
        let statements = match in_place {
            Some(at) => {
                let changed = self.file.argument(step.function, at);
                format!("{};\n{}", call.expression, self.print(&changed, step))
            }
            None => self.call_and_print(&call, step),
        };
        Ok(self.variables(step) + &statements)
    }

    fn class(&self, sample: &Sample<'_>, object: &str) -> Result<String, BuildError> {
        let constructor = &sample.steps[0];
        let class = constructor.function.name.as_str();
        let create = self.file.call(constructor.function, self.file.find_create(class)?, None)?;
        let mut body = self.variables(constructor);
        let _ = writeln!(body, "void* {object} = {};", create.expression);
        for step in &sample.steps[1..] {
            let found = self.file.find(class, step.function)?;
            let call = self.file.call(step.function, found, Some(object))?;
            let block = self.variables(step) + &self.call_and_print(&call, step);
            let _ = writeln!(body, "{{\n{}}}", indented(&block));
        }
        if let Ok(free) = self.file.find_free(class) {
            let _ = writeln!(body, "{}({object});", free.name);
        }
        Ok(body)
    }

    /// One object encodes, and another decodes. LeetCode's form has no objects.
    fn codec<'s>(&self, sample: &Sample<'s>, objects: [&str; 2]) -> Result<String, BuildError> {
        let [constructor, encode, decode] = [0, 1, 2].map(|at| &sample.steps[at]);
        let class = self.file.codec_class();
        let mut body = self.variables(encode);
        if let Some(class) = class {
            let create =
                self.file.call(constructor.function, self.file.find_create(class)?, None)?;
            for object in objects {
                let _ = writeln!(body, "void* {object} = {};", create.expression);
            }
        }
        let call = |step: &Step<'s>, object| {
            let found = self.file.find(class.unwrap_or_default(), step.function)?;
            self.file.call(step.function, found, class.map(|_| object))
        };
        let encoded = export::unused(decode.function, &export::unused(encode.function, "encoded"));
        let _ = writeln!(body, "char* {encoded} = {};", call(encode, objects[0])?.expression);
        let print = self.nodes.name("print_encoded");
        let _ = writeln!(body, "{print}({encoded}, {encoded} ? strlen({encoded}) : 0);");
        // The decoder's parameter may have the name of the encoder's.
        let parameter = self.file.argument(decode.function, 0).part(0);
        let decoding = self.call_and_print(&call(decode, objects[1])?, decode);
        let block = format!("char* {parameter} = {encoded};\n{decoding}");
        Ok(format!("{body}{{\n{}}}\n", indented(&block)))
    }

    /// The declarations of every part of a call's arguments.
    fn variables(&self, step: &Step<'_>) -> String {
        let mut text = String::new();
        for Argument { at, ty, value, .. } in step.typed_arguments() {
            let parts = self.file.argument(step.function, at);
            let data = literal(value, ty, self.file.terminates_rows(), &self.nodes);
            let _ = writeln!(text, "{} {} = {data};", spell(ty, 0), parts.part(0));
            let mut size_type = Type::Int;
            for part in 1..=ty.rank() {
                let sizes = literal(&lengths(value, part - 1), &size_type, false, &self.nodes);
                let _ = writeln!(text, "{} {} = {sizes};", spell(ty, part), parts.part(part));
                size_type = size_type.array();
            }
        }
        text
    }

    /// The statements that make a call and print its result.
    fn call_and_print(&self, call: &Call<'_>, step: &Step<'_>) -> String {
        let mut text = String::new();
        let sizes = &call.sizes;
        for part in 1..=sizes.ty.rank() {
            let _ = writeln!(text, "{} {} = 0;", spell(sizes.ty, part), sizes.part(part));
        }
        match &call.result {
            Some(result) => {
                let ty = spell(result.ty, 0);
                let name = result.part(0);
                format!("{text}{ty} {name} = {};\n{}", call.expression, self.print(result, step))
            }
            None => format!("{text}{};\n", call.expression),
        }
    }

    /// Loops that print a value, with a line for each of its innermost lists.
    fn print(&self, parts: &Parts<'_>, step: &Step<'_>) -> String {
        let rank = parts.ty.rank();
        let counter = |depth: usize| {
            export::unused(step.function, &char::from(b'i' + depth as u8).to_string())
        };
        let indices = |depth: usize| {
            (0..depth).fold(String::new(), |all, at| format!("{all}[{}]", counter(at)))
        };
        let leaf = parts.part(0) + &indices(rank);
        let end = if rank == 0 { "\\n" } else { " " };
        let mut text = format!(
            "{};{}\n",
            types::print_leaf(&leaf, parts.ty, end, &self.nodes),
            step.remark(" //")
        );
        for depth in (0..rank).rev() {
            let at = counter(depth);
            let size = parts.part(depth + 1) + &indices(depth);
            text = format!("for (int {at} = 0; {at} < {size}; {at}++) {{\n{}}}\n", indented(&text));
            if depth + 1 == rank {
                text += "printf(\"\\n\");\n";
            }
        }
        text
    }
}

/// Whether the solution uses uthash, and has no copy of its own.
pub fn needs_uthash(job: &Job<'_>) -> bool {
    let has_copy = job.helpers.files.iter().any(|helper| helper.path.ends_with("uthash.h"));
    !has_copy && files::any_has(&job.parsed_files(), "UT_hash_handle")
}

fn prelude(code: &Code<'_>, has_own_bool: bool, needs_uthash: bool) -> String {
    let is_wanted =
        |line: &&str| line.starts_with("#include") && !(has_own_bool && line.contains("stdbool"));
    let mut text = String::new();
    for line in include_str!("prelude.h").lines().filter(is_wanted) {
        let _ = writeln!(text, "{line}");
    }
    if needs_uthash {
        text += "#include <uthash.h>\n";
    }
    // A local variable hides the library's name, but a global one clashes with it.
    let is_global = |name: &&str| {
        (0..code.tokens.len()).any(|at| code.word(at) == *name && code.enclosing(at).is_none())
    };
    for name in TAKEN.into_iter().filter(is_global) {
        let _ = writeln!(text, "#define {name} own_{name}");
    }
    text
}

/// The lengths of the lists that lie `depth` levels inside `list`.
fn lengths(list: &Value, depth: usize) -> Value {
    match depth {
        0 => Value::Int(list.items().len() as i64),
        _ => Value::List(list.items().iter().map(|item| lengths(item, depth - 1)).collect()),
    }
}
