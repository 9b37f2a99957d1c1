//! The pane of `--watch`, in a real terminal of 20 rows.

use serde_json::json;

use crate::support::practice::{MONDAY, RIGHT, SNEAKY, WRONG, course, each};
use crate::support::terminal::{ROWS, Terminal};

#[test]
fn a_problem_is_done_from_the_first_failure_to_the_next_starter() {
    let Some(folder) = course() else { return };
    let noisy = WRONG.replace("    return", "    for n in range(20): print('line', n)\n    return");
    folder.write("a.py", noisy);
    let clock = format!("GRIDJUDGE_NOW={MONDAY}");
    let Some(terminal) = Terminal::start(&folder, &clock, &["test", "a.py", "--watch"]) else {
        return;
    };
    let screen = terminal.until(&["line 0", "Watching a.py", "more", "e explain"]);
    assert!(
        screen[0].contains("wrong answer") && screen[ROWS - 1].contains("q quit"),
        "{screen:#?}"
    );
    let screen = terminal.press("End").until(&["line 19", "↑"]);
    assert!(screen[0].contains("wrong answer"), "{screen:#?}");

    terminal.press("h").until(&["Hint 1 of 2: Look at each."]);
    terminal.press("f").until(&["once `e` has looked"]);
    terminal.press("h").until(&["Hint 2 of 2"]);
    folder.write("a.py", WRONG);
    let screen = terminal.until(&["Hint 2 of 2", "expected", "Watching a.py"]);
    assert!(screen[0].contains("wrong answer"), "{screen:#?}");

    // The stored cases pass, so the failure can only come from the inputs that it goes on to.
    folder.write("a.py", SNEAKY);
    terminal.until(&["wrong answer 3/3 cases", "generated", "Watching a.py"]);
    let screen = terminal.press("e").until(&["Where:", "> 2 | best = 0", "f fix"]);
    assert!(screen[0].contains("wrong answer") && !screen.concat().contains("Fix:"), "{screen:#?}");
    terminal.press("f").until(&["Fix:", "Watching a.py"]);

    folder.write("a.py", RIGHT);
    terminal.until(&["accepted 3/3 cases 10,0", "Watching a.py"]);
    terminal.press("n").until(&["contains-duplicate (easy) is new", "containsDuplicate(nums"]);
    assert!(folder.read("contains-duplicate.py").contains("Constraints"));
    folder.write("contains-duplicate.py", "def containsDuplicate(nums): return False\n");
    terminal.until(&["✗ contains-duplicate", "Watching contains-duplicate.py"]);

    let screen = terminal.press("q").until(&["status 1", "icanon"]);
    assert!(screen.contains(&"icanon".to_owned()), "{screen:#?}");
    let review = folder.json_at(MONDAY, &["review"]);
    assert_eq!(each(&review["upcoming"], "cause"), json!(["unsolved", "saw_fix"]));
}

#[test]
fn a_save_cuts_the_generated_inputs_short_and_ctrl_c_gives_the_terminal_back() {
    let Some(folder) = course() else { return };
    let next = ["next", "--set", "week", "--watch"];
    let Some(terminal) = Terminal::start(&folder, "", &next) else { return };
    terminal.until(&["Wrote largest.py", "Go through", "Watching largest.py"]);

    // At this pace the generated inputs would outlast the test's patience.
    let slow = RIGHT.replace("    return", "    import time; time.sleep(0.2)\n    return");
    folder.write("largest.py", slow);
    terminal.until(&["accepted", "Trying generated inputs"]);
    folder.write("largest.py", WRONG);
    terminal.until(&["wrong answer 2/3 cases"]);

    let screen = terminal.press("C-c").until(&["wrong answer", "status 130", "icanon"]);
    assert!(screen.contains(&"icanon".to_owned()), "{screen:#?}");
}

#[test]
fn in_a_mock_the_keys_submit_and_give_no_help() {
    let Some(folder) = course() else { return };
    let start = ["mock", "start", "--set", "week", "--minutes", "30", "--out", "m"];
    folder.at(MONDAY, &start).exits(0);
    folder.write("m/largest.py", WRONG);
    let clock = format!("GRIDJUDGE_NOW={}", MONDAY + 600);
    let watch = ["test", "m/largest.py", "--watch"];
    let Some(terminal) = Terminal::start(&folder, &clock, &watch) else { return };
    terminal.until(&["accepted 1/1 cases", "Watching m/largest.py 20 min left", "s submit"]);
    let screen = terminal.press("C-s").press("h").until(&["must wait until the mock has ended"]);
    assert!(screen[0].contains("1/1 cases"), "Ctrl-S has submitted: {screen:#?}");
    terminal.press("s").until(&["largest 2/3 cases passed"]);
    terminal.press("n").until(&["✗ total", "Watching m/total.py"]);
    terminal.press("sq").until(&["total 0/3 cases passed", "status 1"]);
}

#[test]
fn a_run_that_dies_leaves_no_earlier_verdict_on_the_screen() {
    let Some(folder) = course() else { return };
    folder.write("a.py", RIGHT);
    let watch = ["test", "a.py", "--watch", "--no-sandbox", "--case", "shown"];
    let Some(terminal) = Terminal::start(&folder, "", &watch) else { return };
    terminal.until(&["accepted", "Watching a.py"]);

    // This stands in for the system, which may kill a run when memory is short.
    folder.write("a.py", "import os\ndef largest(nums): os.kill(os.getppid(), 9)\n");
    let screen = terminal.until(&["ended by a signal"]);
    assert!(!screen.concat().contains("accepted"), "{screen:#?}");
    terminal.press("q").until(&["status 2"]);
}
