//! Telling which solutions go wrong in the same way, so that the costly search is done once for all.
//!
//! Two solutions have the same behaviour if they fail the same cases, and give the same wrong
//! answers on the first of those and on the probes. Each one's example is still a run of its own.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::Wording;
use super::probes::Probes;
use super::record::Behaviour;
use super::search::{Findings, InputSearch, is_hidden, is_quick_failure, outcome};
use crate::diagnostic::Result;
use crate::diagnostic::text::head;
use crate::judge::{Counterexample, Judge, Judgement, Observed, Origin, Repeat, Runner, Session};
use crate::language::Program;
use crate::problem::Verdict;

/// So many of a problem's behaviours are searched in depth. Later ones get a stored case.
const MAX_SEARCHES: usize = 40;
/// What stands in the line of a message that names an error, or a function's wrong name.
const SIGNS_OF_CAUSE: [&str; 3] = ["rror: ", "error[", "wanted `"];
const MAX_CAUSE_CHARS: usize = 200;

/// What the search has found for one behaviour, if there was one.
type Searched = Arc<OnceLock<Option<Findings>>>;

pub struct Behaviours<'j> {
    judge: &'j Judge,
    wording: Wording,
    probes: OnceLock<Probes>,
    known: Mutex<HashMap<u32, Searched>>,
    searches: AtomicUsize,
}

impl<'j> Behaviours<'j> {
    pub fn new(judge: &'j Judge, wording: Wording) -> Self {
        let searches = AtomicUsize::new(0);
        Self { judge, wording, probes: OnceLock::new(), known: Mutex::default(), searches }
    }

    /// How a solution fails. A search that goes wrong costs the example, and never the mark.
    pub fn of(&self, judgement: &Judgement, program: Option<&Program>) -> Behaviour {
        let mut runner = program.map(|program| self.judge.runner(program));
        let probed = runner.as_mut().map(|runner| self.probe(judgement, runner));
        let id = fingerprint(judgement, &probed.unwrap_or_default());
        let findings = match (program, &mut runner) {
            (Some(program), Some(runner)) if judgement.counterexample.is_some() => {
                self.find(id, &InputSearch { judge: self.judge, program, judgement }, runner)
            }
            _ => self.rejection(judgement, program),
        };
        let findings = findings.unwrap_or_default();
        let draw = |found: &Counterexample| (self.wording.example)(&self.judge.problem, found);
        let cause = findings.open.as_ref().and_then(|found| cause(&found.observed));
        Behaviour {
            // Files that never ran have only their messages to tell them apart.
            id: id ^ crc32fast::hash(cause.as_deref().unwrap_or_default().as_bytes()),
            example: findings.open.as_ref().map(draw),
            hidden_example: findings.hidden.as_ref().map(draw),
            cause,
            mistake: findings.mistake,
        }
    }

    /// What a solution does on the probes, if it is quick to ask.
    fn probe(&self, judgement: &Judgement, runner: &mut Runner<'_>) -> Vec<Observed> {
        let is_quick = |verdict| verdict == Verdict::Accepted || is_quick_failure(verdict);
        if !judgement.cases.iter().all(|case| is_quick(case.verdict)) {
            return Vec::new();
        }
        let probes = self.probes.get_or_init(|| Probes::of(self.judge).unwrap_or_default());
        probes.run(self.judge, runner).unwrap_or_default()
    }

    /// The `runner` has been given no hidden case.
    fn find(&self, id: u32, search: &InputSearch<'_>, runner: &mut Runner<'_>) -> Result<Findings> {
        let judgement = search.judgement;
        let Some(first) = &judgement.counterexample else { return Ok(Findings::default()) };
        let has_hidden_cases = self.judge.cases.iter().any(|case| case.hidden);
        let fails_alone = first.repeat == Repeat::Alone;
        // A file that cannot be loaded has been given no input yet.
        if first.observed.on_load() || !fails_alone && !has_hidden_cases {
            return Ok(Findings { open: Some(first.clone()), ..Findings::default() });
        }
        let mut findings = Findings::default();
        if fails_alone && judgement.cases.iter().any(|case| is_quick_failure(case.verdict)) {
            let shared = self.search_once(id, search);
            let own = shared.get().and_then(Option::as_ref).map(|it| search.repeat(it, runner));
            findings = match own.transpose()?.flatten() {
                Some(own) => own,
                None => search.at_a_glance()?,
            };
        }
        if findings.open.is_none() {
            findings.open = self.bare_case(judgement)?;
        }
        if findings.smallest().is_none() {
            findings.hidden = Some(first.clone());
        }
        Ok(findings)
    }

