//! Record files as people save them, limits, and faults in writing.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use crate::support::{EXPORT, PROGRAM, WHITE_WINS, assert_refused, pente, verdicts};

const WON: &str = "white,11,1,0,";

#[test]
fn utf_8_and_marked_utf_16_are_read_with_any_line_end() {
    for end in ["\n", "\r\n", "\r", "\n\n", " \t\n", ",,,\n"] {
        let text = EXPORT.repeat(2).replace("\r\n", end);
        let marked = format!("\u{feff}{text}");
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
            assert_eq!(verdicts(bytes), [WON; 2], "{end:?}");
        }
    }
}

#[test]
fn every_command_needs_the_label_of_another_encoding() {
    let game = b"[White \"\xa3ukasz\"]\nK10 L9";
    for command in [
        "check -",
        "convert - --to centre",
        "show -",
        "solve - --max-moves 2",
        "move - --level 1",
        "review - --max-moves 2",
    ] {
        assert_refused(command, game, "--encoding");
        assert_eq!(pente(&format!("{command} --encoding windows-1250"), game).code, 0, "{command}");
    }
    assert!(pente("show - --encoding windows-1250", game).out.contains("Łukasz"));
}

#[test]
fn any_layout_of_a_bare_list_is_read() {
    let moves: Vec<_> = WHITE_WINS.split(' ').collect();
    let turns = |form: &str| -> String {
        let turn = |(pair, number): (&[&str], u32)| {
            let form = form.replace('#', &number.to_string()).replace('@', pair[0]);
            form.replace('$', pair.get(1).unwrap_or(&""))
        };
        moves.chunks(2).zip(1..).map(turn).collect()
    };
    let separators = [",", ";", "\t", ", ", "\u{a0}", "\n", "\",\"", " | "];
    let forms =
        ["#. @ $ ", "#.@ $\n", "#) @, $; ", "#,@,$\n", "# @ $ ", "#. @\n#... $\n", "#: @–$\n"];
    let others = [
        WHITE_WINS.to_lowercase(),
        format!("{moves:?}"),
        format!("\"{WHITE_WINS}\""),
        format!("Game 1: {WHITE_WINS} 1–0 (well played)"),
        format!("{WHITE_WINS} Black resigns"),
        format!(
            "# from the club\n{}",
            WHITE_WINS.replace(" N10", " {a pair,\nat A1} N10*! (or N9)")
        ),
        format!("Club night, table A1\nsep=;\nmove;white;black\n{}", turns("#;@;$\n")),
        format!("move,white,black,remark\n{}", turns("#,@,$,better than B2\n")),
        format!("black,white,move\n{}", turns("$,@,#.0\n")),
        format!("result,moves\n1-0,{WHITE_WINS}"),
        format!("id,white,black,moves,year\n0,A1,Bob,\"{}\",1983", moves.join(",")),
        moves.iter().zip(1..).map(|(name, number)| format!("{number}. {name}\n")).collect(),
    ];
    let games =
        separators.map(|it| moves.join(it)).into_iter().chain(forms.map(turns)).chain(others);
    for game in games {
        assert_eq!(verdicts(format!("{game}\n{game}")), [WON; 2], "{game}");
    }
}

#[test]
fn a_workbook_is_read_but_not_converted() {
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    for (row, cells) in [(0, ["moves", "note"]), (1, [WHITE_WINS, "B2"]), (6, ["K10 K10", ""])] {
        sheet.write_row(row, 0, cells).unwrap();
    }
    let bytes = book.save_to_buffer().unwrap();
    assert_eq!(verdicts(&bytes), [WON, "illegal,1,0,0,2"]);
    assert!(pente("check -", &bytes).err.contains("line 7: game 2"));
    assert_refused("convert - --to centre", &bytes, "save it as CSV");
}

#[test]
fn tags_survive_spreadsheets_and_word_processors() {
    for tags in [
        "[rated \"y\"]",
        "[Rated “Y”]",
        "[Rated Y]",
        "\"[Rated \"\"Y\"\"]\",,",
        "[Event \"a [b] \\\"c\\\"]\"] [Rated  \"Y\" ]",
    ] {
        assert_eq!(verdicts(format!("{tags}\n1. K10 L9 2. M12")), ["illegal,2,0,0,3"], "{tags}");
    }
}

#[test]
fn a_line_that_opens_on_the_centre_starts_a_game_unless_its_number_continues() {
    // Black takes the centre stone, so that White can play there again.
    let start = "1. K10 J10 2. L10 M10";
    for rest in ["\n3. K10", " 3.\nK10", " 3.\n\nK10", "\n3 K10"] {
        assert_eq!(verdicts(format!("{start}{rest}")), ["unfinished,5,0,1,"], "{rest:?}");
    }
    assert_eq!(verdicts(format!("{start} 3. A1\nK10 4. A3")), ["unfinished,7,0,1,"]);
    assert_eq!(verdicts(format!("[Game \"Pente\"]\n{start} 3. A1\nK10 ?")), ["unfinished,6,0,1,"]);
    for rest in ["\nK10", "\n1. K10", "\n0", " 1-0 1. K10"] {
        let games = verdicts(format!("{start}{rest}"));
        assert_eq!(verdicts(format!("[Rated \"N\"]\n{start}{rest}")), games);
        assert_eq!(games, ["unfinished,4,0,1,", "unfinished,1,0,0,"], "{rest:?}");
    }
    let numbered_games: String = (1..=12).map(|game| format!("{game}. {WHITE_WINS}\n")).collect();
    assert_eq!(verdicts(numbered_games), [WON; 12]);
}

