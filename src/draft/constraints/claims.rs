//! What a statement claims of its inputs, and which reading of each claim its examples allow.

use super::examples::Examples;
use super::fact::Fact;
use super::names::Names;
use super::tables::Tables;
use super::words::{self, Sentence};
use super::{definitions, line, promises};
use crate::draft::{Statement, powers};

/// No statement has more constraints than this. Any others stay unchecked, and cost no time.
const MAX_CLAIMS: usize = 100;

/// A constraint, or a sentence of the prose that says something of the input.
pub struct Claim<'t> {
    /// How it was written. What is only likely has no text, and is dropped in silence.
    pub text: Option<&'t str>,
    /// The ways to read it, the likeliest first.
    pub readings: Vec<Reading>,
}

pub struct Reading {
    pub facts: Vec<Fact>,
    /// The numbers that it takes for flattened powers.
    pub powers: Vec<String>,
}

impl Reading {
    fn literal(facts: Vec<Fact>) -> Self {
        Self { facts, powers: Vec::new() }
    }
}

/// The constraints, and then what the prose adds. It defines the statement's own `names`.
pub fn read<'t>(statement: &'t Statement, names: &mut Names<'_>) -> Vec<Claim<'t>> {
    let lines: Vec<Vec<String>> =
        statement.constraints.iter().map(|one| words::split(one)).collect();
    let prose = words::sentences(&statement.prose);
    let stated = definitions::define(names, &lines[..lines.len().min(MAX_CLAIMS)], &prose);

    let mut claims = of_constraints(statement, &lines, names);
    for (text, facts) in stated {
        claims.extend(one_for_each(Some(text), facts));
    }
    claims.extend(of_promises(&prose, names));
    claims.extend(one_for_each(None, definitions::likely_boards(names, &lines, &prose)));
    claims
}

/// `lines` has the words of each constraint.
fn of_constraints<'t>(
    statement: &'t Statement,
    lines: &[Vec<String>],
    names: &Names<'_>,
) -> Vec<Claim<'t>> {
    // A text that has kept one power has kept them all.
    let has_power = lines.iter().any(|line| words::mentions(line, &["10|2 ^"]));
    let mut claims = Vec::new();
    for (text, line) in statement.constraints.iter().zip(lines) {
        let mut readings = vec![Reading::literal(line::read(line, names))];
        let (restored, powers) = powers::with_powers(line);
        if statement.may_be_flattened && !has_power && !powers.is_empty() {
            let facts = line::read(&restored, names);
            if facts != readings[0].facts {
                readings.insert(0, Reading { facts, powers });
            }
        }
        claims.push(Claim { text: Some(text), readings });
    }
    claims
}

fn of_promises<'t>(prose: &[Sentence<'t>], names: &Names<'_>) -> Vec<Claim<'t>> {
    let task = prose.iter().position(|one| promises::task_start(&one.words, names).is_some());
    let mut claims = Vec::new();
    for (at, sentence) in prose.iter().enumerate() {
        let is_introduction = task.is_none_or(|task| at <= task);
        let facts = promises::read(&sentence.words, is_introduction, names);
        claims.extend(one_for_each(Some(sentence.text), facts));
    }
    claims
}

/// Each fact of the prose is a claim of its own, so that an example vetoes no more than it must.
fn one_for_each(text: Option<&str>, facts: Vec<Fact>) -> impl Iterator<Item = Claim<'_>> {
    facts.into_iter().map(move |fact| Claim { text, readings: vec![Reading::literal(vec![fact])] })
}

/// For each claim, the likeliest reading that the examples and the other claims allow, if any does.
pub fn choose_readings<'c>(
    claims: &'c [Claim<'_>],
    names: &Names<'_>,
    examples: &Examples<'_>,
) -> Vec<Option<&'c Reading>> {
    let is_allowed = |chosen: &[Option<&Reading>]| {
        examples.allow(&Tables::new(&facts_of(chosen), names).written())
    };
    let considered = &claims[..claims.len().min(MAX_CLAIMS)];
    let mut chosen: Vec<_> = considered.iter().map(|claim| claim.readings.first()).collect();
    if !is_allowed(&chosen) {
        chosen.fill(None);
        // A claim may fit only beside a later one, as "sorted" does beside "rotated".
        for (at, claim) in considered.iter().enumerate().chain(considered.iter().enumerate()) {
            if chosen[at].is_some() {
                continue;
            }
            chosen[at] = claim.readings.iter().find(|&reading| {
                let mut tried = chosen.clone();
                tried[at] = Some(reading);
                is_allowed(&tried)
            });
        }
    }
    chosen.resize(claims.len(), None);
    chosen
}

pub fn facts_of<'c>(chosen: &[Option<&'c Reading>]) -> Vec<&'c Fact> {
    chosen.iter().flatten().flat_map(|reading| &reading.facts).collect()
}
