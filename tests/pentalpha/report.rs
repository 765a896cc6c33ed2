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
    stored.remove(Path::new("stars.csv"));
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
