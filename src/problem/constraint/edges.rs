//! Graphs: a list of edges over n nodes, and the rows of neighbours that stand for a `GraphNode`.

use std::collections::HashSet;

use serde::Deserialize;

use super::{Find, Term};
use crate::diagnostic::text::count;
use crate::value::{Fault, Value};

/// The `edges` table of an input whose items are `[from, to]` or `[from, to, weight]`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Edges {
    /// How many nodes there are.
    pub nodes: Term,
    /// The number of the first node.
    #[serde(default)]
    pub first: i64,
    #[serde(default)]
    pub directed: bool,
    #[serde(default)]
    pub shape: GraphShape,
    /// An edge may join a node to itself.
    #[serde(default)]
    pub loops: bool,
    /// Two edges may join the same nodes.
    #[serde(default)]
    pub repeats: bool,
    pub weight: Option<[i64; 2]>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GraphShape {
    #[default]
    Any,
    /// It is connected and has no cycle, whichever way its edges point.
    Tree,
    Acyclic,
    /// It is connected, whichever way its edges point.
    Connected,
}

/// The two ends of an edge, counted from 0.
pub type Ends = (usize, usize);

impl Edges {
    /// How many numbers an edge has.
    pub fn width(&self) -> usize {
        2 + usize::from(self.weight.is_some())
    }

    pub fn node_count(&self, find: Find<'_, '_>) -> Option<usize> {
        self.nodes.value(find).map(|nodes| usize::try_from(nodes).unwrap_or(0))
    }

    /// The ends of `edge`, if both are among so many `nodes`.
    pub fn ends(&self, edge: &Value, nodes: usize) -> Option<Ends> {
        let end = |at: usize| {
            let number = edge.items().get(at)?.as_int()?.checked_sub(self.first)?;
            usize::try_from(number).ok().filter(|&number| number < nodes)
        };
        end(0).zip(end(1))
    }

    /// What two edges have in common if they join the same nodes.
    pub fn key(&self, (from, to): Ends) -> Ends {
        if self.directed { (from, to) } else { (from.min(to), from.max(to)) }
    }

    pub(super) fn check(&self, list: &Value, find: Find<'_, '_>) -> Result<(), Fault> {
        let Some(nodes) = self.node_count(find) else { return Ok(()) };
        let mut seen = HashSet::new();
        let mut all = Vec::new();
        for (at, edge) in list.items().iter().enumerate() {
            let ends = self.check_edge(edge, nodes).map_err(|fault| fault.within(at))?;
            if !self.repeats && !seen.insert(self.key(ends)) {
                let message = format!("{edge} joins the same nodes as an earlier edge");
                return Err(Fault::new(message, "remove one of the two").within(at));
            }
            all.push(ends);
        }
        self.check_shape(&all, nodes)
    }

    fn check_edge(&self, edge: &Value, nodes: usize) -> Result<Ends, Fault> {
        let Some((from, to)) = self.ends(edge, nodes) else {
            let last = self.first + nodes as i64 - 1;
            let help = format!("{} is {nodes}, so use {} to {last}", self.nodes, self.first);
            return Err(Fault::new(format!("{edge} names a node that does not exist"), help));
        };
        if from == to && !self.loops {
            return Err(Fault::new(format!("{edge} joins a node to itself"), "remove it"));
        }
        if let (Some([low, high]), Some(Value::Int(weight))) = (self.weight, edge.items().get(2))
            && !(low..=high).contains(weight)
        {
            let message = format!("the weight {weight} is out of range");
            return Err(Fault::new(message, format!("use {low} to {high}")).within(2));
        }
        Ok((from, to))
    }

    fn check_shape(&self, edges: &[Ends], nodes: usize) -> Result<(), Fault> {
        if self.shape == GraphShape::Any {
            return Ok(());
        }
        let (edges, named) = renumbered(edges);
        let closing = closing_edges(&edges, named);
        if self.shape == GraphShape::Acyclic && self.directed {
            let fault = || Fault::new("the edges form a cycle", "they must form none");
            return if has_directed_cycle(&edges, named) { Err(fault()) } else { Ok(()) };
        }
        if self.shape != GraphShape::Connected
            && let Some(&at) = closing.first()
        {
            return Err(Fault::new("this edge closes a cycle", "remove it").within(at));
        }
        let parts = nodes - (edges.len() - closing.len());
        if self.shape != GraphShape::Acyclic && parts > 1 {
            let message = format!("the graph falls into {}", count(parts, "part"));
            return Err(Fault::new(message, "it must be connected"));
        }
        Ok(())
    }
}

