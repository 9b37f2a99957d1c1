//! The constraints that follow from a signature, or from other constraints.

use super::{Bounds, Constraint, Constraints, Term};
use crate::problem::ProblemKind;
use crate::value::{NodeType, PlainType, Value};

impl Constraints {
    /// Spells out what need not be written in problem.toml.
    pub(in crate::problem) fn add_implied(&mut self, kind: &ProblemKind) {
        for param in kind.functions().into_iter().flat_map(|function| &function.params) {
            match param.ty.node() {
                Some(NodeType::CyclicList { position }) => {
                    let position = self.entry(position);
                    position.cycle_of = Some(param.name.clone());
                    position.at_most = Some(Term::length_of(&param.name, -1));
                }
                Some(NodeType::InTree { tree }) => {
                    self.entry(&param.name).member_of = Some(tree.clone());
                    // A value must name just one node.
                    self.entry(tree).distinct = true;
                }
                _ => {}
            }
        }
        for param in kind.all_params() {
            // What goes wrong with an unsigned number shows in its highest bit.
            if param.ty.plain_leaf() == PlainType::UInt32 && self.of(&param.name).range.is_empty() {
                self.entry(&param.name).range = vec![Value::Int(0), Value::Int(u32::MAX.into())];
            }
            let own = self.of(&param.name).clone();
            if let Some(preorder) = &own.inorder_of {
                self.entry(preorder).distinct = true;
            }
            let Some(own) = self.0.get_mut(&param.name) else { continue };
            own.distinct |= own.search_tree;
            let width = own.edges.as_ref().map(|edges| edges.width());
            let Some(width) = width.or(own.intervals.then_some(2)) else { continue };
            let exactly = Some(Bounds { low: width, high: width });
            if param.ty.depth() == 1 {
                own.len = exactly;
            } else {
                own.cols = exactly;
            }
        }
    }

    fn entry(&mut self, name: &str) -> &mut Constraint {
        self.0.entry(name.to_owned()).or_default()
    }
}
