use crate::common::*;

fn verdict(arguments: &str) -> Vec<String> {
    records(&run(&format!("check --format csv {arguments}")).out).remove(0)
}

#[test]
fn only_solved_sequences_exit_with_zero() {
    assert!(answer(&format!("check {PUBLISHED}")).contains("solved"));
    for moves in ["''", "A-G", "A-G B-H", "A-A"] {
        assert_eq!(run(&format!("check {moves}")).code, 1, "{moves}");
    }
}

#[test]
fn a_wrong_named_start_leads_to_start_from() {
    for command in ["check", "hint", "draw", "count --after"] {
        let wrong = run(&format!("{command} A-G --start A"));
        assert!(wrong.err.contains("give --start-from A instead"), "{command}: {wrong:?}");
        assert_eq!(run(&format!("{command} A-G --start-from A")).err, "", "{command}");
    }
    for other_fault in [
        "A-H --start A",
        "I-A A-G --start A",
        "G-A --start A --start-from I",
        "G-A --start A --after I-A",
    ] {
        let illegal = run(&format!("check {other_fault}"));
        assert!(illegal.code == 1 && !illegal.err.contains("--start-from"), "{illegal:?}");
    }
}

#[test]
fn each_illegal_move_names_its_rule() {
    for (arguments, number, rule) in [
        ("A-G A-Z", "2", "unknown point"),
        ("A-H", "1", "not on one line"),
        ("A-J-G", "1", "not on one line"),
        ("A-C", "1", "wrong distance"),
        ("A-F-G-C", "1", "wrong distance"),
        ("A-G G-D", "2", "start covered"),
        ("A-G D-G", "2", "landing covered"),
        ("A-G --start I", "1", "wrong named start"),
        ("A-G C-I --after 'A-G I-A'", "2", "wrong named start"),
        ("A-G I-A --counters 1", "2", "no counters left"),
        ("G I A", "3", "start covered"),
    ] {
        let verdict = verdict(arguments);
        assert!(
            verdict[1] == "illegal" && verdict[4] == number && verdict[5].contains(rule),
            "{verdict:?}"
        );
    }
}

#[test]
fn the_fatal_move_comes_with_one_that_wins() {
    let verdict = verdict("A-G B-H C-I");
    assert_eq!(verdict[..5], ["1", "lost", "3", "2", ""]);
    assert!(verdict[5].contains("I-A would have won"));
}

#[test]
fn every_spelling_is_the_same_moves() {
    for moves in [
        "a-g i-a",
        "AG ia",
        "A>G;I->A",
        "A→G,I–A",
        "A - G I - A",
        "A to G I TO A",
        "A-F-G I-J-A",
        "1. A-G 2. I-A",
        "1) AG 2) IA",
        "1.A-G 2.I-A.",
        "1 A-G 2 I-A",
        "7,A-G,I-A",
        "A\u{a0}−\u{a0}G\tI=>A # so far",
        "G A",
        "A G, I A",
        "A G / I-A",
        "A-G/I-A",
        "7, a g; i a",
        "1. A G 2. I A",
        "G, A",
        "[G, A]",
        "(A,G) (I,A)",
        "[[A, G], [I, A]]",
        "(A F G), (I J A)",
        "(AG, IA)",
        "A-to-G I-TO-A",
        "from A to G, then from I to A",
        "Ａ－Ｇ Ｉ－Ａ",
    ] {
        assert_eq!(verdict(&format!("--counters 2 --start G '{moves}'"))[1], "solved", "{moves}");
    }
}

#[test]
fn nonsense_is_never_taken_for_a_move() {
    for moves in ["A-", "A-G-", "A--,G", "A G, I Z", "A-G*", "A-?G", "A?-G", "A-G G", "A to", "AGI"]
    {
        assert_eq!(verdict(&format!("'{moves}'"))[1], "illegal", "{moves}");
    }
}

#[test]
fn a_word_that_splits_two_ways_is_ambiguous() {
    let labels = "--labels 1,2,3,4,5,6,12,8,11,10";
    assert!(verdict(&format!("{labels} 112"))[5].contains("ambiguous: write 1to12 or 11to2"));
    assert_eq!(verdict(&format!("{labels} 1to12 11-1"))[1], "solvable");
}

#[test]
fn quoted_arguments_of_several_moves_are_separate_sequences() {
    let verdicts = records(&run("check --format csv 'A-G I-A' 'A-G B-H'").out);
    assert_eq!([&verdicts[0][1], &verdicts[1][1]], ["solvable", "lost"]);
}

#[test]
fn a_header_does_not_set_the_counters() {
    let run = run_with_input(
        "check --file -",
        answer("solve --after 'A-G I-A C-I F-C E-F H-E B-H' --counters 7"),
    );
    assert!(run.code == 1 && run.out.contains("--counters 7"), "{run:?}");
}

#[test]
fn only_an_attempt_that_can_still_win_is_told_of_the_smaller_game() {
    assert!(run("check --covered G I-A").out.contains("--counters 2"));
    assert!(!run("check A-G B-H").out.contains("smaller"));
}

#[test]
fn an_attempt_may_go_on_from_the_moves_already_played() {
    let (after, rest) = PUBLISHED.split_at(7);
    assert!(verdict(&format!("--after '{after}' {rest}"))[5].contains("--continuing"));
    assert!(!verdict(&format!("--after '{after}' A-H"))[5].contains("--continuing"));
    for written in [rest, PUBLISHED] {
        assert_eq!(
            verdict(&format!("--after '{after}' --continuing {written}"))[1..3],
            ["solved", "9"]
        );
    }
    assert_eq!(verdict(&format!("--after '{after}' --continuing A-G"))[1..3], ["solvable", "1"]);
    assert_eq!(verdict("--after A-G --continuing B-H")[1..4], ["lost", "2", "2"]);
    let sheet = "Name,3rd move,4th move\nAnn,C-I,F-C";
    assert_eq!(
        run_with_input(&format!("check --after '{after}' --continuing --counters 4"), sheet).code,
        0
    );
}

#[test]
fn a_puzzle_with_no_solution_is_lost_from_the_outset() {
    assert_eq!(verdict("--board nine --counters 9 ''")[1..5], ["lost", "0", "1", ""]);
    assert!(verdict("--board nine --counters 9 A-G")[5].contains("at most 6 counters"));
}
