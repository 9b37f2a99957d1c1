//! The solutions that one command judges, and the judges that they share.

use std::collections::HashMap;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use super::candidates::{self, Candidate, Code};
use super::options::Format;
use super::results::Results;
use super::{Context, status_line};
use crate::debug::memory;
use crate::diagnostic::Result;
use crate::diagnostic::text::path_argument;
use crate::explain;
use crate::judge::{
    Evidence, Flow, Judge, JudgedAs, Judgement, Settings, build_with_status, schedule,
};
use crate::language::{self, Program, Source, command, spares};
use crate::practice::history::Entry;
use crate::practice::mock::{self, Mock};
use crate::practice::{Recorder, help_given};
use crate::problem::{File, Problem};
use crate::report::text::Columns;
use crate::report::{self, debugging};

/// A longer name of a solution does not widen its column.
const MAX_NAME_WIDTH: usize = 48;

/// Each problem's cases are read once, by the first solution that needs them.
pub struct Workload {
    candidates: Vec<Candidate>,
    judges: HashMap<JudgeKey, OnceLock<Result<Judge>>>,
    /// One solution was named, and not found in a folder or among others.
    is_named_alone: bool,
    pub settings: Settings,
    /// The solution that gives the right answers in the reference's place.
    pub oracle: Option<File>,
    /// Whether a problem with no cases is an error.
    pub needs_cases: bool,
    /// The mock that is running. In its folder, only the examples and the user's own cases are run.
    mock: Option<Mock>,
    /// The first file that failed on an input, which `explain` and `debug` can run again.
    debuggable: OnceLock<String>,
    /// Whether `explain` could look for the faulty line of a solution that is judged alone.
    has_line_to_find: AtomicBool,
    /// Whether the search in a file has found a repair that the report has not shown.
    has_hidden_repair: AtomicBool,
}

/// Solutions with the same key share a judge.
#[derive(PartialEq, Eq, Hash)]
struct JudgeKey {
    slug: String,
    /// The file that the problem was drafted from, if it was drafted.
    drafted_from: Option<String>,
    is_in_mock: bool,
}

impl JudgeKey {
    fn of(candidate: &Candidate, problem: &Problem, mock: Option<&Mock>) -> Self {
        Self {
            slug: problem.slug().to_owned(),
            drafted_from: problem.is_drafted().then(|| candidate.name.clone()),
            is_in_mock: mock.is_some_and(|mock| mock.holds(Path::new(&candidate.name))),
        }
    }
}

/// Does more with a solution that could be built, and records that in its judgement.
pub type Step<'a> = &'a (dyn Fn(&Judge, &Program, &mut Judgement) + Sync);

/// A solution's result, and the means to go on with it.
pub struct Judged<'w> {
    pub judgement: Judgement,
    /// Its judge and its code, if it could be built. The program itself is not kept, since it holds
    /// files open, and hundreds of results may be waiting for their turn.
    pub built: Option<(&'w Judge, &'w Code)>,
    /// The program of a solution that is judged alone.
    program: Option<Program>,
    /// Its entry for the history, if it counts as practice.
    attempt: Option<Entry>,
}

impl Workload {
    pub fn new(args: &candidates::Args, context: &Context) -> Result<Self> {
        let settings = context.judging.settings();
        if let Some(language) = args.language_of_only_file()
            && settings.jobs > 1
        {
            language::give_head_start(language, settings.contained);
        }
        let candidates = args.candidates(context)?;
        context.warn_of_gaps();
        if candidates.is_empty() {
            context.terminal.warn("this shard is empty: there are more shards than solutions");
        }
        if candidates.len() > 1 {
            for warning in candidates::warnings(&candidates) {
                context.terminal.warn(&warning);
            }
        }
        let mock = mock::running();
        let mut judges = HashMap::new();
        for candidate in &candidates {
            if let Ok((_, problem)) = &candidate.known {
                judges.insert(JudgeKey::of(candidate, problem, mock.as_ref()), OnceLock::new());
            }
        }
        Ok(Self {
            judges,
            is_named_alone: args.names_one_alone(&candidates),
            candidates,
            settings,
            oracle: None,
            needs_cases: true,
            mock,
            debuggable: OnceLock::new(),
            has_line_to_find: AtomicBool::new(false),
            has_hidden_repair: AtomicBool::new(false),
        })
    }

    pub fn len(&self) -> usize {
        self.candidates.len()
    }

    /// The running mock, if one of the solutions is in its folder.
    pub fn mock(&self) -> Option<&Mock> {
        let is_in_mock = self.judges.keys().any(|key| key.is_in_mock);
        if is_in_mock { self.mock.as_ref() } else { None }
    }

    /// How many things one solution may run at once.
    pub fn jobs_for_each(&self) -> usize {
        self.settings.jobs.div_ceil(self.len().max(1))
    }

    pub fn columns(&self) -> Columns {
        let names = self.candidates.iter().map(|candidate| candidate.name.chars().count());
        Columns {
            problem: self.judges.keys().map(|key| key.slug.len()).max().unwrap_or(0),
            solution: names.max().unwrap_or(0).clamp(1, MAX_NAME_WIDTH),
        }
    }

