//! What is particular to Python, and takes more than one fixture file to show.

use std::path::PathBuf;
use std::process::Command;

use crate::support::{BINARY, Folder, Run, fixture, have, skip};

/// A folder with the small problems and `files`, or `None` if Python is not installed.
fn folder_with(files: &[(&str, &str)]) -> Option<Folder> {
    if !have("python") {
        return None;
    }
    let folder = Folder::with_fixtures();
    for (name, text) in files {
        folder.write(name, text);
    }
    Some(folder)
}

/// The interpreter that `variable` names. If there is none, the skip is noted.
fn interpreter(variable: &str) -> Option<PathBuf> {
    let path = std::env::var_os(variable).map(PathBuf::from);
    if path.is_none() {
        skip(&format!("a test that needs {variable}"));
    }
    path
}

/// Runs a shell script in `folder`, with the judge's environment and its path in `$0`.
fn shell(folder: &Folder, script: &str) -> Command {
    let judge = folder.command(&[]);
    let mut shell = Command::new("sh");
    shell.args(["-c", script, BINARY]).current_dir(folder.path(""));
    shell.envs(judge.get_envs().filter_map(|(name, value)| Some((name, value?))));
    shell
}

/// Checks that a solution to `twice` is accepted, and gives 14 under `debug` and when exported.
fn works_everywhere(folder: &Folder, file: &str) {
    answers_everywhere(folder, file, "seven", "14");
}

/// Checks that `file` is accepted, and gives `answer` for `case` when debugged and exported.
fn answers_everywhere(folder: &Folder, file: &str, case: &str, answer: &str) {
    folder.run(&["test", file]).exits(0).never_says("was not given");
    folder.run(&["debug", file, "--case", case]).exits(0).says(answer);
    let export = folder.run(&["debug", file, "--case", case, "--export", &format!("{file}.out")]);
    let (_, command) = export.exits(0).stdout.split_once("Run it:").unwrap();
    assert_eq!(Run::of(&mut shell(folder, command)).exits(0).stdout, format!("{answer}\n"));
}

#[test]
fn a_helper_file_may_define_the_nodes_or_use_those_that_are_provided() {
    // An export has functions of its own that are called `tree_of` and `new_node`.
    let search = "tree_of = new_node = None\ndef parentOf(root, child):\n  \
        if not root or has(root, child): return root\n  \
        return parentOf(root.left, child) or parentOf(root.right, child)";
    let has = "def has(node, child): return child in (node.left, node.right)";
    let Some(folder) = folder_with(&[
        ("trees.py", &format!("class TreeNode:\n  val = 0\n  {has}")),
        (
            "defined.py",
            &format!("from trees import TreeNode\nhas = lambda a, b: a.has(b)\n{search}"),
        ),
        ("kin.py", &format!("assert TreeNode(1).left is None\n{has}")),
        ("provided.py", &format!("from kin import has\n{search}")),
    ]) else {
        return;
    };
    answers_everywhere(&folder, "defined.py", "a right child", "1");
    answers_everywhere(&folder, "provided.py", "a right child", "1");
}

#[test]
fn modules_and_packages_beside_a_solution_are_imported() {
    let solution = "\
def add(a, b): return a * b
from helpers import *
import grid.moves, loader, runtime, codec, faults, driver, attached, solution, main
from grid import *
from . import near
from .near import ONE
def twice(n):
    from plain.deep import (
        ZERO as zero,
    )
    return add(n, grid.moves.count()) + len(DIRS) - 4 + zero + near.ONE - ONE + array.ZERO
";
    let Some(folder) = folder_with(&[
        ("work/a.py", solution),
        ("work/helpers.py", "DIRS: List[int] = list(deque(range(reduce(add, [2, 2]))))"),
        ("work/near.py", "ONE = 1"),
        ("work/plain/deep.py", "ZERO = 0"),
        ("work/grid/__init__.py", "from . import array\n__all__ = ['array', 'lazy']"),
        ("work/grid/array.py", "ZERO = array('i', [0])[0]"),
        ("work/grid/lazy.py", ""),
        ("work/grid/moves.py", "from .sizes import TWO\ndef count(): return TWO"),
        ("work/grid/sizes.py", "import near\nTWO = near.ONE * 2"),
    ]) else {
        return;
    };
    for name in ["loader", "runtime", "codec", "faults", "driver", "attached", "solution", "main"] {
        folder.write(&format!("work/{name}.py"), "");
    }
    works_everywhere(&folder, "work/a.py");

    folder.write("work/grid/sizes.py", "TWO = 3");
    folder.run(&["test", "work/a.py"]).exits(1).says("wrong answer");
}

#[test]
fn a_fault_in_a_helper_file_gives_its_name_and_line() {
    let solution = "from lib.faults import half\ndef twice(n):\n    return half(n)\n";
    let Some(folder) = folder_with(&[("a.py", solution)]) else { return };
    folder.write("lib/faults.py", "def half(n):\n    return n // 0\n");
    for command in ["test", "debug"] {
        let run = folder.run(&[command, "a.py", "--case", "seven"]);
        run.exits(1).says("at lib/faults.py:2, in half return n // 0").says("at a.py:3");
    }
    folder.write("lib/faults.py", "\n\ndef half(n:\n");
    folder.run(&["test", "a.py"]).exits(1).says("compile error").says("at lib/faults.py:3");
}

