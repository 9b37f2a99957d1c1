//! The one path from a case to a verdict: workers, limits, answer checking and scheduling.

mod attached;
mod batch;
mod building;
mod call;
pub mod codec;
mod command;
mod condition;
mod counterexample;
mod doubt;
mod echo;
mod executor;
mod grading;
mod judgement;
mod location;
mod monitor;
mod own_programs;
mod page;
mod protocol;
mod refusal;
pub mod request;
mod retry;
mod ruling;
mod runner;
pub mod schedule;
mod session;
mod sieve;
mod stored;
mod unset;
mod warning;
mod worker;
mod workers;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

pub use attached::outcome_of;
pub use building::{STILL_BUILDING, build_with_status};
pub use call::{Call, Failure, Limits, Repeat};
pub use condition::{Children, Condition, Feature, Measure, Region, Relation, Trait};
pub use counterexample::{Counterexample, Observed, Origin, Reduction};
pub use echo::echo_test;
pub use executor::MAX_CALLS_AHEAD;
pub use grading::Mismatch;
pub use judgement::{CaseResult, Judgement};
pub use location::{Evidence, Location, Repair, Timed, WhyNoRepair};
pub use own_programs::source_files;
pub use page::own_page;
pub use ruling::Ruling;
pub use runner::{Flow, Runner};
pub use session::Session;
pub use stored::JudgedAs;
pub use warning::{
    Choice, DraftSummary, InputName, Misfit, Note, OtherAnswer, OverrunCause, Warning,
};

use own_programs::RuleProgram;

use crate::diagnostic::{Diagnostic, Result};
use crate::language::Program;
use crate::problem::{Case, File, Problem, Workspace, cases};
use crate::value::{Packed, Value};

/// An input in a search gets a quarter of the time limit, but no less than this.
const MIN_PROBING_TIME: Duration = Duration::from_millis(100);

/// What the command line decides for every solution.
#[derive(Clone)]
pub struct Settings {
    /// The limit as the user gave it, with no factor for the language.
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    /// Only the cases whose name holds this text are run.
    pub case_filter: Option<String>,
    /// Only the examples and the user's own cases are run, as during an assessment.
    pub examples_only: bool,
    pub keep_going: bool,
    /// Even with `keep_going`, the cases after so many overruns in a row are skipped.
    pub max_overruns_in_a_row: Option<usize>,
    pub isolate: bool,
    pub contained: bool,
    pub default_stack: bool,
    /// Inputs are made up even for a problem with no reference, to find crashes and endless loops.
    pub explores: bool,
    pub jobs: usize,
    /// Tells the user what is taking long.
    pub status: fn(&str),
}

/// One problem, ready for any number of solutions, on any number of threads.
pub struct Judge {
    pub problem: Arc<Problem>,
    pub settings: Settings,
    /// The smallest comes first. Each meets the constraints and the rules, or says that it does not.
    pub cases: Vec<Case>,
    /// What is wrong with the cases that are left out.
    pub errors: Vec<Diagnostic>,
    /// The solution that gives the right answers in the reference's place.
    oracle: Option<File>,
    reference: OnceLock<Result<Option<Program>>>,
    /// The programs for `valid`, `generate` and `check`.
    rules: [OnceLock<Result<Option<RuleProgram>>>; 3],
    /// The reference's answer to each case that gives none.
    supplied: OnceLock<Result<Vec<Option<Packed>>>>,
}

impl Judge {
    /// A judge with no cases.
    pub fn bare(problem: Arc<Problem>, settings: Settings) -> Self {
        Self {
            problem,
            settings,
            cases: Vec::new(),
            errors: Vec::new(),
            oracle: None,
            reference: OnceLock::new(),
            rules: Default::default(),
            supplied: OnceLock::new(),
        }
    }

    /// The judge of the problem with this slug or alias, with its cases.
    pub fn named(workspace: &Workspace, name: &str, settings: &Settings) -> Result<Self> {
        Self::bare(Arc::new(workspace.find(name)?), settings.clone()).with_cases()
    }

