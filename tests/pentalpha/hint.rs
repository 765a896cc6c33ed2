use crate::common::*;

#[test]
fn following_the_hints_wins_on_64_points() {
    let mut moves = String::new();
    while let Some(rest) = answer(&format!("hint --board star:32/2 {moves}")).strip_prefix("Play ")
    {
        moves = format!("{moves} {}", rest.split('.').next().unwrap());
    }
    assert!(answer(&format!("check --board star:32/2 {moves}")).contains("solved"));
}

#[test]
fn a_lost_position_says_what_lost_it_and_how_far_to_go_back() {
    let hint = answer("hint A-G B-H C-I");
    let parts = ["move 2 (B-H)", "{A C E F I} {B D J}", "Take back 2 moves and play I-A"];
    assert!(parts.iter().all(|part| hint.contains(part)), "{hint}");
}

#[test]
fn moves_may_repeat_after_or_go_on_from_it() {
    for arguments in ["--after 'A-G I-A'", "--after A-G I-A", "--after A-G A-G I-A"] {
        assert_eq!(answer(&format!("hint {arguments}")), answer("hint A-G I-A"));
    }
}

#[test]
fn csv_implies_all() {
    let rows = rows("hint A-G --format csv");
    assert_eq!(
        (rows.len(), rows.iter().map(|row| row[1].parse::<u32>().unwrap()).sum()),
        (16, 256)
    );
}

#[test]
fn finished_impossible_and_illegal_attempts() {
    assert!(answer(&format!("hint {PUBLISHED}")).starts_with("Solved"));
    assert!(answer("hint --board nine --counters 7").contains("at most 6"));
    assert_refused("hint A-G G-D", "start covered");
}
