//! One site in one tab, taken through one game after another.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value as Json, json};

use super::chromium::Chromium;
use super::connection::Connection;
use super::events::{self, Events};
use super::step_monitor::{PageLimits, StepMonitor};
use super::{Outcome, PageError, Site, TabKind, input};
use crate::diagnostic::{Diagnostic, OrFail};
use crate::problem::Verdict;
use crate::problem::page::{PageSpec, Step};
use crate::value::Input;

const DRIVER: &str = include_str!("driver.js");
/// Runs before the page's own scripts, and after whatever the last page saved on its way out.
const CLEAR_STORAGE: &str =
    "if (window === top) { localStorage.clear(); sessionStorage.clear(); name = ''; }";
/// How many times an idle page that does not yet show the puzzle is given another moment.
const MAX_IDLE_CHECKS: usize = 60;
/// How many times a page may replace its document under one call.
const MAX_RELOADS: usize = 10;
/// The requirement that a page fails if it lacks an element for which the problem names no other.
const FIRST_REQUIREMENT: usize = 1;

/// What came of one game, which is a puzzle and the steps to take on it.
pub struct Played {
    /// What was seen at the end, as the JSON of an answer.
    pub seen: Result<Vec<u8>, PageFailure>,
    pub time: Duration,
    /// What the page wrote to its console.
    pub prints: String,
}

#[derive(Clone)]
pub struct PageFailure {
    pub verdict: Verdict,
    pub words: String,
    /// Whether it came before the first step.
    pub on_load: bool,
}

impl Played {
    pub(super) fn passed_limit(&self) -> bool {
        self.seen.as_ref().is_err_and(|failure| failure.verdict.is_limit())
    }

    /// Whether the tab can take another game.
    pub(super) fn left_tab_sound(&self) -> bool {
        self.seen.as_ref().err().is_none_or(|failure| failure.verdict == Verdict::WrongAnswer)
    }
}

pub struct Tab<'a> {
    site: &'a Site,
    spec: &'a PageSpec,
    connection: Connection<'a>,
    /// Whether the pointer rests where it last clicked.
    hovering: bool,
}

impl<'a> Tab<'a> {
    /// A tab that is opened by its first game.
    pub fn new(
        site: &'a Site,
        spec: &'a PageSpec,
        browser: Rc<RefCell<Chromium>>,
        kind: TabKind,
    ) -> Self {
        let connection = Connection::new(site, browser, kind);
        Self { site, spec, connection, hovering: false }
    }

    pub fn browser(&self) -> Rc<RefCell<Chromium>> {
        Rc::clone(&self.connection.browser)
    }

    pub fn kind(&self) -> TabKind {
        self.connection.kind
    }

    /// Plays one game. A failure of the page is part of what is returned, and not an error.
    pub async fn play(&mut self, game: &Input, limits: PageLimits) -> Outcome<Played> {
        if !self.connection.is_open() {
            self.open().await?;
        }
        self.connection.monitor = StepMonitor::new(limits);
        let (puzzle, steps) = PageSpec::split(game);
        let started = Instant::now();
        let (outcome, on_load) = match self.load(&puzzle).await {
            Ok(()) => (self.take_steps(&puzzle, &steps).await, false),
            Err(error) => (Err(error), true),
        };
        let seen = match outcome {
            Ok(seen) => Ok(seen),
            Err(PageError::Failed(verdict, words)) => Err(PageFailure { verdict, words, on_load }),
            Err(error) => return Err(error),
        };
        Ok(Played { seen, time: started.elapsed(), prints: self.connection.events.prints.text() })
    }

    /// Opens the tab, and has the driver and page.js run in every new document.
    async fn open(&mut self) -> Outcome<()> {
        self.connection.open().await?;
        let is_hidden = self.kind() == TabKind::Hidden;
        let script = format!(
            "(() => {{\n{DRIVER}\ninstall((() => {{\n{}\n\
             return {{ cell, button, inspect, remember, read }};\n}})(), {is_hidden});\n}})();",
            self.spec.script
        );
        let addition = json!({ "source": script });
        self.connection.execute("Page.addScriptToEvaluateOnNewDocument", addition).await?;
        Ok(())
    }

