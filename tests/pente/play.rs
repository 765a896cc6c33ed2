//! `pente play`, through a pseudo-terminal.

use std::io::Read;
use std::process::Command;
use std::time::{Duration, Instant};

use rexpect::process::PtyProcess;
use rexpect::reader::Options;
use rexpect::session::{PtySession, spawn_with_options};
use tempfile::TempDir;

use crate::support::{EXPORT, PROGRAM, WHITE_WINS, assert_refused, pente, verdicts};

const PATIENCE: Duration = Duration::from_secs(20);

const NOTING_ITS_ID: &str = r#"sh -c 'echo $$ >id; exec "$@"' sh"#;

/// A shell that runs the game in a scratch folder, and the screen that it has drawn.
struct Player {
    session: PtySession,
    terminal: vt100::Parser,
    folder: TempDir,
}

impl Player {
    fn start(rows: u16, setting: &str, arguments: &str) -> Self {
        Self::with_file(None, rows, setting, arguments)
    }

    /// With these bytes in `game.pgn`.
    fn with_file(old: Option<&[u8]>, rows: u16, setting: &str, arguments: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        if let Some(bytes) = old {
            std::fs::write(folder.path().join("game.pgn"), bytes).unwrap();
        }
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
        self.until(text, |screen| screen.contents().contains(text))
    }

    #[track_caller]
    fn until(&mut self, text: &str, is_shown: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let started = Instant::now();
        while !is_shown(self.terminal.screen()) {
            let screen = self.terminal.screen();
            assert!(started.elapsed() < PATIENCE, "no {text:?} in\n{}", screen.contents());
            std::thread::sleep(Duration::from_millis(5));
            let bytes = std::iter::from_fn(|| self.session.try_read()).map(|byte| byte as u8);
            self.terminal.process(&bytes.collect::<Vec<_>>());
        }
        self
    }

    fn pastes(&mut self, text: &str) -> &mut Self {
        self.types(&format!("\x1b[200~{text}\x1b[201~"))
    }

    /// Signals a game that was started with [`NOTING_ITS_ID`].
    fn signal(&mut self, name: &str) -> &mut Self {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("kill -{name} $(cat id)")]).current_dir(self.folder.path());
        assert!(shell.status().unwrap().success());
        self
    }

    fn file(&self) -> Vec<u8> {
        std::fs::read(self.folder.path().join("game.pgn")).unwrap()
    }

    /// What `check` says of the saved game.
    fn verdict(&self) -> String {
        pente("check -", self.file()).out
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
    assert!(player.verdict().contains("[3 legal moves"), "the record is kept up to date");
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
    Player::start(24, "TERM=dumb", "play").sees("needs a terminal").sees("exit 2");
    Player::start(24, "", "play --save missing/game.pgn").sees("cannot write").sees("exit 2");
}

#[test]
fn a_long_search_shows_progress_on_a_terminal() {
    let mut player = Player::start(24, "", "solve --white K10 --max-moves 50 --time-limit 1500ms");
    player.sees("looking for a win in").sees("exit 3");
    assert!(!player.terminal.screen().contents().contains("looking for"));
}

#[test]
fn a_saved_game_follows_those_in_the_file_even_if_it_is_killed() {
    let olds: [(Vec<u8>, &[u8]); 7] = [
        (EXPORT.into(), b"\r\n\r\n1. K10 L9 ?\r\n"),
        ("\u{feff}# café\rK10 L9 N10".into(), b"\r\r1. K10 L9 ?\r"),
        (b"game,white,black\n1,K10,A1\n".into(), b"A1\n,K10,L9\n"),
        (b"1. K10 L9 2. N10 {never closed".into(), b"\n1. K10 L9 ?\n"),
        (b"name;moves;result\r\nAnn;K10;1-0".into(), b"1-0\r\n;K10 L9;\r\n"),
        (b"move,white,black\n1,K10,A1\n2,A2,\n".into(), b"A2,\n1,K10,L9\n"),
        (b"move_1\nK10\n".into(), b"\n1. K10 L9 ?\n"),
    ];
    for (old, end) in olds {
        let mut player = Player::with_file(Some(&old), 24, NOTING_ITS_ID, "play --save game.pgn");
        player.sees("White").types("k10\ra5\rul9\r").sees("1. K10 L9").signal("KILL").sees("exit");
        let (new, mut games) = (player.file(), verdicts(&old));
        assert!(new.starts_with(&old) && new.ends_with(end), "{}", new.escape_ascii());
        games.push("unfinished,2,0,0,".into());
        assert_eq!(verdicts(new), games);
    }
}