    /// Why a file does not compile. A runtime may reject one only once it is given a case, and
    /// then quote that, so it is asked again with a case that is not hidden.
    fn rejection(&self, judgement: &Judgement, program: Option<&Program>) -> Result<Findings> {
        let observed = Observed { message: judgement.message(), ..bare(Verdict::CompileError) };
        let rejected = Counterexample::new(Vec::new(), None, observed, Origin::Generated);
        let cases = &self.judge.cases;
        let has_hidden_cases = cases.iter().any(|case| case.hidden);
        let program = match program {
            Some(program) if has_hidden_cases => program,
            _ => return Ok(Findings { open: Some(rejected), ..Findings::default() }),
        };
        // A file that fails as it is loaded never reads the input.
        let open_case = cases.iter().find(|case| !is_hidden(self.judge, &case.packed_input));
        let input = &open_case.unwrap_or(&cases[0]).input();
        let again = Session::new(self.judge).alone(program, input, None, Origin::Generated)?;
        let is_safe = open_case.is_some() || again.observed.on_load();
        if !is_safe || again.observed.verdict != Verdict::CompileError {
            return Ok(Findings { hidden: Some(rejected), ..Findings::default() });
        }
        // The judge may have put words of its own before the runtime's, and those are worth keeping.
        let messages = rejected.observed.message.as_ref().zip(again.observed.message.as_ref());
        let is_same = messages.is_some_and(|(first, second)| first.ends_with(second));
        let shown = if is_same && again.observed.on_load() { rejected } else { again };
        Ok(Findings { open: Some(shown), ..Findings::default() })
    }

    /// The smallest failed case that is not hidden, with nothing that the solution said or printed.
    fn bare_case(&self, judgement: &Judgement) -> Result<Option<Counterexample>> {
        for (at, (case, result)) in self.judge.cases.iter().zip(&judgement.cases).enumerate() {
            if result.verdict.is_failure() && !is_hidden(self.judge, &case.packed_input) {
                let expected = self.judge.expected(at)?;
                let origin = Origin::Case(case.name.clone());
                let observed = bare(result.verdict);
                return Ok(Some(Counterexample::new(case.input(), expected, observed, origin)));
            }
        }
        Ok(None)
    }

    /// The first solution with a behaviour is searched, and the others wait for that.
    fn search_once(&self, id: u32, search: &InputSearch<'_>) -> Searched {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let searched = Arc::clone(known.entry(id).or_default());
        drop(known);
        searched.get_or_init(|| {
            let may_search = self.searches.fetch_add(1, Ordering::Relaxed) < MAX_SEARCHES;
            may_search.then(|| search.in_depth().ok()).flatten()
        });
        searched
    }
}

fn is_about_input(observed: &Observed) -> bool {
    !observed.on_load() && observed.verdict != Verdict::CompileError
}

/// The line that says best why a file cannot be built or loaded, if it cannot.
fn cause(observed: &Observed) -> Option<String> {
    if is_about_input(observed) {
        return None;
    }
    let message = observed.message.as_deref()?;
    let names_error = |line: &str| SIGNS_OF_CAUSE.iter().any(|sign| line.contains(sign));
    let start = message.lines().position(names_error).unwrap_or(0);
    let mut lines = message.lines().skip(start).map(str::trim);
    let mut cause = lines.next()?.to_owned();
    if cause.ends_with(':')
        && let Some(rest) = lines.next()
    {
        cause = format!("{cause} {rest}");
    }
    if observed.verdict == Verdict::RuntimeError {
        cause = format!("It fails as it is loaded: {cause}");
    }
    Some(head(&cause, MAX_CAUSE_CHARS))
}

/// A failure of which only the verdict is told.
fn bare(verdict: Verdict) -> Observed {
    Observed { verdict, actual: None, aside: None, message: None, failure: None }
}

/// A number that stands for a solution's verdicts, its first failure and what it did when `probed`.
fn fingerprint(judgement: &Judgement, probed: &[Observed]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for case in &judgement.cases {
        hasher.update(&[case.verdict as u8]);
    }
    let first = judgement.counterexample.as_ref().map(|found| &found.observed);
    for observed in first.into_iter().chain(probed) {
        hasher.update(outcome(observed).as_bytes());
    }
    hasher.finalize()
}
