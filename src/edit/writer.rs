//! Writing out a program with its step counters and its switches.
//!
//! Each block is written anew, with braces and with one statement to a line. All other code is
//! copied as it stands.

use std::collections::HashMap;

use super::blocks::{BlockId, Gap, StatementId};
use super::change::Change;
use super::hosts::Host;
use super::structure::Structure;
use super::tree::{NodeId, Tree};
use crate::language::idioms::{Choice, Role};

/// The counters of one statement. The driver has an array of them all.
#[derive(Debug, Clone, Copy)]
pub enum Counter {
    /// It counts each time that the statement starts.
    Start(StatementId),
    /// It counts the rounds of the statement, if that is a loop.
    Round(StatementId),
}

impl Counter {
    pub const PER_STATEMENT: usize = 2;

    pub fn number(self) -> usize {
        match self {
            Self::Start(statement) => Self::PER_STATEMENT * statement,
            Self::Round(statement) => Self::PER_STATEMENT * statement + 1,
        }
    }
}

/// One host, and the changes of each of its edited copies. The first copy has the setting 1.
pub struct Switch {
    pub host: Host,
    pub copies: Vec<Vec<Change>>,
}

/// An edited copy of a constant's declaration.
pub struct ConstantCopy {
    pub declaration: NodeId,
    pub code: String,
    pub edit: usize,
}

/// What one line of the program is there for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    File,
    Switch(usize),
    Copy { switch: usize, copy: usize },
    Constant { edit: usize },
    Pinning,
}

pub struct Writer<'a> {
    file: &'a Structure<'a>,
    switches: &'a [Switch],
    switch_at: HashMap<Host, usize>,
    constants: &'a [ConstantCopy],
    pins: &'a [NodeId],
    text: String,
    owners: Vec<Owner>,
    owner: Owner,
    /// The changes of the copy that is being written. A copy has no switches of its own.
    changes: Option<&'a [Change]>,
    /// The indentation of the statement in hand, as it is written and as the file has it.
    indentation: String,
    own_indentation: &'a str,
}

impl<'a> Writer<'a> {
    /// The program's text, and the owner of each of its lines.
    pub fn write(
        file: &'a Structure<'a>,
        switches: &'a [Switch],
        constants: &'a [ConstantCopy],
        pins: &'a [NodeId],
    ) -> (String, Vec<Owner>) {
        let mut writer = Self {
            file,
            switches,
            switch_at: switches.iter().enumerate().map(|(at, switch)| (switch.host, at)).collect(),
            constants,
            pins,
            text: String::new(),
            owners: vec![Owner::File],
            owner: Owner::File,
            changes: None,
            indentation: String::new(),
            own_indentation: "",
        };
        let whole = file.tree.bytes(Tree::ROOT);
        writer.push_source(&file.tree.text[..whole.start]);
        writer.node(Tree::ROOT);
        writer.push_source(&file.tree.text[whole.end..]);
        (writer.text, writer.owners)
    }

    fn push(&mut self, text: &str) {
        for (at, line) in text.split('\n').enumerate() {
            if at > 0 {
                self.text.push('\n');
                self.text += &self.indentation;
                self.owners.push(self.owner);
            }
            self.text += line;
        }
    }

    /// Adds some of the file's own text, whose lines keep their places below the statement's first.
    fn push_source(&mut self, text: &str) {
        if text.contains('\n') {
            self.push(&text.replace(&format!("\n{}", self.own_indentation), "\n"));
        } else {
            self.text += text;
        }
    }