    /// Loads the page afresh, with nothing stored, and waits until it shows `puzzle`.
    async fn load(&mut self, puzzle: &str) -> Outcome<()> {
        self.begin("while loading".to_owned());
        let url = self.site.url(puzzle);
        // A page may save something on its way out, so it must be gone before its stores are emptied.
        // And an address that differs from the last in its fragment at most would not be loaded anew.
        if self.connection.events.uses_store || url.contains('#') {
            self.navigate("about:blank").await?;
        }
        let stores = "cookies,indexeddb,cache_storage,service_workers,file_systems";
        let stored = json!({ "origin": self.site.origin, "storageTypes": stores });
        self.connection.execute("Storage.clearDataForOrigin", stored).await?;
        let clear_storage = self
            .connection
            .execute("Page.addScriptToEvaluateOnNewDocument", json!({ "source": CLEAR_STORAGE }))
            .await?;
        self.navigate(&url).await?;
        self.connection.execute("Page.removeScriptToEvaluateOnNewDocument", clear_storage).await?;
        self.await_puzzle(puzzle).await
    }

    async fn navigate(&mut self, url: &str) -> Outcome<()> {
        self.connection.events = Events::default();
        let reply = self.connection.execute("Page.navigate", json!({ "url": url })).await?;
        if let Some(reason) = reply["errorText"].as_str() {
            let error = Diagnostic::new(format!("cannot load {}: {reason}", self.site.name));
            return Err(error.help("check the address, and that its server is running").into());
        }
        while !self.connection.events.arrived || self.connection.events.loading {
            self.connection.receive().await?;
        }
        Ok(())
    }

    async fn await_puzzle(&mut self, puzzle: &str) -> Outcome<()> {
        let mut idle_checks = 0;
        let mut script_requests = 0;
        loop {
            let is_retry = idle_checks > 0;
            let finding = self.call_driver("inspect", json!([puzzle, is_retry])).await?;
            if finding.is_null() {
                self.site.takes_puzzle.store(true, Ordering::Relaxed);
                return Ok(());
            }
            // While scripts are still coming in, the page is not idle.
            if self.connection.events.script_requests > script_requests {
                idle_checks = 0;
            }
            script_requests = self.connection.events.script_requests;
            idle_checks += 1;
            if idle_checks > MAX_IDLE_CHECKS || finding["final"] == true {
                return self.judge_missing_puzzle(&finding);
            }
        }
    }

    /// Decides what follows from the driver's `finding` that the page does not show its puzzle.
    fn judge_missing_puzzle(&self, finding: &Json) -> Outcome<()> {
        let fault = finding["fault"].as_str().unwrap_or_default();
        let Some(remedy) = finding["remedy"].as_str() else {
            let requirement =
                finding["requirement"].as_u64().map_or(FIRST_REQUIREMENT, |it| it as usize);
            return Err(self.unmet_requirement(requirement, fault));
        };
        if self.site.takes_puzzle.load(Ordering::Relaxed) {
            // The page has read its address before, so this is a wrong board like any other.
            return Ok(());
        }
        Err(Diagnostic::new(format!("{} {fault}", self.site.name)).help(remedy).into())
    }

    /// Takes the steps, and returns what is then seen, as the JSON of an answer.
    async fn take_steps(&mut self, puzzle: &str, steps: &[String]) -> Outcome<Vec<u8>> {
        for (index, text) in steps.iter().enumerate() {
            self.begin(format!("at step {} ({text})", index + 1));
            let is_last = index + 1 == steps.len();
            if index > 0 && is_last {
                self.move_pointer_away().await?;
                self.call_driver("remember", json!([text])).await?;
            }
            self.take_step(&Step::parse(text).map_err(|fault| fault.about("steps"))?).await?;
        }
        self.move_pointer_away().await?;
        let seen = self.call_driver("read", json!([puzzle, steps])).await?;
        let readings = self.spec.readings.iter().map(|reading| seen[&reading.name].clone());
        Ok(Json::Array(readings.collect()).to_string().into_bytes())
    }

