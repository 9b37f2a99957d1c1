//! The lines between a C solution and the driver.

use std::fmt::Write;

use super::calls::{File, Naming};
use super::types;
use crate::language::BuildError;
use crate::language::job::Job;
use crate::language::native::codec_glue;
use crate::language::native::nodes::{Class, Nodes, write_copy};
use crate::language::syntax::Code;
use crate::value::{Function, Interface};

/// In the glue a pointer of the wrong type is no warning: it means that the signature is off.
const OPENING: &str = r#"#include <gridjudge/node_types.h>
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"
"#;

pub fn write(code: &Code<'_>, job: &Job<'_>, nodes: &Nodes) -> Result<String, BuildError> {
    let file = File::new(code, job, Naming::Hidden);
    let body = match job.interface {
        Interface::Function { function: entry, in_place } => function(&file, entry, *in_place)?,
        Interface::Class { constructor, methods, is_codec: true } => {
            codec(&file, constructor, methods)?
        }
        Interface::Class { constructor, methods, .. } => class(&file, constructor, methods)?,
    };
    let describe = |class: &Class| format!("{}_TYPE({})\n", class.shape.constant(), class.spelling);
    let descriptions: String = nodes.classes.iter().map(describe).collect();
    let body = nodes.around(types::with_own_names(&body, nodes));
    Ok(format!("{OPENING}{descriptions}void gridjudge_handle(void) {{\n{body}}}\n"))
}

fn function(
    file: &File<'_>,
    function: &Function,
    in_place: Option<usize>,
) -> Result<String, BuildError> {
    let found = file.find("", function)?;
    let call = file.call(function, found, None)?;
    let argument = |at: usize| file.argument(function, at);
    let mut body = format!("gridjudge_open();\n{}gridjudge_start();\n", call.reads);
    let Some(at) = in_place else {
        let _ = writeln!(body, "{}gridjudge_stop();", call.statement());
        if function.returns_copy {
            return Ok(body + &write_copy(&call.write(), &argument(0).write()));
        }
        body += &call.write();
        if call.result.is_none()
            && let Some(at) = function.first_array()
        {
            let _ = write!(body, "gridjudge_write_aside();\n{}", argument(at).write());
        }
        return Ok(body);
    };
    let changed = argument(at);
    if !file.returns_like(found, changed.ty) {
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

fn class(
    file: &File<'_>,
    constructor: &Function,
    methods: &[Function],
) -> Result<String, BuildError> {
    let class = constructor.name.as_str();
    let create = file.call(constructor, file.find_create(class)?, None)?;
    let mut body = format!(
        "gridjudge_open_calls();\n{}gridjudge_start();\nvoid *gridjudge_object = {};\n\
        gridjudge_write_open();\ngridjudge_write_null();\nwhile (gridjudge_next_call()) {{\n",
        create.reads, create.expression
    );
    for method in methods {
        let found = file.find(class, method)?;
        let call = file.call(method, found, Some("gridjudge_object"))?;
        let name = &method.name;
        let action = call.statement() + &call.write();
        let _ = write!(body, "if (gridjudge_call_is({name:?})) {{\n{}{action}}}\n", call.reads);
    }
    body += "}\n";
    if let Ok(free) = file.find_free(class) {
        let _ = writeln!(body, "{}(gridjudge_object);", free.name);
    }
    Ok(body + "gridjudge_stop();\ngridjudge_write_close();\n")
}

fn codec(
    file: &File<'_>,
    constructor: &Function,
    methods: &[Function],
) -> Result<String, BuildError> {
    let class = file.codec_class();
    let mut create = String::new();
    if let Some(class) = class {
        let call = file.call(constructor, file.find_create(class)?, None)?;
        create = format!("void *gridjudge_object = {};\n", call.expression);
    }
    codec_glue(methods, |method| {
        let found = file.find(class.unwrap_or_default(), method)?;
        let call = file.call(method, found, class.map(|_| "gridjudge_object"))?;
        Ok([call.reads.clone(), create.clone() + &call.statement(), call.write()])
    })
}
