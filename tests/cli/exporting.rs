//! `gridjudge debug --export`: the command that it prints runs the program, which gives the answer.

use std::process::Command;

use crate::support::every_language::{Language, test_every_language};
use crate::support::{Folder, Run, fixture, have, repository};

/// Exports `file` with one case, and runs the command that the judge prints.
fn exported(folder: &Folder, file: &str, case: &str) -> Run {
    let out = format!("it's {file}, {case}");
    let export = folder.run(&["debug", file, "--case", case, "--export", &out]);
    let (_, command) = export.exits(0).stdout.split_once("Run it:").unwrap();
    if file.ends_with(".cpp") {
        precompile_standard_headers(folder, command);
    }
    let run = Run::of(shell(folder, command).env("CPLUS_INCLUDE_PATH", folder.path("precompiled")));
    run.exits(0);
    run
}

fn shell(folder: &Folder, line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).current_dir(folder.path(""));
    shell
}

/// g++ spends most of its time for an exported program on <bits/stdc++.h>, so that is compiled once
/// for each folder, with the flags of `command`. Another compiler fails here or ignores the result,
/// and reads the headers as usual.
fn precompile_standard_headers(folder: &Folder, command: &str) {
    const LAST_FLAG: &str = "-fsanitize=address";
    const HEADER: &str = "precompiled/bits/all.hpp";
    if folder.path(HEADER).exists() {
        return;
    }
    folder.write(HEADER, "#include <bits/stdc++.h>\n");
    let (compiler, _) = command.split_once(LAST_FLAG).unwrap();
    let line = format!("{compiler} {LAST_FLAG} {HEADER} -o precompiled/bits/stdc++.h.gch");
    Run::of(&mut shell(folder, &line));
}

/// The words and numbers of an output, without the brackets and quotes of its language.
fn words(run: &Run) -> Vec<&str> {
    let is_mark = |c: char| !c.is_alphanumeric() && !"-.".contains(c);
    run.stdout.split(is_mark).filter(|word| !word.is_empty()).collect()
}

test_every_language!(check);

fn check(language: &Language) {
    if !have(language.name) {
        return;
    }
    let folder = Folder::with_fixtures();
    let run = |name: &str, case: &str| {
        let file = language.file(name);
        folder.copy(&language.fixture(name), &file);
        exported(&folder, &file, case)
    };
    assert_eq!(words(&run("in_place", "large")), ["2", "1"].repeat(1800));
    assert_eq!(words(&run("own_names", "seven")), ["14"]);
    let scalars = run("every_type", "scalars");
    scalars.says("-2147483648").says("-9223372036854775808").says("9007199254740993").says("数 🎲");
    let arrays = run("every_type", "arrays");
    assert!(words(&arrays).ends_with(&["ab", "c", "1", "2", "3"]), "{}", arrays.stdout);

    for (name, case, printed) in [
        ("node_in_place", "three", "3 2 1"),
        ("node_own_definition", "three are left", "1 2 3"),
        ("node_cyclic_input", "three of four", "3"),
        ("node_by_value", "a left child", "3"),
        ("node_graph", "a triangle with a tail", "4 3 3 1 2 4 1 3"),
        ("node_random", "equal values", "7 null 7 2 -1 2 7 0"),
    ] {
        assert_eq!(words(&run(name, case)).join(" "), printed, "{name}");
    }
    // The encoded string may be printed before it.
    let decoded = words(&run("node_codec_tree", "five nodes")).join(" ");
    assert!(decoded.ends_with("200 -1 34 null null 92 10"), "{decoded}");
    run("node_every", "small").says("1.5").says("4294967295");
    assert_eq!(words(&run("node_list", "long")).len(), 99_999);
    // The program ends although the answer does not.
    run("node_tree_cycle", "three").says("@");
}

#[test]
fn the_largest_board_and_the_longest_game_fit_java() {
    if !have("java") {
        return;
    }
    let folder = Folder::new();
    folder.copy(&repository().join("solutions/minesweeper/breadth_first.java"), "board.java");
    let board = exported(&folder, "board.java", "largest open board");
    assert_eq!(words(&board).len(), 300 * 300);
    assert_eq!(words(&board)[0], "B");

    // The first player fills the board's left half row by row, and so wins in the last row.
    let cells = (0..100).flat_map(|row| (0..49).map(move |col| (row, col)));
    let moves =
        cells.map(|(row, col)| format!("move({row}, {col}, 1)\nmove({row}, {}, 2)\n", 99 - col));
    let moves: String = moves.take(99 * 49 + 1).collect();
    let game = moves.trim_end().rsplit_once('\n').unwrap().0;
    let case = format!("[[case]]\nname = 'long'\ninput = '''\nTicTacToe(100)\n{game}\n'''\n");
    folder.write("problems/tic-tac-toe-nxn/cases/long.toml", case);
    folder.copy(&fixture("languages/java/tic_tac_toe_class.java"), "game.java");
    let results = [vec!["0"; 2 * 99 * 49], vec!["1"]].concat();
    assert_eq!(words(&exported(&folder, "game.java", "long")), results);
}

#[test]
fn nothing_is_overwritten_and_nothing_is_written_without_an_input() {
    if !have("python") {
        return;
    }
    let folder = Folder::with_fixtures();
    folder.write("main.py", "def twice(n): return 2 * n\n");
    let export = |more: &[&str]| folder.run(&[&["debug", "main.py", "--export"], more].concat());
    export(&[".", "--case", "seven"]).exits(2).says("main.py exists already");
    assert_eq!(folder.read("main.py"), "def twice(n): return 2 * n\n");
    export(&["out"]).exits(2).says("nothing was exported").says("--case");
    assert!(!folder.path("out").exists());
}

#[test]
fn the_program_calls_what_the_judge_calls() {
    let folder = Folder::with_fixtures();
    let sum = "[[case]]\nname = 'own sum'\ninput = 'a = 2, b = 3'\nexpected = '5'\n";
    folder.write("problems/add-longs/cases/own.toml", sum);
    let calls = "[[case]]\nname = 'own calls'\ninput = '''\nMinStack()\npush(5)\ntop()\n'''\n";
    folder.write("problems/min-stack/cases/own.toml", calls);
    for (language, name, file, case, printed) in [
        ("python", "namesake_helper.py", "sum.py", "own sum", "5"),
        ("javascript", "namesake_helper.js", "sum.js", "own sum", "5n"),
        ("python", "namesakes.py", "namesakes.py", "own sum", "5"),
        ("javascript", "namesakes.js", "namesakes.js", "own sum", "5n"),
        ("java", "namesakes.java", "namesakes.java", "own sum", "5"),
        ("javascript", "earlier_version.js", "earlier.js", "own sum", "5n"),
        ("rust", "namesakes.rs", "namesakes.rs", "own sum", "5"),
        ("rust", "class_by_alias.rs", "min-stack.rs", "own calls", "5"),
    ] {
        if have(language) {
            folder.copy(&fixture(&format!("languages/{language}/{name}")), file);
            assert_eq!(words(&exported(&folder, file, case)), [printed], "{name}");
        }
    }
}
