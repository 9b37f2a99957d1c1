//! The part of the driver that only a problem with nodes gets. It is a module within driver.rs.
//!
//! The node types belong to the solution, and the glue implements our traits for them. Nothing here
//! is recursive over nodes.

mod boxed;
mod read;
mod shared;
mod table;
mod write;

pub use self::boxed::BoxedNode;
pub use self::shared::{find, Inputs, Links, SharedNode, ValueOf};
pub use self::table::Shape;

/// Like `Clone`, which a node type may lack or may derive in a recursive form.
pub trait Duplicate {
    fn duplicate(&self) -> Self;
}

impl<T: Duplicate> Duplicate for Vec<T> {
    fn duplicate(&self) -> Self {
        self.iter().map(T::duplicate).collect()
    }
}

/// Keeps a solution from compiling that returns a `Vec` of numbers where nodes are due.
pub fn only_nodes<T: Duplicate>(result: T) -> T {
    result
}
