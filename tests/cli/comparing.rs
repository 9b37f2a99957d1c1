//! `compare` and `verify`, on the built-in problems and on one that a user has just written.

use serde_json::{Value, json};

use crate::shrinking::faulty;
use crate::support::{Folder, have, repository};

/// A new problem with nothing but constraints, one case and a reference.
fn peaks() -> Folder {
    let folder = Folder::new();
    let manifest = "title = 'Peak'\nsignature = 'peak(grid: int[][]) -> int[]'\ninput.grid = { rows = [1, 20], cols = [1, 20], range = [-5, 5] }\n";
    folder
        .write("problems/peak/problem.toml", manifest)
        .write("solutions/peak/reference.rs", peak("max_by_key", "g[c[0]][c[1]]"));
    folder.write(
        "problems/peak/cases/a.toml",
        "[[case]]\nname = 'one'\ninput.grid = '1 2'\nexpected = [0, 1]",
    );
    folder
}

fn peak(choose: &str, key: &str) -> String {
    format!(
        "fn peak(g: Vec<Vec<i32>>) -> [usize; 2] {{ (0..g.len()).flat_map(|r| (0..g[0].len()).map(move |c| [r, c])).{choose}(|c| {key}).unwrap() }}"
    )
}

/// Any highest cell is right.
const CHECK: &str = "fn check(g: Vec<Vec<i32>>, a: Vec<i32>) -> bool {
    a.len() == 2 && g.get(a[0] as usize).and_then(|row| row.get(a[1] as usize)) == g.iter().flatten().max()
}";

#[test]
fn a_right_solution_agrees_on_generated_inputs_and_gets_a_speed_table() {
    let file = repository().join("solutions/minesweeper/depth_first.rs");
    let folder = Folder::new();
    let result = folder.result(&["compare", file.to_str().unwrap()]);
    assert_eq!((&result["verdict"], &result["generated"]), (&json!("accepted"), &json!(10_006)));
    assert!(result["seed"].is_u64() && result["timing"]["caveats"].is_array());
    // On a busy machine the growth may be left open, but it is never stated wrongly.
    let growth = result["timing"]["growth"].as_str().unwrap_or("linear");
    assert!(growth == "linear" || growth == "between linear and quadratic", "{growth}");
    assert_eq!(result["timing"]["sizes"].as_array().unwrap().last().unwrap()["size"], "300×300");
    let run = folder.run(&["compare", file.to_str().unwrap(), "--seed", "7", "--cases", "50"]);
    run.exits(0).says("56 generated (seed 7)").says("Speed on minesweeper").says("█");
    folder
        .run(&["compare", file.to_str().unwrap(), "--cases", "50", "--no-timing"])
        .exits(0)
        .never_says("Speed");
}

#[test]
fn exhaustive_runs_every_small_board_with_every_click() {
    let result = Folder::new().write("a.rs", faulty("")).result(&[
        "compare",
        "a.rs",
        "--exhaustive",
        "--no-timing",
    ]);
    assert_eq!((&result["verdict"], &result["generated"]), (&json!("accepted"), &json!(1_156_610)));
    peaks()
        .run(&["compare", "solutions/peak/reference.rs", "--exhaustive"])
        .exits(2)
        .says("too many inputs")
        .says("[exhaustive]");
}

#[test]
fn a_seed_gives_the_same_result_at_any_number_of_jobs() {
    let folder = peaks();
    folder.write(
        "a.rs",
        peak("max_by_key", "if g.concat().len() == 144 { 0 } else { g[c[0]][c[1]] }"),
    );
    let found = |seed, jobs| {
        folder.result(&["compare", "a.rs", "--cases", "200000", "--seed", seed, "--jobs", jobs])["generated"].take()
    };
    assert!(found("1", "1").as_u64() < Some(200_000));
    assert_eq!(found("1", "1"), found("1", "4"));
    assert_ne!(found("1", "1"), found("2", "1"));
}

#[test]
fn with_no_stored_cases_there_is_no_slowest_one() {
    let folder = Folder::new();
    folder.write("problems/same/problem.toml", "title = 'Same'\nsignature = 'same(n: int) -> int'");
    folder.write("solutions/same/reference.rs", "fn same(n: i32) -> i32 { n }");
    let args = ["compare", "solutions/same/reference.rs", "--seed", "1", "--no-timing"];
    folder.run(&args).exits(0).says("10,006 generated").never_says("slowest");
}

