//! What the tests of each language's definitions share.

use crate::language::{Source, named};
use crate::value::Type;
use crate::value::signature::declared::{Declared, DeclaredFunction};

/// What `text` offers in `language`, as [`shown`] writes it.
pub fn offered(language: &str, text: &str) -> String {
    let language = named(language).expect("the language exists");
    shown(&Source { name: String::new(), text: text.to_owned(), language, path: None }.declared())
}

/// Asserts that each text offers what stands beside it.
#[track_caller]
pub fn assert_offers(language: &str, cases: &[(&str, &str)]) {
    for (text, wanted) in cases {
        assert_eq!(offered(language, text), *wanted, "{text}");
    }
}

/// Asserts that the first offer of each text is refused, with the words that stand beside it.
#[track_caller]
pub fn assert_refused(language: &str, cases: &[(&str, &str)]) {
    for (text, words) in cases {
        let offers = offered(language, text);
        assert!(offers.starts_with("refused: ") && offers.contains(words), "{text}\n{offers}");
    }
}

/// The signatures with ` | ` between them, and `?` for each type that is not told.
pub fn shown(declared: &[Declared]) -> String {
    let one = |each: &Declared| match (&each.unsupported, &each.methods[..]) {
        (Some(reason), _) => format!("refused: {reason}"),
        (None, []) => signature(&each.entry),
        (None, methods) => {
            let methods: Vec<String> = methods.iter().map(signature).collect();
            format!("{} {{ {} }}", call(&each.entry), methods.join("; "))
        }
    };
    declared.iter().map(one).collect::<Vec<_>>().join(" | ")
}

fn signature(function: &DeclaredFunction) -> String {
    format!("{} -> {}", call(function), name_of(function.returns.as_ref()))
}

fn call(function: &DeclaredFunction) -> String {
    let params = function.params.iter();
    let params = params.map(|param| format!("{}: {}", param.name, name_of(param.ty.as_ref())));
    format!("{}({})", function.name, params.collect::<Vec<_>>().join(", "))
}

fn name_of(ty: Option<&Type>) -> String {
    ty.map_or("?".to_owned(), Type::to_string)
}
