//! `mock`

use std::fs;

use serde_json::{Value, json};

use crate::support::practice::{DAY, MINUTE, MONDAY, RIGHT, WRONG, course, each};
use crate::support::{Folder, Run};

const START: [&str; 8] = ["mock", "start", "--set", "week", "--minutes", "60", "--out", "m"];

fn minute(number: u64) -> u64 {
    MONDAY + number * MINUTE
}

fn picked(folder: &Folder, now: u64, flags: &[&str]) -> Vec<String> {
    let started = folder.json_at(now, &[&["mock", "start"], flags].concat());
    serde_json::from_value(each(&started["problems"], "slug")).unwrap()
}

#[test]
fn a_seed_repeats_the_choice_and_unseen_problems_go_first() {
    let flags = ["--set", "blind75", "--seed", "7", "--lang", "go"];
    let folder = Folder::new();
    let first = picked(&folder, MONDAY, &flags);
    assert_eq!(picked(&Folder::new(), MONDAY, &flags), first);
    assert_ne!(picked(&Folder::new(), MONDAY, &["--set", "blind75", "--seed", "8"]), first);
    for slug in &first {
        let starter = folder.read(&format!("mock-2027-03-01/{slug}.go"));
        assert!(starter.contains("Constraints") && !starter.contains("Pitfalls"), "{starter}");
    }
    folder.at(minute(1), &["mock", "start"]).exits(2).says("running already, in mock-2027-03-01");
    // One easy problem and two medium ones get 65 minutes.
    folder.at(minute(5), &["mock", "status"]).exits(0).says("1 h 00 min left of 1 h 05 min");

    let second = picked(&folder, minute(65), &flags);
    assert!(second.iter().all(|slug| !first.contains(slug)), "{second:?}");
    assert!(folder.path(&format!("mock-2027-03-01-2/{}.go", second[0])).exists());

    let narrow = ["--pattern", "Sliding Window", "--difficulty", "hard", "--set", "blind75"];
    assert_eq!(picked(&folder, MONDAY + DAY, &narrow), ["minimum-window-substring"]);
}

