//! Reading problem.toml, and checking that its parts agree.

mod display;
mod inputs;
mod interface;
mod keys;
mod mistakes;
mod structure;

use std::collections::BTreeMap;

use display::DisplayTable;
use interface::{Fix, Refusal};
use keys::ExhaustiveTable;
pub(super) use keys::{CODEC_KEYS, INDEXED_KEYS, Manifest, PAGE_KEY};

use super::document::{Document, Outline, missing_key};
use super::page::PageSpec;
use super::{AnswerSpec, Constraints, Exhaustive, Folder, Problem, ProblemKind, ProblemLimits};
use crate::diagnostic::text::grouped;
use crate::diagnostic::{Diagnostic, Result, suggest};
use crate::files::MAX_FILE_BYTES;
use crate::value::notation::is_blank;
use crate::value::{Param, PlainType, Type, Value, typed};

impl Problem {
    pub(super) fn load(mut folder: Folder) -> Result<Self> {
        let file = folder.manifest()?;
        let name = file.name();
        let text = file.text(MAX_FILE_BYTES)?;
        let outline = Outline::of_manifest(&name, &text)?;
        let document = Document::parse(&outline)?;
        let mut manifest: Manifest = document.deserialize()?;

        let title = checked_title(&document, manifest.title.take())?;
        let kind = read_kind(&document, &mut manifest, &folder)?;
        let checker = ManifestCheck { document: &document, kind: &kind };
        checker.limits(manifest.limits)?;
        checker.constraints(&manifest.input, &["input"])?;
        manifest.input.add_implied(&kind);
        checker.answer(&manifest.answer)?;
        // The neighbours of a graph's node have no order.
        manifest.answer.any_inner_order |=
            kind.answer_type().map(Type::plain) == Some(PlainType::Graph);
        let display = checker.display(manifest.display)?;
        let exhaustive = match &manifest.exhaustive {
            Some(table) => Some(checker.exhaustive(&manifest.input, table)?),
            None => None,
        };

        folder.solutions.retain(|file| file.is_page() == kind.is_page());
        folder.mistakes.retain(|file| file.is_page() == kind.is_page());
        let mut mistakes = BTreeMap::new();
        for (id, table) in manifest.mistakes {
            let mistake = checker.mistake(&id, table, &mut folder)?;
            mistakes.insert(id, mistake);
        }
        folder.mistakes.sort_by(|left, right| left.path().cmp(right.path()));

        Ok(Self {
            title,
            difficulty: manifest.difficulty,
            tags: manifest.tags,
            aliases: manifest.aliases.iter().map(Value::bare).collect(),
            hints: manifest.hints,
            all_inputs_valid: manifest.all_inputs_valid,
            unchecked: manifest.unchecked,
            limits: manifest.limits,
            constraints: manifest.input,
            answer: manifest.answer,
            display,
            exhaustive,
            mistakes,
            inputs: kind.inputs(),
            kind,
            folder,
        })
    }
}

impl Constraints {
    /// Reads `[input.NAME]` tables alone, as they would be read in a problem of this kind.
    pub fn read(tables: &str, kind: &ProblemKind) -> Result<Self> {
        let outline = Outline::of_manifest("problem.toml", tables)?;
        let document = Document::parse(&outline)?;
        let Manifest { mut input, .. } = document.deserialize()?;
        ManifestCheck { document: &document, kind }.constraints(&input, &["input"])?;
        input.add_implied(kind);
        Ok(input)
    }
}

fn checked_title(document: &Document<'_>, title: Option<String>) -> Result<String> {
    let error = match title {
        Some(title) if !is_blank(&title) => return Ok(title),
        Some(_) => {
            Diagnostic::new("`title` is empty").help("write the problem's name between the quotes")
        }
        None => missing_key("title"),
    };
    Err(document.place_at(error, &["title"]))
}

/// Takes the `[page]` table out of the manifest, or else reads the signature.
fn read_kind(
    document: &Document<'_>,
    manifest: &mut Manifest,
    folder: &Folder,
) -> Result<ProblemKind> {
    let placed = |refusal| place_refusal(document, refusal);
    let Some(page) = manifest.page.take() else {
        return Ok(interface::read(manifest).map_err(placed)?.into());
    };
    interface::refuse_for_page(manifest).map_err(placed)?;
    Ok(ProblemKind::Page(page.complete(document, folder)?))
}

fn place_refusal(document: &Document<'_>, refusal: Refusal) -> Diagnostic {
    let help = match refusal.fix {
        Fix::Advice(advice) => advice.to_owned(),
        Fix::OtherName { typed, known } => suggest(&typed, known.iter().map(String::as_str)),
    };
    let keys: Vec<&str> = refusal.keys.iter().map(String::as_str).collect();
    document.place_at(Diagnostic::new(refusal.message).help(help), &keys)
}

