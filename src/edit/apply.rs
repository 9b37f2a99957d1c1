//! Writing one edit into a file, as its author would have written it.

use std::ops::Range;

use super::blocks::{Gap, StatementId};
use super::change::{Change, Edit};
use super::structure::Structure;
use super::tree::NodeId;
use crate::language::Source;

/// Some bytes of the file, and what takes their place.
type Splice = (Range<usize>, String);

impl Structure<'_> {
    /// The file with `edit` made.
    pub fn apply(&self, edit: &Edit) -> Source {
        let mut splices: Vec<Splice> =
            edit.changes.iter().map(|change| self.splice(change)).collect();
        splices.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        let mut text = String::new();
        let mut done = 0;
        for (bytes, new) in splices {
            text += &self.tree.text[done..bytes.start.max(done)];
            text += &new;
            done = bytes.end.max(done);
        }
        text += &self.tree.text[done..];
        Source { text, ..self.source.clone() }
    }

    fn splice(&self, change: &Change) -> Splice {
        match change {
            Change::Replace { node, code } => (self.tree.bytes(*node), code.clone()),
            Change::Remove(statement) => self.removal(*statement),
            Change::Insert { gap, code } => self.insertion(*gap, code),
            Change::Copy { gap, statement } => self.insertion(*gap, &self.unindented(*statement)),
            Change::Guard { statement, test } => self.guard(*statement, test),
        }
    }

    fn removal(&self, statement: StatementId) -> Splice {
        let node = self.node_of(statement);
        let bytes = self.tree.bytes(node);
        let block = self.block_of(statement);
        let has_own_lines = self.starts_line(node) && self.ends_line(node);
        if block.is_bare {
            return (bytes, "{}".to_owned());
        }
        if let Some(filler) = self.tree.idioms.filler
            && (block.statements.len() == 1 || !has_own_lines)
        {
            return (bytes, filler.to_owned());
        }
        if !has_own_lines {
            return (bytes, String::new());
        }
        let end = self.tree.text.len().min(self.tree.line_bytes(bytes.end).end + 1);
        (self.tree.line_bytes(bytes.start).start..end, String::new())
    }

    /// `code` has its lines indented from its first one.
    fn insertion(&self, gap: Gap, code: &str) -> Splice {
        let tree = &self.tree;
        let block = &self.blocks.blocks[gap.block];
        let before = self.blocks.before(gap).map(|statement| self.node_of(statement));
        let Some(neighbour) = before.or(self.blocks.after(gap).map(|after| self.node_of(after)))
        else {
            return (tree.bytes(block.node), format!("{{ {code} }}"));
        };
        let bytes = tree.bytes(neighbour);
        if block.is_bare || tree.idioms.is_indented && !self.starts_line(block.node) {
            return self.spread_out(gap, code);
        }
        let indentation = tree.indentation(neighbour);
        let lines = indented(code, indentation);
        let separator = if tree.idioms.ending.is_empty() { "; " } else { " " };
        if before.is_some() && self.ends_line(neighbour) {
            // The new line starts after the line end, since that may be removed with its own line.
            match tree.line_bytes(bytes.end).end {
                end if end == tree.text.len() => (end..end, format!("\n{indentation}{lines}")),
                end => (end + 1..end + 1, format!("{indentation}{lines}\n")),
            }
        } else if before.is_some() {
            (bytes.end..bytes.end, format!("{separator}{lines}"))
        } else if self.starts_line(neighbour) {
            let start = tree.line_bytes(bytes.start).start;
            (start..start, format!("{indentation}{lines}\n"))
        } else {
            (bytes.start..bytes.start, format!("{lines}{separator}"))
        }
    }

    /// Inserts into a block that has no braces or no lines of its own, and gives it those.
    fn spread_out(&self, gap: Gap, code: &str) -> Splice {
        let tree = &self.tree;
        let block = &self.blocks.blocks[gap.block];
        let mut statements: Vec<String> =
            block.statements.iter().map(|&statement| self.unindented(statement)).collect();
        statements.insert(gap.position, code.to_owned());
        // The node before a block is the last token of its heading.
        let bytes = tree.bytes(block.node - 1).end..tree.bytes(block.node).end;
        let outer = tree.indentation(tree.parent(block.node));
        (bytes, self.body(&statements.join("\n"), outer))
    }

    fn guard(&self, statement: StatementId, test: &str) -> Splice {
        let node = self.node_of(statement);
        let code = self.unindented(statement);
        let block = self.block_of(statement);
        let guarded = self.if_heading(test) + &self.body(&code, self.tree.indentation(node));
        let new = match (block.is_bare, self.starts_line(node)) {
            // Without the braces, a later `else` would belong to the new `if`.
            (true, _) => format!("{{ {} }}", self.guarded(test, &code)),
            (false, true) => guarded,
            (false, false) if self.tree.idioms.is_indented => {
                let start = self.tree.bytes(node - 1).end.min(self.tree.bytes(node).start);
                let nested = self.if_heading(test) + &self.body(&code, "");
                let bytes = start..self.tree.bytes(node).end;
                return (bytes, self.body(&nested, self.tree.indentation(node)));
            }
            (false, false) => self.guarded(test, &code),
        };
        (self.tree.bytes(node), new)
    }

    /// `code` as the block of a statement that is indented by `outer`.
    fn body(&self, code: &str, outer: &str) -> String {
        let inner = format!("{outer}{}", self.indentation_step());
        let lines = format!("\n{inner}{}", indented(code, &inner));
        if self.tree.idioms.is_indented { lines } else { format!(" {{{lines}\n{outer}}}") }
    }

    /// What the file indents by.
    fn indentation_step(&self) -> &str {
        let nodes = self.blocks.statements.iter().map(|statement| statement.node);
        let mut steps = nodes.filter_map(|node| {
            let heading = self.tree.parent(self.tree.parent(node));
            self.tree.indentation(node).strip_prefix(self.tree.indentation(heading))
        });
        steps.find(|step| !step.is_empty()).unwrap_or("    ")
    }

    /// The statement's code, with its lines indented from its first one.
    fn unindented(&self, statement: StatementId) -> String {
        let node = self.node_of(statement);
        self.tree.code(node).replace(&format!("\n{}", self.tree.indentation(node)), "\n")
    }

    fn starts_line(&self, node: NodeId) -> bool {
        let start = self.tree.bytes(node).start;
        self.tree.text[self.tree.line_bytes(start).start..start].trim().is_empty()
    }

    /// Whether no token follows the node on its last line.
    fn ends_line(&self, node: NodeId) -> bool {
        let tree = &self.tree;
        let line_end = tree.line_bytes(tree.bytes(node).end).end;
        let mut later = tree.within(node).end..tree.all().end;
        later
            .find(|&next| !tree.code(next).trim().is_empty())
            .is_none_or(|next| tree.bytes(next).start > line_end)
    }
}

/// `code` with `indentation` before each line but the first.
fn indented(code: &str, indentation: &str) -> String {
    code.replace('\n', &format!("\n{indentation}"))
}
