use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::common::*;

/// Runs a shell script in which `$0` is the program.
fn shell(script: &str) -> (i32, String) {
    let output =
        Command::new("bash").args(["-o", "pipefail", "-c", script, PROGRAM]).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    for command in ["solve --board star:12/5", "solve --board star:12/5 --format json"] {
        assert_eq!(shell(&format!("$0 {command} | head -1")), (0, String::new()));
    }
    assert_eq!(
        shell("$0 solve --counters 7 | $0 check --counters 7 --format csv | head -1"),
        (0, String::new())
    );
}

#[test]
fn a_closed_pipe_hides_no_verdict_that_was_given() {
    let moves = "{ echo A-B; $0 solve --counters 7 | cut -d, -f2- | tail -n +2; true; }";
    for format in ["text", "csv", "json"] {
        let check = format!("$0 check --counters 7 --quiet --format {format}");
        assert_eq!(shell(&format!("{moves} | {check} | head -1")), (1, String::new()));
    }
    // Here the reader has gone before the only write.
    assert_eq!(shell("exec 3> >(true); wait $!; $0 check --quiet A-B >&3").0, 1);
}

#[test]
fn a_full_disk_is_an_error() {
    for command in [
        "solve",
        "count",
        "stats",
        "check A-G",
        "hint",
        "board",
        "draw",
        "man",
        "completions bash",
        "--help",
    ] {
        let (code, message) = shell(&format!("$0 {command} > /dev/full"));
        assert!(code == 2 && message.contains("No space left"), "{command}: {code} {message}");
    }
    assert_eq!(shell("$0 count --board nine 2> /dev/full").0, 0);
}

#[test]
fn endless_input_is_refused_in_little_memory() {
    for (command, cause) in [
        ("$0 count --board /dev/zero", "1 MiB"),
        ("$0 check --file /dev/zero", "not text"),
        ("tr '\\0' A < /dev/zero | $0 check", "1 MiB"),
    ] {
        let (code, message) = shell(&format!("ulimit -v 1048576; {command}"));
        assert!(code == 2 && message.contains(cause), "{command}: {code} {message}");
    }
}

#[test]
fn a_process_limit_stops_a_count_before_the_system_does() {
    let (code, message) =
        shell("ulimit -v 300000; $0 count --board star:12/5 --threads 2 --memory 100G");
    assert!(code == 3 && message.contains("memory limit"), "{code} {message}");
}

#[test]
fn a_failure_leaves_the_old_file_and_no_litter() {
    let scratch = Scratch::new();
    let file = scratch.file("out.csv", "old");
    assert_eq!(
        shell(&format!(
            "$0 solve --board star:12/5 --format json --time-limit 0.05s --output {file}"
        ))
        .0,
        3
    );
    assert_eq!(shell(&format!("ulimit -f 8; $0 solve --output {file}")).0, 2);
    assert_eq!(shell(&format!("$0 check --file /dev/zero --output {file}")).0, 2);
    assert_refused(&format!("check --file {file} --output {file}"), "also the input");
    assert_eq!((scratch.names().len(), &*read(scratch.path("out.csv"))), (1, "old"));
}

#[test]
fn a_write_that_fails_is_an_error_in_every_format() {
    let scratch = Scratch::new();
    let folder = scratch.arg("");
    for output in ["-o a.xlsx", "-o a.json", "--format xlsx >/dev/null"] {
        let (code, message) = shell(&format!("cd {folder}; ulimit -f 20; $0 solve {output}"));
        assert!(code == 2 && message.contains("File too large"), "{output}: {code} {message}");
        assert!(!message.contains("panic") && scratch.names().is_empty(), "{output}: {message}");
    }
    assert_eq!(shell(&format!("cd {folder}; ulimit -f 20; $0 solve >a.csv")).0, 2);
}

