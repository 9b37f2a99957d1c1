//! One program that holds many edits, each of which can be switched on while it runs. Building a
//! program for each edit would take thousands of times as long.

use std::collections::{HashMap, HashSet};

use super::change::{Change, Edit};
use super::hosts::Host;
use super::structure::{Structure, words_in};
use super::tree::NodeId;
pub use super::writer::Counter;
use super::writer::{ConstantCopy, Owner, Switch, Writer};
use crate::language::Source;
use crate::language::idioms::Role;

/// The drivers have room for so many switches.
const MAX_SWITCHES: usize = 8192;
/// About how many bytes stand around each copy.
const BYTES_PER_COPY: usize = 20;

/// A switch, and the number of the copy that it is to choose.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setting {
    pub switch: usize,
    pub copy: usize,
}

pub struct Switched {
    pub source: Source,
    /// For each edit, the settings that switch it on. There are none if it has no place for a switch.
    pub settings: Vec<Vec<Setting>>,
    owners: Vec<Owner>,
}

/// How one edit is put into a program.
struct Placement {
    copies: Vec<(Host, Vec<Change>)>,
    /// The declaration of a constant, and its edited copy.
    constant: Option<(NodeId, String)>,
}

impl Structure<'_> {
    /// About how many bytes `edit` adds to a program with switches, if it can be in one.
    pub fn weight_of(&self, edit: &Edit) -> Option<usize> {
        let placement = self.place(edit, 0)?;
        let added = |change: &Change| match change {
            Change::Replace { code, .. } | Change::Insert { code, .. } => code.len(),
            Change::Guard { test, .. } => test.len(),
            Change::Copy { statement, .. } => self.size_of_host(Host::Statement(*statement)),
            Change::Remove(_) => 0,
        };
        let copies =
            placement.copies.iter().map(|(host, _)| BYTES_PER_COPY + self.size_of_host(*host));
        let constant = placement.constant.map_or(0, |(_, code)| code.len());
        Some(copies.sum::<usize>() + constant + edit.changes.iter().map(added).sum::<usize>())
    }

    /// `number` tells the names in a copy of a constant from those in other copies.
    fn place(&self, edit: &Edit, number: usize) -> Option<Placement> {
        let (changes, constant) = match self.as_edit_of_constant(edit, number) {
            Some((changes, constant)) => (changes, Some(constant)),
            None => (edit.changes.clone(), None),
        };
        let hosts: Vec<Host> =
            changes.iter().map(|change| self.host_of(change)).collect::<Option<_>>()?;
        let mut copies: Vec<(Host, Vec<Change>)> = Vec::new();
        for (change, &own) in changes.into_iter().zip(&hosts) {
            let widen = |inner: Host, &other: &Host| {
                if self.host_holds(other, inner) { other } else { inner }
            };
            let outermost = hosts.iter().fold(own, widen);
            match copies.iter_mut().find(|(host, _)| *host == outermost) {
                Some((_, changes)) => changes.push(change),
                None => copies.push((outermost, vec![change])),
            }
        }
        (!copies.is_empty()).then_some(Placement { copies, constant })
    }

    /// If all of `edit` lies in one constant's declaration, this gives the changes that make the file
    /// use a copy, and that declaration with the copy's code.
    fn as_edit_of_constant(
        &self,
        edit: &Edit,
        number: usize,
    ) -> Option<(Vec<Change>, (NodeId, String))> {
        let tree = &self.tree;
        let mut in_copy: Vec<(NodeId, String)> = Vec::new();
        for change in &edit.changes {
            let Change::Replace { node, code } = change else { return None };
            in_copy.push((*node, code.clone()));
        }
        let declaration = self.constant_around(in_copy.first()?.0)?;
        let inside = tree.within(declaration);
        if !in_copy.iter().all(|(node, _)| inside.contains(node)) {
            return None;
        }
        let declared = self.variables.all.iter().filter(|variable| inside.contains(&variable.node));
        let names: Vec<&str> = declared.map(|variable| variable.name).collect();
        let mut changes = Vec::new();
        for node in tree.all() {
            if matches!(tree.role(node), Role::Name | Role::Field)
                && names.contains(&tree.code(node))
            {
                let code = format!("{}_{number}_", tree.code(node));
                if !inside.contains(&node) {
                    changes.push(Change::Replace { node, code });
                } else if self.variables.is_bound_at(node) {
                    in_copy.push((node, code));
                }
            }
        }
        in_copy.sort();
        let replacements: Vec<(NodeId, &str)> =
            in_copy.iter().map(|(node, code)| (*node, code.as_str())).collect();
        Some((changes, (declaration, tree.with_replaced(declaration, &replacements))))
    }
}

impl Switched {
    /// The file with its step counters, and with a switch for each of `edits` that can have one.
    pub fn new(file: &Structure<'_>, edits: &[&Edit]) -> Self {
        let mut switches: Vec<Switch> = Vec::new();
        let mut switch_at: HashMap<Host, usize> = HashMap::new();
        let mut known: HashMap<(Host, Vec<Change>), Setting> = HashMap::new();
        let mut constants = Vec::new();
        let mut settings = vec![Vec::new(); edits.len()];
        for (number, edit) in edits.iter().enumerate() {
            let Some(placement) = file.place(edit, number) else { continue };
            if switches.len() + placement.copies.len() > MAX_SWITCHES {
                continue;
            }
            if let Some((declaration, code)) = placement.constant {
                constants.push(ConstantCopy { declaration, code, edit: number });
            }
            for (host, changes) in placement.copies {
                let switch = *switch_at.entry(host).or_insert_with(|| {
                    switches.push(Switch { host, copies: Vec::new() });
                    switches.len() - 1
                });
                let setting = known.entry((host, changes)).or_insert_with_key(|(_, changes)| {
                    switches[switch].copies.push(changes.clone());
                    Setting { switch, copy: switches[switch].copies.len() }
                });
                settings[number].push(*setting);
            }
        }
        let (text, owners) = Writer::write(file, &switches, &constants);
        let source = Source { text, name: file.source.build_name(), ..file.source.clone() };
        Self { source, settings, owners }
    }

