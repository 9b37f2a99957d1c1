//! Which libraries the build script compiles, keeps and removes, against a fake compiler.

#[allow(dead_code, reason = "the build script uses the rest")]
#[path = "../src/build"]
mod build {
    pub mod embedding;
    pub mod library;
}

use std::cell::RefCell;
use std::path::Path;
use std::{fs, io};

use build::embedding::{self, Compiler, Errors};
use build::library::{Library, ProblemPrograms, Program};

/// It refuses a library that holds the word BROKEN, and notes each one that it is given.
#[derive(Default)]
struct FakeCompiler(RefCell<Vec<String>>);

impl Compiler for FakeCompiler {
    fn compile(&self, libraries: &[&Library], folder: &Path) -> io::Result<Errors> {
        let mut errors = Errors::new();
        for library in libraries {
            self.0.borrow_mut().push(label(&library.name));
            if library.files.iter().any(|(_, text)| text.contains("BROKEN")) {
                errors.insert(library.name.clone(), "error: broken".to_owned());
            } else {
                fs::write(folder.join(library.file_name()), "")?;
            }
        }
        Ok(errors)
    }
}

/// The slug in a library's name.
fn label(name: &str) -> String {
    name.split('_').nth(1).unwrap().to_owned()
}

fn problem(slug: &str, sources: &[&str]) -> ProblemPrograms {
    let mut programs = Vec::new();
    for (index, &source) in sources.iter().enumerate() {
        programs.push(Program {
            origin: format!("{slug}/{index}.rs"),
            source: source.to_owned(),
            interface: String::new(),
            files: vec![("solution.rs".to_owned(), source.to_owned())],
        });
    }
    ProblemPrograms { slug: slug.to_owned(), programs }
}

/// What one run of the build script did. Libraries go by their labels.
struct Build {
    compiled: Vec<String>,
    linked: Vec<String>,
    warnings: Vec<String>,
}

/// Builds the problem `a` with these sources, and a problem `b` that never changes.
fn build(folder: &Path, driver: &Library, sources: &[&str]) -> Build {
    let problems = [problem("a", sources), problem("b", &["steady"])];
    let compiler = FakeCompiler::default();
    let mut warnings = Vec::new();
    let linked = embedding::update(folder, driver, &problems, &compiler, &mut warnings).unwrap();
    if !linked.is_empty() {
        let kept = fs::read_dir(folder).unwrap().count();
        assert_eq!(kept, linked.len() + 1, "only the linked libraries and the driver are kept");
    }
    let linked = linked.iter().map(|name| label(name)).collect();
    Build { compiled: compiler.0.into_inner(), linked, warnings }
}

fn driver_of(source: &str, compiler: &str) -> Library {
    Library::of_driver(vec![("lib.rs".to_owned(), source.to_owned())], compiler)
}

fn driver() -> Library {
    driver_of("driver", "rustc 1")
}

#[test]
fn an_edit_compiles_only_its_own_problem() {
    let folder = tempfile::tempdir().unwrap();
    let with = |sources: &[&str]| build(folder.path(), &driver(), sources);
    assert_eq!(with(&["one", "two"]).compiled, ["driver", "a", "b"]);
    assert!(with(&["one", "two"]).compiled.is_empty());
    let edited = with(&["one", "three"]);
    assert_eq!(edited.compiled, ["a"]);
    assert_eq!(edited.linked, ["a", "b"]);
}

#[test]
fn another_driver_or_compiler_compiles_everything() {
    let folder = tempfile::tempdir().unwrap();
    let new_compiler = driver_of("driver", "rustc 2");
    let new_driver = driver_of("edited driver", "rustc 2");
    for driver in [driver(), new_compiler, new_driver] {
        assert_eq!(build(folder.path(), &driver, &["one"]).compiled, ["driver", "a", "b"]);
    }
}

#[test]
fn a_broken_file_costs_only_itself_until_it_is_mended() {
    let folder = tempfile::tempdir().unwrap();
    let with = |sources: &[&str]| build(folder.path(), &driver(), sources);
    let warning = "a/1.rs is left out of the embedded programs: error: broken";
    let broken = with(&["same", "BROKEN", "same"]);
    assert_eq!(broken.linked, ["a", "a", "b"]);
    assert_eq!(broken.warnings, [warning]);

    // Only the whole problem and the broken file are tried again.
    let still_broken = with(&["same", "BROKEN still", "same"]);
    assert_eq!(still_broken.compiled, ["a", "a"]);
    assert_eq!(still_broken.warnings, [warning]);

    let mended = with(&["same", "mended", "same"]);
    assert_eq!(mended.linked, ["a", "b"]);
    assert!(mended.warnings.is_empty());
}

#[test]
fn a_broken_driver_embeds_nothing_and_says_so_once() {
    let folder = tempfile::tempdir().unwrap();
    let built = build(folder.path(), &driver_of("BROKEN", "rustc 1"), &["one"]);
    assert!(built.linked.is_empty());
    assert_eq!(built.warnings.len(), 1);
}
