//! Reading the notation of each shape.

use super::super::{Case, Decode};
use super::table::{Shape, Table, NEXT};

/// One item of a list or of a tree.
#[derive(Clone, Copy)]
enum Item {
    Null,
    Number(i64),
    /// The marker that closes a cycle, with the number of the node that it leads to.
    Again(usize),
}

impl Decode for Item {
    fn decode(case: &mut Case) -> Self {
        match case.request[case.at] {
            b'n' => {
                case.expect_all(b"null");
                Self::Null
            }
            b'"' => Self::Again(String::decode(case)[1..].parse().expect("an unknown marker")),
            _ => Self::Number(i64::decode(case)),
        }
    }
}

impl Item {
    fn number(self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(number),
            Self::Null | Self::Again(_) => None,
        }
    }
}

pub fn table(case: &mut Case, shape: Shape) -> Table {
    match shape {
        Shape::List => list(Vec::decode(case)),
        Shape::Tree => tree(Vec::decode(case)),
        Shape::Graph => graph(Vec::decode(case)),
        Shape::RandomList => random_list(Vec::decode(case)),
    }
}

fn list(items: Vec<Item>) -> Table {
    let mut table = Table::default();
    for (at, item) in items.into_iter().enumerate() {
        let target = match item {
            Item::Number(value) => {
                table.add_node(value);
                table.add_link(None);
                at
            }
            Item::Again(target) => target,
            Item::Null => panic!("a null in a list"),
        };
        if at > 0 {
            table.set_link(at - 1, NEXT, target);
        }
    }
    table
}

fn tree(items: Vec<Item>) -> Table {
    let mut table = Table::default();
    for (at, item) in items.into_iter().enumerate() {
        let Some(value) = item.number() else { continue };
        // After the root, the items come in pairs: the children of node 0, of node 1 and so on.
        if at > 0 {
            table.set_link((at - 1) / 2, (at - 1) % 2, table.count());
        }
        table.add_node(value);
        table.add_link(None);
        table.add_link(None);
    }
    table
}

fn graph(rows: Vec<Vec<usize>>) -> Table {
    let mut table = Table::default();
    for (value, neighbours) in (1..).zip(rows) {
        table.add_node(value);
        for neighbour in neighbours {
            table.add_link(Some(neighbour - 1));
        }
    }
    table
}

fn random_list(pairs: Vec<[Item; 2]>) -> Table {
    let mut table = Table::default();
    for (at, [value, random]) in pairs.iter().enumerate() {
        table.add_node(value.number().expect("a node without a value"));
        table.add_link(Some(at + 1).filter(|&next| next < pairs.len()));
        table.add_link(random.number().map(|target| target as usize));
    }
    table
}
