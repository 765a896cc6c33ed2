//! Games that are ended, stopped or cut off from outside.

use std::ffi::CStr;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::fd::AsRawFd;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rexpect::process::{Signal, WaitStatus};
use rustix::fs::{Mode, OFlags};

use crate::PROGRAM;
use crate::terminal::{PATIENCE, Terminal};

#[test]
fn a_signal_gives_the_terminal_back_and_prints_the_results() {
    // With a handler here, the game starts with the default even if the tests ignore the signal.
    let always = std::sync::Arc::new(true.into());
    signal_hook::flag::register_conditional_default(signal_hook::consts::SIGINT, always).unwrap();
    for signal in [Signal::SIGTERM, Signal::SIGINT] {
        let mut terminal = Terminal::play("", "");
        let (status, printed) =
            terminal.sees("cancel").types("ag").sees("1 of").signal(signal).ends();
        assert!(matches!(status, WaitStatus::Signaled(_, by, _) if by == signal));
        assert_eq!(printed[1], "A-G");
    }
}

#[test]
fn a_suspended_game_gives_the_terminal_back_and_its_clock_waits() {
    let mut terminal = Terminal::play("--timed 1h", "");
    let started = Instant::now();
    terminal.sees("starts the clock").types("ag").sees("1 of 9");
    terminal.signal(Signal::SIGTSTP).sees("waiting").is_given_back();
    let pause = Duration::from_millis(600);
    std::thread::sleep(pause);
    assert!(terminal.signal(Signal::SIGCONT).sees("1 of 9").is_raw());
    let (_, printed) = terminal.types("ia").sees("2 of 9").types("q").ends();
    let seconds: f64 = printed[0].split(' ').nth(2).unwrap().parse().unwrap();
    assert!(seconds <= (started.elapsed() - pause).as_secs_f64(), "{printed:?}");
}

#[test]
fn a_background_game_waits_for_the_terminal_or_for_its_end() {
    let stopped = r#"set -m; "$@" & until jobs >"$JOBS"; grep -q Stop "$JOBS"; do sleep .05; done"#;
    let jobs = tempfile::NamedTempFile::new().unwrap();
    let script = |rest| format!("JOBS='{}'; {stopped}; {rest}", jobs.path().display());
    Terminal::shell(&script("fg"), "", "")
        .sees("0 of 9")
        .types("ag")
        .sees("1 of 9")
        .types("q")
        .ends();
    Terminal::shell(&script("kill $!; fg; echo gone"), "", "").sees("gone").ends();
}

/// Both ends of a terminal that controls no process, and so sends no hang-up.
#[allow(unsafe_code)]
fn bare_terminal() -> (File, File) {
    let open = |path: &CStr| {
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        File::from(rustix::fs::open(path, flags, Mode::empty()).unwrap())
    };
    let window = open(c"/dev/ptmx");
    let handle = window.as_raw_fd();
    // SAFETY: the handle is open, so `ptsname` gives a string, and no other test asks for one.
    let device = unsafe {
        assert_eq!((libc::grantpt(handle), libc::unlockpt(handle)), (0, 0));
        open(CStr::from_ptr(libc::ptsname(handle)))
    };
    (window, device)
}

#[test]
fn a_terminal_that_closes_without_a_signal_ends_the_game() {
    let (window, device) = bare_terminal();
    let mut game = Command::new(PROGRAM);
    game.arg("play").env("TERM", "xterm").stderr(Stdio::null());
    let mut game = game.stdin(device.try_clone().unwrap()).stdout(device).spawn().unwrap();
    // The first picture ends by hiding the cursor.
    let (mut window, mut shown) = (BufReader::new(window), Vec::new());
    while !shown.ends_with(b"\x1b[?25l") {
        window.read_until(b'l', &mut shown).unwrap();
    }
    drop(window);
    let closed = Instant::now();
    while game.try_wait().unwrap().is_none() && closed.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(5));
    }
    let _ = game.kill();
    assert!(matches!(game.wait().unwrap().code(), Some(0 | 2)));
}

#[test]
fn a_dumb_terminal_is_refused() {
    Terminal::shell(r#"TERM=dumb "$@""#, "", "").sees("needs a terminal").ends();
}
