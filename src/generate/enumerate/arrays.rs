//! Listing boards, lists and nodes: by their number of cells, then by how many of those are marked.

use std::borrow::Cow;
use std::ops::ControlFlow::Continue;

use super::layout::{Layout, MAX_TREE_NODES, Slot};
use super::{Choices, Lister, Step};
use crate::generate::dependencies::in_drawing_order;
use crate::problem::Form;
use crate::value::signature::position;
use crate::value::{Param, Value};

/// An input with nodes or with a list of lists has very many layouts beyond this many cells.
const MAX_CELLS_IN_ANY_SHAPE: usize = 16;

/// A parameter that has a size.
struct Array<'p> {
    param: &'p Param,
    /// Its position among all the parameters.
    at: usize,
    /// What one of its cells or items may hold.
    alphabet: Choices,
}

impl Array<'_> {
    fn choices(&self, slot: Slot) -> Cow<'_, Choices> {
        let values = match slot {
            Slot::Value => return Cow::Borrowed(&self.alphabet),
            Slot::Edge => vec![Value::Bool(false), Value::Bool(true)],
            Slot::Pointer(end) => {
                [Value::Null].into_iter().chain((0..end as i64).map(Value::Int)).collect()
            }
        };
        Cow::Owned(Choices { values, whole: true })
    }
}

impl Lister<'_, '_> {
    pub(super) fn arrays(&mut self) -> Step {
        let params = self.scope.problem.kind.first_params();
        let constraints = self.scope.constraints;
        let is_array = |param: &Param| {
            constraints.form(param).has_size() && constraints.of(&param.name).pointer().is_none()
        };
        let (arrays, others): (Vec<&Param>, Vec<&Param>) =
            in_drawing_order(self.scope.problem, params)
                .into_iter()
                .partition(|param| is_array(param));
        // A list of places has cells too, but is listed as if it were a scalar.
        self.whole &= others.iter().all(|param| self.form(param) != Form::List);
        let arrays: Vec<Array<'_>> = arrays.into_iter().map(|param| self.array(param)).collect();
        let max_cells = arrays.iter().map(|array| Layout::max_cells(constraints, array.param));
        let max_cells = max_cells.fold(0, usize::saturating_add);
        let (cells_bound, marked_bound) = self.scope.below;
        for cells in 0..=max_cells.min(cells_bound) {
            if arrays.iter().any(|array| self.has_too_many_layouts(array, cells)) {
                self.whole = false;
                break;
            }
            let shapes = self.layouts(&arrays, cells);
            let slots = |layouts: &Vec<Layout>| layouts.iter().map(|one| one.slots().len()).sum();
            let max_marked: usize = shapes.iter().map(slots).max().unwrap_or(0);
            let is_in_scope = |&marked: &usize| cells < cells_bound || marked < marked_bound;
            for marked in (0..=max_marked).take_while(is_in_scope) {
                for layouts in &shapes {
                    self.fill(&arrays, layouts, marked, &others)?;
                }
            }
        }
        self.flush()
    }

    fn array<'p>(&self, param: &'p Param) -> Array<'p> {
        let has_tuples = self.form(param) == Form::List && !self.scope.constraints.is_ragged(param);
        let slot_type = if has_tuples { param.ty.part() } else { param.ty.cell() };
        let at = position(self.scope.problem.kind.first_params(), &param.name).unwrap_or(0);
        Array { param, at, alphabet: self.values(param, slot_type, &[]) }
    }

    fn has_too_many_layouts(&self, array: &Array<'_>, cells: usize) -> bool {
        let constraints = self.scope.constraints;
        let own_cells = cells.min(Layout::max_cells(constraints, array.param));
        match self.form(array.param) {
            Form::Tree => own_cells > MAX_TREE_NODES || cells > MAX_CELLS_IN_ANY_SHAPE,
            _ => constraints.is_ragged(array.param) && own_cells > MAX_CELLS_IN_ANY_SHAPE,
        }
    }

    /// Lists the inputs whose `arrays` have these `layouts` and so many `marked` slots, with every
    /// value of the `others`.
    fn fill(
        &mut self,
        arrays: &[Array<'_>],
        layouts: &[Layout],
        marked: usize,
        others: &[&Param],
    ) -> Step {
        let params = self.scope.problem.kind.first_params();
        let mut slots: Vec<Cow<'_, Choices>> = Vec::new();
        for (array, layout) in arrays.iter().zip(layouts) {
            slots.extend(layout.slots().into_iter().map(|slot| array.choices(slot)));
        }
        if marked > slots.len() {
            return Continue(());
        }
        // With nothing marked, a slot of one cell takes only its simplest value, so none is missed.
        self.whole &= layouts.iter().all(Layout::is_whole)
            && slots.iter().all(|slot| slot.whole || marked == 0 && slot.values[0].cells() == 1);
        self.mark(&slots, &mut vec![0; slots.len()], 0, marked, &mut |lister, ranks| {
            let mut args = vec![Value::Null; params.len()];
            let mut values = slots.iter().zip(ranks).map(|(slot, &rank)| slot.values[rank].clone());
            for (array, layout) in arrays.iter().zip(layouts) {
                args[array.at] = layout.fill(&array.param.ty, &mut values);
            }
            lister.complete(params, others, &mut args, &[], &mut Self::push)
        })
    }

    /// Every way to share out `cells` among the arrays, with a layout for each.
    fn layouts(&self, arrays: &[Array<'_>], cells: usize) -> Vec<Vec<Layout>> {
        let Some((Array { param, alphabet, .. }, later)) = arrays.split_first() else {
            return vec![Vec::new(); usize::from(cells == 0)];
        };
        let constraints = self.scope.constraints;
        // The last array takes all the cells that are left.
        let min_cells = if later.is_empty() { cells } else { 0 };
        let mut all = Vec::new();
        for own_cells in min_cells..=cells.min(Layout::max_cells(constraints, param)) {
            let rests = self.layouts(later, cells - own_cells);
            for layout in Layout::all(constraints, param, own_cells, alphabet.whole) {
                all.extend(rests.iter().map(|rest| [std::slice::from_ref(&layout), rest].concat()));
            }
        }
        all
    }

    /// Calls `done` with every way to make `left` of the slots from `from` on other than the
    /// simplest.
    fn mark(
        &mut self,
        slots: &[Cow<'_, Choices>],
        ranks: &mut Vec<usize>,
        from: usize,
        left: usize,
        done: &mut dyn FnMut(&mut Self, &[usize]) -> Step,
    ) -> Step {
        if left == 0 {
            return done(self, ranks);
        }
        for at in from..=slots.len() - left {
            for rank in 1..slots[at].values.len() {
                ranks[at] = rank;
                self.mark(slots, ranks, at + 1, left - 1, done)?;
            }
            ranks[at] = 0;
        }
        Continue(())
    }
}
