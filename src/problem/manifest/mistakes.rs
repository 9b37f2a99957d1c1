//! The `[mistakes.ID]` tables, and the files that `base` and `replace` stand for.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde::de::value::Error as SerdeError;

use super::ManifestCheck;
use super::keys::MistakeTable;
use crate::diagnostic::{Diagnostic, Result, suggest};
use crate::files::{MAX_FILE_BYTES, decode_lossy};
use crate::problem::file::Derived;
use crate::problem::replace::{self, Replacement};
use crate::problem::{File, Folder, Mistake, Verdict};
use crate::value::Value;

const FAILING_VERDICTS: [&str; 5] =
    ["wrong_answer", "runtime_error", "time_limit", "memory_limit", "output_limit"];

impl ManifestCheck<'_, '_> {
    /// Reads one table. If the mistake is written as edits, its file is added to `folder`.
    pub(super) fn mistake(
        &self,
        id: &str,
        table: MistakeTable,
        folder: &mut Folder,
    ) -> Result<Mistake> {
        let verdicts = self.verdicts(id, table.verdict.as_ref())?;
        let mut edit_error = None;
        if let Some((base, replacements)) = self.edits(id, &table)? {
            match self.derive(id, base, replacements, folder) {
                Ok(derived) => folder.mistakes.push(File::Derived(derived.into())),
                Err(error) => edit_error = Some(error),
            }
        }
        Ok(Mistake { verdicts, hint: table.hint, edit_error })
    }

    /// `written` is the name of a verdict, or a list of them.
    fn verdicts(&self, id: &str, written: Option<&Value>) -> Result<Vec<Verdict>> {
        let Some(written) = written else { return Ok(vec![Verdict::WrongAnswer]) };
        let names = match written.items() {
            [] => std::slice::from_ref(written),
            items => items,
        };
        names.iter().map(|name| self.verdict(id, name)).collect()
    }

    fn verdict(&self, id: &str, name: &Value) -> Result<Verdict> {
        let text = name.as_text().unwrap_or_default();
        let parsed: std::result::Result<Verdict, SerdeError> =
            Verdict::deserialize(text.as_ref().into_deserializer());
        match parsed {
            Ok(verdict) if verdict.is_failure() => Ok(verdict),
            _ => Err(self.refuse(
                &["mistakes", id, "verdict"],
                format!("{name} is not a failing verdict"),
                suggest(&text, FAILING_VERDICTS),
            )),
        }
    }

    /// The table's `base` and `replace`, of which it must have both or neither.
    fn edits<'t>(
        &self,
        id: &str,
        table: &'t MistakeTable,
    ) -> Result<Option<(&'t str, &'t [Replacement])>> {
        let add_pair = "write `replace = [[\"old text\", \"new text\"]]`";
        match (table.base.as_deref(), table.replace.as_deref()) {
            (None, None) => Ok(None),
            (None, Some(_)) => Err(self.refuse(
                &["mistakes", id, "replace"],
                "`replace` needs a `base`",
                "name the right solution that it edits, as in `base = \"reference.rs\"`",
            )),
            (Some(_), None) => {
                Err(self.refuse(&["mistakes", id, "base"], "`base` needs a `replace`", add_pair))
            }
            (Some(_), Some([])) => {
                Err(self.refuse(&["mistakes", id, "replace"], "`replace` is empty", add_pair))
            }
            (Some(base), Some(replacements)) => Ok(Some((base, replacements))),
        }
    }

    fn derive(
        &self,
        id: &str,
        base_name: &str,
        replacements: &[Replacement],
        folder: &Folder,
    ) -> Result<Derived> {
        let base = self.base(id, base_name, folder)?;
        let bytes = base
            .bytes(MAX_FILE_BYTES)
            .map_err(|error| self.document.place_at(error, &["mistakes", id, "base"]))?;
        // The base is decoded as any solution is, so its line ends and its encoding do not matter.
        let (base_text, _) = decode_lossy(&bytes);
        let keys = ["mistakes", id, "replace"];
        let text = replace::apply(&base_text, replacements).map_err(|mismatch| {
            let error = Diagnostic::new(mismatch.describe(&base.name())).help(mismatch.help());
            let error = error.context(format!("[mistakes.{id}]"));
            self.document.place_at_item(error, &keys, &[mismatch.index, 0])
        })?;
        Ok(Derived {
            id: id.to_owned(),
            path: path_as_whole_file(id, base.path()),
            text,
            base: base.clone(),
            place: self.document.place_at(Diagnostic::new(""), &keys).place,
        })
    }

    /// The right solution called `name`. Only the files that the problem already has are looked at,
    /// so no name leads out of its folder.
    fn base<'f>(&self, id: &str, name: &str, folder: &'f Folder) -> Result<&'f File> {
        let solutions = &folder.solutions;
        let names: Vec<String> = solutions.iter().map(name_as_base).collect();
        if let Some(at) = names.iter().position(|known| known == name) {
            return Ok(&solutions[at]);
        }
        let help = if names.is_empty() {
            "put a right solution there".to_owned()
        } else {
            suggest(name, names.iter().map(String::as_str))
        };
        let message = format!("there is no solution `{name}` in solutions/{}/", folder.slug);
        Err(self.refuse(&["mistakes", id, "base"], message, help))
    }
}

/// A solution's path from `solutions/<slug>/`.
fn name_as_base(solution: &File) -> String {
    let path = solution.path();
    let inner = path.strip_prefix(solutions_folder(path)).unwrap_or(path);
    inner.to_string_lossy().into_owned()
}

/// The `solutions/<slug>/` that holds `solution`. A page may lie one folder further down.
fn solutions_folder(solution: &Path) -> &Path {
    let is_below_solutions =
        |folder: &&Path| folder.parent().is_some_and(|parent| parent.ends_with("solutions"));
    solution.ancestors().skip(1).find(is_below_solutions).unwrap_or(Path::new(""))
}

/// Where the mistake would lie if it were written out. That gives it its name and its language.
fn path_as_whole_file(id: &str, base: &Path) -> PathBuf {
    let name = if base.ends_with("index.html") {
        format!("mistakes/{id}/index.html")
    } else {
        format!("mistakes/{id}.{}", base.extension().unwrap_or_default().to_string_lossy())
    };
    solutions_folder(base).join(name)
}
