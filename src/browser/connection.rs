//! Opening and closing one tab with storage of its own, and the commands and events in between.

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::{Value as Json, json};

use super::chromium::{Chromium, Command, DEAD_PROXY};
use super::events::Events;
use super::step_monitor::{PageLimits, StepMonitor};
use super::{Outcome, PageError, Site, TabKind, turns};
use crate::diagnostic::Diagnostic;

/// The function by which driver.js tells the judge something about its page.
const TELL_JUDGE: &str = "__gridjudgeTell";
/// Gives whether a frame comes within two seconds.
const FRAMES_COME: &str = "new Promise((resolve) => {
    requestAnimationFrame(() => resolve(true));
    setTimeout(() => resolve(false), 2000);
})";

pub struct Connection<'a> {
    site: &'a Site,
    pub browser: Rc<RefCell<Chromium>>,
    pub kind: TabKind,
    /// The browser context, which holds the tab's storage.
    context: Option<Json>,
    /// The session that made a hidden tab. The tab lasts as long as this does.
    owner: Option<String>,
    /// The session that commands go to. With none, they go to the browser.
    session: Option<String>,
    frame: String,
    pub monitor: StepMonitor,
    pub events: Events,
    /// What is going on, for messages: "while loading", "at step 2 (type 5)".
    pub activity: String,
}

impl<'a> Connection<'a> {
    /// A connection to a tab that is still to be opened.
    pub fn new(site: &'a Site, browser: Rc<RefCell<Chromium>>, kind: TabKind) -> Self {
        Self {
            site,
            browser,
            kind,
            context: None,
            owner: None,
            session: None,
            frame: String::new(),
            // Until there is a page, nothing that is slow is the page's fault.
            monitor: StepMonitor::new(PageLimits::UNLIMITED),
            events: Events::default(),
            activity: "while loading".to_owned(),
        }
    }

    pub fn is_open(&self) -> bool {
        !self.frame.is_empty()
    }

    /// Opens a blank page in a new browser context, and turns its events on.
    pub async fn open(&mut self) -> Outcome<()> {
        let network =
            json!({ "proxyServer": DEAD_PROXY, "proxyBypassList": self.site.bypass_list() });
        let created = self.execute("Target.createBrowserContext", network).await?;
        self.context = Some(created["browserContextId"].clone());
        let no_downloads = json!({ "behavior": "deny", "browserContextId": self.context });
        self.execute("Browser.setDownloadBehavior", no_downloads).await?;
        let target = match self.kind {
            TabKind::Hidden => self.create_hidden_tab().await?,
            TabKind::Window => self.create_window().await?,
        };
        let attachment = json!({ "targetId": target, "flatten": true });
        let attached = self.execute("Target.attachToTarget", attachment).await?;
        self.session = attached["sessionId"].as_str().map(str::to_owned);
        self.frame = target.as_str().unwrap_or_default().to_owned();
        self.set_up_page().await
    }

    async fn create_window(&mut self) -> Outcome<Json> {
        let blank = json!({ "url": "about:blank", "browserContextId": self.context });
        let target = self.execute("Target.createTarget", blank).await?["targetId"].take();
        // Even a headless window redraws its toolbar on every load, so the toolbar is put away.
        let window = self.window_of(&target).await?;
        let change = json!({ "windowId": window, "bounds": { "windowState": "fullscreen" } });
        self.request("Browser.setWindowBounds", change).await?;
        Ok(target)
    }

    async fn create_hidden_tab(&mut self) -> Outcome<Json> {
        let attached = self.execute("Target.attachToBrowserTarget", json!({})).await?;
        self.owner = attached["sessionId"].as_str().map(str::to_owned);
        self.session = self.owner.clone();
        let hidden =
            json!({ "url": "about:blank", "browserContextId": self.context, "hidden": true });
        let mut reply = self.request("Target.createTarget", hidden.clone()).await?;
        if reply["error"].is_object() {
            // Chromium makes a hidden tab only while another is open. This one stays open for that.
            self.execute("Target.createTarget", json!({ "url": "about:blank" })).await?;
            reply = self.request("Target.createTarget", hidden).await?;
        }
        self.session = None;
        let target = reply["result"]["targetId"].take();
        // An older browser does not know of hidden tabs, and has opened a window.
        if target.is_null() || !self.window_of(&target).await?.is_null() {
            return Err(PageError::NeedsWindow);
        }
        Ok(target)
    }

