//! The smallest failing input, and the name of the mistake.

use std::fs;

use serde_json::{Value, json};

use crate::conditions::own_problem;
use crate::mistakes::{built_in_mistake, built_in_mistakes};
use crate::support::{Folder, fixture, have, repository};

include!("../fixtures/oracles/minesweeper.rs");

/// A Minesweeper solution with one of the oracle's faults.
pub fn faulty(fault: &str) -> String {
    let oracle = fs::read_to_string(fixture("oracles/minesweeper.rs")).unwrap();
    format!(
        "{oracle}\nfn update_board(board: Vec<Vec<char>>, click: [usize; 2]) -> Vec<Vec<char>> {{ reveal(board, click, {fault:?}) }}"
    )
}

/// The cells and the mines of the smallest board for which `fails` holds, by trying them all.
fn smallest(fails: impl Fn(Vec<Vec<char>>, [usize; 2]) -> bool) -> (usize, usize) {
    let fewest_mines = |cells: usize| {
        let widths = (1..=cells).filter(move |cols| cells.is_multiple_of(*cols));
        let all = widths.flat_map(|cols| {
            (0..1_u32 << cells)
                .flat_map(move |mines| (0..cells).map(move |click| (cols, mines, click)))
        });
        let failing = all.filter(|&(cols, mines, click)| {
            let flat: Vec<char> =
                (0..cells).map(|at| if mines >> at & 1 == 1 { 'M' } else { 'E' }).collect();
            fails(flat.chunks(cols).map(<[char]>::to_vec).collect(), [click / cols, click % cols])
        });
        Some((cells, failing.map(|(_, mines, _)| mines.count_ones() as usize).min()?))
    };
    (1..=9).find_map(fewest_mines).unwrap()
}

fn size(result: &Value) -> (usize, usize) {
    let board = result["counterexample"]["input"]["board"].to_string();
    (board.matches('"').count() / 2, board.matches('M').count())
}

#[test]
fn an_unknown_fault_ends_on_the_true_minimum_and_gets_no_name() {
    let folder = Folder::new();
    for fault in
        ["misses one corner", "counts to three", "never spreads up", "spreads three columns"]
    {
        let result = folder.write("a.rs", faulty(fault)).result(&["test", "a.rs"]);
        let wanted = smallest(|board, click| {
            reveal(board.clone(), click, fault) != reveal(board, click, "")
        });
        assert_eq!(size(&result), wanted, "{fault}");
        assert_eq!(
            (&result["counterexample"]["proven_smallest"], &result["mistake"]),
            (&true.into(), &Value::Null),
            "{fault}"
        );
    }
}

#[test]
fn a_crash_is_shrunk_too_and_shows_the_line() {
    let result =
        Folder::new().write("a.rs", faulty("crashes on two mines")).result(&["test", "a.rs"]);
    let wanted = smallest(|board, click| reveal(board, click, "").concat().contains(&'2'));
    assert_eq!((size(&result), &result["counterexample"]["actual"]), (wanted, &Value::Null));
    let line = faulty("").lines().position(|line| line.contains("assert!")).unwrap() + 1;
    assert!(result["message"].as_str().unwrap().contains(&format!("a.rs:{line}:")), "{result:#}");
}

