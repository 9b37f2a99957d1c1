//! `add`: what it takes, what it refuses, and that it loses nothing.

use std::io::Write;
use std::process::Stdio;

use crate::support::{Folder, Run};

const ADDED: &str = "problems/minesweeper/cases/added.toml";

fn paste(folder: &Folder, args: &[&str], text: &str) -> Run {
    let mut command = folder.command(args);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    Run::from(child.wait_with_output().unwrap())
}

#[test]
fn starts_a_workspace_and_stores_a_picture_with_the_references_answer() {
    let folder = Folder::new();
    let run = folder.run(&[
        "add",
        "529",
        "--name",
        "a \"corner\"",
        "--input",
        r#"board = [["E","E"],["E","M"]] click = [0,0]"#,
    ]);
    run.exits(0).says("Started a workspace").says("with the reference's answer");
    let wanted = "[[case]]\nname = \"a \\\"corner\\\"\"\ninput.board = \"\"\"\nEE\nEM\n\"\"\"\ninput.click = [0, 0]\nexpected = \"\"\"\n1E\nEM\n\"\"\"\n";
    assert_eq!(folder.read(ADDED), wanted);
    folder.run(&["run", "529", "--case", "a \"corner"]).exits(0).says("1/1 cases");
}

#[test]
fn takes_what_people_paste_for_every_founding_problem() {
    let row = |digits: &str| format!("{:?}", digits.chars().map(String::from).collect::<Vec<_>>());
    let solved = [
        "123456789",
        "456789123",
        "789123456",
        "214365897",
        "365897214",
        "897214365",
        "531642978",
        "642978531",
        "978531642",
    ];
    let nine_lines =
        format!("board =\n[{}]\n", solved.map(|digits| row(&digits.replace('1', "."))).join("\n,"));
    let boxed = format!(
        "5 . . | . . . | . . 5\n{}",
        "------+-------+------\n. . . | . . . | . . .\n".repeat(8)
    );
    let folder = Folder::new();
    for (problem, text, stored) in [
        (
            "minesweeper",
            "Input: board = [[\"M\",\"E\"]], click = [0,0]\r\nOutput: [[\"X\",\"E\"]]\r\nExplanation: boom",
            "XE",
        ),
        ("minesweeper", "B1E1B\nB1M1B\nB111B\nBBBBB\n[1,2]\n", "B1X1B"),
        (
            "tic-tac-toe",
            "moves = [[0,0],[1,1],[0,1],[0,2],[1,0],[2,0]] return = \"B\"",
            "expected = \"B\"",
        ),
        ("tic-tac-toe", "[[0,0]]\npending", "expected = \"Pending\""),
        (
            "tic-tac-toe-nxn",
            "[\"TicTacToe\",\"move\",\"move\",\"move\"]\n[[2],[0,0,1],[1,0,2],[0,1,1]]\n[null,0,0,1]",
            "move(0, 1, 1) -> 1",
        ),
        (
            "tic-tac-toe-nxn",
            "Input\n[\"TicTacToe\", \"move\"]\n[[3], [2, 2, 2]]\nOutput\n[null, 0]\n\nExplanation\nx = 1;",
            "move(2, 2, 2) -> 0",
        ),
        ("sudoku-solver", &nine_lines, "123456789"),
        ("valid-sudoku", &solved.concat(), "expected = true"),
        ("valid-sudoku", &boxed, "expected = false"),
        ("sudoku-conflicts", &boxed, "expected = [0, 8]"),
    ] {
        paste(&folder, &["add", problem], text).exits(0);
        let file = folder.read(&format!("problems/{problem}/cases/added.toml"));
        assert!(file.rsplit("[[case]]").next().unwrap().contains(stored), "{text}\n{file}");
    }
    folder.run(&["run", "--case", "added case"]).exits(0).says("10/10 cases");
}

#[test]
fn refuses_an_answer_that_the_reference_disagrees_with_unless_forced() {
    let folder = Folder::new();
    let args = ["add", "minesweeper", "--input", "EE/EM [0,0]", "--expected", "B1/1M"];
    folder
        .run(&args)
        .exits(1)
        .says("The reference disagrees")
        .says("3 cells differ")
        .says("--force");
    assert!(!folder.path("problems").exists());
    folder.run(&[&args[..], &["--force"]].concat()).exits(0);
    assert!(folder.read(ADDED).contains("B1\n1M"));
}

#[test]
fn refuses_an_invalid_input_and_names_the_cause() {
    let folder = Folder::new();
    for (problem, input, cause) in [
        ("minesweeper", "board = [[\"E\"]] click = [1,0]", "lies outside board"),
        ("minesweeper", "board = [[\"E\"]]", "no value for `click`"),
        ("minesweeper", "grid = [[\"E\"]] click = [0,0]", "`grid` is not a parameter"),
        ("minesweeper", "board = [[\"E\"] click = [0,0]", "expected `,` or `]`"),
        ("minesweeper", "", "no value for `board`"),
        ("tic-tac-toe", "[[0,0],[0,0]]", "occurs twice"),
        ("sudoku-solver", &".".repeat(81), "is not valid by"),
    ] {
        folder.run(&["add", problem, "--input", input]).exits(2).says(cause);
    }
    assert!(!folder.path("problems").exists());
}

#[test]
fn keeps_comments_and_line_ends_and_leaves_a_broken_file_alone() {
    let folder = Folder::new();
    let before = "# Mine.\r\n[[case]] # first\r\ninput = 'E [0,0]'\r\n# no newline after this";
    folder.write(ADDED, before).run(&["add", "minesweeper", "--input", "M [0,0]"]).exits(0);
    let after = folder.read(ADDED);
    assert!(after.starts_with(before) && after.contains("expected = \"\"\"\r\nX\r\n"), "{after}");
    folder
        .write(ADDED, "[[case]\n")
        .run(&["add", "minesweeper", "--input", "M [0,0]"])
        .exits(2)
        .says("added.toml:1");
    assert_eq!(folder.read(ADDED), "[[case]\n");
}

#[test]
fn many_at_once_lose_nothing_even_when_some_are_killed() {
    let folder = Folder::new();
    let start = |width: usize| {
        let mut command = folder.command(&[
            "add",
            "minesweeper",
            "--name",
            &format!("zz {width}."),
            "--input",
            &format!("{} [0,0]", "E".repeat(width)),
        ]);
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    };
    let mut children: Vec<_> = (1..=16).map(start).collect();
    for child in children.iter_mut().skip(1).step_by(2) {
        std::thread::sleep(std::time::Duration::from_millis(2));
        child.kill().unwrap();
    }
    let stored: Vec<bool> =
        children.iter_mut().map(|child| child.wait().unwrap().success()).collect();
    for (width, stored) in (1..).zip(stored) {
        assert!(stored || width % 2 == 0);
        assert!(!stored || folder.read(ADDED).contains(&format!("zz {width}.")));
    }
    folder.run(&["run", "minesweeper", "--case", "zz "]).exits(0);
}
