//! Reading a chain of comparisons, such as `1 <= m, n <= 200`.

use super::fact::{Comparison, Fact, Property};
use super::formulas;
use super::names::Names;
use super::quantity::{Aspect, Formula, Operator};
use super::words::{Words, has_any, matches, outer_positions, split_outside};

const SIGNS: &str = "<|<=|>|>=|==|=|!=";
/// With one of these words, a comparison may hold for only some inputs.
const CONDITIONS: &str = "or|and|if|when|for|either|unless|except|where|is|are|then|otherwise|:";

pub fn read(words: Words<'_>, names: &Names<'_>) -> Option<Vec<Fact>> {
    let mut signs: Vec<&str> =
        outer_positions(words, SIGNS).into_iter().map(|at| words[at].as_str()).collect();
    if signs.is_empty() || has_any(words, CONDITIONS) {
        return None;
    }
    let groups = split_outside(words, SIGNS).into_iter().map(|words| group(words, names));
    let mut groups: Vec<Vec<Formula>> = groups.collect::<Option<_>>()?;
    if signs == ["!="] {
        let ([Formula::Quantity(one)], [Formula::Quantity(other)]) =
            (&groups[0][..], &groups[1][..])
        else {
            return None;
        };
        return Some(vec![Fact::Differ(*one.min(other), *one.max(other))]);
    }
    if signs.iter().all(|sign| sign.starts_with('=')) {
        return Some(all_equal(groups.concat(), names));
    }
    if signs.iter().all(|sign| sign.starts_with(['>', '='])) {
        signs.reverse();
        groups.reverse();
    } else if !signs.iter().all(|sign| sign.starts_with(['<', '='])) {
        return None;
    }
    Some(rising(&groups, &signs, names))
}

/// The formulas between two signs.
fn group(words: Words<'_>, names: &Names<'_>) -> Option<Vec<Formula>> {
    let members = split_outside(words, ",");
    let mut formulas = Vec::new();
    for member in &members {
        let nodes = names.those(|ty| ty.holds_nodes());
        if matches(member, "node|listnode|treenode . val|value") && !nodes.is_empty() {
            formulas.extend(nodes.iter().map(|&at| Formula::Quantity(Aspect::Values.of(at))));
            continue;
        }
        let formula = formulas::read(member, names);
        // A comma beside a number ends one chain, and starts another.
        if members.len() > 1 && matches!(formula, Formula::Number(_)) {
            return None;
        }
        formulas.push(formula);
    }
    Some(formulas)
}

/// Ties each formula to the one that is best drawn first.
pub fn all_equal(mut formulas: Vec<Formula>, names: &Names<'_>) -> Vec<Fact> {
    formulas.sort_by_key(|formula| match (formula, formula.as_sum()) {
        (Formula::Number(_), _) => (0, 0),
        (_, Some((quantity, _))) if names.is_scalar(quantity) => (1, quantity.param),
        (_, Some((quantity, _))) if quantity.aspect == Aspect::Length => (2, quantity.param),
        _ => (3, 0),
    });
    let mut facts = Vec::new();
    for other in &formulas[1..] {
        let quantity = other.as_sum().map(|(quantity, _)| quantity);
        let is_single = quantity.is_some_and(|one| one.aspect.is_length() || names.is_scalar(one));
        // The line that gives a name its meaning says nothing else.
        if other.as_sum() != formulas[0].as_sum() || !is_single {
            facts.extend(Fact::equal(formulas[0].clone(), other.clone()));
        }
        let is_named = !matches!(formulas[0], Formula::Number(_));
        if let Some(width) = quantity.filter(|one| is_named && one.aspect == Aspect::ItemLength) {
            facts.push(Fact::Has(width.param, Property::Board));
        }
    }
    facts
}

fn rising(groups: &[Vec<Formula>], signs: &[&str], names: &Names<'_>) -> Vec<Fact> {
    let is_strict = |sign: usize| matches!(signs[sign], "<" | ">");
    let mut facts = Vec::new();
    for (start, lowers) in groups.iter().enumerate() {
        for (end, uppers) in groups.iter().enumerate().skip(start + 1) {
            for (lower, upper) in lowers.iter().flat_map(|one| uppers.iter().map(move |x| (one, x)))
            {
                if end > start + 1 {
                    // Only the sign beside the bound counts. What lies between may be the items of
                    // an empty list, and so prove nothing.
                    let sign = if matches!(lower, Formula::Number(_)) { start } else { end - 1 };
                    facts.extend(compare(lower, upper, is_strict(sign)).map(Fact::Follows));
                    continue;
                }
                if signs[start].starts_with('=') {
                    facts.extend(all_equal(vec![lower.clone(), upper.clone()], names));
                } else {
                    facts.extend(compare(lower, upper, is_strict(start)).map(Fact::Compares));
                }
            }
        }
    }
    facts
}

/// One comparison, or two where the upper bound is the least of two.
fn compare(lower: &Formula, upper: &Formula, is_strict: bool) -> impl Iterator<Item = Comparison> {
    let uppers = match upper {
        Formula::Operation(Operator::Min, one, other) => vec![&**one, &**other],
        _ => vec![upper],
    };
    let comparison =
        move |upper: &Formula| Comparison { lower: lower.clone(), upper: upper.clone(), is_strict };
    uppers.into_iter().map(comparison)
}
