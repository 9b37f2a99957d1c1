//! What is particular to C and C++, and takes more than one fixture file to show.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::support::{Folder, Run, fixture, have, skip};

/// Runs `check` with the extension of each of the two languages.
pub fn in_both(check: impl Fn(&Folder, &str)) {
    for language in ["c", "cpp"] {
        if have(language) {
            check(&Folder::with_fixtures(), language);
        }
    }
}

/// Runs the command that `debug --export` has printed.
pub fn run_exported(folder: &Folder, export: &Run) -> Run {
    let (_, command) = export.exits(0).stdout.split_once("Run it:").unwrap();
    Run::of(Command::new("sh").args(["-c", command]).current_dir(folder.path("")))
}

const USES_HELPER: &str = "#include \"lib/sum.h\"\nint twice(int n) { return sum(n, n); }\n";

/// Writes a solution whose header is implemented by another file, and returns its name.
fn write_with_helpers(folder: &Folder, extension: &str, body: &str) -> String {
    let name = format!("work/a.{extension}");
    let implementation = format!(
        "#include \"sum.h\"\nint sum(int a, int b) {{\n{body}\n}}\nint main(void) {{ return 1; }}\n"
    );
    folder
        .write(&name, USES_HELPER)
        .write("work/lib/sum.h", "#include \"../zero.h\"\nint sum(int a, int b);\n")
        .write("work/zero.h", "#define ZERO 0\n")
        .write(&format!("work/lib/sum.{extension}"), implementation);
    name
}

#[test]
fn helper_files_are_built_debugged_and_exported() {
    in_both(|folder, extension| {
        let name = write_with_helpers(folder, extension, "return abs(a) + b + ZERO;");
        folder.write(&format!("work/other.{extension}"), "This is no program.");
        folder.run(&["test", &name]).exits(0);
        folder.run(&["debug", &name, "--case", "seven"]).exits(0).says("14");
        let export = folder.run(&["debug", &name, "--case", "seven", "--export", "out"]);
        run_exported(folder, &export).exits(0).says("14");
        folder.write("work/zero.h", "#define ZERO 1\n");
        folder.run(&["test", &name]).exits(1).says("wrong answer");
    });
}

#[test]
fn a_fault_in_a_helper_file_has_its_name_and_line() {
    in_both(|folder, extension| {
        let place = format!("lib/sum.{extension}:3");
        let name = write_with_helpers(folder, extension, "return a + missing;");
        let run = folder.run(&["test", &name]);
        run.exits(1).says("compile error").says(&place).never_says("gridjudge_");
        run.says("return a + missing;");

        write_with_helpers(folder, extension, "assert(a != 7);\nreturn a + b;");
        folder.run(&["test", &name]).exits(1).says(&place).never_says("gridjudge_");
        folder.run(&["debug", &name, "--case", "seven"]).says(&format!("at {place}"));

        write_with_helpers(folder, extension, "int total;\nreturn total + a + b;");
        folder.run(&["test", &name]).exits(1).says(&format!("`total`, declared at {place}"));

        folder.write("work/zero.h", "\nint zero = ;\n");
        folder.run(&["test", &name]).exits(1).says("zero.h:2").never_says("do not fit");
    });
}

#[test]
fn helper_files_may_have_the_names_of_the_drivers() {
    in_both(|folder, extension| {
        let name = format!("a.{extension}");
        let headers = ["driver.h", "values.h", "fill.h", "prelude.h", "prelude.hpp", "worker"];
        let mut text = String::new();
        for (number, header) in headers.iter().enumerate() {
            folder.write(header, format!("enum {{ OWN_{number} }};\n"));
            text += &format!("#include \"{header}\"\nint use_{number} = OWN_{number};\n");
        }
        // This one implements nothing, though it is named like a header.
        folder.write(&format!("values.{extension}"), "This is no program.");
        folder.write(&name, text + "int twice(int n) { int m; m = n; return m + n; }\n");
        folder.run(&["test", &name]).exits(0);

        fs::remove_file(folder.path("driver.h")).unwrap();
        folder.run(&["test", &name]).exits(1).says("compile error").never_says("OWN_0");
    });
}

#[test]
fn another_solution_cannot_be_included() {
    in_both(|folder, extension| {
        let name = format!("a.{extension}");
        folder.write("theirs.h", "int twice(int n) { return 2 * n; }\n");
        folder.write(&name, "#include \"theirs.h\"\n");
        let run = folder.run(&["test", &name, "--problem", "twice"]);
        run.exits(1).says("compile error").says("was not given theirs.h");
    });
}

