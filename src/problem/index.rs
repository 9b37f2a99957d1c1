//! Every problem by its names alone, so that finding one need not load the others.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Problem, Workspace};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::MAX_FILE_BYTES;
use crate::value::{Function, Value};

/// What a problem can be known by.
pub struct Card {
    pub slug: String,
    pub aliases: Vec<String>,
    /// What its function or its class is called, in any language.
    pub entry_names: Vec<String>,
    pub is_page: bool,
    /// The workspace defines it, so it goes before a built-in one.
    pub is_own: bool,
    problem: OnceCell<Result<Arc<Problem>>>,
}

/// The few keys of problem.toml that a card needs.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Names {
    signature: Option<String>,
    aliases: Vec<Value>,
    names: BTreeMap<String, BTreeMap<String, String>>,
    page: Option<IgnoredAny>,
}

pub struct Index<'w> {
    workspace: &'w Workspace,
    pub cards: Vec<Card>,
    /// The problems whose names cannot be read.
    unreadable: Vec<String>,
}

impl<'w> Index<'w> {
    pub fn of(workspace: &'w Workspace) -> Self {
        let mut index = Self { workspace, cards: Vec::new(), unreadable: Vec::new() };
        for slug in workspace.slugs() {
            match Card::read(workspace, &slug) {
                Some(card) => index.cards.push(card),
                None => index.unreadable.push(slug),
            }
        }
        index
    }

    pub fn problem(&self, card: &Card) -> Result<Arc<Problem>> {
        card.problem.get_or_init(|| self.workspace.problem(&card.slug).map(Arc::new)).clone()
    }

    /// What is wrong with a problem that has no card. It may be the one that was looked for.
    pub fn fault(&self) -> Option<Diagnostic> {
        self.unreadable.iter().find_map(|slug| self.workspace.problem(slug).err())
    }
}

impl Card {
    fn read(workspace: &Workspace, slug: &str) -> Option<Self> {
        let text = workspace.manifest(slug)?.text(MAX_FILE_BYTES).ok()?;
        let Names { signature, aliases, names, page } = toml::from_str(&text).ok()?;
        let mut entry_names = Vec::new();
        if page.is_none() {
            let entry = Function::parse(&signature?).ok()?.name;
            entry_names.extend(names.values().filter_map(|others| others.get(&entry).cloned()));
            entry_names.push(entry);
        }
        Some(Self {
            slug: slug.to_owned(),
            aliases: aliases.iter().map(alias).collect(),
            entry_names,
            is_page: page.is_some(),
            is_own: workspace.defines(slug),
            problem: OnceCell::new(),
        })
    }
}

/// An alias may be written as a number.
pub(super) fn alias(written: &Value) -> String {
    written.as_text().map_or_else(|| written.to_string(), Into::into)
}
