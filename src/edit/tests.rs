use super::*;
use crate::language::{Source, named};
use crate::value::Value;

pub(super) fn source(language: &str, text: &str) -> Source {
    let language = named(language).unwrap();
    Source { name: "a".to_owned(), text: text.to_owned(), language, path: None }
}

/// The file with each edit that costs at most `cost` made, and the first line of that edit.
fn edited(source: &Source, cost: Cost) -> Vec<(String, usize)> {
    let file = Structure::of(source).unwrap();
    let edits = propose(&file, &|_| true, &[], cost);
    edits.iter().map(|edit| (file.apply(edit).text, file.lines_of(edit)[0])).collect()
}

const PYTHON: &str = "def f(grid, row, col):
    total = 0
    for step in range(len(grid)):
        if step < row and grid[row][col] > 0:
            total += grid[step][col]
        row -= 1
    return total
";

#[test]
fn the_common_slips_are_among_the_small_edits() {
    let all = edited(&source("python", PYTHON), Cost::Small);
    for (old, new, line) in [
        ("total = 0", "total = 1", 2),
        ("len(grid)", "len(grid) - 1", 3),
        ("len(grid)", "len(grid[0])", 3),
        ("step < row", "step <= row", 4),
        (" and ", " or ", 4),
        ("[row][col]", "[col][row]", 4),
        ("step < row and ", "", 4),
        ("grid[step]", "grid[row]", 5),
        ("        row -= 1\n", "", 6),
        ("        row -= 1", "            row -= 1", 6),
        ("        row -= 1", "    row -= 1", 6),
        ("        row -= 1\n", "        row -= 1\n        row += 1\n", 6),
    ] {
        assert!(all.contains(&(PYTHON.replace(old, new), line)), "`{new}` for `{old}`");
    }
}

#[test]
fn a_variable_is_used_only_where_it_is_in_scope() {
    let text =
        "int f(int n) {\n  int a = n;\n  for (int i = 0; i < n; i++) a += i;\n  return a;\n}";
    let all = edited(&source("c", text), Cost::Remote);
    let has = |code: &str| all.iter().any(|(text, _)| text.contains(code));
    assert!(has("return n;") && has("a += n;"));
    assert!(!has("return i;\n}") && !has("int a = i;"));
}

#[test]
fn a_statement_that_is_added_to_a_body_without_braces_gets_them() {
    let text = "int f(int n) {\n  if (n > 0)\n    n = 0;\n  return n;\n}";
    let wanted = "int f(int n) {\n  if (n > 0) {\n    n = 0;\n    n += 1;\n  }\n  return n;\n}";
    assert!(edited(&source("c", text), Cost::Small).contains(&(wanted.to_owned(), 3)));
}

#[test]
fn constant_expressions_are_folded() {
    for (language, text, number) in [
        ("python", "MARK = -(10**9 + 7)", -1_000_000_007),
        ("python", "BASE = 1_500\nMARK = -BASE - 1", -1501),
        ("javascript", "const mark = Math.pow(2, 20) - 3;", 1_048_573),
        ("typescript", "const mark: number = -1e6;", -1_000_000),
        ("c", "#define MARK (-1500)\nint f(void) { return MARK; }", -1500),
        ("cpp", "const int mark = INT_MIN + 7;", -2_147_483_641),
        ("cpp", "const long long mark = 0x3f3f3f3fLL;", 1_061_109_567),
        ("java", "class A { int mark = Integer.MAX_VALUE - 1; }", 2_147_483_646),
        ("go", "const mark = 1<<31 - 5", 2_147_483_643),
        ("rust", "const MARK: i32 = -(10i32.pow(6));", -1_000_000),
    ] {
        let constants = constants_of(&source(language, text));
        assert!(constants.contains(&Value::Int(number)), "{text}: {constants:?}");
    }
}

#[test]
fn an_expression_with_no_value_is_not_folded() {
    let constants = constants_of(&source("python", "a = 7 // 0\nb = 9 ** 99\nc = 7 << -9"));
    assert_eq!(constants, [7, 0, 9, 99, -9].map(Value::Int));
}

#[test]
fn only_state_that_is_changed_and_never_reset_can_leak() {
    let text = "int steps[2] = {-1, 1};\nint best;\nint seen[9];\nint marks[9];\nint limit;\n\
        int f(int n) {\n  best = 0;\n  memset(marks, 0, sizeof marks);\n  marks[n] = seen[n]++;\n  \
        best += steps[n];\n  return best + limit;\n}";
    let file = source("c", text);
    assert_eq!(Structure::of(&file).unwrap().unreset_state(), [("seen", 3)]);

    let text = "class A:\n    memo = {}\n    best = 0\n    def f(self, n):\n        self.best = n\n        \
        self.memo[n] = 1\n";
    let file = source("python", text);
    assert_eq!(Structure::of(&file).unwrap().unreset_state(), [("memo", 2)]);
}

#[test]
fn a_changed_parameter_may_have_been_meant_as_a_reference() {
    let text = "void mark(vector<int> seen, vector<int> costs, int at) { seen[at] = costs[at]; }";
    let file = source("cpp", text);
    let file = Structure::of(&file).unwrap();
    let edited: Vec<String> =
        propose_references(&file).iter().map(|edit| file.apply(edit).text).collect();
    assert_eq!(edited, [text.replace("> seen", "> &seen")]);
}

#[test]
fn a_loop_is_turned_around_with_the_one_in_it() {
    let text = "function f(grid) {\n  for (let r = 0; r < grid.length; r++)\n    \
        for (let c = 3; c > 0; c--) grid[r][c] += grid[r][c - 1];\n}\n";
    let reversed = text
        .replace("r = 0; r < grid.length; r++", "r = grid.length - 1; r >= 0; r--")
        .replace("c = 3; c > 0; c--", "c = 1; c <= 3; c++");
    assert!(edited(&source("javascript", text), Cost::Medium).contains(&(reversed, 2)));
}

#[test]
fn a_cell_of_a_table_may_lack_a_neighbour() {
    let text = "def f(best, r, c):\n    best[r][c] = best[r - 1][c] + 1\n";
    let mended = text.replace("best[r - 1][c]", "min(best[r - 1][c], best[r][c - 1])");
    assert!(edited(&source("python", text), Cost::Medium).contains(&(mended, 2)));
}

#[test]
fn code_within_a_string_is_edited() {
    for (language, text) in [
        ("python", "def f(row, col):\n    return f\"{row},{row}\"\n"),
        ("javascript", "function f(row, col) {\n    return `${row},${row}`;\n}\n"),
    ] {
        let mended = text.replacen("{row}", "{col}", 1);
        assert!(edited(&source(language, text), Cost::Small).contains(&(mended, 2)), "{language}");
    }
}
