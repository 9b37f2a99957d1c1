//! What is known of a language without running anything or reading a file.

use super::debuggers::DebuggerFacts;
use super::environment::Environment;
use super::idioms::Idioms;
use super::openings::Openings;
use super::syntax::Grammar;
use super::toolchain::Tool;
use crate::diagnostic::text::printable;

/// What every language must say about itself.
pub struct Facts {
    /// What flags and reports call it.
    pub name: &'static str,
    /// What sentences call it.
    pub title: &'static str,
    /// The first is the usual one.
    pub extensions: &'static [&'static str],
    /// What a problem's time limit is multiplied by.
    pub time_factor: u32,
    /// What [`super::Language::baseline_mb`] is with the usual toolchain.
    pub(super) baseline_mb: u64,
    /// Whether its runtime frees memory by itself. Solutions in two such languages look alike.
    pub collects_garbage: bool,
    /// Whether it has a type for chars beside the one for strings.
    pub(super) knows_chars: bool,
    /// What to do about recursion that is too deep for the runtime's own stack.
    pub deep_recursion: &'static str,
    /// How to get the toolchain.
    pub install: &'static str,
    /// A solution to `echo(text: string) -> string`.
    pub echo: &'static str,
    /// The programs that it needs. The first is the compiler or the interpreter.
    pub(super) tools: &'static [Tool],
    pub(super) grammar: &'static Grammar,
    pub idioms: &'static Idioms,
    pub(super) openings: Openings,
    pub conventions: Conventions,
    /// The debuggers that can run its solutions, the best first.
    pub debuggers: &'static [DebuggerFacts],
    /// There is none if its driver cannot be started as a [spare](super::spares).
    pub spare_driver: Option<SpareDriver>,
}

impl Facts {
    /// `text` as line comments, which nothing in it can end. It ends with a newline. A blank line
    /// must follow, since some compilers join the next line to one that ends with a backslash.
    pub fn comment(&self, text: &str) -> String {
        let mark = self.grammar.line_comment();
        let mut comment = String::new();
        for line in text.trim_end().lines() {
            // Even in a comment, some compilers refuse a byte order mark, and some read `\u000a` as
            // a line end.
            let harmless = printable(line).replace('\u{feff}', "").replace("\\u", "\\ u");
            comment += format!("{mark} {harmless}").trim_end();
            comment.push('\n');
        }
        comment
    }
}

/// Where a spare worker finds its driver. In each case, the last of a program's builds must be the
/// one that holds the solution.
#[derive(Clone, Copy)]
pub enum SpareDriver {
    /// The driver has a build of its own.
    BuiltApart,
    /// It has a build of its own, and is started alike for every problem and limit. So it can have a
    /// [head start](super::head_start).
    AlikeForAll,
    /// It lies in this folder of the solution's build. A spare reads these files before it is given
    /// the solution.
    InFolder(&'static str),
}

/// What the people who write a language, and their tools, usually put in their files and folders.
pub struct Conventions {
    /// The names of the folders in which its tools keep dependencies and build products. A search
    /// for solutions passes over them.
    pub generated_folders: &'static [&'static str],
    /// The folder in which its tools install libraries for one project, if people also keep their
    /// own files there.
    pub(super) environment: Option<&'static Environment>,
    /// The words that a teacher's starter has in the place of a function's body.
    pub(super) placeholders: &'static [&'static str],
    /// The first words of the code below a starter that tries it out, if there is a usual way.
    pub(super) script_opening: Option<[&'static str; 2]>,
    /// What keeps a script from running when its file is loaded, in a language that has such code.
    pub main_guard: Option<&'static str>,
    /// Whether a file in this language may be a part of a web page, and no solution of its own.
    pub runs_in_pages: bool,
}

impl Conventions {
    /// What most languages have in common.
    pub(super) const USUAL: Self = Self {
        generated_folders: &[],
        environment: None,
        placeholders: &["..."],
        script_opening: None,
        main_guard: None,
        runs_in_pages: false,
    };
}
