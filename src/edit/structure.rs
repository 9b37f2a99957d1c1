//! All that is known of one file: its tree, statements, variables and sorts.

use std::collections::BTreeSet;
use std::ops::Range;

use super::blocks::{BlockId, Blocks, Gap, StatementId};
use super::change::{Change, Edit};
use super::links::Links;
use super::sorts::{Sort, Sorts};
use super::tree::{NodeId, Tree};
use super::variables::{Variable, Variables};
use crate::language::Source;
use crate::language::idioms::{Fixing, Role};
use crate::value::Param;

/// A file with more statements than this is not edited.
const MAX_STATEMENTS: usize = 1000;

pub struct Structure<'s> {
    pub source: &'s Source,
    pub(super) tree: Tree<'s>,
    pub(super) blocks: Blocks,
    pub(super) variables: Variables<'s>,
    pub(super) links: Links,
    pub(super) sorts: Sorts,
    pub(super) judged: Range<usize>,
}

impl<'s> Structure<'s> {
    /// There is none for a file that is too large, or in which no statement can be found.
    pub fn of(source: &'s Source) -> Option<Self> {
        Self::with_params(source, [])
    }

    /// The problem's `params` tell which links its nodes have, even if the file names none.
    pub fn with_params<'p>(
        source: &'s Source,
        params: impl IntoIterator<Item = &'p Param>,
    ) -> Option<Self> {
        let tree = Tree::of(source)?;
        let judged = source.judged_bytes();
        let blocks = Blocks::of(&tree, &judged);
        if !(1..=MAX_STATEMENTS).contains(&blocks.statements.len()) {
            return None;
        }
        let variables = Variables::of(&tree);
        let links = Links::of(&tree, params);
        let sorts = Sorts::of(&tree, &links);
        Some(Self { source, tree, blocks, variables, links, sorts, judged })
    }

    pub fn statements(&self) -> Range<StatementId> {
        0..self.blocks.statements.len()
    }

    pub fn line_of(&self, statement: StatementId) -> usize {
        self.tree.line(self.node_of(statement))
    }

    /// The statement that `statement` is a part of.
    pub fn parent_of(&self, statement: StatementId) -> Option<StatementId> {
        self.blocks.blocks[self.blocks.statements[statement].block].parent
    }

    /// Whether the statement is a loop over a range or a fixed list, which must come to an end.
    pub fn is_bounded_loop(&self, statement: StatementId) -> bool {
        let core = self.core_of(statement);
        let items = self.tree.child(core, "right").or_else(|| self.tree.child(core, "value"));
        // A list that is given by its name may grow while the loop runs.
        self.tree.role(core) == Role::ForEach
            && items.is_none_or(|items| self.tree.role(items) != Role::Name)
    }

    /// Whether the statement itself, and no block in it, calls one of the file's functions.
    pub fn calls_own_function(&self, statement: StatementId) -> bool {
        let tree = &self.tree;
        let node = self.node_of(statement);
        let names = self.function_names();
        tree.within(node).any(|inner| {
            tree.role(inner) == Role::Call
                && self.blocks.statement_around(inner) == Some(statement)
                && names.contains(&tree.callee(inner))
        })
    }

    /// The lines that an edit touches. For a new statement, that is the line before it.
    pub fn lines_of(&self, edit: &Edit) -> Vec<usize> {
        let mut lines = BTreeSet::new();
        for change in &edit.changes {
            lines.extend(match *change {
                Change::Replace { node, .. } => Some(self.tree.line(node)),
                Change::Remove(statement) | Change::Guard { statement, .. } => {
                    Some(self.line_of(statement))
                }
                Change::Insert { .. } | Change::Copy { .. } if edit.is_move() => None,
                Change::Insert { gap, .. } | Change::Copy { gap, .. } => {
                    Some(self.line_before(gap))
                }
            });
        }
        lines.into_iter().collect()
    }

    /// Whether both edits put the same code in place of the same code, if in different places.
    pub fn is_same_slip(&self, one: &Edit, other: &Edit) -> bool {
        let are_twins = |changes: (&Change, &Change)| match changes {
            (Change::Replace { node, code }, Change::Replace { node: twin, code: its_code }) => {
                code == its_code && self.tree.code(*node) == self.tree.code(*twin)
            }
            _ => false,
        };
        one.changes.len() == other.changes.len()
            && one.changes.iter().zip(&other.changes).all(are_twins)
    }

    fn line_before(&self, gap: Gap) -> usize {
        if let Some(before) = self.blocks.before(gap) {
            return self.tree.line_at(self.tree.bytes(self.node_of(before)).end - 1);
        }
        let block = &self.blocks.blocks[gap.block];
        let has_brace = !block.is_bare && !self.tree.idioms.is_indented;
        // The node before a block is the last token of its heading.
        self.tree.line(if has_brace { block.node } else { block.node - 1 })
    }

    /// The statements of which one must run for the edit to have an effect. There are none for an
    /// edit outside every function.
    pub fn statements_of(&self, edit: &Edit) -> Vec<StatementId> {
        let of_change = |change: &Change| match *change {
            Change::Replace { node, .. } => [self.blocks.statement_around(node), None],
            Change::Remove(statement) | Change::Guard { statement, .. } => [Some(statement), None],
            Change::Insert { gap, .. } | Change::Copy { gap, .. } => {
                [self.blocks.before(gap), self.blocks.after(gap)]
            }
        };
        edit.changes.iter().flat_map(of_change).flatten().collect()
    }
}

