//! The import statements of a Python file: which files they lead to, and which of them are needed.

use std::collections::HashSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::probe;
use crate::language::Toolchain;
use crate::language::syntax::Code;

/// The libraries that we know by name. Each line has a module, and the package that installs it.
pub const PACKAGES: &str = include_str!("packages.txt");

/// The modules whose names LeetCode provides. It imports everything from each, so a later one hides
/// an earlier one. There `typing` comes last, but its `Counter` and `OrderedDict` only stand in for
/// those of `collections`.
pub const STARRED: &str = "typing string re datetime collections heapq bisect copy math random \
    statistics itertools functools operator io sys json";

/// The library that leetgo's generated `main` uses.
const PLUGIN_MODULE: &str = "leetgo_py";

/// One `import` or `from … import` statement. Positions count tokens.
struct Statement<'a> {
    tokens: Range<usize>,
    items: Vec<Item<'a>>,
}

/// One of the things, between commas, that a statement imports.
struct Item<'a> {
    tokens: Range<usize>,
    /// How many dots the module's name starts with. It is 0 for an absolute import.
    dots: usize,
    /// The parts of its full name: `a`, `b` and `c` for `from a.b import c`.
    path: Vec<&'a str>,
    /// The name that it gets in the file, or `*`.
    bound: &'a str,
}

impl Item<'_> {
    /// The module or package that its name starts with.
    fn top(&self) -> &str {
        self.path.first().copied().unwrap_or_default()
    }

    fn is_standard(&self, toolchain: &Toolchain) -> bool {
        self.dots == 0 && probe::is_standard_module(toolchain, self.top())
    }

    /// Every file that it could load, when it stands in a file in the subfolder `within`.
    fn files(&self, within: &Path) -> Vec<PathBuf> {
        let mut module = PathBuf::new();
        if self.dots > 0 {
            module.push(within);
            module.extend(std::iter::repeat_n("..", self.dots - 1));
        }
        let mut files = Vec::new();
        for part in self.path.iter().filter(|&&part| part != "*") {
            module.push(part);
            files.extend([module.join("__init__.py"), module.with_extension("py")]);
        }
        files
    }

    fn has_file_in(&self, folder: &Path) -> bool {
        self.files(Path::new("")).iter().any(|file| folder.join(file).is_file())
    }

    /// Whether code that has the names in `used` needs it.
    fn is_wanted(&self, used: &HashSet<&str>) -> bool {
        if self.bound != "*" {
            return used.contains(self.bound);
        }
        // Those names are provided anyway, and `math` would replace the built-in `pow`.
        let is_provided = self.path.len() == 2 && STARRED.split(' ').any(|name| name == self.top());
        self.dots > 0 || !is_provided
    }

    /// Whether it is a file in the solution's `folder`, or a library that is installed or known.
    fn exists(&self, folder: Option<&Path>, toolchain: &Toolchain) -> bool {
        if folder.is_some_and(|folder| self.has_file_in(folder)) {
            return true;
        }
        if self.dots > 0 {
            return false;
        }
        let is_known = PACKAGES.lines().any(|line| line.split(' ').next() == Some(self.top()));
        self.is_standard(toolchain)
            || is_known
            || probe::module_paths(toolchain).any(|path| self.has_file_in(Path::new(path)))
    }
}

/// The files that `code` may import. The standard library hides any file that has one of its names,
/// so that a stray heapq.py in a folder of exercises breaks nothing.
pub fn imported_files(code: &Code<'_>, within: &Path, toolchain: &Toolchain) -> Vec<PathBuf> {
    let items = items(code).chain(named_in_strings(code, within));
    items.filter(|item| !item.is_standard(toolchain)).flat_map(|item| item.files(within)).collect()
}

/// The standard modules that `code` imports, and that hide a file in `folder`.
pub fn hiding_modules(code: &Code<'_>, folder: &Path, toolchain: &Toolchain) -> Vec<String> {
    let hiding = items(code).filter(|item| item.is_standard(toolchain) && item.has_file_in(folder));
    hiding.map(|item| item.top().to_owned()).collect()
}

pub fn has_relative_import(code: &Code<'_>) -> bool {
    items(code).any(|item| item.dots > 0)
}

/// The bytes of the imports above the `marked` code that it needs.
pub fn needed_imports(
    code: &Code<'_>,
    marked: Range<usize>,
    folder: Option<&Path>,
    toolchain: &Toolchain,
) -> Vec<Range<usize>> {
    let used = names_used(code, &marked);
    let is_needed = |item: &Item<'_>| {
        item.top() != PLUGIN_MODULE && item.is_wanted(&used) && item.exists(folder, toolchain)
    };
    let mut kept = Vec::new();
    for statement in statements(code) {
        if code.tokens[statement.tokens.start].start < marked.start {
            kept.extend(needed_bytes(code, &statement, is_needed));
        }
    }
    kept
}