#[test]
fn what_cannot_start_writes_nothing() {
    let folder = Folder::new();
    folder.write("full/notes.txt", "mine");
    for (args, words) in [
        (&["start", "--set", "blind57"][..], "blind75"),
        (&["start", "--pattern", "grpah"], "did you mean `graph`"),
        (&["start", "--difficulty", "brutal"], "the difficulty `brutal`"),
        (&["start", "--set", "blind75", "--problems", "76"], "the choice is of 75 problems"),
        (&["start", "--lang", "cobol"], "cobol"),
        (&["start", "--out", "full"], "full exists already"),
        (&["start", "--minutes", "0"], "--minutes"),
        (&["status"], "no mock has been started"),
        (&["finish"], "no mock has been started"),
    ] {
        folder.run(&[&["mock"], args].concat()).exits(2).says(words);
    }
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn until_it_ends_the_cases_stay_hidden_and_help_waits() {
    let Some(folder) = course() else { return };
    folder.run(&["new", "empty", "--signature", "f(n: int) -> int"]).exits(0);
    folder.write("sets/week.toml", "problems = ['empty', 'largest', 'total', 'smallest']");
    folder.at(MONDAY, &START).exits(0).says("3 problems in 1 h 00 min, until 13:00");
    folder.write("m/largest.py", WRONG).write("outside.py", WRONG);
    let now = minute(10);
    folder.at(now, &["test", "m/largest.py"]).exits(0).says("1/1 cases").says("50 min left");
    for args in [
        &["test", "m/largest.py", "--case", "secret last"][..],
        &["debug", "m/largest.py", "--case", "secret last"],
    ] {
        folder.at(now, args).exits(2).never_says("4321");
    }
    for args in [
        &["compare", "m/largest.py"][..],
        &["compare", "."],
        &["explain", "m/largest.py"],
        &["show", "largest", "--hint"],
        &["show", "total", "--pattern"],
        &["show", "smallest", "--solution", "--format", "json"],
        &["next"],
    ] {
        let run = folder.at(now, args);
        assert_eq!(run.exits(2).says("must wait until the mock has ended").stdout, "");
    }
    folder.at(now, &["show", "largest"]).exits(0).never_says("--hint");
    folder.at(now, &["show", "two-sum", "--hint"]).exits(0);
    let both = folder.json_at(now, &["test", "m/largest.py", "outside.py"]);
    assert_eq!(each(&both["results"], "total"), json!([1, 3]));

    let receipt = folder.json_at(now, &["mock", "submit", "m/largest.py"]);
    let told = json!({
        "format": 1, "slug": "largest", "passed": 2, "total": 3, "late": false, "seconds_left": 3000
    });
    assert_eq!(receipt, told);
    let text = folder.at(now, &["mock", "submit", "m/largest.py"]);
    text.exits(1).says("2/3 cases passed").never_says("secret").never_says("wrong");
    folder.at(now, &["debug", "m/largest.py"]).never_says("4321");
    folder.at(now, &["mock", "submit", "m/largest.py", "--case", "shown"]).exits(2);

    // The user's own case runs, and its failure is shown as it is, with no search for a smaller one.
    folder.write("problems/largest/cases/added.toml", "[[case]]\ninput.nums = [5, 6, 77]");
    let own = &folder.json_at(now, &["test", "m/largest.py"])["results"][0];
    assert_eq!(own["counterexample"]["input"]["nums"], json!([5, 6, 77]));
    assert_eq!([&own["total"], &own["conditions"]], [&json!(2), &json!([])]);

    folder.at(minute(60), &["test", "m/largest.py"]).exits(1).says("2/4 cases");
    folder.at(minute(60), &["show", "largest", "--hint"]).exits(0);
}

#[test]
fn of_a_built_in_problem_only_the_examples_and_the_files_on_disk_run() {
    let folder = Folder::new();
    folder.write("sets/one.toml", "problems = ['two-sum']");
    folder.at(MONDAY, &["mock", "start", "--set", "one", "--lang", "rust", "--out", "m"]).exits(0);
    let case = "[[case]]\nname = 'mine'\ninput = { nums = [4, 6], target = 10 }";
    folder.write("m/problems/two-sum/cases/edges.toml", case);
    let solutions = crate::support::repository().join("solutions");
    folder.copy(&solutions.join("two-sum/reference.rs"), "m/two-sum.rs");
    let mut test = folder.command(&["test", "two-sum.rs", "--format", "json"]);
    test.current_dir(folder.path("m")).env("GRIDJUDGE_NOW", MONDAY.to_string());
    let names = each(&Run::of(&mut test).exits(0).json()["results"][0]["cases"], "name");
    assert_eq!((&names[0], names.as_array().unwrap().len()), (&json!("mine"), 4), "{names}");
}

#[test]
fn the_end_gives_the_score_the_times_and_the_explanations() {
    let Some(folder) = course() else { return };
    folder.at(MONDAY, &START).exits(0);
    let submit = |now: u64, name: &str, text: &str| {
        folder.write(name, text).at(now, &["mock", "submit", name])
    };
    submit(minute(5), "m/total.py", "def total(nums): return 0").exits(1);
    submit(minute(12), "m/largest.py", WRONG).exits(1);
    folder.at(minute(15), &["test", "m/smallest.py"]).exits(1);
    submit(minute(15), "m/total.py", "def total(nums) return 0").says("does not compile");
    submit(minute(20), "m/total.py", "def total(nums): return sum(nums)").exits(0);
    submit(minute(25), "m/total.py", "def total(nums): return 1").exits(1);
    submit(minute(26), "other.py", "def twoSum(nums, target): pass").exits(2).says("not in this");
    folder.at(minute(30), &["mock", "status"]).says("30 min left").never_says("secret");
    submit(minute(60), "m/largest.py", RIGHT).exits(0).says("3/3").says("not scored");

    // The deadline has ended it, and any folder will do to hear of that.
    let mut status = folder.command(&["mock", "status"]);
    status.current_dir("/").env("GRIDJUDGE_NOW", minute(90).to_string());
    let ended = Run::of(&mut status);
    ended.exits(0).says("Score: 166 of 300. The time of 1 h 00 min is up.");
    ended.says("largest 66 2/3 cases 7 min").says("total 100 3/3 cases 10 min 4 submissions");
    ended.says("smallest 0 not submitted 3 min").says("Smallest failing input");
    ended.says("> 3 | for at in range(len(nums) - 1):").never_says("Fix: This is");
    folder.at(minute(91), &["mock", "status"]).says("166").never_says("Smallest failing");

    let result = folder.json_at(MONDAY + DAY, &["mock", "finish"]);
    assert_eq!([&result["score"], &result["max_score"], &result["seconds"]], [166, 300, 3600]);
    assert_eq!(each(&result["problems"], "submitted_after"), json!([720, 1200, Value::Null]));
    assert_eq!(each(&result["results"], "verdict"), json!(["wrong_answer"]));
    assert_eq!(folder.read("m/largest.py"), RIGHT);
    folder
        .at(MONDAY + DAY, &["progress"])
        .says("yesterday 166 of 300 1/3 solved")
        .says("in 10 min");
}

#[test]
fn a_submission_gets_no_larger_stack_and_finish_stops_the_clock() {
    let Some(folder) = course() else { return };
    folder.at(MONDAY, &START).exits(0);
    let deep = "def down(n): return n and down(n - 1)\n\
        def total(nums): return sum(nums) + down(5000 * (len(nums) == 3 and nums[0] == 9))\n";
    folder.write("m/total.py", deep).write("free.py", deep);
    folder.at(minute(1), &["test", "free.py"]).exits(0);
    folder.at(minute(2), &["mock", "submit", "m/total.py"]).exits(1).says("2/3");
    folder.write("m/largest.py", RIGHT);
    let finished = folder.at(minute(15), &["mock", "finish"]);
    finished
        .exits(0)
        .says("66 of 300, in 15 min of")
        .says("Stack overflow")
        .says("never submitted");
    folder.at(minute(16), &["mock", "submit", "m/largest.py"]).exits(0).says("not scored");
    assert_eq!(folder.json_at(minute(17), &["mock", "status"])["score"], 66);
}

#[test]
fn a_problem_that_was_never_submitted_is_due_as_unsolved() {
    let Some(folder) = course() else { return };
    let reviews = |now: u64, key: &str| folder.json_at(now, &["review"])[key].clone();
    folder.at(MONDAY, &START).exits(0);
    folder.write("m/largest.py", RIGHT);
    folder.at(minute(10), &["mock", "submit", "m/largest.py"]).exits(0);
    assert_eq!(each(&reviews(minute(59), "upcoming"), "slug"), json!(["largest"]));

    // The deadline is enough, with no `mock finish`.
    let due = reviews(MONDAY + DAY, "due");
    assert_eq!(each(&due, "slug"), json!(["smallest", "total"]));
    assert_eq!(each(&due, "cause"), json!(["unsolved", "unsolved"]));
    assert_eq!(each(&due, "due_on"), json!(["2027-03-02", "2027-03-02"]));

    // To solve it in the same sitting, after the end, still counts.
    folder.write("m/total.py", "def total(nums): return sum(nums)");
    folder.at(minute(70), &["test", "m/total.py"]).exits(0);
    assert_eq!(folder.json_at(MONDAY + DAY, &["progress"])["due"], json!(["smallest"]));
    let next = folder.json_at(MONDAY + DAY, &["next"]);
    assert_eq!([&next["slug"], &next["reason"]], ["smallest", "due"]);
}

#[test]
fn a_starter_that_was_submitted_untouched_is_due_as_unsolved() {
    let Some(folder) = course() else { return };
    folder.at(MONDAY, &START).exits(0);
    folder.at(minute(10), &["mock", "submit", "m/largest.py"]).exits(1);
    let due = folder.json_at(MONDAY + DAY, &["review"])["due"].clone();
    assert_eq!(each(&due, "slug"), json!(["largest", "smallest", "total"]));
    assert_eq!(each(&due, "cause"), json!(["unsolved", "unsolved", "unsolved"]));
}

#[test]
fn an_endless_loop_is_not_waited_for_on_every_case() {
    let Some(folder) = course() else { return };
    let manifest = folder.read("problems/total/problem.toml") + "[limits]\ntime_ms = 10\n";
    let case = |number| format!("[[case]]\ninput.nums = [{number}, 0, 0, 0]\n");
    let more: String = (0..9).map(case).collect();
    folder.write("problems/total/problem.toml", manifest);
    folder.write("problems/total/cases/more.toml", more).at(MONDAY, &START).exits(0);
    let loops = "def total(nums):\n    while CONDITION: pass\n    return sum(nums)\n";
    for (condition, passed, gives_up) in [("nums[0] == 1", "9/12", false), ("True", "0/12", true)] {
        folder.write("m/total.py", loops.replace("CONDITION", condition));
        let run = folder.at(minute(1), &["mock", "submit", "m/total.py"]);
        assert_eq!(run.says(passed).holds("again and again"), gives_up);
    }
}
