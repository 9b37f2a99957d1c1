//! From the paths on the command line to solutions, each with its problem.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use walkdir::WalkDir;

use super::pages;
use crate::browser::Site;
use crate::diagnostic::text::short_path;
use crate::diagnostic::{Diagnostic, OrFail, Result};
use crate::judge::{Judge, Judgement, Settings};
use crate::language::{self, Language, Program, Source, command, recognise};
use crate::problem::{File, Problem, Workspace};
use crate::report::text::Columns;

/// Folders that hold other people's code or build products.
pub const NOT_SOLUTIONS: [&str; 4] = ["node_modules", "target", "__pycache__", "venv"];

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Files as they were written for LeetCode, or folders to search for them; for a page, an HTML
    /// file, a folder with an index.html, or a loopback URL
    #[arg(value_name = "PATH", required_unless_present = "command")]
    paths: Vec<PathBuf>,
    /// The problem, if the file does not tell
    #[arg(long, value_name = "P")]
    problem: Option<String>,
    /// The language, if the file's extension does not tell
    #[arg(long, value_name = "L", conflicts_with = "command")]
    lang: Option<String>,
    /// Run CMD, which reads one JSON object of inputs per line and prints one JSON answer per line.
    /// PATH, if given, takes the place of {} or is added at the end
    #[arg(long, value_name = "CMD")]
    command: Option<String>,
}

enum Code {
    Source(Source),
    Command(String, Option<PathBuf>),
    Page(Arc<Site>),
}

struct Candidate {
    name: String,
    known: Result<(Code, Arc<Problem>)>,
}

/// The solutions to judge. Each problem's cases are read once, by the first that needs them.
pub struct Docket {
    candidates: Vec<Candidate>,
    judges: HashMap<String, OnceLock<Result<Judge>>>,
    settings: Settings,
    /// What stands in for the reference.
    pub oracle: Option<File>,
    /// Whether a problem with no cases is an error.
    pub needs_cases: bool,
}

/// A solution's result on the stored cases, and the means to go on with it.
pub struct Judged<'d> {
    pub judgement: Judgement,
    pub built: Option<(&'d Judge, Program)>,
}

impl Docket {
    pub fn new(args: &Args, workspace: &Workspace, settings: &Settings) -> Result<Self> {
        let language = args.lang.as_deref().map(language::named).transpose()?;
        let chosen =
            args.problem.as_deref().map(|name| workspace.find(name).map(Arc::new)).transpose()?;
        let mut broken = None;
        let slugs = if chosen.is_some() { Default::default() } else { workspace.slugs() };
        let loaded = slugs
            .iter()
            .filter_map(|slug| workspace.problem(slug).map_err(|error| broken = Some(error)).ok());
        let problems: Vec<Arc<Problem>> = loaded.map(Arc::new).collect();

        let identify = |name: &str, path: Option<PathBuf>| {
            let code = match (&args.command, path) {
                (None, Some(path)) => Code::Source(Source::read(&File::Disk(path), language)?),
                (line, path) => {
                    path.iter()
                        .try_for_each(|path| path.metadata().map(drop).cannot_at("read", path))?;
                    Code::Command(line.clone().unwrap_or_default(), path)
                }
            };
            let source = if let Code::Source(source) = &code { Some(source) } else { None };
            let problem = match &chosen {
                Some(problem) => problem,
                // The problem that it solves may be the very one that could not be read.
                None => recognise::problem_of(name, source, &problems, workspace)
                    .map_err(|error| broken.clone().unwrap_or(error))?,
            };
            if problem.page.is_some() {
                return Err(pages::not_a_page(name, problem));
            }
            Ok((code, Arc::clone(problem)))
        };
        let mut candidates = Vec::new();
        let is_code = args.command.is_some() || language.is_some();
        for path in &args.paths {
            if let Some(problem) =
                pages::problem_of(path, chosen.as_ref(), &problems).filter(|_| !is_code)
            {
                candidates.extend(pages::expand(path).into_iter().map(|(name, site)| Candidate {
                    name,
                    known: site.and_then(|site| Ok((Code::Page(Arc::new(site)), problem.clone()?))),
                }));
                continue;
            }
            for path in expand(path, language, args.command.is_some()) {
                let name = short_path(path.as_ref().unwrap_or_else(|(path, _)| path));
                let known =
                    path.map_err(|(_, error)| error).and_then(|path| identify(&name, Some(path)));
                candidates.push(Candidate { name, known });
            }
        }
        if let (Some(line), []) = (&args.command, &args.paths[..]) {
            candidates.push(Candidate { name: line.clone(), known: identify(line, None) });
        }
        let slugs = candidates
            .iter()
            .filter_map(|candidate| Some(candidate.known.as_ref().ok()?.1.slug().to_owned()));
        Ok(Self {
            judges: slugs.map(|slug| (slug, OnceLock::new())).collect(),
            candidates,
            settings: settings.clone(),
            oracle: None,
            needs_cases: true,
        })
    }