/// The bytes of `statement` without the items that are not needed. It has none if no item is.
fn needed_bytes(
    code: &Code<'_>,
    statement: &Statement<'_>,
    is_needed: impl Fn(&Item<'_>) -> bool,
) -> Vec<Range<usize>> {
    let Some(last_needed) = statement.items.iter().rposition(&is_needed) else { return Vec::new() };
    let mut dropped = HashSet::new();
    for (index, item) in statement.items.iter().enumerate().filter(|(_, item)| !is_needed(item)) {
        // An item takes one comma with it, so that none is left at either end of the list.
        let Range { start, end } = item.tokens;
        dropped.extend(if index < last_needed { start..end + 1 } else { start - 1..end });
    }
    let mut end = statement.tokens.end;
    if code.word(end) == ";" {
        end += 1;
    }
    let mut kept = Vec::new();
    for at in statement.tokens.start..end {
        // A backslash stays in any case, since it holds the statement's lines together.
        if dropped.contains(&at) && code.word(at) != "\\" {
            continue;
        }
        // A token takes along the space up to the next one.
        let until = if at + 1 < end { code.tokens[at + 1].start } else { code.tokens[at].end() };
        kept.push(code.tokens[at].start..until);
    }
    kept
}

/// The names in the `marked` bytes, those in f-strings included, that are not attributes.
fn names_used<'a>(code: &Code<'a>, marked: &Range<usize>) -> HashSet<&'a str> {
    let mut names = HashSet::new();
    for (at, token) in code.tokens.iter().enumerate() {
        if !marked.contains(&token.start) {
            continue;
        }
        let before = code.word(at.wrapping_sub(1));
        let is_formatted = ["f", "fr", "rf"].contains(&before.to_lowercase().as_str());
        if token.is_word() && before != "." {
            names.insert(token.text);
        } else if is_formatted {
            names.extend(token.text.split(|c: char| !c.is_alphanumeric() && c != '_'));
        }
    }
    names
}

/// The modules that are named by a string: in a package's `__all__`, or in a call that imports.
fn named_in_strings<'a>(code: &Code<'a>, within: &Path) -> Vec<Item<'a>> {
    let item = |at: usize, dots: usize| {
        let name = code.word(at).strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
        let is_name = name.chars().all(|c| c.is_alphanumeric() || "_.".contains(c));
        let path = name.split('.').filter(|part| !part.is_empty()).collect();
        is_name.then_some(Item { tokens: at..at + 1, dots, path, bound: "" })
    };
    let is_in_package = !within.as_os_str().is_empty();
    let mut items = Vec::new();
    for at in 0..code.tokens.len() {
        match [code.word(at), code.word(at + 1)] {
            ["__import__" | "import_module", "("] => items.extend(item(at + 2, 0)),
            ["__all__", "="] if is_in_package && matches!(code.word(at + 2), "[" | "(") => {
                items.extend((at + 3..code.partner(at + 2)).filter_map(|at| item(at, 1)));
            }
            _ => {}
        }
    }
    items
}

fn items<'a>(code: &Code<'a>) -> impl Iterator<Item = Item<'a>> + use<'a> {
    statements(code).into_iter().flat_map(|statement| statement.items)
}

fn statements<'a>(code: &Code<'a>) -> Vec<Statement<'a>> {
    let starts_statement = |at: usize| {
        matches!(code.word(at), "import" | "from")
            && (code.starts_line(at) || matches!(code.word(at - 1), ";" | ":"))
    };
    let mut statements: Vec<Statement<'a>> = Vec::new();
    for start in (0..code.tokens.len()).filter(|&at| starts_statement(at)) {
        if statements.last().is_none_or(|last| last.tokens.end <= start) {
            statements.extend(statement(code, start));
        }
    }
    statements
}

/// The statement that starts with the `import` or `from` at `start`.
fn statement<'a>(code: &Code<'a>, start: usize) -> Option<Statement<'a>> {
    let mut end = start + 1;
    while end < code.tokens.len() && code.word(end) != ";" && !code.starts_line(end) {
        let last = if code.word(end) == "(" { code.partner(end) } else { end };
        end = code.tokens.len().min(last + 1);
    }
    let keyword = (start..end).find(|&at| code.word(at) == "import")?;
    let names = |tokens: Range<usize>| {
        let is_name = |&at: &usize| code.tokens[at].is_word() || code.word(at) == "*";
        tokens.filter(is_name).map(|at| code.word(at)).collect::<Vec<_>>()
    };
    let package = names(start + 1..keyword);
    let dots = (start + 1..keyword).take_while(|&at| code.word(at) == ".").count();

    let mut items = Vec::new();
    let mut first = if code.word(keyword + 1) == "(" { keyword + 2 } else { keyword + 1 };
    while first < end {
        let after = (first..end).find(|&at| matches!(code.word(at), "," | ")")).unwrap_or(end);
        let words = names(first..after);
        let (parts, bound) = match words[..] {
            [ref parts @ .., "as", alias] => (parts, alias),
            [top, ..] => (&words[..], top),
            [] => break,
        };
        let path = [&package, parts].concat();
        items.push(Item { tokens: first..after, dots, path, bound });
        first = after + 1;
    }
    Some(Statement { tokens: start..end, items })
}