#[test]
fn an_input_is_never_the_output_under_any_name() {
    let scratch = Scratch::new();
    let folder = scratch.arg("");
    scratch.file("m.txt", "A-G\n");
    shell(&format!("cd {folder}; ln m.txt hard; ln -s m.txt soft"));
    for command in [
        "check -o m.txt <m.txt",
        "check --file - -o soft <m.txt",
        "check --file /dev/stdin -o m.txt <m.txt",
        "check --file hard -o m.txt",
        "check --file m.txt >>m.txt",
        "check -o /dev/fd/3 <m.txt 3>>m.txt",
    ] {
        let (code, message) = shell(&format!("cd {folder}; $0 {command}"));
        assert!(code == 2 && message.contains("also the input"), "{command}: {code} {message}");
        assert_eq!(read(scratch.path("m.txt")), "A-G\n");
    }
}

#[test]
fn an_open_log_is_added_to() {
    let scratch = Scratch::new();
    let folder = scratch.arg("");
    shell(&format!("cd {folder}; ln -s /dev/stderr errors; ln -s /dev/fd open"));
    for (output, stream) in [
        ("/dev/stderr", 2),
        ("/dev/stdout", 1),
        ("/dev/./stdout", 1),
        ("errors", 2),
        ("log", 2),
        ("/proc/self/fd/3", 3),
        ("open/3", 3),
    ] {
        let count = format!("$0 count -o {output}; echo after >&{stream}");
        shell(&format!("cd {folder}; echo before >log; {{ {count}; }} {stream}>>log"));
        assert_eq!(read(scratch.path("log")), "before\n5120\nafter\n", "{output}");
    }
    shell(&format!("cd {folder}; {{ echo before; $0 count -o /dev/stdout; echo after; }} >log"));
    assert_eq!(read(scratch.path("log")), "before\n5120\nafter\n");
}

#[test]
fn no_message_passes_on_an_escape_character() {
    let scratch = Scratch::new();
    for command in [
        "count --counters $text",
        "count --format $text",
        "hint --$text",
        "$text",
        "count --board $text",
        "check --file $text",
        "report --counters 1 --out $text",
    ] {
        let setting = r"export CLICOLOR_FORCE=1; text=$'\e[2J\xe2\x80\x8f'";
        let (_, message) = shell(&format!("cd {}; {setting}; $0 {command}", scratch.arg("")));
        assert!(
            message.contains("\u{fffd}[2J\u{fffd}") && !message.contains('\x1b'),
            "{message:?}"
        );
    }
}

#[test]
fn names_and_moves_that_look_like_numbers_are_guarded_and_read_back() {
    let labels = "--labels 1e,007,1E3,d,e,f,5,h,i,j";
    for (distinct, guarded) in [("moves", ",1eto5,"), ("landings", ",'007,"), ("landings", ",'1E3")]
    {
        let listing = answer(&format!("solve {labels} --start 5 --distinct {distinct}"));
        assert!(listing.contains(guarded) && !listing.contains(",1e-5"), "{guarded}");
        assert_eq!(run_with_input(&format!("check {labels}"), listing).code, 0);
    }
}

#[test]
fn a_signal_leaves_the_old_file_and_no_litter() {
    // With a handler here, the program starts with the default even if the tests ignore the signal.
    let always = std::sync::Arc::new(true.into());
    signal_hook::flag::register_conditional_default(signal_hook::consts::SIGINT, always).unwrap();
    for signal in [Signal::INT, Signal::TERM] {
        let scratch = Scratch::new();
        scratch.file("out.csv", "old");
        let arguments =
            ["count", "--board", "star:12/5", "--method", "dfs", "--time-limit", "60s", "--output"];
        let mut child =
            Command::new(PROGRAM).args(arguments).arg(scratch.path("out.csv")).spawn().unwrap();
        while scratch.names().len() < 2 && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(5));
        }
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_eq!((scratch.names().len(), &*read(scratch.path("out.csv"))), (1, "old"));
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let scratch = Scratch::new();
    let script = format!(
        "cd {}; trap '' HUP INT QUIT TERM; mkfifo moves; $0 check -o out <moves & exec 3>moves
         until compgen -G '.unfinished*' >/dev/null; do sleep 0.01; done
         for signal in HUP INT QUIT TERM; do kill -$signal $!; done
         sleep 0.1; echo A-G >&3; exec 3>&-; wait $!",
        scratch.arg("")
    );
    assert_eq!(shell(&script).0, 1);
    assert!(read(scratch.path("out")).contains("is solvable"));
}

