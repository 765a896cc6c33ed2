//! Other people's numberings: finding one for `--labels auto`, and saying which to try.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::setup::{PuzzleArgs, places};
use super::work::{Work, gave_up};
use crate::board::Board;
use crate::io::exit::Failure;
use crate::labels::option::usual;
use crate::labels::{Agreement, Found, Naming, NamingSearch, WrittenOptions};
use crate::notation::Sequence;
use crate::rules::Puzzle;
use crate::text::plural;

/// The steps that the search for a naming may take: a few seconds' worth.
pub const ALLOWANCE: u64 = 700_000_000;

/// A board under the names that are given or found.
pub struct Named {
    pub board: Board,
    /// For the end of each verdict, if it rests on a free naming.
    pub proviso: String,
    /// How the command must end, if the search gave up.
    pub outcome: Result<(), Failure>,
}

impl From<Board> for Named {
    fn from(board: Board) -> Self {
        Self { board, proviso: String::new(), outcome: Ok(()) }
    }
}

/// The board under the naming that the search finds, which is told to the user. If none fits, it
/// is under the first usual one that knows the names, so that each fault can still be shown.
pub fn find(board: &Board, search: NamingSearch, work: &Work) -> Result<Named, Failure> {
    let usual: Vec<Board> = usual(board, places).into_iter().map(|(_, named)| named).collect();
    let names = search.names();
    let unknown = |named: &&Board| {
        names.points().filter(|&name| named.point(names.point_name(name)).is_none()).count()
    };
    let nearest = usual.iter().min_by_key(unknown).unwrap_or(board).clone();
    let Found { naming, stopped } = search.run(board, &usual);
    let outcome = match stopped {
        Some(stopped) => {
            Err(gave_up("the search for the best naming", stopped, "give yours with --labels"))
        }
        None => Ok(()),
    };
    let Some(naming) = naming else {
        outcome?;
        work.note(format_args!(
            "no naming of the points fits the moves (and the options, which use the same names); \
             they are judged under --labels {}",
            nearest.label_pairs(board)
        ));
        return Ok(nearest.into());
    };
    tell(board, &naming, work);
    let proviso = if naming.is_free {
        format!("; this rests on the naming --labels {}", naming.board.label_pairs(board))
    } else {
        String::new()
    };
    Ok(Named { board: naming.board, proviso, outcome })
}

fn tell(board: &Board, naming: &Naming, work: &Work) {
    let Naming { board: named, unnamed, fitting, out_of, agreement, alternative, .. } = naming;
    let pairs = named.label_pairs(board);
    if pairs == board.label_pairs(board) {
        work.note("the moves are judged in the board's own names");
    } else if *out_of > 1 {
        let all = plural(*out_of as usize, "sequence");
        work.note(format_args!("this naming fits {fitting} of {all}: --labels {pairs}"));
    } else {
        work.note(format_args!("this naming fits the moves: --labels {pairs}"));
    }
    if let Some(other) = alternative {
        let pairs = other.label_pairs(board);
        work.note(format_args!(
            "if those names mean other points, more would be legal: --labels {pairs}"
        ));
    }
    // One point alone can only be what is left over.
    if unnamed.len() > 1 {
        work.note(format_args!(
            "no move shows which points you call {}; under your own --labels a hint may differ",
            named.list(unnamed.iter().copied())
        ));
    }
    let doubt = match agreement {
        Agreement::Same => return,
        Agreement::Different => "other namings fit as well, and would",
        Agreement::Unknown => "too many namings fit to try them all, and some may",
    };
    work.remark(format_args!("warning: {doubt} give different verdicts; give yours with --labels"));
}

/// As [`find`], for moves that were typed as arguments, which `read` makes into attempts.
pub fn find_in_arguments(
    board: &Board,
    options: &WrittenOptions,
    arguments: &[String],
    read: impl Fn(&Board) -> Vec<Sequence>,
    work: &Work,
) -> Result<Named, Failure> {
    let line = arguments.join(" ");
    let watch = work.watch_for_search(|_| ALLOWANCE);
    let mut search = NamingSearch::new([line.as_str()].into_iter(), options, &watch)?;
    read(search.names()).iter().try_for_each(|attempt| search.add(attempt))?;
    find(board, search, work)
}

/// Names the usual numbering, if there is one, that makes most of the illegal attempts legal.
/// `legal` tells which attempts are legal in a puzzle.
pub fn suggest(
    args: &PuzzleArgs,
    board: &Board,
    puzzle: &Puzzle,
    work: &Work,
    legal: impl Fn(&Puzzle) -> BTreeSet<u64>,
) {
    if work.quiet || args.finds_labels(board) {
        return;
    }
    let legal_now = legal(puzzle);
    let gains = usual(board, places).into_iter().filter_map(|(option, named)| {
        // The options may be in the moves' names, or in those now in force.
        let same_points = || Puzzle::new(named.clone(), puzzle.options().clone()).ok();
        let other =
            args.puzzle_on(named.clone()).ok().map(|(other, _)| other).or_else(same_points)?;
        Some((legal(&other).difference(&legal_now).count(), option))
    });
    match gains.min_by_key(|(gain, _)| Reverse(*gain)) {
        None | Some((0, _)) => {}
        Some((1, option)) => work
            .note(format_args!("{option} fits a sequence that fails under these names; try that")),
        Some((_, option)) => {
            work.note(format_args!("{option} fits sequences that fail under these names; try that"))
        }
    }
}
