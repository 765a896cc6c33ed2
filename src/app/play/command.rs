//! What a player can ask for.

use crate::board::Point;
use crate::rules::Move;

/// What a player asks for, by whichever key or click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// One character of a point's name.
    Type(char),
    /// Ends a name that a longer one begins with.
    Separate,
    Click(Point),
    /// A whole move, as pasted.
    Play(Move),
    NextPoint,
    PreviousPoint,
    Enter,
    /// Drops a half-made move.
    Cancel,
    /// Takes back the last character, pick or move.
    Erase,
    Undo,
    Redo,
    Restart,
    Hint,
    ShowRest,
    Coach,
    BackToFatal,
    Rules,
    NextChallenge,
    PreviousChallenge,
    Quit,
}

/// An input and the board that it is for: 0, or 1 for the right-hand board of a match.
pub type Command = (usize, Input);
