//! `pente play`, through a pseudo-terminal.

use std::process::Command;
use std::time::{Duration, Instant};

use rexpect::reader::Options;
use rexpect::session::{PtySession, spawn_with_options};
use tempfile::TempDir;

use crate::support::{PROGRAM, WHITE_WINS, assert_refused, pente};

const PATIENCE: Duration = Duration::from_secs(20);

/// A shell that runs the game in a scratch folder, and the screen that it has drawn.
struct Player {
    session: PtySession,
    terminal: vt100::Parser,
    folder: TempDir,
}

impl Player {
    fn start(rows: u16, setting: &str, arguments: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let script = format!(
            "stty rows {rows} cols 80; before=$(stty -g); {setting} '{PROGRAM}' {arguments}; \
             echo \"exit $?\"; [ \"$before\" = \"$(stty -g)\" ] && echo restored; read -r line"
        );
        let mut shell = Command::new("sh");
        shell.args(["-c", &script]).current_dir(folder.path());
        shell.env("TERM", "xterm").env_remove("NO_COLOR");
        let session = spawn_with_options(shell, Options::new().timeout_ms(Some(20_000))).unwrap();
        Self {
            session,
            terminal: vt100::Parser::new(rows.try_into().unwrap(), 80.try_into().unwrap(), 0),
            folder,
        }
    }

    fn playing(flags: &str) -> Self {
        let mut player = Self::start(24, "", &format!("play --save game.pgn {flags}"));
        player.sees("White");
        player
    }

    fn types(&mut self, keys: &str) -> &mut Self {
        self.session.send(keys).unwrap();
        self.session.flush().unwrap();
        self
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let started = Instant::now();
        while !self.terminal.screen().contents().contains(text) {
            let screen = self.terminal.screen();
            assert!(started.elapsed() < PATIENCE, "no {text:?} in\n{}", screen.contents());
            std::thread::sleep(Duration::from_millis(5));
            let bytes = std::iter::from_fn(|| self.session.try_read()).map(|byte| byte as u8);
            self.terminal.process(&bytes.collect::<Vec<_>>());
        }
        self
    }

    /// What `check` says of the saved game.
    fn verdict(&self) -> String {
        pente("check -", std::fs::read(self.folder.path().join("game.pgn")).unwrap()).out
    }

    fn shows_colour(&self) -> bool {
        let cells = (0..24 * 80).filter_map(|at| self.terminal.screen().cell(at / 80, at % 80));
        cells.into_iter().any(|cell| cell.fgcolor() != vt100::Color::Default)
    }
}

#[test]
fn a_game_is_played_saved_and_the_terminal_restored() {
    let mut player = Player::playing("--tournament");
    player.types("k10\rl9\rm12\r").sees("tournament rule puts").types("uu");
    player.types(&(WHITE_WINS.replace(' ', "\r") + "\r")).sees("Game over: White wins");
    assert!(player.terminal.screen().alternate_screen() && player.shows_colour());
    player.types("q").sees("exit 0").sees("restored");
    assert!(!player.terminal.screen().alternate_screen());
    assert!(player.verdict().contains("White wins with 5 in a row from K9 to K13"));
}

#[test]
fn arrows_and_mouse_play_and_an_abandoned_game_is_saved() {
    let mut player = Player::playing("");
    player.types("\r\x1b[C\x1b[A\r").sees("1. K10 L11");
    player.types("\x1b[<0;5;20M").sees("2. A1");
    assert!(player.verdict().contains("[3 moves"), "the record is kept up to date");
    player.types("\x03").sees("abandoned").sees("restored");
    assert!(player.verdict().contains("unfinished: no win on the board; Black to move"));
}

#[test]
fn time_runs_out_with_nobody_typing() {
    let mut player = Player::playing("--clock 300ms");
    player.sees("White forfeits on time").types("q").sees("exit 0");
    assert!(player.verdict().contains("Black won on time"));
}

#[test]
fn no_color_is_honoured() {
    let mut player = Player::start(24, "NO_COLOR=1", "play");
    assert!(!player.sees("White").types("k10\rl9\r").sees("1. K10 L9").shows_colour());
}

#[test]
fn a_small_window_is_told_what_is_needed() {
    Player::start(10, "", "play").sees("too small").types("\x03").sees("exit 0");
}

#[test]
fn play_needs_a_terminal_and_a_place_to_save() {
    assert_refused("play", "", "needs a terminal");
    Player::start(24, "", "play --save missing/game.pgn").sees("cannot write").sees("exit 2");
}

#[test]
fn a_long_search_shows_progress_on_a_terminal() {
    let mut player = Player::start(24, "", "solve --white K10 --max-moves 50 --time-limit 1500ms");
    player.sees("looking for a win in").sees("exit 3");
    assert!(!player.terminal.screen().contents().contains("looking for"));
}