    /// Judges the solutions in parallel, under a progress bar, and reports them in order.
    ///
    /// `follow_up` completes what the report of a failure starts with, and `take` may add to that.
    /// `look_deeper` finds the rest. In the text for a single solution, the start does not wait for it.
    pub fn report_all<'w>(
        &'w self,
        results: &mut Results<'_>,
        follow_up: Step<'_>,
        look_deeper: Step<'_>,
        mut take: impl FnMut(&Context, &mut Judged<'w>),
    ) {
        let format = results.context.global.format;
        let is_streamed = self.len() == 1 && format == Format::Text;
        let both = |judge: &Judge, program: &Program, judgement: &mut Judgement| {
            follow_up(judge, program, judgement);
            // A CSV row has no room for more.
            if !is_streamed && format != Format::Csv {
                look_deeper(judge, program, judgement);
            }
        };
        let summary = results.summary();
        let recorder = if self.is_named_alone {
            Recorder::for_one(&self.settings)
        } else {
            Recorder::for_many(&self.settings)
        };
        status_line::start_bar(self.len());
        let work = |(place, candidate): (usize, &'w Candidate)| {
            let judged = self.judge(candidate, &both, &recorder);
            if self.len() > 1 {
                summary.hold(place, &judged.judgement);
            }
            status_line::advance_bar(&candidate.name);
            judged
        };
        let numbered = self.candidates.iter().enumerate();
        schedule::in_order(numbered, self.settings.jobs, work, |mut judged| {
            take(results.context, &mut judged);
            let Judged { mut judgement, built, program, attempt } = judged;
            if let Some(attempt) = &attempt {
                results.context.record(attempt);
            }
            results.begin(&judgement);
            if let (Some((judge, _)), Some(program)) = (built, &program)
                && is_streamed
                && !judge.settings.examples_only
            {
                let warned = judgement.warnings.len();
                look_deeper(judge, program, &mut judgement);
                for warning in &judgement.warnings[warned..] {
                    results.context.terminal.warn(&report::warnings::warning(warning));
                }
                let is_by_edit = judgement
                    .location
                    .as_ref()
                    .is_some_and(|place| matches!(place.evidence, Evidence::Edit { .. }));
                self.has_hidden_repair
                    .store(is_by_edit && judgement.repair.is_none(), Ordering::Relaxed);
            }
            results.end(&judgement);
            if let (Some(attempt), Some(help)) = (attempt, help_given(&judgement)) {
                results.context.record(&Entry::look(help, &attempt.problem));
            }
            Flow::Go
        });
    }

    /// Shrinks a failing input and names the mistake. That and the rest of the report take several
    /// workers in a row, so each starts while the one before it works.
    pub fn shrink_with_spares(&self, judge: &Judge, program: &Program, judgement: &mut Judgement) {
        // After an overrun, times are measured while nothing else runs.
        let has_failed = judgement.counterexample.is_some() && !judgement.verdict().is_limit();
        if has_failed && self.has_idle_core() {
            spares::worker::keep_one_ready();
        }
        explain::shrink_and_name(judge, program, judgement);
    }

    /// A single solution is judged on the calling thread, which can therefore keep spares.
    fn has_idle_core(&self) -> bool {
        self.len() == 1 && self.settings.jobs > 1
    }

    /// Ends the text report of a single failing file with the commands that tell more. `against` is
    /// the user's own reference, and `has_explained` says that the report is that of `explain`.
    pub fn offer_next_steps(
        &self,
        named: &candidates::Args,
        against: Option<&Path>,
        has_explained: bool,
        context: &mut Context,
    ) {
        // The pane of `--watch` has keys for these.
        let is_wanted =
            self.len() == 1 && context.global.format == Format::Text && !status_line::is_in_pane();
        if !is_wanted {
            return;
        }
        let Some(file) = self.debuggable.get() else { return };
        let against = against.map(path_argument);
        let mut flags = against.as_deref().map_or(Vec::new(), |oracle| vec!["--against", oracle]);
        let mut steps = Vec::new();
        if self.has_hidden_repair.load(Ordering::Relaxed) {
            flags.push("--fix");
            steps.push(("See the fix:", named.command_line("explain", file, &flags, context)));
        } else if !has_explained
            && self.mock().is_none()
            && self.has_line_to_find.load(Ordering::Relaxed)
        {
            steps.push(("Find the line:", named.command_line("explain", file, &flags, context)));
        }
        steps.push(("Debug it:", named.command_line("debug", file, &[], context)));
        context.terminal.print(|canvas| {
            for (label, line) in &steps {
                debugging::command(canvas, label, line);
            }
        });
    }

    /// Whether inputs are made up even for a problem that has no reference of its own.
    fn makes_inputs(&self) -> bool {
        self.settings.explores || self.oracle.is_some()
    }

