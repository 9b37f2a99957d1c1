//! Checking that each `[input.NAME]` table fits its parameter.

use super::ManifestCheck;
use super::structure::{self, Misuse};
use crate::diagnostic::Result;
use crate::problem::{Constraint, Constraints, Pointer};
use crate::value::{Param, PlainType, Type, typed};

impl ManifestCheck<'_, '_> {
    pub(super) fn constraints(&self, constraints: &Constraints, table: &[&str]) -> Result<()> {
        let calls = Param::new("calls", Type::String.array());
        for (name, constraint) in &constraints.0 {
            let keys = [table, &[name]].concat();
            let param = if self.kind.is_class() && name == "calls" {
                &calls
            } else {
                self.param(name, &keys)?
            };
            self.constraint(constraint, param, &keys)?;
        }
        Ok(())
    }

    /// Checks the constraint on `param`, which stands under the keys `table`.
    fn constraint(&self, own: &Constraint, param: &Param, table: &[&str]) -> Result<()> {
        let ty = &param.ty;
        let path = |key| [table, &[key]].concat();
        if let Some(Misuse { key, purpose }) =
            self.misused_key(own, ty).or_else(|| structure::misused_key(own, ty))
        {
            let message = format!("`{key}` does not apply to `{}`, which is {ty}", param.name);
            return Err(self.refuse(&path(key), message, format!("`{key}` is for {purpose}")));
        }
        if !own.range.is_empty() && !is_valid_range(own, ty.cell()) {
            let help = format!(
                "write [low, high], two values of type {}, with low at most high",
                ty.cell()
            );
            return Err(self.refuse(&path("range"), "this is not a range", help));
        }
        if ty.plain_leaf() == PlainType::Char && !own.symbols.is_ascii() {
            let message = "a char is one byte in C, C++ and Go";
            return Err(self.refuse(&path("symbols"), message, "use ASCII symbols"));
        }
        if own.square
            && let (Some(rows), Some(cols)) = (own.outer(), own.cols)
            && rows.low.max(cols.low) > rows.high.min(cols.high)
        {
            let message = "no square board has these bounds";
            return Err(self.refuse(
                &path("square"),
                message,
                "give rows and cols the same bounds",
            ));
        }
        self.relations(own, param, table)?;
        self.pointer(own, param, table)
    }

    /// The first key that is given, but does not apply to a value of type `ty`.
    fn misused_key(&self, own: &Constraint, ty: &Type) -> Option<Misuse> {
        let depth = ty.depth();
        let holds_places = |kind: Pointer| kind.is_one_place(ty) || kind.is_one_place(ty.part());
        let (key, purpose) = if own.rows.is_some() && depth < 2 {
            ("rows", "a board; a list has `len`")
        } else if own.cols.is_some() && depth < 2 {
            ("cols", "a board; a list has `len`")
        } else if own.cells.is_some() && depth != 2 {
            ("cells", "a board or a list of lists")
        } else if own.square && depth != 2 {
            ("square", "a board")
        } else if own.len.is_some() && (depth == 0 || own.rows.is_some()) {
            ("len", "a list or string that has no `rows`")
        } else if own.simplest.is_some() && own.int_range().is_none() {
            ("simplest", "whole numbers with a `range`")
        } else if own.distinct && depth == 0 {
            ("distinct", "a list or a board")
        } else if !own.range.is_empty() && !ty.holds_numbers() {
            ("range", "numbers; characters have `symbols`")
        } else if !own.symbols.is_empty() && !ty.holds_text() {
            ("symbols", "characters and strings; numbers have `range`")
        } else if !own.also_allowed.is_empty() && own.symbols.is_empty() {
            ("also_allowed", "an input with `symbols`")
        } else if own.blank.is_some()
            && self.kind.answer_type().map(Type::with_longs) != Some(ty.with_longs())
        {
            ("blank", "an input of the answer's type")
        } else if own.cell_of.is_some() && !holds_places(Pointer::Cell) {
            ("cell_of", "int[], or a list of them")
        } else if own.row_of.is_some() && !holds_places(Pointer::Row) {
            ("row_of", "int, or a list of them")
        } else if own.index_of.is_some() && !holds_places(Pointer::Row) {
            ("index_of", "int, or a list of them")
        } else if own.col_of.is_some() && !holds_places(Pointer::Col) {
            ("col_of", "int, or a list of them")
        } else if own.below.is_some() && !holds_places(Pointer::Below) {
            ("below", "int, or a list of them")
        } else {
            return None;
        };
        Some(Misuse { key, purpose })
    }

    /// Checks that what `param` points into, if anything, has such places.
    fn pointer(&self, own: &Constraint, param: &Param, table: &[&str]) -> Result<()> {
        let Some((kind, name)) = own.pointer() else { return Ok(()) };
        let target = &self.param(name, table)?.ty;
        let (fits, wanted) = match kind {
            Pointer::Below => (target.is_ints(0), "an int"),
            Pointer::Row => (target.depth() >= 1 && !target.is_tree(), "a board or a list"),
            Pointer::Cell | Pointer::Col => (target.depth() == 2, "a board"),
        };
        if fits && name != param.name {
            return Ok(());
        }
        let message = format!("`{}` cannot point into `{name}`", param.name);
        Err(self.refuse(table, message, format!("name another parameter that is {wanted}")))
    }
}

/// Whether `range` is two values of type `cell`, the lower first.
fn is_valid_range(own: &Constraint, cell: &Type) -> bool {
    let is_ordered = match own.int_range() {
        Some((low, high)) => low <= high,
        None => own.float_range().is_some_and(|(low, high)| low <= high),
    };
    own.range.len() == 2
        && is_ordered
        && own.range.iter().all(|end| typed::conform(end, cell).is_ok())
}
