//! Whole drawings, at 80 and at 40 columns. Each file in `tests/fixtures/drawings` holds several.

use serde::Deserialize;

use crate::support::{Folder, Run, fixture};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Gallery {
    drawing: Vec<Drawing>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Drawing {
    name: String,
    /// The problem's manifest, and its one case.
    problem: String,
    case: String,
    /// What the solution answers.
    answer: String,
    at_80: String,
    /// It is left out where it is the same as at 80 columns.
    at_40: Option<String>,
}

/// A workspace whose problem has one case, and a command that gives `answer` to it.
pub fn answering(problem: &str, case: &str, answer: &str) -> Folder {
    let folder = Folder::new();
    folder.write("problems/drawn/problem.toml", format!("title = 'Drawn'\n{problem}"));
    folder.write("problems/drawn/cases/a.toml", format!("[[case]]\nname = 'only'\n{case}"));
    folder.write("answer", format!("{answer}\n"));
    folder
}

/// Judges the command of [`answering`], which must fail.
pub fn judged(folder: &Folder, columns: usize, flags: &[&str]) -> Run {
    let mut command = folder.command(&["test", "--problem", "drawn", "--command", "cat answer"]);
    let run = Run::of(command.args(flags).env("COLUMNS", columns.to_string()));
    run.exits(1);
    run
}

/// What a report has below the sentence on where its input came from, without the margin.
pub fn picture(run: &Run) -> String {
    let below = run.stdout.splitn(3, "\n\n").nth(2).unwrap_or_else(|| panic!("{}", run.all()));
    let drawing = below.split("  Debug it:").next().unwrap();
    drawing.trim_end().lines().map(|line| line.get(2..).unwrap_or("").to_owned() + "\n").collect()
}

fn check(file: &str) {
    let text = std::fs::read_to_string(fixture("drawings").join(file)).unwrap();
    for drawing in toml::from_str::<Gallery>(&text).unwrap().drawing {
        let folder = answering(&drawing.problem, &drawing.case, &drawing.answer);
        let narrow = drawing.at_40.as_ref().unwrap_or(&drawing.at_80);
        for (columns, wanted) in [(80, &drawing.at_80), (40, narrow)] {
            let found = picture(&judged(&folder, columns, &[]));
            assert!(found == *wanted, "{}, at {columns} columns:\n{found}", drawing.name);
        }
    }
}

#[test]
fn trees_are_drawn() {
    check("trees.toml");
}

#[test]
fn lists_are_drawn() {
    check("lists.toml");
}

#[test]
fn graphs_and_random_pointers_are_drawn() {
    check("graphs.toml");
}

#[test]
fn strings_and_arrays_point_to_their_first_difference() {
    check("arrays.toml");
}

#[test]
fn intervals_are_drawn() {
    check("intervals.toml");
}
