//! Drawing one input at random from the constraints alone.

mod edges;
mod lists;
mod nodes;
mod recipe;
mod structured;

use std::collections::HashSet;

use recipe::Part;
pub use recipe::Recipe;

use super::Domain;
use crate::problem::{Bounds, Constraint, Form, Pointer, calls};
use crate::value::random::Random;
use crate::value::{Input, Param, Type, Value, leaves};

/// For each texture of a full-sized input, the share of cells that are not the simplest symbol.
pub const DENSITIES: [f64; 4] = [0.0, 0.02, 0.35, 0.95];
/// The most cells that are drawn for one value, whatever the constraints allow.
const MAX_CELLS: usize = 1_000_000;

/// The shares that the other inputs choose from.
const RANDOM_DENSITIES: [f64; 12] = [0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.5, 0.6, 0.75, 0.9, 1.0];
/// Where values must be distinct, so many are drawn for each place before it is left out.
const DRAWS_PER_PLACE: usize = 30;

/// What kind of input is wanted.
#[derive(Debug, Clone, Copy)]
pub enum Plan {
    /// Any shape with no side over this size.
    Small(usize),
    /// One side of this size, and the other as short as may be.
    Thin { size: usize, tall: bool },
    /// Every side of this size, or as near as may be.
    Full { size: usize, texture: usize },
}

impl Plan {
    pub fn size(self) -> usize {
        match self {
            Self::Small(size) | Self::Thin { size, .. } | Self::Full { size, .. } => size,
        }
    }
}

/// How the cells of one value are drawn.
struct Palette {
    domain: Domain,
    /// The chance that a cell is not the simplest value.
    density: f64,
    /// What such a cell is drawn from; empty for the whole domain.
    favourites: Vec<Value>,
}

pub struct Sampler<'p> {
    recipe: &'p Recipe<'p>,
    plan: Plan,
    random: Random,
    /// The cells drawn so far. A target, a colour or a word is of most interest when it is among
    /// them.
    seen: Vec<Value>,
}

/// The arguments that are known so far, for those that point into them.
type KnownArguments<'a> = [(&'a Param, Value)];

fn find_in<'v>(so_far: &'v KnownArguments<'_>, name: &str) -> Option<&'v Value> {
    so_far.iter().rfind(|(known, _)| known.name == name).map(|(_, value)| value)
}

impl<'p> Sampler<'p> {
    pub fn new(recipe: &'p Recipe<'p>, plan: Plan, random: Random) -> Self {
        Self { recipe, plan, random, seen: Vec::new() }
    }

    pub fn input(mut self) -> Input {
        let Recipe { problem, first, methods, .. } = self.recipe;
        let first = self.arguments(first, &[]);
        let Some(class) = problem.kind.class() else { return first };
        let so_far: Vec<_> = class.constructor.params.iter().zip(first.iter().cloned()).collect();
        let bounds = problem.constraints.of("calls").len.unwrap_or(Bounds { low: 1, high: 1000 });
        let count = self.length(Some(bounds), 3 * self.plan.size(), false);
        self.plan = Plan::Small(self.plan.size().min(super::SMALL));
        let mut made = vec![(&class.constructor, first)];
        for _ in 1..count {
            let method = self.random.below(methods.len());
            made.push((&class.methods[method], self.arguments(&methods[method], &so_far)));
        }
        calls::join(made)
    }

