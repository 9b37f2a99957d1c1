//! Adding cases to a workspace, so that neither a second writer nor an interrupt loses anything.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::writer::{Toml, Writer};
use super::{Case, ClassSpec, Form, Problem, ProblemKind, calls, cases};
use crate::diagnostic::text::short_path;
use crate::diagnostic::{Diagnostic, OrFail, Result};
use crate::files::{MAX_FILE_BYTES, decode, read_bytes};
use crate::value::notation::is_blank;
use crate::value::{Type, Value};

/// The file that added cases go to.
pub(super) const FILE_NAME: &str = "added.toml";

/// A saved counterexample is named with these words, and then the file that failed on it.
pub const COUNTEREXAMPLE_NAME: &str = "counterexample to";

pub struct NewCase<'a> {
    pub name: Option<&'a str>,
    pub input: &'a [Value],
    pub expected: &'a Value,
    pub outside_constraints: bool,
}

/// Cases that have been stored.
pub struct Appended {
    pub names: Vec<String>,
    pub path: PathBuf,
    /// The top of the file hides its cases, and so these too.
    pub are_hidden: bool,
}

/// Appends all of `new` or none to the problem's file of added cases under `root`.
pub fn append(root: &Path, problem: &Problem, new: &[NewCase<'_>]) -> Result<Appended> {
    let folder = root.join("problems").join(problem.slug()).join("cases");
    fs::create_dir_all(&folder).cannot_at("create", &folder)?;
    // The file is replaced whole, so the lock is on the folder, which stays.
    let lock = File::open(&folder).cannot_at("open", &folder)?;
    lock.lock().cannot_at("lock", &folder)?;

    let path = folder.join(FILE_NAME);
    let shown = short_path(&path);
    let bytes = if path.exists() { read_bytes(&path, MAX_FILE_BYTES)? } else { Vec::new() };
    let mut text = decode(&bytes, &shown)?;
    let earlier = cases::parse(problem, &shown, &text)?;
    let mut taken: HashSet<String> = earlier.iter().map(|case| case.name.clone()).collect();
    let mut names = Vec::new();
    for case in new {
        let name = free_name(case.name, earlier.len() + names.len() + 1, &taken);
        while !text.is_empty() && !text.ends_with("\n\n") {
            text.push('\n');
        }
        let mut writer = Writer::default();
        write_case(&mut writer, problem, &name, case);
        text.push_str(&writer.finish());
        taken.insert(name.clone());
        names.push(name);
    }
    if text.len() > MAX_FILE_BYTES {
        let error = Diagnostic::new(format!(
            "{shown} would be over the limit of {} MB",
            MAX_FILE_BYTES >> 20
        ));
        return Err(error.help("rename it; added cases then go to a new file"));
    }
    let stored = cases::parse(problem, &shown, &text)
        .map_err(|error| error.context("nothing was stored"))?;
    let added = stored.get(earlier.len()..).unwrap_or_default();
    check_reads_back(added, new)?;
    if bytes.contains(&b'\r') {
        text = text.replace('\n', "\r\n");
    }
    replace(&path, &text).cannot_at("write", &path)?;
    Ok(Appended { names, path, are_hidden: added.iter().any(|case| case.hidden) })
}

/// Refuses to store cases that are `read` back from their text as something else.
fn check_reads_back(read: &[Case], given: &[NewCase<'_>]) -> Result<()> {
    let is_same = |(read, given): (&Case, &NewCase<'_>)| {
        read.input() == given.input && read.expected().as_ref() == Some(given.expected)
    };
    if read.len() == given.len() && read.iter().zip(given).all(is_same) {
        return Ok(());
    }
    Err(Diagnostic::new("nothing was stored: the case would not read back as it was given"))
}

/// The `wanted` name if it is not `taken`, and else that or the default one with a number.
fn free_name(wanted: Option<&str>, first_number: usize, taken: &HashSet<String>) -> String {
    let wanted = wanted.filter(|name| !is_blank(name));
    let base = wanted.unwrap_or("added case");
    let numbered = (first_number..).map(|number| format!("{base} {number}"));
    let mut names = wanted.map(str::to_owned).into_iter().chain(numbered);
    names.find(|name| !taken.contains(name)).unwrap_or_default()
}

/// Replaces the file in one step. It keeps its permissions, and a link to it stays a link.
fn replace(path: &Path, text: &str) -> std::io::Result<()> {
    let target = path.canonicalize().unwrap_or(path.to_owned());
    let folder = target.parent().unwrap_or(Path::new("."));
    // With `create_new`, the draft gets a new file's usual permissions, and not a temporary one's.
    let mut draft = tempfile::Builder::new()
        .prefix(&format!(".{FILE_NAME}."))
        .make_in(folder, |path| File::create_new(path))?;
    let file = draft.as_file_mut();
    if let Ok(old) = target.metadata() {
        file.set_permissions(old.permissions())?;
    }
    file.write_all(text.as_bytes())?;
    file.sync_all()?;
    draft.persist(&target)?;
    Ok(())
}

/// Writes the case as a person would.
pub fn write_case(writer: &mut Writer, problem: &Problem, name: &str, case: &NewCase<'_>) {
    writer.case(name);
    if case.outside_constraints {
        writer.set("outside_constraints", &Toml::yes());
    }
    match &problem.kind {
        ProblemKind::Function(spec) => write_arguments(writer, problem, spec.answer_type(), case),
        ProblemKind::Class(class) => write_calls(writer, class, case),
        ProblemKind::Page(page) => {
            super::page::cases::write(writer, problem, page, case.input, case.expected);
        }
    }
}

/// A class's case, as a script of its calls.
fn write_calls(writer: &mut Writer, class: &ClassSpec, case: &NewCase<'_>) {
    let mut script = String::new();
    for ((function, args), result) in calls::each(class, case.input).zip(case.expected.items()) {
        let mut line = calls::spell(function, args);
        if !function.returns.is_void() {
            line.push_str(&format!(" -> {result}"));
        }
        script.push_str(&line);
        script.push('\n');
    }
    writer.set("input", &Toml::lines(&script));
    if case.expected.items().iter().all(Value::is_null) {
        writer.set("expected", &Toml::list(&[]));
    }
}

/// A function's case, with each board as a picture.
fn write_arguments(writer: &mut Writer, problem: &Problem, answer_type: &Type, case: &NewCase<'_>) {
    for (at, (param, value)) in problem.inputs.iter().zip(case.input).enumerate() {
        let reads_back = |drawn: Value| problem.read_part(at, drawn).as_ref() == Ok(value);
        let drawn = as_board(problem, at, value).and_then(|board| picture(&board, reads_back));
        writer.set_in("input", &param.name, &drawn.unwrap_or_else(|| Toml::of(value)));
    }
    let reads_back = |drawn| problem.read_answer(case.input, drawn).as_ref() == Ok(case.expected);
    let is_board =
        answer_type.depth() == 2 && !answer_type.holds_nodes() && !problem.answer.any_order;
    let drawn = if is_board { picture(case.expected, reads_back) } else { None };
    writer.set("expected", &drawn.unwrap_or_else(|| Toml::of(case.expected)));
}

/// The rows of input `at`, if it is a board or a flat list that is drawn as one.
fn as_board(problem: &Problem, at: usize, value: &Value) -> Option<Value> {
    if let Some(width) = problem.display.style(at).row_width
        && problem.inputs[at].ty.depth() == 1
    {
        return Some(Value::list(value.parts().chunks(width).map(|row| Value::list(row.to_vec()))));
    }
    (problem.form(at) == Form::Board).then(|| value.clone())
}

/// A board as a TOML string of several lines, if that reads back as the same board.
fn picture(board: &Value, reads_back: impl Fn(Value) -> bool) -> Option<Toml> {
    let rows: Vec<Vec<String>> =
        board.items().iter().map(|row| row.parts().iter().map(Value::bare).collect()).collect();
    let is_legible = |c: char| c.is_ascii_graphic() && c != '"' && c != '\\';
    if !rows.iter().flatten().all(|cell| cell.chars().all(is_legible)) {
        return None;
    }
    let width = rows.iter().flatten().map(String::len).max()?;
    let holds_text = board.items()[0].parts().first()?.as_text().is_some();
    let gap = if holds_text { "" } else { " " };
    let mut drawn = String::new();
    for row in &rows {
        let cells: Vec<String> = row.iter().map(|cell| format!("{cell:>width$}")).collect();
        drawn += &cells.join(gap);
        drawn.push('\n');
    }
    reads_back(Value::text(&drawn)).then(|| Toml::lines(&drawn))
}
