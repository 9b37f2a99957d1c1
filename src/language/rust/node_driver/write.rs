//! Writing the notation of each shape, with markers for what it cannot say.

use std::io::Write;

use super::super::Encode;
use super::table::{Shape, Table, NEXT, RANDOM};

/// What is written for a node or for a pointer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Null,
    Number(i64),
    /// A node that has been written before, with its number.
    Again(usize),
    Input,
    Outside,
}

impl Encode for Item {
    fn encode(&self, out: &mut Vec<u8>) {
        match self {
            Self::Null => ().encode(out),
            Self::Number(number) => number.encode(out),
            Self::Again(number) => format!("@{number}").encode(out),
            Self::Input => "input".encode(out),
            Self::Outside => "outside".encode(out),
        }
    }
}

/// Writes a `table` whose nodes are in breadth-first order. `is_input` tells for each of them
/// whether it is an argument's node in an answer that must be a copy.
pub fn table(table: &Table, shape: Shape, is_input: &[bool], out: &mut Vec<u8>) {
    if table.count() == 0 {
        return out.extend_from_slice(b"[]");
    }
    let numbers = vec![None; table.count()];
    let mut writer = Writer { table, is_input, numbers, written: Vec::new() };
    match shape {
        Shape::List | Shape::Tree => writer.levels().encode(out),
        Shape::Graph => writer.graph(out),
        Shape::RandomList => writer.random_list(out),
    }
}

struct Writer<'a> {
    table: &'a Table,
    is_input: &'a [bool],
    /// For each node of the table, its place in `written`.
    numbers: Vec<Option<usize>>,
    /// The nodes whose values have been written.
    written: Vec<usize>,
}

impl Writer<'_> {
    /// The item for what `link` leads to. A new node gets the next number.
    fn follow(&mut self, link: Option<usize>) -> Item {
        let Some(node) = link else { return Item::Null };
        if self.is_input[node] {
            return Item::Input;
        }
        if let Some(number) = self.numbers[node] {
            return Item::Again(number);
        }
        self.numbers[node] = Some(self.written.len());
        self.written.push(node);
        Item::Number(self.table.values[node])
    }

    /// A tree, level by level. A list is written as a tree whose nodes have one child each.
    fn levels(&mut self) -> Vec<Item> {
        let mut items = vec![self.follow(Some(0))];
        let mut done = 0;
        while let Some(&parent) = self.written.get(done) {
            for &link in self.table.links(parent) {
                items.push(self.follow(link));
            }
            done += 1;
        }
        while items.last() == Some(&Item::Null) {
            items.pop();
        }
        items
    }

    fn random_list(&mut self, out: &mut Vec<u8>) {
        let mut end = self.follow(Some(0));
        while let (Item::Number(_), Some(&last)) = (end, self.written.last()) {
            end = self.follow(self.table.links(last)[NEXT]);
        }
        out.push(b'[');
        for &node in &self.written {
            let random = match self.table.links(node)[RANDOM] {
                None => Item::Null,
                Some(target) if self.is_input[target] => Item::Input,
                Some(target) => {
                    self.numbers[target].map_or(Item::Outside, |at| Item::Number(at as i64))
                }
            };
            [Item::Number(self.table.values[node]), random].encode(out);
            out.push(b',');
        }
        if end == Item::Null {
            out.pop();
        } else {
            end.encode(out);
        }
        out.push(b']');
    }

    fn graph(&self, out: &mut Vec<u8>) {
        if self.is_input.contains(&true) {
            return Item::Input.encode(out);
        }
        let values = &self.table.values;
        let mut nodes: Vec<usize> = (0..values.len()).collect();
        nodes.sort_by_key(|&node| values[node]);
        let counts_up = (1..).zip(&nodes).all(|(wanted, &node)| values[node] == wanted);
        if values[0] != 1 || !counts_up {
            let words: Vec<String> = values.iter().map(i64::to_string).collect();
            let _ = write!(out, "\"values {}\"", words.join(" "));
            return;
        }
        let row = |node: usize| -> Vec<i64> {
            self.table.links(node).iter().flatten().map(|&target| values[target]).collect()
        };
        nodes.into_iter().map(row).collect::<Vec<_>>().encode(out);
    }
}
