//! Reading problem.toml, and checking that its parts agree.

mod inputs;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IntoDeserializer;

use super::document::Document;
use super::index::alias;
use super::page::PageSpec;
use super::{
    AnswerSpec, Constraints, Display, Exhaustive, Folder, Limits, Mistake, Moves, Problem, Side,
    Verdict,
};
use crate::diagnostic::text::grouped;
use crate::diagnostic::{Diagnostic, Result, suggest};
use crate::files::MAX_FILE_BYTES;
use crate::value::signature::{PAGE_SIGNATURE, identifier};
use crate::value::{Function, Interface, Param, Type, Value, typed};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    #[serde(rename = "format")]
    _format: Option<i64>,
    title: String,
    signature: Option<String>,
    page: Option<PageSpec>,
    #[serde(default)]
    methods: Vec<String>,
    difficulty: Option<String>,
    #[serde(default)]
    tags: Vec<String>,
    #[serde(default)]
    aliases: Vec<Value>,
    #[serde(default)]
    hints: Vec<String>,
    /// By language, then by the name in the signature.
    #[serde(default)]
    names: BTreeMap<String, BTreeMap<String, String>>,
    #[serde(default)]
    java_lists: Vec<String>,
    #[serde(default)]
    limits: Limits,
    #[serde(default)]
    input: Constraints,
    #[serde(default)]
    answer: AnswerSpec,
    #[serde(default)]
    display: DisplayTable,
    exhaustive: Option<ExhaustiveTable>,
    #[serde(default)]
    mistakes: BTreeMap<String, MistakeTable>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct DisplayTable {
    moves: Option<String>,
    size: Option<Value>,
    marks: Option<String>,
    sudoku: Option<String>,
    answer_cells: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ExhaustiveTable {
    prefix_closed: bool,
    input: Constraints,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MistakeTable {
    verdict: Option<Value>,
    hint: String,
}

impl Problem {
    pub(super) fn load(mut folder: Folder) -> Result<Self> {
        let file = folder.manifest()?;
        let (name, text) = (file.name(), file.text(MAX_FILE_BYTES)?);
        let document = Document::parse(&name, &text)?;
        let manifest: Manifest = document.deserialize()?;
        let interface = read_interface(&document, &manifest)?;
        let checker = Checker { document: &document, interface: &interface };
        checker.limits(manifest.limits)?;
        checker.constraints(&manifest.input, &["input"])?;
        checker.answer(&manifest.answer)?;
        let exhaustive =
            manifest.exhaustive.map(|table| checker.exhaustive(&manifest.input, &table));
        let mistakes = manifest
            .mistakes
            .into_iter()
            .map(|(id, table)| Ok((id.clone(), checker.mistake(&id, table)?)));

        let page = manifest.page.map(|page| page.complete(&document, &folder)).transpose()?;
        for files in [&mut folder.solutions, &mut folder.mistakes] {
            files.retain(|file| file.is_page() == page.is_some());
        }
        Ok(Self {
            page,
            title: manifest.title,
            difficulty: manifest.difficulty,
            tags: manifest.tags,
            aliases: manifest.aliases.iter().map(alias).collect(),
            hints: manifest.hints,
            limits: manifest.limits,
            constraints: manifest.input,
            answer: manifest.answer,
            display: checker.display(manifest.display)?,
            exhaustive: exhaustive.transpose()?,
            mistakes: mistakes.collect::<Result<_>>()?,
            inputs: interface.inputs(),
            interface,
            folder,
        })
    }
}

fn read_interface(document: &Document<'_>, manifest: &Manifest) -> Result<Interface> {
    let refuse = |keys: &[&str], message: String, help: &str| {
        document.place_at(Diagnostic::new(message).help(help), keys)
    };
    let function = |key: &str, text: &str| {
        Function::parse(text).map_err(|message| {
            refuse(&[key], message, "for example: count(grid: int[][], k: int) -> int")
        })
    };
    let signature = match (&manifest.signature, &manifest.page) {
        (Some(signature), None) => signature,
        (None, Some(_)) => PAGE_SIGNATURE,
        (Some(_), Some(_)) => {
            return Err(refuse(&["signature"], "a page has no signature".to_owned(), "remove it"));
        }
        (None, None) => {
            let help = "add a line `signature = …`";
            return Err(refuse(&[], "`signature` is missing".to_owned(), help));
        }
    };
    let entry = function("signature", signature)?;
    let methods: Vec<Function> =
        manifest.methods.iter().map(|text| function("methods", text)).collect::<Result<_>>()?;
    let is_void = entry.returns == Type::Void;
    let mut interface = match (&manifest.answer.in_place, methods.is_empty()) {
        (None, false) if is_void => Interface::Class { constructor: entry, methods },
        (None, true) if !is_void => Interface::function(entry),
        (Some(name), true) if is_void => {
            let arrays = || {
                entry
                    .params
                    .iter()
                    .filter(|param| param.ty.rank() > 0)
                    .map(|param| param.name.as_str())
            };
            if !arrays().any(|array| array == name) {
                let message = format!("`{name}` is not an array parameter");
                return Err(refuse(&["answer", "in_place"], message, &suggest(name, arrays())));
            }
            Interface::Function { in_place: entry.position(name), function: entry }
        }
        (None, true) => {
            let help = "give it a return type, or name the changed parameter with `in_place` under [answer], or list a class's `methods`";
            return Err(refuse(&["signature"], "this function has no answer".to_owned(), help));
        }
        (Some(_), false) => {
            return Err(refuse(
                &["answer", "in_place"],
                "a class has no in-place answer".to_owned(),
                "remove it",
            ));
        }
        _ => {
            return Err(refuse(
                &["signature"],
                "a constructor or an in-place function returns nothing".to_owned(),
                "write `-> void`",
            ));
        }
    };
    let names: Vec<String> = interface.functions().map(|function| function.name.clone()).collect();
    if let Some(at) = (1..names.len()).find(|&at| names[..at].contains(&names[at])) {
        return Err(refuse(
            &["methods"],
            format!("`{}` is declared twice", names[at]),
            "give each method its own name",
        ));
    }
    for (language, renamed) in &manifest.names {
        for (name, other) in renamed {
            let keys = ["names", language, name];
            let other =
                identifier(other).map_err(|message| refuse(&keys, message, "correct it"))?;
            if !interface.also_call(&language.to_lowercase(), name, other) {
                let help = suggest(name, names.iter().map(String::as_str));
                return Err(refuse(&keys, format!("the signature has no `{name}`"), &help));
            }
        }
    }
    let arrays: Vec<&str> = interface.functions().flat_map(Function::arrays).collect();
    if let Some(name) = manifest.java_lists.iter().find(|name| !arrays.contains(&name.as_str())) {
        let message = format!("`{name}` is no array parameter, and no function that returns one");
        return Err(refuse(&["java_lists"], message, &suggest(name, arrays)));
    }
    interface.functions_mut().for_each(|function| function.lists.clone_from(&manifest.java_lists));
    Ok(interface)
}

struct Checker<'c, 'a> {
    document: &'c Document<'a>,
    interface: &'c Interface,
}

impl Checker<'_, '_> {
    fn refuse(
        &self,
        keys: &[&str],
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Diagnostic {
        self.document.place_at(Diagnostic::new(message).help(help), keys)
    }

    fn params(&self) -> impl Iterator<Item = &Param> {
        self.interface.functions().flat_map(|function| &function.params)
    }

    fn param(&self, name: &str, keys: &[&str]) -> Result<&Param> {
        self.params().find(|param| param.name == name).ok_or_else(|| {
            let help = suggest(name, self.params().map(|param| param.name.as_str()));
            self.refuse(keys, format!("the signature has no parameter `{name}`"), help)
        })
    }

    fn limits(&self, limits: Limits) -> Result<()> {
        let bounds = [
            ("time_ms", limits.time_ms, Limits::MOST_TIME_MS),
            ("memory_mb", limits.memory_mb, Limits::MOST_MEMORY_MB),
        ];
        match bounds.into_iter().find(|&(_, value, most)| !(1..=most).contains(&value)) {
            Some((key, _, most)) => Err(self.refuse(
                &["limits", key],
                format!("`{key}` is out of range"),
                format!("use 1 to {}", grouped(most)),
            )),
            None => Ok(()),
        }
    }

    fn answer(&self, answer: &AnswerSpec) -> Result<()> {
        let returns = self.interface.methods().iter().map(|method| &method.returns);
        let types: Vec<&Type> = self.interface.answer_type().into_iter().chain(returns).collect();
        if answer.any_order && types.iter().all(|ty| ty.rank() == 0) {
            return Err(self.refuse(
                &["answer", "any_order"],
                "the answer is not a list",
                "remove `any_order`",
            ));
        }
        if answer.tolerance.is_some_and(|t| {
            !t.is_finite() || t < 0.0 || types.iter().all(|ty| *ty.leaf() != Type::Double)
        }) {
            return Err(self.refuse(
                &["answer", "tolerance"],
                "this tolerance cannot apply",
                "it is a number, 0 or more, for an answer of doubles",
            ));
        }
        for known in &answer.one_of {
            typed::conform(known, types[0])
                .map_err(|fault| self.refuse(&["answer", "one_of"], fault.message, fault.help))?;
        }
        Ok(())
    }

    fn exhaustive(&self, own: &Constraints, table: &ExhaustiveTable) -> Result<Exhaustive> {
        self.constraints(&table.input, &["exhaustive", "input"])?;
        let mut constraints = own.clone();
        for (name, small) in &table.input.0 {
            constraints.0.insert(name.clone(), own.of(name).narrowed(small));
        }
        Ok(Exhaustive { constraints, prefix_closed: table.prefix_closed })
    }

    fn display(&self, table: DisplayTable) -> Result<Display> {
        let entry = self.interface.entry();
        let array = |key: &str, name: Option<String>| -> Result<Option<usize>> {
            let Some(name) = name else { return Ok(None) };
            let is_array = matches!(self.param(&name, &["display", key])?.ty.depth(), 1 | 2)
                && !self.interface.is_class();
            let refuse = || {
                self.refuse(
                    &["display", key],
                    format!("`{name}` cannot be drawn so"),
                    "name a function's board or list",
                )
            };
            entry.position(&name).filter(|_| is_array).map(Some).ok_or_else(refuse)
        };
        let moves = table.moves.map(|name| {
            let pairs = entry.params.iter().any(|param| param.name == name && param.ty == Type::Int.array().array());
            let method = self.interface.methods().iter().any(|method| method.name == name && method.params.len() >= 2);
            if !method && (!pairs || self.interface.is_class()) {
                let help = "name a list of [row, column] pairs, or a method that takes a row and a column first";
                return Err(self.refuse(&["display", "moves"], format!("`{name}` holds no moves"), help));
            }
            let fixed = table.size.as_ref().and_then(Value::as_index).map(Side::Fixed);
            let named = || entry.position(&table.size.as_ref()?.as_text()?).map(Side::Parameter);
            let side = fixed.or_else(named).ok_or_else(|| {
                self.refuse(&["display", "size"], "the board's size is not known", "set `size` to a number or to a parameter's name")
            })?;
            let marks = table.marks.filter(|marks| !marks.is_empty()).unwrap_or("XO".to_owned());
            Ok(Moves { name, side, marks: marks.chars().collect() })
        });
        Ok(Display {
            moves: moves.transpose()?,
            sudoku: array("sudoku", table.sudoku)?,
            answer_cells: array("answer_cells", table.answer_cells)?,
        })
    }

    fn mistake(&self, id: &str, table: MistakeTable) -> Result<Mistake> {
        let written = table.verdict.unwrap_or(Value::text("wrong_answer"));
        let names = if written.items().is_empty() {
            std::slice::from_ref(&written)
        } else {
            written.items()
        };
        let verdict = |name: &Value| {
            let text = name.as_text().unwrap_or_default();
            let known: std::result::Result<_, serde::de::value::Error> =
                Verdict::deserialize(text.as_ref().into_deserializer());
            known.ok().filter(|verdict| verdict.is_failure()).ok_or_else(|| {
                let failures =
                    ["wrong_answer", "runtime_error", "time_limit", "memory_limit", "output_limit"];
                self.refuse(
                    &["mistakes", id, "verdict"],
                    format!("{name} is not a failing verdict"),
                    suggest(&text, failures),
                )
            })
        };
        Ok(Mistake {
            verdicts: names.iter().map(verdict).collect::<Result<_>>()?,
            hint: table.hint,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_name_the_line_the_cause_and_the_fix() {
        const HEAD: &str = "title = 'T'\nsignature = 'f(grid: char[][], k: int) -> int'\n";
        for (text, line, cause, fix) in [
            (format!("format = 2\nnovelty = 1\n{HEAD}"), 1, "format 2 is newer", "upgrade"),
            (format!("{HEAD}[limits]\ntime_sm = 5"), 4, "unknown key `time_sm`", "`time_ms`"),
            (format!("{HEAD}[limits]\ntime_ms = 0"), 4, "out of range", "1 to"),
            (format!("{HEAD}[input.gird]\nrows = [1, 2]"), 3, "no parameter `gird`", "`grid`"),
            (format!("{HEAD}[input.grid]\nrows = [3, 2]"), 4, "low at most high", ""),
            (format!("{HEAD}[input.grid]\nrange = [0, 1]"), 4, "does not apply", "`symbols`"),
            (format!("{HEAD}[input.k]\nrange = [0.5, 1]"), 4, "not a range", "type int"),
            (
                format!("{HEAD}[mistakes.x]\nhint = ''\nverdict = 'wrong'"),
                5,
                "not a failing",
                "wrong_answer",
            ),
            (
                "title = 'T'\nsignature = 'f(a: float) -> int'".to_owned(),
                2,
                "`float` is not a type",
                "example",
            ),
            ("title = 'T'\nsignature = 'f(a: int[])'".to_owned(), 2, "no answer", "in_place"),
        ] {
            let error = Problem::load(Folder::with_manifest(text.leak())).unwrap_err();
            assert!(error.message.contains(cause), "{error}");
            assert!(error.help.as_ref().unwrap().contains(fix), "{error}");
            assert_eq!(error.place.as_ref().unwrap().line, line, "{error}");
        }
    }
}
