//! The search for a small edit that makes a wrong solution right.
//!
//! Edits are tried from the likeliest on. If none is enough by itself, the search goes on from those
//! that mend the most inputs.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use similar::DiffTag;

use super::baseline::{Baseline, Run};
use super::confirm::{Confirmation, confirm};
use super::inputs::Inputs;
use super::screening::{Partial, Screened, screen};
use super::variants::{batches, with_variants};
use super::{evidence, ranking};
use crate::diagnostic::Result;
use crate::diagnostic::text::grouped;
use crate::differences;
use crate::edit::{Cost, Edit, Structure, propose_references};
use crate::judge::{
    Counterexample, Evidence, Flow, Judge, Location, Repair, WhyNoRepair, schedule,
};
use crate::language::Source;
use crate::value::Value;

/// A repair has at most so many edits.
const MAX_EDITS: usize = 3;
/// So many of the edits that mend only some inputs are searched on from, after each tier.
const MAX_FOLLOWED: usize = 2;
/// No more batches than this are built side by side.
const MAX_LANES: usize = 4;
/// No more edits than this get a build each.
const MAX_OWN_BUILDS: usize = 8;

/// A file that has passed everything.
struct Mended {
    text: String,
    /// The lines of the first edit, and whether that only adds a statement.
    lines: Vec<usize>,
    is_insertion: bool,
    generated: usize,
}

impl Mended {
    /// The same file, as a repair whose first edit is `edit` of `file`.
    fn starting_with(self, file: &Structure<'_>, edit: &Edit) -> Self {
        Self { lines: file.lines_of(edit), is_insertion: edit.is_insertion(), ..self }
    }

    /// A file that has passed so many `generated` inputs, before its first edit is known.
    fn of(source: &Source, generated: usize) -> Self {
        Self { text: source.text.clone(), lines: Vec::new(), is_insertion: false, generated }
    }
}

/// An edit that mends some of the failing inputs, so that a second edit may mend the rest.
struct Lead {
    edit: Edit,
    mended: usize,
}

struct RepairSearch<'a> {
    judge: &'a Judge,
    name: &'a str,
    deadline: Instant,
    is_overrun: bool,
    /// The values that the problem uses.
    symbols: Vec<Value>,
    inputs: Inputs,
    tried: usize,
    /// Where the fault probably is, in case no repair is found.
    likely: Option<(usize, Evidence)>,
}

/// What a search ends with.
#[derive(Default)]
pub struct Findings {
    pub location: Option<Location>,
    pub repair: Option<Repair>,
    /// Why there is no repair.
    pub why_no_repair: Option<WhyNoRepair>,
}

/// Looks, up to the `deadline`, for the line that makes `source` fail as was `found`.
pub fn search(
    judge: &Judge,
    source: &Source,
    found: &Counterexample,
    deadline: Instant,
) -> Result<Findings> {
    (judge.settings.status)(&format!("{}: looking for the faulty line", source.name));
    let mut search = RepairSearch::new(judge, source, found, deadline)?;
    let at = |line: usize, evidence: Evidence| {
        Location::of_line(&source.name, &source.text, line, evidence)
    };
    let Some(mended) = search.mend(source, MAX_EDITS)? else {
        let is_out_of_time = search.is_out_of_time();
        let reason = match search.tried {
            0 if !is_out_of_time => WhyNoRepair::NotEditable,
            edits => WhyNoRepair::NoneFound { edits, is_out_of_time },
        };
        let location = search.likely.map(|(line, evidence)| at(line, evidence));
        return Ok(Findings { location, repair: None, why_no_repair: Some(reason) });
    };
    let line = mended.lines[0];
    let mut other_lines = mended.lines[1..].to_vec();
    other_lines.extend(later_lines(&source.text, &mended));
    other_lines.sort_unstable();
    let evidence = Evidence::Edit {
        is_insertion: mended.is_insertion,
        other_lines,
        cases: search.inputs.stored.len(),
        generated: mended.generated,
    };
    Ok(Findings {
        location: Some(at(line, evidence)),
        repair: Some(Repair { line, before: source.text.clone(), after: mended.text }),
        why_no_repair: None,
    })
}

/// The lines of `text` that the repair touches, other than those of its first edit.
fn later_lines(text: &str, mended: &Mended) -> Vec<usize> {
    let stretches =
        differences::between(&differences::lines(text), &differences::lines(&mended.text));
    let changes = stretches.iter().filter(|change| change.tag() != DiffTag::Equal);
    let is_known = |line: usize| mended.lines.iter().any(|known| known.abs_diff(line) <= 1);
    let lines = changes
        .map(|change| change.old_range().start + usize::from(change.tag() != DiffTag::Insert));
    lines.filter(|&line| line > 0 && !is_known(line)).collect()
}

impl<'a> RepairSearch<'a> {
    fn new(
        judge: &'a Judge,
        source: &'a Source,
        found: &Counterexample,
        deadline: Instant,
    ) -> Result<Self> {
        let inputs = Inputs::new(judge, source, found)?;
        Ok(Self {
            judge,
            name: &source.name,
            deadline,
            is_overrun: found.observed.verdict.is_limit() || found.observed.overflowed(),
            symbols: ranking::symbols(judge, &inputs.known[0]),
            inputs,
            tried: 0,
            likely: None,
        })
    }

    fn is_out_of_time(&self) -> bool {
        Instant::now() >= self.deadline
    }

