//! Tests of the inputs that are made under constraints of order, of nodes and of other inputs.

use std::collections::HashSet;

use super::tests::NoRules;
use super::*;
use crate::value::tree::Tree;
use crate::value::{Value, leaves};

/// A problem for each key. Their bounds are so wide that chance alone would meet next to none.
pub const PROBLEMS: &[(&str, &str)] = &[
    ("f(a: int[])", "a = { len = [1, 500], range = [-999, 999], sorted = true, distinct = true }"),
    ("f(a: int[])", "a = { len = [1, 500], range = [-999, 999], rotated = true, distinct = true }"),
    ("f(a: int[])", "a = { len = [1, 500], permutation_from = 1 }"),
    ("f(a: int[])", "a = { len = [1, 500], at_most = 'len(a)', distinct = true }"),
    ("f(a: ListNode)", "a = { len = [1, 500], range = [0, 9], digits = 'lowest_first' }"),
    ("f(a: string)", "a = { len = [1, 500], symbols = '0123456789', digits = 'highest_first' }"),
    ("f(a: string, b: string)", "a.len = [1, 500]\nb.permutation_of = 'a'"),
    ("f(a: int[], b: int[])", "a = { len = [1, 500], range = [-999, 999] }\nb.inorder_of = 'a'"),
    ("f(b: int[], a: int[])", "a.len = [1, 500]\nb.same_len = 'a'"),
    ("f(a: int[], b: int[])", "a.len = [1, 500]\nb = { len_at_most = 'len(a)', member_of = 'a' }"),
    ("f(w: string, a: string[])", "a = { len = [1, 500], cols = [1, 9] }\nw.member_of = 'a'"),
    ("f(a: int[], i: int)", "a.len = [1, 500]\ni.index_of = 'a'"),
    ("f(a: int[], h: int)", "a.len = [1, 500]\nh = { range = [1, 9999], at_least = 'len(a)' }"),
    ("f(a: int[], t: int)", "a = { len = [1, 500], at_most = 't - 1' }\nt.range = [1, 999]"),
    ("f(a: ListNode with cycle at pos)", "a.len = [0, 500]"),
    (
        "f(a: TreeNode, k: int)",
        "a = { len = [1, 500], range = [0, 500], search_tree = true }\nk = { range = [1, 500], at_most = 'len(a)' }",
    ),
    (
        "f(a: TreeNode, p: TreeNode in a, q: TreeNode in a)",
        "a = { len = [2, 500], range = [-999, 999], search_tree = true }\nq.differs_from = 'p'",
    ),
    ("f(a: TreeNode, b: TreeNode)", "a.len = [0, 500]\nb.len = [1, 200]"),
    ("f(a: TreeNode[])", "a = { len = [1, 500], cols = [0, 5] }"),
    (
        "f(a: ListNode[])",
        "a = { len = [0, 500], cols = [0, 50], cells = [0, 500], sorted_items = true }",
    ),
    ("f(a: GraphNode)", "a.len = [0, 500]"),
    ("f(a: RandomNode)", "a = { len = [0, 500], range = [1000, 2000] }"),
    (
        "f(a: int[][])",
        "a = { len = [1, 500], range = [-9999, 9999], intervals = true, min_width = 1 }",
    ),
    (
        "f(a: int[][], b: int[])",
        "a = { len = [0, 500], range = [0, 9999], intervals = true, sorted = true, disjoint = true }\nb = { range = [0, 9999], intervals = true }",
    ),
    (
        "f(n: int, a: int[][])",
        "n.range = [1, 501]\na = { len = [0, 500], edges = { nodes = 'n', shape = 'tree' } }",
    ),
    (
        "f(n: int, a: int[][])",
        "n.range = [1, 200]\na = { len = [0, 500], edges = { nodes = 'n', shape = 'acyclic', directed = true } }",
    ),
    (
        "f(a: int[][])",
        "a = { len = [3, 500], edges = { nodes = 'len(a)', first = 1, shape = 'connected' } }",
    ),
    (
        "f(a: int[][], n: int, k: int)",
        "n.range = [2, 99]\nk = { range = [1, 99], at_most = 'n' }\na = { len = [1, 500], edges = { nodes = 'n', first = 1, directed = true, weight = [0, 999] } }",
    ),
];

