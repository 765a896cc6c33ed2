//! `pente review`, against a full-width search.

use serde_json::json;

use crate::plain::{self, Board, POINTS, Search};
use crate::positions::{cases, crowded, point_in, random_line, shortest_win};
use crate::samples::{Dice, Game, names};
use crate::support::{EXPORT, WHITE_WINS, assert_refused, json_of, pente};

#[test]
fn reviews_match_a_full_width_search() {
    const BOUND: usize = 2;
    let (mut missed, mut avoidable) = (0, 0);
    for mut dice in cases(3) {
        let game = Game::random(&mut dice, 50);
        let rows = json_of(&format!("review - --max-moves {BOUND}"), &names(&game.moves));
        assert_eq!(rows.as_array().unwrap().len(), game.moves.len());
        let mut board = Board::new(["", ""], [0, 0]);
        for (at, &point) in game.moves.iter().enumerate() {
            let (side, row) = (at % 2, &rows[at]);
            let [mut own, mut other] = [side, 1 - side].map(|it| Search::full_width(&board, it));
            board.play(side, point);
            let had = shortest_win(&mut own, BOUND);
            let gave = shortest_win(&mut Search::full_width(&board, 1 - side), BOUND);
            let gave = gave.filter(|_| !board.has_won(side));
            let expected = json!({
                "game": 1, "move": at + 1, "player": (["white", "black"][side]), "played": plain::name(point),
                "had_win_in": had, "gave_win_in": gave, "better": row["better"],
            });
            assert_eq!(*row, expected);
            let is_kept = had.is_some() && own.succeeds_with(side, point, BOUND);
            let mut is_better = |point| match (had, gave) {
                (Some(moves), _) => !is_kept && own.succeeds_with(side, point, moves),
                (None, gave) => gave.is_some() && other.succeeds_with(side, point, BOUND),
            };
            match point_in(&row["better"]) {
                Some(better) => assert!(is_better(better), "{row}"),
                None => assert!(!(0..POINTS).any(is_better), "{row}"),
            }
            missed += usize::from(had.is_some() && !is_kept);
            avoidable += usize::from(had.is_none() && row["better"].is_string());
        }
    }
    assert!(missed > 0 && avoidable > 0, "{missed} {avoidable}");
}

/// A random game on a crowded board, where every line can be searched deeply.
struct Endgame {
    first: usize,
    moves: Vec<usize>,
    boards: Vec<Board>,
}

impl Endgame {
    /// With few vacant points, and a first move that must meet a threat and can.
    fn new(mut dice: Dice, most_vacant: usize) -> Self {
        let (first, stones) = (dice.below(2), 2 + dice.below(14));
        let is_open = |board: &Board| {
            let threatens = |side, moves| Search::full_width(board, side).wins_within(moves);
            let is_defence =
                |point| Search::full_width(board, 1 - first).succeeds_with(first, point, 2);
            let mut vacant = (0..POINTS).filter(|&point| board.cells[point].is_none());
            vacant.clone().count() <= most_vacant
                && threatens(1 - first, 3)
                && !threatens(first, 3)
                && vacant.any(is_defence)
        };
        let board = std::iter::repeat_with(|| crowded(&mut dice)).find(is_open).unwrap();
        let (moves, boards) = random_line(&mut dice, board, first, stones);
        Self { first, moves, boards }
    }

    /// What the text says of each move that it names, and the moves before that one.
    fn review(&self, flags: &str) -> Vec<(usize, String)> {
        let [white, black] = self.boards[0].stones.each_ref().map(|stones| names(stones));
        let ([taken, lost], side) = (self.boards[0].pairs, ["white", "black"][self.first]);
        let record = format!(
            "[StartPosition \"{white}/{black}/{taken},{lost}/{side}\"]\n{}",
            names(&self.moves)
        );
        let run = pente(&format!("review - {flags}"), record);
        assert_eq!(run.code, 0, "{run:?}");
        let line = |line: &str| Some((number_after("(move ", line)? - 1, line.into()));
        run.out.lines().filter_map(line).collect()
    }

    fn side(&self, at: usize) -> usize {
        (self.first + at) % 2
    }

    /// The moves that leave the opponent no win within so many `moves`.
    fn defences(&self, at: usize, moves: usize) -> Vec<usize> {
        let mut search = Search::full_width(&self.boards[at], 1 - self.side(at));
        (0..POINTS).filter(|&point| search.succeeds_with(self.side(at), point, moves)).collect()
    }

    fn holds(&self, at: usize, point: usize, moves: usize) -> bool {
        Search::full_width(&self.boards[at], 1 - self.side(at)).succeeds_with(
            self.side(at),
            point,
            moves,
        )
    }
}

fn number_after(words: &str, line: &str) -> Option<usize> {
    line.split_once(words)?.1.split([' ', ')']).next()?.parse().ok()
}