#[test]
fn a_plugins_file_keeps_its_helper_files() {
    in_both(|folder, extension| {
        let name = write_with_helpers(folder, extension, "return a + b;");
        let marked = "// @lc code=begin\nint twice(int n) { return sum(n, n); }\n// @lc code=end\n";
        folder.write("work/LC_IO.h", "#error this is the harness\n");
        folder.write(&name, format!("#include \"LC_IO.h\"\n#include \"lib/sum.h\"\n{marked}"));
        folder.run(&["test", &name]).exits(0);
    });
}

#[test]
fn an_unset_table_fails_alike_every_time_and_gets_no_mistakes_name() {
    if !have("cpp") {
        return;
    }
    let folder = Folder::new();
    let solution = "int uniquePathsWithObstacles(vector<vector<int>>& grid) {
        long long dp[101][101];
        int m = grid.size(), n = grid[0].size();
        dp[0][1] = 1;
        for (int i = 1; i <= m; i++)
            for (int j = 1; j <= n; j++)
                dp[i][j] = grid[i - 1][j - 1] ? 0 : (dp[i - 1][j] + dp[i][j - 1] % 1000);
        return dp[m][n];
    }";
    folder.write("a.cpp", solution);
    let first = folder.result(&["test", "a.cpp"]);
    let note = first["notes"][0].as_str().unwrap();
    assert!(note.contains("`dp`, declared at a.cpp:2"), "{first:#}");
    assert!(first["mistake"].is_null(), "{first:#}");
    assert_eq!(first["counterexample"], folder.result(&["test", "a.cpp"])["counterexample"]);
}

#[test]
fn a_case_that_takes_half_the_time_limit_does_not_end_the_trial_of_other_fills() {
    if !have("c") {
        return;
    }
    let folder = Folder::with_fixtures();
    let solution = "#include <time.h>
    int twice(int n) {
        clock_t started = clock();
        while (n == 1 && clock() - started < CLOCKS_PER_SEC / 2);
        int unset[1];
        return 2 * n + (n == 7 && unset[0] > 0);
    }";
    let result = folder.write("a.c", solution).result(&["test", "a.c", "--time-limit", "1000"]);
    assert_eq!(result["verdict"], "wrong_answer", "{result:#}");
}

#[test]
fn a_solution_that_the_usual_fill_happens_to_suit_is_not_accepted() {
    in_both(|folder, extension| {
        let name = format!("a.{extension}");
        let (parameters, length) = match extension {
            "c" => ("int* nums, int numsSize", "numsSize"),
            _ => ("vector<int>& nums", "(int)nums.size()"),
        };
        let solution = |declarations: &str| {
            format!(
                "int maxSubArray({parameters}) {{
                    {declarations}
                    for (at = 0; at < {length}; at++) {{
                        *sum = (*sum > 0 ? *sum : 0) + nums[at];
                        if (*sum > best) best = *sum;
                    }}
                    return best;
                }}"
            )
        };
        // Zeroes show the first fault, and only a positive number shows the second.
        for (declarations, blamed) in [
            ("int at, best, sum[1] = {0};", "The variable `best`"),
            ("int at, best = nums[0], *sum = (int*)malloc(4);", "The memory from `malloc`"),
        ] {
            let result = folder.write(&name, solution(declarations)).result(&["test", &name]);
            assert_eq!(result["verdict"], "wrong_answer", "{result:#}");
            assert!(result["notes"][0].as_str().unwrap().contains(blamed), "{result:#}");
            assert_eq!(result["counterexample"]["input"]["nums"].as_array().unwrap().len(), 1);
            assert!(result["mistake"].is_null(), "{result:#}");
        }
        folder.run(&["debug", &name]).says("it had read memory before setting it");
        folder.run(&["explain", &name]).says("from line 2 is read").never_says("No line");
        let right = solution("int at, best, *sum = (int*)malloc(4); best = nums[0]; *sum = 0;");
        folder.write(&name, right).run(&["test", &name]).exits(0);
    });
}