    /// Looks for a repair of `source` that has at most `max_edits` edits.
    fn mend(&mut self, source: &Source, max_edits: usize) -> Result<Option<Mended>> {
        let Some(file) = Structure::with_params(source, self.judge.problem.kind.all_params())
        else {
            return Ok(None);
        };
        let samples = &self.inputs.screening;
        let baseline = Baseline::of(self.judge, &file, samples, self.is_overrun, self.deadline)?;
        let is_first = max_edits == MAX_EDITS;
        let Some(mut baseline) = baseline else {
            // The edit that led here may be enough, and have only run out of steps in the screening.
            return if is_first { Ok(None) } else { self.confirm_as_it_is(source) };
        };
        let tiers: &[Cost] = if is_first {
            &[Cost::Small, Cost::Medium, Cost::Large, Cost::Remote]
        } else {
            &[Cost::Small, Cost::Medium]
        };
        let mut clues = evidence::Clues::default();
        let mut followed: Vec<String> = Vec::new();
        let mut leads: Vec<Lead> = Vec::new();
        for (at, &tier) in tiers.iter().enumerate() {
            if self.is_out_of_time() {
                break;
            }
            let above = at.checked_sub(1).map(|lower| tiers[lower]);
            let edits = ranking::edits(&file, &baseline, &self.symbols, tier, above);
            let mut partial = Vec::new();
            if let Some(mended) = self.try_edits(&file, &mut baseline, &edits, &mut partial)? {
                return Ok(Some(mended));
            }
            if is_first
                && tier == Cost::Small
                && let Some(mended) = self.try_references(&file)?
            {
                return Ok(Some(mended));
            }
            if is_first {
                clues.add(&file, &partial);
                self.likely = clues.conclusion(&file, &baseline);
            }
            for Partial { edit, mended, .. } in partial {
                leads.push(Lead { edit: edit.clone(), mended });
            }
            leads.sort_by_key(|lead| (Reverse(lead.mended), lead.edit.cost));
            leads.truncate(if is_first { MAX_FOLLOWED } else { 1 });
            if max_edits > 1
                && tier > Cost::Small
                && let Some(mended) = self.follow(&file, &leads, &mut followed, max_edits - 1)?
            {
                return Ok(Some(mended));
            }
        }
        Ok(None)
    }

    /// Searches on from each of `leads`, with at most `max_edits` further edits. `followed` holds
    /// the edited texts from which the search has gone on before.
    fn follow(
        &mut self,
        file: &Structure<'_>,
        leads: &[Lead],
        followed: &mut Vec<String>,
        max_edits: usize,
    ) -> Result<Option<Mended>> {
        for Lead { edit, .. } in leads {
            let edited = file.apply(edit);
            if followed.contains(&edited.text) || self.is_out_of_time() {
                continue;
            }
            followed.push(edited.text.clone());
            if let Some(mended) = self.mend(&edited, max_edits)? {
                return Ok(Some(mended.starting_with(file, edit)));
            }
        }
        Ok(None)
    }

    fn confirm_as_it_is(&self, source: &Source) -> Result<Option<Mended>> {
        Ok(match confirm(self.judge, source, &self.inputs, self.deadline)? {
            Confirmation::Passes { generated } => Some(Mended::of(source, generated)),
            Confirmation::FailsOn(_) | Confirmation::Fails => None,
        })
    }

    /// Builds and judges each edit of a reference by itself.
    fn try_references(&mut self, file: &Structure<'_>) -> Result<Option<Mended>> {
        let mut edits = propose_references(file);
        edits.truncate(MAX_OWN_BUILDS);
        self.tried += edits.len();
        let work = |edit: &Edit| {
            let mended = self.confirm_as_it_is(&file.apply(edit))?;
            Ok(mended.map(|mended| mended.starting_with(file, edit)))
        };
        let mut outcome = Ok(None);
        schedule::in_order(edits.iter(), self.lanes(), work, |result| {
            outcome = result;
            Flow::stop_if(!matches!(outcome, Ok(None)))
        });
        outcome
    }

    fn lanes(&self) -> usize {
        self.judge.settings.jobs.clamp(1, MAX_LANES)
    }

    /// Screens `edits` a few batches at a time, and confirms what survives.
    fn try_edits<'e>(
        &mut self,
        file: &Structure<'_>,
        baseline: &mut Baseline,
        edits: &'e [Edit],
        partial: &mut Vec<Partial<'e>>,
    ) -> Result<Option<Mended>> {
        let lanes = self.lanes();
        for round in batches(file, edits, 1).chunks(lanes) {
            if self.is_out_of_time() {
                break;
            }
            let screened = self.screen(file, baseline, &round.concat(), lanes)?;
            self.tried += screened.tried;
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

    /// Screens `edits` in so many even batches side by side. The likeliest survivor comes first.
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
            all.tried += screened.tried;
            all.survivors.extend(screened.survivors);
            all.partial.extend(screened.partial);
        }
        ranking::order_survivors(file, edits, &mut all.survivors);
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
            match confirm(self.judge, &edited, &self.inputs, self.deadline)? {
                Confirmation::Passes { generated } => {
                    return Ok(Some(Mended::of(&edited, generated).starting_with(file, edit)));
                }
                Confirmation::FailsOn(sample) => {
                    if self.inputs.learn(&sample) {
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
