//! Finding the packages that LeetCode provides. This is never cached, so one that has just been
//! installed is found at once.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};

use super::probe::ROOTS;
use crate::language::Toolchain;

const SCOPE: &str = "@datastructures-js";

#[derive(Default)]
pub struct Libraries {
    /// The folder of each package, by its name.
    pub folders: BTreeMap<String, String>,
    /// Those folders and the ones of their dependencies, and nothing else that lies beside them.
    pub readable: Vec<PathBuf>,
}

/// Looks in `node_modules` here and above, then in `NODE_PATH`, then in the global folders.
pub fn find(toolchain: &Toolchain) -> Libraries {
    let here = env::current_dir().unwrap_or_default();
    let mut roots: Vec<_> = here.ancestors().map(|folder| folder.join("node_modules")).collect();
    roots.extend(env::var_os("NODE_PATH").iter().flat_map(env::split_paths));
    roots.extend(toolchain.notes.get(ROOTS).iter().flat_map(|all| all.lines()).map(PathBuf::from));
    let mut libraries = Libraries::default();
    let mut next = 0;
    while let Some(root) = roots.get(next).cloned() {
        next += 1;
        for (name, folder) in packages_in(&root) {
            if libraries.readable.contains(&folder) {
                continue;
            }
            // A package's dependencies lie inside it, or beside its real folder, as with pnpm.
            let beside = folder.ancestors().find(|above| above.ends_with("node_modules"));
            roots.extend(
                beside.map(Path::to_owned).into_iter().chain([folder.join("node_modules")]),
            );
            libraries.folders.entry(name).or_insert_with(|| folder.display().to_string());
            libraries.readable.push(folder);
        }
    }
    libraries
}

fn packages_in(root: &Path) -> impl Iterator<Item = (String, PathBuf)> {
    let scoped = root.join(SCOPE).read_dir().into_iter().flatten().flatten();
    let names = scoped.map(|entry| format!("{SCOPE}/{}", entry.file_name().display()));
    names.chain(["lodash".to_owned()]).filter_map(move |name| {
        let folder = root.join(&name).canonicalize().ok()?;
        // A link to some other folder must not make that readable.
        (folder.ends_with(&name) && folder.join("package.json").is_file()).then_some((name, folder))
    })
}
