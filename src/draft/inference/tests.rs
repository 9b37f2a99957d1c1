use super::*;
use crate::draft::ExampleInput;
use crate::value::signature::declared::{DeclaredFunction, DeclaredParam};
use crate::value::{Type, notation};

/// Examples such as `a = 1; b = [2] => 3`, one to a line.
fn statement(prose: &str, examples: &str) -> Statement {
    let input = |text: &str| {
        let (name, value) = text.split_once(" = ").map_or((None, text), |(a, b)| (Some(a), b));
        ExampleInput { name: name.map(str::to_owned), value: notation::parse(value).unwrap() }
    };
    let example = |line: &str| {
        let (inputs, output) = line.split_once(" => ").unwrap_or((line, ""));
        Example {
            inputs: inputs.split("; ").map(input).collect(),
            output: notation::parse(output).ok(),
            output_text: output.to_owned(),
            explanation: String::new(),
        }
    };
    let examples = examples.lines().map(example).collect();
    Statement { prose: prose.to_owned(), examples, ..Statement::default() }
}

/// A signature in which any type may be left out.
fn function(text: &str) -> DeclaredFunction {
    let ty = |text: &str| -> Type { Function::parse(&format!("f() -> {text}")).unwrap().returns };
    let (name, rest) = text.split_once('(').unwrap();
    let (list, returns) = rest.split_once(')').unwrap();
    let param = |text: &str| match text.split_once(": ") {
        Some((name, declared)) => DeclaredParam { name: name.to_owned(), ty: Some(ty(declared)) },
        None => DeclaredParam { name: text.to_owned(), ty: None },
    };
    DeclaredFunction {
        name: name.to_owned(),
        params: list.split(", ").filter(|text| !text.is_empty()).map(param).collect(),
        returns: returns.strip_prefix(" -> ").map(ty),
    }
}

/// Entry points, one to a line. A class has its methods after it, with `; ` between them.
fn declared(text: &str) -> Vec<Declared> {
    let one = |line: &str| {
        let mut functions = line.split("; ").map(function);
        let entry = functions.next().unwrap();
        Declared { entry, methods: functions.collect(), unsupported: None, knows_chars: false }
    };
    text.lines().map(one).collect()
}

/// The interface in words, or the error.
fn outcome(signatures: &str, prose: &str, code: &str, examples: &str) -> String {
    let words: Vec<&str> = code.split_whitespace().collect();
    match interface(&declared(signatures), &statement(prose, examples), &words) {
        Ok(Inferred { interface, .. }) => {
            let functions: Vec<String> = interface.functions().map(Function::to_string).collect();
            let changed = interface.in_place_name().map(|name| format!(" changes {name}"));
            functions.join("; ") + &changed.unwrap_or_default()
        }
        Err(error) => error.message,
    }
}

#[test]
fn missing_and_loose_types_come_from_the_examples() {
    for (signature, examples, wanted) in [
        (
            "f(a, b)",
            "a = []; b = true => 1\na = [[2]]; b = false => 2.50000",
            "f(a: int[][], b: bool) -> double",
        ),
        ("f(n: int) -> int", "n = 3 => 5000000000", "f(n: int) -> long"),
        ("f(x: int[]) -> int", "x = [1, 2.5] => 2.00000", "f(x: double[]) -> double"),
        (
            "f(grid: string[][]) -> string",
            r#"grid = [["a"]] => "a""#,
            "f(grid: char[][]) -> string",
        ),
        (
            "f(pairs: string[][]) -> int",
            r#"pairs = [["a","b"]] => 1"#,
            "f(pairs: string[][]) -> int",
        ),
        ("f(k, arr)", "nums = [1]; k = 2 => [\"x\"]", "f(k: int, nums: int[]) -> string[]"),
        ("f(k: int, a: int[]) -> void", "k = 1; a = [1] => [2]", "f(k: int, a: int[]) changes a"),
        ("", "head = [1]; pos = -1 => false", "solve(head: ListNode with cycle at pos) -> bool"),
        ("", "t = [1,null,2] => [2,null,1]", "solve(t: TreeNode) -> TreeNode"),
        ("f(root)", "root = [1,2] => 1", "f(root: int[]) -> int"),
        (
            "f(root: TreeNode, p: TreeNode) -> TreeNode",
            "root = [1,2]; p = 2 => 1\nroot = [1]; p = 1 => null",
            "f(root: TreeNode, p: TreeNode in root) -> TreeNode in root",
        ),
    ] {
        assert_eq!(outcome(signature, "", "", examples), wanted);
    }
}

