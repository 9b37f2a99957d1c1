//! What a file imports, by `import` or by `require`, and which files beside it that stands for.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::{Node, libraries, nodes};
use crate::language::helpers::without_dots;
use crate::language::syntax::Code;

/// What an import may leave out of a file's name, in the order in which it is tried.
const JAVASCRIPT_ENDINGS: [&str; 4] = [".js", ".cjs", ".mjs", ".json"];
const TYPESCRIPT_ENDINGS: [&str; 3] = [".ts", ".cts", ".mts"];
/// Such a file holds only types, so there is nothing in it to run.
pub const DECLARATIONS_ENDING: &str = ".d.ts";

/// A place where a file names a module.
pub struct Import<'a> {
    /// The module's name or path, without its quotes.
    pub specifier: &'a str,
    /// The token that holds the specifier.
    pub at: usize,
}

/// A top-level statement that imports a module.
pub struct Statement {
    pub tokens: Range<usize>,
    /// The tokens that name what it imports, such as `a, { b as c }`.
    pub bindings: Range<usize>,
}

/// Every import whose module is written out. Imports of types alone are left out, since they are
/// gone by the time the file runs.
pub fn of<'a>(code: &Code<'a>) -> Vec<Import<'a>> {
    let mut imports = Vec::new();
    for (at, token) in code.tokens.iter().enumerate() {
        let Some(specifier) = unquoted(token.text) else { continue };
        let import = Import { specifier, at };
        let is_import = match code.word(at.wrapping_sub(1)) {
            "(" => import.is_require(code),
            "from" => !import.is_of_types(code),
            "import" => true,
            _ => false,
        };
        if is_import {
            imports.push(import);
        }
    }
    imports
}

fn unquoted(token: &str) -> Option<&str> {
    let quotes = ['"', '\'', '`'];
    token.strip_prefix(quotes)?.strip_suffix(quotes)
}

impl Import<'_> {
    pub fn is_relative(&self) -> bool {
        matches!(self.specifier.split('/').next(), Some("." | ".."))
    }

    pub fn is_require(&self, code: &Code<'_>) -> bool {
        let words = [self.at.wrapping_sub(2), self.at.wrapping_sub(1), self.at + 1];
        words.map(|at| code.word(at)) == ["require", "(", ")"]
    }

    /// The `import` or `export` that opens the statement.
    fn keyword(&self, code: &Code<'_>) -> Option<usize> {
        (0..self.at).rfind(|&at| matches!(code.word(at), "import" | "export"))
    }

    fn is_of_types(&self, code: &Code<'_>) -> bool {
        self.keyword(code).is_some_and(|at| {
            code.word(at + 1) == "type" && !matches!(code.word(at + 2), "from" | ",")
        })
    }

    /// The statement, if the import is one of its own at the top level.
    pub fn statement(&self, code: &Code<'_>) -> Option<Statement> {
        if code.enclosing(self.at).is_some() {
            return None;
        }
        let mut statement = if self.is_require(code) {
            self.require_statement(code)?
        } else {
            self.import_statement(code)?
        };
        if code.word(statement.tokens.end) == ";" {
            statement.tokens.end += 1;
        }
        statement.tokens.end = statement.tokens.end.min(code.tokens.len());
        Some(statement)
    }

    fn import_statement(&self, code: &Code<'_>) -> Option<Statement> {
        let start = self.keyword(code).filter(|&at| code.word(at) == "import")?;
        let mut end = self.at + 1;
        if matches!(code.word(end), "with" | "assert") && code.word(end + 1) == "{" {
            end = code.partner(end + 1) + 1;
        }
        let bindings_end = (self.at - 1).max(start + 1);
        Some(Statement { tokens: start..end, bindings: start + 1..bindings_end })
    }

    fn require_statement(&self, code: &Code<'_>) -> Option<Statement> {
        let call = self.at - 2;
        if code.word(call.wrapping_sub(1)) != "=" {
            let stands_alone = call == 0 || code.line(call - 1) < code.line(call);
            let tokens = call..end_of_declaration(code, self.at + 2);
            return stands_alone.then_some(Statement { tokens, bindings: call..call });
        }
        let is_keyword = |&at: &usize| matches!(code.word(at), "const" | "let" | "var" | "import");
        let start = (0..call).rfind(is_keyword)?;
        let end = end_of_declaration(code, start + 1);
        (end > self.at).then_some(Statement { tokens: start..end, bindings: start + 1..call - 1 })
    }

    /// The file that this import stands for, as a path from the solution's folder. The importing
    /// file lies in the subfolder `within`.
    pub fn resolve(
        &self,
        language: &Node,
        within: &Path,
        exists: impl Fn(&Path) -> bool,
    ) -> Option<PathBuf> {
        if !self.is_relative() {
            return None;
        }
        let names = candidates(language, self.specifier).into_iter();
        names.map(|name| without_dots(&within.join(name))).find(|path| exists(path))
    }
}

