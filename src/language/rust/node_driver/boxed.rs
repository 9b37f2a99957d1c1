//! Lists in which each node owns the next. They can have no cycle, and can share no node.

use super::super::{Case, Decode, Encode};
use super::Duplicate;

pub trait BoxedNode: Sized {
    fn with_value(value: i64) -> Self;
    fn value(&self) -> i64;
    fn next(&self) -> &Option<Box<Self>>;
    fn next_mut(&mut self) -> &mut Option<Box<Self>>;
}

fn list_of<N: BoxedNode>(values: Vec<i64>) -> Option<Box<N>> {
    let mut head = None;
    let mut end = &mut head;
    for value in values {
        end = end.insert(Box::new(N::with_value(value))).next_mut();
    }
    head
}

fn values_of<N: BoxedNode>(head: &Option<Box<N>>) -> Vec<i64> {
    let nodes = std::iter::successors(head.as_deref(), |node| node.next().as_deref());
    nodes.map(N::value).collect()
}

impl<N: BoxedNode> Decode for Option<Box<N>> {
    fn decode(case: &mut Case) -> Self {
        list_of(Vec::decode(case))
    }
}

impl<N: BoxedNode> Duplicate for Option<Box<N>> {
    fn duplicate(&self) -> Self {
        list_of(values_of(self))
    }
}

impl<N: BoxedNode> Encode for Option<Box<N>> {
    fn encode(&self, out: &mut Vec<u8>) {
        values_of(self).encode(out);
    }

    fn release(&mut self) {
        while let Some(mut node) = self.take() {
            *self = node.next_mut().take();
        }
    }
}
