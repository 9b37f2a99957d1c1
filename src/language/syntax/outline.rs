//! What is kept of a parsed file, and a memo of the files that were parsed last.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::brackets::Brackets;
use super::split::{self, Piece};
use super::tree::{self, FunctionNode, Leaf, LeafKind};
use super::{Grammar, nodes, parser};

/// The memo has room for a solution and all of its helper files, in a few versions each.
const MAX_MEMO_FILES: usize = 256;
const MAX_MEMO_BYTES: usize = 2 << 20;

pub struct Outline {
    /// The bytes of each token.
    pub tokens: Vec<Range<usize>>,
    /// For each token, whether it may name a function that the tree does not show.
    pub is_doubtful: Vec<bool>,
    pub brackets: Brackets,
    pub functions: Vec<FunctionNode>,
}

impl Outline {
    pub fn of(text: &str, grammar: &'static Grammar) -> Arc<Self> {
        if let Some(known) = recall(text, grammar) {
            return known;
        }
        let outline = Arc::new(Self::read(text, grammar));
        remember(Remembered { text: text.to_owned(), grammar, outline: Arc::clone(&outline) });
        outline
    }

    fn read(text: &str, grammar: &Grammar) -> Self {
        let live = nodes::without_dead_lines(text, grammar);
        let tree = parser::parse(&live, grammar);
        let findings = tree.map(|tree| tree::read(&tree, &live, grammar)).unwrap_or_default();
        let Tokens { bytes: tokens, is_unparsed: mut is_doubtful } =
            Tokens::of(&live, &findings.leaves, grammar);
        for bytes in findings.doubtful {
            let position = |byte: usize| tokens.partition_point(|token| token.start < byte);
            is_doubtful[position(bytes.start)..position(bytes.end)].fill(true);
        }
        let brackets = Brackets::pair(tokens.iter().map(|bytes| &live[bytes.clone()]));
        Self { tokens, is_doubtful, brackets, functions: findings.functions }
    }
}

/// Both lists have an item for each token.
#[derive(Default)]
struct Tokens {
    bytes: Vec<Range<usize>>,
    is_unparsed: Vec<bool>,
}

impl Tokens {
    /// Splits `text` along its `leaves`, and by the marks of the grammar where it has none.
    fn of(text: &str, leaves: &[Leaf], grammar: &Grammar) -> Self {
        let mut tokens = Self::default();
        let mut leaves = leaves.iter().peekable();
        let mut start = 0;
        while start < text.len() {
            while leaves.next_if(|leaf| leaf.bytes.end <= start).is_some() {}
            let parsed = leaves.peek().and_then(|leaf| piece_of_leaf(text, start, leaf));
            match parsed.unwrap_or_else(|| split::unparsed(text, start, grammar)) {
                Piece::Gap(length) => start += length,
                Piece::Token(length) => {
                    tokens.bytes.push(start..start + length);
                    tokens.is_unparsed.push(parsed.is_none());
                    start += length;
                }
            }
        }
        tokens
    }
}

/// What starts at the byte `start`, if `leaf` tells.
fn piece_of_leaf(text: &str, start: usize, leaf: &Leaf) -> Option<Piece> {
    // A comment or a literal that starts inside the token before it is a mistake of the parser's.
    let is_at_start = leaf.bytes.start == start && text.is_char_boundary(leaf.bytes.end);
    match leaf.kind {
        LeafKind::Comment if is_at_start => Some(Piece::Gap(leaf.bytes.len())),
        LeafKind::Literal if is_at_start => Some(Piece::Token(leaf.bytes.len())),
        LeafKind::Plain if leaf.bytes.contains(&start) => Some(split::plain(&text[start..])),
        LeafKind::Comment | LeafKind::Literal | LeafKind::Plain => None,
    }
}

struct Remembered {
    text: String,
    grammar: &'static Grammar,
    outline: Arc<Outline>,
}

/// The files that were parsed last, the newest first.
fn memo() -> MutexGuard<'static, VecDeque<Remembered>> {
    static MEMO: Mutex<VecDeque<Remembered>> = Mutex::new(VecDeque::new());
    MEMO.lock().unwrap_or_else(PoisonError::into_inner)
}

fn recall(text: &str, grammar: &'static Grammar) -> Option<Arc<Outline>> {
    let is_same = |file: &&Remembered| std::ptr::eq(file.grammar, grammar) && file.text == text;
    memo().iter().find(is_same).map(|file| Arc::clone(&file.outline))
}

fn remember(file: Remembered) {
    let mut files = memo();
    files.push_front(file);
    files.truncate(MAX_MEMO_FILES);
    while files.iter().map(|file| file.text.len()).sum::<usize>() > MAX_MEMO_BYTES {
        files.pop_back();
    }
}