/// Where the statement that goes on at `at` ends. That is at a semicolon, or at a line end that has
/// no comma, dot or equals sign next to it.
fn end_of_declaration(code: &Code<'_>, mut at: usize) -> usize {
    let joins_lines = |at: usize| matches!(code.word(at), "," | "." | "=");
    while at < code.tokens.len() && code.word(at) != ";" {
        let gap = &code.text[code.tokens[at - 1].end()..code.tokens[at].start];
        if gap.contains('\n') && !joins_lines(at - 1) && !joins_lines(at) {
            break;
        }
        if matches!(code.word(at), "(" | "[" | "{") {
            at = code.partner(at);
        }
        at += 1;
    }
    at
}

/// The names of the files that `specifier` may stand for, the best first.
fn candidates(language: &Node, specifier: &str) -> Vec<String> {
    let mut names = Vec::new();
    let mut endings = Vec::new();
    if let Node::TypeScript = language {
        // TypeScript imports a file by the name that its translation will have.
        for (written, meant) in JAVASCRIPT_ENDINGS.iter().zip(TYPESCRIPT_ENDINGS) {
            names.extend(specifier.strip_suffix(written).map(|stem| format!("{stem}{meant}")));
        }
        endings.extend(TYPESCRIPT_ENDINGS);
    }
    endings.extend(JAVASCRIPT_ENDINGS);
    if let Node::TypeScript = language {
        endings.push(DECLARATIONS_ENDING);
    }
    if endings.iter().any(|ending| specifier.ends_with(ending)) {
        names.push(specifier.to_owned());
    }
    if !specifier.ends_with(['/', '.']) {
        names.extend(endings.iter().map(|ending| format!("{specifier}{ending}")));
    }
    names.extend(endings.iter().map(|ending| format!("{specifier}/index{ending}")));
    names
}

/// Whether the file at `path` has to be translated before it can run.
pub fn is_typescript(path: &str) -> bool {
    let has_ending = TYPESCRIPT_ENDINGS.iter().any(|ending| path.ends_with(ending));
    has_ending && !path.ends_with(DECLARATIONS_ENDING)
}

/// The files below `folder` that `code` imports.
pub fn files(language: &Node, code: &Code<'_>, within: &Path, folder: &Path) -> Vec<PathBuf> {
    let exists = |path: &Path| folder.join(path).is_file();
    of(code).iter().filter_map(|import| import.resolve(language, within, exists)).collect()
}

/// The bytes of the imports outside the `marked` part of a plugin's file that this part uses.
pub fn needed(
    language: &Node,
    code: &Code<'_>,
    marked: &Range<usize>,
    folder: Option<&Path>,
) -> Vec<Range<usize>> {
    let exists = |path: &Path| folder.is_some_and(|folder| folder.join(path).is_file());
    let mut kept = Vec::new();
    for import in of(code) {
        let Some(Statement { tokens, bindings }) = import.statement(code) else { continue };
        let bytes = code.bytes(tokens.clone());
        if marked.contains(&bytes.start) {
            continue;
        }
        let names = code.tokens[bindings.clone()].iter().filter(|token| token.is_word());
        let used: Vec<&str> =
            names.map(|token| token.text).filter(|name| is_used(code, marked, name)).collect();
        let is_needed = match import.resolve(language, Path::new(""), exists) {
            // A file above the folder is withheld, and may only stand in for what LeetCode has.
            Some(path) if path.starts_with("..") => {
                !used.iter().all(|name| libraries::is_global(name) || nodes::is_class_name(name))
            }
            // An import that names nothing is there for its effects, if it comes first.
            Some(_) if bindings.is_empty() => bytes.start < marked.start,
            Some(_) => !used.is_empty(),
            None => !used.is_empty() && libraries::is_available(import.specifier),
        };
        if is_needed {
            kept.push(bytes);
        }
    }
    kept
}

fn is_used(code: &Code<'_>, marked: &Range<usize>, name: &str) -> bool {
    // These stand among the names of an import without being any.
    if matches!(name, "as" | "type" | "require") {
        return false;
    }
    let mut tokens = code.tokens.iter().filter(|token| marked.contains(&token.start));
    tokens.any(|token| {
        let is_template = token.text.starts_with('`');
        token.text == name || (is_template && token.text.contains(name))
    })
}
