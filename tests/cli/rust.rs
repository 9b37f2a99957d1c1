//! What is particular to Rust, and takes more than one fixture file to show.

use std::process::Command;

use crate::support::{Folder, Run, fixture, have};

/// A folder with the small problems and `files`, or `None` if Rust is not installed.
fn folder_with(files: &[(&str, &str)]) -> Option<Folder> {
    if !have("rust") {
        return None;
    }
    let folder = Folder::with_fixtures();
    for (name, text) in files {
        folder.write(name, text);
    }
    Some(folder)
}

/// Checks that a solution to `twice` is accepted, and gives 14 under `debug` and when exported.
fn works_everywhere(folder: &Folder, file: &str) {
    folder.run(&["test", file]).exits(0).never_says("was not given");
    folder.run(&["debug", file, "--case", "seven"]).exits(0).says("14");
    assert_eq!(exported_output(folder, file, "seven"), "14\n");
}

/// What the program prints that is exported for `file` and one `case`.
fn exported_output(folder: &Folder, file: &str, case: &str) -> String {
    let export = folder.run(&["debug", file, "--case", case, "--export", &format!("{file}.out")]);
    let (_, command) = export.exits(0).stdout.split_once("Run it:").unwrap();
    let run = Run::of(Command::new("sh").args(["-c", command]).current_dir(folder.path("")));
    run.exits(0).stdout.clone()
}

#[test]
fn modules_beside_a_solution_are_compiled_with_it() {
    let solution = r#"
mod driver;
mod glue;
mod grid;
#[macro_use]
mod helpers;
mod outer { pub mod inner; }
#[path = "lib/other.rs"]
mod renamed;
#[cfg(test)]
mod tests;
use crate::helpers::DIRS;
const ONE: i32 = 1;
impl Solution {
    fn twice(n: i32) -> i32 { n * two!() + DIRS[0] + outer::inner::ZERO + crate::renamed::ZERO }
}
"#;
    let helpers = "//! Shared.\npub mod steps;\npub use steps::DIRS;\n\
        macro_rules! two { () => { $crate::grid::sizes::two() } }";
    let sizes = "use crate::ONE;\nuse rand::Rng;\n\
        pub fn two() -> i32 { rand::thread_rng().gen_range(ONE + 1..3) }";
    let Some(folder) = folder_with(&[
        ("work/a.rs", solution),
        ("work/driver.rs", ""),
        ("work/glue.rs", ""),
        ("work/helpers.rs", helpers),
        ("work/helpers/steps.rs", "pub const DIRS: [i32; 1] = include!(\"table.rs\");"),
        ("work/helpers/table.rs", "[0]"),
        ("work/grid/mod.rs", "pub mod sizes;"),
        ("work/grid/sizes.rs", sizes),
        ("work/outer/inner.rs", "pub const ZERO: i32 = 0;"),
        ("work/lib/other.rs", "pub const ZERO: i32 = 0;"),
        ("work/tests.rs", "fn twice(n: i32) {}"),
        ("work/unrelated.rs", "This is not Rust."),
    ]) else {
        return;
    };
    works_everywhere(&folder, "work/a.rs");

    folder.write("work/helpers/table.rs", "[1]");
    folder.run(&["test", "work/a.rs"]).exits(1).says("wrong answer");
}

#[test]
fn a_fault_in_a_helper_file_gives_its_name_and_line() {
    let solution = "mod helpers;\nfn twice(n: i32) -> i32 { helpers::pick(n) }";
    let Some(folder) = folder_with(&[("a.rs", solution)]) else { return };
    folder.write("helpers.rs", "pub fn pick(n: i32) -> i32 {\n    vec![0][n as usize]\n}");
    for command in ["test", "debug"] {
        folder.run(&[command, "a.rs", "--case", "seven"]).exits(1).says("at helpers.rs:2:");
    }
    folder.write("helpers.rs", "\n\npub fn pick(n: i32) -> i32 { \"n\" }");
    folder.run(&["test", "a.rs"]).exits(1).says("compile error").says("--> helpers.rs:3:");
}

#[test]
fn another_solution_is_no_helper_file() {
    let Some(folder) = folder_with(&[
        ("a.rs", "mod other;\nfn twice(n: i32) -> i32 { other::twice(n) }"),
        ("other.rs", "pub fn twice(n: i32) -> i32 { n * 2 }"),
    ]) else {
        return;
    };
    folder.run(&["test", "a.rs"]).exits(1).says("was not given other.rs");
}