    /// Every call of the driver lets the page settle first, so each step meets it at rest.
    async fn take_step(&mut self, step: &Step) -> Outcome<()> {
        match step {
            Step::ClickCell(row, col) => {
                self.click("cell", json!([row, col]), FIRST_REQUIREMENT, "such cell").await
            }
            Step::ClickButton(name) => {
                let requirement = self.spec.buttons.get(name).copied().unwrap_or(FIRST_REQUIREMENT);
                self.click("button", json!([name]), requirement, &format!("button named {name}"))
                    .await
            }
            Step::Type(text) => {
                for character in text.chars() {
                    self.call_driver("settle", json!([])).await?;
                    self.connection.execute_all(input::character(character)).await?;
                }
                Ok(())
            }
            Step::Press { key, shift } => {
                let preparation = if key.name == "Tab" { "fence" } else { "settle" };
                self.call_driver(preparation, json!([])).await?;
                self.connection.execute_all(input::press(*key, *shift)).await
            }
            Step::Paste(text) => {
                self.call_driver("copy", json!([text])).await?;
                self.connection.execute_all(input::paste()).await
            }
        }
    }

    /// Clicks the element that the driver's function `finder` finds. If it finds none, the page
    /// fails `requirement`, and the message calls the element `what`.
    async fn click(
        &mut self,
        finder: &str,
        args: Json,
        requirement: usize,
        what: &str,
    ) -> Outcome<()> {
        let point = self.call_driver(finder, args).await?;
        if point.is_null() {
            return Err(self.unmet_requirement(
                requirement,
                &format!("There is no {what} {}.", self.connection.activity),
            ));
        }
        self.hovering = true;
        self.connection.execute_all(input::click(&point)).await
    }

    async fn move_pointer_away(&mut self) -> Outcome<()> {
        if !self.hovering {
            return Ok(());
        }
        self.hovering = false;
        self.connection.execute_all(input::move_away()).await
    }

    fn unmet_requirement(&self, requirement: usize, message: &str) -> PageError {
        PageError::Failed(
            Verdict::WrongAnswer,
            format!("{} {message}", self.spec.cite(requirement)),
        )
    }

    /// The page as it stands, as a PNG file.
    pub async fn screenshot(&mut self) -> Outcome<Vec<u8>> {
        self.connection.monitor.restart();
        let picture = self.connection.execute("Page.captureScreenshot", json!({})).await?;
        let data = picture["data"].as_str().unwrap_or_default();
        Ok(BASE64_STANDARD.decode(data).cannot("read the screenshot")?)
    }

    fn begin(&mut self, activity: String) {
        self.connection.activity = activity;
        self.connection.monitor.restart();
    }

    /// Calls a function of the driver, once the page has settled.
    async fn call_driver(&mut self, function: &str, args: Json) -> Outcome<Json> {
        let call = json!({
            "expression": format!("__gridjudge({function:?}, {args})"),
            "awaitPromise": true,
            "returnByValue": true,
            "userGesture": function == "copy",
        });
        for _ in 0..MAX_RELOADS {
            while self.connection.events.loading {
                self.connection.receive().await?;
            }
            let mut reply = self.connection.request("Runtime.evaluate", call.clone()).await?;
            if let Some(thrown) = self.connection.events.thrown.take() {
                let message = format!("The page threw an exception:\n{thrown}");
                return Err(PageError::Failed(Verdict::RuntimeError, message));
            }
            // An error means that the document went away, as when a button reloads the page.
            if reply["error"].is_object() || self.connection.events.loading {
                continue;
            }
            if let Some(details) = reply["result"].get("exceptionDetails") {
                let message = events::describe_exception(self.site, details);
                return Err(
                    Diagnostic::new(format!("the problem's page.js failed: {message}")).into()
                );
            }
            return Ok(reply["result"]["result"]["value"].take());
        }
        Err(PageError::Failed(
            Verdict::RuntimeError,
            format!("The page keeps reloading {}.", self.connection.activity),
        ))
    }
}
