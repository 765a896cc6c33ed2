//! Where the moves are in a list: a table that has one attempt, or one move, in each row.

use std::collections::BTreeMap;

use super::column::{Column, survey};
use super::move_columns::{MoveColumns, usual_columns};
use super::stop::{MOST_READINGS, doubt_about, flag_for_column, stop};
use super::table::{ChallengeNamedBy, Requested, required_column};
use crate::app::check::flags::flag_with_value;
use crate::app::check::headers::{heads_hand_in, heads_listing};
use crate::app::check::request::Request;
use crate::app::check::title::challenges_in_cell;
use crate::board::Board;
use crate::io::diagnostic::Diagnostic;
use crate::io::exit::Failure;
use crate::io::rows::{Header, Row, key};

/// A list, as its header and its first rows show it.
pub struct List<'a> {
    pub header: &'a Header,
    pub request: &'a Request<'a>,
    /// The column that names each row's challenge, if there is a set.
    pub challenge_column: Option<usize>,
    pub sample: &'a [&'a Row],
}

/// The columns that `--column` names, or else the only ones that could be meant.
pub fn find_move_columns(
    board: &Board,
    header: &Header,
    request: &Request,
    requested: &Requested,
    sample: &[&Row],
    notes: &mut Vec<Diagnostic>,
) -> Result<MoveColumns, Failure> {
    match request.columns {
        [] => {}
        [name] => return Ok(named_columns(header, name, request.moves_before)?),
        _ => {
            let message = "this table has one answer in each row, so give --column only once";
            return Err(header.fault(0, message).into());
        }
    }
    let usual = usual_columns(header, request.moves_before)?;
    // We wrote these files ourselves.
    if heads_listing(&header.keys) || heads_hand_in(&header.keys) {
        return Ok(usual.expect("such a header has numbered columns"));
    }
    let challenge_column = match requested.challenge {
        ChallengeNamedBy::Cell(column) => Some(column),
        ChallengeNamedBy::Nothing | ChallengeNamedBy::Header => None,
    };
    let list = List { header, request, challenge_column, sample };
    let columns = survey(board, header, &requested.kept, sample);
    let mut readings = list.readings(&columns, usual);
    if readings.len() != 1 {
        return Err(list.ask_which(&columns, &readings));
    }
    let moves = readings.remove(0);
    if let MoveColumns::Text(column) = moves
        && header.keys.len() > 1
        && !matches!(key(header.row.cell(column)).as_str(), "answer" | "moves" | "landings")
    {
        notes.push(header.fault(column, "the moves are read from this column"));
    }
    Ok(moves)
}

fn named_columns(
    header: &Header,
    name: &str,
    moves_before: usize,
) -> Result<MoveColumns, Diagnostic> {
    if header.find(name)?.is_none()
        && let Some(usual) = usual_columns(header, moves_before)?
        && usual.joint_name().is_some_and(|joint_name| key(joint_name) == key(name))
    {
        return Ok(usual);
    }
    Ok(MoveColumns::Text(required_column(header, name)?))
}

impl List<'_> {
    /// Every place where the moves could be. The `usual` columns are one such place.
    pub fn readings(&self, columns: &[Column], usual: Option<MoveColumns>) -> Vec<MoveColumns> {
        let spread = usual.filter(|usual| usual.joint_name().is_some());
        let mut taken = spread.as_ref().map(MoveColumns::all).unwrap_or_default();
        taken.extend(self.challenge_column);
        taken.sort_unstable();
        // Moves that run on into a column with no header are refused when their row is read.
        let first_named = columns
            .iter()
            .find(|column| column.suggests_answers() && !column.title.text.is_empty());
        let runs_on = |column: &Column| {
            column.title.text.is_empty()
                && first_named.is_some_and(|first| first.index < column.index)
        };
        let is_free = |column: &&Column| {
            taken.binary_search(&column.index).is_err()
                && key(column.title.text) != "name"
                && !runs_on(column)
        };
        let others = || columns.iter().filter(is_free);

        let mut likely: Vec<&Column> = others().filter(|other| other.suggests_answers()).collect();
        match likely[..] {
            _ if spread.is_some() => {}
            // Where the points are numbered, an answer of one landing is a figure.
            [] => likely
                .extend(others().filter(|other| other.wording.says_answer && !other.is_aside())),
            [only] if self.may_be_key(only) => {
                // Beside `Your answer`, a column such as `House` is no rival, but `Attempt` is.
                let is_rival = |other: &Column| {
                    other.could_stand_in_for(only)
                        && (!only.wording.says_pupils_answer() || other.wording.hints_at_answer)
                };
                likely =
                    others().filter(|other| other.index == only.index || is_rival(other)).collect();
            }
            _ => {}
        }
        let single = likely.into_iter().map(|column| MoveColumns::Text(column.index));
        spread.into_iter().chain(single).collect()
    }

    /// Whether the column has the same solution in all the rows of each challenge.
    fn may_be_key(&self, column: &Column) -> bool {
        let (Some(set), Some(naming)) = (self.request.set, self.challenge_column) else {
            return self
                .request
                .puzzle
                .is_some_and(|puzzle| column.may_be_key(puzzle, self.sample));
        };
        let mut rows_of_challenge: BTreeMap<usize, Vec<&Row>> = BTreeMap::new();
        for &row in self.sample {
            if let [challenge] = challenges_in_cell(set, row.cell(naming))[..] {
                rows_of_challenge.entry(challenge).or_default().push(row);
            }
        }
        let mut challenges = rows_of_challenge.iter();
        challenges.any(|(&place, rows)| column.may_be_key(&set.challenges[place].puzzle, rows))
    }

    fn ask_which(&self, columns: &[Column], readings: &[MoveColumns]) -> Failure {
        let header = self.header;
        let doubt = if readings.is_empty() {
            let message = format!(
                "none of the columns {} holds moves; if the points have other names, give --labels",
                header.list(0..header.keys.len())
            );
            header.fault(0, &message)
        } else {
            let firsts: Vec<usize> = readings.iter().map(|moves| moves.all()[0]).collect();
            let mut message =
                format!("the columns {} may each hold the moves", header.list(firsts.clone()));
            if self.request.set.is_none() {
                message += "; if they answer a worksheet, give its set with --challenges";
            }
            doubt_about(header, &firsts, &message)
        };
        stop(doubt, self.ways_out(columns, readings))
    }

    /// The `--column` for each of the `readings`. If there are none, any open column may be meant.
    pub fn ways_out(&self, columns: &[Column], readings: &[MoveColumns]) -> Vec<String> {
        let flag_for = |column: usize| flag_for_column("--column", self.header, column);
        if readings.is_empty() {
            let open = columns.iter().filter(|column| column.is_open()).map(|column| column.index);
            let open = open.filter(|&column| Some(column) != self.challenge_column);
            return open.take(MOST_READINGS).filter_map(flag_for).collect();
        }
        let flags =
            readings.iter().take(MOST_READINGS).filter_map(|moves| match moves.joint_name() {
                Some(name) => Some(flag_with_value("--column", name)),
                None => flag_for(moves.all()[0]),
            });
        flags.collect()
    }
}
