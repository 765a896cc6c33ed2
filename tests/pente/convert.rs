//! `pente convert`.

use crate::samples::{Dice, Game};
use crate::support::{EXPORT, pente, verdicts};

fn converted(text: &str, notation: &str) -> String {
    let run = pente(&format!("convert - --to {notation}"), text);
    assert_eq!(run.code, 0, "{run:?}");
    run.out
}

#[test]
fn only_the_moves_change() {
    let expected = "[Game \"Pente\"]\n[Player 1 Name \"Zoë\"]\n[Rated \"Y\"]\n[Result \"1-0\"]\n\n\
                    1. 0 R1 2. U3 R2 3.\nR3* L9D9 4. U1 L9D7 5. U2\nL9D5 6. D1 1-0\n\n";
    assert_eq!(converted(EXPORT, "centre"), expected);
    assert_eq!(converted(EXPORT, "center"), expected);
    let annotated = "Club night\n0, r3u1!? {not R3}, L1* # end\n";
    assert_eq!(converted(annotated, "algebraic"), "Club night\nK10, N11!? {not R3}, J10 # end\n");
}

#[test]
fn random_games_come_back_the_same() {
    let mut dice = Dice::new(2);
    let games: String = (0..300).map(|_| Game::random(&mut dice, 60).export()).collect();
    let centre = converted(&games, "centre");
    assert_eq!(verdicts(&centre), verdicts(&games));
    assert_eq!(pente("check -", &centre).err, "");
    let back = converted(&centre, "algebraic");
    assert!(back.contains('*'));
    assert_eq!(back.replace('*', ""), games.replace("\r\n", "\n"));
}

#[test]
fn moves_after_an_illegal_one_are_kept() {
    let run = pente("convert - --to centre", "K10 L10 L10 M10* N10");
    assert_eq!((run.code, run.out.as_str()), (0, "0 R1 R1 R2* R3\n"));
    assert!(run.err.contains("move 3"));
}

#[test]
fn a_game_with_a_word_that_is_no_point_is_copied_as_it_is() {
    // U5 is off the board here, but would be a legal move after conversion.
    let run = pente("convert - --to centre", "K10 U5 L9\nK10 L9\n");
    assert_eq!((run.code, run.out.as_str()), (1, "K10 U5 L9\n0 R1D1\n"));
    assert!(run.err.contains("game 1 is copied unconverted"));
}