#[test]
fn marked_code_keeps_its_helper_files() {
    let solution = "\
mod harness;
mod helpers;
use crate::Solution;
use helpers::*;
// @lc code=start
impl Solution { fn twice(n: i32) -> i32 { TWO * n } }
// @lc code=end
fn main() { harness::run() }
";
    let files = [
        ("a.rs", solution),
        ("helpers.rs", "pub const TWO: i32 = 2;"),
        ("harness.rs", "use anyhow;"),
    ];
    let Some(folder) = folder_with(&files) else { return };
    works_everywhere(&folder, "a.rs");
}

#[test]
fn rand_and_the_oldest_edition_are_debugged_and_exported() {
    let Some(folder) = folder_with(&[]) else { return };
    for file in ["uses_rand.rs", "oldest_edition.rs"] {
        folder.copy(&fixture(&format!("languages/rust/{file}")), file);
        works_everywhere(&folder, file);
    }
}

#[test]
fn what_the_judge_lacks_is_its_own_error_and_a_slip_is_not() {
    let Some(folder) = folder_with(&[]) else { return };
    let judged = |statements: &str| {
        folder.write("a.rs", format!("fn twice(n: i32) -> i32 {{ {statements}; n * 2 }}"));
        folder.run(&["test", "a.rs"])
    };
    judged("regex::Regex::new(\"a\")").exits(2).says("needs the crate regex");
    judged("use itertools::Itertools").exits(2).says("needs the crate itertools");
    judged("extern crate bitvec").exits(2).says("needs the crate bitvec");
    judged("use smallvec::{SmallVec, smallvec}").exits(2).says("needs the crate smallvec");
    for lacking in [
        "use rand::distributions::WeightedIndex",
        "use rand::distributions::*; Bernoulli::new(0.5)",
        "rand::seq::index::sample(&mut rand::thread_rng(), 2, 1)",
        "rand::random_iter::<u8>()",
        "rand::rngs::OsRng",
        "rand::random::<(u8, u8)>()",
        "use rand::prelude::*; [1].partial_shuffle(&mut thread_rng(), 1)",
        "use rand::Rng; rand::thread_rng().gen_range(0, n)",
    ] {
        judged(lacking).exits(2).says("the judge's own small rand lacks");
    }
    for slip in [
        "cmp::max(1, 2)",
        "use collections::HashMap",
        "use sdt::cmp",
        "use std::colections::HashMap",
        "use rand::Rng; rand::thread_rng().gen_range(n)",
    ] {
        judged(slip).exits(1).says("compile error").never_says("gridjudge");
    }
}

#[test]
fn the_printing_macros_behave_as_the_standard_ones_do() {
    let solution = r#"
fn twice(n: i32) -> i32 {
    let mut stack = vec![n, n, 0];
    println!("popped {:?} of {n:>3}", stack.pop());
    eprint!("a");
    eprintln!();
    let (first, second) = dbg!(stack[0], stack[1],);
    dbg!(first) + second + 1
}"#;
    let Some(folder) = folder_with(&[("a.rs", solution)]) else { return };
    let run = folder.run(&["test", "a.rs", "--case", "seven"]);
    run.exits(1).says("popped Some(0) of 7").says(":8:5] first = 7");

    folder.write("a.rs", "use std::*;\nfn twice(n: i32) -> i32 { println!(\"{n}\"); n * 2 }");
    folder.run(&["test", "a.rs"]).exits(0);
    folder.write("a.rs", "fn twice(n: i32) -> i32 { println!(\"{}\", vec![n]); println!(n) }");
    folder.run(&["test", "a.rs"]).exits(1).says("a.rs:1:").never_says("gridjudge");
}

#[test]
fn a_node_type_may_come_from_a_helper_file_or_be_only_for_tests() {
    let spine = "
        impl Solution {
            pub fn right_spine(n: i32) -> Option<Rc<RefCell<TreeNode>>> {
                (1..=n).rev().fold(None, |right, val| {
                    Some(Rc::new(RefCell::new(TreeNode { right, ..TreeNode::new(val) })))
                })
            }
        }";
    let tree = "
        type Link = Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>;
        pub struct TreeNode { pub val: i32, pub left: Link, pub right: Link, pub size: usize }
        impl TreeNode {
            pub fn new(val: i32) -> Self { Self { val, left: None, right: None, size: 1 } }
        }";
    let Some(folder) = folder_with(&[
        ("tree.rs", tree),
        ("named.rs", &format!("mod tree; use tree::TreeNode; use std::borrow::Borrow; {spine}")),
        ("starred.rs", &format!("mod tree; use crate::tree::*; {spine}")),
        ("tested.rs", &format!("#[cfg(test)] struct TreeNode {{ val: i32 }} {spine}")),
    ]) else {
        return;
    };
    for file in ["named.rs", "starred.rs", "tested.rs"] {
        folder.run(&["test", file]).exits(0);
        assert_eq!(exported_output(&folder, file, "three"), "[1,null,2,null,3]\n");
    }
}