    pub fn len(&self) -> usize {
        self.candidates.len()
    }

    pub fn columns(&self) -> Columns {
        let names = self.candidates.iter().map(|candidate| candidate.name.chars().count());
        Columns {
            problem: self.judges.keys().map(String::len).max().unwrap_or(0),
            solution: names.max().unwrap_or(0).clamp(1, 48),
        }
    }

    /// Judges candidate `at` on the stored cases.
    pub fn judge(&self, at: usize) -> Judged<'_> {
        let Candidate { name, known } = &self.candidates[at];
        let problem = known.as_ref().ok().map(|(_, problem)| problem);
        let attempt = || {
            let (code, problem) = known.as_ref().map_err(Clone::clone)?;
            let judge = self.judges[problem.slug()].get_or_init(|| self.prepare(problem));
            let judge = judge.as_ref().map_err(Clone::clone)?;
            let (judgement, program) = match code {
                Code::Source(source) => judge.judge_source(source, false),
                Code::Page(site) => {
                    let program = Program::of_page(Arc::clone(site));
                    (judge.judge_program(&program, false), Some(program))
                }
                Code::Command(line, path) => {
                    let program = command::program(line, path.as_deref(), self.settings.contained)?;
                    (judge.judge_program(&program, false), Some(program))
                }
            };
            Ok(Judged { judgement, built: program.map(|program| (judge, program)) })
        };
        attempt().unwrap_or_else(|error| Judged {
            judgement: Judgement::unjudged(name, problem, error),
            built: None,
        })
    }

    fn prepare(&self, problem: &Arc<Problem>) -> Result<Judge> {
        let judge = Judge::bare(Arc::clone(problem), self.settings.clone());
        let judge = judge.against(self.oracle.clone()).with_cases()?;
        let needs_cases = self.needs_cases || self.settings.case_filter.is_some();
        judge.nothing_to_run().filter(|_| needs_cases).map_or(Ok(judge), Err)
    }
}

/// A file itself, or the solutions below a folder in the order of their names.
fn expand(
    path: &Path,
    language: Option<&dyn Language>,
    any_file: bool,
) -> Vec<std::result::Result<PathBuf, (PathBuf, Diagnostic)>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let wanted = |file: &Path| {
        any_file
            || language::of_path(file).is_some_and(|own| {
                language.is_none_or(|only| only.facts().name == own.facts().name)
            })
    };
    let walk =
        WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter().filter_entry(|entry| {
            let name = entry.file_name().to_string_lossy();
            !name.starts_with('.') && !NOT_SOLUTIONS.contains(&&*name)
        });
    let mut found = Vec::new();
    for entry in walk {
        match entry {
            // A link in a submission could lead to another submission, or to the reference.
            Ok(entry) if entry.file_type().is_file() && wanted(entry.path()) => {
                found.push(Ok(entry.into_path()))
            }
            Ok(_) => {}
            Err(error) => found.push(Err((
                error.path().unwrap_or(path).to_owned(),
                Diagnostic::new(error.to_string()),
            ))),
        }
    }
    if found.is_empty() {
        let extensions: Vec<&str> =
            language::ALL.iter().map(|language| language.facts().extensions[0]).collect();
        let error = Diagnostic::new(format!("there are no solutions in {}", short_path(path)));
        found.push(Err((
            path.to_owned(),
            error.help(format!("a solution's name ends in .{}", extensions.join(", ."))),
        )));
    }
    found
}
