//! The search for a small edit that makes a wrong solution right.
//!
//! Edits are tried from the likeliest on. If none is enough by itself, the search goes on from those
//! that mend the most inputs.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use similar::{DiffTag, TextDiff};

use super::baseline::{Baseline, Run};
use super::confirm::{Confirmation, Proof, confirm};
use super::evidence;
use super::samples::Sample;
use super::screening::{Partial, Screened, screen};
use super::variants::{batches, with_variants};
use crate::diagnostic::Result;
use crate::diagnostic::text::grouped;
use crate::edit::{Cost, Edit, StatementId, Structure, propose};
use crate::generate::Varier;
use crate::judge::{
    Evidence, Flow, Judge, Judgement, Location, Repair, Search as Ending, Session, schedule,
};
use crate::language::Source;
use crate::value::random::Random;
use crate::value::{Value, cells, leaves};

/// The inputs on which edits are screened: small ones, and some near the counterexample.
const SCREENING_INPUTS: usize = 240;
const NEAR_INPUTS: usize = 80;
const MAX_SCREENING_CELLS: usize = 200;
/// The inputs on which an edit is confirmed. None of these has had a say in choosing it.
const PROOF_INPUTS: std::ops::Range<usize> = 1000..3400;
const VARIED_PROOF_INPUTS: usize = 500;

/// A repair has at most so many edits.
const MAX_EDITS: usize = 3;
/// So many of the edits that mend only some inputs are searched on from, after each tier.
const MAX_FOLLOWED: usize = 2;
/// No more batches than this are built side by side.
const MAX_LANES: usize = 4;
/// For a compiler, an edit that copies this many bytes ranks with those of the next cost.
const BYTES_PER_COST: f64 = 500.0;

/// A file that has passed everything.
struct Mended {
    text: String,
    /// The lines of the first edit, and whether that only adds a statement.
    lines: Vec<usize>,
    is_insertion: bool,
    generated: usize,
}

struct Search<'a> {
    judge: &'a Judge,
    name: &'a str,
    deadline: Instant,
    is_overrun: bool,
    /// The values that the problem uses.
    symbols: Vec<Value>,
    /// The inputs for screening, the counterexample first.
    samples: Vec<Sample>,
    /// The inputs that the solution or an edit is known to fail.
    known: Vec<Sample>,
    stored: Vec<Sample>,
    generated: Vec<Sample>,
    tried: usize,
    /// Where the fault probably is, in case no repair is found.
    likely: Option<(usize, Evidence)>,
}

/// Records in `judgement` the line and the repair that are found by the `deadline`.
pub fn search(
    judge: &Judge,
    source: &Source,
    deadline: Instant,
    judgement: &mut Judgement,
) -> Result<()> {
    (judge.settings.status)(&format!("{}: looking for the faulty line", source.name));
    super::trace("search"); // TRACE
    if Structure::of(source).is_none() {
        judgement.search = Some(Ending::NotEditable);
        return Ok(());
    }
    let mut search = Search::new(judge, source, deadline, judgement)?;
    let at = |line: usize, evidence: Evidence| {
        Location::of_line(&source.name, &source.text, line, evidence)
    };
    let Some(mended) = search.mend(source, MAX_EDITS)? else {
        judgement.search =
            Some(Ending::NoRepair { edits: search.tried, is_out_of_time: search.is_out_of_time() });
        if let Some((line, evidence)) = search.likely {
            judgement.location = Some(at(line, evidence));
        }
        return Ok(());
    };
    let line = mended.lines[0];
    let mut other_lines = mended.lines[1..].to_vec();
    other_lines.extend(later_lines(&source.text, &mended));
    other_lines.sort_unstable();
    let evidence = Evidence::Edit {
        is_insertion: mended.is_insertion,
        other_lines,
        cases: search.stored.len(),
        generated: mended.generated,
    };
    judgement.location = Some(at(line, evidence));
    judgement.repair = Some(Repair { line, before: source.text.clone(), after: mended.text });
    Ok(())
}

/// The lines of `text` that the repair touches, other than those of its first edit.
fn later_lines(text: &str, mended: &Mended) -> Vec<usize> {
    let diff = TextDiff::from_lines(text, &mended.text);
    let changes = diff.ops().iter().filter(|change| change.tag() != DiffTag::Equal);
    let is_known = |line: usize| mended.lines.iter().any(|known| known.abs_diff(line) <= 1);
    let lines = changes
        .map(|change| change.old_range().start + usize::from(change.tag() != DiffTag::Insert));
    lines.filter(|&line| line > 0 && !is_known(line)).collect()
}