#[test]
fn a_file_that_cannot_take_a_game_is_left_alone() {
    let others: [&[u8]; 3] = [b"\xff\xfe0\0", b"K10 {caf\xe9}", br#"[{"moves": "K10"}]"#];
    for old in others.into_iter().chain([
        &b"PK\x03\x04 a workbook"[..],
        b"(;FF[4];W[jj])",
        b"[Event \"cut off\"]\n",
    ]) {
        let mut player = Player::with_file(Some(old), 24, "", "play --save game.pgn");
        assert_eq!(player.sees("cannot add a game").sees("exit 2").file(), old);
    }
}

#[test]
fn what_others_add_to_the_file_during_a_game_is_kept() {
    let mut player = Player::playing("");
    let mine = player.types("k10\r").sees("1. K10").file();
    std::fs::write(player.folder.path().join("game.pgn"), [mine, EXPORT.into()].concat()).unwrap();
    player.types("l9\r").sees("1. K10 L9");
    assert_eq!(verdicts(player.file()), ["white,11,1,0,", "unfinished,2,0,0,"]);
}

#[test]
fn rows_that_another_program_has_touched_are_never_taken_out() {
    let table = "white,black,note\nK10,L9,\n";
    // The game's own row is `K10,L9,` too, which it must tell from the rows of others.
    for (changed, expected) in [
        ("K10,L9,\nK10,L9,\nA1,A2,\n", "K10,L9,\nA1,A2,\nK10,L9,\nN10,,\n"),
        ("K10,L9,\nA1,A2,\n", "K10,L9,\nA1,A2,\nK10,L9,\nN10,,\n"),
        ("K10,L9,good\n", "K10,L9,good\nK10,L9,\nN10,,\n"),
        ("", "K10,L9,\nN10,,\n"),
    ] {
        let mut player = Player::with_file(Some(table.as_bytes()), 24, "", "play --save game.pgn");
        player.sees("White").types("k10\rl9\r").sees("1. K10 L9");
        std::fs::write(player.folder.path().join("game.pgn"), [table, changed].concat()).unwrap();
        player.types("n10\r").sees("2. N10");
        assert_eq!(String::from_utf8(player.file()).unwrap(), [table, expected].concat());
    }
}

#[test]
fn one_game_at_a_time_holds_a_file_under_any_name() {
    let mut first = Player::start(24, NOTING_ITS_ID, "play --save game.pgn");
    first.sees("White").types("k10\r").sees("1. K10");
    let link = format!("ln -s '{}' game.pgn;", first.folder.path().join("game.pgn").display());
    let another = || Player::start(24, &link, "play --save game.pgn");
    another().sees("another game is being played").sees("exit 2");

    first.signal("KILL").sees("exit");
    another().sees("White").types("k10\rl9\r\x03").sees("exit 0");
    assert_eq!(verdicts(first.file()), ["unfinished,1,0,0,", "unfinished,2,0,0,"]);
    let files = first.folder.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(files.filter(|name| name != "id").collect::<Vec<_>>(), ["game.pgn"]);
}

#[test]
fn a_saved_game_is_pgn_that_other_programs_read() {
    let mut player = Player::playing("--clock 10m");
    player.pastes("K10 L10 K13 M10 N10 A1 T1 A3 T3 A5 T5 A7 T7 A9 T9 A11 T11 A13 T13 A15");
    let file = String::from_utf8(player.sees("10. T13 A15").file()).unwrap();
    let moves = "1. K10 L10 2. K13 M10 3. N10 A1 4. T1 A3 5. T3 A5 6. T5 A7 7. T7 A9 8. T9 A11\n\
                 9. T11 A13 10. T13 A15 ?\n";
    assert!(file.contains("[TimeControl \"600\"]") && file.ends_with(moves), "{file}");
}

#[test]
fn a_lock_that_a_killed_game_left_blocks_nothing_whoever_owns_it() {
    // Root may open any file, so it plays without that privilege.
    let as_user = if rustix::process::geteuid().is_root() {
        "setpriv --bounding-set=-dac_override,-dac_read_search"
    } else {
        ""
    };
    for mode in ["444", "000"] {
        let lock = ".game.pgn.game-lock";
        let setting = format!("touch {lock}; chmod {mode} {lock}; {as_user}");
        let mut player = Player::start(24, &setting, "play --save game.pgn");
        player.sees("White").types("k10\r\x03").sees("exit 0");
        assert_eq!(verdicts(player.file()), ["unfinished,1,0,0,"]);
        assert!(!player.folder.path().join(lock).exists());
    }
}

#[test]
fn a_signal_ends_the_game_as_quitting_does() {
    let mut player = Player::start(24, NOTING_ITS_ID, "play --save -");
    player.sees("White").types("k10\rl9\r").sees("1. K10 L9").signal("TERM");
    player.sees("1. K10 L9 ?").sees("abandoned at move 2").sees("restored");
}

#[test]
fn a_suspended_game_gives_the_terminal_back_and_goes_on() {
    let mut player = Player::start(24, NOTING_ITS_ID, "play");
    player.sees("White").types("k10\r").sees("1. K10").signal("TSTP");
    player.until("shell", |screen| !screen.alternate_screen());
    player.signal("CONT").sees("Black to move").types("l9\r").sees("1. K10 L9");
}

#[test]
fn a_closed_terminal_ends_the_game_and_its_record_is_written() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("old"), "K10").unwrap();
    let script = format!("trap '' HUP; '{PROGRAM}' play old --save /dev/fd/3 3>game; exit");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).env("TERM", "xterm").current_dir(folder.path());
    let terminal = PtyProcess::new(shell).unwrap();
    terminal.get_file_handle().unwrap().read_exact(&mut [0]).unwrap();
    drop(terminal);
    let (started, saved) = (Instant::now(), || std::fs::read(folder.path().join("game")).unwrap());
    while saved().is_empty() && started.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(5));
    }
    assert_eq!(verdicts(saved()), ["unfinished,1,0,0,"]);
}

