//! A progress bar on a terminal, for work that has taken over a second.

use std::{
    io::{self, IsTerminal},
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use wordladder_core::{Work, front_end::Watch};

const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// Dropping it clears the bar.
#[derive(Default)]
pub struct Progress(Option<Shown>);

struct Shown {
    bar: ProgressBar,
    stop: Sender<()>,
    ticker: JoinHandle<()>,
}

impl Progress {
    pub fn start(task: &'static str) -> Self {
        if !io::stderr().is_terminal() {
            return Self::default();
        }
        let style = ProgressStyle::with_template("{spinner} {prefix} {wide_bar} {msg} {elapsed}");
        let bar =
            ProgressBar::hidden().with_prefix(task).with_style(style.expect("a valid template"));
        let ((stop, stopped), shown) = (mpsc::channel(), bar.clone());
        let ticker = thread::spawn(move || {
            let has_waited = |time| stopped.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if has_waited(DELAY) {
                shown.set_draw_target(ProgressDrawTarget::stderr());
                while has_waited(TICK) {
                    shown.tick();
                }
                shown.finish_and_clear();
            }
        });
        Self(Some(Shown { bar, stop, ticker }))
    }

    /// For work that prints as it goes: on a terminal, its results show the progress themselves.
    pub fn beside(out: &crate::output::Out, task: &'static str) -> Self {
        if out.is_terminal { Self::default() } else { Self::start(task) }
    }

    pub fn work(&self) -> Work<'_> {
        Work::watched(self)
    }

    pub fn say(&self, message: impl FnOnce() -> String) {
        if let Some(shown) = &self.0 {
            shown.bar.set_message(message());
        }
    }

    /// Takes the bar away while something else is printed.
    pub fn suspend(&self, print: impl FnOnce()) {
        match &self.0 {
            Some(shown) => shown.bar.suspend(print),
            None => print(),
        }
    }
}

impl Watch for Progress {
    fn proceed(&self, done: u64, total: u64) -> bool {
        if let Some(Shown { bar, .. }) = self.0.as_ref().filter(|_| total > 0) {
            if bar.length() != Some(total) {
                bar.set_length(total);
            }
            bar.set_position(done);
        }
        true
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Shown { stop, ticker, .. }) = self.0.take() {
            drop(stop);
            let _ = ticker.join();
        }
    }
}
