//! Judging a folder: its table, the reports for spreadsheets and CI, and shards.

use std::collections::BTreeSet;

use crate::mistakes::built_in_mistake;
use crate::support::{Folder, Run, repository};

/// Files that the binary has compiled already, so a class of them needs no compiler.
fn submit(folder: &Folder, name: &str, solution: &str) {
    folder.copy(&repository().join("solutions").join(solution), &format!("class/{name}"));
}

const HOSTILE: &str = "=cmd|' <b>&\"x\",\u{1b}[2J\n.rs";

fn class() -> Folder {
    let folder = Folder::new();
    submit(&folder, "a/mines.rs", "minesweeper/depth_first.rs");
    folder.write("class/a/game.rs", built_in_mistake("tic-tac-toe", "never_pending"));
    folder.write("class/b/slow.rs", built_in_mistake("minesweeper", "marks_late"));
    folder.write("class/b/puzzle.rs", "fn nothing_known() {}");
    folder.write("class/b/notes.txt", "fn update_board").write("class/.git/hook.py", "");
    folder
}

fn records(text: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.records().map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

#[test]
fn a_folder_ends_in_one_table() {
    let run = class().run(&["test", "class"]);
    run.exits(2).says("Smallest failing input").never_says("hook.py");
    assert!(run.stderr.contains("notes.txt") && !run.stdout.contains("notes.txt"));
    let table: Vec<&str> =
        run.stdout.lines().skip_while(|line| !line.contains("solution  ")).collect();
    let words: Vec<String> =
        table.iter().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(words.len(), 7, "{}", run.stdout);
    for (line, (start, end)) in words[1..].iter().zip([
        ("✗ class/a/game.rs tic-tac-toe rust wrong answer", "never_pending"),
        ("✓ class/a/mines.rs minesweeper rust accepted", "MB"),
        ("! class/b/puzzle.rs - - judge error", ""),
        ("✗ class/b/slow.rs minesweeper rust", "marks_late"),
        ("", ""),
        ("4 solutions: 1 accepted, 2 failed, 1 not judged", ""),
    ]) {
        assert!(line.starts_with(start) && line.ends_with(end), "{line}");
    }
    assert!(table.iter().all(|line| line.chars().count() <= 100));
}

#[test]
fn a_long_name_is_cut_so_that_the_score_stays_in_its_column() {
    let folder = Folder::new();
    submit(&folder, "a.rs", "tic-tac-toe/reference.rs");
    submit(&folder, &format!("{}_101_game.rs", "onestudent".repeat(9)), "tic-tac-toe/reference.rs");
    let run = folder.run(&["test", "class"]);
    let rows: Vec<&str> =
        run.exits(0).stdout.lines().filter(|line| line.starts_with('✓')).collect();
    assert!(rows[1].contains('…') && rows[1].contains("_101_game.rs"), "{}", run.stdout);
    let widths: Vec<usize> = rows.iter().map(|row| row.chars().count()).collect();
    assert!(widths[0] == widths[1] && widths[0] <= 100, "{}", run.stdout);
    assert!(rows.iter().all(|row| row.ends_with(|c: char| c.is_ascii_digit())), "{}", run.stdout);
}

#[test]
fn only_the_first_failures_of_a_large_class_are_drawn() {
    let folder = Folder::new();
    for n in 0..12 {
        folder.write(&format!("class/{n}.rs"), built_in_mistake("tic-tac-toe", "never_pending"));
    }
    let run = folder.run(&["test", "class"]);
    run.exits(1).says("Not drawn: 2 more failures");
    assert_eq!(run.stdout.matches("known mistake").count(), 10);
    assert_eq!(run.stdout.matches("never_pending").count(), 12);
}

#[test]
fn csv_has_a_row_for_each_solution_and_no_formula() {
    let folder = class();
    folder.copy(&repository().join("solutions/minesweeper/reference.rs"), HOSTILE);
    let run = folder.run(&["test", "class", HOSTILE, "--format", "csv"]);
    let rows = records(&run.exits(2).stdout);
    assert_eq!(
        rows[0].join(","),
        "solution,problem,language,verdict,passed,failed,skipped,total,time_ms,memory_kb,mistake"
    );
    assert_eq!(rows.len(), 6);
    assert_eq!(rows[1][..4], ["class/a/game.rs", "tic-tac-toe", "rust", "wrong_answer"]);
    assert_eq!(rows[1][10], "never_pending");
    assert_eq!(rows[3].join(","), "class/b/puzzle.rs,,,judge_error,0,0,0,0,,,");
    let counts: Vec<usize> = rows[4][4..8].iter().map(|n| n.parse().unwrap()).collect();
    assert!(counts[1] == 1 && counts[2] > 0 && counts[..3].iter().sum::<usize>() == counts[3]);
    assert_eq!(rows[5][0], "'=cmd|' <b>&\"x\",\\x1b[2J\\n.rs");
}

#[test]
fn junit_is_well_formed_whatever_a_solution_says_and_its_counts_add_up() {
    let folder = class();
    let noisy = r#"impl Solution { fn tictactoe(_: Vec<Vec<i32>>) -> String {
        println!("]]></failure>\u{0}\u{1b}\u{ffff}&"); "<A>".into() } }"#;
    folder.write(HOSTILE, noisy).write("class/broken.rs", "impl Solution { fn tictactoe(m: ) {} }");
    let run = folder.run(&["test", "class", HOSTILE, "--format", "junit"]);
    let report = roxmltree::Document::parse(&run.exits(2).stdout).unwrap();
    let suites: Vec<_> =
        report.root_element().children().filter(|node| node.is_element()).collect();
    for node in suites.iter().chain([&report.root_element()]) {
        for (key, tag) in [
            ("tests", "testcase"),
            ("failures", "failure"),
            ("errors", "error"),
            ("skipped", "skipped"),
        ] {
            let found = node.descendants().filter(|inner| inner.has_tag_name(tag)).count();
            assert_eq!(node.attribute(key).unwrap(), found.to_string());
        }
    }
    let first = |suite: usize, tag| suites[suite].descendants().find(|node| node.has_tag_name(tag));
    assert!(first(0, "failure").unwrap().text().unwrap().contains("Smallest failing input"));
    assert!(first(1, "failure").is_none());
    assert!(first(2, "error").unwrap().text().unwrap().contains("cannot tell which problem"));
    assert_eq!(first(4, "failure").unwrap().attribute("type"), Some("compile_error"));
    let class_name = first(1, "testcase").unwrap().attribute("classname");
    assert_eq!(class_name, Some("minesweeper.class/a/mines_rs"));
    assert!(suites[5].attribute("name").unwrap().starts_with("=cmd|' <b>&\"x\""));
    assert!(first(5, "failure").unwrap().text().unwrap().contains("]]></failure>\\x00\\x1b"));
}

