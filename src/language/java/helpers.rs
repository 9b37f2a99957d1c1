//! Finding the files beside a Java solution that hold the classes it uses.
//!
//! As for javac, the class `Grid` is looked for in `Grid.java`, so no folder is ever searched. A
//! class that Java provides wins over a file of its name, unless an import asks for that file.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::grammar::GRAMMAR;
use super::header::{self, Import};
use super::names;
use crate::language::helpers::Helper;
use crate::language::syntax::Code;

/// See [`crate::language::Language::imported_files`].
pub fn imported_files(code: &Code<'_>, within: &Path, folder: &Path) -> Vec<PathBuf> {
    let imports = header::imports(code);
    let mut files = Vec::new();
    let mut searched = vec![within.to_owned()];
    for import in imports.iter().filter(|import| !import.is_standard()) {
        files.extend(file_of_qualified_class(&import.path, folder));
        searched.extend(folders_on_demand(import));
    }
    let text = with_template_expressions(code);
    for name in names::undeclared(&Code::new(&text, &GRAMMAR)) {
        if names::is_provided(name[0]) || matches!(name[0], "java" | "javax" | "javafx") {
            continue;
        }
        let plain = first_file(&searched, name[0], folder);
        files.extend(plain.or_else(|| file_of_qualified_class(&name, folder)));
    }
    files
}

/// See [`crate::language::Language::needed_imports`].
pub fn needed_imports(
    code: &Code<'_>,
    marked: &Range<usize>,
    folder: Option<&Path>,
) -> Vec<Range<usize>> {
    let marked_words = || code.tokens.iter().filter(|token| marked.contains(&token.start));
    let leads_to_helper = |import: &Import<'_>, folder: &Path| {
        let mut folders = folders_on_demand(import);
        folders.retain(|inner| *inner != Path::new("") && folder.join(inner).is_dir());
        !folders.is_empty() || file_of_qualified_class(&import.path, folder).is_some()
    };
    let is_needed = |import: &Import<'_>| match import.name() {
        "*" => import.is_standard() || folder.is_some_and(|folder| leads_to_helper(import, folder)),
        name => marked_words().any(|token| token.text == name),
    };
    let needed = header::imports(code).into_iter().filter(is_needed);
    let mut kept: Vec<_> = needed.map(|import| code.bytes(import.tokens.clone())).collect();
    kept.extend(header::package_statement(code).map(|tokens| code.bytes(tokens)));
    kept.retain(|bytes| !marked.contains(&bytes.start));
    kept
}

/// Says which files in the solution's `folder` were passed over for a class that Java provides.
pub fn note_on_provided_names(code: &Code<'_>, folder: &Path) -> String {
    let mut classes: Vec<&str> = names::undeclared(code).iter().map(|name| name[0]).collect();
    classes.dedup();
    classes.retain(|class| names::is_provided(class) && folder.join(file_name(class)).is_file());
    let note = |class: &&str| {
        format!(
            "\n{class}.java was not used, since `{class}` is the name of a class that is provided. \
             To use your own, give it another name."
        )
    };
    classes.iter().map(note).collect()
}

/// The file's text, followed by the expressions that its string templates hide in `\{ }`.
fn with_template_expressions(code: &Code<'_>) -> String {
    let mut text = code.text.to_owned();
    for embedded in code.tokens.iter().flat_map(|token| token.text.split("\\{").skip(1)) {
        let expression = embedded.split('}').next().unwrap_or_default();
        text += &format!("\n({expression});");
    }
    text
}

/// The class that a helper file is named after.
pub fn class_of(helper: &Helper) -> &str {
    Path::new(&helper.path).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

fn file_name(class: &str) -> String {
    format!("{class}.java")
}

/// The file of the class in a name such as `util.Grid` or `util.Grid.SIZE`.
fn file_of_qualified_class(name: &[&str], folder: &Path) -> Option<PathBuf> {
    let capitalised = name.iter().position(|part| part.starts_with(char::is_uppercase));
    let class_at = capitalised.unwrap_or(name.len() - 1);
    if class_at == 0 {
        return None;
    }
    first_file(&folders_of_package(&name[..class_at]), name[class_at], folder)
}

/// Where the classes of `import a.b.*;` may be. There is no such place for another kind of import.
fn folders_on_demand(import: &Import<'_>) -> Vec<PathBuf> {
    match &import.path[..] {
        [package @ .., "*"] if !import.is_static => folders_of_package(package),
        _ => Vec::new(),
    }
}

/// The package `a.b` lies in `a/b`, in `b` or in the solution's own folder, depending on which
/// package that folder stands for.
fn folders_of_package(package: &[&str]) -> Vec<PathBuf> {
    (0..=package.len()).map(|skipped| package[skipped..].iter().collect()).collect()
}

/// The file of `class` in the first of `subfolders` that has one.
fn first_file(subfolders: &[PathBuf], class: &str, folder: &Path) -> Option<PathBuf> {
    let mut paths = subfolders.iter().map(|subfolder| subfolder.join(file_name(class)));
    paths.find(|path| folder.join(path).is_file())
}
