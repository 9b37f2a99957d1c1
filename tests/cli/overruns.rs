//! What is said of a solution that never ends, fills its memory or is only slow.

use serde_json::json;

use crate::conditions::own_problem;
use crate::support::every_language::{Language, test_every_language};
use crate::support::{Folder, have};

test_every_language!(shows_the_loop);

fn shows_the_loop(language: &Language) {
    if !have(language.name) {
        return;
    }
    let folder = Folder::with_fixtures();
    folder.write("solutions/twice/reference.rs", "fn twice(n: i32) -> i32 { n * 2 }");
    let name = language.file("a");
    folder.copy(&language.fixture("loops"), &name);
    let text = folder.read(&name);
    let line = text.lines().position(|line| line.contains("= 7 ")).unwrap() + 1;
    let result = folder.result(&["test", &name, "--time-limit", "100"]);
    let location = &result["location"];
    assert_eq!(
        (&location["line"], &location["evidence"]),
        (&json!(line), &json!("endless_loop")),
        "{result:#}"
    );
}

/// It tries a row again and again while that has no free column, which first happens at n = 2.
const QUEENS_THAT_HANG: &str = r#"import time
def solveNQueens(n):
    end = time.monotonic() + 30
    boards = []
    def place(cols):
        if len(cols) == n:
            boards.append(["." * col + "Q" + "." * (n - col - 1) for col in cols])
            return
        free = []
        while not free and time.monotonic() < end:
            free = [c for c in range(n) if all(abs(c - q) not in (0, len(cols) - r) for r, q in enumerate(cols))]
        for col in free:
            place(cols + [col])
    place([])
    return boards
"#;

#[test]
fn an_endless_loop_is_shrunk_and_is_not_called_slow() {
    if !have("python") {
        return;
    }
    let folder = Folder::new();
    folder.write("a.py", QUEENS_THAT_HANG);
    for flags in [&[][..], &["--case", "largest"]] {
        let run = folder.run(&[&["test", "a.py"], flags].concat());
        run.exits(1).says("n = 2").says("The loop on line 10 does not end.").says("--> a.py:10");
        run.never_says("again and again");
    }
}

#[test]
fn an_endless_recursion_that_fills_the_memory_before_the_stack_shows_its_call() {
    if !have("python") {
        return;
    }
    let folder = own_problem(
        "signature = \"total(nums: int[]) -> int\"\n[input.nums]\nlen = [1, 50]\nrange = [0, 9]",
        "input.nums = [4, 0, 7, 1]\nexpected = 12",
        "def total(nums):\n    return sum(nums)",
    );
    folder.write(
        "a.py",
        "def total(nums, depth=0):\n    kept = [0] * 300\n    if 0 in nums and depth < 200_000:\n        \
         return total(nums, depth + 1)\n    return sum(nums)",
    );
    let result = folder.result(&["test", "a.py", "--memory-limit", "64", "--time-limit", "5000"]);
    assert_eq!(result["verdict"], "memory_limit");
    assert_eq!(result["counterexample"]["input"], json!({"nums": [0]}), "{result:#}");
    let location = &result["location"];
    assert_eq!(
        (&location["line"], &location["evidence"]),
        (&json!(4), &json!("endless_recursion"))
    );
}

fn count_pairs() -> Folder {
    own_problem(
        "signature = \"pairs(nums: int[]) -> long\"\n[limits]\ntime_ms = 100\n\
         [input.nums]\nlen = [1, 30000]\nrange = [0, 9]",
        "input.nums = { len = 30000, fill = 1 }\nexpected = 449985000",
        "def pairs(nums):\n    return sum(nums.count(n) * (nums.count(n) - 1) // 2 for n in range(10))",
    )
}

#[test]
fn a_loop_that_fills_the_memory_is_shrunk_from_a_large_case() {
    if !have("python") {
        return;
    }
    let folder = count_pairs();
    folder.write(
        "a.py",
        "def pairs(nums):\n    kept = []\n    while len(nums) > 2 and len(kept) < 3000:\n        \
         kept.append(b\"x\" * 100_000)\n    return sum(nums.count(n) * (nums.count(n) - 1) // 2 for n in range(10))",
    );
    let result = folder.result(&["test", "a.py", "--memory-limit", "32", "--time-limit", "5000"]);
    assert_eq!(result["verdict"], "memory_limit");
    assert_eq!(result["counterexample"]["input"], json!({"nums": [0, 0, 0]}), "{result:#}");
    assert_eq!(result["location"]["line"], 3, "{result:#}");
}

#[test]
fn a_slow_solution_gets_its_hottest_line_and_is_not_called_endless() {
    if !have("python") {
        return;
    }
    let folder = count_pairs();
    folder.write(
        "a.py",
        "def pairs(nums):\n    count = at = 0\n    while at < len(nums):\n        \
         count += sum(1 for other in nums[:at] if other == nums[at])\n        at += 1\n    return count",
    );
    let run = folder.run(&["test", "a.py"]);
    run.exits(1).says("time limit").says("Line 4 is its hottest").says("its time grows from");
    run.never_says("does not end").never_says("small");
}

#[test]
fn a_time_that_explodes_is_measured_up_to_where_the_call_is_stopped() {
    if !have("python") {
        return;
    }
    let folder = count_pairs();
    folder.write(
        "a.py",
        "def pairs(nums):\n    for _ in range(10 ** 10 if len(nums) > 8 else 0):\n        pass\n    \
         return sum(nums.count(n) * (nums.count(n) - 1) // 2 for n in range(10))",
    );
    folder
        .run(&["test", "a.py"])
        .exits(1)
        .says("to over 400 ms at 9 items")
        .never_says("does not end");
}
