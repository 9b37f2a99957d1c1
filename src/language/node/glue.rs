//! What the driver is told about a solution; `driver/task.cjs` describes the fields.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Value, json};

use super::{Node, declared, imports, libraries, nodes, queues, transpile, types};
use crate::language::job::Job;
use crate::language::syntax::Code;
use crate::value::Function;

pub fn task(language: &Node, job: &Job<'_>, installed: &BTreeMap<String, String>) -> String {
    let code = job.source.parse();
    let signature = |function: &Function| {
        json!({
            "name": function.name,
            "spellings": spellings(&code, function),
            "absent": job.absence(&function.name),
            "params": function.params.iter().map(|param| types::describe(&param.ty)).collect::<Value>(),
            "returns": types::describe(&function.returns),
            "copies": function.returns_copy,
        })
    };
    let helpers = job.helpers.files.iter().map(|helper| {
        file(language, job, &helper.path, &Code::new(&helper.text, job.source.grammar()))
    });

    json!({
        "solution": file(language, job, &job.file_name(), &code),
        "helpers": helpers.collect::<Value>(),
        "entry": signature(job.interface.entry()),
        "methods": job.interface.methods().iter().map(signature).collect::<Value>(),
        "isClass": job.interface.is_class(),
        "isCodec": job.interface.is_codec(),
        "isTypeScript": matches!(language, Node::TypeScript),
        "nodeClasses": nodes::class_names(&code, job.interface),
        "isSwitched": job.switched,
        "inPlace": job.interface.in_place(),
        "holders": holders(&code),
        "wantsBigInt": declared::wants_bigint(&code, job.interface),
        "queueDialect": queues::dialect(job),
        "provided": BTreeMap::from(libraries::PROVIDED),
        "installed": installed,
        "testFrameworks": libraries::TEST_FRAMEWORKS,
    })
    .to_string()
}

/// One of the user's files, with the helper file that each of its imports stands for.
fn file(language: &Node, job: &Job<'_>, path: &str, code: &Code<'_>) -> Value {
    let within = Path::new(path).parent().unwrap_or(Path::new(""));
    let mut targets = BTreeMap::new();
    for import in imports::of(code) {
        if let Some(target) = import.resolve(language, within, |path| is_helper(job, path)) {
            targets.insert(import.specifier, target);
        }
    }
    json!({ "path": path, "script": transpile::script_of(path), "imports": targets })
}

/// Whether the solution was given the file at `path`.
pub fn is_helper(job: &Job<'_>, path: &Path) -> bool {
    job.helpers.files.iter().any(|helper| Path::new(&helper.path) == path)
}

/// The function's own name, then the file's other ways to write it. Those that start with an
/// underscore are likely to be helpers, and come last.
pub fn spellings<'a>(code: &Code<'a>, function: &'a Function) -> Vec<&'a str> {
    let mut names = vec![function.name.as_str()];
    for token in &code.tokens {
        if function.answers_to(token.text) && !names.contains(&token.text) {
            names.push(token.text);
        }
    }
    names[1..].sort_by_key(|name| (name.starts_with('_'), name.ends_with('_')));
    names
}

/// The top-level classes, namespaces and objects, of which the entry point may be a member.
fn holders<'a>(code: &Code<'a>) -> Vec<&'a str> {
    let mut names = vec!["Solution", "solution"];
    let mut at = 0;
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