/// A Minesweeper solution that does `on_large` for a large board, and `on_rare` for a click on the
/// last cell of the one row `rare`. It is right on all else.
fn wrong_on_large_and_on(rare: &str, on_large: &str, on_rare: &str) -> String {
    let faults = format!(
        "if board.concat().len() > 30 {{ {on_large} }}
        if board == [Vec::from_iter({rare:?}.chars())] && click == [0, 7] {{ {on_rare} }}
        reveal(board, click, \"\") }}"
    );
    faulty("").replace("reveal(board, click, \"\") }", &faults)
}

#[test]
fn the_one_small_input_that_fails_is_found_whichever_worker_gets_it() {
    let folder = Folder::new();
    for (rare, fault) in [
        ("MEEEEEEE", "return board;"),
        ("EMMEMEME", "return board;"),
        ("MMMEMMEM", "panic!();"),
        ("EEMMEEMM", "panic!();"),
    ] {
        folder.write("a.rs", wrong_on_large_and_on(rare, fault, fault));
        for jobs in ["1", "2"] {
            let found = folder.result(&["test", "a.rs", "--jobs", jobs])["counterexample"].take();
            let board = [Vec::from_iter(rare.chars())];
            assert_eq!(found["input"], json!({"board": board, "click": [0, 7]}), "{jobs} jobs");
            assert_eq!(found["proven_smallest"], true, "{rare}, {jobs} jobs");
        }
    }
}

#[test]
fn an_endless_loop_on_a_smaller_input_leaves_the_wrong_answer_unproven() {
    let folder = Folder::new();
    for rare in ["MEEEEEEE", "EMMEMEME", "MMMEMMEM"] {
        let long_loop =
            "let start = std::time::Instant::now(); while start.elapsed().as_secs() < 60 {}";
        folder.write("a.rs", wrong_on_large_and_on(rare, "return board;", long_loop));
        let result = folder.result(&["test", "a.rs", "--jobs", "2"]);
        assert_eq!(result["verdict"], "wrong_answer", "{rare}");
        assert_eq!(result["counterexample"]["proven_smallest"], false, "{rare}");
        assert!(size(&result).0 > 30, "{rare}");
    }
}

// As one test, this would go on alone long after the others had ended.
#[test]
fn every_known_mistake_in_one_half_of_the_problems_is_given_its_own_name() {
    check_names_of_mistakes(0);
}

#[test]
fn every_known_mistake_in_the_other_half_is_given_its_own_name() {
    check_names_of_mistakes(1);
}

fn check_names_of_mistakes(half: usize) {
    let mut misnamed = Vec::new();
    let entries = fs::read_dir(repository().join("solutions")).unwrap();
    for problem in entries.map(|entry| entry.unwrap().path()).skip(half).step_by(2) {
        if !problem.join("reference.rs").exists() {
            continue;
        }
        let folder = Folder::new();
        let slug = problem.file_name().unwrap().to_str().unwrap();
        let mistakes = built_in_mistakes(slug);
        if mistakes.keys().any(|name| name.ends_with(".py")) && !have("python") {
            continue;
        }
        let count = mistakes.len();
        for (name, source) in mistakes {
            folder.write(&format!("{slug}/{name}"), source);
        }
        // A CSV has the name, and spares the search for conditions.
        let run = folder.run(&["test", slug, "--format", "csv"]);
        let rows: Vec<&str> = run.exits(1).stdout.lines().skip(1).collect();
        assert_eq!(rows.len(), count, "{slug}");
        for row in rows {
            let id = row.rsplit(',').next().unwrap();
            if !row.starts_with(&format!("{slug}/{id}.")) {
                misnamed.push(row.to_owned());
            }
        }
    }
    assert!(misnamed.is_empty(), "{misnamed:#?}");
}

/// Minesweeper in Python, which counts mines over `count` and spreads over `spread`.
fn python(count: &str, spread: &str, before: &str) -> String {
    format!(
        "FOUR = [(0, 1), (1, 0), (0, -1), (-1, 0)]
EIGHT = FOUR + [(1, 1), (1, -1), (-1, 1), (-1, -1)]
class Solution:
    def updateBoard(self, board, click):
        {before}
        def near(r, c, steps):
            return [(r + a, c + b) for a, b in steps if 0 <= r + a < len(board) and 0 <= c + b < len(board[0])]
        todo = [tuple(click)]
        if board[click[0]][click[1]] == 'M':
            board[click[0]][click[1]] = 'X'
        while todo:
            r, c = todo.pop()
            if board[r][c] == 'E':
                mines = sum(board[a][b] == 'M' for a, b in near(r, c, {count}))
                board[r][c] = str(mines or 'B')
                todo += [] if mines else near(r, c, {spread})
        return board
"
    )
}

#[test]
fn a_mistake_is_shrunk_and_named_in_another_language_whichever_case_caught_it() {
    if !have("python") {
        return;
    }
    let folder = Folder::new();
    let large = "[[case]]\nname = 'zz'\ninput.click = [150, 150]\ninput.board = { rows = 300, cols = 300, weights = { E = 40, M = 1 }, seed = 3 }";
    folder.write("problems/minesweeper/cases/z.toml", large);
    for (count, spread, id, cells) in [
        ("FOUR", "FOUR", "no_diagonals", 4),
        ("FOUR", "EIGHT", "count_no_diagonals", 4),
        ("EIGHT", "FOUR", "spread_no_diagonals", 9),
    ] {
        let result = folder
            .write("a.py", python(count, spread, ""))
            .result(&["test", "a.py", "--case", "zz"]);
        assert_eq!((size(&result).0, &result["mistake"]["id"]), (cells, &id.into()));
        assert_eq!(
            result["counterexample"]["input"]["board"].as_array().unwrap().len().pow(2),
            cells
        );
    }
    let also_wrong =
        python("FOUR", "FOUR", "if len(board) == 5 and board[4][0] == 'M': return board");
    assert!(folder.write("a.py", also_wrong).result(&["test", "a.py"])["mistake"].is_null());
}

/// A clone of a graph that remembers a copy too late, and ends its process where it would overflow.
/// Each start is slow, as a JVM's is, and adds a letter to the file `LOG`.
const DIES_OF_RECURSION: &str = "import os, time
open('LOG', 'a').write('s')
time.sleep(0.1)
def cloneGraph(node, depth=0):
    if depth > 200:
        os._exit(1)
    return node and Node(node.val, [cloneGraph(other, depth + 1) for other in node.neighbors])
";

#[test]
fn a_crash_that_ends_the_process_is_named_without_a_process_for_each_probe() {
    if !have("python") {
        return;
    }
    let folder = Folder::new();
    folder.write("a.py", DIES_OF_RECURSION.replace("LOG", folder.path("log").to_str().unwrap()));
    let run = folder.run(&["test", "a.py", "--no-sandbox", "--format", "csv"]);
    run.exits(1).says(",remembers_too_late");
    let starts = folder.read("log").len();
    assert!(starts < 80, "{starts} processes");
}

#[test]
fn past_its_last_affordable_crash_a_solution_is_still_run_where_the_mistake_answers() {
    if !have("python") {
        return;
    }
    let folder = Folder::new();
    let reference = "def twice(n):\n    return 2 * n\n";
    let cases = (0..30).map(|n| format!("[[case]]\ninput.n = {n}\n"));
    folder.write(
        "problems/twice/problem.toml",
        "title = 'Twice'\nsignature = 'twice(n: int) -> int'\n[input.n]\nrange = [0, 40]\n\
         [mistakes.small]\nverdict = 'runtime_error'\nhint = 'Small numbers.'",
    );
    folder.write("problems/twice/cases/a.toml", cases.collect::<String>());
    folder.write("solutions/twice/reference.py", reference);
    folder.write(
        "solutions/twice/mistakes/small.py",
        "def twice(n):\n    assert n > 25\n    return 2 * n\n",
    );
    for (dies_if, id) in [("n <= 25", "small"), ("n <= 25 or n == 28", "")] {
        let solution = format!(
            "import os, time\ntime.sleep(0.1)\ndef twice(n):\n    return os._exit(1) if {dies_if} else 2 * n\n"
        );
        folder.write("a.py", solution);
        let run = folder.run(&["test", "a.py", "--problem", "twice", "--format", "csv"]);
        let named = run.exits(1).says("runtime_error").stdout.trim_end().rsplit(',').next();
        assert_eq!(named, Some(id), "{dies_if}");
    }
}

#[test]
fn a_solution_that_is_only_slow_is_told_so_but_not_named_or_shrunk() {
    let spin = "{ let cells = board.len() * board[0].len(); \
        for round in 0..cells.pow(3) * 10 { std::hint::black_box(round); } reveal(";
    let folder = Folder::new();
    let result =
        folder.write("a.rs", faulty("").replace("{ reveal(", spin)).result(&["test", "a.rs"]);
    assert_eq!(
        (&result["verdict"], &result["mistake"], size(&result).0),
        (&"time_limit".into(), &Value::Null, 1600)
    );
    let note = result["notes"][0].as_str().unwrap();
    assert!(
        note.contains("over the limit on this large one") && note.contains("usual cause"),
        "{note}"
    );
}

#[test]
fn slowness_on_the_very_cases_of_a_known_mistake_is_not_named() {
    let folder = Folder::new();
    folder.write("late.rs", built_in_mistake("minesweeper", "marks_late"));
    let known = folder.result(&["test", "late.rs"]);
    assert_eq!(known["mistake"]["id"], "marks_late");
    let mostly_open = "board.len().min(board[0].len()) > 30 \
        && board.concat().iter().filter(|&&cell| cell == 'M').count() * 50 < board.len() * board[0].len()";
    let spin = format!(
        "{{ let t = std::time::Instant::now(); let slow = {mostly_open}; \
         while slow && t.elapsed().as_secs() < 30 {{}} reveal("
    );
    let own =
        folder.write("a.rs", faulty("").replace("{ reveal(", &spin)).result(&["test", "a.rs"]);
    assert_eq!((&own["verdict"], &own["mistake"]), (&"time_limit".into(), &Value::Null));
}

#[test]
fn a_leak_is_neither_shrunk_nor_named() {
    let leak = "{ static mut CALLS: u32 = 0; if unsafe { CALLS += 1; CALLS } > 30 { return board; } reveal(";
    let folder = Folder::new();
    let result =
        folder.write("a.rs", faulty("").replace("{ reveal(", leak)).result(&["test", "a.rs"]);
    assert_eq!(
        (&result["counterexample"]["passes_alone"], &result["mistake"]),
        (&true.into(), &Value::Null)
    );
    assert!(size(&result).0 > 1);
    assert_eq!(folder.result(&["test", "a.rs", "--isolate"])["verdict"], "accepted");
}

#[test]
fn games_and_puzzles_stay_legal_as_they_shrink() {
    let shrunk = |slug: &str, id: &str| {
        let folder = Folder::new();
        folder.write("a.rs", built_in_mistake(slug, id));
        folder.result(&["test", "a.rs"])["counterexample"].take()
    };
    let game = shrunk("tic-tac-toe", "no_anti_diagonal");
    assert_eq!(
        (game["input"]["moves"].as_array().unwrap().len(), &game["proven_smallest"]),
        (5, &true.into())
    );
    let clash = shrunk("sudoku-conflicts", "no_boxes");
    assert_eq!(
        clash["input"]["cells"].as_array().unwrap().iter().filter(|cell| **cell != 0).count(),
        2
    );

    let gives_up = "fn solve_sudoku(b: &mut Vec<Vec<char>>) {
        if let Some(at) = b.concat().iter().position(|&c| c == '.') {
            b[at / 9][at % 9] = ('1'..='9').find(|digit| !b[at / 9].contains(digit)).unwrap();
        }
    }";
    let puzzle =
        Folder::new().write("a.rs", gives_up).result(&["test", "a.rs"])["counterexample"].take();
    assert_eq!(puzzle["input"]["board"].to_string().matches('.').count(), 2);
}