    fn judge<'w>(
        &'w self,
        candidate: &'w Candidate,
        follow_up: Step<'_>,
        recorder: &Recorder,
    ) -> Judged<'w> {
        let mut judged = self.try_judge(candidate, follow_up).unwrap_or_else(|error| {
            let problem = candidate.known.as_ref().ok().map(|(_, problem)| problem);
            let judgement = Judgement::unjudged(&candidate.name, problem, error);
            Judged { judgement, built: None, program: None, attempt: None }
        });
        let judgement = &mut judged.judgement;
        judgement.warn(candidate.warning.clone());
        judgement.warn(judgement.doubt_about_signature());
        judgement.warn(judgement.doubt_about_problem(&candidate.lookalikes));
        if let Some(drafted) = &candidate.drafted
            && judgement.language.is_some()
        {
            drafted.qualify(judgement, self.makes_inputs());
        }
        // To run the examples during a mock is no attempt; to submit is one.
        let mock = self.mock.as_ref().filter(|mock| mock.holds(Path::new(&candidate.name)));
        match (mock, &judgement.slug) {
            (None, _) => judged.attempt = recorder.attempt(judgement, source_of(candidate)),
            // Without this note, the mock only divides its time less exactly.
            (Some(mock), Some(slug)) if self.is_named_alone => drop(mock.note_test(slug)),
            (Some(_), _) => {}
        }
        judged
    }

    fn try_judge<'w>(
        &'w self,
        candidate: &'w Candidate,
        follow_up: Step<'_>,
    ) -> Result<Judged<'w>> {
        let (code, problem) = candidate.known.as_ref().map_err(Clone::clone)?;
        if let Some(drafted) = &candidate.drafted
            && self.makes_inputs()
        {
            drafted.check_constraints(&candidate.name)?;
        }
        let key = JudgeKey::of(candidate, problem, self.mock.as_ref());
        let prepared = || {
            let judge = self.judges[&key].get_or_init(|| self.prepare(problem, key.is_in_mock));
            judge.as_ref().map_err(Clone::clone)
        };
        let (judge, (mut judgement, program)) = match code {
            // Only this thread can use a spare compiler. It also reads the cases, since the memory
            // that another thread has freed would not serve it for shrinking.
            Code::Source(source) if self.has_idle_core() && !spares::compiler::is_waiting() => {
                let build = || build_with_status(source, problem, &self.settings);
                let (judge, built) = schedule::side_by_side(prepared, build);
                let judge = judge?;
                (judge, judge.judge_built(source, built, JudgedAs::Solution))
            }
            Code::Source(source) => {
                let judge = prepared()?;
                (judge, judge.judge_source(source))
            }
            Code::Page(_) | Code::Command(..) => {
                let judge = prepared()?;
                let program = build(judge, code)?;
                (judge, (judge.judge_program(&program), Some(program)))
            }
        };
        let Some(program) = program else {
            return Ok(Judged { judgement, built: None, program: None, attempt: None });
        };
        if !key.is_in_mock {
            follow_up(judge, &program, &mut judgement);
        }
        if program.is_worker() && judgement.counterexample.is_some() {
            memory::remember(&judgement, self.oracle.as_ref());
            self.debuggable.get_or_init(|| candidate.name.clone());
            if self.len() == 1 && !key.is_in_mock {
                let can_locate = explain::can_locate(judge, &program, &judgement);
                self.has_line_to_find.store(can_locate, Ordering::Relaxed);
            }
        }
        Ok(Judged {
            judgement,
            built: Some((judge, code)),
            program: (self.len() == 1).then_some(program),
            attempt: None,
        })
    }

    fn prepare(&self, problem: &Arc<Problem>, examples_only: bool) -> Result<Judge> {
        let settings = Settings { examples_only, ..self.settings.clone() };
        let judge = Judge::bare(Arc::clone(problem), settings);
        let judge = judge.against(self.oracle.clone()).with_cases()?;
        let needs_cases = self.needs_cases || self.settings.case_filter.is_some();
        if needs_cases && let Some(error) = judge.nothing_to_run() {
            return Err(error);
        }
        Ok(judge)
    }
}

fn source_of(candidate: &Candidate) -> Option<&Source> {
    match &candidate.known {
        Ok((Code::Source(source), _)) => Some(source),
        _ => None,
    }
}

/// The program for code that is known to build.
pub fn build(judge: &Judge, code: &Code) -> Result<Program> {
    match code {
        Code::Source(source) => judge.build_own(source, &judge.problem.interface()?),
        Code::Page(site) => Ok(Program::of_page(Arc::clone(site))),
        Code::Command(line, path) => {
            command::program(line, path.as_deref(), judge.settings.contained)
        }
    }
}

/// The solution that `--against` names: a file, or a page's folder.
pub fn oracle(path: &Path) -> Result<File> {
    let index = path.join("index.html");
    let file = File::Disk(if index.is_file() { index } else { path.to_owned() });
    if !file.is_page() {
        Source::read(&file, None)?;
    }
    Ok(file)
}