    /// The edits to leave out, after a compiler has rejected the program with `words`.
    pub fn blame(&self, file: &Structure<'_>, edits: &[&Edit], words: &str) -> HashSet<usize> {
        // The JVM limits the size of a method.
        if words.contains("code too large") {
            return (edits.len() / 2..edits.len()).collect();
        }
        let errors = errors_in(words, &self.source.name);
        let owners: Vec<Owner> =
            errors.iter().filter_map(|(line, _)| self.owners.get(line - 1).copied()).collect();
        let mut blamed = HashSet::new();
        let mut copies = HashSet::new();
        for owner in &owners {
            match *owner {
                Owner::Copy { switch, copy } => copies.extend([(switch, copy + 1)]),
                Owner::Constant { edit } => blamed.extend([edit]),
                Owner::File | Owner::Switch(_) => {}
            }
        }
        blamed.extend(self.edits_with(|setting| copies.contains(&(setting.switch, setting.copy))));
        // Any other error may only follow from these.
        if !blamed.is_empty() {
            return blamed;
        }
        blamed.extend(self.suspects(file, edits, &errors));
        if blamed.is_empty() {
            blamed
                .extend(self.edits_with(|setting| owners.contains(&Owner::Switch(setting.switch))));
        }
        if blamed.is_empty() {
            blamed.extend((0..edits.len()).filter(|&at| reach(file, edits[at]).is_some()));
        }
        blamed
    }

    fn edits_with(&self, is_wanted: impl Fn(&Setting) -> bool) -> Vec<usize> {
        (0..self.settings.len())
            .filter(|&edit| self.settings[edit].iter().any(&is_wanted))
            .collect()
    }

    /// The edits that may have caused errors in the file's own lines. They are those that reach
    /// beyond their hosts, and share a word with a message, or else a variable with a faulty line.
    fn suspects(
        &self,
        file: &Structure<'_>,
        edits: &[&Edit],
        errors: &[(usize, &str)],
    ) -> Vec<usize> {
        let lines: Vec<&str> = self.source.text.lines().collect();
        let is_variable = |word: &&str| file.variables.has(word);
        let mut in_messages: HashSet<&str> =
            errors.iter().flat_map(|(_, message)| words_in(message)).filter(is_variable).collect();
        if errors.iter().any(|(_, message)| message.contains("missing return")) {
            in_messages.extend(["return", "break", "while"]);
        }
        let faulty_lines = errors.iter().filter_map(|(line, _)| lines.get(line - 1));
        let in_lines: HashSet<&str> =
            faulty_lines.flat_map(|line| words_in(line)).filter(is_variable).collect();
        for words in [in_messages, in_lines] {
            let shares_word = |&at: &usize| {
                reach(file, edits[at])
                    .is_some_and(|code| words_in(&code).any(|word| words.contains(word)))
            };
            let suspects: Vec<usize> = (0..edits.len()).filter(shares_word).collect();
            if !suspects.is_empty() {
                return suspects;
            }
        }
        Vec::new()
    }
}

/// The code through which an edit may cause an error elsewhere, if it has any. That is a change to
/// what is assigned or jumped to, or to the type that is inferred for a variable.
fn reach(file: &Structure<'_>, edit: &Edit) -> Option<String> {
    let tree = &file.tree;
    let assigned = |code: &str| code.split_once('=').map_or(code, |(target, _)| target).to_owned();
    let reaching = edit.changes.iter().filter_map(|change| match change {
        Change::Insert { code, .. } if code.starts_with("if") => Some(code.clone()),
        Change::Insert { code, .. } => Some(assigned(code)),
        Change::Remove(statement)
        | Change::Copy { statement, .. }
        | Change::Guard { statement, .. } => Some(tree.code(file.node_of(*statement)).to_owned()),
        Change::Replace { node, code } => {
            let statement = file.blocks.statement_around(*node)?;
            if file.role_of(statement) == Role::Declaration && tree.role(*node) != Role::Token {
                return Some(assigned(tree.code(file.node_of(statement))));
            }
            let is_jump = matches!(tree.parent_role(*node), Role::Jump | Role::Loop | Role::If);
            (is_jump || tree.is_target(*node)).then(|| format!("{} {code}", tree.code(*node)))
        }
    });
    reaching.reduce(|all, code| format!("{all} {code}"))
}

/// The line and the message of each error in the file called `name`.
fn errors_in<'w>(words: &'w str, name: &str) -> Vec<(usize, &'w str)> {
    let mut errors = Vec::new();
    for line in words.lines() {
        let Some((_, after_name)) = line.split_once(&format!("{name}:")) else { continue };
        let message = after_name.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_remark = message.contains(" note: ") && !message.contains("requested here");
        if let Ok(number @ 1..) = after_name[..after_name.len() - message.len()].parse()
            && !is_remark
        {
            errors.push((number, message));
        }
    }
    errors
}
