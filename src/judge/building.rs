//! Building a solution that is to be judged, and the judgement of one that does not build.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use super::{Judge, JudgedAs, Judgement, Settings, Warning, echo_test, refusal};
use crate::diagnostic::Diagnostic;
use crate::language::{BuildError, Language, Program, Source};
use crate::problem::Problem;

/// How long a build goes on before the user hears of it.
const SLOW_BUILD: Duration = Duration::from_secs(2);
/// The status that says so has these words.
pub const STILL_BUILDING: &str = "still building";

/// Builds a solution, and tells the user if that takes long.
pub fn build_with_status(
    source: &Source,
    problem: &Problem,
    settings: &Settings,
) -> Result<Program, BuildError> {
    let interface = problem.interface()?;
    let (building, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            if finished.recv_timeout(SLOW_BUILD) == Err(RecvTimeoutError::Timeout) {
                (settings.status)(&format!(
                    "{}: {STILL_BUILDING}; what it shares with other {} files is kept for them",
                    source.name,
                    source.language.facts().title
                ));
            }
        });
        let built = Program::build(source, &interface, settings.contained);
        drop(building);
        built
    })
}

impl Judge {
    /// Builds a solution and runs it on the cases.
    pub fn judge_source(&self, source: &Source) -> (Judgement, Option<Program>) {
        self.judge_source_as(source, JudgedAs::Solution)
    }

    pub fn judge_source_as(
        &self,
        source: &Source,
        judged_as: JudgedAs,
    ) -> (Judgement, Option<Program>) {
        let built = build_with_status(source, &self.problem, &self.settings);
        self.judge_built(source, built, judged_as)
    }

    /// Runs what was `built` from a solution on the cases, or says why it did not build.
    pub fn judge_built(
        &self,
        source: &Source,
        built: Result<Program, BuildError>,
        judged_as: JudgedAs,
    ) -> (Judgement, Option<Program>) {
        let (mut judgement, program) = match built {
            Ok(mut program) => (self.judge_with_any_fill(&mut program, judged_as), Some(program)),
            Err(build_error) => (self.judge_failed_build(source, build_error), None),
        };
        if let Some(spec) = self.problem.kind.function()
            && spec.interface().in_place().is_none()
            && let Some(changed) = source.fitted(spec.interface()).in_place_name()
        {
            judgement.warn([Warning::JudgedInPlace { changed: changed.to_owned() }]);
        }
        if !judgement.is_faultless()
            && let Some(interface) = self.problem.kind.interface()
        {
            let fitted = source.fitted(&interface);
            judgement.entry_line = source.entry_line(&fitted);
            if judgement.lacks_entry
                && let Some(words) = &mut judgement.compile_error
                && let Some(misnamed) = source.misnamed(&fitted)
            {
                words.insert_str(0, &format!("Wrong name: {misnamed}.\n"));
            }
            let withheld = source.helpers(&interface).withheld;
            judgement.warn(withheld.into_iter().map(Warning::WithheldFile));
        }
        (judgement, program)
    }

    fn judge_with_any_fill(&self, program: &mut Program, judged_as: JudgedAs) -> Judgement {
        let mut judgement = self.judge_program_as(program, judged_as);
        if !judgement.is_faultless() || judged_as == JudgedAs::Trial {
            return judgement;
        }
        match self.failure_with_other_fill(program, judged_as) {
            Ok(None) => {}
            Ok(Some(failed)) => judgement = failed,
            Err(error) => judgement.errors.push(error),
        }
        judgement
    }

    /// A rejected file is a compile error only if the toolchain can build a trivial one.
    fn judge_failed_build(&self, source: &Source, build_error: BuildError) -> Judgement {
        let mut judgement = self.before_running(&source.name, source.language.facts().name);
        let lacks_entry = matches!(build_error, BuildError::NoEntry(_));
        match build_error {
            BuildError::Rejected(words) | BuildError::NoEntry(words) => {
                match echo_test(source.language, self.settings.contained) {
                    Ok(()) => {
                        judgement.compile_error = Some(words);
                        judgement.lacks_entry = lacks_entry;
                    }
                    Err(error) => judgement.errors.push(error),
                }
            }
            BuildError::Error(error) => {
                judgement.errors.push(self.with_cause(error, source.language));
            }
        }
        self.conclude(judgement, None)
    }

    /// An error from a build, or the echo test's if that shows the sandbox to be its cause.
    fn with_cause(&self, error: Diagnostic, language: &'static dyn Language) -> Diagnostic {
        if self.settings.contained && refusal::tells_of_refusal(&error.message) {
            return echo_test(language, true).err().unwrap_or(error);
        }
        error
    }
}
