//! `pente review`, against a full-width search.

use serde_json::{Value, json};

use crate::plain::{self, Board, POINTS, Search};
use crate::positions::{cases, crowded, point_in, random_line, shortest_win};
use crate::samples::{Dice, Game, names};
use crate::support::{EXPORT, WHITE_WINS, assert_refused, json_of, pente, verdicts};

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
            assert_lines_win(row, &board, side);
            board.play(side, point);
            let had = shortest_win(&mut own, BOUND);
            let gave = shortest_win(&mut Search::full_width(&board, 1 - side), BOUND);
            let gave = gave.filter(|_| !board.has_won(side));
            let expected = json!({
                "game": 1, "move": at + 1, "player": (["white", "black"][side]), "played": plain::name(point),
                "had_win_in": had, "gave_win_in": gave, "better": row["better"],
                "comment": row["comment"], "line": row["line"],
            });
            assert_eq!(*row, expected);
            let is_kept = had.is_some() && own.succeeds_with(side, point, BOUND);
            let mut is_better = |point| match (had, gave) {
                (Some(moves), _) => !is_kept && own.succeeds_with(side, point, moves),
                (None, gave) => gave.is_some() && other.succeeds_with(side, point, BOUND),
            };
            match point_in(&row["better"]) {
                Some(better) => assert!(is_better(better), "{row}"),
                // A move that does not lose may keep its win beyond the bound.
                None => assert!(gave.is_none() || !(0..POINTS).any(is_better), "{row}"),
            }
            missed += usize::from(had.is_some() && row["better"].is_string());
            avoidable += usize::from(had.is_none() && row["better"].is_string());
        }
    }
    assert!(missed > 0 && avoidable > 0, "{missed} {avoidable}");
}

/// The lines of a row of the table.
fn lines_in(row: &Value) -> Vec<Vec<usize>> {
    let Some(lines) = row["line"].as_str() else { return Vec::new() };
    let point = |name: &str| plain::point(name.trim_end_matches('*'));
    lines.split("; ").map(|line| line.split(' ').map(point).collect()).collect()
}