#[test]
fn the_standard_library_hides_a_file_of_the_same_name() {
    let Some(folder) = folder_with(&[
        ("a.py", "import heapq\ndef twice(n): return heapq.nlargest(1, [2 * n])[0]"),
        ("heapq.py", "def twice(n): raise ValueError"),
        ("b.py", "from heapq import Mine\ndef twice(n): return 2 * n"),
    ]) else {
        return;
    };
    works_everywhere(&folder, "a.py");
    folder.run(&["test", "b.py"]).exits(1).says("rename the file");
}

#[test]
fn a_module_that_is_not_given_is_a_judge_error() {
    let Some(folder) = folder_with(&[("other.py", "def twice(n): return 2 * n")]) else { return };
    for import in
        ["import other", "from . import other", "from .other import *", "from ..up import x"]
    {
        folder.write("a.py", format!("{import}\ndef twice(n): return 2 * n"));
        let run = folder.run(&["test", "a.py"]);
        run.exits(2).says("a.py:1").never_says("pip").never_says("__folder__");
    }
}

#[test]
fn only_a_known_library_gets_the_command_that_installs_it() {
    let solution = "def twice(n): raise ModuleNotFoundError(name='sklearn')";
    let Some(folder) = folder_with(&[("a.py", solution)]) else { return };
    folder.run(&["test", "a.py"]).exits(2).says("-m pip install scikit-learn");
}

#[test]
fn marked_code_keeps_its_helper_files() {
    let solution = "\
from leetgo_py import *
from helpers import *
try:
    import harness; import zlib
except ImportError:
    pass
# @lc code=start
def twice(n): return TWO * n + zlib.crc32(b'')
# @lc code=end
";
    let files = [("a.py", solution), ("helpers.py", "TWO = 2"), ("harness.py", "1 / 0")];
    let Some(folder) = folder_with(&files) else { return };
    works_everywhere(&folder, "a.py");
}

#[test]
fn array_is_provided_to_an_export() {
    let rebinds = "array = array('i', [2])\ndef twice(n): return n * array[0]";
    let Some(folder) = folder_with(&[("rebinds.py", rebinds)]) else { return };
    folder.copy(&fixture("languages/python/provided_array.py"), "both.py");
    works_everywhere(&folder, "both.py");
    works_everywhere(&folder, "rebinds.py");
}

#[test]
fn a_muted_call_formats_only_what_it_prints_to_its_own_streams() {
    let solution = "\
from pprint import pprint
class Loud:
    def __repr__(self): raise ValueError
def twice(n):
    print(Loud()); print(Loud(), file=sys.stderr); pprint(Loud())
    own = StringIO()
    print(n, file=own); pprint(n, own)
    return sum(map(int, own.getvalue().split()))
";
    let Some(folder) = folder_with(&[("a.py", solution)]) else { return };
    // `debug` hands its own environment on to the solution.
    let mut debug = folder.command(&["debug", "a.py", "--case", "seven"]);
    Run::of(&mut debug).exits(1).says("ValueError");
    Run::of(debug.env("GRIDJUDGE_MUTED", "1")).exits(0).says("14");
}

/// Before 3.11 each call takes room on the interpreter's own stack, whose size is fixed on macOS.
#[test]
fn deep_recursion_needs_no_large_main_stack() {
    let solution = "\
import signal, threading
signal.signal(signal.SIGALRM, lambda *_: None)
signal.raise_signal(signal.SIGALRM)
assert threading.current_thread() is threading.main_thread()
def twice(n):
    return twice(n - 1) + 2 if n else 0
";
    let Some(python) = interpreter("GRIDJUDGE_TEST_PYTHON_3_9") else { return };
    let Some(folder) = folder_with(&[("a.py", solution)]) else { return };
    let limited = |command: &str| {
        let script = format!("ulimit -Ss 8192 && ulimit -Hs 16384 && {command}");
        Run::of(shell(&folder, &script).env("GRIDJUDGE_PYTHON", &python))
    };
    limited("\"$0\" test a.py").exits(0).says("Deep recursion");
    limited("\"$0\" debug a.py --case 'ninety thousand'").exits(0).says("180000");
    let stepped = limited("printf 'p -n\\nc\\n' | \"$0\" debug a.py --case seven --debugger");
    stepped.exits(0).says("-7").says("14");

    folder.copy(&fixture("languages/python/recurses_without_end.py"), "endless.py");
    limited("\"$0\" test endless.py --case one").exits(1).says("Stack overflow");
}

#[test]
fn pypy_gives_the_same_verdicts() {
    let Some(pypy) = interpreter("GRIDJUDGE_TEST_PYPY") else { return };
    let folder = Folder::with_fixtures();
    for (name, report) in [
        ("every_type", "accepted"),
        ("in_place", "accepted"),
        ("provided_names", "accepted"),
        ("provided_array", "accepted"),
        ("recurses_deep", "accepted"),
        ("node_every", "accepted"),
        ("node_random", "accepted"),
        ("node_codec_words", "accepted"),
        ("node_tree_deep", "wrong answer"),
        ("returns_nan", "wrong answer"),
        ("returns_a_cycle", "wrong answer"),
        ("generator_raises", "runtime error"),
        ("syntax_error", "compile error"),
    ] {
        let file = format!("{name}.py");
        folder.copy(&fixture(&format!("languages/python/{file}")), &file);
        let mut test = folder.command(&["test", &file]);
        Run::of(test.env("GRIDJUDGE_PYTHON", &pypy)).says(&format!("{file} {report}"));
    }
}

#[test]
fn thousands_of_unclosed_headings_are_a_compile_error() {
    if have("python") {
        let folder = Folder::new();
        folder.write("a.py", "def numIslands(\n".repeat(20_000));
        folder.run(&["test", "a.py"]).exits(1).says("compile error").says("a.py");
    }
}
