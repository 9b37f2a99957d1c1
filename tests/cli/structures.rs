//! Lists, trees, graphs and codecs in the commands around the verdict. The verdicts themselves are
//! those of the `node_` fixtures.

use serde_json::json;

use crate::support::{Folder, have};

#[test]
fn a_command_gets_and_gives_leetcodes_notation() {
    if !have("python") {
        return;
    }
    let folder = Folder::with_fixtures();
    let judged = |problem: &str, answer: &str| {
        let script = format!(
            "import json, sys\nfor line in sys.stdin:\n    r = json.loads(line)\n    print(json.dumps({answer}))\n"
        );
        folder.write("answers.txt", script);
        folder.result(&["test", "answers.txt", "--problem", problem, "--command", "python3"])
    };
    let codec =
        "[None, (json.dumps if r['calls'][1] == 'packTree' else json.loads)(r['args'][1][0])]";
    for (problem, answer) in [
        ("drop-zeroes", "[n for n in r['head'] if n] or None"),
        ("cycle-length", "0 if r['pos'] < 0 else len(r['head']) - r['pos']"),
        // The null at the end changes nothing.
        ("right-spine", "[item for n in range(r['n']) for item in (n + 1, None)]"),
        ("parent-of", "{3: 1, 4: 3}[r['child']]"),
        ("copy-graph", "[sorted(row) for row in r['node']]"),
        ("copy-random", "r['head']"),
        ("flip-list", "r['head'][::-1]"),
        ("pack-tree", codec),
    ] {
        let result = judged(problem, answer);
        assert_eq!(result["verdict"], "accepted", "{result:#}");
    }
    for (problem, answer, words) in [
        ("right-spine", "[1, None, 2, '@0'][:4 * r['n']]", "left child of node 2 is the root"),
        ("pack-tree", "[None, 7]", "`packTree` must return a string"),
        ("pack-tree", "'text'", "Expected [null, the result of `packTree`]"),
    ] {
        let result = judged(problem, answer);
        assert_eq!(result["verdict"], "wrong_answer", "{result:#}");
        assert!(result["message"].as_str().unwrap().contains(words), "{result:#}");
    }
    let orphan = judged("right-spine", "[1, None, None, 2, None][:5 * r['n']]");
    assert_eq!(orphan["verdict"], "wrong_answer");
}

#[test]
fn pasted_nodes_are_stored_so_that_they_read_back() {
    let folder = Folder::with_fixtures();
    for (problem, pasted, stored) in [
        (
            "parent-of",
            "Input: root = [5,null,8,6,null], child = 5\nOutput: null",
            "input.root = \"[5,null,8,6]\"\ninput.child = 5\nexpected = \"null\"",
        ),
        (
            "cycle-length",
            "Input: head = [4,5], pos = 1\nOutput: 1",
            "input.head = [4, 5]\ninput.pos = 1",
        ),
        ("copy-graph", "adjList = [[2],[1]]\n[[2],[1]]", "input.node = [[2], [1]]"),
        ("copy-random", "[[4,None],[5,0]]\n[[4,null],[5,0]]", "expected = \"[[4,null],[5,0]]\""),
        (
            "drop-zeroes",
            "Input: 4->0->5->NULL\nOutput: 4 -> 5",
            "input.head = [4, 0, 5]\nexpected = [4, 5]",
        ),
        ("pack-tree", "root = {1,#,2}\nreturn [1,null,2]", "input.root = \"[1,null,2]\""),
    ] {
        folder.run(&["add", problem, "--input", pasted]).exits(0);
        let text = folder.read(&format!("problems/{problem}/cases/added.toml"));
        assert!(text.contains(stored), "{text}");
    }
    let add = |pasted| folder.run(&["add", "parent-of", "--input", pasted, "--expected", "1"]);
    add("[1,null,null,2] 2").exits(2).says("root[3]: 2 has no parent");
    add("[1,2] 3").exits(2).says("3 does not occur in root");
}

#[test]
fn a_large_tree_can_be_a_table() {
    let folder = Folder::with_fixtures();
    let tree_of = |table: &str| {
        let case = format!("[[case]]\ninput.n = 0\nexpected = {{ {table} }}");
        folder
            .write("problems/right-spine/cases/cases.toml", case)
            .script("empty", "read n; echo '[]'");
        folder.run(&[
            "test",
            "empty",
            "--problem",
            "right-spine",
            "--command",
            "sh",
            "--format",
            "json",
        ])
    };
    for (table, tree) in [
        ("len = 3, shape = 'left', fill = 1, step = 1", json!([1, 2, null, 3])),
        (
            "len = 4, shape = 'complete', fill = 1, step = 1, order = 'left_to_right'",
            json!([3, 2, 4, 1]),
        ),
        (
            "len = 4, shape = 'zigzag', tile = [1, 2], set = [[3, 9]]",
            json!([1, 2, null, null, 1, 9]),
        ),
        (
            "len = 6, shape = 'random', seed = 7, fill = 0, step = 1",
            json!([0, 1, 2, null, 3, 4, null, null, null, null, 5]),
        ),
    ] {
        let report = tree_of(table).json();
        assert_eq!(report["results"][0]["counterexample"]["expected"], tree, "{report:#}");
    }
    tree_of("len = 3, fill = 1").exits(2).says("`shape` is missing");
    tree_of("len = 3, fill = 1, shape = 'rihgt'").exits(2).says("did you mean `right`");
    tree_of("len = 3, fill = 1, shape = 'random'").exits(2).says("`seed` is missing");
}

#[test]
fn debug_runs_a_list_with_its_cycle_and_each_half_of_a_codec_alone() {
    if !have("python") {
        return;
    }
    let folder = Folder::with_fixtures();
    let debug = |stem: &str, case: &str| {
        folder.copy(&crate::support::fixture(&format!("languages/python/{stem}.py")), "a.py");
        folder.run(&["debug", "a.py", "--case", case])
    };
    debug("node_cyclic_input", "three of four").exits(0).says("is right");
    debug("node_codec_tree", "five nodes").exits(0).says("is right");
    debug("node_codec_global", "five nodes").exits(1);
}
