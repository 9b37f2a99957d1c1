//! Reading a statement's constraints into the keys of problem.toml.
//!
//! Each line becomes facts, and all the facts together become tables. A line is understood if those
//! tables enforce each of its facts.

mod alphabet;
mod answer;
mod chain;
mod claims;
mod definitions;
mod examples;
mod expressions;
mod fact;
mod graph;
mod line;
mod names;
mod predicate;
mod promises;
mod quantity;
mod spans;
mod subject;
mod tables;
#[cfg(test)]
mod tests;
mod ties;

use claims::{Claim, Reading, choose_readings, facts_of};
use examples::Examples;
use names::Names;
use quantity::{Aspect, ONE};
use spans::Spans;
use tables::Tables;

use super::powers::as_power;
use super::{Statement, Understood, words};
use crate::diagnostic::text::single_line;
use crate::problem::ProblemKind;
use crate::value::Interface;

pub fn constraints(statement: &Statement, interface: &Interface) -> Understood {
    let kind = ProblemKind::from(interface.clone());
    let mut names = Names::new(&kind, statement);
    let claims = claims::read(statement, &mut names);
    let chosen = choose_readings(&claims, &names, &Examples::new(statement, interface, &kind));
    let facts = facts_of(&chosen);
    let tables = Tables::new(&facts, &names);

    let mut unchecked = unenforced(&claims, &chosen, &tables);
    unchecked.extend(missing_bounds(&tables, &names));
    let powers = restored_powers(&chosen);
    let mut understood = Understood {
        input_tables: tables.written(),
        answer_entries: Vec::new(),
        unchecked,
        notes: note_on_powers(&powers).into_iter().collect(),
        powers: restored_everywhere(powers, &claims, &chosen),
    };
    answer::read(statement, interface, &mut understood);
    understood
}

/// The text of each claim that the `tables` do not enforce in full.
fn unenforced(
    claims: &[Claim<'_>],
    chosen: &[Option<&Reading>],
    tables: &Tables<'_>,
) -> Vec<String> {
    let is_enforced = |reading: &Reading| reading.facts.iter().all(|fact| tables.enforces(fact));
    let mut texts = Vec::new();
    for (claim, reading) in claims.iter().zip(chosen) {
        if let Some(text) = claim.text.map(single_line)
            && !reading.is_some_and(is_enforced)
            && !texts.contains(&text)
        {
            texts.push(text);
        }
    }
    texts
}

/// The numbers that the `chosen` readings take for flattened powers, each once.
fn restored_powers(chosen: &[Option<&Reading>]) -> Vec<String> {
    let mut powers = Vec::new();
    for power in chosen.iter().flatten().flat_map(|reading| &reading.powers) {
        if !powers.contains(power) {
            powers.push(power.clone());
        }
    }
    powers
}

fn note_on_powers(powers: &[String]) -> Option<String> {
    if powers.is_empty() {
        return None;
    }
    let phrase = |number: &String| Some(format!("{number} as {}", as_power(number)?));
    let read = Vec::from_iter(powers.iter().filter_map(phrase)).join(", ");
    Some(format!("A browser's copy flattens powers, so this reads {read}."))
}

/// Those of the `powers` that no claim takes as the plain number.
fn restored_everywhere(
    mut powers: Vec<String>,
    claims: &[Claim<'_>],
    chosen: &[Option<&Reading>],
) -> Vec<String> {
    for (claim, reading) in claims.iter().zip(chosen) {
        if reading.is_none_or(|reading| reading.powers.is_empty()) {
            for rejected in &claim.readings {
                powers.retain(|power| !rejected.powers.contains(power));
            }
        }
    }
    powers
}

/// The names of the parameters whose values the constraints allow more than 32 bits.
pub fn beyond_32_bits(statement: &Statement, interface: &Interface) -> Vec<String> {
    let kind = ProblemKind::from(interface.clone());
    let mut names = Names::new(&kind, statement);
    let claims = claims::read(statement, &mut names);
    let chosen = choose_readings(&claims, &names, &Examples::new(statement, interface, &kind));
    let spans = Spans::new(&facts_of(&chosen), &names);
    // Statements often write 2^31 for the largest int, which is one less.
    let limit = (1 << 31) * ONE;
    let is_wide = |at: &usize| {
        let span = spans.of(Aspect::Values.of(*at));
        span.has_high() && span.high > limit || span.has_low() && span.low < -limit
    };
    (0..names.params.len()).filter(is_wide).map(|at| names.params[at].name.clone()).collect()
}

/// A line for each parameter of which the generator would have to guess something.
fn missing_bounds(tables: &Tables<'_>, names: &Names<'_>) -> Vec<String> {
    let mut lines = Vec::new();
    for param in names.kind.all_params() {
        let open = match names.params.iter().position(|known| known == param) {
            Some(at) => tables.open_aspects(at),
            None => vec!["values"],
        };
        let line = format!("{}: no bounds are known for its {}", param.name, open.join(" or "));
        if !open.is_empty() && !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}
