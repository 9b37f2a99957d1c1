//! Lists, trees and graphs in C and C++, where one fixture file cannot show them.

use crate::c_family::{clang_wrapper, in_both, run_exported};
use crate::support::{Folder, Run, fixture, have};

/// A right solution of drop-zeroes in both languages.
const DROP_ZEROES: &str = "
struct ListNode* dropZeroes(struct ListNode* head) {
    struct ListNode** link = &head;
    while (*link) {
        if ((*link)->val == 0) *link = (*link)->next;
        else link = &(*link)->next;
    }
    return head;
}
";

#[test]
fn a_helper_file_may_define_the_type_and_have_the_names_of_an_export() {
    in_both(|folder, extension| {
        let name = format!("a.{extension}");
        let header = "#ifndef OWN_H\n#define OWN_H\n\
            struct ListNode { struct ListNode* next; int val; };\n\
            static int list_of, print_list, Item;\n#endif\n";
        folder.write("own.h", header).write(&name, format!("#include \"own.h\"{DROP_ZEROES}"));
        folder.run(&["test", &name]).exits(0);
        let export = folder.run(&["debug", &name, "--case", "three are left", "--export", "out"]);
        run_exported(folder, &export).exits(0).says("[1,2,3]");
    });
}

#[test]
fn an_error_in_a_file_whose_definition_is_switched_off_is_its_own() {
    in_both(|folder, extension| {
        let name = format!("a.{extension}");
        let definition = "#ifdef LOCAL\nstruct ListNode { int val; };\n#endif";
        folder.write(&name, definition.to_owned() + &DROP_ZEROES.replace("== 0", "== zero"));
        let run = folder.run(&["test", &name]);
        run.exits(1).says("zero").never_says("incomplete").never_says("undefined type");
    });
}

#[test]
fn the_nodes_of_a_case_are_freed_unless_the_solution_could_have_kept_them() {
    in_both(|folder, extension| {
        let name = format!("a.{extension}");
        let case = "[[case]]\ninput.head = [0, 0]\nexpected = []\n\n\
            [[case]]\ninput.head = [0, 0, 0]\nexpected = []\n";
        folder.write("problems/drop-zeroes/cases/cases.toml", case);
        // It hides an address in the environment, which the judge does not think of as state.
        let solution = r#"
            #include <sanitizer/asan_interface.h>
            struct ListNode* dropZeroes(struct ListNode* head) {
                const char* last = getenv("LAST");
                if (last && !__asan_address_is_poisoned((void*)strtoull(last, 0, 16))) return head;
                char address[32];
                snprintf(address, sizeof address, "%p", (void*)head);
                setenv("LAST", address, 1);
                return 0;
            }"#;
        folder.write(&name, solution).run(&["test", &name]).exits(0);
        folder.write(&name, format!("int a_global;{solution}"));
        folder.run(&["test", &name]).exits(1).says("wrong answer");
    });
}

#[test]
fn an_int_and_an_unsigned_number_may_stand_for_each_other() {
    in_both(|folder, extension| {
        let name = format!("a.{extension}");
        folder.write(&name, "uint32_t twice(uint32_t n) { return 2 * n; }");
        folder.run(&["test", &name]).exits(0);
        let problem = "title = \"Twice\"\nsignature = \"twice(n: uint32) -> uint32\"\n";
        let case = "[[case]]\ninput.n = 7\nexpected = 14\n";
        folder.write("problems/twice/problem.toml", problem);
        folder.write("problems/twice/cases/cases.toml", case);
        folder.write(&name, "int twice(int n) { return 2 * n; }");
        folder.run(&["test", &name]).exits(0);
    });
}

#[test]
fn an_export_prints_a_cycle_and_ends() {
    in_both(|folder, extension| {
        let name = format!("a.{extension}");
        for (stem, case, answer) in [
            ("node_list_cycle", "three are left", r#"[0,1,0,2,3,"@0"]"#),
            ("node_tree_cycle", "three", r#"[1,null,2,null,3,null,"@0"]"#),
        ] {
            folder.copy(&fixture(&format!("languages/{extension}/{stem}.{extension}")), &name);
            let export = folder.run(&["debug", &name, "--case", case, "--export", stem]);
            run_exported(folder, &export).exits(0).says(answer);
        }
    });
}

#[test]
fn a_solution_may_have_an_operator_new_of_its_own() {
    if have("cpp") {
        let folder = Folder::with_fixtures();
        let allocator = "void* operator new(size_t n) { return (char*)malloc(n + 16) + 16; }\n\
            void operator delete(void* p) noexcept { if (p) free((char*)p - 16); }\n";
        folder.copy(&fixture("languages/cpp/node_list.cpp"), "a.cpp");
        folder.write("a.cpp", allocator.to_owned() + &folder.read("a.cpp"));
        folder.run(&["test", "a.cpp"]).exits(0);
    }
}

#[test]
fn nodes_work_with_clang_and_libcxx() {
    let folder = Folder::with_fixtures();
    let Some(wrapper) = clang_wrapper(&folder, "my-c++", "-stdlib=libc++") else { return };
    for (stem, words) in [("node_graph", "accepted"), ("node_freed", "memory that was freed")] {
        folder.copy(&fixture(&format!("languages/cpp/{stem}.cpp")), "a.cpp");
        Run::of(folder.command(&["test", "a.cpp"]).env("GRIDJUDGE_CXX", &wrapper)).says(words);
    }
}
