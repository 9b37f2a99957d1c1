//! What the pane shows, and which step follows which.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::files::Saves;
use super::step::{Ahead, Purpose, Step};
use super::subject::Subject;
use super::view::{self, View};
use crate::cli::{Context, Status, explain, status_line};
use crate::diagnostic::Result;
use crate::diagnostic::text::short_path;
use crate::practice::clock;
use crate::practice::mock::{self, Mock};
use crate::report::Canvas;
use crate::report::pane::{self, Footer, Offer};
use crate::report::review::{self, Begun};

pub struct Pane<'c> {
    pub context: &'c mut Context,
    /// It is `None` where several solutions are watched. No key gives help then.
    pub subject: Option<Subject>,
    pub view: View,
    /// The running mock, if the file is in its folder.
    pub mock: Option<Mock>,
    /// How the code fared when it was last judged. It is `None` until then.
    status: Option<Status>,
    /// What each save runs.
    command_line: Vec<OsString>,
    pub saves: Saves,
    step: Option<Step>,
    /// The run for the next save.
    ahead: Option<Ahead>,
    /// A save has come, and waits for a step that does not give way.
    has_waiting_save: bool,
    is_explained: bool,
    /// A hint stays through saves. Any other notice goes at the next one.
    is_notice_a_hint: bool,
}

impl<'c> Pane<'c> {
    pub fn new(
        paths: Vec<PathBuf>,
        command_line: Vec<OsString>,
        subject: Option<Subject>,
        context: &'c mut Context,
    ) -> Self {
        Self {
            saves: Saves::of(paths, context),
            context,
            subject,
            view: View::default(),
            mock: None,
            status: None,
            command_line,
            step: None,
            ahead: None,
            has_waiting_save: false,
            is_explained: false,
            is_notice_a_hint: false,
        }
    }

    /// Watches `file` from now on, and judges it with `test` at each save.
    pub fn turn_to(&mut self, file: PathBuf) {
        self.saves = Saves::of(vec![file.clone()], self.context);
        let subject = Subject::tested(file);
        self.command_line = subject.arguments(&["test"], self.context);
        self.subject = Some(subject);
        self.ahead = None;
        self.view = View::default();
        self.status = None;
    }

    /// Turns to a problem that `next` has begun. A fresh starter would only fail, so its statement
    /// is shown until the first save.
    pub fn take_up(&mut self, begun: &Begun) -> Result<()> {
        self.turn_to(begun.file.clone());
        self.tell(|canvas| review::begun(canvas, begun, None));
        if !begun.is_fresh {
            return self.judge();
        }
        self.run_plain(Purpose::ShowStatement, &["show", &begun.slug])
    }

    /// Puts what `fill` draws below the verdict.
    pub fn tell(&mut self, fill: impl FnOnce(&mut Canvas)) {
        self.view.notice = self.context.terminal.render(fill);
        self.is_notice_a_hint = false;
    }

    pub fn tell_hint(&mut self, fill: impl FnOnce(&mut Canvas)) {
        self.tell(fill);
        self.is_notice_a_hint = true;
    }

    pub fn judge(&mut self) -> Result<()> {
        self.has_waiting_save = false;
        self.is_explained = false;
        self.look_up_mock();
        self.step = None;
        self.step = self.ahead.take().and_then(Ahead::go_on);
        if self.step.is_some() {
            return Ok(());
        }
        self.run(Purpose::Judge, &self.command_line.clone())
    }

    /// Starts the run for the next save, once that takes no time from the verdict on the last.
    fn get_ahead(&mut self) -> Result<()> {
        let is_judging = self.step.as_ref().is_some_and(|step| step.purpose == Purpose::Judge);
        let is_ready = self.ahead.as_ref().is_some_and(Ahead::fits_terminal);
        if self.subject.is_some() && !is_judging && !is_ready {
            self.ahead = Some(Ahead::start(&self.command_line)?);
        }
        Ok(())
    }

    fn look_up_mock(&mut self) {
        let file = self.subject.as_ref().map(|subject| &subject.file);
        self.mock = mock::running().filter(|mock| file.is_some_and(|file| mock.holds(file)));
    }

    /// Runs `command` on the file, in place of the step that is running.
    pub fn run_on_file(&mut self, purpose: Purpose, command: &[&str]) -> Result<()> {
        let Some(subject) = &self.subject else { return Ok(()) };
        self.run(purpose, &subject.arguments(command, self.context))
    }

    /// Runs `command` on a file that is known to fail. A hint makes room for what it finds.
    pub fn look_into(&mut self, purpose: Purpose, command: &[&str]) -> Result<()> {
        self.status = Some(Status::Failed);
        self.view.notice.clear();
        self.run_on_file(purpose, command)
    }

    /// Runs a command that judges no file.
    pub fn run_plain(&mut self, purpose: Purpose, command: &[&str]) -> Result<()> {
        let words = command.iter().map(OsString::from).chain(self.context.global.arguments());
        self.run(purpose, &words.collect::<Vec<_>>())
    }

    fn run(&mut self, purpose: Purpose, arguments: &[OsString]) -> Result<()> {
        self.step = None;
        self.step = Some(Step::start(purpose, arguments)?);
        Ok(())
    }

    /// Whether a step is running that nothing may end.
    pub fn is_held(&self) -> bool {
        self.step.as_ref().is_some_and(|step| !step.gives_way())
    }