/// The same edges over only the nodes that they name, and the number of those. There may be far
/// too many others to keep a table of.
fn renumbered(edges: &[Ends]) -> (Vec<Ends>, usize) {
    let mut named: Vec<usize> = edges.iter().flat_map(|&(from, to)| [from, to]).collect();
    named.sort_unstable();
    named.dedup();
    let number = |node: usize| named.partition_point(|&other| other < node);
    (edges.iter().map(|&(from, to)| (number(from), number(to))).collect(), named.len())
}

/// The indices of the edges whose ends the earlier edges connect already.
fn closing_edges(edges: &[Ends], nodes: usize) -> Vec<usize> {
    let mut parents: Vec<usize> = (0..nodes).collect();
    let mut closing = Vec::new();
    for (at, &(from, to)) in edges.iter().enumerate() {
        let [from, to] = [from, to].map(|mut node| {
            while parents[node] != node {
                parents[node] = parents[parents[node]];
                node = parents[node];
            }
            node
        });
        if from == to {
            closing.push(at);
        }
        parents[from] = to;
    }
    closing
}

fn has_directed_cycle(edges: &[Ends], nodes: usize) -> bool {
    let mut targets = vec![Vec::new(); nodes];
    let mut incoming = vec![0_usize; nodes];
    for &(from, to) in edges {
        targets[from].push(to);
        incoming[to] += 1;
    }
    let mut free: Vec<usize> = (0..nodes).filter(|&node| incoming[node] == 0).collect();
    while let Some(node) = free.pop() {
        for &target in &targets[node] {
            incoming[target] -= 1;
            if incoming[target] == 0 {
                free.push(target);
            }
        }
    }
    incoming.iter().any(|&left| left > 0)
}

/// The edges of a `GraphNode`'s rows, each once, with the lower end first.
pub fn edges_of_rows(rows: &Value) -> Vec<Ends> {
    let mut edges = Vec::new();
    for (node, row) in rows.items().iter().enumerate() {
        let neighbours = row.items().iter().filter_map(|value| value.as_index()?.checked_sub(1));
        edges.extend(neighbours.filter(|&other| other > node).map(|other| (node, other)));
    }
    edges
}

/// The rows of a `GraphNode` with so many `nodes`.
pub fn rows_of_edges(edges: &[Ends], nodes: usize) -> Value {
    let mut rows = vec![Vec::new(); nodes];
    for &(from, to) in edges {
        rows[from].push(to + 1);
        rows[to].push(from + 1);
    }
    Value::List(rows.into_iter().map(Value::ints).collect())
}

/// Checks that `rows`, which names only nodes that exist, is a connected, undirected graph with no
/// loop and no repeated edge.
pub(super) fn check_rows(rows: &Value) -> Result<(), Fault> {
    let nodes = rows.items().len();
    let mut listed = HashSet::new();
    for (at, row) in rows.items().iter().enumerate() {
        let node = at + 1;
        for (place, other) in row.items().iter().filter_map(Value::as_index).enumerate() {
            let message = if other == node {
                format!("node {node} is its own neighbour")
            } else if !listed.insert((node, other)) {
                format!("node {other} is listed twice")
            } else {
                continue;
            };
            return Err(Fault::new(message, "remove it").within(place).within(at));
        }
    }
    let one_way = listed.iter().filter(|&&(node, other)| !listed.contains(&(other, node))).min();
    if let Some(&(node, other)) = one_way {
        let message = format!("node {node} lists node {other}, which does not list it");
        return Err(Fault::new(message, "list each edge at both of its ends").within(node - 1));
    }
    let edges = edges_of_rows(rows);
    if edges.len() - closing_edges(&edges, nodes).len() + 1 < nodes {
        return Err(Fault::new("some nodes cannot be reached from node 1", "connect them"));
    }
    Ok(())
}
