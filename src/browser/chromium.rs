//! Finding and starting the browser, and the messages on its DevTools pipe.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use serde_json::{Value as Json, json};

use super::{TabKind, message, snap};
use crate::diagnostic::text::tail;
use crate::diagnostic::{Diagnostic, Result};
use crate::sandbox::{Invocation, Policy, Process, Role, Scratch, program_override, which};

const BROWSER_VARIABLE: &str = "GRIDJUDGE_BROWSER";
const NAMES: [&str; 5] =
    ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const APPLICATIONS: [&str; 2] = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
];

/// A browser that has not told its version after this long is taken to be broken.
const MAX_START: Duration = Duration::from_secs(120);

/// Every connection is sent to this proxy, whose name the resolver refuses, so none is ever made.
pub const DEAD_PROXY: &str = "http://nowhere.invalid:1";

const FLAGS: &[&str] = &[
    "--headless",
    "--remote-debugging-pipe",
    // Relative to the folder that it starts in, which goes away with the judge.
    "--user-data-dir=profile",
    "--no-startup-window",
    "--no-first-run",
    "--no-default-browser-check",
    "--disable-gpu",
    "--disable-extensions",
    "--disable-component-extensions-with-background-pages",
    "--disable-default-apps",
    "--disable-breakpad",
    "--disable-crash-reporter",
    "--password-store=basic",
    "--use-mock-keychain",
    "--mute-audio",
    // No traffic of the browser's own, and none that goes around the proxy.
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--proxy-bypass-list=<-loopback>",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1, EXCLUDE ::1",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    // A page must take input at once, and run at full speed with no window in front.
    "--allow-pre-commit-input",
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
    "--disable-ipc-flooding-protection",
    "--disable-hang-monitor",
    "--disable-features=BackForwardCache,PaintHolding,RenderDocument,Translate,MediaRouter,\
     OptimizationHints,SpareRendererForSitePerProcess,DeferRendererTasksAfterInput,\
     AutofillServerCommunication,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI",
];

/// No screen tells a hidden tab when a frame is due, so with these it keeps its own time. Having no
/// pixels, it still gets sixty frames a second. A window would get as many as it can draw.
const FLAGS_FOR_HIDDEN_TABS: &[&str] =
    &["--disable-frame-rate-limit", "--disable-threaded-animation"];

/// A method of the DevTools protocol, and its parameters.
pub type Command = (&'static str, Json);

/// The browser's program. The error says how to get one.
pub fn find() -> Result<PathBuf> {
    let not_found = |message: &str| {
        Diagnostic::new(message).help(format!(
            "install one (`apt install chromium`, `brew install --cask google-chrome`), or set \
             {BROWSER_VARIABLE} to its path"
        ))
    };
    if let Some(name) = program_override(BROWSER_VARIABLE) {
        let program = which(&name).or_else(|| which(Path::new(".").join(&name)));
        let message =
            format!("{BROWSER_VARIABLE} names {}, which is not a program", name.display());
        return program.ok_or_else(|| not_found(&message));
    }
    let program = NAMES.iter().chain(&APPLICATIONS).find_map(which);
    program
        .ok_or_else(|| not_found("a page is judged in Chromium or Chrome, and neither was found"))
}

/// Starts the browser and asks what it is.
pub fn version() -> Result<String> {
    let mut browser = Chromium::start(TabKind::Window)?;
    let id = browser.send(None, "Browser.getVersion", json!({}));
    let started = Instant::now();
    while started.elapsed() < MAX_START {
        if let Some(reply) = browser.receive(Duration::from_millis(100))?
            && reply["id"] == id
        {
            return Ok(reply["result"]["product"].as_str().unwrap_or_default().replace('/', " "));
        }
    }
    Err(Diagnostic::new("the browser does not answer"))
}

pub struct Chromium {
    pub process: Process,
    /// The message that the tabs are being shown, if one has come.
    pub latest_message: Option<Rc<Json>>,
    last_id: u64,
    /// How much of the process's answers is known to hold no end of a message.
    searched: usize,
    /// Where a snap keeps its profile. It comes after the process, and so is removed after its end.
    _snap_folder: Option<Scratch>,
}

impl Chromium {
    /// This thread's browser for tabs of this `kind`. Starting one costs more than many cases, so
    /// it lasts as long as the thread does.
    pub(super) fn shared(kind: TabKind) -> Result<Rc<RefCell<Self>>> {
        thread_local! {
            static RUNNING: RefCell<HashMap<TabKind, Rc<RefCell<Chromium>>>> = RefCell::default();
        }
        let running = RUNNING.with_borrow(|browsers| browsers.get(&kind).cloned());
        if let Some(running) = running
            && !running.borrow().process.has_ended()
        {
            return Ok(running);
        }
        let started = Rc::new(RefCell::new(Self::start(kind)?));
        RUNNING.with_borrow_mut(|browsers| browsers.insert(kind, Rc::clone(&started)));
        Ok(started)
    }

    fn start(kind: TabKind) -> Result<Self> {
        let program = find()?;
        let snap_folder =
            snap::shared_folder(&program).map(|parent| Scratch::within(&parent)).transpose()?;
        let mut policy = Policy::uncontained(Role::Worker);
        policy.folder = snap_folder.as_ref().map(|folder| folder.path().to_owned());
        let invocation = Invocation::new(program)
            .args(FLAGS)
            .args(if kind == TabKind::Hidden { FLAGS_FOR_HIDDEN_TABS } else { &[] })
            .arg(format!("--proxy-server={DEAD_PROXY}"))
            // Chromium's own sandbox is what contains a page, but it refuses to start as root.
            .args(rustix::process::geteuid().is_root().then_some("--no-sandbox"))
            // It puts a socket there, whose path may be about a hundred bytes at most.
            .env("TMPDIR", ".");
        let process = Process::start(invocation, policy)?;
        Ok(Self {
            process,
            latest_message: None,
            last_id: 0,
            searched: 0,
            _snap_folder: snap_folder,
        })
    }

    /// Queues a command, for one tab's session or for the browser, and returns the id of its reply.
    pub fn send(&mut self, session: Option<&str>, method: &str, params: Json) -> u64 {
        self.last_id += 1;
        let mut message = json!({ "id": self.last_id, "method": method, "params": params });
        if let Some(session) = session {
            message["sessionId"] = session.into();
        }
        self.process.send(format!("{message}\0").as_bytes());
        self.last_id
    }

    /// The next reply or event, if one comes within `wait`.
    pub fn receive(&mut self, wait: Duration) -> Result<Option<Json>> {
        if let Some(message) = self.take_message() {
            return Ok(Some(message));
        }
        if self.process.has_ended() {
            let exit = self.process.end()?;
            let prints = tail(self.process.prints.text().trim(), 1500);
            return Err(Diagnostic::new(format!("the browser {exit}\n{prints}")).help(format!(
                "`gridjudge doctor` shows which one is used; {BROWSER_VARIABLE} names another"
            )));
        }
        self.process.exchange(wait)?;
        Ok(self.take_message())
    }

    /// Takes the first message that has arrived in full. Each ends with a zero byte.
    fn take_message(&mut self) -> Option<Json> {
        let answers = &mut self.process.answers;
        let Some(offset) = answers[self.searched..].iter().position(|&byte| byte == 0) else {
            self.searched = answers.len();
            return None;
        };
        let end = self.searched + offset;
        let message = message::read(&answers[..end]);
        answers.drain(..=end);
        self.searched = 0;
        Some(message)
    }
}
