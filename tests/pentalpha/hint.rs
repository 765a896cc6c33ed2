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

#[test]
fn the_trick_is_told_only_where_it_wins() {
    assert!(answer("hint A-G I-A").ends_with("one chain, C F E H B J D."));
    assert!(answer("board").contains("A - G - D - J - B - H - E - F - C - I - A"));
    for line in
        ["hint --board nine", "hint --board star:7/3", "hint --leave H", "board --board nine"]
    {
        assert!(!["chain", "ring"].iter().any(|word| answer(line).contains(word)), "{line}");
    }
}

#[test]
fn text_puts_the_winning_moves_first() {
    let text = answer("hint A-G --all --format text");
    let moves: Vec<_> = text.lines().map(|line| &line[..3]).collect();
    assert_eq!(moves[1..4], ["I-A", "J-D", "A-I"]);
}

#[test]
fn a_lost_position_names_the_counters_to_lift() {
    assert!(answer("hint --covered G,A").starts_with("Play "));
    let lost = answer("hint --covered A,G,D,H");
    assert!(lost.contains("{B J} {C E F I}") && lost.contains("\nLift H.\n"), "{lost}");
    assert!(answer("hint --covered A,G B-H").contains("\nLift H.\n"));
    let full = run("hint --covered A,B,C,D,E,F,G,H,I,J");
    assert!(full.out.contains("\nLift J.\n") && full.err.contains("no play can reach"), "{full:?}");
}

#[test]
fn a_lifting_on_a_large_board_works_and_is_called_unproved() {
    let scratch = Scratch::new();
    let board = scratch.file("b.toml", ring(64));
    let hint = |covered: &[usize]| {
        answer(&format!(
            "hint --board {board} --covered '{}'",
            format!("{covered:?}").trim_matches(['[', ']'])
        ))
    };
    let mut covered: Vec<_> = (0..64).filter(|point| point % 16 != 0).collect();
    let lost = hint(&covered);
    let lifted = lost.lines().find_map(|line| line.strip_prefix("Lift ")).unwrap();
    covered.retain(|point| !lifted.split([' ', '.']).any(|name| name == point.to_string()));
    assert!(
        lost.contains("unproved") && covered.len() == 15 && hint(&covered).starts_with("Play"),
        "{lost}"
    );
}

#[test]
fn bare_points_lead_to_covered_whether_or_not_they_are_legal_landings() {
    assert_refused("hint A,D,G", "give --covered A,D,G\n");
    assert_refused("hint a d g", "give --covered A,D,G\n");
    let legal = run("hint A,G,I");
    assert!(legal.code == 0 && legal.err.contains("give --covered A,G,I\n"), "{legal:?}");
    for line in ["hint A-G I-A", "hint A-G G-D", "hint A,D,Z", "hint A I --covered G"] {
        assert!(!run(line).err.contains("give --covered"), "{line}");
    }
}

#[test]
fn a_point_has_one_role() {
    assert_refused("hint --covered A --leave a", "A is in --covered and --leave");
    assert_refused("hint --start A --leave A", "the named start A is in --leave");
    assert_refused("hint --covered A,B --counters 1", "among the --counters");
    assert_refused("hint --leave G A-G", "point to leave empty: no counter may land on G");
}

#[test]
fn a_guessed_naming_is_called_one() {
    assert!(run("hint --labels auto --covered 1,4").err.contains("hint may differ"));
    assert!(
        !run("hint --labels auto 1-7 6-1 10-6 4-10 2-4 8-2 5-8 3-5").err.contains("may differ")
    );
}

#[test]
fn a_list_of_points_with_spaces_is_not_taken_for_moves() {
    for line in [
        "hint --covered A C F",
        "hint --covered=A C F --quiet",
        "hint --covered A, C, F",
        "check --covered A C,F",
        "draw --covered A C F",
    ] {
        assert_refused(line, "--covered A,C,F.");
    }
    assert_refused("hint --leave A C", "--leave A,C.");
    let expected = answer("hint --covered G I-A C-I");
    for line in ["A I --covered G", "--covered G 'A I'", "--covered G I to A CI"] {
        assert_eq!(answer(&format!("hint {line}")), expected, "{line}");
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_shows_the_board_with_the_move_marked() {
    let on_terminal = |moves: &str| {
        let mut command = std::process::Command::new(PROGRAM);
        command.arg("hint").args(moves.split(' '));
        let mut session = rexpect::session::spawn_command(command, Some(30_000)).unwrap();
        session.exp_eof().unwrap().replace('\r', "")
    };
    // The first line on a terminal names the puzzle.
    let picture = |moves: &str| {
        let shown = on_terminal(moves);
        let advice = answer(&format!("hint {moves}")) + "\n";
        shown.strip_suffix(&advice).unwrap().split_once('\n').unwrap().1.to_owned()
    };
    let next = picture("A-G");
    assert!(next.contains("E ------") && next.contains("land"), "{next}");
    assert_eq!(picture("A-G B-H"), format!("The board before move 2:\n{next}"));
}