/// What the rest of the engine asks.
impl<'s> Structure<'s> {
    pub(super) fn node_of(&self, statement: StatementId) -> NodeId {
        self.blocks.statements[statement].node
    }

    pub(super) fn core_of(&self, statement: StatementId) -> NodeId {
        self.tree.core(self.node_of(statement))
    }

    pub(super) fn role_of(&self, statement: StatementId) -> Role {
        self.tree.role(self.core_of(statement))
    }

    pub(super) fn sort(&self, node: NodeId) -> Sort {
        self.sorts.sort(&self.tree, node)
    }

    /// Whether the statement defines something, and so must stay as it is and where it is.
    pub(super) fn is_definition(&self, statement: StatementId) -> bool {
        let own_blocks = &self.blocks.statements[statement].blocks;
        let is_function_body = |&block: &BlockId| {
            self.tree.parent_role(self.blocks.blocks[block].node) == Role::Function
        };
        match self.role_of(statement) {
            Role::Definition | Role::Function => true,
            Role::Declaration | Role::Assignment => own_blocks.iter().any(is_function_body),
            _ => false,
        }
    }

    /// Whether the node is an expression whose value is read.
    pub(super) fn is_value(&self, node: NodeId) -> bool {
        let tree = &self.tree;
        tree.is_operand(node) && !tree.is_target(node) && !self.variables.is_bound_at(node)
    }

