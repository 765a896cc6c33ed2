//! The progress bar: on standard error, only on a terminal, only for work that lasts.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::ProgressStyle;

use crate::text::printable;

const DELAY: Duration = Duration::from_millis(500);
const REFRESH: Duration = Duration::from_millis(100);
const BAR_STEPS: u64 = 1000;

/// A bar that appears after half a second and is cleared when dropped.
pub struct ProgressBar {
    started: Instant,
    /// `None` where nothing is to be shown.
    state: Option<Mutex<State>>,
}

struct State {
    next_update: Duration,
    bar: Option<indicatif::ProgressBar>,
    /// What stands before each message.
    subject: String,
}

impl ProgressBar {
    pub fn new(quiet: bool) -> Self {
        let shown = !quiet && io::stderr().is_terminal();
        let state = shown
            .then(|| Mutex::new(State { next_update: DELAY, bar: None, subject: String::new() }));
        Self { started: Instant::now(), state }
    }

    /// Shows the `message`, with a bar if the share of the work that is `done` is known.
    pub fn update(&self, done: Option<f64>, message: impl FnOnce() -> String) {
        let Some(Ok(mut state)) = self.state.as_ref().map(Mutex::try_lock) else { return };
        let elapsed = self.started.elapsed();
        if elapsed < state.next_update {
            return;
        }
        state.next_update = elapsed + REFRESH;
        let message = printable(&format!("{}{}", state.subject, message()));
        let bar = state
            .bar
            .get_or_insert_with(|| indicatif::ProgressBar::new(BAR_STEPS).with_elapsed(elapsed));
        let template = match done {
            Some(_) => "[{bar:20}] {elapsed} {wide_msg}",
            None => "{spinner} {elapsed} {wide_msg}",
        };
        if let Ok(style) = ProgressStyle::with_template(template) {
            bar.set_style(style.progress_chars("=> "));
        }
        bar.set_position((done.unwrap_or(0.0) * BAR_STEPS as f64) as u64);
        bar.set_message(message);
        bar.tick();
    }

    /// Says what the messages are about from now on.
    pub fn set_subject(&self, subject: &str) {
        if let Some(Ok(mut state)) = self.state.as_ref().map(Mutex::lock) {
            state.subject = format!("{subject}: ");
        }
    }

    /// Keeps the bar off the screen while something else is printed there.
    pub fn hidden_during<T>(&self, print: impl FnOnce() -> T) -> T {
        let mut state = self.state.as_ref().and_then(|state| state.lock().ok());
        if let Some(bar) = state.as_mut().and_then(|state| state.bar.take()) {
            bar.finish_and_clear();
        }
        print()
    }

    /// Takes the bar off the screen until its next update.
    pub fn clear(&self) {
        self.hidden_during(|| ());
    }

    /// Clears the bar for good, as when results begin to appear on the same terminal.
    pub fn retire(&self) {
        if let Some(Ok(mut state)) = self.state.as_ref().map(Mutex::lock) {
            state.next_update = Duration::MAX;
        }
        self.clear();
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        self.clear();
    }
}