#[test]
fn a_large_array_is_not_filled_without_end() {
    in_both(|folder, extension| {
        // A mark from the call before is still there once the judge has stopped filling.
        let solution = "__attribute__((noinline)) int was_filled(void) {
            int queue[250000];
            volatile int* mark = &queue[125000];
            int before = *mark;
            *mark = 7;
            return before != 7;
        }
        int twice(int n) {
            int fills = 0;
            for (int i = 0; i < 100; i++) fills += was_filled();
            return fills > 1 && fills < 20 ? 2 * n : fills;
        }";
        let name = format!("a.{extension}");
        folder.write(&name, solution).run(&["test", &name]).exits(0);
    });
}

/// A script called `name` in `folder` that runs the Clang which has libc++, with `flags`.
pub fn clang_wrapper(folder: &Folder, name: &str, flags: &str) -> Option<String> {
    let Ok(clang) = std::env::var("GRIDJUDGE_TEST_CLANGXX") else {
        skip("libc++, since GRIDJUDGE_TEST_CLANGXX does not name a clang++ that has it");
        return None;
    };
    folder.write(name, format!("#!/bin/sh\nexec '{clang}' {flags} \"$@\"\n"));
    fs::set_permissions(folder.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    Some(folder.path(name).display().to_string())
}

const NEEDS_LIBCXX: &str = "#ifndef _LIBCPP_VERSION\n#error this is libstdc++\n#endif\n\
    int twice(int n) { return 2 * n; }\n";

#[test]
fn a_wrapper_may_choose_libcxx() {
    let folder = Folder::with_fixtures();
    let Some(wrapper) = clang_wrapper(&folder, "my-c++", "-Wall -Werror -stdlib=libc++") else {
        return;
    };
    let run = |args: &[&str]| Run::of(folder.command(args).env("GRIDJUDGE_CXX", &wrapper));
    folder.write("a.cpp", NEEDS_LIBCXX);
    run(&["test", "a.cpp"]).exits(0);
    folder.copy(&fixture("languages/cpp/outside_vector.cpp"), "a.cpp");
    run(&["test", "a.cpp"]).exits(1).says("Index out of bounds").says("a.cpp:7");
    folder.write("a.cpp", "#include <ext/pb_ds/tree_policy.hpp>\nint twice(int n) { return n; }");
    run(&["test", "a.cpp"]).exits(2).says("libc++ lacks");
}

#[test]
fn a_program_that_is_exported_for_libcxx_has_the_gnu_extensions() {
    let folder = Folder::with_fixtures();
    let Some(wrapper) = clang_wrapper(&folder, "my-c++", "-stdlib=libc++") else { return };
    let solution = fs::read_to_string(fixture("languages/cpp/gnu_extensions.cpp")).unwrap();
    folder.write("all.h", "#include <bits/stdc++.h>\n");
    folder.write("a.cpp", format!("#include <bits/stdc++.h>\n#include \"all.h\"\n{solution}"));
    let mut export = folder.command(&["debug", "a.cpp", "--case", "seven", "--export", "out"]);
    run_exported(&folder, &Run::of(export.env("GRIDJUDGE_CXX", wrapper))).exits(0).says("14");
}

#[test]
fn a_changed_configuration_file_is_followed() {
    let folder = Folder::with_fixtures();
    let flag = format!("--config='{}'", folder.path("settings/own.cfg").display());
    let Some(wrapper) = clang_wrapper(&folder, "my-c++", &flag) else { return };
    let run = || Run::of(folder.command(&["test", "a.cpp"]).env("GRIDJUDGE_CXX", &wrapper));
    folder.write("a.cpp", NEEDS_LIBCXX).write("settings/own.cfg", "-stdlib=libstdc++\n");
    run().exits(1).says("this is libstdc++");
    folder.write("settings/own.cfg", "-stdlib=libc++\n");
    run().exits(0);
}

#[test]
fn lines_that_are_switched_off_may_hold_anything() {
    let text = "#if 0\nint twice(int n) { it's unfinished\n#endif\n\
                #if 1\nint twice(int n) {\n#else\nint twice(int n, int m) { {\n#endif\n\
                return 2 * n;\n}\n";
    in_both(|folder, extension| {
        let name = format!("a.{extension}");
        folder.write(&name, text).run(&["test", &name]).exits(0);
    });
}

#[test]
fn a_function_in_the_style_before_prototypes_is_an_entry_point() {
    if have("c") {
        let folder = Folder::with_fixtures();
        folder.write("a.c", "int twice(n)\nint n;\n{ return 2 * n; }\n");
        folder.run(&["test", "a.c"]).exits(0);
    }
}