    pub fn is_submitting(&self) -> bool {
        self.step.as_ref().is_some_and(|step| step.purpose == Purpose::Submit)
    }

    /// The exit status of the report on the screen, which is there a little before its step ends.
    pub fn status(&self) -> Status {
        let is_new = |step: &Step| step.purpose == Purpose::Judge && !step.report().is_empty();
        if self.subject.is_some() && self.step.as_ref().is_some_and(is_new) {
            return self.view.status();
        }
        self.status.unwrap_or(Status::Unjudged)
    }

    /// How long nothing needs to be done.
    pub fn pause(&self) -> Duration {
        let for_output = self.step.as_ref().map_or(Duration::MAX, Step::pause);
        self.saves.pause().min(for_output)
    }

    /// Takes in output, saves and the time, and starts the step that is then due.
    pub fn advance(&mut self) -> Result<()> {
        if let Some(mut step) = self.step.take() {
            let shown = step.lines.len();
            let announced = step.announcement.len();
            let ending = step.poll();
            // What goes on after an accept must not take that verdict away before it has its own.
            let has_more = step.lines.len() > shown || step.announcement.len() > announced;
            if has_more && step.purpose != Purpose::Generate {
                let is_first_output = shown == 0;
                self.show(&step, is_first_output);
            }
            match ending {
                Some(status) => self.follow(&step, status)?,
                None => self.step = Some(step),
            }
        }
        self.has_waiting_save |= self.saves.has_new(self.context);
        if self.is_held() {
            return Ok(());
        }
        if self.mock.take_if(|mock| !mock.is_running(clock::now())).is_some() {
            self.view.notice.clear();
            return self.run_plain(Purpose::ShowMockResult, &["mock", "status"]);
        }
        if self.has_waiting_save {
            if !self.is_notice_a_hint {
                self.view.notice.clear();
            }
            return self.judge();
        }
        self.get_ahead()
    }

    fn show(&mut self, step: &Step, is_first_output: bool) {
        let is_verdict = !matches!(step.purpose, Purpose::ShowStatement | Purpose::ShowMockResult);
        if is_verdict && self.subject.is_some() {
            self.view.show_verdict(step.report());
        } else {
            self.view.show_text(&step.lines);
        }
        // The summary of many solutions and the faulty line of one both come last.
        if self.subject.is_none() || matches!(step.purpose, Purpose::Explain | Purpose::Fix) {
            self.view.scroll_to_end();
        } else if is_first_output {
            self.view.scroll_to_top();
        }
    }

    /// Does what comes after a step that has ended.
    fn follow(&mut self, step: &Step, status: Status) -> Result<()> {
        match step.purpose {
            Purpose::Judge => {
                self.status = Some(status);
                if status == Status::Accepted {
                    self.view.notice.clear();
                    return self.try_generated_inputs();
                }
            }
            // The problem may have no reference or no constraints. The stored cases' verdict stands.
            Purpose::Generate if status == Status::Unjudged => {
                let heading = self.context.terminal.render(pane::no_generated_inputs);
                self.view.append(heading.iter().chain(&step.lines));
            }
            Purpose::Generate => {
                self.status = Some(status);
                self.view.show_verdict(step.report());
                self.view.scroll_to_top();
            }
            Purpose::Explain => self.is_explained = true,
            Purpose::Submit => self.look_up_mock(),
            Purpose::Fix | Purpose::ShowStatement | Purpose::ShowMockResult => {}
        }
        Ok(())
    }

    fn try_generated_inputs(&mut self) -> Result<()> {
        let is_wanted = self.subject.as_ref().is_some_and(|it| it.needs_generated_inputs);
        let is_on_all_cases = self.context.judging.settings().case_filter.is_none();
        if !is_wanted || !is_on_all_cases || self.mock.is_some() {
            return Ok(());
        }
        // With the seed of `explain`, that finds the same failure again.
        let seed = format!("--seed={}", explain::SEED);
        self.run_on_file(Purpose::Generate, &["compare", "--no-timing", &seed])
    }

    /// The keys that do something now.
    pub fn offers(&self) -> Vec<Offer> {
        if self.subject.is_none() {
            return Vec::new();
        }
        if self.mock.is_some() {
            return vec![Offer::Submit, Offer::Next];
        }
        let mut offers = vec![Offer::Hint];
        if self.status() == Status::Failed {
            offers.push(Offer::Explain);
            offers.extend(self.is_explained.then_some(Offer::Fix));
        }
        offers.push(Offer::Next);
        offers
    }

    /// The lines of a screen that is `height` rows high.
    pub fn frame(&mut self, height: usize) -> Vec<String> {
        let width = status_line::width(io::stdout());
        let visible = self.view.visible(height.saturating_sub(Footer::ROWS).max(1), width);
        let footer = Footer {
            file: self.subject.as_ref().map(|subject| short_path(&subject.file)),
            activity: self.step.as_ref().map(|step| step.activity.as_str()),
            seconds_left: self.mock.as_ref().map(|mock| mock.seconds_left(clock::now())),
            lines_above: visible.above,
            lines_below: visible.below,
            offers: self.offers(),
        };
        let mut rows = visible.rows;
        for line in self.context.terminal.render(|canvas| footer.draw(canvas)) {
            rows.push(view::fold(&line, width).swap_remove(0));
        }
        rows.truncate(height);
        rows
    }
}
