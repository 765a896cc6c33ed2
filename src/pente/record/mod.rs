//! Reading game records: exports in the style of PGN, bare lists of moves, and tables.
//!
//! A file is read one line, or one row of a table, at a time, in three stages.
//!
//! | stage | takes | gives |
//! |---|---|---|
//! | [`scan`] | a line or a row | tokens: tags, move numbers, moves, results and other text |
//! | [`parse`] | tokens | records, by a state machine that knows its place in the game |
//! | [`model`] | | the [`Record`], which says what was written and where |
//!
//! The [`Reader`] connects them, and asks [`context`] about a line that only its neighbours explain.
//! None of them knows the rules of Pente: whether a move is legal, or even on the board, is for the
//! referee to say.
//!
//! An export from pente.org passes through like this:
//!
//! | line | tokens | the parser's place afterwards |
//! |---|---|---|
//! | `[Game "Pente"]` | `Tag` | `BeforeMoves`: the tag has begun a game |
//! | `[Result "0-1"]` | `Tag` | `BeforeMoves` |
//! | `1. K10 N8 2.` | `Number`, `Centre`, `OffCentre`, `Number` | `InMoves`, then `BetweenMoveLines` |
//! | `L7 L10 0-1` | `OffCentre`, `OffCentre`, `Result` | `AfterResult`; the line's end finishes the record |

mod characters;
mod closing_words;
mod context;
mod lone_line;
mod model;
mod parse;
mod reader;
mod scan;
mod score;
pub mod start;
mod token;
mod variants;

pub use lone_line::is_result_tag;
pub use model::{
    Claim, ClaimSource, Claimed, Doubt, MoveKind, Origin, Record, TagName, WrittenMove,
};
pub use reader::{Reader, read_moves};
pub use scan::{Columns, could_open_game};
pub use score::Score;
pub use token::{AnnotationKind, Span};
pub use variants::{Rules, rules_of};