/// Checks the other tables of problem.toml against the problem's kind.
struct ManifestCheck<'c, 'a> {
    document: &'c Document<'a>,
    kind: &'c ProblemKind,
}

impl ManifestCheck<'_, '_> {
    /// An error at the value under `keys`.
    fn refuse(
        &self,
        keys: &[&str],
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Diagnostic {
        self.document.place_at(Diagnostic::new(message).help(help), keys)
    }

    fn params(&self) -> impl Iterator<Item = &Param> {
        self.kind.all_params()
    }

    fn param(&self, name: &str, keys: &[&str]) -> Result<&Param> {
        self.params().find(|param| param.name == name).ok_or_else(|| {
            let help = suggest(name, self.params().map(|param| param.name.as_str()));
            self.refuse(keys, format!("the signature has no parameter `{name}`"), help)
        })
    }

    fn limits(&self, limits: ProblemLimits) -> Result<()> {
        self.limit("time_ms", limits.time_ms, ProblemLimits::MAX_TIME_MS)?;
        self.limit("memory_mb", limits.memory_mb, ProblemLimits::MAX_MEMORY_MB)
    }

    fn limit(&self, key: &str, value: u64, max: u64) -> Result<()> {
        if (1..=max).contains(&value) {
            return Ok(());
        }
        let help = format!("use 1 to {}", grouped(max));
        Err(self.refuse(&["limits", key], format!("`{key}` is out of range"), help))
    }

    fn answer(&self, answer: &AnswerSpec) -> Result<()> {
        let types: Vec<&Type> = match self.kind {
            ProblemKind::Function(spec) => vec![spec.answer_type()],
            ProblemKind::Class(class) => {
                class.methods.iter().map(|method| &method.returns).collect()
            }
            // A page's readings say how each of them is compared.
            ProblemKind::Page(_) => return Ok(()),
        };
        if answer.any_order && !types.iter().any(|ty| matches!(ty.plain(), PlainType::List(_))) {
            return Err(self.refuse(
                &["answer", "any_order"],
                "the answer is not a list",
                "remove `any_order`",
            ));
        }
        let is_nested = |ty: &&Type| match ty.plain() {
            PlainType::List(item) => matches!(item.plain(), PlainType::List(_)),
            other => other == PlainType::Graph,
        };
        if answer.any_inner_order && !types.iter().any(is_nested) {
            let keys = ["answer", "any_inner_order"];
            let message = "the answer is not a list of lists";
            return Err(self.refuse(&keys, message, "remove `any_inner_order`"));
        }
        let has_doubles = types.iter().any(|ty| ty.holds_doubles());
        let can_apply = |tolerance: f64| has_doubles && tolerance.is_finite() && tolerance >= 0.0;
        if !answer.tolerance.is_none_or(can_apply) {
            return Err(self.refuse(
                &["answer", "tolerance"],
                "this tolerance cannot apply",
                "it is a number, 0 or more, for an answer of doubles",
            ));
        }
        for known in &answer.one_of {
            typed::conform(known, types[0]).map_err(|fault| {
                self.refuse(&["answer", "one_of"], fault.message.clone(), fault.help.clone())
            })?;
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
            (format!("{HEAD}[mistakes.x]\nhint = ''\nbase = 'a'"), 5, "needs a `replace`", "old"),
            (format!("{HEAD}[mistakes.x]\nhint = ''\nreplace = []"), 5, "needs a `base`", "base"),
            (
                format!("{HEAD}mistakes.x = {{ hint = '', base = 'a', replace = [] }}"),
                3,
                "empty",
                "",
            ),
            (format!("{HEAD}[mistakes.x]\nreplace = [['a', 'b', 'c']]"), 4, "a pair", ""),
            ("signature = 'f(a: int) -> int'".to_owned(), 1, "`title` is missing", "title = "),
            ("signature = 'f(a: int) -> int'\ntitle = ''".to_owned(), 2, "is empty", "name"),
            ("signature = 'f(a: int) -> int'\ntitle = ' '".to_owned(), 2, "is empty", "name"),
            ("title = 'T'\nsignature = 'f(a: int[])'".to_owned(), 2, "no answer", "in_place"),
        ] {
            let error = Problem::load(Folder::with_manifest(text.leak())).unwrap_err();
            assert!(error.message.contains(cause), "{error}");
            assert!(error.help.as_ref().unwrap().contains(fix), "{error}");
            assert_eq!(error.place.as_ref().unwrap().line, line, "{error}");
        }
    }
}
