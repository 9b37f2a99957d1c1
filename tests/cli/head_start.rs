//! The work that one run of the judge starts early, or does not wait for.

use serde_json::{Value, json};

use crate::support::{Folder, have};

/// It tells whether it runs in a spare, whose copy of the build lies beside its scratch folder.
const IS_SPARE: &str = "import os, sys
own = sys._getframe(1)
while 'folder' not in own.f_locals: own = own.f_back
is_spare = os.path.dirname(own.f_locals['folder']) == os.path.dirname(os.getcwd())
";

fn result_of(solution: &str, flags: &[&str]) -> Value {
    let folder = Folder::with_fixtures();
    folder.write("a.py", solution);
    folder.result(&[&["test", "a.py"], flags].concat())
}

#[test]
fn a_python_file_is_judged_by_the_worker_that_was_started_before_its_problem_was_known() {
    if !have("python") {
        return;
    }
    let result =
        result_of(&format!("{IS_SPARE}def twice(n): return 2 * n * is_spare"), &["--jobs", "2"]);
    assert_eq!(result["verdict"], "accepted", "{result:#}");
}

#[test]
fn a_failure_is_shrunk_with_spares_only_if_there_is_a_job_to_spare() {
    if !have("python") {
        return;
    }
    let solution =
        format!("{IS_SPARE}def maxSubArray(nums): raise ValueError(f'spare {{is_spare}}')");
    for (jobs, words) in [("2", "ValueError: spare True"), ("1", "ValueError: spare False")] {
        let result = result_of(&solution, &["--jobs", jobs, "--case", "in the middle"]);
        assert_eq!(result["counterexample"]["input"]["nums"], json!([0]), "{result:#}");
        let message = result["message"].as_str().unwrap();
        assert!(message.contains(words) && !message.contains("gridjudge"), "{message}");
    }
}

#[test]
fn workers_that_have_ended_do_not_pile_up() {
    if !have("python") {
        return;
    }
    let solution = "import glob, os
def is_zombie_beside_me(path):
    try: state, parent = open(path).read().rpartition(')')[2].split()[:2]
    except OSError: return False
    return state == 'Z' and int(parent) == os.getppid()
def twice(n):
    return 2 * n if sum(map(is_zombie_beside_me, glob.glob('/proc/[0-9]*/stat'))) <= 1 else -1";
    let result = result_of(solution, &["--no-sandbox", "--isolate"]);
    assert_eq!(result["verdict"], "accepted", "{result:#}");
}
