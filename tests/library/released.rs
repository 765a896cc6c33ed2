//! A program written against release 0.1.0. It uses every public item, and must never be edited.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::Debug;
use std::ops::ControlFlow;
use std::time::Duration;

use pentalpha::{
    BigUint, Board, BoardError, Cause, Distinct, Judgement, Move, Options, ParseMovesError, Point,
    Progress, Puzzle, PuzzleError, Rule, Stopped, Verdict, Watch,
};

fn value<T: Clone + Debug + Send + Sync + 'static>(value: T) -> T {
    value
}

fn plain<T: Copy + Debug + PartialEq + Send + Sync + 'static>(value: T) -> T {
    value
}

fn message<E: Error + Clone + Send + Sync + 'static>(error: E) -> String {
    error.to_string()
}

#[test]
fn boards_points_and_moves() {
    let board: Board = value(Board::classic());
    let points: Vec<Point> = Board::classic().points().collect();
    assert_eq!((points.len(), points[3].index(), plain(points[0])), (10, 3, Point::default()));
    assert_eq!((board.point("g"), board.point_name(points[6])), (Some(points[6]), "G"));
    assert_eq!((board.name(), Board::nine().points().count()), ("classic", 9));
    assert_eq!(Board::from_toml(&board.to_toml()).unwrap().to_toml(), board.to_toml());
    let fault: BoardError = Board::from_toml("\njumps = 1").unwrap_err();
    assert!(message(fault).contains("line 2"));
    assert!(message(Board::star(4, 2).unwrap_err()).contains("4/2"));

    let moves: Vec<Move> = board.parse_moves("a-g, I to A").unwrap();
    let Move { from, to } = plain(moves[0]);
    assert!(from < to && Move::default() < Move { from, to });
    assert_eq!(HashSet::from([(from, moves[0]), (to, moves[1])]).len(), 2);
    assert_eq!(board.moves_text(&moves), "A-G I-A");
    let fault: ParseMovesError = board.parse_moves("A-Z").unwrap_err();
    assert!(message(fault).contains('Z'));
    let names: Vec<String> = (1..=10).map(|number| number.to_string()).collect();
    assert_eq!(board.with_labels(&names).unwrap().move_text(moves[0]), "1to7");
}

#[test]
fn puzzles_and_their_options() {
    let board = Board::classic();
    let mut options: Options = value(Options::default());
    options.counters = Some(8);
    (options.start, options.start_from) = (board.point("G"), board.point("A"));
    options.placed = board.point("D").into_iter().collect();
    options.after = board.parse_moves("A-G").unwrap();
    (options.distinct, options.up_to_symmetry) = (plain(Distinct::Landings), true);
    assert_eq!(Distinct::default(), Distinct::Moves);
    let puzzle: Puzzle = value(Puzzle::new(board.clone(), options.clone()).unwrap());
    assert_eq!((puzzle.counters(), puzzle.most_counters(), puzzle.is_solvable()), (8, 8, true));
    assert_eq!(puzzle.count(&Watch::default()), Ok(BigUint::from(128_u8)));
    assert_eq!(puzzle.board().name(), "classic");
    let solutions = puzzle.solutions();
    drop(puzzle);
    assert_eq!(solutions.collect::<Vec<Vec<Move>>>().len(), 128);

    let refusal = |change: &dyn Fn(&mut Options)| {
        let mut options = options.clone();
        change(&mut options);
        plain(Puzzle::new(board.clone(), options).unwrap_err())
    };
    let stranger = Board::star(7, 3).unwrap().points().last();
    assert_eq!(refusal(&|it| it.counters = Some(0)), PuzzleError::Counters);
    assert_eq!(refusal(&|it| it.start = stranger), PuzzleError::UnknownPoint);
    assert_eq!(
        refusal(&|it| it.start = board.point("D")),
        PuzzleError::StartPlaced(options.placed[0])
    );
    let twice = PuzzleError::IllegalAfter { number: 2, rule: Rule::LandingCovered };
    assert_eq!(refusal(&|it| it.after.push(it.after[0])), twice);
    assert!(message(twice).contains("landing covered"));
}

#[test]
fn verdicts_and_rules() {
    let mut options = Options::default();
    options.start = Board::classic().point("G");
    let puzzle = Puzzle::new(Board::classic(), options).unwrap();
    let check = |text: &str| -> Judgement {
        value(puzzle.check(&puzzle.board().parse_moves(text).unwrap()))
    };
    let whole = "A-G I-A C-I F-C E-F H-E B-H J-B D-J";
    for text in [whole, "A-G", "A-G B-H", "A-B"] {
        let expected = match plain(check(text).verdict()) {
            Verdict::Solved => (whole, "solved", None),
            Verdict::Solvable => ("A-G", "solvable", None),
            Verdict::Lost => ("A-G B-H", "lost", Some(2)),
            Verdict::Illegal => ("A-B", "illegal", None),
        };
        assert_eq!((text, &*check(text).verdict().to_string(), check(text).fatal_move()), expected);
    }
    for (text, number, rule) in [
        ("A-B", 1, Rule::NotOnOneLine),
        ("A-F", 1, Rule::WrongDistance),
        ("A-G G-D", 2, Rule::StartCovered),
        ("A-G D-G", 2, Rule::LandingCovered),
        ("A-I", 1, Rule::WrongNamedStart),
        (&format!("{whole} A-G"), 10, Rule::NoCountersLeft),
    ] {
        assert_eq!(check(text).illegal_move(), Some((number, plain(rule))));
    }
    assert_eq!(Rule::UnknownPoint.to_string(), "unknown point");
}

#[test]
fn watches() {
    static UNLIMITED: Watch = Watch::new();
    let puzzle = Puzzle::new(Board::star(12, 5).unwrap(), Options::default()).unwrap();
    let stop = |watch: Watch| -> Stopped { plain(puzzle.count(&watch).unwrap_err()) };
    assert_eq!(plain(stop(Watch::new().memory_limit(1000)).cause), Cause::Memory);
    assert_eq!(stop(Watch::new().time_limit(Duration::from_millis(1))).cause, Cause::Time);
    let cancelled = stop(Watch::new().on_progress(|progress: &Progress| match progress.steps {
        0 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    }));
    assert_eq!((cancelled.cause, &*message(cancelled)), (Cause::Cancelled, "cancelled"));
    let Progress { sets, steps, memory, elapsed, done, .. } = plain(cancelled.progress);
    let _: ([u64; 3], Duration, Option<f64>) = ([sets, steps, memory], elapsed, done);
    assert!(steps > 0 && format!("{UNLIMITED:?}").contains("Watch"));
}