/// Plays each line of a row on the `board` before its move. It must be legal and end in the win
/// that the row claims, in just so many moves.
fn assert_lines_win(row: &Value, board: &Board, mover: usize) {
    let lines = lines_in(row);
    for line in &lines {
        let mut board = board.clone();
        for (count, &point) in line.iter().enumerate() {
            let side = (mover + count) % 2;
            assert!(board.is_legal(side, point), "{row}");
            board.play(side, point);
            assert_eq!(board.has_won(side), count + 1 == line.len(), "{row}");
        }
    }
    if let Some(moves) = row["had_win_in"].as_u64() {
        assert_eq!(lines[0].len() as u64, 2 * moves - 1, "{row}");
    }
    if let Some(moves) = row["gave_win_in"].as_u64() {
        let line = lines.last().unwrap();
        assert_eq!(
            (Some(line[0]), line.len() as u64),
            (point_in(&row["played"]), 2 * moves),
            "{row}"
        );
    }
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

    fn record(&self) -> String {
        let [white, black] = self.boards[0].stones.each_ref().map(|stones| names(stones));
        let [taken, lost] = self.boards[0].pairs;
        let side = ["white", "black"][self.first];
        format!("[StartPosition \"{white}/{black}/{taken},{lost}/{side}\"]\n{}", names(&self.moves))
    }

    fn rows(&self, flags: &str) -> Vec<Value> {
        json_of(&format!("review - {flags}"), &self.record()).as_array().unwrap().clone()
    }

    /// What the text says of each move that it names, and the moves before that one.
    fn review(&self, flags: &str) -> Vec<(usize, String)> {
        let run = pente(&format!("review - {flags}"), self.record());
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
        losses.retain(|(_, line)| {
            number_after("within ", line)
                .is_some_and(|moves| moves <= BOUND || !line.contains("misses"))
        });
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
    assert!(long_losses > 0 && defences > 1, "{long_losses} {defences}");
}

#[test]
fn every_line_wins_against_the_longest_defence() {
    let mut long_lines = 0;
    for game in cases(12).map(|dice| Endgame::new(dice, 14)) {
        for (at, row) in game.rows("").iter().enumerate() {
            let (mover, mut board) = (game.side(at), game.boards[at].clone());
            assert_lines_win(row, &board, mover);
            // A win of up to four moves is the shortest, and so is each later part of its line.
            let Some(moves @ ..=4) = row["had_win_in"].as_u64() else { continue };
            for (turn, left) in lines_in(row)[0].chunks_exact(2).zip((1..moves as usize).rev()) {
                board.play(mover, turn[0]);
                board.play(1 - mover, turn[1]);
                assert_eq!(shortest_win(&mut Search::full_width(&board, mover), left), Some(left));
            }
            long_lines += usize::from(moves > 2);
        }
    }
    assert!(long_lines > 2, "{long_lines}");
}

#[test]
fn a_win_is_missed_only_if_it_is_gone_for_three_moves_more() {
    const BOUND: usize = 2;
    let (mut missed, mut slower) = (0, 0);
    for mut dice in cases(60) {
        let has_short_win = |board: &Board| {
            board.cells.iter().filter(|cell| cell.is_none()).count() <= 14
                && Search::full_width(board, 0).wins_within(BOUND)
        };
        let board = std::iter::repeat_with(|| crowded(&mut dice)).find(has_short_win).unwrap();
        let vacant: Vec<_> = (0..POINTS).filter(|&point| board.cells[point].is_none()).collect();
        let played = vacant[dice.below(vacant.len())];
        let mut search = Search::full_width(&board, 0);
        let had = shortest_win(&mut search, BOUND).unwrap();
        let game = Endgame { first: 0, moves: vec![played], boards: vec![board] };
        let row = &game.rows(&format!("--max-moves {BOUND}"))[0];
        let kept_in = (had..=7).find(|&moves| search.succeeds_with(0, played, moves));
        if row["better"].is_string() {
            assert!(kept_in.is_none_or(|moves| moves > had + 3), "{row}");
            missed += 1;
        } else {
            assert!(kept_in.is_some(), "{row}");
            slower += usize::from(kept_in > Some(BOUND));
        }
    }
    assert!(missed > 5 && slower > 0, "{missed} {slower}");
}

/// White wins in three with H5, and Black has three in a row.
const RACE: &str = "[StartPosition \"E5 F5 G5 H6 H7/D5 N14 O14 P14/0,0/white\"]";

#[test]
fn a_defence_that_wins_is_a_missed_win() {
    let story = pente("review - --max-moves 2", format!("{RACE} 1. A1")).out;
    let remark = "White misses a win in 3 moves with H5, and lets Black win within 2 moves\n";
    assert!(story.contains(remark) && story.contains("White wins: 1. H5 J5 2. "), "{story}");
}

#[test]
fn every_format_tells_the_same_story() {
    let mut walks = 0;
    for game in cases(4).map(|dice| Endgame::new(dice, 12)) {
        let text = game.review("");
        let pgn = pente("review - --format pgn", game.record()).out.replace('\n', " ");
        let mut rows = game.rows("");
        rows.retain(|row| row["comment"].is_string());
        assert_eq!(rows.len(), text.len(), "{text:?}");
        for (row, (at, remark)) in rows.iter().zip(&text) {
            let comment = row["comment"].as_str().unwrap();
            assert!(row["move"] == at + 1 && remark.ends_with(comment), "{row}: {remark}");
            assert!(pgn.contains(&format!("{{{comment}}} (")), "{row}: {pgn}");
            assert_eq!(
                number_after("within ", comment),
                row["gave_win_in"].as_u64().map(|moves| moves as usize)
            );
            walks += usize::from(!comment.contains("misses"));
        }
    }
    assert!(walks > 0);
}

#[test]
fn a_game_that_is_given_up_is_searched_for_a_longer_win() {
    let ninthlife = "[StartPosition \"D6 F4 G11 F12 K10/E7 H6 L7/4,0/black\"] 1. L11 1-0";
    let story = pente("review -", ninthlife).out;
    assert!(story.contains("1. L11 (move 1): Black"), "{story}");
    assert!(
        story.contains("within 5 moves") && story.contains("White wins: 1. L11 J9 2. "),
        "{story}"
    );
}

#[test]
fn pgn_keeps_the_record_and_its_verdict() {
    let games = format!(
        "{}\n{{between}}\n\n[Event \"Short\"]\n1. K10 L9 2. L9\n\n0 R1 U3 0-1\n",
        EXPORT.replace("A1", "A1 {too far} (3... K11)").replace("Zoë", "Z}")
    );
    let run = pente("review - --max-moves 2 --format pgn", &games);
    assert_eq!((run.code, verdicts(&run.out)), (1, verdicts(&games)));
    for kept in ["[Player 1 Name \"Z}\"]", "A1 {too far} (3... K11)", "{between}", "1. 0 R1 2. U3"]
    {
        assert!(run.out.contains(kept), "{kept}: {}", run.out);
    }
    let unwrapped = run.out.replace('\n', " ");
    assert!(unwrapped.contains("holds for at least 2 moves} (4... A3 5. K12 "), "{unwrapped}");
}

#[test]
fn text_and_pgn_use_the_notation_of_the_record() {
    let centre = pente("convert - --to centre", WHITE_WINS).out;
    for format in ["text", "pgn"] {
        let review = |flags: &str, record: &str| {
            pente(&format!("review - --max-moves 2 --format {format} {flags}"), record).out
        };
        let own = review("", &centre);
        assert!(own.contains("U2 holds") && !own.contains("K"), "{own}");
        assert_eq!(review("--notation centre", WHITE_WINS), own);
        assert!(review("--notation algebraic", &centre).contains("K12 holds"));
    }
    assert_eq!(json_of("review - --max-moves 2", &centre)[7]["better"], "K12");
}

#[test]
fn a_diagram_shows_the_part_of_the_board_that_is_in_play() {
    let record = "[StartPosition \"B2 T19/A3 B3 C3 D3 E5/1,0/white\"] 1. C4";
    let story = pente("review - --max-moves 1", record).out;
    let diagram = "
        A B C D E F
     6  . . . . . .    O White has taken 1 pair
     5  . . . . X .    X Black has taken 0 pairs
     4  . . ? + . .    ? the move played
     3  X X X X ! .    ! the better move
     2  . O . . . .
     1  . . . . . .
";
    assert!(story.contains(diagram), "{story}");
}

#[test]
fn a_review_names_turns_and_players_and_keeps_to_one() {
    let games = format!("K10 L9\n{EXPORT}");
    let review = |flags: &str| pente(&format!("review - --max-moves 2 {flags}"), &games).out;
    let blame = "  4... A3 (move 8): Black lets White (Zoë) win within 2 moves; K12 holds for at least 2 moves\n";
    assert!(review("").contains(blame) && review("--player Black").contains(blame));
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
fn a_review_marks_what_it_could_not_settle() {
    let run = pente("review - --max-moves 50 --time-limit 100ms --format csv", WHITE_WINS);
    assert!(
        run.code == 3 && run.out.contains("\n1,1,white,K10,unknown,unknown,unknown,unknown,\n"),
        "{run:?}"
    );
    let run = pente("review - --max-moves 50 --time-limit 100ms", WHITE_WINS);
    assert!(run.code == 3 && run.out.contains("cut short") && !run.out.contains("lets"), "{run:?}");
    let run = pente("review - --max-moves 50 --time-limit 300ms", "K10 A1 K11 A3 K12 A5 K13 A7");
    assert!(run.code == 3 && run.out.contains("has already lost"), "{run:?}");
    let run = pente("review - --game 2 --max-moves 2 --format csv", "K10\nK10 L9 L9");
    assert!(
        run.code == 1 && run.out.ends_with("line\n2,1,white,K10,,,,,\n2,2,black,L9,,,,,\n"),
        "{run:?}"
    );
}

#[test]
fn the_time_limit_ends_the_review_in_every_format() {
    let games = format!("{WHITE_WINS}\n").repeat(200);
    for format in ["text", "pgn", "csv"] {
        let run =
            pente(&format!("review - --max-moves 50 --time-limit 50ms --format {format}"), &games);
        assert!(run.code == 3 && run.err.contains("in game 1; no later game"), "{run:?}");
        assert!(
            run.out.contains("unknown") && !run.out.contains("game 2") && !run.out.contains("\n2,"),
            "{run:?}"
        );
    }
}

#[test]
fn reviewing_an_annotated_game_again_adds_nothing() {
    for game in [WHITE_WINS, "K10 L10 K13"] {
        let once = pente("review - --max-moves 2 --format pgn", game).out;
        assert!(once.contains('{'), "{once}");
        assert_eq!(pente("review - --max-moves 2 --format pgn", &once).out, once);
    }
}

#[test]
fn every_format_has_the_remark_on_the_end_of_a_game() {
    for format in ["text", "pgn", "csv"] {
        let review = |game| pente(&format!("review - --max-moves 2 --format {format}"), game).out;
        let legal = review("K10 L10 K13");
        assert_eq!(legal.matches("the last moves hold for at least 2").count(), 1, "{legal}");
        let illegal = review("K10 L10 K10 M10 N10");
        assert!(illegal.contains("K10") && !illegal.contains("hold"), "{illegal}");
    }
}