#[test]
fn the_name_of_the_output_gives_its_format() {
    let scratch = Scratch::new();
    for (command, name, format) in [
        ("solve --limit 2", "s.JSON", "json"),
        ("solve --limit 2", "s.txt", "csv"),
        ("count", "c.csv", "csv"),
        ("stats", "s.json", "json"),
        ("check --counters 1 A-G", "v.csv", "csv"),
        ("hint A-G", "h.json", "json"),
        ("board", "b.g6", "graph6"),
        ("challenge --seed 1 --count 1", "c.json", "json"),
    ] {
        answer(&format!("{command} -o {}", scratch.arg(name)));
        assert_eq!(
            read(scratch.path(name)).trim_end(),
            answer(&format!("{command} --format {format}"))
        );
    }
    answer(&format!("count --format text -o {}", scratch.arg("c.csv")));
    assert_eq!(read(scratch.path("c.csv")), "5120\n");
    for (command, kind) in
        [("stats --board star:12/5", "pdf"), ("solve", "tsv"), ("draw", "csv"), ("page", "svg")]
    {
        let line = format!("{command} -o {}", scratch.arg(&format!("new.{kind}")));
        assert_refused(&line, &format!("cannot write {kind}"));
    }
}

#[test]
fn the_output_is_checked_before_the_work() {
    assert_refused(
        "count --board star:12/5 --time-limit 5s --output absent/count.txt",
        "folder does not exist",
    );
    assert_refused("count --board star:12/5 --time-limit 5s --output tests", "is a folder");
}

#[test]
fn a_replaced_file_keeps_its_permissions_and_links() {
    let scratch = Scratch::new();
    scratch.file("real", "old");
    let mode = |name| scratch.path(name).metadata().unwrap().permissions().mode();
    answer(&format!("count --output {}", scratch.arg("new")));
    assert_eq!(mode("new"), mode("real"));
    std::fs::set_permissions(scratch.path("real"), PermissionsExt::from_mode(0o640)).unwrap();
    std::os::unix::fs::symlink("real", scratch.path("link")).unwrap();
    answer(&format!("count --output {}", scratch.arg("link")));
    assert_eq!((&*read(scratch.path("real")), mode("real") & 0o777), ("5120\n", 0o640));
}

#[test]
fn long_work_shows_its_board_and_its_progress_on_a_terminal() {
    for (line, board) in [
        ("count --board star:11/4", "star 11/4: 43 counters"),
        ("stats boards ring:3 grid:6x7", "grid:6x7: "),
        ("stats stars --max-points 44", "/4: "),
    ] {
        assert_shows_progress(line, board);
    }
}

fn assert_shows_progress(line: &str, board: &str) {
    let mut command = Command::new(PROGRAM);
    // The limit ends it where the test runner has Ctrl-C ignored.
    command.args(line.split(' ')).args(["--time-limit", "25s"]).env("TERM", "xterm");
    let mut session = rexpect::session::spawn_command(command, Some(30_000)).unwrap();
    let before = session.exp_string(board).unwrap() + &session.exp_string("%, ").unwrap();
    assert!(before.contains('[') && !before.contains("classic"), "{before}");
    session.send_control('c').unwrap();
    session.exp_eof().unwrap();
}

#[test]
fn a_report_that_cannot_be_written_leaves_no_folder() {
    let scratch = Scratch::new();
    let report = scratch.arg("new/report");
    let (code, message) = shell(&format!("ulimit -f 8; $0 report --counters 3 --out {report}"));
    assert_eq!((code, scratch.names().len()), (2, 0), "{message}");
}