    fn changes(&self) -> &'a [Change] {
        self.changes.unwrap_or_default()
    }

    /// The switch that is to be written at `host`. A copy has none.
    fn switch_of(&self, host: Host) -> Option<usize> {
        if self.changes.is_some() {
            return None;
        }
        self.switch_at.get(&host).copied()
    }

    /// Writes what `own` writes, behind the switch of `host` if it has one.
    fn hosting(&mut self, host: Host, own: &dyn Fn(&mut Self)) {
        let Some(number) = self.switch_of(host) else {
            return own(self);
        };
        let syntax = &self.file.tree.idioms.switches;
        let (choice, is_expression) = match host {
            Host::Expression(node) if self.file.tree.is_tested(node) => (syntax.condition, true),
            Host::Expression(_) => (syntax.value.unwrap_or(syntax.condition), true),
            _ if self.file.result_of_copies(host).is_some() => {
                (syntax.function.unwrap_or(syntax.statement), false)
            }
            Host::Statement(_) | Host::Gap(_) | Host::Rest(_) => (syntax.statement, false),
        };
        let outer = self.owner;
        self.choose(number, choice, is_expression, own);
        self.owner = outer;
        self.changes = None;
    }

    fn choose(
        &mut self,
        switch: usize,
        choice: Choice,
        is_expression: bool,
        own: &dyn Fn(&mut Self),
    ) {
        let copies = &self.switches[switch].copies;
        self.owner = Owner::Switch(switch);
        self.owners.pop();
        self.owners.push(self.owner);
        if !is_expression {
            self.owner = Owner::File;
        }
        self.piece(choice.first, switch, 0, own);
        for (copy, changes) in copies.iter().enumerate() {
            self.owner = Owner::Copy { switch, copy };
            self.changes = Some(changes);
            let is_last = !is_expression && copy + 1 == copies.len();
            self.piece(if is_last { choice.last } else { choice.next }, switch, copy + 1, own);
        }
        // With the file's own expression at both ends, every copy is checked against its type.
        if is_expression {
            self.owner = Owner::Switch(switch);
            self.changes = Some(&[]);
            self.piece(choice.last, switch, 0, own);
        }
    }

    fn piece(&mut self, template: &str, switch: usize, number: usize, own: &dyn Fn(&mut Self)) {
        let idioms = self.file.tree.idioms;
        let setting = idioms.switches.setting.replace("{number}", &switch.to_string());
        let result = self.file.result_of_copies(self.switches[switch].host).unwrap_or_default();
        let filled = template
            .replace("{number}", &number.to_string())
            .replace("{setting}", &setting)
            .replace("{type}", result);
        let (before, after) = filled.split_once("{code}").unwrap_or((&filled, ""));
        self.push(before);
        self.indentation.push(' ');
        let length = self.text.len();
        own(self);
        if let Some(filler) = idioms.filler
            && self.text.len() == length
        {
            self.push(filler);
        }
        self.indentation.pop();
        self.push(after);
    }

    fn node(&mut self, node: NodeId) {
        if let Some(block) = self.file.blocks.block_at(node) {
            return self.block(block);
        }
        let round = self.round_tested_by(node);
        if let Some(counter) = round {
            self.push(&format!("{} {} (", self.step(counter), self.file.tree.idioms.and));
        }
        self.hosting(Host::Expression(node), &|writer| writer.code(node));
        if round.is_some() {
            self.push(")");
        }
    }

    /// The counter of the loop whose condition the node is. Counting there too charges the time
    /// for the condition to the loop. A constant condition stays one, as a compiler may rely on it.
    fn round_tested_by(&self, node: NodeId) -> Option<Counter> {
        let tree = &self.file.tree;
        if !matches!(tree.role(node), Role::Binary | Role::Unary | Role::Call) {
            return None;
        }
        tree.tester_of(node).filter(|&tester| tree.role(tester) == Role::Loop)?;
        self.file.blocks.statement_around(node).map(Counter::Round)
    }

    fn code(&mut self, node: NodeId) {
        let tree = &self.file.tree;
        for change in self.changes() {
            if let Change::Replace { node: replaced, code } = change
                && *replaced == node
            {
                return self.push_source(code);
            }
        }
        if self.is_pinned(node) {
            return self.push(&self.file.use_of_pin(node));
        }
        let mut done = tree.bytes(node).start;
        for &child in tree.children(node) {
            self.push_source(&tree.text[done..tree.bytes(child).start]);
            self.node(child);
            done = tree.bytes(child).end;
        }
        self.push_source(&tree.text[done..tree.bytes(node).end]);
        if tree.role(node) == Role::Declaration {
            self.constant_copies(node);
        }
    }

    /// In an edited copy, a number must be free to take another type, unless it starts a variable.
    fn is_pinned(&self, node: NodeId) -> bool {
        let is_declaration = |statement| self.file.role_of(statement) == Role::Declaration;
        let statement = || self.file.blocks.statement_around(node);
        self.pins.binary_search(&node).is_ok()
            && (self.changes.is_none() || statement().is_some_and(is_declaration))
    }

    fn constant_copies(&mut self, declaration: NodeId) {
        let outer = self.owner;
        for copy in self.constants.iter().filter(|copy| copy.declaration == declaration) {
            self.owner = Owner::Constant { edit: copy.edit };
            self.push(&format!("\n{}", copy.code));
            self.owner = outer;
            self.push("\n");
        }
    }

    fn step(&self, counter: Counter) -> String {
        self.file.tree.idioms.switches.step.replace("{number}", &counter.number().to_string())
    }

    fn count(&mut self, counter: Counter) {
        self.push(&format!("\n{}{}", self.step(counter), self.file.tree.idioms.ending));
    }

    fn block(&mut self, id: BlockId) {
        let tree = &self.file.tree;
        let block = &self.file.blocks.blocks[id];
        let owner = tree.parent(block.node);
        let outer = self.indentation.clone();
        if block.parent.is_none() {
            self.indentation = tree.indentation(owner).to_owned();
        }
        self.indentation.push(' ');
        if !tree.idioms.is_indented {
            self.push("{");
        }
        if block.parent.is_none()
            && let Some(pinning) = self.file.pinning_of(block.node, self.pins)
        {
            let outer = std::mem::replace(&mut self.owner, Owner::Pinning);
            self.push(&format!("\n{pinning}"));
            self.owner = outer;
        }
        if let Some(statement) = block.parent
            && matches!(tree.role(owner), Role::Loop | Role::ForEach)
        {
            self.count(Counter::Round(statement));
        }
        self.rest(Gap { block: id, position: 0 });
        self.indentation = outer;
        if !tree.idioms.is_indented {
            self.push("\n}");
        }
    }

    /// Writes the statements of a block from `gap` on.
    fn rest(&mut self, gap: Gap) {
        if self.switch_of(Host::Rest(gap)).is_some() {
            self.push("\n");
        }
        self.hosting(Host::Rest(gap), &|writer| {
            let has_insertion = writer.insertions(gap).next().is_some();
            if has_insertion || writer.switch_of(Host::Gap(gap)).is_some() {
                writer.push("\n");
                writer.hosting(Host::Gap(gap), &|writer| writer.gap(gap));
            }
            if let Some(statement) = writer.file.blocks.after(gap) {
                if !matches!(writer.file.role_of(statement), Role::Definition | Role::Function) {
                    writer.count(Counter::Start(statement));
                }
                writer.push("\n");
                writer.hosting(Host::Statement(statement), &|writer| writer.statement(statement));
                writer.rest(Gap { position: gap.position + 1, ..gap });
            }
        });
    }

    fn insertions(&self, at: Gap) -> impl Iterator<Item = &'a Change> + use<'a> {
        self.changes().iter().filter(move |change| {
            matches!(change, Change::Insert { gap, .. } | Change::Copy { gap, .. } if *gap == at)
        })
    }

    fn gap(&mut self, gap: Gap) {
        for change in self.insertions(gap) {
            match change {
                Change::Insert { code, .. } => self.push(code),
                Change::Copy { statement, .. } => self.statement_as_written(*statement),
                Change::Replace { .. } | Change::Remove(_) | Change::Guard { .. } => {}
            }
        }
    }

    fn statement(&mut self, id: StatementId) {
        let is_indented = self.file.tree.idioms.is_indented;
        for change in self.changes() {
            match change {
                Change::Remove(statement) if *statement == id => return,
                Change::Guard { statement, test } if *statement == id => {
                    self.push(&self.file.if_heading(test));
                    self.indentation.push(' ');
                    self.push(if is_indented { "\n" } else { " { " });
                    self.statement_as_written(id);
                    self.indentation.pop();
                    return self.push(if is_indented { "" } else { " }" });
                }
                _ => {}
            }
        }
        self.statement_as_written(id);
    }

    fn statement_as_written(&mut self, id: StatementId) {
        let statement = &self.file.blocks.statements[id];
        let own = self.file.tree.indentation(statement.node);
        let outer = std::mem::replace(&mut self.own_indentation, own);
        if self.file.blocks.blocks[statement.block].is_bare {
            self.code(statement.node);
        } else {
            self.node(statement.node);
        }
        self.own_indentation = outer;
        // A semicolon may have been left to a line end, which the next line could undo.
        if self.file.tree.idioms.is_ending_optional {
            self.push(self.file.tree.idioms.ending);
        }
    }
}