/// The defence in a line of the text, and for how long it is said to hold.
fn defence_in(line: &str) -> Option<(usize, usize)> {
    let name = line.split_once("; ")?.1.split(' ').next()?;
    Some((plain::point(name), number_after("at least ", line)?))
}

#[test]
fn the_walk_back_ends_where_a_full_width_search_finds_the_last_defence() {
    const BOUND: usize = 3;
    let (mut walked, mut blamed) = (0, 0);
    for game in cases(40).map(|dice| Endgame::new(dice, 20)) {
        let (mut expected, mut at) = (Vec::new(), game.moves.len());
        while at > 0 {
            at -= 1;
            if !game.holds(at, game.moves[at], BOUND) {
                while at >= 2 && game.defences(at, BOUND).iter().all(|&it| it == game.moves[at]) {
                    (at, walked) = (at - 2, walked + 1);
                }
                expected.insert(0, at);
            }
        }
        let mut losses = game.review(&format!("--max-moves {BOUND}"));
        losses.retain(|(_, line)| line.contains("within"));
        assert_eq!(Vec::from_iter(losses.iter().map(|it| it.0)), expected, "{losses:?}");
        for (at, line) in losses.iter().filter(|(_, line)| !line.contains("misses")) {
            let defences = game.defences(*at, BOUND);
            let can_blame = !defences.is_empty() && !defences.contains(&game.moves[*at]);
            assert_eq!(line.contains("lets"), can_blame, "{line}");
            assert!(!can_blame || defence_in(line).is_some_and(|it| defences.contains(&it.0)));
            blamed += usize::from(can_blame);
        }
    }
    assert!(walked > 10 && blamed > 10, "{walked} {blamed}");
}

#[test]
fn all_that_a_deep_review_says_holds_in_a_full_width_search() {
    const DEEPEST: usize = 6;
    let (mut long_losses, mut defences) = (0, 0);
    for game in cases(30).map(|dice| Endgame::new(dice, 9)) {
        for (at, line) in game.review("") {
            let within = number_after("within ", &line);
            assert!(within.is_none_or(|moves| !game.holds(at, game.moves[at], moves)), "{line}");
            if let Some((defence, moves)) = defence_in(&line) {
                assert!(moves >= DEEPEST && game.holds(at, defence, moves.min(DEEPEST)), "{line}");
                defences += 1;
            }
            long_losses += usize::from(within > Some(2));
        }
    }
    assert!(long_losses > 0 && defences > 3, "{long_losses} {defences}");
}

#[test]
fn a_review_names_turns_and_players_and_keeps_to_one() {
    let games = format!("K10 L9\n{EXPORT}");
    let review = |flags: &str| pente(&format!("review - --max-moves 2 {flags}"), &games).out;
    let blame = "  4. A3 (move 8): Black lets White (Zoë) win within 2 moves; K12 holds for at least 2 moves\n";
    assert!(review("").ends_with(blame) && review("--player Black").ends_with(blame));
    assert!(review("").contains("at the end, the last moves hold for at least 2 moves"));
    let hers = "game 2: White wins with 5 in a row from K9 to K13\n  no turning point found\n";
    assert_eq!(review("--player ZOË"), hers);
    assert_eq!(
        review("--player zoë --format csv")
            .lines()
            .skip(1)
            .filter(|it| it.contains(",white,"))
            .count(),
        6
    );
    assert!(!review("--player zoë --format csv").contains("black"));
    assert_refused("review - --player Ann", &games, "player called `Ann`");
}

#[test]
fn a_game_that_is_given_up_is_searched_for_a_longer_win() {
    let ninthlife = "[StartPosition \"D6 F4 G11 F12 K10/E7 H6 L7/4,0/black\"] 1. L11 1-0";
    let story = pente("review -", ninthlife).out;
    assert!(
        story.contains("1. L11 (move 1): Black") && story.contains("within 5 moves"),
        "{story}"
    );
}

#[test]
fn a_review_marks_what_it_could_not_settle() {
    let run = pente("review - --max-moves 50 --time-limit 100ms --format csv", WHITE_WINS);
    assert!(
        run.code == 3 && run.out.contains("\n1,1,white,K10,unknown,unknown,unknown\n"),
        "{run:?}"
    );
    let run = pente("review - --max-moves 50 --time-limit 100ms", WHITE_WINS);
    assert!(run.code == 3 && run.out.contains("cut short") && !run.out.contains("lets"), "{run:?}");
    let run = pente("review - --game 2 --format csv", "K10\nK10 L9 L9");
    assert!(
        run.code == 1 && run.out.ends_with("better\n2,1,white,K10,,,\n2,2,black,L9,,,\n"),
        "{run:?}"
    );
}
