use super::*;
use crate::draft::{Example, ExampleInput};
use crate::problem::Problem;
use crate::problem::writer::Writer;
use crate::value::notation;

/// A statement with these constraints, which are parted by " | ".
fn statement(prose: &str, lines: &str) -> Statement {
    let constraints = lines.split(" | ").filter(|line| !line.is_empty()).map(str::to_owned);
    Statement {
        prose: prose.to_owned(),
        constraints: constraints.collect(),
        ..Statement::default()
    }
}

fn with_example(mut statement: Statement, inputs: &[(&str, &str)]) -> Statement {
    let input = |&(name, value): &(&str, &str)| ExampleInput {
        name: Some(name.to_owned()),
        value: notation::parse(value).unwrap(),
    };
    statement.examples.push(Example {
        inputs: inputs.iter().map(input).collect(),
        output: None,
        output_text: String::new(),
        explanation: String::new(),
    });
    statement
}

/// Reads a statement, and checks that the result loads. Methods follow the signature after " | ".
fn understand(signature: &str, statement: &Statement) -> Understood {
    let functions: Vec<&str> = signature.split(" | ").collect();
    let head =
        format!("title = 'T'\nsignature = '{}'\nmethods = {:?}", functions[0], &functions[1..]);
    let interface = Problem::from_text(head.clone().leak()).interface().unwrap();
    let understood = constraints(statement, &interface);
    let (input_tables, answer_lines) = (input_tables(&understood), answer_lines(&understood));
    Problem::from_text(format!("{head}\n{input_tables}\n[answer]\n{answer_lines}").leak());
    understood
}

fn input_tables(understood: &Understood) -> String {
    let mut writer = Writer::default();
    writer.input_tables(&understood.input_tables);
    writer.finish()
}

fn answer_lines(understood: &Understood) -> String {
    let mut writer = Writer::default();
    writer.entries(&understood.answer_entries);
    writer.finish()
}

