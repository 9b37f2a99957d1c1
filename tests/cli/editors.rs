//! The place of a failure, in the JSON and for editors. The recipes are read from the manual.

use std::fs;
use std::process::{Command, Stdio};

use regex::Regex;
use serde_json::Value;

use crate::support::every_language::{Language, test_every_language};
use crate::support::{BINARY, Folder, Run, have, repository, skip};

/// The first block of code in the manual's page that is marked as being in `language`.
fn recipe(language: &str) -> String {
    let page = fs::read_to_string(repository().join("docs/explaining.md")).unwrap();
    let (_, rest) = page.split_once(&format!("```{language}\n")).unwrap();
    rest.split_once("```").unwrap().0.to_owned()
}

/// The file and the line that the manual's problem matcher reads from `output`.
fn matched_by_vs_code(output: &str) -> (String, usize) {
    let tasks: Value = serde_json::from_str(&recipe("json")).unwrap();
    let pattern = &tasks["tasks"][0]["problemMatcher"]["pattern"];
    let regex = Regex::new(pattern["regexp"].as_str().unwrap()).unwrap();
    let groups = regex.captures(output).unwrap_or_else(|| panic!("no match in {output}"));
    let group = |key: &str| groups[pattern[key].as_u64().unwrap() as usize].to_owned();
    assert!(group("column").parse::<usize>().unwrap() > 0 && !group("message").is_empty());
    (group("file"), group("line").parse().unwrap())
}

test_every_language!(has_places);

fn has_places(language: &Language) {
    if !have(language.name) {
        return;
    }
    let folder = Folder::with_fixtures();
    let name = language.file("my work/first try");
    for (fixture, evidence) in [("syntax_error", "compile_error"), ("prints_then_crashes", "crash")]
    {
        folder.copy(&language.fixture(fixture), &name);
        let line = folder.read(&name).lines().position(|line| line.contains("@here")).unwrap() + 1;
        let location = folder.result(&["test", &name])["location"].take();
        assert_eq!(
            (&location["file"], &location["line"], &location["evidence"]),
            (&name.as_str().into(), &line.into(), &evidence.into())
        );
        let run = folder.run(&["test", &name, "--format", "quickfix"]);
        assert_eq!(run.exits(1).stdout.lines().count(), 1, "{}", run.stdout);
        assert_eq!(matched_by_vs_code(run.stdout.trim_end()), (name.clone(), line));
    }
}

#[test]
fn a_wrong_answer_stands_at_the_entry_point_and_an_accepted_file_prints_nothing() {
    let folder = Folder::with_fixtures();
    folder.write("wrong.rs", "// A comment.\nfn twice(n: i32) -> i32 {\n    n * n\n}");
    folder.write("right.rs", "fn twice(n: i32) -> i32 { n * 2 }");
    let run = folder.run(&["test", "right.rs", "wrong.rs", "--format", "quickfix"]);
    assert_eq!(
        run.exits(1).stdout,
        "wrong.rs:2:1: wrong answer on {\"n\":1}: expected 2, got 1.\n"
    );
}

#[test]
fn vim_jumps_to_the_faulty_line() {
    if Command::new("vim").arg("--version").output().is_err() {
        return skip("vim, which is not installed");
    }
    if !have("python") {
        return;
    }
    let folder = Folder::new();
    folder.copy(&Language::named("python").fixture("slips"), "my try.py");
    let line =
        folder.read("my try.py").lines().position(|line| line.contains("@here")).unwrap() + 1;
    folder.write("vimrc", recipe("vim"));
    let report = "call writefile([bufname() . ':' . line('.'), getqflist()[0].text], 'seen')";
    let line_of_shell = format!(
        "PATH=$(dirname {BINARY:?}):$PATH SHELL=/bin/sh \
         exec vim -N -es -i NONE -u vimrc -c 'silent make' -c \"{report}\" -c 'qall!' 'my try.py'"
    );
    Run::of(folder.command_through(&line_of_shell, &[]).stdin(Stdio::null())).exits(0);
    let seen = folder.read("seen");
    assert!(seen.starts_with(&format!("my try.py:{line}\nwrong answer on ")), "{seen}");
}