#[test]
fn most_first_draws_are_valid_and_they_reach_the_largest_size() {
    for (signature, inputs) in PROBLEMS {
        let problem = Problem::with_inputs(signature, inputs);
        let recipe = Recipe::of(&problem);
        let draw = |plan, seed| Sampler::new(&recipe, plan, Random::new(seed)).input();
        let mut drawn: Vec<Input> = (0..300).map(|seed| draw(Plan::Small(8), seed)).collect();
        drawn.retain(|input| problem.check(input).is_ok());
        assert!(drawn.len() > 240, "{inputs}: {} valid", drawn.len());
        assert!(drawn.iter().collect::<HashSet<_>>().len() > 150, "{inputs}: too many alike");

        let at = problem.inputs.iter().position(|param| param.name == "a").unwrap();
        let large = Generator::new(&problem, 1).large(&mut NoRules).unwrap().inputs;
        assert_eq!(large.len(), 6, "{inputs}");
        assert_eq!(large.iter().map(|input| input[at].length()).max(), Some(500), "{inputs}");
    }
}

#[test]
fn a_changed_input_is_often_valid() {
    for (signature, inputs) in PROBLEMS {
        let problem = Problem::with_inputs(signature, inputs);
        let starts = Generator::new(&problem, 1).small(200..400, &mut NoRules).unwrap().inputs;
        let mut varier =
            Varier { problem: &problem, special: &[], growth: 0.5, random: Random::new(1) };
        let is_new_and_valid = |start: &&Input| {
            let changed = varier.neighbour(start);
            changed != **start && problem.check(&changed).is_ok()
        };
        let valid = starts.iter().filter(is_new_and_valid).count();
        assert!(valid >= 15, "{inputs}: {valid} of 200");
    }
}

#[test]
fn trees_come_thin_full_and_lopsided_and_as_search_trees() {
    let problem =
        Problem::with_inputs("f(a: TreeNode)", "a = { len = [0, 1023], range = [-9999, 9999] }");
    let generator = Generator::new(&problem, 1);
    let large = generator.large(&mut NoRules).unwrap().inputs;
    let heights: Vec<usize> = large.iter().map(|input| Tree::of(&input[0]).height()).collect();
    assert!(heights.contains(&10) && heights.contains(&1023), "{heights:?}");
    assert!(heights.iter().any(|height| (200..800).contains(height)), "{heights:?}");

    let small = generator.small(200..2200, &mut NoRules).unwrap().inputs;
    let shape = |input: &Input| crate::value::map_leaves(&input[0], |_, _| Value::Int(0));
    let of_four: HashSet<Value> =
        small.iter().map(shape).filter(|tree| tree.length() == 4).collect();
    assert_eq!(of_four.len(), 14);
    let is_search_tree = |input: &&Input| {
        let tree = Tree::of(&input[0]);
        tree.in_order().iter().map(|&node| &tree.nodes[node].value).is_sorted_by(|a, b| a < b)
    };
    let search_trees =
        small.iter().filter(|input| leaves(&input[0]).len() > 5).filter(is_search_tree);
    assert!(search_trees.count() > 40);
}

#[test]
fn numbers_fit_their_type_where_no_range_is_given() {
    let problem = Problem::with_inputs("f(a: uint32, b: int)", "");
    let is_valid = |a: i64, b: i64| problem.check(&[Value::Int(a), Value::Int(b)]).is_ok();
    assert!(is_valid(u32::MAX.into(), -1) && !is_valid(-1, 0) && !is_valid(0, 1 << 31));
    let large = Generator::new(&problem, 1).large(&mut NoRules).unwrap().inputs;
    assert!(large.iter().any(|input| input[0] == Value::Int(u32::MAX.into())));
}