#[test]
fn shards_are_even_and_hold_each_solution_once_however_the_paths_are_given() {
    let folder = Folder::new();
    for n in 0..7 {
        submit(&folder, &format!("{}/{n}.rs", n % 2), "tic-tac-toe/reference.rs");
    }
    let shard = |paths: &[&str], shard: &str| -> BTreeSet<String> {
        let run = folder.run(&[&["test", "--format", "csv", "--shard", shard], paths].concat());
        records(&run.exits(0).stdout)[1..].iter().map(|row| row[0].clone()).collect()
    };
    let shards = ["1/3", "2/3", "3/3"].map(|which| shard(&["class"], which));
    assert_eq!(shards.each_ref().map(BTreeSet::len), [3, 2, 2]);
    assert_eq!(shards.iter().flatten().collect::<BTreeSet<_>>().len(), 7);
    assert_eq!(shard(&["class/1", "class/0"], "2/3"), shards[1]);
    assert!(shard(&["class"], "9/9").is_empty());
    for bad in ["0/3", "4/3", "1/0", "3", "a/b"] {
        folder.run(&["test", "class", "--shard", bad]).exits(2).says("K/N");
    }
}

#[test]
fn a_format_that_a_command_lacks_is_refused() {
    Folder::new()
        .run(&["list", "--format", "junit"])
        .exits(2)
        .says("run, test, compare and explain");
}

#[test]
fn completions_know_commands_flags_and_problems() {
    for shell in ["bash", "zsh", "fish"] {
        let run = Folder::new().run(&["completions", shell]);
        run.exits(0).says("compare").says("keep-going").says("minesweeper");
    }
}

#[test]
fn only_a_command_that_judges_shows_the_flags_for_judging_and_any_accepts_them() {
    let folder = Folder::new();
    for name in ["list", "show", "start", "review", "progress", "new", "play", "completions"] {
        let help = folder.run(&[name, "--help"]).stdout;
        assert!(help.contains("--root") && !help.contains("Judging:"), "{help}");
    }
    for name in ["test", "next", "grade"] {
        folder.run(&[name, "--help"]).exits(0).says("Judging:").says("--time-limit");
    }
    folder.run(&["-j", "2", "list", "--time-limit", "50", "--no-sandbox"]).exits(0).says("two-sum");
    folder.run(&["list", "--watch"]).exits(2).says("--watch is for");
    folder.run(&["--watch", "list"]).exits(2).says("--watch is for");
}

#[test]
fn every_command_has_examples_in_its_help() {
    let folder = Folder::new();
    let help = folder.run(&["--help"]).stdout;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names: Vec<&str> = listed
        .take_while(|line| !line.is_empty())
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name))
        .collect();
    assert!(names.len() >= 10, "{help}");
    for name in names {
        folder.run(&[name, "--help"]).exits(0).says("Examples:").says(&format!("gridjudge {name}"));
    }
}

#[test]
fn many_jobs_keep_within_a_low_limit_on_open_files() {
    let folder = Folder::with_fixtures();
    folder.write("solutions/twice/reference.rs", "fn twice(n: i32) -> i32 { n + n }");
    let right = "fn twice(n: i32) -> i32 { NAP; n * 2 }";
    // The first is slow, so that all the others wait for their turn.
    let nap = "std::thread::sleep(std::time::Duration::from_millis(if n == 7 { 900 } else { 0 }))";
    folder.write("class/000.rs", right.replace("NAP", nap));
    for student in 1..120 {
        folder.write(&format!("class/{student:03}.rs"), right.replace("NAP", "()"));
    }
    for command in [&["test"][..], &["compare", "--cases", "1"]] {
        let args = [command, &["class", "--jobs", "32", "--format", "csv"]].concat();
        let run = Run::of(&mut folder.command_through("ulimit -n 128; exec \"$@\"", &args));
        assert_eq!(run.exits(0).stdout.matches(",accepted,").count(), 120);
    }
}

#[test]
fn watching_does_not_let_another_command_take_the_format_of_grade() {
    let folder = Folder::new();
    for command in ["run", "next"] {
        let refused = folder.run(&[command, "--watch", "--format", "gradescope"]);
        refused.exits(2).says("this --format is for grade");
    }
}
