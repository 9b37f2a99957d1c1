//! Running a web page: each call loads it afresh, takes the steps and reads what is seen.

use std::path::PathBuf;
use std::sync::Arc;

use super::call::{Call, Failure, Limits, Reply};
use super::executor::{CallConditions, Executor};
use super::{Judge, Judgement};
use crate::browser::{self, PageFailure, PageLimits, Player, Site};
use crate::diagnostic::{Diagnostic, OrFail, Result};
use crate::language::{Program, ProgramKind, cache};
use crate::problem::File;
use crate::problem::page::PageSpec;
use crate::value::{Input, InputRef};

/// Two tabs do not get through more games than this before they hand over what they have seen.
const MAX_GAMES_AHEAD: usize = 100;

/// A folder that holds one of these is source, and the page is in its `dist`.
const BUNDLER_FILES: [&str; 3] = ["vite.config.js", "vite.config.mjs", "vite.config.ts"];

/// The executor for a page.
pub struct PageExecutor<'a> {
    site: &'a Site,
    player: Player<'a>,
    prints: String,
}

impl<'a> PageExecutor<'a> {
    pub fn new(site: &'a Site, spec: &'a PageSpec, jobs: usize) -> Self {
        Self { site, player: Player::new(site, spec, jobs), prints: String::new() }
    }
}

impl Executor for PageExecutor<'_> {
    fn call(
        &mut self,
        inputs: &[InputRef<'_>],
        conditions: &CallConditions,
        _: &dyn Fn(),
    ) -> Result<Call> {
        let input = &*inputs[0].unpacked();
        if conditions.probing
            && let Some(seen) = self.site.cached_answer(input)
        {
            return Ok(Call::new(Ok(Reply(seen)), Default::default()));
        }
        // A search stops at the first game that tells it something, so it gets none played ahead.
        let wanted = if conditions.probing { 1 } else { MAX_GAMES_AHEAD };
        let games: Vec<_> = inputs.iter().take(wanted).map(|game| game.unpacked()).collect();
        let games: Vec<&Input> = games.iter().map(AsRef::as_ref).collect();
        let played = self.player.play(&games, page_limits(conditions.limits))?;
        self.prints = played.prints;
        let outcome = match played.seen {
            Ok(seen) => {
                self.site.cache_answer(input, &seen);
                Ok(Reply(seen))
            }
            Err(PageFailure { verdict, words, on_load }) => Err(Failure {
                on_load,
                prints: self.prints.clone(),
                ..Failure::new(verdict, words)
            }),
        };
        Ok(Call::new(outcome, played.time))
    }

    /// Each call loads the page afresh.
    fn has_history(&self) -> bool {
        false
    }

    fn finish(&mut self) {
        self.player.forget_games();
    }

    fn restart(&mut self) {
        self.player.close_tabs();
    }

    fn prints(&self) -> String {
        self.prints.clone()
    }

    /// The browser is shared, so a page has no size of its own.
    fn peak_kb(&mut self) -> u64 {
        0
    }
}

fn page_limits(limits: Limits) -> PageLimits {
    PageLimits { time: limits.time, memory_mb: limits.memory_mb }
}

/// One of a problem's own pages, or why there is none to judge: it has not been built.
pub fn own_page(file: &File) -> Result<Program> {
    let is_source = BUNDLER_FILES.iter().any(|name| file.beside(name).is_some());
    let built = if is_source { file.beside("dist/index.html") } else { Some(file.clone()) };
    let built = built.ok_or_else(|| {
        let folder = file.name().replace("/index.html", "");
        Diagnostic::new(format!("{folder} is not built; run `npm ci && npm run build` there"))
    })?;
    Ok(Program::of_page(Arc::new(Site::of_file(&built))))
}

impl Judge {
    /// If the problem needs a browser and there is none, the words that say how to get one.
    pub fn missing_browser(&self) -> Option<String> {
        if !self.problem.kind.is_page() {
            return None;
        }
        let error = browser::find().err()?;
        Some(error.to_string().replace('\n', "; "))
    }

    /// Plays the counterexample once more, and keeps a picture of how the page then looks.
    pub fn photograph(&self, program: &Program, judgement: &mut Judgement) -> Result<()> {
        let (ProgramKind::Page(site), Some(spec)) = (&program.kind, self.problem.kind.page())
        else {
            return Ok(());
        };
        let Some(found) = &mut judgement.counterexample else { return Ok(()) };
        // A page that hangs draws nothing.
        if found.observed.verdict.is_limit() {
            return Ok(());
        }
        let limits = page_limits(self.limits(program));
        let player = Player::new(site, spec, self.settings.jobs);
        let picture = player.photograph(&found.input, limits)?;
        let path = screenshot_path(&program.name)?;
        cache::store(&path, &picture).cannot_at("write", &path)?;
        found.screenshot = Some(path);
        Ok(())
    }
}

/// A page has one screenshot, its latest, so they do not pile up.
fn screenshot_path(name: &str) -> Result<PathBuf> {
    let root =
        cache::root().ok_or_else(|| Diagnostic::new("there is no folder for a screenshot"))?;
    let folder = root.join("screenshots");
    let place = std::path::absolute(name).unwrap_or_default().display().to_string();
    Ok(folder.join(format!("{}.png", &cache::digest([&place])[..12])))
}
