//! The Pentalpha puzzle: place nine counters on a five-pointed star, each by a move of two steps
//! along a line from an empty point to an empty point.
//!
//! A [`Board`] and some [`Options`] make a [`Puzzle`], which counts, lists and checks solutions.
//! With `default-features = false` the crate is this library alone, and touches no file or terminal.
//!
//! # Count and list
//!
//! ```
//! use pentalpha::{Board, Options, Puzzle, Watch};
//!
//! let puzzle = Puzzle::new(Board::classic(), Options::default())?;
//! assert_eq!(puzzle.count(&Watch::new())?, 5120_u32.into());
//!
//! let first = puzzle.solutions().next().unwrap();
//! assert_eq!(puzzle.board().moves_text(&first), "A-G I-A C-I F-C E-F H-E B-H J-B D-J");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Check an attempt
//!
//! ```
//! use pentalpha::{Board, Options, Puzzle, Rule, Verdict};
//!
//! let puzzle = Puzzle::new(Board::classic(), Options::default())?;
//! let judgement = puzzle.check(&puzzle.board().parse_moves("A-G B-H G-D")?);
//! assert_eq!(judgement.verdict(), Verdict::Illegal);
//! assert_eq!(judgement.fatal_move(), Some(2));
//! assert_eq!(judgement.illegal_move(), Some((3, Rule::StartCovered)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Play and ask for a hint
//!
//! ```
//! use pentalpha::{Board, Hint, Options, Puzzle};
//!
//! let puzzle = Puzzle::new(Board::classic(), Options::default())?;
//! let moves = puzzle.board().parse_moves("A-G B-H")?;
//! let position = puzzle.play(puzzle.opening(), moves[0]).expect("a legal move");
//! assert_eq!((puzzle.legal_moves(position).count(), puzzle.winning_moves(position).count()), (16, 2));
//!
//! assert!(matches!(puzzle.after(&moves)?.hint(), Hint::TakeBack { fatal: 2, .. }));
//! assert!(puzzle.after(&moves[..1])?.advice().starts_with("Play I-A."));
//! assert!(puzzle.explain(&moves).starts_with("lost: move 2 (B-H) is fatal"));
//! assert_eq!(puzzle.board().parse_moves("A-G I-Z").unwrap_err().span(), 6..7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Counters on the table
//!
//! ```
//! use pentalpha::{Board, Options, Puzzle};
//!
//! let (board, mut options) = (Board::classic(), Options::default());
//! options.covered = ["A", "D", "G", "H"].iter().filter_map(|name| board.point(name)).collect();
//! let lift = Puzzle::new(board.clone(), options)?.lift(&[]).expect("lifting helps");
//! assert_eq!((board.point_name(lift.points[0]), lift.points.len(), lift.is_fewest), ("H", 1, true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Any solution, samples and dead ends
//!
//! ```
//! use pentalpha::{Board, Options, Puzzle, Verdict, Watch};
//!
//! let (puzzle, watch) = (Puzzle::new(Board::from_name("star:7/3")?, Options::default())?, Watch::new());
//! let (index, drawn) = puzzle.sample(1, 2026, &watch)?.remove(0);
//! assert_eq!(puzzle.nth_solution(&index, &watch)?, Some(drawn));
//!
//! let stuck = puzzle.dead_ends(&watch).next().expect("play can get stuck")?;
//! assert_eq!(puzzle.check(&stuck).verdict(), Verdict::Lost);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Other boards and options
//!
//! ```
//! use pentalpha::{Board, Distinct, Options, Puzzle, Watch};
//!
//! assert_eq!(Board::from_edges("1 2\n2 3")?.to_graph6(), "Bg");
//! assert_eq!(Board::from_toml("jumps = 1").unwrap_err().span(), Some(0..5));
//!
//! let board = Board::from_toml("jump = 1\nlines = [[1, 2, 3], [3, 4], [4, 1]]")?;
//! let mut options = Options::default();
//! options.start = board.point("1");
//! options.distinct = Distinct::Landings;
//! assert_eq!(Puzzle::new(board, options)?.count(&Watch::new())?, 4_u32.into());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Limits
//!
//! Counts are exact, and on a large board can take more time or memory than you have.
//! A [`Watch`] sets limits and follows the progress.
//!
//! ```
//! use pentalpha::{Board, Cause, Options, Puzzle, Watch};
//!
//! let puzzle = Puzzle::new(Board::star(12, 5)?, Options::default())?;
//! let stopped = puzzle.count(&Watch::new().memory_limit(1 << 20)).unwrap_err();
//! assert_eq!(stopped.cause, Cause::Memory);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The programs use helpers that the public items do not; the default build finds dead code.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod board;
mod explain;
mod labels;
mod limits;
mod notation;
mod rules;
mod search;
pub mod stats;
#[doc(hidden)]
pub mod text;

// The hidden modules serve the two programs, and are no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod io;

pub use board::{Board, BoardError, BoardErrorKind, Point};
pub use labels::{Agreement, Naming, WrittenOptions};
pub use limits::{Cause, Progress, Stopped, Watch};
pub use notation::ParseMovesError;
pub use num_bigint::BigUint;
pub use petgraph;
pub use rules::{
    Distinct, Judgement, Lift, Move, Options, Position, Puzzle, PuzzleError, Rule, Verdict,
};
pub use search::Method;
pub use stats::hint::Hint;
