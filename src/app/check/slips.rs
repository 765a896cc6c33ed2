//! A pupil's marks as the plain data from which a slip of feedback is drawn.

use super::marks::{Mark, Pupil};
use crate::app::challenge::{Answer, ChallengeSet, Help, Slip};
use crate::rules::Puzzle;

/// The slip has an answer for each challenge of the `set`, or else one for the `puzzle`.
pub fn slip_for<'a>(
    pupil: &'a Pupil,
    puzzle: &'a Puzzle,
    set: Option<&'a ChallengeSet>,
) -> Slip<'a> {
    let answer = |place: Option<usize>, challenge: Option<&'a str>, puzzle: &'a Puzzle| {
        let help = if pupil.mark(place) == Mark::Helped { Help::Taken } else { Help::None };
        Answer { challenge, puzzle, attempt: pupil.moves(place), help }
    };
    let mut answers = Vec::new();
    if let Some(set) = set {
        for (place, challenge) in set.challenges.iter().enumerate() {
            answers.push(answer(Some(place), Some(&challenge.name), &challenge.puzzle));
        }
    } else {
        answers.push(answer(None, None, puzzle));
    }
    Slip { pupil: pupil.name(), answers }
}