#[test]
fn games_without_moves_are_games() {
    let empty = "[Game \"Pente\"]\n[Result \"?\"]\n\n";
    let games = verdicts(format!("{empty}{empty}?\n{EXPORT}"));
    assert_eq!(games, ["unfinished,0,0,0,", "unfinished,0,0,0,", WON]);
}

#[test]
fn text_that_is_passed_over_is_pointed_out() {
    let run = pente("check -", format!("Club night\n{WHITE_WINS}"));
    assert!(run.code == 0 && run.err.contains("line 1: this text is not read as moves"), "{run:?}");
}

#[test]
fn limits_are_named() {
    assert_refused("check -", "K10 ".repeat(300_000), "1 MiB");
    assert_refused("check -", "A1 B1 C1 D1 E1 F1 G1 H1\n".repeat(100_000), "2 MiB");
    assert_refused("check -", format!("[A \"\"]\n{}", "[Bb \"\"]\n".repeat(2000)), "1000 tags");
    assert_refused("check .", "", "folder");
    assert_refused("check -", [0; 100], "not text");
}

#[test]
fn a_failed_command_leaves_its_output_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.txt");
    fs::write(&path, WHITE_WINS).unwrap();
    let name = path.display();
    for command in ["check -", "convert - --to centre", "show -", "solve -"] {
        assert_refused(&format!("{command} --output '{name}'"), "no moves", "no game");
        assert_refused(&format!("{command} --output '{name}/x'"), "K10", "cannot write");
    }
    assert_refused(&format!("convert '{name}' --to centre -o '{name}'"), "", "also the input");
    assert_eq!(fs::read_to_string(&path).unwrap(), WHITE_WINS);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn output_never_replaces_standard_input() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "K10 L9").unwrap();
    for command in ["check -", "convert - --to centre", "show -", "solve -", "move -", "review -"] {
        let mut pente = Command::new(PROGRAM);
        pente.args(command.split(' ')).arg("-o").arg(file.path()).stdin(file.reopen().unwrap());
        assert_eq!(pente.output().unwrap().status.code(), Some(2), "{command}");
        assert_eq!(fs::read_to_string(&file).unwrap(), "K10 L9");
    }
}

#[cfg(unix)]
#[test]
fn the_time_limit_holds_on_a_silent_or_endless_pipe() {
    for script in ["solve -", "move -", "review -", "solve - --game 999999999"] {
        let mut pente = Command::new(PROGRAM);
        pente.args(script.split(' ')).args(["--time-limit", "50ms"]).stderr(Stdio::null());
        let mut child = pente.stdin(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        while script.contains("--game") && input.write_all(b"K10 L9 1-0\n").is_ok() {}
        assert_eq!(child.wait().unwrap().code(), Some(3), "{script}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_an_error() {
    let script = format!("yes K10 | {{ '{}' check -; echo $? >&2; }} | head -1", PROGRAM);
    let output = Command::new("sh").args(["-c", &script]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "0\n");
    assert_refused("check - --output /dev/full", "K10", "No space");
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_hides_no_verdict_that_was_given() {
    for (command, game, code) in [
        ("check -", "K10 K10", 1),
        ("check - --format json", "K10 K10", 1),
        ("check missing.pgn -", "K10", 2),
        ("review - --max-moves 1", "K10 K10", 1),
        ("convert - --to centre", "K10 I10", 1),
    ] {
        let program = format!("'{PROGRAM}' {command} --quiet 2>/dev/null");
        let games = format!("{{ echo {game}; yes K10; }}");
        let script = format!("{games} | {{ {program}; echo $? >&2; }} | head -1");
        let output = Command::new("sh").args(["-c", &script]).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), format!("{code}\n"), "{command}");
    }
}

#[test]
fn every_command_has_an_example_in_its_help_and_in_the_manual() {
    let manual = pente("man", "").out;
    for command in
        ["check", "convert", "show", "solve", "move", "review", "play", "completions", "man"]
    {
        let help = pente(&format!("{command} --help"), "").out;
        let example = format!("pente {command} ");
        assert!(help.split_once("Example").unwrap().1.contains(&example), "{help}");
        assert!(manual.contains(&example));
    }
    assert!(pente("completions bash", "").out.contains("--max-moves"));
}

#[test]
fn the_name_of_the_output_chooses_its_format_or_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let to = |command: &str, name| format!("{command} -o '{}'", folder.path().join(name).display());
    for (command, name, start) in [
        ("check -", "a.csv", "game,verdict"),
        ("check -", "a.xlsx", "PK"),
        ("check - --format text", "a.json", "game 1"),
        ("review - --max-moves 2", "b.JSON", "[\n"),
        ("review - --max-moves 2", "b.xlsx", "PK"),
        ("solve - --max-moves 1", "c.json", "{"),
        ("convert - --to centre", "d.pgn", "0"),
    ] {
        assert_eq!(pente(&to(command, name), "K10").code, 0);
        assert!(
            std::fs::read(folder.path().join(name)).unwrap().starts_with(start.as_bytes()),
            "{name}"
        );
    }
    for command in ["check -", "convert - --to centre", "show -", "solve -", "move -", "review -"] {
        assert_refused(&to(command, "e.pdf"), "K10", "cannot write pdf");
    }
}
