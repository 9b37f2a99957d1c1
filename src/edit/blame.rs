//! Telling from a compiler's errors which edits must be left out of a program with switches.

use std::collections::HashSet;

use super::change::{Change, Edit, mention};
use super::patterns::words_in;
use super::structure::Structure;
use super::switched::{Setting, Switched};
use super::writer::Owner;
use crate::language::Source;
use crate::language::idioms::{Complaint, Idioms, Role};

/// A compiler that blames no more edits than this may be holding back errors of the same kind.
const MAX_BLAMED_ONE_BY_ONE: usize = 2;

/// One error of a compiler, in a program with switches.
#[derive(Clone, Copy)]
struct CompileError<'w> {
    /// It is counted from 1.
    line: usize,
    message: &'w str,
}

impl Switched {
    /// The edits to leave out, after a compiler has rejected the program with `words`.
    pub fn blame(&self, file: &Structure<'_>, edits: &[&Edit], words: &str) -> HashSet<usize> {
        let later_half = (edits.len() / 2..edits.len()).collect();
        if complains(file.tree.idioms, words, Complaint::TooLarge) {
            return later_half;
        }
        let errors = errors_in(words, &self.source);
        let mut blamed = HashSet::new();
        let mut faulty_copies = HashSet::new();
        let mut unfit_switches = HashSet::new();
        let mut faulty_switches = HashSet::new();
        for error in self.without_follow_on_errors(&errors) {
            match self.owner_of(&error) {
                Some(Owner::Copy { switch, .. })
                    if complains(file.tree.idioms, error.message, Complaint::NoChoice) =>
                {
                    unfit_switches.insert(switch);
                }
                Some(Owner::Copy { switch, copy }) => {
                    // The setting 0 chooses the file's own code.
                    faulty_copies.insert(Setting { switch, copy: copy + 1 });
                }
                Some(Owner::Constant { edit }) => {
                    blamed.insert(edit);
                }
                Some(Owner::Switch(switch)) => {
                    faulty_switches.insert(switch);
                }
                Some(Owner::File | Owner::Pinning) | None => {}
            }
        }
        blamed.extend(self.edits_with(|setting| {
            faulty_copies.contains(setting) || unfit_switches.contains(&setting.switch)
        }));
        // Any other error may only follow from these.
        if !blamed.is_empty() {
            return blamed;
        }
        blamed.extend(self.suspects(file, edits, &errors));
        if blamed.is_empty() {
            blamed.extend(self.edits_with(|setting| faulty_switches.contains(&setting.switch)));
        }
        if blamed.is_empty() {
            blamed.extend((0..edits.len()).filter(|&at| reach(file, edits[at]).is_some()));
        }
        if blamed.is_empty() { later_half } else { blamed }
    }

    /// Whether the compiler's `words` name a line that is only there to pin the types of numbers.
    pub fn blames_pins(&self, words: &str) -> bool {
        let errors = errors_in(words, &self.source);
        errors.iter().any(|error| self.owner_of(error) == Some(Owner::Pinning))
    }

    /// If only a few edits are `blamed`, these are the ones that are likely to be blamed next: they
    /// resemble those, or use a variable that the errors name.
    pub fn likely_next(
        &self,
        blamed: &HashSet<usize>,
        file: &Structure<'_>,
        edits: &[&Edit],
        words: &str,
    ) -> Vec<usize> {
        if blamed.len() > MAX_BLAMED_ONE_BY_ONE {
            return Vec::new();
        }
        let errors = errors_in(words, &self.source);
        let quoted =
            errors.iter().flat_map(|error| error.message.split(['`', '\'']).skip(1).step_by(2));
        let named: Vec<&str> = quoted.filter(|word| file.variables.has(word)).collect();
        let is_likely = |edit: &Edit| {
            mention(&edit.changes, &named) || blamed.iter().any(|&at| edit.resembles(edits[at]))
        };
        (0..edits.len()).filter(|&at| is_likely(edits[at])).collect()
    }

