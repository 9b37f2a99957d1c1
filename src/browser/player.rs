//! Playing a site's games as quickly as is safe: in hidden tabs, and two at a time.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::chromium::Chromium;
use super::tab::{Played, Tab};
use super::{Outcome, PageError, PageLimits, Site, TabKind, turns};
use crate::diagnostic::Result;
use crate::problem::page::{PageSpec, Step};
use crate::value::Input;

/// A second tab costs as much as a few games, so it is not opened for fewer than this.
const MIN_GAMES_FOR_SECOND_TAB: usize = 10;
/// For how long two tabs go on to further games before what they have seen is handed over.
const STINT: Duration = Duration::from_millis(700);

pub struct Player<'a> {
    site: &'a Site,
    spec: &'a PageSpec,
    /// How many games the user lets run at once.
    jobs: usize,
    /// None, one or two. A game that is played alone takes the first.
    tabs: Vec<Tab<'a>>,
    /// The games that were played before they were asked for.
    played_ahead: HashMap<Input, Played>,
    /// After a failure, games are played one at a time.
    has_failed: bool,
}

impl<'a> Player<'a> {
    pub fn new(site: &'a Site, spec: &'a PageSpec, jobs: usize) -> Self {
        Self { site, spec, jobs, tabs: Vec::new(), played_ahead: HashMap::new(), has_failed: false }
    }

    /// Plays the first of `games`. The others will be asked for next, so they may be played too.
    pub fn play(&mut self, games: &[&Input], limits: PageLimits) -> Result<Played> {
        let game = games[0];
        if !self.played_ahead.contains_key(game) && self.may_play_side_by_side(games) {
            self.play_side_by_side(games, limits);
        }
        if let Some(played) = self.played_ahead.remove(game) {
            return Ok(played);
        }
        let has_second_tab = self.tabs.len() > 1;
        let mut outcome = self.play_alone(game, limits);
        // Even a tab at rest may have a timer that passes a limit. Both tabs are closed by now.
        if has_second_tab && outcome.as_ref().is_ok_and(Played::passed_limit) {
            outcome = self.play_alone(game, limits);
        }
        if matches!(outcome, Err(PageError::NeedsWindow)) {
            self.site.needs_window.store(true, Ordering::Relaxed);
            outcome = self.play_alone(game, limits);
        }
        outcome.map_err(PageError::into_diagnostic)
    }

    /// Plays `game` in a window, and returns a PNG file of how the page then looks.
    pub fn photograph(&self, game: &Input, limits: PageLimits) -> Result<Vec<u8>> {
        let browser = Chromium::shared(self.site.tab_kind())?;
        let mut tab = Tab::new(self.site, self.spec, browser.clone(), TabKind::Window);
        let picture = turns::run(&browser, async {
            tab.play(game, limits).await?;
            tab.screenshot().await
        });
        picture.map_err(PageError::into_diagnostic)
    }

    /// Drops the games that were played ahead and are not wanted after all.
    pub fn forget_games(&mut self) {
        self.played_ahead.clear();
    }

    pub fn close_tabs(&mut self) {
        self.tabs.clear();
    }

    fn play_alone(&mut self, game: &Input, limits: PageLimits) -> Outcome<Played> {
        if self.tabs.is_empty() {
            let kind = self.site.tab_kind();
            self.tabs.push(Tab::new(self.site, self.spec, Chromium::shared(kind)?, kind));
        }
        let tab = &mut self.tabs[0];
        let outcome = turns::run(&tab.browser(), tab.play(game, limits));
        if !outcome.as_ref().is_ok_and(Played::left_tab_sound) {
            // The tab may be hung or gone, so the next game opens another.
            self.close_tabs();
            self.has_failed = true;
        }
        outcome
    }

    fn may_play_side_by_side(&self, games: &[&Input]) -> bool {
        let is_worthwhile = match self.tabs.len() {
            0 => false,
            1 => games.len() >= MIN_GAMES_FOR_SECOND_TAB && self.jobs > 1,
            _ => true,
        };
        is_worthwhile
            && !self.has_failed
            // Two tabs would share whatever a server keeps, and two windows would share the focus.
            && self.site.entry.is_some()
            && self.tabs[0].kind() == TabKind::Hidden
            // Until the page has shown a puzzle, what a game gives depends on the games before it.
            && self.site.takes_puzzle.load(Ordering::Relaxed)
            && !uses_clipboard(games[0])
    }

    /// Plays some of `games` in two tabs, and keeps what was seen in `played_ahead`.
    ///
    /// Both tabs are at rest when this returns. The limits hold for all of a browser's pages
    /// together, so a game that went on could fail another site's.
    fn play_side_by_side(&mut self, games: &[&Input], limits: PageLimits) {
        let browser = self.tabs[0].browser();
        if self.tabs.len() == 1 {
            let second = Tab::new(self.site, self.spec, browser.clone(), TabKind::Hidden);
            self.tabs.push(second);
        }
        let is_wanted =
            |game: &&Input| !uses_clipboard(game) && !self.played_ahead.contains_key(*game);
        let queue = RefCell::new(games.iter().copied().filter(is_wanted));
        let finished = RefCell::new(Vec::new());
        let started = Instant::now();
        let next_game = || if started.elapsed() < STINT { queue.borrow_mut().next() } else { None };
        let play_games = async |tab: &mut Tab<'a>| {
            while let Some(game) = next_game() {
                let played = tab.play(game, limits).await?;
                let failure = played.seen.as_ref().err().cloned();
                // It may be the other tab that passed a limit, so such a game is played again alone.
                if !played.passed_limit() {
                    finished.borrow_mut().push((game.clone(), played));
                }
                if let Some(failure) = failure {
                    return Err(PageError::Failed(failure.verdict, failure.words));
                }
            }
            Ok(())
        };
        let tasks = self.tabs.iter_mut().map(|tab| play_games(tab));
        let outcome = turns::run(&browser, turns::together(tasks));
        self.played_ahead.extend(finished.into_inner());
        // A game that was cut short is played alone when it is asked for, and meets any error again.
        if outcome.is_err() {
            self.has_failed = true;
            self.close_tabs();
        }
    }
}

/// Whether a game pastes. All of a browser's tabs share one clipboard.
fn uses_clipboard(game: &Input) -> bool {
    let (_, steps) = PageSpec::split(game);
    steps.iter().any(|step| matches!(Step::parse(step), Ok(Step::Paste(_))))
}
