//! What the report says of when a solution fails.

use crate::support::{Folder, have};

/// The conditions that `test` or `compare` states for a Python `solution`.
fn conditions(folder: &Folder, command: &str, solution: &str) -> Vec<String> {
    let result = folder.write("a.py", solution).result(&[command, "a.py"]);
    assert_ne!(result["verdict"], "accepted");
    serde_json::from_value(result["conditions"].clone()).unwrap()
}

#[track_caller]
fn assert_only(conditions: &[String], claims: &[&str]) {
    assert_eq!(conditions.len(), claims.len(), "{conditions:#?}");
    for (condition, claim) in conditions.iter().zip(claims) {
        assert!(condition.contains(claim), "no `{claim}` in {conditions:#?}");
    }
}

/// A folder with a problem of one's own, which has one case and no rules.
pub fn own_problem(manifest: &str, case: &str, reference: &str) -> Folder {
    let folder = Folder::new();
    folder.write("problems/own/problem.toml", format!("title = \"Own\"\n{manifest}"));
    folder.write("problems/own/cases/cases.toml", format!("[[case]]\nname = \"one\"\n{case}"));
    folder.write("solutions/own/reference.py", reference);
    folder
}

fn total_of_board() -> Folder {
    own_problem(
        "signature = \"total(grid: int[][]) -> int\"\n\
         [input.grid]\nrows = [1, 30]\ncols = [1, 30]\nrange = [-50, 50]",
        "input.grid = [[1, 2], [3, 4]]\nexpected = 10",
        "def total(grid):\n    return sum(map(sum, grid))",
    )
}

#[test]
fn a_shape_or_a_size_that_sets_the_failures_apart_is_named() {
    if !have("python") {
        return;
    }
    let folder = total_of_board();
    let square = "def total(grid):\n    return sum(sum(row[:len(grid)]) for row in grid)";
    assert_only(
        &conditions(&folder, "compare", square),
        &["only when there are more columns than rows"],
    );
    let narrow = "def total(grid):\n    return sum(sum(row[:10]) for row in grid)";
    assert_only(&conditions(&folder, "compare", narrow), &["only from 11 columns up"]);
}

#[test]
fn duplicates_are_named_in_a_list() {
    if !have("python") {
        return;
    }
    let folder = own_problem(
        "signature = \"total(nums: int[]) -> int\"\n[input.nums]\nlen = [1, 50]\nrange = [-50, 50]",
        "input.nums = [2, 2]\nexpected = 4",
        "def total(nums):\n    return sum(nums)",
    );
    let as_set = "def total(nums):\n    return sum(set(nums))";
    assert_only(&conditions(&folder, "test", as_set), &["only with duplicates"]);
}

#[test]
fn a_wrong_answer_that_follows_from_the_right_one_is_described() {
    if !have("python") {
        return;
    }
    let one_more = "def total(grid):\n    return sum(map(sum, grid), 1)";
    assert_only(&conditions(&total_of_board(), "test", one_more), &["always exactly 1 too large"]);

    let transposed = "def rotate(matrix):\n    matrix.reverse()";
    let found = conditions(&Folder::new(), "test", transposed);
    assert!(found.last().unwrap().contains("is the expected one transposed"), "{found:#?}");
}

#[test]
fn a_claim_that_holds_for_most_failures_only_is_not_made() {
    if !have("python") {
        return;
    }
    // Most of its failures are on wide boards, and by exactly 1.
    let mostly = "def total(grid):\n    \
        is_wide = len(grid[0]) > len(grid)\n    \
        is_rare = len(grid) == 3 and grid[0][0] == grid[-1][-1] != 0\n    \
        return sum(map(sum, grid)) + is_wide - 2 * is_rare";
    let found = conditions(&total_of_board(), "compare", mostly).join("\n");
    for claim in ["more columns", "exactly 1", "too large", "not square"] {
        assert!(!found.contains(claim), "{found}");
    }
}

#[test]
fn the_text_report_has_the_same_sentence_and_an_accepted_solution_has_none() {
    if !have("python") {
        return;
    }
    let folder = total_of_board();
    let found = conditions(&folder, "test", "def total(grid):\n    return -sum(map(sum, grid))");
    folder.run(&["test", "a.py"]).exits(1).says(found.last().unwrap()).says("the wrong sign");
    let right = folder.result(&["test", "solutions/own/reference.py"]);
    assert_eq!(right["conditions"], serde_json::json!([]));
}
