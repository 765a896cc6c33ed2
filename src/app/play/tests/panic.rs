//! No input makes the game panic, so this test runs itself on a pseudo-terminal and panics there.

use std::io::Read;
use std::process::Command;

use rexpect::process::PtyProcess;
use rustix::termios::{LocalModes, tcgetattr};

use crate::io::full_screen::FullScreen;

const IS_CHILD: &str = "PENTALPHA_TEST_PANIC";

#[test]
fn the_terminal_is_given_back_before_the_panic_is_reported() {
    if std::env::var_os(IS_CHILD).is_some() {
        let _screen = FullScreen::enter().unwrap();
        panic!("on purpose");
    }
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--nocapture", "play::tests::panic"]).env(IS_CHILD, "1");
    let child = PtyProcess::new(command).unwrap();
    let (mut terminal, mut bytes) = (child.get_file_handle().unwrap(), Vec::new());
    // On Linux a pseudo-terminal ends with an error.
    let _ = terminal.read_to_end(&mut bytes);
    let output = String::from_utf8_lossy(&bytes);
    let [entered, left, reported] =
        ["\x1b[?1049h", "\x1b[?1049l", "on purpose"].map(|it| output.find(it).expect(it));
    assert!(entered < left && left < reported, "{output:?}");
    assert!(tcgetattr(&terminal).unwrap().local_modes.contains(LocalModes::ICANON));
}
