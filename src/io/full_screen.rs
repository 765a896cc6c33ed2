//! The full-screen terminal, given back as it was after quitting, a signal or a panic.

use std::io::{self, Stdout};
use std::mem::ManuallyDrop;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui::crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute, terminal};

static TAKEN: AtomicBool = AtomicBool::new(false);

/// The alternate screen in raw mode, with the mouse and bracketed paste, for as long as this lives.
pub struct FullScreen {
    /// Its own destructor panics if the terminal has closed.
    pub terminal: ManuallyDrop<Terminal<CrosstermBackend<Stdout>>>,
}

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        static HOOKED: Once = Once::new();
        HOOKED.call_once(|| {
            let report_panic = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                restore();
                report_panic(panic);
            }));
        });
        let terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        let mut screen = Self { terminal };
        TAKEN.store(true, Ordering::SeqCst);
        screen.set_modes()?;
        execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
        Ok(screen)
    }

    /// Starts afresh, after a shell may have had the terminal.
    pub fn reclaim(&mut self) -> io::Result<()> {
        self.set_modes()?;
        // With both buffers blank, the next picture is drawn in full.
        self.terminal.swap_buffers();
        execute!(io::stdout(), Clear(ClearType::All))
    }

    fn set_modes(&mut self) -> io::Result<()> {
        // Crossterm does nothing while it believes that raw mode is on.
        #[cfg(unix)]
        if rustix::termios::tcgetattr(io::stdin())?
            .local_modes
            .contains(rustix::termios::LocalModes::ICANON)
        {
            terminal::disable_raw_mode()?;
        }
        terminal::enable_raw_mode()?;
        // On Windows crossterm tells of no paste, and asking for it can fail.
        if cfg!(unix) {
            execute!(io::stdout(), EnableBracketedPaste)?;
        }
        execute!(io::stdout(), EnableMouseCapture)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

/// Gives the terminal back, if it was taken.
pub fn restore() {
    if !TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    // The mouse goes first: on Windows that brings back the mode in which it was taken, raw mode.
    let _ = execute!(io::stdout(), DisableMouseCapture);
    // In the background these modes are the shell's, and touching them would stop the job.
    if !is_in_background() {
        let _ = terminal::disable_raw_mode();
        let _ = execute!(io::stdout(), DisableBracketedPaste);
    }
    let _ = execute!(io::stdout(), cursor::Show, LeaveAlternateScreen);
}

/// Whether the terminal belongs to another job.
pub fn is_in_background() -> bool {
    #[cfg(unix)]
    return rustix::termios::tcgetpgrp(io::stdin())
        .is_ok_and(|group| group != rustix::process::getpgrp());
    #[cfg(not(unix))]
    false
}