/// The tables on one line, with no spaces around an equals sign and no double quotes.
fn keys(understood: &Understood) -> String {
    let text = input_tables(understood).replace("input.", "").replace(" = ", "=").replace('"', "");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_reads(params: &str, prose: &str, lines: &str, wanted: &str, unchecked: &[&str]) {
    let understood = understand(&format!("f({params}) -> int"), &statement(prose, lines));
    assert_eq!(keys(&understood), wanted);
    assert_eq!(understood.unchecked, unchecked);
}

#[test]
fn a_chain_bounds_each_of_its_links() {
    assert_reads(
        "loads: int[], k: int",
        "",
        "1 <= k < loads.length <= 5 * 10^4 | -10⁹ ≤ loads[i] ≤ 2^31 - 1",
        "[loads] len=[2, 50000] range=[-1000000000, 2147483647] \
         [k] range=[1, 49999] at_most=len(loads) - 1",
        &[],
    );
    assert_reads("x: long", "", "0 < x < 10^18", "[x] range=[1, 999999999999999999]", &[]);
    assert_reads("x: double", "", "2.5 >= x >= -1", "[x] range=[-1.0, 2.5]", &[]);
}

#[test]
fn two_chains_on_one_line_are_not_taken_for_one() {
    let wanted = "[a] range=[1, 5] [b] range=[2, 9]";
    assert_reads("a: int, b: int", "", "1 <= a <= 5, 2 <= b <= 9", wanted, &[]);
}

#[test]
fn names_stand_for_lengths() {
    assert_reads(
        "a: bool[], b: bool[]",
        "You are given two arrays a and b of the same length.",
        "3 <= n == a.length <= 9",
        "[a] len=[3, 9] [b] len=[3, 9] same_len=a",
        &[],
    );
    assert_reads(
        "field: int[][], row: int, col: int",
        "",
        "m == field.length | n == field[i].length | 1 <= m, n <= 200 | 1 <= m * n <= 1,000 | \
         field[i][j] is either 0 or 1. | 0 <= row < m | 0 <= col < n",
        "[field] rows=[1, 200] cols=[1, 200] cells=[1, 1000] range=[0, 1] \
         [row] range=[0, 199] at_most=len(field) - 1 [col] range=[0, 199] col_of=field",
        &[],
    );
    assert_reads(
        "tiles: char[][]",
        "You are given an n x n matrix tiles.",
        "2 <= n <= 9 | tiles[i][j] is '.' or '#'.",
        "[tiles] rows=[2, 9] cols=[2, 9] square=true symbols=.#",
        &[],
    );
    assert_reads(
        "ins: int[], outs: int[]",
        "",
        "n == ins.length == outs.length | 1 <= n <= 9 | 0 <= ins[i], outs[i] < n",
        "[ins] len=[1, 9] range=[0, 8] at_most=len(ins) - 1 \
         [outs] len=[1, 9] range=[0, 8] at_most=len(ins) - 1 same_len=ins",
        &[],
    );
}

#[test]
fn tuples_become_edges_or_intervals() {
    assert_reads(
        "n: int, pipes: int[][]",
        "You are given an undirected tree, where pipes[i] = [ai, bi, widthi] is a pipe.",
        "2 <= n <= 50 | pipes.length == n - 1 | 1 <= ai, bi <= n | ai != bi | 3 <= widthi <= 7",
        "[n] range=[2, 50] [pipes] len=[1, 49] cols=[3, 3] \
         edges={ nodes=n, shape=tree, first=1, weight=[3, 7] } \
         len_at_least=n - 1 len_at_most=n - 1",
        &[],
    );
    assert_reads(
        "shifts: int[][]",
        "",
        "1 <= shifts.length <= 9 | shifts[i].length == 2 | 0 <= starti < endi <= 24",
        "[shifts] len=[1, 9] cols=[2, 2] range=[0, 24] intervals=true min_width=1",
        &[],
    );
}

#[test]
fn a_simple_graph_has_no_more_edges_than_pairs_of_nodes() {
    let most = "0 <= edges.length <= n * (n - 1) / 2";
    let lines = format!("1 <= n <= 9 | {most} | edges[i] = [u, v] | 0 <= u, v < n | u != v");
    let tables = "[n] range=[1, 9] [edges] len=[0, 36] cols=[2, 2] edges={ nodes=n";
    let params = "n: int, edges: int[][]";
    assert_reads(params, "", &lines, &format!("{tables}, repeats=true }}"), &[most]);
    let lines = lines + " | There are no repeated edges.";
    assert_reads(params, "", &lines, &format!("{tables} }}"), &[]);
}

#[test]
fn a_line_that_is_enforced_in_part_stays_unchecked() {
    assert_reads(
        "crates: int[][]",
        "Each crates[i] = [sizei, pricei] is for sale.",
        "1 <= crates.length <= 9 | 1 <= sizei <= 5 | 1 <= pricei <= 100",
        "[crates] len=[1, 9] cols=[2, 2] range=[1, 100]",
        &["1 <= sizei <= 5"],
    );
    assert_reads(
        "n: int, k: int",
        "",
        "1 <= n <= 10 | 1 <= k <= n * (n + 1) / 2",
        "[n] range=[1, 10] [k] range=[1, 55]",
        &["1 <= k <= n * (n + 1) / 2"],
    );
    let (lines, wanted) = ("c.length == 4 | c[i] is 1, 2 or 5.", "[c] len=[4, 4] range=[1, 5]");
    assert_reads("c: int[]", "", lines, wanted, &["c[i] is 1, 2 or 5."]);
}

#[test]
fn what_holds_for_only_some_values_gives_no_key() {
    for line in [
        "a[0] == 0",
        "a[i] != a[i + 1]",
        "a[i] <= a[j]",
        "a[i] == -1 or 3 <= a[i] <= 4",
        "If a.length > 2, 1 <= a[i] <= 3",
        "a is sorted in non-increasing order.",
        "a is not sorted.",
        "a contains 0.",
        "a.length is even.",
        "All the values of a are unique except for one.",
    ] {
        let lines = format!("1 <= a.length <= 9 | -5 <= a[i] <= 5 | {line}");
        assert_reads("a: int[]", "", &lines, "[a] len=[1, 9] range=[-5, 5]", &[line]);
    }
}

#[test]
fn alphabets_are_read_whole_or_not_at_all() {
    for (phrase, symbols) in [
        ("consist of lowercase English letters.", Some("abcdefghijklmnopqrstuvwxyz")),
        ("consist only of digits, '+', and spaces ' '.", Some("0123456789+")),
        ("contain only the letters 'U' and 'D'.", Some("UD")),
        ("consist of digits from '2' to '5'.", Some("2345")),
        ("consist of letters in the range ['a', 'c'].", Some("abc")),
        ("consist of digits and other marks.", None),
        ("contain a digit.", None),
    ] {
        let line = format!("word and key {phrase}");
        let understood = understand("f(word: string, key: string) -> int", &statement("", &line));
        let tables = symbols.map(|all| format!("[word] symbols={all} [key] symbols={all}"));
        assert_eq!(keys(&understood), tables.unwrap_or_default());
        assert_eq!(understood.unchecked.contains(&line), symbols.is_none());
    }
}

#[test]
fn nodes_and_calls_are_counted() {
    assert_reads(
        "root: TreeNode",
        "Given the root of a binary search tree, return its tilt.",
        "The number of nodes in the tree is in the range [0, 100]. | -9 <= Node.val <= 9",
        "[root] len=[0, 100] range=[-9, 9] search_tree=true",
        &[],
    );
    let lines = "1 <= size <= 8 | 0 <= slot < size | At most 10^4 calls will be made to take.";
    let understood = understand("Rack(size: int) | take(slot: int) -> int", &statement("", lines));
    let wanted = "[size] range=[1, 8] [slot] range=[0, 7] at_most=size - 1 [calls] len=[1, 10001]";
    assert_eq!(keys(&understood), wanted);
    assert!(understood.unchecked.is_empty());
}

#[test]
fn a_promise_in_the_prose_is_enforced_or_listed() {
    let lines = "1 <= a.length <= 9 | 0 <= a[i] <= 50";
    let plain = "[a] len=[1, 9] range=[0, 50]";
    let prose = "Given a sorted array of distinct integers a, return its widest gap.";
    assert_reads("a: int[]", prose, lines, &format!("{plain} sorted=true distinct=true"), &[]);
    let prose = "Given an array a, return the number of distinct sums in sorted order.";
    assert_reads("a: int[]", prose, lines, plain, &[]);
    for promise in [
        "You may assume that there is exactly one solution.",
        "You are given an array a sorted in descending order.",
        "Each value of a appears twice.",
    ] {
        assert_reads("a: int[]", &format!("Find the odd one. {promise}"), lines, plain, &[promise]);
    }
}

#[test]
fn a_parameter_without_bounds_is_listed() {
    let open =
        ["s: no bounds are known for its characters", "k: no bounds are known for its values"];
    assert_reads("s: string, k: int, up: bool", "", "s.length <= 9", "[s] len=[0, 9]", &open);
}

#[test]
fn flattened_powers_are_restored_with_a_note() {
    let mut copy =
        statement("", "1 <= a.length <= 5 * 104 | -231 <= a[i] <= 231 - 1 | 0 <= k <= 100");
    let signature = "f(a: int[], k: int) -> int";
    assert!(keys(&understand(signature, &copy)).starts_with("[a] len=[1, 520] range=[-231, 230]"));
    copy.may_be_flattened = true;
    let understood = understand(signature, &copy);
    let wanted = "[a] len=[1, 50000] range=[-2147483648, 2147483647] [k] range=[0, 100]";
    assert_eq!(keys(&understood), wanted);
    assert!(understood.notes[0].contains("104 as 10^4, 231 as 2^31"), "{:?}", understood.notes);
}

#[test]
fn a_browsers_copy_is_read_from_end_to_end() {
    let copy = "You are given an array of distinct integers posts and a list of rails, where \
        rails[i] = [lefti, righti].\n\nReturn the posts that no rail touches, in any order.\n\n\
        Example 1:\n\nInput: posts = [4,2,7], rails = [[0,1]]\nOutput: [7]\n\n\
        Constraints:\n\n1 <= posts.length, rails.length <= 105\n0 <= posts[i] <= 109\n\
        0 <= lefti <= righti < posts.length\n";
    let understood = understand("f(posts: int[], rails: int[][]) -> int[]", &Statement::read(copy));
    let wanted = "[posts] len=[1, 100000] range=[0, 1000000000] distinct=true [rails] \
        len=[1, 100000] cols=[2, 2] range=[0, 99999] intervals=true at_most=len(posts) - 1";
    assert_eq!(keys(&understood), wanted);
    assert_eq!(answer_lines(&understood), "any_order = true\n");
    assert!(understood.unchecked.is_empty(), "{:?}", understood.unchecked);
}

#[test]
fn an_example_vetoes_a_reading() {
    let copy = Statement { may_be_flattened: true, ..statement("", "103 <= year <= 2000") };
    let understood = understand("f(year: int) -> int", &with_example(copy, &[("year", "500")]));
    assert_eq!(keys(&understood), "[year] range=[103, 2000]");
    assert!(understood.notes.is_empty());

    let lines = "1 <= a.length <= 9 | 0 <= a[i] <= 5 | All the values of a are unique.";
    let repeats = with_example(statement("", lines), &[("a", "[1,1]")]);
    let understood = understand("f(renamed: int[]) -> int", &repeats);
    assert_eq!(keys(&understood), "[renamed] len=[1, 9] range=[0, 5]");
    assert_eq!(understood.unchecked, ["All the values of a are unique."]);
}

#[test]
fn the_prose_says_how_answers_are_compared() {
    for (returns, prose, wanted) in [
        ("int[][]", "Return the routes in any order.", "any_order = true\n"),
        ("int[]", "The lamps may be lit in any order. Return their states.", ""),
        (
            "int[][]",
            "The order of the answer and the order of each team does not matter.",
            "any_order = true\nany_inner_order = true\n",
        ),
        ("double", "Answers within 10-6 of the true one are accepted.", "tolerance = 1e-6\n"),
        ("double", "Any answer within 10^-4 will be accepted.", "tolerance = 1e-4\n"),
        ("int", "Answers within 10^-6 of the true one are accepted.", ""),
        ("int[]", "If there are several plans, return any of them.", "several = true\n"),
        ("int[]", "If there are several plans, return the shortest.", ""),
        ("string", "Return the letters in any order.", "several = true\n"),
    ] {
        let understood = understand(&format!("f(n: int) -> {returns}"), &statement(prose, ""));
        assert_eq!(answer_lines(&understood), wanted, "{prose}");
    }
}

#[test]
fn the_tables_load_whatever_the_types_are() {
    let lines = "1 <= x.length <= 9 | 1 <= x[i].length <= y | 0 <= x[i] <= 10^30 | 5 <= y <= 2 | \
        x[i][0] < x[i][1] | x is sorted. | All the values of x are unique. | x != y | \
        y exists in x | x consists of 'é' and '\"'. | 0 <= Node.val <= y | \
        x is a permutation of y | 1 / 0 <= y <= (";
    let types =
        ["int", "double[]", "bool[]", "char", "string[][]", "int[][]", "TreeNode", "GraphNode"];
    for (x, y) in types.iter().flat_map(|x| types.iter().map(move |y| (x, y))) {
        let understood = understand(&format!("f(x: {x}, y: {y}) -> int"), &statement("", lines));
        assert!(understood.unchecked.iter().any(|line| line == "5 <= y <= 2"), "{x}, {y}");
    }
}

#[test]
fn a_sentence_on_how_the_input_was_made_is_listed() {
    let (params, lines) = ("old: int[], new: bool", "1 <= old.length <= 9 | 0 <= old[i] <= 5");
    let plain = "[old] len=[1, 9] range=[0, 5]";
    for promise in [
        "The row old is generated by doubling a shorter row.",
        "You are given a row old; old is a mirror image of itself.",
        "A lamp is never brighter than both its neighbours.",
    ] {
        assert_reads(params, &format!("{promise} Return its middle."), lines, plain, &[promise]);
    }
    let later = "Zero occurs in old.";
    assert_reads(params, &format!("Find the gap. {later}"), lines, plain, &[later]);
    let task = "Given old, return a row such that every sum is odd. Only the sums matter.";
    assert_reads(params, task, lines, plain, &[]);
    assert_reads(params, "Every value of old is at most 5. Find the gap.", lines, plain, &[]);
}

#[test]
fn an_alphabet_may_make_an_exception_for_the_empty_text() {
    let lines = "1 <= tags.length <= 9 | 0 <= tags[i].length <= 5 | \
        tags[i] consists of only digits if it is non-empty.";
    let understood = understand("f(tags: string[]) -> int", &statement("", lines));
    assert!(keys(&understood).contains("symbols=0123456789"), "{understood:?}");
    assert!(understood.unchecked.is_empty(), "{understood:?}");
}

#[test]
fn a_length_that_is_a_multiple_is_listed() {
    let lines = "1 <= n <= 9 | socks.length == 2n | 0 <= socks[i] <= 5";
    let understood = understand("f(socks: int[], n: int) -> int", &statement("", lines));
    assert!(understood.unchecked.contains(&"socks.length == 2n".to_owned()), "{understood:?}");
}

#[test]
fn rarer_wordings_for_several_answers_and_for_a_tolerance_are_read() {
    for (prose, wanted) in [
        ("If there are many, return one of them.", "several = true\n"),
        ("There may be many. Any of them will do.", "several = true\n"),
        ("The answer may not be unique.", "several = true\n"),
        ("The answer is unique.", ""),
        ("It is accepted if it differs by at most 1e-3.", "tolerance = 1e-3\n"),
    ] {
        assert_eq!(answer_lines(&understand("f(n: int) -> double", &statement(prose, ""))), wanted);
    }
}
