//! `start`: what it writes builds, is recognised, and fails.

use crate::support::{Folder, have};

/// Names that some language reserves, and a statement that tries to end its comment.
const AWKWARD: &str = r#"
title = "Awkward Names"
signature = "delete(in: int[], class: char, type: string, lambda: bool, range: long, self: double, default: string[][]) -> int[][]"
java_lists = ["delete", "default"]
"#;
const AWKWARD_CASE: &str = r#"
[[case]]
name = "one"
input = { in = [1], class = "a", type = "b", lambda = true, range = 1, self = 0.5, default = [["c"]] }
expected = [[1]]
"#;
const AWKWARD_SPEC: &str =
    "Stars */ and \"\"\" and \\u000a oops \\uZZ\u{2028}oops\n\n    oops \\\n";

/// `signatures` are lines that the starters hold, which are those that LeetCode gives.
fn check(language: &str, extension: &str, signatures: &[&str]) {
    let folder = Folder::with_fixtures();
    folder
        .write("problems/awkward/problem.toml", AWKWARD)
        .write("problems/awkward/cases/cases.toml", AWKWARD_CASE)
        .write("problems/awkward/spec.md", AWKWARD_SPEC);
    let slugs = ["every-type", "flip-rows", "awkward", "minesweeper", "tic-tac-toe-nxn"];
    let mut written = String::new();
    for (at, slug) in slugs.iter().enumerate() {
        let name = format!("{at}.{extension}");
        folder.run(&["start", slug, "--lang", language, "--out", &name]).exits(0);
        written += &folder.read(&name);
    }
    for signature in signatures {
        assert!(written.contains(signature), "no `{signature}` in:\n{written}");
    }
    if !have(language) {
        return;
    }
    for (at, slug) in slugs.iter().enumerate() {
        let result = folder.result(&["test", &format!("{at}.{extension}")]);
        assert_eq!(result["problem"], *slug);
        assert_eq!(result["verdict"], "runtime_error", "{result:#}");
        assert!(result["message"].as_str().unwrap().contains("not written yet"), "{result:#}");
    }
}

#[test]
fn python() {
    let signatures = [
        "def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:",
        "def flipRows(self, grid: List[List[int]]) -> None:",
        "def __init__(self, n: int):",
    ];
    check("python", "py", &signatures);
}

#[test]
fn rust() {
    let signatures = [
        "pub fn update_board(board: Vec<Vec<char>>, click: Vec<i32>) -> Vec<Vec<char>> {",
        "pub fn flip_rows(grid: &mut Vec<Vec<i32>>) {",
        "fn make_a_move(&mut self, row: i32, col: i32, player: i32) -> i32 {",
    ];
    check("rust", "rs", &signatures);
}

#[test]
fn cpp() {
    let signatures = [
        "vector<vector<char>> updateBoard(vector<vector<char>>& board, vector<int>& click) {",
        "int move(int row, int col, int player) {",
    ];
    check("cpp", "cpp", &signatures);
}

#[test]
fn c() {
    let signatures = [
        "char** updateBoard(char** board, int boardSize, int* boardColSize, int* click, \
         int clickSize, int* returnSize, int** returnColumnSizes) {",
        "TicTacToe* ticTacToeCreate(int n) {",
        "int ticTacToeMove(TicTacToe* obj, int row, int col, int player) {",
    ];
    check("c", "c", &signatures);
}

#[test]
fn java() {
    let signatures = [
        "public char[][] updateBoard(char[][] board, int[] click) {",
        "public List<List<Integer>> delete(int[] in,",
        "List<List<String>> default_) {",
    ];
    check("java", "java", &signatures);
}

#[test]
fn javascript() {
    let signatures = [
        " * @return {character[][]}\n */\nvar updateBoard = function(board, click) {",
        "TicTacToe.prototype.move = function(row, col, player) {",
    ];
    check("javascript", "js", &signatures);
}

#[test]
fn typescript() {
    let signatures = ["function updateBoard(board: string[][], click: number[]): string[][] {"];
    check("typescript", "ts", &signatures);
}

#[test]
fn go() {
    let signatures = [
        "func updateBoard(board [][]byte, click []int) [][]byte {",
        "func Constructor(n int) TicTacToe {",
        "func (this *TicTacToe) Move(row int, col int, player int) int {",
    ];
    check("go", "go", &signatures);
}