    fn arguments(&mut self, parts: &[Part<'p>], outer: &KnownArguments<'p>) -> Vec<Value> {
        let mut so_far = Vec::with_capacity(outer.len() + parts.len());
        so_far.extend_from_slice(outer);
        for part in parts {
            let value = self.value(part, &so_far);
            so_far.push((part.param, value));
        }
        let mut arguments = vec![Value::Null; parts.len()];
        for (part, (_, value)) in parts.iter().zip(so_far.drain(outer.len()..)) {
            arguments[part.place] = value;
        }
        arguments
    }

    fn value(&mut self, part: &Part<'_>, so_far: &KnownArguments<'_>) -> Value {
        let value = if part.has_structure {
            self.structured(part, so_far)
        } else {
            self.unordered(part, part.constraint, so_far)
        };
        if part.lends_cells {
            self.seen.extend(leaves(&value).into_iter().take(256));
        }
        value
    }

    /// A value within the bounds of `constraint`, in whatever order.
    fn unordered(
        &mut self,
        part: &Part<'_>,
        constraint: &Constraint,
        so_far: &KnownArguments<'_>,
    ) -> Value {
        let ty = &part.param.ty;
        if let Some((kind, name)) = constraint.pointer() {
            let target = find_in(so_far, name);
            if kind.is_one_place(ty) {
                return self.place(kind, target);
            }
            return Value::list(self.items(constraint, |sampler| sampler.place(kind, target)));
        }
        match part.form {
            Form::Tree => return self.tree_param(constraint, so_far),
            Form::Graph => return self.graph(constraint),
            Form::RandomList => return self.random_list(constraint),
            _ => {}
        }
        let palette = self.palette(ty, constraint);
        match part.form {
            Form::Board => self.board(ty, constraint, &palette),
            Form::List => self.list(ty, constraint, &palette),
            _ => self.scalar(constraint, &palette.domain),
        }
    }

    /// A cell of `target`, or an index into it. It is null if the target has not been drawn.
    fn place(&mut self, kind: Pointer, target: Option<&Value>) -> Value {
        let Some(target) = target else { return Value::Null };
        let mut coordinates = kind.extents(target).map(|end| self.random.below(end));
        if kind == Pointer::Cell {
            return Value::ints(coordinates);
        }
        coordinates.next().map_or(Value::Null, |index| Value::Int(index as i64))
    }

    /// A length within `bounds`, near `size`; or the `shortest` one.
    fn length(&mut self, bounds: Option<Bounds>, size: usize, shortest: bool) -> usize {
        let Bounds { low, high } =
            bounds.unwrap_or(Bounds { low: 1, high: super::DEFAULT_LARGEST });
        let top = size.clamp(low, high);
        let length = if matches!(self.plan, Plan::Small(_)) && self.random.chance(0.5) {
            low + self.random.below(top - low + 1)
        } else if shortest {
            low.max(1).min(high)
        } else {
            top
        };
        length.min(MAX_CELLS)
    }

    /// The numbers of rows and columns of a board.
    fn sides(&mut self, constraint: &Constraint) -> (usize, usize) {
        let size = self.plan.size();
        let few_rows = matches!(self.plan, Plan::Thin { tall: false, .. });
        let few_cols = matches!(self.plan, Plan::Thin { tall: true, .. });
        let rows = self.length(constraint.outer(), size, few_rows);
        let cols =
            if constraint.square { rows } else { self.length(constraint.inner(), size, few_cols) };
        let max_cells = constraint.cells.map_or(MAX_CELLS, |cells| cells.high.min(MAX_CELLS));
        if rows * cols <= max_cells {
            return (rows, cols);
        }
        let side = max_cells.isqrt().max(1);
        if rows <= side {
            (rows, max_cells / rows)
        } else if cols <= side {
            (max_cells / cols, cols)
        } else {
            (side, side)
        }
    }

    fn board(&mut self, ty: &Type, constraint: &Constraint, palette: &Palette) -> Value {
        let (rows, cols) = self.sides(constraint);
        if !constraint.distinct_cells() {
            let row =
                |_| Value::from_parts((0..cols).map(|_| self.cell(constraint, palette)), ty.part());
            return Value::List((0..rows).map(row).collect());
        }
        let mut taken = HashSet::new();
        let draws = std::iter::repeat_with(|| self.cell(constraint, palette))
            .take(rows * cols * DRAWS_PER_PLACE);
        let mut cells = draws.filter(|cell| taken.insert(cell.clone()));
        Value::List(
            (0..rows).map(|_| Value::from_parts(cells.by_ref().take(cols), ty.part())).collect(),
        )
    }

    fn palette(&mut self, ty: &Type, constraint: &Constraint) -> Palette {
        let domain = Domain::of(ty, constraint);
        let density = match self.plan {
            Plan::Full { texture, .. } => DENSITIES[texture],
            Plan::Small(_) | Plan::Thin { .. } => *self.random.pick(&RANDOM_DENSITIES),
        };
        // A fault in the links shows best where the nodes can be told apart.
        let density = if self.recipe.is_linked && self.random.chance(0.5) { 1.0 } else { density };
        let familiar: Vec<Value> =
            self.seen.iter().filter(|cell| domain.has(cell)).take(16).cloned().collect();
        // Only small inputs have favourites: the extremes, earlier cells, the simplest few values,
        // or three at random.
        let choices = if matches!(self.plan, Plan::Small(_)) { 8 } else { 1 };
        let favourites = match self.random.below(choices) {
            1 => domain.ends().into_iter().filter(|end| domain.rank(end) > 0).collect(),
            2..=6 if !familiar.is_empty() => familiar,
            2..=4 => (1..=1 + self.random.below(4) as u64).map(|rank| domain.nth(rank)).collect(),
            5 => (0..3).map(|_| self.any(constraint, &domain)).collect(),
            _ => Vec::new(),
        };
        Palette { domain, density, favourites }
    }

    fn cell(&mut self, constraint: &Constraint, palette: &Palette) -> Value {
        if constraint.distinct {
            let rank = self.random.below(palette.domain.len().min(1 << 62) as usize);
            return palette.domain.nth(rank as u64);
        }
        if !self.random.chance(palette.density) {
            return palette.domain.nth(0);
        }
        match &palette.favourites[..] {
            [] => self.any(constraint, &palette.domain),
            favourites => self.random.pick(favourites).clone(),
        }
    }

    /// Any value but the simplest, if there is another.
    fn any(&mut self, constraint: &Constraint, domain: &Domain) -> Value {
        let rank = 1 + self.random.bits() % (domain.len() - 1).max(1);
        match (domain.nth(rank), constraint.float_range()) {
            (Value::Double(_), Some((low, high))) => {
                let fraction = self.random.fraction();
                Value::Double((low * (1.0 - fraction) + high * fraction).clamp(low, high))
            }
            (Value::Double(whole), None) => Value::Double(whole - self.random.fraction()),
            (value, _) => value,
        }
    }

    /// A scalar may be a size, so in a small input it is seldom large, unless it is like a cell.
    fn scalar(&mut self, constraint: &Constraint, domain: &Domain) -> Value {
        let [low, high] = domain.ends();
        let earlier_cell = self.seen.get(self.random.below(self.seen.len()));
        let familiar = earlier_cell.filter(|cell| domain.has(cell)).cloned();
        if let Plan::Thin { tall, .. } = self.plan {
            return if tall { high } else { low };
        }
        if let Plan::Full { size, .. } = self.plan
            && self.seen.is_empty()
            && domain.len() > 2
        {
            return domain.nth(size as u64);
        }
        if let Some(cell) = familiar
            && self.random.chance(0.5)
        {
            return cell;
        }
        let chance_of_small = if self.seen.is_empty() { 0.995 } else { 0.8 };
        if let Plan::Small(size) = self.plan
            && self.random.chance(chance_of_small)
        {
            let choices = domain.len().min(2 * size as u64 + 1);
            return domain.nth(self.random.below(choices as usize) as u64);
        }
        if self.random.chance(0.3) {
            return self.random.pick(&[low, high]).clone();
        }
        self.any(constraint, domain)
    }
}
