//! `gridjudge debug`: which input it runs, what the solution can do there, and the debuggers.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use crate::support::every_language::{Language, Stepping, test_every_language};
use crate::support::{Folder, Run, eventually, fixture, have, skip};

/// Right up to 2.
const SLIPS: &str = "def twice(n):\n    print('n is', n)\n    return 2 * min(n, 2)\n";

/// Runs the judge with `keys` on its standard input.
fn typed(folder: &Folder, args: &[&str], keys: &str) -> Run {
    let mut command = folder.command(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(keys.as_bytes()).unwrap();
    Run::from(child.wait_with_output().unwrap())
}

/// A workspace whose `twice` has a reference, and three cases that are all but one small.
fn workspace() -> Folder {
    let folder = Folder::with_fixtures();
    let case = |(name, n)| format!("[[case]]\nname = \"{name}\"\ninput.n = {n}\n");
    let cases = [("one", 1), ("one more", 2), ("many", 40)].map(case).concat();
    folder.write("problems/twice/cases/cases.toml", cases);
    folder.write("solutions/twice/reference.py", "def twice(n): return 2 * n\n");
    folder
}

#[test]
fn it_runs_the_shrunk_input_of_the_last_test_until_that_is_right() {
    if !have("python") {
        return;
    }
    let folder = workspace();
    folder.write("a.py", SLIPS);
    let test = folder.run(&["test", "a.py"]);
    assert!(test.stdout.ends_with("\n  Debug it:  gridjudge debug a.py\n"), "{}", test.stdout);
    let run = folder.run(&["debug", "a.py"]);
    run.exits(1).says("its last failing input: shrunk from \"many\"").says("✗ wrong answer");
    assert_eq!(run.stdout.matches("n is").count(), 1);
    run.says("n is 3");

    folder.write("a.py", SLIPS.replace("2)", "3)"));
    let run = folder.run(&["debug", "a.py"]);
    run.exits(0).says("n is 3").says("is right").says("Judge it: gridjudge test a.py");
}

#[test]
fn it_keeps_to_the_oracle_of_a_comparison() {
    if !have("python") {
        return;
    }
    let folder = workspace();
    folder.write("a.py", "def twice(n): return 2 * n\n").write("old.py", SLIPS);
    let compare = ["compare", "a.py", "--against", "old.py", "--no-timing", "--seed", "1"];
    folder.run(&compare).exits(1).says("Debug it: gridjudge debug a.py");
    folder.run(&["debug", "a.py"]).exits(1).says("expected 4").says("yours 6");
}

#[test]
fn with_nothing_remembered_it_searches_past_breakpoints() {
    if !have("python") {
        return;
    }
    let folder = workspace();
    folder.write("a.py", SLIPS.replace("print('n is', n)", "breakpoint()"));
    let run = typed(&folder, &["debug", "a.py"], "p n * 1001\nc\n");
    run.exits(1).says("its first failing input").says("a.py(3)twice()").says("3003");
    typed(&folder, &["debug", "a.py"], "q\n").exits(2).says("The debugger was left");

    folder.write("right.py", "def twice(n): return n + n\n");
    folder.run(&["debug", "right.py"]).exits(0).says("Every case passes").says("--case");
}

#[test]
fn an_input_that_no_longer_fits_its_problem_is_forgotten() {
    if !have("python") {
        return;
    }
    let folder = workspace();
    folder.write("a.py", SLIPS).run(&["test", "a.py"]).exits(1);
    let manifest = "title = \"Twice\"\nsignature = \"twice(n: string) -> string\"\n";
    folder.write("problems/twice/problem.toml", manifest);
    folder
        .write("problems/twice/cases/cases.toml", "[[case]]\nname = \"word\"\ninput.n = \"ab\"\n");
    folder.run(&["debug", "a.py"]).exits(1).says("its first failing input").says("TypeError");
}

#[test]
fn a_case_is_named_in_full_or_by_a_part_that_fits_one() {
    if !have("python") {
        return;
    }
    let folder = workspace();
    let case = |text| folder.write("a.py", SLIPS).run(&["debug", "a.py", "--case", text]);
    case("One").exits(0).says("n is 1");
    case("man").exits(1).says("the case \"many\"").says("n is 40");
    case("on").exits(2).says("2 cases have `on` in their names: one one more");
    case("nine").exits(2).says("no case of twice has `nine`");
}

#[test]
fn an_accent_in_the_name_of_a_case_may_be_joined_to_its_letter_or_not() {
    if !have("python") {
        return;
    }
    let folder = Folder::with_fixtures();
    let case = |name: &str| format!("[[case]]\nname = '{name}'\ninput.n = 1\nexpected = 2\n");
    let cases = ["cafe\u{301}", "cafe\u{301} noir", "th\u{e9}"].map(case).concat();
    folder.write("problems/twice/cases/drinks.toml", cases);
    folder.write("a.py", "def twice(n): return 2 * n\n");
    folder.run(&["test", "a.py", "--case", "CAF\u{c9}"]).exits(0).says("2/2 cases");
    folder.run(&["test", "a.py", "--case", "the\u{301}"]).exits(0).says("1/1 cases");
    folder.run(&["debug", "a.py", "--case", "caf\u{e9}"]).exits(0).never_says("noir");
}

#[test]
fn there_is_no_limit_and_no_sandbox_and_it_says_so() {
    if !have("python") {
        return;
    }
    let folder = workspace();
    folder.write("a.py", "def twice(n):\n    room = b'x' * (80 << 20)\n    return 2 * n\n");
    folder.run(&["test", "a.py", "--memory-limit", "8"]).says("memory limit");
    let run = folder.run(&["debug", "a.py", "--memory-limit", "8"]);
    run.exits(0).says("it had failed on the memory limit");

    folder.write("b.py", "def twice(n):\n    open('log', 'w').write(input())\n    return 2 * n\n");
    typed(&folder, &["debug", "b.py", "--case", "many"], "typed\n").exits(0);
    assert_eq!(folder.read("log"), "typed");
}

#[test]
fn only_one_file_that_failed_on_an_input_gets_the_command() {
    if !have("python") {
        return;
    }
    let folder = workspace();
    folder.write("it's mine", SLIPS).write("a.py", SLIPS).write("b.py", "def twice(n):\n");
    let run = folder.run(&["test", "it's mine", "--lang", "py", "--problem", "twice"]);
    run.says("Debug it: gridjudge debug \"it's mine\" --problem twice --lang py");
    folder.run(&["test", "a.py", "b.py"]).exits(1).never_says("Debug it");
    folder.run(&["test", "a.py", "--format", "csv"]).exits(1).never_says("Debug it");
    folder.run(&["test", "b.py"]).says("compile error").never_says("Debug it");
    folder.run(&["debug", "b.py"]).exits(1).says("compile error").says("b.py:1");
}

#[test]
fn what_cannot_be_debugged_is_refused_with_a_reason() {
    let folder = workspace();
    folder.write("board.html", "<script></script>").write("a.py", SLIPS);
    folder.write("a.js", "function twice(n) { return n; }");
    for (args, words) in [
        (&["board.html"][..], "board.html is a page"),
        (&["problems"], "problems is a folder"),
        (&["absent.py"], "cannot read absent.py"),
        (&[], "needs a solution file"),
        (&["a.py", "--command", "python3"], "cannot run a --command"),
        (&["a.py", "--format", "json"], "no --format"),
        (&["a.py", "--debugger", "gdb"], "`gdb` is not a debugger for Python"),
        (&["--debugger", "a.js"], "--export DIR"),
    ] {
        folder.run(&[&["debug"], args].concat()).exits(2).says(words);
    }
}

#[test]
fn pdb_stops_in_the_function_at_each_call_of_a_class_and_at_a_crash() {
    if !have("python") {
        return;
    }
    let folder = workspace();
    folder.write("a.py", "def twice(n):\n    half = n // 2\n    return n // 0\n");
    let run = typed(&folder, &["debug", "--debugger", "a.py", "--case", "many"], "c\np -half\nc\n");
    run.exits(1).says("a.py(2)twice() -> half = n // 2").says("-20").says("at a.py:3");

    folder.copy(&fixture("languages/python/every_type.py"), "every_type.py");
    let run = typed(
        &folder,
        &["debug", "every_type.py", "--case", "arrays", "--debugger"],
        &"c\n".repeat(9),
    );
    run.exits(0).says("__init__()").says("strings()");
}

test_every_language!(check);

fn check(language: &Language) {
    check_debugger_names(language);
    if !have(language.name) {
        return;
    }
    check_runs(language);
    for (debugger, stepped) in [("gdb", "the second line"), ("lldb", "step over")] {
        if language.debuggers.iter().any(|name| name == debugger) {
            let stepping = language.stepping.as_ref().expect("language.toml needs [stepping]");
            check_stepping(debugger, stepped, stepping);
        }
    }
}

/// The judge offers the debuggers that the language's fixtures name.
fn check_debugger_names(language: &Language) {
    let folder = Folder::with_fixtures();
    let file = language.file("a");
    folder.copy(&language.fixture("own_names"), &file);
    let run = folder.run(&["debug", &file, "--debugger", "no-such-thing"]);
    run.exits(2);
    if language.debuggers.is_empty() {
        run.says("--debugger is for").says("--export DIR");
    }
    for name in &language.debuggers {
        run.says("is not a debugger for").says(&format!("`{name}`"));
    }
}

/// Problems in place and classes are run, prints come out, and a crash names the user's own line.
fn check_runs(language: &Language) {
    let folder = Folder::with_fixtures();
    let debug = |name: &str, case: &str| {
        let file = format!("it's \"数\"/{}", language.file(name));
        folder.copy(&language.fixture(name), &file);
        folder.run(&["debug", &file, "--case", case])
    };
    debug("in_place", "two rows").exits(0).says("is right");
    debug("every_type", "scalars").exits(0).says("is right");
    let text = fs::read_to_string(language.fixture("prints_then_crashes")).unwrap();
    let line = text.lines().position(|line| line.contains("@here")).unwrap() + 1;
    let place = format!("{}:{line}", language.file("prints_then_crashes"));
    let run = debug("prints_then_crashes", "seven");
    run.exits(1).says("looking at 7").says("runtime error").says(&place);
}

#[test]
fn a_crash_under_gdb_stops_there_and_is_a_failure() {
    if Command::new("gdb").arg("--version").output().is_err() {
        return skip("gdb, which is not installed");
    }
    let folder = Folder::with_fixtures();
    for (language, file) in [("c", "prints_then_crashes.c"), ("rust", "prints_then_crashes.rs")] {
        if have(language) {
            folder.copy(&fixture(&format!("languages/{language}/{file}")), file);
            let args = ["debug", file, "--case", "seven", "--debugger", "gdb"];
            let run = typed(&folder, &args, "continue\nbacktrace\nquit\n");
            run.exits(1).says("SIGABRT").says("runtime error");
            assert!(run.stdout.matches("twice (n=7)").count() >= 2, "{}", run.stdout);
        }
    }
}

#[test]
fn undefined_behaviour_is_named() {
    if have("cpp") {
        let folder = Folder::with_fixtures();
        folder.copy(&fixture("languages/cpp/signed_overflow.cpp"), "a.cpp");
        let run = folder.run(&["debug", "a.cpp", "--case", "seven"]);
        run.exits(1).says("signed integer overflow").says("at a.cpp:10").never_says("====");
    }
}

/// The debugger stops at the function's first line, in the user's own file. It says `stepped` when
/// it has gone on to the next.
fn check_stepping(debugger: &str, stepped: &str, Stepping { file, text }: &Stepping) {
    if Command::new(debugger).arg("--version").output().is_err() {
        return skip(&format!("{debugger}, which is not installed"));
    }
    let folder = workspace();
    let path = format!("it's \"数\"/{file}");
    let log = fs::File::create(folder.write(&path, text).path("log")).unwrap();
    let mut command = folder.command(&["debug", &path, "--case", "many", "--debugger", debugger]);
    command.stdin(Stdio::piped()).stderr(log.try_clone().unwrap()).stdout(log);
    let mut child = command.spawn().unwrap();
    // lldb takes the next command even while the program runs, so each waits for its cue.
    for (cue, keys) in [
        ("the first line", "next\n"),
        (stepped, "p doubled\n"),
        ("= 80", "continue\n"),
        ("exited", "quit\n"),
    ] {
        let seen = |cue| folder.read("log").contains(cue);
        eventually(&format!("{debugger} says `{cue}`"), || {
            seen(cue) || child.try_wait().unwrap().is_some()
        });
        assert!(seen(cue), "no `{cue}` in:\n{}", folder.read("log"));
        child.stdin.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
    }
    let run = Run {
        status: child.wait().unwrap().code().unwrap(),
        stdout: folder.read("log"),
        stderr: String::new(),
    };
    run.exits(0).says(&format!("{file}:3")).says("is right");
}

#[test]
fn the_solution_that_gave_the_answers_is_kept_when_another_input_must_be_found() {
    if !have("python") {
        return;
    }
    let folder = Folder::new();
    let write_problem = |lowest: i32, nums: &str| {
        let manifest = format!(
            "title = 'Peak'\nsignature = 'peak(nums: int[]) -> int'\n\
             [input.nums]\nlen = [1, 9]\nrange = [{lowest}, 99]"
        );
        folder.write("problems/peak/problem.toml", manifest);
        folder.write("problems/peak/cases/a.toml", format!("[[case]]\ninput.nums = {nums}"));
    };
    folder.write("brute.py", "def peak(nums):\n    return max(nums)\n");
    folder.write("a.py", "def peak(nums):\n    return nums[0]\n");
    write_problem(0, "[3, 1]");
    folder.run(&["compare", "a.py", "--against", "brute.py"]).exits(1);

    // The input that was remembered is out of range now.
    write_problem(50, "[50, 51]");
    folder.run(&["debug", "a.py"]).exits(1).says("its first failing input").says("wrong answer");
    folder.run(&["debug", "a.py"]).exits(1).says("its last failing input").says("wrong answer");
}

#[test]
fn an_input_that_keeps_its_size_is_called_simplified_and_not_shrunk() {
    if !have("python") {
        return;
    }
    let folder = Folder::new();
    let manifest = "title = 'Peak'\nsignature = 'peak(nums: int[]) -> int'\n\
        input.nums = { len = [1, 9], range = [0, 99] }";
    folder.write("problems/peak/problem.toml", manifest);
    folder.write("solutions/peak/reference.py", "def peak(nums): return max(nums)\n");
    folder.write("a.py", "def peak(nums): return nums[0]\n");
    for (nums, words, size) in [
        ("[40, 70]", "simplified from \"rising\"", "2 items"),
        ("[40, 70, 90]", "shrunk from \"rising\"", "3 items"),
    ] {
        let case = format!("[[case]]\nname = 'rising'\ninput.nums = {nums}");
        folder.write("problems/peak/cases/a.toml", case);
        folder.run(&["test", "a.py"]).exits(1).says(&format!("{words} ({size})"));
        folder.run(&["debug", "a.py"]).exits(1).says(&format!("its last failing input: {words}"));
    }
}

#[test]
fn the_search_for_a_line_is_offered_only_where_there_is_one_to_find() {
    if !have("python") {
        return;
    }
    let folder = workspace();
    folder.write("slips.py", SLIPS);
    folder.run(&["test", "slips.py"]).exits(1).says("Find the line: gridjudge explain slips.py");

    folder.run(&["start", "twice", "--lang", "python"]).exits(0);
    let leaks = "seen = []\ndef twice(n):\n    seen.append(n)\n    return 2 * sum(seen)\n";
    folder.write("leaks.py", leaks);
    for file in ["twice.py", "leaks.py"] {
        let run = folder.run(&["test", file]);
        run.exits(1).says(&format!("Debug it: gridjudge debug {file}")).never_says("Find the line");
    }
}