    pub(super) fn visible_at(&self, node: NodeId) -> Vec<&Variable<'s>> {
        self.variables.visible(&self.tree, node, self.tree.bytes(node).start)
    }

    pub(super) fn visible_in(&self, gap: Gap) -> Vec<&Variable<'s>> {
        let block = &self.blocks.blocks[gap.block];
        let offset = match self.blocks.before(gap) {
            Some(before) => self.tree.bytes(self.node_of(before)).end,
            None => self.tree.bytes(block.node).start,
        };
        // A block without braces is its own statement, whose variables end with it.
        let around = if block.is_bare { self.tree.parent(block.node) } else { block.node };
        self.variables.visible(&self.tree, around, offset)
    }

    pub(super) fn is_compound(&self, statement: StatementId) -> bool {
        !self.blocks.statements[statement].blocks.is_empty()
    }

    /// The variables that the node reads or changes, but for those that it binds itself.
    pub(super) fn variables_in(&self, node: NodeId) -> Vec<&'s str> {
        let tree = &self.tree;
        let names = tree.within(node).filter(|&inner| tree.role(inner) == Role::Name);
        let mut bound = Vec::new();
        let mut used = Vec::new();
        for inner in names {
            let name = tree.code(inner);
            if self.variables.is_bound_at(inner) {
                bound.push(name);
            } else if self.variables.has(name) && !bound.contains(&name) && !used.contains(&name) {
                used.push(name);
            }
        }
        used
    }

    /// The variables of which some binding is never read in its scope.
    pub(super) fn unread_variables(&self) -> Vec<&'s str> {
        let tree = &self.tree;
        let is_read = |variable: &Variable<'_>| {
            let mut nodes = tree.within(variable.scope);
            nodes.any(|node| tree.code(node) == variable.name && !self.variables.is_bound_at(node))
        };
        let functions = self.function_names();
        let unread = self.variables.all.iter().filter(|variable| !is_read(variable));
        let names = unread.map(|variable| variable.name);
        names.filter(|name| !functions.contains(name) && *name != "self").collect()
    }

    /// The variables that a statement binds.
    pub(super) fn bound_in(&self, statement: StatementId) -> impl Iterator<Item = &'s str> {
        let inside = self.tree.within(self.node_of(statement));
        let bound =
            self.variables.all.iter().filter(move |variable| inside.contains(&variable.node));
        bound.map(|variable| variable.name)
    }

    /// The variables of the statements on both sides of the gap, and of its block's heading.
    pub(super) fn variables_near(&self, gap: Gap) -> Vec<&'s str> {
        let tree = &self.tree;
        let block = self.blocks.blocks[gap.block].node;
        let mut nodes: Vec<NodeId> = (tree.parent(block)..block).collect();
        for statement in self.blocks.before(gap).into_iter().chain(self.blocks.after(gap)) {
            nodes.extend(tree.within(self.node_of(statement)));
        }
        nodes
            .into_iter()
            .map(|node| tree.code(node))
            .filter(|name| self.variables.has(name))
            .collect()
    }

    /// The names of the file's own functions, closures among them.
    pub(super) fn function_names(&self) -> Vec<&'s str> {
        let tree = &self.tree;
        let name_of = |function: NodeId| {
            let is_named =
                ["name", "declarator"].iter().any(|field| tree.child(function, field).is_some());
            let holder = if is_named { function } else { tree.parent(function) };
            let named = ["name", "declarator", "left", "pattern"]
                .iter()
                .find_map(|field| tree.child(holder, field))?;
            tree.within(named).find(|&word| matches!(tree.role(word), Role::Name | Role::Field))
        };
        let functions = tree.all().filter(|&node| tree.role(node) == Role::Function);
        functions.filter_map(name_of).map(|name| tree.code(name)).collect()
    }

    /// The expressions whose values the function returns.
    pub(super) fn results_of(&self, function: NodeId) -> Vec<NodeId> {
        let tree = &self.tree;
        let mut results = Vec::new();
        for statement in self.statements() {
            let core = self.core_of(statement);
            if tree.function_of(core) != Some(function) {
                continue;
            }
            if tree.role(core) == Role::Return {
                let value = tree.parts(core).pop();
                results.extend(value.map(|value| tree.only_item(value)));
            } else if tree.is_operand(core) && self.gives_result(statement) {
                results.push(core);
            }
        }
        results
    }

    /// Whether an assignment to `name` in `function` would change the variable that is read there.
    pub(super) fn can_assign(&self, name: &str, function: Option<NodeId>) -> bool {
        let tree = &self.tree;
        let Some(function) = function.filter(|_| tree.idioms.is_indented) else {
            let is_seen = |variable: &Variable<'_>| {
                let owner = variable.function.unwrap_or(Tree::ROOT);
                function.is_none_or(|function| tree.within(owner).contains(&function))
            };
            let mut named = self.variables.all.iter().filter(|variable| variable.name == name);
            return named.any(|variable| is_seen(variable) && !variable.is_fixed);
        };
        tree.within(function).any(|node| {
            let is_declared = tree.parent_role(node) == Role::Definition;
            tree.code(node) == name
                && tree.function_of(node) == Some(function)
                && (tree.is_target(node) || is_declared || self.variables.is_bound_at(node))
        })
    }

    /// Whether no part of the variable can be changed, or is meant to be.
    pub(super) fn is_read_only(&self, name: &str) -> bool {
        let tree = &self.tree;
        let mut named = self.variables.all.iter().filter(|variable| variable.name == name);
        let is_frozen = match tree.idioms.fixing {
            Fixing::Unless(word) => {
                named.all(|variable| !tree.code(tree.parent(variable.node)).contains(word))
            }
            Fixing::Never | Fixing::By(_) => false,
        };
        is_frozen || self.is_table(name)
    }

    /// Whether the variable is a global table of constants.
    pub(super) fn is_table(&self, name: &str) -> bool {
        let tree = &self.tree;
        let is_list = |node: NodeId| {
            matches!(tree.role(node), Role::Initialiser | Role::Collection)
                && tree.parts(node).len() > 1
        };
        self.variables.all.iter().any(|variable| {
            variable.name == name
                && variable.function.is_none()
                && tree.upwards(variable.node).take(3).any(|outer| {
                    matches!(tree.field(outer), "declarator" | "name" | "pattern")
                        && tree.within(tree.parent(outer)).any(is_list)
                })
        })
    }

    /// Whether `break` and `continue` may stand in the block.
    pub(super) fn is_in_loop(&self, block: BlockId) -> bool {
        let tree = &self.tree;
        let around = tree.upwards(self.blocks.blocks[block].node);
        let mut in_function = around.take_while(|&node| tree.role(node) != Role::Function);
        in_function.any(|node| {
            tree.field(node) == "body"
                && matches!(tree.parent_role(node), Role::Loop | Role::ForEach)
        })
    }

    /// Whether the compiler insists that the block's last statement gives a result.
    pub(super) fn must_give_result(&self, block: BlockId) -> bool {
        let tree = &self.tree;
        let block = &self.blocks.blocks[block];
        if !tree.idioms.checks_returns {
            return false;
        }
        let owner = tree.parent(block.node);
        match (tree.role(owner), block.parent) {
            (Role::Function, _) => self.has_result(owner),
            (Role::Loop | Role::ForEach, _) | (_, None) => false,
            (_, Some(parent)) => {
                let is_branch =
                    matches!(self.role_of(parent), Role::If | Role::Switch | Role::Block);
                !is_branch || self.gives_result(parent)
            }
        }
    }

    /// Whether the statement is the last of a block that must give a result.
    pub(super) fn gives_result(&self, statement: StatementId) -> bool {
        let statement = &self.blocks.statements[statement];
        self.blocks.after(statement.gap_after()).is_none() && self.must_give_result(statement.block)
    }

    fn has_result(&self, function: NodeId) -> bool {
        let tree = &self.tree;
        let declared =
            ["return_type", "result", "type"].iter().find_map(|field| tree.child(function, field));
        match declared {
            Some(result) => tree.code(result) != "void",
            None => tree.child(function, "name").is_none() && tree.idioms.infers_results,
        }
    }

    /// `if test`, as the heading of a statement.
    pub(super) fn if_heading(&self, test: &str) -> String {
        let [before, after] = self.tree.idioms.if_heading;
        format!("{before}{test}{after}")
    }

    /// One line that runs `statement` if `test` holds.
    pub(super) fn guarded(&self, test: &str, statement: &str) -> String {
        let heading = self.if_heading(test);
        if self.tree.idioms.is_indented {
            return format!("{heading} {statement}");
        }
        format!("{heading} {{ {statement} }}")
    }
}
