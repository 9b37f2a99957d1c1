//! `start`: what it writes builds, is recognised, and fails.

use crate::support::every_language::{Language, test_every_language};
use crate::support::{Folder, have, repository, skip};

/// Names that some language reserves, and a statement that tries to end its comment.
const AWKWARD: &str = r#"
title = "Awkward coding: none"
signature = "delete(in: int[], class: char, type: string, lambda: bool, range: long, self: double, default: string[][]) -> int[][]"
java_lists = ["delete", "default"]
"#;
const AWKWARD_CASE: &str = r#"
[[case]]
name = "one"
input = { in = [1], class = "a", type = "b", lambda = true, range = 1, self = 0.5, default = [["c"]] }
expected = [[1]]
"#;
const AWKWARD_SPEC: &str = "Stars */ and \"\"\" and \\u000a oops \\uZZ\u{2028}oops\u{feff} \\\u{feff}uZZ ??/\n\n    oops \\\n";

test_every_language!(check);

/// The starters have LeetCode's signatures, build, are recognised, and fail.
fn check(language: &Language) {
    let folder = Folder::with_fixtures();
    folder
        .write("problems/awkward/problem.toml", AWKWARD)
        .write("problems/awkward/cases/cases.toml", AWKWARD_CASE)
        .write("problems/awkward/spec.md", AWKWARD_SPEC);
    let plain = ["every-type", "flip-rows", "awkward", "minesweeper", "tic-tac-toe-nxn"];
    let linked =
        ["every-node", "flip-list", "cycle-length", "parent-of", "copy-graph", "copy-random"];
    let slugs = [&plain[..], &linked, &["pack-tree", "pack-words"]].concat();
    let mut written = String::new();
    for (at, slug) in slugs.iter().enumerate() {
        let name = language.file(&at.to_string());
        folder.run(&["start", slug, "--lang", language.name, "--out", &name]).exits(0);
        written += &folder.read(&name);
    }
    for signature in &language.starter_signatures {
        assert!(written.contains(signature), "no `{signature}` in:\n{written}");
    }
    if !have(language.name) {
        return;
    }
    for (at, slug) in slugs.iter().enumerate() {
        let result = folder.result(&["test", &language.file(&at.to_string())]);
        assert_eq!(result["problem"], *slug);
        assert_eq!(result["verdict"], "runtime_error", "{result:#}");
        assert!(result["message"].as_str().unwrap().contains("not written yet"), "{result:#}");
    }
}

#[test]
fn the_statement_is_on_top_and_the_next_command_works_as_printed() {
    let folder = Folder::new();
    let run = folder.run(&["start", "529", "--lang", "py"]);
    run.exits(0).says("gridjudge test minesweeper.py --watch");
    let text = folder.read("minesweeper.py");
    assert!(text.starts_with("# gridjudge problem: minesweeper\n#\n# Minesweeper"), "{text}");
    assert!(text.contains("#   E E M E E   ->   B 1 M 1 B\n") && !text.contains("flood fill"));

    folder.run(&["start", "529", "--out", "my tries/a.go"]).says("test 'my tries/a.go' judges");
    folder.run(&["start", "529", "--lang", "c", "--out=-a.txt"]).says("test ./-a.txt --lang c");
    let json = folder.run(&["start", "529", "--lang", "c", "--out", "c/", "--format", "json"]);
    assert_eq!(json.json()["files"], serde_json::json!(["c/minesweeper.c"]));
    folder.run(&["start", "529"]).exits(2).says("add --lang with one of `rust`, `python`");
    folder.run(&["start", "529", "--lang", "pyton"]).exits(2).says("did you mean `python`?");
}

