//! What the driver is told about a solution; `driver/task.cjs` describes the fields.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::language::job::Job;
use crate::language::scan::Code;
use crate::value::{Function, Interface, Type};

pub fn task(job: &Job<'_>, script: &str, libraries: &BTreeMap<String, String>) -> String {
    let code = job.source.scan();
    let signature = |function: &Function| {
        json!({
            "name": function.name,
            "spellings": spellings(&code, function),
            "absent": job.absence(&function.name),
            "params": function.params.iter().map(|param| shape(&param.ty)).collect::<Value>(),
            "returns": shape(&function.returns),
        })
    };

    json!({
        "file": job.file_name(),
        "script": script,
        "entry": signature(job.interface.entry()),
        "methods": job.interface.methods().iter().map(signature).collect::<Value>(),
        "isClass": job.interface.is_class(),
        "inPlace": job.interface.in_place(),
        "holders": holders(&code),
        "wantsBigInt": wants_bigint(&code, job.interface),
        "libraries": libraries,
    })
    .to_string()
}

fn shape(ty: &Type) -> Value {
    json!({ "leaf": ty.leaf().to_string(), "rank": ty.rank() })
}

/// The function's own name, then the file's other ways to write it.
pub fn spellings<'a>(code: &Code<'a>, function: &'a Function) -> Vec<&'a str> {
    let mut names = vec![function.name.as_str()];
    for token in &code.tokens {
        if function.answers_to(token.text) && !names.contains(&token.text) {
            names.push(token.text);
        }
    }
    names
}

/// The top-level classes, namespaces and objects, of which the entry point may be a member.
fn holders<'a>(code: &Code<'a>) -> Vec<&'a str> {
    let (mut names, mut at) = (vec!["Solution", "solution"], 0);
    while at < code.tokens.len() {
        match [0, 1, 2, 3].map(|ahead| code.word(at + ahead)) {
            ["(" | "[" | "{", ..] => at = code.partner(at),
            ["class" | "namespace", name, "{" | "<" | "extends" | "implements", _]
            | ["const" | "let" | "var", name, "=", "{"]
                if code.tokens[at + 1].is_word() =>
            {
                names.push(name);
            }
            _ => {}
        }
        at += 1;
    }
    names
}

/// Whether a parameter is declared as a `bigint`, in TypeScript or in JSDoc.
pub fn wants_bigint(code: &Code<'_>, interface: &Interface) -> bool {
    let is_called =
        |name| name == "constructor" || interface.functions().any(|f| f.answers_to(name));
    let called = code.declarations().into_iter().filter(|found| is_called(found.name));
    called.flat_map(|found| found.params).any(|param| code.mentions(param, "bigint"))
        || code.text.to_lowercase().contains("@param {bigint")
}