    /// An edit that spoils the type of a variable makes errors wherever that is used. So an error that
    /// the file's own code has too says nothing against a copy, unless no copy has any other.
    fn without_follow_on_errors<'w>(&self, errors: &[CompileError<'w>]) -> Vec<CompileError<'w>> {
        let own = errors.iter().filter(|error| self.owner_of(error) == Some(Owner::File));
        let own_messages: HashSet<&str> = own.map(|error| error.message).collect();
        let mut others = errors.to_vec();
        others.retain(|error| !own_messages.contains(error.message));
        let names_copy =
            others.iter().any(|error| matches!(self.owner_of(error), Some(Owner::Copy { .. })));
        if names_copy { others } else { errors.to_vec() }
    }

    /// What the line of the error is there for.
    fn owner_of(&self, error: &CompileError<'_>) -> Option<Owner> {
        self.owners.get(error.line - 1).copied()
    }

    fn edits_with(&self, is_wanted: impl Fn(&Setting) -> bool) -> Vec<usize> {
        (0..self.settings.len())
            .filter(|&edit| self.settings[edit].iter().any(&is_wanted))
            .collect()
    }

    /// The edits that may have caused errors in the file's own lines. First come those that reach
    /// beyond their hosts and share a word with a message. Then come those that share a variable with
    /// a faulty line, since any use of a variable can change the type that is inferred for it.
    fn suspects(
        &self,
        file: &Structure<'_>,
        edits: &[&Edit],
        errors: &[CompileError<'_>],
    ) -> Vec<usize> {
        let lines: Vec<&str> = self.source.text.lines().collect();
        let is_variable = |word: &&str| file.variables.has(word);
        let mut in_messages: Vec<&str> =
            errors.iter().flat_map(|error| words_in(error.message)).filter(is_variable).collect();
        if errors
            .iter()
            .any(|error| complains(file.tree.idioms, error.message, Complaint::NoResult))
        {
            in_messages.extend(["return", "break", "while"]);
        }
        let faulty_lines = errors.iter().filter_map(|error| lines.get(error.line - 1));
        let in_lines: Vec<&str> =
            faulty_lines.flat_map(|line| words_in(line)).filter(is_variable).collect();
        let reaches = |edit: &Edit, words: &[&str]| {
            reach(file, edit).is_some_and(|code| words_in(&code).any(|word| words.contains(&word)))
        };
        let is_beside = |edit: &Edit| {
            let mut statements = file.statements_of(edit).into_iter();
            statements.any(|statement| {
                let variables = file.variables_in(file.node_of(statement));
                !file.is_compound(statement) && variables.iter().any(|name| in_lines.contains(name))
            })
        };
        let criteria: [&dyn Fn(&Edit) -> bool; 3] = [
            &|edit| reaches(edit, &in_messages),
            &|edit| reaches(edit, &in_lines) || mention(&edit.changes, &in_lines),
            &is_beside,
        ];
        let meeting = |criterion: &dyn Fn(&Edit) -> bool| -> Vec<usize> {
            (0..edits.len()).filter(|&at| criterion(edits[at])).collect()
        };
        criteria.into_iter().map(meeting).find(|suspects| !suspects.is_empty()).unwrap_or_default()
    }
}

fn complains(idioms: &Idioms, message: &str, meaning: Complaint) -> bool {
    let mut complaints = idioms.switches.complaints.iter();
    complaints.any(|&(words, complaint)| complaint == meaning && message.contains(words))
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

/// The errors that a compiler's `words` report in `source`.
fn errors_in<'w>(words: &'w str, source: &Source) -> Vec<CompileError<'w>> {
    let (name, idioms) = (&source.name, source.language.facts().idioms);
    let mut errors = Vec::new();
    for line in words.lines() {
        let Some((_, after_name)) = line.split_once(&format!("{name}:")) else { continue };
        let message = after_name.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_remark =
            message.contains(" note: ") && !complains(idioms, message, Complaint::Cause);
        if let Ok(number @ 1..) = after_name[..after_name.len() - message.len()].parse()
            && !is_remark
        {
            let without_column =
                message.trim_start_matches(|c: char| c == ':' || c.is_ascii_digit());
            errors.push(CompileError { line: number, message: without_column });
        }
    }
    errors
}
