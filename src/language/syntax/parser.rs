//! Running tree-sitter with a bound on its work.
//!
//! The bound counts steps and not time, so a file is read alike on every machine.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;

use tree_sitter::{Language, ParseOptions, ParseState, Parser, Tree};

use super::Grammar;

/// A larger file is mostly data, and gets no tree.
const MAX_BYTES: usize = 64 << 10;
/// The work that one file may take. This is enough for a thousand lines of code or more.
const MAX_WORK: usize = 8_000;
/// The work of the hundred steps that the parser takes between two reports.
const WORK_PER_REPORT: usize = 10;
/// Steps take far longer while the parser recovers from an error.
const WORK_PER_REPORT_IN_ERROR: usize = 200;
/// The text is handed over in pieces, each for one unit of work. That bounds a search for the end
/// of a comment or a string that starts again and again.
const PIECE_BYTES: usize = 128;

/// A scanner that tracks indentation overruns its buffer at about 380 levels, which aborts the
/// process. No line of a file that is parsed is indented further than this.
const MAX_INDENTATION: usize = 300;
const TAB_WIDTH: usize = 8;

struct Parsed {
    text: String,
    language: Language,
    tree: Option<Tree>,
}

thread_local! {
    /// Many parts of the judge ask about one file in a row, and a copy of a tree costs nothing.
    static LAST: RefCell<Option<Parsed>> = const { RefCell::new(None) };
}

/// The tree of `text`, unless it takes too much work to build.
pub fn parse(text: &str, grammar: &Grammar) -> Option<Tree> {
    if text.len() > MAX_BYTES || is_indented_too_far(text) {
        return None;
    }
    let language = (grammar.language)();
    LAST.with_borrow_mut(|last| {
        last.take_if(|last| last.text != text || last.language != language);
        let parsed = last.get_or_insert_with(|| Parsed {
            text: text.to_owned(),
            tree: parse_within_bound(text, &language),
            language,
        });
        parsed.tree.clone()
    })
}

fn parse_within_bound(text: &str, language: &Language) -> Option<Tree> {
    let mut parser = Parser::new();
    parser.set_language(language).expect("the grammar fits this tree-sitter");
    let work = Cell::new(0);
    let is_exhausted = || work.get() > MAX_WORK;
    let mut read = |offset: usize, _| {
        work.set(work.get() + 1);
        if is_exhausted() { &[] } else { piece(text, offset) }
    };
    let mut report = |state: &ParseState| {
        let done = if state.has_error() { WORK_PER_REPORT_IN_ERROR } else { WORK_PER_REPORT };
        work.set(work.get() + done);
        if is_exhausted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let options = ParseOptions::new().progress_callback(&mut report);
    let tree = parser.parse_with_options(&mut read, None, Some(options));
    // The parser may have taken the refusal to read on for the end of the file.
    if is_exhausted() { None } else { tree }
}

/// The piece of `text` that starts at `offset`. It ends with a whole character.
fn piece(text: &str, offset: usize) -> &[u8] {
    let mut end = text.len().min(offset + PIECE_BYTES);
    while !text.is_char_boundary(end) {
        end += 1;
    }
    text.as_bytes().get(offset..end).unwrap_or_default()
}

fn is_indented_too_far(text: &str) -> bool {
    let mut width = 0;
    for line in text.lines() {
        let rest = line.trim_start();
        let blanks = &line[..line.len() - rest.len()];
        width += blanks.chars().map(|c| if c == '\t' { TAB_WIDTH } else { 1 }).sum::<usize>();
        if width > MAX_INDENTATION {
            return true;
        }
        // After a lone backslash, the indentation goes on in the next line.
        if rest != "\\" {
            width = 0;
        }
    }
    false
}
