//! The compiled packages that solutions are linked with.
//!
//! All solutions share the base: the driver and the provided packages. The rare file that imports
//! some other standard package also gets an extension, in which only what the base lacks is compiled.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::imports::PROVIDED;
use super::tools::{self, OLDEST, compile, root};
use crate::diagnostic::{Diagnostic, Result};
use crate::language::Toolchain;
use crate::language::cache::Built;
use crate::language::job::Job;
use crate::language::recipe::{Recipe, owned};
use crate::sandbox::{Invocation, which};

const DRIVER: [(&str, &str); 11] = [
    ("driver/serve.go", include_str!("driver/serve.go")),
    ("driver/function.go", include_str!("driver/function.go")),
    ("driver/decode.go", include_str!("driver/decode.go")),
    ("driver/encode.go", include_str!("driver/encode.go")),
    ("driver/nodes.go", include_str!("driver/nodes.go")),
    ("driver/decode_nodes.go", include_str!("driver/decode_nodes.go")),
    ("driver/encode_nodes.go", include_str!("driver/encode_nodes.go")),
    ("driver/switches.go", include_str!("driver/switches.go")),
    ("driver/memory.go", include_str!("driver/memory.go")),
    #[cfg(target_os = "macos")]
    ("driver/clock.go", include_str!("driver/clock_darwin.go")),
    #[cfg(not(target_os = "macos"))]
    ("driver/clock.go", include_str!("driver/clock_linux.go")),
    #[cfg(target_os = "macos")]
    ("driver/guard.go", include_str!("driver/guard_darwin.go")),
    #[cfg(not(target_os = "macos"))]
    ("driver/guard.go", include_str!("driver/guard_linux.go")),
];

pub struct Library {
    base: Built,
    extension: Option<Built>,
}

impl Library {
    /// A library that has every standard package among `imported`.
    pub fn with<'a>(
        job: &Job<'_>,
        toolchain: &Toolchain,
        imported: impl Iterator<Item = &'a str>,
    ) -> Result<Self> {
        let base = make(job, &base_recipe(toolchain))?;
        // The compiler itself provides `unsafe`, which has no archive.
        let is_there =
            |path: &str| path == "unsafe" || base.path().join(format!("pkg/{path}.a")).exists();
        let mut missing: Vec<&str> =
            imported.filter(|path| !is_there(path) && is_standard(toolchain, path)).collect();
        if missing.is_empty() {
            return Ok(Self { base, extension: None });
        }
        missing.sort_unstable();
        missing.dedup();
        let extension = make(job, &extension_recipe(toolchain, base.path(), &missing))?;
        Ok(Self { base, extension: Some(extension) })
    }

    /// The folder in which the compiler and the linker find every archive.
    pub fn archives(&self) -> PathBuf {
        self.extension.as_ref().unwrap_or(&self.base).path().join("pkg")
    }

    /// What they must be allowed to read.
    pub fn folders(&self) -> Vec<PathBuf> {
        self.extension.iter().chain([&self.base]).map(|built| built.path().to_owned()).collect()
    }
}

fn make(job: &Job<'_>, recipe: &Recipe) -> Result<Built> {
    let failed =
        |words: &str| Diagnostic::new(format!("go cannot compile its standard library: {words}"));
    job.make(recipe).map_err(|build_error| build_error.into_error(failed))
}

fn base_recipe(toolchain: &Toolchain) -> Recipe {
    let mut files = owned(&DRIVER);
    files.extend(module_that_imports(PROVIDED));
    // The archive goes in a folder that the compiler would not make.
    files.push(("pkg/gridjudge/driver.a".to_owned(), String::new()));
    let driver = compile(toolchain, Path::new("pkg"), "gridjudge/driver", "pkg/gridjudge/driver.a")
        .args(DRIVER.map(|(name, _)| name));
    Recipe { files, steps: vec![install(toolchain), driver], ..Recipe::default() }
}

/// The extension starts out as links to the base's archives. Go finds those up to date, and so
/// compiles only the `missing` packages and what else they need.
fn extension_recipe(toolchain: &Toolchain, base: &Path, missing: &[&str]) -> Recipe {
    let mut recipe = Recipe {
        files: module_that_imports(missing).into(),
        readable: vec![base.to_owned()],
        ..Recipe::default()
    };
    let ln = which("ln").unwrap_or(PathBuf::from("/bin/ln"));
    for (folder, archives) in archives_by_folder(base) {
        // Writing a file makes the folder that the links go in.
        recipe.files.push((format!("{}/.keep", folder.display()), String::new()));
        recipe.steps.push(Invocation::new(&ln).arg("-s").args(archives).arg(folder));
    }
    recipe.steps.push(install(toolchain));
    recipe
}

/// The paths of the archives in `base`, by the path of their folder from there.
fn archives_by_folder(base: &Path) -> BTreeMap<PathBuf, Vec<PathBuf>> {
    let mut folders: BTreeMap<PathBuf, Vec<PathBuf>> = BTreeMap::new();
    let entries = WalkDir::new(base.join("pkg")).sort_by_file_name().into_iter().flatten();
    for archive in entries.filter(|entry| entry.file_type().is_file()) {
        if let Some(folder) = archive.path().strip_prefix(base).ok().and_then(Path::parent) {
            folders.entry(folder.to_owned()).or_default().push(archive.path().to_owned());
        }
    }
    folders
}

/// The files of a module in the folder `std`, whose only use is to import `paths`.
fn module_that_imports(paths: &[&str]) -> [(String, String); 2] {
    let imports: String = paths.iter().flat_map(|path| ["import _ \"", path, "\"\n"]).collect();
    [
        ("std/go.mod".to_owned(), format!("module wanted\ngo 1.{OLDEST}\n")),
        ("std/wanted.go".to_owned(), format!("package wanted\n{imports}")),
    ]
}

/// Puts the archives of all that the module in `std` needs into the folder `pkg`.
fn install(toolchain: &Toolchain) -> Invocation {
    tools::go(toolchain)
        .args(["install", "-C", "std", "-pkgdir", "../pkg", "-trimpath", "-buildvcs=false"])
        .args(["-gcflags=all=-dwarf=false", "all"])
        .env("GODEBUG", "installgoroot=all")
        .env("GOROOT", root(toolchain))
        .env("GOTOOLCHAIN", "local")
        .env("GOPROXY", "off")
        .env("GOWORK", "off")
        .env("CGO_ENABLED", "0")
}

/// Whether `path` is a package of the standard library that any program may import.
fn is_standard(toolchain: &Toolchain, path: &str) -> bool {
    let is_public = |part: &str| {
        !matches!(part, "" | "cmd" | "internal" | "vendor" | "testdata")
            && part.chars().all(|character| character.is_ascii_alphanumeric())
    };
    if !path.split('/').all(is_public) {
        return false;
    }
    let Ok(files) = root(toolchain).join("src").join(path).read_dir() else { return false };
    files.flatten().any(|file| file.path().extension().is_some_and(|extension| extension == "go"))
}
