//! The inputs that `compare` makes from a solution's constants, and those of the middle sizes.

use crate::conditions::own_problem;
use crate::support::{Folder, have};

#[test]
fn a_mark_that_an_input_can_hold_is_found_however_it_is_written() {
    if !have("python") {
        return;
    }
    let folder = Folder::new();
    for (mark, value) in
        [("-1500", -1500), ("10**9 + 7", 1_000_000_007), ("-(1 << 20)", -1_048_576)]
    {
        let source = format!(
            "MARK = {mark}
def setZeroes(matrix):
    rows = {{r for r, row in enumerate(matrix) if 0 in row}}
    cols = {{c for c, col in enumerate(zip(*matrix)) if 0 in col}}
    for r, row in enumerate(matrix):
        row[:] = [MARK if r in rows or c in cols else cell for c, cell in enumerate(row)]
    for row in matrix:
        row[:] = [0 if cell == MARK else cell for cell in row]"
        );
        let result = folder.write("a.py", source).result(&["compare", "a.py", "--seed", "1"]);
        assert_eq!(result["counterexample"]["input"]["matrix"], serde_json::json!([[value]]));
    }
}

const HAS_FOUR: &str = "def hasFour(board):
    rows, cols = len(board), len(board[0])
    def is_line(r, c, down, right):
        cells = [(r + down * step, c + right * step) for step in range(4)]
        return all(0 <= r < rows and 0 <= c < cols and board[r][c] == 'X' for r, c in cells)
    steps = [(0, 1), (1, 0), (1, 1), (1, -1)]
    return any(is_line(r, c, *step) for r in range(rows) for c in range(cols) for step in steps)";

/// Discs lie on each other, and the players have taken turns. Few random boards are like that.
const RULES: &str = "def valid(board):
    floats = any(a != '.' and b == '.' for up, down in zip(board, board[1:]) for a, b in zip(up, down))
    cells = sum(board, [])
    return not floats and cells.count('X') - cells.count('O') in (0, 1)";

#[test]
fn the_middle_sizes_are_covered_even_if_the_rules_refuse_most_random_inputs() {
    if !have("python") {
        return;
    }
    let folder = own_problem(
        "signature = \"hasFour(board: char[][]) -> bool\"\n\
         [input.board]\nrows = [4, 20]\ncols = [4, 20]\nsymbols = \".XO\"",
        "input.board = [\"X...\", \"XO..\", \"XO..\", \"XO..\"]\nexpected = true",
        HAS_FOUR,
    );
    folder.write("problems/own/rules.py", RULES);
    folder.write("a.py", HAS_FOUR.replace("range(cols)", "range(min(cols, 7))"));
    for seed in ["1", "2"] {
        let result = folder.result(&["compare", "a.py", "--seed", seed, "--no-timing"]);
        assert_eq!(result["verdict"], "wrong_answer", "seed {seed}");
        assert!(result["counterexample"]["input"]["board"][0].as_array().unwrap().len() > 7);
    }
}
