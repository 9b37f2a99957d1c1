//! The pane's loop, and what each key does.

use std::io;
use std::os::fd::AsFd;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use signal_hook::consts::{SIGTERM, SIGTSTP};

use super::pane::Pane;
use super::screen::Screen;
use super::step::Purpose;
use crate::cli::task::{self, Wishes};
use crate::cli::{Status, show};
use crate::diagnostic::{Diagnostic, OrFail, Result};
use crate::language;
use crate::practice::history::{Entry, Help};
use crate::report::pane::Offer;
use crate::report::{self, catalogue};

const USE_TERMINAL: &str = "use the terminal";

/// What the keys remember from one press to the next.
struct Keys {
    /// The flags of `next`, if that is the command that is being watched.
    wishes: Option<Wishes>,
    /// The problems that the user has moved on from.
    passed_over: Vec<String>,
    hints_shown: usize,
    /// A key that came while a step could not be ended, and that takes effect after it.
    waiting: Option<Offer>,
}

/// Shows the pane until the user leaves. The last report then stays on the terminal.
pub fn serve(mut pane: Pane<'_>, wishes: Option<Wishes>) -> Result<Status> {
    let mut keys = Keys { wishes, passed_over: Vec::new(), hints_shown: 0, waiting: None };
    let status = keys.until_left(&mut pane)?;
    let mut report = pane.view.report();
    pane.context.terminal.write(|out| report.try_for_each(|line| writeln!(out, "{line}")));
    Ok(status)
}

impl Keys {
    fn until_left(&mut self, pane: &mut Pane<'_>) -> Result<Status> {
        let is_terminated = Arc::new(AtomicBool::new(false));
        signal_hook::flag::register(SIGTERM, Arc::clone(&is_terminated)).cannot(USE_TERMINAL)?;
        let mut screen = Screen::take().cannot(USE_TERMINAL)?;
        let mut is_leaving = false;
        while !is_terminated.load(Ordering::Relaxed) {
            pane.advance()?;
            if let Some(offer) = self.waiting.take_if(|_| !pane.is_held()) {
                self.take(offer, pane);
                screen.forget();
            }
            // A submission that has been asked for is seen through.
            if is_leaving && !pane.is_submitting() && self.waiting != Some(Offer::Submit) {
                return Ok(pane.status());
            }
            screen.draw(pane.frame(Screen::rows())).cannot(USE_TERMINAL)?;
            if !wait_for_event(pane).cannot(USE_TERMINAL)? {
                continue;
            }
            match event::read().cannot(USE_TERMINAL)? {
                Event::Key(key) if is_control(key, 'c') => break,
                Event::Key(key) if is_control(key, 'z') => {
                    drop(screen);
                    signal_hook::low_level::raise(SIGTSTP).cannot("suspend")?;
                    screen = Screen::take().cannot(USE_TERMINAL)?;
                }
                Event::Key(key) if key.code == KeyCode::Char('q') || is_control(key, 'd') => {
                    is_leaving = true;
                }
                Event::Key(key) => self.press(key, pane),
                _ => screen.forget(),
            }
        }
        Ok(Status::Interrupted)
    }

    fn press(&mut self, key: KeyEvent, pane: &mut Pane<'_>) {
        // Ctrl-S may be meant for the editor, and must not submit.
        if key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) {
            return;
        }
        let page = (Screen::rows() / 2).max(1) as isize;
        match key.code {
            KeyCode::Down | KeyCode::Char('j') => pane.view.scroll_by(1),
            KeyCode::Up | KeyCode::Char('k') => pane.view.scroll_by(-1),
            KeyCode::PageDown | KeyCode::Char(' ') => pane.view.scroll_by(page),
            KeyCode::PageUp => pane.view.scroll_by(-page),
            KeyCode::Home => pane.view.scroll_to_top(),
            KeyCode::End => pane.view.scroll_to_end(),
            KeyCode::Esc => pane.view.notice.clear(),
            KeyCode::Char(letter) => self.waiting = Offer::with_key(letter).or(self.waiting),
            _ => {}
        }
    }

    /// Does what a key offers. What keeps it from that is shown, and the watching goes on.
    fn take(&mut self, offer: Offer, pane: &mut Pane<'_>) {
        let outcome = match offer {
            Offer::Again => pane.judge(),
            _ if !pane.offers().contains(&offer) => {
                let is_in_mock = pane.mock.is_some();
                return pane.tell(|canvas| offer.draw_refusal(canvas, is_in_mock));
            }
            Offer::Hint => self.give_hint(pane),
            Offer::Explain => pane.look_into(Purpose::Explain, &["explain"]),
            Offer::Fix => pane.look_into(Purpose::Fix, &["explain", "--fix"]),
            Offer::Submit => pane.run_on_file(Purpose::Submit, &["mock", "submit"]),
            Offer::Next => self.go_to_next(pane),
        };
        if let Err(error) = outcome {
            pane.tell(|canvas| report::error::draw(canvas, &error));
        }
    }

    /// After the last hint, the first comes again.
    fn give_hint(&mut self, pane: &mut Pane<'_>) -> Result<()> {
        let Some(subject) = &pane.subject else { return Ok(()) };
        let problem = subject.find_problem(pane.context)?;
        show::wait_for_mock(&problem)?;
        if problem.hints.is_empty() {
            return Err(Diagnostic::new(format!("{} has no hints", problem.slug())));
        }
        pane.context.record(&Entry::look(Help::Hint, problem.slug()));
        let index = self.hints_shown % problem.hints.len();
        self.hints_shown += 1;
        pane.tell_hint(|canvas| catalogue::draw_hint(canvas, &problem, index));
        Ok(())
    }

    fn go_to_next(&mut self, pane: &mut Pane<'_>) -> Result<()> {
        let Some(subject) = &pane.subject else { return Ok(()) };
        if let Some(mock) = &pane.mock {
            let questions = &mock.paper.questions;
            let file = subject.file.canonicalize().unwrap_or_default();
            let place = questions.iter().position(|question| question.file == file);
            let following = place.map_or(0, |place| (place + 1) % questions.len());
            pane.turn_to(questions[following].file.clone());
            return pane.judge();
        }
        let problem = subject.find_problem(pane.context);
        self.passed_over.extend(problem.map(|problem| problem.slug().to_owned()));
        let wishes = self.wishes.get_or_insert_with(|| wishes_after(&subject.file));
        let begun = task::begin(wishes, &self.passed_over, pane.context)?;
        self.hints_shown = 0;
        pane.take_up(&begun)
    }
}

/// Waits until the terminal has an event, which is then true, or until the pane has work to do.
fn wait_for_event(pane: &Pane<'_>) -> io::Result<bool> {
    let Some(bell) = &pane.saves.bell else { return event::poll(pane.pause()) };
    // Keys that came together have been read already, and would not end the wait.
    if !event::poll(Duration::ZERO)? {
        bell.wait(pane.pause(), Some(io::stdin().as_fd()));
    }
    event::poll(Duration::ZERO)
}

/// The next starter goes beside `file`, in its language.
fn wishes_after(file: &Path) -> Wishes {
    let lang = language::of_path(file).map(|language| language.facts().name.to_owned());
    Wishes::for_starter(lang, file.parent().map(PathBuf::from))
}

fn is_control(key: KeyEvent, letter: char) -> bool {
    key.code == KeyCode::Char(letter) && key.modifiers.contains(KeyModifiers::CONTROL)
}
