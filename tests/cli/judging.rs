//! `test`: telling the problem, folders, `--command`, and answers and text that try to do harm.

use std::fs;

use crate::mistakes::built_in_mistake;
use crate::support::every_language::Language;
use crate::support::{Folder, Run, have, repository};

/// A right solution for the `twice` fixture as a shell script, with `{body}` run for each input.
fn script(folder: &Folder, body: &str, flags: &[&str]) -> Run {
    folder.write(
        "twice.sh",
        format!("while read -r line; do n=${{line#*:}}; n=${{n%?}}; {body}; done"),
    );
    folder.run(&[&["test", "twice.sh", "--command", "sh"], flags].concat())
}

#[test]
fn minesweeper_is_solved_in_every_language() {
    let files: Vec<_> = fs::read_dir(repository().join("solutions/minesweeper"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    for language in Language::all() {
        let extension = language.extension.as_str();
        let file = files
            .iter()
            .find(|file| file.extension().is_some_and(|own| own == extension))
            .expect(extension);
        if have(extension) {
            let result = Folder::new().result(&["test", file.to_str().unwrap()]);
            assert_eq!(result["verdict"], "accepted", "{result:#}");
            assert!(result["memory_kb"].as_u64() > Some(1000));
        }
    }
}

#[test]
fn the_problem_is_told_by_the_entry_point_and_then_by_the_path() {
    let folder = Folder::new();
    let problem = |slug: &str, signature: &str| {
        folder.write(
            &format!("problems/{slug}/problem.toml"),
            format!("title = 'T'\nsignature = '{signature}'"),
        );
    };
    problem("regions", "solve(board: char[][]) -> int");
    problem("first-twin", "countAll(n: int) -> int");
    problem("second-twin", "countAll(n: int) -> int");
    // The problems have no cases, so nothing is compiled, and the error says which was chosen.
    let chosen = |name: &str, text: &str| {
        folder.write(name, text).result(&["test", name, "--case", "none at all"])["problem"].take()
    };
    assert_eq!(chosen("a.py", "class Solution:\n  def solve(self, board): pass"), "regions");
    assert_eq!(
        chosen(
            "b.py",
            "class Solution:\n  def solve(self, board): pass\n  def solveSudoku(self, board): self.solve(board)"
        ),
        "sudoku-solver"
    );
    assert_eq!(
        chosen(
            "c.rs",
            "// update_board(a, b)\nfn is_valid_sudoku(b: B) {} fn solve_sudoku(b: B) { is_valid_sudoku(b) } fn main() { solve_sudoku(x) }"
        ),
        "sudoku-solver"
    );
    assert_eq!(
        chosen("d.py", "class TicTacToe:\n  def move(self, row, col, player): pass"),
        "tic-tac-toe-nxn"
    );
    assert_eq!(chosen("0036_x/e.py", "def renamed(board): pass"), "valid-sudoku");
    assert_eq!(chosen("SecondTwin.py", "def countAll(n): pass"), "second-twin");
    assert!(chosen("f.py", "def queens(n): solve(n)\ndef solve(board): pass").is_null());
    folder
        .write("g.py", "def countAll(n): pass")
        .run(&["test", "g.py"])
        .exits(2)
        .says("first-twin or second-twin")
        .says("--problem");
}

#[test]
fn one_bad_file_in_a_folder_stops_no_other() {
    let folder = Folder::new();
    let solutions = repository().join("solutions/tic-tac-toe");
    folder
        .copy(&solutions.join("reference.rs"), "class/a/right.rs")
        .write("class/b/wrong.rs", built_in_mistake("tic-tac-toe", "never_pending"));
    folder
        .write("class/c/unknown.rs", "fn main() {}")
        .write("class/notes.md", "")
        .write("class/.git/hook.py", "");
    for jobs in ["1", "3"] {
        let report = folder
            .run(&["test", "class", "missing.rs", "--jobs", jobs, "--format", "json"])
            .exits(2)
            .json();
        let verdicts: Vec<_> =
            report["results"].as_array().unwrap().iter().map(|result| &result["verdict"]).collect();
        assert_eq!(verdicts, ["accepted", "wrong_answer", "judge_error", "judge_error"]);
    }
}

#[test]
fn a_missing_toolchain_is_an_error_that_says_how_to_get_it() {
    let folder = Folder::with_fixtures();
    folder.write("a.py", "def twice(n): return 2 * n");
    Run::of(folder.command(&["test", "a.py"]).env("PATH", ""))
        .exits(2)
        .says("judge error")
        .says("install")
        .says("GRIDJUDGE_PYTHON");
    Run::of(folder.command(&["doctor", "python"]).env("PATH", ""))
        .exits(0)
        .says("not found")
        .says("install");
    folder.run(&["doctor", "rust"]).exits(0).says("passes the echo test").says("Landlock");
}

#[test]
fn a_command_is_judged_by_its_lines() {
    let folder = Folder::with_fixtures();
    script(&folder, "echo thinking >&2; echo $((n * 2))", &[]).exits(0).says("3/3 cases");
    script(&folder, "echo saw $n >&2; echo 2", &[])
        .exits(1)
        .says("wrong answer 1/3")
        .says("saw 7")
        .never_says("saw 1");
    script(&folder, "[ $n = 7 ] && exit 3; echo $((n * 2))", &[])
        .exits(1)
        .says("runtime error 2/3")
        .says("\"seven\"")
        .says("status 3");
    script(&folder, "echo debug; echo $((n * 2))", &[])
        .exits(1)
        .says("printed 2 lines")
        .says("standard error");
    script(&folder, "sum=$((sum + n * 2)); echo $sum", &[]).exits(1).says("state leaks");
    script(&folder, "sum=$((sum + n * 2)); echo $sum", &["--isolate"]).exits(0);
    let spin =
        "i=0; while [ $n = 7 ] && [ $i -lt 20000000 ]; do i=$((i + 1)); done; echo $((n * 2))";
    script(&folder, spin, &["--time-limit", "100"])
        .exits(1)
        .says("time limit 1/3")
        .says("\"seven\"");
    script(&folder, spin, &["--time-limit", "100", "--keep-going"]).exits(1).says("time limit 2/3");
    folder
        .run(&["test", "--problem", "twice", "--command", "no-such-program"])
        .exits(2)
        .says("not a program on PATH");
}

#[test]
fn a_command_that_fails_only_after_its_first_line_is_not_accepted() {
    let folder = Folder::with_fixtures();
    let second = |fault: &str| format!("[ -n \"$seen\" ] && {fault}; seen=1; echo $((n * 2))");
    let spin = "{ i=0; while [ $i -lt 20000000 ]; do i=$((i + 1)); done; }";
    for (fault, verdict) in [
        ("exit 3", "runtime error"),
        ("exit 0", "wrong answer"),
        ("echo noise", "wrong answer"),
        (spin, "time limit"),
    ] {
        script(&folder, &second(fault), &["--time-limit", "100"])
            .exits(1)
            .says(verdict)
            .says("\"seven\"")
            .says("state leaks");
        script(&folder, &second(fault), &["--isolate"]).exits(0);
    }
}

#[test]
fn a_command_has_the_limit_for_each_case_and_still_shows_its_leaks() {
    if !have("python") {
        return;
    }
    let folder = Folder::with_fixtures();
    let program = |answer: &str| {
        format!(
            "import json, sys, time
for earlier, line in enumerate(sys.stdin):
    started = time.process_time()
    while time.process_time() - started < 0.4: pass
    print(json.loads(line)['n'] * 2 + {answer})"
        )
    };
    let args = ["test", "twice.py", "--command", "python3", "--time-limit", "1000"];
    folder.write("twice.py", program("0")).run(&args).exits(0);
    folder.write("twice.py", program("earlier")).run(&args).exits(1).says("state leaks");
}

#[cfg(target_os = "linux")]
#[test]
fn all_that_a_command_has_left_in_a_large_pipe_is_read() {
    if !have("python") {
        return;
    }
    let program = "import fcntl, json, os, sys
F_SETPIPE_SZ = 1031
fcntl.fcntl(1, F_SETPIPE_SZ, 1 << 20)
answers = ''.join(f\"{json.loads(line)['n'] * 2}\\n\" for line in sys.stdin)
os.write(1, b' ' * 1_000_000 + answers.encode())
os._exit(0)";
    let args = ["test", "twice.py", "--command", "python3", "--time-limit", "5000", "--isolate"];
    Folder::with_fixtures().write("twice.py", program).run(&args).exits(0);
}

#[test]
fn a_malformed_or_enormous_answer_is_a_verdict() {
    let folder = Folder::with_fixtures();
    script(&folder, "echo '[1,'", &[]).exits(1).says("wrong answer").says("cannot be read");
    script(&folder, "echo 2.0", &[])
        .exits(1)
        .says("wrong answer 0/3")
        .says("expected int, found the number 2.0");
    script(&folder, &format!("echo '{}'", "[".repeat(5000)), &[]).exits(1).says("wrong answer");
    folder.write(
        "huge.rs",
        "fn twice(n: i32) -> Vec<u8> { vec![0; if n == 1 { 6 << 20 } else { 20 << 20 }] }",
    );
    let result = folder.result(&["test", "huge.rs", "--time-limit", "20000"]);
    assert_eq!(
        [&result["cases"][0]["verdict"], &result["cases"][1]["verdict"]],
        ["wrong_answer", "output_limit"]
    );
}

#[test]
fn text_from_a_solution_cannot_drive_the_terminal() {
    let folder = Folder::with_fixtures();
    let name = "a\x1b[2J\u{9b}\n.rs";
    folder.write(name, r#"fn twice(n: i32) -> String { println!("\x1b]0;x\x07\r\u{202e}\u{200f}"); assert!(n < 2, "\x1b[1A"); "\x1b[H\u{9b}".into() }"#);
    for args in [
        &["--case", "one"][..],
        &["--case", "seven"],
        &["--format", "json"],
        &["--problem", "twice", "--lang", "\x1b[2J"],
    ] {
        let text = folder.run(&[&["test", name], args].concat()).all();
        assert!(text.contains("[2J"), "{text}");
        assert!(
            !text.contains(|c: char| c.is_control() && c != '\n' || "\u{202e}\u{200f}".contains(c)),
            "{text:?}"
        );
    }
}

#[test]
fn a_problem_without_its_reference_still_judges_its_stored_cases() {
    let folder = Folder::with_fixtures();
    folder.write("problems/twice/cases/open.toml", "[[case]]\ninput.n = 3");
    script(&folder, "echo $((n * 2))", &[])
        .exits(0)
        .says("3/4 cases")
        .says("Skipped 1 case with no `expected`");
    folder.run(&["compare", "twice.sh", "--command", "sh"]).exits(2).says("no reference");
}
