//! Choosing the keys that bound one input by another, such as `at_most = "len(nums)"`.

use std::ops::Range;

use super::fact::{Comparison, Fact};
use super::names::Names;
use super::quantity::{Aspect, Number, Quantity, rounded_up};
use super::spans::Spans;
use crate::problem::writer::Toml;

/// `lower + gap <= upper`, in whole numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Relation {
    pub lower: Quantity,
    pub upper: Quantity,
    pub gap: i128,
}

impl Relation {
    pub fn of(comparison: &Comparison, names: &Names<'_>) -> Option<Self> {
        let (lower, added) = comparison.lower.as_sum()?;
        let (upper, allowed) = comparison.upper.as_sum()?;
        let gap = rounded_up(added - allowed + Number::from(comparison.is_strict));
        let is_whole = |side| names.is_numeric(side) && names.is_whole_number(side);
        (is_whole(lower) && is_whole(upper)).then_some(Self { lower, upper, gap })
    }

    pub fn all(facts: &[&Fact], names: &Names<'_>) -> Vec<Self> {
        // What only follows from other facts must not take the keys that those need.
        let (stated, following): (Vec<&Fact>, Vec<&Fact>) =
            facts.iter().partition(|fact| matches!(fact, Fact::Compares(_)));
        let comparisons = stated.into_iter().chain(following).filter_map(Fact::comparison);
        comparisons.filter_map(|comparison| Self::of(comparison, names)).collect()
    }

    /// Whether `other` holds wherever this one does.
    pub fn implies(self, other: Self) -> bool {
        let covers = |own: Quantity, part: Quantity| {
            own == part
                || own == Aspect::Values.of(part.param) && matches!(part.aspect, Aspect::Column(_))
        };
        covers(self.lower, other.lower) && covers(self.upper, other.upper) && self.gap >= other.gap
    }
}

/// A relation, as a key of one of its two sides.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tie {
    pub relation: Relation,
    /// The key belongs to the lower side, and so gives an upper bound.
    pub is_at_most: bool,
}

impl Tie {
    /// The side that has the key, and the side that the key names.
    pub fn sides(self) -> (Quantity, Quantity) {
        let Relation { lower, upper, .. } = self.relation;
        if self.is_at_most { (lower, upper) } else { (upper, lower) }
    }

    pub fn key(self) -> &'static str {
        match (self.sides().0.aspect == Aspect::Length, self.is_at_most) {
            (true, true) => "len_at_most",
            (true, false) => "len_at_least",
            (false, true) => "at_most",
            (false, false) => "at_least",
        }
    }

    pub fn bound(self, names: &Names<'_>) -> Toml {
        let gap = self.relation.gap;
        term(self.sides().1, if self.is_at_most { -gap } else { gap }, names)
    }
}

/// A bound as problem.toml has it.
pub fn term(quantity: Quantity, offset: i128, names: &Names<'_>) -> Toml {
    let name = &names.params[quantity.param].name;
    let base =
        if quantity.aspect == Aspect::Length { format!("len({name})") } else { name.clone() };
    match offset {
        0 => Toml::text(&base),
        ..0 => Toml::text(&format!("{base} - {}", -offset)),
        _ => Toml::text(&format!("{base} + {offset}")),
    }
}

/// Whether a key can name this quantity.
fn is_term(quantity: Quantity, names: &Names<'_>) -> bool {
    quantity.aspect == Aspect::Length || names.is_scalar(quantity)
}

/// The tightest upper bound that all these columns of a parameter have, as one on its values.
pub fn shared_bound(
    param: usize,
    columns: Range<usize>,
    relations: &[Relation],
    names: &Names<'_>,
) -> Option<Relation> {
    let mut uppers = relations.iter().map(|one| one.upper).filter(|&upper| is_term(upper, names));
    uppers.find_map(|upper| {
        let gap_of = |column| {
            let wanted =
                Relation { lower: Aspect::Column(column).of(param), upper, gap: i128::MIN };
            relations.iter().filter(|one| one.implies(wanted)).map(|one| one.gap).max()
        };
        let gap = columns.clone().map(gap_of).min()??;
        Some(Relation { lower: Aspect::Values.of(param), upper, gap })
    })
}

/// Gives as many relations a key as can have one, with no two inputs depending on each other.
/// `given` are the ties that other keys make.
pub fn choose(relations: &[Relation], given: &[Tie], spans: &Spans, names: &Names<'_>) -> Vec<Tie> {
    let shared = (0..names.params.len())
        .filter_map(|param| shared_bound(param, 0..spans.width(param, names)?, relations, names));
    let mut waiting: Vec<Relation> = shared.chain(relations.iter().copied()).collect();
    // The values of a list can only be the side that has the key, so they choose first.
    waiting.sort_by_key(|one| is_term(one.lower, names) && is_term(one.upper, names));
    let mut ties = given.to_vec();
    for relation in waiting {
        let Relation { lower, upper, gap } = relation;
        let is_equality = relations.contains(&Relation { lower: upper, upper: lower, gap: -gap });
        // A number is drawn to fit a list, unless it says how long the list is.
        let rank = |side: Quantity| (names.is_scalar(side) != is_equality, side.param);
        let lower_has_key = rank(lower) > rank(upper);
        let choices =
            [lower_has_key, !lower_has_key].map(|is_at_most| Tie { relation, is_at_most });
        if !ties.iter().any(|tie| tie.relation.implies(relation)) {
            ties.extend(choices.into_iter().find(|&tie| can_add(tie, &ties, names)));
        }
    }
    ties.split_off(given.len())
}

fn can_add(tie: Tie, ties: &[Tie], names: &Names<'_>) -> bool {
    let (own, other) = tie.sides();
    let ty = names.ty(own.param);
    let can_have_key = match own.aspect {
        Aspect::Values => ty.depth() <= 1 || ty.rank() > 0,
        aspect => aspect == Aspect::Length && own.param != other.param,
    };
    let is_taken = |taken: &Tie| taken.sides().0.param == own.param && taken.key() == tie.key();
    can_have_key
        && own != other
        && is_term(other, names)
        && Some(own.param) != names.calls()
        && names.can_refer(own.param, other.param)
        && !ties.iter().any(is_taken)
        && (own.param == other.param || !depends_on(other.param, own.param, ties))
}

fn depends_on(param: usize, other: usize, ties: &[Tie]) -> bool {
    let mut sides = ties.iter().map(|tie| tie.sides());
    param == other
        || sides.any(|(own, named)| {
            own.param == param && named.param != param && depends_on(named.param, other, ties)
        })
}