    /// Takes expected answers from `oracle`, if there is one, and not from the reference.
    pub fn against(self, oracle: Option<File>) -> Self {
        Self { oracle, ..self }
    }

    /// Reads the problem's cases, and has its rules look at them.
    pub fn with_cases(mut self) -> Result<Self> {
        let (mut loaded, mut errors) = if self.settings.examples_only {
            self.problem.examples_and_own_cases()
        } else {
            cases::load(&self.problem)
        };
        if let Some(filter) = &self.settings.case_filter {
            loaded.retain(|case| case.has_in_name(filter));
        }
        let constrained = loaded.iter().filter(|case| !case.outside_constraints);
        let inputs: Vec<&Packed> = constrained.map(|case| &case.packed_input).collect();
        let mut is_valid = Session::new(&self).valid_each(&inputs)?.into_iter();
        loaded.retain(|case| {
            let is_kept = case.outside_constraints || is_valid.next() == Some(true);
            if !is_kept {
                errors.push(case.error(&self.rules_refusal()).help(cases::OUTSIDE_HELP));
            }
            is_kept
        });
        self.cases = loaded;
        self.errors = errors;
        Ok(self)
    }

    /// Another judge like this one, which also has the cases that `--case` left out.
    pub fn with_all_cases(&self) -> Result<Self> {
        let settings = Settings { case_filter: None, ..self.settings.clone() };
        Self::bare(Arc::clone(&self.problem), settings).against(self.oracle.clone()).with_cases()
    }

    /// The place of the first case that has this very input.
    pub fn case_with(&self, input: &[Value]) -> Option<usize> {
        let packed = Packed::of_input(input);
        self.cases.iter().position(|case| case.packed_input == packed)
    }

    /// What to say of an input that meets the constraints but not the rules.
    pub fn rules_refusal(&self) -> String {
        let file =
            source_files(&self.problem.folder.rules).next().map(File::name).unwrap_or_default();
        format!(
            "the input is not valid by {file}; `gridjudge show {}` gives the rules",
            self.problem.slug()
        )
    }

    /// The limits of one case for a solution that is being judged.
    pub fn limits(&self, program: &Program) -> Limits {
        let own = self.problem_limits(program);
        Limits {
            time: self.settings.time_limit.unwrap_or(own.time),
            memory_mb: self.settings.memory_limit_mb.unwrap_or(own.memory_mb),
            ..own
        }
    }

    /// The limits that the problem sets for the program's language.
    pub fn problem_limits(&self, program: &Program) -> Limits {
        Limits {
            time: Duration::from_millis(self.problem.limits.time_ms) * program.time_factor(),
            memory_mb: self.problem.limits.memory_mb,
            baseline_mb: program.baseline_mb(),
        }
    }

    /// Whether another solution stands in for the reference.
    pub fn has_oracle(&self) -> bool {
        self.oracle.is_some()
    }

    /// Whether less is asked of `program` than the problem itself asks.
    fn asks_less(&self, program: &Program) -> bool {
        let given = self.limits(program);
        let own = self.problem_limits(program);
        self.oracle.is_some()
            || self.settings.case_filter.is_some()
            || self.settings.examples_only
            || given.time > own.time
            || given.memory_mb > own.memory_mb
    }

    /// A runner for a solution that is being judged.
    pub fn runner<'a>(&'a self, program: &'a Program) -> Runner<'a> {
        let mut runner =
            Runner::of(program, &self.problem, self.limits(program), self.settings.jobs);
        runner.isolate = self.settings.isolate;
        runner.default_stack = self.settings.default_stack;
        runner
    }

    /// A runner for trying many inputs in a search, where an overrun is only time lost.
    pub fn probing_runner<'a>(&'a self, program: &'a Program) -> Runner<'a> {
        let mut runner = self.runner(program);
        // What the search finds is confirmed in a fresh worker anyway.
        runner.probing = true;
        runner.isolate = false;
        let full_time = runner.limits.time;
        runner.limits.time = (full_time / 4).max(MIN_PROBING_TIME).min(full_time);
        runner
    }
}
