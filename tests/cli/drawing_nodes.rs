//! What is drawn and said of nodes beyond a small diff: huge answers, asides and other commands.

use crate::drawing_gallery::{answering, judged, picture};
use crate::support::{Folder, Run, have};

const TREE: &str = "signature = 'grow(n: int) -> TreeNode'";
const LIST: &str = "signature = 'link(n: int) -> ListNode'";

/// A tree of 100,000 levels that turns at each, with `last` at its bottom.
fn zigzag(last: &str) -> String {
    let levels = (1..99_999).map(|level| if level % 2 == 1 { ",1,null" } else { ",null,2" });
    format!("[0{},{last}]", levels.collect::<String>())
}

/// Judges a Python solution to one of the fixtures' problems.
fn python(problem: &str, solution: &str, flags: &[&str]) -> Run {
    let folder = Folder::with_fixtures();
    let run =
        folder.write("a.py", solution).run(&[flags, &["a.py", "--problem", problem]].concat());
    run.exits(1);
    run
}

#[test]
fn the_deepest_tree_gets_a_window_and_a_path() {
    let case = format!("input.n = 1\nexpected = '{}'", zigzag("5"));
    for columns in [40, 80] {
        let run = judged(&answering(TREE, &case, &zigzag("6")), columns, &[]);
        run.says("[5]").says("[6]").says(
            "The first difference is 99,999 steps from the root (left, right, left, right, …, \
             right, left, right, left): expected 5, but yours has 6.",
        );
        assert!(run.stdout.lines().count() < 30);
        assert!(picture(&run).lines().all(|line| line.chars().count() + 2 <= columns));
    }
    judged(&answering(TREE, &case, &zigzag("\"@1\"")), 80, &[])
        .says("[→ 1]")
        .says("leads to the node at the root's left child.");
}

#[test]
fn colour_takes_the_place_of_the_brackets_around_a_node() {
    for problem in [TREE, LIST] {
        let folder = answering(problem, "input.n = 1\nexpected = [1, 2]", "[1,3]");
        let run = judged(&folder, 80, &["--color", "always"]);
        run.says("\x1b[1;7;32m 2 \x1b[0m").says("\x1b[1;7;31m 3 \x1b[0m").never_says("[3]");
    }
}

#[test]
fn every_report_with_messages_says_where_a_cycle_closes() {
    let folder = answering(LIST, "input.n = 1\nexpected = [1, 2]", r#"[1,2,"@0"]"#);
    for format in ["text", "json", "junit", "quickfix"] {
        judged(&folder, 80, &["--format", format])
            .says("node 2 at index 1 leads back to node 1 at index 0.")
            .never_says("type is wrong");
    }
}

#[test]
fn an_original_that_was_changed_is_drawn_before_and_after() {
    if !have("python") {
        return;
    }
    let solution = "
def copyRandom(head):
    copies = {None: None}
    node = head
    while node:
        copies[node] = Node(node.val)
        node = node.next
    for node in filter(None, copies):
        copies[node].next = copies[node.next]
        copies[node].random = copies[node.random]
        node.random = None
    return copies[head]
";
    let wanted = "\
head = [[7, null], [7, 2], [-1, 2], [7, 0]]

The call changed `head`:

          #0     #1       #2       #3
before    7 ───→ 7 ─────→ -1 ────→ 7
  random  null   [#2]     [#2]     [#0]
after     7 ───→ 7 ─────→ -1 ────→ 7
  random  null   [null]   [null]   [null]

The first difference is the random pointer of #1: it had #2, and now has null.

The copy is right, but `head` was not left as it was.
";
    assert_eq!(picture(&python("copy-random", solution, &["test"])), wanted);
    python("copy-graph", "def copyGraph(node):\n    return node", &["test"])
        .says("leads into [input]")
        .never_says("The call changed")
        .never_says("in place");
}

#[test]
fn a_codec_shows_its_string() {
    if !have("python") {
        return;
    }
    let packer = |pack: &str, unpack: &str| {
        format!(
            "class Packer:\n    def packWords(self, words):\n        return {pack}\n\
             \n    def unpackWords(self, data):\n        return {unpack}\n"
        )
    };
    let forgetful = packer("'all of it'", "['?']");
    for command in ["test", "debug"] {
        python("pack-words", &forgetful, &[command]).never_says("in place").says(
            "`packWords` returned \"all of it\". `unpackWords` ran in another process, with only \
             that string.",
        );
    }
    python("pack-words", &packer("7", "[]"), &["test"])
        .says("`packWords` must return a string, but it returned 7.");
    python("pack-words", &packer("'x'", "[1 // 0]"), &["test"])
        .says("ZeroDivisionError")
        .says("`unpackWords` was given \"x\"");
}

#[test]
fn a_list_that_is_returned_in_a_problem_in_place_is_called_a_list() {
    if !have("python") {
        return;
    }
    let solution = "
def flipList(head):
    flipped = None
    while head:
        head.next, flipped, head = flipped, head, head.next
    return flipped
";
    python("flip-list", solution, &["test"])
        .says("It returned the right list. This problem is in place")
        .never_says("board");
}

#[test]
fn add_draws_the_case_that_it_stores() {
    let folder = Folder::with_fixtures();
    let run = folder.run(&[
        "add",
        "parent-of",
        "--input",
        "root = [5,3,8], child = 8",
        "--expected",
        "5",
    ]);
    run.exits(0).says("root (5) expected ┌─┴─┐ 3 (8) child");
}

#[test]
fn show_leaves_pictures_of_nodes_as_they_are() {
    let folder = Folder::with_fixtures();
    let lines =
        ["1   ->   0   ->   2", "", "  4          4", " /     ->     \\", "2              2"];
    let blocks = format!("```text\n{}\n```\n\n```text\n{}\n```\n", lines[0], lines[2..].join("\n"));
    folder.write("problems/drop-zeroes/spec.md", blocks);
    let run = folder.run(&["show", "drop-zeroes"]);
    assert!(lines.iter().all(|line| run.stdout.contains(line)), "{}", run.all());
}
