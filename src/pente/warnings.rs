//! Oddities in a record that do not change its verdict.

use super::record::{ClaimSource, Claimed, Origin, Record, Rules, Span, TagName, rules_of};
use super::referee::{Replay, Verdict};
use super::rules::Point;
use pentalpha::io::rows::YesOrNo;
use pentalpha::text::quoted;

pub struct Warning {
    pub span: Span,
    pub message: String,
}

pub fn warnings(replay: &Replay) -> Vec<Warning> {
    let record = replay.record;
    let mut warnings = Vec::new();
    warnings.extend(row_without_moves(record));
    warnings.extend(unrecognised_rules(record));
    warnings.extend(unreadable_rated_tag(record));
    warnings.extend(false_capture_marks(replay));
    warnings.extend(game_that_may_go_on(replay));
    warnings.extend(claims_that_disagree(record));
    warnings
}

fn row_without_moves(record: &Record) -> Option<Warning> {
    if record.origin != Origin::Table || !record.moves.is_empty() {
        return None;
    }
    let message = "this row has no moves; it counts as a game all the same".into();
    Some(Warning { span: 0..0, message })
}

fn unrecognised_rules(record: &Record) -> Option<Warning> {
    let Rules::Unrecognised(tag) = rules_of(record) else { return None };
    // In a table, the column `game` most often holds a name or a number.
    if matches!(tag.name, TagName::Column("Game")) {
        return None;
    }
    let name = quoted(record.at(&tag.value));
    let message = format!("{name} is judged by the standard rules of Pente");
    Some(Warning { span: tag.value.clone(), message })
}

fn unreadable_rated_tag(record: &Record) -> Option<Warning> {
    if record.rated() != YesOrNo::Other {
        return None;
    }
    let span = record.find_tag("Rated")?.value.clone();
    let value = quoted(record.at(&span));
    let message = format!("{value} is neither yes nor no, so the game is taken as not rated");
    Some(Warning { span, message })
}

fn false_capture_marks(replay: &Replay) -> Vec<Warning> {
    let record = replay.record;
    let mut warnings = Vec::new();
    for (at, (written, &(_, captured))) in record.moves.iter().zip(&replay.moves).enumerate() {
        if !captured && !written.marks.is_empty() && record.at(&written.marks).contains('*') {
            let message = format!("move {} is marked with `*` but captures nothing", at + 1);
            warnings.push(Warning { span: written.name.start..written.marks.end, message });
        }
    }
    warnings
}

/// In a game that runs over several lines without numbers, a line that starts on the free centre
/// could be the next move as well as a new game.
fn game_that_may_go_on(replay: &Replay) -> Option<Warning> {
    let record = replay.record;
    let [first, .., last] = &record.moves[..] else { return None };
    let is_in_doubt = record.may_go_on
        && replay.verdict() == Verdict::Unfinished
        && replay.position.violation(Point::CENTRE).is_none()
        && record.line_at(first.name.start) != record.line_at(last.name.start);
    if !is_in_doubt {
        return None;
    }
    let message = "the centre is free, yet the next move there is read as opening a new game; \
                   number the moves if this one goes on";
    Some(Warning { span: last.name.clone(), message: message.into() })
}

fn claims_that_disagree(record: &Record) -> Option<Warning> {
    let Claimed::Disputed(first, second) = record.claimed() else { return None };
    let place = match first.source {
        ClaimSource::Tag => "in the tag",
        ClaimSource::Ending => "after the last move",
        ClaimSource::Heading => "above the moves",
    };
    let message = format!("the result is {} here but {} {place}", second.score, first.score);
    Some(Warning { span: second.span.clone(), message })
}