#[test]
fn a_new_problem_is_shrunk_from_its_constraints_and_the_result_saved() {
    let folder = peaks();
    folder.write("a.rs", peak("max_by_key", "g[c[0]][c[1]].abs()")).run(&["test", "a.rs"]).exits(0);
    let result = folder.result(&["compare", "a.rs", "--seed", "1", "--save"]);
    let found = &result["counterexample"];
    let ties = json!([[[-1, 0]], [[0, -1]], [[-1], [0]], [[0], [-1]]]);
    assert!(ties.as_array().unwrap().contains(&found["input"]["grid"]), "{found}");
    assert_eq!(found["proven_smallest"], true);
    folder.run(&["test", "a.rs"]).exits(1).says("1/2 cases").says("counterexample to a.rs");
    folder.run(&["compare", "a.rs", "--seed", "1", "--save"]).exits(1).says("stored already");
}

#[test]
fn only_a_counterexample_that_catches_something_new_is_saved() {
    if !have("python") {
        return;
    }
    let folder = Folder::new();
    let manifest = "title = 'Same'\nsignature = 'same(n: int) -> int'\ninput.n.range = [0, 99]";
    folder.write("problems/same/problem.toml", manifest);
    folder.write("problems/same/cases/a.toml", "[[case]]\nname = 'ten'\ninput.n = 10");
    folder.write("solutions/same/reference.py", "def same(n): return n");
    for (name, fault) in
        [("a", "n > 50"), ("b", "n > 50"), ("c", "n > 40"), ("d", "n > 5"), ("e", "n == 3")]
    {
        folder.write(&format!("class/{name}.py"), format!("def same(n): return n + ({fault})"));
    }
    let args = ["compare", "class", "--seed", "1", "--cases", "500", "--save", "--no-timing"];
    let run = folder.run(&args);
    run.exits(1).says("the case \"counterexample to a.py\" catches this solution already");
    run.says("the case \"ten\" catches");
    let saved = folder.read("problems/same/cases/added.toml");
    let inputs: Vec<&str> = saved.lines().filter_map(|it| it.strip_prefix("input.n = ")).collect();
    assert_eq!(inputs, ["51", "3"]);
    folder.run(&[&args[..], &["--case", "ten"]].concat()).exits(1);
    assert_eq!(folder.read("problems/same/cases/added.toml"), saved);
}

#[test]
fn a_case_that_is_left_out_gets_its_answer_from_the_oracle_before_anything_is_saved() {
    if !have("python") {
        return;
    }
    let folder = Folder::new();
    let manifest = "title = 'Same'\nsignature = 'same(n: int) -> int'\ninput.n.range = [0, 99]";
    let cases = "[[case]]\nname = 'ten'\ninput.n = 10\n[[case]]\nname = 'ninety'\ninput.n = 90";
    folder.write("problems/same/problem.toml", manifest).write("problems/same/cases/a.toml", cases);
    folder.write("brute.py", "def same(n): return n");
    folder.write("a.py", "def same(n): return n + (n > 50)");
    let flags = ["--against", "brute.py", "--case", "ten", "--save", "--no-timing"];
    let run = folder.run(&[&["compare", "a.py"], &flags[..]].concat());
    run.exits(1).says("the case \"ninety\" catches");
    assert!(!folder.path("problems/same/cases/added.toml").exists());
}

#[test]
fn the_reference_and_the_rules_may_be_in_any_language() {
    if !have("python") {
        return;
    }
    let folder = Folder::new();
    folder.write("problems/odd/problem.toml", "title = 'Odd'\nsignature = 'oddSum(a: int[]) -> int'\ninput.a = { len = [1, 50], range = [0, 9] }");
    folder
        .write("problems/odd/rules.py", "def valid(a):\n    return sum(a) % 2 == 1")
        .write("solutions/odd/reference.py", "def oddSum(a):\n    return sum(a)");
    folder.write("a.rs", "fn odd_sum(a: Vec<i32>) -> i32 { let sum: i32 = a.iter().sum(); assert!(sum % 2 == 1); if a.len() > 2 { 0 } else { sum } }");
    let result = folder.result(&["compare", "a.rs", "--seed", "1"]);
    assert_eq!(result["verdict"], "wrong_answer");
    let mut cells: Vec<Value> = result["counterexample"]["input"]["a"].as_array().unwrap().clone();
    cells.sort_by_key(Value::as_i64);
    assert_eq!(cells, [0, 0, 1]);
    folder.write("other.py", "def oddSum(a):\n    return 0 if len(a) > 2 else sum(a)");
    folder
        .run(&[
            "compare",
            "a.rs",
            "--seed",
            "1",
            "--against",
            "other.py",
            "--cases",
            "500",
            "--no-timing",
        ])
        .exits(0);
}

#[test]
fn a_checker_allows_other_right_answers() {
    let folder = peaks();
    folder.write("a.rs", peak("min_by_key", "-g[c[0]][c[1]]"));
    folder.run(&["compare", "a.rs", "--seed", "1", "--no-timing"]).exits(1);
    folder
        .write("problems/peak/rules.rs", CHECK)
        .run(&["compare", "a.rs", "--seed", "1", "--no-timing"])
        .exits(0);
    folder.run(&["verify"]).exits(0).says("`check` refuses");
}

