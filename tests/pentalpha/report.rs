use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::common::*;

fn files(folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut found = BTreeMap::new();
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            found.extend(
                files(&entry.path()).into_iter().map(|(path, text)| (name.join(path), text)),
            );
        } else {
            found.insert(name, read(entry.path()));
        }
    }
    found
}

#[test]
fn the_results_folder_is_up_to_date() {
    let scratch = Scratch::new();
    answer(&format!("report --out {}", scratch.arg("results")));
    let (fresh, mut stored) = (files(&scratch.path("results")), files(&project().join("results")));
    // Other commands write the rest of the top folder.
    stored.retain(|path, _| fresh.contains_key(path) || path.parent() != Some(Path::new("")));
    assert!(fresh.keys().eq(stored.keys()));
    for (path, text) in &fresh {
        assert!(
            stored[path] == *text,
            "{path:?} is out of date: run `pentalpha report --out results`"
        );
    }
    assert_eq!(fresh[Path::new("classic/solutions.csv")].trim_end(), answer("solve"));
}

#[test]
fn every_link_of_a_report_leads_to_a_file_and_names_stay_text() {
    let scratch = Scratch::new();
    let board =
        scratch.file("b.toml", "name = \"<b>[x](y)|\"\nlines = [['_a_', 2, 3], [3, 4, 5], [6]]");
    for flags in ["", "--counters 9", "--placed _a_,2,3,4,5,6"] {
        answer(&format!("report --board {board} {flags} --out {}", scratch.arg("out")));
        let page = read(scratch.path("out/README.md"));
        let mut links = page.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        assert!(links.all(|link| scratch.path("out").join(link).is_file()), "{page}");
        assert!(page.contains(r"&lt;b&gt;\[x\]\(y\)\|") && !page.contains("_a_"), "{page}");
    }
}

#[test]
fn tables_out_of_reach_are_named_and_old_files_kept() {
    let scratch = Scratch::new();
    scratch.file("grid.csv", "old");
    scratch.file("notes.txt", "mine");
    let run = run(&format!("report --board star:12/5 --memory 5M --out {}", scratch.arg("")));
    assert!(run.code == 0 && run.err.contains("grid.csv"), "{run:?}");
    assert!(read(scratch.path("README.md")).contains("`grid.csv` was out of reach"));
    assert_eq!([read(scratch.path("grid.csv")), read(scratch.path("notes.txt"))], ["old", "mine"]);
    assert_eq!(
        scratch.names(),
        ["README.md", "board.svg", "grid.csv", "jumps.svg", "notes.txt", "solution.svg"]
    );
}

#[test]
fn a_folder_that_will_not_do_is_refused_untouched() {
    let scratch = Scratch::new();
    let file = scratch.file("README.md", "my project");
    assert_refused(&format!("report --out {}", scratch.arg("")), "would be lost");
    assert_refused(&format!("report --out {file}/deeper"), "not a folder");
    assert_eq!(
        (scratch.names(), read(scratch.path("README.md"))),
        (vec!["README.md".to_owned()], "my project".to_owned())
    );
}

#[test]
fn only_what_a_report_wrote_is_replaced() {
    let scratch = Scratch::new();
    let report = |flags: &str| format!("report {flags} --out {}", scratch.arg(""));
    let assert_kept = |name: &str, text: &str| {
        let old = std::fs::read(scratch.path(name)).ok();
        scratch.file(name, text);
        let before = files(&scratch.path(""));
        assert_refused(&report("--counters 2"), name);
        assert_eq!(files(&scratch.path("")), before);
        match old {
            Some(old) => drop(scratch.file(name, old)),
            None => std::fs::remove_file(scratch.path(name)).unwrap(),
        }
    };
    scratch.file("board.svg", answer("draw") + "\n");
    assert_kept("README.md", "mine");
    assert_kept("README.md", "<!-- Written by `pentalpha report`. -->\nNo fingerprints.\n");
    assert_kept("board.svg", &answer("draw"));
    std::fs::remove_file(scratch.path("board.svg")).unwrap();
    assert_kept("solutions.csv", "mine");

    // This report has no listing, so that name is free for the user.
    answer(&report("--counters 4"));
    assert_kept("solutions.csv", &answer("solve --counters 1"));
    assert_kept("grid.csv", &(read(scratch.path("grid.csv")) + "my note\n"));
    assert_kept("README.md", &(read(scratch.path("README.md")) + "my note\n"));
    assert_kept("README.md", &read(scratch.path("README.md")).replace("Results", "My results"));
    for counters in [1, 4, 2] {
        answer(&report(&format!("--counters {counters}")));
    }
    assert_eq!(records(&read(scratch.path("solutions.csv"))).len(), 320);
}

#[cfg(unix)]
#[test]
fn a_second_report_into_a_folder_is_refused_while_the_first_is_at_work() {
    use rustix::process::{Pid, Signal, kill_process};

    let scratch = Scratch::new();
    let slow = ["report", "--board", "star:11/4", "--threads", "1", "--time-limit", "60s", "--out"];
    let quick = format!("report --counters 2 --out {}", scratch.arg("out/classic"));
    for signal in [Signal::TERM, Signal::KILL] {
        let mut first = std::process::Command::new(PROGRAM);
        let mut first = first.args(slow).arg(scratch.path("out/classic")).spawn().unwrap();
        while !scratch.path("out/classic/.report-lock").exists() {
            assert!(first.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        // The usual report has a subfolder of that name.
        let seconds = [run(&format!("report --out {}", scratch.arg("out"))), run(&quick)];
        kill_process(Pid::from_child(&first), signal).unwrap();
        first.wait().unwrap();
        for second in seconds {
            assert!(second.code == 2 && second.err.contains("another report"), "{second:?}");
        }
        assert_eq!(scratch.names().is_empty(), signal == Signal::TERM);
    }
    answer(&quick);
    assert!(!scratch.path("out/classic/.report-lock").exists());
}

fn page(flags: &str) -> (String, Vec<String>) {
    let scratch = Scratch::new();
    answer(&format!("report {flags} --out {}", scratch.arg("")));
    (read(scratch.path("README.md")), scratch.names())
}

#[test]
fn a_report_states_its_options_and_says_only_what_holds() {
    let (text, _) = page("--start A --counters 9");
    assert!(text.contains("must land on A") && !text.contains("start matters"), "{text}");
    assert!(text.contains("140 solutions leave H empty and only 2 leave G"), "{text}");

    let (text, names) = page("--counters 10");
    assert!(
        text.contains("has no solution") && !text.contains("most ways") && !text.contains("Advice")
    );
    assert!(!names.iter().any(|name| name.starts_with("by-") || name == "strategies.svg"));

    let (text, _) = page("--covered G --leave H --counters 9");
    assert!(text.contains("Leave H empty") && text.contains("among the counters: G"), "{text}");

    let (text, _) = page("--board star:7/3 --counters 3");
    let starts = text.lines().find(|line| line.contains("start matters")).unwrap();
    assert!(["a1", "b1", "b7", "c1"].iter().all(|point| starts.contains(point)), "{starts}");
}