#[test]
fn a_mistake_is_named_in_a_language_too_slow_for_its_hardest_probes() {
    if !have("python") {
        return;
    }
    let no_boxes = "def solveSudoku(b):
    for r, c in product(range(9), repeat=2):
        if b[r][c] == '.':
            for digit in '123456789':
                if digit not in b[r] and all(row[c] != digit for row in b):
                    b[r][c] = digit
                    if solveSudoku(b):
                        return True
                    b[r][c] = '.'
            return False
    return True";
    let result = Folder::new().write("a.py", no_boxes).result(&["test", "a.py"]);
    assert_eq!(result["mistake"]["id"], "no_boxes");
}

#[test]
fn a_cell_that_is_read_from_the_wrong_place_shows_among_distinct_values() {
    let wrong_column = "fn spiral_order(mut matrix: Vec<Vec<i32>>) -> Vec<i32> {
        if matrix.len() > 3 && matrix[0].len() > 4 {
            matrix[2][1] = matrix[2][0];
        }
        let mut order = Vec::new();
        while !matrix.is_empty() {
            order.extend(matrix.remove(0));
            let cols = matrix.first().map_or(0, Vec::len);
            matrix = (0..cols).rev().map(|c| matrix.iter().map(|row| row[c]).collect()).collect();
        }
        order
    }";
    let result = Folder::new().write("a.rs", wrong_column).result(&["test", "a.rs"]);
    let numbers: Vec<u32> = (1..=20).collect();
    let numbered: Vec<&[u32]> = numbers.chunks(5).collect();
    assert_eq!(result["counterexample"]["input"]["matrix"], serde_json::json!(numbered));
}

