//! Moves in people's own numbering.

use super::verdicts;
use crate::common::*;

const BY_ROWS: &str = "--file tests/inputs/numberings/numbered-by-rows.txt";

fn renamed(moves: &str, names: &str) -> String {
    let names: Vec<&str> = names.split(' ').collect();
    let rename = |it: char| match it {
        'A'..='J' => names[it as usize - 'A' as usize].to_owned(),
        _ => it.to_string(),
    };
    moves.chars().map(rename).collect()
}

#[test]
fn labels_may_be_rows_pairs_or_a_range() {
    for (labels, moves) in [
        ("rows", "1-7 6-1"),
        ("'I = 6, g=7;A=1'", "1-7 6-1"),
        ("A=G,G=A", "G-A I-G"),
        ("0-9", "0-6 8-0"),
        ("10-1", "10-4 2-10"),
        ("k-t", "k-q s-k"),
    ] {
        assert_eq!(
            verdicts(&format!("--counters 2 --labels {labels} {moves}"), ""),
            ["solved 2"],
            "{labels}"
        );
    }
    for (labels, cause) in [
        ("1-9", "is 9 names"),
        ("1-j", "a range is"),
        ("Z=1", "is no point"),
        ("A=1,A=2", "renamed twice"),
        ("A=B", "given twice"),
        ("A=1,2", "each pair"),
        ("auto", "check and hint"),
    ] {
        assert_refused(&format!("count --labels {labels}"), cause);
    }
}

#[test]
fn rows_follow_a_picture_that_the_program_lays_out() {
    let scratch = Scratch::new();
    let board = scratch.file("grid.toml", grid(3, 4));
    let moves = rows(&format!("solve --board {board} --labels rows --counters 1"));
    assert_eq!(moves.len(), 34);
    for row in moves {
        let (from, to) = row[1].split_once("to").unwrap();
        assert!(
            [1, 4].contains(&from.parse::<u8>().unwrap().abs_diff(to.parse().unwrap())),
            "{row:?}"
        );
    }
}

#[test]
fn a_usual_numbering_that_fits_is_suggested() {
    for line in [
        format!("check {BY_ROWS}"),
        format!("check {BY_ROWS} --labels 1-10"),
        "hint 1-7 6-1".into(),
    ] {
        let run = run(&line);
        assert!(run.code > 0 && run.err.contains("--labels rows fits"), "{run:?}");
    }
    assert!(
        run_with_input("check --keep Name", "Name,Answer\nAnn,0-6 8-0 2-8")
            .err
            .contains("--labels 0-9 fits")
    );
    assert!(!run("check A-G G-D").err.contains("--labels"));
}

#[test]
fn auto_reads_any_names_in_any_spelling() {
    let found = run(&format!("check {BY_ROWS} --labels auto"));
    assert!(
        found.code == 0 && found.err.contains("A=1,B=5,C=10,D=9,E=2,F=4,G=7,H=8,I=6,J=3"),
        "{found:?}"
    );
    let from_to =
        format!("Name,From,To\nAnn,{}", PUBLISHED.replace(' ', "\nAnn,").replace('-', ","));
    let paths = "A-F-G I-J-A C-H-I F-G-C E-J-F H-I-E B-G-H J-F-B D-I-J";
    for names in [
        "7 3 9 1 10 2 5 4 8 6",
        "q w e r t y u i o p",
        "top red blue tan grey pink lime navy gold teal",
    ] {
        for moves in [PUBLISHED, &PUBLISHED.replace('-', " to "), paths, "G A I C F E H B J"] {
            assert_eq!(
                verdicts("--labels auto", renamed(moves, names)),
                ["solved 9"],
                "{names}: {moves}"
            );
        }
        let (header, rows) = from_to.split_once('\n').unwrap();
        let file = format!("{header}\n{}", renamed(&rows.replace("Ann", "Zoe"), names));
        assert_eq!(verdicts("--labels auto --by Name", file), ["solved 9"], "{names}");
    }
    assert_eq!(
        verdicts("--labels auto", renamed(&PUBLISHED.replace('-', ""), "q w e r t y u i o p")),
        ["solved 9"]
    );
}

