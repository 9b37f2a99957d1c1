//! The one way in which source files are read: as tokens, as the functions that they declare, and
//! as a tree of nodes.
//!
//! tree-sitter parses a file with the [`Grammar`] of its language. Only a compiler may call a file
//! wrong, so whatever tree-sitter cannot parse is still split into tokens (`split`) and searched
//! for functions (`recovery`).
//!
//! The build script shares this folder, so it imports nothing from the rest of the crate.

mod brackets;
mod conditions;
mod declarations;
mod grammar;
mod nodes;
mod outline;
mod parser;
mod rank;
mod recovery;
mod split;
#[cfg(test)]
pub mod testing;
mod tree;

use std::ops::Range;
use std::sync::Arc;

pub use grammar::{Body, Breakpoint, Grammar, Heading, Holder, Quote};
pub use nodes::{Node, nodes};
use outline::Outline;
pub use rank::{Home, Rank};

/// A word, a number, a whole literal, `->`, `=>`, `::`, or one other character.
#[derive(Debug, Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// The offset of its first byte.
    pub start: usize,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        let starts_as_word = self.text.starts_with(|c| is_word_char(c) && !c.is_ascii_digit());
        // A literal may start with a letter too, as the raw string `r"x"` does.
        starts_as_word && self.text.ends_with(is_word_char)
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn bytes(&self) -> Range<usize> {
        self.start..self.end()
    }
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// A function with a body. Positions count tokens.
#[derive(Debug, Clone)]
pub struct Declaration<'a> {
    pub name: &'a str,
    /// Where its name stands.
    pub at: usize,
    /// Each parameter, a receiver such as `self` not among them.
    pub params: Vec<Range<usize>>,
    pub has_receiver: bool,
    /// What stands between the parameters and the body, such as a return type.
    pub trailer: Range<usize>,
    /// From the opening brace up to the closing one. A body that is an expression starts with the
    /// arrow before it, and an indented one starts right after the parameters.
    pub body: Range<usize>,
}

/// Whether the token at `at` lies in the body of one of `functions`.
pub fn is_inside(functions: &[Declaration<'_>], at: usize) -> bool {
    functions.iter().any(|outer| outer.body.contains(&at))
}

/// A source file without its comments, and without the lines that `#if 0` switches off.
pub struct Code<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    grammar: &'static Grammar,
    outline: Arc<Outline>,
}

impl<'a> Code<'a> {
    /// Reads `text`. A text that was read a short while ago is not parsed again.
    pub fn new(text: &'a str, grammar: &'static Grammar) -> Self {
        let outline = Outline::of(text, grammar);
        let token = |bytes: &Range<usize>| Token { text: &text[bytes.clone()], start: bytes.start };
        let tokens = outline.tokens.iter().map(token).collect();
        Self { text, tokens, grammar, outline }
    }

    /// The functions of the file, nested ones too, in the order of their names.
    pub fn declarations(&self) -> Vec<Declaration<'a>> {
        declarations::find(self)
    }

    /// The token at `at`; empty outside the file.
    pub fn word(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    /// Where the bracket is that pairs with the one at `at`; the end of the file if none does.
    pub fn partner(&self, at: usize) -> usize {
        self.outline.brackets.partners.get(at).copied().unwrap_or(self.tokens.len())
    }

    /// The innermost `{` that is still open at `at`.
    pub fn enclosing(&self, at: usize) -> Option<usize> {
        *self.outline.brackets.enclosing.get(at)?
    }

    /// The source text of a stretch of tokens.
    pub fn slice(&self, tokens: Range<usize>) -> &'a str {
        match self.tokens.get(tokens) {
            Some([first, .., last]) => &self.text[first.start..last.end()],
            Some([only]) => only.text,
            _ => "",
        }
    }

    /// The bytes of a stretch of tokens, which must not be empty.
    pub fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].start..self.tokens[tokens.end - 1].end()
    }

    /// Whether `word` occurs in a stretch of tokens.
    pub fn mentions(&self, tokens: Range<usize>, word: &str) -> bool {
        self.tokens.get(tokens).is_some_and(|tokens| tokens.iter().any(|token| token.text == word))
    }

    /// Whether `words` occur anywhere in the file, one right after the other.
    pub fn has(&self, words: &[&str]) -> bool {
        self.tokens.windows(words.len()).any(|run| run.iter().map(|token| &token.text).eq(words))
    }

    /// Whether the file has a class called `name`.
    pub fn has_class(&self, name: &str) -> bool {
        self.grammar.class_keywords.iter().any(|keyword| self.has(&[keyword, name]))
    }

    /// The tokens before `at`, back to the start of its statement.
    pub fn header(&self, at: usize) -> Range<usize> {
        let before = (0..at).rfind(|&at| matches!(self.word(at), ";" | "{" | "}"));
        before.map_or(0, |end| end + 1)..at
    }

    /// Whether the token at `at` is the first of a line that no backslash joins to the one before.
    pub fn starts_line(&self, at: usize) -> bool {
        match (self.tokens.get(at.wrapping_sub(1)), self.tokens.get(at)) {
            (Some(before), Some(token)) => {
                before.text != "\\" && self.text[before.end()..token.start].contains('\n')
            }
            _ => true,
        }
    }

    /// The line that the token at `at` starts on, counted from 1.
    pub fn line(&self, at: usize) -> usize {
        self.text[..self.tokens[at].start].matches('\n').count() + 1
    }

    /// The file with stretches of its bytes replaced. They are in order, and do not overlap.
    pub fn edited(&self, edits: impl IntoIterator<Item = (Range<usize>, String)>) -> String {
        let mut text = String::new();
        let mut done = 0;
        for (bytes, new) in edits {
            text += &self.text[done..bytes.start];
            text += &new;
            done = bytes.end;
        }
        text + &self.text[done..]
    }
}