#[test]
fn strings_stay_strings_in_a_language_that_has_chars() {
    let signature = "f(grid: string[][]) -> string[][]";
    let own = Declared { knows_chars: true, ..declared(signature).remove(0) };
    let inferred = interface(&[own], &statement("", r#"grid = [["a"]] => [["b"]]"#), &[]).unwrap();
    assert_eq!(inferred.interface.entry().to_string(), signature);
}

#[test]
fn the_code_and_the_prose_tell_nodes_from_arrays() {
    for (prose, code, wanted) in [
        ("", "f ( root . left ) ; return root ; }", "f(root: TreeNode) -> TreeNode"),
        ("", "f ( root . left ) ; return out ; }", "f(root: TreeNode) -> int[]"),
        ("", "root . left = None ;", "f(root: TreeNode) changes root"),
        ("Prune a binary tree, and return its root, if any.", "", "f(root: TreeNode) -> TreeNode"),
        ("Walk a binary tree, and return an array of sums.", "", "f(root: TreeNode) -> int[]"),
    ] {
        assert_eq!(outcome("f(root)", prose, code, "root = [1,2] => [1]"), wanted);
    }
}

#[test]
fn the_examples_choose_the_entry_point() {
    let both = "swap(a: int[], i: int) -> void\ntotal(a: int[]) -> int";
    assert_eq!(outcome(both, "", "", "xs = [1] => 1"), "total(xs: int[]) -> int");
    let hidden = "first(n: int) -> int\nsearch(low: int, high: int) -> int";
    assert!(outcome(hidden, "", "", "n = 5; cracked = 4 => 4").contains("give `cracked`"));
}

#[test]
fn a_class_comes_from_its_two_arrays() {
    let example = r#"["Jar","put","mean"]; [[2],["a",1],[]] => [null,null,1.00000]"#;
    assert_eq!(
        outcome("", "", "", example),
        "Jar(jar1: int); put(put1: string, put2: int); mean() -> double"
    );
    let class = "Jar(size); put(key, n); mean() -> int; grow() -> void; clear() -> void";
    assert_eq!(
        outcome(class, "void clear() empties it.", "", example),
        "Jar(size: int); put(key: string, n: int); mean() -> double; clear()"
    );
    assert_eq!(
        outcome("Codec(); decode(s); encode(words)", "", "", r#"words = ["ab"] => ["ab"]"#),
        "Codec(); encode(words: string[]) -> string; decode(s: string) -> string[]"
    );
}

#[test]
fn what_no_signature_can_pose_is_refused() {
    for (signature, prose, examples, reason) in [
        ("f(a: int[]) -> int", "", "a = [1,1] => 1, a = [1,_]", "a judge of its own"),
        ("f(root)", "An n-ary tree.", "root = [1,null,2,3] => 2", "an n-ary tree"),
        ("f(a, b)", "", "meet = 8; one = [1]; two = [8] => 8", "2 parameters"),
        ("f(reader)", "Use the API.", "reader = [1] => 0", "needs an API"),
        ("f(a)", "", "a = [1,[2]] => 3", "no one type"),
        ("f(a: int) -> int", "", "a = \"1\" => 3", "declared as int"),
        ("f(a: int) -> void", "", "a = 1 => 3", "returns nothing"),
        ("f(a: int)", "", "a = 1", "no declared type"),
    ] {
        let message = outcome(signature, prose, "", examples);
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn each_fitting_example_is_a_case() {
    let examples = "k = 2; root = [1,null,2] => 3\nroot = [1] => 1\n[1,null,2]; 2\n[]; 0";
    let statement = statement("", examples);
    let inferred =
        interface(&declared("f(root: TreeNode, k: int) -> int"), &statement, &[]).unwrap();
    assert_eq!(
        cases(&inferred.interface, &statement),
        "[[case]]\nname = \"example 1\"\ninput.root = \"[1,null,2]\"\ninput.k = 2\nexpected = 3\n\n\
         [[case]]\nname = \"example 4\"\ninput.root = []\ninput.k = 0\n"
    );
    assert_eq!(inferred.notes, ["Example 2 is left out: its inputs do not fit the signature."]);
}

#[test]
fn the_prose_names_the_parameters_of_a_class_that_nothing_declares() {
    let example = r#"["Jar","put","sum"]; [[[2]],["a",1],[3]] => [null,null,1]"#;
    for (prose, wanted) in [
        (
            "Jar(List<Integer> sizes) Starts.\nvoid put(key, n) Adds.\nlong sum(int t) Sums.",
            "Jar(sizes: int[]); put(key: string, n: int); sum(t: int) -> long",
        ),
        (
            "Call sum(3) or checksum(x). The input(a, b) is large.\nJar(String name) Starts.",
            "Jar(jar1: int[]); put(put1: string, put2: int); sum(sum1: int) -> int",
        ),
    ] {
        assert_eq!(outcome("", prose, "", example), wanted);
    }
}
