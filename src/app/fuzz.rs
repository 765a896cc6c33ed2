//! What the fuzz targets run. It is compiled only by cargo-fuzz.

use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use crate::app::board_files;
use crate::app::check::{Attempt, Listener, MoveFile, Remark, Request, decide_plan, read_attempts};
use crate::app::picture::{Scene, picture, position_diagram};
use crate::explain::Ruling;
use crate::io::exit::Failure;
use crate::io::input::{Encoding, Lines, Source, read_small};
use crate::notation::{Sequence, parse_sequence};
use crate::{Board, Options, Puzzle, Watch, WrittenOptions};

/// Boards with letters, with numbers that split several ways, and with awkward names.
static PUZZLES: LazyLock<[Puzzle; 3]> = LazyLock::new(|| {
    ["A B C D E F G H I J", "0 1 2 3 4 5 6 10 11 12", "to t o mar 1 é ß ж _ from"].map(|names| {
        let board = Board::classic().with_labels(&names.split(' ').collect::<Vec<_>>());
        Puzzle::new(board.unwrap(), Options::default()).unwrap()
    })
});

fn judge(puzzle: &Puzzle, sequence: &Sequence) {
    let ruling = Ruling::new(puzzle, sequence);
    assert!(ruling.played().len() <= sequence.given);
    assert!(!ruling.in_words().contains(char::is_control));
    let printed = puzzle.board().moves_text(ruling.played());
    assert_eq!(puzzle.board().parse_moves(&printed).unwrap(), ruling.played());
}

/// Any text as moves, also in names that are to be found.
pub fn moves(text: &str) {
    PUZZLES.iter().for_each(|puzzle| judge(puzzle, &parse_sequence(puzzle.board(), text)));
    let (board, watch) = (Board::nine(), Watch::new().time_limit(Duration::from_millis(5)));
    let attempts: Vec<&str> = text.lines().collect();
    if let Ok(Some(naming)) = board.find_naming(&attempts, &WrittenOptions::default(), &watch) {
        assert!(naming.fitting <= naming.out_of);
    }
}

/// Any bytes as a move file, with and without columns asked for by name.
pub fn move_file(bytes: &[u8]) {
    let (name, answer) = (["Name".to_owned()], ["Answer".to_owned()]);
    let requests = [
        Request::default(),
        Request { keep: &name, moves_before: 2, ..Request::default() },
        Request { by: &name, ..Request::default() },
        Request { columns: &answer, ..Request::default() },
    ];
    for (puzzle, request) in PUZZLES.iter().cycle().skip(bytes.len() % 3).zip(&requests) {
        if let Err(failure) = read_move_file(bytes, puzzle, request) {
            assert!(failure.to_string().contains("file"), "{failure}");
        }
    }
}

fn read_move_file(bytes: &[u8], puzzle: &Puzzle, request: &Request) -> Result<(), Failure> {
    let watch = Watch::new();
    let source = Source::new("file", bytes)?;
    let mut file = MoveFile::open(source, Encoding::default(), None, request, &watch)?;
    let plan = decide_plan(&file, puzzle.board(), request, &mut Vec::new())?;
    let mut checks = Checks { puzzle, kept_columns: plan.headings().kept.len() };
    read_attempts(file.all_rows(), &plan, puzzle.board(), request, &watch, &mut checks)
}

/// Asserts what must hold of every attempt and remark.
struct Checks<'a> {
    puzzle: &'a Puzzle,
    kept_columns: usize,
}

impl Listener for Checks<'_> {
    fn attempt(&mut self, attempt: &Attempt) -> Result<(), Failure> {
        assert_eq!(attempt.kept.len(), self.kept_columns);
        judge(self.puzzle, &attempt.sequence);
        Ok(())
    }

    fn remark(&mut self, remark: Remark) {
        if let Remark::Unreadable(said) | Remark::Note(said) = remark {
            assert!(said.to_string().starts_with("file, line "));
        }
    }
}

/// Any bytes as a workbook, in either of its containers.
pub fn workbook(bytes: &[u8]) {
    if bytes.starts_with(b"PK") || bytes.starts_with(&[0xd0]) {
        move_file(bytes);
    }
}

/// Any bytes as a board file; what loads must print, load again, and be drawn.
pub fn board_file(bytes: &[u8]) {
    let Ok(text) = read_small("file", bytes, Encoding::default()) else { return };
    let Ok(board) = Board::from_toml(&text) else { return };
    assert_eq!(Board::from_toml(&board.to_toml()).unwrap().to_toml(), board.to_toml());
    if board.size() <= 6 {
        let puzzle = Puzzle::new(board, Options::default()).unwrap();
        let moves = puzzle.solutions().next().unwrap_or_default();
        let board = puzzle.board();
        let drawn = position_diagram(&puzzle, None);
        assert!(board.points().all(|point| drawn.contains(board.point_name(point))), "{drawn}");
        assert!(!picture(&Scene::new(&puzzle, "", &moves)).contains("\"NaN\""));
    }
}

/// Any bytes as a graph in each format, and as a family; what loads must print and load again.
pub fn graphs(bytes: &[u8]) {
    let Ok(text) = read_small("file", bytes, Encoding::default()) else { return };
    let read = |name| board_files::read(Path::new(name), &text, &mut Vec::new());
    for board in ["b.g6", "b.edges", "b.csv"].into_iter().flat_map(read) {
        assert_eq!(Board::from_graph6(&board.to_graph6()).unwrap().to_graph6(), board.to_graph6());
        assert_eq!(Board::from_edges(&board.to_edges()).unwrap().to_edges(), board.to_edges());
    }
    // Any text of the right characters is a likely start for sparse6.
    if let Ok(board) = Board::from_graph6(&format!(":{text}")) {
        assert!(Board::from_graph6(&board.to_graph6()).unwrap().moves().eq(board.moves()));
    }
    // A range of large boards is slow to build, and no more telling than a short one.
    if text.matches("..").count() < 2 {
        let read = crate::app::batch::read_lines(
            Lines::new(Source::new("file", bytes).unwrap(), Encoding::default()),
            &mut |_| true,
        );
        assert!(read.err().is_none_or(|error| error.contains("line")));
    }
}
