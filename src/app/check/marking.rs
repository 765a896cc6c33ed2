//! Marking an attempt against its puzzle.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::error::Error;

use super::entry::Attempt;
use super::request::Request;
use super::text::for_each_attempt;
use crate::app::challenge::ChallengeSet;
use crate::io::input::Lines;
use crate::limits::Watch;
use crate::notation::{Fault, Ruling, Sequence};
use crate::rules::{Move, Puzzle, Step, Verdict};
use crate::text::quoted;

#[derive(Clone, Copy)]
pub struct Marker<'a> {
    pub puzzle: &'a Puzzle,
    /// If there are any, an attempt's first kept cell names its puzzle among them.
    pub challenges: Option<&'a ChallengeSet>,
    /// Only what follows the moves already played is written.
    pub continuing: bool,
}

impl<'a> Marker<'a> {
    /// The attempt's puzzle, and its moves from the opening on.
    #[inline]
    pub fn whole<'s>(&self, attempt: &'s Attempt) -> (&'a Puzzle, Cow<'s, Sequence>) {
        let Attempt { sequence, kept, line } = attempt;
        let Some(set) = self.challenges else { return (self.puzzle, self.as_meant(sequence)) };
        let name = kept.first().map_or("", String::as_str);
        if let Some(place) = set.position(name) {
            return (&set.challenges[place].puzzle, Cow::Borrowed(sequence));
        }
        let message = match name {
            "" => "the row names no challenge".to_owned(),
            _ => format!("the set has no challenge {}", quoted(name)),
        };
        let fault = Some(Fault { message, span: 0..0, line: Some(*line) });
        (self.puzzle, Cow::Owned(Sequence { given: sequence.given, fault, ..Sequence::default() }))
    }

    fn as_meant<'s>(&self, written: &'s Sequence) -> Cow<'s, Sequence> {
        if self.continuing { Cow::Owned(self.continued(written)) } else { Cow::Borrowed(written) }
    }

    /// An attempt that repeats all the moves already played has no other legal reading, and is
    /// whole as it stands.
    fn continued(&self, written: &Sequence) -> Sequence {
        let (after, steps) = (&self.puzzle.options().after, &written.steps);
        let is_repeated = |(step, played): (&Step, &Move)| {
            *step == Step::Move(*played) || *step == Step::Landing(played.to)
        };
        let is_whole = steps.len() >= after.len() && steps.iter().zip(after).all(is_repeated);
        let mut whole = Sequence::of(if is_whole { &[] } else { after });
        whole.append(written);
        whole
    }

    /// Whether a sequence that is illegal at once would begin legally after the moves already played.
    #[inline]
    pub fn fits_as_continuation(&self, written: &Sequence, ruling: &Ruling) -> bool {
        let before = self.puzzle.options().after.len();
        before > 0
            && ruling.illegal_move() == Some(1)
            && Ruling::new(self.puzzle, &self.continued(written)).played().len() > before
    }

    /// Whether it has moves, and breaks no rule.
    pub fn is_legal(&self, written: &Sequence) -> bool {
        written.given > 0
            && Ruling::new(self.puzzle, &self.as_meant(written)).verdict() != Verdict::Illegal
    }

    /// The lines of a move file on which such attempts start, as far as it can be read.
    pub fn legal_lines(&self, text: &str, request: &Request) -> BTreeSet<u64> {
        let (mut legal, lines) = (BTreeSet::new(), Lines::of_text("", text, 1));
        let _ = for_each_attempt::<Box<dyn Error>>(
            self.puzzle.board(),
            lines,
            request,
            &Watch::new(),
            |it| {
                legal.extend(self.is_legal(&it.sequence).then_some(it.line));
                Ok(())
            },
        );
        legal
    }
}