impl<'a> Search<'a> {
    fn new(
        judge: &'a Judge,
        source: &'a Source,
        deadline: Instant,
        judgement: &Judgement,
    ) -> Result<Self> {
        let found = judgement.counterexample.as_ref().expect("only a failure is searched");
        let mut session = Session::new(judge);
        let stored = Sample::stored(judge, |_| true)?;
        let known = Sample::answered(&mut session, vec![found.input.clone()])?;
        let mut varier =
            Varier { problem: &judge.problem, special: &[], growth: 0.7, random: Random::new(0) };
        let near = Sample::near(&mut session, &mut varier, &[&found.input], NEAR_INPUTS)?;
        let mut others = Sample::generated(&mut session, None, 0..SCREENING_INPUTS, 0)?;
        others.extend(stored.iter().cloned());
        others.retain(|sample| cells(&sample.input) <= MAX_SCREENING_CELLS);
        let is_overrun = found.observed.verdict.is_limit();
        if cells(&found.input) <= MAX_SCREENING_CELLS * 4 {
            others.extend(Sample::answered(&mut session, near)?);
        }
        others.sort_by_cached_key(|sample| cells(&sample.input));
        others.retain(|sample| sample.input != found.input);
        // Counting the steps on a large input that is over a limit would take as long as the limit.
        let is_countable = !is_overrun || cells(&found.input) <= MAX_SCREENING_CELLS;
        let samples = known.iter().filter(|_| is_countable).cloned().chain(others).collect();
        Ok(Self {
            judge,
            name: &source.name,
            deadline,
            is_overrun: is_overrun || found.observed.overflowed(),
            symbols: symbols(judge, &known[0]),
            samples,
            known,
            stored,
            generated: Sample::generated(
                &mut session,
                Some(source),
                PROOF_INPUTS,
                VARIED_PROOF_INPUTS,
            )?,
            tried: 0,
            likely: None,
        })
    }

    fn is_out_of_time(&self) -> bool {
        Instant::now() >= self.deadline
    }

    /// Looks for a repair of `source` that has at most `max_edits` edits.
    fn mend(&mut self, source: &Source, max_edits: usize) -> Result<Option<Mended>> {
        let Some(file) = Structure::of(source) else { return Ok(None) };
        super::trace("baseline"); // TRACE
        let baseline =
            Baseline::of(self.judge, &file, &self.samples, self.is_overrun, self.deadline)?;
        let Some(mut baseline) = baseline else { return Ok(None) };
        super::trace(&format!(
            "failing {} passing {}",
            baseline.failing.len(),
            baseline.passing.len()
        )); // TRACE
        let is_first = max_edits == MAX_EDITS;
        let tiers: &[Cost] = if is_first {
            &[Cost::Small, Cost::Medium, Cost::Large, Cost::Remote]
        } else {
            &[Cost::Small, Cost::Medium]
        };
        let mut clues = evidence::Clues::default();
        let mut followed: Vec<String> = Vec::new();
        let mut best: Vec<(Edit, usize)> = Vec::new();
        for (at, &tier) in tiers.iter().enumerate() {
            if self.is_out_of_time() {
                break;
            }
            let edits =
                self.edits(&file, &baseline, tier, at.checked_sub(1).map(|lower| tiers[lower]));
            super::trace(&format!("tier {tier:?}: {} edits", edits.len())); // TRACE
            let mut partial = Vec::new();
            if let Some(mended) = self.try_edits(&file, &mut baseline, &edits, &mut partial)? {
                return Ok(Some(mended));
            }
            if is_first {
                clues.add(&file, &partial);
                self.likely = clues.conclusion(&file, &baseline);
            }
            best.extend(partial.iter().map(|partial| (partial.edit.clone(), partial.mended)));
            best.sort_by_key(|(edit, mended)| (std::cmp::Reverse(*mended), edit.cost));
            best.truncate(MAX_FOLLOWED);
            if max_edits > 1 && tier > Cost::Small {
                for (edit, _) in best.iter().take(if is_first { MAX_FOLLOWED } else { 1 }) {
                    let edited = file.apply(edit);
                    if followed.contains(&edited.text) || self.is_out_of_time() {
                        continue;
                    }
                    followed.push(edited.text.clone());
                    super::trace(&format!("follow {edit:?}")); // TRACE
                    if let Some(mended) = self.mend(&edited, max_edits - 1)? {
                        return Ok(Some(Mended {
                            lines: file.lines_of(edit),
                            is_insertion: edit.is_insertion(),
                            ..mended
                        }));
                    }
                }
            }
        }
        Ok(None)
    }

