//! The references against answers and counts that others produced.
//!
//! The data sets are not part of this repository (see docs/testing.md). Without them, the tests that
//! need them say so and pass.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::support::{Folder, fixture, note_skip, repository};

include!("../fixtures/oracles/tic_tac_toe.rs");

fn data(name: &str) -> Option<String> {
    let folder = std::env::var_os("GRIDJUDGE_DATA")
        .map_or(repository().join("../shared/data"), PathBuf::from);
    std::fs::read_to_string(folder.join(name))
        .inspect_err(|_| note_skip(&format!("{name} is not in GRIDJUDGE_DATA")))
        .ok()
}

/// Calls `visit` for every legal game, finished or not.
fn each_game(moves: &mut Vec<Vec<usize>>, visit: &mut dyn FnMut(&[Vec<usize>], &'static str)) {
    for cell in (0..9).map(|cell| vec![cell / 3, cell % 3]) {
        if !moves.contains(&cell) {
            moves.push(cell);
            let state = tictactoe(moves);
            visit(moves, state);
            if state == "Pending" {
                each_game(moves, visit);
            }
            moves.pop();
        }
    }
}

#[test]
fn the_tic_tac_toe_reference_gives_the_known_counts() {
    let mut counts = BTreeMap::new();
    each_game(&mut Vec::new(), &mut |_, state| *counts.entry(state).or_insert(0) += 1);
    assert_eq!(
        counts,
        [("A", 131_184), ("B", 77_904), ("Draw", 46_080), ("Pending", 294_777)].into()
    );
    // The counts are the oracle's, and the reference agrees with it on every game.
    let oracle = fixture("oracles/tic_tac_toe.rs");
    let result =
        Folder::new().result(&["compare", oracle.to_str().unwrap(), "--exhaustive", "--no-timing"]);
    assert_eq!((&result["verdict"], &result["generated"]), (&"accepted".into(), &549_945.into()));
}

#[test]
fn the_tic_tac_toe_reference_agrees_with_the_uci_endgames() {
    let Some(table) = data("tic-tac-toe/uci-endgames.csv") else { return };
    let mut games = BTreeMap::new();
    each_game(&mut Vec::new(), &mut |moves, state| {
        let mut board = ["b"; 9];
        moves
            .iter()
            .zip(["x", "o"].iter().cycle())
            .for_each(|(cell, mark)| board[cell[0] * 3 + cell[1]] = mark);
        if state != "Pending" {
            games.entry(board).or_insert_with(|| (moves.to_vec(), state));
        }
    });
    let mut cases = String::new();
    for row in table
        .lines()
        .map(|line| line.trim().split(',').collect::<Vec<_>>())
        .filter(|row| matches!(row[0], "x" | "o" | "b"))
    {
        let (moves, state) = &games[&row[..9]];
        assert_eq!(*state == "A", row[9] == "positive");
        cases +=
            &format!("[[case]]\nname = 'public'\ninput.moves = {moves:?}\nexpected = '{state}'\n");
    }
    assert_eq!(cases.matches("'A'").count(), 626);
    let folder = Folder::new();
    folder.write("problems/tic-tac-toe/cases/public.toml", cases);
    folder.run(&["run", "tic-tac-toe", "--case", "public"]).exits(0).says("958/958 cases");
}

const CHECKER: &str = "
pub fn check(board: Vec<Vec<char>>, answer: Vec<Vec<char>>) -> bool {
    let full = |cell: &dyn Fn(usize) -> char| ('1'..='9').all(|digit| (0..9).any(|i| cell(i) == digit));
    (0..81).all(|i| ['.', answer[i / 9][i % 9]].contains(&board[i / 9][i % 9]))
        && (0..9).all(|u| full(&|i| answer[u][i]) && full(&|i| answer[i][u]) && full(&|i| answer[u / 3 * 3 + i / 3][u % 3 * 3 + i % 3]))
}";

#[test]
fn the_sudoku_references_handle_every_public_puzzle() {
    let names = ["norvig-easy50", "norvig-top95", "norvig-hardest", "royle-17clue-first1000"];
    let Some(lists) =
        names.iter().map(|name| data(&format!("sudoku/{name}.txt"))).collect::<Option<Vec<_>>>()
    else {
        return;
    };
    let puzzles: Vec<String> = lists
        .iter()
        .flat_map(|list| list.lines())
        .map(|line| line.trim().replace('0', "."))
        .collect();
    let cases = |key: &str, expected: &str| -> String {
        puzzles
            .iter()
            .map(|puzzle| {
                format!("[[case]]\nname = 'public'\ninput.{key} = '{puzzle}'\n{expected}\n")
            })
            .collect()
    };
    let folder = Folder::new();
    folder.copy(
        &repository().join("problems/sudoku-solver/problem.toml"),
        "problems/sudoku-solver/problem.toml",
    );
    folder.copy(
        &repository().join("solutions/sudoku-solver/reference.rs"),
        "solutions/sudoku-solver/reference.rs",
    );
    folder
        .write("problems/sudoku-solver/rules.rs", CHECKER)
        .write("problems/sudoku-solver/cases/public.toml", cases("board", ""));
    folder.write("problems/valid-sudoku/cases/public.toml", cases("board", "expected = true"));
    folder.write("problems/sudoku-conflicts/cases/public.toml", cases("cells", "expected = []"));
    folder
        .run(&["run", "--case", "public"])
        .exits(0)
        .says("3 accepted; 3,468/3,468 cases")
        .never_says("not checked");
}

#[test]
fn the_sudoku_rules_and_reference_agree_with_tdoku() {
    let Some(table) = data("sudoku/tdoku-test_puzzles.txt") else { return };
    let mut tally = [0, 0];
    for fields in table
        .lines()
        .map(|line| line.trim().split(':').collect::<Vec<_>>())
        .filter(|fields| fields[0].len() == 81)
    {
        let args = ["add", "sudoku-solver", "--input", fields[0]];
        match fields[1..] {
            ["1", solution] => {
                Folder::new().run(&[&args[..], &["--expected", solution]].concat()).exits(0)
            }
            _ => Folder::new().run(&args).exits(2).says("is not valid"),
        };
        tally[usize::from(fields[1] != "1")] += 1;
    }
    assert_eq!(tally, [18, 25]);
}