#[test]
fn a_paste_is_played_whole_or_not_at_all() {
    let mut player = Player::playing("");
    player.pastes("1. K10 L9\r2.N10\r").sees("2. N10");
    player.pastes("A1 quit\r").sees("Nothing was pasted: `quit`");
    player.pastes("A1 K10").sees("Nothing was pasted: move 5");
    player.pastes("4. A1").sees("Nothing was pasted: move 4");
    assert_eq!(verdicts(player.file()), ["unfinished,3,0,0,"]);
}

#[test]
fn a_game_is_taken_up_against_the_computer() {
    let flags = "play game.pgn --game 2 --move 8 --computer black --level 2 --save game.pgn";
    let old = format!("K10 L9\n{EXPORT}");
    let mut player = Player::with_file(Some(old.as_bytes()), 24, "", flags);
    player.sees("4. K11 A3").sees("tournament rule").types("?").sees("Hint: K12");
    player.types("\r").sees("The computer played").types("ut1\r").sees("5. T1");
    player.types("resign\r").sees("White resigns").types("q").sees("exit 0");
    assert_eq!(verdicts(player.file()).len(), 3);
}

#[test]
fn a_puzzle_is_played_against_the_computer_and_reads_back() {
    let puzzle = "--white 'D6 F4 G11 F12 K10' --black 'E7 H6 L7 L11' --pairs 4,0";
    let flags =
        format!(r#"play {puzzle} --computer black --level 4 --name 'A "B" \C' --save game.pgn"#);
    let mut player = Player::with_file(Some(b"moves\nK10 L9\n"), 24, "", &flags);
    player.sees("4/5 pairs").types("j9\r").sees("The computer played").types("\x03").sees("exit 0");
    let file = String::from_utf8(player.file()).unwrap();
    assert!(
        file.contains("[Date \"2") && file.contains("[Black \"Computer\"]\n[Level \"4\"]"),
        "{file}"
    );
    assert_eq!(
        pente("show - --game 2 --move 0", &file)
            .out
            .replace(r#" (A "B" \C)"#, "")
            .replace(" (Computer)", ""),
        pente(&format!("show {puzzle}"), "").out
    );
    assert!(pente("solve - --game 2", &file).out.starts_with("White wins in"));
}

#[test]
fn a_game_from_a_position_is_pasted_undone_and_taken_up() {
    let mut player = Player::playing("--black 'A1 A2 A3' --to-move black --name Ann --name Bob");
    player
        .sees("Black to move")
        .pastes("1. A4 K10")
        .sees("1. A4 K10")
        .types("uuu")
        .sees("no move to take back");
    player.pastes("A4 K10 A5").sees("Game over: Black wins");
    assert_eq!(verdicts(player.file()), ["black,3,0,0,"]);
    assert!(pente("show -", player.file()).out.contains("Black (Bob)"));
    Player::with_file(Some(&player.file()), 24, "", "play game.pgn --move 2")
        .sees("Black to move")
        .types("a5\r")
        .sees("Black wins");
}

#[test]
#[cfg(target_os = "linux")]
fn short_of_memory_the_game_goes_on_or_the_terminal_is_given_back() {
    let mut played = 0;
    for spare in [1000, 5000, 11_000, 17_000, 20_000] {
        let limit = format!("ulimit -v {};", crate::support::least_memory() + spare);
        let mut player =
            Player::start(24, &limit, "play --computer white --black 'A1 A2' --clock 2s");
        let has = |screen: &vt100::Screen, text| screen.contents().contains(text);
        player.until("move or error", |it| has(it, "computer played") || has(it, "exit"));
        if has(player.terminal.screen(), "computer played") {
            player.types("\x03").sees("exit 0").sees("restored");
            played += 1;
        } else {
            player.sees("not enough memory").sees("exit 2").sees("restored");
        }
    }
    assert!(played > 0);
}

#[test]
fn the_keys_work_while_the_computer_thinks() {
    let mut player = Player::playing("--computer black");
    player.types("k10\ra1\r").sees("it is the computer's turn").types("u").sees("White to move");
    assert_eq!(verdicts(player.file()), ["unfinished,0,0,0,"]);
}

#[test]
fn convert_sends_no_escape_to_a_terminal_but_keeps_it_in_a_file() {
    let game = "K10 {\x1b[31mred}\n";
    let mut player =
        Player::with_file(Some(game.as_bytes()), 24, "", "convert game.pgn --to centre");
    assert!(!player.sees("[31mred}").shows_colour());
    assert_eq!(pente("convert - --to algebraic", game).out, game);
}