#[test]
fn both_lists_are_shown_when_an_answer_in_any_order_differs() {
    if !have("python") {
        return;
    }
    let folder = own_problem(
        "signature = \"divisors(n: int) -> int[]\"\n[answer]\nany_order = true\n\
         [input.n]\nrange = [6, 6]",
        "input.n = 6\nexpected = [1, 2, 3, 6]",
        "def divisors(n):\n    return [d for d in range(1, n + 1) if n % d == 0]",
    );
    let run =
        folder.write("a.py", "def divisors(n):\n    return [3, 1, 4, 2]").run(&["test", "a.py"]);
    run.exits(1).says("expected [1, 2, 3, «6»]").says("yours [3, 1, «4», 2]");
    run.says("missing 6 (1)").says("extra 4 (1)");
}

#[test]
fn a_reference_that_crashes_on_a_smaller_input_costs_only_a_readable_warning() {
    if !have("python") {
        return;
    }
    let folder = Folder::new();
    folder.write("problems/top/problem.toml", "title = 'Top'\nsignature = 'top(a: int[]) -> int'");
    folder.write("problems/top/cases/all.toml", "[[case]]\ninput.a = [1, 3, 3]\nexpected = 3");
    folder.write("problems/top/rules.py", "def valid(a): return True");
    folder.write("solutions/top/reference.py", "def top(a): return max(a)");
    let run = folder.write("a.py", "def top(a): return 0").run(&["test", "a.py"]);
    run.exits(1).says("could not be looked into").says("ValueError").never_says("\\n");
}
