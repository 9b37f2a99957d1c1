//! From the paths on the command line to web pages.

use std::path::Path;
use std::sync::Arc;

use walkdir::WalkDir;

use super::candidates::NOT_SOLUTIONS;
use crate::browser::Site;
use crate::diagnostic::text::short_path;
use crate::diagnostic::{Diagnostic, Result};
use crate::problem::Problem;

/// The problem that `path` is to be judged on, if it is to be judged as a page.
pub fn problem_of(
    path: &Path,
    chosen: Option<&Arc<Problem>>,
    problems: &[Arc<Problem>],
) -> Option<Result<Arc<Problem>>> {
    if let Some(problem) = chosen {
        return problem.page.as_ref().map(|_| Ok(Arc::clone(problem)));
    }
    let pages: Vec<_> = problems.iter().filter(|problem| problem.page.is_some()).collect();
    Site::is_named_by(path).then(|| match pages[..] {
        [only] => Ok(Arc::clone(only)),
        _ => Err(Diagnostic::new(format!("cannot tell which problem {} solves", path.display()))
            .help("name it with --problem; `gridjudge list` shows them all")),
    })
}

/// A page itself, or the pages below a folder of submissions, each with its name.
pub fn expand(path: &Path) -> Vec<(String, Result<Site>)> {
    let mut found = Vec::new();
    let mut walk = WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter();
    while let Some(Ok(entry)) = walk.next().filter(|_| !Site::is_named_by(path)) {
        let name = entry.file_name().to_string_lossy();
        let unwanted =
            name.starts_with('.') || NOT_SOLUTIONS.contains(&&*name) || entry.path_is_symlink();
        let is_page = !unwanted && Site::is_named_by(entry.path());
        if entry.file_type().is_dir() && (unwanted || is_page) {
            walk.skip_current_dir();
        }
        found.extend(is_page.then(|| entry.into_path()));
    }
    if found.is_empty() {
        found.push(path.to_owned());
    }
    let named = |path: &Path| {
        let site = Site::named(path);
        (site.as_ref().map_or_else(|_| short_path(path), |site| site.name.clone()), site)
    };
    found.iter().map(|path| named(path)).collect()
}

pub fn not_a_page(name: &str, problem: &Problem) -> Diagnostic {
    Diagnostic::new(format!("{name} is not a page, which is what {} asks for", problem.slug()))
        .help("name an HTML file, a folder with an index.html, or a loopback URL")
}
