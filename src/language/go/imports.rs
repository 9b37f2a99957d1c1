//! A Go file's package clause and imports, which LeetCode puts right for its users and so must we.

use std::ops::Range;

use crate::language::scan::Code;

/// The packages that a file may use without importing them. These are compiled in advance.
pub const PROVIDED: &[&str] = &[
    "bufio",
    "bytes",
    "cmp",
    "container/heap",
    "container/list",
    "container/ring",
    "encoding/binary",
    "encoding/json",
    "errors",
    "fmt",
    "io",
    "log",
    "maps",
    "math",
    "math/big",
    "math/bits",
    "math/rand",
    "os",
    "reflect",
    "regexp",
    "runtime",
    "runtime/debug",
    "slices",
    "sort",
    "strconv",
    "strings",
    "sync",
    "sync/atomic",
    "testing",
    "time",
    "unicode",
    "unicode/utf8",
];

struct Import<'a> {
    path: &'a str,
    /// The name that the file knows it by.
    name: &'a str,
    /// Its bytes in the file; none for one that we add.
    place: Range<usize>,
}

/// A file, and the imports that it is to be compiled with.
pub struct Imports<'a> {
    /// The file without what has been taken out. Everything else is in its line and column.
    text: String,
    list: Vec<Import<'a>>,
}

impl<'a> Imports<'a> {
    /// The file's own imports, and one for each provided package that it seems to use. A variable
    /// called `list` looks the same as the package; [`Imports::drop_unwanted`] settles that.
    pub fn of(code: &Code<'a>) -> Self {
        // Below our package clause, a build constraint would be an error.
        let text = code.text.replace("//go:build", "//go build");
        let mut imports = Self { text, list: Vec::new() };
        if let [first, name, ..] = code.tokens[..]
            && first.text == "package"
        {
            let last = if code.word(2) == ";" { code.tokens[2] } else { name };
            imports.blank(first.start..last.end());
        }
        for at in (0..code.tokens.len()).filter(|&at| code.word(at) == "import") {
            let end = match code.word(at + 1) {
                "(" => code.partner(at + 1),
                name => at + if is_quoted(name) { 2 } else { 3 },
            };
            let paths = (at + 1..end).filter(|&path| is_quoted(code.word(path)));
            imports.list.extend(paths.map(|path| own_import(code, path)));
        }
        for path in PROVIDED {
            let name = last_part(path);
            let selects = |at: usize| {
                code.word(at) == name
                    && code.word(at + 1) == "."
                    && code.word(at + 2).starts_with(char::is_uppercase)
            };
            if (0..code.tokens.len()).any(selects) && !imports.list.iter().any(|i| i.name == name) {
                imports.list.push(Import { path, name, place: 0..0 });
            }
        }
        imports
    }

    pub fn paths(&self) -> impl Iterator<Item = &'a str> {
        self.list.iter().map(|import| import.path)
    }

    /// Drops the imports that the compiler's `words` find unused, or in the way of the file's own
    /// names. False if there are none.
    pub fn drop_unwanted(&mut self, words: &str) -> bool {
        let is_unwanted = |import: &mut Import<'_>| {
            let (path, name) = (import.path, import.name);
            words.contains(&format!("\"{path}\" imported and not used")) && name == last_part(path)
                || words.contains(&format!("\"{path}\" imported as {name} and not used"))
                || words.contains(&format!(": {name} already declared through import"))
        };
        let unwanted: Vec<_> = self.list.extract_if(.., is_unwanted).collect();
        unwanted.iter().for_each(|import| self.blank(import.place.clone()));
        !unwanted.is_empty()
    }

    /// The file as the package `solution`, whose errors and panics give places in `file_name`.
    pub fn file(&self, file_name: &str) -> String {
        let added = self.list.iter().filter(|import| import.place.is_empty());
        let added: String = added.flat_map(|import| ["import \"", import.path, "\"\n"]).collect();
        format!("package solution\n{added}//line {file_name}:1:1\n{}", self.text)
    }

    /// The file as the package `main`, which also imports `extra`.
    pub fn program(&self, extra: Option<&'a str>) -> String {
        let added =
            self.list.iter().filter(|import| import.place.is_empty()).map(|import| import.path);
        let extra = extra.filter(|name| self.list.iter().all(|import| import.name != *name));
        let added: String =
            added.chain(extra).flat_map(|path| ["import \"", path, "\"\n"]).collect();
        format!("package main\n\n{added}\n{}", self.text.trim_start())
    }

    fn blank(&mut self, place: Range<usize>) {
        let blank = |byte| if byte == b'\n' { '\n' } else { ' ' };
        let spaces: String = self.text[place.clone()].bytes().map(blank).collect();
        self.text.replace_range(place, &spaces);
    }
}

/// The import whose path is the token `at`. Its place takes in a lone `import` and a `;`.
fn own_import<'a>(code: &Code<'a>, at: usize) -> Import<'a> {
    let path = code.word(at).trim_matches(['"', '`']);
    let before = code.word(at - 1);
    let is_renamed = !matches!(before, "import" | "(" | ";") && !is_quoted(before);
    let mut first = at - usize::from(is_renamed);
    first -= usize::from(code.word(first - 1) == "import");
    let last = at + usize::from(code.word(at + 1) == ";");
    Import {
        path,
        name: if is_renamed && before != "." { before } else { last_part(path) },
        place: code.tokens[first].start..code.tokens[last].end(),
    }
}

fn is_quoted(token: &str) -> bool {
    token.starts_with(['"', '`'])
}

fn last_part(path: &str) -> &str {
    path.trim_end_matches("/v2").rsplit('/').next().unwrap_or(path)
}
