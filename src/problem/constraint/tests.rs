use crate::problem::{Folder, Problem};
use crate::value::testing::json;

/// The first input is within the constraints. Each other breaks them, in the words given with it.
fn check(signature: &str, tables: &str, valid: &str, invalid: &[(&str, &str)]) {
    let problem = Problem::with_inputs(signature, tables);
    let outcome = |written: &str| {
        let input = problem.read_input(json(written).items().to_vec())?;
        problem.check(&input)
    };
    assert_eq!(outcome(valid), Ok(()), "{tables}");
    for (written, words) in invalid {
        let fault = outcome(written).expect_err(written).fault;
        assert!(
            format!("{}; {}", fault.message, fault.help).contains(words),
            "{written}: {fault:?}"
        );
    }
}

#[test]
fn orders_are_checked() {
    let list = "f(a: int[])";
    check(list, "a.sorted = true", "[[1,1,2]]", &[("[[1,3,2]]", "2 comes after 3")]);
    check("f(a: string[])", "a.sorted = true", r#"[["ab","b"]]"#, &[(r#"[["b","ab"]]"#, "after")]);
    check(list, "a.rotated = true", "[[3,4,1,3]]", &[("[[2,4,1,3]]", "no rotation")]);
    check(
        list,
        "a.permutation_from = 1",
        "[[2,1]]",
        &[("[[1,1]]", "1 to 2"), ("[[0,1]]", "with 0")],
    );
    check(list, "a.digits = 'lowest_first'", "[[0]]", &[("[[1,0]]", "leading zero")]);
    check(
        "f(a: ListNode[])",
        "a = { len = [1, 2], cells = [0, 3], sorted_items = true }",
        "[[[2,3],[1]]]",
        &[("[[[2,1]]]", "comes after"), ("[[[1,2],[3,4]]]", "4 nodes in all")],
    );
    check(
        "f(a: int[][])",
        "a = { intervals = true, sorted = true, disjoint = true, min_width = 1 }",
        "[[[1,2],[3,5]]]",
        &[
            ("[[[2,1]]]", "ends before"),
            ("[[[1,1]]]", "too short"),
            ("[[[1,3],[3,4]]]", "meets"),
            ("[[[3,4],[1,2]]]", "after"),
            ("[[[1]]]", "exactly 2"),
        ],
    );
}

#[test]
fn every_cell_of_a_row_is_checked() {
    check(
        "f(a: int[][])",
        "a.range = [1, 3]",
        "[[[1,3],[2,2]]]",
        &[("[[[1,3],[2,4]]]", "4 is out"), ("[[[1,0],[2,2]]]", "0 is out")],
    );
    check("f(a: TreeNode)", "a.range = [1, 3]", "[[1,null,3]]", &[("[[1,null,4]]", "4 is out")]);
    check(
        "f(a: string)",
        "a = { symbols = 'ab', also_allowed = '.' }",
        r#"["ab."]"#,
        &[(r#"["ab.c"]"#, r#""c" is not one"#)],
    );
}

#[test]
fn nodes_are_checked() {
    check(
        "f(a: TreeNode)",
        "a = { len = [0, 3], search_tree = true }",
        r#"["[1,null,3,2,null]"]"#,
        &[
            (r#"["[2,null,3,1]"]"#, "2 lies to the left of 1"),
            ("[[1,1]]", "occurs twice"),
            ("[[3,2,4,1]]", "4 nodes"),
            ("[[1,null,null,2]]", "2 has no parent"),
        ],
    );
    check(
        "f(a: TreeNode, p: TreeNode in a, q: TreeNode in a)",
        "q.differs_from = 'p'",
        "[[1,2],2,1]",
        &[("[[1,2],3,1]", "3 does not occur in a"), ("[[1,2],1,1]", "same as p")],
    );
    check(
        "f(a: ListNode with cycle at pos)",
        "",
        "[[],-1]",
        &[("[[7],1]", "no node at index 1"), ("[[7],-2]", "-1 stands")],
    );
    check(
        "f(a: RandomNode)",
        "a.range = [5, 9]",
        "[[[5,1],[9,null]]]",
        &[("[[[5,1]]]", "no node at index 1"), ("[[[4,0]]]", "4 is out"), ("[[[5]]]", "a pair")],
    );
    check(
        "f(a: GraphNode)",
        "",
        "[[[2],[1]]]",
        &[
            ("[[[2],[]]]", "does not list it"),
            ("[[[],[]]]", "cannot be reached"),
            ("[[[1]]]", "its own"),
            ("[[[2]]]", "no node 2"),
            ("[[[2,2],[1]]]", "twice"),
        ],
    );
}

#[test]
fn what_depends_on_another_input_is_checked() {
    let two = "f(a: int[], b: int[])";
    check(two, "b.same_len = 'a'", "[[1],[2]]", &[("[[1],[]]", "as a has")]);
    check(
        two,
        "b.len_at_most = 'len(a) - 1'",
        "[[1],[]]",
        &[("[[1],[1]]", "len(a) - 1, which is 0")],
    );
    check(two, "b.permutation_of = 'a'", "[[1,2],[2,1]]", &[("[[1,2],[1,1]]", "1 has no match")]);
    check(two, "b.inorder_of = 'a'", "[[1,2,3],[2,3,1]]", &[("[[1,2,3],[3,1,2]]", "no tree has")]);
    check(
        "f(a: TreeNode, k: int)",
        "k.at_most = 'len(a)'",
        "[[1,null,2],2]",
        &[("[[1,null,2],3]", "which is 2")],
    );
    check("f(a: int[], i: int)", "i.index_of = 'a'", "[[5],0]", &[("[[5],1]", "which has 1 item")]);
    let graph = "f(n: int, e: int[][])";
    check(
        graph,
        "e.edges = { nodes = 'n', shape = 'tree' }",
        "[3,[[0,1],[2,1]]]",
        &[
            ("[3,[[0,1]]]", "2 parts"),
            ("[3,[[0,1],[1,2],[2,0]]]", "closes a cycle"),
            ("[2,[[0,2]]]", "use 0 to 1"),
            ("[2,[[1,1]]]", "to itself"),
            ("[2,[[0,1],[1,0]]]", "same nodes"),
        ],
    );
    check(
        graph,
        "e.edges = { nodes = 'n', first = 1, directed = true, shape = 'acyclic', weight = [1, 9] }",
        "[2000000000,[[1,2,1],[1,3,9],[2,3,1]]]",
        &[("[2,[[1,2,1],[2,1,1]]]", "form a cycle"), ("[2,[[1,2,0]]]", "weight 0")],
    );
}

#[test]
fn a_key_that_cannot_apply_is_refused() {
    for (signature, rest, words) in [
        ("f(a: int[]) -> int", "input.a.search_tree = true", "does not apply"),
        ("f(a: TreeNode) -> int", "input.a.sorted = true", "does not apply"),
        ("f(a: int[], k: int) -> int", "input.k.at_most = 'a'", "cannot refer to `a`"),
        ("f(a: int[], k: int) -> int", "input.k.at_most = 'len(b)'", "no parameter `b`"),
        ("f(a: int[], k: int) -> int", "input.k.at_most = '2 * len(a)'", "a bound reads"),
        ("f(a: string, k: int) -> int", "input.k.member_of = 'a'", "cannot refer to `a`"),
        ("f(p: TreeNode in a, a: TreeNode) -> int", "", "the first parameter must be"),
        ("f(a: ListNode with cycle at a) -> int", "", "and nothing else"),
        ("f(a: GraphNode) -> RandomNode", "", "both GraphNode and RandomNode"),
        ("f(a: int[]) -> int[]", "answer.deep_copy = true", "no nodes to copy"),
        ("f(a: int[]) -> int[]", "answer.any_inner_order = true", "not a list of lists"),
        ("f(a: int) -> TreeNode", "answer.any_order = true", "not a list"),
        ("f(a: int[]) -> int[]", "codec = true", "a codec has two methods"),
    ] {
        let text = format!("title = 'T'\nsignature = '{signature}'\n{rest}");
        let error = Problem::load(Folder::with_manifest(text.leak())).unwrap_err();
        assert!(error.message.contains(words), "{signature}: {error}");
    }
}
