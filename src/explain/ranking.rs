//! Which edits a search tries, and in what order.

use super::baseline::Baseline;
use super::samples::Sample;
use crate::edit::{Cost, Edit, StatementId, Structure, propose};
use crate::judge::Judge;
use crate::value::{Value, leaves};

/// For a compiler, an edit that copies this many bytes ranks with those of the next cost.
const BYTES_PER_COST: f64 = 500.0;
/// A longer alphabet gives no symbols, and no more than these are taken from an answer.
const MAX_SYMBOLS: usize = 12;

/// The edits that cost more than `above` and at most `tier`, and that could change the first
/// failure. The likeliest comes first.
pub fn edits(
    file: &Structure<'_>,
    baseline: &Baseline,
    symbols: &[Value],
    tier: Cost,
    above: Option<Cost>,
) -> Vec<Edit> {
    let ever_ran: Vec<bool> =
        file.statements().map(|statement| baseline.runs_of(statement) != (0, 0)).collect();
    let suspicion: Vec<f64> =
        file.statements().map(|statement| baseline.suspicion(statement)).collect();
    // The fault itself may be what keeps a statement from running.
    let runs = |statement: StatementId| {
        std::iter::successors(Some(statement), |&inner| file.parent_of(inner))
            .any(|around| ever_ran[around])
    };
    let is_compiled = file.source.language.facts().idioms.is_compiled;
    let mut ranked = Vec::new();
    for edit in propose(file, &runs, symbols, tier) {
        let statements = file.statements_of(&edit);
        let has_effect = statements.is_empty()
            || statements.iter().any(|&statement| baseline.failing[0].ran(statement));
        if has_effect && Some(edit.cost) > above {
            let suspicion =
                statements.iter().map(|&statement| suspicion[statement]).reduce(f64::max);
            let weight = if is_compiled { file.weight_of(&edit).unwrap_or(0) } else { 0 };
            let rank = f64::from(edit.cost as u8) - suspicion.unwrap_or(0.5)
                + weight as f64 / BYTES_PER_COST;
            ranked.push((rank, edit));
        }
    }
    ranked.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    ranked.into_iter().map(|(_, edit)| edit).collect()
}

/// Orders the `survivors` of `edits`, so that the one that a person would have made comes first.
pub fn order_survivors(file: &Structure<'_>, edits: &[&Edit], survivors: &mut [&Edit]) {
    let length = |edit: &Edit| file.apply(edit).text.len();
    let place_of_line = |edit: &Edit| {
        let line = file.lines_of(edit)[0];
        edits.iter().position(|other| other.cost == edit.cost && file.lines_of(other)[0] == line)
    };
    survivors.sort_by_cached_key(|edit| {
        // An edit that takes code away is less likely to make up for a fault elsewhere.
        let adds_code = length(edit) >= file.source.text.len();
        let extent = (file.lines_of(edit).len(), edit.is_insertion(), adds_code);
        (edit.cost, extent, place_of_line(edit), length(edit))
    });
    // Where either of two lines could be changed, the second was pasted from the first.
    if let Some(&first) = survivors.first() {
        let twins = (0..survivors.len()).filter(|&at| file.is_same_slip(first, survivors[at]));
        let last = twins.max_by_key(|&at| file.lines_of(survivors[at]));
        survivors.swap(0, last.unwrap_or(0));
    }
}

/// The characters and texts that the problem allows, and the values in a failing input's answer.
pub fn symbols(judge: &Judge, failing: &Sample) -> Vec<Value> {
    let problem = &judge.problem;
    let mut symbols = problem.answer.one_of.clone();
    let of_inputs =
        problem.kind.all_params().map(|param| &problem.constraints.of(&param.name).symbols);
    for alphabet in of_inputs.chain([&problem.answer.symbols]) {
        if alphabet.len() <= MAX_SYMBOLS {
            symbols.extend(alphabet.chars().map(Value::Char));
        }
    }
    symbols.extend(leaves(&failing.expected).into_iter().take(MAX_SYMBOLS));
    symbols
}
