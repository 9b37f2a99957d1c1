//! Known mistakes that are written as edits of a right solution.

use std::collections::BTreeMap;
use std::fs;

use toml::{Table, Value};

use crate::support::{Folder, Run, have, repository};

/// The text of each known mistake of a built-in problem, by a file name that is made from its id.
pub fn built_in_mistakes(slug: &str) -> BTreeMap<String, String> {
    let read = |path: String| fs::read_to_string(repository().join(path)).unwrap();
    let manifest: Table = read(format!("problems/{slug}/problem.toml")).parse().unwrap();
    let mut sources = BTreeMap::new();
    for (id, table) in manifest["mistakes"].as_table().unwrap() {
        let base = table.get("base").and_then(Value::as_str);
        let whole = format!("solutions/{slug}/mistakes/{id}");
        let is_python = match base {
            Some(base) => base.ends_with(".py"),
            None => repository().join(format!("{whole}.py")).exists(),
        };
        let extension = if is_python { "py" } else { "rs" };
        let source = match base {
            Some(base) => edited(read(format!("solutions/{slug}/{base}")), &table["replace"]),
            None => read(format!("{whole}.{extension}")),
        };
        sources.insert(format!("{id}.{extension}"), source);
    }
    sources
}

pub fn built_in_mistake(slug: &str, id: &str) -> String {
    built_in_mistakes(slug).remove(&format!("{id}.rs")).unwrap()
}

fn edited(mut text: String, pairs: &Value) -> String {
    let mut edits = BTreeMap::new();
    for pair in pairs.as_array().unwrap() {
        let old = pair[0].as_str().unwrap();
        edits.insert(text.find(old).unwrap(), (old.len(), pair[1].as_str().unwrap()));
    }
    for (start, (length, new)) in edits.into_iter().rev() {
        text.replace_range(start..start + length, new);
    }
    text
}

const REFERENCE: &str = "def total(nums):\n    return sum(nums)\n";
const SKIPS_FIRST: &str = "def total(nums):\n    return sum(nums) - nums[0]\n";
const EDITS: &str = "base = 'reference.py'\nreplace = [['sum(nums)', 'sum(nums[1:])']]";

/// A problem with the mistake `skips_first`, whose table has `keys` from line 6 on.
fn workspace(keys: &str) -> Folder {
    let folder = Folder::new();
    let manifest = format!(
        "title = 'Total'\nsignature = 'total(nums: int[]) -> int'\ninput.nums.len = [1, 5]\n\
         [mistakes.skips_first]\nhint = 'The first counts too.'\n{keys}\n"
    );
    folder.write("problems/total/problem.toml", manifest);
    folder.write("problems/total/cases/a.toml", "[[case]]\ninput.nums = [1, 2]\nexpected = 3");
    folder.write("solutions/total/reference.py", REFERENCE);
    folder.write("right.py", REFERENCE).write("wrong.py", SKIPS_FIRST);
    folder
}

fn verify(folder: &Folder) -> Run {
    folder.run(&["verify", "--cases", "50"])
}

#[test]
fn an_edit_sees_plain_line_ends_and_the_helper_files_of_its_base() {
    if !have("python") {
        return;
    }
    let folder = workspace(
        "base = 'reference.py'\nreplace = [[\"):\\n    return add(nums)\", '): return add(nums[1:])']]",
    );
    folder.write("solutions/total/adding.py", "add = sum\n").write(
        "solutions/total/reference.py",
        "\u{feff}from adding import add\r\ndef total(nums):\r\n    return add(nums)\r\n",
    );
    verify(&folder).exits(0).says("skips_first gets wrong answer");
    assert_eq!(folder.result(&["test", "wrong.py"])["mistake"]["id"], "skips_first");
}

#[test]
fn a_faulty_edit_is_placed_by_verify_and_changes_no_verdict() {
    if !have("python") {
        return;
    }
    let replacing = |pairs: &str| format!("base = 'reference.py'\nreplace = [\n{pairs}]");
    let based_on = |base: &str| EDITS.replace("reference.py", base);
    for (keys, place, words) in [
        (replacing("['def', 'def'],\n['max', '']"), "9:2", "replacement 2 does not occur in"),
        (replacing("['nums', '']"), "8:2", "first on line 1 and last on line 2"),
        (replacing("['', 'x']"), "8:2", "replacement 1 is empty"),
        (replacing("['return sum', ''], ['sum(', '']"), "8:22", "overlaps that of replacement 1"),
        (based_on("referense.py"), "6:8", "did you mean `reference.py`?"),
        (based_on("../../right.py"), "6:8", "there is no solution `../../right.py`"),
    ] {
        let folder = workspace(&keys);
        verify(&folder).exits(2).says(&format!("problem.toml:{place}")).says(words);
        folder.run(&["run"]).exits(0).never_says("skips_first");
        folder.run(&["test", "right.py"]).exits(0).never_says("skips_first");
        folder.run(&["test", "wrong.py"]).exits(1).never_says("skips_first");
    }
}

#[test]
fn an_edit_that_does_not_compile_is_placed_at_its_table() {
    let folder = workspace("base = 'reference.rs'\nreplace = [['.sum()', '.summ()']]");
    fs::remove_file(folder.path("solutions/total/reference.py")).unwrap();
    let reference = "fn total(nums: Vec<i32>) -> i32 { nums.iter().sum() }";
    folder.write("solutions/total/reference.rs", reference);
    verify(&folder).exits(2).says("problem.toml:7:11").says("does not compile").says("summ");
}

#[test]
fn a_mistake_is_a_file_or_an_edit_and_never_both() {
    if !have("python") {
        return;
    }
    let folder = workspace(EDITS);
    folder.write("solutions/total/mistakes/skips_first.py", SKIPS_FIRST);
    verify(&folder).exits(2).says("problem.toml:7:11").says("it also has the file");
    folder.run(&["test", "wrong.py"]).exits(1);
}

#[test]
fn a_copy_for_students_needs_no_base() {
    if !have("python") {
        return;
    }
    let folder = workspace(EDITS);
    fs::remove_dir_all(folder.path("solutions")).unwrap();
    folder.run(&["test", "right.py"]).exits(0).never_says("reference.py");
    folder.run(&["test", "wrong.py"]).exits(1).never_says("reference.py");
}

#[test]
fn a_built_in_mistake_needs_no_compiler_and_ignores_a_learners_reference() {
    let folder = Folder::new();
    folder.write("problems/tic-tac-toe/cases/mine.toml", "[[case]]\ninput.moves = [[1, 1]]");
    folder.write("solutions/tic-tac-toe/reference.rs", "// An attempt of my own.");
    folder.write("game.rs", built_in_mistake("tic-tac-toe", "never_pending"));
    let mut judge = folder.command(&["test", "game.rs", "--format", "json"]);
    Run::of(judge.env("GRIDJUDGE_RUSTC", "none")).exits(1).says("never_pending");
}