#[test]
fn nothing_is_overwritten_and_no_link_is_followed() {
    let folder = Folder::new();
    folder.write("minesweeper.py", "mine").write("app/src/style.css", "mine");
    std::os::unix::fs::symlink("elsewhere.py", folder.path("link.py")).unwrap();
    for args in [
        &["start", "minesweeper", "--lang", "python"][..],
        &["start", "minesweeper", "--out", "link.py"],
        &["start", "sudoku-board", "--lang", "react", "--out", "app"],
    ] {
        folder.run(args).exits(2).says("exists already").says("nothing was written");
    }
    assert_eq!(folder.read("minesweeper.py") + &folder.read("app/src/style.css"), "minemine");
    assert!(!folder.path("elsewhere.py").exists() && !folder.path("app/index.html").exists());

    // Its src/ cannot be made, which shows only after other files are written.
    folder.write("half/src", "mine");
    folder.run(&["start", "sudoku-board", "--lang", "react", "--out", "half"]).exits(2);
    assert_eq!(folder.path("half").read_dir().unwrap().count(), 1);
    assert!(!folder.path(".data").exists(), "a start that failed is no practice");
}

#[test]
fn a_starter_is_recognised_where_two_problems_share_a_function() {
    let folder = Folder::new();
    let slugs = ["first", "second"];
    for slug in slugs {
        let manifest = "title = 'T'\nsignature = 'solve(n: int) -> int'";
        folder.write(&format!("problems/{slug}/problem.toml"), manifest);
        folder.write(&format!("problems/{slug}/cases/a.toml"), "[[case]]\ninput.n=1\nexpected=1");
    }
    // Even the file's name speaks for the other one.
    for (slug, name) in slugs.into_iter().zip(["second.py", "first.py"]) {
        folder.run(&["start", slug, "--out", name]).exits(0);
        assert_eq!(folder.result(&["test", name])["problem"], slug);
    }
    assert_eq!(folder.result(&["test", "first.py", "--problem", "first"])["problem"], "first");
}

#[test]
fn a_page_starter_shows_the_puzzle_and_fails() {
    let folder = Folder::new();
    let built_in = repository().join("problems/sudoku-board");
    folder.copy(&built_in, "problems/other-board");
    folder.write("problems/other-board/spec.md", "```js\n--> --!> <!-- <h2>out</h2>\n```");
    folder.run(&["start", "other-board", "--out", "other.html"]).exits(0);
    let other = folder.read("other.html");
    let ends = ["<!--", "-->", "--!>"].map(|mark| other.matches(mark).count());
    assert!(ends == [1, 1, 0] && other.find("out</h2>") < other.find("-->"), "{other}");

    folder.run(&["start", "sudoku-board", "--lang", "html", "--out", "a.html"]).exits(0);
    assert!(folder.read("a.html").contains("Build a web page"));
    let run =
        |args: &[&str]| folder.result(&[args, &["--case", "the puzzle as it opens"]].concat());
    if run(&["run", "sudoku-board"])["verdict"] == "skipped" {
        return skip("a page's verdict, for want of a browser");
    }
    // A page that does not read its puzzle is not judged at all.
    let result = run(&["test", "a.html"]);
    assert_eq!(result["problem"], "sudoku-board");
    assert_eq!(result["verdict"], "wrong_answer", "{result:#}");
}

#[test]
fn a_project_starter_is_a_folder_with_the_statement_in_its_readme() {
    let folder = Folder::new();
    let run = folder.run(&["start", "sudoku-board", "--lang", "react"]);
    run.exits(0).says("npm --prefix sudoku-board install").says("test sudoku-board/dist");
    let readme = folder.read("sudoku-board/README.md");
    assert!(readme.contains("## Requirements") && !readme.contains("## Pitfalls"));
    assert!(folder.read("sudoku-board/index.html").contains("gridjudge problem: sudoku-board"));
    assert!(folder.read("sudoku-board/src/main.jsx").contains(r#".get("puzzle")"#));

    folder.run(&["start", "sudoku-board", "--lang", "go"]).exits(2).says("`html`, `react`");
    folder.run(&["start", "sudoku-board", "--lang", "html", "--out", "a.txt"]).exits(2);
}