#[test]
fn one_naming_serves_a_class_and_the_options() {
    let names = "7 3 9 1 10 2 5 4 8 6";
    let answers = [PUBLISHED, "A-G B-H", "", "A-G A-H", "A-G I-A"].map(|it| renamed(it, names));
    let file: String = answers.iter().map(|it| format!("2026-03-02,Anne-Marie,{it}\n")).collect();
    let file = format!("Date,E-mail,Answer\n{file}");
    let expected = ["solved 9", "lost 2 2", "solvable 0", "illegal 2  2", "solvable 2"];
    assert_eq!(verdicts("--labels auto", file.as_str()), expected);
    assert_eq!(verdicts("--labels auto --start 5 --leave 1 --after 7-5", file)[..2], expected[..2]);
    assert!(answer("hint --labels auto --after x-y z-x").starts_with("Play "));
}

#[test]
fn auto_says_when_no_naming_fits_or_several_disagree() {
    let triangle = run("check --labels auto 1-2 3-1 3-4 4-5 6-3");
    assert!(triangle.code == 1 && triangle.err.contains("no naming"), "{triangle:?}");
    assert!(run("check --labels auto p-q r-s").err.contains("different verdicts"));
    assert!(!run("check --labels auto p-q r-p").err.contains("different verdicts"));
}

#[test]
fn auto_passes_no_wrong_answer() {
    let steps = run("check --labels auto J-E A-J F-A B-F G-B C-G H-C I-H D-I");
    assert!(
        steps.out.contains("is illegal") && steps.err.contains("legal: --labels A="),
        "{steps:?}"
    );
    let copied = read("tests/inputs/numberings/copied-wrong-answer.csv");
    let marks = ["solved 9", "illegal 9  1", "illegal 9  1"];
    assert_eq!(verdicts("--labels auto", copied.as_str()), marks);
    let (header, rows) = copied.split_once('\n').unwrap();
    let by_rows = renamed(
        &rows.replace("Ann", "x").replace("Bob", "y").replace("Cy", "z"),
        "1 5 10 9 2 4 7 8 6 3",
    );
    assert_eq!(verdicts("--labels auto", format!("{header}\n{by_rows}")), marks);
    let slip = "J-E A-J F-A B-F G-B C-G H-C I-H K-I\n".repeat(2);
    assert_eq!(
        verdicts("--labels auto", format!("A-G I-A\n{slip}"))[..2],
        ["solvable 2", "illegal 9  1"]
    );
    assert_eq!(verdicts("--labels auto", "J-E A-J F-A\nA-G I-Z"), ["illegal 3  1", "illegal 2  2"]);
}

#[test]
fn only_a_verdict_under_a_free_naming_says_that_it_rests_on_it() {
    let free = renamed(PUBLISHED, "7 3 9 1 10 2 5 4 8 6");
    for format in ["text", "csv"] {
        assert!(
            answer(&format!("check --labels auto --format {format} {free}"))
                .contains("rests on the naming")
        );
        assert!(
            !answer(&format!("check --labels auto --format {format} {BY_ROWS}")).contains("rests")
        );
    }
    assert!(answer("hint --labels auto p-q").contains("rests on the naming"));
}

#[test]
fn other_columns_lend_no_names() {
    let (numbers, landings) =
        (Vec::from_iter((20..99).map(|it| format!("{it}-1"))), "g a i c f e h b z");
    let file = format!("Remark,Answer\n{},{landings}", numbers.join(" "));
    assert_eq!(verdicts("--labels auto --column Answer", file), ["solved 9"]);
}

#[test]
fn auto_gives_up_by_itself() {
    let run = run(
        "check --file tests/inputs/numberings/shuffled-star-12-5.txt --board star:12/5 --labels auto",
    );
    assert!(run.code == 3 && run.out.is_empty() && run.err.contains("gave up"), "{run:?}");
}

#[test]
fn auto_ends_at_the_time_limit() {
    // No ring of odd length lies in a grid, and only a long search shows it.
    let ring: Vec<_> = (0..41).map(|it| format!("p{it}-p{}", (it + 1) % 41)).collect();
    let scratch = Scratch::new();
    let flags = format!(
        "check --board {} --labels auto --time-limit 200ms",
        scratch.file("grid.toml", grid(8, 8))
    );
    assert_eq!(run_with_input(&flags, format!("move_1\n{}", ring.join("\n"))).code, 3);
}
