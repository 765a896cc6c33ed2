//! Signals. One that ends the program first lets a game finish, and leaves nothing behind.

use std::io::{self, ErrorKind};
use std::sync::{Once, OnceLock};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTOU, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::{full_screen, temp_files};

/// How long a game has to save and print its results.
const TIME_TO_FINISH: Duration = Duration::from_secs(10);

/// What happens to a game from outside.
#[derive(Clone, Copy)]
pub enum Signal {
    End,
    Suspend,
    Resume,
}

static GAME: OnceLock<Box<dyn Fn(Signal) + Send + Sync>> = OnceLock::new();
static POSTPONED: OnceLock<i32> = OnceLock::new();

/// From now on, a signal that ends the program cleans up first.
pub fn watch() {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| {
        let wanted = [SIGHUP, SIGINT, SIGTERM, SIGQUIT, SIGXFSZ];
        let _ = on_signals(wanted, |signal| match GAME.get() {
            // Catching it turns a file-size limit into an ordinary write error.
            _ if signal == SIGXFSZ => {}
            Some(tell) if signal != SIGQUIT => {
                POSTPONED.get_or_init(|| signal);
                let _ = std::thread::Builder::new().spawn(|| tell(Signal::End));
                std::thread::sleep(TIME_TO_FINISH);
                die_of(signal);
            }
            _ => die_of(signal),
        });
    });
}

/// Tells a game of signals, and of a terminal that closes without one.
pub fn forward(tell: impl Fn(Signal) + Send + Sync + 'static) -> io::Result<()> {
    let tell = GAME.get_or_init(|| Box::new(tell));
    watch();
    on_signals([SIGTSTP, SIGCONT], |signal| {
        tell(if signal == SIGTSTP { Signal::Suspend } else { Signal::Resume });
    })?;
    let watch_terminal = || {
        let keyboard = io::stdin();
        let mut closing = [PollFd::new(&keyboard, PollFlags::HUP)];
        while poll(&mut closing, None).is_err_and(|it| it.kind() == ErrorKind::Interrupted) {}
        if closing[0].revents().contains(PollFlags::HUP) {
            tell(Signal::End);
        }
    };
    std::thread::Builder::new().spawn(watch_terminal).map(drop)
}

/// Stops the program until it is continued.
pub fn suspend() {
    let _ = emulate_default_handler(SIGTSTP);
}

/// Stops the program as the system stops any background job that wants the terminal.
pub fn ask_for_terminal() {
    let _ = signal_hook::low_level::raise(SIGTTOU);
}

/// Ends by the signal that a game was finishing for, if any, so that the caller learns of it.
pub fn obey_postponed() {
    POSTPONED.get().into_iter().for_each(|&signal| die_of(signal));
}

fn on_signals(
    wanted: impl IntoIterator<Item = i32>,
    act: impl FnMut(i32) + Send + 'static,
) -> io::Result<()> {
    // They are caught only once the thread exists; otherwise they would be lost.
    let mut signals = Signals::new([0; 0])?;
    let handle = signals.handle();
    std::thread::Builder::new().spawn(move || signals.forever().for_each(act))?;
    // What `nohup` or a script has had ignored stays so.
    wanted
        .into_iter()
        .filter(|&signal| !is_ignored(signal))
        .try_for_each(|signal| handle.add_signal(signal))
}

fn die_of(signal: i32) {
    let _held = temp_files::remove_all();
    full_screen::restore();
    let _ = emulate_default_handler(signal);
}

#[allow(unsafe_code)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and a null new action only reads the current one.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current) == 0
            && current.sa_sigaction == libc::SIG_IGN
    }
}