    /// The id of the window that holds `target`, or null.
    async fn window_of(&mut self, target: &Json) -> Outcome<Json> {
        let question = json!({ "targetId": target });
        Ok(self.request("Browser.getWindowForTarget", question).await?["result"]["windowId"].take())
    }

    async fn set_up_page(&mut self) -> Outcome<()> {
        let is_hidden = self.kind == TabKind::Hidden;
        let screen = json!({
            "width": 1100,
            "height": 900,
            "deviceScaleFactor": 1,
            "mobile": false,
            // A hidden tab is laid out at this size, but has no pixels to fill.
            "dontSetVisibleSize": is_hidden,
        });
        self.execute_all(vec![
            ("Page.enable", json!({})),
            ("Runtime.enable", json!({})),
            ("Runtime.addBinding", json!({ "name": TELL_JUDGE })),
            ("Fetch.enable", json!({})),
            ("Emulation.setDeviceMetricsOverride", screen),
            ("Emulation.setFocusEmulationEnabled", json!({ "enabled": true })),
        ])
        .await?;
        if is_hidden {
            let question = json!({ "expression": FRAMES_COME, "awaitPromise": true });
            if self.execute("Runtime.evaluate", question).await?["result"]["value"] != true {
                return Err(PageError::NeedsWindow);
            }
        }
        Ok(())
    }

    async fn close(&mut self) -> Outcome<()> {
        self.session = None;
        self.monitor = StepMonitor::new(PageLimits::UNLIMITED);
        // The end of its context would not close a hidden tab.
        if let Some(owner) = self.owner.take() {
            self.execute("Target.detachFromTarget", json!({ "sessionId": owner })).await?;
        }
        if let Some(context) = self.context.take() {
            let disposal = json!({ "browserContextId": context });
            self.execute("Target.disposeBrowserContext", disposal).await?;
        }
        Ok(())
    }

    pub async fn execute_all(&mut self, commands: Vec<Command>) -> Outcome<()> {
        for (method, params) in commands {
            self.execute(method, params).await?;
        }
        Ok(())
    }

    /// Sends a command and returns its result. It is an error if the browser refuses it.
    pub async fn execute(&mut self, method: &str, params: Json) -> Outcome<Json> {
        let mut reply = self.request(method, params).await?;
        match reply["error"]["message"].as_str() {
            Some(message) => {
                Err(Diagnostic::new(format!("the browser refused {method}: {message}"))
                    .help("use a recent Chromium or Chrome")
                    .into())
            }
            None => Ok(reply["result"].take()),
        }
    }

    /// Sends a command and returns the whole reply, which may be a refusal.
    pub async fn request(&mut self, method: &str, params: Json) -> Outcome<Json> {
        let id = self.browser.borrow_mut().send(self.session.as_deref(), method, params);
        loop {
            if let Some(reply) = self.receive().await?
                && reply["id"] == id
            {
                return Ok(Json::clone(&reply));
            }
        }
    }

    /// Waits a moment for a message, and deals with it if it is an event of this tab.
    pub async fn receive(&mut self) -> Outcome<Option<Rc<Json>>> {
        self.monitor.check(&mut self.browser.borrow_mut(), &self.activity)?;
        let Some(message) = turns::next_message(&self.browser).await else { return Ok(None) };
        self.monitor.handle(&message);
        let sender = message["sessionId"].as_str();
        let mut browser = self.browser.borrow_mut();
        if sender.is_some() && sender == self.session.as_deref() {
            if let Some((method, params)) = self.events.handle(self.site, &self.frame, &message)? {
                browser.send(sender, method, params);
            }
        } else if message["method"] == "Page.javascriptDialogOpening" {
            // Left open, it would block that tab's next case.
            browser.send(sender, "Page.handleJavaScriptDialog", json!({ "accept": true }));
        }
        Ok(Some(message))
    }
}

impl Drop for Connection<'_> {
    fn drop(&mut self) {
        // A page must not go on using CPU time, which would be counted against the next.
        let browser = Rc::clone(&self.browser);
        if turns::run(&browser, self.close()).is_err() {
            let _ = browser.borrow_mut().process.end();
        }
    }
}