#[test]
fn a_crash_in_the_problems_own_code_is_never_the_candidates_fault_or_a_pass() {
    for (file, text) in [
        (
            "problems/peak/rules.rs",
            "fn check(g: Vec<Vec<i32>>, a: Vec<i32>) -> bool { panic!(\"ours\") }",
        ),
        ("problems/peak/rules.rs", "fn valid(g: Vec<Vec<i32>>) -> bool { panic!(\"ours\") }"),
        (
            "problems/peak/rules.rs",
            "fn generate(seed: i32, size: i32) -> String { panic!(\"ours\") }",
        ),
        (
            "solutions/peak/reference.rs",
            "fn peak(g: Vec<Vec<i32>>) -> Vec<i32> { panic!(\"ours\") }",
        ),
    ] {
        let folder = peaks();
        folder.copy(&folder.path("solutions/peak/reference.rs"), "a.rs").write(file, text);
        folder
            .run(&["compare", "a.rs", "--seed", "1"])
            .exits(2)
            .says("a.rs judge error")
            .says(file)
            .says("ours");
    }
}

#[test]
fn verify_finds_each_kind_of_unsoundness() {
    let wrong = peak("max_by_key", "g[c[0]][c[1]].abs()");
    let first = "fn peak(g: Vec<Vec<i32>>) -> [usize; 2] { [0, 0] }";
    let declared = |ids: &[&str]| -> String {
        ids.iter()
            .map(|id| format!("mistakes.{id} = {{ verdict = 'wrong_answer', hint = 'h' }}\n"))
            .collect()
    };
    type Files<'a> = &'a [(&'a str, &'a str)];
    let faults: [(Files<'_>, String, &str); 7] = [
        (
            &[("solutions/peak/other.rs", &wrong)],
            String::new(),
            "other.rs should be right, but gets wrong answer",
        ),
        (
            &[("problems/peak/cases/b.toml", "[[case]]\ninput.grid = '3 1'\nexpected = [0, 1]")],
            String::new(),
            "reference.rs should be right",
        ),
        (
            &[("solutions/peak/mistakes/m.rs", &wrong)],
            declared(&["m"]),
            "m should get wrong answer from the stored cases, but gets accepted",
        ),
        (
            &[("solutions/peak/mistakes/m.rs", first), ("solutions/peak/mistakes/n.rs", first)],
            declared(&["m", "n"]),
            "m cannot be told from n",
        ),
        (&[("solutions/peak/mistakes/m.rs", first)], declared(&["n"]), "[mistakes.n] has no file"),
        (
            &[(
                "problems/peak/rules.rs",
                "fn check(g: Vec<Vec<i32>>, a: Vec<i32>) -> bool { true }",
            )],
            String::new(),
            "`check` accepts all",
        ),
        (
            &[(
                "problems/peak/rules.rs",
                "fn check(g: Vec<Vec<i32>>, a: Vec<i32>) -> bool { g[a[0] as usize][a[1] as usize] == *g.concat().iter().max().unwrap() }",
            )],
            String::new(),
            "`check` crashes",
        ),
    ];
    for (files, tables, finding) in faults {
        let folder = peaks();
        folder.write(
            "problems/peak/problem.toml",
            folder.read("problems/peak/problem.toml") + &tables,
        );
        for (name, text) in files {
            folder.write(name, text);
        }
        folder.run(&["verify", "--cases", "300"]).exits(1).says("unsound").says(finding);
    }
}

#[test]
fn verify_warns_of_unreached_bounds_and_duplicates() {
    let folder = peaks();
    folder.copy(&folder.path("problems/peak/cases/a.toml"), "problems/peak/cases/b.toml");
    let run = folder.run(&["verify", "peak"]);
    run.exits(0)
        .says("rows = 20, cols = 1, cols = 20, the value -5, the value 5")
        .says("have the same input")
        .says("no second right solution");
    assert_eq!(folder.run(&["verify", "--format", "json"]).json()["problems"][0]["sound"], true);
    folder
        .write("problems/peak/cases/b.toml", "[[case]]\ninput.grid = '9'")
        .run(&["verify"])
        .exits(2)
        .says("9 is out of range");
}

#[test]
fn the_speed_table_calls_an_oracle_by_its_name() {
    if !have("python") {
        return;
    }
    let folder = Folder::with_fixtures();
    folder.write("solutions/twice/reference.py", "def twice(n): return 2 * n\n");
    folder.write("a.py", "def twice(n): return n + n\n");
    folder.write("old.py", "def twice(n): return n * 2\n");
    let compare = ["compare", "a.py", "--cases", "5"];
    folder.run(&compare).exits(0).says("reference: ");
    let against = folder.run(&[&compare[..], &["--against", "old.py"]].concat());
    against.exits(0).says("Speed on twice").says("old.py: ").never_says("reference");
}
