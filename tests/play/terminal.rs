//! The program on a pseudo-terminal, and what a person would see there.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use rexpect::process::{PtyProcess, Signal, WaitStatus};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(20);

pub struct Terminal {
    process: PtyProcess,
    keyboard: File,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Terminal {
    /// Runs `pentalpha play` in a window of 80×24.
    pub fn play(arguments: &str, no_colour: &str) -> Self {
        Self::shell(r#"exec "$@""#, arguments, no_colour)
    }

    /// Runs a script in which `"$@"` is `pentalpha play` with the arguments.
    pub fn shell(script: &str, arguments: &str, no_colour: &str) -> Self {
        // The shell holds the program back until the window has its size.
        let mut command = Command::new("sh");
        command.args([
            "-c",
            &format!("echo waiting; read go; {script}"),
            "sh",
            crate::PROGRAM,
            "play",
        ]);
        command.args(arguments.split_whitespace()).env("TERM", "xterm").env("NO_COLOR", no_colour);
        let process = PtyProcess::new(command).unwrap();
        let [keyboard, mut screen] = [(); 2].map(|()| process.get_file_handle().unwrap());
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let parser = vt100::Parser::new(cells(24), cells(80), 0);
        let mut terminal = Self { process, keyboard, output, parser };
        terminal.sees("waiting").resize(80, 24).types("\n");
        terminal
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(cells(rows), cells(columns));
        let size = Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
        tcsetwinsize(&self.keyboard, size).unwrap();
        self
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits for a point's label, such as `[G]`, and clicks its name.
    pub fn clicks(&mut self, label: &str) -> &mut Self {
        let column = |row: &str| Some(row[..row.find(label)?].chars().count());
        let rows: Vec<String> = self.sees(label).screen().rows(0, 80).collect();
        let (x, y) = rows.iter().zip(1..).find_map(|(row, y)| Some((column(row)? + 2, y))).unwrap();
        self.types(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        self.process.signal(signal).unwrap();
        self
    }

    /// Waits until the screen shows the text.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        while !self.screen().contents().contains(text) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(_) => panic!("no {text:?} in\n{}", self.screen().contents()),
            }
        }
        self
    }

    /// Whether keys reach the program one by one, and not as edited lines.
    pub fn is_raw(&self) -> bool {
        !tcgetattr(&self.keyboard).unwrap().local_modes.contains(LocalModes::ICANON)
    }

    #[track_caller]
    pub fn is_given_back(&self) {
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(!self.is_raw());
    }

    /// Waits for the end, checks that the terminal is as it was, and gives what was printed.
    #[track_caller]
    pub fn ends(&mut self) -> (WaitStatus, Vec<String>) {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => {
                    panic!("still running:\n{}", self.screen().contents())
                }
            }
        }
        self.is_given_back();
        let printed = self.screen().contents().lines().skip(1).map(str::to_owned).collect();
        (self.process.wait().unwrap(), printed)
    }
}

fn cells(count: u16) -> NonZeroU16 {
    NonZeroU16::new(count).unwrap()
}