    /// The edits that cost more than `above` and at most `tier`, and that could change the first
    /// failure. The likeliest comes first.
    fn edits(
        &self,
        file: &Structure<'_>,
        baseline: &Baseline,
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
        for edit in propose(file, &runs, &self.symbols, tier) {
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

    /// Screens `edits` a few batches at a time, and confirms what survives.
    fn try_edits<'e>(
        &mut self,
        file: &Structure<'_>,
        baseline: &mut Baseline,
        edits: &'e [Edit],
        partial: &mut Vec<Partial<'e>>,
    ) -> Result<Option<Mended>> {
        let lanes = self.judge.settings.jobs.clamp(1, MAX_LANES);
        for round in batches(file, edits, 1).chunks(lanes) {
            if self.is_out_of_time() {
                break;
            }
            let screened = self.screen(file, baseline, &round.concat(), lanes)?;
            self.tried += round.iter().map(Vec::len).sum::<usize>();
            (self.judge.settings.status)(&format!(
                "{}: looking for the faulty line, {} edits tried",
                self.name,
                grouped(self.tried)
            ));
            partial.extend(screened.partial);
            if let Some(mended) = self.confirm_best(file, baseline, screened.survivors)? {
                return Ok(Some(mended));
            }
        }
        Ok(None)
    }

    /// Screens `edits` in so many even batches side by side. The survivors are in the order of `edits`.
    fn screen<'e>(
        &self,
        file: &Structure<'_>,
        baseline: &Baseline,
        edits: &[&'e Edit],
        lanes: usize,
    ) -> Result<Screened<'e>> {
        let is_compiled = file.source.language.facts().idioms.is_compiled;
        let has_survivor = AtomicBool::new(false);
        let work = |lane: usize| {
            let batch: Vec<&Edit> = edits.iter().copied().skip(lane).step_by(lanes).collect();
            with_variants(self.judge, file, &batch, self.deadline, |tester| {
                screen(tester, &batch, baseline, is_compiled, &has_survivor)
            })
        };
        let mut results = Vec::new();
        schedule::in_order(0..lanes.min(edits.len()), lanes, work, |result| {
            results.push(result);
            Flow::Go
        });
        let mut all = Screened::default();
        for result in results {
            let screened = result?.unwrap_or_default();
            all.survivors.extend(screened.survivors);
            all.partial.extend(screened.partial);
        }
        let place = |edit: &Edit| edits.iter().position(|&other| std::ptr::eq(other, edit));
        all.survivors.sort_by_cached_key(|edit| (edit.cost, place(edit)));
        Ok(all)
    }

    /// Judges the `survivors` in full until one passes. An input that refutes one is tried on the rest.
    fn confirm_best(
        &mut self,
        file: &Structure<'_>,
        baseline: &mut Baseline,
        mut survivors: Vec<&Edit>,
    ) -> Result<Option<Mended>> {
        while !survivors.is_empty() && !self.is_out_of_time() {
            let edit = survivors.remove(0);
            let edited = file.apply(edit);
            super::trace(&format!("confirm {edit:?}")); // TRACE
            let proof =
                Proof { known: &self.known, stored: &self.stored, generated: &self.generated };
            match confirm(self.judge, &edited, &proof, self.deadline)? {
                Confirmation::Passes { generated } => {
                    super::trace("confirmed"); // TRACE
                    let lines = file.lines_of(edit);
                    return Ok(Some(Mended {
                        text: edited.text,
                        lines,
                        is_insertion: edit.is_insertion(),
                        generated,
                    }));
                }
                Confirmation::FailsOn(sample) => {
                    self.known.push(sample.clone());
                    if cells(&sample.input) <= MAX_SCREENING_CELLS * 10 {
                        self.samples.push(sample.clone());
                        baseline.refuting.push(Run::uncounted(sample));
                        if survivors.len() > 1 {
                            survivors = self.screen(file, baseline, &survivors, 1)?.survivors;
                        }
                    }
                }
                Confirmation::Fails => {}
            }
        }
        Ok(None)
    }
}

/// The characters and texts that the problem allows, and the values in a failing input's answer.
fn symbols(judge: &Judge, failing: &Sample) -> Vec<Value> {
    const MAX_SYMBOLS: usize = 12;
    let problem = &judge.problem;
    let mut symbols = problem.answer.one_of.clone();
    let alphabets =
        problem.kind.all_params().map(|param| &problem.constraints.of(&param.name).symbols);
    for alphabet in
        alphabets.chain([&problem.answer.symbols]).filter(|alphabet| alphabet.len() <= MAX_SYMBOLS)
    {
        symbols.extend(alphabet.chars().map(Value::Char));
    }
    symbols.extend(leaves(&failing.expected).into_iter().take(MAX_SYMBOLS));
    symbols
}
